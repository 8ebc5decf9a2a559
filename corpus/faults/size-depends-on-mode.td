// LLVM 22 refuses a class whose size is not stated and whose first type depends on the mode.
include "llvm/Target/Target.td"

def Instrs : InstrInfo;
def Toy : Target { let InstructionSet = Instrs; }
class Reg : Register<NAME> { let Namespace = "Toy"; }

def Wide : HwMode<[]>;
def A : Reg;
def Int : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;
def Words : RegisterClass<"Toy", [Int], 32, (add A)>;
