//! LLVM's main branch since 23 branched, and the changes that it has yet to make.

use std::fs;

use reginc_smith::{Features, Profile, Sketch};

use crate::generate::prelude;
use crate::support::{Scratch, edited, fixture, repository};

const MAIN: &str = "LLVM 23, plus largest-classes and rebased-bit-sets";
const WITH: &str = "--with largest-classes,rebased-bit-sets";

/// `Words` and `Copies` have 10 units, and `Highs` has the last three, which make a set too.
const TOY: &str = r#"
foreach n = 1...10 in def R#n : Reg;
def Words : Class<i32, (sequence "R%u", 1, 10)>;
def Copies : Class<i64, (add Words)>;
def Highs : Class<i32, (add R10, R7, R9)>;
"#;

/// A folder with `toy.td` and what main writes for it, as one text in `toy.inc`.
fn toy(description: &str, flags: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("toy.td", fs::read_to_string(fixture("toy.td")).unwrap() + description);
    let run = scratch.line(&format!("gen toy.td {} {WITH}{flags}", prelude(23))).exits(0);
    scratch.write("toy.inc", run.stdout);
    scratch
}

#[test]
fn each_pressure_set_names_the_first_class_with_the_highest_limit() {
    let scratch = toy(TOY, "");
    let table = "getLargestRegClassForRegPressureSet(unsigned Idx) const {
  static const uint8_t PSetRegClassTable[] = {
    Toy::HighsRegClassID,  \t// 0: Highs
    Toy::WordsRegClassID,  \t// 1: Words
  };
  return getRegClass(PSetRegClassTable[Idx]);
}";
    assert!(scratch.read("toy.inc").contains(table), "{}", scratch.read("toy.inc"));
    scratch.line("verify --inc toy.inc").exits(0).prints(&format!("byte-identical ({MAIN};"));

    scratch.line("export --inc toy.inc -o toy.json").exits(0);
    for input in ["toy.inc", "toy.json"] {
        let shown = scratch.line(&format!("show --inc {input} Words")).exits(0).stdout;
        assert!(shown.lines().any(|it| it.split_whitespace().eq(["largest", "class", "Words"])));
    }
    let flat = scratch.line("export --inc toy.inc --flat").exits(0).json();
    assert_eq!(flat["pressure_sets"][0]["largest_class"], "Highs");
    scratch.line("why --inc toy.inc Words").exits(0).prints("its largest class is Words");

    // Copies has as high a limit, but comes later.
    let wrong = edited(&scratch.read("toy.inc"), "WordsRegClassID,  \t", "CopiesRegClassID,  \t");
    scratch.write("toy.inc", wrong);
    (scratch.line("verify --inc toy.inc").exits(1))
        .prints("error[largest-class]: largest class of Words differs")
        .prints("Toy::CopiesRegClassID");
}

#[test]
fn a_bit_set_starts_at_the_lowest_member() {
    let scratch = toy(TOY, "");
    let (text, row) = (scratch.read("toy.inc"), "7, /* MinRegVal */\n      4, /* RegSetSize */");
    assert!(text.contains(row) && text.contains("/* 0 */ 0xff, 0x03, \n    /* 2 */ 0x0d, \n"));
    let info = reginc_inc::read("toy.inc", text.as_bytes()).unwrap().info;
    let set = info.classes[info.class_by_name("Highs").unwrap()].member_set.as_ref().unwrap();
    assert!(set.iter().map(|id| info.register_name(id)).eq(["R7", "R9", "R10"]));

    for (from, to) in [("7,", "6,"), ("7,", "65535,"), ("4,", "3,"), ("4,", "5,"), ("4,", "900,")] {
        scratch.write("toy.inc", text.replacen(row, &row.replace(from, to), 1));
        scratch.line("verify --inc toy.inc").exits(1).prints("Highs");
    }
}

#[test]
fn an_uncovered_part_may_give_its_spare_lanes_to_its_units() {
    let description = r#"
        def lo : SubRegIndex<16>;  def hi : SubRegIndex<16, 16>;  def word : SubRegIndex<32>;
        def AL : Reg;  def AH : Reg;  def BL : Reg;
        def A : Reg { let SubRegs = [AL, AH]; let SubRegIndices = [lo, hi]; }
        def B : Reg { let SubRegs = [BL]; let SubRegIndices = [lo]; }
        def XA : Reg { let SubRegs = [A]; let SubRegIndices = [word]; }
        def XB : Reg { let SubRegs = [B]; let SubRegIndices = [word]; }
        def Longs : Class<i64, (add XA, XB)>;"#;
    // `hi` has lane 1 and `lo` has lane 2, and XB has only `lo` of the two in `word`.
    for (flags, lanes) in [("", "0x2"), (",backfilled-unit-lanes", "0x3")] {
        let scratch = toy(description, flags);
        scratch.line("show --inc toy.inc XB").exits(0).prints(&format!("(BL), lanes {lanes}"));
        let verdict = scratch.line("verify --inc toy.inc").exits(0).stdout;
        assert_eq!(verdict.contains("backfilled-unit-lanes"), !flags.is_empty());
    }
}

#[test]
fn seeded_targets_verify_alone_and_are_reproduced() {
    let features = Features::of_release(23).unwrap();
    let (scratch, mut checked) = (Scratch::new(), 0);
    for seed in 0..12 {
        scratch
            .write("seeded.td", Sketch::from_seed(seed, features, Profile::Sound).to_td(features));
        let made = scratch.line(&format!("gen seeded.td {} {WITH}", prelude(23)));
        if made.code == Some(0) {
            scratch.write("seeded.inc", &made.stdout);
            scratch.line("verify --inc seeded.inc").exits(0).prints(MAIN);
            let like = prelude(23).replace("--llvm 23", "--like seeded.inc");
            assert_eq!(scratch.line(&format!("gen seeded.td {like}")).exits(0).stdout, made.stdout);
            checked += 1;
        }
    }
    assert!(checked >= 8);
}

#[test]
fn a_pure_virtual_that_nothing_overrides_is_named() {
    let scratch = toy(TOY, "");
    let declare = |members: &str| {
        let header = format!(
            "class Other {{ virtual void notOurs() = 0; }};
            class LLVM_ABI TargetRegisterInfo : public MCRegisterInfo {{
              struct Listener {{ virtual void norThis() = 0; }};
              // virtual void removed() = 0;
              virtual unsigned counted(int At = 0) const {{ unsigned N = 0; return N; }}
              virtual BitVector getReservedRegs(const MachineFunction &MF) const = 0;
              virtual unsigned getNumRegPressureSets() const = 0;
              {members}
            }};"
        );
        scratch.write("include/llvm/CodeGen/TargetRegisterInfo.h", header);
    };
    let sources = format!("toy.td -Iinclude {}", prelude(23));
    let generate = |flags| scratch.line(&format!("gen {sources} {flags} -o out.inc"));
    let verify = || scratch.line(&format!("verify --inc toy.inc --td {sources} {WITH}"));

    declare("virtual const Class *\n getLargestRegClassForRegPressureSet(unsigned Idx) const = 0;");
    generate("").refuses("getLargestRegClassForRegPressureSet");
    assert!(!scratch.path("out.inc").exists());
    generate(WITH).exits(0);
    verify().exits(0);

    declare("virtual int getOwner(ArrayRef<int> Of = {}, int At = f(0)) const = 0;");
    scratch.write("ToyLowering.h", "class ToyLowering { int getOwner() const; };");
    generate(WITH).refuses("pure virtual getOwner,");
    verify().refuses("pure virtual getOwner,");
    let own = "struct ToyBaseRegisterInfo : ToyGenRegisterInfo { int getOwner(A, int) override; };";
    scratch.write("ToyBaseRegisterInfo.h", own);
    generate(WITH).exits(0);
    verify().exits(0);
}

#[test]
#[cfg(unix)]
fn a_tool_is_known_by_what_it_writes_and_not_by_its_version() {
    let reginc = env!("CARGO_BIN_EXE_reginc");
    let tool = format!("'{reginc}' \"$@\" -DLLVM_23 --llvm 23 {WITH} --allow-overflow || exit 1");
    let scratch = crate::fuzz::with_tool(24, &tool);
    scratch.line("fuzz --tblgen ./tblgen --cases 5").exits(0).prints(&format!("{MAIN}: 5 cases"));

    for name in ["release.td", "llvm/Target/Target.td", "llvm/CodeGen/ValueTypes.td"] {
        let text = fs::read_to_string(repository("corpus/prelude").join(name)).unwrap();
        let text = text.replace("#define RELEASE_TD", "#define RELEASE_TD\n#define LLVM_23");
        scratch.write(&format!("llvm/include/{name}"), text);
    }
    let toy = fs::read_to_string(fixture("toy.td")).unwrap();
    scratch.write("llvm/lib/Target/Toy/Toy.td", toy + TOY);
    scratch.line("corpus build llvm ref --tblgen ./tblgen").exits(0).prints(MAIN);
    scratch.line("corpus check ref").exits(0).prints(MAIN);
    let run = scratch.line("bench ref --tblgen ./tblgen --runs 1").exits(0);
    run.prints(MAIN).prints("reginc-tblgen");
}
