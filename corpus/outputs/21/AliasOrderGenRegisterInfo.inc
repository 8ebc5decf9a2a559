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
extern const MCRegisterClass AliasOrderMCRegisterClasses[];

namespace AliasOrder {
enum : unsigned {
  NoRegister,
  A = 1,
  B = 2,
  D = 3,
  E = 4,
  NUM_TARGET_REGS // 5
};
} // end namespace AliasOrder

// Register classes

namespace AliasOrder {
enum {
  AllRegClassID = 0,

};
} // end namespace AliasOrder

// Register pressure sets enum.
namespace AliasOrder {
enum RegisterPressureSets {
  All = 0,
};
} // end namespace AliasOrder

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

extern const int16_t AliasOrderRegDiffLists[] = {
  /* 0 */ 1, 1, 1, 0,
  /* 4 */ 2, 0,
};

extern const LaneBitmask AliasOrderLaneMaskLists[] = {
  /* 0 */ LaneBitmask(0xFFFFFFFFFFFFFFFF), LaneBitmask(0xFFFFFFFFFFFFFFFF), LaneBitmask(0xFFFFFFFFFFFFFFFF), LaneBitmask(0xFFFFFFFFFFFFFFFF), 
};

extern const uint16_t AliasOrderSubRegIdxLists[] = {
  /* 0 */ 
  /* dummy */ 0
};


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char AliasOrderRegStrings[] = {
  /* 0 */ "A\000"
  /* 2 */ "B\000"
  /* 4 */ "D\000"
  /* 6 */ "E\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterDesc AliasOrderRegDesc[] = { // Descriptors
  { 1, 0, 0, 0, 0, 0, 0, 0 },
  { 0, 3, 3, 0, 8192, 2, 0, 0 },
  { 2, 3, 3, 0, 1, 0, 0, 0 },
  { 4, 3, 3, 0, 16387, 2, 0, 0 },
  { 6, 3, 3, 0, 16388, 2, 0, 0 },
};

extern const MCPhysReg AliasOrderRegUnitRoots[][2] = {
  { AliasOrder::A },
  { AliasOrder::A, AliasOrder::B },
  { AliasOrder::B },
  { AliasOrder::B, AliasOrder::D },
  { AliasOrder::B, AliasOrder::E },
  { AliasOrder::D },
  { AliasOrder::E },
};

namespace {     // Register classes...
  // All Register Class...
  const MCPhysReg All[] = {
    AliasOrder::A, AliasOrder::B, AliasOrder::D, AliasOrder::E, 
  };

  // All Bit set.
  const uint8_t AllBits[] = {
    0x1e, 
  };

} // end anonymous namespace


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char AliasOrderRegClassStrings[] = {
  /* 0 */ "All\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterClass AliasOrderMCRegisterClasses[] = {
  { All, AllBits, 0, 4, sizeof(AllBits), AliasOrder::AllRegClassID, 32, 1, true, false },
};

// AliasOrder Dwarf<->LLVM register mappings.
extern const MCRegisterInfo::DwarfLLVMRegPair AliasOrderDwarfFlavour0Dwarf2L[] = {
  { 1U, AliasOrder::B },
};
extern const unsigned AliasOrderDwarfFlavour0Dwarf2LSize = std::size(AliasOrderDwarfFlavour0Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair AliasOrderEHFlavour0Dwarf2L[] = {
  { 1U, AliasOrder::B },
};
extern const unsigned AliasOrderEHFlavour0Dwarf2LSize = std::size(AliasOrderEHFlavour0Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair AliasOrderDwarfFlavour0L2Dwarf[] = {
  { AliasOrder::B, 1U },
  { AliasOrder::D, 1U },
};
extern const unsigned AliasOrderDwarfFlavour0L2DwarfSize = std::size(AliasOrderDwarfFlavour0L2Dwarf);

extern const MCRegisterInfo::DwarfLLVMRegPair AliasOrderEHFlavour0L2Dwarf[] = {
  { AliasOrder::B, 1U },
  { AliasOrder::D, 1U },
};
extern const unsigned AliasOrderEHFlavour0L2DwarfSize = std::size(AliasOrderEHFlavour0L2Dwarf);

extern const uint16_t AliasOrderRegEncodingTable[] = {
  0,
  0,
  0,
  0,
  0,
};
static inline void InitAliasOrderMCRegisterInfo(MCRegisterInfo *RI, unsigned RA, unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0) {
  RI->InitMCRegisterInfo(AliasOrderRegDesc, 5, RA, PC, AliasOrderMCRegisterClasses, 1, AliasOrderRegUnitRoots, 7, AliasOrderRegDiffLists, AliasOrderLaneMaskLists, AliasOrderRegStrings, AliasOrderRegClassStrings, AliasOrderSubRegIdxLists, 1,
AliasOrderRegEncodingTable);

  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapDwarfRegsToLLVMRegs(AliasOrderDwarfFlavour0Dwarf2L, AliasOrderDwarfFlavour0Dwarf2LSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapDwarfRegsToLLVMRegs(AliasOrderEHFlavour0Dwarf2L, AliasOrderEHFlavour0Dwarf2LSize, true);
    break;
  }
  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapLLVMRegsToDwarfRegs(AliasOrderDwarfFlavour0L2Dwarf, AliasOrderDwarfFlavour0L2DwarfSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapLLVMRegsToDwarfRegs(AliasOrderEHFlavour0L2Dwarf, AliasOrderEHFlavour0L2DwarfSize, true);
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

class AliasOrderFrameLowering;

struct AliasOrderGenRegisterInfo : public TargetRegisterInfo {
  explicit AliasOrderGenRegisterInfo(unsigned RA, unsigned D = 0, unsigned E = 0,
      unsigned PC = 0, unsigned HwMode = 0);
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
  static const AliasOrderFrameLowering *getFrameLowering(
      const MachineFunction &MF);
};

namespace AliasOrder { // Register classes
  extern const TargetRegisterClass AllRegClass;
} // end namespace AliasOrder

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

extern const MCRegisterClass AliasOrderMCRegisterClasses[];

static const MVT::SimpleValueType VTLists[] = {
  /* 0 */ MVT::Untyped, MVT::Other,
};

static const char *SubRegIndexNameTable[] = { "" };

static const TargetRegisterInfo::SubRegCoveredBits SubRegIdxRangeTable[] = {
  { 65535, 65535 },
};


static const LaneBitmask SubRegIndexLaneMaskTable[] = {
  LaneBitmask::getAll(),
 };



static const TargetRegisterInfo::RegClassInfo RegClassInfos[] = {
  // Mode = 0 (Default)
  { 32, 32, 32, /*VTLists+*/0 },    // All
};
static const uint32_t AllSubClassMask[] = {
  0x00000001, 
};

static const uint16_t SuperRegIdxSeqs[] = {
  /* 0 */ 0,
};


namespace AliasOrder {   // Register class instances
  extern const TargetRegisterClass AllRegClass = {
    &AliasOrderMCRegisterClasses[AllRegClassID],
    AllSubClassMask,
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

} // end namespace AliasOrder

namespace {
  const TargetRegisterClass *const RegisterClasses[] = {
    &AliasOrder::AllRegClass,
  };
} // end anonymous namespace

static const uint8_t CostPerUseTable[] = { 
0, 0, 0, 0, 0, };


static const bool InAllocatableClassTable[] = { 
false, true, true, true, true, };


static const TargetRegisterInfoDesc AliasOrderRegInfoDesc = { // Extra Descriptors
CostPerUseTable, 1, InAllocatableClassTable};

/// Get the weight in units of pressure for this register class.
const RegClassWeight &AliasOrderGenRegisterInfo::
getRegClassWeight(const TargetRegisterClass *RC) const {
  static const RegClassWeight RCWeightTable[] = {
    {4, 13},  	// All
  };
  return RCWeightTable[RC->getID()];
}

/// Get the weight in units of pressure for this register unit.
unsigned AliasOrderGenRegisterInfo::
getRegUnitWeight(unsigned RegUnit) const {
  assert(RegUnit < 7 && "invalid register unit");
  // All register units have unit weight.
  return 1;
}


// Get the number of dimensions of register pressure.
unsigned AliasOrderGenRegisterInfo::getNumRegPressureSets() const {
  return 1;
}

// Get the name of this register unit pressure set.
const char *AliasOrderGenRegisterInfo::
getRegPressureSetName(unsigned Idx) const {
  static const char *PressureNameTable[] = {
    "All",
  };
  return PressureNameTable[Idx];
}

// Get the register unit pressure limit for this dimension.
// This limit must be adjusted dynamically for reserved registers.
unsigned AliasOrderGenRegisterInfo::
getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const {
  static const uint8_t PressureLimitTable[] = {
    13,  	// 0: All
  };
  return PressureLimitTable[Idx];
}

/// Table of pressure sets per register class or unit.
static const int RCSetsTable[] = {
  /* 0 */ 0, -1,
};

/// Get the dimensions of register pressure impacted by this register class.
/// Returns a -1 terminated array of pressure set IDs
const int *AliasOrderGenRegisterInfo::
getRegClassPressureSets(const TargetRegisterClass *RC) const {
  static const uint8_t RCSetStartTable[] = {
    0,};
  return &RCSetsTable[RCSetStartTable[RC->getID()]];
}

/// Get the dimensions of register pressure impacted by this register unit.
/// Returns a -1 terminated array of pressure set IDs
const int *AliasOrderGenRegisterInfo::
getRegUnitPressureSets(unsigned RegUnit) const {
  assert(RegUnit < 7 && "invalid register unit");
  static const uint8_t RUSetStartTable[] = {
    0,0,0,0,0,0,0,};
  return &RCSetsTable[RUSetStartTable[RegUnit]];
}

extern const MCRegisterDesc AliasOrderRegDesc[];
extern const int16_t AliasOrderRegDiffLists[];
extern const LaneBitmask AliasOrderLaneMaskLists[];
extern const char AliasOrderRegStrings[];
extern const char AliasOrderRegClassStrings[];
extern const MCPhysReg AliasOrderRegUnitRoots[][2];
extern const uint16_t AliasOrderSubRegIdxLists[];
extern const uint16_t AliasOrderRegEncodingTable[];
// AliasOrder Dwarf<->LLVM register mappings.
extern const MCRegisterInfo::DwarfLLVMRegPair AliasOrderDwarfFlavour0Dwarf2L[];
extern const unsigned AliasOrderDwarfFlavour0Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair AliasOrderEHFlavour0Dwarf2L[];
extern const unsigned AliasOrderEHFlavour0Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair AliasOrderDwarfFlavour0L2Dwarf[];
extern const unsigned AliasOrderDwarfFlavour0L2DwarfSize;

extern const MCRegisterInfo::DwarfLLVMRegPair AliasOrderEHFlavour0L2Dwarf[];
extern const unsigned AliasOrderEHFlavour0L2DwarfSize;

AliasOrderGenRegisterInfo::
AliasOrderGenRegisterInfo(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour,
      unsigned PC, unsigned HwMode)
  : TargetRegisterInfo(&AliasOrderRegInfoDesc, RegisterClasses, RegisterClasses+1,
             SubRegIndexNameTable, SubRegIdxRangeTable, SubRegIndexLaneMaskTable,
             LaneBitmask(0xFFFFFFFFFFFFFFFF), RegClassInfos, VTLists, HwMode) {
  InitMCRegisterInfo(AliasOrderRegDesc, 5, RA, PC,
                     AliasOrderMCRegisterClasses, 1,
                     AliasOrderRegUnitRoots,
                     7,
                     AliasOrderRegDiffLists,
                     AliasOrderLaneMaskLists,
                     AliasOrderRegStrings,
                     AliasOrderRegClassStrings,
                     AliasOrderSubRegIdxLists,
                     1,
                     AliasOrderRegEncodingTable);

  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapDwarfRegsToLLVMRegs(AliasOrderDwarfFlavour0Dwarf2L, AliasOrderDwarfFlavour0Dwarf2LSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapDwarfRegsToLLVMRegs(AliasOrderEHFlavour0Dwarf2L, AliasOrderEHFlavour0Dwarf2LSize, true);
    break;
  }
  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapLLVMRegsToDwarfRegs(AliasOrderDwarfFlavour0L2Dwarf, AliasOrderDwarfFlavour0L2DwarfSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapLLVMRegsToDwarfRegs(AliasOrderEHFlavour0L2Dwarf, AliasOrderEHFlavour0L2DwarfSize, true);
    break;
  }
}



ArrayRef<const uint32_t *> AliasOrderGenRegisterInfo::getRegMasks() const {
  return {};
}

bool AliasOrderGenRegisterInfo::
isGeneralPurposeRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool AliasOrderGenRegisterInfo::
isGeneralPurposeRegisterClass(const TargetRegisterClass *RC) const {
  return
      false;
}

bool AliasOrderGenRegisterInfo::
isFixedRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool AliasOrderGenRegisterInfo::
isArgumentRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool AliasOrderGenRegisterInfo::
isConstantPhysReg(MCRegister PhysReg) const {
  return
      false;
}

ArrayRef<const char *> AliasOrderGenRegisterInfo::getRegMaskNames() const {
  return {};
}

const AliasOrderFrameLowering *
AliasOrderGenRegisterInfo::getFrameLowering(const MachineFunction &MF) {
  return static_cast<const AliasOrderFrameLowering *>(
      MF.getSubtarget().getFrameLowering());
}

} // end namespace llvm

#endif // GET_REGINFO_TARGET_DESC

