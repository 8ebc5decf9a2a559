// A tiny target with what few targets have, and what the usual probe therefore cannot: a macro asks
// for each rarity. It has four classes, and none is inferred.

def ProbeInstrs : InstrInfo;
def Probe : Target { let InstructionSet = ProbeInstrs; }

let Namespace = "Probe" in {
  def p_lo : SubRegIndex<16, 0>;
  def p_hi : SubRegIndex<16, 16>;
  def PL : Register<"">;
  def PH : Register<"">;
  def PW : RegisterWithSubRegs<"", [PL, PH]> { let SubRegIndices = [p_lo, p_hi]; }
}

def ProbeHalves : RegisterClass<"Probe", [i16], 16, (add PL, PH)>;
def ProbeWords : RegisterClass<"Probe", [i32], 32, (add PW)>;
def ProbeBank : RegisterBank<"Bank", [ProbeWords]>;

#ifdef EMPTY_CLASS
let MemberList = (add) in
#endif
foreach size = [1, 32] in
  def ProbeSpare#size : RegisterClass<"Probe", [i32], 32, (add PW)> { let Size = size; }

#ifdef FULL_CLASS_TABLE
foreach i = 5-255 in def ProbeCopy#i : RegisterClass<"Probe", [i16], 16, (add PL, PH)>;
#endif

#ifdef NO_SAVE_LIST
#else
def ProbeSaves : CalleeSavedRegs<(add PW)>;
#endif
