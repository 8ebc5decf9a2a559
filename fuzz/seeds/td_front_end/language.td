include "llvm/Target/Target.td"
def Instrs : InstrInfo;
def Toy : Target { let InstructionSet = Instrs; }
class Twice<int n> { int v = !mul(n, 2); }
multiclass Bank<int n, list<int> l = [1, 2]> {
  defvar sum = !foldl(0, l, a, b, !add(a, b));
  if !lt(n, sum) then { def _L : Register<NAME> { let HWEncoding = Twice<n>.v; } }
  else { def _H : Register<!subst("R", "r", NAME)>; }
}
defset list<Register> All = {
  foreach n = [0, 3] in defm R#n : Bank<n>;
}
def : Twice<!cond(!empty(All) : 0b11, true : 0x1f)>;
#ifndef SKIP
assert !not(!empty(All)), "none: " # !interleave(!range(3), ", ");
#endif
/* The members come from a dag that is put together.        */
def Words : RegisterClass<"", [i32], 32,
  !con(!dag(add, !filter(r, All, !isa<Register>(r)), ?), (add !cast<Register>("R0_L"):$x))>;
