// A stand-in for LLVM's Target.td that declares only what the two register actions read.
//
// A description that includes this file works with LLVM's own include folder too: class names,
// parameters and fields are those of the release chosen with `-D LLVM_N`, and a field that the
// release lacks is missing here as well. Only the numbers in the names of anonymous records differ.
include "llvm/CodeGen/ValueTypes.td"

// llvm-tblgen looks these up whether or not anything derives from them.
class Fusion;
class Intrinsic;
class IntrinsicProperty;
#ifdef LLVM_20
defset list<Intrinsic> IIT_RetNumbers = {}
#endif

class InstrInfo;

class Target {
  InstrInfo InstructionSet;
#ifdef LLVM_23
  bit RegistersAreIntervals = 0;
#endif
}

// Operators of set expressions. The backend knows them by name.

def add;
def sub;
def and;
def shl;
def trunc;
def rotl;
def rotr;
def decimate;
def interleave;
def sequence;

// Hardware modes

class Predicate<string condition> {
  string CondString = condition;
}

#ifdef LLVM_22
class HwMode<list<Predicate> predicates> {
  list<Predicate> Predicates = predicates;
}
def DefaultMode : HwMode<[]>;
#else
#ifdef LLVM_17
class HwMode<string features, list<Predicate> predicates> {
  string Features = features;
  list<Predicate> Predicates = predicates;
}
def DefaultMode : HwMode<"", []>;
#else
class HwMode<string features> {
  string Features = features;
}
def DefaultMode : HwMode<"">;
#endif
#endif

class HwModeSelect<list<HwMode> modes, int objectCount> {
  list<HwMode> Modes = modes;
  bit IsPaired = !eq(!size(modes), objectCount);
#ifdef LLVM_20
  assert IsPaired, "each mode needs one object";
#endif
}

class ValueTypeByHwMode<list<HwMode> modes, list<ValueType> types>
    : HwModeSelect<modes, !size(types)>,
#ifdef LLVM_22
    ValueType<0, "INVALID_SIMPLE_VALUE_TYPE"> {
#else
    ValueType<0, 0> {
#endif
  list<ValueType> Objects = types;
}

class RegInfo<int size, int spillSize, int spillAlignment> {
  int RegSize = size;
  int SpillSize = spillSize;
  int SpillAlignment = spillAlignment;
}

class RegInfoByHwMode<list<HwMode> modes = [], list<RegInfo> sizes = []>
    : HwModeSelect<modes, !size(sizes)> {
  list<RegInfo> Objects = sizes;
}

// Sub-register indices

#ifdef LLVM_19
class SubRegRange<int size, int offset = 0> {
  int Size = size;
  int Offset = offset;
}

class SubRegRangeByHwMode<list<HwMode> modes = [], list<SubRegRange> ranges = []>
    : HwModeSelect<modes, !size(ranges)> {
  list<SubRegRange> Objects = ranges;
}
#endif

class SubRegIndex<int size, int offset = 0> {
  string Namespace = "";
  int Size = size;
  int Offset = offset;
  list<SubRegIndex> ComposedOf = [];
  list<SubRegIndex> CoveringSubRegIndices = [];
#ifdef LLVM_19
  SubRegRangeByHwMode SubRegRanges;
#endif
}

// An offset of -1 means "unknown", and stays so.
class ComposedSubRegIndex<SubRegIndex outer, SubRegIndex inner>
    : SubRegIndex<inner.Size, !if(!or(!eq(outer.Offset, -1), !eq(inner.Offset, -1)),
                                  -1, !add(outer.Offset, inner.Offset))> {
  let ComposedOf = [outer, inner];
}

// Registers

class RegAltNameIndex {
  string Namespace = "";
}
def NoRegAltName : RegAltNameIndex;

class Register<string name, list<string> otherNames = []> {
  string Namespace = "";
  string AsmName = name;
  list<string> AltNames = otherNames;
  list<RegAltNameIndex> RegAltNameIndices = [];
  bits<16> HWEncoding = 0;
  list<int> DwarfNumbers = [];
  list<Register> SubRegs = [];
  list<SubRegIndex> SubRegIndices = [];
  bit CoveredBySubRegs = 0;
  list<Register> Aliases = [];
  bit isArtificial = 0;
#ifdef LLVM_13
  list<int> CostPerUse = [0];
#else
  int CostPerUse = 0;
#endif
#ifdef LLVM_16
  bit isConstant = 0;
#endif
#ifdef LLVM_18
  int PositionOrder = 0;
#endif
#ifdef LLVM_23
  assert !eq(!size(SubRegs), !size(SubRegIndices)), "each sub-register needs one index";
#endif
}

class RegisterWithSubRegs<string name, list<Register> parts> : Register<name> {
  let SubRegs = parts;
}

class RegisterTuples<list<SubRegIndex> indices, list<dag> columns, list<string> names = []> {
  list<SubRegIndex> SubRegIndices = indices;
  list<dag> SubRegs = columns;
  list<string> RegAsmNames = names;
#ifdef LLVM_18
  int PositionOrder = 0;
#endif
#ifdef LLVM_23
  assert !eq(!size(SubRegs), !size(SubRegIndices)), "each column needs one index";
  assert !gt(!size(SubRegs), 1), "a tuple needs two columns or more";
#endif
}

class DwarfRegNum<list<int> numbers> {
  list<int> DwarfNumbers = numbers;
}

class DwarfRegAlias<Register original> {
  Register DwarfAlias = original;
}

// Classes, and other sets of registers

class DAGOperand;
class RegisterClassLike : DAGOperand;

class RegisterClass<string namespace, list<ValueType> types, int alignment, dag members,
                    RegAltNameIndex nameIndex = NoRegAltName> : RegisterClassLike {
  string Namespace = namespace;
  dag MemberList = members;
  list<dag> AltOrders = [];
  code AltOrderSelect = [{}];
  RegAltNameIndex altNameIndex = nameIndex;
  list<ValueType> RegTypes = types;
  int Size = 0;
  int Alignment = alignment;
  RegInfoByHwMode RegInfos;
  bit isAllocatable = 1;
  int AllocationPriority = 0;
  int CopyCost = 1;
#ifdef LLVM_11
  bit GeneratePressureSet = 1;
  int Weight = ?;
#endif
#ifdef LLVM_14
  bits<8> TSFlags = 0;
#endif
#ifdef LLVM_16
  bit GlobalPriority = 0;
  int BaseClassOrder = ?;
#endif
#ifdef LLVM_23
  int SpillStackID = 0;
  assert !gt(!size(RegTypes), 0), "a class needs a type";
#endif
}

class RegisterBank<string name, list<RegisterClass> classes> {
  string Name = name;
  list<RegisterClass> RegisterClasses = classes;
}

class CalleeSavedRegs<dag saved> {
  dag SaveList = saved;
  dag OtherPreserved;
}

#ifdef LLVM_15
class RegisterCategory<list<RegisterClass> classes> {
  list<RegisterClass> Classes = classes;
}
#endif

#ifdef LLVM_22
class RegClassByHwMode<list<HwMode> modes, list<RegisterClass> classes>
    : HwModeSelect<modes, !size(classes)>, RegisterClassLike {
  list<RegisterClass> Objects = classes;
}
#endif

#ifdef LLVM_23
class RegisterOperand<RegisterClassLike within> : DAGOperand {
  RegisterClassLike RegClass = within;
}

class RegisterByHwMode<RegisterClassLike within, list<HwMode> modes, list<Register> registers>
    : HwModeSelect<modes, !size(registers)>, RegisterOperand<within> {
  list<Register> Objects = registers;
}
#endif
