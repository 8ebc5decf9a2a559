// A register that is not covered holds one that has an inferred sub-register.
include "llvm/Target/Target.td"

def Instrs : InstrInfo;
def Toy : Target { let InstructionSet = Instrs; }
class Reg : Register<NAME> { let Namespace = "Toy"; }

def lo : SubRegIndex<32>;
def hi : SubRegIndex<32, 32>;
def left : SubRegIndex<64>;
def right : SubRegIndex<64, 64>;
def inner : SubRegIndex<128>;
def A : Reg;
def B : Reg;
def AB : RegisterTuples<[lo, hi], [(add A), (add B)]>;
def AX : Reg { let SubRegs = [A]; let SubRegIndices = [lo]; }
def BX : Reg { let SubRegs = [B]; let SubRegIndices = [lo]; }
def Q : Reg { let SubRegs = [AX, BX]; let SubRegIndices = [left, right]; let CoveredBySubRegs = 1; }
def TOP : Reg { let SubRegs = [Q]; let SubRegIndices = [inner]; }
def Words : RegisterClass<"Toy", [i32], 32, (add A, B)>;
