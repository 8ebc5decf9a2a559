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
extern const MCRegisterClass GpuMCRegisterClasses[];

namespace Gpu {
enum {
  NoRegister,
  S0 = 1,
  S1 = 2,
  S2 = 3,
  S3 = 4,
  S4 = 5,
  S5 = 6,
  S6 = 7,
  S7 = 8,
  S8 = 9,
  S9 = 10,
  S10 = 11,
  S11 = 12,
  V0 = 13,
  V1 = 14,
  V2 = 15,
  V3 = 16,
  V4 = 17,
  V5 = 18,
  V6 = 19,
  V7 = 20,
  V8 = 21,
  V9 = 22,
  V10 = 23,
  V11 = 24,
  V12 = 25,
  V13 = 26,
  V14 = 27,
  V15 = 28,
  V16 = 29,
  V17 = 30,
  V18 = 31,
  V19 = 32,
  V20 = 33,
  V21 = 34,
  V22 = 35,
  V23 = 36,
  V24 = 37,
  V25 = 38,
  V26 = 39,
  V27 = 40,
  V28 = 41,
  V29 = 42,
  V30 = 43,
  V31 = 44,
  V32 = 45,
  V33 = 46,
  S0_H = 47,
  S1_H = 48,
  S2_H = 49,
  S3_H = 50,
  S4_H = 51,
  S5_H = 52,
  S6_H = 53,
  S7_H = 54,
  S8_H = 55,
  S9_H = 56,
  S10_H = 57,
  S11_H = 58,
  S0_L = 59,
  S1_L = 60,
  S2_L = 61,
  S3_L = 62,
  S4_L = 63,
  S5_L = 64,
  S6_L = 65,
  S7_L = 66,
  S8_L = 67,
  S9_L = 68,
  S10_L = 69,
  S11_L = 70,
  V0_H = 71,
  V1_H = 72,
  V2_H = 73,
  V3_H = 74,
  V4_H = 75,
  V5_H = 76,
  V6_H = 77,
  V7_H = 78,
  V8_H = 79,
  V9_H = 80,
  V10_H = 81,
  V11_H = 82,
  V12_H = 83,
  V13_H = 84,
  V14_H = 85,
  V15_H = 86,
  V16_H = 87,
  V17_H = 88,
  V18_H = 89,
  V19_H = 90,
  V20_H = 91,
  V21_H = 92,
  V22_H = 93,
  V23_H = 94,
  V24_H = 95,
  V25_H = 96,
  V26_H = 97,
  V27_H = 98,
  V28_H = 99,
  V29_H = 100,
  V30_H = 101,
  V31_H = 102,
  V32_H = 103,
  V33_H = 104,
  V0_L = 105,
  V1_L = 106,
  V2_L = 107,
  V3_L = 108,
  V4_L = 109,
  V5_L = 110,
  V6_L = 111,
  V7_L = 112,
  V8_L = 113,
  V9_L = 114,
  V10_L = 115,
  V11_L = 116,
  V12_L = 117,
  V13_L = 118,
  V14_L = 119,
  V15_L = 120,
  V16_L = 121,
  V17_L = 122,
  V18_L = 123,
  V19_L = 124,
  V20_L = 125,
  V21_L = 126,
  V22_L = 127,
  V23_L = 128,
  V24_L = 129,
  V25_L = 130,
  V26_L = 131,
  V27_L = 132,
  V28_L = 133,
  V29_L = 134,
  V30_L = 135,
  V31_L = 136,
  V32_L = 137,
  V33_L = 138,
  S0_S1 = 139,
  S2_S3 = 140,
  S4_S5 = 141,
  S6_S7 = 142,
  S8_S9 = 143,
  S10_S11 = 144,
  S0_S1_S2_S3 = 145,
  S4_S5_S6_S7 = 146,
  S8_S9_S10_S11 = 147,
  V0_V1 = 148,
  V1_V2 = 149,
  V2_V3 = 150,
  V3_V4 = 151,
  V4_V5 = 152,
  V5_V6 = 153,
  V6_V7 = 154,
  V7_V8 = 155,
  V8_V9 = 156,
  V9_V10 = 157,
  V10_V11 = 158,
  V11_V12 = 159,
  V12_V13 = 160,
  V13_V14 = 161,
  V14_V15 = 162,
  V15_V16 = 163,
  V16_V17 = 164,
  V17_V18 = 165,
  V18_V19 = 166,
  V19_V20 = 167,
  V20_V21 = 168,
  V21_V22 = 169,
  V22_V23 = 170,
  V23_V24 = 171,
  V24_V25 = 172,
  V25_V26 = 173,
  V26_V27 = 174,
  V27_V28 = 175,
  V28_V29 = 176,
  V29_V30 = 177,
  V30_V31 = 178,
  V31_V32 = 179,
  V32_V33 = 180,
  V0_V1_V2_V3 = 181,
  V1_V2_V3_V4 = 182,
  V2_V3_V4_V5 = 183,
  V3_V4_V5_V6 = 184,
  V4_V5_V6_V7 = 185,
  V5_V6_V7_V8 = 186,
  V6_V7_V8_V9 = 187,
  V7_V8_V9_V10 = 188,
  V8_V9_V10_V11 = 189,
  V9_V10_V11_V12 = 190,
  V10_V11_V12_V13 = 191,
  V11_V12_V13_V14 = 192,
  V12_V13_V14_V15 = 193,
  V13_V14_V15_V16 = 194,
  V14_V15_V16_V17 = 195,
  V15_V16_V17_V18 = 196,
  V16_V17_V18_V19 = 197,
  V17_V18_V19_V20 = 198,
  V18_V19_V20_V21 = 199,
  V19_V20_V21_V22 = 200,
  V20_V21_V22_V23 = 201,
  V21_V22_V23_V24 = 202,
  V22_V23_V24_V25 = 203,
  V23_V24_V25_V26 = 204,
  V24_V25_V26_V27 = 205,
  V25_V26_V27_V28 = 206,
  V26_V27_V28_V29 = 207,
  V27_V28_V29_V30 = 208,
  V28_V29_V30_V31 = 209,
  V29_V30_V31_V32 = 210,
  V30_V31_V32_V33 = 211,
  V0_V1_V2_V3_V4_V5_V6_V7_V8_V9_V10_V11_V12_V13_V14_V15_V16_V17_V18_V19_V20_V21_V22_V23_V24_V25_V26_V27_V28_V29_V30_V31 = 212,
  V1_V2_V3_V4_V5_V6_V7_V8_V9_V10_V11_V12_V13_V14_V15_V16_V17_V18_V19_V20_V21_V22_V23_V24_V25_V26_V27_V28_V29_V30_V31_V32 = 213,
  V2_V3_V4_V5_V6_V7_V8_V9_V10_V11_V12_V13_V14_V15_V16_V17_V18_V19_V20_V21_V22_V23_V24_V25_V26_V27_V28_V29_V30_V31_V32_V33 = 214,
  V0_V1_V2 = 215,
  V1_V2_V3 = 216,
  V2_V3_V4 = 217,
  V3_V4_V5 = 218,
  V4_V5_V6 = 219,
  V5_V6_V7 = 220,
  V6_V7_V8 = 221,
  V7_V8_V9 = 222,
  V8_V9_V10 = 223,
  V9_V10_V11 = 224,
  V10_V11_V12 = 225,
  V11_V12_V13 = 226,
  V12_V13_V14 = 227,
  V13_V14_V15 = 228,
  V14_V15_V16 = 229,
  V15_V16_V17 = 230,
  V16_V17_V18 = 231,
  V17_V18_V19 = 232,
  V18_V19_V20 = 233,
  V19_V20_V21 = 234,
  V20_V21_V22 = 235,
  V21_V22_V23 = 236,
  V22_V23_V24 = 237,
  V23_V24_V25 = 238,
  V24_V25_V26 = 239,
  V25_V26_V27 = 240,
  V26_V27_V28 = 241,
  V27_V28_V29 = 242,
  V28_V29_V30 = 243,
  V29_V30_V31 = 244,
  V30_V31_V32 = 245,
  V31_V32_V33 = 246,
  NUM_TARGET_REGS 	// 247
};
} // end namespace Gpu

// Register classes

namespace Gpu {
enum {
  Vec16RegClassID = 0,
  Any32RegClassID = 1,
  Vec32RegClassID = 2,
  Sca32RegClassID = 3,
  Vec64RegClassID = 4,
  Vec64EvenRegClassID = 5,
  Sca64RegClassID = 6,
  Vec96RegClassID = 7,
  Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenRegClassID = 8,
  Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenRegClassID = 9,
  Vec128RegClassID = 10,
  Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenRegClassID = 11,
  Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenRegClassID = 12,
  Sca128RegClassID = 13,
  Vec1024RegClassID = 14,
  Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenRegClassID = 15,
  Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenRegClassID = 16,

  };
} // end namespace Gpu


// Subregister indices

namespace Gpu {
enum : uint16_t {
  NoSubRegister,
  hi16,	// 1
  lo16,	// 2
  word0,	// 3
  word1,	// 4
  word2,	// 5
  word3,	// 6
  word4,	// 7
  word5,	// 8
  word6,	// 9
  word7,	// 10
  word8,	// 11
  word9,	// 12
  word10,	// 13
  word11,	// 14
  word12,	// 15
  word13,	// 16
  word14,	// 17
  word15,	// 18
  word16,	// 19
  word17,	// 20
  word18,	// 21
  word19,	// 22
  word20,	// 23
  word21,	// 24
  word22,	// 25
  word23,	// 26
  word24,	// 27
  word25,	// 28
  word26,	// 29
  word27,	// 30
  word28,	// 31
  word29,	// 32
  word30,	// 33
  word31,	// 34
  word1_then_hi16,	// 35
  word1_then_lo16,	// 36
  word3_then_hi16,	// 37
  word3_then_lo16,	// 38
  word2_then_hi16,	// 39
  word2_then_lo16,	// 40
  word31_then_hi16,	// 41
  word31_then_lo16,	// 42
  word30_then_hi16,	// 43
  word30_then_lo16,	// 44
  word29_then_hi16,	// 45
  word29_then_lo16,	// 46
  word28_then_hi16,	// 47
  word28_then_lo16,	// 48
  word27_then_hi16,	// 49
  word27_then_lo16,	// 50
  word26_then_hi16,	// 51
  word26_then_lo16,	// 52
  word25_then_hi16,	// 53
  word25_then_lo16,	// 54
  word24_then_hi16,	// 55
  word24_then_lo16,	// 56
  word23_then_hi16,	// 57
  word23_then_lo16,	// 58
  word22_then_hi16,	// 59
  word22_then_lo16,	// 60
  word21_then_hi16,	// 61
  word21_then_lo16,	// 62
  word20_then_hi16,	// 63
  word20_then_lo16,	// 64
  word19_then_hi16,	// 65
  word19_then_lo16,	// 66
  word18_then_hi16,	// 67
  word18_then_lo16,	// 68
  word17_then_hi16,	// 69
  word17_then_lo16,	// 70
  word16_then_hi16,	// 71
  word16_then_lo16,	// 72
  word15_then_hi16,	// 73
  word15_then_lo16,	// 74
  word14_then_hi16,	// 75
  word14_then_lo16,	// 76
  word13_then_hi16,	// 77
  word13_then_lo16,	// 78
  word12_then_hi16,	// 79
  word12_then_lo16,	// 80
  word11_then_hi16,	// 81
  word11_then_lo16,	// 82
  word10_then_hi16,	// 83
  word10_then_lo16,	// 84
  word9_then_hi16,	// 85
  word9_then_lo16,	// 86
  word8_then_hi16,	// 87
  word8_then_lo16,	// 88
  word7_then_hi16,	// 89
  word7_then_lo16,	// 90
  word6_then_hi16,	// 91
  word6_then_lo16,	// 92
  word5_then_hi16,	// 93
  word5_then_lo16,	// 94
  word4_then_hi16,	// 95
  word4_then_lo16,	// 96
  lo16_hi16_word1_then_lo16_word1_then_hi16,	// 97
  word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16,	// 98
  lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16,	// 99
  word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16,	// 100
  word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16,	// 101
  lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16,	// 102
  word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16,	// 103
  word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16,	// 104
  word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16,	// 105
  word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16,	// 106
  word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16,	// 107
  word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16,	// 108
  word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16,	// 109
  word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16,	// 110
  word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16,	// 111
  word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16,	// 112
  word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16,	// 113
  word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16,	// 114
  word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16,	// 115
  word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16,	// 116
  word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16,	// 117
  word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16,	// 118
  word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16,	// 119
  word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16,	// 120
  word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16,	// 121
  word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16,	// 122
  word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16,	// 123
  word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16,	// 124
  word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16,	// 125
  word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16,	// 126
  word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16,	// 127
  word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16,	// 128
  word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16,	// 129
  word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16,	// 130
  word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16,	// 131
  word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16,	// 132
  word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16,	// 133
  word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16,	// 134
  word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16,	// 135
  word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16,	// 136
  word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16,	// 137
  word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16,	// 138
  word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16,	// 139
  word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16,	// 140
  word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16,	// 141
  word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16,	// 142
  word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16,	// 143
  word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16,	// 144
  word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16,	// 145
  word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16,	// 146
  word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16,	// 147
  word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16,	// 148
  word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16,	// 149
  word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16,	// 150
  word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16,	// 151
  word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16,	// 152
  word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16,	// 153
  word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16,	// 154
  word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16,	// 155
  word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16,	// 156
  word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16,	// 157
  word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16,	// 158
  word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16,	// 159
  word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16,	// 160
  word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16,	// 161
  word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16,	// 162
  word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16,	// 163
  word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16,	// 164
  word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16,	// 165
  word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16,	// 166
  word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16,	// 167
  word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16,	// 168
  word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16,	// 169
  word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16,	// 170
  word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16,	// 171
  word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16,	// 172
  word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16,	// 173
  word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16,	// 174
  word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16,	// 175
  word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16,	// 176
  word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16,	// 177
  word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16,	// 178
  word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16,	// 179
  word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16,	// 180
  word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16,	// 181
  word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16,	// 182
  word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16,	// 183
  word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16,	// 184
  word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16,	// 185
  word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16,	// 186
  NUM_TARGET_SUBREGS
};
} // end namespace Gpu

// Register pressure sets enum.
namespace Gpu {
enum RegisterPressureSets {
  Sca32 = 0,
  Vec32 = 1,
};
} // end namespace Gpu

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

extern const MCPhysReg GpuRegDiffLists[] = {
  /* 0 */ 65136, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0,
  /* 65 */ 64376, 1, 1, 1, 1, 1, 1, 1, 0,
  /* 74 */ 65198, 1, 1, 1, 1, 1, 1, 1, 0,
  /* 83 */ 65130, 1, 1, 1, 1, 1, 0,
  /* 90 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 1, 1, 1, 0,
  /* 104 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 1, 1, 1, 0,
  /* 118 */ 66, 65501, 36, 65501, 1, 1, 1, 1, 0,
  /* 127 */ 64980, 1, 1, 1, 0,
  /* 132 */ 65264, 1, 1, 1, 0,
  /* 137 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 1, 1, 0,
  /* 150 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 1, 1, 0,
  /* 163 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 2, 1, 1, 0,
  /* 177 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 2, 1, 1, 0,
  /* 191 */ 66, 65501, 36, 65501, 1, 2, 1, 1, 0,
  /* 200 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 3, 1, 1, 0,
  /* 214 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 3, 1, 1, 0,
  /* 228 */ 66, 65501, 36, 65501, 1, 3, 1, 1, 0,
  /* 237 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 4, 1, 1, 0,
  /* 251 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 4, 1, 1, 0,
  /* 265 */ 66, 65501, 36, 65501, 1, 4, 1, 1, 0,
  /* 274 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 5, 1, 1, 0,
  /* 288 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 5, 1, 1, 0,
  /* 302 */ 66, 65501, 36, 65501, 1, 5, 1, 1, 0,
  /* 311 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 6, 1, 1, 0,
  /* 325 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 6, 1, 1, 0,
  /* 339 */ 66, 65501, 36, 65501, 1, 6, 1, 1, 0,
  /* 348 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 7, 1, 1, 0,
  /* 362 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 7, 1, 1, 0,
  /* 376 */ 66, 65501, 36, 65501, 1, 7, 1, 1, 0,
  /* 385 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 8, 1, 1, 0,
  /* 399 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 8, 1, 1, 0,
  /* 413 */ 66, 65501, 36, 65501, 1, 8, 1, 1, 0,
  /* 422 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 9, 1, 1, 0,
  /* 436 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 9, 1, 1, 0,
  /* 450 */ 66, 65501, 36, 65501, 1, 9, 1, 1, 0,
  /* 459 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 10, 1, 1, 0,
  /* 473 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 10, 1, 1, 0,
  /* 487 */ 66, 65501, 36, 65501, 1, 10, 1, 1, 0,
  /* 496 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 11, 1, 1, 0,
  /* 510 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 11, 1, 1, 0,
  /* 524 */ 66, 65501, 36, 65501, 1, 11, 1, 1, 0,
  /* 533 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 12, 1, 1, 0,
  /* 547 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 12, 1, 1, 0,
  /* 561 */ 66, 65501, 36, 65501, 1, 12, 1, 1, 0,
  /* 570 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 13, 1, 1, 0,
  /* 584 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 13, 1, 1, 0,
  /* 598 */ 66, 65501, 36, 65501, 1, 13, 1, 1, 0,
  /* 607 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 14, 1, 1, 0,
  /* 621 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 14, 1, 1, 0,
  /* 635 */ 66, 65501, 36, 65501, 1, 14, 1, 1, 0,
  /* 644 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 15, 1, 1, 0,
  /* 658 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 15, 1, 1, 0,
  /* 672 */ 66, 65501, 36, 65501, 1, 15, 1, 1, 0,
  /* 681 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 16, 1, 1, 0,
  /* 695 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 16, 1, 1, 0,
  /* 709 */ 66, 65501, 36, 65501, 1, 16, 1, 1, 0,
  /* 718 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 17, 1, 1, 0,
  /* 732 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 17, 1, 1, 0,
  /* 746 */ 66, 65501, 36, 65501, 1, 17, 1, 1, 0,
  /* 755 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 18, 1, 1, 0,
  /* 769 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 18, 1, 1, 0,
  /* 783 */ 66, 65501, 36, 65501, 1, 18, 1, 1, 0,
  /* 792 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 19, 1, 1, 0,
  /* 806 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 19, 1, 1, 0,
  /* 820 */ 66, 65501, 36, 65501, 1, 19, 1, 1, 0,
  /* 829 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 20, 1, 1, 0,
  /* 843 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 20, 1, 1, 0,
  /* 857 */ 66, 65501, 36, 65501, 1, 20, 1, 1, 0,
  /* 866 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 21, 1, 1, 0,
  /* 880 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 21, 1, 1, 0,
  /* 894 */ 66, 65501, 36, 65501, 1, 21, 1, 1, 0,
  /* 903 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 22, 1, 1, 0,
  /* 917 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 22, 1, 1, 0,
  /* 931 */ 66, 65501, 36, 65501, 1, 22, 1, 1, 0,
  /* 940 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 23, 1, 1, 0,
  /* 954 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 23, 1, 1, 0,
  /* 968 */ 66, 65501, 36, 65501, 1, 23, 1, 1, 0,
  /* 977 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 24, 1, 1, 0,
  /* 991 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 24, 1, 1, 0,
  /* 1005 */ 66, 65501, 36, 65501, 1, 24, 1, 1, 0,
  /* 1014 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 25, 1, 1, 0,
  /* 1028 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 25, 1, 1, 0,
  /* 1042 */ 66, 65501, 36, 65501, 1, 25, 1, 1, 0,
  /* 1051 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 26, 1, 1, 0,
  /* 1065 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 26, 1, 1, 0,
  /* 1079 */ 66, 65501, 36, 65501, 1, 26, 1, 1, 0,
  /* 1088 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 27, 1, 1, 0,
  /* 1102 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 27, 1, 1, 0,
  /* 1116 */ 66, 65501, 36, 65501, 1, 27, 1, 1, 0,
  /* 1125 */ 65444, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 28, 1, 1, 0,
  /* 1139 */ 65478, 134, 1, 65, 65501, 36, 65501, 36, 65501, 1, 28, 1, 1, 0,
  /* 1153 */ 66, 65501, 36, 65501, 1, 28, 1, 1, 0,
  /* 1162 */ 65444, 134, 1, 65, 1, 65501, 36, 65501, 1, 29, 1, 1, 0,
  /* 1175 */ 65478, 134, 1, 65, 1, 65501, 36, 65501, 1, 29, 1, 1, 0,
  /* 1188 */ 66, 65501, 36, 65501, 1, 29, 1, 1, 0,
  /* 1197 */ 65501, 1, 2, 1, 0,
  /* 1202 */ 65444, 134, 1, 65, 65501, 36, 65501, 2, 1, 0,
  /* 1212 */ 65478, 134, 1, 65, 65501, 36, 65501, 2, 1, 0,
  /* 1222 */ 66, 65501, 36, 65501, 2, 1, 0,
  /* 1229 */ 3, 1, 0,
  /* 1232 */ 65444, 134, 1, 66, 1, 65501, 1, 30, 1, 0,
  /* 1242 */ 65478, 134, 1, 66, 1, 65501, 1, 30, 1, 0,
  /* 1252 */ 65334, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 75, 1, 0,
  /* 1264 */ 65398, 58, 65524, 65491, 58, 65524, 65491, 58, 65524, 65491, 58, 65524, 85, 1, 0,
  /* 1279 */ 65395, 58, 65524, 65491, 58, 65524, 65491, 58, 65524, 65491, 58, 65524, 87, 1, 0,
  /* 1294 */ 65392, 58, 65524, 65491, 58, 65524, 65491, 58, 65524, 65491, 58, 65524, 89, 1, 0,
  /* 1309 */ 65534, 1, 0,
  /* 1312 */ 65478, 132, 3, 0,
  /* 1316 */ 65490, 132, 3, 0,
  /* 1320 */ 65478, 133, 3, 0,
  /* 1324 */ 65490, 133, 3, 0,
  /* 1328 */ 65444, 134, 66, 65501, 3, 0,
  /* 1334 */ 65478, 134, 66, 65501, 3, 0,
  /* 1340 */ 65478, 133, 4, 0,
  /* 1344 */ 65490, 133, 4, 0,
  /* 1348 */ 65478, 134, 4, 0,
  /* 1352 */ 65490, 134, 4, 0,
  /* 1356 */ 65478, 135, 4, 0,
  /* 1360 */ 65490, 135, 4, 0,
  /* 1364 */ 65478, 135, 5, 0,
  /* 1368 */ 65490, 135, 5, 0,
  /* 1372 */ 65478, 136, 5, 0,
  /* 1376 */ 65490, 136, 5, 0,
  /* 1380 */ 65478, 137, 5, 0,
  /* 1384 */ 65490, 137, 5, 0,
  /* 1388 */ 65478, 137, 6, 0,
  /* 1392 */ 65490, 137, 6, 0,
  /* 1396 */ 65478, 138, 6, 0,
  /* 1400 */ 65490, 138, 6, 0,
  /* 1404 */ 65444, 135, 67, 65502, 31, 0,
  /* 1410 */ 65478, 135, 67, 65502, 31, 0,
  /* 1416 */ 65368, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 74, 2, 65, 65470, 67, 0,
  /* 1434 */ 65350, 0,
  /* 1436 */ 65418, 0,
  /* 1438 */ 65419, 0,
  /* 1440 */ 65443, 0,
  /* 1442 */ 65337, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 65479, 92, 65502, 46, 2, 65, 65470, 67, 65501, 1, 1, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 33, 34, 65470, 67, 65470, 0,
  /* 1629 */ 65401, 92, 65502, 65479, 92, 65502, 0,
  /* 1636 */ 65398, 58, 65524, 65491, 58, 65524, 0,
  /* 1643 */ 65399, 58, 65524, 65491, 58, 65524, 0,
  /* 1650 */ 65400, 58, 65524, 65491, 58, 65524, 0,
  /* 1657 */ 65401, 58, 65524, 65491, 58, 65524, 0,
  /* 1664 */ 65402, 58, 65524, 65491, 58, 65524, 0,
  /* 1671 */ 65403, 58, 65524, 65491, 58, 65524, 0,
};

extern const LaneBitmask GpuLaneMaskLists[] = {
  /* 0 */ LaneBitmask(0x0000000000000000), LaneBitmask::getAll(),
  /* 2 */ LaneBitmask(0x0000000000000002), LaneBitmask(0x0000000000000001), LaneBitmask::getAll(),
  /* 5 */ LaneBitmask(0x0000000000000002), LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000008), LaneBitmask(0x0000000000000004), LaneBitmask::getAll(),
  /* 10 */ LaneBitmask(0x0000000000000002), LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000008), LaneBitmask(0x0000000000000004), LaneBitmask(0x0000000000000080), LaneBitmask(0x0000000000000040), LaneBitmask(0x0000000000000020), LaneBitmask(0x0000000000000010), LaneBitmask::getAll(),
  /* 19 */ LaneBitmask(0x0000000000000002), LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000008), LaneBitmask(0x0000000000000004), LaneBitmask(0x0000000000000080), LaneBitmask(0x0000000000000040), LaneBitmask::getAll(),
  /* 26 */ LaneBitmask(0x0000000000000002), LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000008), LaneBitmask(0x0000000000000004), LaneBitmask(0x0000000000000080), LaneBitmask(0x0000000000000040), LaneBitmask(0x0000000000000020), LaneBitmask(0x0000000000000010), LaneBitmask(0x8000000000000000), LaneBitmask(0x4000000000000000), LaneBitmask(0x2000000000000000), LaneBitmask(0x1000000000000000), LaneBitmask(0x0800000000000000), LaneBitmask(0x0400000000000000), LaneBitmask(0x0200000000000000), LaneBitmask(0x0100000000000000), LaneBitmask(0x0080000000000000), LaneBitmask(0x0040000000000000), LaneBitmask(0x0020000000000000), LaneBitmask(0x0010000000000000), LaneBitmask(0x0008000000000000), LaneBitmask(0x0004000000000000), LaneBitmask(0x0002000000000000), LaneBitmask(0x0001000000000000), LaneBitmask(0x0000800000000000), LaneBitmask(0x0000400000000000), LaneBitmask(0x0000200000000000), LaneBitmask(0x0000100000000000), LaneBitmask(0x0000080000000000), LaneBitmask(0x0000040000000000), LaneBitmask(0x0000020000000000), LaneBitmask(0x0000010000000000), LaneBitmask(0x0000008000000000), LaneBitmask(0x0000004000000000), LaneBitmask(0x0000002000000000), LaneBitmask(0x0000001000000000), LaneBitmask(0x0000000800000000), LaneBitmask(0x0000000400000000), LaneBitmask(0x0000000200000000), LaneBitmask(0x0000000100000000), LaneBitmask(0x0000000080000000), LaneBitmask(0x0000000040000000), LaneBitmask(0x0000000020000000), LaneBitmask(0x0000000010000000), LaneBitmask(0x0000000008000000), LaneBitmask(0x0000000004000000), LaneBitmask(0x0000000002000000), LaneBitmask(0x0000000001000000), LaneBitmask(0x0000000000800000), LaneBitmask(0x0000000000400000), LaneBitmask(0x0000000000200000), LaneBitmask(0x0000000000100000), LaneBitmask(0x0000000000080000), LaneBitmask(0x0000000000040000), LaneBitmask(0x0000000000020000), LaneBitmask(0x0000000000010000), LaneBitmask(0x0000000000008000), LaneBitmask(0x0000000000004000), LaneBitmask(0x0000000000002000), LaneBitmask(0x0000000000001000), LaneBitmask(0x0000000000000800), LaneBitmask(0x0000000000000400), LaneBitmask(0x0000000000000200), LaneBitmask(0x0000000000000100), LaneBitmask::getAll(),
};

extern const uint16_t GpuSubRegIdxLists[] = {
  /* 0 */ 2, 1, 0,
  /* 3 */ 3, 2, 1, 4, 36, 35, 0,
  /* 10 */ 3, 2, 1, 4, 36, 35, 5, 40, 39, 6, 38, 37, 97, 98, 0,
  /* 25 */ 3, 2, 1, 4, 36, 35, 5, 40, 39, 97, 100, 0,
  /* 37 */ 3, 2, 1, 4, 36, 35, 5, 40, 39, 6, 38, 37, 97, 98, 99, 100, 101, 0,
  /* 55 */ 3, 2, 1, 4, 36, 35, 5, 40, 39, 6, 38, 37, 7, 96, 95, 8, 94, 93, 9, 92, 91, 10, 90, 89, 11, 88, 87, 12, 86, 85, 13, 84, 83, 14, 82, 81, 15, 80, 79, 16, 78, 77, 17, 76, 75, 18, 74, 73, 19, 72, 71, 20, 70, 69, 21, 68, 67, 22, 66, 65, 23, 64, 63, 24, 62, 61, 25, 60, 59, 26, 58, 57, 27, 56, 55, 28, 54, 53, 29, 52, 51, 30, 50, 49, 31, 48, 47, 32, 46, 45, 33, 44, 43, 34, 42, 41, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 147, 148, 149, 150, 151, 152, 153, 154, 155, 156, 157, 158, 159, 160, 161, 162, 163, 164, 165, 166, 167, 168, 169, 170, 171, 172, 173, 174, 175, 176, 177, 178, 179, 180, 181, 182, 183, 184, 185, 186, 0,
};

extern const MCRegisterInfo::SubRegCoveredBits GpuSubRegIdxRanges[] = {
  { 65535, 65535 },
  { 16, 16 },	// hi16
  { 0, 16 },	// lo16
  { 0, 32 },	// word0
  { 32, 32 },	// word1
  { 64, 32 },	// word2
  { 96, 32 },	// word3
  { 128, 32 },	// word4
  { 160, 32 },	// word5
  { 192, 32 },	// word6
  { 224, 32 },	// word7
  { 256, 32 },	// word8
  { 288, 32 },	// word9
  { 320, 32 },	// word10
  { 352, 32 },	// word11
  { 384, 32 },	// word12
  { 416, 32 },	// word13
  { 448, 32 },	// word14
  { 480, 32 },	// word15
  { 512, 32 },	// word16
  { 544, 32 },	// word17
  { 576, 32 },	// word18
  { 608, 32 },	// word19
  { 640, 32 },	// word20
  { 672, 32 },	// word21
  { 704, 32 },	// word22
  { 736, 32 },	// word23
  { 768, 32 },	// word24
  { 800, 32 },	// word25
  { 832, 32 },	// word26
  { 864, 32 },	// word27
  { 896, 32 },	// word28
  { 928, 32 },	// word29
  { 960, 32 },	// word30
  { 992, 32 },	// word31
  { 48, 16 },	// word1_then_hi16
  { 32, 16 },	// word1_then_lo16
  { 112, 16 },	// word3_then_hi16
  { 96, 16 },	// word3_then_lo16
  { 80, 16 },	// word2_then_hi16
  { 64, 16 },	// word2_then_lo16
  { 1008, 16 },	// word31_then_hi16
  { 992, 16 },	// word31_then_lo16
  { 976, 16 },	// word30_then_hi16
  { 960, 16 },	// word30_then_lo16
  { 944, 16 },	// word29_then_hi16
  { 928, 16 },	// word29_then_lo16
  { 912, 16 },	// word28_then_hi16
  { 896, 16 },	// word28_then_lo16
  { 880, 16 },	// word27_then_hi16
  { 864, 16 },	// word27_then_lo16
  { 848, 16 },	// word26_then_hi16
  { 832, 16 },	// word26_then_lo16
  { 816, 16 },	// word25_then_hi16
  { 800, 16 },	// word25_then_lo16
  { 784, 16 },	// word24_then_hi16
  { 768, 16 },	// word24_then_lo16
  { 752, 16 },	// word23_then_hi16
  { 736, 16 },	// word23_then_lo16
  { 720, 16 },	// word22_then_hi16
  { 704, 16 },	// word22_then_lo16
  { 688, 16 },	// word21_then_hi16
  { 672, 16 },	// word21_then_lo16
  { 656, 16 },	// word20_then_hi16
  { 640, 16 },	// word20_then_lo16
  { 624, 16 },	// word19_then_hi16
  { 608, 16 },	// word19_then_lo16
  { 592, 16 },	// word18_then_hi16
  { 576, 16 },	// word18_then_lo16
  { 560, 16 },	// word17_then_hi16
  { 544, 16 },	// word17_then_lo16
  { 528, 16 },	// word16_then_hi16
  { 512, 16 },	// word16_then_lo16
  { 496, 16 },	// word15_then_hi16
  { 480, 16 },	// word15_then_lo16
  { 464, 16 },	// word14_then_hi16
  { 448, 16 },	// word14_then_lo16
  { 432, 16 },	// word13_then_hi16
  { 416, 16 },	// word13_then_lo16
  { 400, 16 },	// word12_then_hi16
  { 384, 16 },	// word12_then_lo16
  { 368, 16 },	// word11_then_hi16
  { 352, 16 },	// word11_then_lo16
  { 336, 16 },	// word10_then_hi16
  { 320, 16 },	// word10_then_lo16
  { 304, 16 },	// word9_then_hi16
  { 288, 16 },	// word9_then_lo16
  { 272, 16 },	// word8_then_hi16
  { 256, 16 },	// word8_then_lo16
  { 240, 16 },	// word7_then_hi16
  { 224, 16 },	// word7_then_lo16
  { 208, 16 },	// word6_then_hi16
  { 192, 16 },	// word6_then_lo16
  { 176, 16 },	// word5_then_hi16
  { 160, 16 },	// word5_then_lo16
  { 144, 16 },	// word4_then_hi16
  { 128, 16 },	// word4_then_lo16
  { 0, 64 },	// lo16_hi16_word1_then_lo16_word1_then_hi16
  { 64, 64 },	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
  { 0, 96 },	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
  { 32, 64 },	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
  { 32, 96 },	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
  { 0, 128 },	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
  { 32, 128 },	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
  { 64, 128 },	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
  { 64, 96 },	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
  { 96, 64 },	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
  { 96, 128 },	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
  { 96, 96 },	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
  { 128, 64 },	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
  { 128, 128 },	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
  { 128, 96 },	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
  { 160, 64 },	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
  { 160, 128 },	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
  { 160, 96 },	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
  { 192, 64 },	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
  { 192, 128 },	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
  { 192, 96 },	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
  { 224, 64 },	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
  { 224, 128 },	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
  { 224, 96 },	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
  { 256, 64 },	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
  { 256, 128 },	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
  { 256, 96 },	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
  { 288, 64 },	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
  { 288, 128 },	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
  { 288, 96 },	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
  { 320, 64 },	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
  { 320, 128 },	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
  { 320, 96 },	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
  { 352, 64 },	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
  { 352, 128 },	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
  { 352, 96 },	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
  { 384, 64 },	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
  { 384, 128 },	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
  { 384, 96 },	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
  { 416, 64 },	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
  { 416, 128 },	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
  { 416, 96 },	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
  { 448, 64 },	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
  { 448, 128 },	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
  { 448, 96 },	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
  { 480, 64 },	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
  { 480, 128 },	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
  { 480, 96 },	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
  { 512, 64 },	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
  { 512, 128 },	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
  { 512, 96 },	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
  { 544, 64 },	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
  { 544, 128 },	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
  { 544, 96 },	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
  { 576, 64 },	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
  { 576, 128 },	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
  { 576, 96 },	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
  { 608, 64 },	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
  { 608, 128 },	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
  { 608, 96 },	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
  { 640, 64 },	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
  { 640, 128 },	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
  { 640, 96 },	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
  { 672, 64 },	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
  { 672, 128 },	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
  { 672, 96 },	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
  { 704, 64 },	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
  { 704, 128 },	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
  { 704, 96 },	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
  { 736, 64 },	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
  { 736, 128 },	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
  { 736, 96 },	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
  { 768, 64 },	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
  { 768, 128 },	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
  { 768, 96 },	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
  { 800, 64 },	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
  { 800, 128 },	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
  { 800, 96 },	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
  { 832, 64 },	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
  { 832, 128 },	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
  { 832, 96 },	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
  { 864, 64 },	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
  { 864, 128 },	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
  { 864, 96 },	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
  { 896, 64 },	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
  { 896, 128 },	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
  { 896, 96 },	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
  { 928, 64 },	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
  { 928, 96 },	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
  { 960, 64 },	// word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
};


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char GpuRegStrings[] = {
  /* 0 */ "S10\0"
  /* 4 */ "V7_V8_V9_V10\0"
  /* 17 */ "V17_V18_V19_V20\0"
  /* 33 */ "V27_V28_V29_V30\0"
  /* 49 */ "S0\0"
  /* 52 */ "V0\0"
  /* 55 */ "S8_S9_S10_S11\0"
  /* 69 */ "V8_V9_V10_V11\0"
  /* 83 */ "V18_V19_V20_V21\0"
  /* 99 */ "V0_V1_V2_V3_V4_V5_V6_V7_V8_V9_V10_V11_V12_V13_V14_V15_V16_V17_V18_V19_V20_V21_V22_V23_V24_V25_V26_V27_V28_V29_V30_V31\0"
  /* 217 */ "S0_S1\0"
  /* 223 */ "V0_V1\0"
  /* 229 */ "V9_V10_V11_V12\0"
  /* 244 */ "V19_V20_V21_V22\0"
  /* 260 */ "V1_V2_V3_V4_V5_V6_V7_V8_V9_V10_V11_V12_V13_V14_V15_V16_V17_V18_V19_V20_V21_V22_V23_V24_V25_V26_V27_V28_V29_V30_V31_V32\0"
  /* 379 */ "S2\0"
  /* 382 */ "V0_V1_V2\0"
  /* 391 */ "V10_V11_V12_V13\0"
  /* 407 */ "V20_V21_V22_V23\0"
  /* 423 */ "V2_V3_V4_V5_V6_V7_V8_V9_V10_V11_V12_V13_V14_V15_V16_V17_V18_V19_V20_V21_V22_V23_V24_V25_V26_V27_V28_V29_V30_V31_V32_V33\0"
  /* 543 */ "S0_S1_S2_S3\0"
  /* 555 */ "V0_V1_V2_V3\0"
  /* 567 */ "V11_V12_V13_V14\0"
  /* 583 */ "V21_V22_V23_V24\0"
  /* 599 */ "S4\0"
  /* 602 */ "V1_V2_V3_V4\0"
  /* 614 */ "V12_V13_V14_V15\0"
  /* 630 */ "V22_V23_V24_V25\0"
  /* 646 */ "S4_S5\0"
  /* 652 */ "V2_V3_V4_V5\0"
  /* 664 */ "V13_V14_V15_V16\0"
  /* 680 */ "V23_V24_V25_V26\0"
  /* 696 */ "S6\0"
  /* 699 */ "V3_V4_V5_V6\0"
  /* 711 */ "V14_V15_V16_V17\0"
  /* 727 */ "V24_V25_V26_V27\0"
  /* 743 */ "S4_S5_S6_S7\0"
  /* 755 */ "V4_V5_V6_V7\0"
  /* 767 */ "V15_V16_V17_V18\0"
  /* 783 */ "V25_V26_V27_V28\0"
  /* 799 */ "S8\0"
  /* 802 */ "V5_V6_V7_V8\0"
  /* 814 */ "V16_V17_V18_V19\0"
  /* 830 */ "V26_V27_V28_V29\0"
  /* 846 */ "S8_S9\0"
  /* 852 */ "V6_V7_V8_V9\0"
  /* 864 */ "S10_H\0"
  /* 870 */ "V10_H\0"
  /* 876 */ "V20_H\0"
  /* 882 */ "V30_H\0"
  /* 888 */ "S0_H\0"
  /* 893 */ "V0_H\0"
  /* 898 */ "S11_H\0"
  /* 904 */ "V11_H\0"
  /* 910 */ "V21_H\0"
  /* 916 */ "V31_H\0"
  /* 922 */ "S1_H\0"
  /* 927 */ "V1_H\0"
  /* 932 */ "V12_H\0"
  /* 938 */ "V22_H\0"
  /* 944 */ "V32_H\0"
  /* 950 */ "S2_H\0"
  /* 955 */ "V2_H\0"
  /* 960 */ "V13_H\0"
  /* 966 */ "V23_H\0"
  /* 972 */ "V33_H\0"
  /* 978 */ "S3_H\0"
  /* 983 */ "V3_H\0"
  /* 988 */ "V14_H\0"
  /* 994 */ "V24_H\0"
  /* 1000 */ "S4_H\0"
  /* 1005 */ "V4_H\0"
  /* 1010 */ "V15_H\0"
  /* 1016 */ "V25_H\0"
  /* 1022 */ "S5_H\0"
  /* 1027 */ "V5_H\0"
  /* 1032 */ "V16_H\0"
  /* 1038 */ "V26_H\0"
  /* 1044 */ "S6_H\0"
  /* 1049 */ "V6_H\0"
  /* 1054 */ "V17_H\0"
  /* 1060 */ "V27_H\0"
  /* 1066 */ "S7_H\0"
  /* 1071 */ "V7_H\0"
  /* 1076 */ "V18_H\0"
  /* 1082 */ "V28_H\0"
  /* 1088 */ "S8_H\0"
  /* 1093 */ "V8_H\0"
  /* 1098 */ "V19_H\0"
  /* 1104 */ "V29_H\0"
  /* 1110 */ "S9_H\0"
  /* 1115 */ "V9_H\0"
  /* 1120 */ "S10_L\0"
  /* 1126 */ "V10_L\0"
  /* 1132 */ "V20_L\0"
  /* 1138 */ "V30_L\0"
  /* 1144 */ "S0_L\0"
  /* 1149 */ "V0_L\0"
  /* 1154 */ "S11_L\0"
  /* 1160 */ "V11_L\0"
  /* 1166 */ "V21_L\0"
  /* 1172 */ "V31_L\0"
  /* 1178 */ "S1_L\0"
  /* 1183 */ "V1_L\0"
  /* 1188 */ "V12_L\0"
  /* 1194 */ "V22_L\0"
  /* 1200 */ "V32_L\0"
  /* 1206 */ "S2_L\0"
  /* 1211 */ "V2_L\0"
  /* 1216 */ "V13_L\0"
  /* 1222 */ "V23_L\0"
  /* 1228 */ "V33_L\0"
  /* 1234 */ "S3_L\0"
  /* 1239 */ "V3_L\0"
  /* 1244 */ "V14_L\0"
  /* 1250 */ "V24_L\0"
  /* 1256 */ "S4_L\0"
  /* 1261 */ "V4_L\0"
  /* 1266 */ "V15_L\0"
  /* 1272 */ "V25_L\0"
  /* 1278 */ "S5_L\0"
  /* 1283 */ "V5_L\0"
  /* 1288 */ "V16_L\0"
  /* 1294 */ "V26_L\0"
  /* 1300 */ "S6_L\0"
  /* 1305 */ "V6_L\0"
  /* 1310 */ "V17_L\0"
  /* 1316 */ "V27_L\0"
  /* 1322 */ "S7_L\0"
  /* 1327 */ "V7_L\0"
  /* 1332 */ "V18_L\0"
  /* 1338 */ "V28_L\0"
  /* 1344 */ "S8_L\0"
  /* 1349 */ "V8_L\0"
  /* 1354 */ "V19_L\0"
  /* 1360 */ "V29_L\0"
  /* 1366 */ "S9_L\0"
  /* 1371 */ "V9_L\0"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterDesc GpuRegDesc[] = { // Descriptors
  { 3, 0, 0, 0, 0, 0 },
  { 49, 1640, 1397, 0, 20946, 2 },
  { 220, 1640, 1389, 0, 20946, 2 },
  { 379, 1640, 1381, 0, 20946, 2 },
  { 552, 1640, 1373, 0, 20946, 2 },
  { 599, 1640, 1373, 0, 20946, 2 },
  { 649, 1640, 1365, 0, 20946, 2 },
  { 696, 1640, 1357, 0, 20946, 2 },
  { 752, 1640, 1349, 0, 20946, 2 },
  { 799, 1640, 1349, 0, 20946, 2 },
  { 849, 1640, 1341, 0, 20946, 2 },
  { 0, 1640, 1321, 0, 20946, 2 },
  { 65, 1640, 1313, 0, 20946, 2 },
  { 52, 1633, 1405, 0, 20946, 2 },
  { 226, 1633, 1233, 0, 20946, 2 },
  { 388, 1633, 1163, 0, 20946, 2 },
  { 564, 1633, 1126, 0, 20946, 2 },
  { 611, 1633, 1089, 0, 20946, 2 },
  { 661, 1633, 1052, 0, 20946, 2 },
  { 708, 1633, 1015, 0, 20946, 2 },
  { 764, 1633, 978, 0, 20946, 2 },
  { 811, 1633, 941, 0, 20946, 2 },
  { 861, 1633, 904, 0, 20946, 2 },
  { 13, 1633, 867, 0, 20946, 2 },
  { 79, 1633, 830, 0, 20946, 2 },
  { 240, 1633, 793, 0, 20946, 2 },
  { 403, 1633, 756, 0, 20946, 2 },
  { 579, 1633, 719, 0, 20946, 2 },
  { 626, 1633, 682, 0, 20946, 2 },
  { 676, 1633, 645, 0, 20946, 2 },
  { 723, 1633, 608, 0, 20946, 2 },
  { 779, 1633, 571, 0, 20946, 2 },
  { 826, 1633, 534, 0, 20946, 2 },
  { 29, 1633, 497, 0, 20946, 2 },
  { 95, 1633, 460, 0, 20946, 2 },
  { 256, 1633, 423, 0, 20946, 2 },
  { 419, 1633, 386, 0, 20946, 2 },
  { 595, 1633, 349, 0, 20946, 2 },
  { 642, 1633, 312, 0, 20946, 2 },
  { 692, 1633, 275, 0, 20946, 2 },
  { 739, 1633, 238, 0, 20946, 2 },
  { 795, 1633, 201, 0, 20946, 2 },
  { 842, 1633, 164, 0, 20946, 2 },
  { 45, 1633, 91, 0, 20946, 2 },
  { 213, 1633, 138, 0, 20946, 2 },
  { 375, 1633, 1203, 0, 20946, 2 },
  { 539, 1633, 1329, 0, 20946, 2 },
  { 888, 64, 1400, 2, 23042, 0 },
  { 922, 64, 1392, 2, 23042, 0 },
  { 950, 64, 1384, 2, 23042, 0 },
  { 978, 64, 1376, 2, 23042, 0 },
  { 1000, 64, 1376, 2, 23042, 0 },
  { 1022, 64, 1368, 2, 23042, 0 },
  { 1044, 64, 1360, 2, 23042, 0 },
  { 1066, 64, 1352, 2, 23042, 0 },
  { 1088, 64, 1352, 2, 23042, 0 },
  { 1110, 64, 1344, 2, 23042, 0 },
  { 864, 64, 1324, 2, 23042, 0 },
  { 898, 64, 1316, 2, 23042, 0 },
  { 1144, 64, 1396, 2, 22978, 0 },
  { 1178, 64, 1388, 2, 22978, 0 },
  { 1206, 64, 1380, 2, 22978, 0 },
  { 1234, 64, 1372, 2, 22978, 0 },
  { 1256, 64, 1372, 2, 22978, 0 },
  { 1278, 64, 1364, 2, 22978, 0 },
  { 1300, 64, 1356, 2, 22978, 0 },
  { 1322, 64, 1348, 2, 22978, 0 },
  { 1344, 64, 1348, 2, 22978, 0 },
  { 1366, 64, 1340, 2, 22978, 0 },
  { 1120, 64, 1320, 2, 22978, 0 },
  { 1154, 64, 1312, 2, 22978, 0 },
  { 893, 64, 1410, 2, 23010, 0 },
  { 927, 64, 1242, 2, 23010, 0 },
  { 955, 64, 1175, 2, 23010, 0 },
  { 983, 64, 1139, 2, 23010, 0 },
  { 1005, 64, 1102, 2, 23010, 0 },
  { 1027, 64, 1065, 2, 23010, 0 },
  { 1049, 64, 1028, 2, 23010, 0 },
  { 1071, 64, 991, 2, 23010, 0 },
  { 1093, 64, 954, 2, 23010, 0 },
  { 1115, 64, 917, 2, 23010, 0 },
  { 870, 64, 880, 2, 23010, 0 },
  { 904, 64, 843, 2, 23010, 0 },
  { 932, 64, 806, 2, 23010, 0 },
  { 960, 64, 769, 2, 23010, 0 },
  { 988, 64, 732, 2, 23010, 0 },
  { 1010, 64, 695, 2, 23010, 0 },
  { 1032, 64, 658, 2, 23010, 0 },
  { 1054, 64, 621, 2, 23010, 0 },
  { 1076, 64, 584, 2, 23010, 0 },
  { 1098, 64, 547, 2, 23010, 0 },
  { 876, 64, 510, 2, 23010, 0 },
  { 910, 64, 473, 2, 23010, 0 },
  { 938, 64, 436, 2, 23010, 0 },
  { 966, 64, 399, 2, 23010, 0 },
  { 994, 64, 362, 2, 23010, 0 },
  { 1016, 64, 325, 2, 23010, 0 },
  { 1038, 64, 288, 2, 23010, 0 },
  { 1060, 64, 251, 2, 23010, 0 },
  { 1082, 64, 214, 2, 23010, 0 },
  { 1104, 64, 177, 2, 23010, 0 },
  { 882, 64, 104, 2, 23010, 0 },
  { 916, 64, 150, 2, 23010, 0 },
  { 944, 64, 1212, 2, 23010, 0 },
  { 972, 64, 1334, 2, 23010, 0 },
  { 1149, 64, 1404, 2, 22946, 0 },
  { 1183, 64, 1232, 2, 22946, 0 },
  { 1211, 64, 1162, 2, 22946, 0 },
  { 1239, 64, 1125, 2, 22946, 0 },
  { 1261, 64, 1088, 2, 22946, 0 },
  { 1283, 64, 1051, 2, 22946, 0 },
  { 1305, 64, 1014, 2, 22946, 0 },
  { 1327, 64, 977, 2, 22946, 0 },
  { 1349, 64, 940, 2, 22946, 0 },
  { 1371, 64, 903, 2, 22946, 0 },
  { 1126, 64, 866, 2, 22946, 0 },
  { 1160, 64, 829, 2, 22946, 0 },
  { 1188, 64, 792, 2, 22946, 0 },
  { 1216, 64, 755, 2, 22946, 0 },
  { 1244, 64, 718, 2, 22946, 0 },
  { 1266, 64, 681, 2, 22946, 0 },
  { 1288, 64, 644, 2, 22946, 0 },
  { 1310, 64, 607, 2, 22946, 0 },
  { 1332, 64, 570, 2, 22946, 0 },
  { 1354, 64, 533, 2, 22946, 0 },
  { 1132, 64, 496, 2, 22946, 0 },
  { 1166, 64, 459, 2, 22946, 0 },
  { 1194, 64, 422, 2, 22946, 0 },
  { 1222, 64, 385, 2, 22946, 0 },
  { 1250, 64, 348, 2, 22946, 0 },
  { 1272, 64, 311, 2, 22946, 0 },
  { 1294, 64, 274, 2, 22946, 0 },
  { 1316, 64, 237, 2, 22946, 0 },
  { 1338, 64, 200, 2, 22946, 0 },
  { 1360, 64, 163, 2, 22946, 0 },
  { 1138, 64, 90, 2, 22946, 0 },
  { 1172, 64, 137, 2, 22946, 0 },
  { 1200, 64, 1202, 2, 22946, 0 },
  { 1228, 64, 1328, 2, 22946, 0 },
  { 217, 1636, 1390, 3, 2036, 5 },
  { 549, 1643, 1366, 3, 2036, 5 },
  { 646, 1650, 1366, 3, 2036, 5 },
  { 749, 1657, 1342, 3, 2036, 5 },
  { 846, 1664, 1342, 3, 2036, 5 },
  { 61, 1671, 1314, 3, 2036, 5 },
  { 543, 1294, 64, 10, 1048, 10 },
  { 743, 1279, 64, 10, 1048, 10 },
  { 55, 1264, 64, 10, 1048, 10 },
  { 223, 1629, 1406, 3, 2114, 5 },
  { 385, 1629, 1235, 3, 2114, 5 },
  { 561, 1629, 1188, 3, 2114, 5 },
  { 608, 1629, 1153, 3, 2114, 5 },
  { 658, 1629, 1116, 3, 2114, 5 },
  { 705, 1629, 1079, 3, 2114, 5 },
  { 761, 1629, 1042, 3, 2114, 5 },
  { 808, 1629, 1005, 3, 2114, 5 },
  { 858, 1629, 968, 3, 2114, 5 },
  { 10, 1629, 931, 3, 2114, 5 },
  { 75, 1629, 894, 3, 2114, 5 },
  { 236, 1629, 857, 3, 2114, 5 },
  { 399, 1629, 820, 3, 2114, 5 },
  { 575, 1629, 783, 3, 2114, 5 },
  { 622, 1629, 746, 3, 2114, 5 },
  { 672, 1629, 709, 3, 2114, 5 },
  { 719, 1629, 672, 3, 2114, 5 },
  { 775, 1629, 635, 3, 2114, 5 },
  { 822, 1629, 598, 3, 2114, 5 },
  { 25, 1629, 561, 3, 2114, 5 },
  { 91, 1629, 524, 3, 2114, 5 },
  { 252, 1629, 487, 3, 2114, 5 },
  { 415, 1629, 450, 3, 2114, 5 },
  { 591, 1629, 413, 3, 2114, 5 },
  { 638, 1629, 376, 3, 2114, 5 },
  { 688, 1629, 339, 3, 2114, 5 },
  { 735, 1629, 302, 3, 2114, 5 },
  { 791, 1629, 265, 3, 2114, 5 },
  { 838, 1629, 228, 3, 2114, 5 },
  { 41, 1629, 191, 3, 2114, 5 },
  { 209, 1629, 118, 3, 2114, 5 },
  { 371, 1629, 1222, 3, 2114, 5 },
  { 535, 1629, 1330, 3, 2114, 5 },
  { 555, 1416, 1408, 37, 1186, 10 },
  { 602, 1416, 1239, 37, 1186, 10 },
  { 652, 1416, 1171, 37, 1186, 10 },
  { 699, 1416, 1135, 37, 1186, 10 },
  { 755, 1416, 1098, 37, 1186, 10 },
  { 802, 1416, 1061, 37, 1186, 10 },
  { 852, 1416, 1024, 37, 1186, 10 },
  { 4, 1416, 987, 37, 1186, 10 },
  { 69, 1416, 950, 37, 1186, 10 },
  { 229, 1416, 913, 37, 1186, 10 },
  { 391, 1416, 876, 37, 1186, 10 },
  { 567, 1416, 839, 37, 1186, 10 },
  { 614, 1416, 802, 37, 1186, 10 },
  { 664, 1416, 765, 37, 1186, 10 },
  { 711, 1416, 728, 37, 1186, 10 },
  { 767, 1416, 691, 37, 1186, 10 },
  { 814, 1416, 654, 37, 1186, 10 },
  { 17, 1416, 617, 37, 1186, 10 },
  { 83, 1416, 580, 37, 1186, 10 },
  { 244, 1416, 543, 37, 1186, 10 },
  { 407, 1416, 506, 37, 1186, 10 },
  { 583, 1416, 469, 37, 1186, 10 },
  { 630, 1416, 432, 37, 1186, 10 },
  { 680, 1416, 395, 37, 1186, 10 },
  { 727, 1416, 358, 37, 1186, 10 },
  { 783, 1416, 321, 37, 1186, 10 },
  { 830, 1416, 284, 37, 1186, 10 },
  { 33, 1416, 247, 37, 1186, 10 },
  { 201, 1416, 210, 37, 1186, 10 },
  { 363, 1416, 1229, 37, 1186, 10 },
  { 527, 1416, 1314, 37, 1186, 10 },
  { 99, 1442, 64, 55, 2, 26 },
  { 260, 1442, 64, 55, 2, 26 },
  { 423, 1442, 64, 55, 2, 26 },
  { 382, 1252, 1407, 25, 1330, 19 },
  { 558, 1252, 1237, 25, 1330, 19 },
  { 605, 1252, 1169, 25, 1330, 19 },
  { 655, 1252, 1133, 25, 1330, 19 },
  { 702, 1252, 1096, 25, 1330, 19 },
  { 758, 1252, 1059, 25, 1330, 19 },
  { 805, 1252, 1022, 25, 1330, 19 },
  { 855, 1252, 985, 25, 1330, 19 },
  { 7, 1252, 948, 25, 1330, 19 },
  { 72, 1252, 911, 25, 1330, 19 },
  { 232, 1252, 874, 25, 1330, 19 },
  { 395, 1252, 837, 25, 1330, 19 },
  { 571, 1252, 800, 25, 1330, 19 },
  { 618, 1252, 763, 25, 1330, 19 },
  { 668, 1252, 726, 25, 1330, 19 },
  { 715, 1252, 689, 25, 1330, 19 },
  { 771, 1252, 652, 25, 1330, 19 },
  { 818, 1252, 615, 25, 1330, 19 },
  { 21, 1252, 578, 25, 1330, 19 },
  { 87, 1252, 541, 25, 1330, 19 },
  { 248, 1252, 504, 25, 1330, 19 },
  { 411, 1252, 467, 25, 1330, 19 },
  { 587, 1252, 430, 25, 1330, 19 },
  { 634, 1252, 393, 25, 1330, 19 },
  { 684, 1252, 356, 25, 1330, 19 },
  { 731, 1252, 319, 25, 1330, 19 },
  { 787, 1252, 282, 25, 1330, 19 },
  { 834, 1252, 245, 25, 1330, 19 },
  { 37, 1252, 208, 25, 1330, 19 },
  { 205, 1252, 171, 25, 1330, 19 },
  { 367, 1252, 1197, 25, 1330, 19 },
  { 531, 1252, 1331, 25, 1330, 19 },
};

extern const MCPhysReg GpuRegUnitRoots[][2] = {
  { Gpu::S0_L },
  { Gpu::S0_H },
  { Gpu::S1_L },
  { Gpu::S1_H },
  { Gpu::S2_L },
  { Gpu::S2_H },
  { Gpu::S3_L },
  { Gpu::S3_H },
  { Gpu::S4_L },
  { Gpu::S4_H },
  { Gpu::S5_L },
  { Gpu::S5_H },
  { Gpu::S6_L },
  { Gpu::S6_H },
  { Gpu::S7_L },
  { Gpu::S7_H },
  { Gpu::S8_L },
  { Gpu::S8_H },
  { Gpu::S9_L },
  { Gpu::S9_H },
  { Gpu::S10_L },
  { Gpu::S10_H },
  { Gpu::S11_L },
  { Gpu::S11_H },
  { Gpu::V0_L },
  { Gpu::V0_H },
  { Gpu::V1_L },
  { Gpu::V1_H },
  { Gpu::V2_L },
  { Gpu::V2_H },
  { Gpu::V3_L },
  { Gpu::V3_H },
  { Gpu::V4_L },
  { Gpu::V4_H },
  { Gpu::V5_L },
  { Gpu::V5_H },
  { Gpu::V6_L },
  { Gpu::V6_H },
  { Gpu::V7_L },
  { Gpu::V7_H },
  { Gpu::V8_L },
  { Gpu::V8_H },
  { Gpu::V9_L },
  { Gpu::V9_H },
  { Gpu::V10_L },
  { Gpu::V10_H },
  { Gpu::V11_L },
  { Gpu::V11_H },
  { Gpu::V12_L },
  { Gpu::V12_H },
  { Gpu::V13_L },
  { Gpu::V13_H },
  { Gpu::V14_L },
  { Gpu::V14_H },
  { Gpu::V15_L },
  { Gpu::V15_H },
  { Gpu::V16_L },
  { Gpu::V16_H },
  { Gpu::V17_L },
  { Gpu::V17_H },
  { Gpu::V18_L },
  { Gpu::V18_H },
  { Gpu::V19_L },
  { Gpu::V19_H },
  { Gpu::V20_L },
  { Gpu::V20_H },
  { Gpu::V21_L },
  { Gpu::V21_H },
  { Gpu::V22_L },
  { Gpu::V22_H },
  { Gpu::V23_L },
  { Gpu::V23_H },
  { Gpu::V24_L },
  { Gpu::V24_H },
  { Gpu::V25_L },
  { Gpu::V25_H },
  { Gpu::V26_L },
  { Gpu::V26_H },
  { Gpu::V27_L },
  { Gpu::V27_H },
  { Gpu::V28_L },
  { Gpu::V28_H },
  { Gpu::V29_L },
  { Gpu::V29_H },
  { Gpu::V30_L },
  { Gpu::V30_H },
  { Gpu::V31_L },
  { Gpu::V31_H },
  { Gpu::V32_L },
  { Gpu::V32_H },
  { Gpu::V33_L },
  { Gpu::V33_H },
};

namespace {     // Register classes...
  // Vec16 Register Class...
  const MCPhysReg Vec16[] = {
    Gpu::V0_L, Gpu::V0_H, Gpu::V1_L, Gpu::V1_H, Gpu::V2_L, Gpu::V2_H, Gpu::V3_L, Gpu::V3_H, Gpu::V4_L, Gpu::V4_H, Gpu::V5_L, Gpu::V5_H, Gpu::V6_L, Gpu::V6_H, Gpu::V7_L, Gpu::V7_H, Gpu::V8_L, Gpu::V8_H, Gpu::V9_L, Gpu::V9_H, Gpu::V10_L, Gpu::V10_H, Gpu::V11_L, Gpu::V11_H, Gpu::V12_L, Gpu::V12_H, Gpu::V13_L, Gpu::V13_H, Gpu::V14_L, Gpu::V14_H, Gpu::V15_L, Gpu::V15_H, Gpu::V16_L, Gpu::V16_H, Gpu::V17_L, Gpu::V17_H, Gpu::V18_L, Gpu::V18_H, Gpu::V19_L, Gpu::V19_H, Gpu::V20_L, Gpu::V20_H, Gpu::V21_L, Gpu::V21_H, Gpu::V22_L, Gpu::V22_H, Gpu::V23_L, Gpu::V23_H, Gpu::V24_L, Gpu::V24_H, Gpu::V25_L, Gpu::V25_H, Gpu::V26_L, Gpu::V26_H, Gpu::V27_L, Gpu::V27_H, Gpu::V28_L, Gpu::V28_H, Gpu::V29_L, Gpu::V29_H, Gpu::V30_L, Gpu::V30_H, Gpu::V31_L, Gpu::V31_H, Gpu::V32_L, Gpu::V32_H, Gpu::V33_L, Gpu::V33_H, 
  };

  // Vec16 Bit set.
  const uint8_t Vec16Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x07, 
  };

  // Any32 Register Class...
  const MCPhysReg Any32[] = {
    Gpu::V0, Gpu::V1, Gpu::V2, Gpu::V3, Gpu::V4, Gpu::V5, Gpu::V6, Gpu::V7, Gpu::V8, Gpu::V9, Gpu::V10, Gpu::V11, Gpu::V12, Gpu::V13, Gpu::V14, Gpu::V15, Gpu::V16, Gpu::V17, Gpu::V18, Gpu::V19, Gpu::V20, Gpu::V21, Gpu::V22, Gpu::V23, Gpu::V24, Gpu::V25, Gpu::V26, Gpu::V27, Gpu::V28, Gpu::V29, Gpu::V30, Gpu::V31, Gpu::V32, Gpu::V33, Gpu::S0, Gpu::S1, Gpu::S2, Gpu::S3, Gpu::S4, Gpu::S5, Gpu::S6, Gpu::S7, Gpu::S8, Gpu::S9, Gpu::S10, Gpu::S11, 
  };

  // Any32 Bit set.
  const uint8_t Any32Bits[] = {
    0xfe, 0xff, 0xff, 0xff, 0xff, 0x7f, 
  };

  // Vec32 Register Class...
  const MCPhysReg Vec32[] = {
    Gpu::V0, Gpu::V1, Gpu::V2, Gpu::V3, Gpu::V4, Gpu::V5, Gpu::V6, Gpu::V7, Gpu::V8, Gpu::V9, Gpu::V10, Gpu::V11, Gpu::V12, Gpu::V13, Gpu::V14, Gpu::V15, Gpu::V16, Gpu::V17, Gpu::V18, Gpu::V19, Gpu::V20, Gpu::V21, Gpu::V22, Gpu::V23, Gpu::V24, Gpu::V25, Gpu::V26, Gpu::V27, Gpu::V28, Gpu::V29, Gpu::V30, Gpu::V31, Gpu::V32, Gpu::V33, 
  };

  // Vec32 Bit set.
  const uint8_t Vec32Bits[] = {
    0x00, 0xe0, 0xff, 0xff, 0xff, 0x7f, 
  };

  // Sca32 Register Class...
  const MCPhysReg Sca32[] = {
    Gpu::S0, Gpu::S1, Gpu::S2, Gpu::S3, Gpu::S4, Gpu::S5, Gpu::S6, Gpu::S7, Gpu::S8, Gpu::S9, Gpu::S10, Gpu::S11, 
  };

  // Sca32 Bit set.
  const uint8_t Sca32Bits[] = {
    0xfe, 0x1f, 
  };

  // Vec64 Register Class...
  const MCPhysReg Vec64[] = {
    Gpu::V0_V1, Gpu::V1_V2, Gpu::V2_V3, Gpu::V3_V4, Gpu::V4_V5, Gpu::V5_V6, Gpu::V6_V7, Gpu::V7_V8, Gpu::V8_V9, Gpu::V9_V10, Gpu::V10_V11, Gpu::V11_V12, Gpu::V12_V13, Gpu::V13_V14, Gpu::V14_V15, Gpu::V15_V16, Gpu::V16_V17, Gpu::V17_V18, Gpu::V18_V19, Gpu::V19_V20, Gpu::V20_V21, Gpu::V21_V22, Gpu::V22_V23, Gpu::V23_V24, Gpu::V24_V25, Gpu::V25_V26, Gpu::V26_V27, Gpu::V27_V28, Gpu::V28_V29, Gpu::V29_V30, Gpu::V30_V31, Gpu::V31_V32, Gpu::V32_V33, 
  };

  // Vec64 Bit set.
  const uint8_t Vec64Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xf0, 0xff, 0xff, 0xff, 0x1f, 
  };

  // Vec64Even Register Class...
  const MCPhysReg Vec64Even[] = {
    Gpu::V0_V1, Gpu::V2_V3, Gpu::V4_V5, Gpu::V6_V7, Gpu::V8_V9, Gpu::V10_V11, Gpu::V12_V13, Gpu::V14_V15, Gpu::V16_V17, Gpu::V18_V19, Gpu::V20_V21, Gpu::V22_V23, Gpu::V24_V25, Gpu::V26_V27, Gpu::V28_V29, Gpu::V30_V31, Gpu::V32_V33, 
  };

  // Vec64Even Bit set.
  const uint8_t Vec64EvenBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x50, 0x55, 0x55, 0x55, 0x15, 
  };

  // Sca64 Register Class...
  const MCPhysReg Sca64[] = {
    Gpu::S0_S1, Gpu::S2_S3, Gpu::S4_S5, Gpu::S6_S7, Gpu::S8_S9, Gpu::S10_S11, 
  };

  // Sca64 Bit set.
  const uint8_t Sca64Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xf8, 0x01, 
  };

  // Vec96 Register Class...
  const MCPhysReg Vec96[] = {
    Gpu::V0_V1_V2, Gpu::V1_V2_V3, Gpu::V2_V3_V4, Gpu::V3_V4_V5, Gpu::V4_V5_V6, Gpu::V5_V6_V7, Gpu::V6_V7_V8, Gpu::V7_V8_V9, Gpu::V8_V9_V10, Gpu::V9_V10_V11, Gpu::V10_V11_V12, Gpu::V11_V12_V13, Gpu::V12_V13_V14, Gpu::V13_V14_V15, Gpu::V14_V15_V16, Gpu::V15_V16_V17, Gpu::V16_V17_V18, Gpu::V17_V18_V19, Gpu::V18_V19_V20, Gpu::V19_V20_V21, Gpu::V20_V21_V22, Gpu::V21_V22_V23, Gpu::V22_V23_V24, Gpu::V23_V24_V25, Gpu::V24_V25_V26, Gpu::V25_V26_V27, Gpu::V26_V27_V28, Gpu::V27_V28_V29, Gpu::V28_V29_V30, Gpu::V29_V30_V31, Gpu::V30_V31_V32, Gpu::V31_V32_V33, 
  };

  // Vec96 Bit set.
  const uint8_t Vec96Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0xff, 0xff, 0xff, 0x7f, 
  };

  // Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even Register Class...
  const MCPhysReg Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even[] = {
    Gpu::V0_V1_V2, Gpu::V2_V3_V4, Gpu::V4_V5_V6, Gpu::V6_V7_V8, Gpu::V8_V9_V10, Gpu::V10_V11_V12, Gpu::V12_V13_V14, Gpu::V14_V15_V16, Gpu::V16_V17_V18, Gpu::V18_V19_V20, Gpu::V20_V21_V22, Gpu::V22_V23_V24, Gpu::V24_V25_V26, Gpu::V26_V27_V28, Gpu::V28_V29_V30, Gpu::V30_V31_V32, 
  };

  // Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even Bit set.
  const uint8_t Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0xaa, 0xaa, 0xaa, 0x2a, 
  };

  // Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even Register Class...
  const MCPhysReg Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even[] = {
    Gpu::V1_V2_V3, Gpu::V3_V4_V5, Gpu::V5_V6_V7, Gpu::V7_V8_V9, Gpu::V9_V10_V11, Gpu::V11_V12_V13, Gpu::V13_V14_V15, Gpu::V15_V16_V17, Gpu::V17_V18_V19, Gpu::V19_V20_V21, Gpu::V21_V22_V23, Gpu::V23_V24_V25, Gpu::V25_V26_V27, Gpu::V27_V28_V29, Gpu::V29_V30_V31, Gpu::V31_V32_V33, 
  };

  // Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even Bit set.
  const uint8_t Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x55, 0x55, 0x55, 0x55, 
  };

  // Vec128 Register Class...
  const MCPhysReg Vec128[] = {
    Gpu::V0_V1_V2_V3, Gpu::V1_V2_V3_V4, Gpu::V2_V3_V4_V5, Gpu::V3_V4_V5_V6, Gpu::V4_V5_V6_V7, Gpu::V5_V6_V7_V8, Gpu::V6_V7_V8_V9, Gpu::V7_V8_V9_V10, Gpu::V8_V9_V10_V11, Gpu::V9_V10_V11_V12, Gpu::V10_V11_V12_V13, Gpu::V11_V12_V13_V14, Gpu::V12_V13_V14_V15, Gpu::V13_V14_V15_V16, Gpu::V14_V15_V16_V17, Gpu::V15_V16_V17_V18, Gpu::V16_V17_V18_V19, Gpu::V17_V18_V19_V20, Gpu::V18_V19_V20_V21, Gpu::V19_V20_V21_V22, Gpu::V20_V21_V22_V23, Gpu::V21_V22_V23_V24, Gpu::V22_V23_V24_V25, Gpu::V23_V24_V25_V26, Gpu::V24_V25_V26_V27, Gpu::V25_V26_V27_V28, Gpu::V26_V27_V28_V29, Gpu::V27_V28_V29_V30, Gpu::V28_V29_V30_V31, Gpu::V29_V30_V31_V32, Gpu::V30_V31_V32_V33, 
  };

  // Vec128 Bit set.
  const uint8_t Vec128Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xe0, 0xff, 0xff, 0xff, 0x0f, 
  };

  // Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even Register Class...
  const MCPhysReg Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even[] = {
    Gpu::V0_V1_V2_V3, Gpu::V2_V3_V4_V5, Gpu::V4_V5_V6_V7, Gpu::V6_V7_V8_V9, Gpu::V8_V9_V10_V11, Gpu::V10_V11_V12_V13, Gpu::V12_V13_V14_V15, Gpu::V14_V15_V16_V17, Gpu::V16_V17_V18_V19, Gpu::V18_V19_V20_V21, Gpu::V20_V21_V22_V23, Gpu::V22_V23_V24_V25, Gpu::V24_V25_V26_V27, Gpu::V26_V27_V28_V29, Gpu::V28_V29_V30_V31, Gpu::V30_V31_V32_V33, 
  };

  // Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even Bit set.
  const uint8_t Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xa0, 0xaa, 0xaa, 0xaa, 0x0a, 
  };

  // Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even Register Class...
  const MCPhysReg Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even[] = {
    Gpu::V1_V2_V3_V4, Gpu::V3_V4_V5_V6, Gpu::V5_V6_V7_V8, Gpu::V7_V8_V9_V10, Gpu::V9_V10_V11_V12, Gpu::V11_V12_V13_V14, Gpu::V13_V14_V15_V16, Gpu::V15_V16_V17_V18, Gpu::V17_V18_V19_V20, Gpu::V19_V20_V21_V22, Gpu::V21_V22_V23_V24, Gpu::V23_V24_V25_V26, Gpu::V25_V26_V27_V28, Gpu::V27_V28_V29_V30, Gpu::V29_V30_V31_V32, 
  };

  // Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even Bit set.
  const uint8_t Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x55, 0x55, 0x55, 0x05, 
  };

  // Sca128 Register Class...
  const MCPhysReg Sca128[] = {
    Gpu::S0_S1_S2_S3, Gpu::S4_S5_S6_S7, Gpu::S8_S9_S10_S11, 
  };

  // Sca128 Bit set.
  const uint8_t Sca128Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x0e, 
  };

  // Vec1024 Register Class...
  const MCPhysReg Vec1024[] = {
    Gpu::V0_V1_V2_V3_V4_V5_V6_V7_V8_V9_V10_V11_V12_V13_V14_V15_V16_V17_V18_V19_V20_V21_V22_V23_V24_V25_V26_V27_V28_V29_V30_V31, Gpu::V1_V2_V3_V4_V5_V6_V7_V8_V9_V10_V11_V12_V13_V14_V15_V16_V17_V18_V19_V20_V21_V22_V23_V24_V25_V26_V27_V28_V29_V30_V31_V32, Gpu::V2_V3_V4_V5_V6_V7_V8_V9_V10_V11_V12_V13_V14_V15_V16_V17_V18_V19_V20_V21_V22_V23_V24_V25_V26_V27_V28_V29_V30_V31_V32_V33, 
  };

  // Vec1024 Bit set.
  const uint8_t Vec1024Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x70, 
  };

  // Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even Register Class...
  const MCPhysReg Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even[] = {
    Gpu::V0_V1_V2_V3_V4_V5_V6_V7_V8_V9_V10_V11_V12_V13_V14_V15_V16_V17_V18_V19_V20_V21_V22_V23_V24_V25_V26_V27_V28_V29_V30_V31, Gpu::V2_V3_V4_V5_V6_V7_V8_V9_V10_V11_V12_V13_V14_V15_V16_V17_V18_V19_V20_V21_V22_V23_V24_V25_V26_V27_V28_V29_V30_V31_V32_V33, 
  };

  // Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even Bit set.
  const uint8_t Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x50, 
  };

  // Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even Register Class...
  const MCPhysReg Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even[] = {
    Gpu::V1_V2_V3_V4_V5_V6_V7_V8_V9_V10_V11_V12_V13_V14_V15_V16_V17_V18_V19_V20_V21_V22_V23_V24_V25_V26_V27_V28_V29_V30_V31_V32, 
  };

  // Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even Bit set.
  const uint8_t Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x20, 
  };

} // end anonymous namespace


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char GpuRegClassStrings[] = {
  /* 0 */ "Sca32\0"
  /* 6 */ "Vec32\0"
  /* 12 */ "Any32\0"
  /* 18 */ "Vec1024\0"
  /* 26 */ "Sca64\0"
  /* 32 */ "Vec64\0"
  /* 38 */ "Vec16\0"
  /* 44 */ "Vec96\0"
  /* 50 */ "Sca128\0"
  /* 57 */ "Vec128\0"
  /* 64 */ "Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even\0"
  /* 132 */ "Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even\0"
  /* 198 */ "Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even\0"
  /* 265 */ "Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even\0"
  /* 355 */ "Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even\0"
  /* 443 */ "Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even\0"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterClass GpuMCRegisterClasses[] = {
  { Vec16, Vec16Bits, 38, 68, sizeof(Vec16Bits), Gpu::Vec16RegClassID, 1, true },
  { Any32, Any32Bits, 12, 46, sizeof(Any32Bits), Gpu::Any32RegClassID, 1, false },
  { Vec32, Vec32Bits, 6, 34, sizeof(Vec32Bits), Gpu::Vec32RegClassID, 1, true },
  { Sca32, Sca32Bits, 0, 12, sizeof(Sca32Bits), Gpu::Sca32RegClassID, 1, true },
  { Vec64, Vec64Bits, 32, 33, sizeof(Vec64Bits), Gpu::Vec64RegClassID, 1, true },
  { Vec64Even, Vec64EvenBits, 122, 17, sizeof(Vec64EvenBits), Gpu::Vec64EvenRegClassID, 1, true },
  { Sca64, Sca64Bits, 26, 6, sizeof(Sca64Bits), Gpu::Sca64RegClassID, 1, true },
  { Vec96, Vec96Bits, 44, 32, sizeof(Vec96Bits), Gpu::Vec96RegClassID, 1, true },
  { Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even, Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenBits, 132, 16, sizeof(Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenBits), Gpu::Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenRegClassID, 1, true },
  { Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even, Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenBits, 355, 16, sizeof(Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenBits), Gpu::Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenRegClassID, 1, true },
  { Vec128, Vec128Bits, 57, 31, sizeof(Vec128Bits), Gpu::Vec128RegClassID, 4, true },
  { Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even, Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenBits, 198, 16, sizeof(Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenBits), Gpu::Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenRegClassID, 4, true },
  { Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even, Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenBits, 443, 15, sizeof(Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenBits), Gpu::Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenRegClassID, 4, true },
  { Sca128, Sca128Bits, 50, 3, sizeof(Sca128Bits), Gpu::Sca128RegClassID, 1, true },
  { Vec1024, Vec1024Bits, 18, 3, sizeof(Vec1024Bits), Gpu::Vec1024RegClassID, 32, true },
  { Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even, Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenBits, 64, 2, sizeof(Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenBits), Gpu::Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenRegClassID, 32, true },
  { Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even, Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenBits, 265, 1, sizeof(Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenBits), Gpu::Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenRegClassID, 32, true },
};

// Gpu Dwarf<->LLVM register mappings.
extern const MCRegisterInfo::DwarfLLVMRegPair GpuDwarfFlavour0Dwarf2L[] = {
  { 32U, Gpu::S0 },
  { 33U, Gpu::S1 },
  { 34U, Gpu::S2 },
  { 35U, Gpu::S3 },
  { 36U, Gpu::S4 },
  { 37U, Gpu::S5 },
  { 38U, Gpu::S6 },
  { 39U, Gpu::S7 },
  { 40U, Gpu::S8 },
  { 41U, Gpu::S9 },
  { 42U, Gpu::S10 },
  { 43U, Gpu::S11 },
  { 1536U, Gpu::V0 },
  { 1537U, Gpu::V1 },
  { 1538U, Gpu::V2 },
  { 1539U, Gpu::V3 },
  { 1540U, Gpu::V4 },
  { 1541U, Gpu::V5 },
  { 1542U, Gpu::V6 },
  { 1543U, Gpu::V7 },
  { 1544U, Gpu::V8 },
  { 1545U, Gpu::V9 },
  { 1546U, Gpu::V10 },
  { 1547U, Gpu::V11 },
  { 1548U, Gpu::V12 },
  { 1549U, Gpu::V13 },
  { 1550U, Gpu::V14 },
  { 1551U, Gpu::V15 },
  { 1552U, Gpu::V16 },
  { 1553U, Gpu::V17 },
  { 1554U, Gpu::V18 },
  { 1555U, Gpu::V19 },
  { 1556U, Gpu::V20 },
  { 1557U, Gpu::V21 },
  { 1558U, Gpu::V22 },
  { 1559U, Gpu::V23 },
  { 1560U, Gpu::V24 },
  { 1561U, Gpu::V25 },
  { 1562U, Gpu::V26 },
  { 1563U, Gpu::V27 },
  { 1564U, Gpu::V28 },
  { 1565U, Gpu::V29 },
  { 1566U, Gpu::V30 },
  { 1567U, Gpu::V31 },
  { 1568U, Gpu::V32 },
  { 1569U, Gpu::V33 },
};
extern const unsigned GpuDwarfFlavour0Dwarf2LSize = array_lengthof(GpuDwarfFlavour0Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair GpuEHFlavour0Dwarf2L[] = {
  { 32U, Gpu::S0 },
  { 33U, Gpu::S1 },
  { 34U, Gpu::S2 },
  { 35U, Gpu::S3 },
  { 36U, Gpu::S4 },
  { 37U, Gpu::S5 },
  { 38U, Gpu::S6 },
  { 39U, Gpu::S7 },
  { 40U, Gpu::S8 },
  { 41U, Gpu::S9 },
  { 42U, Gpu::S10 },
  { 43U, Gpu::S11 },
  { 1536U, Gpu::V0 },
  { 1537U, Gpu::V1 },
  { 1538U, Gpu::V2 },
  { 1539U, Gpu::V3 },
  { 1540U, Gpu::V4 },
  { 1541U, Gpu::V5 },
  { 1542U, Gpu::V6 },
  { 1543U, Gpu::V7 },
  { 1544U, Gpu::V8 },
  { 1545U, Gpu::V9 },
  { 1546U, Gpu::V10 },
  { 1547U, Gpu::V11 },
  { 1548U, Gpu::V12 },
  { 1549U, Gpu::V13 },
  { 1550U, Gpu::V14 },
  { 1551U, Gpu::V15 },
  { 1552U, Gpu::V16 },
  { 1553U, Gpu::V17 },
  { 1554U, Gpu::V18 },
  { 1555U, Gpu::V19 },
  { 1556U, Gpu::V20 },
  { 1557U, Gpu::V21 },
  { 1558U, Gpu::V22 },
  { 1559U, Gpu::V23 },
  { 1560U, Gpu::V24 },
  { 1561U, Gpu::V25 },
  { 1562U, Gpu::V26 },
  { 1563U, Gpu::V27 },
  { 1564U, Gpu::V28 },
  { 1565U, Gpu::V29 },
  { 1566U, Gpu::V30 },
  { 1567U, Gpu::V31 },
  { 1568U, Gpu::V32 },
  { 1569U, Gpu::V33 },
};
extern const unsigned GpuEHFlavour0Dwarf2LSize = array_lengthof(GpuEHFlavour0Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair GpuDwarfFlavour0L2Dwarf[] = {
  { Gpu::S0, 32U },
  { Gpu::S1, 33U },
  { Gpu::S2, 34U },
  { Gpu::S3, 35U },
  { Gpu::S4, 36U },
  { Gpu::S5, 37U },
  { Gpu::S6, 38U },
  { Gpu::S7, 39U },
  { Gpu::S8, 40U },
  { Gpu::S9, 41U },
  { Gpu::S10, 42U },
  { Gpu::S11, 43U },
  { Gpu::V0, 1536U },
  { Gpu::V1, 1537U },
  { Gpu::V2, 1538U },
  { Gpu::V3, 1539U },
  { Gpu::V4, 1540U },
  { Gpu::V5, 1541U },
  { Gpu::V6, 1542U },
  { Gpu::V7, 1543U },
  { Gpu::V8, 1544U },
  { Gpu::V9, 1545U },
  { Gpu::V10, 1546U },
  { Gpu::V11, 1547U },
  { Gpu::V12, 1548U },
  { Gpu::V13, 1549U },
  { Gpu::V14, 1550U },
  { Gpu::V15, 1551U },
  { Gpu::V16, 1552U },
  { Gpu::V17, 1553U },
  { Gpu::V18, 1554U },
  { Gpu::V19, 1555U },
  { Gpu::V20, 1556U },
  { Gpu::V21, 1557U },
  { Gpu::V22, 1558U },
  { Gpu::V23, 1559U },
  { Gpu::V24, 1560U },
  { Gpu::V25, 1561U },
  { Gpu::V26, 1562U },
  { Gpu::V27, 1563U },
  { Gpu::V28, 1564U },
  { Gpu::V29, 1565U },
  { Gpu::V30, 1566U },
  { Gpu::V31, 1567U },
  { Gpu::V32, 1568U },
  { Gpu::V33, 1569U },
};
extern const unsigned GpuDwarfFlavour0L2DwarfSize = array_lengthof(GpuDwarfFlavour0L2Dwarf);

extern const MCRegisterInfo::DwarfLLVMRegPair GpuEHFlavour0L2Dwarf[] = {
  { Gpu::S0, 32U },
  { Gpu::S1, 33U },
  { Gpu::S2, 34U },
  { Gpu::S3, 35U },
  { Gpu::S4, 36U },
  { Gpu::S5, 37U },
  { Gpu::S6, 38U },
  { Gpu::S7, 39U },
  { Gpu::S8, 40U },
  { Gpu::S9, 41U },
  { Gpu::S10, 42U },
  { Gpu::S11, 43U },
  { Gpu::V0, 1536U },
  { Gpu::V1, 1537U },
  { Gpu::V2, 1538U },
  { Gpu::V3, 1539U },
  { Gpu::V4, 1540U },
  { Gpu::V5, 1541U },
  { Gpu::V6, 1542U },
  { Gpu::V7, 1543U },
  { Gpu::V8, 1544U },
  { Gpu::V9, 1545U },
  { Gpu::V10, 1546U },
  { Gpu::V11, 1547U },
  { Gpu::V12, 1548U },
  { Gpu::V13, 1549U },
  { Gpu::V14, 1550U },
  { Gpu::V15, 1551U },
  { Gpu::V16, 1552U },
  { Gpu::V17, 1553U },
  { Gpu::V18, 1554U },
  { Gpu::V19, 1555U },
  { Gpu::V20, 1556U },
  { Gpu::V21, 1557U },
  { Gpu::V22, 1558U },
  { Gpu::V23, 1559U },
  { Gpu::V24, 1560U },
  { Gpu::V25, 1561U },
  { Gpu::V26, 1562U },
  { Gpu::V27, 1563U },
  { Gpu::V28, 1564U },
  { Gpu::V29, 1565U },
  { Gpu::V30, 1566U },
  { Gpu::V31, 1567U },
  { Gpu::V32, 1568U },
  { Gpu::V33, 1569U },
};
extern const unsigned GpuEHFlavour0L2DwarfSize = array_lengthof(GpuEHFlavour0L2Dwarf);

extern const uint16_t GpuRegEncodingTable[] = {
  0,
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
  256,
  257,
  258,
  259,
  260,
  261,
  262,
  263,
  264,
  265,
  266,
  267,
  268,
  269,
  270,
  271,
  272,
  273,
  274,
  275,
  276,
  277,
  278,
  279,
  280,
  281,
  282,
  283,
  284,
  285,
  286,
  287,
  288,
  289,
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
  8,
  9,
  10,
  11,
  768,
  769,
  770,
  771,
  772,
  773,
  774,
  775,
  776,
  777,
  778,
  779,
  780,
  781,
  782,
  783,
  784,
  785,
  786,
  787,
  788,
  789,
  790,
  791,
  792,
  793,
  794,
  795,
  796,
  797,
  798,
  799,
  800,
  801,
  256,
  257,
  258,
  259,
  260,
  261,
  262,
  263,
  264,
  265,
  266,
  267,
  268,
  269,
  270,
  271,
  272,
  273,
  274,
  275,
  276,
  277,
  278,
  279,
  280,
  281,
  282,
  283,
  284,
  285,
  286,
  287,
  288,
  289,
  0,
  2,
  4,
  6,
  8,
  10,
  0,
  4,
  8,
  256,
  257,
  258,
  259,
  260,
  261,
  262,
  263,
  264,
  265,
  266,
  267,
  268,
  269,
  270,
  271,
  272,
  273,
  274,
  275,
  276,
  277,
  278,
  279,
  280,
  281,
  282,
  283,
  284,
  285,
  286,
  287,
  288,
  256,
  257,
  258,
  259,
  260,
  261,
  262,
  263,
  264,
  265,
  266,
  267,
  268,
  269,
  270,
  271,
  272,
  273,
  274,
  275,
  276,
  277,
  278,
  279,
  280,
  281,
  282,
  283,
  284,
  285,
  286,
  256,
  257,
  258,
  256,
  257,
  258,
  259,
  260,
  261,
  262,
  263,
  264,
  265,
  266,
  267,
  268,
  269,
  270,
  271,
  272,
  273,
  274,
  275,
  276,
  277,
  278,
  279,
  280,
  281,
  282,
  283,
  284,
  285,
  286,
  287,
};
static inline void InitGpuMCRegisterInfo(MCRegisterInfo *RI, unsigned RA, unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0) {
  RI->InitMCRegisterInfo(GpuRegDesc, 247, RA, PC, GpuMCRegisterClasses, 17, GpuRegUnitRoots, 92, GpuRegDiffLists, GpuLaneMaskLists, GpuRegStrings, GpuRegClassStrings, GpuSubRegIdxLists, 187,
GpuSubRegIdxRanges, GpuRegEncodingTable);

  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapDwarfRegsToLLVMRegs(GpuDwarfFlavour0Dwarf2L, GpuDwarfFlavour0Dwarf2LSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapDwarfRegsToLLVMRegs(GpuEHFlavour0Dwarf2L, GpuEHFlavour0Dwarf2LSize, true);
    break;
  }
  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapLLVMRegsToDwarfRegs(GpuDwarfFlavour0L2Dwarf, GpuDwarfFlavour0L2DwarfSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapLLVMRegsToDwarfRegs(GpuEHFlavour0L2Dwarf, GpuEHFlavour0L2DwarfSize, true);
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

class GpuFrameLowering;

struct GpuGenRegisterInfo : public TargetRegisterInfo {
  explicit GpuGenRegisterInfo(unsigned RA, unsigned D = 0, unsigned E = 0,
      unsigned PC = 0, unsigned HwMode = 0);
  unsigned composeSubRegIndicesImpl(unsigned, unsigned) const override;
  LaneBitmask composeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask) const override;
  LaneBitmask reverseComposeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask) const override;
  const TargetRegisterClass *getSubClassWithSubReg(const TargetRegisterClass*, unsigned) const override;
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
  static const GpuFrameLowering *getFrameLowering(
      const MachineFunction &MF);
};

namespace Gpu { // Register classes
  extern const TargetRegisterClass Vec16RegClass;
  extern const TargetRegisterClass Any32RegClass;
  extern const TargetRegisterClass Vec32RegClass;
  extern const TargetRegisterClass Sca32RegClass;
  extern const TargetRegisterClass Vec64RegClass;
  extern const TargetRegisterClass Vec64EvenRegClass;
  extern const TargetRegisterClass Sca64RegClass;
  extern const TargetRegisterClass Vec96RegClass;
  extern const TargetRegisterClass Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenRegClass;
  extern const TargetRegisterClass Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenRegClass;
  extern const TargetRegisterClass Vec128RegClass;
  extern const TargetRegisterClass Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenRegClass;
  extern const TargetRegisterClass Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenRegClass;
  extern const TargetRegisterClass Sca128RegClass;
  extern const TargetRegisterClass Vec1024RegClass;
  extern const TargetRegisterClass Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenRegClass;
  extern const TargetRegisterClass Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenRegClass;
} // end namespace Gpu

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

extern const MCRegisterClass GpuMCRegisterClasses[];

static const MVT::SimpleValueType VTLists[] = {
  /* 0 */ MVT::i16, MVT::f16, MVT::Other,
  /* 3 */ MVT::i32, MVT::f32, MVT::Other,
  /* 6 */ MVT::i64, MVT::v2i32, MVT::Other,
  /* 9 */ MVT::i64, MVT::f64, MVT::v2i32, MVT::Other,
  /* 13 */ MVT::v3i32, MVT::Other,
  /* 15 */ MVT::v4i32, MVT::Other,
  /* 17 */ MVT::i32, MVT::f32, MVT::v2i16, MVT::v2f16, MVT::Other,
  /* 22 */ MVT::v4i32, MVT::v4f32, MVT::Other,
  /* 25 */ MVT::v32i32, MVT::v32f32, MVT::Other,
};

static const char *const SubRegIndexNameTable[] = { "hi16", "lo16", "word0", "word1", "word2", "word3", "word4", "word5", "word6", "word7", "word8", "word9", "word10", "word11", "word12", "word13", "word14", "word15", "word16", "word17", "word18", "word19", "word20", "word21", "word22", "word23", "word24", "word25", "word26", "word27", "word28", "word29", "word30", "word31", "word1_then_hi16", "word1_then_lo16", "word3_then_hi16", "word3_then_lo16", "word2_then_hi16", "word2_then_lo16", "word31_then_hi16", "word31_then_lo16", "word30_then_hi16", "word30_then_lo16", "word29_then_hi16", "word29_then_lo16", "word28_then_hi16", "word28_then_lo16", "word27_then_hi16", "word27_then_lo16", "word26_then_hi16", "word26_then_lo16", "word25_then_hi16", "word25_then_lo16", "word24_then_hi16", "word24_then_lo16", "word23_then_hi16", "word23_then_lo16", "word22_then_hi16", "word22_then_lo16", "word21_then_hi16", "word21_then_lo16", "word20_then_hi16", "word20_then_lo16", "word19_then_hi16", "word19_then_lo16", "word18_then_hi16", "word18_then_lo16", "word17_then_hi16", "word17_then_lo16", "word16_then_hi16", "word16_then_lo16", "word15_then_hi16", "word15_then_lo16", "word14_then_hi16", "word14_then_lo16", "word13_then_hi16", "word13_then_lo16", "word12_then_hi16", "word12_then_lo16", "word11_then_hi16", "word11_then_lo16", "word10_then_hi16", "word10_then_lo16", "word9_then_hi16", "word9_then_lo16", "word8_then_hi16", "word8_then_lo16", "word7_then_hi16", "word7_then_lo16", "word6_then_hi16", "word6_then_lo16", "word5_then_hi16", "word5_then_lo16", "word4_then_hi16", "word4_then_lo16", "lo16_hi16_word1_then_lo16_word1_then_hi16", "word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16", "lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16", "word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16", "word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16", "lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16", "word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16", "word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16", "word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16", "word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16", "word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16", "word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16", "word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16", "word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16", "word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16", "word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16", "word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16", "word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16", "word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16", "word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16", "word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16", "word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16", "word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16", "word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16", "word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16", "word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16", "word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16", "word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16", "word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16", "word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16", "word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16", "word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16", "word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16", "word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16", "word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16", "word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16", "word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16", "word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16", "word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16", "word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16", "word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16", "word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16", "word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16", "word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16", "word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16", "word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16", "word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16", "word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16", "word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16", "word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16", "word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16", "word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16", "word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16", "word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16", "word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16", "word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16", "word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16", "word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16", "word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16", "word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16", "word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16", "word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16", "word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16", "word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16", "word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16", "word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16", "word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16", "word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16", "word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16", "word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16", "word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16", "word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16", "word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16", "word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16", "word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16", "word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16", "word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16", "word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16", "word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16", "word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16", "word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16", "word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16", "word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16", "word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16", "word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16", "word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16", "word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16", "word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16", "word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16", "word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16", "" };


static const LaneBitmask SubRegIndexLaneMaskTable[] = {
  LaneBitmask::getAll(),
  LaneBitmask(0x0000000000000001), // hi16
  LaneBitmask(0x0000000000000002), // lo16
  LaneBitmask(0x0000000000000003), // word0
  LaneBitmask(0x000000000000000C), // word1
  LaneBitmask(0x00000000000000C0), // word2
  LaneBitmask(0x0000000000000030), // word3
  LaneBitmask(0xC000000000000000), // word4
  LaneBitmask(0x3000000000000000), // word5
  LaneBitmask(0x0C00000000000000), // word6
  LaneBitmask(0x0300000000000000), // word7
  LaneBitmask(0x00C0000000000000), // word8
  LaneBitmask(0x0030000000000000), // word9
  LaneBitmask(0x000C000000000000), // word10
  LaneBitmask(0x0003000000000000), // word11
  LaneBitmask(0x0000C00000000000), // word12
  LaneBitmask(0x0000300000000000), // word13
  LaneBitmask(0x00000C0000000000), // word14
  LaneBitmask(0x0000030000000000), // word15
  LaneBitmask(0x000000C000000000), // word16
  LaneBitmask(0x0000003000000000), // word17
  LaneBitmask(0x0000000C00000000), // word18
  LaneBitmask(0x0000000300000000), // word19
  LaneBitmask(0x00000000C0000000), // word20
  LaneBitmask(0x0000000030000000), // word21
  LaneBitmask(0x000000000C000000), // word22
  LaneBitmask(0x0000000003000000), // word23
  LaneBitmask(0x0000000000C00000), // word24
  LaneBitmask(0x0000000000300000), // word25
  LaneBitmask(0x00000000000C0000), // word26
  LaneBitmask(0x0000000000030000), // word27
  LaneBitmask(0x000000000000C000), // word28
  LaneBitmask(0x0000000000003000), // word29
  LaneBitmask(0x0000000000000C00), // word30
  LaneBitmask(0x0000000000000300), // word31
  LaneBitmask(0x0000000000000004), // word1_then_hi16
  LaneBitmask(0x0000000000000008), // word1_then_lo16
  LaneBitmask(0x0000000000000010), // word3_then_hi16
  LaneBitmask(0x0000000000000020), // word3_then_lo16
  LaneBitmask(0x0000000000000040), // word2_then_hi16
  LaneBitmask(0x0000000000000080), // word2_then_lo16
  LaneBitmask(0x0000000000000100), // word31_then_hi16
  LaneBitmask(0x0000000000000200), // word31_then_lo16
  LaneBitmask(0x0000000000000400), // word30_then_hi16
  LaneBitmask(0x0000000000000800), // word30_then_lo16
  LaneBitmask(0x0000000000001000), // word29_then_hi16
  LaneBitmask(0x0000000000002000), // word29_then_lo16
  LaneBitmask(0x0000000000004000), // word28_then_hi16
  LaneBitmask(0x0000000000008000), // word28_then_lo16
  LaneBitmask(0x0000000000010000), // word27_then_hi16
  LaneBitmask(0x0000000000020000), // word27_then_lo16
  LaneBitmask(0x0000000000040000), // word26_then_hi16
  LaneBitmask(0x0000000000080000), // word26_then_lo16
  LaneBitmask(0x0000000000100000), // word25_then_hi16
  LaneBitmask(0x0000000000200000), // word25_then_lo16
  LaneBitmask(0x0000000000400000), // word24_then_hi16
  LaneBitmask(0x0000000000800000), // word24_then_lo16
  LaneBitmask(0x0000000001000000), // word23_then_hi16
  LaneBitmask(0x0000000002000000), // word23_then_lo16
  LaneBitmask(0x0000000004000000), // word22_then_hi16
  LaneBitmask(0x0000000008000000), // word22_then_lo16
  LaneBitmask(0x0000000010000000), // word21_then_hi16
  LaneBitmask(0x0000000020000000), // word21_then_lo16
  LaneBitmask(0x0000000040000000), // word20_then_hi16
  LaneBitmask(0x0000000080000000), // word20_then_lo16
  LaneBitmask(0x0000000100000000), // word19_then_hi16
  LaneBitmask(0x0000000200000000), // word19_then_lo16
  LaneBitmask(0x0000000400000000), // word18_then_hi16
  LaneBitmask(0x0000000800000000), // word18_then_lo16
  LaneBitmask(0x0000001000000000), // word17_then_hi16
  LaneBitmask(0x0000002000000000), // word17_then_lo16
  LaneBitmask(0x0000004000000000), // word16_then_hi16
  LaneBitmask(0x0000008000000000), // word16_then_lo16
  LaneBitmask(0x0000010000000000), // word15_then_hi16
  LaneBitmask(0x0000020000000000), // word15_then_lo16
  LaneBitmask(0x0000040000000000), // word14_then_hi16
  LaneBitmask(0x0000080000000000), // word14_then_lo16
  LaneBitmask(0x0000100000000000), // word13_then_hi16
  LaneBitmask(0x0000200000000000), // word13_then_lo16
  LaneBitmask(0x0000400000000000), // word12_then_hi16
  LaneBitmask(0x0000800000000000), // word12_then_lo16
  LaneBitmask(0x0001000000000000), // word11_then_hi16
  LaneBitmask(0x0002000000000000), // word11_then_lo16
  LaneBitmask(0x0004000000000000), // word10_then_hi16
  LaneBitmask(0x0008000000000000), // word10_then_lo16
  LaneBitmask(0x0010000000000000), // word9_then_hi16
  LaneBitmask(0x0020000000000000), // word9_then_lo16
  LaneBitmask(0x0040000000000000), // word8_then_hi16
  LaneBitmask(0x0080000000000000), // word8_then_lo16
  LaneBitmask(0x0100000000000000), // word7_then_hi16
  LaneBitmask(0x0200000000000000), // word7_then_lo16
  LaneBitmask(0x0400000000000000), // word6_then_hi16
  LaneBitmask(0x0800000000000000), // word6_then_lo16
  LaneBitmask(0x1000000000000000), // word5_then_hi16
  LaneBitmask(0x2000000000000000), // word5_then_lo16
  LaneBitmask(0x4000000000000000), // word4_then_hi16
  LaneBitmask(0x8000000000000000), // word4_then_lo16
  LaneBitmask(0x000000000000000F), // lo16_hi16_word1_then_lo16_word1_then_hi16
  LaneBitmask(0x00000000000000F0), // word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
  LaneBitmask(0x00000000000000CF), // lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
  LaneBitmask(0x00000000000000CC), // word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
  LaneBitmask(0x00000000000000FC), // word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
  LaneBitmask(0x00000000000000FF), // lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
  LaneBitmask(0xC0000000000000FC), // word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
  LaneBitmask(0xF0000000000000F0), // word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
  LaneBitmask(0xC0000000000000F0), // word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
  LaneBitmask(0xC000000000000030), // word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
  LaneBitmask(0xFC00000000000030), // word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
  LaneBitmask(0xF000000000000030), // word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
  LaneBitmask(0xF000000000000000), // word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
  LaneBitmask(0xFF00000000000000), // word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
  LaneBitmask(0xFC00000000000000), // word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
  LaneBitmask(0x3C00000000000000), // word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
  LaneBitmask(0x3FC0000000000000), // word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
  LaneBitmask(0x3F00000000000000), // word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
  LaneBitmask(0x0F00000000000000), // word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
  LaneBitmask(0x0FF0000000000000), // word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
  LaneBitmask(0x0FC0000000000000), // word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
  LaneBitmask(0x03C0000000000000), // word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
  LaneBitmask(0x03FC000000000000), // word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
  LaneBitmask(0x03F0000000000000), // word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
  LaneBitmask(0x00F0000000000000), // word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
  LaneBitmask(0x00FF000000000000), // word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
  LaneBitmask(0x00FC000000000000), // word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
  LaneBitmask(0x003C000000000000), // word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
  LaneBitmask(0x003FC00000000000), // word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
  LaneBitmask(0x003F000000000000), // word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
  LaneBitmask(0x000F000000000000), // word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
  LaneBitmask(0x000FF00000000000), // word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
  LaneBitmask(0x000FC00000000000), // word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
  LaneBitmask(0x0003C00000000000), // word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
  LaneBitmask(0x0003FC0000000000), // word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
  LaneBitmask(0x0003F00000000000), // word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
  LaneBitmask(0x0000F00000000000), // word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
  LaneBitmask(0x0000FF0000000000), // word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
  LaneBitmask(0x0000FC0000000000), // word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
  LaneBitmask(0x00003C0000000000), // word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
  LaneBitmask(0x00003FC000000000), // word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
  LaneBitmask(0x00003F0000000000), // word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
  LaneBitmask(0x00000F0000000000), // word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
  LaneBitmask(0x00000FF000000000), // word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
  LaneBitmask(0x00000FC000000000), // word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
  LaneBitmask(0x000003C000000000), // word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
  LaneBitmask(0x000003FC00000000), // word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
  LaneBitmask(0x000003F000000000), // word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
  LaneBitmask(0x000000F000000000), // word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
  LaneBitmask(0x000000FF00000000), // word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
  LaneBitmask(0x000000FC00000000), // word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
  LaneBitmask(0x0000003C00000000), // word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
  LaneBitmask(0x0000003FC0000000), // word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
  LaneBitmask(0x0000003F00000000), // word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
  LaneBitmask(0x0000000F00000000), // word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
  LaneBitmask(0x0000000FF0000000), // word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
  LaneBitmask(0x0000000FC0000000), // word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
  LaneBitmask(0x00000003C0000000), // word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
  LaneBitmask(0x00000003FC000000), // word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
  LaneBitmask(0x00000003F0000000), // word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
  LaneBitmask(0x00000000F0000000), // word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
  LaneBitmask(0x00000000FF000000), // word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
  LaneBitmask(0x00000000FC000000), // word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
  LaneBitmask(0x000000003C000000), // word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
  LaneBitmask(0x000000003FC00000), // word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
  LaneBitmask(0x000000003F000000), // word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
  LaneBitmask(0x000000000F000000), // word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
  LaneBitmask(0x000000000FF00000), // word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
  LaneBitmask(0x000000000FC00000), // word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
  LaneBitmask(0x0000000003C00000), // word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
  LaneBitmask(0x0000000003FC0000), // word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
  LaneBitmask(0x0000000003F00000), // word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
  LaneBitmask(0x0000000000F00000), // word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
  LaneBitmask(0x0000000000FF0000), // word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
  LaneBitmask(0x0000000000FC0000), // word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
  LaneBitmask(0x00000000003C0000), // word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
  LaneBitmask(0x00000000003FC000), // word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
  LaneBitmask(0x00000000003F0000), // word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
  LaneBitmask(0x00000000000F0000), // word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
  LaneBitmask(0x00000000000FF000), // word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
  LaneBitmask(0x00000000000FC000), // word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
  LaneBitmask(0x000000000003C000), // word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
  LaneBitmask(0x000000000003FC00), // word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
  LaneBitmask(0x000000000003F000), // word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
  LaneBitmask(0x000000000000F000), // word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
  LaneBitmask(0x000000000000FF00), // word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
  LaneBitmask(0x000000000000FC00), // word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
  LaneBitmask(0x0000000000003C00), // word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
  LaneBitmask(0x0000000000003F00), // word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
  LaneBitmask(0x0000000000000F00), // word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
 };



static const TargetRegisterInfo::RegClassInfo RegClassInfos[] = {
  // Mode = 0 (Default)
  { 16, 16, 32, VTLists+0 },    // Vec16
  { 32, 32, 32, VTLists+3 },    // Any32
  { 32, 32, 32, VTLists+17 },    // Vec32
  { 32, 32, 32, VTLists+3 },    // Sca32
  { 64, 64, 32, VTLists+9 },    // Vec64
  { 64, 64, 32, VTLists+9 },    // Vec64Even
  { 64, 64, 32, VTLists+6 },    // Sca64
  { 96, 96, 32, VTLists+13 },    // Vec96
  { 96, 96, 32, VTLists+13 },    // Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
  { 96, 96, 32, VTLists+13 },    // Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
  { 128, 128, 32, VTLists+22 },    // Vec128
  { 128, 128, 32, VTLists+22 },    // Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
  { 128, 128, 32, VTLists+22 },    // Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
  { 128, 128, 32, VTLists+15 },    // Sca128
  { 1024, 1024, 32, VTLists+25 },    // Vec1024
  { 1024, 1024, 32, VTLists+25 },    // Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
  { 1024, 1024, 32, VTLists+25 },    // Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
};

static const TargetRegisterClass *const NullRegClasses[] = { nullptr };

static const uint32_t Vec16SubClassMask[] = {
  0x00000001, 
  0x0001dfb4, // hi16
  0x0001dfb4, // lo16
  0x0001dfb0, // word1_then_hi16
  0x0001dfb0, // word1_then_lo16
  0x0001dc00, // word3_then_hi16
  0x0001dc00, // word3_then_lo16
  0x0001df80, // word2_then_hi16
  0x0001df80, // word2_then_lo16
  0x0001c000, // word31_then_hi16
  0x0001c000, // word31_then_lo16
  0x0001c000, // word30_then_hi16
  0x0001c000, // word30_then_lo16
  0x0001c000, // word29_then_hi16
  0x0001c000, // word29_then_lo16
  0x0001c000, // word28_then_hi16
  0x0001c000, // word28_then_lo16
  0x0001c000, // word27_then_hi16
  0x0001c000, // word27_then_lo16
  0x0001c000, // word26_then_hi16
  0x0001c000, // word26_then_lo16
  0x0001c000, // word25_then_hi16
  0x0001c000, // word25_then_lo16
  0x0001c000, // word24_then_hi16
  0x0001c000, // word24_then_lo16
  0x0001c000, // word23_then_hi16
  0x0001c000, // word23_then_lo16
  0x0001c000, // word22_then_hi16
  0x0001c000, // word22_then_lo16
  0x0001c000, // word21_then_hi16
  0x0001c000, // word21_then_lo16
  0x0001c000, // word20_then_hi16
  0x0001c000, // word20_then_lo16
  0x0001c000, // word19_then_hi16
  0x0001c000, // word19_then_lo16
  0x0001c000, // word18_then_hi16
  0x0001c000, // word18_then_lo16
  0x0001c000, // word17_then_hi16
  0x0001c000, // word17_then_lo16
  0x0001c000, // word16_then_hi16
  0x0001c000, // word16_then_lo16
  0x0001c000, // word15_then_hi16
  0x0001c000, // word15_then_lo16
  0x0001c000, // word14_then_hi16
  0x0001c000, // word14_then_lo16
  0x0001c000, // word13_then_hi16
  0x0001c000, // word13_then_lo16
  0x0001c000, // word12_then_hi16
  0x0001c000, // word12_then_lo16
  0x0001c000, // word11_then_hi16
  0x0001c000, // word11_then_lo16
  0x0001c000, // word10_then_hi16
  0x0001c000, // word10_then_lo16
  0x0001c000, // word9_then_hi16
  0x0001c000, // word9_then_lo16
  0x0001c000, // word8_then_hi16
  0x0001c000, // word8_then_lo16
  0x0001c000, // word7_then_hi16
  0x0001c000, // word7_then_lo16
  0x0001c000, // word6_then_hi16
  0x0001c000, // word6_then_lo16
  0x0001c000, // word5_then_hi16
  0x0001c000, // word5_then_lo16
  0x0001c000, // word4_then_hi16
  0x0001c000, // word4_then_lo16
};

static const uint32_t Any32SubClassMask[] = {
  0x0000000e, 
  0x0001fff0, // word0
  0x0001fff0, // word1
  0x0001ff80, // word2
  0x0001fc00, // word3
  0x0001c000, // word4
  0x0001c000, // word5
  0x0001c000, // word6
  0x0001c000, // word7
  0x0001c000, // word8
  0x0001c000, // word9
  0x0001c000, // word10
  0x0001c000, // word11
  0x0001c000, // word12
  0x0001c000, // word13
  0x0001c000, // word14
  0x0001c000, // word15
  0x0001c000, // word16
  0x0001c000, // word17
  0x0001c000, // word18
  0x0001c000, // word19
  0x0001c000, // word20
  0x0001c000, // word21
  0x0001c000, // word22
  0x0001c000, // word23
  0x0001c000, // word24
  0x0001c000, // word25
  0x0001c000, // word26
  0x0001c000, // word27
  0x0001c000, // word28
  0x0001c000, // word29
  0x0001c000, // word30
  0x0001c000, // word31
};

static const uint32_t Vec32SubClassMask[] = {
  0x00000004, 
  0x0001dfb0, // word0
  0x0001dfb0, // word1
  0x0001df80, // word2
  0x0001dc00, // word3
  0x0001c000, // word4
  0x0001c000, // word5
  0x0001c000, // word6
  0x0001c000, // word7
  0x0001c000, // word8
  0x0001c000, // word9
  0x0001c000, // word10
  0x0001c000, // word11
  0x0001c000, // word12
  0x0001c000, // word13
  0x0001c000, // word14
  0x0001c000, // word15
  0x0001c000, // word16
  0x0001c000, // word17
  0x0001c000, // word18
  0x0001c000, // word19
  0x0001c000, // word20
  0x0001c000, // word21
  0x0001c000, // word22
  0x0001c000, // word23
  0x0001c000, // word24
  0x0001c000, // word25
  0x0001c000, // word26
  0x0001c000, // word27
  0x0001c000, // word28
  0x0001c000, // word29
  0x0001c000, // word30
  0x0001c000, // word31
};

static const uint32_t Sca32SubClassMask[] = {
  0x00000008, 
  0x00002040, // word0
  0x00002040, // word1
  0x00002000, // word2
  0x00002000, // word3
};

static const uint32_t Vec64SubClassMask[] = {
  0x00000030, 
  0x0001df80, // lo16_hi16_word1_then_lo16_word1_then_hi16
  0x0001dc00, // word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
  0x0001df80, // word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
  0x0001c000, // word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
  0x0001c000, // word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
  0x0001c000, // word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
  0x0001c000, // word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
  0x0001c000, // word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
  0x0001c000, // word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
  0x0001c000, // word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
  0x0001c000, // word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
  0x0001c000, // word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
  0x0001c000, // word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
  0x0001c000, // word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
  0x0001c000, // word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
  0x0001c000, // word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
  0x0001c000, // word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
  0x0001c000, // word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
  0x0001c000, // word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
  0x0001c000, // word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
  0x0001c000, // word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
  0x0001c000, // word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
  0x0001c000, // word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
  0x0001c000, // word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
  0x0001c000, // word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
  0x0001c000, // word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
  0x0001c000, // word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
  0x0001c000, // word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
  0x0001c000, // word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
  0x0001c000, // word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
  0x0001c000, // word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
};

static const uint32_t Vec64EvenSubClassMask[] = {
  0x00000020, 
  0x00008900, // lo16_hi16_word1_then_lo16_word1_then_hi16
  0x00008800, // word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
  0x00011200, // word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
  0x00010000, // word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
  0x00008000, // word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
  0x00010000, // word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
  0x00008000, // word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
  0x00010000, // word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
  0x00008000, // word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
  0x00010000, // word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
  0x00008000, // word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
  0x00010000, // word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
  0x00008000, // word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
  0x00010000, // word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
  0x00008000, // word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
  0x00010000, // word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
  0x00008000, // word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
  0x00010000, // word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
  0x00008000, // word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
  0x00010000, // word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
  0x00008000, // word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
  0x00010000, // word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
  0x00008000, // word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
  0x00010000, // word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
  0x00008000, // word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
  0x00010000, // word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
  0x00008000, // word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
  0x00010000, // word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
  0x00008000, // word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
  0x00010000, // word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
  0x00008000, // word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
};

static const uint32_t Sca64SubClassMask[] = {
  0x00000040, 
  0x00002000, // lo16_hi16_word1_then_lo16_word1_then_hi16
  0x00002000, // word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
};

static const uint32_t Vec96SubClassMask[] = {
  0x00000380, 
  0x0001dc00, // lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
  0x0001dc00, // word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
  0x0001c000, // word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
  0x0001c000, // word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
  0x0001c000, // word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
  0x0001c000, // word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
  0x0001c000, // word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
  0x0001c000, // word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
  0x0001c000, // word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
  0x0001c000, // word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
  0x0001c000, // word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
  0x0001c000, // word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
  0x0001c000, // word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
  0x0001c000, // word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
  0x0001c000, // word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
  0x0001c000, // word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
  0x0001c000, // word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
  0x0001c000, // word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
  0x0001c000, // word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
  0x0001c000, // word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
  0x0001c000, // word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
  0x0001c000, // word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
  0x0001c000, // word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
  0x0001c000, // word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
  0x0001c000, // word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
  0x0001c000, // word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
  0x0001c000, // word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
  0x0001c000, // word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
  0x0001c000, // word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
  0x0001c000, // word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
};

static const uint32_t Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenSubClassMask[] = {
  0x00000100, 
  0x00008800, // lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
  0x00011000, // word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
  0x00008000, // word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
  0x00010000, // word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
  0x00008000, // word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
  0x00010000, // word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
  0x00008000, // word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
  0x00010000, // word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
  0x00008000, // word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
  0x00010000, // word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
  0x00008000, // word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
  0x00010000, // word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
  0x00008000, // word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
  0x00010000, // word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
  0x00008000, // word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
  0x00010000, // word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
  0x00008000, // word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
  0x00010000, // word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
  0x00008000, // word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
  0x00010000, // word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
  0x00008000, // word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
  0x00010000, // word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
  0x00008000, // word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
  0x00010000, // word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
  0x00008000, // word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
  0x00010000, // word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
  0x00008000, // word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
  0x00010000, // word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
  0x00008000, // word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
  0x00010000, // word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
};

static const uint32_t Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenSubClassMask[] = {
  0x00000200, 
  0x00011000, // lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
  0x00008800, // word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
  0x00010000, // word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
  0x00008000, // word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
  0x00010000, // word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
  0x00008000, // word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
  0x00010000, // word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
  0x00008000, // word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
  0x00010000, // word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
  0x00008000, // word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
  0x00010000, // word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
  0x00008000, // word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
  0x00010000, // word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
  0x00008000, // word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
  0x00010000, // word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
  0x00008000, // word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
  0x00010000, // word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
  0x00008000, // word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
  0x00010000, // word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
  0x00008000, // word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
  0x00010000, // word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
  0x00008000, // word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
  0x00010000, // word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
  0x00008000, // word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
  0x00010000, // word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
  0x00008000, // word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
  0x00010000, // word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
  0x00008000, // word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
  0x00010000, // word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
  0x00008000, // word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
};

static const uint32_t Vec128SubClassMask[] = {
  0x00001c00, 
  0x0001c000, // lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
  0x0001c000, // word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
  0x0001c000, // word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
  0x0001c000, // word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
  0x0001c000, // word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
  0x0001c000, // word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
  0x0001c000, // word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
  0x0001c000, // word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
  0x0001c000, // word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
  0x0001c000, // word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
  0x0001c000, // word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
  0x0001c000, // word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
  0x0001c000, // word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
  0x0001c000, // word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
  0x0001c000, // word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
  0x0001c000, // word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
  0x0001c000, // word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
  0x0001c000, // word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
  0x0001c000, // word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
  0x0001c000, // word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
  0x0001c000, // word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
  0x0001c000, // word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
  0x0001c000, // word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
  0x0001c000, // word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
  0x0001c000, // word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
  0x0001c000, // word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
  0x0001c000, // word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
  0x0001c000, // word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
  0x0001c000, // word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
};

static const uint32_t Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenSubClassMask[] = {
  0x00000800, 
  0x00008000, // lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
  0x00010000, // word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
  0x00008000, // word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
  0x00010000, // word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
  0x00008000, // word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
  0x00010000, // word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
  0x00008000, // word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
  0x00010000, // word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
  0x00008000, // word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
  0x00010000, // word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
  0x00008000, // word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
  0x00010000, // word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
  0x00008000, // word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
  0x00010000, // word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
  0x00008000, // word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
  0x00010000, // word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
  0x00008000, // word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
  0x00010000, // word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
  0x00008000, // word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
  0x00010000, // word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
  0x00008000, // word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
  0x00010000, // word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
  0x00008000, // word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
  0x00010000, // word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
  0x00008000, // word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
  0x00010000, // word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
  0x00008000, // word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
  0x00010000, // word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
  0x00008000, // word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
};

static const uint32_t Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenSubClassMask[] = {
  0x00001000, 
  0x00010000, // lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
  0x00008000, // word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
  0x00010000, // word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
  0x00008000, // word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
  0x00010000, // word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
  0x00008000, // word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
  0x00010000, // word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
  0x00008000, // word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
  0x00010000, // word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
  0x00008000, // word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
  0x00010000, // word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
  0x00008000, // word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
  0x00010000, // word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
  0x00008000, // word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
  0x00010000, // word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
  0x00008000, // word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
  0x00010000, // word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
  0x00008000, // word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
  0x00010000, // word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
  0x00008000, // word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
  0x00010000, // word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
  0x00008000, // word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
  0x00010000, // word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
  0x00008000, // word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
  0x00010000, // word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
  0x00008000, // word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
  0x00010000, // word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
  0x00008000, // word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
  0x00010000, // word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
};

static const uint32_t Sca128SubClassMask[] = {
  0x00002000, 
};

static const uint32_t Vec1024SubClassMask[] = {
  0x0001c000, 
};

static const uint32_t Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenSubClassMask[] = {
  0x00008000, 
};

static const uint32_t Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenSubClassMask[] = {
  0x00010000, 
};

static const uint16_t SuperRegIdxSeqs[] = {
  /* 0 */ 3, 4, 5, 6, 0,
  /* 5 */ 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 0,
  /* 38 */ 1, 2, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 0,
  /* 103 */ 97, 98, 0,
  /* 106 */ 102, 103, 104, 107, 110, 113, 116, 119, 122, 125, 128, 131, 134, 137, 140, 143, 146, 149, 152, 155, 158, 161, 164, 167, 170, 173, 176, 179, 182, 0,
  /* 136 */ 99, 101, 105, 108, 111, 114, 117, 120, 123, 126, 129, 132, 135, 138, 141, 144, 147, 150, 153, 156, 159, 162, 165, 168, 171, 174, 177, 180, 183, 185, 0,
  /* 167 */ 97, 98, 100, 106, 109, 112, 115, 118, 121, 124, 127, 130, 133, 136, 139, 142, 145, 148, 151, 154, 157, 160, 163, 166, 169, 172, 175, 178, 181, 184, 186, 0,
};

static const TargetRegisterClass *const Vec32Superclasses[] = {
  &Gpu::Any32RegClass,
  nullptr
};

static const TargetRegisterClass *const Sca32Superclasses[] = {
  &Gpu::Any32RegClass,
  nullptr
};

static const TargetRegisterClass *const Vec64EvenSuperclasses[] = {
  &Gpu::Vec64RegClass,
  nullptr
};

static const TargetRegisterClass *const Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenSuperclasses[] = {
  &Gpu::Vec96RegClass,
  nullptr
};

static const TargetRegisterClass *const Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenSuperclasses[] = {
  &Gpu::Vec96RegClass,
  nullptr
};

static const TargetRegisterClass *const Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenSuperclasses[] = {
  &Gpu::Vec128RegClass,
  nullptr
};

static const TargetRegisterClass *const Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenSuperclasses[] = {
  &Gpu::Vec128RegClass,
  nullptr
};

static const TargetRegisterClass *const Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenSuperclasses[] = {
  &Gpu::Vec1024RegClass,
  nullptr
};

static const TargetRegisterClass *const Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenSuperclasses[] = {
  &Gpu::Vec1024RegClass,
  nullptr
};


namespace Gpu {   // Register class instances
  extern const TargetRegisterClass Vec16RegClass = {
    &GpuMCRegisterClasses[Vec16RegClassID],
    Vec16SubClassMask,
    SuperRegIdxSeqs + 38,
    LaneBitmask(0x0000000000000001),
    0,
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

  extern const TargetRegisterClass Any32RegClass = {
    &GpuMCRegisterClasses[Any32RegClassID],
    Any32SubClassMask,
    SuperRegIdxSeqs + 5,
    LaneBitmask(0x0000000000000003),
    0,
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

  extern const TargetRegisterClass Vec32RegClass = {
    &GpuMCRegisterClasses[Vec32RegClassID],
    Vec32SubClassMask,
    SuperRegIdxSeqs + 5,
    LaneBitmask(0x0000000000000003),
    1,
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Vec32Superclasses,
    nullptr
  };

  extern const TargetRegisterClass Sca32RegClass = {
    &GpuMCRegisterClasses[Sca32RegClassID],
    Sca32SubClassMask,
    SuperRegIdxSeqs + 0,
    LaneBitmask(0x0000000000000003),
    9,
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Sca32Superclasses,
    nullptr
  };

  extern const TargetRegisterClass Vec64RegClass = {
    &GpuMCRegisterClasses[Vec64RegClassID],
    Vec64SubClassMask,
    SuperRegIdxSeqs + 167,
    LaneBitmask(0x000000000000000F),
    2,
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

  extern const TargetRegisterClass Vec64EvenRegClass = {
    &GpuMCRegisterClasses[Vec64EvenRegClassID],
    Vec64EvenSubClassMask,
    SuperRegIdxSeqs + 167,
    LaneBitmask(0x000000000000000F),
    2,
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Vec64EvenSuperclasses,
    nullptr
  };

  extern const TargetRegisterClass Sca64RegClass = {
    &GpuMCRegisterClasses[Sca64RegClassID],
    Sca64SubClassMask,
    SuperRegIdxSeqs + 103,
    LaneBitmask(0x000000000000000F),
    10,
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

  extern const TargetRegisterClass Vec96RegClass = {
    &GpuMCRegisterClasses[Vec96RegClassID],
    Vec96SubClassMask,
    SuperRegIdxSeqs + 136,
    LaneBitmask(0x00000000000000CF),
    3,
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

  extern const TargetRegisterClass Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenRegClass = {
    &GpuMCRegisterClasses[Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenRegClassID],
    Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenSubClassMask,
    SuperRegIdxSeqs + 136,
    LaneBitmask(0x00000000000000CF),
    3,
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenSuperclasses,
    nullptr
  };

  extern const TargetRegisterClass Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenRegClass = {
    &GpuMCRegisterClasses[Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenRegClassID],
    Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenSubClassMask,
    SuperRegIdxSeqs + 136,
    LaneBitmask(0x00000000000000CF),
    3,
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenSuperclasses,
    nullptr
  };

  extern const TargetRegisterClass Vec128RegClass = {
    &GpuMCRegisterClasses[Vec128RegClassID],
    Vec128SubClassMask,
    SuperRegIdxSeqs + 106,
    LaneBitmask(0x00000000000000FF),
    4,
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

  extern const TargetRegisterClass Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenRegClass = {
    &GpuMCRegisterClasses[Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenRegClassID],
    Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenSubClassMask,
    SuperRegIdxSeqs + 106,
    LaneBitmask(0x00000000000000FF),
    4,
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenSuperclasses,
    nullptr
  };

  extern const TargetRegisterClass Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenRegClass = {
    &GpuMCRegisterClasses[Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenRegClassID],
    Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenSubClassMask,
    SuperRegIdxSeqs + 106,
    LaneBitmask(0x00000000000000FF),
    4,
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenSuperclasses,
    nullptr
  };

  extern const TargetRegisterClass Sca128RegClass = {
    &GpuMCRegisterClasses[Sca128RegClassID],
    Sca128SubClassMask,
    SuperRegIdxSeqs + 4,
    LaneBitmask(0x00000000000000FF),
    11,
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

  extern const TargetRegisterClass Vec1024RegClass = {
    &GpuMCRegisterClasses[Vec1024RegClassID],
    Vec1024SubClassMask,
    SuperRegIdxSeqs + 4,
    LaneBitmask(0xFFFFFFFFFFFFFFFF),
    8,
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

  extern const TargetRegisterClass Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenRegClass = {
    &GpuMCRegisterClasses[Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenRegClassID],
    Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenSubClassMask,
    SuperRegIdxSeqs + 4,
    LaneBitmask(0xFFFFFFFFFFFFFFFF),
    8,
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenSuperclasses,
    nullptr
  };

  extern const TargetRegisterClass Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenRegClass = {
    &GpuMCRegisterClasses[Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenRegClassID],
    Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenSubClassMask,
    SuperRegIdxSeqs + 4,
    LaneBitmask(0xFFFFFFFFFFFFFFFF),
    8,
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenSuperclasses,
    nullptr
  };

} // end namespace Gpu

namespace {
  const TargetRegisterClass* const RegisterClasses[] = {
    &Gpu::Vec16RegClass,
    &Gpu::Any32RegClass,
    &Gpu::Vec32RegClass,
    &Gpu::Sca32RegClass,
    &Gpu::Vec64RegClass,
    &Gpu::Vec64EvenRegClass,
    &Gpu::Sca64RegClass,
    &Gpu::Vec96RegClass,
    &Gpu::Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenRegClass,
    &Gpu::Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenRegClass,
    &Gpu::Vec128RegClass,
    &Gpu::Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenRegClass,
    &Gpu::Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenRegClass,
    &Gpu::Sca128RegClass,
    &Gpu::Vec1024RegClass,
    &Gpu::Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64EvenRegClass,
    &Gpu::Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64EvenRegClass,
  };
} // end anonymous namespace

static const TargetRegisterInfoDesc GpuRegInfoDesc[] = { // Extra Descriptors
  { 0, false },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, false },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
  { 0, true },
};
unsigned GpuGenRegisterInfo::composeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
  static const uint8_t RowMap[186] = {
    0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 1, 0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9, 10, 10, 10, 11, 11, 11, 12, 12, 12, 13, 13, 13, 14, 14, 14, 15, 15, 15, 16, 16, 16, 17, 17, 17, 18, 18, 18, 19, 19, 19, 20, 20, 20, 21, 21, 21, 22, 22, 22, 23, 23, 23, 24, 24, 24, 25, 25, 25, 26, 26, 26, 27, 27, 27, 28, 28, 28, 29, 29, 30, 
  };
  static const uint8_t Rows[32][186] = {
    { Gpu::hi16, Gpu::lo16, Gpu::word0, Gpu::word1, Gpu::word2, Gpu::word3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word1_then_hi16, Gpu::word1_then_lo16, Gpu::word3_then_hi16, Gpu::word3_then_lo16, Gpu::word2_then_hi16, Gpu::word2_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::lo16_hi16_word1_then_lo16_word1_then_hi16, Gpu::word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16, Gpu::lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16, Gpu::word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16, Gpu::word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word1_then_hi16, Gpu::word1_then_lo16, Gpu::word1, Gpu::word2, Gpu::word3, Gpu::word4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word2_then_hi16, Gpu::word2_then_lo16, Gpu::word4_then_hi16, Gpu::word4_then_lo16, Gpu::word3_then_hi16, Gpu::word3_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16, Gpu::word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16, Gpu::word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16, Gpu::word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16, Gpu::word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word2_then_hi16, Gpu::word2_then_lo16, Gpu::word2, Gpu::word3, Gpu::word4, Gpu::word5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word3_then_hi16, Gpu::word3_then_lo16, Gpu::word5_then_hi16, Gpu::word5_then_lo16, Gpu::word4_then_hi16, Gpu::word4_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16, Gpu::word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16, Gpu::word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16, Gpu::word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16, Gpu::word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word3_then_hi16, Gpu::word3_then_lo16, Gpu::word3, Gpu::word4, Gpu::word5, Gpu::word6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word4_then_hi16, Gpu::word4_then_lo16, Gpu::word6_then_hi16, Gpu::word6_then_lo16, Gpu::word5_then_hi16, Gpu::word5_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16, Gpu::word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16, Gpu::word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16, Gpu::word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16, Gpu::word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word4_then_hi16, Gpu::word4_then_lo16, Gpu::word4, Gpu::word5, Gpu::word6, Gpu::word7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word5_then_hi16, Gpu::word5_then_lo16, Gpu::word7_then_hi16, Gpu::word7_then_lo16, Gpu::word6_then_hi16, Gpu::word6_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16, Gpu::word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16, Gpu::word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16, Gpu::word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16, Gpu::word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word5_then_hi16, Gpu::word5_then_lo16, Gpu::word5, Gpu::word6, Gpu::word7, Gpu::word8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word6_then_hi16, Gpu::word6_then_lo16, Gpu::word8_then_hi16, Gpu::word8_then_lo16, Gpu::word7_then_hi16, Gpu::word7_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16, Gpu::word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16, Gpu::word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16, Gpu::word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16, Gpu::word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word6_then_hi16, Gpu::word6_then_lo16, Gpu::word6, Gpu::word7, Gpu::word8, Gpu::word9, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word7_then_hi16, Gpu::word7_then_lo16, Gpu::word9_then_hi16, Gpu::word9_then_lo16, Gpu::word8_then_hi16, Gpu::word8_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16, Gpu::word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16, Gpu::word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16, Gpu::word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16, Gpu::word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word7_then_hi16, Gpu::word7_then_lo16, Gpu::word7, Gpu::word8, Gpu::word9, Gpu::word10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word8_then_hi16, Gpu::word8_then_lo16, Gpu::word10_then_hi16, Gpu::word10_then_lo16, Gpu::word9_then_hi16, Gpu::word9_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16, Gpu::word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16, Gpu::word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16, Gpu::word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16, Gpu::word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word8_then_hi16, Gpu::word8_then_lo16, Gpu::word8, Gpu::word9, Gpu::word10, Gpu::word11, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word9_then_hi16, Gpu::word9_then_lo16, Gpu::word11_then_hi16, Gpu::word11_then_lo16, Gpu::word10_then_hi16, Gpu::word10_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16, Gpu::word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16, Gpu::word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16, Gpu::word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16, Gpu::word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word9_then_hi16, Gpu::word9_then_lo16, Gpu::word9, Gpu::word10, Gpu::word11, Gpu::word12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word10_then_hi16, Gpu::word10_then_lo16, Gpu::word12_then_hi16, Gpu::word12_then_lo16, Gpu::word11_then_hi16, Gpu::word11_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16, Gpu::word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16, Gpu::word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16, Gpu::word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16, Gpu::word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word10_then_hi16, Gpu::word10_then_lo16, Gpu::word10, Gpu::word11, Gpu::word12, Gpu::word13, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word11_then_hi16, Gpu::word11_then_lo16, Gpu::word13_then_hi16, Gpu::word13_then_lo16, Gpu::word12_then_hi16, Gpu::word12_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16, Gpu::word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16, Gpu::word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16, Gpu::word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16, Gpu::word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word11_then_hi16, Gpu::word11_then_lo16, Gpu::word11, Gpu::word12, Gpu::word13, Gpu::word14, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word12_then_hi16, Gpu::word12_then_lo16, Gpu::word14_then_hi16, Gpu::word14_then_lo16, Gpu::word13_then_hi16, Gpu::word13_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16, Gpu::word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16, Gpu::word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16, Gpu::word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16, Gpu::word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word12_then_hi16, Gpu::word12_then_lo16, Gpu::word12, Gpu::word13, Gpu::word14, Gpu::word15, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word13_then_hi16, Gpu::word13_then_lo16, Gpu::word15_then_hi16, Gpu::word15_then_lo16, Gpu::word14_then_hi16, Gpu::word14_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16, Gpu::word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16, Gpu::word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16, Gpu::word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16, Gpu::word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word13_then_hi16, Gpu::word13_then_lo16, Gpu::word13, Gpu::word14, Gpu::word15, Gpu::word16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word14_then_hi16, Gpu::word14_then_lo16, Gpu::word16_then_hi16, Gpu::word16_then_lo16, Gpu::word15_then_hi16, Gpu::word15_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16, Gpu::word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16, Gpu::word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16, Gpu::word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16, Gpu::word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word14_then_hi16, Gpu::word14_then_lo16, Gpu::word14, Gpu::word15, Gpu::word16, Gpu::word17, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word15_then_hi16, Gpu::word15_then_lo16, Gpu::word17_then_hi16, Gpu::word17_then_lo16, Gpu::word16_then_hi16, Gpu::word16_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16, Gpu::word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16, Gpu::word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16, Gpu::word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16, Gpu::word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word15_then_hi16, Gpu::word15_then_lo16, Gpu::word15, Gpu::word16, Gpu::word17, Gpu::word18, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word16_then_hi16, Gpu::word16_then_lo16, Gpu::word18_then_hi16, Gpu::word18_then_lo16, Gpu::word17_then_hi16, Gpu::word17_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16, Gpu::word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16, Gpu::word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16, Gpu::word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16, Gpu::word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word16_then_hi16, Gpu::word16_then_lo16, Gpu::word16, Gpu::word17, Gpu::word18, Gpu::word19, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word17_then_hi16, Gpu::word17_then_lo16, Gpu::word19_then_hi16, Gpu::word19_then_lo16, Gpu::word18_then_hi16, Gpu::word18_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16, Gpu::word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16, Gpu::word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16, Gpu::word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16, Gpu::word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word17_then_hi16, Gpu::word17_then_lo16, Gpu::word17, Gpu::word18, Gpu::word19, Gpu::word20, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word18_then_hi16, Gpu::word18_then_lo16, Gpu::word20_then_hi16, Gpu::word20_then_lo16, Gpu::word19_then_hi16, Gpu::word19_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16, Gpu::word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16, Gpu::word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16, Gpu::word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16, Gpu::word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word18_then_hi16, Gpu::word18_then_lo16, Gpu::word18, Gpu::word19, Gpu::word20, Gpu::word21, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word19_then_hi16, Gpu::word19_then_lo16, Gpu::word21_then_hi16, Gpu::word21_then_lo16, Gpu::word20_then_hi16, Gpu::word20_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16, Gpu::word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16, Gpu::word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16, Gpu::word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16, Gpu::word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word19_then_hi16, Gpu::word19_then_lo16, Gpu::word19, Gpu::word20, Gpu::word21, Gpu::word22, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word20_then_hi16, Gpu::word20_then_lo16, Gpu::word22_then_hi16, Gpu::word22_then_lo16, Gpu::word21_then_hi16, Gpu::word21_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16, Gpu::word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16, Gpu::word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16, Gpu::word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16, Gpu::word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word20_then_hi16, Gpu::word20_then_lo16, Gpu::word20, Gpu::word21, Gpu::word22, Gpu::word23, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word21_then_hi16, Gpu::word21_then_lo16, Gpu::word23_then_hi16, Gpu::word23_then_lo16, Gpu::word22_then_hi16, Gpu::word22_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16, Gpu::word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16, Gpu::word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16, Gpu::word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16, Gpu::word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word21_then_hi16, Gpu::word21_then_lo16, Gpu::word21, Gpu::word22, Gpu::word23, Gpu::word24, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word22_then_hi16, Gpu::word22_then_lo16, Gpu::word24_then_hi16, Gpu::word24_then_lo16, Gpu::word23_then_hi16, Gpu::word23_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16, Gpu::word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16, Gpu::word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16, Gpu::word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16, Gpu::word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word22_then_hi16, Gpu::word22_then_lo16, Gpu::word22, Gpu::word23, Gpu::word24, Gpu::word25, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word23_then_hi16, Gpu::word23_then_lo16, Gpu::word25_then_hi16, Gpu::word25_then_lo16, Gpu::word24_then_hi16, Gpu::word24_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16, Gpu::word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16, Gpu::word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16, Gpu::word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16, Gpu::word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word23_then_hi16, Gpu::word23_then_lo16, Gpu::word23, Gpu::word24, Gpu::word25, Gpu::word26, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word24_then_hi16, Gpu::word24_then_lo16, Gpu::word26_then_hi16, Gpu::word26_then_lo16, Gpu::word25_then_hi16, Gpu::word25_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16, Gpu::word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16, Gpu::word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16, Gpu::word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16, Gpu::word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word24_then_hi16, Gpu::word24_then_lo16, Gpu::word24, Gpu::word25, Gpu::word26, Gpu::word27, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word25_then_hi16, Gpu::word25_then_lo16, Gpu::word27_then_hi16, Gpu::word27_then_lo16, Gpu::word26_then_hi16, Gpu::word26_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16, Gpu::word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16, Gpu::word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16, Gpu::word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16, Gpu::word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word25_then_hi16, Gpu::word25_then_lo16, Gpu::word25, Gpu::word26, Gpu::word27, Gpu::word28, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word26_then_hi16, Gpu::word26_then_lo16, Gpu::word28_then_hi16, Gpu::word28_then_lo16, Gpu::word27_then_hi16, Gpu::word27_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16, Gpu::word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16, Gpu::word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16, Gpu::word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16, Gpu::word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word26_then_hi16, Gpu::word26_then_lo16, Gpu::word26, Gpu::word27, Gpu::word28, Gpu::word29, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word27_then_hi16, Gpu::word27_then_lo16, Gpu::word29_then_hi16, Gpu::word29_then_lo16, Gpu::word28_then_hi16, Gpu::word28_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16, Gpu::word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16, Gpu::word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16, Gpu::word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16, Gpu::word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word27_then_hi16, Gpu::word27_then_lo16, Gpu::word27, Gpu::word28, Gpu::word29, Gpu::word30, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word28_then_hi16, Gpu::word28_then_lo16, Gpu::word30_then_hi16, Gpu::word30_then_lo16, Gpu::word29_then_hi16, Gpu::word29_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16, Gpu::word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16, Gpu::word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16, Gpu::word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16, Gpu::word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word28_then_hi16, Gpu::word28_then_lo16, Gpu::word28, Gpu::word29, Gpu::word30, Gpu::word31, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word29_then_hi16, Gpu::word29_then_lo16, Gpu::word31_then_hi16, Gpu::word31_then_lo16, Gpu::word30_then_hi16, Gpu::word30_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16, Gpu::word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16, Gpu::word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16, Gpu::word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16, Gpu::word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word29_then_hi16, Gpu::word29_then_lo16, Gpu::word29, Gpu::word30, Gpu::word31, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word30_then_hi16, Gpu::word30_then_lo16, 0, 0, Gpu::word31_then_hi16, Gpu::word31_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16, 0, 0, Gpu::word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word30_then_hi16, Gpu::word30_then_lo16, Gpu::word30, Gpu::word31, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, Gpu::word31_then_hi16, Gpu::word31_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
    { Gpu::word31_then_hi16, Gpu::word31_then_lo16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, },
  };

  --IdxA; assert(IdxA < 186);
  --IdxB; assert(IdxB < 186);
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
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  6 }, { LaneBitmask::getNone(), 0 },   // Sequence 6
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  4 }, { LaneBitmask::getNone(), 0 },   // Sequence 8
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 62 }, { LaneBitmask::getNone(), 0 },   // Sequence 10
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 60 }, { LaneBitmask::getNone(), 0 },   // Sequence 12
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 58 }, { LaneBitmask::getNone(), 0 },   // Sequence 14
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 56 }, { LaneBitmask::getNone(), 0 },   // Sequence 16
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 54 }, { LaneBitmask::getNone(), 0 },   // Sequence 18
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 52 }, { LaneBitmask::getNone(), 0 },   // Sequence 20
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 50 }, { LaneBitmask::getNone(), 0 },   // Sequence 22
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 48 }, { LaneBitmask::getNone(), 0 },   // Sequence 24
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 46 }, { LaneBitmask::getNone(), 0 },   // Sequence 26
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 44 }, { LaneBitmask::getNone(), 0 },   // Sequence 28
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 42 }, { LaneBitmask::getNone(), 0 },   // Sequence 30
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 40 }, { LaneBitmask::getNone(), 0 },   // Sequence 32
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 38 }, { LaneBitmask::getNone(), 0 },   // Sequence 34
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 36 }, { LaneBitmask::getNone(), 0 },   // Sequence 36
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 34 }, { LaneBitmask::getNone(), 0 },   // Sequence 38
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 32 }, { LaneBitmask::getNone(), 0 },   // Sequence 40
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 30 }, { LaneBitmask::getNone(), 0 },   // Sequence 42
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 28 }, { LaneBitmask::getNone(), 0 },   // Sequence 44
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 26 }, { LaneBitmask::getNone(), 0 },   // Sequence 46
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 24 }, { LaneBitmask::getNone(), 0 },   // Sequence 48
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 22 }, { LaneBitmask::getNone(), 0 },   // Sequence 50
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 20 }, { LaneBitmask::getNone(), 0 },   // Sequence 52
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 18 }, { LaneBitmask::getNone(), 0 },   // Sequence 54
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 16 }, { LaneBitmask::getNone(), 0 },   // Sequence 56
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 14 }, { LaneBitmask::getNone(), 0 },   // Sequence 58
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 12 }, { LaneBitmask::getNone(), 0 },   // Sequence 60
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 10 }, { LaneBitmask::getNone(), 0 },   // Sequence 62
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  8 }, { LaneBitmask::getNone(), 0 },   // Sequence 64
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  3 }, { LaneBitmask::getNone(), 0 },   // Sequence 66
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  5 }, { LaneBitmask::getNone(), 0 },   // Sequence 68
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  7 }, { LaneBitmask::getNone(), 0 },   // Sequence 70
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  9 }, { LaneBitmask::getNone(), 0 },   // Sequence 72
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 11 }, { LaneBitmask::getNone(), 0 },   // Sequence 74
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 13 }, { LaneBitmask::getNone(), 0 },   // Sequence 76
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 15 }, { LaneBitmask::getNone(), 0 },   // Sequence 78
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 17 }, { LaneBitmask::getNone(), 0 },   // Sequence 80
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 19 }, { LaneBitmask::getNone(), 0 },   // Sequence 82
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 21 }, { LaneBitmask::getNone(), 0 },   // Sequence 84
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 23 }, { LaneBitmask::getNone(), 0 },   // Sequence 86
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 25 }, { LaneBitmask::getNone(), 0 },   // Sequence 88
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 27 }, { LaneBitmask::getNone(), 0 },   // Sequence 90
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 29 }, { LaneBitmask::getNone(), 0 },   // Sequence 92
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 31 }, { LaneBitmask::getNone(), 0 },   // Sequence 94
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 33 }, { LaneBitmask::getNone(), 0 },   // Sequence 96
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 35 }, { LaneBitmask::getNone(), 0 },   // Sequence 98
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 37 }, { LaneBitmask::getNone(), 0 },   // Sequence 100
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 39 }, { LaneBitmask::getNone(), 0 },   // Sequence 102
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 41 }, { LaneBitmask::getNone(), 0 },   // Sequence 104
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 43 }, { LaneBitmask::getNone(), 0 },   // Sequence 106
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 45 }, { LaneBitmask::getNone(), 0 },   // Sequence 108
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 47 }, { LaneBitmask::getNone(), 0 },   // Sequence 110
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 49 }, { LaneBitmask::getNone(), 0 },   // Sequence 112
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 51 }, { LaneBitmask::getNone(), 0 },   // Sequence 114
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 53 }, { LaneBitmask::getNone(), 0 },   // Sequence 116
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 55 }, { LaneBitmask::getNone(), 0 },   // Sequence 118
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 57 }, { LaneBitmask::getNone(), 0 },   // Sequence 120
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 59 }, { LaneBitmask::getNone(), 0 },   // Sequence 122
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 61 }, { LaneBitmask::getNone(), 0 },   // Sequence 124
    { LaneBitmask(0xFFFFFFFFFFFFFFFF), 63 }, { LaneBitmask::getNone(), 0 },   // Sequence 126
    { LaneBitmask(0x0000000000000003),  6 }, { LaneBitmask(0x000000000000000C),  2 }, { LaneBitmask::getNone(), 0 },   // Sequence 128
    { LaneBitmask(0x0000000000000003),  2 }, { LaneBitmask(0x000000000000000C),  4 }, { LaneBitmask::getNone(), 0 },   // Sequence 131
    { LaneBitmask(0x0000000000000003),  2 }, { LaneBitmask(0x000000000000000C),  4 }, { LaneBitmask(0x00000000000000C0), 62 }, { LaneBitmask::getNone(), 0 },   // Sequence 134
    { LaneBitmask(0x0000000000000003),  2 }, { LaneBitmask(0x000000000000000C),  4 }, { LaneBitmask(0x0000000000000030), 58 }, { LaneBitmask(0x00000000000000C0), 62 }, { LaneBitmask::getNone(), 0 },   // Sequence 138
    { LaneBitmask(0x0000000000000003),  6 }, { LaneBitmask(0x000000000000000C),  2 }, { LaneBitmask(0x00000000000000F0), 56 }, { LaneBitmask::getNone(), 0 },   // Sequence 143
    { LaneBitmask(0x0000000000000003),  6 }, { LaneBitmask(0x000000000000000C),  2 }, { LaneBitmask(0x00000000000000C0), 56 }, { LaneBitmask::getNone(), 0 },   // Sequence 147
    { LaneBitmask(0x0000000000000003),  4 }, { LaneBitmask(0x000000000000000C), 60 }, { LaneBitmask::getNone(), 0 },   // Sequence 151
    { LaneBitmask(0x0000000000000003),  4 }, { LaneBitmask(0x000000000000000C), 60 }, { LaneBitmask(0x00000000000000F0), 54 }, { LaneBitmask::getNone(), 0 },   // Sequence 154
    { LaneBitmask(0x0000000000000003),  4 }, { LaneBitmask(0x000000000000000C), 60 }, { LaneBitmask(0x00000000000000C0), 54 }, { LaneBitmask::getNone(), 0 },   // Sequence 158
    { LaneBitmask(0x0000000000000003), 62 }, { LaneBitmask(0x000000000000000C), 58 }, { LaneBitmask::getNone(), 0 },   // Sequence 162
    { LaneBitmask(0x0000000000000003), 62 }, { LaneBitmask(0x000000000000000C), 58 }, { LaneBitmask(0x00000000000000F0), 52 }, { LaneBitmask::getNone(), 0 },   // Sequence 165
    { LaneBitmask(0x0000000000000003), 62 }, { LaneBitmask(0x000000000000000C), 58 }, { LaneBitmask(0x00000000000000C0), 52 }, { LaneBitmask::getNone(), 0 },   // Sequence 169
    { LaneBitmask(0x0000000000000003), 60 }, { LaneBitmask(0x000000000000000C), 56 }, { LaneBitmask::getNone(), 0 },   // Sequence 173
    { LaneBitmask(0x0000000000000003), 60 }, { LaneBitmask(0x000000000000000C), 56 }, { LaneBitmask(0x00000000000000F0), 50 }, { LaneBitmask::getNone(), 0 },   // Sequence 176
    { LaneBitmask(0x0000000000000003), 60 }, { LaneBitmask(0x000000000000000C), 56 }, { LaneBitmask(0x00000000000000C0), 50 }, { LaneBitmask::getNone(), 0 },   // Sequence 180
    { LaneBitmask(0x0000000000000003), 58 }, { LaneBitmask(0x000000000000000C), 54 }, { LaneBitmask::getNone(), 0 },   // Sequence 184
    { LaneBitmask(0x0000000000000003), 58 }, { LaneBitmask(0x000000000000000C), 54 }, { LaneBitmask(0x00000000000000F0), 48 }, { LaneBitmask::getNone(), 0 },   // Sequence 187
    { LaneBitmask(0x0000000000000003), 58 }, { LaneBitmask(0x000000000000000C), 54 }, { LaneBitmask(0x00000000000000C0), 48 }, { LaneBitmask::getNone(), 0 },   // Sequence 191
    { LaneBitmask(0x0000000000000003), 56 }, { LaneBitmask(0x000000000000000C), 52 }, { LaneBitmask::getNone(), 0 },   // Sequence 195
    { LaneBitmask(0x0000000000000003), 56 }, { LaneBitmask(0x000000000000000C), 52 }, { LaneBitmask(0x00000000000000F0), 46 }, { LaneBitmask::getNone(), 0 },   // Sequence 198
    { LaneBitmask(0x0000000000000003), 56 }, { LaneBitmask(0x000000000000000C), 52 }, { LaneBitmask(0x00000000000000C0), 46 }, { LaneBitmask::getNone(), 0 },   // Sequence 202
    { LaneBitmask(0x0000000000000003), 54 }, { LaneBitmask(0x000000000000000C), 50 }, { LaneBitmask::getNone(), 0 },   // Sequence 206
    { LaneBitmask(0x0000000000000003), 54 }, { LaneBitmask(0x000000000000000C), 50 }, { LaneBitmask(0x00000000000000F0), 44 }, { LaneBitmask::getNone(), 0 },   // Sequence 209
    { LaneBitmask(0x0000000000000003), 54 }, { LaneBitmask(0x000000000000000C), 50 }, { LaneBitmask(0x00000000000000C0), 44 }, { LaneBitmask::getNone(), 0 },   // Sequence 213
    { LaneBitmask(0x0000000000000003), 52 }, { LaneBitmask(0x000000000000000C), 48 }, { LaneBitmask::getNone(), 0 },   // Sequence 217
    { LaneBitmask(0x0000000000000003), 52 }, { LaneBitmask(0x000000000000000C), 48 }, { LaneBitmask(0x00000000000000F0), 42 }, { LaneBitmask::getNone(), 0 },   // Sequence 220
    { LaneBitmask(0x0000000000000003), 52 }, { LaneBitmask(0x000000000000000C), 48 }, { LaneBitmask(0x00000000000000C0), 42 }, { LaneBitmask::getNone(), 0 },   // Sequence 224
    { LaneBitmask(0x0000000000000003), 50 }, { LaneBitmask(0x000000000000000C), 46 }, { LaneBitmask::getNone(), 0 },   // Sequence 228
    { LaneBitmask(0x0000000000000003), 50 }, { LaneBitmask(0x000000000000000C), 46 }, { LaneBitmask(0x00000000000000F0), 40 }, { LaneBitmask::getNone(), 0 },   // Sequence 231
    { LaneBitmask(0x0000000000000003), 50 }, { LaneBitmask(0x000000000000000C), 46 }, { LaneBitmask(0x00000000000000C0), 40 }, { LaneBitmask::getNone(), 0 },   // Sequence 235
    { LaneBitmask(0x0000000000000003), 48 }, { LaneBitmask(0x000000000000000C), 44 }, { LaneBitmask::getNone(), 0 },   // Sequence 239
    { LaneBitmask(0x0000000000000003), 48 }, { LaneBitmask(0x000000000000000C), 44 }, { LaneBitmask(0x00000000000000F0), 38 }, { LaneBitmask::getNone(), 0 },   // Sequence 242
    { LaneBitmask(0x0000000000000003), 48 }, { LaneBitmask(0x000000000000000C), 44 }, { LaneBitmask(0x00000000000000C0), 38 }, { LaneBitmask::getNone(), 0 },   // Sequence 246
    { LaneBitmask(0x0000000000000003), 46 }, { LaneBitmask(0x000000000000000C), 42 }, { LaneBitmask::getNone(), 0 },   // Sequence 250
    { LaneBitmask(0x0000000000000003), 46 }, { LaneBitmask(0x000000000000000C), 42 }, { LaneBitmask(0x00000000000000F0), 36 }, { LaneBitmask::getNone(), 0 },   // Sequence 253
    { LaneBitmask(0x0000000000000003), 46 }, { LaneBitmask(0x000000000000000C), 42 }, { LaneBitmask(0x00000000000000C0), 36 }, { LaneBitmask::getNone(), 0 },   // Sequence 257
    { LaneBitmask(0x0000000000000003), 44 }, { LaneBitmask(0x000000000000000C), 40 }, { LaneBitmask::getNone(), 0 },   // Sequence 261
    { LaneBitmask(0x0000000000000003), 44 }, { LaneBitmask(0x000000000000000C), 40 }, { LaneBitmask(0x00000000000000F0), 34 }, { LaneBitmask::getNone(), 0 },   // Sequence 264
    { LaneBitmask(0x0000000000000003), 44 }, { LaneBitmask(0x000000000000000C), 40 }, { LaneBitmask(0x00000000000000C0), 34 }, { LaneBitmask::getNone(), 0 },   // Sequence 268
    { LaneBitmask(0x0000000000000003), 42 }, { LaneBitmask(0x000000000000000C), 38 }, { LaneBitmask::getNone(), 0 },   // Sequence 272
    { LaneBitmask(0x0000000000000003), 42 }, { LaneBitmask(0x000000000000000C), 38 }, { LaneBitmask(0x00000000000000F0), 32 }, { LaneBitmask::getNone(), 0 },   // Sequence 275
    { LaneBitmask(0x0000000000000003), 42 }, { LaneBitmask(0x000000000000000C), 38 }, { LaneBitmask(0x00000000000000C0), 32 }, { LaneBitmask::getNone(), 0 },   // Sequence 279
    { LaneBitmask(0x0000000000000003), 40 }, { LaneBitmask(0x000000000000000C), 36 }, { LaneBitmask::getNone(), 0 },   // Sequence 283
    { LaneBitmask(0x0000000000000003), 40 }, { LaneBitmask(0x000000000000000C), 36 }, { LaneBitmask(0x00000000000000F0), 30 }, { LaneBitmask::getNone(), 0 },   // Sequence 286
    { LaneBitmask(0x0000000000000003), 40 }, { LaneBitmask(0x000000000000000C), 36 }, { LaneBitmask(0x00000000000000C0), 30 }, { LaneBitmask::getNone(), 0 },   // Sequence 290
    { LaneBitmask(0x0000000000000003), 38 }, { LaneBitmask(0x000000000000000C), 34 }, { LaneBitmask::getNone(), 0 },   // Sequence 294
    { LaneBitmask(0x0000000000000003), 38 }, { LaneBitmask(0x000000000000000C), 34 }, { LaneBitmask(0x00000000000000F0), 28 }, { LaneBitmask::getNone(), 0 },   // Sequence 297
    { LaneBitmask(0x0000000000000003), 38 }, { LaneBitmask(0x000000000000000C), 34 }, { LaneBitmask(0x00000000000000C0), 28 }, { LaneBitmask::getNone(), 0 },   // Sequence 301
    { LaneBitmask(0x0000000000000003), 36 }, { LaneBitmask(0x000000000000000C), 32 }, { LaneBitmask::getNone(), 0 },   // Sequence 305
    { LaneBitmask(0x0000000000000003), 36 }, { LaneBitmask(0x000000000000000C), 32 }, { LaneBitmask(0x00000000000000F0), 26 }, { LaneBitmask::getNone(), 0 },   // Sequence 308
    { LaneBitmask(0x0000000000000003), 36 }, { LaneBitmask(0x000000000000000C), 32 }, { LaneBitmask(0x00000000000000C0), 26 }, { LaneBitmask::getNone(), 0 },   // Sequence 312
    { LaneBitmask(0x0000000000000003), 34 }, { LaneBitmask(0x000000000000000C), 30 }, { LaneBitmask::getNone(), 0 },   // Sequence 316
    { LaneBitmask(0x0000000000000003), 34 }, { LaneBitmask(0x000000000000000C), 30 }, { LaneBitmask(0x00000000000000F0), 24 }, { LaneBitmask::getNone(), 0 },   // Sequence 319
    { LaneBitmask(0x0000000000000003), 34 }, { LaneBitmask(0x000000000000000C), 30 }, { LaneBitmask(0x00000000000000C0), 24 }, { LaneBitmask::getNone(), 0 },   // Sequence 323
    { LaneBitmask(0x0000000000000003), 32 }, { LaneBitmask(0x000000000000000C), 28 }, { LaneBitmask::getNone(), 0 },   // Sequence 327
    { LaneBitmask(0x0000000000000003), 32 }, { LaneBitmask(0x000000000000000C), 28 }, { LaneBitmask(0x00000000000000F0), 22 }, { LaneBitmask::getNone(), 0 },   // Sequence 330
    { LaneBitmask(0x0000000000000003), 32 }, { LaneBitmask(0x000000000000000C), 28 }, { LaneBitmask(0x00000000000000C0), 22 }, { LaneBitmask::getNone(), 0 },   // Sequence 334
    { LaneBitmask(0x0000000000000003), 30 }, { LaneBitmask(0x000000000000000C), 26 }, { LaneBitmask::getNone(), 0 },   // Sequence 338
    { LaneBitmask(0x0000000000000003), 30 }, { LaneBitmask(0x000000000000000C), 26 }, { LaneBitmask(0x00000000000000F0), 20 }, { LaneBitmask::getNone(), 0 },   // Sequence 341
    { LaneBitmask(0x0000000000000003), 30 }, { LaneBitmask(0x000000000000000C), 26 }, { LaneBitmask(0x00000000000000C0), 20 }, { LaneBitmask::getNone(), 0 },   // Sequence 345
    { LaneBitmask(0x0000000000000003), 28 }, { LaneBitmask(0x000000000000000C), 24 }, { LaneBitmask::getNone(), 0 },   // Sequence 349
    { LaneBitmask(0x0000000000000003), 28 }, { LaneBitmask(0x000000000000000C), 24 }, { LaneBitmask(0x00000000000000F0), 18 }, { LaneBitmask::getNone(), 0 },   // Sequence 352
    { LaneBitmask(0x0000000000000003), 28 }, { LaneBitmask(0x000000000000000C), 24 }, { LaneBitmask(0x00000000000000C0), 18 }, { LaneBitmask::getNone(), 0 },   // Sequence 356
    { LaneBitmask(0x0000000000000003), 26 }, { LaneBitmask(0x000000000000000C), 22 }, { LaneBitmask::getNone(), 0 },   // Sequence 360
    { LaneBitmask(0x0000000000000003), 26 }, { LaneBitmask(0x000000000000000C), 22 }, { LaneBitmask(0x00000000000000F0), 16 }, { LaneBitmask::getNone(), 0 },   // Sequence 363
    { LaneBitmask(0x0000000000000003), 26 }, { LaneBitmask(0x000000000000000C), 22 }, { LaneBitmask(0x00000000000000C0), 16 }, { LaneBitmask::getNone(), 0 },   // Sequence 367
    { LaneBitmask(0x0000000000000003), 24 }, { LaneBitmask(0x000000000000000C), 20 }, { LaneBitmask::getNone(), 0 },   // Sequence 371
    { LaneBitmask(0x0000000000000003), 24 }, { LaneBitmask(0x000000000000000C), 20 }, { LaneBitmask(0x00000000000000F0), 14 }, { LaneBitmask::getNone(), 0 },   // Sequence 374
    { LaneBitmask(0x0000000000000003), 24 }, { LaneBitmask(0x000000000000000C), 20 }, { LaneBitmask(0x00000000000000C0), 14 }, { LaneBitmask::getNone(), 0 },   // Sequence 378
    { LaneBitmask(0x0000000000000003), 22 }, { LaneBitmask(0x000000000000000C), 18 }, { LaneBitmask::getNone(), 0 },   // Sequence 382
    { LaneBitmask(0x0000000000000003), 22 }, { LaneBitmask(0x000000000000000C), 18 }, { LaneBitmask(0x00000000000000F0), 12 }, { LaneBitmask::getNone(), 0 },   // Sequence 385
    { LaneBitmask(0x0000000000000003), 22 }, { LaneBitmask(0x000000000000000C), 18 }, { LaneBitmask(0x00000000000000C0), 12 }, { LaneBitmask::getNone(), 0 },   // Sequence 389
    { LaneBitmask(0x0000000000000003), 20 }, { LaneBitmask(0x000000000000000C), 16 }, { LaneBitmask::getNone(), 0 },   // Sequence 393
    { LaneBitmask(0x0000000000000003), 20 }, { LaneBitmask(0x000000000000000C), 16 }, { LaneBitmask(0x00000000000000F0), 10 }, { LaneBitmask::getNone(), 0 },   // Sequence 396
    { LaneBitmask(0x0000000000000003), 20 }, { LaneBitmask(0x000000000000000C), 16 }, { LaneBitmask(0x00000000000000C0), 10 }, { LaneBitmask::getNone(), 0 },   // Sequence 400
    { LaneBitmask(0x0000000000000003), 18 }, { LaneBitmask(0x000000000000000C), 14 }, { LaneBitmask::getNone(), 0 },   // Sequence 404
    { LaneBitmask(0x0000000000000003), 18 }, { LaneBitmask(0x000000000000000C), 14 }, { LaneBitmask(0x00000000000000F0),  8 }, { LaneBitmask::getNone(), 0 },   // Sequence 407
    { LaneBitmask(0x0000000000000003), 18 }, { LaneBitmask(0x000000000000000C), 14 }, { LaneBitmask(0x00000000000000C0),  8 }, { LaneBitmask::getNone(), 0 },   // Sequence 411
    { LaneBitmask(0x0000000000000003), 16 }, { LaneBitmask(0x000000000000000C), 12 }, { LaneBitmask::getNone(), 0 },   // Sequence 415
    { LaneBitmask(0x0000000000000003), 16 }, { LaneBitmask(0x000000000000000C), 12 }, { LaneBitmask(0x00000000000000F0),  6 }, { LaneBitmask::getNone(), 0 },   // Sequence 418
    { LaneBitmask(0x0000000000000003), 16 }, { LaneBitmask(0x000000000000000C), 12 }, { LaneBitmask(0x00000000000000C0),  6 }, { LaneBitmask::getNone(), 0 },   // Sequence 422
    { LaneBitmask(0x0000000000000003), 14 }, { LaneBitmask(0x000000000000000C), 10 }, { LaneBitmask::getNone(), 0 },   // Sequence 426
    { LaneBitmask(0x0000000000000003), 14 }, { LaneBitmask(0x000000000000000C), 10 }, { LaneBitmask(0x00000000000000F0),  4 }, { LaneBitmask::getNone(), 0 },   // Sequence 429
    { LaneBitmask(0x0000000000000003), 14 }, { LaneBitmask(0x000000000000000C), 10 }, { LaneBitmask(0x00000000000000C0),  4 }, { LaneBitmask::getNone(), 0 },   // Sequence 433
    { LaneBitmask(0x0000000000000003), 12 }, { LaneBitmask(0x000000000000000C),  8 }, { LaneBitmask::getNone(), 0 },   // Sequence 437
    { LaneBitmask(0x0000000000000003), 12 }, { LaneBitmask(0x000000000000000C),  8 }, { LaneBitmask(0x00000000000000C0),  2 }, { LaneBitmask::getNone(), 0 },   // Sequence 440
    { LaneBitmask(0x0000000000000003), 10 }, { LaneBitmask(0x000000000000000C),  6 }, { LaneBitmask::getNone(), 0 }  // Sequence 444
  };
  static const MaskRolOp *const CompositeSequences[] = {
    &LaneMaskComposeSequences[0], // to hi16
    &LaneMaskComposeSequences[2], // to lo16
    &LaneMaskComposeSequences[0], // to word0
    &LaneMaskComposeSequences[4], // to word1
    &LaneMaskComposeSequences[6], // to word2
    &LaneMaskComposeSequences[8], // to word3
    &LaneMaskComposeSequences[10], // to word4
    &LaneMaskComposeSequences[12], // to word5
    &LaneMaskComposeSequences[14], // to word6
    &LaneMaskComposeSequences[16], // to word7
    &LaneMaskComposeSequences[18], // to word8
    &LaneMaskComposeSequences[20], // to word9
    &LaneMaskComposeSequences[22], // to word10
    &LaneMaskComposeSequences[24], // to word11
    &LaneMaskComposeSequences[26], // to word12
    &LaneMaskComposeSequences[28], // to word13
    &LaneMaskComposeSequences[30], // to word14
    &LaneMaskComposeSequences[32], // to word15
    &LaneMaskComposeSequences[34], // to word16
    &LaneMaskComposeSequences[36], // to word17
    &LaneMaskComposeSequences[38], // to word18
    &LaneMaskComposeSequences[40], // to word19
    &LaneMaskComposeSequences[42], // to word20
    &LaneMaskComposeSequences[44], // to word21
    &LaneMaskComposeSequences[46], // to word22
    &LaneMaskComposeSequences[48], // to word23
    &LaneMaskComposeSequences[50], // to word24
    &LaneMaskComposeSequences[52], // to word25
    &LaneMaskComposeSequences[54], // to word26
    &LaneMaskComposeSequences[56], // to word27
    &LaneMaskComposeSequences[58], // to word28
    &LaneMaskComposeSequences[60], // to word29
    &LaneMaskComposeSequences[62], // to word30
    &LaneMaskComposeSequences[64], // to word31
    &LaneMaskComposeSequences[4], // to word1_then_hi16
    &LaneMaskComposeSequences[66], // to word1_then_lo16
    &LaneMaskComposeSequences[8], // to word3_then_hi16
    &LaneMaskComposeSequences[68], // to word3_then_lo16
    &LaneMaskComposeSequences[6], // to word2_then_hi16
    &LaneMaskComposeSequences[70], // to word2_then_lo16
    &LaneMaskComposeSequences[64], // to word31_then_hi16
    &LaneMaskComposeSequences[72], // to word31_then_lo16
    &LaneMaskComposeSequences[62], // to word30_then_hi16
    &LaneMaskComposeSequences[74], // to word30_then_lo16
    &LaneMaskComposeSequences[60], // to word29_then_hi16
    &LaneMaskComposeSequences[76], // to word29_then_lo16
    &LaneMaskComposeSequences[58], // to word28_then_hi16
    &LaneMaskComposeSequences[78], // to word28_then_lo16
    &LaneMaskComposeSequences[56], // to word27_then_hi16
    &LaneMaskComposeSequences[80], // to word27_then_lo16
    &LaneMaskComposeSequences[54], // to word26_then_hi16
    &LaneMaskComposeSequences[82], // to word26_then_lo16
    &LaneMaskComposeSequences[52], // to word25_then_hi16
    &LaneMaskComposeSequences[84], // to word25_then_lo16
    &LaneMaskComposeSequences[50], // to word24_then_hi16
    &LaneMaskComposeSequences[86], // to word24_then_lo16
    &LaneMaskComposeSequences[48], // to word23_then_hi16
    &LaneMaskComposeSequences[88], // to word23_then_lo16
    &LaneMaskComposeSequences[46], // to word22_then_hi16
    &LaneMaskComposeSequences[90], // to word22_then_lo16
    &LaneMaskComposeSequences[44], // to word21_then_hi16
    &LaneMaskComposeSequences[92], // to word21_then_lo16
    &LaneMaskComposeSequences[42], // to word20_then_hi16
    &LaneMaskComposeSequences[94], // to word20_then_lo16
    &LaneMaskComposeSequences[40], // to word19_then_hi16
    &LaneMaskComposeSequences[96], // to word19_then_lo16
    &LaneMaskComposeSequences[38], // to word18_then_hi16
    &LaneMaskComposeSequences[98], // to word18_then_lo16
    &LaneMaskComposeSequences[36], // to word17_then_hi16
    &LaneMaskComposeSequences[100], // to word17_then_lo16
    &LaneMaskComposeSequences[34], // to word16_then_hi16
    &LaneMaskComposeSequences[102], // to word16_then_lo16
    &LaneMaskComposeSequences[32], // to word15_then_hi16
    &LaneMaskComposeSequences[104], // to word15_then_lo16
    &LaneMaskComposeSequences[30], // to word14_then_hi16
    &LaneMaskComposeSequences[106], // to word14_then_lo16
    &LaneMaskComposeSequences[28], // to word13_then_hi16
    &LaneMaskComposeSequences[108], // to word13_then_lo16
    &LaneMaskComposeSequences[26], // to word12_then_hi16
    &LaneMaskComposeSequences[110], // to word12_then_lo16
    &LaneMaskComposeSequences[24], // to word11_then_hi16
    &LaneMaskComposeSequences[112], // to word11_then_lo16
    &LaneMaskComposeSequences[22], // to word10_then_hi16
    &LaneMaskComposeSequences[114], // to word10_then_lo16
    &LaneMaskComposeSequences[20], // to word9_then_hi16
    &LaneMaskComposeSequences[116], // to word9_then_lo16
    &LaneMaskComposeSequences[18], // to word8_then_hi16
    &LaneMaskComposeSequences[118], // to word8_then_lo16
    &LaneMaskComposeSequences[16], // to word7_then_hi16
    &LaneMaskComposeSequences[120], // to word7_then_lo16
    &LaneMaskComposeSequences[14], // to word6_then_hi16
    &LaneMaskComposeSequences[122], // to word6_then_lo16
    &LaneMaskComposeSequences[12], // to word5_then_hi16
    &LaneMaskComposeSequences[124], // to word5_then_lo16
    &LaneMaskComposeSequences[10], // to word4_then_hi16
    &LaneMaskComposeSequences[126], // to word4_then_lo16
    &LaneMaskComposeSequences[0], // to lo16_hi16_word1_then_lo16_word1_then_hi16
    &LaneMaskComposeSequences[128], // to word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
    &LaneMaskComposeSequences[0], // to lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
    &LaneMaskComposeSequences[131], // to word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
    &LaneMaskComposeSequences[134], // to word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
    &LaneMaskComposeSequences[0], // to lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
    &LaneMaskComposeSequences[138], // to word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
    &LaneMaskComposeSequences[143], // to word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
    &LaneMaskComposeSequences[147], // to word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
    &LaneMaskComposeSequences[151], // to word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
    &LaneMaskComposeSequences[154], // to word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
    &LaneMaskComposeSequences[158], // to word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
    &LaneMaskComposeSequences[162], // to word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
    &LaneMaskComposeSequences[165], // to word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
    &LaneMaskComposeSequences[169], // to word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
    &LaneMaskComposeSequences[173], // to word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
    &LaneMaskComposeSequences[176], // to word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
    &LaneMaskComposeSequences[180], // to word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
    &LaneMaskComposeSequences[184], // to word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
    &LaneMaskComposeSequences[187], // to word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
    &LaneMaskComposeSequences[191], // to word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
    &LaneMaskComposeSequences[195], // to word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
    &LaneMaskComposeSequences[198], // to word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
    &LaneMaskComposeSequences[202], // to word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
    &LaneMaskComposeSequences[206], // to word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
    &LaneMaskComposeSequences[209], // to word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
    &LaneMaskComposeSequences[213], // to word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
    &LaneMaskComposeSequences[217], // to word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
    &LaneMaskComposeSequences[220], // to word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
    &LaneMaskComposeSequences[224], // to word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
    &LaneMaskComposeSequences[228], // to word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
    &LaneMaskComposeSequences[231], // to word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
    &LaneMaskComposeSequences[235], // to word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
    &LaneMaskComposeSequences[239], // to word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
    &LaneMaskComposeSequences[242], // to word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
    &LaneMaskComposeSequences[246], // to word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
    &LaneMaskComposeSequences[250], // to word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
    &LaneMaskComposeSequences[253], // to word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
    &LaneMaskComposeSequences[257], // to word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
    &LaneMaskComposeSequences[261], // to word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
    &LaneMaskComposeSequences[264], // to word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
    &LaneMaskComposeSequences[268], // to word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
    &LaneMaskComposeSequences[272], // to word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
    &LaneMaskComposeSequences[275], // to word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
    &LaneMaskComposeSequences[279], // to word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
    &LaneMaskComposeSequences[283], // to word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
    &LaneMaskComposeSequences[286], // to word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
    &LaneMaskComposeSequences[290], // to word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
    &LaneMaskComposeSequences[294], // to word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
    &LaneMaskComposeSequences[297], // to word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
    &LaneMaskComposeSequences[301], // to word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
    &LaneMaskComposeSequences[305], // to word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
    &LaneMaskComposeSequences[308], // to word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
    &LaneMaskComposeSequences[312], // to word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
    &LaneMaskComposeSequences[316], // to word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
    &LaneMaskComposeSequences[319], // to word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
    &LaneMaskComposeSequences[323], // to word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
    &LaneMaskComposeSequences[327], // to word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
    &LaneMaskComposeSequences[330], // to word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
    &LaneMaskComposeSequences[334], // to word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
    &LaneMaskComposeSequences[338], // to word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
    &LaneMaskComposeSequences[341], // to word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
    &LaneMaskComposeSequences[345], // to word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
    &LaneMaskComposeSequences[349], // to word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
    &LaneMaskComposeSequences[352], // to word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
    &LaneMaskComposeSequences[356], // to word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
    &LaneMaskComposeSequences[360], // to word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
    &LaneMaskComposeSequences[363], // to word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
    &LaneMaskComposeSequences[367], // to word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
    &LaneMaskComposeSequences[371], // to word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
    &LaneMaskComposeSequences[374], // to word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
    &LaneMaskComposeSequences[378], // to word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
    &LaneMaskComposeSequences[382], // to word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
    &LaneMaskComposeSequences[385], // to word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
    &LaneMaskComposeSequences[389], // to word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
    &LaneMaskComposeSequences[393], // to word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
    &LaneMaskComposeSequences[396], // to word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
    &LaneMaskComposeSequences[400], // to word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
    &LaneMaskComposeSequences[404], // to word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
    &LaneMaskComposeSequences[407], // to word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
    &LaneMaskComposeSequences[411], // to word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
    &LaneMaskComposeSequences[415], // to word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
    &LaneMaskComposeSequences[418], // to word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
    &LaneMaskComposeSequences[422], // to word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
    &LaneMaskComposeSequences[426], // to word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
    &LaneMaskComposeSequences[429], // to word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
    &LaneMaskComposeSequences[433], // to word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
    &LaneMaskComposeSequences[437], // to word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
    &LaneMaskComposeSequences[440], // to word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
    &LaneMaskComposeSequences[444] // to word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
  };

LaneBitmask GpuGenRegisterInfo::composeSubRegIndexLaneMaskImpl(unsigned IdxA, LaneBitmask LaneMask) const {
  --IdxA; assert(IdxA < 186 && "Subregister index out of bounds");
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

LaneBitmask GpuGenRegisterInfo::reverseComposeSubRegIndexLaneMaskImpl(unsigned IdxA,  LaneBitmask LaneMask) const {
  LaneMask &= getSubRegIndexLaneMask(IdxA);
  --IdxA; assert(IdxA < 186 && "Subregister index out of bounds");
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

const TargetRegisterClass *GpuGenRegisterInfo::getSubClassWithSubReg(const TargetRegisterClass *RC, unsigned Idx) const {
  static const uint8_t Table[17][186] = {
    {	// Vec16
      0,	// hi16
      0,	// lo16
      0,	// word0
      0,	// word1
      0,	// word2
      0,	// word3
      0,	// word4
      0,	// word5
      0,	// word6
      0,	// word7
      0,	// word8
      0,	// word9
      0,	// word10
      0,	// word11
      0,	// word12
      0,	// word13
      0,	// word14
      0,	// word15
      0,	// word16
      0,	// word17
      0,	// word18
      0,	// word19
      0,	// word20
      0,	// word21
      0,	// word22
      0,	// word23
      0,	// word24
      0,	// word25
      0,	// word26
      0,	// word27
      0,	// word28
      0,	// word29
      0,	// word30
      0,	// word31
      0,	// word1_then_hi16
      0,	// word1_then_lo16
      0,	// word3_then_hi16
      0,	// word3_then_lo16
      0,	// word2_then_hi16
      0,	// word2_then_lo16
      0,	// word31_then_hi16
      0,	// word31_then_lo16
      0,	// word30_then_hi16
      0,	// word30_then_lo16
      0,	// word29_then_hi16
      0,	// word29_then_lo16
      0,	// word28_then_hi16
      0,	// word28_then_lo16
      0,	// word27_then_hi16
      0,	// word27_then_lo16
      0,	// word26_then_hi16
      0,	// word26_then_lo16
      0,	// word25_then_hi16
      0,	// word25_then_lo16
      0,	// word24_then_hi16
      0,	// word24_then_lo16
      0,	// word23_then_hi16
      0,	// word23_then_lo16
      0,	// word22_then_hi16
      0,	// word22_then_lo16
      0,	// word21_then_hi16
      0,	// word21_then_lo16
      0,	// word20_then_hi16
      0,	// word20_then_lo16
      0,	// word19_then_hi16
      0,	// word19_then_lo16
      0,	// word18_then_hi16
      0,	// word18_then_lo16
      0,	// word17_then_hi16
      0,	// word17_then_lo16
      0,	// word16_then_hi16
      0,	// word16_then_lo16
      0,	// word15_then_hi16
      0,	// word15_then_lo16
      0,	// word14_then_hi16
      0,	// word14_then_lo16
      0,	// word13_then_hi16
      0,	// word13_then_lo16
      0,	// word12_then_hi16
      0,	// word12_then_lo16
      0,	// word11_then_hi16
      0,	// word11_then_lo16
      0,	// word10_then_hi16
      0,	// word10_then_lo16
      0,	// word9_then_hi16
      0,	// word9_then_lo16
      0,	// word8_then_hi16
      0,	// word8_then_lo16
      0,	// word7_then_hi16
      0,	// word7_then_lo16
      0,	// word6_then_hi16
      0,	// word6_then_lo16
      0,	// word5_then_hi16
      0,	// word5_then_lo16
      0,	// word4_then_hi16
      0,	// word4_then_lo16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
    },
    {	// Any32
      2,	// hi16 -> Any32
      2,	// lo16 -> Any32
      0,	// word0
      0,	// word1
      0,	// word2
      0,	// word3
      0,	// word4
      0,	// word5
      0,	// word6
      0,	// word7
      0,	// word8
      0,	// word9
      0,	// word10
      0,	// word11
      0,	// word12
      0,	// word13
      0,	// word14
      0,	// word15
      0,	// word16
      0,	// word17
      0,	// word18
      0,	// word19
      0,	// word20
      0,	// word21
      0,	// word22
      0,	// word23
      0,	// word24
      0,	// word25
      0,	// word26
      0,	// word27
      0,	// word28
      0,	// word29
      0,	// word30
      0,	// word31
      0,	// word1_then_hi16
      0,	// word1_then_lo16
      0,	// word3_then_hi16
      0,	// word3_then_lo16
      0,	// word2_then_hi16
      0,	// word2_then_lo16
      0,	// word31_then_hi16
      0,	// word31_then_lo16
      0,	// word30_then_hi16
      0,	// word30_then_lo16
      0,	// word29_then_hi16
      0,	// word29_then_lo16
      0,	// word28_then_hi16
      0,	// word28_then_lo16
      0,	// word27_then_hi16
      0,	// word27_then_lo16
      0,	// word26_then_hi16
      0,	// word26_then_lo16
      0,	// word25_then_hi16
      0,	// word25_then_lo16
      0,	// word24_then_hi16
      0,	// word24_then_lo16
      0,	// word23_then_hi16
      0,	// word23_then_lo16
      0,	// word22_then_hi16
      0,	// word22_then_lo16
      0,	// word21_then_hi16
      0,	// word21_then_lo16
      0,	// word20_then_hi16
      0,	// word20_then_lo16
      0,	// word19_then_hi16
      0,	// word19_then_lo16
      0,	// word18_then_hi16
      0,	// word18_then_lo16
      0,	// word17_then_hi16
      0,	// word17_then_lo16
      0,	// word16_then_hi16
      0,	// word16_then_lo16
      0,	// word15_then_hi16
      0,	// word15_then_lo16
      0,	// word14_then_hi16
      0,	// word14_then_lo16
      0,	// word13_then_hi16
      0,	// word13_then_lo16
      0,	// word12_then_hi16
      0,	// word12_then_lo16
      0,	// word11_then_hi16
      0,	// word11_then_lo16
      0,	// word10_then_hi16
      0,	// word10_then_lo16
      0,	// word9_then_hi16
      0,	// word9_then_lo16
      0,	// word8_then_hi16
      0,	// word8_then_lo16
      0,	// word7_then_hi16
      0,	// word7_then_lo16
      0,	// word6_then_hi16
      0,	// word6_then_lo16
      0,	// word5_then_hi16
      0,	// word5_then_lo16
      0,	// word4_then_hi16
      0,	// word4_then_lo16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
    },
    {	// Vec32
      3,	// hi16 -> Vec32
      3,	// lo16 -> Vec32
      0,	// word0
      0,	// word1
      0,	// word2
      0,	// word3
      0,	// word4
      0,	// word5
      0,	// word6
      0,	// word7
      0,	// word8
      0,	// word9
      0,	// word10
      0,	// word11
      0,	// word12
      0,	// word13
      0,	// word14
      0,	// word15
      0,	// word16
      0,	// word17
      0,	// word18
      0,	// word19
      0,	// word20
      0,	// word21
      0,	// word22
      0,	// word23
      0,	// word24
      0,	// word25
      0,	// word26
      0,	// word27
      0,	// word28
      0,	// word29
      0,	// word30
      0,	// word31
      0,	// word1_then_hi16
      0,	// word1_then_lo16
      0,	// word3_then_hi16
      0,	// word3_then_lo16
      0,	// word2_then_hi16
      0,	// word2_then_lo16
      0,	// word31_then_hi16
      0,	// word31_then_lo16
      0,	// word30_then_hi16
      0,	// word30_then_lo16
      0,	// word29_then_hi16
      0,	// word29_then_lo16
      0,	// word28_then_hi16
      0,	// word28_then_lo16
      0,	// word27_then_hi16
      0,	// word27_then_lo16
      0,	// word26_then_hi16
      0,	// word26_then_lo16
      0,	// word25_then_hi16
      0,	// word25_then_lo16
      0,	// word24_then_hi16
      0,	// word24_then_lo16
      0,	// word23_then_hi16
      0,	// word23_then_lo16
      0,	// word22_then_hi16
      0,	// word22_then_lo16
      0,	// word21_then_hi16
      0,	// word21_then_lo16
      0,	// word20_then_hi16
      0,	// word20_then_lo16
      0,	// word19_then_hi16
      0,	// word19_then_lo16
      0,	// word18_then_hi16
      0,	// word18_then_lo16
      0,	// word17_then_hi16
      0,	// word17_then_lo16
      0,	// word16_then_hi16
      0,	// word16_then_lo16
      0,	// word15_then_hi16
      0,	// word15_then_lo16
      0,	// word14_then_hi16
      0,	// word14_then_lo16
      0,	// word13_then_hi16
      0,	// word13_then_lo16
      0,	// word12_then_hi16
      0,	// word12_then_lo16
      0,	// word11_then_hi16
      0,	// word11_then_lo16
      0,	// word10_then_hi16
      0,	// word10_then_lo16
      0,	// word9_then_hi16
      0,	// word9_then_lo16
      0,	// word8_then_hi16
      0,	// word8_then_lo16
      0,	// word7_then_hi16
      0,	// word7_then_lo16
      0,	// word6_then_hi16
      0,	// word6_then_lo16
      0,	// word5_then_hi16
      0,	// word5_then_lo16
      0,	// word4_then_hi16
      0,	// word4_then_lo16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
    },
    {	// Sca32
      4,	// hi16 -> Sca32
      4,	// lo16 -> Sca32
      0,	// word0
      0,	// word1
      0,	// word2
      0,	// word3
      0,	// word4
      0,	// word5
      0,	// word6
      0,	// word7
      0,	// word8
      0,	// word9
      0,	// word10
      0,	// word11
      0,	// word12
      0,	// word13
      0,	// word14
      0,	// word15
      0,	// word16
      0,	// word17
      0,	// word18
      0,	// word19
      0,	// word20
      0,	// word21
      0,	// word22
      0,	// word23
      0,	// word24
      0,	// word25
      0,	// word26
      0,	// word27
      0,	// word28
      0,	// word29
      0,	// word30
      0,	// word31
      0,	// word1_then_hi16
      0,	// word1_then_lo16
      0,	// word3_then_hi16
      0,	// word3_then_lo16
      0,	// word2_then_hi16
      0,	// word2_then_lo16
      0,	// word31_then_hi16
      0,	// word31_then_lo16
      0,	// word30_then_hi16
      0,	// word30_then_lo16
      0,	// word29_then_hi16
      0,	// word29_then_lo16
      0,	// word28_then_hi16
      0,	// word28_then_lo16
      0,	// word27_then_hi16
      0,	// word27_then_lo16
      0,	// word26_then_hi16
      0,	// word26_then_lo16
      0,	// word25_then_hi16
      0,	// word25_then_lo16
      0,	// word24_then_hi16
      0,	// word24_then_lo16
      0,	// word23_then_hi16
      0,	// word23_then_lo16
      0,	// word22_then_hi16
      0,	// word22_then_lo16
      0,	// word21_then_hi16
      0,	// word21_then_lo16
      0,	// word20_then_hi16
      0,	// word20_then_lo16
      0,	// word19_then_hi16
      0,	// word19_then_lo16
      0,	// word18_then_hi16
      0,	// word18_then_lo16
      0,	// word17_then_hi16
      0,	// word17_then_lo16
      0,	// word16_then_hi16
      0,	// word16_then_lo16
      0,	// word15_then_hi16
      0,	// word15_then_lo16
      0,	// word14_then_hi16
      0,	// word14_then_lo16
      0,	// word13_then_hi16
      0,	// word13_then_lo16
      0,	// word12_then_hi16
      0,	// word12_then_lo16
      0,	// word11_then_hi16
      0,	// word11_then_lo16
      0,	// word10_then_hi16
      0,	// word10_then_lo16
      0,	// word9_then_hi16
      0,	// word9_then_lo16
      0,	// word8_then_hi16
      0,	// word8_then_lo16
      0,	// word7_then_hi16
      0,	// word7_then_lo16
      0,	// word6_then_hi16
      0,	// word6_then_lo16
      0,	// word5_then_hi16
      0,	// word5_then_lo16
      0,	// word4_then_hi16
      0,	// word4_then_lo16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
    },
    {	// Vec64
      5,	// hi16 -> Vec64
      5,	// lo16 -> Vec64
      5,	// word0 -> Vec64
      5,	// word1 -> Vec64
      0,	// word2
      0,	// word3
      0,	// word4
      0,	// word5
      0,	// word6
      0,	// word7
      0,	// word8
      0,	// word9
      0,	// word10
      0,	// word11
      0,	// word12
      0,	// word13
      0,	// word14
      0,	// word15
      0,	// word16
      0,	// word17
      0,	// word18
      0,	// word19
      0,	// word20
      0,	// word21
      0,	// word22
      0,	// word23
      0,	// word24
      0,	// word25
      0,	// word26
      0,	// word27
      0,	// word28
      0,	// word29
      0,	// word30
      0,	// word31
      5,	// word1_then_hi16 -> Vec64
      5,	// word1_then_lo16 -> Vec64
      0,	// word3_then_hi16
      0,	// word3_then_lo16
      0,	// word2_then_hi16
      0,	// word2_then_lo16
      0,	// word31_then_hi16
      0,	// word31_then_lo16
      0,	// word30_then_hi16
      0,	// word30_then_lo16
      0,	// word29_then_hi16
      0,	// word29_then_lo16
      0,	// word28_then_hi16
      0,	// word28_then_lo16
      0,	// word27_then_hi16
      0,	// word27_then_lo16
      0,	// word26_then_hi16
      0,	// word26_then_lo16
      0,	// word25_then_hi16
      0,	// word25_then_lo16
      0,	// word24_then_hi16
      0,	// word24_then_lo16
      0,	// word23_then_hi16
      0,	// word23_then_lo16
      0,	// word22_then_hi16
      0,	// word22_then_lo16
      0,	// word21_then_hi16
      0,	// word21_then_lo16
      0,	// word20_then_hi16
      0,	// word20_then_lo16
      0,	// word19_then_hi16
      0,	// word19_then_lo16
      0,	// word18_then_hi16
      0,	// word18_then_lo16
      0,	// word17_then_hi16
      0,	// word17_then_lo16
      0,	// word16_then_hi16
      0,	// word16_then_lo16
      0,	// word15_then_hi16
      0,	// word15_then_lo16
      0,	// word14_then_hi16
      0,	// word14_then_lo16
      0,	// word13_then_hi16
      0,	// word13_then_lo16
      0,	// word12_then_hi16
      0,	// word12_then_lo16
      0,	// word11_then_hi16
      0,	// word11_then_lo16
      0,	// word10_then_hi16
      0,	// word10_then_lo16
      0,	// word9_then_hi16
      0,	// word9_then_lo16
      0,	// word8_then_hi16
      0,	// word8_then_lo16
      0,	// word7_then_hi16
      0,	// word7_then_lo16
      0,	// word6_then_hi16
      0,	// word6_then_lo16
      0,	// word5_then_hi16
      0,	// word5_then_lo16
      0,	// word4_then_hi16
      0,	// word4_then_lo16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
    },
    {	// Vec64Even
      6,	// hi16 -> Vec64Even
      6,	// lo16 -> Vec64Even
      6,	// word0 -> Vec64Even
      6,	// word1 -> Vec64Even
      0,	// word2
      0,	// word3
      0,	// word4
      0,	// word5
      0,	// word6
      0,	// word7
      0,	// word8
      0,	// word9
      0,	// word10
      0,	// word11
      0,	// word12
      0,	// word13
      0,	// word14
      0,	// word15
      0,	// word16
      0,	// word17
      0,	// word18
      0,	// word19
      0,	// word20
      0,	// word21
      0,	// word22
      0,	// word23
      0,	// word24
      0,	// word25
      0,	// word26
      0,	// word27
      0,	// word28
      0,	// word29
      0,	// word30
      0,	// word31
      6,	// word1_then_hi16 -> Vec64Even
      6,	// word1_then_lo16 -> Vec64Even
      0,	// word3_then_hi16
      0,	// word3_then_lo16
      0,	// word2_then_hi16
      0,	// word2_then_lo16
      0,	// word31_then_hi16
      0,	// word31_then_lo16
      0,	// word30_then_hi16
      0,	// word30_then_lo16
      0,	// word29_then_hi16
      0,	// word29_then_lo16
      0,	// word28_then_hi16
      0,	// word28_then_lo16
      0,	// word27_then_hi16
      0,	// word27_then_lo16
      0,	// word26_then_hi16
      0,	// word26_then_lo16
      0,	// word25_then_hi16
      0,	// word25_then_lo16
      0,	// word24_then_hi16
      0,	// word24_then_lo16
      0,	// word23_then_hi16
      0,	// word23_then_lo16
      0,	// word22_then_hi16
      0,	// word22_then_lo16
      0,	// word21_then_hi16
      0,	// word21_then_lo16
      0,	// word20_then_hi16
      0,	// word20_then_lo16
      0,	// word19_then_hi16
      0,	// word19_then_lo16
      0,	// word18_then_hi16
      0,	// word18_then_lo16
      0,	// word17_then_hi16
      0,	// word17_then_lo16
      0,	// word16_then_hi16
      0,	// word16_then_lo16
      0,	// word15_then_hi16
      0,	// word15_then_lo16
      0,	// word14_then_hi16
      0,	// word14_then_lo16
      0,	// word13_then_hi16
      0,	// word13_then_lo16
      0,	// word12_then_hi16
      0,	// word12_then_lo16
      0,	// word11_then_hi16
      0,	// word11_then_lo16
      0,	// word10_then_hi16
      0,	// word10_then_lo16
      0,	// word9_then_hi16
      0,	// word9_then_lo16
      0,	// word8_then_hi16
      0,	// word8_then_lo16
      0,	// word7_then_hi16
      0,	// word7_then_lo16
      0,	// word6_then_hi16
      0,	// word6_then_lo16
      0,	// word5_then_hi16
      0,	// word5_then_lo16
      0,	// word4_then_hi16
      0,	// word4_then_lo16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
    },
    {	// Sca64
      7,	// hi16 -> Sca64
      7,	// lo16 -> Sca64
      7,	// word0 -> Sca64
      7,	// word1 -> Sca64
      0,	// word2
      0,	// word3
      0,	// word4
      0,	// word5
      0,	// word6
      0,	// word7
      0,	// word8
      0,	// word9
      0,	// word10
      0,	// word11
      0,	// word12
      0,	// word13
      0,	// word14
      0,	// word15
      0,	// word16
      0,	// word17
      0,	// word18
      0,	// word19
      0,	// word20
      0,	// word21
      0,	// word22
      0,	// word23
      0,	// word24
      0,	// word25
      0,	// word26
      0,	// word27
      0,	// word28
      0,	// word29
      0,	// word30
      0,	// word31
      7,	// word1_then_hi16 -> Sca64
      7,	// word1_then_lo16 -> Sca64
      0,	// word3_then_hi16
      0,	// word3_then_lo16
      0,	// word2_then_hi16
      0,	// word2_then_lo16
      0,	// word31_then_hi16
      0,	// word31_then_lo16
      0,	// word30_then_hi16
      0,	// word30_then_lo16
      0,	// word29_then_hi16
      0,	// word29_then_lo16
      0,	// word28_then_hi16
      0,	// word28_then_lo16
      0,	// word27_then_hi16
      0,	// word27_then_lo16
      0,	// word26_then_hi16
      0,	// word26_then_lo16
      0,	// word25_then_hi16
      0,	// word25_then_lo16
      0,	// word24_then_hi16
      0,	// word24_then_lo16
      0,	// word23_then_hi16
      0,	// word23_then_lo16
      0,	// word22_then_hi16
      0,	// word22_then_lo16
      0,	// word21_then_hi16
      0,	// word21_then_lo16
      0,	// word20_then_hi16
      0,	// word20_then_lo16
      0,	// word19_then_hi16
      0,	// word19_then_lo16
      0,	// word18_then_hi16
      0,	// word18_then_lo16
      0,	// word17_then_hi16
      0,	// word17_then_lo16
      0,	// word16_then_hi16
      0,	// word16_then_lo16
      0,	// word15_then_hi16
      0,	// word15_then_lo16
      0,	// word14_then_hi16
      0,	// word14_then_lo16
      0,	// word13_then_hi16
      0,	// word13_then_lo16
      0,	// word12_then_hi16
      0,	// word12_then_lo16
      0,	// word11_then_hi16
      0,	// word11_then_lo16
      0,	// word10_then_hi16
      0,	// word10_then_lo16
      0,	// word9_then_hi16
      0,	// word9_then_lo16
      0,	// word8_then_hi16
      0,	// word8_then_lo16
      0,	// word7_then_hi16
      0,	// word7_then_lo16
      0,	// word6_then_hi16
      0,	// word6_then_lo16
      0,	// word5_then_hi16
      0,	// word5_then_lo16
      0,	// word4_then_hi16
      0,	// word4_then_lo16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
    },
    {	// Vec96
      8,	// hi16 -> Vec96
      8,	// lo16 -> Vec96
      8,	// word0 -> Vec96
      8,	// word1 -> Vec96
      8,	// word2 -> Vec96
      0,	// word3
      0,	// word4
      0,	// word5
      0,	// word6
      0,	// word7
      0,	// word8
      0,	// word9
      0,	// word10
      0,	// word11
      0,	// word12
      0,	// word13
      0,	// word14
      0,	// word15
      0,	// word16
      0,	// word17
      0,	// word18
      0,	// word19
      0,	// word20
      0,	// word21
      0,	// word22
      0,	// word23
      0,	// word24
      0,	// word25
      0,	// word26
      0,	// word27
      0,	// word28
      0,	// word29
      0,	// word30
      0,	// word31
      8,	// word1_then_hi16 -> Vec96
      8,	// word1_then_lo16 -> Vec96
      0,	// word3_then_hi16
      0,	// word3_then_lo16
      8,	// word2_then_hi16 -> Vec96
      8,	// word2_then_lo16 -> Vec96
      0,	// word31_then_hi16
      0,	// word31_then_lo16
      0,	// word30_then_hi16
      0,	// word30_then_lo16
      0,	// word29_then_hi16
      0,	// word29_then_lo16
      0,	// word28_then_hi16
      0,	// word28_then_lo16
      0,	// word27_then_hi16
      0,	// word27_then_lo16
      0,	// word26_then_hi16
      0,	// word26_then_lo16
      0,	// word25_then_hi16
      0,	// word25_then_lo16
      0,	// word24_then_hi16
      0,	// word24_then_lo16
      0,	// word23_then_hi16
      0,	// word23_then_lo16
      0,	// word22_then_hi16
      0,	// word22_then_lo16
      0,	// word21_then_hi16
      0,	// word21_then_lo16
      0,	// word20_then_hi16
      0,	// word20_then_lo16
      0,	// word19_then_hi16
      0,	// word19_then_lo16
      0,	// word18_then_hi16
      0,	// word18_then_lo16
      0,	// word17_then_hi16
      0,	// word17_then_lo16
      0,	// word16_then_hi16
      0,	// word16_then_lo16
      0,	// word15_then_hi16
      0,	// word15_then_lo16
      0,	// word14_then_hi16
      0,	// word14_then_lo16
      0,	// word13_then_hi16
      0,	// word13_then_lo16
      0,	// word12_then_hi16
      0,	// word12_then_lo16
      0,	// word11_then_hi16
      0,	// word11_then_lo16
      0,	// word10_then_hi16
      0,	// word10_then_lo16
      0,	// word9_then_hi16
      0,	// word9_then_lo16
      0,	// word8_then_hi16
      0,	// word8_then_lo16
      0,	// word7_then_hi16
      0,	// word7_then_lo16
      0,	// word6_then_hi16
      0,	// word6_then_lo16
      0,	// word5_then_hi16
      0,	// word5_then_lo16
      0,	// word4_then_hi16
      0,	// word4_then_lo16
      8,	// lo16_hi16_word1_then_lo16_word1_then_hi16 -> Vec96
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
      8,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16 -> Vec96
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
    },
    {	// Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      9,	// hi16 -> Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      9,	// lo16 -> Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      9,	// word0 -> Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      9,	// word1 -> Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      9,	// word2 -> Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      0,	// word3
      0,	// word4
      0,	// word5
      0,	// word6
      0,	// word7
      0,	// word8
      0,	// word9
      0,	// word10
      0,	// word11
      0,	// word12
      0,	// word13
      0,	// word14
      0,	// word15
      0,	// word16
      0,	// word17
      0,	// word18
      0,	// word19
      0,	// word20
      0,	// word21
      0,	// word22
      0,	// word23
      0,	// word24
      0,	// word25
      0,	// word26
      0,	// word27
      0,	// word28
      0,	// word29
      0,	// word30
      0,	// word31
      9,	// word1_then_hi16 -> Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      9,	// word1_then_lo16 -> Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      0,	// word3_then_hi16
      0,	// word3_then_lo16
      9,	// word2_then_hi16 -> Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      9,	// word2_then_lo16 -> Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      0,	// word31_then_hi16
      0,	// word31_then_lo16
      0,	// word30_then_hi16
      0,	// word30_then_lo16
      0,	// word29_then_hi16
      0,	// word29_then_lo16
      0,	// word28_then_hi16
      0,	// word28_then_lo16
      0,	// word27_then_hi16
      0,	// word27_then_lo16
      0,	// word26_then_hi16
      0,	// word26_then_lo16
      0,	// word25_then_hi16
      0,	// word25_then_lo16
      0,	// word24_then_hi16
      0,	// word24_then_lo16
      0,	// word23_then_hi16
      0,	// word23_then_lo16
      0,	// word22_then_hi16
      0,	// word22_then_lo16
      0,	// word21_then_hi16
      0,	// word21_then_lo16
      0,	// word20_then_hi16
      0,	// word20_then_lo16
      0,	// word19_then_hi16
      0,	// word19_then_lo16
      0,	// word18_then_hi16
      0,	// word18_then_lo16
      0,	// word17_then_hi16
      0,	// word17_then_lo16
      0,	// word16_then_hi16
      0,	// word16_then_lo16
      0,	// word15_then_hi16
      0,	// word15_then_lo16
      0,	// word14_then_hi16
      0,	// word14_then_lo16
      0,	// word13_then_hi16
      0,	// word13_then_lo16
      0,	// word12_then_hi16
      0,	// word12_then_lo16
      0,	// word11_then_hi16
      0,	// word11_then_lo16
      0,	// word10_then_hi16
      0,	// word10_then_lo16
      0,	// word9_then_hi16
      0,	// word9_then_lo16
      0,	// word8_then_hi16
      0,	// word8_then_lo16
      0,	// word7_then_hi16
      0,	// word7_then_lo16
      0,	// word6_then_hi16
      0,	// word6_then_lo16
      0,	// word5_then_hi16
      0,	// word5_then_lo16
      0,	// word4_then_hi16
      0,	// word4_then_lo16
      9,	// lo16_hi16_word1_then_lo16_word1_then_hi16 -> Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
      9,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16 -> Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
    },
    {	// Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      10,	// hi16 -> Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      10,	// lo16 -> Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      10,	// word0 -> Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      10,	// word1 -> Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      10,	// word2 -> Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      0,	// word3
      0,	// word4
      0,	// word5
      0,	// word6
      0,	// word7
      0,	// word8
      0,	// word9
      0,	// word10
      0,	// word11
      0,	// word12
      0,	// word13
      0,	// word14
      0,	// word15
      0,	// word16
      0,	// word17
      0,	// word18
      0,	// word19
      0,	// word20
      0,	// word21
      0,	// word22
      0,	// word23
      0,	// word24
      0,	// word25
      0,	// word26
      0,	// word27
      0,	// word28
      0,	// word29
      0,	// word30
      0,	// word31
      10,	// word1_then_hi16 -> Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      10,	// word1_then_lo16 -> Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      0,	// word3_then_hi16
      0,	// word3_then_lo16
      10,	// word2_then_hi16 -> Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      10,	// word2_then_lo16 -> Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      0,	// word31_then_hi16
      0,	// word31_then_lo16
      0,	// word30_then_hi16
      0,	// word30_then_lo16
      0,	// word29_then_hi16
      0,	// word29_then_lo16
      0,	// word28_then_hi16
      0,	// word28_then_lo16
      0,	// word27_then_hi16
      0,	// word27_then_lo16
      0,	// word26_then_hi16
      0,	// word26_then_lo16
      0,	// word25_then_hi16
      0,	// word25_then_lo16
      0,	// word24_then_hi16
      0,	// word24_then_lo16
      0,	// word23_then_hi16
      0,	// word23_then_lo16
      0,	// word22_then_hi16
      0,	// word22_then_lo16
      0,	// word21_then_hi16
      0,	// word21_then_lo16
      0,	// word20_then_hi16
      0,	// word20_then_lo16
      0,	// word19_then_hi16
      0,	// word19_then_lo16
      0,	// word18_then_hi16
      0,	// word18_then_lo16
      0,	// word17_then_hi16
      0,	// word17_then_lo16
      0,	// word16_then_hi16
      0,	// word16_then_lo16
      0,	// word15_then_hi16
      0,	// word15_then_lo16
      0,	// word14_then_hi16
      0,	// word14_then_lo16
      0,	// word13_then_hi16
      0,	// word13_then_lo16
      0,	// word12_then_hi16
      0,	// word12_then_lo16
      0,	// word11_then_hi16
      0,	// word11_then_lo16
      0,	// word10_then_hi16
      0,	// word10_then_lo16
      0,	// word9_then_hi16
      0,	// word9_then_lo16
      0,	// word8_then_hi16
      0,	// word8_then_lo16
      0,	// word7_then_hi16
      0,	// word7_then_lo16
      0,	// word6_then_hi16
      0,	// word6_then_lo16
      0,	// word5_then_hi16
      0,	// word5_then_lo16
      0,	// word4_then_hi16
      0,	// word4_then_lo16
      10,	// lo16_hi16_word1_then_lo16_word1_then_hi16 -> Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
      10,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16 -> Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
    },
    {	// Vec128
      11,	// hi16 -> Vec128
      11,	// lo16 -> Vec128
      11,	// word0 -> Vec128
      11,	// word1 -> Vec128
      11,	// word2 -> Vec128
      11,	// word3 -> Vec128
      0,	// word4
      0,	// word5
      0,	// word6
      0,	// word7
      0,	// word8
      0,	// word9
      0,	// word10
      0,	// word11
      0,	// word12
      0,	// word13
      0,	// word14
      0,	// word15
      0,	// word16
      0,	// word17
      0,	// word18
      0,	// word19
      0,	// word20
      0,	// word21
      0,	// word22
      0,	// word23
      0,	// word24
      0,	// word25
      0,	// word26
      0,	// word27
      0,	// word28
      0,	// word29
      0,	// word30
      0,	// word31
      11,	// word1_then_hi16 -> Vec128
      11,	// word1_then_lo16 -> Vec128
      11,	// word3_then_hi16 -> Vec128
      11,	// word3_then_lo16 -> Vec128
      11,	// word2_then_hi16 -> Vec128
      11,	// word2_then_lo16 -> Vec128
      0,	// word31_then_hi16
      0,	// word31_then_lo16
      0,	// word30_then_hi16
      0,	// word30_then_lo16
      0,	// word29_then_hi16
      0,	// word29_then_lo16
      0,	// word28_then_hi16
      0,	// word28_then_lo16
      0,	// word27_then_hi16
      0,	// word27_then_lo16
      0,	// word26_then_hi16
      0,	// word26_then_lo16
      0,	// word25_then_hi16
      0,	// word25_then_lo16
      0,	// word24_then_hi16
      0,	// word24_then_lo16
      0,	// word23_then_hi16
      0,	// word23_then_lo16
      0,	// word22_then_hi16
      0,	// word22_then_lo16
      0,	// word21_then_hi16
      0,	// word21_then_lo16
      0,	// word20_then_hi16
      0,	// word20_then_lo16
      0,	// word19_then_hi16
      0,	// word19_then_lo16
      0,	// word18_then_hi16
      0,	// word18_then_lo16
      0,	// word17_then_hi16
      0,	// word17_then_lo16
      0,	// word16_then_hi16
      0,	// word16_then_lo16
      0,	// word15_then_hi16
      0,	// word15_then_lo16
      0,	// word14_then_hi16
      0,	// word14_then_lo16
      0,	// word13_then_hi16
      0,	// word13_then_lo16
      0,	// word12_then_hi16
      0,	// word12_then_lo16
      0,	// word11_then_hi16
      0,	// word11_then_lo16
      0,	// word10_then_hi16
      0,	// word10_then_lo16
      0,	// word9_then_hi16
      0,	// word9_then_lo16
      0,	// word8_then_hi16
      0,	// word8_then_lo16
      0,	// word7_then_hi16
      0,	// word7_then_lo16
      0,	// word6_then_hi16
      0,	// word6_then_lo16
      0,	// word5_then_hi16
      0,	// word5_then_lo16
      0,	// word4_then_hi16
      0,	// word4_then_lo16
      11,	// lo16_hi16_word1_then_lo16_word1_then_hi16 -> Vec128
      11,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16 -> Vec128
      11,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16 -> Vec128
      11,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16 -> Vec128
      11,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16 -> Vec128
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
    },
    {	// Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      12,	// hi16 -> Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      12,	// lo16 -> Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      12,	// word0 -> Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      12,	// word1 -> Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      12,	// word2 -> Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      12,	// word3 -> Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      0,	// word4
      0,	// word5
      0,	// word6
      0,	// word7
      0,	// word8
      0,	// word9
      0,	// word10
      0,	// word11
      0,	// word12
      0,	// word13
      0,	// word14
      0,	// word15
      0,	// word16
      0,	// word17
      0,	// word18
      0,	// word19
      0,	// word20
      0,	// word21
      0,	// word22
      0,	// word23
      0,	// word24
      0,	// word25
      0,	// word26
      0,	// word27
      0,	// word28
      0,	// word29
      0,	// word30
      0,	// word31
      12,	// word1_then_hi16 -> Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      12,	// word1_then_lo16 -> Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      12,	// word3_then_hi16 -> Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      12,	// word3_then_lo16 -> Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      12,	// word2_then_hi16 -> Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      12,	// word2_then_lo16 -> Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      0,	// word31_then_hi16
      0,	// word31_then_lo16
      0,	// word30_then_hi16
      0,	// word30_then_lo16
      0,	// word29_then_hi16
      0,	// word29_then_lo16
      0,	// word28_then_hi16
      0,	// word28_then_lo16
      0,	// word27_then_hi16
      0,	// word27_then_lo16
      0,	// word26_then_hi16
      0,	// word26_then_lo16
      0,	// word25_then_hi16
      0,	// word25_then_lo16
      0,	// word24_then_hi16
      0,	// word24_then_lo16
      0,	// word23_then_hi16
      0,	// word23_then_lo16
      0,	// word22_then_hi16
      0,	// word22_then_lo16
      0,	// word21_then_hi16
      0,	// word21_then_lo16
      0,	// word20_then_hi16
      0,	// word20_then_lo16
      0,	// word19_then_hi16
      0,	// word19_then_lo16
      0,	// word18_then_hi16
      0,	// word18_then_lo16
      0,	// word17_then_hi16
      0,	// word17_then_lo16
      0,	// word16_then_hi16
      0,	// word16_then_lo16
      0,	// word15_then_hi16
      0,	// word15_then_lo16
      0,	// word14_then_hi16
      0,	// word14_then_lo16
      0,	// word13_then_hi16
      0,	// word13_then_lo16
      0,	// word12_then_hi16
      0,	// word12_then_lo16
      0,	// word11_then_hi16
      0,	// word11_then_lo16
      0,	// word10_then_hi16
      0,	// word10_then_lo16
      0,	// word9_then_hi16
      0,	// word9_then_lo16
      0,	// word8_then_hi16
      0,	// word8_then_lo16
      0,	// word7_then_hi16
      0,	// word7_then_lo16
      0,	// word6_then_hi16
      0,	// word6_then_lo16
      0,	// word5_then_hi16
      0,	// word5_then_lo16
      0,	// word4_then_hi16
      0,	// word4_then_lo16
      12,	// lo16_hi16_word1_then_lo16_word1_then_hi16 -> Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      12,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16 -> Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      12,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16 -> Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      12,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16 -> Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      12,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16 -> Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
    },
    {	// Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      13,	// hi16 -> Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      13,	// lo16 -> Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      13,	// word0 -> Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      13,	// word1 -> Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      13,	// word2 -> Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      13,	// word3 -> Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      0,	// word4
      0,	// word5
      0,	// word6
      0,	// word7
      0,	// word8
      0,	// word9
      0,	// word10
      0,	// word11
      0,	// word12
      0,	// word13
      0,	// word14
      0,	// word15
      0,	// word16
      0,	// word17
      0,	// word18
      0,	// word19
      0,	// word20
      0,	// word21
      0,	// word22
      0,	// word23
      0,	// word24
      0,	// word25
      0,	// word26
      0,	// word27
      0,	// word28
      0,	// word29
      0,	// word30
      0,	// word31
      13,	// word1_then_hi16 -> Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      13,	// word1_then_lo16 -> Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      13,	// word3_then_hi16 -> Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      13,	// word3_then_lo16 -> Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      13,	// word2_then_hi16 -> Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      13,	// word2_then_lo16 -> Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      0,	// word31_then_hi16
      0,	// word31_then_lo16
      0,	// word30_then_hi16
      0,	// word30_then_lo16
      0,	// word29_then_hi16
      0,	// word29_then_lo16
      0,	// word28_then_hi16
      0,	// word28_then_lo16
      0,	// word27_then_hi16
      0,	// word27_then_lo16
      0,	// word26_then_hi16
      0,	// word26_then_lo16
      0,	// word25_then_hi16
      0,	// word25_then_lo16
      0,	// word24_then_hi16
      0,	// word24_then_lo16
      0,	// word23_then_hi16
      0,	// word23_then_lo16
      0,	// word22_then_hi16
      0,	// word22_then_lo16
      0,	// word21_then_hi16
      0,	// word21_then_lo16
      0,	// word20_then_hi16
      0,	// word20_then_lo16
      0,	// word19_then_hi16
      0,	// word19_then_lo16
      0,	// word18_then_hi16
      0,	// word18_then_lo16
      0,	// word17_then_hi16
      0,	// word17_then_lo16
      0,	// word16_then_hi16
      0,	// word16_then_lo16
      0,	// word15_then_hi16
      0,	// word15_then_lo16
      0,	// word14_then_hi16
      0,	// word14_then_lo16
      0,	// word13_then_hi16
      0,	// word13_then_lo16
      0,	// word12_then_hi16
      0,	// word12_then_lo16
      0,	// word11_then_hi16
      0,	// word11_then_lo16
      0,	// word10_then_hi16
      0,	// word10_then_lo16
      0,	// word9_then_hi16
      0,	// word9_then_lo16
      0,	// word8_then_hi16
      0,	// word8_then_lo16
      0,	// word7_then_hi16
      0,	// word7_then_lo16
      0,	// word6_then_hi16
      0,	// word6_then_lo16
      0,	// word5_then_hi16
      0,	// word5_then_lo16
      0,	// word4_then_hi16
      0,	// word4_then_lo16
      13,	// lo16_hi16_word1_then_lo16_word1_then_hi16 -> Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      13,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16 -> Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      13,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16 -> Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      13,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16 -> Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      13,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16 -> Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
    },
    {	// Sca128
      14,	// hi16 -> Sca128
      14,	// lo16 -> Sca128
      14,	// word0 -> Sca128
      14,	// word1 -> Sca128
      14,	// word2 -> Sca128
      14,	// word3 -> Sca128
      0,	// word4
      0,	// word5
      0,	// word6
      0,	// word7
      0,	// word8
      0,	// word9
      0,	// word10
      0,	// word11
      0,	// word12
      0,	// word13
      0,	// word14
      0,	// word15
      0,	// word16
      0,	// word17
      0,	// word18
      0,	// word19
      0,	// word20
      0,	// word21
      0,	// word22
      0,	// word23
      0,	// word24
      0,	// word25
      0,	// word26
      0,	// word27
      0,	// word28
      0,	// word29
      0,	// word30
      0,	// word31
      14,	// word1_then_hi16 -> Sca128
      14,	// word1_then_lo16 -> Sca128
      14,	// word3_then_hi16 -> Sca128
      14,	// word3_then_lo16 -> Sca128
      14,	// word2_then_hi16 -> Sca128
      14,	// word2_then_lo16 -> Sca128
      0,	// word31_then_hi16
      0,	// word31_then_lo16
      0,	// word30_then_hi16
      0,	// word30_then_lo16
      0,	// word29_then_hi16
      0,	// word29_then_lo16
      0,	// word28_then_hi16
      0,	// word28_then_lo16
      0,	// word27_then_hi16
      0,	// word27_then_lo16
      0,	// word26_then_hi16
      0,	// word26_then_lo16
      0,	// word25_then_hi16
      0,	// word25_then_lo16
      0,	// word24_then_hi16
      0,	// word24_then_lo16
      0,	// word23_then_hi16
      0,	// word23_then_lo16
      0,	// word22_then_hi16
      0,	// word22_then_lo16
      0,	// word21_then_hi16
      0,	// word21_then_lo16
      0,	// word20_then_hi16
      0,	// word20_then_lo16
      0,	// word19_then_hi16
      0,	// word19_then_lo16
      0,	// word18_then_hi16
      0,	// word18_then_lo16
      0,	// word17_then_hi16
      0,	// word17_then_lo16
      0,	// word16_then_hi16
      0,	// word16_then_lo16
      0,	// word15_then_hi16
      0,	// word15_then_lo16
      0,	// word14_then_hi16
      0,	// word14_then_lo16
      0,	// word13_then_hi16
      0,	// word13_then_lo16
      0,	// word12_then_hi16
      0,	// word12_then_lo16
      0,	// word11_then_hi16
      0,	// word11_then_lo16
      0,	// word10_then_hi16
      0,	// word10_then_lo16
      0,	// word9_then_hi16
      0,	// word9_then_lo16
      0,	// word8_then_hi16
      0,	// word8_then_lo16
      0,	// word7_then_hi16
      0,	// word7_then_lo16
      0,	// word6_then_hi16
      0,	// word6_then_lo16
      0,	// word5_then_hi16
      0,	// word5_then_lo16
      0,	// word4_then_hi16
      0,	// word4_then_lo16
      14,	// lo16_hi16_word1_then_lo16_word1_then_hi16 -> Sca128
      14,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16 -> Sca128
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16
      0,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16
      0,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
      0,	// word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16
    },
    {	// Vec1024
      15,	// hi16 -> Vec1024
      15,	// lo16 -> Vec1024
      15,	// word0 -> Vec1024
      15,	// word1 -> Vec1024
      15,	// word2 -> Vec1024
      15,	// word3 -> Vec1024
      15,	// word4 -> Vec1024
      15,	// word5 -> Vec1024
      15,	// word6 -> Vec1024
      15,	// word7 -> Vec1024
      15,	// word8 -> Vec1024
      15,	// word9 -> Vec1024
      15,	// word10 -> Vec1024
      15,	// word11 -> Vec1024
      15,	// word12 -> Vec1024
      15,	// word13 -> Vec1024
      15,	// word14 -> Vec1024
      15,	// word15 -> Vec1024
      15,	// word16 -> Vec1024
      15,	// word17 -> Vec1024
      15,	// word18 -> Vec1024
      15,	// word19 -> Vec1024
      15,	// word20 -> Vec1024
      15,	// word21 -> Vec1024
      15,	// word22 -> Vec1024
      15,	// word23 -> Vec1024
      15,	// word24 -> Vec1024
      15,	// word25 -> Vec1024
      15,	// word26 -> Vec1024
      15,	// word27 -> Vec1024
      15,	// word28 -> Vec1024
      15,	// word29 -> Vec1024
      15,	// word30 -> Vec1024
      15,	// word31 -> Vec1024
      15,	// word1_then_hi16 -> Vec1024
      15,	// word1_then_lo16 -> Vec1024
      15,	// word3_then_hi16 -> Vec1024
      15,	// word3_then_lo16 -> Vec1024
      15,	// word2_then_hi16 -> Vec1024
      15,	// word2_then_lo16 -> Vec1024
      15,	// word31_then_hi16 -> Vec1024
      15,	// word31_then_lo16 -> Vec1024
      15,	// word30_then_hi16 -> Vec1024
      15,	// word30_then_lo16 -> Vec1024
      15,	// word29_then_hi16 -> Vec1024
      15,	// word29_then_lo16 -> Vec1024
      15,	// word28_then_hi16 -> Vec1024
      15,	// word28_then_lo16 -> Vec1024
      15,	// word27_then_hi16 -> Vec1024
      15,	// word27_then_lo16 -> Vec1024
      15,	// word26_then_hi16 -> Vec1024
      15,	// word26_then_lo16 -> Vec1024
      15,	// word25_then_hi16 -> Vec1024
      15,	// word25_then_lo16 -> Vec1024
      15,	// word24_then_hi16 -> Vec1024
      15,	// word24_then_lo16 -> Vec1024
      15,	// word23_then_hi16 -> Vec1024
      15,	// word23_then_lo16 -> Vec1024
      15,	// word22_then_hi16 -> Vec1024
      15,	// word22_then_lo16 -> Vec1024
      15,	// word21_then_hi16 -> Vec1024
      15,	// word21_then_lo16 -> Vec1024
      15,	// word20_then_hi16 -> Vec1024
      15,	// word20_then_lo16 -> Vec1024
      15,	// word19_then_hi16 -> Vec1024
      15,	// word19_then_lo16 -> Vec1024
      15,	// word18_then_hi16 -> Vec1024
      15,	// word18_then_lo16 -> Vec1024
      15,	// word17_then_hi16 -> Vec1024
      15,	// word17_then_lo16 -> Vec1024
      15,	// word16_then_hi16 -> Vec1024
      15,	// word16_then_lo16 -> Vec1024
      15,	// word15_then_hi16 -> Vec1024
      15,	// word15_then_lo16 -> Vec1024
      15,	// word14_then_hi16 -> Vec1024
      15,	// word14_then_lo16 -> Vec1024
      15,	// word13_then_hi16 -> Vec1024
      15,	// word13_then_lo16 -> Vec1024
      15,	// word12_then_hi16 -> Vec1024
      15,	// word12_then_lo16 -> Vec1024
      15,	// word11_then_hi16 -> Vec1024
      15,	// word11_then_lo16 -> Vec1024
      15,	// word10_then_hi16 -> Vec1024
      15,	// word10_then_lo16 -> Vec1024
      15,	// word9_then_hi16 -> Vec1024
      15,	// word9_then_lo16 -> Vec1024
      15,	// word8_then_hi16 -> Vec1024
      15,	// word8_then_lo16 -> Vec1024
      15,	// word7_then_hi16 -> Vec1024
      15,	// word7_then_lo16 -> Vec1024
      15,	// word6_then_hi16 -> Vec1024
      15,	// word6_then_lo16 -> Vec1024
      15,	// word5_then_hi16 -> Vec1024
      15,	// word5_then_lo16 -> Vec1024
      15,	// word4_then_hi16 -> Vec1024
      15,	// word4_then_lo16 -> Vec1024
      15,	// lo16_hi16_word1_then_lo16_word1_then_hi16 -> Vec1024
      15,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16 -> Vec1024
      15,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16 -> Vec1024
      15,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16 -> Vec1024
      15,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16 -> Vec1024
      15,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16 -> Vec1024
      15,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16 -> Vec1024
      15,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16 -> Vec1024
      15,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16 -> Vec1024
      15,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16 -> Vec1024
      15,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16 -> Vec1024
      15,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16 -> Vec1024
      15,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16 -> Vec1024
      15,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16 -> Vec1024
      15,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16 -> Vec1024
      15,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16 -> Vec1024
      15,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16 -> Vec1024
      15,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16 -> Vec1024
      15,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16 -> Vec1024
      15,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16 -> Vec1024
      15,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16 -> Vec1024
      15,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16 -> Vec1024
      15,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16 -> Vec1024
      15,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16 -> Vec1024
      15,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16 -> Vec1024
      15,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16 -> Vec1024
      15,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16 -> Vec1024
      15,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16 -> Vec1024
      15,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16 -> Vec1024
      15,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16 -> Vec1024
      15,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16 -> Vec1024
      15,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16 -> Vec1024
      15,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16 -> Vec1024
      15,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16 -> Vec1024
      15,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16 -> Vec1024
      15,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16 -> Vec1024
      15,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16 -> Vec1024
      15,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16 -> Vec1024
      15,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16 -> Vec1024
      15,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16 -> Vec1024
      15,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16 -> Vec1024
      15,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16 -> Vec1024
      15,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16 -> Vec1024
      15,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16 -> Vec1024
      15,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16 -> Vec1024
      15,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16 -> Vec1024
      15,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16 -> Vec1024
      15,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16 -> Vec1024
      15,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16 -> Vec1024
      15,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16 -> Vec1024
      15,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16 -> Vec1024
      15,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16 -> Vec1024
      15,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16 -> Vec1024
      15,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16 -> Vec1024
      15,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16 -> Vec1024
      15,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16 -> Vec1024
      15,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16 -> Vec1024
      15,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16 -> Vec1024
      15,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16 -> Vec1024
      15,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16 -> Vec1024
      15,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16 -> Vec1024
      15,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16 -> Vec1024
      15,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16 -> Vec1024
      15,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16 -> Vec1024
      15,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16 -> Vec1024
      15,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16 -> Vec1024
      15,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16 -> Vec1024
      15,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16 -> Vec1024
      15,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16 -> Vec1024
      15,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16 -> Vec1024
      15,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16 -> Vec1024
      15,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16 -> Vec1024
      15,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16 -> Vec1024
      15,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16 -> Vec1024
      15,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16 -> Vec1024
      15,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16 -> Vec1024
      15,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16 -> Vec1024
      15,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16 -> Vec1024
      15,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16 -> Vec1024
      15,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16 -> Vec1024
      15,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16 -> Vec1024
      15,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16 -> Vec1024
      15,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16 -> Vec1024
      15,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16 -> Vec1024
      15,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16 -> Vec1024
      15,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16 -> Vec1024
      15,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16 -> Vec1024
      15,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16 -> Vec1024
      15,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16 -> Vec1024
      15,	// word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16 -> Vec1024
    },
    {	// Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word0 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word1 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word2 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word3 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word4 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word5 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word6 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word7 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word8 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word9 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word10 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word11 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word12 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word13 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word14 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word15 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word17 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word18 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word19 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word20 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word21 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word22 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word23 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word24 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word25 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word26 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word27 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word28 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word29 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word30 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word31 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word1_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word1_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word3_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word3_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word2_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word2_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word31_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word31_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word30_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word30_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word29_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word29_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word28_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word28_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word27_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word27_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word26_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word26_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word25_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word25_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word24_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word24_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word23_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word23_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word22_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word22_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word21_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word21_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word20_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word20_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word19_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word19_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word18_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word18_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word17_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word17_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word16_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word16_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word15_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word15_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word14_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word14_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word13_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word13_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word12_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word12_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word11_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word11_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word10_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word10_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word9_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word9_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word8_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word8_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word7_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word7_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word6_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word6_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word5_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word5_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word4_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word4_then_lo16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// lo16_hi16_word1_then_lo16_word1_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
      16,	// word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16 -> Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
    },
    {	// Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word0 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word1 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word2 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word3 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word4 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word5 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word6 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word7 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word8 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word9 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word10 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word11 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word12 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word13 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word14 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word15 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word17 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word18 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word19 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word20 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word21 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word22 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word23 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word24 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word25 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word26 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word27 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word28 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word29 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word30 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word31 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word1_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word1_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word3_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word3_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word2_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word2_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word31_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word31_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word30_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word30_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word29_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word29_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word28_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word28_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word27_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word27_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word26_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word26_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word25_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word25_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word24_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word24_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word23_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word23_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word22_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word22_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word21_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word21_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word20_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word20_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word19_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word19_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word18_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word18_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word17_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word17_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word16_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word16_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word15_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word15_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word14_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word14_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word13_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word13_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word12_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word12_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word11_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word11_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word10_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word10_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word9_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word9_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word8_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word8_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word7_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word7_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word6_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word6_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word5_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word5_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word4_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word4_then_lo16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// lo16_hi16_word1_then_lo16_word1_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// lo16_hi16_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word2_then_lo16_word2_then_hi16_word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word3_then_lo16_word3_then_hi16_word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word4_then_lo16_word4_then_hi16_word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word5_then_lo16_word5_then_hi16_word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word6_then_lo16_word6_then_hi16_word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word7_then_lo16_word7_then_hi16_word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word8_then_lo16_word8_then_hi16_word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word9_then_lo16_word9_then_hi16_word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word10_then_lo16_word10_then_hi16_word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word11_then_lo16_word11_then_hi16_word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word12_then_lo16_word12_then_hi16_word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word13_then_lo16_word13_then_hi16_word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word14_then_lo16_word14_then_hi16_word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word15_then_lo16_word15_then_hi16_word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word16_then_lo16_word16_then_hi16_word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word17_then_lo16_word17_then_hi16_word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word18_then_lo16_word18_then_hi16_word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word19_then_lo16_word19_then_hi16_word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word20_then_lo16_word20_then_hi16_word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word21_then_lo16_word21_then_hi16_word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word22_then_lo16_word22_then_hi16_word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word23_then_lo16_word23_then_hi16_word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word24_then_lo16_word24_then_hi16_word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word25_then_lo16_word25_then_hi16_word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word26_then_lo16_word26_then_hi16_word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word27_then_lo16_word27_then_hi16_word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word28_then_lo16_word28_then_hi16_word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word29_then_lo16_word29_then_hi16_word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
      17,	// word30_then_lo16_word30_then_hi16_word31_then_lo16_word31_then_hi16 -> Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
    },
  };
  assert(RC && "Missing regclass");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < 186 && "Bad subreg");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}

/// Get the weight in units of pressure for this register class.
const RegClassWeight &GpuGenRegisterInfo::
getRegClassWeight(const TargetRegisterClass *RC) const {
  static const RegClassWeight RCWeightTable[] = {
    {1, 68},  	// Vec16
    {1, 80},  	// Any32
    {2, 68},  	// Vec32
    {1, 12},  	// Sca32
    {4, 68},  	// Vec64
    {4, 68},  	// Vec64Even
    {2, 12},  	// Sca64
    {6, 68},  	// Vec96
    {6, 66},  	// Vec96_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
    {6, 66},  	// Vec96_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
    {8, 68},  	// Vec128
    {8, 68},  	// Vec128_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
    {8, 64},  	// Vec128_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
    {4, 12},  	// Sca128
    {64, 68},  	// Vec1024
    {64, 68},  	// Vec1024_with_lo16_hi16_word1_then_lo16_word1_then_hi16_in_Vec64Even
    {64, 64},  	// Vec1024_with_word1_then_lo16_word1_then_hi16_word2_then_lo16_word2_then_hi16_in_Vec64Even
  };
  return RCWeightTable[RC->getID()];
}

/// Get the weight in units of pressure for this register unit.
unsigned GpuGenRegisterInfo::
getRegUnitWeight(unsigned RegUnit) const {
  assert(RegUnit < 92 && "invalid register unit");
  // All register units have unit weight.
  return 1;
}


// Get the number of dimensions of register pressure.
unsigned GpuGenRegisterInfo::getNumRegPressureSets() const {
  return 2;
}

// Get the name of this register unit pressure set.
const char *GpuGenRegisterInfo::
getRegPressureSetName(unsigned Idx) const {
  static const char *const PressureNameTable[] = {
    "Sca32",
    "Vec32",
  };
  return PressureNameTable[Idx];
}

// Get the register unit pressure limit for this dimension.
// This limit must be adjusted dynamically for reserved registers.
unsigned GpuGenRegisterInfo::
getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const {
  static const uint8_t PressureLimitTable[] = {
    12,  	// 0: Sca32
    68,  	// 1: Vec32
  };
  return PressureLimitTable[Idx];
}

/// Table of pressure sets per register class or unit.
static const int RCSetsTable[] = {
  /* 0 */ 0, -1,
  /* 2 */ 1, -1,
};

/// Get the dimensions of register pressure impacted by this register class.
/// Returns a -1 terminated array of pressure set IDs
const int* GpuGenRegisterInfo::
getRegClassPressureSets(const TargetRegisterClass *RC) const {
  static const uint8_t RCSetStartTable[] = {
    2,1,2,0,2,2,0,2,2,2,2,2,2,0,2,2,2,};
  return &RCSetsTable[RCSetStartTable[RC->getID()]];
}

/// Get the dimensions of register pressure impacted by this register unit.
/// Returns a -1 terminated array of pressure set IDs
const int* GpuGenRegisterInfo::
getRegUnitPressureSets(unsigned RegUnit) const {
  assert(RegUnit < 92 && "invalid register unit");
  static const uint8_t RUSetStartTable[] = {
    0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,};
  return &RCSetsTable[RUSetStartTable[RegUnit]];
}

extern const MCRegisterDesc GpuRegDesc[];
extern const MCPhysReg GpuRegDiffLists[];
extern const LaneBitmask GpuLaneMaskLists[];
extern const char GpuRegStrings[];
extern const char GpuRegClassStrings[];
extern const MCPhysReg GpuRegUnitRoots[][2];
extern const uint16_t GpuSubRegIdxLists[];
extern const MCRegisterInfo::SubRegCoveredBits GpuSubRegIdxRanges[];
extern const uint16_t GpuRegEncodingTable[];
// Gpu Dwarf<->LLVM register mappings.
extern const MCRegisterInfo::DwarfLLVMRegPair GpuDwarfFlavour0Dwarf2L[];
extern const unsigned GpuDwarfFlavour0Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair GpuEHFlavour0Dwarf2L[];
extern const unsigned GpuEHFlavour0Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair GpuDwarfFlavour0L2Dwarf[];
extern const unsigned GpuDwarfFlavour0L2DwarfSize;

extern const MCRegisterInfo::DwarfLLVMRegPair GpuEHFlavour0L2Dwarf[];
extern const unsigned GpuEHFlavour0L2DwarfSize;

GpuGenRegisterInfo::
GpuGenRegisterInfo(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour,
      unsigned PC, unsigned HwMode)
  : TargetRegisterInfo(GpuRegInfoDesc, RegisterClasses, RegisterClasses+17,
             SubRegIndexNameTable, SubRegIndexLaneMaskTable,
             LaneBitmask(0xFFFFFFFFFFFFFFFF), RegClassInfos, HwMode) {
  InitMCRegisterInfo(GpuRegDesc, 247, RA, PC,
                     GpuMCRegisterClasses, 17,
                     GpuRegUnitRoots,
                     92,
                     GpuRegDiffLists,
                     GpuLaneMaskLists,
                     GpuRegStrings,
                     GpuRegClassStrings,
                     GpuSubRegIdxLists,
                     187,
                     GpuSubRegIdxRanges,
                     GpuRegEncodingTable);

  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapDwarfRegsToLLVMRegs(GpuDwarfFlavour0Dwarf2L, GpuDwarfFlavour0Dwarf2LSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapDwarfRegsToLLVMRegs(GpuEHFlavour0Dwarf2L, GpuEHFlavour0Dwarf2LSize, true);
    break;
  }
  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapLLVMRegsToDwarfRegs(GpuDwarfFlavour0L2Dwarf, GpuDwarfFlavour0L2DwarfSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapLLVMRegsToDwarfRegs(GpuEHFlavour0L2Dwarf, GpuEHFlavour0L2DwarfSize, true);
    break;
  }
}

static const MCPhysReg KernelSaves_SaveList[] = { Gpu::V24, Gpu::V25, Gpu::V26, Gpu::V27, Gpu::V28, Gpu::V29, Gpu::V30, Gpu::V31, Gpu::V32, Gpu::V33, Gpu::S8, Gpu::S9, Gpu::S10, Gpu::S11, 0 };
static const uint32_t KernelSaves_RegMask[] = { 0x00001e00, 0x07807fe0, 0x80000078, 0x000001ff, 0x000987fe, 0x001ff000, 0x000fe000, 0x007f8000, };


ArrayRef<const uint32_t *> GpuGenRegisterInfo::getRegMasks() const {
  static const uint32_t *const Masks[] = {
    KernelSaves_RegMask,
  };
  return makeArrayRef(Masks);
}

ArrayRef<const char *> GpuGenRegisterInfo::getRegMaskNames() const {
  static const char *const Names[] = {
    "KernelSaves",
  };
  return makeArrayRef(Names);
}

const GpuFrameLowering *
GpuGenRegisterInfo::getFrameLowering(const MachineFunction &MF) {
  return static_cast<const GpuFrameLowering *>(
      MF.getSubtarget().getFrameLowering());
}

} // end namespace llvm

#endif // GET_REGINFO_TARGET_DESC

