//! The views that a caller gets of records and values.

use reginc_tablegen::{Records, Value};

use crate::support::run;

const PROGRAM: &str = "class A { int a = 1; } class B : A; class C; def op;
def late : B, C {
  C inner = C<>; bits<2> x; bits<3> b = { x{1}, ?, 1 }; bits<2> n = 2; code c = [{y}];
  dag d = (op:$o 1:$p, $q, \"s\");
}
def early : A;";

#[test]
fn records_can_be_shared_between_threads() {
    fn is_shareable<T: Send + Sync>(value: T) -> T {
        value
    }
    let records: Records = is_shareable(run(21, PROGRAM).unwrap());
    assert_eq!(std::thread::spawn(move || records.defs().count()).join().unwrap(), 4);
}

#[test]
fn classes_and_orders() {
    let records = run(21, PROGRAM).unwrap();
    let (late, inner) = (records.def("late").unwrap(), records.def("anonymous_0").unwrap());
    assert_eq!(late.super_classes().map(|it| it.name()).collect::<Vec<_>>(), ["A", "B", "C"]);
    assert!(late.is_a("A") && !inner.is_a("A") && !late.is_a("Nonesuch"));
    assert!(inner.is_anonymous() && !late.is_anonymous());
    assert_eq!(records.derived_from("C"), [inner, late]);
    assert!(late.creation_order() < inner.creation_order());
    assert_eq!(records.get(late.id()), late);
    assert!(late.id().index() < records.id_limit());
    assert!(
        records.class("B").unwrap().has_field("a") && !records.class("C").unwrap().has_field("a")
    );
    assert_eq!(late.error("bad").location.map(|it| (it.line, it.column)), Some((2, 5)));
}

#[test]
fn values() {
    let records = run(21, PROGRAM).unwrap();
    let late = records.def("late").unwrap();
    let field = |name| late.field(name).unwrap();
    assert_eq!(
        late.fields().map(|it| it.0).collect::<Vec<_>>(),
        ["a", "inner", "x", "b", "n", "c", "d"]
    );
    assert_eq!(
        (field("a").as_bool(), field("n").as_int(), field("b").as_int()),
        (Some(true), Some(2), None)
    );
    assert_eq!(field("c").as_str(), Some("y"));
    let bits: Vec<_> = field("b").as_bits().unwrap().iter().collect();
    assert!(matches!(bits[..], [Value::Bit(true), Value::Unset, Value::Unresolved(_)]));

    let dag = field("d").as_dag().unwrap();
    assert_eq!((dag.operator().as_def(), dag.name()), (records.def("op"), Some("o")));
    assert_eq!([0, 1, 2].map(|index| dag.arg_name(index)), [Some("p"), Some("q"), None]);
    assert_eq!(Value::List(dag.args()).to_string(), "[1, ?, \"s\"]");
}

#[test]
fn a_field_is_placed_at_the_let_that_decides_it() {
    let program = "class Base { int a = 0; int b = 0; int c = 0; int d = 0; int e = 0; bits<2> f; }
class Derived<int n> : Base {
  let a = 1;
  let b = n;
  let c = 1;
}
let c = 2, d = 2 in
def x : Derived<3> {
  let d = 3;
  let f{0} = 1;
}";
    let records = run(21, program).unwrap();
    let x = records.def("x").unwrap();
    assert_eq!(x.location().line, 8);
    let lines = ["a", "b", "c", "d", "e", "f"].map(|field| x.let_location(field).map(|it| it.line));
    assert_eq!(lines, [Some(3), None, Some(7), Some(9), None, None]);
}
