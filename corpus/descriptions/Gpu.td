// A GPU: vector registers with 16-bit halves and a tuple at every offset up to 1024 bits, which
// takes all 64 lanes, beside scalar registers whose tuples are aligned.
// Releases: 11 21
include "llvm/Target/Target.td"

def GpuInstrs : InstrInfo;
def Gpu : Target { let InstructionSet = GpuInstrs; }

let Namespace = "Gpu" in {
  def lo16 : SubRegIndex<16, 0>;
  def hi16 : SubRegIndex<16, 16>;
  foreach n = 0-31 in
    def word#n : SubRegIndex<32, !mul(n, 32)>;
}

class Half<int encoding> : Register<NAME> {
  let Namespace = "Gpu";
  let HWEncoding = encoding;
}

class Word<int encoding, int dwarf> : Half<encoding>, DwarfRegNum<[dwarf]> {
  let SubRegs = [!cast<Register>(NAME # "_L"), !cast<Register>(NAME # "_H")];
  let SubRegIndices = [lo16, hi16];
  let CoveredBySubRegs = 1;
}

foreach n = 0-33 in {
  def V#n#_L : Half<!add(256, n)>;
  def V#n#_H : Half<!add(768, n)>;
  def V#n : Word<!add(256, n), !add(1536, n)>;
}

// No instruction can name the upper half of a scalar register.
foreach n = 0-11 in {
  def S#n#_L : Half<n>;
  def S#n#_H : Half<n> { let isArtificial = 1; }
  def S#n : Word<n, !add(32, n)>;
}

class Bank<list<ValueType> types, dag members, int priority>
    : RegisterClass<"Gpu", types, 32, members> {
  let AllocationPriority = priority;
  let GeneratePressureSet = 0;
}

let GeneratePressureSet = 1 in {
  def Vec32 : Bank<[i32, f32, v2i16, v2f16], (sequence "V%u", 0, 33), 1>;
  def Sca32 : Bank<[i32, f32], (sequence "S%u", 0, 11), 9>;
}
def Vec16 : Bank<[i16, f16],
                 (interleave (sequence "V%u_L", 0, 33), (sequence "V%u_H", 0, 33)), 0>;
def Any32 : Bank<[i32, f32], (add Vec32, Sca32), 0> { let isAllocatable = 0; }

class Tuples<RegisterClass bank, list<int> words, int stride>
    : RegisterTuples<!foreach(n, words, !cast<SubRegIndex>("word" # n)),
                     !foreach(n, words, (decimate (shl bank, n), stride))>;

def VecPairs : Tuples<Vec32, [0, 1], 1>;
def VecTriples : Tuples<Vec32, [0, 1, 2], 1>;
def VecQuads : Tuples<Vec32, [0, 1, 2, 3], 1>;
def VecRows : Tuples<Vec32, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
                             16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31], 1>;
def ScaPairs : Tuples<Sca32, [0, 1], 2>;
def ScaQuads : Tuples<Sca32, [0, 1, 2, 3], 4>;

def Vec64 : Bank<[i64, f64, v2i32], (add VecPairs), 2>;
def Vec96 : Bank<[v3i32], (add VecTriples), 3>;
def Vec128 : Bank<[v4i32, v4f32], (add VecQuads), 4> { let CopyCost = 4; }
def Vec1024 : Bank<[v32i32, v32f32], (add VecRows), 8> { let CopyCost = 32; }
def Vec64Even : Bank<[i64, f64, v2i32], (decimate Vec64, 2), 2>;
def Sca64 : Bank<[i64, v2i32], (add ScaPairs), 10>;
def Sca128 : Bank<[v4i32], (add ScaQuads), 11>;

def KernelSaves : CalleeSavedRegs<(add (sequence "V%u", 24, 33), (sequence "S%u", 8, 11))>;
