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
extern MCRegisterClass TinyMCRegisterClasses[];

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
  WordRegClassID = 2,
  ControlRegClassID = 3,
  WideRegClassID = 4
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

struct TinyGenMCRegisterInfo : public MCRegisterInfo {
  explicit TinyGenMCRegisterInfo(const MCRegisterDesc *D);
};

namespace {
  const unsigned D0_Overlaps[] = { Tiny::D0, Tiny::H0, Tiny::H1, Tiny::L0, Tiny::L1, Tiny::W0, Tiny::W1, 0 };
  const unsigned FLAGS_Overlaps[] = { Tiny::FLAGS, Tiny::STATUS, 0 };
  const unsigned H0_Overlaps[] = { Tiny::H0, Tiny::D0, Tiny::W0, 0 };
  const unsigned H1_Overlaps[] = { Tiny::H1, Tiny::D0, Tiny::W1, 0 };
  const unsigned L0_Overlaps[] = { Tiny::L0, Tiny::D0, Tiny::W0, 0 };
  const unsigned L1_Overlaps[] = { Tiny::L1, Tiny::D0, Tiny::W1, 0 };
  const unsigned STATUS_Overlaps[] = { Tiny::STATUS, Tiny::FLAGS, 0 };
  const unsigned W0_Overlaps[] = { Tiny::W0, Tiny::D0, Tiny::H0, Tiny::L0, 0 };
  const unsigned W1_Overlaps[] = { Tiny::W1, Tiny::D0, Tiny::H1, Tiny::L1, 0 };
  const unsigned Empty_SubRegsSet[] = { 0 };
  const unsigned D0_SubRegsSet[] = { Tiny::W0, Tiny::L0, Tiny::H0, Tiny::W1, Tiny::L1, Tiny::H1, 0 };
  const unsigned W0_SubRegsSet[] = { Tiny::L0, Tiny::H0, 0 };
  const unsigned W1_SubRegsSet[] = { Tiny::L1, Tiny::H1, 0 };
  const unsigned Empty_SuperRegsSet[] = { 0 };
  const unsigned H0_SuperRegsSet[] = { Tiny::W0, Tiny::D0, 0 };
  const unsigned H1_SuperRegsSet[] = { Tiny::W1, Tiny::D0, 0 };
  const unsigned L0_SuperRegsSet[] = { Tiny::W0, Tiny::D0, 0 };
  const unsigned L1_SuperRegsSet[] = { Tiny::W1, Tiny::D0, 0 };
  const unsigned W0_SuperRegsSet[] = { Tiny::D0, 0 };
  const unsigned W1_SuperRegsSet[] = { Tiny::D0, 0 };
}

MCRegisterDesc TinyRegDesc[] = { // Descriptors
  { "NOREG",	0,	0,	0 },
  { "D0",	D0_Overlaps,	D0_SubRegsSet,	Empty_SuperRegsSet },
  { "FLAGS",	FLAGS_Overlaps,	Empty_SubRegsSet,	Empty_SuperRegsSet },
  { "H0",	H0_Overlaps,	Empty_SubRegsSet,	H0_SuperRegsSet },
  { "H1",	H1_Overlaps,	Empty_SubRegsSet,	H1_SuperRegsSet },
  { "L0",	L0_Overlaps,	Empty_SubRegsSet,	L0_SuperRegsSet },
  { "L1",	L1_Overlaps,	Empty_SubRegsSet,	L1_SuperRegsSet },
  { "STATUS",	STATUS_Overlaps,	Empty_SubRegsSet,	Empty_SuperRegsSet },
  { "W0",	W0_Overlaps,	W0_SubRegsSet,	W0_SuperRegsSet },
  { "W1",	W1_Overlaps,	W1_SubRegsSet,	W1_SuperRegsSet },
};

namespace {     // Register classes...
  // Byte Register Class...
  static const unsigned Byte[] = {
    Tiny::L0, Tiny::L1, Tiny::H0, Tiny::H1, 
  };

  // Byte Bit set.
  static const unsigned char ByteBits[] = {
    0x78, 
  };

  // Low Register Class...
  static const unsigned Low[] = {
    Tiny::L0, Tiny::L1, 
  };

  // Low Bit set.
  static const unsigned char LowBits[] = {
    0x60, 
  };

  // Word Register Class...
  static const unsigned Word[] = {
    Tiny::W1, Tiny::W0, 
  };

  // Word Bit set.
  static const unsigned char WordBits[] = {
    0x00, 0x03, 
  };

  // Control Register Class...
  static const unsigned Control[] = {
    Tiny::FLAGS, Tiny::STATUS, 
  };

  // Control Bit set.
  static const unsigned char ControlBits[] = {
    0x84, 
  };

  // Wide Register Class...
  static const unsigned Wide[] = {
    Tiny::D0, 
  };

  // Wide Bit set.
  static const unsigned char WideBits[] = {
    0x02, 
  };

}

MCRegisterClass TinyMCRegisterClasses[] = {
  MCRegisterClass(Tiny::ByteRegClassID, "Byte", 1, 1, 1, 1, Byte, Byte + 4, ByteBits, sizeof(ByteBits)),
  MCRegisterClass(Tiny::LowRegClassID, "Low", 1, 1, 1, 1, Low, Low + 2, LowBits, sizeof(LowBits)),
  MCRegisterClass(Tiny::WordRegClassID, "Word", 2, 2, 1, 1, Word, Word + 2, WordBits, sizeof(WordBits)),
  MCRegisterClass(Tiny::ControlRegClassID, "Control", 2, 2, -1, 0, Control, Control + 2, ControlBits, sizeof(ControlBits)),
  MCRegisterClass(Tiny::WideRegClassID, "Wide", 4, 4, 1, 1, Wide, Wide + 1, WideBits, sizeof(WideBits)),
};

static inline void InitTinyMCRegisterInfo(MCRegisterInfo *RI, unsigned RA, unsigned DwarfFlavour = 0, unsigned EHFlavour = 0) {
  RI->InitMCRegisterInfo(TinyRegDesc, 10, RA, TinyMCRegisterClasses, 5);

  switch (DwarfFlavour) {
  default:
    assert(0 && "Unknown DWARF flavour");
    break;
  case 0:
    RI->mapDwarfRegToLLVMReg(7, Tiny::FLAGS, false );
    RI->mapDwarfRegToLLVMReg(0, Tiny::W0, false );
    RI->mapDwarfRegToLLVMReg(1, Tiny::W1, false );
    break;
  }
  switch (EHFlavour) {
  default:
    assert(0 && "Unknown DWARF flavour");
    break;
  case 0:
    RI->mapDwarfRegToLLVMReg(7, Tiny::FLAGS, true );
    RI->mapDwarfRegToLLVMReg(0, Tiny::W0, true );
    RI->mapDwarfRegToLLVMReg(1, Tiny::W1, true );
    break;
  }
  switch (DwarfFlavour) {
  default:
    assert(0 && "Unknown DWARF flavour");
    break;
  case 0:
    RI->mapLLVMRegToDwarfReg(Tiny::D0, -2, false );
    RI->mapLLVMRegToDwarfReg(Tiny::FLAGS, 7, false );
    RI->mapLLVMRegToDwarfReg(Tiny::H0, -1, false );
    RI->mapLLVMRegToDwarfReg(Tiny::H1, -1, false );
    RI->mapLLVMRegToDwarfReg(Tiny::L0, -1, false );
    RI->mapLLVMRegToDwarfReg(Tiny::L1, -1, false );
    RI->mapLLVMRegToDwarfReg(Tiny::STATUS, -1, false );
    RI->mapLLVMRegToDwarfReg(Tiny::W0, 0, false );
    RI->mapLLVMRegToDwarfReg(Tiny::W1, 1, false );
    break;
  }
  switch (EHFlavour) {
  default:
    assert(0 && "Unknown DWARF flavour");
    break;
  case 0:
    RI->mapLLVMRegToDwarfReg(Tiny::D0, -2, true );
    RI->mapLLVMRegToDwarfReg(Tiny::FLAGS, 7, true );
    RI->mapLLVMRegToDwarfReg(Tiny::H0, -1, true );
    RI->mapLLVMRegToDwarfReg(Tiny::H1, -1, true );
    RI->mapLLVMRegToDwarfReg(Tiny::L0, -1, true );
    RI->mapLLVMRegToDwarfReg(Tiny::L1, -1, true );
    RI->mapLLVMRegToDwarfReg(Tiny::STATUS, -1, true );
    RI->mapLLVMRegToDwarfReg(Tiny::W0, 0, true );
    RI->mapLLVMRegToDwarfReg(Tiny::W1, 1, true );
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
#include <string>

namespace llvm {

struct TinyGenRegisterInfo : public TargetRegisterInfo {
  explicit TinyGenRegisterInfo(unsigned RA, unsigned D = 0, unsigned E = 0);
  virtual bool needsStackRealignment(const MachineFunction &) const
     { return false; }
  unsigned getSubReg(unsigned RegNo, unsigned Index) const;
  unsigned getSubRegIndex(unsigned RegNo, unsigned SubRegNo) const;
  unsigned composeSubRegIndices(unsigned, unsigned) const;
  const TargetRegisterClass *getSubClassWithSubReg(const TargetRegisterClass*, unsigned) const;
};


// Subregister indices
namespace Tiny {
enum {
  NoSubRegister,
  hi,	// 1
  lo,	// 2
  upper,	// 3
  word,	// 4
  NUM_TARGET_NAMED_SUBREGS = 7
};
}
namespace Tiny { // Register classes
  struct ByteClass : public TargetRegisterClass {
    ByteClass();
  };
  extern ByteClass	ByteRegClass;
  static TargetRegisterClass * const ByteRegisterClass = &ByteRegClass;
  struct LowClass : public TargetRegisterClass {
    LowClass();
  };
  extern LowClass	LowRegClass;
  static TargetRegisterClass * const LowRegisterClass = &LowRegClass;
  struct WordClass : public TargetRegisterClass {
    WordClass();
    ArrayRef<unsigned> getRawAllocationOrder(const MachineFunction&) const;
  };
  extern WordClass	WordRegClass;
  static TargetRegisterClass * const WordRegisterClass = &WordRegClass;
  struct ControlClass : public TargetRegisterClass {
    ControlClass();
  };
  extern ControlClass	ControlRegClass;
  static TargetRegisterClass * const ControlRegisterClass = &ControlRegClass;
  struct WideClass : public TargetRegisterClass {
    WideClass();
  };
  extern WideClass	WideRegClass;
  static TargetRegisterClass * const WideRegisterClass = &WideRegClass;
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

extern MCRegisterClass TinyMCRegisterClasses[];
namespace {     // Register classes...
  // ByteVTs Register Class Value Types...
  static const EVT ByteVTs[] = {
    MVT::i8, MVT::Other
  };

  // LowVTs Register Class Value Types...
  static const EVT LowVTs[] = {
    MVT::i8, MVT::Other
  };

  // WordVTs Register Class Value Types...
  static const EVT WordVTs[] = {
    MVT::i16, MVT::Other
  };

  // ControlVTs Register Class Value Types...
  static const EVT ControlVTs[] = {
    MVT::i16, MVT::Other
  };

  // WideVTs Register Class Value Types...
  static const EVT WideVTs[] = {
    MVT::i32, MVT::f32, MVT::Other
  };

}  // end anonymous namespace

namespace Tiny {   // Register class instances
  ByteClass	ByteRegClass;
  LowClass	LowRegClass;
  WordClass	WordRegClass;
  ControlClass	ControlRegClass;
  WideClass	WideRegClass;

  static const TargetRegisterClass* const NullRegClasses[] = { NULL };

  // Byte Super-register Classes...
  static const TargetRegisterClass* const ByteSuperRegClasses[] = {
    NULL
  };

  // Low Super-register Classes...
  static const TargetRegisterClass* const LowSuperRegClasses[] = {
    NULL
  };

  // Word Super-register Classes...
  static const TargetRegisterClass* const WordSuperRegClasses[] = {
    NULL
  };

  // Control Super-register Classes...
  static const TargetRegisterClass* const ControlSuperRegClasses[] = {
    NULL
  };

  // Wide Super-register Classes...
  static const TargetRegisterClass* const WideSuperRegClasses[] = {
    NULL
  };

  static const unsigned ByteSubclassMask[] = { 0x00000003, };

  static const unsigned LowSubclassMask[] = { 0x00000002, };

  static const unsigned WordSubclassMask[] = { 0x00000004, };

  static const unsigned ControlSubclassMask[] = { 0x00000008, };

  static const unsigned WideSubclassMask[] = { 0x00000010, };

  static const TargetRegisterClass* const LowSuperclasses[] = {
    &Tiny::ByteRegClass,
    NULL
  };

ByteClass::ByteClass()  : TargetRegisterClass(&TinyMCRegisterClasses[ByteRegClassID], ByteVTs, ByteSubclassMask, NullRegClasses, ByteSuperRegClasses) {}
LowClass::LowClass()  : TargetRegisterClass(&TinyMCRegisterClasses[LowRegClassID], LowVTs, LowSubclassMask, LowSuperclasses, LowSuperRegClasses) {}
WordClass::WordClass()  : TargetRegisterClass(&TinyMCRegisterClasses[WordRegClassID], WordVTs, WordSubclassMask, NullRegClasses, WordSuperRegClasses) {}

static inline unsigned WordAltOrderSelect(const MachineFunction &MF) { return 1; }

ArrayRef<unsigned> WordClass::getRawAllocationOrder(const MachineFunction &MF) const {
  static const unsigned AltOrder1[] = { Tiny::W0 };
  const MCRegisterClass &MCR = TinyMCRegisterClasses[Tiny::WordRegClassID];  static const ArrayRef<unsigned> Order[] = {
    makeArrayRef(MCR.begin(), MCR.getNumRegs()),
    makeArrayRef(AltOrder1)
  };
  const unsigned Select = WordAltOrderSelect(MF);
  assert(Select < 2);
  return Order[Select];
}
ControlClass::ControlClass()  : TargetRegisterClass(&TinyMCRegisterClasses[ControlRegClassID], ControlVTs, ControlSubclassMask, NullRegClasses, ControlSuperRegClasses) {}
WideClass::WideClass()  : TargetRegisterClass(&TinyMCRegisterClasses[WideRegClassID], WideVTs, WideSubclassMask, NullRegClasses, WideSuperRegClasses) {}
}

namespace {
  const TargetRegisterClass* const RegisterClasses[] = {
    &Tiny::ByteRegClass,
    &Tiny::LowRegClass,
    &Tiny::WordRegClass,
    &Tiny::ControlRegClass,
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


unsigned TinyGenRegisterInfo::getSubReg(unsigned RegNo, unsigned Index) const {
  switch (RegNo) {
  default:
    return 0;
  case Tiny::D0:
    switch (Index) {
    default: return 0;
    case Tiny::hi: return Tiny::H0;
    case Tiny::lo: return Tiny::L0;
    case Tiny::upper: return Tiny::W1;
    case upper_then_hi: return Tiny::H1;
    case upper_then_lo: return Tiny::L1;
    case Tiny::word: return Tiny::W0;
    };
    break;
  case Tiny::W0:
    switch (Index) {
    default: return 0;
    case Tiny::hi: return Tiny::H0;
    case Tiny::lo: return Tiny::L0;
    };
    break;
  case Tiny::W1:
    switch (Index) {
    default: return 0;
    case Tiny::hi: return Tiny::H1;
    case Tiny::lo: return Tiny::L1;
    };
    break;
  };
  return 0;
}

unsigned TinyGenRegisterInfo::getSubRegIndex(unsigned RegNo, unsigned SubRegNo) const {
  switch (RegNo) {
  default:
    return 0;
  case Tiny::D0:
    if (SubRegNo == Tiny::H0)  return Tiny::hi;
    if (SubRegNo == Tiny::L0)  return Tiny::lo;
    if (SubRegNo == Tiny::W1)  return Tiny::upper;
    if (SubRegNo == Tiny::H1)  return upper_then_hi;
    if (SubRegNo == Tiny::L1)  return upper_then_lo;
    if (SubRegNo == Tiny::W0)  return Tiny::word;
    return 0;
  case Tiny::W0:
    if (SubRegNo == Tiny::H0)  return Tiny::hi;
    if (SubRegNo == Tiny::L0)  return Tiny::lo;
    return 0;
  case Tiny::W1:
    if (SubRegNo == Tiny::H1)  return Tiny::hi;
    if (SubRegNo == Tiny::L1)  return Tiny::lo;
    return 0;
  };
  return 0;
}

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
    {	// Word
      3,	// hi -> Word
      3,	// lo -> Word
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

extern MCRegisterDesc TinyRegDesc[];
TinyGenRegisterInfo::TinyGenRegisterInfo(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour)
  : TargetRegisterInfo(TinyRegInfoDesc, RegisterClasses, RegisterClasses+5,
                 TinySubRegIndexTable) {
  InitMCRegisterInfo(TinyRegDesc, 10, RA, TinyMCRegisterClasses, 5);

  switch (DwarfFlavour) {
  default:
    assert(0 && "Unknown DWARF flavour");
    break;
  case 0:
    mapDwarfRegToLLVMReg(7, Tiny::FLAGS, false );
    mapDwarfRegToLLVMReg(0, Tiny::W0, false );
    mapDwarfRegToLLVMReg(1, Tiny::W1, false );
    break;
  }
  switch (EHFlavour) {
  default:
    assert(0 && "Unknown DWARF flavour");
    break;
  case 0:
    mapDwarfRegToLLVMReg(7, Tiny::FLAGS, true );
    mapDwarfRegToLLVMReg(0, Tiny::W0, true );
    mapDwarfRegToLLVMReg(1, Tiny::W1, true );
    break;
  }
  switch (DwarfFlavour) {
  default:
    assert(0 && "Unknown DWARF flavour");
    break;
  case 0:
    mapLLVMRegToDwarfReg(Tiny::D0, -2, false );
    mapLLVMRegToDwarfReg(Tiny::FLAGS, 7, false );
    mapLLVMRegToDwarfReg(Tiny::H0, -1, false );
    mapLLVMRegToDwarfReg(Tiny::H1, -1, false );
    mapLLVMRegToDwarfReg(Tiny::L0, -1, false );
    mapLLVMRegToDwarfReg(Tiny::L1, -1, false );
    mapLLVMRegToDwarfReg(Tiny::STATUS, -1, false );
    mapLLVMRegToDwarfReg(Tiny::W0, 0, false );
    mapLLVMRegToDwarfReg(Tiny::W1, 1, false );
    break;
  }
  switch (EHFlavour) {
  default:
    assert(0 && "Unknown DWARF flavour");
    break;
  case 0:
    mapLLVMRegToDwarfReg(Tiny::D0, -2, true );
    mapLLVMRegToDwarfReg(Tiny::FLAGS, 7, true );
    mapLLVMRegToDwarfReg(Tiny::H0, -1, true );
    mapLLVMRegToDwarfReg(Tiny::H1, -1, true );
    mapLLVMRegToDwarfReg(Tiny::L0, -1, true );
    mapLLVMRegToDwarfReg(Tiny::L1, -1, true );
    mapLLVMRegToDwarfReg(Tiny::STATUS, -1, true );
    mapLLVMRegToDwarfReg(Tiny::W0, 0, true );
    mapLLVMRegToDwarfReg(Tiny::W1, 1, true );
    break;
  }
}

} // End llvm namespace 
#endif // GET_REGINFO_TARGET_DESC

