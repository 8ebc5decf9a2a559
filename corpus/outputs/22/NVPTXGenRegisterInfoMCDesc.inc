/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* MC Register Information                                                    *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

namespace llvm {

extern const int16_t NVPTXRegDiffLists[] = {
  /* 0 */ 0,
};

extern const LaneBitmask NVPTXLaneMaskLists[] = {
  /* 0 */ LaneBitmask(0xFFFFFFFFFFFFFFFF), 
};

extern const uint16_t NVPTXSubRegIdxLists[] = {
  /* 0 */ 
  /* dummy */ 0
};


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char NVPTXRegStrings[] = {
  /* 0 */ "ENVREG10\000"
  /* 9 */ "ENVREG20\000"
  /* 18 */ "ENVREG30\000"
  /* 27 */ "F0\000"
  /* 30 */ "ENVREG0\000"
  /* 38 */ "HH0\000"
  /* 42 */ "FL0\000"
  /* 46 */ "RL0\000"
  /* 50 */ "P0\000"
  /* 53 */ "R0\000"
  /* 56 */ "RS0\000"
  /* 60 */ "da0\000"
  /* 64 */ "fa0\000"
  /* 68 */ "ia0\000"
  /* 72 */ "la0\000"
  /* 76 */ "ENVREG11\000"
  /* 85 */ "ENVREG21\000"
  /* 94 */ "ENVREG31\000"
  /* 103 */ "F1\000"
  /* 106 */ "ENVREG1\000"
  /* 114 */ "HH1\000"
  /* 118 */ "FL1\000"
  /* 122 */ "RL1\000"
  /* 126 */ "P1\000"
  /* 129 */ "R1\000"
  /* 132 */ "RS1\000"
  /* 136 */ "da1\000"
  /* 140 */ "fa1\000"
  /* 144 */ "ia1\000"
  /* 148 */ "la1\000"
  /* 152 */ "ENVREG12\000"
  /* 161 */ "ENVREG22\000"
  /* 170 */ "F2\000"
  /* 173 */ "ENVREG2\000"
  /* 181 */ "HH2\000"
  /* 185 */ "FL2\000"
  /* 189 */ "RL2\000"
  /* 193 */ "P2\000"
  /* 196 */ "R2\000"
  /* 199 */ "RS2\000"
  /* 203 */ "da2\000"
  /* 207 */ "fa2\000"
  /* 211 */ "ia2\000"
  /* 215 */ "la2\000"
  /* 219 */ "ENVREG13\000"
  /* 228 */ "ENVREG23\000"
  /* 237 */ "F3\000"
  /* 240 */ "ENVREG3\000"
  /* 248 */ "HH3\000"
  /* 252 */ "FL3\000"
  /* 256 */ "RL3\000"
  /* 260 */ "P3\000"
  /* 263 */ "R3\000"
  /* 266 */ "RS3\000"
  /* 270 */ "da3\000"
  /* 274 */ "fa3\000"
  /* 278 */ "ia3\000"
  /* 282 */ "la3\000"
  /* 286 */ "ENVREG14\000"
  /* 295 */ "ENVREG24\000"
  /* 304 */ "F4\000"
  /* 307 */ "ENVREG4\000"
  /* 315 */ "HH4\000"
  /* 319 */ "FL4\000"
  /* 323 */ "RL4\000"
  /* 327 */ "P4\000"
  /* 330 */ "R4\000"
  /* 333 */ "RS4\000"
  /* 337 */ "da4\000"
  /* 341 */ "fa4\000"
  /* 345 */ "ia4\000"
  /* 349 */ "la4\000"
  /* 353 */ "ENVREG15\000"
  /* 362 */ "ENVREG25\000"
  /* 371 */ "ENVREG5\000"
  /* 379 */ "ENVREG16\000"
  /* 388 */ "ENVREG26\000"
  /* 397 */ "ENVREG6\000"
  /* 405 */ "ENVREG17\000"
  /* 414 */ "ENVREG27\000"
  /* 423 */ "ENVREG7\000"
  /* 431 */ "ENVREG18\000"
  /* 440 */ "ENVREG28\000"
  /* 449 */ "ENVREG8\000"
  /* 457 */ "ENVREG19\000"
  /* 466 */ "ENVREG29\000"
  /* 475 */ "ENVREG9\000"
  /* 483 */ "VRFrame\000"
  /* 491 */ "VRFrameLocal\000"
  /* 504 */ "VRDepot\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterDesc NVPTXRegDesc[] = { // Descriptors
  { 8, 0, 0, 0, 0, 0, 0, 0 },
  { 504, 0, 0, 0, 0, 0, 0, 0 },
  { 483, 0, 0, 0, 1, 0, 0, 0 },
  { 491, 0, 0, 0, 2, 0, 0, 0 },
  { 30, 0, 0, 0, 3, 0, 0, 0 },
  { 106, 0, 0, 0, 4, 0, 0, 0 },
  { 173, 0, 0, 0, 5, 0, 0, 0 },
  { 240, 0, 0, 0, 6, 0, 0, 0 },
  { 307, 0, 0, 0, 7, 0, 0, 0 },
  { 371, 0, 0, 0, 8, 0, 0, 0 },
  { 397, 0, 0, 0, 9, 0, 0, 0 },
  { 423, 0, 0, 0, 10, 0, 0, 0 },
  { 449, 0, 0, 0, 11, 0, 0, 0 },
  { 475, 0, 0, 0, 12, 0, 0, 0 },
  { 0, 0, 0, 0, 13, 0, 0, 0 },
  { 76, 0, 0, 0, 14, 0, 0, 0 },
  { 152, 0, 0, 0, 15, 0, 0, 0 },
  { 219, 0, 0, 0, 16, 0, 0, 0 },
  { 286, 0, 0, 0, 17, 0, 0, 0 },
  { 353, 0, 0, 0, 18, 0, 0, 0 },
  { 379, 0, 0, 0, 19, 0, 0, 0 },
  { 405, 0, 0, 0, 20, 0, 0, 0 },
  { 431, 0, 0, 0, 21, 0, 0, 0 },
  { 457, 0, 0, 0, 22, 0, 0, 0 },
  { 9, 0, 0, 0, 23, 0, 0, 0 },
  { 85, 0, 0, 0, 24, 0, 0, 0 },
  { 161, 0, 0, 0, 25, 0, 0, 0 },
  { 228, 0, 0, 0, 26, 0, 0, 0 },
  { 295, 0, 0, 0, 27, 0, 0, 0 },
  { 362, 0, 0, 0, 28, 0, 0, 0 },
  { 388, 0, 0, 0, 29, 0, 0, 0 },
  { 414, 0, 0, 0, 30, 0, 0, 0 },
  { 440, 0, 0, 0, 31, 0, 0, 0 },
  { 466, 0, 0, 0, 32, 0, 0, 0 },
  { 18, 0, 0, 0, 33, 0, 0, 0 },
  { 94, 0, 0, 0, 34, 0, 0, 0 },
  { 27, 0, 0, 0, 35, 0, 0, 0 },
  { 103, 0, 0, 0, 36, 0, 0, 0 },
  { 170, 0, 0, 0, 37, 0, 0, 0 },
  { 237, 0, 0, 0, 38, 0, 0, 0 },
  { 304, 0, 0, 0, 39, 0, 0, 0 },
  { 42, 0, 0, 0, 40, 0, 0, 0 },
  { 118, 0, 0, 0, 41, 0, 0, 0 },
  { 185, 0, 0, 0, 42, 0, 0, 0 },
  { 252, 0, 0, 0, 43, 0, 0, 0 },
  { 319, 0, 0, 0, 44, 0, 0, 0 },
  { 39, 0, 0, 0, 45, 0, 0, 0 },
  { 115, 0, 0, 0, 46, 0, 0, 0 },
  { 182, 0, 0, 0, 47, 0, 0, 0 },
  { 249, 0, 0, 0, 48, 0, 0, 0 },
  { 316, 0, 0, 0, 49, 0, 0, 0 },
  { 38, 0, 0, 0, 50, 0, 0, 0 },
  { 114, 0, 0, 0, 51, 0, 0, 0 },
  { 181, 0, 0, 0, 52, 0, 0, 0 },
  { 248, 0, 0, 0, 53, 0, 0, 0 },
  { 315, 0, 0, 0, 54, 0, 0, 0 },
  { 50, 0, 0, 0, 55, 0, 0, 0 },
  { 126, 0, 0, 0, 56, 0, 0, 0 },
  { 193, 0, 0, 0, 57, 0, 0, 0 },
  { 260, 0, 0, 0, 58, 0, 0, 0 },
  { 327, 0, 0, 0, 59, 0, 0, 0 },
  { 53, 0, 0, 0, 60, 0, 0, 0 },
  { 129, 0, 0, 0, 61, 0, 0, 0 },
  { 196, 0, 0, 0, 62, 0, 0, 0 },
  { 263, 0, 0, 0, 63, 0, 0, 0 },
  { 330, 0, 0, 0, 64, 0, 0, 0 },
  { 46, 0, 0, 0, 65, 0, 0, 0 },
  { 122, 0, 0, 0, 66, 0, 0, 0 },
  { 189, 0, 0, 0, 67, 0, 0, 0 },
  { 256, 0, 0, 0, 68, 0, 0, 0 },
  { 323, 0, 0, 0, 69, 0, 0, 0 },
  { 56, 0, 0, 0, 70, 0, 0, 0 },
  { 132, 0, 0, 0, 71, 0, 0, 0 },
  { 199, 0, 0, 0, 72, 0, 0, 0 },
  { 266, 0, 0, 0, 73, 0, 0, 0 },
  { 333, 0, 0, 0, 74, 0, 0, 0 },
  { 60, 0, 0, 0, 75, 0, 0, 0 },
  { 136, 0, 0, 0, 76, 0, 0, 0 },
  { 203, 0, 0, 0, 77, 0, 0, 0 },
  { 270, 0, 0, 0, 78, 0, 0, 0 },
  { 337, 0, 0, 0, 79, 0, 0, 0 },
  { 64, 0, 0, 0, 80, 0, 0, 0 },
  { 140, 0, 0, 0, 81, 0, 0, 0 },
  { 207, 0, 0, 0, 82, 0, 0, 0 },
  { 274, 0, 0, 0, 83, 0, 0, 0 },
  { 341, 0, 0, 0, 84, 0, 0, 0 },
  { 68, 0, 0, 0, 85, 0, 0, 0 },
  { 144, 0, 0, 0, 86, 0, 0, 0 },
  { 211, 0, 0, 0, 87, 0, 0, 0 },
  { 278, 0, 0, 0, 88, 0, 0, 0 },
  { 345, 0, 0, 0, 89, 0, 0, 0 },
  { 72, 0, 0, 0, 90, 0, 0, 0 },
  { 148, 0, 0, 0, 91, 0, 0, 0 },
  { 215, 0, 0, 0, 92, 0, 0, 0 },
  { 282, 0, 0, 0, 93, 0, 0, 0 },
  { 349, 0, 0, 0, 94, 0, 0, 0 },
};

extern const MCPhysReg NVPTXRegUnitRoots[][2] = {
  { NVPTX::VRDepot },
  { NVPTX::VRFrame },
  { NVPTX::VRFrameLocal },
  { NVPTX::ENVREG0 },
  { NVPTX::ENVREG1 },
  { NVPTX::ENVREG2 },
  { NVPTX::ENVREG3 },
  { NVPTX::ENVREG4 },
  { NVPTX::ENVREG5 },
  { NVPTX::ENVREG6 },
  { NVPTX::ENVREG7 },
  { NVPTX::ENVREG8 },
  { NVPTX::ENVREG9 },
  { NVPTX::ENVREG10 },
  { NVPTX::ENVREG11 },
  { NVPTX::ENVREG12 },
  { NVPTX::ENVREG13 },
  { NVPTX::ENVREG14 },
  { NVPTX::ENVREG15 },
  { NVPTX::ENVREG16 },
  { NVPTX::ENVREG17 },
  { NVPTX::ENVREG18 },
  { NVPTX::ENVREG19 },
  { NVPTX::ENVREG20 },
  { NVPTX::ENVREG21 },
  { NVPTX::ENVREG22 },
  { NVPTX::ENVREG23 },
  { NVPTX::ENVREG24 },
  { NVPTX::ENVREG25 },
  { NVPTX::ENVREG26 },
  { NVPTX::ENVREG27 },
  { NVPTX::ENVREG28 },
  { NVPTX::ENVREG29 },
  { NVPTX::ENVREG30 },
  { NVPTX::ENVREG31 },
  { NVPTX::F0 },
  { NVPTX::F1 },
  { NVPTX::F2 },
  { NVPTX::F3 },
  { NVPTX::F4 },
  { NVPTX::FL0 },
  { NVPTX::FL1 },
  { NVPTX::FL2 },
  { NVPTX::FL3 },
  { NVPTX::FL4 },
  { NVPTX::H0 },
  { NVPTX::H1 },
  { NVPTX::H2 },
  { NVPTX::H3 },
  { NVPTX::H4 },
  { NVPTX::HH0 },
  { NVPTX::HH1 },
  { NVPTX::HH2 },
  { NVPTX::HH3 },
  { NVPTX::HH4 },
  { NVPTX::P0 },
  { NVPTX::P1 },
  { NVPTX::P2 },
  { NVPTX::P3 },
  { NVPTX::P4 },
  { NVPTX::R0 },
  { NVPTX::R1 },
  { NVPTX::R2 },
  { NVPTX::R3 },
  { NVPTX::R4 },
  { NVPTX::RL0 },
  { NVPTX::RL1 },
  { NVPTX::RL2 },
  { NVPTX::RL3 },
  { NVPTX::RL4 },
  { NVPTX::RS0 },
  { NVPTX::RS1 },
  { NVPTX::RS2 },
  { NVPTX::RS3 },
  { NVPTX::RS4 },
  { NVPTX::da0 },
  { NVPTX::da1 },
  { NVPTX::da2 },
  { NVPTX::da3 },
  { NVPTX::da4 },
  { NVPTX::fa0 },
  { NVPTX::fa1 },
  { NVPTX::fa2 },
  { NVPTX::fa3 },
  { NVPTX::fa4 },
  { NVPTX::ia0 },
  { NVPTX::ia1 },
  { NVPTX::ia2 },
  { NVPTX::ia3 },
  { NVPTX::ia4 },
  { NVPTX::la0 },
  { NVPTX::la1 },
  { NVPTX::la2 },
  { NVPTX::la3 },
  { NVPTX::la4 },
};

namespace {     // Register classes...
  // Int1Regs Register Class...
  const MCPhysReg Int1Regs[] = {
    NVPTX::P0, NVPTX::P1, NVPTX::P2, NVPTX::P3, NVPTX::P4, 
  };

  // Int1Regs Bit set.
  const uint8_t Int1RegsBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x1f, 
  };

  // Float16Regs Register Class...
  const MCPhysReg Float16Regs[] = {
    NVPTX::H0, NVPTX::H1, NVPTX::H2, NVPTX::H3, NVPTX::H4, 
  };

  // Float16Regs Bit set.
  const uint8_t Float16RegsBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x07, 
  };

  // Int16Regs Register Class...
  const MCPhysReg Int16Regs[] = {
    NVPTX::RS0, NVPTX::RS1, NVPTX::RS2, NVPTX::RS3, NVPTX::RS4, 
  };

  // Int16Regs Bit set.
  const uint8_t Int16RegsBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x0f, 
  };

  // SpecialRegs Register Class...
  const MCPhysReg SpecialRegs[] = {
    NVPTX::VRFrame, NVPTX::VRFrameLocal, NVPTX::VRDepot, NVPTX::ENVREG0, NVPTX::ENVREG1, NVPTX::ENVREG2, NVPTX::ENVREG3, NVPTX::ENVREG4, NVPTX::ENVREG5, NVPTX::ENVREG6, NVPTX::ENVREG7, NVPTX::ENVREG8, NVPTX::ENVREG9, NVPTX::ENVREG10, NVPTX::ENVREG11, NVPTX::ENVREG12, NVPTX::ENVREG13, NVPTX::ENVREG14, NVPTX::ENVREG15, NVPTX::ENVREG16, NVPTX::ENVREG17, NVPTX::ENVREG18, NVPTX::ENVREG19, NVPTX::ENVREG20, NVPTX::ENVREG21, NVPTX::ENVREG22, NVPTX::ENVREG23, NVPTX::ENVREG24, NVPTX::ENVREG25, NVPTX::ENVREG26, NVPTX::ENVREG27, NVPTX::ENVREG28, NVPTX::ENVREG29, NVPTX::ENVREG30, NVPTX::ENVREG31, 
  };

  // SpecialRegs Bit set.
  const uint8_t SpecialRegsBits[] = {
    0xfe, 0xff, 0xff, 0xff, 0x0f, 
  };

  // Float16x2Regs Register Class...
  const MCPhysReg Float16x2Regs[] = {
    NVPTX::HH0, NVPTX::HH1, NVPTX::HH2, NVPTX::HH3, NVPTX::HH4, 
  };

  // Float16x2Regs Bit set.
  const uint8_t Float16x2RegsBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xf8, 
  };

  // Float32ArgRegs Register Class...
  const MCPhysReg Float32ArgRegs[] = {
    NVPTX::fa0, NVPTX::fa1, NVPTX::fa2, NVPTX::fa3, NVPTX::fa4, 
  };

  // Float32ArgRegs Bit set.
  const uint8_t Float32ArgRegsBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x3e, 
  };

  // Float32Regs Register Class...
  const MCPhysReg Float32Regs[] = {
    NVPTX::F0, NVPTX::F1, NVPTX::F2, NVPTX::F3, NVPTX::F4, 
  };

  // Float32Regs Bit set.
  const uint8_t Float32RegsBits[] = {
    0x00, 0x00, 0x00, 0x00, 0xf0, 0x01, 
  };

  // Int32ArgRegs Register Class...
  const MCPhysReg Int32ArgRegs[] = {
    NVPTX::ia0, NVPTX::ia1, NVPTX::ia2, NVPTX::ia3, NVPTX::ia4, 
  };

  // Int32ArgRegs Bit set.
  const uint8_t Int32ArgRegsBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x07, 
  };

  // Int32Regs Register Class...
  const MCPhysReg Int32Regs[] = {
    NVPTX::R0, NVPTX::R1, NVPTX::R2, NVPTX::R3, NVPTX::R4, 
  };

  // Int32Regs Bit set.
  const uint8_t Int32RegsBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xe0, 0x03, 
  };

  // Float64ArgRegs Register Class...
  const MCPhysReg Float64ArgRegs[] = {
    NVPTX::da0, NVPTX::da1, NVPTX::da2, NVPTX::da3, NVPTX::da4, 
  };

  // Float64ArgRegs Bit set.
  const uint8_t Float64ArgRegsBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xf0, 0x01, 
  };

  // Float64Regs Register Class...
  const MCPhysReg Float64Regs[] = {
    NVPTX::FL0, NVPTX::FL1, NVPTX::FL2, NVPTX::FL3, NVPTX::FL4, 
  };

  // Float64Regs Bit set.
  const uint8_t Float64RegsBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x3e, 
  };

  // Int64ArgRegs Register Class...
  const MCPhysReg Int64ArgRegs[] = {
    NVPTX::la0, NVPTX::la1, NVPTX::la2, NVPTX::la3, NVPTX::la4, 
  };

  // Int64ArgRegs Bit set.
  const uint8_t Int64ArgRegsBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xf8, 
  };

  // Int64Regs Register Class...
  const MCPhysReg Int64Regs[] = {
    NVPTX::RL0, NVPTX::RL1, NVPTX::RL2, NVPTX::RL3, NVPTX::RL4, 
  };

  // Int64Regs Bit set.
  const uint8_t Int64RegsBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x7c, 
  };

} // end anonymous namespace


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char NVPTXRegClassStrings[] = {
  /* 0 */ "Int1Regs\000"
  /* 9 */ "Float32Regs\000"
  /* 21 */ "Int32Regs\000"
  /* 31 */ "Float16x2Regs\000"
  /* 45 */ "Float64Regs\000"
  /* 57 */ "Int64Regs\000"
  /* 67 */ "Float16Regs\000"
  /* 79 */ "Int16Regs\000"
  /* 89 */ "Float32ArgRegs\000"
  /* 104 */ "Int32ArgRegs\000"
  /* 117 */ "Float64ArgRegs\000"
  /* 132 */ "Int64ArgRegs\000"
  /* 145 */ "SpecialRegs\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterClass NVPTXMCRegisterClasses[] = {
  { Int1Regs, Int1RegsBits, 0, 5, sizeof(Int1RegsBits), NVPTX::Int1RegsRegClassID, 1, 1, true, false },
  { Float16Regs, Float16RegsBits, 67, 5, sizeof(Float16RegsBits), NVPTX::Float16RegsRegClassID, 16, 1, true, false },
  { Int16Regs, Int16RegsBits, 79, 5, sizeof(Int16RegsBits), NVPTX::Int16RegsRegClassID, 16, 1, true, false },
  { SpecialRegs, SpecialRegsBits, 145, 35, sizeof(SpecialRegsBits), NVPTX::SpecialRegsRegClassID, 32, 1, true, false },
  { Float16x2Regs, Float16x2RegsBits, 31, 5, sizeof(Float16x2RegsBits), NVPTX::Float16x2RegsRegClassID, 32, 1, true, false },
  { Float32ArgRegs, Float32ArgRegsBits, 89, 5, sizeof(Float32ArgRegsBits), NVPTX::Float32ArgRegsRegClassID, 32, 1, true, false },
  { Float32Regs, Float32RegsBits, 9, 5, sizeof(Float32RegsBits), NVPTX::Float32RegsRegClassID, 32, 1, true, false },
  { Int32ArgRegs, Int32ArgRegsBits, 104, 5, sizeof(Int32ArgRegsBits), NVPTX::Int32ArgRegsRegClassID, 32, 1, true, false },
  { Int32Regs, Int32RegsBits, 21, 5, sizeof(Int32RegsBits), NVPTX::Int32RegsRegClassID, 32, 1, true, false },
  { Float64ArgRegs, Float64ArgRegsBits, 117, 5, sizeof(Float64ArgRegsBits), NVPTX::Float64ArgRegsRegClassID, 64, 1, true, false },
  { Float64Regs, Float64RegsBits, 45, 5, sizeof(Float64RegsBits), NVPTX::Float64RegsRegClassID, 64, 1, true, false },
  { Int64ArgRegs, Int64ArgRegsBits, 132, 5, sizeof(Int64ArgRegsBits), NVPTX::Int64ArgRegsRegClassID, 64, 1, true, false },
  { Int64Regs, Int64RegsBits, 57, 5, sizeof(Int64RegsBits), NVPTX::Int64RegsRegClassID, 64, 1, true, false },
};

extern const uint16_t NVPTXRegEncodingTable[] = {
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
};
static inline void InitNVPTXMCRegisterInfo(MCRegisterInfo *RI, unsigned RA, unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0) {
  RI->InitMCRegisterInfo(NVPTXRegDesc, 96, RA, PC, NVPTXMCRegisterClasses, 13, NVPTXRegUnitRoots, 95, NVPTXRegDiffLists, NVPTXLaneMaskLists, NVPTXRegStrings, NVPTXRegClassStrings, NVPTXSubRegIdxLists, 1,
NVPTXRegEncodingTable);

}

} // end namespace llvm

