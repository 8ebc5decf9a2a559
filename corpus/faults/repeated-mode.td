// LLVM 22 refuses a mode that is listed twice. Earlier releases take the first entry.
include "llvm/Target/Target.td"

def Instrs : InstrInfo;
def Toy : Target { let InstructionSet = Instrs; }
class Reg : Register<NAME> { let Namespace = "Toy"; }

def Wide : HwMode<[]>;
def A : Reg;
def Int : ValueTypeByHwMode<[DefaultMode, Wide, Wide], [i32, i64, i8]>;
def Words : RegisterClass<"Toy", [i32, Int], 32, (add A)>;
