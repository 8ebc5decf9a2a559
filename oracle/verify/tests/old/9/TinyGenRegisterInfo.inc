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
extern const MCRegisterClass TinyMCRegisterClasses[];

namespace Tiny {
enum {
  NoRegister,
  FLAGS = 1,
  STATUS = 2,
  D0 = 3,
  H0 = 4,
  H1 = 5,
  L0 = 6,
  L1 = 7,
  W0 = 8,
  W1 = 9,
  NUM_TARGET_REGS 	// 10
};
} // end namespace Tiny

// Register classes

namespace Tiny {
enum {
  ByteRegClassID = 0,
  LowRegClassID = 1,
  ControlRegClassID = 2,
  WordRegClassID = 3,
  WideRegClassID = 4,

  };
} // end namespace Tiny


// Subregister indices

namespace Tiny {
enum {
  NoSubRegister,
  hi,	// 1
  lo,	// 2
  upper,	// 3
  word,	// 4
  upper_then_hi,	// 5
  upper_then_lo,	// 6
  NUM_TARGET_SUBREGS
};
} // end namespace Tiny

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

extern const MCPhysReg TinyRegDiffLists[] = {
  /* 0 */ 0, 0,
  /* 2 */ 1, 1, 1, 1, 0,
  /* 7 */ 65521, 1, 0,
  /* 10 */ 65525, 0,
  /* 12 */ 2, 65530, 0,
  /* 15 */ 4, 65530, 0,
  /* 18 */ 2, 65531, 0,
  /* 21 */ 4, 65531, 0,
  /* 24 */ 5, 65534, 65534, 5, 65534, 65534, 0,
};

extern const LaneBitmask TinyLaneMaskLists[] = {
  /* 0 */ LaneBitmask(0x00000000), LaneBitmask::getAll(),
  /* 2 */ LaneBitmask(0x00000002), LaneBitmask(0x00000001), LaneBitmask::getAll(),
  /* 5 */ LaneBitmask(0x00000002), LaneBitmask(0x00000001), LaneBitmask(0x00000008), LaneBitmask(0x00000004), LaneBitmask::getAll(),
};

extern const uint16_t TinySubRegIdxLists[] = {
  /* 0 */ 2, 1, 0,
  /* 3 */ 4, 2, 1, 3, 6, 5, 0,
};

extern const MCRegisterInfo::SubRegCoveredBits TinySubRegIdxRanges[] = {
  { 65535, 65535 },
  { 8, 8 },	// hi
  { 0, 8 },	// lo
  { 16, 16 },	// upper
  { 0, 16 },	// word
  { 24, 8 },	// upper_then_hi
  { 16, 8 },	// upper_then_lo
};

extern const char TinyRegStrings[] = {
  /* 0 */ 'D', '0', 0,
  /* 3 */ 'H', '0', 0,
  /* 6 */ 'L', '0', 0,
  /* 9 */ 'W', '0', 0,
  /* 12 */ 'H', '1', 0,
  /* 15 */ 'L', '1', 0,
  /* 18 */ 'W', '1', 0,
  /* 21 */ 'F', 'L', 'A', 'G', 'S', 0,
  /* 27 */ 'S', 'T', 'A', 'T', 'U', 'S', 0,
};

extern const MCRegisterDesc TinyRegDesc[] = { // Descriptors
  { 2, 0, 0, 0, 0, 0 },
  { 21, 1, 1, 2, 0, 0 },
  { 27, 1, 1, 2, 0, 0 },
  { 0, 24, 1, 3, 32, 5 },
  { 3, 1, 21, 2, 210, 0 },
  { 12, 1, 15, 2, 210, 0 },
  { 6, 1, 18, 2, 162, 0 },
  { 15, 1, 12, 2, 162, 0 },
  { 9, 28, 19, 0, 114, 2 },
  { 18, 28, 13, 0, 114, 2 },
};

extern const MCPhysReg TinyRegUnitRoots[][2] = {
  { Tiny::FLAGS, Tiny::STATUS },
  { Tiny::L0 },
  { Tiny::H0 },
  { Tiny::L1 },
  { Tiny::H1 },
};

namespace {     // Register classes...
  // Byte Register Class...
  const MCPhysReg Byte[] = {
    Tiny::L0, Tiny::L1, Tiny::H0, Tiny::H1, 
  };

  // Byte Bit set.
  const uint8_t ByteBits[] = {
    0xf0, 
  };

  // Low Register Class...
  const MCPhysReg Low[] = {
    Tiny::L0, Tiny::L1, 
  };

  // Low Bit set.
  const uint8_t LowBits[] = {
    0xc0, 
  };

  // Control Register Class...
  const MCPhysReg Control[] = {
    Tiny::FLAGS, Tiny::STATUS, 
  };

  // Control Bit set.
  const uint8_t ControlBits[] = {
    0x06, 
  };

  // Word Register Class...
  const MCPhysReg Word[] = {
    Tiny::W1, Tiny::W0, 
  };

  // Word Bit set.
  const uint8_t WordBits[] = {
    0x00, 0x03, 
  };

  // Wide Register Class...
  const MCPhysReg Wide[] = {
    Tiny::D0, 
  };

  // Wide Bit set.
  const uint8_t WideBits[] = {
    0x08, 
  };

} // end anonymous namespace

extern const char TinyRegClassStrings[] = {
  /* 0 */ 'W', 'o', 'r', 'd', 0,
  /* 5 */ 'W', 'i', 'd', 'e', 0,
  /* 10 */ 'B', 'y', 't', 'e', 0,
  /* 15 */ 'C', 'o', 'n', 't', 'r', 'o', 'l', 0,
  /* 23 */ 'L', 'o', 'w', 0,
};

extern const MCRegisterClass TinyMCRegisterClasses[] = {
  { Byte, ByteBits, 10, 4, sizeof(ByteBits), Tiny::ByteRegClassID, 1, true },
  { Low, LowBits, 23, 2, sizeof(LowBits), Tiny::LowRegClassID, 1, true },
  { Control, ControlBits, 15, 2, sizeof(ControlBits), Tiny::ControlRegClassID, -1, false },
  { Word, WordBits, 0, 2, sizeof(WordBits), Tiny::WordRegClassID, 1, true },
  { Wide, WideBits, 5, 1, sizeof(WideBits), Tiny::WideRegClassID, 1, true },
};

// Tiny Dwarf<->LLVM register mappings.
extern const MCRegisterInfo::DwarfLLVMRegPair TinyDwarfFlavour0Dwarf2L[] = {
  { 0U, Tiny::W0 },
  { 1U, Tiny::W1 },
  { 7U, Tiny::FLAGS },
};
extern const unsigned TinyDwarfFlavour0Dwarf2LSize = array_lengthof(TinyDwarfFlavour0Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair TinyEHFlavour0Dwarf2L[] = {
  { 0U, Tiny::W0 },
  { 1U, Tiny::W1 },
  { 7U, Tiny::FLAGS },
};
extern const unsigned TinyEHFlavour0Dwarf2LSize = array_lengthof(TinyEHFlavour0Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair TinyDwarfFlavour0L2Dwarf[] = {
  { Tiny::FLAGS, 7U },
  { Tiny::D0, -2U },
  { Tiny::W0, 0U },
  { Tiny::W1, 1U },
};
extern const unsigned TinyDwarfFlavour0L2DwarfSize = array_lengthof(TinyDwarfFlavour0L2Dwarf);

extern const MCRegisterInfo::DwarfLLVMRegPair TinyEHFlavour0L2Dwarf[] = {
  { Tiny::FLAGS, 7U },
  { Tiny::D0, -2U },
  { Tiny::W0, 0U },
  { Tiny::W1, 1U },
};
extern const unsigned TinyEHFlavour0L2DwarfSize = array_lengthof(TinyEHFlavour0L2Dwarf);

extern const uint16_t TinyRegEncodingTable[] = {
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
static inline void InitTinyMCRegisterInfo(MCRegisterInfo *RI, unsigned RA, unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0) {
  RI->InitMCRegisterInfo(TinyRegDesc, 10, RA, PC, TinyMCRegisterClasses, 5, TinyRegUnitRoots, 5, TinyRegDiffLists, TinyLaneMaskLists, TinyRegStrings, TinyRegClassStrings, TinySubRegIdxLists, 7,
TinySubRegIdxRanges, TinyRegEncodingTable);

  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapDwarfRegsToLLVMRegs(TinyDwarfFlavour0Dwarf2L, TinyDwarfFlavour0Dwarf2LSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapDwarfRegsToLLVMRegs(TinyEHFlavour0Dwarf2L, TinyEHFlavour0Dwarf2LSize, true);
    break;
  }
  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapLLVMRegsToDwarfRegs(TinyDwarfFlavour0L2Dwarf, TinyDwarfFlavour0L2DwarfSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapLLVMRegsToDwarfRegs(TinyEHFlavour0L2Dwarf, TinyEHFlavour0L2DwarfSize, true);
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

class TinyFrameLowering;

struct TinyGenRegisterInfo : public TargetRegisterInfo {
  explicit TinyGenRegisterInfo(unsigned RA, unsigned D = 0, unsigned E = 0,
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
  static const TinyFrameLowering *getFrameLowering(
      const MachineFunction &MF);
};

namespace Tiny { // Register classes
  extern const TargetRegisterClass ByteRegClass;
  extern const TargetRegisterClass LowRegClass;
  extern const TargetRegisterClass ControlRegClass;
  extern const TargetRegisterClass WordRegClass;
  extern const TargetRegisterClass WideRegClass;
} // end namespace Tiny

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

extern const MCRegisterClass TinyMCRegisterClasses[];

static const MVT::SimpleValueType VTLists[] = {
  /* 0 */ MVT::i8, MVT::Other,
  /* 2 */ MVT::i16, MVT::Other,
  /* 4 */ MVT::i32, MVT::f32, MVT::Other,
};

static const char *const SubRegIndexNameTable[] = { "hi", "lo", "upper", "word", "upper_then_hi", "upper_then_lo", "" };


static const LaneBitmask SubRegIndexLaneMaskTable[] = {
  LaneBitmask::getAll(),
  LaneBitmask(0x00000001), // hi
  LaneBitmask(0x00000002), // lo
  LaneBitmask(0x0000000C), // upper
  LaneBitmask(0x00000003), // word
  LaneBitmask(0x00000004), // upper_then_hi
  LaneBitmask(0x00000008), // upper_then_lo
 };



static const TargetRegisterInfo::RegClassInfo RegClassInfos[] = {
  // Mode = 0 (Default)
  { 8, 8, 8, VTLists+0 },    // Byte
  { 8, 8, 8, VTLists+0 },    // Low
  { 16, 16, 16, VTLists+2 },    // Control
  { 16, 16, 16, VTLists+2 },    // Word
  { 32, 32, 32, VTLists+4 },    // Wide
};

static const TargetRegisterClass *const NullRegClasses[] = { nullptr };

static const uint32_t ByteSubClassMask[] = {
  0x00000003, 
  0x00000018, // hi
  0x00000018, // lo
  0x00000010, // upper_then_hi
  0x00000010, // upper_then_lo
};

static const uint32_t LowSubClassMask[] = {
  0x00000002, 
  0x00000018, // lo
  0x00000010, // upper_then_lo
};

static const uint32_t ControlSubClassMask[] = {
  0x00000004, 
};

static const uint32_t WordSubClassMask[] = {
  0x00000008, 
  0x00000010, // upper
  0x00000010, // word
};

static const uint32_t WideSubClassMask[] = {
  0x00000010, 
};

static const uint16_t SuperRegIdxSeqs[] = {
  /* 0 */ 3, 4, 0,
  /* 3 */ 2, 6, 0,
  /* 6 */ 1, 2, 5, 6, 0,
};

static const TargetRegisterClass *const LowSuperclasses[] = {
  &Tiny::ByteRegClass,
  nullptr
};


static inline unsigned WordAltOrderSelect(const MachineFunction &MF) { return 1; }

static ArrayRef<MCPhysReg> WordGetRawAllocationOrder(const MachineFunction &MF) {
  static const MCPhysReg AltOrder1[] = { Tiny::W0 };
  const MCRegisterClass &MCR = TinyMCRegisterClasses[Tiny::WordRegClassID];
  const ArrayRef<MCPhysReg> Order[] = {
    makeArrayRef(MCR.begin(), MCR.getNumRegs()),
    makeArrayRef(AltOrder1)
  };
  const unsigned Select = WordAltOrderSelect(MF);
  assert(Select < 2);
  return Order[Select];
}

namespace Tiny {   // Register class instances
  extern const TargetRegisterClass ByteRegClass = {
    &TinyMCRegisterClasses[ByteRegClassID],
    ByteSubClassMask,
    SuperRegIdxSeqs + 6,
    LaneBitmask(0x00000001),
    0,
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

  extern const TargetRegisterClass LowRegClass = {
    &TinyMCRegisterClasses[LowRegClassID],
    LowSubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x00000001),
    0,
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    LowSuperclasses,
    nullptr
  };

  extern const TargetRegisterClass ControlRegClass = {
    &TinyMCRegisterClasses[ControlRegClassID],
    ControlSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x00000001),
    0,
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

  extern const TargetRegisterClass WordRegClass = {
    &TinyMCRegisterClasses[WordRegClassID],
    WordSubClassMask,
    SuperRegIdxSeqs + 0,
    LaneBitmask(0x00000003),
    0,
    true, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    NullRegClasses,
    WordGetRawAllocationOrder
  };

  extern const TargetRegisterClass WideRegClass = {
    &TinyMCRegisterClasses[WideRegClassID],
    WideSubClassMask,
    SuperRegIdxSeqs + 2,
    LaneBitmask(0x0000000F),
    0,
    true, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    NullRegClasses,
    nullptr
  };

} // end namespace Tiny

namespace {
  const TargetRegisterClass* const RegisterClasses[] = {
    &Tiny::ByteRegClass,
    &Tiny::LowRegClass,
    &Tiny::ControlRegClass,
    &Tiny::WordRegClass,
    &Tiny::WideRegClass,
  };
} // end anonymous namespace

static const TargetRegisterInfoDesc TinyRegInfoDesc[] = { // Extra Descriptors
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
};
unsigned TinyGenRegisterInfo::composeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
  static const uint8_t RowMap[6] = {
    0, 0, 0, 1, 0, 0, 
  };
  static const uint8_t Rows[2][6] = {
    { 5, 6, 0, 0, 0, 0, },
    { 1, 2, 0, 0, 0, 0, },
  };

  --IdxA; assert(IdxA < 6);
  --IdxB; assert(IdxB < 6);
  return Rows[RowMap[IdxA]][IdxB];
}

  struct MaskRolOp {
    LaneBitmask Mask;
    uint8_t  RotateLeft;
  };
  static const MaskRolOp LaneMaskComposeSequences[] = {
    { LaneBitmask(0xFFFFFFFF),  0 }, { LaneBitmask::getNone(), 0 },   // Sequence 0
    { LaneBitmask(0xFFFFFFFF),  1 }, { LaneBitmask::getNone(), 0 },   // Sequence 2
    { LaneBitmask(0xFFFFFFFF),  2 }, { LaneBitmask::getNone(), 0 },   // Sequence 4
    { LaneBitmask(0xFFFFFFFF),  3 }, { LaneBitmask::getNone(), 0 }  // Sequence 6
  };
  static const MaskRolOp *const CompositeSequences[] = {
    &LaneMaskComposeSequences[0], // to hi
    &LaneMaskComposeSequences[2], // to lo
    &LaneMaskComposeSequences[4], // to upper
    &LaneMaskComposeSequences[0], // to word
    &LaneMaskComposeSequences[4], // to upper_then_hi
    &LaneMaskComposeSequences[6] // to upper_then_lo
  };

LaneBitmask TinyGenRegisterInfo::composeSubRegIndexLaneMaskImpl(unsigned IdxA, LaneBitmask LaneMask) const {
  --IdxA; assert(IdxA < 6 && "Subregister index out of bounds");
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

LaneBitmask TinyGenRegisterInfo::reverseComposeSubRegIndexLaneMaskImpl(unsigned IdxA,  LaneBitmask LaneMask) const {
  LaneMask &= getSubRegIndexLaneMask(IdxA);
  --IdxA; assert(IdxA < 6 && "Subregister index out of bounds");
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

const TargetRegisterClass *TinyGenRegisterInfo::getSubClassWithSubReg(const TargetRegisterClass *RC, unsigned Idx) const {
  static const uint8_t Table[5][6] = {
    {	// Byte
      0,	// hi
      0,	// lo
      0,	// upper
      0,	// word
      0,	// upper_then_hi
      0,	// upper_then_lo
    },
    {	// Low
      0,	// hi
      0,	// lo
      0,	// upper
      0,	// word
      0,	// upper_then_hi
      0,	// upper_then_lo
    },
    {	// Control
      0,	// hi
      0,	// lo
      0,	// upper
      0,	// word
      0,	// upper_then_hi
      0,	// upper_then_lo
    },
    {	// Word
      4,	// hi -> Word
      4,	// lo -> Word
      0,	// upper
      0,	// word
      0,	// upper_then_hi
      0,	// upper_then_lo
    },
    {	// Wide
      5,	// hi -> Wide
      5,	// lo -> Wide
      5,	// upper -> Wide
      5,	// word -> Wide
      5,	// upper_then_hi -> Wide
      5,	// upper_then_lo -> Wide
    },
  };
  assert(RC && "Missing regclass");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < 6 && "Bad subreg");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}

/// Get the weight in units of pressure for this register class.
const RegClassWeight &TinyGenRegisterInfo::
getRegClassWeight(const TargetRegisterClass *RC) const {
  static const RegClassWeight RCWeightTable[] = {
    {1, 4},  	// Byte
    {1, 2},  	// Low
    {0, 0},  	// Control
    {2, 4},  	// Word
    {4, 4},  	// Wide
  };
  return RCWeightTable[RC->getID()];
}

/// Get the weight in units of pressure for this register unit.
unsigned TinyGenRegisterInfo::
getRegUnitWeight(unsigned RegUnit) const {
  assert(RegUnit < 5 && "invalid register unit");
  // All register units have unit weight.
  return 1;
}


// Get the number of dimensions of register pressure.
unsigned TinyGenRegisterInfo::getNumRegPressureSets() const {
  return 1;
}

// Get the name of this register unit pressure set.
const char *TinyGenRegisterInfo::
getRegPressureSetName(unsigned Idx) const {
  static const char *const PressureNameTable[] = {
    "Low",
  };
  return PressureNameTable[Idx];
}

// Get the register unit pressure limit for this dimension.
// This limit must be adjusted dynamically for reserved registers.
unsigned TinyGenRegisterInfo::
getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const {
  static const uint8_t PressureLimitTable[] = {
    4,  	// 0: Low
  };
  return PressureLimitTable[Idx];
}

/// Table of pressure sets per register class or unit.
static const int RCSetsTable[] = {
  /* 0 */ 0, -1,
};

/// Get the dimensions of register pressure impacted by this register class.
/// Returns a -1 terminated array of pressure set IDs
const int* TinyGenRegisterInfo::
getRegClassPressureSets(const TargetRegisterClass *RC) const {
  static const uint8_t RCSetStartTable[] = {
    0,0,1,0,0,};
  return &RCSetsTable[RCSetStartTable[RC->getID()]];
}

/// Get the dimensions of register pressure impacted by this register unit.
/// Returns a -1 terminated array of pressure set IDs
const int* TinyGenRegisterInfo::
getRegUnitPressureSets(unsigned RegUnit) const {
  assert(RegUnit < 5 && "invalid register unit");
  static const uint8_t RUSetStartTable[] = {
    1,0,0,0,0,};
  return &RCSetsTable[RUSetStartTable[RegUnit]];
}

extern const MCRegisterDesc TinyRegDesc[];
extern const MCPhysReg TinyRegDiffLists[];
extern const LaneBitmask TinyLaneMaskLists[];
extern const char TinyRegStrings[];
extern const char TinyRegClassStrings[];
extern const MCPhysReg TinyRegUnitRoots[][2];
extern const uint16_t TinySubRegIdxLists[];
extern const MCRegisterInfo::SubRegCoveredBits TinySubRegIdxRanges[];
extern const uint16_t TinyRegEncodingTable[];
// Tiny Dwarf<->LLVM register mappings.
extern const MCRegisterInfo::DwarfLLVMRegPair TinyDwarfFlavour0Dwarf2L[];
extern const unsigned TinyDwarfFlavour0Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair TinyEHFlavour0Dwarf2L[];
extern const unsigned TinyEHFlavour0Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair TinyDwarfFlavour0L2Dwarf[];
extern const unsigned TinyDwarfFlavour0L2DwarfSize;

extern const MCRegisterInfo::DwarfLLVMRegPair TinyEHFlavour0L2Dwarf[];
extern const unsigned TinyEHFlavour0L2DwarfSize;

TinyGenRegisterInfo::
TinyGenRegisterInfo(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour,
      unsigned PC, unsigned HwMode)
  : TargetRegisterInfo(TinyRegInfoDesc, RegisterClasses, RegisterClasses+5,
             SubRegIndexNameTable, SubRegIndexLaneMaskTable,
             LaneBitmask(0xFFFFFFF0), RegClassInfos, HwMode) {
  InitMCRegisterInfo(TinyRegDesc, 10, RA, PC,
                     TinyMCRegisterClasses, 5,
                     TinyRegUnitRoots,
                     5,
                     TinyRegDiffLists,
                     TinyLaneMaskLists,
                     TinyRegStrings,
                     TinyRegClassStrings,
                     TinySubRegIdxLists,
                     7,
                     TinySubRegIdxRanges,
                     TinyRegEncodingTable);

  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapDwarfRegsToLLVMRegs(TinyDwarfFlavour0Dwarf2L, TinyDwarfFlavour0Dwarf2LSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapDwarfRegsToLLVMRegs(TinyEHFlavour0Dwarf2L, TinyEHFlavour0Dwarf2LSize, true);
    break;
  }
  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapLLVMRegsToDwarfRegs(TinyDwarfFlavour0L2Dwarf, TinyDwarfFlavour0L2DwarfSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapLLVMRegsToDwarfRegs(TinyEHFlavour0L2Dwarf, TinyEHFlavour0L2DwarfSize, true);
    break;
  }
}

static const MCPhysReg Saved_SaveList[] = { Tiny::W1, 0 };
static const uint32_t Saved_RegMask[] = { 0x000002a0, };


ArrayRef<const uint32_t *> TinyGenRegisterInfo::getRegMasks() const {
  static const uint32_t *const Masks[] = {
    Saved_RegMask,
  };
  return makeArrayRef(Masks);
}

ArrayRef<const char *> TinyGenRegisterInfo::getRegMaskNames() const {
  static const char *const Names[] = {
    "Saved",
  };
  return makeArrayRef(Names);
}

const TinyFrameLowering *
TinyGenRegisterInfo::getFrameLowering(const MachineFunction &MF) {
  return static_cast<const TinyFrameLowering *>(
      MF.getSubtarget().getFrameLowering());
}

} // end namespace llvm

#endif // GET_REGINFO_TARGET_DESC

