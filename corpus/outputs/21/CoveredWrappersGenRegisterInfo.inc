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
extern const MCRegisterClass CoveredWrappersMCRegisterClasses[];

namespace CoveredWrappers {
enum : unsigned {
  NoRegister,
  R0 = 1,
  R1 = 2,
  R2 = 3,
  R3 = 4,
  W0 = 5,
  W1 = 6,
  W2 = 7,
  W3 = 8,
  R0_R1 = 9,
  R1_R2 = 10,
  R2_R3 = 11,
  W0_W1_W2 = 12,
  W1_W2_W3 = 13,
  NUM_TARGET_REGS // 14
};
} // end namespace CoveredWrappers

// Register classes

namespace CoveredWrappers {
enum {
  WordRegClassID = 0,
  WrapperRegClassID = 1,
  PairRegClassID = 2,
  TripleRegClassID = 3,

};
} // end namespace CoveredWrappers


// Subregister indices

enum : uint16_t {
  NoSubRegister,
  inner,	// 1
  sub0,	// 2
  sub1,	// 3
  sub2,	// 4
  sub2_then_inner,	// 5
  sub1_then_inner,	// 6
  inner_sub1_then_inner,	// 7
  sub1_then_inner_sub2_then_inner,	// 8
  NUM_TARGET_SUBREGS
};
// Register pressure sets enum.
namespace CoveredWrappers {
enum RegisterPressureSets {
  Word = 0,
};
} // end namespace CoveredWrappers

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

extern const int16_t CoveredWrappersRegDiffLists[] = {
  /* 0 */ -4, 0,
  /* 2 */ -8, 1, 0,
  /* 5 */ 4, 3, 1, 1, 1, 0,
  /* 11 */ 4, 3, 1, 2, 1, 0,
  /* 17 */ 5, 1, 0,
  /* 20 */ -7, -4, 5, -4, 5, -4, 6, 1, 0,
  /* 29 */ 4, 3, 2, 0,
  /* 33 */ 4, 4, 3, 0,
  /* 37 */ 5, 0,
  /* 39 */ 7, 0,
};

extern const LaneBitmask CoveredWrappersLaneMaskLists[] = {
  /* 0 */ LaneBitmask(0x0000000000000001), 
  /* 1 */ LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000004), LaneBitmask(0x0000000000000002), 
  /* 4 */ LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000004), 
  /* 6 */ LaneBitmask(0xFFFFFFFFFFFFFFFF), 
};

extern const uint16_t CoveredWrappersSubRegIdxLists[] = {
  /* 0 */ 1, 
  /* 1 */ 2, 3, 
  /* 3 */ 2, 1, 3, 6, 4, 5, 7, 8, 
};


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char CoveredWrappersRegStrings[] = {
  /* 0 */ "R0\000"
  /* 3 */ "W0\000"
  /* 6 */ "R0_R1\000"
  /* 12 */ "W1\000"
  /* 15 */ "R1_R2\000"
  /* 21 */ "W0_W1_W2\000"
  /* 30 */ "R2_R3\000"
  /* 36 */ "W1_W2_W3\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterDesc CoveredWrappersRegDesc[] = { // Descriptors
  { 2, 0, 0, 0, 0, 0, 0, 0 },
  { 0, 1, 33, 1, 4096, 6, 0, 0 },
  { 9, 1, 11, 1, 4097, 6, 0, 0 },
  { 18, 1, 5, 1, 4098, 6, 0, 0 },
  { 33, 1, 29, 1, 4099, 6, 0, 0 },
  { 3, 0, 39, 0, 4096, 0, 0, 0 },
  { 12, 0, 26, 0, 4097, 0, 0, 0 },
  { 27, 0, 17, 0, 4098, 0, 0, 0 },
  { 42, 0, 37, 0, 4099, 0, 0, 0 },
  { 6, 2, 35, 1, 12288, 4, 0, 0 },
  { 15, 2, 14, 1, 12289, 4, 0, 0 },
  { 30, 2, 31, 1, 12290, 4, 0, 0 },
  { 21, 20, 1, 3, 32768, 1, 0, 0 },
  { 36, 20, 1, 3, 32769, 1, 0, 0 },
};

extern const MCPhysReg CoveredWrappersRegUnitRoots[][2] = {
  { CoveredWrappers::R0 },
  { CoveredWrappers::R1 },
  { CoveredWrappers::R2 },
  { CoveredWrappers::R3 },
};

namespace {     // Register classes...
  // Word Register Class...
  const MCPhysReg Word[] = {
    CoveredWrappers::R0, CoveredWrappers::R1, CoveredWrappers::R2, CoveredWrappers::R3, 
  };

  // Word Bit set.
  const uint8_t WordBits[] = {
    0x1e, 
  };

  // Wrapper Register Class...
  const MCPhysReg Wrapper[] = {
    CoveredWrappers::W0, CoveredWrappers::W1, CoveredWrappers::W2, CoveredWrappers::W3, 
  };

  // Wrapper Bit set.
  const uint8_t WrapperBits[] = {
    0xe0, 0x01, 
  };

  // Pair Register Class...
  const MCPhysReg Pair[] = {
    CoveredWrappers::R0_R1, CoveredWrappers::R1_R2, CoveredWrappers::R2_R3, 
  };

  // Pair Bit set.
  const uint8_t PairBits[] = {
    0x00, 0x0e, 
  };

  // Triple Register Class...
  const MCPhysReg Triple[] = {
    CoveredWrappers::W0_W1_W2, CoveredWrappers::W1_W2_W3, 
  };

  // Triple Bit set.
  const uint8_t TripleBits[] = {
    0x00, 0x30, 
  };

} // end anonymous namespace


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char CoveredWrappersRegClassStrings[] = {
  /* 0 */ "Word\000"
  /* 5 */ "Triple\000"
  /* 12 */ "Wrapper\000"
  /* 20 */ "Pair\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterClass CoveredWrappersMCRegisterClasses[] = {
  { Word, WordBits, 0, 4, sizeof(WordBits), CoveredWrappers::WordRegClassID, 32, 1, true, false },
  { Wrapper, WrapperBits, 12, 4, sizeof(WrapperBits), CoveredWrappers::WrapperRegClassID, 32, 1, true, false },
  { Pair, PairBits, 20, 3, sizeof(PairBits), CoveredWrappers::PairRegClassID, 64, 1, true, false },
  { Triple, TripleBits, 5, 2, sizeof(TripleBits), CoveredWrappers::TripleRegClassID, 96, 1, true, false },
};

extern const uint16_t CoveredWrappersRegEncodingTable[] = {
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
  0,
  0,
  0,
  0,
};
static inline void InitCoveredWrappersMCRegisterInfo(MCRegisterInfo *RI, unsigned RA, unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0) {
  RI->InitMCRegisterInfo(CoveredWrappersRegDesc, 14, RA, PC, CoveredWrappersMCRegisterClasses, 4, CoveredWrappersRegUnitRoots, 4, CoveredWrappersRegDiffLists, CoveredWrappersLaneMaskLists, CoveredWrappersRegStrings, CoveredWrappersRegClassStrings, CoveredWrappersSubRegIdxLists, 9,
CoveredWrappersRegEncodingTable);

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

class CoveredWrappersFrameLowering;

struct CoveredWrappersGenRegisterInfo : public TargetRegisterInfo {
  explicit CoveredWrappersGenRegisterInfo(unsigned RA, unsigned D = 0, unsigned E = 0,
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
  static const CoveredWrappersFrameLowering *getFrameLowering(
      const MachineFunction &MF);
};

namespace CoveredWrappers { // Register classes
  extern const TargetRegisterClass WordRegClass;
  extern const TargetRegisterClass WrapperRegClass;
  extern const TargetRegisterClass PairRegClass;
  extern const TargetRegisterClass TripleRegClass;
} // end namespace CoveredWrappers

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

extern const MCRegisterClass CoveredWrappersMCRegisterClasses[];

static const MVT::SimpleValueType VTLists[] = {
  /* 0 */ MVT::Untyped, MVT::Other,
};

static const char *SubRegIndexNameTable[] = { "inner", "sub0", "sub1", "sub2", "sub2_then_inner", "sub1_then_inner", "inner_sub1_then_inner", "sub1_then_inner_sub2_then_inner", "" };

static const TargetRegisterInfo::SubRegCoveredBits SubRegIdxRangeTable[] = {
  { 65535, 65535 },
  { 0, 32 },	// inner
  { 0, 32 },	// sub0
  { 32, 32 },	// sub1
  { 64, 32 },	// sub2
  { 64, 32 },	// sub2_then_inner
  { 32, 32 },	// sub1_then_inner
  { 0, 64 },	// inner_sub1_then_inner
  { 32, 64 },	// sub1_then_inner_sub2_then_inner
};


static const LaneBitmask SubRegIndexLaneMaskTable[] = {
  LaneBitmask::getAll(),
  LaneBitmask(0x0000000000000001), // inner
  LaneBitmask(0x0000000000000001), // sub0
  LaneBitmask(0x0000000000000004), // sub1
  LaneBitmask(0x0000000000000002), // sub2
  LaneBitmask(0x0000000000000002), // sub2_then_inner
  LaneBitmask(0x0000000000000004), // sub1_then_inner
  LaneBitmask(0x0000000000000005), // inner_sub1_then_inner
  LaneBitmask(0x0000000000000006), // sub1_then_inner_sub2_then_inner
 };



static const TargetRegisterInfo::RegClassInfo RegClassInfos[] = {
  // Mode = 0 (Default)
  { 32, 32, 32, /*VTLists+*/0 },    // Word
  { 32, 32, 32, /*VTLists+*/0 },    // Wrapper
  { 64, 64, 64, /*VTLists+*/0 },    // Pair
  { 96, 96, 96, /*VTLists+*/0 },    // Triple
};
static const uint32_t WordSubClassMask[] = {
  0x00000001, 
  0x0000000a, // inner
  0x00000004, // sub0
  0x00000004, // sub1
  0x00000008, // sub2_then_inner
  0x00000008, // sub1_then_inner
};

static const uint32_t WrapperSubClassMask[] = {
  0x00000002, 
  0x00000008, // sub0
  0x00000008, // sub1
  0x00000008, // sub2
};

static const uint32_t PairSubClassMask[] = {
  0x00000004, 
  0x00000008, // inner_sub1_then_inner
  0x00000008, // sub1_then_inner_sub2_then_inner
};

static const uint32_t TripleSubClassMask[] = {
  0x00000008, 
};

static const uint16_t SuperRegIdxSeqs[] = {
  /* 0 */ 2, 3, 4, 0,
  /* 4 */ 1, 2, 3, 5, 6, 0,
  /* 10 */ 7, 8, 0,
};


namespace CoveredWrappers {   // Register class instances
  extern const TargetRegisterClass WordRegClass = {
    &CoveredWrappersMCRegisterClasses[WordRegClassID],
    WordSubClassMask,
    SuperRegIdxSeqs + 4,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass WrapperRegClass = {
    &CoveredWrappersMCRegisterClasses[WrapperRegClassID],
    WrapperSubClassMask,
    SuperRegIdxSeqs + 0,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass PairRegClass = {
    &CoveredWrappersMCRegisterClasses[PairRegClassID],
    PairSubClassMask,
    SuperRegIdxSeqs + 10,
    LaneBitmask(0x0000000000000005),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass TripleRegClass = {
    &CoveredWrappersMCRegisterClasses[TripleRegClassID],
    TripleSubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x0000000000000007),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

} // end namespace CoveredWrappers

namespace {
  const TargetRegisterClass *const RegisterClasses[] = {
    &CoveredWrappers::WordRegClass,
    &CoveredWrappers::WrapperRegClass,
    &CoveredWrappers::PairRegClass,
    &CoveredWrappers::TripleRegClass,
  };
} // end anonymous namespace

static const uint8_t CostPerUseTable[] = { 
0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, };


static const bool InAllocatableClassTable[] = { 
false, true, true, true, true, true, true, true, true, true, true, true, true, true, };


static const TargetRegisterInfoDesc CoveredWrappersRegInfoDesc = { // Extra Descriptors
CostPerUseTable, 1, InAllocatableClassTable};

unsigned CoveredWrappersGenRegisterInfo::composeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
  static const uint8_t RowMap[8] = {
    0, 0, 1, 2, 0, 0, 0, 1, 
  };
  static const uint8_t Rows[3][8] = {
    { inner, inner, sub1_then_inner, 0, 0, 0, 0, 0, },
    { sub1_then_inner, sub1_then_inner, sub2_then_inner, 0, 0, 0, 0, 0, },
    { sub2_then_inner, 0, 0, 0, 0, 0, 0, 0, },
  };

  --IdxA; assert(IdxA < 8); (void) IdxA;
  --IdxB; assert(IdxB < 8);
  return Rows[RowMap[IdxA]][IdxB];
}

unsigned CoveredWrappersGenRegisterInfo::reverseComposeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
  static const uint8_t Table[8][8] = {
    { inner, 0, 0, 0, 0, sub1, 0, 0, },
    { inner, 0, 0, 0, 0, sub1, 0, 0, },
    { 0, 0, 0, 0, sub1, inner, 0, 0, },
    { 0, 0, 0, 0, inner, 0, 0, 0, },
    { inner, 0, 0, 0, 0, sub1, 0, 0, },
    { inner, 0, 0, 0, 0, sub1, 0, 0, },
    { inner, 0, 0, 0, 0, sub1, 0, 0, },
    { 0, 0, 0, 0, sub1, inner, 0, 0, },
  };

  --IdxA; assert(IdxA < 8);
  --IdxB; assert(IdxB < 8);
  return Table[IdxA][IdxB];
  }

  struct MaskRolOp {
    LaneBitmask Mask;
    uint8_t  RotateLeft;
  };
  static const MaskRolOp LaneMaskComposeSequences[] = {
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  0 }, { LaneBitmask::getNone(), 0 },   // Sequence 0
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  2 }, { LaneBitmask::getNone(), 0 },   // Sequence 2
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  1 }, { LaneBitmask::getNone(), 0 }  // Sequence 4
  };
  static const uint8_t CompositeSequences[] = {
    0, // to inner
    0, // to sub0
    2, // to sub1
    4, // to sub2
    4, // to sub2_then_inner
    2, // to sub1_then_inner
    0, // to inner_sub1_then_inner
    0 // to sub1_then_inner_sub2_then_inner
  };

LaneBitmask CoveredWrappersGenRegisterInfo::composeSubRegIndexLaneMaskImpl(unsigned IdxA, LaneBitmask LaneMask) const {
  --IdxA; assert(IdxA < 8 && "Subregister index out of bounds");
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

LaneBitmask CoveredWrappersGenRegisterInfo::reverseComposeSubRegIndexLaneMaskImpl(unsigned IdxA,  LaneBitmask LaneMask) const {
  LaneMask &= getSubRegIndexLaneMask(IdxA);
  --IdxA; assert(IdxA < 8 && "Subregister index out of bounds");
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

const TargetRegisterClass *CoveredWrappersGenRegisterInfo::getSubClassWithSubReg(const TargetRegisterClass *RC, unsigned Idx) const {
  static const uint8_t Table[4][8] = {
    {	// Word
      0,	// inner
      0,	// sub0
      0,	// sub1
      0,	// sub2
      0,	// sub2_then_inner
      0,	// sub1_then_inner
      0,	// inner_sub1_then_inner
      0,	// sub1_then_inner_sub2_then_inner
    },
    {	// Wrapper
      2,	// inner -> Wrapper
      0,	// sub0
      0,	// sub1
      0,	// sub2
      0,	// sub2_then_inner
      0,	// sub1_then_inner
      0,	// inner_sub1_then_inner
      0,	// sub1_then_inner_sub2_then_inner
    },
    {	// Pair
      0,	// inner
      3,	// sub0 -> Pair
      3,	// sub1 -> Pair
      0,	// sub2
      0,	// sub2_then_inner
      0,	// sub1_then_inner
      0,	// inner_sub1_then_inner
      0,	// sub1_then_inner_sub2_then_inner
    },
    {	// Triple
      4,	// inner -> Triple
      4,	// sub0 -> Triple
      4,	// sub1 -> Triple
      4,	// sub2 -> Triple
      4,	// sub2_then_inner -> Triple
      4,	// sub1_then_inner -> Triple
      4,	// inner_sub1_then_inner -> Triple
      4,	// sub1_then_inner_sub2_then_inner -> Triple
    },
  };
  assert(RC && "Missing regclass");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < 8 && "Bad subreg");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}

const TargetRegisterClass *CoveredWrappersGenRegisterInfo::getSubRegisterClass(const TargetRegisterClass *RC, unsigned Idx) const {
  static const uint8_t Table[4][8] = {
    {	// Word
      0,	// Word:inner
      0,	// Word:sub0
      0,	// Word:sub1
      0,	// Word:sub2
      0,	// Word:sub2_then_inner
      0,	// Word:sub1_then_inner
      0,	// Word:inner_sub1_then_inner
      0,	// Word:sub1_then_inner_sub2_then_inner
    },
    {	// Wrapper
      1,	// Wrapper:inner -> Word
      0,	// Wrapper:sub0
      0,	// Wrapper:sub1
      0,	// Wrapper:sub2
      0,	// Wrapper:sub2_then_inner
      0,	// Wrapper:sub1_then_inner
      0,	// Wrapper:inner_sub1_then_inner
      0,	// Wrapper:sub1_then_inner_sub2_then_inner
    },
    {	// Pair
      0,	// Pair:inner
      1,	// Pair:sub0 -> Word
      1,	// Pair:sub1 -> Word
      0,	// Pair:sub2
      0,	// Pair:sub2_then_inner
      0,	// Pair:sub1_then_inner
      0,	// Pair:inner_sub1_then_inner
      0,	// Pair:sub1_then_inner_sub2_then_inner
    },
    {	// Triple
      1,	// Triple:inner -> Word
      2,	// Triple:sub0 -> Wrapper
      2,	// Triple:sub1 -> Wrapper
      2,	// Triple:sub2 -> Wrapper
      1,	// Triple:sub2_then_inner -> Word
      1,	// Triple:sub1_then_inner -> Word
      3,	// Triple:inner_sub1_then_inner -> Pair
      3,	// Triple:sub1_then_inner_sub2_then_inner -> Pair
    },
  };
  assert(RC && "Missing regclass");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < 8 && "Bad subreg");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}

/// Get the weight in units of pressure for this register class.
const RegClassWeight &CoveredWrappersGenRegisterInfo::
getRegClassWeight(const TargetRegisterClass *RC) const {
  static const RegClassWeight RCWeightTable[] = {
    {1, 4},  	// Word
    {1, 4},  	// Wrapper
    {2, 4},  	// Pair
    {3, 4},  	// Triple
  };
  return RCWeightTable[RC->getID()];
}

/// Get the weight in units of pressure for this register unit.
unsigned CoveredWrappersGenRegisterInfo::
getRegUnitWeight(unsigned RegUnit) const {
  assert(RegUnit < 4 && "invalid register unit");
  // All register units have unit weight.
  return 1;
}


// Get the number of dimensions of register pressure.
unsigned CoveredWrappersGenRegisterInfo::getNumRegPressureSets() const {
  return 1;
}

// Get the name of this register unit pressure set.
const char *CoveredWrappersGenRegisterInfo::
getRegPressureSetName(unsigned Idx) const {
  static const char *PressureNameTable[] = {
    "Word",
  };
  return PressureNameTable[Idx];
}

// Get the register unit pressure limit for this dimension.
// This limit must be adjusted dynamically for reserved registers.
unsigned CoveredWrappersGenRegisterInfo::
getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const {
  static const uint8_t PressureLimitTable[] = {
    4,  	// 0: Word
  };
  return PressureLimitTable[Idx];
}

/// Table of pressure sets per register class or unit.
static const int RCSetsTable[] = {
  /* 0 */ 0, -1,
};

/// Get the dimensions of register pressure impacted by this register class.
/// Returns a -1 terminated array of pressure set IDs
const int *CoveredWrappersGenRegisterInfo::
getRegClassPressureSets(const TargetRegisterClass *RC) const {
  static const uint8_t RCSetStartTable[] = {
    0,0,0,0,};
  return &RCSetsTable[RCSetStartTable[RC->getID()]];
}

/// Get the dimensions of register pressure impacted by this register unit.
/// Returns a -1 terminated array of pressure set IDs
const int *CoveredWrappersGenRegisterInfo::
getRegUnitPressureSets(unsigned RegUnit) const {
  assert(RegUnit < 4 && "invalid register unit");
  static const uint8_t RUSetStartTable[] = {
    0,0,0,0,};
  return &RCSetsTable[RUSetStartTable[RegUnit]];
}

extern const MCRegisterDesc CoveredWrappersRegDesc[];
extern const int16_t CoveredWrappersRegDiffLists[];
extern const LaneBitmask CoveredWrappersLaneMaskLists[];
extern const char CoveredWrappersRegStrings[];
extern const char CoveredWrappersRegClassStrings[];
extern const MCPhysReg CoveredWrappersRegUnitRoots[][2];
extern const uint16_t CoveredWrappersSubRegIdxLists[];
extern const uint16_t CoveredWrappersRegEncodingTable[];
CoveredWrappersGenRegisterInfo::
CoveredWrappersGenRegisterInfo(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour,
      unsigned PC, unsigned HwMode)
  : TargetRegisterInfo(&CoveredWrappersRegInfoDesc, RegisterClasses, RegisterClasses+4,
             SubRegIndexNameTable, SubRegIdxRangeTable, SubRegIndexLaneMaskTable,
             LaneBitmask(0xFFFFFFFFFFFFFFFF), RegClassInfos, VTLists, HwMode) {
  InitMCRegisterInfo(CoveredWrappersRegDesc, 14, RA, PC,
                     CoveredWrappersMCRegisterClasses, 4,
                     CoveredWrappersRegUnitRoots,
                     4,
                     CoveredWrappersRegDiffLists,
                     CoveredWrappersLaneMaskLists,
                     CoveredWrappersRegStrings,
                     CoveredWrappersRegClassStrings,
                     CoveredWrappersSubRegIdxLists,
                     9,
                     CoveredWrappersRegEncodingTable);

}



ArrayRef<const uint32_t *> CoveredWrappersGenRegisterInfo::getRegMasks() const {
  return {};
}

bool CoveredWrappersGenRegisterInfo::
isGeneralPurposeRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool CoveredWrappersGenRegisterInfo::
isGeneralPurposeRegisterClass(const TargetRegisterClass *RC) const {
  return
      false;
}

bool CoveredWrappersGenRegisterInfo::
isFixedRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool CoveredWrappersGenRegisterInfo::
isArgumentRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool CoveredWrappersGenRegisterInfo::
isConstantPhysReg(MCRegister PhysReg) const {
  return
      false;
}

ArrayRef<const char *> CoveredWrappersGenRegisterInfo::getRegMaskNames() const {
  return {};
}

const CoveredWrappersFrameLowering *
CoveredWrappersGenRegisterInfo::getFrameLowering(const MachineFunction &MF) {
  return static_cast<const CoveredWrappersFrameLowering *>(
      MF.getSubtarget().getFrameLowering());
}

} // end namespace llvm

#endif // GET_REGINFO_TARGET_DESC

