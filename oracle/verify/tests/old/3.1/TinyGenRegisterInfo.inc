//===- TableGen'erated file -------------------------------------*- C++ -*-===//
//
// Target Register Enum Values
//
// Automatically generated file, do not edit!
//
//===----------------------------------------------------------------------===//


#ifdef GET_REGINFO_ENUM
#undef GET_REGINFO_ENUM
namespace llvm {

class MCRegisterClass;
extern const MCRegisterClass TinyMCRegisterClasses[];

namespace Tiny {
enum {
  NoRegister,
  D0 = 1,
  FLAGS = 2,
  H0 = 3,
  H1 = 4,
  L0 = 5,
  L1 = 6,
  STATUS = 7,
  W0 = 8,
  W1 = 9,
  NUM_TARGET_REGS 	// 10
};
}

// Register classes
namespace Tiny {
enum {
  ByteRegClassID = 0,
  LowRegClassID = 1,
  ControlRegClassID = 2,
  WordRegClassID = 3,
  WideRegClassID = 4
  };
}

// Subregister indices
namespace Tiny {
enum {
  NoSubRegister,
  hi,	// 1
  lo,	// 2
  upper,	// 3
  word,	// 4
  NUM_TARGET_NAMED_SUBREGS
};
}
} // End llvm namespace 
#endif // GET_REGINFO_ENUM

//===- TableGen'erated file -------------------------------------*- C++ -*-===//
//
// MC Register Information
//
// Automatically generated file, do not edit!
//
//===----------------------------------------------------------------------===//


#ifdef GET_REGINFO_MC_DESC
#undef GET_REGINFO_MC_DESC
namespace llvm {

extern const uint16_t TinyRegLists[] = {
  /* 0 */ Tiny::H0, Tiny::W0, Tiny::D0, 0,
  /* 4 */ Tiny::L0, Tiny::W0, Tiny::D0, 0,
  /* 8 */ Tiny::H1, Tiny::W1, Tiny::D0, 0,
  /* 12 */ Tiny::L1, Tiny::W1, Tiny::D0, 0,
  /* 16 */ Tiny::STATUS, Tiny::FLAGS, 0,
  /* 19 */ Tiny::W0, Tiny::D0, Tiny::L0, Tiny::H0, 0,
  /* 24 */ Tiny::W1, Tiny::D0, Tiny::L1, Tiny::H1, 0,
  /* 29 */ Tiny::D0, Tiny::W0, Tiny::L0, Tiny::H0, Tiny::W1, Tiny::L1, Tiny::H1, 0,
  /* 37 */ Tiny::FLAGS, Tiny::STATUS, 0,
};

extern const MCRegisterDesc TinyRegDesc[] = { // Descriptors
  { "NOREG", 0, 0, 0 },
  { "D0", 29, 30, 3 },
  { "FLAGS", 37, 3, 3 },
  { "H0", 0, 3, 1 },
  { "H1", 8, 3, 9 },
  { "L0", 4, 3, 1 },
  { "L1", 12, 3, 9 },
  { "STATUS", 16, 3, 3 },
  { "W0", 19, 21, 2 },
  { "W1", 24, 26, 2 },
};

namespace {     // Register classes...
  // Byte Register Class...
  const uint16_t Byte[] = {
    Tiny::L0, Tiny::L1, Tiny::H0, Tiny::H1, 
  };

  // Byte Bit set.
  const uint8_t ByteBits[] = {
    0x78, 
  };

  // Low Register Class...
  const uint16_t Low[] = {
    Tiny::L0, Tiny::L1, 
  };

  // Low Bit set.
  const uint8_t LowBits[] = {
    0x60, 
  };

  // Control Register Class...
  const uint16_t Control[] = {
    Tiny::FLAGS, Tiny::STATUS, 
  };

  // Control Bit set.
  const uint8_t ControlBits[] = {
    0x84, 
  };

  // Word Register Class...
  const uint16_t Word[] = {
    Tiny::W1, Tiny::W0, 
  };

  // Word Bit set.
  const uint8_t WordBits[] = {
    0x00, 0x03, 
  };

  // Wide Register Class...
  const uint16_t Wide[] = {
    Tiny::D0, 
  };

  // Wide Bit set.
  const uint8_t WideBits[] = {
    0x02, 
  };

}

extern const MCRegisterClass TinyMCRegisterClasses[] = {
  { "Byte", Byte, ByteBits, 4, sizeof(ByteBits), Tiny::ByteRegClassID, 1, 1, 1, 1 },
  { "Low", Low, LowBits, 2, sizeof(LowBits), Tiny::LowRegClassID, 1, 1, 1, 1 },
  { "Control", Control, ControlBits, 2, sizeof(ControlBits), Tiny::ControlRegClassID, 2, 2, -1, 0 },
  { "Word", Word, WordBits, 2, sizeof(WordBits), Tiny::WordRegClassID, 2, 2, 1, 1 },
  { "Wide", Wide, WideBits, 1, sizeof(WideBits), Tiny::WideRegClassID, 4, 4, 1, 1 },
};

const uint16_t TinySubRegTable[][6] = {
  /* D0 */
  {Tiny::H0, Tiny::L0, Tiny::W1, Tiny::W0, Tiny::H1, Tiny::L1},
  /* FLAGS */
  {0},
  /* H0 */
  {0},
  /* H1 */
  {0},
  /* L0 */
  {0},
  /* L1 */
  {0},
  /* STATUS */
  {0},
  /* W0 */
  {Tiny::H0, Tiny::L0, 0, 0, 0, 0},
  /* W1 */
  {Tiny::H1, Tiny::L1, 0, 0, 0, 0},
};

const uint16_t *getTinySubRegTable() {
  return (const uint16_t *)TinySubRegTable;
}

// Tiny Dwarf<->LLVM register mappings.
extern const MCRegisterInfo::DwarfLLVMRegPair TinyDwarfFlavour0Dwarf2L[] = {
  { 0U, Tiny::W0 },
  { 1U, Tiny::W1 },
  { 7U, Tiny::FLAGS },
};
extern const unsigned TinyDwarfFlavour0Dwarf2LSize = sizeof(TinyDwarfFlavour0Dwarf2L)/sizeof(MCRegisterInfo::DwarfLLVMRegPair);

extern const MCRegisterInfo::DwarfLLVMRegPair TinyEHFlavour0Dwarf2L[] = {
  { 0U, Tiny::W0 },
  { 1U, Tiny::W1 },
  { 7U, Tiny::FLAGS },
};
extern const unsigned TinyEHFlavour0Dwarf2LSize = sizeof(TinyEHFlavour0Dwarf2L)/sizeof(MCRegisterInfo::DwarfLLVMRegPair);

extern const MCRegisterInfo::DwarfLLVMRegPair TinyDwarfFlavour0L2Dwarf[] = {
  { Tiny::D0, -2U },
  { Tiny::FLAGS, 7U },
  { Tiny::W0, 0U },
  { Tiny::W1, 1U },
};
extern const unsigned TinyDwarfFlavour0L2DwarfSize = sizeof(TinyDwarfFlavour0L2Dwarf)/sizeof(MCRegisterInfo::DwarfLLVMRegPair);

extern const MCRegisterInfo::DwarfLLVMRegPair TinyEHFlavour0L2Dwarf[] = {
  { Tiny::D0, -2U },
  { Tiny::FLAGS, 7U },
  { Tiny::W0, 0U },
  { Tiny::W1, 1U },
};
extern const unsigned TinyEHFlavour0L2DwarfSize = sizeof(TinyEHFlavour0L2Dwarf)/sizeof(MCRegisterInfo::DwarfLLVMRegPair);

static inline void InitTinyMCRegisterInfo(MCRegisterInfo *RI, unsigned RA, unsigned DwarfFlavour = 0, unsigned EHFlavour = 0) {
  RI->InitMCRegisterInfo(TinyRegDesc, 10, RA, TinyMCRegisterClasses, 5, TinyRegLists, (uint16_t*)TinySubRegTable, 6);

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

} // End llvm namespace 
#endif // GET_REGINFO_MC_DESC

//===- TableGen'erated file -------------------------------------*- C++ -*-===//
//
// Register Information Header Fragment
//
// Automatically generated file, do not edit!
//
//===----------------------------------------------------------------------===//


#ifdef GET_REGINFO_HEADER
#undef GET_REGINFO_HEADER
#include "llvm/Target/TargetRegisterInfo.h"

namespace llvm {

struct TinyGenRegisterInfo : public TargetRegisterInfo {
  explicit TinyGenRegisterInfo(unsigned RA, unsigned D = 0, unsigned E = 0);
  virtual bool needsStackRealignment(const MachineFunction &) const
     { return false; }
  unsigned composeSubRegIndices(unsigned, unsigned) const;
  const TargetRegisterClass *getSubClassWithSubReg(const TargetRegisterClass*, unsigned) const;
  const TargetRegisterClass *getMatchingSuperRegClass(const TargetRegisterClass*, const TargetRegisterClass*, unsigned) const;
  const RegClassWeight &getRegClassWeight(const TargetRegisterClass *RC) const;
  unsigned getNumRegPressureSets() const;
  unsigned getRegPressureSetLimit(unsigned Idx) const;
  const int *getRegClassPressureSets(const TargetRegisterClass *RC) const;
};

namespace Tiny { // Register classes
  extern const TargetRegisterClass ByteRegClass;
  static const TargetRegisterClass * const ByteRegisterClass = &ByteRegClass;
  extern const TargetRegisterClass LowRegClass;
  static const TargetRegisterClass * const LowRegisterClass = &LowRegClass;
  extern const TargetRegisterClass ControlRegClass;
  static const TargetRegisterClass * const ControlRegisterClass = &ControlRegClass;
  extern const TargetRegisterClass WordRegClass;
  static const TargetRegisterClass * const WordRegisterClass = &WordRegClass;
  extern const TargetRegisterClass WideRegClass;
  static const TargetRegisterClass * const WideRegisterClass = &WideRegClass;
} // end of namespace Tiny

} // End llvm namespace 
#endif // GET_REGINFO_HEADER

//===- TableGen'erated file -------------------------------------*- C++ -*-===//
//
// Target Register and Register Classes Information
//
// Automatically generated file, do not edit!
//
//===----------------------------------------------------------------------===//


#ifdef GET_REGINFO_TARGET_DESC
#undef GET_REGINFO_TARGET_DESC
namespace llvm {

extern const MCRegisterClass TinyMCRegisterClasses[];

static const MVT::SimpleValueType VTLists[] = {
  /* 0 */ MVT::i8, MVT::Other,
  /* 2 */ MVT::i16, MVT::Other,
  /* 4 */ MVT::i32, MVT::f32, MVT::Other,
};

static const TargetRegisterClass *const NullRegClasses[] = { NULL };

// Byte Super-register Classes...
static const TargetRegisterClass *const ByteSuperRegClasses[] = {
  NULL
};

// Low Super-register Classes...
static const TargetRegisterClass *const LowSuperRegClasses[] = {
  NULL
};

// Control Super-register Classes...
static const TargetRegisterClass *const ControlSuperRegClasses[] = {
  NULL
};

// Word Super-register Classes...
static const TargetRegisterClass *const WordSuperRegClasses[] = {
  NULL
};

// Wide Super-register Classes...
static const TargetRegisterClass *const WideSuperRegClasses[] = {
  NULL
};

static const uint32_t ByteSubclassMask[] = {
  0x00000003, 
};

static const uint32_t LowSubclassMask[] = {
  0x00000002, 
};

static const uint32_t ControlSubclassMask[] = {
  0x00000004, 
};

static const uint32_t WordSubclassMask[] = {
  0x00000008, 
};

static const uint32_t WideSubclassMask[] = {
  0x00000010, 
};

static const TargetRegisterClass *const LowSuperclasses[] = {
  &Tiny::ByteRegClass,
  NULL
};


static inline unsigned WordAltOrderSelect(const MachineFunction &MF) { return 1; }

static ArrayRef<uint16_t> WordGetRawAllocationOrder(const MachineFunction &MF) {
  static const uint16_t AltOrder1[] = { Tiny::W0 };
  const MCRegisterClass &MCR = TinyMCRegisterClasses[Tiny::WordRegClassID];
  const ArrayRef<uint16_t> Order[] = {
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
    VTLists + 0,
    ByteSubclassMask,
    NullRegClasses,
    ByteSuperRegClasses,
    0
  };

  extern const TargetRegisterClass LowRegClass = {
    &TinyMCRegisterClasses[LowRegClassID],
    VTLists + 0,
    LowSubclassMask,
    LowSuperclasses,
    LowSuperRegClasses,
    0
  };

  extern const TargetRegisterClass ControlRegClass = {
    &TinyMCRegisterClasses[ControlRegClassID],
    VTLists + 2,
    ControlSubclassMask,
    NullRegClasses,
    ControlSuperRegClasses,
    0
  };

  extern const TargetRegisterClass WordRegClass = {
    &TinyMCRegisterClasses[WordRegClassID],
    VTLists + 2,
    WordSubclassMask,
    NullRegClasses,
    WordSuperRegClasses,
    WordGetRawAllocationOrder
  };

  extern const TargetRegisterClass WideRegClass = {
    &TinyMCRegisterClasses[WideRegClassID],
    VTLists + 4,
    WideSubclassMask,
    NullRegClasses,
    WideSuperRegClasses,
    0
  };

}

namespace {
  const TargetRegisterClass* const RegisterClasses[] = {
    &Tiny::ByteRegClass,
    &Tiny::LowRegClass,
    &Tiny::ControlRegClass,
    &Tiny::WordRegClass,
    &Tiny::WideRegClass,
  };
}

static const TargetRegisterInfoDesc TinyRegInfoDesc[] = { // Extra Descriptors
  { 0, 0 },
  { 0, 1 },
  { 0, 0 },
  { 0, 1 },
  { 0, 1 },
  { 0, 1 },
  { 0, 1 },
  { 0, 0 },
  { 0, 1 },
  { 0, 1 },
};

static const char *const TinySubRegIndexTable[] = { "hi", "lo", "upper", "word", "upper_then_hi", "upper_then_lo" };

  enum {
    upper_then_hi = 5,
    upper_then_lo = 6
  };


unsigned TinyGenRegisterInfo::composeSubRegIndices(unsigned IdxA, unsigned IdxB) const {
  switch (IdxA) {
  default:
    return IdxB;
  case Tiny::upper: switch(IdxB) {
    default: return IdxB;
    case Tiny::hi: return upper_then_hi;
    case Tiny::lo: return upper_then_lo;
    }
  }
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
  return TV ? getRegClass(TV - 1) : 0;
}

const TargetRegisterClass *TinyGenRegisterInfo::getMatchingSuperRegClass(const TargetRegisterClass *A, const TargetRegisterClass *B, unsigned Idx) const {
  static const uint32_t Table[5][6][1] = {
    {	// Byte
      { 0x00000018, },	// hi
      { 0x00000018, },	// lo
      { 0x00000000, },	// upper
      { 0x00000000, },	// word
      { 0x00000010, },	// upper_then_hi
      { 0x00000010, },	// upper_then_lo
    },
    {	// Low
      { 0x00000000, },	// hi
      { 0x00000018, },	// lo
      { 0x00000000, },	// upper
      { 0x00000000, },	// word
      { 0x00000000, },	// upper_then_hi
      { 0x00000010, },	// upper_then_lo
    },
    {	// Control
      { 0x00000000, },	// hi
      { 0x00000000, },	// lo
      { 0x00000000, },	// upper
      { 0x00000000, },	// word
      { 0x00000000, },	// upper_then_hi
      { 0x00000000, },	// upper_then_lo
    },
    {	// Word
      { 0x00000000, },	// hi
      { 0x00000000, },	// lo
      { 0x00000010, },	// upper
      { 0x00000010, },	// word
      { 0x00000000, },	// upper_then_hi
      { 0x00000000, },	// upper_then_lo
    },
    {	// Wide
      { 0x00000000, },	// hi
      { 0x00000000, },	// lo
      { 0x00000000, },	// upper
      { 0x00000000, },	// word
      { 0x00000000, },	// upper_then_hi
      { 0x00000000, },	// upper_then_lo
    },
  };
  assert(A && B && "Missing regclass");
  --Idx;
  assert(Idx < 6 && "Bad subreg");
  const uint32_t *TV = Table[B->getID()][Idx];
  const uint32_t *SC = A->getSubClassMask();
  for (unsigned i = 0; i != 1; ++i)
    if (unsigned Common = TV[i] & SC[i])
      return getRegClass(32*i + CountTrailingZeros_32(Common));
  return 0;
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
    {0, 0} };
  return RCWeightTable[RC->getID()];
}


// Get the number of dimensions of register pressure.
unsigned TinyGenRegisterInfo::getNumRegPressureSets() const {
  return 1;
}

// Get the register unit pressure limit for this dimension.
// This limit must be adjusted dynamically for reserved registers.
unsigned TinyGenRegisterInfo::
getRegPressureSetLimit(unsigned Idx) const {
  static const unsigned PressureLimitTable[] = {
    4,  	// 0: Byte
    0 };
  return PressureLimitTable[Idx];
}

/// Get the dimensions of register pressure impacted by this register class.
/// Returns a -1 terminated array of pressure set IDs
const int* TinyGenRegisterInfo::
getRegClassPressureSets(const TargetRegisterClass *RC) const {
  static const int RCSetsTable[] = {
    0,  -1,  	// Byte
    0,  -1,  	// Low
    -1,  	// Control
    0,  -1,  	// Word
    0,  -1,  	// Wide
    -1 };
  static const unsigned RCSetStartTable[] = {
    0,2,4,5,7,0 };
  unsigned SetListStart = RCSetStartTable[RC->getID()];
  return &RCSetsTable[SetListStart];
}

extern const MCRegisterDesc TinyRegDesc[];
extern const uint16_t TinyRegLists[];
extern const uint16_t *getTinySubRegTable();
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
TinyGenRegisterInfo(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour)
  : TargetRegisterInfo(TinyRegInfoDesc, RegisterClasses, RegisterClasses+5,
             TinySubRegIndexTable) {
  InitMCRegisterInfo(TinyRegDesc, 10, RA,
                     TinyMCRegisterClasses, 5,
                     TinyRegLists,
                     getTinySubRegTable(), 6);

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

static const uint16_t Saved_SaveList[] = { Tiny::W1, 0 };
static const uint32_t Saved_RegMask[] = { 0x00000250, };


} // End llvm namespace 
#endif // GET_REGINFO_TARGET_DESC

