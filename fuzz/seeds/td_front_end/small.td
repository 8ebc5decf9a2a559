include "llvm/Target/Target.td"
def Instrs : InstrInfo;
def Toy : Target { let InstructionSet = Instrs; }
let Namespace = "Toy" in {
  def lo : SubRegIndex<32>;
  def hi : SubRegIndex<32, 32>;
  foreach n = 0-2 in
    def R#n : Register<"r" # n>, DwarfRegNum<[n]> { let HWEncoding{1-0} = n; }
}
def Words : RegisterClass<"Toy", [i32], 32, (sequence "R%u", 0, 2)> {
  let AltOrders = [(rotl Words, 1)];
  let AltOrderSelect = [{ return 1; }];
}
def Tuples : RegisterTuples<[lo, hi], [(add Words), (shl Words, 1)]>;
def Pairs : RegisterClass<"Toy", [i64], 32, (add Tuples)>;
def Saves : CalleeSavedRegs<(sub Words, R0)>;
