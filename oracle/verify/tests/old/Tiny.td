// The Tiny target in the syntax of LLVM 3.4 to 9. README.md describes it.
include "llvm/Target/Target.td"

let Namespace = "Tiny" in {
  def lo : SubRegIndex<8>;
  def hi : SubRegIndex<8, 8>;
  def word : SubRegIndex<16>;
  def upper : SubRegIndex<16, 16>;

  def L0 : Register<"l0">;
  def H0 : Register<"h0">;
  def L1 : Register<"l1">;
  def H1 : Register<"h1">;
  let SubRegIndices = [lo, hi] in {
    def W0 : RegisterWithSubRegs<"w0", [L0, H0]>, DwarfRegNum<[0]>;
    def W1 : RegisterWithSubRegs<"w1", [L1, H1]>, DwarfRegNum<[1]>;
  }
  let SubRegIndices = [word, upper] in
  def D0 : RegisterWithSubRegs<"d0", [W0, W1]>, DwarfRegNum<[-2]>;
  def FLAGS : Register<"flags">, DwarfRegNum<[7]>;
  def STATUS : Register<"status"> { let Aliases = [FLAGS]; }
}

def Byte : RegisterClass<"Tiny", [i8], 8, (add L0, L1, H0, H1)>;
def Low : RegisterClass<"Tiny", [i8], 8, (add L0, L1)>;
def Word : RegisterClass<"Tiny", [i16], 16, (add W1, W0)> {
  let AltOrders = [(add W0)];
  let AltOrderSelect = [{ return 1; }];
}
def Wide : RegisterClass<"Tiny", [i32, f32], 32, (add D0)>;
def Control : RegisterClass<"Tiny", [i16], 16, (add FLAGS, STATUS)> {
  let CopyCost = -1;
  let isAllocatable = 0;
}
def Saved : CalleeSavedRegs<(add W1)>;

def TinyInstrs : InstrInfo;
def Tiny : Target { let InstructionSet = TinyInstrs; }
