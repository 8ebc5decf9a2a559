// `third` has no offset, so a composition replaces its range. The size that it was declared with
// survives only in the concatenation that LLVM invented before that.
// Releases: 21
include "llvm/Target/Target.td"

def Instrs : InstrInfo;
def RefilledRange : Target { let InstructionSet = Instrs; }
class Reg : Register<NAME> { let Namespace = "RefilledRange"; }
class Class<int size, dag members> : RegisterClass<"RefilledRange", [untyped], size, members> {
  let Size = size;
}

def first : SubRegIndex<32>;
def second : SubRegIndex<32, 32>;
def third : SubRegIndex<16, -1>;
def fourth : SubRegIndex<32, 96>;
def middle : SubRegIndex<64, 32> { let CoveringSubRegIndices = [second, third]; }
foreach number = 0-4 in def R#number : Reg;
def Word : Class<32, (sequence "R%u", 0, 4)>;
def Pairs : RegisterTuples<[first, second], [(add Word), (shl Word, 1)]>;
def Quads : RegisterTuples<[first, second, third, fourth],
                           [(add Word), (shl Word, 1), (shl Word, 2), (shl Word, 3)]>;
def Pair : Class<64, (add Pairs)>;
def Quad : Class<128, (add Quads)>;
