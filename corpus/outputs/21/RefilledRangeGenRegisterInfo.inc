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
extern const MCRegisterClass RefilledRangeMCRegisterClasses[];

namespace RefilledRange {
enum : unsigned {
  NoRegister,
  R0 = 1,
  R1 = 2,
  R2 = 3,
  R3 = 4,
  R4 = 5,
  R0_R1 = 6,
  R1_R2 = 7,
  R2_R3 = 8,
  R3_R4 = 9,
  R0_R1_R2_R3 = 10,
  R1_R2_R3_R4 = 11,
  NUM_TARGET_REGS // 12
};
} // end namespace RefilledRange

// Register classes

namespace RefilledRange {
enum {
  WordRegClassID = 0,
  PairRegClassID = 1,
  QuadRegClassID = 2,

};
} // end namespace RefilledRange


// Subregister indices

enum : uint16_t {
  NoSubRegister,
  first,	// 1
  fourth,	// 2
  middle,	// 3
  second,	// 4
  third,	// 5
  first_second,	// 6
  third_fourth,	// 7
  NUM_TARGET_SUBREGS
};
// Register pressure sets enum.
namespace RefilledRange {
enum RegisterPressureSets {
  Word = 0,
};
} // end namespace RefilledRange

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

extern const int16_t RefilledRangeRegDiffLists[] = {
  /* 0 */ -5, 1, 0,
  /* 3 */ 4, 1, 1, 1, 0,
  /* 8 */ 4, 1, 2, 1, 0,
  /* 13 */ 4, 1, 3, 1, 0,
  /* 18 */ -9, 1, 1, 1, 3, -1, 2, 0,
  /* 26 */ 4, 2, 0,
  /* 29 */ 5, 4, 0,
};

extern const LaneBitmask RefilledRangeLaneMaskLists[] = {
  /* 0 */ LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000004), LaneBitmask(0x0000000000000008), LaneBitmask(0x0000000000000002), 
  /* 4 */ LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000004), 
  /* 6 */ LaneBitmask(0xFFFFFFFFFFFFFFFF), 
};

extern const uint16_t RefilledRangeSubRegIdxLists[] = {
  /* 0 */ 1, 4, 
  /* 2 */ 1, 4, 5, 2, 3, 6, 7, 
};


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char RefilledRangeRegStrings[] = {
  /* 0 */ "R0\000"
  /* 3 */ "R0_R1\000"
  /* 9 */ "R1_R2\000"
  /* 15 */ "R0_R1_R2_R3\000"
  /* 27 */ "R1_R2_R3_R4\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterDesc RefilledRangeRegDesc[] = { // Descriptors
  { 2, 0, 0, 0, 0, 0, 0, 0 },
  { 0, 2, 29, 2, 8192, 6, 0, 0 },
  { 6, 2, 13, 2, 8193, 6, 0, 0 },
  { 12, 2, 8, 2, 8194, 6, 0, 0 },
  { 24, 2, 3, 2, 8195, 6, 0, 0 },
  { 36, 2, 26, 2, 8196, 6, 0, 0 },
  { 3, 0, 30, 0, 4096, 4, 0, 0 },
  { 9, 0, 15, 0, 4097, 4, 0, 0 },
  { 21, 0, 10, 0, 4098, 4, 0, 0 },
  { 33, 0, 24, 0, 4099, 4, 0, 0 },
  { 15, 18, 2, 2, 16384, 0, 0, 0 },
  { 27, 18, 2, 2, 16385, 0, 0, 0 },
};

extern const MCPhysReg RefilledRangeRegUnitRoots[][2] = {
  { RefilledRange::R0 },
  { RefilledRange::R1 },
  { RefilledRange::R2 },
  { RefilledRange::R3 },
  { RefilledRange::R4 },
};

namespace {     // Register classes...
  // Word Register Class...
  const MCPhysReg Word[] = {
    RefilledRange::R0, RefilledRange::R1, RefilledRange::R2, RefilledRange::R3, RefilledRange::R4, 
  };

  // Word Bit set.
  const uint8_t WordBits[] = {
    0x3e, 
  };

  // Pair Register Class...
  const MCPhysReg Pair[] = {
    RefilledRange::R0_R1, RefilledRange::R1_R2, RefilledRange::R2_R3, RefilledRange::R3_R4, 
  };

  // Pair Bit set.
  const uint8_t PairBits[] = {
    0xc0, 0x03, 
  };

  // Quad Register Class...
  const MCPhysReg Quad[] = {
    RefilledRange::R0_R1_R2_R3, RefilledRange::R1_R2_R3_R4, 
  };

  // Quad Bit set.
  const uint8_t QuadBits[] = {
    0x00, 0x0c, 
  };

} // end anonymous namespace


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char RefilledRangeRegClassStrings[] = {
  /* 0 */ "Quad\000"
  /* 5 */ "Word\000"
  /* 10 */ "Pair\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterClass RefilledRangeMCRegisterClasses[] = {
  { Word, WordBits, 5, 5, sizeof(WordBits), RefilledRange::WordRegClassID, 32, 1, true, false },
  { Pair, PairBits, 10, 4, sizeof(PairBits), RefilledRange::PairRegClassID, 64, 1, true, false },
  { Quad, QuadBits, 0, 2, sizeof(QuadBits), RefilledRange::QuadRegClassID, 128, 1, true, false },
};

extern const uint16_t RefilledRangeRegEncodingTable[] = {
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
static inline void InitRefilledRangeMCRegisterInfo(MCRegisterInfo *RI, unsigned RA, unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0) {
  RI->InitMCRegisterInfo(RefilledRangeRegDesc, 12, RA, PC, RefilledRangeMCRegisterClasses, 3, RefilledRangeRegUnitRoots, 5, RefilledRangeRegDiffLists, RefilledRangeLaneMaskLists, RefilledRangeRegStrings, RefilledRangeRegClassStrings, RefilledRangeSubRegIdxLists, 8,
RefilledRangeRegEncodingTable);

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

class RefilledRangeFrameLowering;

struct RefilledRangeGenRegisterInfo : public TargetRegisterInfo {
  explicit RefilledRangeGenRegisterInfo(unsigned RA, unsigned D = 0, unsigned E = 0,
      unsigned PC = 0, unsigned HwMode = 0);
  unsigned composeSubRegIndicesImpl(unsigned, unsigned) const override;
  unsigned reverseComposeSubRegIndicesImpl(unsigned, unsigned) const override;
  LaneBitmask composeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask) const override;
  LaneBitmask reverseComposeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask) const override;
  const TargetRegisterClass *getSubClassWithSubReg(const TargetRegisterClass *, unsigned) const override;
  const TargetRegisterClass *getSubRegisterClass(const TargetRegisterClass *, unsigned) const override;
  const RegClassWeight &getRegClassWeight(const TargetRegisterClass *RC) const override;
  unsigned getRegUnitWeight(unsigned RegUnit) const override;
  unsigned getNumRegPressureSets() const override;
  const char *getRegPressureSetName(unsigned Idx) const override;
  unsigned getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const override;
  const int *getRegClassPressureSets(const TargetRegisterClass *RC) const override;
  const int *getRegUnitPressureSets(unsigned RegUnit) const override;
  ArrayRef<const char *> getRegMaskNames() const override;
  ArrayRef<const uint32_t *> getRegMasks() const override;
  bool isGeneralPurposeRegister(const MachineFunction &, MCRegister) const override;
  bool isGeneralPurposeRegisterClass(const TargetRegisterClass *RC) const override;
  bool isFixedRegister(const MachineFunction &, MCRegister) const override;
  bool isArgumentRegister(const MachineFunction &, MCRegister) const override;
  bool isConstantPhysReg(MCRegister PhysReg) const override final;
  /// Devirtualized TargetFrameLowering.
  static const RefilledRangeFrameLowering *getFrameLowering(
      const MachineFunction &MF);
};

namespace RefilledRange { // Register classes
  extern const TargetRegisterClass WordRegClass;
  extern const TargetRegisterClass PairRegClass;
  extern const TargetRegisterClass QuadRegClass;
} // end namespace RefilledRange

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

extern const MCRegisterClass RefilledRangeMCRegisterClasses[];

static const MVT::SimpleValueType VTLists[] = {
  /* 0 */ MVT::Untyped, MVT::Other,
};

static const char *SubRegIndexNameTable[] = { "first", "fourth", "middle", "second", "third", "first_second", "third_fourth", "" };

static const TargetRegisterInfo::SubRegCoveredBits SubRegIdxRangeTable[] = {
  { 65535, 65535 },
  { 0, 32 },	// first
  { 96, 32 },	// fourth
  { 32, 64 },	// middle
  { 32, 32 },	// second
  { 64, 32 },	// third
  { 0, 64 },	// first_second
  { 65535, 48 },	// third_fourth
};


static const LaneBitmask SubRegIndexLaneMaskTable[] = {
  LaneBitmask::getAll(),
  LaneBitmask(0x0000000000000001), // first
  LaneBitmask(0x0000000000000002), // fourth
  LaneBitmask(0x000000000000000C), // middle
  LaneBitmask(0x0000000000000004), // second
  LaneBitmask(0x0000000000000008), // third
  LaneBitmask(0x0000000000000005), // first_second
  LaneBitmask(0x000000000000000A), // third_fourth
 };



static const TargetRegisterInfo::RegClassInfo RegClassInfos[] = {
  // Mode = 0 (Default)
  { 32, 32, 32, /*VTLists+*/0 },    // Word
  { 64, 64, 64, /*VTLists+*/0 },    // Pair
  { 128, 128, 128, /*VTLists+*/0 },    // Quad
};
static const uint32_t WordSubClassMask[] = {
  0x00000001, 
  0x00000006, // first
  0x00000004, // fourth
  0x00000006, // second
  0x00000004, // third
};

static const uint32_t PairSubClassMask[] = {
  0x00000002, 
  0x00000004, // middle
  0x00000004, // first_second
  0x00000004, // third_fourth
};

static const uint32_t QuadSubClassMask[] = {
  0x00000004, 
};

static const uint16_t SuperRegIdxSeqs[] = {
  /* 0 */ 1, 2, 4, 5, 0,
  /* 5 */ 3, 6, 7, 0,
};


namespace RefilledRange {   // Register class instances
  extern const TargetRegisterClass WordRegClass = {
    &RefilledRangeMCRegisterClasses[WordRegClassID],
    WordSubClassMask,
    SuperRegIdxSeqs + 0,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass PairRegClass = {
    &RefilledRangeMCRegisterClasses[PairRegClassID],
    PairSubClassMask,
    SuperRegIdxSeqs + 5,
    LaneBitmask(0x0000000000000005),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass QuadRegClass = {
    &RefilledRangeMCRegisterClasses[QuadRegClassID],
    QuadSubClassMask,
    SuperRegIdxSeqs + 4,
    LaneBitmask(0x000000000000000F),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

} // end namespace RefilledRange

namespace {
  const TargetRegisterClass *const RegisterClasses[] = {
    &RefilledRange::WordRegClass,
    &RefilledRange::PairRegClass,
    &RefilledRange::QuadRegClass,
  };
} // end anonymous namespace

static const uint8_t CostPerUseTable[] = { 
0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, };


static const bool InAllocatableClassTable[] = { 
false, true, true, true, true, true, true, true, true, true, true, true, };


static const TargetRegisterInfoDesc RefilledRangeRegInfoDesc = { // Extra Descriptors
CostPerUseTable, 1, InAllocatableClassTable};

unsigned RefilledRangeGenRegisterInfo::composeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
  static const uint8_t RowMap[7] = {
    0, 0, 0, 0, 0, 1, 2, 
  };
  static const uint8_t Rows[3][7] = {
    { second, 0, 0, third, 0, 0, 0, },
    { first, 0, 0, second, 0, 0, 0, },
    { third, 0, 0, fourth, 0, 0, 0, },
  };

  --IdxA; assert(IdxA < 7); (void) IdxA;
  --IdxB; assert(IdxB < 7);
  return Rows[RowMap[IdxA]][IdxB];
}

unsigned RefilledRangeGenRegisterInfo::reverseComposeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
  static const uint8_t Table[7][7] = {
    { 0, 0, 0, first, second, 0, 0, },
    { 0, 0, 0, first, second, 0, 0, },
    { 0, 0, 0, first, second, 0, 0, },
    { 0, 0, 0, first, second, 0, 0, },
    { 0, 0, 0, first, second, 0, 0, },
    { first, 0, 0, second, 0, 0, 0, },
    { 0, second, 0, 0, first, 0, 0, },
  };

  --IdxA; assert(IdxA < 7);
  --IdxB; assert(IdxB < 7);
  return Table[IdxA][IdxB];
  }

  struct MaskRolOp {
    LaneBitmask Mask;
    uint8_t  RotateLeft;
  };
  static const MaskRolOp LaneMaskComposeSequences[] = {
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  0 }, { LaneBitmask::getNone(), 0 },   // Sequence 0
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  1 }, { LaneBitmask::getNone(), 0 },   // Sequence 2
    { LaneBitmask(0x0000000000000001),  2 }, { LaneBitmask(0x0000000000000004),  1 }, { LaneBitmask::getNone(), 0 },   // Sequence 4
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  2 }, { LaneBitmask::getNone(), 0 },   // Sequence 7
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  3 }, { LaneBitmask::getNone(), 0 },   // Sequence 9
    { LaneBitmask(0x0000000000000001),  3 }, { LaneBitmask(0x0000000000000004), 63 }, { LaneBitmask::getNone(), 0 }  // Sequence 11
  };
  static const uint8_t CompositeSequences[] = {
    0, // to first
    2, // to fourth
    4, // to middle
    7, // to second
    9, // to third
    0, // to first_second
    11 // to third_fourth
  };

LaneBitmask RefilledRangeGenRegisterInfo::composeSubRegIndexLaneMaskImpl(unsigned IdxA, LaneBitmask LaneMask) const {
  --IdxA; assert(IdxA < 7 && "Subregister index out of bounds");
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

LaneBitmask RefilledRangeGenRegisterInfo::reverseComposeSubRegIndexLaneMaskImpl(unsigned IdxA,  LaneBitmask LaneMask) const {
  LaneMask &= getSubRegIndexLaneMask(IdxA);
  --IdxA; assert(IdxA < 7 && "Subregister index out of bounds");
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

const TargetRegisterClass *RefilledRangeGenRegisterInfo::getSubClassWithSubReg(const TargetRegisterClass *RC, unsigned Idx) const {
  static const uint8_t Table[3][7] = {
    {	// Word
      0,	// first
      0,	// fourth
      0,	// middle
      0,	// second
      0,	// third
      0,	// first_second
      0,	// third_fourth
    },
    {	// Pair
      2,	// first -> Pair
      0,	// fourth
      0,	// middle
      2,	// second -> Pair
      0,	// third
      0,	// first_second
      0,	// third_fourth
    },
    {	// Quad
      3,	// first -> Quad
      3,	// fourth -> Quad
      3,	// middle -> Quad
      3,	// second -> Quad
      3,	// third -> Quad
      3,	// first_second -> Quad
      3,	// third_fourth -> Quad
    },
  };
  assert(RC && "Missing regclass");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < 7 && "Bad subreg");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}

const TargetRegisterClass *RefilledRangeGenRegisterInfo::getSubRegisterClass(const TargetRegisterClass *RC, unsigned Idx) const {
  static const uint8_t Table[3][7] = {
    {	// Word
      0,	// Word:first
      0,	// Word:fourth
      0,	// Word:middle
      0,	// Word:second
      0,	// Word:third
      0,	// Word:first_second
      0,	// Word:third_fourth
    },
    {	// Pair
      1,	// Pair:first -> Word
      0,	// Pair:fourth
      0,	// Pair:middle
      1,	// Pair:second -> Word
      0,	// Pair:third
      0,	// Pair:first_second
      0,	// Pair:third_fourth
    },
    {	// Quad
      1,	// Quad:first -> Word
      1,	// Quad:fourth -> Word
      2,	// Quad:middle -> Pair
      1,	// Quad:second -> Word
      1,	// Quad:third -> Word
      2,	// Quad:first_second -> Pair
      2,	// Quad:third_fourth -> Pair
    },
  };
  assert(RC && "Missing regclass");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < 7 && "Bad subreg");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}

/// Get the weight in units of pressure for this register class.
const RegClassWeight &RefilledRangeGenRegisterInfo::
getRegClassWeight(const TargetRegisterClass *RC) const {
  static const RegClassWeight RCWeightTable[] = {
    {1, 5},  	// Word
    {2, 5},  	// Pair
    {4, 5},  	// Quad
  };
  return RCWeightTable[RC->getID()];
}

/// Get the weight in units of pressure for this register unit.
unsigned RefilledRangeGenRegisterInfo::
getRegUnitWeight(unsigned RegUnit) const {
  assert(RegUnit < 5 && "invalid register unit");
  // All register units have unit weight.
  return 1;
}


// Get the number of dimensions of register pressure.
unsigned RefilledRangeGenRegisterInfo::getNumRegPressureSets() const {
  return 1;
}

// Get the name of this register unit pressure set.
const char *RefilledRangeGenRegisterInfo::
getRegPressureSetName(unsigned Idx) const {
  static const char *PressureNameTable[] = {
    "Word",
  };
  return PressureNameTable[Idx];
}

// Get the register unit pressure limit for this dimension.
// This limit must be adjusted dynamically for reserved registers.
unsigned RefilledRangeGenRegisterInfo::
getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const {
  static const uint8_t PressureLimitTable[] = {
    5,  	// 0: Word
  };
  return PressureLimitTable[Idx];
}

/// Table of pressure sets per register class or unit.
static const int RCSetsTable[] = {
  /* 0 */ 0, -1,
};

/// Get the dimensions of register pressure impacted by this register class.
/// Returns a -1 terminated array of pressure set IDs
const int *RefilledRangeGenRegisterInfo::
getRegClassPressureSets(const TargetRegisterClass *RC) const {
  static const uint8_t RCSetStartTable[] = {
    0,0,0,};
  return &RCSetsTable[RCSetStartTable[RC->getID()]];
}

/// Get the dimensions of register pressure impacted by this register unit.
/// Returns a -1 terminated array of pressure set IDs
const int *RefilledRangeGenRegisterInfo::
getRegUnitPressureSets(unsigned RegUnit) const {
  assert(RegUnit < 5 && "invalid register unit");
  static const uint8_t RUSetStartTable[] = {
    0,0,0,0,0,};
  return &RCSetsTable[RUSetStartTable[RegUnit]];
}

extern const MCRegisterDesc RefilledRangeRegDesc[];
extern const int16_t RefilledRangeRegDiffLists[];
extern const LaneBitmask RefilledRangeLaneMaskLists[];
extern const char RefilledRangeRegStrings[];
extern const char RefilledRangeRegClassStrings[];
extern const MCPhysReg RefilledRangeRegUnitRoots[][2];
extern const uint16_t RefilledRangeSubRegIdxLists[];
extern const uint16_t RefilledRangeRegEncodingTable[];
RefilledRangeGenRegisterInfo::
RefilledRangeGenRegisterInfo(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour,
      unsigned PC, unsigned HwMode)
  : TargetRegisterInfo(&RefilledRangeRegInfoDesc, RegisterClasses, RegisterClasses+3,
             SubRegIndexNameTable, SubRegIdxRangeTable, SubRegIndexLaneMaskTable,
             LaneBitmask(0xFFFFFFFFFFFFFFFF), RegClassInfos, VTLists, HwMode) {
  InitMCRegisterInfo(RefilledRangeRegDesc, 12, RA, PC,
                     RefilledRangeMCRegisterClasses, 3,
                     RefilledRangeRegUnitRoots,
                     5,
                     RefilledRangeRegDiffLists,
                     RefilledRangeLaneMaskLists,
                     RefilledRangeRegStrings,
                     RefilledRangeRegClassStrings,
                     RefilledRangeSubRegIdxLists,
                     8,
                     RefilledRangeRegEncodingTable);

}



ArrayRef<const uint32_t *> RefilledRangeGenRegisterInfo::getRegMasks() const {
  return {};
}

bool RefilledRangeGenRegisterInfo::
isGeneralPurposeRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool RefilledRangeGenRegisterInfo::
isGeneralPurposeRegisterClass(const TargetRegisterClass *RC) const {
  return
      false;
}

bool RefilledRangeGenRegisterInfo::
isFixedRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool RefilledRangeGenRegisterInfo::
isArgumentRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool RefilledRangeGenRegisterInfo::
isConstantPhysReg(MCRegister PhysReg) const {
  return
      false;
}

ArrayRef<const char *> RefilledRangeGenRegisterInfo::getRegMaskNames() const {
  return {};
}

const RefilledRangeFrameLowering *
RefilledRangeGenRegisterInfo::getFrameLowering(const MachineFunction &MF) {
  return static_cast<const RefilledRangeFrameLowering *>(
      MF.getSubtarget().getFrameLowering());
}

} // end namespace llvm

#endif // GET_REGINFO_TARGET_DESC

