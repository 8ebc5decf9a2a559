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
extern const MCRegisterClass ToyMCRegisterClasses[];

namespace Toy {
enum : unsigned {
  NoRegister,
  B = 1,
  A0 = 2,
  A1 = 3,
  A0_A1 = 4,
  NUM_TARGET_REGS // 5
};
} // end namespace Toy

// Register classes

namespace Toy {
enum {
  WordsRegClassID = 0,
  PairsRegClassID = 1,
  Pairs_and_WordsRegClassID = 2,
  Pairs_with_hiRegClassID = 3,

};
} // end namespace Toy


// Subregister indices

enum : uint16_t {
  NoSubRegister,
  hi,	// 1
  lo,	// 2
  NUM_TARGET_SUBREGS
};
// Register pressure sets enum.
namespace Toy {
enum RegisterPressureSets {
  Pairs_with_hi = 0,
  Pairs_and_Words = 1,
  Words = 2,
  Pairs = 3,
};
} // end namespace Toy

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

extern const int16_t ToyRegDiffLists[] = {
  /* 0 */ -2, 1, 0,
  /* 3 */ 2, 0,
};

extern const LaneBitmask ToyLaneMaskLists[] = {
  /* 0 */ LaneBitmask(0x0000000000000002), LaneBitmask(0x0000000000000001), 
  /* 2 */ LaneBitmask(0xFFFFFFFFFFFFFFFF), 
};

extern const uint16_t ToySubRegIdxLists[] = {
  /* 0 */ 2, 1, 
};


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char ToyRegStrings[] = {
  /* 0 */ "A0\000"
  /* 3 */ "A0_A1\000"
  /* 9 */ "B\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterDesc ToyRegDesc[] = { // Descriptors
  { 2, 0, 0, 0, 0, 0, 0, 0 },
  { 9, 2, 2, 2, 8192, 2, 0, 0 },
  { 0, 2, 3, 2, 8193, 2, 0, 0 },
  { 6, 2, 1, 2, 8194, 2, 0, 0 },
  { 3, 0, 2, 0, 4097, 0, 0, 0 },
};

extern const MCPhysReg ToyRegUnitRoots[][2] = {
  { Toy::B },
  { Toy::A0 },
  { Toy::A1 },
};

namespace {     // Register classes...
  // Words Register Class...
  const MCPhysReg Words[] = {
    Toy::A0, Toy::A1, Toy::B, 
  };

  // Words Bit set.
  const uint8_t WordsBits[] = {
    0x0e, 
  };

  // Pairs Register Class...
  const MCPhysReg Pairs[] = {
    Toy::A0_A1, Toy::B, 
  };

  // Pairs Bit set.
  const uint8_t PairsBits[] = {
    0x12, 
  };

  // Pairs_and_Words Register Class...
  const MCPhysReg Pairs_and_Words[] = {
    Toy::B, 
  };

  // Pairs_and_Words Bit set.
  const uint8_t Pairs_and_WordsBits[] = {
    0x02, 
  };

  // Pairs_with_hi Register Class...
  const MCPhysReg Pairs_with_hi[] = {
    Toy::A0_A1, 
  };

  // Pairs_with_hi Bit set.
  const uint8_t Pairs_with_hiBits[] = {
    0x10, 
  };

} // end anonymous namespace


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char ToyRegClassStrings[] = {
  /* 0 */ "Pairs_with_hi\000"
  /* 14 */ "Pairs_and_Words\000"
  /* 30 */ "Pairs\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterClass ToyMCRegisterClasses[] = {
  { Words, WordsBits, 24, 3, sizeof(WordsBits), Toy::WordsRegClassID, 32, 1, true, false },
  { Pairs, PairsBits, 30, 2, sizeof(PairsBits), Toy::PairsRegClassID, 64, 1, true, false },
  { Pairs_and_Words, Pairs_and_WordsBits, 14, 1, sizeof(Pairs_and_WordsBits), Toy::Pairs_and_WordsRegClassID, 64, 1, true, false },
  { Pairs_with_hi, Pairs_with_hiBits, 0, 1, sizeof(Pairs_with_hiBits), Toy::Pairs_with_hiRegClassID, 64, 1, true, false },
};

extern const uint16_t ToyRegEncodingTable[] = {
  0,
  0,
  0,
  0,
  0,
};
static inline void InitToyMCRegisterInfo(MCRegisterInfo *RI, unsigned RA, unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0) {
  RI->InitMCRegisterInfo(ToyRegDesc, 5, RA, PC, ToyMCRegisterClasses, 4, ToyRegUnitRoots, 3, ToyRegDiffLists, ToyLaneMaskLists, ToyRegStrings, ToyRegClassStrings, ToySubRegIdxLists, 3,
ToyRegEncodingTable);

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

class ToyFrameLowering;

struct ToyGenRegisterInfo : public TargetRegisterInfo {
  explicit ToyGenRegisterInfo(unsigned RA, unsigned D = 0, unsigned E = 0,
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
  static const ToyFrameLowering *getFrameLowering(
      const MachineFunction &MF);
};

namespace Toy { // Register classes
  extern const TargetRegisterClass WordsRegClass;
  extern const TargetRegisterClass PairsRegClass;
  extern const TargetRegisterClass Pairs_and_WordsRegClass;
  extern const TargetRegisterClass Pairs_with_hiRegClass;
} // end namespace Toy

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

extern const MCRegisterClass ToyMCRegisterClasses[];

static const MVT::SimpleValueType VTLists[] = {
  /* 0 */ MVT::i32, MVT::Other,
  /* 2 */ MVT::i64, MVT::Other,
};

static const char *SubRegIndexNameTable[] = { "hi", "lo", "" };

static const TargetRegisterInfo::SubRegCoveredBits SubRegIdxRangeTable[] = {
  { 65535, 65535 },
  { 32, 32 },	// hi
  { 0, 32 },	// lo
};


static const LaneBitmask SubRegIndexLaneMaskTable[] = {
  LaneBitmask::getAll(),
  LaneBitmask(0x0000000000000001), // hi
  LaneBitmask(0x0000000000000002), // lo
 };



static const TargetRegisterInfo::RegClassInfo RegClassInfos[] = {
  // Mode = 0 (Default)
  { 32, 32, 32, /*VTLists+*/0 },    // Words
  { 64, 64, 32, /*VTLists+*/2 },    // Pairs
  { 64, 64, 32, /*VTLists+*/2 },    // Pairs_and_Words
  { 64, 64, 32, /*VTLists+*/2 },    // Pairs_with_hi
};
static const uint32_t WordsSubClassMask[] = {
  0x00000005, 
  0x00000008, // hi
  0x00000008, // lo
};

static const uint32_t PairsSubClassMask[] = {
  0x0000000e, 
};

static const uint32_t Pairs_and_WordsSubClassMask[] = {
  0x00000004, 
};

static const uint32_t Pairs_with_hiSubClassMask[] = {
  0x00000008, 
};

static const uint16_t SuperRegIdxSeqs[] = {
  /* 0 */ 1, 2, 0,
};

static unsigned const Pairs_and_WordsSuperclasses[] = {
  Toy::WordsRegClassID,
  Toy::PairsRegClassID,
};

static unsigned const Pairs_with_hiSuperclasses[] = {
  Toy::PairsRegClassID,
};


namespace Toy {   // Register class instances
  extern const TargetRegisterClass WordsRegClass = {
    &ToyMCRegisterClasses[WordsRegClassID],
    WordsSubClassMask,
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

  extern const TargetRegisterClass PairsRegClass = {
    &ToyMCRegisterClasses[PairsRegClassID],
    PairsSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000003),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass Pairs_and_WordsRegClass = {
    &ToyMCRegisterClasses[Pairs_and_WordsRegClassID],
    Pairs_and_WordsSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    Pairs_and_WordsSuperclasses,  2,
    nullptr
  };

  extern const TargetRegisterClass Pairs_with_hiRegClass = {
    &ToyMCRegisterClasses[Pairs_with_hiRegClassID],
    Pairs_with_hiSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000003),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Pairs_with_hiSuperclasses,  1,
    nullptr
  };

} // end namespace Toy

namespace {
  const TargetRegisterClass *const RegisterClasses[] = {
    &Toy::WordsRegClass,
    &Toy::PairsRegClass,
    &Toy::Pairs_and_WordsRegClass,
    &Toy::Pairs_with_hiRegClass,
  };
} // end anonymous namespace

static const uint8_t CostPerUseTable[] = { 
0, 0, 0, 0, 0, };


static const bool InAllocatableClassTable[] = { 
false, true, true, true, true, };


static const TargetRegisterInfoDesc ToyRegInfoDesc = { // Extra Descriptors
CostPerUseTable, 1, InAllocatableClassTable};

unsigned ToyGenRegisterInfo::composeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
  static const uint8_t Rows[1][2] = {
    { 0, 0, },
  };

  --IdxA; assert(IdxA < 2); (void) IdxA;
  --IdxB; assert(IdxB < 2);
  return Rows[0][IdxB];
}

unsigned ToyGenRegisterInfo::reverseComposeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
  static const uint8_t Table[2][2] = {
    { 0, 0, },
    { 0, 0, },
  };

  --IdxA; assert(IdxA < 2);
  --IdxB; assert(IdxB < 2);
  return Table[IdxA][IdxB];
  }

  struct MaskRolOp {
    LaneBitmask Mask;
    uint8_t  RotateLeft;
  };
  static const MaskRolOp LaneMaskComposeSequences[] = {
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  0 }, { LaneBitmask::getNone(), 0 },   // Sequence 0
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  1 }, { LaneBitmask::getNone(), 0 }  // Sequence 2
  };
  static const uint8_t CompositeSequences[] = {
    0, // to hi
    2 // to lo
  };

LaneBitmask ToyGenRegisterInfo::composeSubRegIndexLaneMaskImpl(unsigned IdxA, LaneBitmask LaneMask) const {
  --IdxA; assert(IdxA < 2 && "Subregister index out of bounds");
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

LaneBitmask ToyGenRegisterInfo::reverseComposeSubRegIndexLaneMaskImpl(unsigned IdxA,  LaneBitmask LaneMask) const {
  LaneMask &= getSubRegIndexLaneMask(IdxA);
  --IdxA; assert(IdxA < 2 && "Subregister index out of bounds");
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

const TargetRegisterClass *ToyGenRegisterInfo::getSubClassWithSubReg(const TargetRegisterClass *RC, unsigned Idx) const {
  static const uint8_t Table[4][2] = {
    {	// Words
      0,	// hi
      0,	// lo
    },
    {	// Pairs
      4,	// hi -> Pairs_with_hi
      4,	// lo -> Pairs_with_hi
    },
    {	// Pairs_and_Words
      0,	// hi
      0,	// lo
    },
    {	// Pairs_with_hi
      4,	// hi -> Pairs_with_hi
      4,	// lo -> Pairs_with_hi
    },
  };
  assert(RC && "Missing regclass");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < 2 && "Bad subreg");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}

const TargetRegisterClass *ToyGenRegisterInfo::getSubRegisterClass(const TargetRegisterClass *RC, unsigned Idx) const {
  static const uint8_t Table[4][2] = {
    {	// Words
      0,	// Words:hi
      0,	// Words:lo
    },
    {	// Pairs
      1,	// Pairs:hi -> Words
      1,	// Pairs:lo -> Words
    },
    {	// Pairs_and_Words
      0,	// Pairs_and_Words:hi
      0,	// Pairs_and_Words:lo
    },
    {	// Pairs_with_hi
      1,	// Pairs_with_hi:hi -> Words
      1,	// Pairs_with_hi:lo -> Words
    },
  };
  assert(RC && "Missing regclass");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < 2 && "Bad subreg");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}

/// Get the weight in units of pressure for this register class.
const RegClassWeight &ToyGenRegisterInfo::
getRegClassWeight(const TargetRegisterClass *RC) const {
  static const RegClassWeight RCWeightTable[] = {
    {3166815962, 910513294},  	// Words
    {3166815962, 2038664628},  	// Pairs
    {3166815962, 3166815962},  	// Pairs_and_Words
    {3166815962, 3166815962},  	// Pairs_with_hi
  };
  return RCWeightTable[RC->getID()];
}

/// Get the weight in units of pressure for this register unit.
unsigned ToyGenRegisterInfo::
getRegUnitWeight(unsigned RegUnit) const {
  assert(RegUnit < 3 && "invalid register unit");
  static const uint8_t RUWeightTable[] = {
    2, 3166815962, 3166815962, };
  return RUWeightTable[RegUnit];
}


// Get the number of dimensions of register pressure.
unsigned ToyGenRegisterInfo::getNumRegPressureSets() const {
  return 4;
}

// Get the name of this register unit pressure set.
const char *ToyGenRegisterInfo::
getRegPressureSetName(unsigned Idx) const {
  static const char *PressureNameTable[] = {
    "Pairs_with_hi",
    "Pairs_and_Words",
    "Words",
    "Pairs",
  };
  return PressureNameTable[Idx];
}

// Get the register unit pressure limit for this dimension.
// This limit must be adjusted dynamically for reserved registers.
unsigned ToyGenRegisterInfo::
getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const {
  static const uint32_t PressureLimitTable[] = {
    3166815962,  	// 0: Pairs_with_hi
    3166815962,  	// 1: Pairs_and_Words
    910513294,  	// 2: Words
    2038664628,  	// 3: Pairs
  };
  return PressureLimitTable[Idx];
}

/// Table of pressure sets per register class or unit.
static const int RCSetsTable[] = {
  /* 0 */ 0, 3, -1,
  /* 3 */ 0, 2, 3, -1,
  /* 7 */ 1, 2, 3, -1,
};

/// Get the dimensions of register pressure impacted by this register class.
/// Returns a -1 terminated array of pressure set IDs
const int *ToyGenRegisterInfo::
getRegClassPressureSets(const TargetRegisterClass *RC) const {
  static const uint8_t RCSetStartTable[] = {
    4,1,7,0,};
  return &RCSetsTable[RCSetStartTable[RC->getID()]];
}

/// Get the dimensions of register pressure impacted by this register unit.
/// Returns a -1 terminated array of pressure set IDs
const int *ToyGenRegisterInfo::
getRegUnitPressureSets(unsigned RegUnit) const {
  assert(RegUnit < 3 && "invalid register unit");
  static const uint8_t RUSetStartTable[] = {
    7,3,3,};
  return &RCSetsTable[RUSetStartTable[RegUnit]];
}

extern const MCRegisterDesc ToyRegDesc[];
extern const int16_t ToyRegDiffLists[];
extern const LaneBitmask ToyLaneMaskLists[];
extern const char ToyRegStrings[];
extern const char ToyRegClassStrings[];
extern const MCPhysReg ToyRegUnitRoots[][2];
extern const uint16_t ToySubRegIdxLists[];
extern const uint16_t ToyRegEncodingTable[];
ToyGenRegisterInfo::
ToyGenRegisterInfo(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour,
      unsigned PC, unsigned HwMode)
  : TargetRegisterInfo(&ToyRegInfoDesc, RegisterClasses, RegisterClasses+4,
             SubRegIndexNameTable, SubRegIdxRangeTable, SubRegIndexLaneMaskTable,
             LaneBitmask(0xFFFFFFFFFFFFFFFF), RegClassInfos, VTLists, HwMode) {
  InitMCRegisterInfo(ToyRegDesc, 5, RA, PC,
                     ToyMCRegisterClasses, 4,
                     ToyRegUnitRoots,
                     3,
                     ToyRegDiffLists,
                     ToyLaneMaskLists,
                     ToyRegStrings,
                     ToyRegClassStrings,
                     ToySubRegIdxLists,
                     3,
                     ToyRegEncodingTable);

}



ArrayRef<const uint32_t *> ToyGenRegisterInfo::getRegMasks() const {
  return {};
}

bool ToyGenRegisterInfo::
isGeneralPurposeRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool ToyGenRegisterInfo::
isGeneralPurposeRegisterClass(const TargetRegisterClass *RC) const {
  return
      false;
}

bool ToyGenRegisterInfo::
isFixedRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool ToyGenRegisterInfo::
isArgumentRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool ToyGenRegisterInfo::
isConstantPhysReg(MCRegister PhysReg) const {
  return
      false;
}

ArrayRef<const char *> ToyGenRegisterInfo::getRegMaskNames() const {
  return {};
}

const ToyFrameLowering *
ToyGenRegisterInfo::getFrameLowering(const MachineFunction &MF) {
  return static_cast<const ToyFrameLowering *>(
      MF.getSubtarget().getFrameLowering());
}

} // end namespace llvm

#endif // GET_REGINFO_TARGET_DESC

