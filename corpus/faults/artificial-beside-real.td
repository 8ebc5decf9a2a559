// One allocatable class holds a real and an artificial register, which can gain no weight.
include "llvm/Target/Target.td"

def Instrs : InstrInfo;
def Toy : Target { let InstructionSet = Instrs; }
class Reg : Register<NAME> { let Namespace = "Toy"; }

def A : Reg;
def GHOST : Reg { let isArtificial = 1; }
def Mixed : RegisterClass<"Toy", [i32], 32, (add A, GHOST)>;
