//! Evaluating by class gives the wanted records that evaluating everything gives.

use std::collections::HashMap;
use std::fmt::Write;

use proptest::prelude::*;
use reginc_tablegen::{Evaluation, Record, Records, Selection, Value};

use crate::random::programs;
use crate::support::{only, options, run, run_with};

/// The records of these classes and all that they reach. Anonymous records that are only reached
/// are named by their place in the walk.
pub fn reachable(records: &Records, classes: &[&str]) -> String {
    let is_wanted = |def: Record<'_>| classes.iter().any(|class| def.is_a(class));
    let mut walk = Walk::default();
    let mut roots: Vec<_> = records.defs().filter(|&def| is_wanted(def)).collect();
    roots.iter().for_each(|&def| drop(walk.place(def)));
    roots.sort_by_key(|def| def.creation_order());
    let mut text = format!("{roots:?}\n");
    let mut next = 0;
    while let Some(&def) = walk.queue.get(next) {
        let name = if def.is_anonymous() && !is_wanted(def) { "" } else { def.name() };
        write!(text, "{name} {:?}", def.super_classes().collect::<Vec<_>>()).unwrap();
        for (field, value) in def.fields() {
            write!(text, " {field}={}", walk.spell(value)).unwrap();
        }
        text.push('\n');
        next += 1;
    }
    text
}

#[derive(Default)]
struct Walk<'a> {
    queue: Vec<Record<'a>>,
    places: HashMap<Record<'a>, usize>,
}

impl<'a> Walk<'a> {
    fn place(&mut self, def: Record<'a>) -> String {
        let place = self.places.entry(def).or_insert_with(|| {
            self.queue.push(def);
            self.queue.len()
        });
        format!("#{place}")
    }

    fn spell(&mut self, value: Value<'a>) -> String {
        match value {
            Value::Def(def) => self.place(def),
            Value::List(list) => {
                format!("[{}]", list.iter().map(|it| self.spell(it) + ",").collect::<String>())
            }
            Value::Dag(dag) => {
                let names: Vec<_> =
                    (0..dag.args().len()).map(|index| dag.arg_name(index)).collect();
                let (operator, args) =
                    (self.spell(dag.operator()), self.spell(Value::List(dag.args())));
                format!("({operator}:{:?} {args}:{names:?})", dag.name())
            }
            other => other.to_string(),
        }
    }
}

/// Checks that both ways agree, and says whether the def `unrelated` was skipped.
#[track_caller]
fn agrees_and_skips(program: &str) -> bool {
    let program = format!("class W; class U; def unrelated; {program}");
    let strict = run(21, &*program).unwrap();
    let lazy = run_with(&only(21, &["W"]), &*program).unwrap();
    assert!(!strict.derived_from("W").is_empty());
    assert_eq!(reachable(&lazy, &["W"]), reachable(&strict, &["W"]), "{program}");
    lazy.def("unrelated").is_none()
}

#[test]
fn a_parent_is_seen_however_the_list_of_parents_is_written() {
    let parents = [
        "A<1>,W",
        "A<1> , W",
        "A <1>, /* > */ W",
        "A<!size(\">\")>,W",
        "A<!size([{ > }])>, W",
        "A<!size(\"a\" # \"b\")>,// ;\nW",
        "A<{1, 0}>,\n#ifdef NO\nU,\n#endif\nW",
        "V<W<>>",
        "A<1>,V< W <> >",
    ];
    for parents in parents {
        let program = format!("class A<int n>; class V<W w>; def x:{parents}; def y : W;");
        agrees_and_skips(&program);
    }
}

#[test]
fn a_name_is_seen_however_it_is_spaced() {
    for (before, after) in [(" ", " "), (" ", ""), ("  ", "\n"), ("\n", " "), (" /**/", "/**/")] {
        let head = |keyword: &str, name: &str| format!("{keyword}{before}{name}{after}:");
        let [def, defm, inner] = [head("def", "u"), head("defm", "a"), head("def", "_x")];
        let named = format!("multiclass M {{ {inner} U; }} def first : U; {defm} M; {def} U;");
        assert!(agrees_and_skips(&format!("{named} def w : W {{ list<U> l = [u, a_x]; }}")));

        // The text `v` stands for `x # NAME`, so it does not show how the name starts.
        let [by_variable, unnamed] = [head("def", "v"), head("defm", "")];
        let hidden = format!("multiclass M {{ defvar v = \"x\" # NAME; {by_variable} U; }}");
        assert!(agrees_and_skips(&format!("{hidden} {defm} M; def w : W {{ U u = xa; }}")));

        let numbered = format!("multiclass M {{ {inner} W; }} {} U; {unnamed} M;", head("def", ""));
        assert!(!agrees_and_skips(&numbered));
    }
}

#[test]
fn what_wanted_records_need_is_found_and_the_rest_is_skipped() {
    for program in [
        "class A : W; class B : A; multiclass M { def x : B; } multiclass N : M; defm a : N;",
        "multiclass M { def x; } defm a : M, W;",
        "def u : U; defvar v = [u]; def w : W { list<U> l = v; }",
        "multiclass M { def _x : U; } defm a : M; def w : W { U u = a_x; }",
        "foreach i = 0...2 in def u # i : U; def w : W { U u = !cast<U>(\"u\" # 1); }",
        "multiclass M { def x # NAME : U; } defm a : M; def w : W { U u = xa; }",
        "multiclass M { def x # NAME : U; } defm a : M; def w : W { U u = !cast<U>(\"xa\"); }",
        "defset list<U> s = { def a : U; def b : U; } def w : W { list<U> l = s; }",
        "deftype T = int; class A { int x; } let x = 1 in { class B : A; } def w : W, B { T t; }",
        "class F; class H { F f; } class F { int x = 3; } def f : F; def w : W, H { let f = !cast<F>(\"f\"); int y = f.x; }",
        "class I<int n>; def a { I i = I<1>; } def : U; def w : W { I i = I<2>; }",
        "class A { int x; } multiclass A { def a; } def w : W;",
        "def w : W; def : U; def later { int x = !exists<U>(\"x\"); }",
        // `u` is evaluated late, and must not see the def that hides the variable later on.
        "defvar n = 1; def u : U { int x = n; } def n; def w : W { int y = u.x; dag d = (n); }",
    ] {
        assert!(agrees_and_skips(program), "{program}");
    }
}

#[test]
fn what_depends_on_everything_before_it_gets_everything() {
    for program in [
        "def : U; def : W;",
        "class V<int n> : W; def : U; def holder { W w = V<1>; }",
        "class V<int n> : W; class H<int n> { W w = V<n>; } def : U; def holder : H<1>;",
        "multiclass M { def x : W; } def : U; defm : M;",
        "multiclass M { def : W; } defm a : M; def : U; defm b : M;",
        "def : U; def w : W { string s = !cast<string>(U<>); }",
        "def : U; def w : W { string s = !repr([U<>]); }",
        "def : U { int x = 4; } def w : W { int y = anonymous_0.x; }",
        "def !tolower(\"A\") : U; def w : W { int x = !exists<U>(\"a\"); }",
        "def a : U; def w : W { list<U> l = !instances<U>(); } def b : U;",
        "class F; def early : F; class F { int x = 1; } def w : W { F f = early; }",
    ] {
        assert!(!agrees_and_skips(program), "{program}");
    }
}

#[test]
fn an_unnumbered_class_is_complete_but_cheap() {
    let mut options = options(21);
    options.evaluation = Evaluation::Only(Selection::of(&[]).and_unnumbered("W"));
    let program = "class W; def; def unrelated; def a : W; def holder { W w = W<>; } def b : W;";
    let records = run_with(&options, program).unwrap();
    assert_eq!(format!("{:?}", records.derived_from("W")), "[a, anonymous_0, b]");
    assert!(records.def("unrelated").is_none());
}

#[test]
fn errors_are_those_of_evaluating_everything() {
    for program in [
        "class W; def bad { int x = y; } def w : W { int x = z; }",
        "class W; def w : W { W other = later; } def later : W;",
        "class W; def w : W; def cut { int x = 1;",
        "class W; def w : W; def cut",
        "class W; def w : W; }",
    ] {
        let lazy = run_with(&only(21, &["W"]), program).unwrap_err();
        assert_eq!(lazy, run(21, program).unwrap_err());
    }
}

#[test]
fn an_assertion_outside_records_and_multiclasses_always_counts() {
    for statement in [
        r#"assert !eq(u.x, 2), "no";"#,
        r#"foreach i = [1, 2] in assert !eq(u.x, i), "no";"#,
        r#"if 1 then { def other : U; assert !eq(u.x, 2), "no"; }"#,
        r#"let x = 1 in { assert !isa<W>(u), "no"; }"#,
        r#"defset list<U> all = { assert !eq(u.x, 2), "no"; }"#,
    ] {
        let program = format!("def u : U {{ int x = 1; }} def w : W; {statement}");
        let lazy = run_with(&only(21, &["W"]), format!("class W; class U; {program}"));
        assert_eq!(lazy.unwrap_err().message, "assertion failed: no", "{statement}");
    }
    assert!(agrees_and_skips(r#"def u { int x = 1; } def w : W; assert u.x, "no";"#));
}

#[test]
fn what_hides_brackets_or_a_class_from_the_skim_is_seen_through() {
    for holder in [
        "def holder { W w = V /* < */ <1>; }",
        "def holder { W w = V // }\n <1>; }",
        "def holder { W w = V\n#ifdef NO\n }\n#endif\n<1>; }",
        r#"def holder { code c = [{ } > }]; string s = "}>"; list<W> w = [V<1>]<W>; }"#,
        "def holder { dag d = (holder $include // no file\n, V<1>); }",
        "foreach w = [V<1>] in def holder;",
        "if !isa<U>(V<1>) then def holder;",
    ] {
        let program = format!("class W; class U; class V<int n> : W; {holder} def unrelated;");
        let lazy = run_with(&only(21, &["W"]), program).unwrap();
        assert_eq!(lazy.derived_from("W").len(), 1, "{holder}");
        assert!(lazy.def("unrelated").is_none(), "{holder}");
    }
}

proptest! {
    #[test]
    fn random_programs_agree(program in programs(), release in 17u32..=23) {
        if let Ok(strict) = run(release, &*program) {
            let lazy = run_with(&only(release, &["Wanted"]), &*program).unwrap();
            prop_assert_eq!(reachable(&lazy, &["Wanted"]), reachable(&strict, &["Wanted"]));
        }
    }

    #[test]
    fn damaged_programs_do_not_panic(
        program in programs(),
        swaps in prop::collection::vec(any::<(prop::sample::Index, prop::sample::Index)>(), 1..4),
        release in 10u32..=23,
    ) {
        let mut words: Vec<_> = program.split_inclusive(|c: char| !c.is_alphanumeric()).collect();
        for (to, from) in swaps {
            let (to, from) = (to.index(words.len()), from.index(words.len()));
            words[to] = words[from];
        }
        let lazy = run_with(&only(release, &["Wanted"]), words.concat());
        if let Ok(strict) = run(release, words.concat()) {
            prop_assert_eq!(reachable(&lazy.unwrap(), &["Wanted"]), reachable(&strict, &["Wanted"]));
        }
    }
}
