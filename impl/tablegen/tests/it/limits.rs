//! Runaway input ends in an error that names the limit, and large input that is sane is accepted.

use reginc_tablegen::{MemorySources, evaluate};

use crate::support::{answer, only, options, run, run_with};

#[track_caller]
fn refused(program: &str, message: &str) {
    let error = run(21, program).expect_err("a limit");
    assert!(error.message.contains(message), "{error}");
    assert!(error.location.is_some() && error.to_string().len() < 5000, "{error}");
}

#[test]
fn deep_nesting() {
    let deep = |open: &str| open.repeat(100_000);
    for program in [
        format!("defvar x = {}", deep("[")),
        format!("def op; defvar x = {}", deep("(op ")),
        format!("defvar x = {}", deep("!not(")),
        format!("defvar x = {}", deep("a # ").replacen('a', "1", 1)),
        format!("def a {{ {} }}", deep("list<")),
        deep("if 1 then "),
        deep("let x = 1 in {"),
        "def op; defvar x = !foldl((op), !range(100000), tree, i, (op tree));".into(),
        (0..3000).fold("deftype T0 = int;".into(), |all, n| {
            format!("{all} deftype T{} = list<T{n}>;", n + 1)
        }),
    ] {
        refused(&program, "deeper than the limit");
        assert!(
            run_with(&only(21, &["A"]), format!("class A; let in {{ def : A; {program} }}"))
                .is_err()
        );
    }
}

#[test]
fn the_deepest_value_can_be_shown() {
    let program = "def op; def it { dag v = !foldl((op), !range(1990), tree, i, (op tree)); }";
    assert_eq!(answer(21, program).matches("(op").count(), 1991);
}

#[test]
fn endless_recursion() {
    refused("class A<int n> { int v = A<!add(n, 1)>.v; } def a : A<0>;", "recursion");
    refused("class A<int n> { int v = !add(1, A<n>.v); } def a : A<0>;", "recursion");
    let chain: String = (0..50_000).map(|n| format!("let x{n} = x{};", n + 1)).collect();
    let fields: String = (0..=50_000).map(|n| format!("int x{n} = 0;")).collect();
    refused(&format!("def a {{ {fields} {chain} }}"), "recursion");
}

#[test]
fn deep_recursion_that_ends_is_accepted() {
    let program = "class S<int n> { int r = !if(n, !add(n, S<!sub(n, 1)>.r), 0); }
                   def it { int v = S<2000>.r; }";
    assert_eq!(answer(21, program), "2001000");
}

#[test]
fn counts_in_the_billions() {
    for program in [
        "foreach i = 0...4000000000 in def r # i;",
        "foreach i = {0-9223372036854775807} in def r # i;",
        "defvar x = !range(-9223372036854775808, 9223372036854775807);",
        "defvar x = !listsplat(1, 4000000000);",
        "defvar x = [1][0...4000000000];",
        "def a { bits<4000000000> b; }",
        "defvar x = !foldl([1], !range(64), all, i, !listconcat(all, all));",
        "defvar x = !foldl(\"x\", !range(64), all, i, all # all);",
        "def op; defvar x = !repr(!foldl((op), !range(64), tree, i, (op tree, tree)));",
    ] {
        refused(program, "the limit of");
    }
}

#[test]
fn include_cycles() {
    let sources =
        MemorySources::new().with("a.td", "include \"b.td\"").with("b.td", "include \"a.td\"");
    let error = evaluate("a.td".as_ref(), &sources, &options(21)).unwrap_err();
    assert_eq!(error.message, "include cycle: a.td includes itself");
    refused("include \"./main.td\"", "include cycle");
}

#[test]
fn includes_that_multiply_or_never_end() {
    for (copies, files, message) in [(2, 40, "number of includes"), (1, 1000, "nest deeper")] {
        let mut sources = MemorySources::new().with(format!("{files}.td"), "");
        for n in 0..files {
            sources.insert(format!("{n}.td"), format!("include \"{}.td\"\n", n + 1).repeat(copies));
        }
        let error = evaluate("0.td".as_ref(), &sources, &options(21)).unwrap_err();
        assert!(error.message.contains(message), "{}", error.message);
    }
}

#[test]
#[ignore = "needs an optimised build and 1.5 GiB"]
fn loops_that_multiply() {
    let loops = "foreach a = 0...9999 in foreach b = 0...9999 in foreach c = 0...9999 in";
    refused(&format!("{loops} def r # a # _ # b # _ # c;"), "MiB");
    refused(&format!("{loops} {{}}"), "steps");
}
