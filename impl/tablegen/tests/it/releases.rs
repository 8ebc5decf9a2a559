//! Each difference between releases shows in the release that brought it.

use reginc_tablegen::Dialect;

use crate::support::answer;

/// A release, a program, and the value of `it.v` in the release before and in that one.
#[rustfmt::skip]
pub const CHANGES: &[(u32, &str, &str, &str)] = &[
    (11, "def it { int v = # 1; }", "1", "error"),
    (12, "def true; def it { int v = 1; }", "1", "error"),
    (12, "def it { bits<2> v = 2{1...0}; }", "error", "{ 1, 0 }"),
    (12, "defvar l = [2]; def it { list<int> v = [1] # l; }", "error", "[1, 2]"),
    (12, "def it { int v = !sub(3, 1); }", "error", "2"),
    (13, "class A { assert 0, \"\"; } def it : A { int v = 1; }", "1", "error"),
    (13, "def it { list<int> v = [5, 6][0]; }", "[5]", "error"),
    (13, "class A<list<int> l = [?]>; def it : A { int v = 1; }", "1", "error"),
    (13, "class A<int n>; def it { list<A> v = [A<0b1>, A<1>]; }",
     "[anonymous_0, anonymous_1]", "[anonymous_0, anonymous_0]"),
    (13, "class A { string s = NAME; } foreach i = [1, 2] in def : A; def it { string v = anonymous_1.s; }",
     "\"anonymous_0\"", "\"anonymous_1\""),
    (13, "multiclass M<list<int> l> { foreach x = l in def t { int v = x; } }
          foreach l = [[4]] in defm i : M<l>;", "error", "4"),
    (15, "class A; def it { int v = !exists<A>(\"a\"); }", "error", "0"),
    (16, "def it { int v = !div(4, 2); }", "error", "2"),
    (17, "foreach x = [1] in foreach x = [\"a\"] in def it { int v = !isa<int>(x); }", "1", "0"),
    (17, "class A<int n> { int v = n; } def it : A<n = 1>;", "error", "1"),
    (17, "defvar l = [5, 6]; class A<int n> { int v = l[n]; } def it : A<1>;", "error", "6"),
    (17, "class A; if !exists<A>(\"a\") then def no; else def it { int v = 1; }", "error", "1"),
    (18, "def it { int v = 18446744073709551615; }", "9223372036854775807", "-1"),
    (18, "def it { list<int> v = !range(0, 4, 2); }", "error", "[0, 2]"),
    (18, "def dump; def it { int v = 1; }", "1", "error"),
    (19, "deftype T = int; def it { T v = 1; }", "error", "1"),
    (20, "def it { int x; int y = 0; int v = !and(y, !add(x, 1)); }", "error", "0"),
    (20, "def a; def it { dag v = ([a] 1); }", "error", "([a] 1)"),
    (21, "class A<int n> { int v = !and(n, !div(1, n)); } def it : A<0>;", "error", "0"),
    (21, "class A; class B : A; class C : A; def it : B, C { int v = 1; }", "error", "1"),
    (21, "class A; class B; class C<A a> { int v = !isa<B>(a); } def x : A, B; def it : C<x>;", "0", "1"),
    (21, "def op; def it { dag v = (op:$n 1); }", "(op:n 1)", "(op:$n 1)"),
    (21, "class N<int n> { int x = n; }
          class A<int n> { int w = !cond(N<n>.x: N<!add(n, 1)>.x, N<!add(n, 2)>.x: 0); }
          def a : A<1>; def it { N v = N<2>; }", "anonymous_2", "anonymous_1"),
    (22, "def op; def it { dag v = !con((op:$n 1), (op 2)); }", "(op 1, 2)", "(op:$n 1, 2)"),
    (22, "def it { int v = !and(!shl(1, 64), 0); }", "0", "error"),
    (22, "def op; def it { dag v = !setop((? 1), op); }", "(op 1)", "error"),
    (22, "def op; def it { string v = !getdagopname(!setdagopname((op), \"n\")); }", "error", "\"n\""),
    (23, "class A<int n> { int v = !cond(!eq(n, 0): 1, 1: !div(1, n)); } def it : A<0>;", "error", "1"),
    (23, "class A { list<int> v = [2]; } let prepend v = [1] in def it : A { let append v = [3]; }",
     "error", "[1, 2, 3]"),
    (23, "class A { bits<2> v = 0; } let v{1} = 1 in def it : A;", "error", "{ 1, 0 }"),
    (23, "class A { bits<2> v = 0; } let v<1> = 1 in def it : A;", "{ 1, 0 }", "error"),
    (23, "multiclass M<string s> { def a; } multiclass N : M<1>; def it { int v = 1; }", "1", "error"),
    (23, "def it { list<int> v = !sort(x, [3, 1, 2, -1], !mul(x, x)); }", "error", "[1, -1, 2, 3]"),
    (23, "def it { list<int> v = !foreach(k, [\"b\", \"z\"], !switch(k, \"a\": 1, \"b\": 2, 9)); }",
     "error", "[2, 9]"),
];

#[test]
fn each_change_comes_with_its_release() {
    for &(release, program, before, after) in CHANGES {
        assert_eq!(answer(release - 1, program), before, "before {release}: {program}");
        assert_eq!(answer(release, program), after, "in {release}: {program}");
    }
}

#[test]
fn only_known_releases_have_a_dialect() {
    assert_eq!(Dialect::of_release(9), None);
    assert_eq!(Dialect::of_release(23), Some(Dialect::newest()));
    assert_eq!(Dialect::of_release(24), None);
}
