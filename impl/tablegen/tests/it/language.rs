//! What operators and statements compute.

use crate::support::{answer, run};

const PRELUDE: &str = "class Base; class Num<int n = 7> : Base { int N = n; }
    def op; def other; def one : Num<1>; def two : Num<2>;";

/// A type, an expression and its value.
#[rustfmt::skip]
const EXPRESSIONS: &[(&str, &str, &str)] = &[
    ("int", "!add(1, 2, 0x10, -4)", "15"),
    ("int", "!sub(!mul(3, 4, 2), !div(-7, 2))", "27"),
    ("int", "!xor(!and(0b1110, 7), !or(1, 8))", "15"),
    ("list<int>", "[!shl(1, 63), !sra(-8, 1), !srl(-1, 60)]", "[-9223372036854775808, -4, 15]"),
    ("list<int>", "[!not(5), !logtwo(9), true, 0xffffffffffffffff]", "[0, 3, 1, -1]"),
    ("list<bit>", r#"[!eq("a", "a"), !ne(one, two), !lt(2, 1), !ge("b", "ab")]"#, "[1, 1, 0, 1]"),
    ("list<bit>", "[!le(0b11, 3), !gt(-1, 0)]", "[1, 0]"),
    ("bits<4>", "-3", "{ 1, 1, 0, 1 }"),
    ("bits<5>", "{ 0b10, ?, 6{2-1} }", "{ 1, 0, ?, 1, 1 }"),
    ("bits<3>", "0b0011{0...2}", "{ 1, 1, 0 }"),
    ("string", r#""a\t" "b" # 1 # one # unknown"#, "\"a\tb1oneunknown\""),
    ("string", r#"!strconcat(!toupper("a"), !tolower("B"), !cast<string>(two))"#, r#""Abtwo""#),
    ("string", r#"!subst("a", "aa", !substr("xabab", 1, 3))"#, r#""aabaa""#),
    ("list<int>", r#"[!find("abab", "b", 2), !find("a", "b"), !size("abc")]"#, "[3, -1, 3]"),
    ("string", r#"!interleave([1, 2], "+") # !interleave(["a", "b"], "")"#, r#""1+2ab""#),
    ("list<bit>", r#"[!match("r12", "^r[[:digit:]]+$"), !match("1", "\\d")]"#, "[1, 0]"),
    ("list<bit>", r#"[!match("a]", "a[]x]"), !match("a{", "a{"), !match("ab", "^a\\.")]"#, "[1, 1, 0]"),
    ("string", "!repr([one, two])", r#""[one, two]""#),
    ("list<int>", "[1] # !listconcat([2], !listsplat(3, 2), [])", "[1, 2, 3, 3]"),
    ("list<int>", "!listremove(!listflatten([[1, 2], [3, 1]]), [1])", "[2, 3]"),
    ("list<int>", "[!head([4, 5]), !size(!tail([4, 5])), !empty([]<int>)]", "[4, 1, 1]"),
    ("list<int>", "!range(3) # !range(9, 2, -3) # !range(2, 1) # !range([7])", "[0, 1, 2, 9, 6, 3, 0]"),
    ("list<int>", "[10, 11, 12][2...0, 1, [0]]", "[12, 11, 10, 11, 10]"),
    ("list<int>", "!foreach(x, [one, two], !add(x.N, 1))", "[2, 3]"),
    ("list<int>", "!filter(x, [1, 2, 3], !and(x, 1))", "[1, 3]"),
    ("int", "!foldl(0, [1, 2, 3], sum, x, !add(!mul(sum, 10), x))", "123"),
    ("dag", "!foreach(x, (op one, (op one:$a)), !subst(one, two, x))", "(op two, (op two:$a))"),
    ("dag", r#"!con((op 1), (? $b), !dag(op, [2], ["c"]))"#, "(op 1, ?:$b, 2:$c)"),
    ("dag", r#"!setdagname(!setdagarg(!setdagop((op 1:$a), other), "a", 2), 0, "b")"#, "(other 2:$b)"),
    ("string", "!cast<string>(!getdagop((op))) # !getdagname((op 1:$a), 0)", r#""opa""#),
    ("list<int>", r#"[!getdagarg<int>((op 5:$a), "a"), !getdagarg<int>((op "x"), 0)]"#, "[5, ?]"),
    ("int", "!if(0, 1, !cond(0: 2, 1: 3, 1: 4))", "3"),
    ("list<int>", "[!isa<Base>(one), !isa<Num>(op), !initialized(?)]", "[1, 0, 0]"),
    ("list<int>", r#"[!exists<Num>("one"), !exists<Num>("op"), !exists<Num>("no")]"#, "[1, 0, 0]"),
    ("list<Num>", r#"!instances<Num>("^t")"#, "[two]"),
    ("list<int>", r#"[!cast<Num>("t" # "wo").N, Num<>.N, Num<n = 3>.N]"#, "[2, 7, 3]"),
    ("list<Num>", "[Num<4>, Num<5>, Num<4>]", "[anonymous_0, anonymous_1, anonymous_0]"),
];

/// A program and the value of `it.v`.
#[rustfmt::skip]
const PROGRAMS: &[(&str, &str)] = &[
    ("class A { int x = 1; int v = !add(x, 1); } def it : A { let x = 5; }", "6"),
    ("class A<int a, int b = !add(a, 1)> { int v = b; } def it : A<1>;", "2"),
    ("class A { int v = 1; } class B { int v = 2; } def it : A, B;", "2"),
    ("class A { int v = 1; } let v = 2 in let v = 3 in def it : A;", "3"),
    ("class A { int v = 1; } let v = 2 in def it : A { let v = 4; }", "4"),
    ("def it { bits<2> x; bits<4> v; let v{3-2} = x; let v{0} = 1; }", "{ x{1}, x{0}, ?, 1 }"),
    ("class A { string v = NAME; } def it : A;", r#""it""#),
    ("class A; def it : A { A v = it; }", "it"),
    ("class A; class B { A v; } class A { int x; } def a : A; def it : B { let v = a; }", "a"),
    ("class F<int n> { int r = !if(n, !mul(n, F<!sub(n, 1)>.r), 1); } def it { int v = F<5>.r; }", "120"),
    ("multiclass M<int n> { def t { int v = n; } } defm i : M<3>;", "3"),
    ("multiclass M { def i # NAME { int v = 1; } } defm t : M;", "1"),
    (r#"class C { int v = 8; } multiclass M { def t; } multiclass N : M; defm i : N, C;"#, "8"),
    ("multiclass M<list<int> l> { foreach x = l in if !eq(x, 2) then def t { int v = x; } }
      defm i : M<[1, 2]>;", "2"),
    ("if 0 then def it { int v = 1; } else def it { int v = 2; }", "2"),
    ("class R; defset list<R> s = { foreach i = {2-1, 5} in def r # i : R; } def it { list<R> v = s; }",
     "[r2, r1, r5]"),
    ("defvar x = 1; foreach i = [2] in { defvar x = i; def it { defvar y = x; int v = y; } }", "2"),
    ("deftype T = list<int>; def it { T v = [1]; }", "[1]"),
    ("def it { field int w; field int v = w; }", "w"),
    // An unnamed def is numbered where it is written, and each further copy when it is made.
    ("class A; multiclass M { def : A; } def : A; defm a : M; defm b : M;
      def it { list<A> v = !instances<A>(); }", "[anonymous_0, anonymous_1, anonymous_2]"),
    // An argument counts as known once `!and` has absorbed it, but stays as it was written.
    ("class N<int n>; def it { int x = 1; list<N> v = [N<!and(0, x)>, N<0>]; }",
     "[anonymous_0, anonymous_1]"),
    // The branch that is not taken makes no record.
    ("class N<int n>; class A<int n> { N x = !if(n, N<n>, N<!add(n, 9)>); } def a : A<1>;
      def it { N v = N<2>; }", "anonymous_1"),
];

/// Each case as a program for LLVM 21, and the value of `it.v`.
pub fn cases() -> impl Iterator<Item = (String, &'static str)> {
    // As a template argument too, which is typed and cast by other rules.
    let expressions = EXPRESSIONS.iter().flat_map(|&(ty, expression, value)| {
        let direct = format!("{PRELUDE} def it {{ {ty} v = {expression}; }}");
        let late = format!("{PRELUDE} class T<{ty} x> {{ {ty} v = x; }} def it : T<{expression}>;");
        [(direct, value), (late, value)]
    });
    expressions.chain(PROGRAMS.iter().map(|&(program, value)| (program.to_owned(), value)))
}

#[test]
fn values() {
    for (program, value) in cases() {
        assert_eq!(answer(21, &program), value, "{program}\n{:?}", run(21, &*program).err());
    }
}

#[test]
fn dump_leaves_a_note() {
    let records = run(21, "class A<int n> { dump \"n is \" # n; }\ndef a : A<3>;").unwrap();
    let [note] = records.diagnostics() else { panic!("expected one note") };
    assert!(note.to_string().starts_with("note: n is 3\n --> main.td:1:23"), "{note}");
}

#[test]
fn an_unused_parameter_draws_a_warning() {
    let program = "class A<int a, int b, int c = b>; multiclass M<int m, int n> { def : A<m, 1>; }";
    let records = run(14, program).unwrap();
    let messages: Vec<_> = records.diagnostics().iter().map(|it| &it.message).collect();
    assert_eq!(
        messages,
        ["A:a", "A:c", "M::n"].map(|it| format!("unused template argument: {it}")).each_ref()
    );
    assert_eq!(run(13, program).unwrap().diagnostics(), []);
}
