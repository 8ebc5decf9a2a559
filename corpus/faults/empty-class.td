// A class with no members.
include "llvm/Target/Target.td"

def Instrs : InstrInfo;
def Toy : Target { let InstructionSet = Instrs; }
class Reg : Register<NAME> { let Namespace = "Toy"; }

def A : Reg;
def Words : RegisterClass<"Toy", [i32], 32, (add A)>;
def Nothing : RegisterClass<"Toy", [i32], 32, (add)>;
