//! Random programs in which defs and variables compete for a few names, so that what a register
//! gets depends on statements that make no register.

use proptest::prelude::*;

use crate::lazy::reachable;
use crate::support::{only, run, run_with};

const PRELUDE: &str = r#"
class Setting<int v> { int Value = v; }
class Register<int v> { int Encoding = v; }
multiclass Suffix<int v> { def _x : Setting<v>; }
multiclass Same<int v> { def NAME : Setting<v>; }
multiclass Prefix<int v> { def a # NAME : Setting<v>; }
multiclass Local<int v> { defvar own = "a" # NAME; def own : Setting<v>; }
multiclass Inner<int v> { defm "" : Prefix<v>; }
multiclass Heir<int v> : Prefix<v>;
"#;

/// Ways to make the def `aN_x`, whose value is `V`.
const DEFS: &[&str] = &[
    "def aN_x : Setting<V>;",
    "def aN # _x : Setting<V>;",
    r#"def "aN_x" : Setting<V>;"#,
    r#"def !subst("b", "a", "bN_x") : Setting<V>;"#,
    "defm aN : Suffix<V>;",
    "defm aN_x : Same<V>;",
    r#"defm "N_x" : Prefix<V>;"#,
    "defm N_x : Prefix<V>;",
    "defm N_x : Local<V>;",
    "defm N_x : Inner<V>;",
    "defm N_x : Heir<V>;",
    "foreach i = [N] in def a # i # _x : Setting<V>;",
    r#"foreach whole = ["aN_x"] in def whole : Setting<V>;"#,
    r#"foreach start = ["aN"] in { defm start : Suffix<V>; }"#,
    r#"if 1 then { defvar other = "aN_x"; def other : Setting<V>; }"#,
    "defset list<Setting> setV = { defm aN : Suffix<V>; }",
    "let Value = V in def aN # _x : Setting<0>;",
    "def aN # _x : Setting<V> { Setting Same = aN_x; } def selfV : Register<aN_x.Same.Value>;",
];

/// Ways to make the variable `aN_x`.
const VARIABLES: &[&str] = &[
    "def firstV : Setting<V>; defvar aN_x = firstV;",
    "defset list<Setting> setV = { def firstV : Setting<V>; defvar aN_x = firstV; }",
    "defset list<Setting> setV = { def firstV : Setting<V>; } defvar aN_x = !head(setV);",
];

/// Ways for a register to depend on `aN_x`, at once or through what is evaluated late.
const USES: &[(&str, &str)] = &[
    ("def rV : Register<aN_x.Value>;", ""),
    ("foreach i = 0-1 in def rV_ # i : Register<!add(i, aN_x.Value)>;", ""),
    ("def lateV : Setting<aN_x.Value>;", "def rV : Register<lateV.Value>;"),
    ("defvar lateV = aN_x;", "def rV : Register<lateV.Value>;"),
    ("class LateV { int Value = aN_x.Value; }", "def rV : Register<LateV<>.Value>;"),
    ("multiclass LateV { def _r : Register<aN_x.Value>; }", "defm rV : LateV;"),
];

fn programs() -> impl Strategy<Value = String> {
    prop::collection::vec((0..3usize, 0..4u8, any::<usize>()), 1..14).prop_map(|steps| {
        let (mut text, mut end) = (PRELUDE.to_owned(), String::new());
        let (mut is_declared, mut is_def) = ([false; 3], [false; 3]);
        for (value, (name, action, way)) in steps.into_iter().enumerate() {
            let fill = |pattern: &str| {
                let words = pattern.split_inclusive(|it: char| !it.is_alphanumeric() && it != '_');
                let fill = |word: &str| match word.starts_with("NAME") || word.starts_with("Value")
                {
                    true => word.to_owned(),
                    false => word.replace('N', &name.to_string()).replace('V', &value.to_string()),
                };
                words.map(fill).collect::<String>() + "\n"
            };
            if !is_declared[name] && action > 0 {
                text += &fill(VARIABLES[way % VARIABLES.len()]);
            } else if !is_def[name] && action < 2 {
                text += &fill(DEFS[way % DEFS.len()]);
                is_def[name] = true;
            } else {
                let (now, later) = USES[way % USES.len()];
                text += &fill(now);
                end += &fill(later);
            }
            is_declared[name] = true;
        }
        text + &end
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn registers_see_the_same_names_either_way(program in programs(), release in 13u32..=23) {
        let program = format!("def unrelated; {program}");
        let strict = run(release, &*program).unwrap();
        let lazy = run_with(&only(release, &["Register"]), &*program).unwrap();
        prop_assert_eq!(reachable(&lazy, &["Register"]), reachable(&strict, &["Register"]));
        prop_assert!(lazy.def("unrelated").is_none(), "it fell back on evaluating everything");
    }
}
