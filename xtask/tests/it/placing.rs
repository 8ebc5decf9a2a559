//! Changes and faults are placed on the `.td` line that causes them.

use crate::sources::MACHINE;
use crate::support::Scratch;

/// Definitions whose facts are written far from their `def`.
const INDIRECT: &str = r#"
defvar Base = 40;
class Special<int number> : Reg {
  let HWEncoding = !add(Base, number);
  let CostPerUse = [1];
}
def S0 : Special<0>;
def S1 : Special<1>,
         DwarfRegNum<[71]>;
let CopyCost = 2,
    AllocationPriority = 3 in {
  def Specials : Class<i32, (add S0,
                                 S1)>;
}
multiclass Two<int number> {
  def A : Reg { let HWEncoding = number; }
  def B : Reg;
}
defm M : Two<50>;
foreach n = 0...1 in {
  def T#n : Reg;
}
def Temps : Class<i16, (add T0)> {
  let CopyCost = 4;
}
def Both : Class<i16, (add Temps, MA)>;
def Tuples : RegisterTuples<[lo, hi],
                            [(add T0), (add MB)]>;
"#;

fn trees(edits: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    for root in ["old", "new"] {
        scratch.llvm_tree(root);
        let path = format!("{root}/{MACHINE}");
        scratch.write(&path, scratch.read(&path) + INDIRECT);
    }
    edits.iter().for_each(|(from, to)| scratch.edit(&format!("new/{MACHINE}"), from, to));
    scratch
}

/// The lines on which the change of this kind and name is placed, each after `old` or `new`.
#[track_caller]
fn places(scratch: &Scratch, operands: &str, kind: &str, name: &str) -> Vec<String> {
    let report = scratch.on_sources(&format!("diff {operands} --target Toy --format json")).json();
    let changes = report["results"][0]["changes"].as_array().unwrap();
    let change = changes.iter().find(|change| change["kind"] == kind && change["name"] == name);
    let places =
        change.unwrap_or_else(|| panic!("no {kind} of {name} in {changes:?}"))["places"].as_array();
    let line = |place: &serde_json::Value| {
        let (file, line) = (place["file"].as_str().unwrap(), place["line"].as_u64().unwrap());
        let text = scratch.read(file).lines().nth(line as usize - 1).unwrap().to_owned();
        assert_eq!(place["text"], text);
        format!("{} {}", &file[..3], text.trim())
    };
    places.into_iter().flatten().map(line).collect()
}

/// An edit, and the kind and name of a change that it causes.
const EDITS: [(&str, &str, &str, &str); 14] = [
    ("HWEncoding = 20", "HWEncoding = 22", "encoding", "FLAGS"),
    ("!add(n, 1)", "!add(n, 2)", "encoding", "R2"),
    ("Special<0>", "Special<5>", "encoding", "S0"),
    ("[71]", "[72]", "dwarf", "S1"),
    ("CostPerUse = [1]", "CostPerUse = [2]", "cost", "S0"),
    ("CopyCost = 2", "CopyCost = 5", "copy-cost", "Specials"),
    ("AllocationPriority = 3", "AllocationPriority = 6", "priority", "Specials"),
    ("S1)>", "S1, VLEN)>", "members", "Specials"),
    ("Two<50>", "Two<51>", "encoding", "MA"),
    ("n = 0...1", "n = 0...2", "added", "T2"),
    ("(add T0)> {", "(add T0, T1)> {", "members", "Both"),
    ("def Status", "def Condition", "renamed", "Condition"),
    ("RegInfo<64, 64, 64>", "RegInfo<64, 128, 64>", "spill-size", "Lengths"),
    ("(add R2, R3, SP)", "(add R3, SP)", "saved", "Saves"),
];

#[test]
fn each_of_many_edits_is_blamed_for_its_own_change() {
    let scratch = trees(&EDITS.map(|(from, to, ..)| (from, to)));
    for (_, to, kind, name) in EDITS {
        let places = places(&scratch, "old new", kind, name);
        assert!(places[0].starts_with("new") && places[0].contains(to), "{to}: {places:?}");
    }
}

#[test]
fn a_variable_or_a_base_class_is_blamed_and_a_comment_is_not() {
    let scratch = trees(&[("Base = 40", "Base = 41"), ("Special<0>;", "Special<0>; // Changed.")]);
    assert_eq!(places(&scratch, "old new", "encoding", "S0"), ["new defvar Base = 41;"]);
    scratch.edit("new/llvm/include/llvm/Target/Target.td", "CopyCost = 1", "CopyCost = 7");
    assert_eq!(places(&scratch, "old new", "copy-cost", "Low"), ["new int CopyCost = 7;"]);
}

#[test]
fn what_was_deleted_is_shown_in_the_old_sources() {
    let scratch =
        trees(&[("  let CopyCost = 4;\n", ""), ("def Minimal : CalleeSavedRegs<(add SP)>;", "")]);
    assert_eq!(
        places(&scratch, "old new", "copy-cost", "Temps"),
        ["new def Temps : Class<i16, (add T0)> {", "old let CopyCost = 4;"]
    );
    let removed = places(&scratch, "old new", "removed", "Minimal");
    assert_eq!(removed, ["old def Minimal : CalleeSavedRegs<(add SP)>;"]);
}

#[test]
fn what_llvm_infers_is_placed_on_what_it_comes_from() {
    let odd = "def Odd : Class<i32, (add R1, R3)>;";
    let scratch = trees(&[
        ("def Pairs", &format!("{odd}\ndef Pairs")),
        ("(add T0), (add MB)", "(add T0, T1), (add MB, MA)"),
    ]);
    assert_eq!(
        places(&scratch, "old new", "added", "Low_and_Odd"),
        ["new def Low : Class<i32, (add R0, R1)>;".to_owned(), format!("new {odd}")]
    );
    assert_eq!(
        places(&scratch, "old new", "added", "T1_MA")[0],
        "new [(add T0, T1), (add MB, MA)]>;"
    );
}

#[test]
fn against_a_baseline_the_place_is_where_the_fact_is_written() {
    let scratch = trees(&[("CopyCost = 2", "CopyCost = 5"), ("Two<50>", "Two<51>")]);
    scratch.on_sources("export --td old --out-dir baseline").exits(0);
    assert_eq!(
        places(&scratch, "baseline new", "copy-cost", "Specials"),
        ["new let CopyCost = 5,"]
    );
    assert_eq!(
        places(&scratch, "baseline new", "encoding", "MA"),
        ["new def A : Reg { let HWEncoding = number; }", "new defm M : Two<51>;"]
    );
}

#[test]
fn reports_show_the_line_and_annotations_land_on_it() {
    let scratch = Scratch::checkout();
    scratch.edit(MACHINE, "HWEncoding = 20", "HWEncoding = 22");
    let snippet = "15 | def FLAGS : Reg { let HWEncoding = 22; }\n   |                                    ^^\n";
    scratch.on_sources("gate --git HEAD").exits(1).prints(snippet);
    scratch.on_sources("gate --git HEAD --format html").prints("HWEncoding = <mark>22</mark>");
    let annotation =
        format!("\n::error file={MACHINE},line=15,title=reginc gate%3A Toy [encoding]::");
    scratch.on_sources("gate --git HEAD --format github").prints(&annotation);
}

#[test]
fn a_fault_is_placed_in_the_sources() {
    let scratch = Scratch::checkout();
    scratch.edit(MACHINE, "DwarfRegNum<[13]>", "DwarfRegNum<[3]>");
    for line in ["lint --td llvm --target Toy", "gate --git HEAD"] {
        let run = scratch.on_sources(&format!("{line} --format github")).exits(1);
        let fault = run.stdout.lines().find(|line| line.contains("[dwarf-collision]")).unwrap();
        assert!(fault.contains(&format!("file={MACHINE},line=14,")), "{fault}");
    }
}
