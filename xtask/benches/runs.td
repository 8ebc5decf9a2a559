// A target of about 6,000 registers or, with -DLARGE, of about 60,000: a file of single registers
// and every run of 2 to 15 of them. docs/performance.md compares the two. The numbers start at
// 1000, so that names are as long in both.
include "llvm/Target/Target.td"

#ifdef LARGE
defvar Singles = 4000;
#else
defvar Singles = 400;
#endif

def WideInstrs : InstrInfo;
def Wide : Target { let InstructionSet = WideInstrs; }

let Namespace = "Wide" in {
  foreach lane = !range(15) in
    def sub#lane : SubRegIndex<32, !mul(lane, 32)>;
  foreach number = !range(Singles) in
    def V#!add(number, 1000) : Register<"v"#!add(number, 1000)> { let HWEncoding = number; }
}
def Single : RegisterClass<"Wide", [i32], 32, (sequence "V%u", 1000, !add(Singles, 999))>;

foreach width = 2...15 in {
  def Runs#width : RegisterTuples<!foreach(lane, !range(width), !cast<SubRegIndex>("sub"#lane)),
                                  !foreach(lane, !range(width), (shl Single, lane))>;
  defvar runs = !cast<RegisterTuples>("Runs"#width);
  let Size = !mul(width, 32) in {
    def Any#width : RegisterClass<"Wide", [untyped], 32, (add runs)>;
    def Even#width : RegisterClass<"Wide", [untyped], 32, (decimate runs, 2)>;
  }
}
