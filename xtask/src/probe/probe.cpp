// Asks a built LLVM about its targets' registers, and prints the answers as JSON.
//
//   probe targets [TRIPLE]                every architecture that has a backend, or just this one
//   probe tables TRIPLE CPU FEATURES      the tables, as reginc_inc::RegisterInfo deserialises them
//   probe queries TRIPLE CPU FEATURES     what LLVM works out from the tables, to test our queries

#include "probe.h"

namespace {

/// The accessors that LLVM keeps for subclasses. The public ones round spill slots to bytes.
struct Subclass : TargetRegisterInfo {
  static const RegClassInfo &layout(const TargetRegisterInfo &info, const TargetRegisterClass &of) {
    return (info.*&Subclass::getRegClassInfo)(of);
  }

  template <class Self = Subclass>
  static auto costTable(const TargetRegisterInfo &info, const MachineFunction &function, int)
      -> decltype((info.*&Self::getRegisterCostTableIndex)(function)) {
    return (info.*&Self::getRegisterCostTableIndex)(function);
  }
  static unsigned costTable(const TargetRegisterInfo &, const MachineFunction &, long) { return 0; }
};

using Unit = std::decay_t<decltype(*std::declval<MCRegUnitIterator>())>;

// Reading LLVM's lists

std::optional<unsigned> unless(unsigned none, unsigned value) {
  return value == none ? std::nullopt : std::optional(value);
}

template <class Iterator> Numbers walk(Iterator at) {
  Numbers all;
  for (; at.isValid(); ++at)
    all.push_back(static_cast<unsigned>(*at));
  return all;
}

Numbers setBits(const uint32_t *mask, unsigned first, unsigned end) {
  Numbers all;
  for (unsigned bit = first; mask && bit < end; ++bit) {
    if (mask[bit / 32] == 0)
      bit |= 31;
    else if ((mask[bit / 32] >> bit % 32 & 1) != 0)
      all.push_back(bit);
  }
  return all;
}

[[maybe_unused]] Numbers classIds(ArrayRef<unsigned> ids) { return ids.vec(); }

[[maybe_unused]] Numbers classIds(const TargetRegisterClass *const *classes) {
  Numbers all;
  for (; *classes; ++classes)
    all.push_back((*classes)->getID());
  return all;
}

// The questions

/// One subtarget's tables, and an empty function to ask about.
struct Subject {
  const MCRegisterInfo &mc;
  const TargetRegisterInfo &target;
  const MachineFunction &function;

  template <class Item> auto eachRegister(Item item) const {
    return each(1, mc.getNumRegs(), item);
  }
  template <class Item> auto eachIndex(Item item) const {
    return each(1, mc.getNumSubRegIndices(), item);
  }
};

void putRegister(const Subject &subject, unsigned reg) {
  const MCRegisterInfo &mc = subject.mc;
  const TargetRegisterInfo &target = subject.target;
  Numbers parts, indices;
  for (MCSubRegIndexIterator part(reg, &mc); part.isValid(); ++part) {
    parts.push_back(part.getSubReg());
    indices.push_back(part.getSubRegIndex());
  }
  std::vector<LaneBitmask> lanes;
  for (MCRegUnitMaskIterator unit(reg, &mc); unit.isValid(); ++unit)
    lanes.push_back((*unit).second);
  const auto putPart = [&](unsigned at) {
    Object().add("register", parts[at]).add("index", unless(0, indices[at]));
  };
  const unsigned cost =
      firstOf(target, WAY(+it.getRegisterCosts(subject.function)[reg]), WAY(it.getCostPerUse(reg)));
  // In an LLVM too old to generate base classes, isConstantPhysReg is not generated either.
  const auto constant =
      provided(target, WAY(it.getPhysRegBaseClass(reg)), WAY(it.isConstantPhysReg(reg)));
  Object()
      .add("name", mc.getName(reg))
      .add("sub_registers", each(0, parts.size(), putPart))
      .add("super_registers", walk(MCSuperRegIterator(reg, &mc)))
      .add("units", walk(MCRegUnitIterator(reg, &mc)))
      .add("unit_lane_masks", lanes)
      .add("encoding", mc.getEncodingValue(reg))
      .add("costs", Numbers{cost})
      .add("allocatable", target.isInAllocatableClass(reg))
      .add("constant", constant)
      .add("artificial", firstOf(mc, WAY(it.isArtificial(reg))));
}

void putUnit(const Subject &subject, Unit unit) {
  Object()
      .add("roots", walk(MCRegUnitRootIterator(unit, &subject.mc)))
      .add("weight", subject.target.getRegUnitWeight(unit))
      .add("pressure_sets", until(-1, subject.target.getRegUnitPressureSets(unit)));
}

/// The steps are hidden, so this sends each lane through them and groups the lanes by rotation.
void putLaneTransforms(const TargetRegisterInfo &target, unsigned index) {
  constexpr unsigned width = LaneBitmask::BitWidth;
  std::map<unsigned, LaneBitmask> byRotation;
  for (unsigned from = 0; from < width; ++from) {
    const LaneBitmask lane = LaneBitmask::getLane(from);
    for (LaneBitmask rest = target.composeSubRegIndexLaneMask(index, lane); rest.any();) {
      const unsigned to = rest.getHighestLane();
      byRotation[(to + width - from) % width] |= lane;
      rest &= ~LaneBitmask::getLane(to);
    }
  }
  auto step = byRotation.begin();
  put(each(0, byRotation.size(), [&](unsigned /*at*/) {
    Object().add("mask", step->second).add("rotate_left", step->first);
    ++step;
  }));
}

void putIndex(const TargetRegisterInfo &target, unsigned index) {
  using Field = decltype(TargetRegisterInfo::SubRegCoveredBits::Size);
  const auto putRange = [&](unsigned /*mode*/) {
    constexpr unsigned unknown = std::numeric_limits<Field>::max();
    Object()
        .add("offset", unless(unknown, target.getSubRegIdxOffset(index)))
        .add("size", unless(unknown, target.getSubRegIdxSize(index)));
  };
  Object object;
  object.add("name", target.getSubRegIndexName(index))
      .add("namespace", "")
      .add("ranges", each(0, 1, putRange))
      .add("lane_mask", target.getSubRegIndexLaneMask(index))
      .key("lane_transforms");
  putLaneTransforms(target, index);
}

void putComposition(const Subject &subject) {
  const auto table = [&](auto cell) {
    return subject.eachIndex([&subject, cell](unsigned first) {
      return subject.eachIndex([=](unsigned second) { return unless(0, cell(first, second)); });
    });
  };
  const auto reverse = [&](const auto &it) {
    return table([&it](unsigned a, unsigned b) { return it.reverseComposeSubRegIndices(a, b); });
  };
  const TargetRegisterInfo &target = subject.target;
  Object()
      .add("row_of", subject.eachIndex([](unsigned index) { return index - 1; }))
      .add("rows", table([&](unsigned a, unsigned b) { return target.composeSubRegIndices(a, b); }))
      .add("reverse", provided(target, WAY(it.reverseComposeSubRegIndices(0, 0)), reverse));
}

void putLayout(const TargetRegisterInfo &target, const TargetRegisterClass &cls) {
  std::vector<std::string> types;
  for (const auto *type = target.legalclasstypes_begin(cls); *type != MVT::Other; ++type)
    types.push_back(EVT(*type).getEVTString());
  const TargetRegisterInfo::RegClassInfo &layout = Subclass::layout(target, cls);
  Object()
      .add("size", layout.RegSize)
      .add("spill_size", layout.SpillSize)
      .add("spill_alignment", layout.SpillAlignment)
      .add("types", types);
}

void putClass(const Subject &subject, unsigned id) {
  const TargetRegisterInfo &target = subject.target;
  const TargetRegisterClass &cls = *target.getRegClass(id);
  const MCRegisterClass &row = subject.mc.getRegClass(id);
  const unsigned classes = target.getNumRegClasses();
  Numbers contained;
  for (unsigned reg = 1, end = subject.mc.getNumRegs(); reg < end; ++reg)
    if (row.contains(reg))
      contained.push_back(reg);
  std::vector<std::pair<unsigned, Numbers>> wholes;
  for (SuperRegClassIterator mask(&cls, &target); mask.isValid(); ++mask)
    wholes.emplace_back(mask.getSubReg(), setBits(mask.getMask(), 0, classes));
  const auto withIndex = [&](unsigned index) { return target.getSubClassWithSubReg(&cls, index); };
  const auto partClasses = [&](const auto &it) {
    return subject.eachIndex([&](unsigned index) { return it.getSubRegisterClass(&cls, index); });
  };
  Object()
      .add("name", subject.mc.getRegClassName(&row))
      .add("namespace", "")
      .add("members", Numbers(row.begin(), row.end()))
      .add("member_set", contained)
      .add("mc_size", firstOf(row, WAY(it.getSizeInBits())))
      .add("layouts", each(0, 1, [&](unsigned /*mode*/) { putLayout(target, cls); }))
      .add("type_list_offsets", Numbers())
      .add("copy_cost", row.getCopyCost())
      .add("allocatable", row.isAllocatable())
      .add("is_base_class", firstOf(row, WAY(it.isBaseClass())))
      .add("allocation_priority", cls.AllocationPriority)
      .add("global_priority", firstOf(cls, WAY(it.GlobalPriority)))
      .add("ts_flags", firstOf(cls, WAY(it.TSFlags)))
      .add("spill_stack_id", firstOf(cls, WAY(it.SpillStackID)))
      .add("has_disjunct_sub_regs", cls.HasDisjunctSubRegs)
      .add("covered_by_sub_regs", cls.CoveredBySubRegs)
      .add("lane_mask", cls.getLaneMask())
      .add("sub_classes", setBits(cls.getSubClassMask(), 0, classes))
      .add("super_classes",
           classIds(firstOf(cls, WAY(it.superclasses()), WAY(it.getSuperClasses()))))
      .add("super_register_classes", wholes)
      .add("sub_class_with_sub_reg", subject.eachIndex(withIndex))
      .add("sub_register_class",
           provided(target, WAY(it.getSubRegisterClass(&cls, 0)), partClasses))
      .add("weight", target.getRegClassWeight(&cls).RegWeight)
      .add("weight_limit", target.getRegClassWeight(&cls).WeightLimit)
      .add("pressure_sets", until(-1, target.getRegClassPressureSets(&cls)));
}

void putNumbering(const MCRegisterInfo &mc, bool eh) {
  // The reverse map cannot be listed, so it is asked for each number in use and all small ones.
  constexpr int small = 1 << 12;
  std::set<int> numbers;
  std::vector<std::pair<unsigned, int>> toDwarf;
  for (unsigned reg = 1; reg < mc.getNumRegs(); ++reg) {
    // The table's answer, whatever the target's C++ makes of it.
    const int number = static_cast<int>(mc.MCRegisterInfo::getDwarfRegNum(reg, eh));
    if (number != -1)
      toDwarf.emplace_back(reg, number);
    if (number >= small)
      numbers.insert(number);
  }
  for (int number = 0; number < small; ++number)
    numbers.insert(number);
  std::vector<std::pair<int, unsigned>> toRegister;
  for (const int number : numbers)
    if (const auto reg = mc.getLLVMRegNum(number, eh))
      toRegister.emplace_back(number, *reg);
  Object().add("to_register", toRegister).add("to_dwarf", toDwarf);
}

void putSubtarget(const Subject &subject, const char *cpu, const char *features) {
  const TargetRegisterInfo &target = subject.target;
  const MachineFunction &function = subject.function;
  const Numbers reserved = reservedIn(function);
  const uint32_t *mask = target.getCallPreservedMask(function, CallingConv::C);
  const unsigned mode =
      firstOf(function.getSubtarget(), WAY(it.getHwMode(it.HwMode_RegInfo)), WAY(it.getHwMode()));
  Object()
      .add("triple", function.getTarget().getTargetTriple().str())
      .add("cpu", cpu)
      .add("features", features)
      .add("mode", mode)
      .add("cost_table", Subclass::costTable(target, function, 0))
      .add("reserved", reserved)
      .add("callee_saved", until<MCPhysReg>(0, target.getCalleeSavedRegs(&function)))
      .add("call_preserved", setBits(mask, 1, target.getNumRegs()));
}

/// The maps that only some releases generate.
void addRegisterMaps(const Subject &subject, Object &object) {
  const auto baseClasses = [&](const auto &it) {
    return subject.eachRegister([&it](unsigned reg) { return it.getPhysRegBaseClass(reg); });
  };
  const auto minimalClasses = [&](const auto &it) {
    return subject.eachRegister([&it](unsigned reg) { return it.getMinimalPhysRegClass(reg); });
  };
  const auto intervals = [&](const auto &it) {
    const auto all = subject.eachRegister([&it](unsigned reg) {
      const auto units = it.regunits_interval(reg);
      return std::pair(*units.begin(), *units.begin() + units.size());
    });
    return it.hasRegUnitIntervals() ? std::optional(all) : std::nullopt;
  };
  const auto largestClasses = [&](const auto &it) {
    return each(0, it.getNumRegPressureSets(),
                [&it](unsigned set) { return it.getLargestRegClassForRegPressureSet(set); });
  };
  const auto hasLargest = WAY(it.getLargestRegClassForRegPressureSet(0));
  // Where getMinimalPhysRegClass takes a type, it is a search and no table.
  const auto searches = WAY((void(it.getMinimalPhysRegClass(0, MVT())), Unknown()));
  object.add("base_classes", provided(subject.target, WAY(it.getPhysRegBaseClass(0)), baseClasses))
      .add("minimal_classes", firstOf(subject.target, searches, minimalClasses))
      .add("largest_classes", provided(subject.target, hasLargest, largestClasses))
      .add("unit_intervals", provided(subject.mc, WAY(it.hasRegUnitIntervals()), intervals));
}

void putTables(const Subject &subject, const char *cpu, const char *features) {
  const MCRegisterInfo &mc = subject.mc;
  const TargetRegisterInfo &target = subject.target;
  const auto putPressureSet = [&](unsigned set) {
    Object()
        .add("name", target.getRegPressureSetName(set))
        .add("limit", target.getRegPressureSetLimit(subject.function, set));
  };
  const auto putMask = [&](unsigned at) {
    Object()
        .add("name", target.getRegMaskNames()[at])
        .add("saved", Numbers())
        .add("preserved", setBits(target.getRegMasks()[at], 1, mc.getNumRegs()));
  };
  Object object;
  object.add("target", "").add("namespace", "");
  for (const char *unrevealed : {"parts", "modes", "alt_name_indices", "registers_by_mode"})
    object.add(unrevealed, Numbers());
  object.add("lane_bits", static_cast<unsigned>(LaneBitmask::BitWidth))
      .add("registers", subject.eachRegister([&](unsigned reg) { putRegister(subject, reg); }))
      .add("units", each(0, mc.getNumRegUnits(), [&](unsigned at) { putUnit(subject, Unit(at)); }))
      .add("indices", subject.eachIndex([&](unsigned index) { putIndex(target, index); }))
      .add("covering_lanes", target.getCoveringLanes())
      .add("classes", each(0, mc.getNumRegClasses(), [&](unsigned id) { putClass(subject, id); }))
      .add("pressure_sets", each(0, target.getNumRegPressureSets(), putPressureSet))
      .add("dwarf", each(0, 1, [&](unsigned /*flavour*/) { putNumbering(mc, false); }))
      .add("eh", each(0, 1, [&](unsigned /*flavour*/) { putNumbering(mc, true); }))
      .add("save_lists", each(0, target.getRegMasks().size(), putMask));
  addRegisterMaps(subject, object);
  object.key("composition");
  putComposition(subject);
  object.key("subtarget");
  putSubtarget(subject, cpu, features);
}

void putRegisterQueries(const Subject &subject, unsigned reg) {
  const MCRegisterInfo &mc = subject.mc;
  std::vector<std::pair<unsigned, unsigned>> parts;
  for (const unsigned part : walk(MCSubRegIterator(reg, &mc))) {
    const unsigned index = mc.getSubRegIndex(reg, part);
    parts.emplace_back(index, mc.getSubReg(reg, index));
  }
  // A sample of all pairs: about 64 partners for each register.
  const unsigned step = mc.getNumRegs() / 64 + 1;
  Numbers relations;
  for (unsigned other = reg % step + 1; other < mc.getNumRegs(); other += step)
    relations.push_back(subject.target.regsOverlap(reg, other) + 2 * mc.isSubRegister(reg, other) +
                        4 * mc.isSuperRegister(reg, other));
  const bool hasClass = any_of(mc.regclasses(), [&](auto &cls) { return cls.contains(reg); });
  Object()
      .add("parts", parts)
      .add("aliases", walk(MCRegAliasIterator(reg, &mc, false)))
      .add("relations", relations)
      .add("minimal_class", hasClass ? subject.target.getMinimalPhysRegClass(reg) : nullptr);
}

void putQueries(const Subject &subject) {
  const TargetRegisterInfo &target = subject.target;
  const auto composedLanes = [&](unsigned first) {
    return subject.eachIndex([&target, first](unsigned second) {
      return target.composeSubRegIndexLaneMask(first, target.getSubRegIndexLaneMask(second));
    });
  };
  Object()
      .add("registers", subject.eachRegister([&](unsigned at) { putRegisterQueries(subject, at); }))
      .add("composed_lanes", subject.eachIndex(composedLanes));
}

// Setting LLVM up

/// For each backend, its name in `LLVM_TARGETS_TO_BUILD`.
std::map<const Target *, const char *> components;

void registerBackends() {
#define LLVM_TARGET(Name)                                                                          \
  LLVMInitialize##Name##TargetInfo();                                                              \
  for (const Target &backend : TargetRegistry::targets())                                          \
    components.emplace(&backend, #Name);
#include "llvm/Config/Targets.def"
}

void putArchitecture(const Triple &triple) {
  const Target &backend = requireBackend(triple);
  const std::unique_ptr<MCRegisterInfo> mc = mcTables(backend, triple);
  Object()
      .add("backend", backend.getBackendName())
      .add("component", components.at(&backend))
      .add("name", backend.getName())
      .add("triple", triple.str())
      .add("wide", triple.isArch64Bit())
      .add("little_endian", triple.isLittleEndian())
      .add("registers", mc ? mc->getNumRegs() : 0);
}

void putArchitectures() {
  std::vector<Triple> triples;
  for (int kind = Triple::UnknownArch + 1; kind <= Triple::LastArchType; ++kind) {
    const Triple triple(Triple::getArchTypeName(Triple::ArchType(kind)), "unknown", "unknown");
    std::string error;
    if (backendOf(triple, error))
      triples.push_back(triple);
  }
  put(each(0, triples.size(), [&](unsigned at) { putArchitecture(triples[at]); }));
}

void ask(StringRef question, const Triple &triple, const char *cpu, const char *features) {
  const Target &backend = requireBackend(triple);
  const std::unique_ptr<MCRegisterInfo> mc = mcTables(backend, triple);
  const std::unique_ptr<TargetMachine> machine(
      withTriple(triple, WAY(backend.createTargetMachine(it, cpu, features, TargetOptions(), {}))));
  if (!mc || !machine)
    fail("this LLVM has no code generator for " + triple.str());

  // Only a function has a subtarget, and only a subtarget has the target part of the tables.
  LLVMContext context;
  Module module("probe", context);
  module.setDataLayout(machine->createDataLayout());
  withTriple(triple, WAY(module.setTargetTriple(it)));
  Function *empty = Function::Create(FunctionType::get(Type::getVoidTy(context), false),
                                     Function::ExternalLinkage, "empty", module);
  MachineModuleInfo functions(AnyMachine{machine.get()});
  const MachineFunction &function = functions.getOrCreateMachineFunction(*empty);
  if (*cpu != '\0' && !function.getSubtarget().isCPUStringValid(cpu))
    fail(Twine("there is no processor `") + cpu + "`");
  const TargetRegisterInfo *target = function.getSubtarget().getRegisterInfo();
  if (!target)
    fail("the subtarget has no register tables");

  const Subject subject{*mc, *target, function};
  question == "tables" ? putTables(subject, cpu, features) : putQueries(subject);
}

} // namespace

int main(int argc, char **argv) {
  registerBackends();
  InitializeAllTargets();
  InitializeAllTargetMCs();
  const StringRef question = argc > 1 ? argv[1] : "";
  const Triple triple(Triple::normalize(argc > 2 ? argv[2] : ""));
  if (question == "targets")
    argc == 2 ? putArchitectures() : putArchitecture(triple);
  else if (argc == 5 && (question == "tables" || question == "queries"))
    ask(question, triple, argv[3], argv[4]);
  else
    fail("usage: probe targets [TRIPLE] | probe (tables | queries) TRIPLE CPU FEATURES");
  return 0;
}
