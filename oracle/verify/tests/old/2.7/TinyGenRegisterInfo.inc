//===- TableGen'erated file -------------------------------------*- C++ -*-===//
//
// Register Information Source Fragment
//
// Automatically generated file, do not edit!
//
//===----------------------------------------------------------------------===//

namespace llvm {

namespace {     // Register classes...
  // Byte Register Class...
  static const unsigned Byte[] = {
    Tiny::L0, Tiny::L1, Tiny::H0, Tiny::H1, 
  };

  // Control Register Class...
  static const unsigned Control[] = {
    Tiny::FLAGS, Tiny::STATUS, 
  };

  // Low Register Class...
  static const unsigned Low[] = {
    Tiny::L0, Tiny::L1, 
  };

  // Wide Register Class...
  static const unsigned Wide[] = {
    Tiny::D0, 
  };

  // Word Register Class...
  static const unsigned Word[] = {
    Tiny::W1, Tiny::W0, 
  };

  // ByteVTs Register Class Value Types...
  static const EVT ByteVTs[] = {
    MVT::i8, MVT::Other
  };

  // ControlVTs Register Class Value Types...
  static const EVT ControlVTs[] = {
    MVT::i16, MVT::Other
  };

  // LowVTs Register Class Value Types...
  static const EVT LowVTs[] = {
    MVT::i8, MVT::Other
  };

  // WideVTs Register Class Value Types...
  static const EVT WideVTs[] = {
    MVT::i32, MVT::f32, MVT::Other
  };

  // WordVTs Register Class Value Types...
  static const EVT WordVTs[] = {
    MVT::i16, MVT::Other
  };

}  // end anonymous namespace

namespace Tiny {   // Register class instances
  ByteClass	ByteRegClass;
  ControlClass	ControlRegClass;
  LowClass	LowRegClass;
  WideClass	WideRegClass;
  WordClass	WordRegClass;

  // Byte Sub-register Classes...
  static const TargetRegisterClass* const ByteSubRegClasses[] = {
    NULL
  };

  // Control Sub-register Classes...
  static const TargetRegisterClass* const ControlSubRegClasses[] = {
    NULL
  };

  // Low Sub-register Classes...
  static const TargetRegisterClass* const LowSubRegClasses[] = {
    NULL
  };

  // Wide Sub-register Classes...
  static const TargetRegisterClass* const WideSubRegClasses[] = {
    &Tiny::LowRegClass, &Tiny::ByteRegClass, &Tiny::WordRegClass, NULL
  };

  // Word Sub-register Classes...
  static const TargetRegisterClass* const WordSubRegClasses[] = {
    &Tiny::LowRegClass, &Tiny::ByteRegClass, NULL
  };

  // Byte Super-register Classes...
  static const TargetRegisterClass* const ByteSuperRegClasses[] = {
    &Tiny::WideRegClass, &Tiny::WordRegClass, NULL
  };

  // Control Super-register Classes...
  static const TargetRegisterClass* const ControlSuperRegClasses[] = {
    NULL
  };

  // Low Super-register Classes...
  static const TargetRegisterClass* const LowSuperRegClasses[] = {
    &Tiny::WideRegClass, &Tiny::WordRegClass, NULL
  };

  // Wide Super-register Classes...
  static const TargetRegisterClass* const WideSuperRegClasses[] = {
    NULL
  };

  // Word Super-register Classes...
  static const TargetRegisterClass* const WordSuperRegClasses[] = {
    &Tiny::WideRegClass, NULL
  };

  // Byte Register Class sub-classes...
  static const TargetRegisterClass* const ByteSubclasses[] = {
    &Tiny::LowRegClass, NULL
  };

  // Control Register Class sub-classes...
  static const TargetRegisterClass* const ControlSubclasses[] = {
    NULL
  };

  // Low Register Class sub-classes...
  static const TargetRegisterClass* const LowSubclasses[] = {
    NULL
  };

  // Wide Register Class sub-classes...
  static const TargetRegisterClass* const WideSubclasses[] = {
    NULL
  };

  // Word Register Class sub-classes...
  static const TargetRegisterClass* const WordSubclasses[] = {
    NULL
  };

  // Byte Register Class super-classes...
  static const TargetRegisterClass* const ByteSuperclasses[] = {
    NULL
  };

  // Control Register Class super-classes...
  static const TargetRegisterClass* const ControlSuperclasses[] = {
    NULL
  };

  // Low Register Class super-classes...
  static const TargetRegisterClass* const LowSuperclasses[] = {
    &Tiny::ByteRegClass, NULL
  };

  // Wide Register Class super-classes...
  static const TargetRegisterClass* const WideSuperclasses[] = {
    NULL
  };

  // Word Register Class super-classes...
  static const TargetRegisterClass* const WordSuperclasses[] = {
    NULL
  };


ByteClass::ByteClass()  : TargetRegisterClass(ByteRegClassID, "Byte", ByteVTs, ByteSubclasses, ByteSuperclasses, ByteSubRegClasses, ByteSuperRegClasses, 1, 1, 1, Byte, Byte + 4) {}

ControlClass::ControlClass()  : TargetRegisterClass(ControlRegClassID, "Control", ControlVTs, ControlSubclasses, ControlSuperclasses, ControlSubRegClasses, ControlSuperRegClasses, 2, 2, -1, Control, Control + 2) {}

LowClass::LowClass()  : TargetRegisterClass(LowRegClassID, "Low", LowVTs, LowSubclasses, LowSuperclasses, LowSubRegClasses, LowSuperRegClasses, 1, 1, 1, Low, Low + 2) {}

WideClass::WideClass()  : TargetRegisterClass(WideRegClassID, "Wide", WideVTs, WideSubclasses, WideSuperclasses, WideSubRegClasses, WideSuperRegClasses, 4, 4, 1, Wide, Wide + 1) {}

WordClass::WordClass()  : TargetRegisterClass(WordRegClassID, "Word", WordVTs, WordSubclasses, WordSuperclasses, WordSubRegClasses, WordSuperRegClasses, 2, 2, 1, Word, Word + 2) {}
}

namespace {
  const TargetRegisterClass* const RegisterClasses[] = {
    &Tiny::ByteRegClass,
    &Tiny::ControlRegClass,
    &Tiny::LowRegClass,
    &Tiny::WideRegClass,
    &Tiny::WordRegClass,
  };


  // Number of hash collisions: 0
  const unsigned SubregHashTable[] = { Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::W0, Tiny::L0, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::W1, Tiny::L1, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::D0, Tiny::W0, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::D0, Tiny::H0, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::W0, Tiny::H0, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::D0, Tiny::L0, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::W1, Tiny::H1, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
Tiny::NoRegister, Tiny::NoRegister };
  const unsigned SubregHashTableSize = 32;


  // Number of hash collisions: 1
  const unsigned SuperregHashTable[] = { Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::H0, Tiny::D0, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::L0, Tiny::D0, 
                                       Tiny::H0, Tiny::W0, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::L0, Tiny::W0, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::W0, Tiny::D0, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::H1, Tiny::W1, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::L1, Tiny::W1, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
Tiny::NoRegister, Tiny::NoRegister };
  const unsigned SuperregHashTableSize = 32;


  // Number of hash collisions: 3
  const unsigned AliasesHashTable[] = { Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::FLAGS, Tiny::STATUS, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::W1, Tiny::H1, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::H0, Tiny::D0, 
                                       Tiny::D0, Tiny::W0, 
                                       Tiny::L0, Tiny::D0, 
                                       Tiny::H0, Tiny::W0, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::L0, Tiny::W0, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::W0, Tiny::D0, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::D0, Tiny::L0, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::W0, Tiny::L0, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::H1, Tiny::W1, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::L1, Tiny::W1, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::STATUS, Tiny::FLAGS, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::W1, Tiny::L1, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::D0, Tiny::H0, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::W0, Tiny::H0, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
                                       Tiny::NoRegister, Tiny::NoRegister, 
Tiny::NoRegister, Tiny::NoRegister };
  const unsigned AliasesHashTableSize = 128;


  // Register Alias Sets...
  const unsigned Empty_AliasSet[] = { 0 };
  const unsigned D0_AliasSet[] = { Tiny::L0, Tiny::H0, Tiny::W0, 0 };
  const unsigned FLAGS_AliasSet[] = { Tiny::STATUS, 0 };
  const unsigned H0_AliasSet[] = { Tiny::W0, Tiny::D0, 0 };
  const unsigned H1_AliasSet[] = { Tiny::W1, 0 };
  const unsigned L0_AliasSet[] = { Tiny::W0, Tiny::D0, 0 };
  const unsigned L1_AliasSet[] = { Tiny::W1, 0 };
  const unsigned STATUS_AliasSet[] = { Tiny::FLAGS, 0 };
  const unsigned W0_AliasSet[] = { Tiny::L0, Tiny::H0, Tiny::D0, 0 };
  const unsigned W1_AliasSet[] = { Tiny::L1, Tiny::H1, 0 };


  // Register Sub-registers Sets...
  const unsigned Empty_SubRegsSet[] = { 0 };
  const unsigned D0_SubRegsSet[] = { Tiny::W0, Tiny::L0, Tiny::H0, 0 };
  const unsigned FLAGS_SubRegsSet[] = { 0 };
  const unsigned H0_SubRegsSet[] = { 0 };
  const unsigned H1_SubRegsSet[] = { 0 };
  const unsigned L0_SubRegsSet[] = { 0 };
  const unsigned L1_SubRegsSet[] = { 0 };
  const unsigned STATUS_SubRegsSet[] = { 0 };
  const unsigned W0_SubRegsSet[] = { Tiny::L0, Tiny::H0, 0 };
  const unsigned W1_SubRegsSet[] = { Tiny::L1, Tiny::H1, 0 };


  // Register Super-registers Sets...
  const unsigned Empty_SuperRegsSet[] = { 0 };
  const unsigned D0_SuperRegsSet[] = { 0 };
  const unsigned FLAGS_SuperRegsSet[] = { 0 };
  const unsigned H0_SuperRegsSet[] = { Tiny::D0, Tiny::W0, 0 };
  const unsigned H1_SuperRegsSet[] = { Tiny::W1, 0 };
  const unsigned L0_SuperRegsSet[] = { Tiny::D0, Tiny::W0, 0 };
  const unsigned L1_SuperRegsSet[] = { Tiny::W1, 0 };
  const unsigned STATUS_SuperRegsSet[] = { 0 };
  const unsigned W0_SuperRegsSet[] = { Tiny::D0, 0 };
  const unsigned W1_SuperRegsSet[] = { 0 };

  const TargetRegisterDesc RegisterDescriptors[] = { // Descriptors
    { "NOREG",	0,	0,	0 },
    { "D0",	D0_AliasSet,	D0_SubRegsSet,	D0_SuperRegsSet },
    { "FLAGS",	FLAGS_AliasSet,	FLAGS_SubRegsSet,	FLAGS_SuperRegsSet },
    { "H0",	H0_AliasSet,	H0_SubRegsSet,	H0_SuperRegsSet },
    { "H1",	H1_AliasSet,	H1_SubRegsSet,	H1_SuperRegsSet },
    { "L0",	L0_AliasSet,	L0_SubRegsSet,	L0_SuperRegsSet },
    { "L1",	L1_AliasSet,	L1_SubRegsSet,	L1_SuperRegsSet },
    { "STATUS",	STATUS_AliasSet,	STATUS_SubRegsSet,	STATUS_SuperRegsSet },
    { "W0",	W0_AliasSet,	W0_SubRegsSet,	W0_SuperRegsSet },
    { "W1",	W1_AliasSet,	W1_SubRegsSet,	W1_SuperRegsSet },
  };
}

unsigned TinyGenRegisterInfo::getSubReg(unsigned RegNo, unsigned Index) const {
  switch (RegNo) {
  default:
    return 0;
  case Tiny::W0:
    switch (Index) {
    default: return 0;
    case 1: return Tiny::L0;
    case 2: return Tiny::H0;
    };
    break;
  case Tiny::W1:
    switch (Index) {
    default: return 0;
    case 1: return Tiny::L1;
    case 2: return Tiny::H1;
    };
    break;
  case Tiny::D0:
    switch (Index) {
    default: return 0;
    case 1: return Tiny::L0;
    case 2: return Tiny::H0;
    case 3: return Tiny::W0;
    };
    break;
  };
  return 0;
}

unsigned TinyGenRegisterInfo::getSubRegIndex(unsigned RegNo, unsigned SubRegNo) const {
  switch (RegNo) {
  default:
    return 0;
  case Tiny::W0:
    if (SubRegNo == Tiny::L0)  return 1;
    if (SubRegNo == Tiny::H0)  return 2;
    return 0;
  case Tiny::W1:
    if (SubRegNo == Tiny::L1)  return 1;
    if (SubRegNo == Tiny::H1)  return 2;
    return 0;
  case Tiny::D0:
    if (SubRegNo == Tiny::L0)  return 1;
    if (SubRegNo == Tiny::H0)  return 2;
    if (SubRegNo == Tiny::W0)  return 3;
    return 0;
  };
  return 0;
}

TinyGenRegisterInfo::TinyGenRegisterInfo(int CallFrameSetupOpcode, int CallFrameDestroyOpcode)
  : TargetRegisterInfo(RegisterDescriptors, 10, RegisterClasses, RegisterClasses+5,
                  CallFrameSetupOpcode, CallFrameDestroyOpcode,
                 SubregHashTable, SubregHashTableSize,
                 SuperregHashTable, SuperregHashTableSize,
                 AliasesHashTable, AliasesHashTableSize) {
}

int TinyGenRegisterInfo::getDwarfRegNumFull(unsigned RegNum, unsigned Flavour) const {
  switch (Flavour) {
  default:
    assert(0 && "Unknown DWARF flavour");
    return -1;
  case 0:
    switch (RegNum) {
    default:
      assert(0 && "Invalid RegNum");
      return -1;
    case Tiny::D0:
      assert(0 && "Invalid register for this mode");
      return -1;
    case Tiny::FLAGS:
      return 7;
    case Tiny::H0:
      return -1;
    case Tiny::H1:
      return -1;
    case Tiny::L0:
      return -1;
    case Tiny::L1:
      return -1;
    case Tiny::STATUS:
      return -1;
    case Tiny::W0:
      return 0;
    case Tiny::W1:
      return 1;
    };
  };
}

} // End llvm namespace 
