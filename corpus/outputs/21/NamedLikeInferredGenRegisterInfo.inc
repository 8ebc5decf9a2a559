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
extern const MCRegisterClass NamedLikeInferredMCRegisterClasses[];

namespace NamedLikeInferred {
enum : unsigned {
  NoRegister,
  R0 = 1,
  R1 = 2,
  R2 = 3,
  R3 = 4,
  R4 = 5,
  R5 = 6,
  R0_R1 = 7,
  R2_R3 = 8,
  R4_R5 = 9,
  NUM_TARGET_REGS // 10
};
} // end namespace NamedLikeInferred

// Register classes

namespace NamedLikeInferred {
enum {
  WordRegClassID = 0,
  FirstRegClassID = 1,
  PairRegClassID = 2,
  Pair_with_lo_in_FirstRegClassID = 3,

};
} // end namespace NamedLikeInferred


// Subregister indices

enum : uint16_t {
  NoSubRegister,
  hi,	// 1
  lo,	// 2
  NUM_TARGET_SUBREGS
};
// Register pressure sets enum.
namespace NamedLikeInferred {
enum RegisterPressureSets {
  Word = 0,
};
} // end namespace NamedLikeInferred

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

extern const int16_t NamedLikeInferredRegDiffLists[] = {
  /* 0 */ -6, 1, 0,
  /* 3 */ -5, 1, 0,
  /* 6 */ -4, 1, 0,
  /* 9 */ 3, 0,
  /* 11 */ 4, 0,
  /* 13 */ 5, 0,
  /* 15 */ 6, 0,
};

extern const LaneBitmask NamedLikeInferredLaneMaskLists[] = {
  /* 0 */ LaneBitmask(0x0000000000000002), LaneBitmask(0x0000000000000001), 
  /* 2 */ LaneBitmask(0xFFFFFFFFFFFFFFFF), 
};

extern const uint16_t NamedLikeInferredSubRegIdxLists[] = {
  /* 0 */ 2, 1, 
};


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char NamedLikeInferredRegStrings[] = {
  /* 0 */ "R0\000"
  /* 3 */ "R0_R1\000"
  /* 9 */ "R2\000"
  /* 12 */ "R2_R3\000"
  /* 18 */ "R4\000"
  /* 21 */ "R4_R5\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterDesc NamedLikeInferredRegDesc[] = { // Descriptors
  { 2, 0, 0, 0, 0, 0, 0, 0 },
  { 0, 2, 15, 2, 8192, 2, 0, 0 },
  { 6, 2, 13, 2, 8193, 2, 0, 0 },
  { 9, 2, 13, 2, 8194, 2, 0, 0 },
  { 15, 2, 11, 2, 8195, 2, 0, 0 },
  { 18, 2, 11, 2, 8196, 2, 0, 0 },
  { 24, 2, 9, 2, 8197, 2, 0, 0 },
  { 3, 0, 2, 0, 4096, 0, 0, 0 },
  { 12, 3, 2, 0, 4098, 0, 0, 0 },
  { 21, 6, 2, 0, 4100, 0, 0, 0 },
};

extern const MCPhysReg NamedLikeInferredRegUnitRoots[][2] = {
  { NamedLikeInferred::R0 },
  { NamedLikeInferred::R1 },
  { NamedLikeInferred::R2 },
  { NamedLikeInferred::R3 },
  { NamedLikeInferred::R4 },
  { NamedLikeInferred::R5 },
};

namespace {     // Register classes...
  // Word Register Class...
  const MCPhysReg Word[] = {
    NamedLikeInferred::R0, NamedLikeInferred::R1, NamedLikeInferred::R2, NamedLikeInferred::R3, NamedLikeInferred::R4, NamedLikeInferred::R5, 
  };

  // Word Bit set.
  const uint8_t WordBits[] = {
    0x7e, 
  };

  // First Register Class...
  const MCPhysReg First[] = {
    NamedLikeInferred::R0, NamedLikeInferred::R2, 
  };

  // First Bit set.
  const uint8_t FirstBits[] = {
    0x0a, 
  };

  // Pair Register Class...
  const MCPhysReg Pair[] = {
    NamedLikeInferred::R0_R1, NamedLikeInferred::R2_R3, NamedLikeInferred::R4_R5, 
  };

  // Pair Bit set.
  const uint8_t PairBits[] = {
    0x80, 0x03, 
  };

  // Pair_with_lo_in_First Register Class...
  const MCPhysReg Pair_with_lo_in_First[] = {
    NamedLikeInferred::R2_R3, NamedLikeInferred::R0_R1, 
  };

  // Pair_with_lo_in_First Bit set.
  const uint8_t Pair_with_lo_in_FirstBits[] = {
    0x80, 0x01, 
  };

} // end anonymous namespace


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char NamedLikeInferredRegClassStrings[] = {
  /* 0 */ "Word\000"
  /* 5 */ "Pair\000"
  /* 10 */ "Pair_with_lo_in_First\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterClass NamedLikeInferredMCRegisterClasses[] = {
  { Word, WordBits, 0, 6, sizeof(WordBits), NamedLikeInferred::WordRegClassID, 32, 1, true, false },
  { First, FirstBits, 26, 2, sizeof(FirstBits), NamedLikeInferred::FirstRegClassID, 32, 1, true, false },
  { Pair, PairBits, 5, 3, sizeof(PairBits), NamedLikeInferred::PairRegClassID, 64, 1, true, false },
  { Pair_with_lo_in_First, Pair_with_lo_in_FirstBits, 10, 2, sizeof(Pair_with_lo_in_FirstBits), NamedLikeInferred::Pair_with_lo_in_FirstRegClassID, 64, 3, true, false },
};

extern const uint16_t NamedLikeInferredRegEncodingTable[] = {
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
static inline void InitNamedLikeInferredMCRegisterInfo(MCRegisterInfo *RI, unsigned RA, unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0) {
  RI->InitMCRegisterInfo(NamedLikeInferredRegDesc, 10, RA, PC, NamedLikeInferredMCRegisterClasses, 4, NamedLikeInferredRegUnitRoots, 6, NamedLikeInferredRegDiffLists, NamedLikeInferredLaneMaskLists, NamedLikeInferredRegStrings, NamedLikeInferredRegClassStrings, NamedLikeInferredSubRegIdxLists, 3,
NamedLikeInferredRegEncodingTable);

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

class NamedLikeInferredFrameLowering;

struct NamedLikeInferredGenRegisterInfo : public TargetRegisterInfo {
  explicit NamedLikeInferredGenRegisterInfo(unsigned RA, unsigned D = 0, unsigned E = 0,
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
  static const NamedLikeInferredFrameLowering *getFrameLowering(
      const MachineFunction &MF);
};

namespace NamedLikeInferred { // Register classes
  extern const TargetRegisterClass WordRegClass;
  extern const TargetRegisterClass FirstRegClass;
  extern const TargetRegisterClass PairRegClass;
  extern const TargetRegisterClass Pair_with_lo_in_FirstRegClass;
} // end namespace NamedLikeInferred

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

extern const MCRegisterClass NamedLikeInferredMCRegisterClasses[];

static const MVT::SimpleValueType VTLists[] = {
  /* 0 */ MVT::Untyped, MVT::Other,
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
  { 32, 32, 32, /*VTLists+*/0 },    // Word
  { 32, 32, 32, /*VTLists+*/0 },    // First
  { 64, 64, 64, /*VTLists+*/0 },    // Pair
  { 64, 64, 64, /*VTLists+*/0 },    // Pair_with_lo_in_First
};
static const uint32_t WordSubClassMask[] = {
  0x00000003, 
  0x0000000c, // hi
  0x0000000c, // lo
};

static const uint32_t FirstSubClassMask[] = {
  0x00000002, 
  0x00000008, // lo
};

static const uint32_t PairSubClassMask[] = {
  0x0000000c, 
};

static const uint32_t Pair_with_lo_in_FirstSubClassMask[] = {
  0x00000008, 
};

static const uint16_t SuperRegIdxSeqs[] = {
  /* 0 */ 1, 2, 0,
};

static unsigned const FirstSuperclasses[] = {
  NamedLikeInferred::WordRegClassID,
};

static unsigned const Pair_with_lo_in_FirstSuperclasses[] = {
  NamedLikeInferred::PairRegClassID,
};


namespace NamedLikeInferred {   // Register class instances
  extern const TargetRegisterClass WordRegClass = {
    &NamedLikeInferredMCRegisterClasses[WordRegClassID],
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

  extern const TargetRegisterClass FirstRegClass = {
    &NamedLikeInferredMCRegisterClasses[FirstRegClassID],
    FirstSubClassMask,
    SuperRegIdxSeqs + 1,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    FirstSuperclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass PairRegClass = {
    &NamedLikeInferredMCRegisterClasses[PairRegClassID],
    PairSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000003),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass Pair_with_lo_in_FirstRegClass = {
    &NamedLikeInferredMCRegisterClasses[Pair_with_lo_in_FirstRegClassID],
    Pair_with_lo_in_FirstSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000000000003),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    Pair_with_lo_in_FirstSuperclasses,  1,
    nullptr
  };

} // end namespace NamedLikeInferred

namespace {
  const TargetRegisterClass *const RegisterClasses[] = {
    &NamedLikeInferred::WordRegClass,
    &NamedLikeInferred::FirstRegClass,
    &NamedLikeInferred::PairRegClass,
    &NamedLikeInferred::Pair_with_lo_in_FirstRegClass,
  };
} // end anonymous namespace

static const uint8_t CostPerUseTable[] = { 
0, 0, 0, 0, 0, 0, 0, 0, 0, 0, };


static const bool InAllocatableClassTable[] = { 
false, true, true, true, true, true, true, true, true, true, };


static const TargetRegisterInfoDesc NamedLikeInferredRegInfoDesc = { // Extra Descriptors
CostPerUseTable, 1, InAllocatableClassTable};

unsigned NamedLikeInferredGenRegisterInfo::composeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
  static const uint8_t Rows[1][2] = {
    { 0, 0, },
  };

  --IdxA; assert(IdxA < 2); (void) IdxA;
  --IdxB; assert(IdxB < 2);
  return Rows[0][IdxB];
}

unsigned NamedLikeInferredGenRegisterInfo::reverseComposeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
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

LaneBitmask NamedLikeInferredGenRegisterInfo::composeSubRegIndexLaneMaskImpl(unsigned IdxA, LaneBitmask LaneMask) const {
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

LaneBitmask NamedLikeInferredGenRegisterInfo::reverseComposeSubRegIndexLaneMaskImpl(unsigned IdxA,  LaneBitmask LaneMask) const {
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

const TargetRegisterClass *NamedLikeInferredGenRegisterInfo::getSubClassWithSubReg(const TargetRegisterClass *RC, unsigned Idx) const {
  static const uint8_t Table[4][2] = {
    {	// Word
      0,	// hi
      0,	// lo
    },
    {	// First
      0,	// hi
      0,	// lo
    },
    {	// Pair
      3,	// hi -> Pair
      3,	// lo -> Pair
    },
    {	// Pair_with_lo_in_First
      4,	// hi -> Pair_with_lo_in_First
      4,	// lo -> Pair_with_lo_in_First
    },
  };
  assert(RC && "Missing regclass");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < 2 && "Bad subreg");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}

const TargetRegisterClass *NamedLikeInferredGenRegisterInfo::getSubRegisterClass(const TargetRegisterClass *RC, unsigned Idx) const {
  static const uint8_t Table[4][2] = {
    {	// Word
      0,	// Word:hi
      0,	// Word:lo
    },
    {	// First
      0,	// First:hi
      0,	// First:lo
    },
    {	// Pair
      1,	// Pair:hi -> Word
      1,	// Pair:lo -> Word
    },
    {	// Pair_with_lo_in_First
      1,	// Pair_with_lo_in_First:hi -> Word
      2,	// Pair_with_lo_in_First:lo -> First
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
const RegClassWeight &NamedLikeInferredGenRegisterInfo::
getRegClassWeight(const TargetRegisterClass *RC) const {
  static const RegClassWeight RCWeightTable[] = {
    {1, 6},  	// Word
    {1, 2},  	// First
    {2, 6},  	// Pair
    {2, 4},  	// Pair_with_lo_in_First
  };
  return RCWeightTable[RC->getID()];
}

/// Get the weight in units of pressure for this register unit.
unsigned NamedLikeInferredGenRegisterInfo::
getRegUnitWeight(unsigned RegUnit) const {
  assert(RegUnit < 6 && "invalid register unit");
  // All register units have unit weight.
  return 1;
}


// Get the number of dimensions of register pressure.
unsigned NamedLikeInferredGenRegisterInfo::getNumRegPressureSets() const {
  return 1;
}

// Get the name of this register unit pressure set.
const char *NamedLikeInferredGenRegisterInfo::
getRegPressureSetName(unsigned Idx) const {
  static const char *PressureNameTable[] = {
    "Word",
  };
  return PressureNameTable[Idx];
}

// Get the register unit pressure limit for this dimension.
// This limit must be adjusted dynamically for reserved registers.
unsigned NamedLikeInferredGenRegisterInfo::
getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const {
  static const uint8_t PressureLimitTable[] = {
    6,  	// 0: Word
  };
  return PressureLimitTable[Idx];
}

/// Table of pressure sets per register class or unit.
static const int RCSetsTable[] = {
  /* 0 */ 0, -1,
};

/// Get the dimensions of register pressure impacted by this register class.
/// Returns a -1 terminated array of pressure set IDs
const int *NamedLikeInferredGenRegisterInfo::
getRegClassPressureSets(const TargetRegisterClass *RC) const {
  static const uint8_t RCSetStartTable[] = {
    0,0,0,0,};
  return &RCSetsTable[RCSetStartTable[RC->getID()]];
}

/// Get the dimensions of register pressure impacted by this register unit.
/// Returns a -1 terminated array of pressure set IDs
const int *NamedLikeInferredGenRegisterInfo::
getRegUnitPressureSets(unsigned RegUnit) const {
  assert(RegUnit < 6 && "invalid register unit");
  static const uint8_t RUSetStartTable[] = {
    0,0,0,0,0,0,};
  return &RCSetsTable[RUSetStartTable[RegUnit]];
}

extern const MCRegisterDesc NamedLikeInferredRegDesc[];
extern const int16_t NamedLikeInferredRegDiffLists[];
extern const LaneBitmask NamedLikeInferredLaneMaskLists[];
extern const char NamedLikeInferredRegStrings[];
extern const char NamedLikeInferredRegClassStrings[];
extern const MCPhysReg NamedLikeInferredRegUnitRoots[][2];
extern const uint16_t NamedLikeInferredSubRegIdxLists[];
extern const uint16_t NamedLikeInferredRegEncodingTable[];
NamedLikeInferredGenRegisterInfo::
NamedLikeInferredGenRegisterInfo(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour,
      unsigned PC, unsigned HwMode)
  : TargetRegisterInfo(&NamedLikeInferredRegInfoDesc, RegisterClasses, RegisterClasses+4,
             SubRegIndexNameTable, SubRegIdxRangeTable, SubRegIndexLaneMaskTable,
             LaneBitmask(0xFFFFFFFFFFFFFFFF), RegClassInfos, VTLists, HwMode) {
  InitMCRegisterInfo(NamedLikeInferredRegDesc, 10, RA, PC,
                     NamedLikeInferredMCRegisterClasses, 4,
                     NamedLikeInferredRegUnitRoots,
                     6,
                     NamedLikeInferredRegDiffLists,
                     NamedLikeInferredLaneMaskLists,
                     NamedLikeInferredRegStrings,
                     NamedLikeInferredRegClassStrings,
                     NamedLikeInferredSubRegIdxLists,
                     3,
                     NamedLikeInferredRegEncodingTable);

}



ArrayRef<const uint32_t *> NamedLikeInferredGenRegisterInfo::getRegMasks() const {
  return {};
}

bool NamedLikeInferredGenRegisterInfo::
isGeneralPurposeRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool NamedLikeInferredGenRegisterInfo::
isGeneralPurposeRegisterClass(const TargetRegisterClass *RC) const {
  return
      false;
}

bool NamedLikeInferredGenRegisterInfo::
isFixedRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool NamedLikeInferredGenRegisterInfo::
isArgumentRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool NamedLikeInferredGenRegisterInfo::
isConstantPhysReg(MCRegister PhysReg) const {
  return
      false;
}

ArrayRef<const char *> NamedLikeInferredGenRegisterInfo::getRegMaskNames() const {
  return {};
}

const NamedLikeInferredFrameLowering *
NamedLikeInferredGenRegisterInfo::getFrameLowering(const MachineFunction &MF) {
  return static_cast<const NamedLikeInferredFrameLowering *>(
      MF.getSubtarget().getFrameLowering());
}

} // end namespace llvm

#endif // GET_REGINFO_TARGET_DESC

