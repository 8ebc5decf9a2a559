/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target Register and Register Classes Information                           *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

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

static const char *SubRegIndexNameTable[] = { "byte0", "byte1", "double0", "double1", "half0", "half1", "single0", "single1", "single2", "single3", "word", "" };

static const TargetRegisterInfo::SubRegCoveredBits SubRegIdxRangeTable[] = {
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
  { 8, 8, 8, /*VTLists+*/0 },    // Bytes
  { 16, 16, 16, /*VTLists+*/2 },    // Halves
  { 16, 16, 16, /*VTLists+*/2 },    // Uppers
  { 32, 32, 32, /*VTLists+*/4 },    // Words
  { 32, 32, 32, /*VTLists+*/8 },    // Singles
  { 32, 32, 32, /*VTLists+*/4 },    // Words_with_byte0
  { 32, 32, 32, /*VTLists+*/4 },    // WordsNoStack
  { 32, 32, 32, /*VTLists+*/4 },    // Status
  { 32, 32, 32, /*VTLists+*/4 },    // Lengths
  { 64, 64, 64, /*VTLists+*/10 },    // Doubles
  { 64, 64, 64, /*VTLists+*/6 },    // Longs
  { 64, 64, 64, /*VTLists+*/6 },    // Longs_with_word_in_WordsNoStack
  { 64, 64, 64, /*VTLists+*/10 },    // Doubles_with_single0
  { 64, 64, 64, /*VTLists+*/6 },    // TailCallLongs
  { 64, 64, 64, /*VTLists+*/6 },    // TailCallLongs_and_Longs_with_word_in_WordsNoStack
  { 128, 128, 128, /*VTLists+*/13 },    // Quads
  { 128, 128, 128, /*VTLists+*/13 },    // Quads_with_single0
  { 128, 128, 128, /*VTLists+*/13 },    // Quads_with_double0_in_Doubles_with_single0
  { 128, 128, 128, /*VTLists+*/13 },    // Quads_with_double1_in_Doubles_with_single0
  { 128, 128, 128, /*VTLists+*/13 },    // Quads_with_single2
  // Mode = 1 (Wide)
  { 8, 8, 8, /*VTLists+*/0 },    // Bytes
  { 16, 16, 16, /*VTLists+*/2 },    // Halves
  { 16, 16, 16, /*VTLists+*/2 },    // Uppers
  { 32, 32, 32, /*VTLists+*/4 },    // Words
  { 32, 32, 32, /*VTLists+*/8 },    // Singles
  { 32, 32, 32, /*VTLists+*/4 },    // Words_with_byte0
  { 32, 32, 32, /*VTLists+*/4 },    // WordsNoStack
  { 32, 32, 32, /*VTLists+*/4 },    // Status
  { 64, 64, 64, /*VTLists+*/6 },    // Lengths
  { 64, 64, 64, /*VTLists+*/10 },    // Doubles
  { 64, 64, 64, /*VTLists+*/6 },    // Longs
  { 64, 64, 64, /*VTLists+*/6 },    // Longs_with_word_in_WordsNoStack
  { 64, 64, 64, /*VTLists+*/10 },    // Doubles_with_single0
  { 64, 64, 64, /*VTLists+*/6 },    // TailCallLongs
  { 64, 64, 64, /*VTLists+*/6 },    // TailCallLongs_and_Longs_with_word_in_WordsNoStack
  { 128, 128, 128, /*VTLists+*/13 },    // Quads
  { 128, 128, 128, /*VTLists+*/13 },    // Quads_with_single0
  { 128, 128, 128, /*VTLists+*/13 },    // Quads_with_double0_in_Doubles_with_single0
  { 128, 128, 128, /*VTLists+*/13 },    // Quads_with_double1_in_Doubles_with_single0
  { 128, 128, 128, /*VTLists+*/13 },    // Quads_with_single2
};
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
  0x000c0000, // single2
  0x000c0000, // single3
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

static unsigned const Words_with_byte0Superclasses[] = {
  Cpu::WordsRegClassID,
};

static unsigned const WordsNoStackSuperclasses[] = {
  Cpu::WordsRegClassID,
  Cpu::Words_with_byte0RegClassID,
};

static unsigned const Longs_with_word_in_WordsNoStackSuperclasses[] = {
  Cpu::LongsRegClassID,
};

static unsigned const Doubles_with_single0Superclasses[] = {
  Cpu::DoublesRegClassID,
};

static unsigned const TailCallLongsSuperclasses[] = {
  Cpu::LongsRegClassID,
};

static unsigned const TailCallLongs_and_Longs_with_word_in_WordsNoStackSuperclasses[] = {
  Cpu::LongsRegClassID,
  Cpu::Longs_with_word_in_WordsNoStackRegClassID,
  Cpu::TailCallLongsRegClassID,
};

static unsigned const Quads_with_single0Superclasses[] = {
  Cpu::QuadsRegClassID,
};

static unsigned const Quads_with_double0_in_Doubles_with_single0Superclasses[] = {
  Cpu::QuadsRegClassID,
  Cpu::Quads_with_single0RegClassID,
};

static unsigned const Quads_with_double1_in_Doubles_with_single0Superclasses[] = {
  Cpu::QuadsRegClassID,
  Cpu::Quads_with_single0RegClassID,
};

static unsigned const Quads_with_single2Superclasses[] = {
  Cpu::QuadsRegClassID,
  Cpu::Quads_with_single0RegClassID,
  Cpu::Quads_with_double0_in_Doubles_with_single0RegClassID,
  Cpu::Quads_with_double1_in_Doubles_with_single0RegClassID,
};


static inline unsigned BytesAltOrderSelect(const MachineFunction &MF, bool Rev) {
    if (MF.getSubtarget<CpuSubtarget>().isWide()) { return 1; }
    return 0;
  }

static ArrayRef<MCPhysReg> BytesGetRawAllocationOrder(const MachineFunction &MF, bool Rev) {
  static const MCPhysReg AltOrder1[] = { Cpu::B0L, Cpu::B1L, Cpu::B2L, Cpu::B3L, Cpu::B4L, Cpu::B5L, Cpu::B6L, Cpu::B7L };
  const MCRegisterClass &MCR = CpuMCRegisterClasses[Cpu::BytesRegClassID];
  const ArrayRef<MCPhysReg> Order[] = {
    ArrayRef(MCR.begin(), MCR.getNumRegs()),
    ArrayRef(AltOrder1)
  };
  const unsigned Select = BytesAltOrderSelect(MF, Rev);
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
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    BytesGetRawAllocationOrder
  };

  extern const TargetRegisterClass HalvesRegClass = {
    &CpuMCRegisterClasses[HalvesRegClassID],
    HalvesSubClassMask,
    SuperRegIdxSeqs + 6,
    LaneBitmask(0x0000000000000003),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass UppersRegClass = {
    &CpuMCRegisterClasses[UppersRegClassID],
    UppersSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass WordsRegClass = {
    &CpuMCRegisterClasses[WordsRegClassID],
    WordsSubClassMask,
    SuperRegIdxSeqs + 13,
    LaneBitmask(0x0000000000000003),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass SinglesRegClass = {
    &CpuMCRegisterClasses[SinglesRegClassID],
    SinglesSubClassMask,
    SuperRegIdxSeqs + 8,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass Words_with_byte0RegClass = {
    &CpuMCRegisterClasses[Words_with_byte0RegClassID],
    Words_with_byte0SubClassMask,
    SuperRegIdxSeqs + 13,
    LaneBitmask(0x0000000000000007),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Words_with_byte0Superclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass WordsNoStackRegClass = {
    &CpuMCRegisterClasses[WordsNoStackRegClassID],
    WordsNoStackSubClassMask,
    SuperRegIdxSeqs + 13,
    LaneBitmask(0x0000000000000007),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    WordsNoStackSuperclasses,  2,
    nullptr
  };

  extern const TargetRegisterClass StatusRegClass = {
    &CpuMCRegisterClasses[StatusRegClassID],
    StatusSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass LengthsRegClass = {
    &CpuMCRegisterClasses[LengthsRegClassID],
    LengthsSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass DoublesRegClass = {
    &CpuMCRegisterClasses[DoublesRegClassID],
    DoublesSubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x0000000000000018),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass LongsRegClass = {
    &CpuMCRegisterClasses[LongsRegClassID],
    LongsSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000007),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass Longs_with_word_in_WordsNoStackRegClass = {
    &CpuMCRegisterClasses[Longs_with_word_in_WordsNoStackRegClassID],
    Longs_with_word_in_WordsNoStackSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000007),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    Longs_with_word_in_WordsNoStackSuperclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass Doubles_with_single0RegClass = {
    &CpuMCRegisterClasses[Doubles_with_single0RegClassID],
    Doubles_with_single0SubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x0000000000000018),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Doubles_with_single0Superclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass TailCallLongsRegClass = {
    &CpuMCRegisterClasses[TailCallLongsRegClassID],
    TailCallLongsSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000007),
    0,
    false,
    0x05, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    TailCallLongsSuperclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass TailCallLongs_and_Longs_with_word_in_WordsNoStackRegClass = {
    &CpuMCRegisterClasses[TailCallLongs_and_Longs_with_word_in_WordsNoStackRegClassID],
    TailCallLongs_and_Longs_with_word_in_WordsNoStackSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000007),
    0,
    false,
    0x05, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    TailCallLongs_and_Longs_with_word_in_WordsNoStackSuperclasses,  3,
    nullptr
  };

  extern const TargetRegisterClass QuadsRegClass = {
    &CpuMCRegisterClasses[QuadsRegClassID],
    QuadsSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000078),
    3,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass Quads_with_single0RegClass = {
    &CpuMCRegisterClasses[Quads_with_single0RegClassID],
    Quads_with_single0SubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000078),
    3,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Quads_with_single0Superclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass Quads_with_double0_in_Doubles_with_single0RegClass = {
    &CpuMCRegisterClasses[Quads_with_double0_in_Doubles_with_single0RegClassID],
    Quads_with_double0_in_Doubles_with_single0SubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000078),
    3,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Quads_with_double0_in_Doubles_with_single0Superclasses,  2,
    nullptr
  };

  extern const TargetRegisterClass Quads_with_double1_in_Doubles_with_single0RegClass = {
    &CpuMCRegisterClasses[Quads_with_double1_in_Doubles_with_single0RegClassID],
    Quads_with_double1_in_Doubles_with_single0SubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000078),
    3,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Quads_with_double1_in_Doubles_with_single0Superclasses,  2,
    nullptr
  };

  extern const TargetRegisterClass Quads_with_single2RegClass = {
    &CpuMCRegisterClasses[Quads_with_single2RegClassID],
    Quads_with_single2SubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000078),
    3,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Quads_with_single2Superclasses,  4,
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

  --IdxA; assert(IdxA < 11); (void) IdxA;
  --IdxB; assert(IdxB < 11);
  return Rows[RowMap[IdxA]][IdxB];
}

unsigned CpuGenRegisterInfo::reverseComposeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
  static const uint8_t Table[11][11] = {
    { Cpu::byte0, Cpu::byte1, 0, 0, Cpu::half0, Cpu::half1, Cpu::single0, Cpu::single1, 0, 0, 0, },
    { Cpu::byte0, Cpu::byte1, 0, 0, Cpu::half0, Cpu::half1, Cpu::single0, Cpu::single1, 0, 0, 0, },
    { Cpu::byte0, Cpu::byte1, 0, 0, Cpu::half0, Cpu::half1, Cpu::single0, Cpu::single1, 0, 0, 0, },
    { 0, 0, 0, 0, 0, 0, 0, 0, Cpu::single0, Cpu::single1, 0, },
    { Cpu::byte0, Cpu::byte1, 0, 0, Cpu::half0, Cpu::half1, Cpu::single0, Cpu::single1, 0, 0, 0, },
    { Cpu::byte0, Cpu::byte1, 0, 0, Cpu::half0, Cpu::half1, Cpu::single0, Cpu::single1, 0, 0, 0, },
    { Cpu::byte0, Cpu::byte1, 0, 0, Cpu::half0, Cpu::half1, Cpu::single0, Cpu::single1, 0, 0, 0, },
    { Cpu::byte0, Cpu::byte1, 0, 0, Cpu::half0, Cpu::half1, Cpu::single0, Cpu::single1, 0, 0, 0, },
    { Cpu::byte0, Cpu::byte1, 0, 0, Cpu::half0, Cpu::half1, Cpu::single0, Cpu::single1, 0, 0, 0, },
    { Cpu::byte0, Cpu::byte1, 0, 0, Cpu::half0, Cpu::half1, Cpu::single0, Cpu::single1, 0, 0, 0, },
    { Cpu::byte0, Cpu::byte1, 0, 0, Cpu::half0, Cpu::half1, Cpu::single0, Cpu::single1, 0, 0, 0, },
  };

  --IdxA; assert(IdxA < 11);
  --IdxB; assert(IdxB < 11);
  return Table[IdxA][IdxB];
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
  static const uint8_t CompositeSequences[] = {
    0, // to byte0
    2, // to byte1
    0, // to double0
    4, // to double1
    0, // to half0
    4, // to half1
    6, // to single0
    8, // to single1
    10, // to single2
    12, // to single3
    0 // to word
  };

LaneBitmask CpuGenRegisterInfo::composeSubRegIndexLaneMaskImpl(unsigned IdxA, LaneBitmask LaneMask) const {
  --IdxA; assert(IdxA < 11 && "Subregister index out of bounds");
  LaneBitmask Result;
  for (const MaskRolOp *Ops =
       &LaneMaskComposeSequences[CompositeSequences[IdxA]];
       Ops->Mask.any(); ++Ops) {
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
  for (const MaskRolOp *Ops =
       &LaneMaskComposeSequences[CompositeSequences[IdxA]];
       Ops->Mask.any(); ++Ops) {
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
      6,	// half1 -> Words_with_byte0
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
      7,	// half1 -> WordsNoStack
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
      11,	// half1 -> Longs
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
      12,	// half1 -> Longs_with_word_in_WordsNoStack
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
      14,	// half1 -> TailCallLongs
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
      15,	// half1 -> TailCallLongs_and_Longs_with_word_in_WordsNoStack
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

const TargetRegisterClass *CpuGenRegisterInfo::getSubRegisterClass(const TargetRegisterClass *RC, unsigned Idx) const {
  static const uint8_t Table[20][11] = {
    {	// Bytes
      0,	// Bytes:byte0
      0,	// Bytes:byte1
      0,	// Bytes:double0
      0,	// Bytes:double1
      0,	// Bytes:half0
      0,	// Bytes:half1
      0,	// Bytes:single0
      0,	// Bytes:single1
      0,	// Bytes:single2
      0,	// Bytes:single3
      0,	// Bytes:word
    },
    {	// Halves
      1,	// Halves:byte0 -> Bytes
      1,	// Halves:byte1 -> Bytes
      0,	// Halves:double0
      0,	// Halves:double1
      0,	// Halves:half0
      0,	// Halves:half1
      0,	// Halves:single0
      0,	// Halves:single1
      0,	// Halves:single2
      0,	// Halves:single3
      0,	// Halves:word
    },
    {	// Uppers
      0,	// Uppers:byte0
      0,	// Uppers:byte1
      0,	// Uppers:double0
      0,	// Uppers:double1
      0,	// Uppers:half0
      0,	// Uppers:half1
      0,	// Uppers:single0
      0,	// Uppers:single1
      0,	// Uppers:single2
      0,	// Uppers:single3
      0,	// Uppers:word
    },
    {	// Words
      1,	// Words:byte0 -> Bytes
      1,	// Words:byte1 -> Bytes
      0,	// Words:double0
      0,	// Words:double1
      2,	// Words:half0 -> Halves
      0,	// Words:half1
      0,	// Words:single0
      0,	// Words:single1
      0,	// Words:single2
      0,	// Words:single3
      0,	// Words:word
    },
    {	// Singles
      0,	// Singles:byte0
      0,	// Singles:byte1
      0,	// Singles:double0
      0,	// Singles:double1
      0,	// Singles:half0
      0,	// Singles:half1
      0,	// Singles:single0
      0,	// Singles:single1
      0,	// Singles:single2
      0,	// Singles:single3
      0,	// Singles:word
    },
    {	// Words_with_byte0
      1,	// Words_with_byte0:byte0 -> Bytes
      1,	// Words_with_byte0:byte1 -> Bytes
      0,	// Words_with_byte0:double0
      0,	// Words_with_byte0:double1
      2,	// Words_with_byte0:half0 -> Halves
      0,	// Words_with_byte0:half1
      0,	// Words_with_byte0:single0
      0,	// Words_with_byte0:single1
      0,	// Words_with_byte0:single2
      0,	// Words_with_byte0:single3
      0,	// Words_with_byte0:word
    },
    {	// WordsNoStack
      1,	// WordsNoStack:byte0 -> Bytes
      1,	// WordsNoStack:byte1 -> Bytes
      0,	// WordsNoStack:double0
      0,	// WordsNoStack:double1
      2,	// WordsNoStack:half0 -> Halves
      0,	// WordsNoStack:half1
      0,	// WordsNoStack:single0
      0,	// WordsNoStack:single1
      0,	// WordsNoStack:single2
      0,	// WordsNoStack:single3
      0,	// WordsNoStack:word
    },
    {	// Status
      0,	// Status:byte0
      0,	// Status:byte1
      0,	// Status:double0
      0,	// Status:double1
      0,	// Status:half0
      0,	// Status:half1
      0,	// Status:single0
      0,	// Status:single1
      0,	// Status:single2
      0,	// Status:single3
      0,	// Status:word
    },
    {	// Lengths
      0,	// Lengths:byte0
      0,	// Lengths:byte1
      0,	// Lengths:double0
      0,	// Lengths:double1
      0,	// Lengths:half0
      0,	// Lengths:half1
      0,	// Lengths:single0
      0,	// Lengths:single1
      0,	// Lengths:single2
      0,	// Lengths:single3
      0,	// Lengths:word
    },
    {	// Doubles
      0,	// Doubles:byte0
      0,	// Doubles:byte1
      0,	// Doubles:double0
      0,	// Doubles:double1
      0,	// Doubles:half0
      0,	// Doubles:half1
      5,	// Doubles:single0 -> Singles
      5,	// Doubles:single1 -> Singles
      0,	// Doubles:single2
      0,	// Doubles:single3
      0,	// Doubles:word
    },
    {	// Longs
      1,	// Longs:byte0 -> Bytes
      1,	// Longs:byte1 -> Bytes
      0,	// Longs:double0
      0,	// Longs:double1
      2,	// Longs:half0 -> Halves
      0,	// Longs:half1
      0,	// Longs:single0
      0,	// Longs:single1
      0,	// Longs:single2
      0,	// Longs:single3
      6,	// Longs:word -> Words_with_byte0
    },
    {	// Longs_with_word_in_WordsNoStack
      1,	// Longs_with_word_in_WordsNoStack:byte0 -> Bytes
      1,	// Longs_with_word_in_WordsNoStack:byte1 -> Bytes
      0,	// Longs_with_word_in_WordsNoStack:double0
      0,	// Longs_with_word_in_WordsNoStack:double1
      2,	// Longs_with_word_in_WordsNoStack:half0 -> Halves
      0,	// Longs_with_word_in_WordsNoStack:half1
      0,	// Longs_with_word_in_WordsNoStack:single0
      0,	// Longs_with_word_in_WordsNoStack:single1
      0,	// Longs_with_word_in_WordsNoStack:single2
      0,	// Longs_with_word_in_WordsNoStack:single3
      7,	// Longs_with_word_in_WordsNoStack:word -> WordsNoStack
    },
    {	// Doubles_with_single0
      0,	// Doubles_with_single0:byte0
      0,	// Doubles_with_single0:byte1
      0,	// Doubles_with_single0:double0
      0,	// Doubles_with_single0:double1
      0,	// Doubles_with_single0:half0
      0,	// Doubles_with_single0:half1
      5,	// Doubles_with_single0:single0 -> Singles
      5,	// Doubles_with_single0:single1 -> Singles
      0,	// Doubles_with_single0:single2
      0,	// Doubles_with_single0:single3
      0,	// Doubles_with_single0:word
    },
    {	// TailCallLongs
      1,	// TailCallLongs:byte0 -> Bytes
      1,	// TailCallLongs:byte1 -> Bytes
      0,	// TailCallLongs:double0
      0,	// TailCallLongs:double1
      2,	// TailCallLongs:half0 -> Halves
      0,	// TailCallLongs:half1
      0,	// TailCallLongs:single0
      0,	// TailCallLongs:single1
      0,	// TailCallLongs:single2
      0,	// TailCallLongs:single3
      6,	// TailCallLongs:word -> Words_with_byte0
    },
    {	// TailCallLongs_and_Longs_with_word_in_WordsNoStack
      1,	// TailCallLongs_and_Longs_with_word_in_WordsNoStack:byte0 -> Bytes
      1,	// TailCallLongs_and_Longs_with_word_in_WordsNoStack:byte1 -> Bytes
      0,	// TailCallLongs_and_Longs_with_word_in_WordsNoStack:double0
      0,	// TailCallLongs_and_Longs_with_word_in_WordsNoStack:double1
      2,	// TailCallLongs_and_Longs_with_word_in_WordsNoStack:half0 -> Halves
      0,	// TailCallLongs_and_Longs_with_word_in_WordsNoStack:half1
      0,	// TailCallLongs_and_Longs_with_word_in_WordsNoStack:single0
      0,	// TailCallLongs_and_Longs_with_word_in_WordsNoStack:single1
      0,	// TailCallLongs_and_Longs_with_word_in_WordsNoStack:single2
      0,	// TailCallLongs_and_Longs_with_word_in_WordsNoStack:single3
      7,	// TailCallLongs_and_Longs_with_word_in_WordsNoStack:word -> WordsNoStack
    },
    {	// Quads
      0,	// Quads:byte0
      0,	// Quads:byte1
      10,	// Quads:double0 -> Doubles
      10,	// Quads:double1 -> Doubles
      0,	// Quads:half0
      0,	// Quads:half1
      5,	// Quads:single0 -> Singles
      5,	// Quads:single1 -> Singles
      5,	// Quads:single2 -> Singles
      5,	// Quads:single3 -> Singles
      0,	// Quads:word
    },
    {	// Quads_with_single0
      0,	// Quads_with_single0:byte0
      0,	// Quads_with_single0:byte1
      10,	// Quads_with_single0:double0 -> Doubles
      10,	// Quads_with_single0:double1 -> Doubles
      0,	// Quads_with_single0:half0
      0,	// Quads_with_single0:half1
      5,	// Quads_with_single0:single0 -> Singles
      5,	// Quads_with_single0:single1 -> Singles
      5,	// Quads_with_single0:single2 -> Singles
      5,	// Quads_with_single0:single3 -> Singles
      0,	// Quads_with_single0:word
    },
    {	// Quads_with_double0_in_Doubles_with_single0
      0,	// Quads_with_double0_in_Doubles_with_single0:byte0
      0,	// Quads_with_double0_in_Doubles_with_single0:byte1
      13,	// Quads_with_double0_in_Doubles_with_single0:double0 -> Doubles_with_single0
      10,	// Quads_with_double0_in_Doubles_with_single0:double1 -> Doubles
      0,	// Quads_with_double0_in_Doubles_with_single0:half0
      0,	// Quads_with_double0_in_Doubles_with_single0:half1
      5,	// Quads_with_double0_in_Doubles_with_single0:single0 -> Singles
      5,	// Quads_with_double0_in_Doubles_with_single0:single1 -> Singles
      5,	// Quads_with_double0_in_Doubles_with_single0:single2 -> Singles
      5,	// Quads_with_double0_in_Doubles_with_single0:single3 -> Singles
      0,	// Quads_with_double0_in_Doubles_with_single0:word
    },
    {	// Quads_with_double1_in_Doubles_with_single0
      0,	// Quads_with_double1_in_Doubles_with_single0:byte0
      0,	// Quads_with_double1_in_Doubles_with_single0:byte1
      10,	// Quads_with_double1_in_Doubles_with_single0:double0 -> Doubles
      13,	// Quads_with_double1_in_Doubles_with_single0:double1 -> Doubles_with_single0
      0,	// Quads_with_double1_in_Doubles_with_single0:half0
      0,	// Quads_with_double1_in_Doubles_with_single0:half1
      5,	// Quads_with_double1_in_Doubles_with_single0:single0 -> Singles
      5,	// Quads_with_double1_in_Doubles_with_single0:single1 -> Singles
      5,	// Quads_with_double1_in_Doubles_with_single0:single2 -> Singles
      5,	// Quads_with_double1_in_Doubles_with_single0:single3 -> Singles
      0,	// Quads_with_double1_in_Doubles_with_single0:word
    },
    {	// Quads_with_single2
      0,	// Quads_with_single2:byte0
      0,	// Quads_with_single2:byte1
      13,	// Quads_with_single2:double0 -> Doubles_with_single0
      13,	// Quads_with_single2:double1 -> Doubles_with_single0
      0,	// Quads_with_single2:half0
      0,	// Quads_with_single2:half1
      5,	// Quads_with_single2:single0 -> Singles
      5,	// Quads_with_single2:single1 -> Singles
      5,	// Quads_with_single2:single2 -> Singles
      5,	// Quads_with_single2:single3 -> Singles
      0,	// Quads_with_single2:word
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
getRegUnitWeight(MCRegUnit RegUnit) const {
  assert(static_cast<unsigned>(RegUnit) < 45 && "invalid register unit");
  static const uint8_t RUWeightTable[] = {
    0, 0, 0, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, };
  return RUWeightTable[static_cast<unsigned>(RegUnit)];
}


// Get the number of dimensions of register pressure.
unsigned CpuGenRegisterInfo::getNumRegPressureSets() const {
  return 9;
}

// Get the name of this register unit pressure set.
const char *CpuGenRegisterInfo::
getRegPressureSetName(unsigned Idx) const {
  static const char *PressureNameTable[] = {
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
getRegUnitPressureSets(MCRegUnit RegUnit) const {
  assert(static_cast<unsigned>(RegUnit) < 45 && "invalid register unit");
  static const uint8_t RUSetStartTable[] = {
    1,1,1,0,14,6,6,6,6,6,6,6,6,2,4,4,4,4,4,4,8,13,13,13,13,12,12,12,12,13,13,13,13,13,13,12,12,1,1,1,1,1,1,1,1,};
  return &RCSetsTable[RUSetStartTable[static_cast<unsigned>(RegUnit)]];
}


// Register to base register class mapping


const TargetRegisterClass *CpuGenRegisterInfo::getPhysRegBaseClass(MCRegister Reg) const {
  static const uint16_t InvalidRegClassID = UINT16_MAX;

  static const uint16_t Mapping[85] = {
    InvalidRegClassID,  // NoRegister
    InvalidRegClassID,  // CARRY
    InvalidRegClassID,  // FLAGS
    InvalidRegClassID,  // VLEN
    InvalidRegClassID,  // ZERO
    InvalidRegClassID,  // D0
    InvalidRegClassID,  // D1
    InvalidRegClassID,  // D2
    InvalidRegClassID,  // D3
    InvalidRegClassID,  // D4
    InvalidRegClassID,  // D5
    InvalidRegClassID,  // D6
    InvalidRegClassID,  // D7
    InvalidRegClassID,  // D8
    InvalidRegClassID,  // D9
    InvalidRegClassID,  // D10
    InvalidRegClassID,  // D11
    InvalidRegClassID,  // F0
    InvalidRegClassID,  // F1
    InvalidRegClassID,  // F2
    InvalidRegClassID,  // F3
    InvalidRegClassID,  // F4
    InvalidRegClassID,  // F5
    InvalidRegClassID,  // F6
    InvalidRegClassID,  // F7
    InvalidRegClassID,  // H0
    InvalidRegClassID,  // H1
    InvalidRegClassID,  // H2
    InvalidRegClassID,  // H3
    InvalidRegClassID,  // H4
    InvalidRegClassID,  // H5
    InvalidRegClassID,  // H6
    InvalidRegClassID,  // H7
    InvalidRegClassID,  // U0
    InvalidRegClassID,  // U1
    InvalidRegClassID,  // U2
    InvalidRegClassID,  // U3
    InvalidRegClassID,  // U4
    InvalidRegClassID,  // U5
    InvalidRegClassID,  // U6
    InvalidRegClassID,  // U7
    InvalidRegClassID,  // W0
    InvalidRegClassID,  // W1
    InvalidRegClassID,  // W2
    InvalidRegClassID,  // W3
    InvalidRegClassID,  // W4
    InvalidRegClassID,  // W5
    InvalidRegClassID,  // W6
    InvalidRegClassID,  // W7
    Cpu::LongsRegClassID,  // X0
    Cpu::LongsRegClassID,  // X1
    Cpu::LongsRegClassID,  // X2
    Cpu::LongsRegClassID,  // X3
    Cpu::LongsRegClassID,  // X4
    Cpu::LongsRegClassID,  // X5
    Cpu::LongsRegClassID,  // X6
    Cpu::LongsRegClassID,  // X7
    InvalidRegClassID,  // B0H
    InvalidRegClassID,  // B1H
    InvalidRegClassID,  // B2H
    InvalidRegClassID,  // B3H
    InvalidRegClassID,  // B4H
    InvalidRegClassID,  // B5H
    InvalidRegClassID,  // B6H
    InvalidRegClassID,  // B7H
    InvalidRegClassID,  // B0L
    InvalidRegClassID,  // B1L
    InvalidRegClassID,  // B2L
    InvalidRegClassID,  // B3L
    InvalidRegClassID,  // B4L
    InvalidRegClassID,  // B5L
    InvalidRegClassID,  // B6L
    InvalidRegClassID,  // B7L
    InvalidRegClassID,  // D0_D1
    InvalidRegClassID,  // D1_D2
    InvalidRegClassID,  // D2_D3
    InvalidRegClassID,  // D3_D4
    InvalidRegClassID,  // D4_D5
    InvalidRegClassID,  // D5_D6
    InvalidRegClassID,  // D6_D7
    InvalidRegClassID,  // D7_D8
    InvalidRegClassID,  // D8_D9
    InvalidRegClassID,  // D9_D10
    InvalidRegClassID,  // D10_D11
    InvalidRegClassID,  // D11_D0
  };

  assert(Reg < ArrayRef(Mapping).size());
  unsigned RCID = Mapping[Reg.id()];
  if (RCID == InvalidRegClassID)
    return nullptr;
  return RegisterClasses[RCID];
}
extern const MCRegisterDesc CpuRegDesc[];
extern const int16_t CpuRegDiffLists[];
extern const LaneBitmask CpuLaneMaskLists[];
extern const char CpuRegStrings[];
extern const char CpuRegClassStrings[];
extern const MCPhysReg CpuRegUnitRoots[][2];
extern const uint16_t CpuSubRegIdxLists[];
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
             SubRegIndexNameTable, SubRegIdxRangeTable, SubRegIndexLaneMaskTable,
             LaneBitmask(0xFFFFFFFFFFFFFFF8), RegClassInfos, VTLists, HwMode) {
  InitMCRegisterInfo(CpuRegDesc, 85, RA, PC,
                     CpuMCRegisterClasses, 20,
                     CpuRegUnitRoots,
                     45,
                     CpuRegDiffLists,
                     CpuLaneMaskLists,
                     CpuRegStrings,
                     CpuRegClassStrings,
                     CpuSubRegIdxLists,
                     12,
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
static const uint32_t CallSaves_RegMask[] = { 0xc001e010, 0xc0c0c0c0, 0x000e00c0, };
static const MCPhysReg InterruptSaves_SaveList[] = { Cpu::X5, Cpu::X6, Cpu::D8, Cpu::D9, Cpu::D10, Cpu::D11, Cpu::F0, Cpu::F1, Cpu::F2, Cpu::F3, 0 };
static const uint32_t InterruptSaves_RegMask[] = { 0xc01fe07c, 0xc0c0c0c0, 0x001e02c0, };
static const MCPhysReg NoSaves_SaveList[] = { 0 };
static const uint32_t NoSaves_RegMask[] = { 0x00000010, 0x00000000, 0x00000000, };


ArrayRef<const uint32_t *> CpuGenRegisterInfo::getRegMasks() const {
  static const uint32_t *const Masks[] = {
    CallSaves_RegMask,
    InterruptSaves_RegMask,
    NoSaves_RegMask,
  };
  return ArrayRef(Masks);
}

bool CpuGenRegisterInfo::
isGeneralPurposeRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      Cpu::BytesRegClass.contains(PhysReg) ||
      Cpu::HalvesRegClass.contains(PhysReg) ||
      Cpu::WordsRegClass.contains(PhysReg) ||
      Cpu::LongsRegClass.contains(PhysReg) ||
      false;
}

bool CpuGenRegisterInfo::
isGeneralPurposeRegisterClass(const TargetRegisterClass *RC) const {
  return
      Cpu::BytesRegClass.hasSubClassEq(RC) ||
      Cpu::HalvesRegClass.hasSubClassEq(RC) ||
      Cpu::WordsRegClass.hasSubClassEq(RC) ||
      Cpu::LongsRegClass.hasSubClassEq(RC) ||
      false;
}

bool CpuGenRegisterInfo::
isFixedRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      Cpu::StatusRegClass.contains(PhysReg) ||
      false;
}

bool CpuGenRegisterInfo::
isArgumentRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool CpuGenRegisterInfo::
isConstantPhysReg(MCRegister PhysReg) const {
  return
      PhysReg == Cpu::ZERO ||
      false;
}

ArrayRef<const char *> CpuGenRegisterInfo::getRegMaskNames() const {
  static const char *Names[] = {
    "CallSaves",
    "InterruptSaves",
    "NoSaves",
  };
  return ArrayRef(Names);
}

const CpuFrameLowering *
CpuGenRegisterInfo::getFrameLowering(const MachineFunction &MF) {
  return static_cast<const CpuFrameLowering *>(
      MF.getSubtarget().getFrameLowering());
}

} // end namespace llvm

