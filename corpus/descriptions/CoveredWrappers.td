// Each W is covered by its only sub-register, which shows only in the names of concatenations.
// Releases: 21
include "llvm/Target/Target.td"

def Instrs : InstrInfo;
def CoveredWrappers : Target { let InstructionSet = Instrs; }
class Reg : Register<NAME> { let Namespace = "CoveredWrappers"; }
class Class<int size, dag members> : RegisterClass<"CoveredWrappers", [untyped], size, members> {
  let Size = size;
}

def inner : SubRegIndex<32>;
foreach lane = 0-2 in def sub#lane : SubRegIndex<32, !mul(lane, 32)>;
foreach number = 0-3 in {
  def R#number : Reg;
  def W#number : Reg {
    let SubRegs = [!cast<Register>("R"#number)];
    let SubRegIndices = [inner];
    let CoveredBySubRegs = 1;
  }
}
def Word : Class<32, (sequence "R%u", 0, 3)>;
def Wrapper : Class<32, (sequence "W%u", 0, 3)>;
def Pairs : RegisterTuples<[sub0, sub1], [(add Word), (shl Word, 1)]>;
def Triples : RegisterTuples<[sub0, sub1, sub2], [(add Wrapper), (shl Wrapper, 1), (shl Wrapper, 2)]>;
def Pair : Class<64, (add Pairs)>;
def Triple : Class<96, (add Triples)>;
