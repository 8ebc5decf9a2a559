// The only register of an allocatable class has nothing but an artificial part.
include "llvm/Target/Target.td"

def Instrs : InstrInfo;
def Toy : Target { let InstructionSet = Instrs; }
class Reg : Register<NAME> { let Namespace = "Toy"; }

def lo : SubRegIndex<32>;
def A : Reg;
def GHOST : Reg { let isArtificial = 1; }
def SHELL : Reg { let SubRegs = [GHOST]; let SubRegIndices = [lo]; }
def Words : RegisterClass<"Toy", [i32], 32, (add A)>;
def Shells : RegisterClass<"Toy", [i64], 32, (add SHELL)>;
