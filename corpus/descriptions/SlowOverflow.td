// As WeightOverflow.td, but the weights need many more passes before they settle.
// Releases: 21
include "llvm/Target/Target.td"

def Instrs : InstrInfo;
class Reg : Register<NAME> { let Namespace = "Kite"; }
def Kite : Target { let InstructionSet = Instrs; }
def Q97 : Reg;
def Q98 : Reg;
def Q99 : Reg;
def Q100 : Reg;
def V1 : Reg;
def sub_32 : SubRegIndex<64, 0>;
def sub_100 : SubRegIndex<64, 64>;
def Tuples32 : RegisterTuples<[sub_32, sub_100], [(sequence "Q%u", 97, 100), (decimate (shl (sequence "Q%u", 97, 100), 1), 2)]>;
def sub_ : SubRegIndex<64, 0>;
def lo : SubRegIndex<16, -1>;
def Tuples9 : RegisterTuples<[sub_, lo], [(sequence "Q%u", 97, 100), (add V1)]>;
def GPR100 : RegisterClass<"Kite", [i128], 128, (add (sequence "Q%u", 97, 100), (shl (add Tuples32), 1))>;
def GPR_32 : RegisterClass<"Kite", [v4i32], 32, (add (add Tuples9), (shl (add Tuples32), 1))>;
