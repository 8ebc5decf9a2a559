// A target of 6,000 registers or, with -DLARGE, of 60,000: numbered registers and their aligned
// pairs, in banks of 300. docs/performance.md compares the two. It is for LLVM 16, since later
// releases have room for only 4,096 first units.
include "llvm/Target/Target.td"

#ifdef LARGE
defvar Banks = 200;
#else
defvar Banks = 20;
#endif

def PairedInstrs : InstrInfo;
def Paired : Target { let InstructionSet = PairedInstrs; }

let Namespace = "Paired" in {
  def lo : SubRegIndex<32>;
  def hi : SubRegIndex<32, 32>;
  foreach number = 0...!sub(!mul(Banks, 200), 1) in
    def R#number : Register<"r"#number>, DwarfRegNum<[number]> { let HWEncoding = number; }
  foreach number = 0...!sub(!mul(Banks, 100), 1) in
    def D#number : Register<"d"#number> {
      let SubRegs = !foreach(half, [0, 1], !cast<Register>("R"#!add(number, number, half)));
      let SubRegIndices = [lo, hi];
      let CoveredBySubRegs = 1;
    }
}

foreach bank = 0...!sub(Banks, 1) in {
  defvar word = !mul(bank, 200);
  defvar pair = !mul(bank, 100);
  def Word#bank : RegisterClass<"Paired", [i32], 32, (sequence "R%u", word, !add(word, 199))>;
  def Pair#bank : RegisterClass<"Paired", [i64], 64, (sequence "D%u", pair, !add(pair, 99))>;
}
