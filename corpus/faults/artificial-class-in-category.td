// A category that no table shows names a class without real registers.
include "llvm/Target/Target.td"

def Instrs : InstrInfo;
def Toy : Target { let InstructionSet = Instrs; }
class Reg : Register<NAME> { let Namespace = "Toy"; }

def A : Reg;
def GHOST : Reg { let isArtificial = 1; }
def Words : RegisterClass<"Toy", [i32], 32, (add A)>;
def Ghosts : RegisterClass<"Toy", [i32], 32, (add GHOST)> { let isAllocatable = 0; }
def Others : RegisterCategory<[Ghosts]>;
