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
extern const MCRegisterClass KiteMCRegisterClasses[];

namespace Kite {
enum : unsigned {
  NoRegister,
  Q97 = 1,
  Q98 = 2,
  Q99 = 3,
  Q100 = 4,
  V1 = 5,
  Q97_V1 = 6,
  Q97_Q98 = 7,
  Q98_Q100 = 8,
  NUM_TARGET_REGS // 9
};
} // end namespace Kite

// Register classes

namespace Kite {
enum {
  GPR_32RegClassID = 0,
  GPR_32_with_loRegClassID = 1,
  GPR_32_with_sub_32RegClassID = 2,
  GPR100RegClassID = 3,
  GPR100_with_sub_32RegClassID = 4,

};
} // end namespace Kite


// Subregister indices

enum : uint16_t {
  NoSubRegister,
  lo,	// 1
  sub_,	// 2
  sub_32,	// 3
  sub_100,	// 4
  NUM_TARGET_SUBREGS
};
// Register pressure sets enum.
namespace Kite {
enum RegisterPressureSets {
  GPR_32_with_lo = 0,
  GPR_32_with_sub_32 = 1,
  GPR_32 = 2,
  GPR100 = 3,
  GPR_32_with_GPR100 = 4,
};
} // end namespace Kite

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

extern const int16_t KiteRegDiffLists[] = {
  /* 0 */ -6, 1, 0,
  /* 3 */ 5, 1, 0,
  /* 6 */ -6, 2, 0,
  /* 9 */ -5, 4, 0,
};

extern const LaneBitmask KiteLaneMaskLists[] = {
  /* 0 */ LaneBitmask(0x0000000000000002), LaneBitmask(0x0000000000000001), 
  /* 2 */ LaneBitmask(0x0000000000000004), LaneBitmask(0x0000000000000008), 
  /* 4 */ LaneBitmask(0xFFFFFFFFFFFFFFFF), 
};

extern const uint16_t KiteSubRegIdxLists[] = {
  /* 0 */ 2, 1, 
  /* 2 */ 3, 4, 
};


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char KiteRegStrings[] = {
  /* 0 */ "Q98_Q100\000"
  /* 9 */ "Q97_V1\000"
  /* 16 */ "Q97\000"
  /* 20 */ "Q97_Q98\000"
  /* 28 */ "Q99\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterDesc KiteRegDesc[] = { // Descriptors
  { 8, 0, 0, 0, 0, 0, 0, 0 },
  { 16, 2, 3, 2, 8192, 4, 0, 0 },
  { 24, 2, 3, 2, 8193, 4, 0, 0 },
  { 28, 2, 2, 2, 8194, 4, 0, 0 },
  { 4, 2, 10, 2, 8195, 4, 0, 0 },
  { 13, 2, 1, 2, 8196, 4, 0, 0 },
  { 9, 9, 2, 0, 40960, 0, 0, 0 },
  { 20, 0, 2, 2, 4096, 2, 0, 0 },
  { 0, 6, 2, 2, 28673, 2, 0, 0 },
};

extern const MCPhysReg KiteRegUnitRoots[][2] = {
  { Kite::Q97 },
  { Kite::Q98 },
  { Kite::Q99 },
  { Kite::Q100 },
  { Kite::V1 },
};

namespace {     // Register classes...
  // GPR_32 Register Class...
  const MCPhysReg GPR_32[] = {
    Kite::Q97_V1, Kite::Q98_Q100, 
  };

  // GPR_32 Bit set.
  const uint8_t GPR_32Bits[] = {
    0x40, 0x01, 
  };

  // GPR_32_with_lo Register Class...
  const MCPhysReg GPR_32_with_lo[] = {
    Kite::Q97_V1, 
  };

  // GPR_32_with_lo Bit set.
  const uint8_t GPR_32_with_loBits[] = {
    0x40, 
  };

  // GPR_32_with_sub_32 Register Class...
  const MCPhysReg GPR_32_with_sub_32[] = {
    Kite::Q98_Q100, 
  };

  // GPR_32_with_sub_32 Bit set.
  const uint8_t GPR_32_with_sub_32Bits[] = {
    0x00, 0x01, 
  };

  // GPR100 Register Class...
  const MCPhysReg GPR100[] = {
    Kite::Q97, Kite::Q98, Kite::Q99, Kite::Q100, Kite::Q98_Q100, 
  };

  // GPR100 Bit set.
  const uint8_t GPR100Bits[] = {
    0x1e, 0x01, 
  };

  // GPR100_with_sub_32 Register Class...
  const MCPhysReg GPR100_with_sub_32[] = {
    Kite::Q98_Q100, 
  };

  // GPR100_with_sub_32 Bit set.
  const uint8_t GPR100_with_sub_32Bits[] = {
    0x00, 0x01, 
  };

} // end anonymous namespace


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char KiteRegClassStrings[] = {
  /* 0 */ "GPR100\000"
  /* 7 */ "GPR_32\000"
  /* 14 */ "GPR100_with_sub_32\000"
  /* 33 */ "GPR_32_with_sub_32\000"
  /* 52 */ "GPR_32_with_lo\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterClass KiteMCRegisterClasses[] = {
  { GPR_32, GPR_32Bits, 7, 2, sizeof(GPR_32Bits), Kite::GPR_32RegClassID, 128, 1, true, false },
  { GPR_32_with_lo, GPR_32_with_loBits, 52, 1, sizeof(GPR_32_with_loBits), Kite::GPR_32_with_loRegClassID, 128, 1, true, false },
  { GPR_32_with_sub_32, GPR_32_with_sub_32Bits, 33, 1, sizeof(GPR_32_with_sub_32Bits), Kite::GPR_32_with_sub_32RegClassID, 128, 1, true, false },
  { GPR100, GPR100Bits, 0, 5, sizeof(GPR100Bits), Kite::GPR100RegClassID, 128, 1, true, false },
  { GPR100_with_sub_32, GPR100_with_sub_32Bits, 14, 1, sizeof(GPR100_with_sub_32Bits), Kite::GPR100_with_sub_32RegClassID, 128, 1, true, false },
};

extern const uint16_t KiteRegEncodingTable[] = {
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
static inline void InitKiteMCRegisterInfo(MCRegisterInfo *RI, unsigned RA, unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0) {
  RI->InitMCRegisterInfo(KiteRegDesc, 9, RA, PC, KiteMCRegisterClasses, 5, KiteRegUnitRoots, 5, KiteRegDiffLists, KiteLaneMaskLists, KiteRegStrings, KiteRegClassStrings, KiteSubRegIdxLists, 5,
KiteRegEncodingTable);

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

class KiteFrameLowering;

struct KiteGenRegisterInfo : public TargetRegisterInfo {
  explicit KiteGenRegisterInfo(unsigned RA, unsigned D = 0, unsigned E = 0,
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
  static const KiteFrameLowering *getFrameLowering(
      const MachineFunction &MF);
};

namespace Kite { // Register classes
  extern const TargetRegisterClass GPR_32RegClass;
  extern const TargetRegisterClass GPR_32_with_loRegClass;
  extern const TargetRegisterClass GPR_32_with_sub_32RegClass;
  extern const TargetRegisterClass GPR100RegClass;
  extern const TargetRegisterClass GPR100_with_sub_32RegClass;
} // end namespace Kite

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

extern const MCRegisterClass KiteMCRegisterClasses[];

static const MVT::SimpleValueType VTLists[] = {
  /* 0 */ MVT::i128, MVT::Other,
  /* 2 */ MVT::v4i32, MVT::Other,
};

static const char *SubRegIndexNameTable[] = { "lo", "sub_", "sub_32", "sub_100", "" };

static const TargetRegisterInfo::SubRegCoveredBits SubRegIdxRangeTable[] = {
  { 65535, 65535 },
  { 65535, 16 },	// lo
  { 0, 64 },	// sub_
  { 0, 64 },	// sub_32
  { 64, 64 },	// sub_100
};


static const LaneBitmask SubRegIndexLaneMaskTable[] = {
  LaneBitmask::getAll(),
  LaneBitmask(0x0000000000000001), // lo
  LaneBitmask(0x0000000000000002), // sub_
  LaneBitmask(0x0000000000000004), // sub_32
  LaneBitmask(0x0000000000000008), // sub_100
 };



static const TargetRegisterInfo::RegClassInfo RegClassInfos[] = {
  // Mode = 0 (Default)
  { 128, 128, 32, /*VTLists+*/2 },    // GPR_32
  { 128, 128, 32, /*VTLists+*/2 },    // GPR_32_with_lo
  { 128, 128, 32, /*VTLists+*/2 },    // GPR_32_with_sub_32
  { 128, 128, 128, /*VTLists+*/0 },    // GPR100
  { 128, 128, 128, /*VTLists+*/0 },    // GPR100_with_sub_32
};
static const uint32_t GPR_32SubClassMask[] = {
  0x00000017, 
};

static const uint32_t GPR_32_with_loSubClassMask[] = {
  0x00000002, 
};

static const uint32_t GPR_32_with_sub_32SubClassMask[] = {
  0x00000014, 
};

static const uint32_t GPR100SubClassMask[] = {
  0x00000018, 
  0x00000002, // sub_
  0x00000014, // sub_32
  0x00000014, // sub_100
};

static const uint32_t GPR100_with_sub_32SubClassMask[] = {
  0x00000010, 
};

static const uint16_t SuperRegIdxSeqs[] = {
  /* 0 */ 2, 3, 4, 0,
};

static unsigned const GPR_32_with_loSuperclasses[] = {
  Kite::GPR_32RegClassID,
};

static unsigned const GPR_32_with_sub_32Superclasses[] = {
  Kite::GPR_32RegClassID,
};

static unsigned const GPR100_with_sub_32Superclasses[] = {
  Kite::GPR_32RegClassID,
  Kite::GPR_32_with_sub_32RegClassID,
  Kite::GPR100RegClassID,
};


namespace Kite {   // Register class instances
  extern const TargetRegisterClass GPR_32RegClass = {
    &KiteMCRegisterClasses[GPR_32RegClassID],
    GPR_32SubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x000000000000000F),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass GPR_32_with_loRegClass = {
    &KiteMCRegisterClasses[GPR_32_with_loRegClassID],
    GPR_32_with_loSubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x0000000000000003),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    GPR_32_with_loSuperclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass GPR_32_with_sub_32RegClass = {
    &KiteMCRegisterClasses[GPR_32_with_sub_32RegClassID],
    GPR_32_with_sub_32SubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x000000000000000C),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    GPR_32_with_sub_32Superclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass GPR100RegClass = {
    &KiteMCRegisterClasses[GPR100RegClassID],
    GPR100SubClassMask,
    SuperRegIdxSeqs + 0,
    LaneBitmask(0x000000000000000C),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass GPR100_with_sub_32RegClass = {
    &KiteMCRegisterClasses[GPR100_with_sub_32RegClassID],
    GPR100_with_sub_32SubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x000000000000000C),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    GPR100_with_sub_32Superclasses,  3,
    nullptr
  };

} // end namespace Kite

namespace {
  const TargetRegisterClass *const RegisterClasses[] = {
    &Kite::GPR_32RegClass,
    &Kite::GPR_32_with_loRegClass,
    &Kite::GPR_32_with_sub_32RegClass,
    &Kite::GPR100RegClass,
    &Kite::GPR100_with_sub_32RegClass,
  };
} // end anonymous namespace

static const uint8_t CostPerUseTable[] = { 
0, 0, 0, 0, 0, 0, 0, 0, 0, };


static const bool InAllocatableClassTable[] = { 
false, true, true, true, true, false, true, false, true, };


static const TargetRegisterInfoDesc KiteRegInfoDesc = { // Extra Descriptors
CostPerUseTable, 1, InAllocatableClassTable};

unsigned KiteGenRegisterInfo::composeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
  static const uint8_t Rows[1][4] = {
    { 0, 0, 0, 0, },
  };

  --IdxA; assert(IdxA < 4); (void) IdxA;
  --IdxB; assert(IdxB < 4);
  return Rows[0][IdxB];
}

unsigned KiteGenRegisterInfo::reverseComposeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
  static const uint8_t Table[4][4] = {
    { 0, 0, 0, 0, },
    { 0, 0, 0, 0, },
    { 0, 0, 0, 0, },
    { 0, 0, 0, 0, },
  };

  --IdxA; assert(IdxA < 4);
  --IdxB; assert(IdxB < 4);
  return Table[IdxA][IdxB];
  }

  struct MaskRolOp {
    LaneBitmask Mask;
    uint8_t  RotateLeft;
  };
  static const MaskRolOp LaneMaskComposeSequences[] = {
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  0 }, { LaneBitmask::getNone(), 0 },   // Sequence 0
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  1 }, { LaneBitmask::getNone(), 0 },   // Sequence 2
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  2 }, { LaneBitmask::getNone(), 0 },   // Sequence 4
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  3 }, { LaneBitmask::getNone(), 0 }  // Sequence 6
  };
  static const uint8_t CompositeSequences[] = {
    0, // to lo
    2, // to sub_
    4, // to sub_32
    6 // to sub_100
  };

LaneBitmask KiteGenRegisterInfo::composeSubRegIndexLaneMaskImpl(unsigned IdxA, LaneBitmask LaneMask) const {
  --IdxA; assert(IdxA < 4 && "Subregister index out of bounds");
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

LaneBitmask KiteGenRegisterInfo::reverseComposeSubRegIndexLaneMaskImpl(unsigned IdxA,  LaneBitmask LaneMask) const {
  LaneMask &= getSubRegIndexLaneMask(IdxA);
  --IdxA; assert(IdxA < 4 && "Subregister index out of bounds");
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

const TargetRegisterClass *KiteGenRegisterInfo::getSubClassWithSubReg(const TargetRegisterClass *RC, unsigned Idx) const {
  static const uint8_t Table[5][4] = {
    {	// GPR_32
      2,	// lo -> GPR_32_with_lo
      2,	// sub_ -> GPR_32_with_lo
      3,	// sub_32 -> GPR_32_with_sub_32
      3,	// sub_100 -> GPR_32_with_sub_32
    },
    {	// GPR_32_with_lo
      2,	// lo -> GPR_32_with_lo
      2,	// sub_ -> GPR_32_with_lo
      0,	// sub_32
      0,	// sub_100
    },
    {	// GPR_32_with_sub_32
      0,	// lo
      0,	// sub_
      3,	// sub_32 -> GPR_32_with_sub_32
      3,	// sub_100 -> GPR_32_with_sub_32
    },
    {	// GPR100
      0,	// lo
      0,	// sub_
      5,	// sub_32 -> GPR100_with_sub_32
      5,	// sub_100 -> GPR100_with_sub_32
    },
    {	// GPR100_with_sub_32
      0,	// lo
      0,	// sub_
      5,	// sub_32 -> GPR100_with_sub_32
      5,	// sub_100 -> GPR100_with_sub_32
    },
  };
  assert(RC && "Missing regclass");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < 4 && "Bad subreg");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}

const TargetRegisterClass *KiteGenRegisterInfo::getSubRegisterClass(const TargetRegisterClass *RC, unsigned Idx) const {
  static const uint8_t Table[5][4] = {
    {	// GPR_32
      0,	// GPR_32:lo
      4,	// GPR_32:sub_ -> GPR100
      4,	// GPR_32:sub_32 -> GPR100
      4,	// GPR_32:sub_100 -> GPR100
    },
    {	// GPR_32_with_lo
      0,	// GPR_32_with_lo:lo
      4,	// GPR_32_with_lo:sub_ -> GPR100
      0,	// GPR_32_with_lo:sub_32
      0,	// GPR_32_with_lo:sub_100
    },
    {	// GPR_32_with_sub_32
      0,	// GPR_32_with_sub_32:lo
      0,	// GPR_32_with_sub_32:sub_
      4,	// GPR_32_with_sub_32:sub_32 -> GPR100
      4,	// GPR_32_with_sub_32:sub_100 -> GPR100
    },
    {	// GPR100
      0,	// GPR100:lo
      0,	// GPR100:sub_
      4,	// GPR100:sub_32 -> GPR100
      4,	// GPR100:sub_100 -> GPR100
    },
    {	// GPR100_with_sub_32
      0,	// GPR100_with_sub_32:lo
      0,	// GPR100_with_sub_32:sub_
      4,	// GPR100_with_sub_32:sub_32 -> GPR100
      4,	// GPR100_with_sub_32:sub_100 -> GPR100
    },
  };
  assert(RC && "Missing regclass");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < 4 && "Bad subreg");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}

/// Get the weight in units of pressure for this register class.
const RegClassWeight &KiteGenRegisterInfo::
getRegClassWeight(const TargetRegisterClass *RC) const {
  static const RegClassWeight RCWeightTable[] = {
    {4294967295, 4294967294},  	// GPR_32
    {4294967295, 4294967295},  	// GPR_32_with_lo
    {4294967295, 4294967295},  	// GPR_32_with_sub_32
    {4294967295, 4294967293},  	// GPR100
    {4294967295, 4294967295},  	// GPR100_with_sub_32
  };
  return RCWeightTable[RC->getID()];
}

/// Get the weight in units of pressure for this register unit.
unsigned KiteGenRegisterInfo::
getRegUnitWeight(unsigned RegUnit) const {
  assert(RegUnit < 5 && "invalid register unit");
  static const uint8_t RUWeightTable[] = {
    4294967295, 2859389151, 4, 2859389151, 1, };
  return RUWeightTable[RegUnit];
}


// Get the number of dimensions of register pressure.
unsigned KiteGenRegisterInfo::getNumRegPressureSets() const {
  return 5;
}

// Get the name of this register unit pressure set.
const char *KiteGenRegisterInfo::
getRegPressureSetName(unsigned Idx) const {
  static const char *PressureNameTable[] = {
    "GPR_32_with_lo",
    "GPR_32_with_sub_32",
    "GPR_32",
    "GPR100",
    "GPR_32_with_GPR100",
  };
  return PressureNameTable[Idx];
}

// Get the register unit pressure limit for this dimension.
// This limit must be adjusted dynamically for reserved registers.
unsigned KiteGenRegisterInfo::
getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const {
  static const uint32_t PressureLimitTable[] = {
    4294967295,  	// 0: GPR_32_with_lo
    4294967295,  	// 1: GPR_32_with_sub_32
    4294967294,  	// 2: GPR_32
    4294967293,  	// 3: GPR100
    4294967293,  	// 4: GPR_32_with_GPR100
  };
  return PressureLimitTable[Idx];
}

/// Table of pressure sets per register class or unit.
static const int RCSetsTable[] = {
  /* 0 */ 0, 2, 4, -1,
  /* 4 */ 0, 2, 3, 4, -1,
  /* 9 */ 1, 2, 3, 4, -1,
};

/// Get the dimensions of register pressure impacted by this register class.
/// Returns a -1 terminated array of pressure set IDs
const int *KiteGenRegisterInfo::
getRegClassPressureSets(const TargetRegisterClass *RC) const {
  static const uint8_t RCSetStartTable[] = {
    1,0,9,6,9,};
  return &RCSetsTable[RCSetStartTable[RC->getID()]];
}

/// Get the dimensions of register pressure impacted by this register unit.
/// Returns a -1 terminated array of pressure set IDs
const int *KiteGenRegisterInfo::
getRegUnitPressureSets(unsigned RegUnit) const {
  assert(RegUnit < 5 && "invalid register unit");
  static const uint8_t RUSetStartTable[] = {
    4,9,6,9,0,};
  return &RCSetsTable[RUSetStartTable[RegUnit]];
}

extern const MCRegisterDesc KiteRegDesc[];
extern const int16_t KiteRegDiffLists[];
extern const LaneBitmask KiteLaneMaskLists[];
extern const char KiteRegStrings[];
extern const char KiteRegClassStrings[];
extern const MCPhysReg KiteRegUnitRoots[][2];
extern const uint16_t KiteSubRegIdxLists[];
extern const uint16_t KiteRegEncodingTable[];
KiteGenRegisterInfo::
KiteGenRegisterInfo(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour,
      unsigned PC, unsigned HwMode)
  : TargetRegisterInfo(&KiteRegInfoDesc, RegisterClasses, RegisterClasses+5,
             SubRegIndexNameTable, SubRegIdxRangeTable, SubRegIndexLaneMaskTable,
             LaneBitmask(0xFFFFFFFFFFFFFFFF), RegClassInfos, VTLists, HwMode) {
  InitMCRegisterInfo(KiteRegDesc, 9, RA, PC,
                     KiteMCRegisterClasses, 5,
                     KiteRegUnitRoots,
                     5,
                     KiteRegDiffLists,
                     KiteLaneMaskLists,
                     KiteRegStrings,
                     KiteRegClassStrings,
                     KiteSubRegIdxLists,
                     5,
                     KiteRegEncodingTable);

}



ArrayRef<const uint32_t *> KiteGenRegisterInfo::getRegMasks() const {
  return {};
}

bool KiteGenRegisterInfo::
isGeneralPurposeRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool KiteGenRegisterInfo::
isGeneralPurposeRegisterClass(const TargetRegisterClass *RC) const {
  return
      false;
}

bool KiteGenRegisterInfo::
isFixedRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool KiteGenRegisterInfo::
isArgumentRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool KiteGenRegisterInfo::
isConstantPhysReg(MCRegister PhysReg) const {
  return
      false;
}

ArrayRef<const char *> KiteGenRegisterInfo::getRegMaskNames() const {
  return {};
}

const KiteFrameLowering *
KiteGenRegisterInfo::getFrameLowering(const MachineFunction &MF) {
  return static_cast<const KiteFrameLowering *>(
      MF.getSubtarget().getFrameLowering());
}

} // end namespace llvm

#endif // GET_REGINFO_TARGET_DESC

