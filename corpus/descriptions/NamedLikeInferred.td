// Pair_with_lo_in_First is what LLVM would infer, but it is declared, with a cost and an order of
// its own.
// Releases: 21
include "llvm/Target/Target.td"

def Instrs : InstrInfo;
def NamedLikeInferred : Target { let InstructionSet = Instrs; }
class Reg : Register<NAME> { let Namespace = "NamedLikeInferred"; }
class Class<int size, dag members> : RegisterClass<"NamedLikeInferred", [untyped], size, members> {
  let Size = size;
}

def lo : SubRegIndex<32>;
def hi : SubRegIndex<32, 32>;
foreach number = 0-5 in def R#number : Reg;
def Word : Class<32, (sequence "R%u", 0, 5)>;
def First : Class<32, (add R0, R2)>;
def Pairs : RegisterTuples<[lo, hi], [(add R0, R2, R4), (add R1, R3, R5)]>;
def Pair : Class<64, (add Pairs)>;
def Pair_with_lo_in_First : Class<64, (rotl (trunc Pairs, 2), 1)> { let CopyCost = 3; }
