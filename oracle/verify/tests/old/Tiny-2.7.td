// The Tiny target in the syntax of LLVM 2.7. README.md describes it.
include "llvm/Target/Target.td"

let Namespace = "Tiny" in {
  def L0 : Register<"l0">;
  def H0 : Register<"h0">;
  def L1 : Register<"l1">;
  def H1 : Register<"h1">;
  def W0 : RegisterWithSubRegs<"w0", [L0, H0]>, DwarfRegNum<[0]>;
  def W1 : RegisterWithSubRegs<"w1", [L1, H1]>, DwarfRegNum<[1]>;
  def D0 : RegisterWithSubRegs<"d0", [W0]>, DwarfRegNum<[-2]>;
  def FLAGS : Register<"flags">, DwarfRegNum<[7]>;
  def STATUS : Register<"status"> { let Aliases = [FLAGS]; }
}
def : SubRegSet<1, [W0, W1, D0], [L0, L1, L0]>;
def : SubRegSet<2, [W0, W1, D0], [H0, H1, H0]>;
def : SubRegSet<3, [D0], [W0]>;

def Byte : RegisterClass<"Tiny", [i8], 8, [L0, L1, H0, H1]>;
def Low : RegisterClass<"Tiny", [i8], 8, [L0, L1]>;
def Word : RegisterClass<"Tiny", [i16], 16, [W1, W0]> { let SubRegClassList = [Low, Byte]; }
def Wide : RegisterClass<"Tiny", [i32, f32], 32, [D0]> { let SubRegClassList = [Low, Byte, Word]; }
def Control : RegisterClass<"Tiny", [i16], 16, [FLAGS, STATUS]> { let CopyCost = -1; }

def TinyInstrs : InstrInfo;
def Tiny : Target { let InstructionSet = TinyInstrs; }
