/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target Register Enum Values                                                *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

namespace llvm {

class MCRegisterClass;
extern const MCRegisterClass CpuMCRegisterClasses[];

namespace Cpu {
enum : unsigned {
  NoRegister,
  CARRY = 1,
  FLAGS = 2,
  VLEN = 3,
  ZERO = 4,
  D0 = 5,
  D1 = 6,
  D2 = 7,
  D3 = 8,
  D4 = 9,
  D5 = 10,
  D6 = 11,
  D7 = 12,
  D8 = 13,
  D9 = 14,
  D10 = 15,
  D11 = 16,
  F0 = 17,
  F1 = 18,
  F2 = 19,
  F3 = 20,
  F4 = 21,
  F5 = 22,
  F6 = 23,
  F7 = 24,
  H0 = 25,
  H1 = 26,
  H2 = 27,
  H3 = 28,
  H4 = 29,
  H5 = 30,
  H6 = 31,
  H7 = 32,
  U0 = 33,
  U1 = 34,
  U2 = 35,
  U3 = 36,
  U4 = 37,
  U5 = 38,
  U6 = 39,
  U7 = 40,
  W0 = 41,
  W1 = 42,
  W2 = 43,
  W3 = 44,
  W4 = 45,
  W5 = 46,
  W6 = 47,
  W7 = 48,
  X0 = 49,
  X1 = 50,
  X2 = 51,
  X3 = 52,
  X4 = 53,
  X5 = 54,
  X6 = 55,
  X7 = 56,
  B0H = 57,
  B1H = 58,
  B2H = 59,
  B3H = 60,
  B4H = 61,
  B5H = 62,
  B6H = 63,
  B7H = 64,
  B0L = 65,
  B1L = 66,
  B2L = 67,
  B3L = 68,
  B4L = 69,
  B5L = 70,
  B6L = 71,
  B7L = 72,
  D0_D1 = 73,
  D1_D2 = 74,
  D2_D3 = 75,
  D3_D4 = 76,
  D4_D5 = 77,
  D5_D6 = 78,
  D6_D7 = 79,
  D7_D8 = 80,
  D8_D9 = 81,
  D9_D10 = 82,
  D10_D11 = 83,
  D11_D0 = 84,
  NUM_TARGET_REGS // 85
};
} // end namespace Cpu

// Register classes

namespace Cpu {
enum {
  BytesRegClassID = 0,
  HalvesRegClassID = 1,
  UppersRegClassID = 2,
  WordsRegClassID = 3,
  SinglesRegClassID = 4,
  Words_with_byte0RegClassID = 5,
  WordsNoStackRegClassID = 6,
  StatusRegClassID = 7,
  LengthsRegClassID = 8,
  DoublesRegClassID = 9,
  LongsRegClassID = 10,
  Longs_with_word_in_WordsNoStackRegClassID = 11,
  Doubles_with_single0RegClassID = 12,
  TailCallLongsRegClassID = 13,
  TailCallLongs_and_Longs_with_word_in_WordsNoStackRegClassID = 14,
  QuadsRegClassID = 15,
  Quads_with_single0RegClassID = 16,
  Quads_with_double0_in_Doubles_with_single0RegClassID = 17,
  Quads_with_double1_in_Doubles_with_single0RegClassID = 18,
  Quads_with_single2RegClassID = 19,

};
} // end namespace Cpu


// Register alternate name indices

namespace Cpu {
enum {
  AbiName,	// 0
  NoRegAltName,	// 1
  NUM_TARGET_REG_ALT_NAMES = 2
};
} // end namespace Cpu


// Subregister indices

namespace Cpu {
enum : uint16_t {
  NoSubRegister,
  byte0,	// 1
  byte1,	// 2
  double0,	// 3
  double1,	// 4
  half0,	// 5
  half1,	// 6
  single0,	// 7
  single1,	// 8
  single2,	// 9
  single3,	// 10
  word,	// 11
  NUM_TARGET_SUBREGS
};
} // end namespace Cpu

// Register pressure sets enum.
namespace Cpu {
enum RegisterPressureSets {
  Lengths = 0,
  TailCallLongs = 1,
  Singles = 2,
  Quads_with_double0_in_Doubles_with_single0 = 3,
  Quads_with_double1_in_Doubles_with_single0 = 4,
  Quads_with_single0 = 5,
  Bytes = 6,
  Doubles = 7,
  Words = 8,
};
} // end namespace Cpu

} // end namespace llvm

