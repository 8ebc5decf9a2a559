// D borrows B's DWARF number, so it is defined after B and must be the one that names the alias.
// The order of B's units then shows that E, too, named B.
// Releases: 21
include "llvm/Target/Target.td"

def Instrs : InstrInfo;
def AliasOrder : Target { let InstructionSet = Instrs; }
class Reg : Register<NAME> { let Namespace = "AliasOrder"; }
class Class<int size, dag members> : RegisterClass<"AliasOrder", [untyped], size, members> {
  let Size = size;
}

def A : Reg;
def B : Reg, DwarfRegNum<[1]> { let Aliases = [A]; }
def D : Reg, DwarfRegAlias<B> { let Aliases = [B]; }
def E : Reg { let Aliases = [B]; }
def All : Class<32, (add A, B, D, E)>;
