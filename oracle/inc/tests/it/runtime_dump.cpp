// Prints what LLVM's own runtime answers about one target's registers, a line for each question.
// runtime.rs asks reginc the same questions and compares the text.
//
// Usage: runtime_dump TRIPLE CPU

#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Target/TargetMachine.h"

#include <memory>
#include <set>
#include <string>

using namespace llvm;

namespace {

void dumpRegister(const MCRegisterInfo &mc, MCRegister reg, raw_ostream &out) {
  out << "register " << mc.getName(reg) << " encoding " << mc.getEncodingValue(reg) << "\n subs";
  for (const MCPhysReg sub : mc.subregs(reg)) {
    const unsigned index = mc.getSubRegIndex(reg, sub);
    out << ' ' << sub << '@' << index << '=' << mc.getSubReg(reg, index).id();
  }
  out << "\n supers";
  for (const MCPhysReg outer : mc.superregs(reg)) {
    out << ' ' << outer;
  }
  std::set<unsigned> aliases;
  for (MCRegAliasIterator alias(reg, &mc, false); alias.isValid(); ++alias) {
    aliases.insert((*alias).id());
  }
  out << "\n aliases";
  for (const unsigned alias : aliases) {
    out << ' ' << alias;
  }
  out << "\n units";
  for (MCRegUnitMaskIterator unit(reg, &mc); unit.isValid(); ++unit) {
    out << ' ' << (*unit).first << ':' << (*unit).second.getAsInteger();
  }
  // A sample of all pairs: about 64 partners for each register.
  const unsigned step = (mc.getNumRegs() / 64) + 1;
  out << "\n relations ";
  for (unsigned other = (reg.id() % step) + 1; other < mc.getNumRegs(); other += step) {
    out << (mc.regsOverlap(reg, other) ? 1 : 0) + (mc.isSubRegister(reg, other) ? 2 : 0) +
               (mc.isSuperRegister(reg, other) ? 4 : 0);
  }
  out << "\n dwarf";
  for (const bool eh : {false, true}) {
    // The base class's answer, since some targets override it with C++.
    const int64_t number = mc.MCRegisterInfo::getDwarfRegNum(reg, eh);
    if (number >= 0) {
      out << ' ' << number << '>' << mc.getLLVMRegNum(number, eh).value_or(MCRegister()).id();
    }
  }
  out << '\n';
}

void dumpClassesOf(const TargetRegisterInfo &target, MCRegister reg, raw_ostream &out) {
  bool any = false;
  out << " classes";
  for (const TargetRegisterClass *cls : target.regclasses()) {
    if (cls->contains(reg)) {
      any = true;
      out << ' ' << cls->getID();
    }
  }
  if (any) {
    out << " minimal " << target.getMinimalPhysRegClass(reg)->getID();
  }
  out << " allocatable " << (target.isInAllocatableClass(reg) ? 1 : 0) << '\n';
}

void dumpClass(const TargetRegisterInfo &target, const TargetRegisterClass &cls, raw_ostream &out) {
  out << "class " << target.getRegClassName(&cls) << " cost " << cls.getCopyCost() << " size "
      << target.getRegSizeInBits(cls).getKnownMinValue() << " spill " << target.getSpillSize(cls)
      << " i32 " << (target.isTypeLegalForClass(cls, MVT::i32) ? 1 : 0) << "\n members";
  for (const MCPhysReg member : cls) {
    out << ' ' << member;
  }
  out << "\n sub-classes";
  for (const TargetRegisterClass *other : target.regclasses()) {
    if (cls.hasSubClass(other)) {
      out << ' ' << other->getID();
    }
  }
  out << "\n super-classes";
  for (const unsigned outer : cls.superclasses()) {
    out << ' ' << outer;
  }
  out << "\n sub-register classes";
  for (unsigned index = 1; index < target.getNumSubRegIndices(); ++index) {
    if (const TargetRegisterClass *inner = target.getSubRegisterClass(&cls, index)) {
      out << ' ' << index << ':' << inner->getID();
    }
  }
  out << "\n super-register classes";
  for (SuperRegClassIterator mask(&cls, &target); mask.isValid(); ++mask) {
    for (BitMaskClassIterator outer(mask.getMask(), target); outer.isValid(); ++outer) {
      out << ' ' << mask.getSubReg() << ':' << outer.getID();
    }
  }
  out << '\n';
}

void dumpIndex(const TargetRegisterInfo &target, unsigned index, raw_ostream &out) {
  out << "index " << target.getSubRegIndexName(index) << " lanes "
      << target.getSubRegIndexLaneMask(index).getAsInteger() << "\n compose";
  for (unsigned second = 1; second < target.getNumSubRegIndices(); ++second) {
    const LaneBitmask lanes = target.getSubRegIndexLaneMask(second);
    out << ' ' << target.composeSubRegIndices(index, second) << ':'
        << target.composeSubRegIndexLaneMask(index, lanes).getAsInteger();
  }
  out << '\n';
}

void dump(const MCRegisterInfo &mc, const TargetRegisterInfo &target, raw_ostream &out) {
  for (unsigned reg = 1; reg < mc.getNumRegs(); ++reg) {
    dumpRegister(mc, reg, out);
    dumpClassesOf(target, reg, out);
  }
  for (const TargetRegisterClass *cls : target.regclasses()) {
    dumpClass(target, *cls, out);
  }
  for (unsigned index = 1; index < target.getNumSubRegIndices(); ++index) {
    dumpIndex(target, index, out);
  }
  for (const auto [name, mask] : zip(target.getRegMaskNames(), target.getRegMasks())) {
    out << "call mask " << name;
    for (unsigned reg = 1; reg < mc.getNumRegs(); ++reg) {
      if (((mask[reg / 32] >> (reg % 32)) & 1U) != 0) {
        out << ' ' << reg;
      }
    }
    out << '\n';
  }
}

} // namespace

int main(int argc, char **argv) {
  if (argc != 3) {
    errs() << "usage: runtime_dump TRIPLE CPU\n";
    return 2;
  }
  InitializeAllTargetInfos();
  InitializeAllTargets();
  InitializeAllTargetMCs();
  const Triple triple(argv[1]);
  std::string error;
  const Target *backend = TargetRegistry::lookupTarget(triple, error);
  if (backend == nullptr) {
    errs() << error << '\n';
    return 2;
  }
  const std::unique_ptr<TargetMachine> machine(
      backend->createTargetMachine(triple, argv[2], "", TargetOptions(), std::nullopt));

  // Only a function has a subtarget, and only a subtarget has the target part of the tables.
  LLVMContext context;
  Module module("dump", context);
  const Function *function = Function::Create(FunctionType::get(Type::getVoidTy(context), false),
                                              Function::ExternalLinkage, "f", module);
  const TargetSubtargetInfo *subtarget = machine->getSubtargetImpl(*function);
  outs() << subtarget->getHwMode(MCSubtargetInfo::HwMode_RegInfo) << '\n';
  dump(*machine->getMCRegisterInfo(), *subtarget->getRegisterInfo(), outs());
  return 0;
}
