// W has only an artificial unit, so its class names a pressure set but is not listed as within it.
// Releases: 12
include "llvm/Target/Target.td"

def Instrs : InstrInfo;
def UnitlessSet : Target { let InstructionSet = Instrs; }
class Reg : Register<NAME> { let Namespace = "UnitlessSet"; }

def high : SubRegIndex<16, 16>;
def H : Reg { let isArtificial = 1; }
def W : Reg { let SubRegs = [H]; let SubRegIndices = [high]; }
def Word : RegisterClass<"UnitlessSet", [i32], 32, (add W)>;
