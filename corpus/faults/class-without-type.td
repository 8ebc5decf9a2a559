// A class with an empty list of types.
include "llvm/Target/Target.td"

def Instrs : InstrInfo;
def Toy : Target { let InstructionSet = Instrs; }
class Reg : Register<NAME> { let Namespace = "Toy"; }

def A : Reg;
def Words : RegisterClass<"Toy", [], 32, (add A)>;
