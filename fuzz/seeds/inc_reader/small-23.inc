#ifdef GET_REGINFO_ENUM
#undef GET_REGINFO_ENUM

#include "-Enums.inc"

#endif // GET_REGINFO_ENUM

#ifdef GET_REGINFO_MC_DESC
#undef GET_REGINFO_MC_DESC

#include "-MCDesc.inc"

#endif // GET_REGINFO_MC_DESC

#ifdef GET_REGINFO_HEADER
#undef GET_REGINFO_HEADER

#include "-Header.inc"

#endif // GET_REGINFO_HEADER

#ifdef GET_REGINFO_TARGET_DESC
#undef GET_REGINFO_TARGET_DESC

#include "-TargetDesc.inc"

#endif // GET_REGINFO_TARGET_DESC

/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target Register Enum Values                                                *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

namespace llvm {

class MCRegisterClass;
const MCRegisterClass &getToyMCRegisterClass(unsigned RC);
namespace Toy {

enum : unsigned {
  NoRegister,
  R0 = 1,
  R1 = 2,
  R2 = 3,
  R0_R1 = 4,
  R1_R2 = 5,
  NUM_TARGET_REGS // 6
};

} // namespace Toy

// Register classes

namespace Toy {

enum {
  WordsRegClassID = 0,
  PairsRegClassID = 1,

};

} // namespace Toy

// Subregister indices

namespace Toy {

enum : uint16_t {
  NoSubRegister,
  hi,	// 1
  lo,	// 2
  NUM_TARGET_SUBREGS
};

} // namespace Toy
// Register pressure sets enum.
namespace Toy {

enum RegisterPressureSets {
  Words = 0,
};

} // namespace Toy

} // namespace llvm
/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Register Information Header Fragment                                       *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#include "llvm/CodeGen/TargetRegisterInfo.h"

namespace llvm {

class ToyFrameLowering;

extern const MCRegisterClassStorage<2, 5, 2, 4, 3, 0> ToyMCRegisterClassStorage;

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
  unsigned getRegUnitWeight(MCRegUnit RegUnit) const override;
  unsigned getNumRegPressureSets() const override;
  const char *getRegPressureSetName(unsigned Idx) const override;
  unsigned getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const override;
  const int *getRegClassPressureSets(const TargetRegisterClass *RC) const override;
  const int *getRegUnitPressureSets(MCRegUnit RegUnit) const override;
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
   ArrayRef<MCPhysReg> getRawAllocationOrder(const TargetRegisterClass &RC, const MachineFunction &MF, bool Rev) const override;
  const TargetRegisterClass *getMinimalPhysRegClass(MCRegister Reg) const override;
};

namespace Toy {

// Register classes
static constexpr const TargetRegisterClass &WordsRegClass = ToyMCRegisterClassStorage.Classes[0];
static constexpr const TargetRegisterClass &PairsRegClass = ToyMCRegisterClassStorage.Classes[1];

} // namespace Toy

} // namespace llvm
/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* MC Register Information                                                    *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

namespace llvm {

extern const int16_t ToyRegDiffLists[] = {
  /* 0 */ -3, 1, 0,
  /* 3 */ 2, 1, 0,
  /* 6 */ 2, 0,
  /* 8 */ 3, 0,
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
  /* 0 */ "R0\000"
  /* 3 */ "R0_R1\000"
  /* 9 */ "R1_R2\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterDesc ToyRegDesc[] = { // Descriptors
  { 2, 0, 0, 0, 0, 0, 0, 0 },
  { 0, 2, 8, 2, 8192, 2, 0, 0 },
  { 6, 2, 3, 2, 8193, 2, 0, 0 },
  { 12, 2, 6, 2, 8194, 2, 0, 0 },
  { 3, 0, 2, 0, 4096, 0, 0, 0 },
  { 9, 0, 2, 0, 4097, 0, 0, 0 },
};

extern const MCPhysReg ToyRegUnitRoots[][2] = {
  { Toy::R0 },
  { Toy::R1 },
  { Toy::R2 },
};

// Register classes...

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char ToyRegClassStrings[] = {
  /* 0 */ "Words\000"
  /* 6 */ "Pairs\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

using ToyRegisterClassStorage = MCRegisterClassStorage<2, 5, 2, 4, 3, 0>;
extern const MCRegisterClassStorage<2, 5, 2, 4, 3, 0> ToyMCRegisterClassStorage = {
  {
    {
      offsetof(ToyRegisterClassStorage, Regs[0]) - 0 * sizeof(MCRegisterClass),
      offsetof(ToyRegisterClassStorage, BitSets[0]) - 0 * sizeof(MCRegisterClass),
      0,
      32,
      3,
      1,
      Toy::WordsRegClassID,
      1, /* CopyCost */
      true, /* Allocatable */
      false,
      offsetof(ToyRegisterClassStorage, SubClassMasks[0]) - 0 * sizeof(MCRegisterClass),
      offsetof(ToyRegisterClassStorage, SuperRegIdxSeqs[0]) - 0 * sizeof(MCRegisterClass),
      LaneBitmask(0x0000000000000001),
      0,
      false,
      0x00, /* TSFlags */
      0, /* SpillStackID */
      false, /* HasDisjunctSubRegs */
      false, /* CoveredBySubRegs */
      offsetof(ToyRegisterClassStorage, SuperClasses[0]) - 0 * sizeof(MCRegisterClass),
      0
    },
    {
      offsetof(ToyRegisterClassStorage, Regs[3]) - 1 * sizeof(MCRegisterClass),
      offsetof(ToyRegisterClassStorage, BitSets[1]) - 1 * sizeof(MCRegisterClass),
      6,
      64,
      2,
      1,
      Toy::PairsRegClassID,
      1, /* CopyCost */
      true, /* Allocatable */
      false,
      offsetof(ToyRegisterClassStorage, SubClassMasks[3]) - 1 * sizeof(MCRegisterClass),
      offsetof(ToyRegisterClassStorage, SuperRegIdxSeqs[2]) - 1 * sizeof(MCRegisterClass),
      LaneBitmask(0x0000000000000003),
      0,
      false,
      0x00, /* TSFlags */
      0, /* SpillStackID */
      true, /* HasDisjunctSubRegs */
      true, /* CoveredBySubRegs */
      offsetof(ToyRegisterClassStorage, SuperClasses[0]) - 1 * sizeof(MCRegisterClass),
      0
    },
  },
  {
    /* 0 */ Toy::R0, Toy::R1, Toy::R2, 
    /* 3 */ Toy::R0_R1, Toy::R1_R2, 
  },
  {
    /* 0 */ 0x0e, 
    /* 1 */ 0x30, 
  },
  {
    // 0 Words
    0x00000001, 
    0x00000002, // hi
    0x00000002, // lo
    // 3 Pairs
    0x00000002, 
  },
  {
  /* 0 */ 1, 2, 0,
  },
  {
    /* 0 Words */ 
    /* 0 Pairs */ 
  }
};

const MCRegisterClass &getToyMCRegisterClass(unsigned RC) {
  return ToyMCRegisterClassStorage.Classes[RC];
}

// Toy Dwarf<->LLVM register mappings.
extern const MCRegisterInfo::DwarfLLVMRegPair ToyDwarfFlavour0Dwarf2L[] = {
  { 0U, Toy::R0 },
  { 1U, Toy::R1 },
  { 2U, Toy::R2 },
};
extern const unsigned ToyDwarfFlavour0Dwarf2LSize = std::size(ToyDwarfFlavour0Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair ToyEHFlavour0Dwarf2L[] = {
  { 0U, Toy::R0 },
  { 1U, Toy::R1 },
  { 2U, Toy::R2 },
};
extern const unsigned ToyEHFlavour0Dwarf2LSize = std::size(ToyEHFlavour0Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair ToyDwarfFlavour0L2Dwarf[] = {
  { Toy::R0, 0U },
  { Toy::R1, 1U },
  { Toy::R2, 2U },
};
extern const unsigned ToyDwarfFlavour0L2DwarfSize = std::size(ToyDwarfFlavour0L2Dwarf);

extern const MCRegisterInfo::DwarfLLVMRegPair ToyEHFlavour0L2Dwarf[] = {
  { Toy::R0, 0U },
  { Toy::R1, 1U },
  { Toy::R2, 2U },
};
extern const unsigned ToyEHFlavour0L2DwarfSize = std::size(ToyEHFlavour0L2Dwarf);

extern const uint16_t ToyRegEncodingTable[] = {
  0,
  0,
  1,
  2,
  0,
  1,
};
static inline void InitToyMCRegisterInfo(MCRegisterInfo *RI, unsigned RA, unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0) {
  RI->InitMCRegisterInfo(ToyRegDesc, 6, RA, PC, ToyMCRegisterClassStorage.Classes, 2, ToyRegUnitRoots, 3, ToyRegDiffLists, ToyLaneMaskLists, ToyRegStrings, ToyRegClassStrings, ToySubRegIdxLists, 3,
ToyRegEncodingTable, nullptr);

  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapDwarfRegsToLLVMRegs(ToyDwarfFlavour0Dwarf2L, ToyDwarfFlavour0Dwarf2LSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapDwarfRegsToLLVMRegs(ToyEHFlavour0Dwarf2L, ToyEHFlavour0Dwarf2LSize, true);
    break;
  }
  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapLLVMRegsToDwarfRegs(ToyDwarfFlavour0L2Dwarf, ToyDwarfFlavour0L2DwarfSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapLLVMRegsToDwarfRegs(ToyEHFlavour0L2Dwarf, ToyEHFlavour0L2DwarfSize, true);
    break;
  }
}


} // namespace llvm
/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target Register and Register Classes Information                           *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

namespace llvm {

extern const MCRegisterClassStorage<2, 5, 2, 4, 3, 0> ToyMCRegisterClassStorage;

static const MVT::SimpleValueType ToyVTLists[] = {
  /* 0 */ MVT::i32, MVT::Other,
  /* 2 */ MVT::i64, MVT::Other,
};

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
static constexpr char ToySubRegIndexStrings[] = {
  /* 0 */ "hi\000"
  /* 3 */ "lo\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif


static constexpr uint32_t ToySubRegIndexNameOffsets[] = {
  0, 
  3, 
};

static const TargetRegisterInfo::SubRegCoveredBits ToySubRegIdxRangeTable[] = {
  { 4294967295, 4294967295 },
  { 32, 32 },	// hi
  { 0, 32 },	// lo
};


static const LaneBitmask ToySubRegIndexLaneMaskTable[] = {
  LaneBitmask::getAll(),
  LaneBitmask(0x0000000000000001), // hi
  LaneBitmask(0x0000000000000002), // lo
 };



static const TargetRegisterInfo::RegClassInfo ToyRegClassInfos[] = {
  // Mode = 0 (DefaultMode)
  { 32, 32, 32, /*ToyVTLists+*/0 },    // Words
  { 64, 64, 32, /*ToyVTLists+*/2 },    // Pairs
};

static inline unsigned WordsAltOrderSelect(const MachineFunction &MF, bool Rev) { return 1; }

static ArrayRef<MCPhysReg> WordsGetRawAllocationOrder(const TargetRegisterClass &RC, const MachineFunction &MF, bool Rev) {
  static const MCPhysReg AltOrder1[] = { Toy::R1, Toy::R2, Toy::R0 };
  const ArrayRef<MCPhysReg> Order[] = {
    RC.getRegisters(),
    ArrayRef(AltOrder1)
  };
  const unsigned Select = WordsAltOrderSelect(MF, Rev);
  assert(Select < 2);
  return Order[Select];
}

static const uint8_t ToyCostPerUseTable[] = { 
0, 0, 0, 0, 0, 0, };


static const bool ToyInAllocatableClassTable[] = { 
false, true, true, true, true, true, };


static const TargetRegisterInfoDesc ToyRegInfoDesc = { // Extra Descriptors
ToyCostPerUseTable, 1, ToyInAllocatableClassTable};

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
  static constexpr uint8_t Table[2][2] = {
    {	// Words
      0,	// hi
      0,	// lo
    },
    {	// Pairs
      2,	// hi -> Pairs
      2,	// lo -> Pairs
    },

  };
  assert(RC && "Missing regclass");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < 2 && "Bad subreg");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}const TargetRegisterClass *ToyGenRegisterInfo::getSubRegisterClass(const TargetRegisterClass *RC, unsigned Idx) const {
  static constexpr uint8_t Table[2][2] = {
    {	// Words
      0,	// Words:hi
      0,	// Words:lo
    },
    {	// Pairs
      1,	// Pairs:hi -> Words
      1,	// Pairs:lo -> Words
    },

  };
  assert(RC && "Missing regclass");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < 2 && "Bad subreg");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}/// Get the weight in units of pressure for this register class.
const RegClassWeight &ToyGenRegisterInfo::
getRegClassWeight(const TargetRegisterClass *RC) const {
  static const RegClassWeight RCWeightTable[] = {
    {1, 3},  	// Words
    {2, 3},  	// Pairs
  };
  return RCWeightTable[RC->getID()];
}

/// Get the weight in units of pressure for this register unit.
unsigned ToyGenRegisterInfo::
getRegUnitWeight(MCRegUnit RegUnit) const {
  assert(static_cast<unsigned>(RegUnit) < 3 && "invalid register unit");
  // All register units have unit weight.
  return 1;
}


// Get the number of dimensions of register pressure.
unsigned ToyGenRegisterInfo::getNumRegPressureSets() const {
  return 1;
}

// Get the name of this register unit pressure set.
const char *ToyGenRegisterInfo::
getRegPressureSetName(unsigned Idx) const {
  static const char *PressureNameTable[] = {
    "Words",
  };
  return PressureNameTable[Idx];
}

// Get the register unit pressure limit for this dimension.
// This limit must be adjusted dynamically for reserved registers.
unsigned ToyGenRegisterInfo::
getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const {
  static const uint8_t PressureLimitTable[] = {
    3,  	// 0: Words
  };
  return PressureLimitTable[Idx];
}

/// Table of pressure sets per register class or unit.
static const int RCSetsTable[] = {
  /* 0 */ 0, -1,
};

/// Get the dimensions of register pressure impacted by this register class.
/// Returns a -1 terminated array of pressure set IDs
const int *ToyGenRegisterInfo::
getRegClassPressureSets(const TargetRegisterClass *RC) const {
  static const uint8_t RCSetStartTable[] = {
    0,0,};
  return &RCSetsTable[RCSetStartTable[RC->getID()]];
}

/// Get the dimensions of register pressure impacted by this register unit.
/// Returns a -1 terminated array of pressure set IDs
const int *ToyGenRegisterInfo::
getRegUnitPressureSets(MCRegUnit RegUnit) const {
  assert(static_cast<unsigned>(RegUnit) < 3 && "invalid register unit");
  static const uint8_t RUSetStartTable[] = {
    0,0,0,};
  return &RCSetsTable[RUSetStartTable[static_cast<unsigned>(RegUnit)]];
}

ArrayRef<MCPhysReg> ToyGenRegisterInfo::getRawAllocationOrder(const TargetRegisterClass &RC, const MachineFunction &MF, bool Rev) const {
  switch (RC.getID()) {
  case Toy::WordsRegClassID:
    return WordsGetRawAllocationOrder(RC, MF, Rev);
  }
  return RC.getRegisters();
}


// Register to minimal register class mapping

const TargetRegisterClass *ToyGenRegisterInfo::getMinimalPhysRegClass(MCRegister Reg) const {
  static const uint16_t InvalidRegClassID = UINT16_MAX;

  static const uint16_t Mapping[6] = {
    InvalidRegClassID,  // NoRegister
    Toy::WordsRegClassID,  // R0
    Toy::WordsRegClassID,  // R1
    Toy::WordsRegClassID,  // R2
    Toy::PairsRegClassID,  // R0_R1
    Toy::PairsRegClassID,  // R1_R2
  };

  assert(Reg < ArrayRef(Mapping).size());
  unsigned RCID = Mapping[Reg.id()];
  if (RCID == InvalidRegClassID)
    return nullptr;
  return &ToyMCRegisterClassStorage.Classes[RCID];
}
extern const MCRegisterDesc ToyRegDesc[];
extern const int16_t ToyRegDiffLists[];
extern const LaneBitmask ToyLaneMaskLists[];
extern const char ToyRegStrings[];
extern const char ToyRegClassStrings[];
extern const MCPhysReg ToyRegUnitRoots[][2];
extern const uint16_t ToySubRegIdxLists[];
extern const uint16_t ToyRegEncodingTable[];
// Toy Dwarf<->LLVM register mappings.
extern const MCRegisterInfo::DwarfLLVMRegPair ToyDwarfFlavour0Dwarf2L[];
extern const unsigned ToyDwarfFlavour0Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair ToyEHFlavour0Dwarf2L[];
extern const unsigned ToyEHFlavour0Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair ToyDwarfFlavour0L2Dwarf[];
extern const unsigned ToyDwarfFlavour0L2DwarfSize;

extern const MCRegisterInfo::DwarfLLVMRegPair ToyEHFlavour0L2Dwarf[];
extern const unsigned ToyEHFlavour0L2DwarfSize;


ToyGenRegisterInfo::
ToyGenRegisterInfo(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour,
    unsigned PC, unsigned HwMode)
  : TargetRegisterInfo(&ToyRegInfoDesc,
      ToySubRegIndexStrings, ToySubRegIndexNameOffsets,
      ToySubRegIdxRangeTable, ToySubRegIndexLaneMaskTable,

  LaneBitmask(0xFFFFFFFFFFFFFFFF), ToyRegClassInfos, ToyVTLists, HwMode) {
  InitMCRegisterInfo(ToyRegDesc, 6, RA, PC,
    &getToyMCRegisterClass(0), 2, ToyRegUnitRoots, 3, ToyRegDiffLists,
    ToyLaneMaskLists, ToyRegStrings, ToyRegClassStrings, ToySubRegIdxLists, 3,
    ToyRegEncodingTable, nullptr);

  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapDwarfRegsToLLVMRegs(ToyDwarfFlavour0Dwarf2L, ToyDwarfFlavour0Dwarf2LSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapDwarfRegsToLLVMRegs(ToyEHFlavour0Dwarf2L, ToyEHFlavour0Dwarf2LSize, true);
    break;
  }
  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapLLVMRegsToDwarfRegs(ToyDwarfFlavour0L2Dwarf, ToyDwarfFlavour0L2DwarfSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapLLVMRegsToDwarfRegs(ToyEHFlavour0L2Dwarf, ToyEHFlavour0L2DwarfSize, true);
    break;
  }
}

static const MCPhysReg Saves_SaveList[] = { Toy::R1, Toy::R2, 0 };
static const uint32_t Saves_RegMask[] = { 0x0000002c, };


ArrayRef<const uint32_t *> ToyGenRegisterInfo::getRegMasks() const {
  static const uint32_t *const Masks[] = {
    Saves_RegMask,
  };
  return ArrayRef(Masks);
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
  static const char *Names[] = {
    "Saves",
  };
  return ArrayRef(Names);
}

const ToyFrameLowering *
ToyGenRegisterInfo::getFrameLowering(const MachineFunction &MF) {
  return static_cast<const ToyFrameLowering *>(
      MF.getSubtarget().getFrameLowering());
}


} // namespace llvm
