// The value types that register classes use most. llvm-tblgen has its own table of types built
// in and finds a type there by number up to LLVM 21 and by name after, so the numbers, the names
// and the order below are all facts of each release.
include "release.td"

#ifdef LLVM_22
class ValueType<int size, string name = NAME> {
  string LLVMName = name;
#else
class ValueType<int size, int number> {
  int Value = number;
#ifdef LLVM_17
  string LLVMName = NAME;
#endif
#endif
  string Namespace = "MVT";
  int Size = size;
}

class PtrValueType<ValueType scalar, int space>
#ifdef LLVM_22
    : ValueType<scalar.Size, scalar.LLVMName> {
#else
    : ValueType<scalar.Size, scalar.Value> {
#endif
  int AddrSpace = space;
}

// `numbers` has one column for each release that renumbered the types.
class BuiltinType<int size, list<int> numbers, string name = NAME> : ValueType<size,
#ifdef LLVM_22
    name
#else
#ifdef LLVM_21
    numbers[8]
#else
#ifdef LLVM_20
    numbers[7]
#else
#ifdef LLVM_19
    numbers[6]
#else
#ifdef LLVM_16
    numbers[5]
#else
#ifdef LLVM_15
    numbers[4]
#else
#ifdef LLVM_13
    numbers[3]
#else
#ifdef LLVM_12
    numbers[2]
#else
#ifdef LLVM_11
    numbers[1]
#else
    numbers[0]
#endif
#endif
#endif
#endif
#endif
#endif
#endif
#endif
#endif
> {
  list<int> Numbers = numbers;
  string PrintedName = name;
#ifdef LLVM_17
  let LLVMName = name;
#endif
}

defset list<ValueType> ValueTypes = {
//                        from LLVM 10   11   12   13   15   16   19   20   21
def OtherVT : BuiltinType<   0, [  1,   1,   1,   1,   1,   1,   1,   1,   1], "Other">;
def i1      : BuiltinType<   1, [  2,   2,   2,   2,   2,   2,   2,   2,   2]>;
def i8      : BuiltinType<   8, [  3,   3,   3,   3,   5,   5,   5,   5,   5]>;
def i16     : BuiltinType<  16, [  4,   4,   4,   4,   6,   6,   6,   6,   6]>;
def i32     : BuiltinType<  32, [  5,   5,   5,   5,   7,   7,   7,   7,   7]>;
def i64     : BuiltinType<  64, [  6,   6,   6,   6,   8,   8,   8,   8,   8]>;
def i128    : BuiltinType< 128, [  7,   7,   7,   7,   9,   9,   9,   9,   9]>;
#ifdef LLVM_11
def bf16    : BuiltinType<  16, [  0,   8,   8,   8,  10,  10,  10,  10,  10]>;
#endif
def f16     : BuiltinType<  16, [  8,   9,   9,   9,  11,  11,  11,  11,  11]>;
def f32     : BuiltinType<  32, [  9,  10,  10,  10,  12,  12,  12,  12,  12]>;
def f64     : BuiltinType<  64, [ 10,  11,  11,  11,  13,  13,  13,  13,  13]>;
def f80     : BuiltinType<  80, [ 11,  12,  12,  12,  14,  14,  14,  14,  14]>;
def f128    : BuiltinType< 128, [ 12,  13,  13,  13,  15,  15,  15,  15,  15]>;
def v16i1   : BuiltinType<  16, [ 18,  19,  19,  19,  21,  21,  22,  22,  22]>;
def v8i8    : BuiltinType<  64, [ 28,  29,  29,  29,  33,  36,  38,  38,  39]>;
def v16i8   : BuiltinType< 128, [ 29,  30,  30,  30,  34,  37,  39,  39,  40]>;
def v2i16   : BuiltinType<  32, [ 35,  36,  36,  38,  42,  45,  47,  47,  48]>;
def v4i16   : BuiltinType<  64, [ 37,  38,  38,  40,  44,  47,  49,  49,  50]>;
def v8i16   : BuiltinType< 128, [ 38,  39,  39,  41,  45,  48,  50,  50,  51]>;
def v2i32   : BuiltinType<  64, [ 44,  45,  45,  49,  53,  56,  58,  58,  60]>;
def v3i32   : BuiltinType<  96, [ 45,  46,  46,  50,  54,  57,  59,  59,  61]>;
def v4i32   : BuiltinType< 128, [ 46,  47,  47,  51,  55,  58,  60,  60,  62]>;
def v5i32   : BuiltinType< 160, [ 47,  48,  48,  52,  56,  59,  61,  61,  63]>;
def v8i32   : BuiltinType< 256, [ 48,  49,  49,  55,  59,  62,  64,  64,  66]>;
def v16i32  : BuiltinType< 512, [ 49,  50,  50,  56,  60,  67,  69,  69,  71]>;
def v32i32  : BuiltinType<1024, [ 50,  51,  51,  57,  61,  68,  70,  70,  72]>;
def v1i64   : BuiltinType<  64, [ 57,  58,  58,  64,  68,  75,  77,  77,  80]>;
def v2i64   : BuiltinType< 128, [ 58,  59,  59,  65,  69,  76,  78,  78,  81]>;
def v4i64   : BuiltinType< 256, [ 59,  60,  60,  67,  71,  78,  80,  80,  83]>;
def v8i64   : BuiltinType< 512, [ 60,  61,  61,  68,  72,  79,  81,  81,  84]>;
def v2f16   : BuiltinType<  32, [ 64,  65,  68,  76,  80,  87,  89,  89,  92]>;
def v4f16   : BuiltinType<  64, [ 66,  67,  70,  78,  82,  89,  91,  91,  94]>;
def v2f32   : BuiltinType<  64, [ 71,  82,  85,  95,  99, 106, 108, 109, 114]>;
def v4f32   : BuiltinType< 128, [ 73,  84,  87,  97, 101, 108, 110, 111, 116]>;
def v8f32   : BuiltinType< 256, [ 75,  86,  89, 101, 105, 112, 114, 115, 120]>;
def v16f32  : BuiltinType< 512, [ 76,  87,  90, 102, 106, 117, 119, 120, 125]>;
def v32f32  : BuiltinType<1024, [ 77,  88,  91, 103, 107, 118, 120, 121, 126]>;
def v2f64   : BuiltinType< 128, [ 85,  96,  99, 111, 115, 126, 128, 129, 134]>;
def v4f64   : BuiltinType< 256, [ 86,  97, 100, 113, 117, 128, 130, 131, 136]>;
def nxv4i32 : BuiltinType< 128, [108, 123, 129, 142, 146, 157, 159, 160, 165]>;
def nxv2i64 : BuiltinType< 128, [113, 128, 134, 147, 151, 162, 164, 165, 170]>;
def untyped : BuiltinType<   8, [133, 154, 160, 174, 180, 191, 193, 226, 231], "Untyped">;
def iPTR    : BuiltinType<   0, [254, 254, 254, 254, 254, 254, 254, 510, 510]>;
}
