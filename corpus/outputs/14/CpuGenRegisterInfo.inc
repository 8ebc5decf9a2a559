/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target Register Enum Values                                                *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/


#ifdef GET_REGINFO_ENUM
#undef GET_REGINFO_ENUM

namespace llvm {

class MCRegisterClass;
extern const MCRegisterClass CpuMCRegisterClasses[];

namespace Cpu {
enum {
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

#endif // GET_REGINFO_ENUM

/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* MC Register Information                                                    *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/


#ifdef GET_REGINFO_MC_DESC
#undef GET_REGINFO_MC_DESC

namespace llvm {

extern const MCPhysReg CpuRegDiffLists[] = {
  /* 0 */ 0, 0,
  /* 2 */ 65393, 1, 1, 1, 0,
  /* 7 */ 9, 1, 1, 0,
  /* 11 */ 65468, 65525, 12, 1, 0,
  /* 16 */ 65468, 12, 1, 65524, 13, 1, 0,
  /* 23 */ 65468, 13, 1, 65523, 14, 1, 0,
  /* 30 */ 65468, 14, 1, 65522, 15, 1, 0,
  /* 37 */ 65520, 67, 1, 0,
  /* 41 */ 65521, 67, 1, 0,
  /* 45 */ 65522, 67, 1, 0,
  /* 49 */ 65523, 67, 1, 0,
  /* 53 */ 65468, 1, 0,
  /* 56 */ 65470, 1, 0,
  /* 59 */ 65505, 1, 0,
  /* 62 */ 65529, 1, 0,
  /* 65 */ 2, 0,
  /* 67 */ 65457, 1, 8, 0,
  /* 71 */ 65473, 1, 8, 0,
  /* 75 */ 8, 8, 0,
  /* 78 */ 65496, 16, 8, 0,
  /* 82 */ 65504, 16, 8, 0,
  /* 86 */ 65457, 1, 9, 0,
  /* 90 */ 65473, 1, 9, 0,
  /* 94 */ 65457, 1, 10, 0,
  /* 98 */ 65473, 1, 10, 0,
  /* 102 */ 65457, 1, 11, 0,
  /* 106 */ 65473, 1, 11, 0,
  /* 110 */ 65523, 68, 11, 0,
  /* 114 */ 65524, 68, 11, 0,
  /* 118 */ 65457, 1, 12, 0,
  /* 122 */ 65473, 1, 12, 0,
  /* 126 */ 65457, 1, 13, 0,
  /* 130 */ 65473, 1, 13, 0,
  /* 134 */ 3, 1, 14, 0,
  /* 138 */ 65457, 1, 14, 0,
  /* 142 */ 65473, 1, 14, 0,
  /* 146 */ 65457, 1, 15, 0,
  /* 150 */ 65473, 1, 15, 0,
  /* 154 */ 65425, 0,
  /* 156 */ 65442, 0,
  /* 158 */ 65528, 65520, 40, 65528, 65512, 0,
  /* 164 */ 65468, 15, 1, 65521, 0,
  /* 169 */ 65522, 0,
  /* 171 */ 40, 65528, 0,
  /* 174 */ 65534, 0,
};

extern const LaneBitmask CpuLaneMaskLists[] = {
  /* 0 */ LaneBitmask(0x0000000000000000), LaneBitmask::getAll(),
  /* 2 */ LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000002), LaneBitmask::getAll(),
  /* 5 */ LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000002), LaneBitmask(0x0000000000000004), LaneBitmask::getAll(),
  /* 9 */ LaneBitmask(0x0000000000000008), LaneBitmask(0x0000000000000010), LaneBitmask::getAll(),
  /* 12 */ LaneBitmask(0x0000000000000008), LaneBitmask(0x0000000000000010), LaneBitmask(0x0000000000000018), LaneBitmask::getAll(),
  /* 16 */ LaneBitmask(0x0000000000000008), LaneBitmask(0x0000000000000010), LaneBitmask(0x0000000000000020), LaneBitmask(0x0000000000000040), LaneBitmask::getAll(),
  /* 21 */ LaneBitmask(0x0000000000000008), LaneBitmask(0x0000000000000010), LaneBitmask(0x0000000000000060), LaneBitmask::getAll(),
  /* 25 */ LaneBitmask(0x0000000000000018), LaneBitmask(0x0000000000000060), LaneBitmask::getAll(),
};

extern const uint16_t CpuSubRegIdxLists[] = {
  /* 0 */ 1, 2, 0,
  /* 3 */ 3, 4, 0,
  /* 6 */ 3, 7, 8, 4, 0,
  /* 11 */ 11, 5, 1, 2, 6, 0,
  /* 17 */ 3, 4, 7, 8, 0,
  /* 22 */ 3, 7, 8, 4, 9, 10, 0,
};

extern const MCRegisterInfo::SubRegCoveredBits CpuSubRegIdxRanges[] = {
  { 65535, 65535 },
  { 0, 8 },	// byte0
  { 8, 8 },	// byte1
  { 0, 64 },	// double0
  { 64, 64 },	// double1
  { 0, 16 },	// half0
  { 16, 16 },	// half1
  { 0, 32 },	// single0
  { 32, 32 },	// single1
  { 64, 32 },	// single2
  { 96, 32 },	// single3
  { 0, 32 },	// word
};


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char CpuRegStrings[] = {
  /* 0 */ "D9_D10\0"
  /* 7 */ "D11_D0\0"
  /* 14 */ "F0\0"
  /* 17 */ "H0\0"
  /* 20 */ "U0\0"
  /* 23 */ "W0\0"
  /* 26 */ "X0\0"
  /* 29 */ "D10_D11\0"
  /* 37 */ "D0_D1\0"
  /* 43 */ "F1\0"
  /* 46 */ "H1\0"
  /* 49 */ "U1\0"
  /* 52 */ "W1\0"
  /* 55 */ "X1\0"
  /* 58 */ "D1_D2\0"
  /* 64 */ "F2\0"
  /* 67 */ "H2\0"
  /* 70 */ "U2\0"
  /* 73 */ "W2\0"
  /* 76 */ "X2\0"
  /* 79 */ "D2_D3\0"
  /* 85 */ "F3\0"
  /* 88 */ "H3\0"
  /* 91 */ "U3\0"
  /* 94 */ "W3\0"
  /* 97 */ "X3\0"
  /* 100 */ "D3_D4\0"
  /* 106 */ "F4\0"
  /* 109 */ "H4\0"
  /* 112 */ "U4\0"
  /* 115 */ "W4\0"
  /* 118 */ "X4\0"
  /* 121 */ "D4_D5\0"
  /* 127 */ "F5\0"
  /* 130 */ "H5\0"
  /* 133 */ "U5\0"
  /* 136 */ "W5\0"
  /* 139 */ "X5\0"
  /* 142 */ "D5_D6\0"
  /* 148 */ "F6\0"
  /* 151 */ "H6\0"
  /* 154 */ "U6\0"
  /* 157 */ "W6\0"
  /* 160 */ "X6\0"
  /* 163 */ "D6_D7\0"
  /* 169 */ "F7\0"
  /* 172 */ "H7\0"
  /* 175 */ "U7\0"
  /* 178 */ "W7\0"
  /* 181 */ "X7\0"
  /* 184 */ "D7_D8\0"
  /* 190 */ "D8_D9\0"
  /* 196 */ "B0H\0"
  /* 200 */ "B1H\0"
  /* 204 */ "B2H\0"
  /* 208 */ "B3H\0"
  /* 212 */ "B4H\0"
  /* 216 */ "B5H\0"
  /* 220 */ "B6H\0"
  /* 224 */ "B7H\0"
  /* 228 */ "B0L\0"
  /* 232 */ "B1L\0"
  /* 236 */ "B2L\0"
  /* 240 */ "B3L\0"
  /* 244 */ "B4L\0"
  /* 248 */ "B5L\0"
  /* 252 */ "B6L\0"
  /* 256 */ "B7L\0"
  /* 260 */ "VLEN\0"
  /* 265 */ "ZERO\0"
  /* 270 */ "FLAGS\0"
  /* 276 */ "CARRY\0"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterDesc CpuRegDesc[] = { // Descriptors
  { 6, 0, 0, 0, 0, 0 },
  { 276, 1, 1, 2, 0, 0 },
  { 270, 1, 1, 2, 0, 0 },
  { 260, 1, 1, 2, 2785, 0 },
  { 265, 1, 1, 2, 2785, 0 },
  { 11, 13, 111, 19, 994, 9 },
  { 40, 20, 38, 19, 994, 9 },
  { 61, 27, 38, 19, 994, 9 },
  { 82, 34, 38, 19, 994, 9 },
  { 103, 1, 38, 2, 1041, 0 },
  { 124, 1, 38, 2, 1041, 0 },
  { 145, 1, 38, 2, 1041, 0 },
  { 166, 1, 38, 2, 1041, 0 },
  { 187, 1, 38, 2, 1041, 0 },
  { 193, 1, 38, 2, 1041, 0 },
  { 3, 1, 38, 2, 1041, 0 },
  { 33, 1, 38, 2, 1041, 0 },
  { 14, 1, 114, 2, 2705, 0 },
  { 43, 1, 110, 2, 2705, 0 },
  { 64, 1, 49, 2, 2705, 0 },
  { 85, 1, 45, 2, 2705, 0 },
  { 106, 1, 45, 2, 2705, 0 },
  { 127, 1, 41, 2, 2705, 0 },
  { 148, 1, 41, 2, 2705, 0 },
  { 169, 1, 37, 2, 2705, 0 },
  { 17, 171, 79, 0, 946, 2 },
  { 46, 171, 79, 0, 946, 2 },
  { 67, 171, 79, 0, 946, 2 },
  { 88, 171, 79, 0, 946, 2 },
  { 109, 171, 79, 0, 946, 2 },
  { 130, 171, 79, 0, 946, 2 },
  { 151, 171, 79, 0, 946, 2 },
  { 172, 171, 79, 0, 946, 2 },
  { 20, 1, 75, 2, 1041, 0 },
  { 49, 1, 75, 2, 1041, 0 },
  { 70, 1, 75, 2, 1041, 0 },
  { 91, 1, 75, 2, 1041, 0 },
  { 112, 1, 75, 2, 1041, 0 },
  { 133, 1, 75, 2, 1041, 0 },
  { 154, 1, 75, 2, 1041, 0 },
  { 175, 1, 75, 2, 1041, 0 },
  { 23, 159, 69, 12, 2402, 5 },
  { 52, 159, 69, 12, 2274, 5 },
  { 73, 159, 69, 12, 2082, 5 },
  { 94, 159, 69, 12, 1954, 5 },
  { 115, 159, 69, 12, 1698, 5 },
  { 136, 159, 69, 12, 1570, 5 },
  { 157, 159, 69, 12, 1442, 5 },
  { 178, 159, 69, 12, 1138, 5 },
  { 26, 158, 1, 11, 2338, 5 },
  { 55, 158, 1, 11, 2210, 5 },
  { 76, 158, 1, 11, 2018, 5 },
  { 97, 158, 1, 11, 1890, 5 },
  { 118, 158, 1, 11, 1634, 5 },
  { 139, 158, 1, 11, 1506, 5 },
  { 160, 158, 1, 11, 1378, 5 },
  { 181, 158, 1, 11, 1074, 5 },
  { 196, 1, 82, 2, 2498, 0 },
  { 200, 1, 82, 2, 2498, 0 },
  { 204, 1, 82, 2, 2498, 0 },
  { 208, 1, 82, 2, 2498, 0 },
  { 212, 1, 82, 2, 2498, 0 },
  { 216, 1, 82, 2, 2498, 0 },
  { 220, 1, 82, 2, 2498, 0 },
  { 224, 1, 82, 2, 2498, 0 },
  { 228, 1, 78, 2, 2466, 0 },
  { 232, 1, 78, 2, 2466, 0 },
  { 236, 1, 78, 2, 2466, 0 },
  { 240, 1, 78, 2, 2466, 0 },
  { 244, 1, 78, 2, 2466, 0 },
  { 248, 1, 78, 2, 2466, 0 },
  { 252, 1, 78, 2, 2466, 0 },
  { 256, 1, 78, 2, 2466, 0 },
  { 37, 16, 1, 22, 34, 16 },
  { 58, 23, 1, 22, 34, 16 },
  { 79, 30, 1, 22, 34, 16 },
  { 100, 164, 1, 6, 112, 21 },
  { 121, 53, 1, 3, 897, 25 },
  { 142, 53, 1, 3, 897, 25 },
  { 163, 53, 1, 3, 897, 25 },
  { 184, 53, 1, 3, 897, 25 },
  { 190, 53, 1, 3, 897, 25 },
  { 0, 53, 1, 3, 897, 25 },
  { 29, 53, 1, 3, 897, 25 },
  { 7, 11, 1, 17, 2144, 12 },
};

extern const MCPhysReg CpuRegUnitRoots[][2] = {
  { Cpu::CARRY, Cpu::FLAGS },
  { Cpu::VLEN },
  { Cpu::ZERO },
  { Cpu::F0 },
  { Cpu::F1 },
  { Cpu::F2 },
  { Cpu::F3 },
  { Cpu::F4 },
  { Cpu::F5 },
  { Cpu::F6 },
  { Cpu::F7 },
  { Cpu::D4 },
  { Cpu::D5 },
  { Cpu::D6 },
  { Cpu::D7 },
  { Cpu::D8 },
  { Cpu::D9 },
  { Cpu::D10 },
  { Cpu::D11 },
  { Cpu::B0L },
  { Cpu::B0H },
  { Cpu::B1L },
  { Cpu::B1H },
  { Cpu::B2L },
  { Cpu::B2H },
  { Cpu::B3L },
  { Cpu::B3H },
  { Cpu::B4L },
  { Cpu::B4H },
  { Cpu::B5L },
  { Cpu::B5H },
  { Cpu::B6L },
  { Cpu::B6H },
  { Cpu::B7L },
  { Cpu::B7H },
  { Cpu::U0 },
  { Cpu::U1 },
  { Cpu::U2 },
  { Cpu::U3 },
  { Cpu::U4 },
  { Cpu::U5 },
  { Cpu::U6 },
  { Cpu::U7 },
};

namespace {     // Register classes...
  // Bytes Register Class...
  const MCPhysReg Bytes[] = {
    Cpu::B0L, Cpu::B0H, Cpu::B1L, Cpu::B1H, Cpu::B2L, Cpu::B2H, Cpu::B3L, Cpu::B3H, Cpu::B4L, Cpu::B4H, Cpu::B5L, Cpu::B5H, Cpu::B6L, Cpu::B6H, Cpu::B7L, Cpu::B7H, 
  };

  // Bytes Bit set.
  const uint8_t BytesBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xfe, 0xff, 0x01, 
  };

  // Halves Register Class...
  const MCPhysReg Halves[] = {
    Cpu::H0, Cpu::H1, Cpu::H2, Cpu::H3, Cpu::H4, Cpu::H5, Cpu::H6, Cpu::H7, 
  };

  // Halves Bit set.
  const uint8_t HalvesBits[] = {
    0x00, 0x00, 0x00, 0xfe, 0x01, 
  };

  // Uppers Register Class...
  const MCPhysReg Uppers[] = {
    Cpu::U0, Cpu::U1, Cpu::U2, Cpu::U3, Cpu::U4, Cpu::U5, Cpu::U6, Cpu::U7, 
  };

  // Uppers Bit set.
  const uint8_t UppersBits[] = {
    0x00, 0x00, 0x00, 0x00, 0xfe, 0x01, 
  };

  // Words Register Class...
  const MCPhysReg Words[] = {
    Cpu::W0, Cpu::W1, Cpu::W2, Cpu::W3, Cpu::W4, Cpu::W5, Cpu::W6, Cpu::W7, Cpu::ZERO, 
  };

  // Words Bit set.
  const uint8_t WordsBits[] = {
    0x10, 0x00, 0x00, 0x00, 0x00, 0xfe, 0x01, 
  };

  // Singles Register Class...
  const MCPhysReg Singles[] = {
    Cpu::F0, Cpu::F1, Cpu::F2, Cpu::F3, Cpu::F4, Cpu::F5, Cpu::F6, Cpu::F7, 
  };

  // Singles Bit set.
  const uint8_t SinglesBits[] = {
    0x00, 0x00, 0xfe, 0x01, 
  };

  // Words_with_byte0 Register Class...
  const MCPhysReg Words_with_byte0[] = {
    Cpu::W0, Cpu::W1, Cpu::W2, Cpu::W3, Cpu::W4, Cpu::W5, Cpu::W6, Cpu::W7, 
  };

  // Words_with_byte0 Bit set.
  const uint8_t Words_with_byte0Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0xfe, 0x01, 
  };

  // WordsNoStack Register Class...
  const MCPhysReg WordsNoStack[] = {
    Cpu::W0, Cpu::W1, Cpu::W2, Cpu::W3, Cpu::W4, Cpu::W5, Cpu::W6, 
  };

  // WordsNoStack Bit set.
  const uint8_t WordsNoStackBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0xfe, 
  };

  // Status Register Class...
  const MCPhysReg Status[] = {
    Cpu::FLAGS, Cpu::CARRY, 
  };

  // Status Bit set.
  const uint8_t StatusBits[] = {
    0x06, 
  };

  // Lengths Register Class...
  const MCPhysReg Lengths[] = {
    Cpu::VLEN, 
  };

  // Lengths Bit set.
  const uint8_t LengthsBits[] = {
    0x08, 
  };

  // Doubles Register Class...
  const MCPhysReg Doubles[] = {
    Cpu::D0, Cpu::D1, Cpu::D2, Cpu::D3, Cpu::D4, Cpu::D5, Cpu::D6, Cpu::D7, Cpu::D8, Cpu::D9, Cpu::D10, Cpu::D11, 
  };

  // Doubles Bit set.
  const uint8_t DoublesBits[] = {
    0xe0, 0xff, 0x01, 
  };

  // Longs Register Class...
  const MCPhysReg Longs[] = {
    Cpu::X2, Cpu::X3, Cpu::X4, Cpu::X5, Cpu::X6, Cpu::X7, Cpu::X0, Cpu::X1, 
  };

  // Longs Bit set.
  const uint8_t LongsBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xfe, 0x01, 
  };

  // Longs_with_word_in_WordsNoStack Register Class...
  const MCPhysReg Longs_with_word_in_WordsNoStack[] = {
    Cpu::X2, Cpu::X3, Cpu::X4, Cpu::X5, Cpu::X6, Cpu::X0, Cpu::X1, 
  };

  // Longs_with_word_in_WordsNoStack Bit set.
  const uint8_t Longs_with_word_in_WordsNoStackBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xfe, 
  };

  // Doubles_with_single0 Register Class...
  const MCPhysReg Doubles_with_single0[] = {
    Cpu::D0, Cpu::D1, Cpu::D2, Cpu::D3, 
  };

  // Doubles_with_single0 Bit set.
  const uint8_t Doubles_with_single0Bits[] = {
    0xe0, 0x01, 
  };

  // TailCallLongs Register Class...
  const MCPhysReg TailCallLongs[] = {
    Cpu::X2, Cpu::X3, Cpu::X7, 
  };

  // TailCallLongs Bit set.
  const uint8_t TailCallLongsBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x18, 0x01, 
  };

  // TailCallLongs_and_Longs_with_word_in_WordsNoStack Register Class...
  const MCPhysReg TailCallLongs_and_Longs_with_word_in_WordsNoStack[] = {
    Cpu::X2, Cpu::X3, 
  };

  // TailCallLongs_and_Longs_with_word_in_WordsNoStack Bit set.
  const uint8_t TailCallLongs_and_Longs_with_word_in_WordsNoStackBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x18, 
  };

  // Quads Register Class...
  const MCPhysReg Quads[] = {
    Cpu::D0_D1, Cpu::D1_D2, Cpu::D2_D3, Cpu::D3_D4, Cpu::D4_D5, Cpu::D5_D6, Cpu::D6_D7, Cpu::D7_D8, Cpu::D8_D9, Cpu::D9_D10, Cpu::D10_D11, Cpu::D11_D0, 
  };

  // Quads Bit set.
  const uint8_t QuadsBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xfe, 0x1f, 
  };

  // Quads_with_single0 Register Class...
  const MCPhysReg Quads_with_single0[] = {
    Cpu::D0_D1, Cpu::D1_D2, Cpu::D2_D3, Cpu::D3_D4, Cpu::D11_D0, 
  };

  // Quads_with_single0 Bit set.
  const uint8_t Quads_with_single0Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x1e, 0x10, 
  };

  // Quads_with_double0_in_Doubles_with_single0 Register Class...
  const MCPhysReg Quads_with_double0_in_Doubles_with_single0[] = {
    Cpu::D0_D1, Cpu::D1_D2, Cpu::D2_D3, Cpu::D3_D4, 
  };

  // Quads_with_double0_in_Doubles_with_single0 Bit set.
  const uint8_t Quads_with_double0_in_Doubles_with_single0Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x1e, 
  };

  // Quads_with_double1_in_Doubles_with_single0 Register Class...
  const MCPhysReg Quads_with_double1_in_Doubles_with_single0[] = {
    Cpu::D0_D1, Cpu::D1_D2, Cpu::D2_D3, Cpu::D11_D0, 
  };

  // Quads_with_double1_in_Doubles_with_single0 Bit set.
  const uint8_t Quads_with_double1_in_Doubles_with_single0Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x0e, 0x10, 
  };

  // Quads_with_single2 Register Class...
  const MCPhysReg Quads_with_single2[] = {
    Cpu::D0_D1, Cpu::D1_D2, Cpu::D2_D3, 
  };

  // Quads_with_single2 Bit set.
  const uint8_t Quads_with_single2Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x0e, 
  };

} // end anonymous namespace


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char CpuRegClassStrings[] = {
  /* 0 */ "Quads_with_single0\0"
  /* 19 */ "Quads_with_double0_in_Doubles_with_single0\0"
  /* 62 */ "Quads_with_double1_in_Doubles_with_single0\0"
  /* 105 */ "Words_with_byte0\0"
  /* 122 */ "Quads_with_single2\0"
  /* 141 */ "TailCallLongs_and_Longs_with_word_in_WordsNoStack\0"
  /* 191 */ "Quads\0"
  /* 197 */ "Words\0"
  /* 203 */ "Doubles\0"
  /* 211 */ "Singles\0"
  /* 219 */ "Bytes\0"
  /* 225 */ "Halves\0"
  /* 232 */ "TailCallLongs\0"
  /* 246 */ "Lengths\0"
  /* 254 */ "Uppers\0"
  /* 261 */ "Status\0"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterClass CpuMCRegisterClasses[] = {
  { Bytes, BytesBits, 219, 16, sizeof(BytesBits), Cpu::BytesRegClassID, 8, 1, true },
  { Halves, HalvesBits, 225, 8, sizeof(HalvesBits), Cpu::HalvesRegClassID, 16, 1, true },
  { Uppers, UppersBits, 254, 8, sizeof(UppersBits), Cpu::UppersRegClassID, 16, 1, false },
  { Words, WordsBits, 197, 9, sizeof(WordsBits), Cpu::WordsRegClassID, 32, 1, true },
  { Singles, SinglesBits, 211, 8, sizeof(SinglesBits), Cpu::SinglesRegClassID, 32, 1, true },
  { Words_with_byte0, Words_with_byte0Bits, 105, 8, sizeof(Words_with_byte0Bits), Cpu::Words_with_byte0RegClassID, 32, 1, true },
  { WordsNoStack, WordsNoStackBits, 178, 7, sizeof(WordsNoStackBits), Cpu::WordsNoStackRegClassID, 32, 1, true },
  { Status, StatusBits, 261, 2, sizeof(StatusBits), Cpu::StatusRegClassID, 32, -1, false },
  { Lengths, LengthsBits, 246, 1, sizeof(LengthsBits), Cpu::LengthsRegClassID, 0, 1, true },
  { Doubles, DoublesBits, 203, 12, sizeof(DoublesBits), Cpu::DoublesRegClassID, 64, 1, true },
  { Longs, LongsBits, 240, 8, sizeof(LongsBits), Cpu::LongsRegClassID, 64, 1, true },
  { Longs_with_word_in_WordsNoStack, Longs_with_word_in_WordsNoStackBits, 159, 7, sizeof(Longs_with_word_in_WordsNoStackBits), Cpu::Longs_with_word_in_WordsNoStackRegClassID, 64, 1, true },
  { Doubles_with_single0, Doubles_with_single0Bits, 41, 4, sizeof(Doubles_with_single0Bits), Cpu::Doubles_with_single0RegClassID, 64, 1, true },
  { TailCallLongs, TailCallLongsBits, 232, 3, sizeof(TailCallLongsBits), Cpu::TailCallLongsRegClassID, 64, 1, true },
  { TailCallLongs_and_Longs_with_word_in_WordsNoStack, TailCallLongs_and_Longs_with_word_in_WordsNoStackBits, 141, 2, sizeof(TailCallLongs_and_Longs_with_word_in_WordsNoStackBits), Cpu::TailCallLongs_and_Longs_with_word_in_WordsNoStackRegClassID, 64, 1, true },
  { Quads, QuadsBits, 191, 12, sizeof(QuadsBits), Cpu::QuadsRegClassID, 128, 1, true },
  { Quads_with_single0, Quads_with_single0Bits, 0, 5, sizeof(Quads_with_single0Bits), Cpu::Quads_with_single0RegClassID, 128, 1, true },
  { Quads_with_double0_in_Doubles_with_single0, Quads_with_double0_in_Doubles_with_single0Bits, 19, 4, sizeof(Quads_with_double0_in_Doubles_with_single0Bits), Cpu::Quads_with_double0_in_Doubles_with_single0RegClassID, 128, 1, true },
  { Quads_with_double1_in_Doubles_with_single0, Quads_with_double1_in_Doubles_with_single0Bits, 62, 4, sizeof(Quads_with_double1_in_Doubles_with_single0Bits), Cpu::Quads_with_double1_in_Doubles_with_single0RegClassID, 128, 1, true },
  { Quads_with_single2, Quads_with_single2Bits, 122, 3, sizeof(Quads_with_single2Bits), Cpu::Quads_with_single2RegClassID, 128, 1, true },
};

// Cpu Dwarf<->LLVM register mappings.
extern const MCRegisterInfo::DwarfLLVMRegPair CpuDwarfFlavour0Dwarf2L[] = {
  { 0U, Cpu::X0 },
  { 1U, Cpu::X1 },
  { 2U, Cpu::X2 },
  { 3U, Cpu::X3 },
  { 4U, Cpu::X4 },
  { 5U, Cpu::X5 },
  { 6U, Cpu::X6 },
  { 7U, Cpu::X7 },
  { 32U, Cpu::F0 },
  { 33U, Cpu::F1 },
  { 34U, Cpu::F2 },
  { 35U, Cpu::F3 },
  { 36U, Cpu::F4 },
  { 37U, Cpu::F5 },
  { 38U, Cpu::F6 },
  { 39U, Cpu::F7 },
  { 49U, Cpu::FLAGS },
  { 68U, Cpu::D4 },
  { 69U, Cpu::D5 },
  { 70U, Cpu::D6 },
  { 71U, Cpu::D7 },
  { 72U, Cpu::D8 },
  { 73U, Cpu::D9 },
  { 74U, Cpu::D10 },
  { 75U, Cpu::D11 },
};
extern const unsigned CpuDwarfFlavour0Dwarf2LSize = array_lengthof(CpuDwarfFlavour0Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair CpuDwarfFlavour1Dwarf2L[] = {
  { 0U, Cpu::W0 },
  { 1U, Cpu::W1 },
  { 2U, Cpu::W2 },
  { 3U, Cpu::W3 },
  { 4U, Cpu::W4 },
  { 5U, Cpu::W5 },
  { 6U, Cpu::W6 },
  { 7U, Cpu::W7 },
  { 9U, Cpu::FLAGS },
  { 16U, Cpu::F0 },
  { 17U, Cpu::F1 },
  { 18U, Cpu::F2 },
  { 19U, Cpu::F3 },
  { 20U, Cpu::F4 },
  { 21U, Cpu::F5 },
  { 22U, Cpu::F6 },
  { 23U, Cpu::F7 },
};
extern const unsigned CpuDwarfFlavour1Dwarf2LSize = array_lengthof(CpuDwarfFlavour1Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair CpuEHFlavour0Dwarf2L[] = {
  { 0U, Cpu::X0 },
  { 1U, Cpu::X1 },
  { 2U, Cpu::X2 },
  { 3U, Cpu::X3 },
  { 4U, Cpu::X4 },
  { 5U, Cpu::X5 },
  { 6U, Cpu::X6 },
  { 7U, Cpu::X7 },
  { 32U, Cpu::F0 },
  { 33U, Cpu::F1 },
  { 34U, Cpu::F2 },
  { 35U, Cpu::F3 },
  { 36U, Cpu::F4 },
  { 37U, Cpu::F5 },
  { 38U, Cpu::F6 },
  { 39U, Cpu::F7 },
  { 49U, Cpu::FLAGS },
  { 68U, Cpu::D4 },
  { 69U, Cpu::D5 },
  { 70U, Cpu::D6 },
  { 71U, Cpu::D7 },
  { 72U, Cpu::D8 },
  { 73U, Cpu::D9 },
  { 74U, Cpu::D10 },
  { 75U, Cpu::D11 },
};
extern const unsigned CpuEHFlavour0Dwarf2LSize = array_lengthof(CpuEHFlavour0Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair CpuEHFlavour1Dwarf2L[] = {
  { 0U, Cpu::W0 },
  { 1U, Cpu::W1 },
  { 2U, Cpu::W2 },
  { 3U, Cpu::W3 },
  { 4U, Cpu::W4 },
  { 5U, Cpu::W5 },
  { 6U, Cpu::W6 },
  { 7U, Cpu::W7 },
  { 9U, Cpu::FLAGS },
  { 16U, Cpu::F0 },
  { 17U, Cpu::F1 },
  { 18U, Cpu::F2 },
  { 19U, Cpu::F3 },
  { 20U, Cpu::F4 },
  { 21U, Cpu::F5 },
  { 22U, Cpu::F6 },
  { 23U, Cpu::F7 },
};
extern const unsigned CpuEHFlavour1Dwarf2LSize = array_lengthof(CpuEHFlavour1Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair CpuDwarfFlavour0L2Dwarf[] = {
  { Cpu::FLAGS, 49U },
  { Cpu::D0, 32U },
  { Cpu::D1, 34U },
  { Cpu::D2, 36U },
  { Cpu::D3, 38U },
  { Cpu::D4, 68U },
  { Cpu::D5, 69U },
  { Cpu::D6, 70U },
  { Cpu::D7, 71U },
  { Cpu::D8, 72U },
  { Cpu::D9, 73U },
  { Cpu::D10, 74U },
  { Cpu::D11, 75U },
  { Cpu::F0, 32U },
  { Cpu::F1, 33U },
  { Cpu::F2, 34U },
  { Cpu::F3, 35U },
  { Cpu::F4, 36U },
  { Cpu::F5, 37U },
  { Cpu::F6, 38U },
  { Cpu::F7, 39U },
  { Cpu::W0, -2U },
  { Cpu::W1, -2U },
  { Cpu::W2, -2U },
  { Cpu::W3, -2U },
  { Cpu::W4, -2U },
  { Cpu::W5, -2U },
  { Cpu::W6, -2U },
  { Cpu::W7, -2U },
  { Cpu::X0, 0U },
  { Cpu::X1, 1U },
  { Cpu::X2, 2U },
  { Cpu::X3, 3U },
  { Cpu::X4, 4U },
  { Cpu::X5, 5U },
  { Cpu::X6, 6U },
  { Cpu::X7, 7U },
};
extern const unsigned CpuDwarfFlavour0L2DwarfSize = array_lengthof(CpuDwarfFlavour0L2Dwarf);

extern const MCRegisterInfo::DwarfLLVMRegPair CpuDwarfFlavour1L2Dwarf[] = {
  { Cpu::FLAGS, 9U },
  { Cpu::D0, 16U },
  { Cpu::D1, 18U },
  { Cpu::D2, 20U },
  { Cpu::D3, 22U },
  { Cpu::F0, 16U },
  { Cpu::F1, 17U },
  { Cpu::F2, 18U },
  { Cpu::F3, 19U },
  { Cpu::F4, 20U },
  { Cpu::F5, 21U },
  { Cpu::F6, 22U },
  { Cpu::F7, 23U },
  { Cpu::W0, 0U },
  { Cpu::W1, 1U },
  { Cpu::W2, 2U },
  { Cpu::W3, 3U },
  { Cpu::W4, 4U },
  { Cpu::W5, 5U },
  { Cpu::W6, 6U },
  { Cpu::W7, 7U },
  { Cpu::X0, -2U },
  { Cpu::X1, -2U },
  { Cpu::X2, -2U },
  { Cpu::X3, -2U },
  { Cpu::X4, -2U },
  { Cpu::X5, -2U },
  { Cpu::X6, -2U },
  { Cpu::X7, -2U },
};
extern const unsigned CpuDwarfFlavour1L2DwarfSize = array_lengthof(CpuDwarfFlavour1L2Dwarf);

extern const MCRegisterInfo::DwarfLLVMRegPair CpuEHFlavour0L2Dwarf[] = {
  { Cpu::FLAGS, 49U },
  { Cpu::D0, 32U },
  { Cpu::D1, 34U },
  { Cpu::D2, 36U },
  { Cpu::D3, 38U },
  { Cpu::D4, 68U },
  { Cpu::D5, 69U },
  { Cpu::D6, 70U },
  { Cpu::D7, 71U },
  { Cpu::D8, 72U },
  { Cpu::D9, 73U },
  { Cpu::D10, 74U },
  { Cpu::D11, 75U },
  { Cpu::F0, 32U },
  { Cpu::F1, 33U },
  { Cpu::F2, 34U },
  { Cpu::F3, 35U },
  { Cpu::F4, 36U },
  { Cpu::F5, 37U },
  { Cpu::F6, 38U },
  { Cpu::F7, 39U },
  { Cpu::W0, -2U },
  { Cpu::W1, -2U },
  { Cpu::W2, -2U },
  { Cpu::W3, -2U },
  { Cpu::W4, -2U },
  { Cpu::W5, -2U },
  { Cpu::W6, -2U },
  { Cpu::W7, -2U },
  { Cpu::X0, 0U },
  { Cpu::X1, 1U },
  { Cpu::X2, 2U },
  { Cpu::X3, 3U },
  { Cpu::X4, 4U },
  { Cpu::X5, 5U },
  { Cpu::X6, 6U },
  { Cpu::X7, 7U },
};
extern const unsigned CpuEHFlavour0L2DwarfSize = array_lengthof(CpuEHFlavour0L2Dwarf);

extern const MCRegisterInfo::DwarfLLVMRegPair CpuEHFlavour1L2Dwarf[] = {
  { Cpu::FLAGS, 9U },
  { Cpu::D0, 16U },
  { Cpu::D1, 18U },
  { Cpu::D2, 20U },
  { Cpu::D3, 22U },
  { Cpu::F0, 16U },
  { Cpu::F1, 17U },
  { Cpu::F2, 18U },
  { Cpu::F3, 19U },
  { Cpu::F4, 20U },
  { Cpu::F5, 21U },
  { Cpu::F6, 22U },
  { Cpu::F7, 23U },
  { Cpu::W0, 0U },
  { Cpu::W1, 1U },
  { Cpu::W2, 2U },
  { Cpu::W3, 3U },
  { Cpu::W4, 4U },
  { Cpu::W5, 5U },
  { Cpu::W6, 6U },
  { Cpu::W7, 7U },
  { Cpu::X0, -2U },
  { Cpu::X1, -2U },
  { Cpu::X2, -2U },
  { Cpu::X3, -2U },
  { Cpu::X4, -2U },
  { Cpu::X5, -2U },
  { Cpu::X6, -2U },
  { Cpu::X7, -2U },
};
extern const unsigned CpuEHFlavour1L2DwarfSize = array_lengthof(CpuEHFlavour1L2Dwarf);

extern const uint16_t CpuRegEncodingTable[] = {
  0,
  0,
  0,
  1,
  31,
  0,
  1,
  2,
  3,
  4,
  5,
  6,
  7,
  8,
  9,
  10,
  11,
  0,
  1,
  2,
  3,
  4,
  5,
  6,
  7,
  0,
  1,
  2,
  3,
  4,
  5,
  6,
  7,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  1,
  2,
  3,
  4,
  5,
  6,
  7,
  0,
  1,
  2,
  3,
  4,
  5,
  6,
  7,
  8,
  9,
  10,
  11,
  12,
  13,
  14,
  15,
  0,
  1,
  2,
  3,
  4,
  5,
  6,
  7,
  0,
  1,
  2,
  3,
  4,
  5,
  6,
  7,
  8,
  9,
  10,
  11,
};
static inline void InitCpuMCRegisterInfo(MCRegisterInfo *RI, unsigned RA, unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0) {
  RI->InitMCRegisterInfo(CpuRegDesc, 85, RA, PC, CpuMCRegisterClasses, 20, CpuRegUnitRoots, 43, CpuRegDiffLists, CpuLaneMaskLists, CpuRegStrings, CpuRegClassStrings, CpuSubRegIdxLists, 12,
CpuSubRegIdxRanges, CpuRegEncodingTable);

  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapDwarfRegsToLLVMRegs(CpuDwarfFlavour0Dwarf2L, CpuDwarfFlavour0Dwarf2LSize, false);
    break;
  case 1:
    RI->mapDwarfRegsToLLVMRegs(CpuDwarfFlavour1Dwarf2L, CpuDwarfFlavour1Dwarf2LSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapDwarfRegsToLLVMRegs(CpuEHFlavour0Dwarf2L, CpuEHFlavour0Dwarf2LSize, true);
    break;
  case 1:
    RI->mapDwarfRegsToLLVMRegs(CpuEHFlavour1Dwarf2L, CpuEHFlavour1Dwarf2LSize, true);
    break;
  }
  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapLLVMRegsToDwarfRegs(CpuDwarfFlavour0L2Dwarf, CpuDwarfFlavour0L2DwarfSize, false);
    break;
  case 1:
    RI->mapLLVMRegsToDwarfRegs(CpuDwarfFlavour1L2Dwarf, CpuDwarfFlavour1L2DwarfSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapLLVMRegsToDwarfRegs(CpuEHFlavour0L2Dwarf, CpuEHFlavour0L2DwarfSize, true);
    break;
  case 1:
    RI->mapLLVMRegsToDwarfRegs(CpuEHFlavour1L2Dwarf, CpuEHFlavour1L2DwarfSize, true);
    break;
  }
}

} // end namespace llvm

#endif // GET_REGINFO_MC_DESC

/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Register Information Header Fragment                                       *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/


#ifdef GET_REGINFO_HEADER
#undef GET_REGINFO_HEADER

#include "llvm/CodeGen/TargetRegisterInfo.h"

namespace llvm {

class CpuFrameLowering;

struct CpuGenRegisterInfo : public TargetRegisterInfo {
  explicit CpuGenRegisterInfo(unsigned RA, unsigned D = 0, unsigned E = 0,
      unsigned PC = 0, unsigned HwMode = 0);
  unsigned composeSubRegIndicesImpl(unsigned, unsigned) const override;
  LaneBitmask composeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask) const override;
  LaneBitmask reverseComposeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask) const override;
  const TargetRegisterClass *getSubClassWithSubReg(const TargetRegisterClass *, unsigned) const override;
  const RegClassWeight &getRegClassWeight(const TargetRegisterClass *RC) const override;
  unsigned getRegUnitWeight(unsigned RegUnit) const override;
  unsigned getNumRegPressureSets() const override;
  const char *getRegPressureSetName(unsigned Idx) const override;
  unsigned getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const override;
  const int *getRegClassPressureSets(const TargetRegisterClass *RC) const override;
  const int *getRegUnitPressureSets(unsigned RegUnit) const override;
  ArrayRef<const char *> getRegMaskNames() const override;
  ArrayRef<const uint32_t *> getRegMasks() const override;
  /// Devirtualized TargetFrameLowering.
  static const CpuFrameLowering *getFrameLowering(
      const MachineFunction &MF);
};

namespace Cpu { // Register classes
  extern const TargetRegisterClass BytesRegClass;
  extern const TargetRegisterClass HalvesRegClass;
  extern const TargetRegisterClass UppersRegClass;
  extern const TargetRegisterClass WordsRegClass;
  extern const TargetRegisterClass SinglesRegClass;
  extern const TargetRegisterClass Words_with_byte0RegClass;
  extern const TargetRegisterClass WordsNoStackRegClass;
  extern const TargetRegisterClass StatusRegClass;
  extern const TargetRegisterClass LengthsRegClass;
  extern const TargetRegisterClass DoublesRegClass;
  extern const TargetRegisterClass LongsRegClass;
  extern const TargetRegisterClass Longs_with_word_in_WordsNoStackRegClass;
  extern const TargetRegisterClass Doubles_with_single0RegClass;
  extern const TargetRegisterClass TailCallLongsRegClass;
  extern const TargetRegisterClass TailCallLongs_and_Longs_with_word_in_WordsNoStackRegClass;
  extern const TargetRegisterClass QuadsRegClass;
  extern const TargetRegisterClass Quads_with_single0RegClass;
  extern const TargetRegisterClass Quads_with_double0_in_Doubles_with_single0RegClass;
  extern const TargetRegisterClass Quads_with_double1_in_Doubles_with_single0RegClass;
  extern const TargetRegisterClass Quads_with_single2RegClass;
} // end namespace Cpu

} // end namespace llvm

#endif // GET_REGINFO_HEADER

/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target Register and Register Classes Information                           *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/


#ifdef GET_REGINFO_TARGET_DESC
#undef GET_REGINFO_TARGET_DESC

namespace llvm {

extern const MCRegisterClass CpuMCRegisterClasses[];

static const MVT::SimpleValueType VTLists[] = {
  /* 0 */ MVT::i8, MVT::Other,
  /* 2 */ MVT::i16, MVT::Other,
  /* 4 */ MVT::i32, MVT::Other,
  /* 6 */ MVT::i64, MVT::Other,
  /* 8 */ MVT::f32, MVT::Other,
  /* 10 */ MVT::f64, MVT::v2f32, MVT::Other,
  /* 13 */ MVT::v2f64, MVT::v4f32, MVT::Other,
};

static const char *const SubRegIndexNameTable[] = { "byte0", "byte1", "double0", "double1", "half0", "half1", "single0", "single1", "single2", "single3", "word", "" };


static const LaneBitmask SubRegIndexLaneMaskTable[] = {
  LaneBitmask::getAll(),
  LaneBitmask(0x0000000000000001), // byte0
  LaneBitmask(0x0000000000000002), // byte1
  LaneBitmask(0x0000000000000018), // double0
  LaneBitmask(0x0000000000000060), // double1
  LaneBitmask(0x0000000000000003), // half0
  LaneBitmask(0x0000000000000004), // half1
  LaneBitmask(0x0000000000000008), // single0
  LaneBitmask(0x0000000000000010), // single1
  LaneBitmask(0x0000000000000020), // single2
  LaneBitmask(0x0000000000000040), // single3
  LaneBitmask(0x0000000000000007), // word
 };



static const TargetRegisterInfo::RegClassInfo RegClassInfos[] = {
  // Mode = 0 (Default)
  { 8, 8, 8, VTLists+0 },    // Bytes
  { 16, 16, 16, VTLists+2 },    // Halves
  { 16, 16, 16, VTLists+2 },    // Uppers
  { 32, 32, 32, VTLists+4 },    // Words
  { 32, 32, 32, VTLists+8 },    // Singles
  { 32, 32, 32, VTLists+4 },    // Words_with_byte0
  { 32, 32, 32, VTLists+4 },    // WordsNoStack
  { 32, 32, 32, VTLists+4 },    // Status
  { 32, 32, 32, VTLists+4 },    // Lengths
  { 64, 64, 64, VTLists+10 },    // Doubles
  { 64, 64, 64, VTLists+6 },    // Longs
  { 64, 64, 64, VTLists+6 },    // Longs_with_word_in_WordsNoStack
  { 64, 64, 64, VTLists+10 },    // Doubles_with_single0
  { 64, 64, 64, VTLists+6 },    // TailCallLongs
  { 64, 64, 64, VTLists+6 },    // TailCallLongs_and_Longs_with_word_in_WordsNoStack
  { 128, 128, 128, VTLists+13 },    // Quads
  { 128, 128, 128, VTLists+13 },    // Quads_with_single0
  { 128, 128, 128, VTLists+13 },    // Quads_with_double0_in_Doubles_with_single0
  { 128, 128, 128, VTLists+13 },    // Quads_with_double1_in_Doubles_with_single0
  { 128, 128, 128, VTLists+13 },    // Quads_with_single2
  // Mode = 1 (Wide)
  { 8, 8, 8, VTLists+0 },    // Bytes
  { 16, 16, 16, VTLists+2 },    // Halves
  { 16, 16, 16, VTLists+2 },    // Uppers
  { 32, 32, 32, VTLists+4 },    // Words
  { 32, 32, 32, VTLists+8 },    // Singles
  { 32, 32, 32, VTLists+4 },    // Words_with_byte0
  { 32, 32, 32, VTLists+4 },    // WordsNoStack
  { 32, 32, 32, VTLists+4 },    // Status
  { 64, 64, 64, VTLists+6 },    // Lengths
  { 64, 64, 64, VTLists+10 },    // Doubles
  { 64, 64, 64, VTLists+6 },    // Longs
  { 64, 64, 64, VTLists+6 },    // Longs_with_word_in_WordsNoStack
  { 64, 64, 64, VTLists+10 },    // Doubles_with_single0
  { 64, 64, 64, VTLists+6 },    // TailCallLongs
  { 64, 64, 64, VTLists+6 },    // TailCallLongs_and_Longs_with_word_in_WordsNoStack
  { 128, 128, 128, VTLists+13 },    // Quads
  { 128, 128, 128, VTLists+13 },    // Quads_with_single0
  { 128, 128, 128, VTLists+13 },    // Quads_with_double0_in_Doubles_with_single0
  { 128, 128, 128, VTLists+13 },    // Quads_with_double1_in_Doubles_with_single0
  { 128, 128, 128, VTLists+13 },    // Quads_with_single2
};

static const TargetRegisterClass *const NullRegClasses[] = { nullptr };

static const uint32_t BytesSubClassMask[] = {
  0x00000001, 
  0x00006c62, // byte0
  0x00006c62, // byte1
};

static const uint32_t HalvesSubClassMask[] = {
  0x00000002, 
  0x00006c60, // half0
};

static const uint32_t UppersSubClassMask[] = {
  0x00000004, 
};

static const uint32_t WordsSubClassMask[] = {
  0x00000068, 
  0x00006c00, // word
};

static const uint32_t SinglesSubClassMask[] = {
  0x00000010, 
  0x000f1000, // single0
  0x000f1000, // single1
  0x00080000, // single2
  0x00080000, // single3
};

static const uint32_t Words_with_byte0SubClassMask[] = {
  0x00000060, 
  0x00006c00, // word
};

static const uint32_t WordsNoStackSubClassMask[] = {
  0x00000040, 
  0x00004800, // word
};

static const uint32_t StatusSubClassMask[] = {
  0x00000080, 
};

static const uint32_t LengthsSubClassMask[] = {
  0x00000100, 
};

static const uint32_t DoublesSubClassMask[] = {
  0x00001200, 
  0x000f8000, // double0
  0x000f8000, // double1
};

static const uint32_t LongsSubClassMask[] = {
  0x00006c00, 
};

static const uint32_t Longs_with_word_in_WordsNoStackSubClassMask[] = {
  0x00004800, 
};

static const uint32_t Doubles_with_single0SubClassMask[] = {
  0x00001000, 
  0x000a0000, // double0
  0x000c0000, // double1
};

static const uint32_t TailCallLongsSubClassMask[] = {
  0x00006000, 
};

static const uint32_t TailCallLongs_and_Longs_with_word_in_WordsNoStackSubClassMask[] = {
  0x00004000, 
};

static const uint32_t QuadsSubClassMask[] = {
  0x000f8000, 
};

static const uint32_t Quads_with_single0SubClassMask[] = {
  0x000f0000, 
};

static const uint32_t Quads_with_double0_in_Doubles_with_single0SubClassMask[] = {
  0x000a0000, 
};

static const uint32_t Quads_with_double1_in_Doubles_with_single0SubClassMask[] = {
  0x000c0000, 
};

static const uint32_t Quads_with_single2SubClassMask[] = {
  0x00080000, 
};

static const uint16_t SuperRegIdxSeqs[] = {
  /* 0 */ 1, 2, 0,
  /* 3 */ 3, 4, 0,
  /* 6 */ 5, 0,
  /* 8 */ 7, 8, 9, 10, 0,
  /* 13 */ 11, 0,
};

static const TargetRegisterClass *const Words_with_byte0Superclasses[] = {
  &Cpu::WordsRegClass,
  nullptr
};

static const TargetRegisterClass *const WordsNoStackSuperclasses[] = {
  &Cpu::WordsRegClass,
  &Cpu::Words_with_byte0RegClass,
  nullptr
};

static const TargetRegisterClass *const Longs_with_word_in_WordsNoStackSuperclasses[] = {
  &Cpu::LongsRegClass,
  nullptr
};

static const TargetRegisterClass *const Doubles_with_single0Superclasses[] = {
  &Cpu::DoublesRegClass,
  nullptr
};

static const TargetRegisterClass *const TailCallLongsSuperclasses[] = {
  &Cpu::LongsRegClass,
  nullptr
};

static const TargetRegisterClass *const TailCallLongs_and_Longs_with_word_in_WordsNoStackSuperclasses[] = {
  &Cpu::LongsRegClass,
  &Cpu::Longs_with_word_in_WordsNoStackRegClass,
  &Cpu::TailCallLongsRegClass,
  nullptr
};

static const TargetRegisterClass *const Quads_with_single0Superclasses[] = {
  &Cpu::QuadsRegClass,
  nullptr
};

static const TargetRegisterClass *const Quads_with_double0_in_Doubles_with_single0Superclasses[] = {
  &Cpu::QuadsRegClass,
  &Cpu::Quads_with_single0RegClass,
  nullptr
};

static const TargetRegisterClass *const Quads_with_double1_in_Doubles_with_single0Superclasses[] = {
  &Cpu::QuadsRegClass,
  &Cpu::Quads_with_single0RegClass,
  nullptr
};

static const TargetRegisterClass *const Quads_with_single2Superclasses[] = {
  &Cpu::QuadsRegClass,
  &Cpu::Quads_with_single0RegClass,
  &Cpu::Quads_with_double0_in_Doubles_with_single0RegClass,
  &Cpu::Quads_with_double1_in_Doubles_with_single0RegClass,
  nullptr
};


static inline unsigned BytesAltOrderSelect(const MachineFunction &MF) {
    if (MF.getSubtarget<CpuSubtarget>().isWide()) { return 1; }
    return 0;
  }

static ArrayRef<MCPhysReg> BytesGetRawAllocationOrder(const MachineFunction &MF) {
  static const MCPhysReg AltOrder1[] = { Cpu::B0L, Cpu::B1L, Cpu::B2L, Cpu::B3L, Cpu::B4L, Cpu::B5L, Cpu::B6L, Cpu::B7L };
  const MCRegisterClass &MCR = CpuMCRegisterClasses[Cpu::BytesRegClassID];
  const ArrayRef<MCPhysReg> Order[] = {
    makeArrayRef(MCR.begin(), MCR.getNumRegs()),
    makeArrayRef(AltOrder1)
  };
  const unsigned Select = BytesAltOrderSelect(MF);
  assert(Select < 2);
  return Order[Select];
}

namespace Cpu {   // Register class instances
  extern const TargetRegisterClass BytesRegClass = {
    &CpuMCRegisterClasses[BytesRegClassID],
    BytesSubClassMask,
    SuperRegIdxSeqs + 0,
    LaneBitmask(0x0000000000000001),
    0,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    NullRegClasses,
    BytesGetRawAllocationOrder
  };

  extern const TargetRegisterClass HalvesRegClass = {
    &CpuMCRegisterClasses[HalvesRegClassID],
    HalvesSubClassMask,
    SuperRegIdxSeqs + 6,
    LaneBitmask(0x0000000000000003),
    0,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

  extern const TargetRegisterClass UppersRegClass = {
    &CpuMCRegisterClasses[UppersRegClassID],
    UppersSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000001),
    0,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

  extern const TargetRegisterClass WordsRegClass = {
    &CpuMCRegisterClasses[WordsRegClassID],
    WordsSubClassMask,
    SuperRegIdxSeqs + 13,
    LaneBitmask(0x0000000000000003),
    0,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

  extern const TargetRegisterClass SinglesRegClass = {
    &CpuMCRegisterClasses[SinglesRegClassID],
    SinglesSubClassMask,
    SuperRegIdxSeqs + 8,
    LaneBitmask(0x0000000000000001),
    0,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

  extern const TargetRegisterClass Words_with_byte0RegClass = {
    &CpuMCRegisterClasses[Words_with_byte0RegClassID],
    Words_with_byte0SubClassMask,
    SuperRegIdxSeqs + 13,
    LaneBitmask(0x0000000000000003),
    0,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Words_with_byte0Superclasses,
    nullptr
  };

  extern const TargetRegisterClass WordsNoStackRegClass = {
    &CpuMCRegisterClasses[WordsNoStackRegClassID],
    WordsNoStackSubClassMask,
    SuperRegIdxSeqs + 13,
    LaneBitmask(0x0000000000000003),
    0,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    WordsNoStackSuperclasses,
    nullptr
  };

  extern const TargetRegisterClass StatusRegClass = {
    &CpuMCRegisterClasses[StatusRegClassID],
    StatusSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000001),
    0,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

  extern const TargetRegisterClass LengthsRegClass = {
    &CpuMCRegisterClasses[LengthsRegClassID],
    LengthsSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000001),
    0,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

  extern const TargetRegisterClass DoublesRegClass = {
    &CpuMCRegisterClasses[DoublesRegClassID],
    DoublesSubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x0000000000000018),
    0,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

  extern const TargetRegisterClass LongsRegClass = {
    &CpuMCRegisterClasses[LongsRegClassID],
    LongsSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000007),
    0,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

  extern const TargetRegisterClass Longs_with_word_in_WordsNoStackRegClass = {
    &CpuMCRegisterClasses[Longs_with_word_in_WordsNoStackRegClassID],
    Longs_with_word_in_WordsNoStackSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000007),
    0,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    Longs_with_word_in_WordsNoStackSuperclasses,
    nullptr
  };

  extern const TargetRegisterClass Doubles_with_single0RegClass = {
    &CpuMCRegisterClasses[Doubles_with_single0RegClassID],
    Doubles_with_single0SubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x0000000000000018),
    0,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Doubles_with_single0Superclasses,
    nullptr
  };

  extern const TargetRegisterClass TailCallLongsRegClass = {
    &CpuMCRegisterClasses[TailCallLongsRegClassID],
    TailCallLongsSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000007),
    0,
    0x05, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    TailCallLongsSuperclasses,
    nullptr
  };

  extern const TargetRegisterClass TailCallLongs_and_Longs_with_word_in_WordsNoStackRegClass = {
    &CpuMCRegisterClasses[TailCallLongs_and_Longs_with_word_in_WordsNoStackRegClassID],
    TailCallLongs_and_Longs_with_word_in_WordsNoStackSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000007),
    0,
    0x05, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    TailCallLongs_and_Longs_with_word_in_WordsNoStackSuperclasses,
    nullptr
  };

  extern const TargetRegisterClass QuadsRegClass = {
    &CpuMCRegisterClasses[QuadsRegClassID],
    QuadsSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000078),
    3,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

  extern const TargetRegisterClass Quads_with_single0RegClass = {
    &CpuMCRegisterClasses[Quads_with_single0RegClassID],
    Quads_with_single0SubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000078),
    3,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Quads_with_single0Superclasses,
    nullptr
  };

  extern const TargetRegisterClass Quads_with_double0_in_Doubles_with_single0RegClass = {
    &CpuMCRegisterClasses[Quads_with_double0_in_Doubles_with_single0RegClassID],
    Quads_with_double0_in_Doubles_with_single0SubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000078),
    3,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Quads_with_double0_in_Doubles_with_single0Superclasses,
    nullptr
  };

  extern const TargetRegisterClass Quads_with_double1_in_Doubles_with_single0RegClass = {
    &CpuMCRegisterClasses[Quads_with_double1_in_Doubles_with_single0RegClassID],
    Quads_with_double1_in_Doubles_with_single0SubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000078),
    3,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Quads_with_double1_in_Doubles_with_single0Superclasses,
    nullptr
  };

  extern const TargetRegisterClass Quads_with_single2RegClass = {
    &CpuMCRegisterClasses[Quads_with_single2RegClassID],
    Quads_with_single2SubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000078),
    3,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Quads_with_single2Superclasses,
    nullptr
  };

} // end namespace Cpu

namespace {
  const TargetRegisterClass *const RegisterClasses[] = {
    &Cpu::BytesRegClass,
    &Cpu::HalvesRegClass,
    &Cpu::UppersRegClass,
    &Cpu::WordsRegClass,
    &Cpu::SinglesRegClass,
    &Cpu::Words_with_byte0RegClass,
    &Cpu::WordsNoStackRegClass,
    &Cpu::StatusRegClass,
    &Cpu::LengthsRegClass,
    &Cpu::DoublesRegClass,
    &Cpu::LongsRegClass,
    &Cpu::Longs_with_word_in_WordsNoStackRegClass,
    &Cpu::Doubles_with_single0RegClass,
    &Cpu::TailCallLongsRegClass,
    &Cpu::TailCallLongs_and_Longs_with_word_in_WordsNoStackRegClass,
    &Cpu::QuadsRegClass,
    &Cpu::Quads_with_single0RegClass,
    &Cpu::Quads_with_double0_in_Doubles_with_single0RegClass,
    &Cpu::Quads_with_double1_in_Doubles_with_single0RegClass,
    &Cpu::Quads_with_single2RegClass,
  };
} // end anonymous namespace

static const uint8_t CostPerUseTable[] = { 
0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, };


static const bool InAllocatableClassTable[] = { 
false, false, false, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, false, false, false, false, false, false, false, false, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, };


static const TargetRegisterInfoDesc CpuRegInfoDesc = { // Extra Descriptors
CostPerUseTable, 2, InAllocatableClassTable};

unsigned CpuGenRegisterInfo::composeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
  static const uint8_t RowMap[11] = {
    0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 
  };
  static const uint8_t Rows[2][11] = {
    { Cpu::byte0, Cpu::byte1, 0, 0, Cpu::half0, Cpu::half1, Cpu::single0, Cpu::single1, 0, 0, 0, },
    { 0, 0, 0, 0, 0, 0, Cpu::single2, Cpu::single3, 0, 0, 0, },
  };

  --IdxA; assert(IdxA < 11);
  --IdxB; assert(IdxB < 11);
  return Rows[RowMap[IdxA]][IdxB];
}

  struct MaskRolOp {
    LaneBitmask Mask;
    uint8_t  RotateLeft;
  };
  static const MaskRolOp LaneMaskComposeSequences[] = {
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  0 }, { LaneBitmask::getNone(), 0 },   // Sequence 0
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  1 }, { LaneBitmask::getNone(), 0 },   // Sequence 2
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  2 }, { LaneBitmask::getNone(), 0 },   // Sequence 4
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  3 }, { LaneBitmask::getNone(), 0 },   // Sequence 6
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  4 }, { LaneBitmask::getNone(), 0 },   // Sequence 8
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  5 }, { LaneBitmask::getNone(), 0 },   // Sequence 10
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  6 }, { LaneBitmask::getNone(), 0 }  // Sequence 12
  };
  static const MaskRolOp *const CompositeSequences[] = {
    &LaneMaskComposeSequences[0], // to byte0
    &LaneMaskComposeSequences[2], // to byte1
    &LaneMaskComposeSequences[0], // to double0
    &LaneMaskComposeSequences[4], // to double1
    &LaneMaskComposeSequences[0], // to half0
    &LaneMaskComposeSequences[4], // to half1
    &LaneMaskComposeSequences[6], // to single0
    &LaneMaskComposeSequences[8], // to single1
    &LaneMaskComposeSequences[10], // to single2
    &LaneMaskComposeSequences[12], // to single3
    &LaneMaskComposeSequences[0] // to word
  };

LaneBitmask CpuGenRegisterInfo::composeSubRegIndexLaneMaskImpl(unsigned IdxA, LaneBitmask LaneMask) const {
  --IdxA; assert(IdxA < 11 && "Subregister index out of bounds");
  LaneBitmask Result;
  for (const MaskRolOp *Ops = CompositeSequences[IdxA]; Ops->Mask.any(); ++Ops) {
    LaneBitmask::Type M = LaneMask.getAsInteger() & Ops->Mask.getAsInteger();
    if (unsigned S = Ops->RotateLeft)
      Result |= LaneBitmask((M << S) | (M >> (LaneBitmask::BitWidth - S)));
    else
      Result |= LaneBitmask(M);
  }
  return Result;
}

LaneBitmask CpuGenRegisterInfo::reverseComposeSubRegIndexLaneMaskImpl(unsigned IdxA,  LaneBitmask LaneMask) const {
  LaneMask &= getSubRegIndexLaneMask(IdxA);
  --IdxA; assert(IdxA < 11 && "Subregister index out of bounds");
  LaneBitmask Result;
  for (const MaskRolOp *Ops = CompositeSequences[IdxA]; Ops->Mask.any(); ++Ops) {
    LaneBitmask::Type M = LaneMask.getAsInteger();
    if (unsigned S = Ops->RotateLeft)
      Result |= LaneBitmask((M >> S) | (M << (LaneBitmask::BitWidth - S)));
    else
      Result |= LaneBitmask(M);
  }
  return Result;
}

const TargetRegisterClass *CpuGenRegisterInfo::getSubClassWithSubReg(const TargetRegisterClass *RC, unsigned Idx) const {
  static const uint8_t Table[20][11] = {
    {	// Bytes
      0,	// byte0
      0,	// byte1
      0,	// double0
      0,	// double1
      0,	// half0
      0,	// half1
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// single3
      0,	// word
    },
    {	// Halves
      2,	// byte0 -> Halves
      2,	// byte1 -> Halves
      0,	// double0
      0,	// double1
      0,	// half0
      0,	// half1
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// single3
      0,	// word
    },
    {	// Uppers
      0,	// byte0
      0,	// byte1
      0,	// double0
      0,	// double1
      0,	// half0
      0,	// half1
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// single3
      0,	// word
    },
    {	// Words
      6,	// byte0 -> Words_with_byte0
      6,	// byte1 -> Words_with_byte0
      0,	// double0
      0,	// double1
      6,	// half0 -> Words_with_byte0
      0,	// half1
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// single3
      0,	// word
    },
    {	// Singles
      0,	// byte0
      0,	// byte1
      0,	// double0
      0,	// double1
      0,	// half0
      0,	// half1
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// single3
      0,	// word
    },
    {	// Words_with_byte0
      6,	// byte0 -> Words_with_byte0
      6,	// byte1 -> Words_with_byte0
      0,	// double0
      0,	// double1
      6,	// half0 -> Words_with_byte0
      0,	// half1
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// single3
      0,	// word
    },
    {	// WordsNoStack
      7,	// byte0 -> WordsNoStack
      7,	// byte1 -> WordsNoStack
      0,	// double0
      0,	// double1
      7,	// half0 -> WordsNoStack
      0,	// half1
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// single3
      0,	// word
    },
    {	// Status
      0,	// byte0
      0,	// byte1
      0,	// double0
      0,	// double1
      0,	// half0
      0,	// half1
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// single3
      0,	// word
    },
    {	// Lengths
      0,	// byte0
      0,	// byte1
      0,	// double0
      0,	// double1
      0,	// half0
      0,	// half1
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// single3
      0,	// word
    },
    {	// Doubles
      0,	// byte0
      0,	// byte1
      0,	// double0
      0,	// double1
      0,	// half0
      0,	// half1
      13,	// single0 -> Doubles_with_single0
      13,	// single1 -> Doubles_with_single0
      0,	// single2
      0,	// single3
      0,	// word
    },
    {	// Longs
      11,	// byte0 -> Longs
      11,	// byte1 -> Longs
      0,	// double0
      0,	// double1
      11,	// half0 -> Longs
      0,	// half1
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// single3
      11,	// word -> Longs
    },
    {	// Longs_with_word_in_WordsNoStack
      12,	// byte0 -> Longs_with_word_in_WordsNoStack
      12,	// byte1 -> Longs_with_word_in_WordsNoStack
      0,	// double0
      0,	// double1
      12,	// half0 -> Longs_with_word_in_WordsNoStack
      0,	// half1
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// single3
      12,	// word -> Longs_with_word_in_WordsNoStack
    },
    {	// Doubles_with_single0
      0,	// byte0
      0,	// byte1
      0,	// double0
      0,	// double1
      0,	// half0
      0,	// half1
      13,	// single0 -> Doubles_with_single0
      13,	// single1 -> Doubles_with_single0
      0,	// single2
      0,	// single3
      0,	// word
    },
    {	// TailCallLongs
      14,	// byte0 -> TailCallLongs
      14,	// byte1 -> TailCallLongs
      0,	// double0
      0,	// double1
      14,	// half0 -> TailCallLongs
      0,	// half1
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// single3
      14,	// word -> TailCallLongs
    },
    {	// TailCallLongs_and_Longs_with_word_in_WordsNoStack
      15,	// byte0 -> TailCallLongs_and_Longs_with_word_in_WordsNoStack
      15,	// byte1 -> TailCallLongs_and_Longs_with_word_in_WordsNoStack
      0,	// double0
      0,	// double1
      15,	// half0 -> TailCallLongs_and_Longs_with_word_in_WordsNoStack
      0,	// half1
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// single3
      15,	// word -> TailCallLongs_and_Longs_with_word_in_WordsNoStack
    },
    {	// Quads
      0,	// byte0
      0,	// byte1
      16,	// double0 -> Quads
      16,	// double1 -> Quads
      0,	// half0
      0,	// half1
      17,	// single0 -> Quads_with_single0
      17,	// single1 -> Quads_with_single0
      20,	// single2 -> Quads_with_single2
      20,	// single3 -> Quads_with_single2
      0,	// word
    },
    {	// Quads_with_single0
      0,	// byte0
      0,	// byte1
      17,	// double0 -> Quads_with_single0
      17,	// double1 -> Quads_with_single0
      0,	// half0
      0,	// half1
      17,	// single0 -> Quads_with_single0
      17,	// single1 -> Quads_with_single0
      20,	// single2 -> Quads_with_single2
      20,	// single3 -> Quads_with_single2
      0,	// word
    },
    {	// Quads_with_double0_in_Doubles_with_single0
      0,	// byte0
      0,	// byte1
      18,	// double0 -> Quads_with_double0_in_Doubles_with_single0
      18,	// double1 -> Quads_with_double0_in_Doubles_with_single0
      0,	// half0
      0,	// half1
      18,	// single0 -> Quads_with_double0_in_Doubles_with_single0
      18,	// single1 -> Quads_with_double0_in_Doubles_with_single0
      20,	// single2 -> Quads_with_single2
      20,	// single3 -> Quads_with_single2
      0,	// word
    },
    {	// Quads_with_double1_in_Doubles_with_single0
      0,	// byte0
      0,	// byte1
      19,	// double0 -> Quads_with_double1_in_Doubles_with_single0
      19,	// double1 -> Quads_with_double1_in_Doubles_with_single0
      0,	// half0
      0,	// half1
      19,	// single0 -> Quads_with_double1_in_Doubles_with_single0
      19,	// single1 -> Quads_with_double1_in_Doubles_with_single0
      20,	// single2 -> Quads_with_single2
      20,	// single3 -> Quads_with_single2
      0,	// word
    },
    {	// Quads_with_single2
      0,	// byte0
      0,	// byte1
      20,	// double0 -> Quads_with_single2
      20,	// double1 -> Quads_with_single2
      0,	// half0
      0,	// half1
      20,	// single0 -> Quads_with_single2
      20,	// single1 -> Quads_with_single2
      20,	// single2 -> Quads_with_single2
      20,	// single3 -> Quads_with_single2
      0,	// word
    },
  };
  assert(RC && "Missing regclass");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < 11 && "Bad subreg");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}

/// Get the weight in units of pressure for this register class.
const RegClassWeight &CpuGenRegisterInfo::
getRegClassWeight(const TargetRegisterClass *RC) const {
  static const RegClassWeight RCWeightTable[] = {
    {1, 16},  	// Bytes
    {2, 16},  	// Halves
    {0, 0},  	// Uppers
    {2, 18},  	// Words
    {1, 8},  	// Singles
    {2, 16},  	// Words_with_byte0
    {2, 14},  	// WordsNoStack
    {0, 0},  	// Status
    {1, 1},  	// Lengths
    {2, 24},  	// Doubles
    {2, 16},  	// Longs
    {2, 14},  	// Longs_with_word_in_WordsNoStack
    {2, 8},  	// Doubles_with_single0
    {2, 6},  	// TailCallLongs
    {2, 4},  	// TailCallLongs_and_Longs_with_word_in_WordsNoStack
    {4, 24},  	// Quads
    {4, 12},  	// Quads_with_single0
    {4, 10},  	// Quads_with_double0_in_Doubles_with_single0
    {4, 10},  	// Quads_with_double1_in_Doubles_with_single0
    {4, 8},  	// Quads_with_single2
  };
  return RCWeightTable[RC->getID()];
}

/// Get the weight in units of pressure for this register unit.
unsigned CpuGenRegisterInfo::
getRegUnitWeight(unsigned RegUnit) const {
  assert(RegUnit < 43 && "invalid register unit");
  static const uint8_t RUWeightTable[] = {
    0, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, };
  return RUWeightTable[RegUnit];
}


// Get the number of dimensions of register pressure.
unsigned CpuGenRegisterInfo::getNumRegPressureSets() const {
  return 9;
}

// Get the name of this register unit pressure set.
const char *CpuGenRegisterInfo::
getRegPressureSetName(unsigned Idx) const {
  static const char *const PressureNameTable[] = {
    "Lengths",
    "TailCallLongs",
    "Singles",
    "Quads_with_double0_in_Doubles_with_single0",
    "Quads_with_double1_in_Doubles_with_single0",
    "Quads_with_single0",
    "Bytes",
    "Doubles",
    "Words",
  };
  return PressureNameTable[Idx];
}

// Get the register unit pressure limit for this dimension.
// This limit must be adjusted dynamically for reserved registers.
unsigned CpuGenRegisterInfo::
getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const {
  static const uint8_t PressureLimitTable[] = {
    1,  	// 0: Lengths
    6,  	// 1: TailCallLongs
    8,  	// 2: Singles
    10,  	// 3: Quads_with_double0_in_Doubles_with_single0
    10,  	// 4: Quads_with_double1_in_Doubles_with_single0
    12,  	// 5: Quads_with_single0
    16,  	// 6: Bytes
    24,  	// 7: Doubles
    18,  	// 8: Words
  };
  return PressureLimitTable[Idx];
}

/// Table of pressure sets per register class or unit.
static const int RCSetsTable[] = {
  /* 0 */ 0, -1,
  /* 2 */ 3, 5, 7, -1,
  /* 6 */ 2, 3, 4, 5, 7, -1,
  /* 12 */ 1, 6, 8, -1,
};

/// Get the dimensions of register pressure impacted by this register class.
/// Returns a -1 terminated array of pressure set IDs
const int *CpuGenRegisterInfo::
getRegClassPressureSets(const TargetRegisterClass *RC) const {
  static const uint8_t RCSetStartTable[] = {
    13,13,1,14,6,13,13,1,0,4,13,13,6,12,12,4,3,2,8,6,};
  return &RCSetsTable[RCSetStartTable[RC->getID()]];
}

/// Get the dimensions of register pressure impacted by this register unit.
/// Returns a -1 terminated array of pressure set IDs
const int *CpuGenRegisterInfo::
getRegUnitPressureSets(unsigned RegUnit) const {
  assert(RegUnit < 43 && "invalid register unit");
  static const uint8_t RUSetStartTable[] = {
    1,0,14,6,6,6,6,6,6,6,6,2,4,4,4,4,4,4,8,13,13,13,13,12,12,12,12,13,13,13,13,13,13,12,12,1,1,1,1,1,1,1,1,};
  return &RCSetsTable[RUSetStartTable[RegUnit]];
}

extern const MCRegisterDesc CpuRegDesc[];
extern const MCPhysReg CpuRegDiffLists[];
extern const LaneBitmask CpuLaneMaskLists[];
extern const char CpuRegStrings[];
extern const char CpuRegClassStrings[];
extern const MCPhysReg CpuRegUnitRoots[][2];
extern const uint16_t CpuSubRegIdxLists[];
extern const MCRegisterInfo::SubRegCoveredBits CpuSubRegIdxRanges[];
extern const uint16_t CpuRegEncodingTable[];
// Cpu Dwarf<->LLVM register mappings.
extern const MCRegisterInfo::DwarfLLVMRegPair CpuDwarfFlavour0Dwarf2L[];
extern const unsigned CpuDwarfFlavour0Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair CpuDwarfFlavour1Dwarf2L[];
extern const unsigned CpuDwarfFlavour1Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair CpuEHFlavour0Dwarf2L[];
extern const unsigned CpuEHFlavour0Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair CpuEHFlavour1Dwarf2L[];
extern const unsigned CpuEHFlavour1Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair CpuDwarfFlavour0L2Dwarf[];
extern const unsigned CpuDwarfFlavour0L2DwarfSize;

extern const MCRegisterInfo::DwarfLLVMRegPair CpuDwarfFlavour1L2Dwarf[];
extern const unsigned CpuDwarfFlavour1L2DwarfSize;

extern const MCRegisterInfo::DwarfLLVMRegPair CpuEHFlavour0L2Dwarf[];
extern const unsigned CpuEHFlavour0L2DwarfSize;

extern const MCRegisterInfo::DwarfLLVMRegPair CpuEHFlavour1L2Dwarf[];
extern const unsigned CpuEHFlavour1L2DwarfSize;

CpuGenRegisterInfo::
CpuGenRegisterInfo(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour,
      unsigned PC, unsigned HwMode)
  : TargetRegisterInfo(&CpuRegInfoDesc, RegisterClasses, RegisterClasses+20,
             SubRegIndexNameTable, SubRegIndexLaneMaskTable,
             LaneBitmask(0xFFFFFFFFFFFFFFF8), RegClassInfos, HwMode) {
  InitMCRegisterInfo(CpuRegDesc, 85, RA, PC,
                     CpuMCRegisterClasses, 20,
                     CpuRegUnitRoots,
                     43,
                     CpuRegDiffLists,
                     CpuLaneMaskLists,
                     CpuRegStrings,
                     CpuRegClassStrings,
                     CpuSubRegIdxLists,
                     12,
                     CpuSubRegIdxRanges,
                     CpuRegEncodingTable);

  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapDwarfRegsToLLVMRegs(CpuDwarfFlavour0Dwarf2L, CpuDwarfFlavour0Dwarf2LSize, false);
    break;
  case 1:
    mapDwarfRegsToLLVMRegs(CpuDwarfFlavour1Dwarf2L, CpuDwarfFlavour1Dwarf2LSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapDwarfRegsToLLVMRegs(CpuEHFlavour0Dwarf2L, CpuEHFlavour0Dwarf2LSize, true);
    break;
  case 1:
    mapDwarfRegsToLLVMRegs(CpuEHFlavour1Dwarf2L, CpuEHFlavour1Dwarf2LSize, true);
    break;
  }
  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapLLVMRegsToDwarfRegs(CpuDwarfFlavour0L2Dwarf, CpuDwarfFlavour0L2DwarfSize, false);
    break;
  case 1:
    mapLLVMRegsToDwarfRegs(CpuDwarfFlavour1L2Dwarf, CpuDwarfFlavour1L2DwarfSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapLLVMRegsToDwarfRegs(CpuEHFlavour0L2Dwarf, CpuEHFlavour0L2DwarfSize, true);
    break;
  case 1:
    mapLLVMRegsToDwarfRegs(CpuEHFlavour1L2Dwarf, CpuEHFlavour1L2DwarfSize, true);
    break;
  }
}

static const MCPhysReg CallSaves_SaveList[] = { Cpu::X5, Cpu::X6, Cpu::D8, Cpu::D9, Cpu::D10, Cpu::D11, 0 };
static const uint32_t CallSaves_RegMask[] = { 0xc001e000, 0xc0c0c0c0, 0x000e00c0, };
static const MCPhysReg InterruptSaves_SaveList[] = { Cpu::X5, Cpu::X6, Cpu::D8, Cpu::D9, Cpu::D10, Cpu::D11, Cpu::F0, Cpu::F1, Cpu::F2, Cpu::F3, 0 };
static const uint32_t InterruptSaves_RegMask[] = { 0xc01fe06c, 0xc0c0c0c0, 0x001e02c0, };
static const MCPhysReg NoSaves_SaveList[] = { 0 };
static const uint32_t NoSaves_RegMask[] = { 0x00000000, 0x00000000, 0x00000000, };


ArrayRef<const uint32_t *> CpuGenRegisterInfo::getRegMasks() const {
  static const uint32_t *const Masks[] = {
    CallSaves_RegMask,
    InterruptSaves_RegMask,
    NoSaves_RegMask,
  };
  return makeArrayRef(Masks);
}

ArrayRef<const char *> CpuGenRegisterInfo::getRegMaskNames() const {
  static const char *const Names[] = {
    "CallSaves",
    "InterruptSaves",
    "NoSaves",
  };
  return makeArrayRef(Names);
}

const CpuFrameLowering *
CpuGenRegisterInfo::getFrameLowering(const MachineFunction &MF) {
  return static_cast<const CpuFrameLowering *>(
      MF.getSubtarget().getFrameLowering());
}

} // end namespace llvm

#endif // GET_REGINFO_TARGET_DESC

