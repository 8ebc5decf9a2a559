/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Register Information Header Fragment                                       *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#include "llvm/CodeGen/TargetRegisterInfo.h"

namespace llvm {

class CpuFrameLowering;

struct CpuGenRegisterInfo : public TargetRegisterInfo {
  explicit CpuGenRegisterInfo(unsigned RA, unsigned D = 0, unsigned E = 0,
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
  static const CpuFrameLowering *getFrameLowering(
      const MachineFunction &MF);
  const TargetRegisterClass *getPhysRegBaseClass(MCRegister Reg) const override;
};

namespace Cpu { // Register classes
  extern const TargetRegisterClass BytesRegClass;
  extern const TargetRegisterClass HalvesRegClass;
  extern const TargetRegisterClass UppersRegClass;
  extern const TargetRegisterClass WordsRegClass;
  extern const TargetRegisterClass SinglesRegClass;
  extern const TargetRegisterClass Words_with_byte0RegClass;
  extern const TargetRegisterClass WordsNoStackRegClass;
  extern const TargetRegisterClass StatusRegClass;
  extern const TargetRegisterClass LengthsRegClass;
  extern const TargetRegisterClass DoublesRegClass;
  extern const TargetRegisterClass LongsRegClass;
  extern const TargetRegisterClass Longs_with_word_in_WordsNoStackRegClass;
  extern const TargetRegisterClass Doubles_with_single0RegClass;
  extern const TargetRegisterClass TailCallLongsRegClass;
  extern const TargetRegisterClass TailCallLongs_and_Longs_with_word_in_WordsNoStackRegClass;
  extern const TargetRegisterClass QuadsRegClass;
  extern const TargetRegisterClass Quads_with_single0RegClass;
  extern const TargetRegisterClass Quads_with_double0_in_Doubles_with_single0RegClass;
  extern const TargetRegisterClass Quads_with_double1_in_Doubles_with_single0RegClass;
  extern const TargetRegisterClass Quads_with_single2RegClass;
} // end namespace Cpu

} // end namespace llvm

