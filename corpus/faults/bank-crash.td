// With -gen-register-bank: a bank is named like an inferred class, Highs_and_Lows.
include "llvm/Target/Target.td"

def Instrs : InstrInfo;
def Toy : Target { let InstructionSet = Instrs; }
class Reg : Register<NAME> { let Namespace = "Toy"; }

def A : Reg;
def B : Reg;
def C : Reg;
def Highs : RegisterClass<"Toy", [i32], 32, (add B, C)>;
def Lows : RegisterClass<"Toy", [i32], 32, (add A, B)>;
def Bank : RegisterBank<"highs_and_lows", [Lows]>;
