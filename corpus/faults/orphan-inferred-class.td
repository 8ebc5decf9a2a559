// An artificial class overlaps a real one, and their intersection has no class to inherit from.
include "llvm/Target/Target.td"

def Instrs : InstrInfo;
def Toy : Target { let InstructionSet = Instrs; }
class Reg : Register<NAME> { let Namespace = "Toy"; }

def A : Reg;
def GHOST : Reg { let isArtificial = 1; }
let isAllocatable = 0 in {
  def Ghosts : RegisterClass<"Toy", [i64], 32, (add GHOST)>;
  def Packed : RegisterClass<"Toy", [i64], 8, (add GHOST)>;
  def Mixed : RegisterClass<"Toy", [i32], 32, (add GHOST, A)>;
}
def Words : RegisterClass<"Toy", [i32], 32, (add A)>;
