// Allocatable classes join a pair with its own halves. The weights grow like Fibonacci numbers
// until they wrap round 32 bits, and llvm-tblgen prints what is left.
// Releases: 10 21
include "llvm/Target/Target.td"

def Instrs : InstrInfo;
def Toy : Target { let InstructionSet = Instrs; }
class Reg : Register<NAME> { let Namespace = "Toy"; }

def A0 : Reg;
def A1 : Reg;
def B : Reg;
def lo : SubRegIndex<32>;
def hi : SubRegIndex<32, 32>;
def Pair : RegisterTuples<[lo, hi], [(add A0), (add A1)]>;
def Words : RegisterClass<"Toy", [i32], 32, (add A0, A1, B)>;
def Pairs : RegisterClass<"Toy", [i64], 32, (add Pair, B)>;
