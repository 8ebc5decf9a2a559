// A CPU: nested and partly covered general registers with an artificial upper half, aliased
// flags, a floating-point bank with pairs, two hardware modes and two DWARF numberings.
// Releases: 10 11 12 13 14 15 16 17 18 19 20 21 22
include "llvm/Target/Target.td"
include "release.td"

def CpuInstrs : InstrInfo;
def Cpu : Target { let InstructionSet = CpuInstrs; }

def IsWide : Predicate<"Subtarget->isWide()">;
#ifdef LLVM_22
def Wide : HwMode<[IsWide]>;
#else
#ifdef LLVM_17
def Wide : HwMode<"+wide", [IsWide]>;
#else
def Wide : HwMode<"+wide">;
#endif
#endif

let Namespace = "Cpu" in {
  def byte0 : SubRegIndex<8>;
  def byte1 : SubRegIndex<8, 8>;
  def half0 : SubRegIndex<16>;
  def half1 : SubRegIndex<16, 16>;
  def word : SubRegIndex<32>;
  def single0 : SubRegIndex<32>;
  def single1 : SubRegIndex<32, 32>;
  def double0 : SubRegIndex<64>;
  def double1 : SubRegIndex<64, 64>;
  def single2 : ComposedSubRegIndex<double1, single0>;
  def single3 : ComposedSubRegIndex<double1, single1>;
  def AbiName : RegAltNameIndex;
}

class Reg<int encoding, list<string> parts = [], list<SubRegIndex> indices = []>
    : Register<NAME> {
  let Namespace = "Cpu";
  let HWEncoding = encoding;
  let SubRegs = !foreach(part, parts, !cast<Register>(part));
  let SubRegIndices = indices;
  let CoveredBySubRegs = !eq(!size(parts), 2);
}

foreach n = 0-7 in {
  def B#n#L : Reg<n>;
  def B#n#H : Reg<!add(n, 8)>;
  def H#n : Reg<n, ["B" # n # "L", "B" # n # "H"], [byte0, byte1]>;
  def U#n : Reg<0> { let isArtificial = 1; }
  def W#n : Reg<n, ["H" # n, "U" # n], [half0, half1]>, DwarfRegNum<[-2, n]>;
  def X#n : Reg<n, ["W" # n], [word]>, DwarfRegNum<[n, -2]> {
    let RegAltNameIndices = [AbiName];
    let AltNames = ["arg" # n];
#ifdef LLVM_13
    let CostPerUse = [!srl(n, 2), 0];
#else
    let CostPerUse = !srl(n, 2);
#endif
  }
}

foreach n = 0-7 in
  def F#n : Reg<n>, DwarfRegNum<[!add(n, 32), !add(n, 16)]>;
foreach n = 0-3 in
  def D#n : Reg<n, ["F" # !add(n, n), "F" # !add(n, n, 1)], [single0, single1]>,
            DwarfRegAlias<!cast<Register>("F" # !add(n, n))>;
// The upper double registers have no single-precision parts.
foreach n = 4-11 in
  def D#n : Reg<n>, DwarfRegNum<[!add(n, 64)]>;

def ZERO : Reg<31> {
#ifdef LLVM_16
  let isConstant = 1;
#endif
}
def FLAGS : Reg<0>, DwarfRegNum<[49, 9]>;
def CARRY : Reg<0> { let Aliases = [FLAGS]; }
def VLEN : Reg<1>;

def Bytes : RegisterClass<"Cpu", [i8], 8,
                          (interleave (sequence "B%uL", 0, 7), (sequence "B%uH", 0, 7))> {
  let AltOrders = [(decimate Bytes, 2)];
  let AltOrderSelect = [{
    if (MF.getSubtarget<CpuSubtarget>().isWide()) { return 1; }
    return 0;
  }];
}
def Halves : RegisterClass<"Cpu", [i16], 16, (sequence "H%u", 0, 7)>;
def Uppers : RegisterClass<"Cpu", [i16], 16, (sequence "U%u", 0, 7)> { let isAllocatable = 0; }
def Words : RegisterClass<"Cpu", [i32], 32, (add (sequence "W%u", 0, 7), ZERO)>;
def WordsNoStack : RegisterClass<"Cpu", [i32], 32, (sub Words, W7, ZERO)>;
def Longs : RegisterClass<"Cpu", [i64], 64, (rotl (sequence "X%u", 0, 7), 2), AbiName> {
#ifdef LLVM_16
  let BaseClassOrder = 1;
#endif
}
def TailCallLongs : RegisterClass<"Cpu", [i64], 64, (add (trunc Longs, 2), X7)> {
#ifdef LLVM_14
  let TSFlags = 5;
#endif
}
def Singles : RegisterClass<"Cpu", [f32], 32, (sequence "F%u", 0, 7)>;
def Doubles : RegisterClass<"Cpu", [f64, v2f32], 64, (sequence "D%u", 0, 11)>;

def DoublePairs : RegisterTuples<[double0, double1], [(add Doubles), (rotl Doubles, 1)]>;
def Quads : RegisterClass<"Cpu", [v2f64, v4f32], 128, (add DoublePairs)> {
  let AllocationPriority = 3;
}

def Status : RegisterClass<"Cpu", [i32], 32, (add FLAGS, CARRY)> {
  let CopyCost = -1;
  let isAllocatable = 0;
}

def NativeInt : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;
def Lengths : RegisterClass<"Cpu", [NativeInt], 32, (add VLEN)> {
  let RegInfos = RegInfoByHwMode<[DefaultMode, Wide], [RegInfo<32, 32, 32>, RegInfo<64, 64, 64>]>;
}

#ifdef LLVM_15
def GeneralPurposeRegisters : RegisterCategory<[Bytes, Halves, Words, Longs]>;
def FixedRegisters : RegisterCategory<[Status]>;
#endif

def NoSaves : CalleeSavedRegs<(add)>;
def CallSaves : CalleeSavedRegs<(add X5, X6, (sequence "D%u", 8, 11))>;
def InterruptSaves : CalleeSavedRegs<(add CallSaves, (sequence "F%u", 0, 3))> {
  let OtherPreserved = (add FLAGS, VLEN);
}
