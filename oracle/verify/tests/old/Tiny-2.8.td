// The Tiny target in the syntax of LLVM 2.8 and 2.9. README.md describes it.
include "llvm/Target/Target.td"

let Namespace = "Tiny" in {
  def lo : SubRegIndex;
  def hi : SubRegIndex;
  def word : SubRegIndex;

  def L0 : Register<"l0">;
  def H0 : Register<"h0">;
  def L1 : Register<"l1">;
  def H1 : Register<"h1">;
  let SubRegIndices = [lo, hi] in {
    def W0 : RegisterWithSubRegs<"w0", [L0, H0]>, DwarfRegNum<[0]>;
    def W1 : RegisterWithSubRegs<"w1", [L1, H1]>, DwarfRegNum<[1]>;
  }
  let SubRegIndices = [word] in
  def D0 : RegisterWithSubRegs<"d0", [W0]>, DwarfRegNum<[-2]>;
  def FLAGS : Register<"flags">, DwarfRegNum<[7]>;
  def STATUS : Register<"status"> { let Aliases = [FLAGS]; }
}

def Byte : RegisterClass<"Tiny", [i8], 8, [L0, L1, H0, H1]>;
def Low : RegisterClass<"Tiny", [i8], 8, [L0, L1]>;
def Word : RegisterClass<"Tiny", [i16], 16, [W1, W0]> { let SubRegClasses = [(Low lo), (Byte hi)]; }
def Wide : RegisterClass<"Tiny", [i32, f32], 32, [D0]> { let SubRegClasses = [(Word word)]; }
def Control : RegisterClass<"Tiny", [i16], 16, [FLAGS, STATUS]> { let CopyCost = -1; }

def TinyInstrs : InstrInfo;
def Tiny : Target { let InstructionSet = TinyInstrs; }
