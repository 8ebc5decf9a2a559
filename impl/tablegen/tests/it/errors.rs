//! Wrong input is refused, and the message says what and where.

use reginc_tablegen::{MemorySources, evaluate};

use crate::support::{options, run};

/// A program that LLVM 21 rejects, and part of our message.
#[rustfmt::skip]
pub const REJECTED: &[(&str, &str)] = &[
    ("def a", "but the input ends"),
    ("def a { int x = 1 }", "expected `;`, found `}`"),
    ("def a {};", "no `;` follows"),
    ("int x;", "expected a statement"),
    ("def a { string s = \"x\n\"; }", "does not end on its line"),
    (r#"def a { string s = "\q"; }"#, "escapes"),
    ("def a { code c = [{ x }}]; }", "no closing `}]`"),
    ("/* /* */ def a;", "comment has no end"),
    ("def a @", "unexpected character"),
    ("def a { int x = 0x10000000000000000; }", "more than 64 bits"),
    ("def a : B;", "no class named `B`"),
    ("multiclass M { def a; } def b : M;", "needs `defm`"),
    ("defm a : M;", "no multiclass named `M`"),
    ("multiclass M {}", "cannot be empty"),
    ("def a; def a;", "already a def named `a`"),
    ("class A { int x; } class A;", "already defined"),
    ("class A; def a : A, A;", "already derives from `A`"),
    ("defvar x = 1; defvar x = 2;", "already a def or a variable"),
    ("foreach i = [1] in class A;", "not allowed inside"),
    ("class A<int n>; def a : A;", "needs a value for `n`"),
    ("class A<int n>; def a : A<1, 2>;", "too many arguments"),
    ("class A<int n>; def a : A<\"x\">;", "parameter `n` has type int"),
    ("class A<int n, int m>; def a : A<1, n = 2>;", "given twice"),
    ("class A<int n, int m>; def a : A<n = 1, 2>;", "cannot follow a named one"),
    ("def a { int x = y; }", "`y` is not defined"),
    ("def a { int x = \"y\"; }", "cannot hold"),
    ("def a { int x = x; }", "set to itself"),
    ("def a { int x; int y = x; }", "does not resolve to a value"),
    ("def a { bits<2> x = 4; }", "does not resolve to a value"),
    ("def a { bits<2> x; let x{0, 0} = 0; }", "set twice"),
    ("let x = 1 in def a;", "has no field `x`"),
    ("defvar x = [];", "cannot tell the type"),
    ("defvar x = [1, \"a\"];", "do not match"),
    ("def a { int x = !add(1, \"a\"); }", "expected int"),
    ("def a { int x = !nonesuch(1); }", "no operator"),
    ("def a { int x = !div(1, 0); }", "cannot divide"),
    ("def a { int x = !cond(0: 1); }", "no condition"),
    ("defvar l = [1]; def a { int x = l[1]; }", "does not resolve to a value"),
    ("def a { bit x = !match(\"\", \"(\"); }", "not a valid regular expression"),
    ("def a; def b; def c { dag d = !con((a), (b)); }", "needs one operator"),
    ("class A; def a { A x = !cast<A>(\"b\"); }", "no record named `b`"),
    ("class A; def b; def a { A x = !cast<A>(\"b\"); }", "is not of type A"),
    ("class A; defset list<A> s = { def b; }", "cannot hold it"),
    ("class A<int n> { assert n, \"n is \" # n; } def a : A<0>;", "assertion failed: n is 0"),
    ("#ifdef A\ndef a;\n", "before this conditional's `#endif`"),
    ("#endif\n", "without `#ifdef`"),
    ("#ifdef A\n#else\n#else\n#endif\n", "a second `#else`"),
    ("#define A B\n", "only a comment"),
    ("include \"nonesuch.td\"", "cannot find `nonesuch.td`"),
];

#[test]
fn each_mistake_is_named_and_placed() {
    for &(program, message) in REJECTED {
        let error = run(21, program).expect_err(program);
        assert!(error.to_string().contains(message), "{program}\n{error}");
        assert!(error.location.is_some(), "{program}");
    }
}

#[test]
fn an_error_shows_its_line_the_includes_and_the_instantiations() {
    let sources = MemorySources::new()
        .with("main.td", "// top\ninclude \"middle.td\"\ndefm X : M<0>;\n")
        .with("middle.td", "include \"lib.td\"\n")
        .with("lib.td", "multiclass M<int n> {\n\tdef A { int v = !div(1, n); }\n}\n");
    let error = evaluate("main.td".as_ref(), &sources, &options(21)).unwrap_err();
    let expected = "\
error: cannot divide 1 by 0
 --> lib.td:2:6
2 |  def A { int v = !div(1, n); }
  |      ^
  = included from middle.td:1
  = included from main.td:2
note: instantiated here
 --> main.td:3:10
3 | defm X : M<0>;
  |          ^";
    assert_eq!(error.to_string(), expected);
}

#[test]
fn a_long_line_is_shown_only_near_the_error() {
    let error = run(21, format!("{}@{}", "def;".repeat(2000), " x".repeat(2000)));
    let shown = error.unwrap_err().to_string();
    assert!(shown.contains(";@ x") && shown.len() < 500, "{shown}");
}
