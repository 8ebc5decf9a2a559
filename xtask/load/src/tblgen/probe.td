// A small target whose output shows every behaviour of an llvm-tblgen. It is read after the
// build's own Target.td. HAS_Class_Field is defined if that file's class has the field.

def ProbeInstrs : InstrInfo;
def Probe : Target { let InstructionSet = ProbeInstrs; }

#ifdef HAS_HwMode_Predicates
def ProbeIsWide : Predicate<"true">;
#ifdef HAS_HwMode_Features
def ProbeWide : HwMode<"+wide", [ProbeIsWide]>;
#else
def ProbeWide : HwMode<[ProbeIsWide]>;
#endif
#else
def ProbeWide : HwMode<"+wide">;
#endif

class ProbeIndex<int size, int offset> : SubRegIndex<size, offset> { let Namespace = "Probe"; }
class ProbeClass<ValueType type, dag members> : RegisterClass<"Probe", [type], 8, members>;
// Some releases sort the tuples otherwise for a class of this name.
class X86Reg<list<Register> parts = [], list<SubRegIndex> indices = []> : Register<NAME> {
  let Namespace = "Probe";
  let SubRegs = parts;
  let SubRegIndices = indices;
  let CoveredBySubRegs = !gt(!size(parts), 1);
}

def p_lo : ProbeIndex<16, 0>;
def p_hi : ProbeIndex<16, 16>;
def p_ghost : ProbeIndex<16, 32>;
def p_first : ProbeIndex<32, 0>;
def p_second : ProbeIndex<32, 32>;
foreach i = 0-2 in def p_vague#i : ProbeIndex<-1, 0>;
def ProbeAbi : RegAltNameIndex { let Namespace = "Probe"; }

// Nested registers, and classes that split them in several ways.
foreach i = 0-3 in {
  def PL#i : X86Reg;
  def PH#i : X86Reg;
  def PW#i : X86Reg<[!cast<Register>("PL"#i), !cast<Register>("PH"#i)], [p_lo, p_hi]>,
             DwarfRegNum<[i, !add(i, 8)]> { let HWEncoding = i; }
}
def ProbeWords : ProbeClass<i32, (sequence "PW%u", 0, 3)> {
  let AltOrders = [(rotl ProbeWords, 1), (add)];
  let AltOrderSelect = [{ return 1; }];
  let AllocationPriority = 3;
  let RegInfos = RegInfoByHwMode<[DefaultMode, ProbeWide], [RegInfo<32, 32, 8>, RegInfo<64, 64, 8>]>;
#ifdef HAS_RegisterClass_TSFlags
  let TSFlags = 5;
#endif
#ifdef HAS_RegisterClass_GlobalPriority
  let GlobalPriority = 1;
#endif
}
def ProbeHighs : ProbeClass<i16, (sequence "PH%u", 0, 3)> {
#ifdef HAS_RegisterClass_Weight
  let Weight = 3;
#endif
}
def ProbeEarly : ProbeClass<i16, (add PH0, PH1, PH2)> {
#ifdef HAS_RegisterClass_GeneratePressureSet
  let GeneratePressureSet = 0;
#endif
}
def ProbeLate : ProbeClass<i16, (add PH3, PH2, PH1)> { let isAllocatable = 0; let CopyCost = -1; }
def ProbeTuples : RegisterTuples<[p_first, p_second], [(add ProbeWords), (shl ProbeWords, 1)]>;
def ProbePairs : ProbeClass<i64, (add ProbeTuples)>;
def ProbeOuter : ProbeClass<i64, (decimate ProbeTuples, 2)>;

// Two pairs of classes whose inferred names may be shortened, both to the same text.
def p_back : ProbeIndex<32, 32>;
def p_front : ProbeIndex<32, 0>;
def p_corner : ComposedSubRegIndex<p_back, p_lo> { let Namespace = "Probe"; }
foreach i = 0-7 in {
  def PM#i : X86Reg;
  def PN#i : X86Reg;
  def PO#i : X86Reg<[!cast<Register>("PM"#i), !cast<Register>("PN"#i)], [p_lo, p_hi]>;
}
foreach i = 0-3 in
  def PQ#i : X86Reg<[!cast<Register>("PO"#!add(i, 4)), !cast<Register>("PO"#i)], [p_front, p_back]>;
def ProbeChosen : ProbeClass<i16, (add PM0, PM2)>;
def ProbeFirstTwo : ProbeClass<i32, (add PO0, PO1)>;
def ProbeNextTwo : ProbeClass<i32, (add PO2, PO3)>;
def ProbeQuads : ProbeClass<i64, (sequence "PQ%u", 0, 3)>;

// More tied classes of parts than a sort handles by insertion.
foreach i = 0-19 in {
  def ProbeLows#i : ProbeClass<i16, (sequence "PL%u", 0, 3)> {
#ifdef HAS_RegisterClass_BaseClassOrder
    let BaseClassOrder = !if(!eq(i, 7), 1, 2);
#endif
  }
}

// Runs of parts of unknown size, whose classes have no name of their own or no namespace.
foreach i = 0-3 in def PV#i : X86Reg;
def ProbeVectors : RegisterClass<"", [i8], 8, (sequence "PV%u", 0, 3)>;
def ProbeTwos : RegisterTuples<[p_vague0, p_vague1], [(add ProbeVectors), (shl ProbeVectors, 1)]>;
def ProbeThrees : RegisterTuples<[p_vague0, p_vague1, p_vague2],
                                 [(add ProbeVectors), (shl ProbeVectors, 1), (shl ProbeVectors, 2)]>;
def : ProbeClass<i16, (add ProbeTwos)>;
def ProbeRuns : ProbeClass<i32, (add ProbeThrees)>;

// Artificial parts, and a run of the same indices without one.
foreach i = 0-3 in def p_piece#i : ProbeIndex<16, !mul(i, 16)>;
foreach i = 0-5 in def PA#i : X86Reg;
def PG0 : X86Reg { let isArtificial = 1; }
def PB0 : X86Reg<[PA1, PA2, PG0], [p_piece0, p_piece1, p_ghost]>;
def PB1 : X86Reg<[PB0], [p_piece3]>;
def PB2 : X86Reg<[PA3, PA4], [p_lo, p_hi]>;
def PB3 : X86Reg<[PA3, PA4, PA5], [p_piece0, p_piece1, p_piece2]>;
def ProbeHaunted : ProbeClass<i64, (add PB0)>;
def ProbeMixed : ProbeClass<i64, (add PB2, PG0)> { let isAllocatable = 0; }

// An uncovered part that has only some of the lanes of its index.
def PU0 : X86Reg;
def PU1 : X86Reg<[PU0], [p_lo]>;
def PU2 : X86Reg<[PU1], [p_first]>;

// Aliases, costs, constants and other names.
def PZ2 : X86Reg {
#ifdef HAS_Register_isConstant
  let isConstant = 1;
#endif
  let RegAltNameIndices = [ProbeAbi];
  let AltNames = ["zero"];
}
def PZ10 : X86Reg, DwarfRegAlias<PW0> {
  let Aliases = [PZ2];
#ifdef HAS_Register_PositionOrder
  let PositionOrder = -1;
#endif
}

def ProbeSaves2 : CalleeSavedRegs<(add PW0, PW1)> { let OtherPreserved = (add PV0); }
def ProbeSaves10 : CalleeSavedRegs<(add PL2, PH2)>;

#ifdef HAS_RegisterCategory_Classes
def GeneralPurposeRegisters : RegisterCategory<[ProbeWords]>;
def FixedRegisters : RegisterCategory<[ProbeLate]>;
def ArgumentRegisters : RegisterCategory<[ProbeEarly]>;
#endif

#ifdef HAS_RegisterByHwMode_Objects
def ProbePointer : RegisterByHwMode<ProbeWords, [DefaultMode, ProbeWide], [PW0, PW1]>;
#endif

def ProbeBank2 : RegisterBank<"Two", [ProbePairs, ProbeHighs]>;
def ProbeBank10 : RegisterBank<"Ten", [ProbeVectors, ProbeEarly]>;
