// The first register file of AMD's Southern Islands: 104 scalar and 256 vector registers, and
// their aligned tuples. A tuple is named after its first member and has that member's number.
// Releases: 21
include "llvm/Target/Target.td"

def SIInstrs : InstrInfo;
def SI : Target { let InstructionSet = SIInstrs; }

let Namespace = "AMDIL" in
foreach n = 0-7 in
  def sel#n : SubRegIndex<32, !mul(n, 32)>;

class Word<int number> : Register<NAME> {
  let Namespace = "AMDIL";
  let HWEncoding = number;
}

class Tuple<string bank, int first, list<int> steps> : Register<NAME> {
  let Namespace = "AMDIL";
  let SubRegs = !foreach(step, steps, !cast<Register>(bank # !add(first, step)));
  let SubRegIndices = !foreach(step, steps, !cast<SubRegIndex>("sel" # step));
  let CoveredBySubRegs = 1;
  let HWEncoding = !head(SubRegs).HWEncoding;
}

foreach n = 0-103 in
  def SGPR#n : Word<n>;
foreach n = 0-51 in
  def SGPR#!mul(n, 2)#_64 : Tuple<"SGPR", !mul(n, 2), [0, 1]>;
foreach n = 0-25 in
  def SGPR#!mul(n, 4)#_128 : Tuple<"SGPR", !mul(n, 4), [0, 1, 2, 3]>;
foreach n = 0-12 in
  def SGPR#!mul(n, 8)#_256 : Tuple<"SGPR", !mul(n, 8), [0, 1, 2, 3, 4, 5, 6, 7]>;

foreach n = 0-255 in
  def VGPR#n : Word<n>;
foreach n = 0-127 in
  def VGPR#!mul(n, 2)#_64 : Tuple<"VGPR", !mul(n, 2), [0, 1]>;
foreach n = 0-63 in
  def VGPR#!mul(n, 4)#_128 : Tuple<"VGPR", !mul(n, 4), [0, 1, 2, 3]>;

class Bank<ValueType type, string pattern, int last, int stride>
    : RegisterClass<"AMDIL", [type], type.Size, (sequence pattern, 0, last, stride)>;

def SReg_32 : Bank<i32, "SGPR%u", 103, 1>;
def SReg_64 : Bank<i64, "SGPR%u_64", 102, 2>;
def SReg_128 : Bank<v4i32, "SGPR%u_128", 100, 4>;
def SReg_256 : Bank<v8i32, "SGPR%u_256", 96, 8>;
def VReg_32 : Bank<i32, "VGPR%u", 255, 1>;
def VReg_64 : Bank<i64, "VGPR%u_64", 254, 2>;
def VReg_128 : Bank<v4i32, "VGPR%u_128", 252, 4>;
