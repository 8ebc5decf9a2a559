// 20,000 registers in 2,000 nested classes: 20 million members, from one short expression.
include "llvm/Target/Target.td"
def I : InstrInfo;
def T : Target { let InstructionSet = I; }
let Namespace = "T" in
foreach n = 0...19999 in def R#n : Register<"">;
foreach k = 1...2000 in def C#k : RegisterClass<"T", [i32], 32, (sequence "R%u", 0, !sub(!mul(k, 10), 1))>;
