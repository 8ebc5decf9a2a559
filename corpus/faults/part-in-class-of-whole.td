// One allocatable class holds a register and its part, so their weights chase each other.
include "llvm/Target/Target.td"

def Instrs : InstrInfo;
def Toy : Target { let InstructionSet = Instrs; }
class Reg : Register<NAME> { let Namespace = "Toy"; }

def lo : SubRegIndex<32>;
def hi : SubRegIndex<32, 32>;
def A : Reg;
def B : Reg;
def AB : Reg { let SubRegs = [A, B]; let SubRegIndices = [lo, hi]; }
def Mixed : RegisterClass<"Toy", [i64], 32, (add A, AB)>;
def Words : RegisterClass<"Toy", [i32], 32, (add B)>;
