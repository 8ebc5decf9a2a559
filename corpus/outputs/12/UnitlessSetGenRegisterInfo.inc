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
extern const MCRegisterClass UnitlessSetMCRegisterClasses[];

namespace UnitlessSet {
enum {
  NoRegister,
  H = 1,
  W = 2,
  NUM_TARGET_REGS // 3
};
} // end namespace UnitlessSet

// Register classes

namespace UnitlessSet {
enum {
  WordRegClassID = 0,

};
} // end namespace UnitlessSet


// Subregister indices

enum : uint16_t {
  NoSubRegister,
  high,	// 1
  NUM_TARGET_SUBREGS
};
// Register pressure sets enum.
namespace UnitlessSet {
enum RegisterPressureSets {
  Word = 0,
};
} // end namespace UnitlessSet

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

extern const MCPhysReg UnitlessSetRegDiffLists[] = {
  /* 0 */ 0, 0,
  /* 2 */ 1, 0,
  /* 4 */ 65535, 0,
};

extern const LaneBitmask UnitlessSetLaneMaskLists[] = {
  /* 0 */ LaneBitmask(0x0000000000000000), LaneBitmask::getAll(),
  /* 2 */ LaneBitmask(0x0000000000000001), LaneBitmask::getAll(),
};

extern const uint16_t UnitlessSetSubRegIdxLists[] = {
  /* 0 */ 1, 0,
};

extern const MCRegisterInfo::SubRegCoveredBits UnitlessSetSubRegIdxRanges[] = {
  { 65535, 65535 },
  { 16, 16 },	// high
};


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char UnitlessSetRegStrings[] = {
  /* 0 */ "H\0"
  /* 2 */ "W\0"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterDesc UnitlessSetRegDesc[] = { // Descriptors
  { 1, 0, 0, 0, 0, 0 },
  { 0, 1, 2, 1, 0, 0 },
  { 2, 4, 1, 0, 0, 2 },
};

extern const MCPhysReg UnitlessSetRegUnitRoots[][2] = {
  { UnitlessSet::H },
};

namespace {     // Register classes...
  // Word Register Class...
  const MCPhysReg Word[] = {
    UnitlessSet::W, 
  };

  // Word Bit set.
  const uint8_t WordBits[] = {
    0x04, 
  };

} // end anonymous namespace


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char UnitlessSetRegClassStrings[] = {
  /* 0 */ "Word\0"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterClass UnitlessSetMCRegisterClasses[] = {
  { Word, WordBits, 0, 1, sizeof(WordBits), UnitlessSet::WordRegClassID, 1, true },
};

extern const uint16_t UnitlessSetRegEncodingTable[] = {
  0,
  0,
  0,
};
static inline void InitUnitlessSetMCRegisterInfo(MCRegisterInfo *RI, unsigned RA, unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0) {
  RI->InitMCRegisterInfo(UnitlessSetRegDesc, 3, RA, PC, UnitlessSetMCRegisterClasses, 1, UnitlessSetRegUnitRoots, 1, UnitlessSetRegDiffLists, UnitlessSetLaneMaskLists, UnitlessSetRegStrings, UnitlessSetRegClassStrings, UnitlessSetSubRegIdxLists, 2,
UnitlessSetSubRegIdxRanges, UnitlessSetRegEncodingTable);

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

class UnitlessSetFrameLowering;

struct UnitlessSetGenRegisterInfo : public TargetRegisterInfo {
  explicit UnitlessSetGenRegisterInfo(unsigned RA, unsigned D = 0, unsigned E = 0,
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
  static const UnitlessSetFrameLowering *getFrameLowering(
      const MachineFunction &MF);
};

namespace UnitlessSet { // Register classes
  extern const TargetRegisterClass WordRegClass;
} // end namespace UnitlessSet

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

extern const MCRegisterClass UnitlessSetMCRegisterClasses[];

static const MVT::SimpleValueType VTLists[] = {
  /* 0 */ MVT::i32, MVT::Other,
};

static const char *const SubRegIndexNameTable[] = { "high", "" };


static const LaneBitmask SubRegIndexLaneMaskTable[] = {
  LaneBitmask::getAll(),
  LaneBitmask(0x0000000000000001), // high
 };



static const TargetRegisterInfo::RegClassInfo RegClassInfos[] = {
  // Mode = 0 (Default)
  { 32, 32, 32, VTLists+0 },    // Word
};

static const TargetRegisterClass *const NullRegClasses[] = { nullptr };

static const uint32_t WordSubClassMask[] = {
  0x00000001, 
};

static const uint16_t SuperRegIdxSeqs[] = {
  /* 0 */ 0,
};


namespace UnitlessSet {   // Register class instances
  extern const TargetRegisterClass WordRegClass = {
    &UnitlessSetMCRegisterClasses[WordRegClassID],
    WordSubClassMask,
    SuperRegIdxSeqs + 0,
    LaneBitmask(0x0000000000000001),
    0,
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

} // end namespace UnitlessSet

namespace {
  const TargetRegisterClass *const RegisterClasses[] = {
    &UnitlessSet::WordRegClass,
  };
} // end anonymous namespace

static const TargetRegisterInfoDesc UnitlessSetRegInfoDesc[] = { // Extra Descriptors
  { 0, false },
  { 0, false },
  { 0, true },
};
unsigned UnitlessSetGenRegisterInfo::composeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
  static const uint8_t Rows[1][1] = {
    { 0, },
  };

  --IdxA; assert(IdxA < 1);
  --IdxB; assert(IdxB < 1);
  return Rows[0][IdxB];
}

  struct MaskRolOp {
    LaneBitmask Mask;
    uint8_t  RotateLeft;
  };
  static const MaskRolOp LaneMaskComposeSequences[] = {
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  0 }, { LaneBitmask::getNone(), 0 }  // Sequence 0
  };
  static const MaskRolOp *const CompositeSequences[] = {
    &LaneMaskComposeSequences[0] // to high
  };

LaneBitmask UnitlessSetGenRegisterInfo::composeSubRegIndexLaneMaskImpl(unsigned IdxA, LaneBitmask LaneMask) const {
  --IdxA; assert(IdxA < 1 && "Subregister index out of bounds");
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

LaneBitmask UnitlessSetGenRegisterInfo::reverseComposeSubRegIndexLaneMaskImpl(unsigned IdxA,  LaneBitmask LaneMask) const {
  LaneMask &= getSubRegIndexLaneMask(IdxA);
  --IdxA; assert(IdxA < 1 && "Subregister index out of bounds");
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

const TargetRegisterClass *UnitlessSetGenRegisterInfo::getSubClassWithSubReg(const TargetRegisterClass *RC, unsigned Idx) const {
  static const uint8_t Table[1][1] = {
    {	// Word
      0,	// high
    },
  };
  assert(RC && "Missing regclass");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < 1 && "Bad subreg");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}

/// Get the weight in units of pressure for this register class.
const RegClassWeight &UnitlessSetGenRegisterInfo::
getRegClassWeight(const TargetRegisterClass *RC) const {
  static const RegClassWeight RCWeightTable[] = {
    {0, 0},  	// Word
  };
  return RCWeightTable[RC->getID()];
}

/// Get the weight in units of pressure for this register unit.
unsigned UnitlessSetGenRegisterInfo::
getRegUnitWeight(unsigned RegUnit) const {
  assert(RegUnit < 1 && "invalid register unit");
  // All register units have unit weight.
  return 1;
}


// Get the number of dimensions of register pressure.
unsigned UnitlessSetGenRegisterInfo::getNumRegPressureSets() const {
  return 1;
}

// Get the name of this register unit pressure set.
const char *UnitlessSetGenRegisterInfo::
getRegPressureSetName(unsigned Idx) const {
  static const char *const PressureNameTable[] = {
    "Word",
  };
  return PressureNameTable[Idx];
}

// Get the register unit pressure limit for this dimension.
// This limit must be adjusted dynamically for reserved registers.
unsigned UnitlessSetGenRegisterInfo::
getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const {
  static const uint8_t PressureLimitTable[] = {
    0,  	// 0: Word
  };
  return PressureLimitTable[Idx];
}

/// Table of pressure sets per register class or unit.
static const int RCSetsTable[] = {
  /* 0 */ -1,
};

/// Get the dimensions of register pressure impacted by this register class.
/// Returns a -1 terminated array of pressure set IDs
const int *UnitlessSetGenRegisterInfo::
getRegClassPressureSets(const TargetRegisterClass *RC) const {
  static const uint8_t RCSetStartTable[] = {
    0,};
  return &RCSetsTable[RCSetStartTable[RC->getID()]];
}

/// Get the dimensions of register pressure impacted by this register unit.
/// Returns a -1 terminated array of pressure set IDs
const int *UnitlessSetGenRegisterInfo::
getRegUnitPressureSets(unsigned RegUnit) const {
  assert(RegUnit < 1 && "invalid register unit");
  static const uint8_t RUSetStartTable[] = {
    0,};
  return &RCSetsTable[RUSetStartTable[RegUnit]];
}

extern const MCRegisterDesc UnitlessSetRegDesc[];
extern const MCPhysReg UnitlessSetRegDiffLists[];
extern const LaneBitmask UnitlessSetLaneMaskLists[];
extern const char UnitlessSetRegStrings[];
extern const char UnitlessSetRegClassStrings[];
extern const MCPhysReg UnitlessSetRegUnitRoots[][2];
extern const uint16_t UnitlessSetSubRegIdxLists[];
extern const MCRegisterInfo::SubRegCoveredBits UnitlessSetSubRegIdxRanges[];
extern const uint16_t UnitlessSetRegEncodingTable[];
UnitlessSetGenRegisterInfo::
UnitlessSetGenRegisterInfo(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour,
      unsigned PC, unsigned HwMode)
  : TargetRegisterInfo(UnitlessSetRegInfoDesc, RegisterClasses, RegisterClasses+1,
             SubRegIndexNameTable, SubRegIndexLaneMaskTable,
             LaneBitmask(0xFFFFFFFFFFFFFFFE), RegClassInfos, HwMode) {
  InitMCRegisterInfo(UnitlessSetRegDesc, 3, RA, PC,
                     UnitlessSetMCRegisterClasses, 1,
                     UnitlessSetRegUnitRoots,
                     1,
                     UnitlessSetRegDiffLists,
                     UnitlessSetLaneMaskLists,
                     UnitlessSetRegStrings,
                     UnitlessSetRegClassStrings,
                     UnitlessSetSubRegIdxLists,
                     2,
                     UnitlessSetSubRegIdxRanges,
                     UnitlessSetRegEncodingTable);

}



ArrayRef<const uint32_t *> UnitlessSetGenRegisterInfo::getRegMasks() const {
  return None;
}

ArrayRef<const char *> UnitlessSetGenRegisterInfo::getRegMaskNames() const {
  return None;
}

const UnitlessSetFrameLowering *
UnitlessSetGenRegisterInfo::getFrameLowering(const MachineFunction &MF) {
  return static_cast<const UnitlessSetFrameLowering *>(
      MF.getSubtarget().getFrameLowering());
}

} // end namespace llvm

#endif // GET_REGINFO_TARGET_DESC

