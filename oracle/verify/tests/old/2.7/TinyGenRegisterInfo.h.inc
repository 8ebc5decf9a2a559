//===- TableGen'erated file -------------------------------------*- C++ -*-===//
//
// Register Information Header Fragment
//
// Automatically generated file, do not edit!
//
//===----------------------------------------------------------------------===//

#include "llvm/Target/TargetRegisterInfo.h"
#include <string>

namespace llvm {

struct TinyGenRegisterInfo : public TargetRegisterInfo {
  explicit TinyGenRegisterInfo(int CallFrameSetupOpcode = -1, int CallFrameDestroyOpcode = -1);
  virtual int getDwarfRegNumFull(unsigned RegNum, unsigned Flavour) const;
  virtual int getDwarfRegNum(unsigned RegNum, bool isEH) const = 0;
  virtual bool needsStackRealignment(const MachineFunction &) const
     { return false; }
  unsigned getSubReg(unsigned RegNo, unsigned Index) const;
  unsigned getSubRegIndex(unsigned RegNo, unsigned SubRegNo) const;
};

namespace Tiny { // Register classes
  enum {
    ByteRegClassID = 1,
    ControlRegClassID = 2,
    LowRegClassID = 3,
    WideRegClassID = 4,
    WordRegClassID = 5
  };

  struct ByteClass : public TargetRegisterClass {
    ByteClass();
  };
  extern ByteClass	ByteRegClass;
  static TargetRegisterClass * const ByteRegisterClass = &ByteRegClass;
  struct ControlClass : public TargetRegisterClass {
    ControlClass();
  };
  extern ControlClass	ControlRegClass;
  static TargetRegisterClass * const ControlRegisterClass = &ControlRegClass;
  struct LowClass : public TargetRegisterClass {
    LowClass();
  };
  extern LowClass	LowRegClass;
  static TargetRegisterClass * const LowRegisterClass = &LowRegClass;
  struct WideClass : public TargetRegisterClass {
    WideClass();
  };
  extern WideClass	WideRegClass;
  static TargetRegisterClass * const WideRegisterClass = &WideRegClass;
  struct WordClass : public TargetRegisterClass {
    WordClass();
  };
  extern WordClass	WordRegClass;
  static TargetRegisterClass * const WordRegisterClass = &WordRegClass;
} // end of namespace Tiny

} // End llvm namespace 
