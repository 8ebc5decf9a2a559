// The register file of LLVM 10's NVPTX: flat banks of placeholders for virtual registers.
// Releases: 10 16 21 22
include "llvm/Target/Target.td"

def NVPTXInstrs : InstrInfo;
def NVPTX : Target { let InstructionSet = NVPTXInstrs; }

class Placeholder : Register<NAME> { let Namespace = "NVPTX"; }

def VRDepot : Placeholder;
def VRFrame : Placeholder;
def VRFrameLocal : Placeholder;
foreach n = 0-31 in
  def ENVREG#n : Placeholder;
foreach bank = ["P", "RS", "R", "RL", "H", "HH", "F", "FL", "ia", "la", "fa", "da"] in
  foreach n = 0-4 in
    def !strconcat(bank, !cast<string>(n)) : Placeholder;

class Bank<string prefix, ValueType type, int alignment = type.Size>
    : RegisterClass<"NVPTX", [type], alignment, (sequence !strconcat(prefix, "%u"), 0, 4)>;

def Int1Regs : Bank<"P", i1, 8>;
def Int16Regs : Bank<"RS", i16>;
def Int32Regs : Bank<"R", i32>;
def Int64Regs : Bank<"RL", i64>;
def Float16Regs : Bank<"H", f16>;
def Float16x2Regs : Bank<"HH", v2f16>;
def Float32Regs : Bank<"F", f32>;
def Float64Regs : Bank<"FL", f64>;
def Int32ArgRegs : Bank<"ia", i32>;
def Int64ArgRegs : Bank<"la", i64>;
def Float32ArgRegs : Bank<"fa", f32>;
def Float64ArgRegs : Bank<"da", f64>;
def SpecialRegs : RegisterClass<"NVPTX", [i32], 32,
                                (add VRFrame, VRFrameLocal, VRDepot, (sequence "ENVREG%u", 0, 31))>;
