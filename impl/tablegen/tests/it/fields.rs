//! Evaluating only some fields gives them the values that evaluating everything gives.

use proptest::prelude::*;
use reginc_tablegen::{Evaluation, Records, Selection};

use crate::random::programs;
use crate::support::{options, run, run_with};

fn only_v(release: u32, class: &str, program: &str) -> Records {
    let mut options = options(release);
    options.evaluation = Evaluation::Only(Selection::of(&[class]).with_only(&["V"]));
    run_with(&options, program).unwrap()
}

/// `V` of `w`, and whether its field `Other` was left out.
fn v_and_other(program: &str) -> (Option<i64>, bool) {
    let program =
        format!("def op; def X; class W {{ int Other = 9; int X = 7; int V; }} {program}");
    let records = only_v(23, "W", &program);
    let w = records.def("w").unwrap();
    (w.field("V").unwrap().as_int(), w.field("Other").is_none())
}

#[test]
fn a_field_is_kept_wherever_a_wanted_one_can_read_it() {
    for program in [
        "def w : W { let V = X; }",
        "def w : W { int Y = X; int Z = Y; let V = Z; }",
        "def a : W; def w : W { let V = a.X; }",
        "def a : W; let Other = 1, V = a.X in def w : W;",
        "def a : W; let V = a.X, Other = 1 in { def w : W; }",
        "def a : W; defvar v = a.X; def w : W { let V = v; }",
        "def w : W { defvar d = (op X); let V = !getdagarg<int>(d, 0); }",
        "class P<int n> : W { let V = n; } def a : W; def w : P<a.X>;",
        "class P<int n> : W { let V = n; } def a : W; def w : P<n = a.X>;",
        "def a : W; class P<int n = a.X> : W { let V = n; } def w : P;",
        "def a : W; foreach i = [a.X] in def w : W { let V = i; }",
        "def a : W; if !eq(a.X, 7) then def w : W { let V = 7; }",
        "def w : W { bits<4> B = 0; let B{2...0} = X; let V = B; }",
        "def w : W { list<int> L = []; let append L = [X]; let V = L[0]; }",
        "class H<int n> { int ret = n; } def w : W { let V = H<X>.ret; }",
        "def w : W {\n#ifdef NO\nlet Other =\n#else\nlet V =\n#endif\nX; }",
        "class P<int m, int n> : W { let Other = m; let V = n; } def w : P<!add(1, 2), 7>;",
        "class P<int m = 0, int n = 0> : W { let Other = m; let V = n; } def w : P<n = 7>;",
        "class P<int m, int n = m> : W { let V = n; } class Q<int q> : P<q>; def w : Q<7>;",
        "class Tag<int n>; def w : W { let V = !if(!eq(Tag<1>, Tag<2>), 0, 7); }",
        "multiclass M<W a> { def NAME : W { let V = a.X; } } def a : W; defm w : M<a>;",
    ] {
        assert_eq!(v_and_other(program), (Some(7), true), "{program}");
    }
}

#[test]
fn no_field_is_left_out_where_a_value_shows_them_all_or_names_a_number() {
    for program in [
        r#"def a : W; def w : W { let V = !if(!ge(!find(!repr(a), "Other"), 0), 7, 0); }"#,
        "def { int Y = 1; } def : W; def w : W { let V = anonymous_1.X; }",
        r#"def { int Y = 1; } def : W; def w : W { let V = !cast<W>("anonymous_1").X; }"#,
    ] {
        assert_eq!(v_and_other(program), (Some(7), false), "{program}");
    }
}

proptest! {
    #[test]
    fn random_programs_agree(program in programs(), release in 17u32..=23) {
        // The length of a name may be that of an anonymous record's number.
        let program = program.replace("!size(!cast<string>(", "!size((op ");
        if let Ok(strict) = run(release, &*program) {
            let values = |records: &Records| {
                let wanted = records.derived_from("Wanted").into_iter();
                let named = wanted.filter(|def| !def.is_anonymous());
                Vec::from_iter(named.map(|def| format!("{def:?} {}", def.field("V").unwrap())))
            };
            prop_assert_eq!(values(&only_v(release, "Wanted", &program)), values(&strict));
        }
    }
}
