/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* MC Register Information                                                    *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

namespace llvm {

extern const int16_t CpuRegDiffLists[] = {
  /* 0 */ -8, -16, 40, -8, -24, 0,
  /* 6 */ -68, 15, 1, -15, 0,
  /* 11 */ 40, -8, 0,
  /* 14 */ -68, 1, 0,
  /* 17 */ 1, 1, 1, 0,
  /* 21 */ -68, -11, 12, 1, 0,
  /* 26 */ -68, 12, 1, -12, 13, 1, 0,
  /* 33 */ -68, 13, 1, -13, 14, 1, 0,
  /* 40 */ -68, 14, 1, -14, 15, 1, 0,
  /* 47 */ -16, 67, 1, 0,
  /* 51 */ -15, 67, 1, 0,
  /* 55 */ -14, 67, 1, 0,
  /* 59 */ -13, 67, 1, 0,
  /* 63 */ 1, 8, 0,
  /* 66 */ 8, 8, 0,
  /* 69 */ -40, 16, 8, 0,
  /* 73 */ -32, 16, 8, 0,
  /* 77 */ 1, 9, 0,
  /* 80 */ 1, 10, 0,
  /* 83 */ 1, 11, 0,
  /* 86 */ -13, 68, 11, 0,
  /* 90 */ -12, 68, 11, 0,
  /* 94 */ 1, 12, 0,
  /* 97 */ 1, 13, 0,
  /* 100 */ 1, 14, 0,
  /* 103 */ 1, 15, 0,
};

extern const LaneBitmask CpuLaneMaskLists[] = {
  /* 0 */ LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000002), 
  /* 2 */ LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000002), LaneBitmask(0x0000000000000004), 
  /* 5 */ LaneBitmask(0x0000000000000008), LaneBitmask(0x0000000000000010), 
  /* 7 */ LaneBitmask(0x0000000000000008), LaneBitmask(0x0000000000000010), LaneBitmask(0x0000000000000018), 
  /* 10 */ LaneBitmask(0x0000000000000008), LaneBitmask(0x0000000000000010), LaneBitmask(0x0000000000000020), LaneBitmask(0x0000000000000040), 
  /* 14 */ LaneBitmask(0x0000000000000008), LaneBitmask(0x0000000000000010), LaneBitmask(0x0000000000000060), 
  /* 17 */ LaneBitmask(0x0000000000000018), LaneBitmask(0x0000000000000060), 
  /* 19 */ LaneBitmask(0xFFFFFFFFFFFFFFFF), LaneBitmask(0xFFFFFFFFFFFFFFFF), 
};

extern const uint16_t CpuSubRegIdxLists[] = {
  /* 0 */ 1, 2, 
  /* 2 */ 3, 4, 
  /* 4 */ 3, 7, 8, 4, 
  /* 8 */ 11, 5, 1, 2, 6, 
  /* 13 */ 3, 4, 7, 8, 
  /* 17 */ 3, 7, 8, 4, 9, 10, 
};


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char CpuRegStrings[] = {
  /* 0 */ "D9_D10\000"
  /* 7 */ "D11_D0\000"
  /* 14 */ "F0\000"
  /* 17 */ "H0\000"
  /* 20 */ "U0\000"
  /* 23 */ "W0\000"
  /* 26 */ "X0\000"
  /* 29 */ "D10_D11\000"
  /* 37 */ "D0_D1\000"
  /* 43 */ "F1\000"
  /* 46 */ "H1\000"
  /* 49 */ "U1\000"
  /* 52 */ "W1\000"
  /* 55 */ "X1\000"
  /* 58 */ "D1_D2\000"
  /* 64 */ "F2\000"
  /* 67 */ "H2\000"
  /* 70 */ "U2\000"
  /* 73 */ "W2\000"
  /* 76 */ "X2\000"
  /* 79 */ "D2_D3\000"
  /* 85 */ "F3\000"
  /* 88 */ "H3\000"
  /* 91 */ "U3\000"
  /* 94 */ "W3\000"
  /* 97 */ "X3\000"
  /* 100 */ "D3_D4\000"
  /* 106 */ "F4\000"
  /* 109 */ "H4\000"
  /* 112 */ "U4\000"
  /* 115 */ "W4\000"
  /* 118 */ "X4\000"
  /* 121 */ "D4_D5\000"
  /* 127 */ "F5\000"
  /* 130 */ "H5\000"
  /* 133 */ "U5\000"
  /* 136 */ "W5\000"
  /* 139 */ "X5\000"
  /* 142 */ "D5_D6\000"
  /* 148 */ "F6\000"
  /* 151 */ "H6\000"
  /* 154 */ "U6\000"
  /* 157 */ "W6\000"
  /* 160 */ "X6\000"
  /* 163 */ "D6_D7\000"
  /* 169 */ "F7\000"
  /* 172 */ "H7\000"
  /* 175 */ "U7\000"
  /* 178 */ "W7\000"
  /* 181 */ "X7\000"
  /* 184 */ "D7_D8\000"
  /* 190 */ "D8_D9\000"
  /* 196 */ "B0H\000"
  /* 200 */ "B1H\000"
  /* 204 */ "B2H\000"
  /* 208 */ "B3H\000"
  /* 212 */ "B4H\000"
  /* 216 */ "B5H\000"
  /* 220 */ "B6H\000"
  /* 224 */ "B7H\000"
  /* 228 */ "B0L\000"
  /* 232 */ "B1L\000"
  /* 236 */ "B2L\000"
  /* 240 */ "B3L\000"
  /* 244 */ "B4L\000"
  /* 248 */ "B5L\000"
  /* 252 */ "B6L\000"
  /* 256 */ "B7L\000"
  /* 260 */ "VLEN\000"
  /* 265 */ "ZERO\000"
  /* 270 */ "FLAGS\000"
  /* 276 */ "CARRY\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterDesc CpuRegDesc[] = { // Descriptors
  { 6, 0, 0, 0, 0, 0, 0, 0 },
  { 276, 5, 5, 2, 61440, 19, 0, 0 },
  { 270, 5, 5, 2, 61441, 19, 0, 0 },
  { 260, 5, 5, 2, 20483, 20, 0, 0 },
  { 265, 5, 5, 2, 20484, 20, 1, 0 },
  { 11, 23, 87, 15, 61445, 5, 0, 0 },
  { 40, 30, 48, 15, 61447, 5, 0, 0 },
  { 61, 37, 48, 15, 61449, 5, 0, 0 },
  { 82, 44, 48, 15, 61451, 5, 0, 0 },
  { 103, 5, 48, 2, 20493, 20, 0, 0 },
  { 124, 5, 48, 2, 20494, 20, 0, 0 },
  { 145, 5, 48, 2, 20495, 20, 0, 0 },
  { 166, 5, 48, 2, 20496, 20, 0, 0 },
  { 187, 5, 48, 2, 20497, 20, 0, 0 },
  { 193, 5, 48, 2, 20498, 20, 0, 0 },
  { 3, 5, 48, 2, 20499, 20, 0, 0 },
  { 33, 5, 48, 2, 20500, 20, 0, 0 },
  { 14, 5, 90, 2, 20485, 20, 0, 0 },
  { 43, 5, 86, 2, 20486, 20, 0, 0 },
  { 64, 5, 59, 2, 20487, 20, 0, 0 },
  { 85, 5, 55, 2, 20488, 20, 0, 0 },
  { 106, 5, 55, 2, 20489, 20, 0, 0 },
  { 127, 5, 51, 2, 20490, 20, 0, 0 },
  { 148, 5, 51, 2, 20491, 20, 0, 0 },
  { 169, 5, 47, 2, 20492, 20, 0, 0 },
  { 17, 11, 70, 0, 61461, 0, 0, 0 },
  { 46, 11, 70, 0, 61463, 0, 0, 0 },
  { 67, 11, 70, 0, 61465, 0, 0, 0 },
  { 88, 11, 70, 0, 61467, 0, 0, 0 },
  { 109, 11, 70, 0, 61469, 0, 0, 0 },
  { 130, 11, 70, 0, 61471, 0, 0, 0 },
  { 151, 11, 70, 0, 61473, 0, 0, 0 },
  { 172, 11, 70, 0, 61475, 0, 0, 0 },
  { 20, 5, 66, 2, 20517, 20, 0, 1 },
  { 49, 5, 66, 2, 20518, 20, 0, 1 },
  { 70, 5, 66, 2, 20519, 20, 0, 1 },
  { 91, 5, 66, 2, 20520, 20, 0, 1 },
  { 112, 5, 66, 2, 20521, 20, 0, 1 },
  { 133, 5, 66, 2, 20522, 20, 0, 1 },
  { 154, 5, 66, 2, 20523, 20, 0, 1 },
  { 175, 5, 66, 2, 20524, 20, 0, 1 },
  { 23, 1, 64, 9, 421909, 2, 0, 0 },
  { 52, 1, 64, 9, 409623, 2, 0, 0 },
  { 73, 1, 64, 9, 397337, 2, 0, 0 },
  { 94, 1, 64, 9, 385051, 2, 0, 0 },
  { 115, 1, 64, 9, 339997, 2, 0, 0 },
  { 136, 1, 64, 9, 327711, 2, 0, 0 },
  { 157, 1, 64, 9, 315425, 2, 0, 0 },
  { 178, 1, 64, 9, 258083, 2, 0, 0 },
  { 26, 0, 5, 8, 421909, 2, 0, 0 },
  { 55, 0, 5, 8, 409623, 2, 0, 0 },
  { 76, 0, 5, 8, 397337, 2, 0, 0 },
  { 97, 0, 5, 8, 385051, 2, 0, 0 },
  { 118, 0, 5, 8, 339997, 2, 0, 0 },
  { 139, 0, 5, 8, 327711, 2, 0, 0 },
  { 160, 0, 5, 8, 315425, 2, 0, 0 },
  { 181, 0, 5, 8, 258083, 2, 0, 0 },
  { 196, 5, 73, 2, 20502, 20, 0, 0 },
  { 200, 5, 73, 2, 20504, 20, 0, 0 },
  { 204, 5, 73, 2, 20506, 20, 0, 0 },
  { 208, 5, 73, 2, 20508, 20, 0, 0 },
  { 212, 5, 73, 2, 20510, 20, 0, 0 },
  { 216, 5, 73, 2, 20512, 20, 0, 0 },
  { 220, 5, 73, 2, 20514, 20, 0, 0 },
  { 224, 5, 73, 2, 20516, 20, 0, 0 },
  { 228, 5, 69, 2, 20501, 20, 0, 0 },
  { 232, 5, 69, 2, 20503, 20, 0, 0 },
  { 236, 5, 69, 2, 20505, 20, 0, 0 },
  { 240, 5, 69, 2, 20507, 20, 0, 0 },
  { 244, 5, 69, 2, 20509, 20, 0, 0 },
  { 248, 5, 69, 2, 20511, 20, 0, 0 },
  { 252, 5, 69, 2, 20513, 20, 0, 0 },
  { 256, 5, 69, 2, 20515, 20, 0, 0 },
  { 37, 26, 5, 17, 69637, 10, 0, 0 },
  { 58, 33, 5, 17, 69639, 10, 0, 0 },
  { 79, 40, 5, 17, 69641, 10, 0, 0 },
  { 100, 6, 5, 4, 73739, 14, 0, 0 },
  { 121, 14, 5, 2, 61453, 17, 0, 0 },
  { 142, 14, 5, 2, 61454, 17, 0, 0 },
  { 163, 14, 5, 2, 61455, 17, 0, 0 },
  { 184, 14, 5, 2, 61456, 17, 0, 0 },
  { 190, 14, 5, 2, 61457, 17, 0, 0 },
  { 0, 14, 5, 2, 61458, 17, 0, 0 },
  { 29, 14, 5, 2, 61459, 17, 0, 0 },
  { 7, 21, 5, 13, 409605, 7, 0, 0 },
};

extern const MCPhysReg CpuRegUnitRoots[][2] = {
  { Cpu::CARRY },
  { Cpu::CARRY, Cpu::FLAGS },
  { Cpu::FLAGS },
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
  /* 0 */ "Quads_with_single0\000"
  /* 19 */ "Quads_with_double0_in_Doubles_with_single0\000"
  /* 62 */ "Quads_with_double1_in_Doubles_with_single0\000"
  /* 105 */ "Words_with_byte0\000"
  /* 122 */ "Quads_with_single2\000"
  /* 141 */ "TailCallLongs_and_Longs_with_word_in_WordsNoStack\000"
  /* 191 */ "Quads\000"
  /* 197 */ "Words\000"
  /* 203 */ "Doubles\000"
  /* 211 */ "Singles\000"
  /* 219 */ "Bytes\000"
  /* 225 */ "Halves\000"
  /* 232 */ "TailCallLongs\000"
  /* 246 */ "Lengths\000"
  /* 254 */ "Uppers\000"
  /* 261 */ "Status\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterClass CpuMCRegisterClasses[] = {
  { Bytes, BytesBits, 219, 16, sizeof(BytesBits), Cpu::BytesRegClassID, 8, 1, true, false },
  { Halves, HalvesBits, 225, 8, sizeof(HalvesBits), Cpu::HalvesRegClassID, 16, 1, true, false },
  { Uppers, UppersBits, 254, 8, sizeof(UppersBits), Cpu::UppersRegClassID, 16, 1, false, false },
  { Words, WordsBits, 197, 9, sizeof(WordsBits), Cpu::WordsRegClassID, 32, 1, true, false },
  { Singles, SinglesBits, 211, 8, sizeof(SinglesBits), Cpu::SinglesRegClassID, 32, 1, true, false },
  { Words_with_byte0, Words_with_byte0Bits, 105, 8, sizeof(Words_with_byte0Bits), Cpu::Words_with_byte0RegClassID, 32, 1, true, false },
  { WordsNoStack, WordsNoStackBits, 178, 7, sizeof(WordsNoStackBits), Cpu::WordsNoStackRegClassID, 32, 1, true, false },
  { Status, StatusBits, 261, 2, sizeof(StatusBits), Cpu::StatusRegClassID, 32, 255, false, false },
  { Lengths, LengthsBits, 246, 1, sizeof(LengthsBits), Cpu::LengthsRegClassID, 0, 1, true, false },
  { Doubles, DoublesBits, 203, 12, sizeof(DoublesBits), Cpu::DoublesRegClassID, 64, 1, true, false },
  { Longs, LongsBits, 240, 8, sizeof(LongsBits), Cpu::LongsRegClassID, 64, 1, true, true },
  { Longs_with_word_in_WordsNoStack, Longs_with_word_in_WordsNoStackBits, 159, 7, sizeof(Longs_with_word_in_WordsNoStackBits), Cpu::Longs_with_word_in_WordsNoStackRegClassID, 64, 1, true, false },
  { Doubles_with_single0, Doubles_with_single0Bits, 41, 4, sizeof(Doubles_with_single0Bits), Cpu::Doubles_with_single0RegClassID, 64, 1, true, false },
  { TailCallLongs, TailCallLongsBits, 232, 3, sizeof(TailCallLongsBits), Cpu::TailCallLongsRegClassID, 64, 1, true, false },
  { TailCallLongs_and_Longs_with_word_in_WordsNoStack, TailCallLongs_and_Longs_with_word_in_WordsNoStackBits, 141, 2, sizeof(TailCallLongs_and_Longs_with_word_in_WordsNoStackBits), Cpu::TailCallLongs_and_Longs_with_word_in_WordsNoStackRegClassID, 64, 1, true, false },
  { Quads, QuadsBits, 191, 12, sizeof(QuadsBits), Cpu::QuadsRegClassID, 128, 1, true, false },
  { Quads_with_single0, Quads_with_single0Bits, 0, 5, sizeof(Quads_with_single0Bits), Cpu::Quads_with_single0RegClassID, 128, 1, true, false },
  { Quads_with_double0_in_Doubles_with_single0, Quads_with_double0_in_Doubles_with_single0Bits, 19, 4, sizeof(Quads_with_double0_in_Doubles_with_single0Bits), Cpu::Quads_with_double0_in_Doubles_with_single0RegClassID, 128, 1, true, false },
  { Quads_with_double1_in_Doubles_with_single0, Quads_with_double1_in_Doubles_with_single0Bits, 62, 4, sizeof(Quads_with_double1_in_Doubles_with_single0Bits), Cpu::Quads_with_double1_in_Doubles_with_single0RegClassID, 128, 1, true, false },
  { Quads_with_single2, Quads_with_single2Bits, 122, 3, sizeof(Quads_with_single2Bits), Cpu::Quads_with_single2RegClassID, 128, 1, true, false },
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
extern const unsigned CpuDwarfFlavour0Dwarf2LSize = std::size(CpuDwarfFlavour0Dwarf2L);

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
extern const unsigned CpuDwarfFlavour1Dwarf2LSize = std::size(CpuDwarfFlavour1Dwarf2L);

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
extern const unsigned CpuEHFlavour0Dwarf2LSize = std::size(CpuEHFlavour0Dwarf2L);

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
extern const unsigned CpuEHFlavour1Dwarf2LSize = std::size(CpuEHFlavour1Dwarf2L);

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
extern const unsigned CpuDwarfFlavour0L2DwarfSize = std::size(CpuDwarfFlavour0L2Dwarf);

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
extern const unsigned CpuDwarfFlavour1L2DwarfSize = std::size(CpuDwarfFlavour1L2Dwarf);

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
extern const unsigned CpuEHFlavour0L2DwarfSize = std::size(CpuEHFlavour0L2Dwarf);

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
extern const unsigned CpuEHFlavour1L2DwarfSize = std::size(CpuEHFlavour1L2Dwarf);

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
  RI->InitMCRegisterInfo(CpuRegDesc, 85, RA, PC, CpuMCRegisterClasses, 20, CpuRegUnitRoots, 45, CpuRegDiffLists, CpuLaneMaskLists, CpuRegStrings, CpuRegClassStrings, CpuSubRegIdxLists, 12,
CpuRegEncodingTable);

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

