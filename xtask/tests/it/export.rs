//! `export`: nothing is lost, and old exports stay readable.

use std::fs;
use std::path::Path;
use std::process::Command;

use reginc_inc::{ClassId, RegId, RegisterInfo};
use reginc_target::export::Export;

use crate::support::{Run, Scratch, corpus, edited, fixture, repository};
use crate::upstream::{reference, tables};

fn to_json(export: &Export) -> Vec<u8> {
    let mut json = Vec::new();
    export.write_json(&mut json).unwrap();
    json
}

/// Without where things lie in the text, which means nothing to a user of the tables.
fn meaning(mut info: RegisterInfo) -> RegisterInfo {
    info.parts.sort();
    info.base_class_order = Default::default();
    info.registers.iter_mut().for_each(|register| register.super_registers.sort());
    info.classes.iter_mut().for_each(|class| class.type_list_offsets = Default::default());
    info
}

/// Asserts that tables come back from their export, and gives its size.
pub fn assert_round_trip(info: RegisterInfo) -> usize {
    let mut original = Export::new(info, Some(21), None);
    let json = to_json(&original);
    original.info = meaning(original.info);
    assert!(Export::from_json(&json).unwrap() == original, "{}", original.info.target);
    json.len()
}

fn read(path: impl AsRef<Path>) -> RegisterInfo {
    reginc_inc::read("input.inc", &fs::read(path).unwrap()).unwrap().info
}

/// How many lines git shows as added or removed between the exports of `old.inc` and `new.inc`.
fn changed_lines(scratch: &Scratch) -> usize {
    scratch.line("export --inc old.inc -o old.json").exits(0);
    scratch.line("export --inc new.inc -o new.json").exits(0);
    let mut git = Command::new("git");
    git.args(["diff", "--no-index", "--numstat", "old.json", "new.json"]);
    let counts = Run::new(git.current_dir(scratch.path("")).output().unwrap()).stdout;
    counts.split('\t').take(2).map(|count| count.parse::<usize>().unwrap()).sum()
}

#[test]
fn every_fact_survives() {
    for (release, name) in (10..=21).map(|release| (release, "Cpu")).chain([(21, "Gpu")]) {
        let path = corpus(release, name);
        assert!(assert_round_trip(read(&path)) < fs::read(path).unwrap().len());
    }
}

#[test]
fn facts_that_contradict_one_another_survive() {
    let mut info = read(corpus(21, "Cpu"));
    info.dwarf[0].to_dwarf.reverse();
    info.dwarf[0].to_register[0].0 = 999;
    info.unit_intervals = Some(vec![(0, 1); info.registers.len()].into());
    info.registers[RegId(2)].name = info.registers[RegId(1)].name.clone();
    info.registers[RegId(1)].super_registers.push(RegId(2));
    for class in info.classes.iter_mut() {
        class.member_set.as_mut().unwrap().insert(RegId(1));
        class.sub_classes.as_mut().unwrap().insert(ClassId(0));
        class.super_classes.as_mut().unwrap().reverse();
        class.pressure_sets.as_mut().unwrap().reverse();
    }
    assert_round_trip(info);
}

#[test]
fn an_added_register_leaves_the_lines_of_the_others_alone() {
    // AT sorts first, so every register and unit gets another number.
    let scratch = Scratch::with_edits(&[("def SP :", "def AT : Reg, DwarfRegNum<[9]>;\ndef SP :")]);
    // The digest and the size before and after, the register, and its unit.
    assert_eq!(changed_lines(&scratch), 6);
}

#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn an_added_x86_register_changes_at_most_20_lines() {
    let (scratch, root) = (Scratch::new(), reference("llvm/21/td"));
    let registers =
        fs::read_to_string(format!("{root}/lib/Target/X86/X86RegisterInfo.td")).unwrap();
    let added = "def AAA : X86Reg<\"aaa\", 7>, DwarfRegNum<[200, 200, 200]>;\ndef DR0  :";
    let registers = edited(&registers, "def DR0  :", added);
    scratch.copy(&tables(21, "X86"), "old.inc");
    for class in ["(add CS, DS,", "(add AL, CL, DL, AH, CH, DH, BL, BH, SIL,"] {
        let joined = class.replace("(add", "(add AAA,");
        scratch.write("X86RegisterInfo.td", edited(&registers, class, &joined));
        let [backend, include] = ["lib/Target/X86", "include"].map(|it| format!("{root}/{it}"));
        let top = format!("{backend}/X86.td");
        scratch
            .run(&["gen", &top, "-I.", "-I", &backend, "-I", &include, "-o", "new.inc"])
            .exits(0);
        let changed = changed_lines(&scratch);
        assert!((6..=20).contains(&changed), "{class}: {changed}");
    }
}

#[test]
fn an_export_stands_in_for_its_file() {
    let scratch = Scratch::with_edits(&[("(add R0, R1)>", "(add R0, R1, R2)>")]);
    scratch.line("export --inc old.inc --out-dir baseline").exits(0);
    scratch.line("diff baseline old.inc").exits(0).prints("identical");
    for command in ["diff OLD new.inc --all", "show --inc OLD P0", "lint --inc OLD"] {
        let [file, export] =
            ["old.inc", "baseline/Toy.json"].map(|old| scratch.line(&command.replace("OLD", old)));
        // Only the file has lines to point to.
        let unplaced = file.stdout.lines().filter(|line| !line.contains("--> old.inc"));
        assert_eq!(Vec::from_iter(unplaced), Vec::from_iter(export.stdout.lines()));
        assert_eq!(file.code, export.code);
    }
}

#[test]
fn stored_exports_still_mean_the_same() {
    let scratch = Scratch::with_edits(&[]);
    for stored in ["version-1/export.json", "version-2/export.json"] {
        let run = scratch.run(&["diff", &fixture(stored), "old.inc"]);
        run.exits(0).prints("identical").omits("not comparable");
    }
}

#[test]
fn schema_1_opens_whole_and_is_written_again_as_schema_2() {
    for (stored, source) in [
        ("version-1/export-cpu.json", "corpus/outputs/21/CpuGenRegisterInfo.inc"),
        ("version-1/export-3.0.json", "oracle/verify/tests/old/3.0/TinyGenRegisterInfo.inc"),
    ] {
        let opened = Export::from_json(&fs::read(fixture(stored)).unwrap()).unwrap();
        assert!(opened.info == meaning(read(repository(source))), "{stored}");
        let run = Scratch::new().run(&["export", "--inc", &fixture(stored)]).exits(0);
        assert_eq!(run.json()["schema"], 2);
        assert!(Export::from_json(run.stdout.as_bytes()).unwrap() == opened, "{stored}");
    }
}

#[test]
fn a_bad_export_is_refused() {
    let scratch = Scratch::new();
    let [first, good] = ["version-1/export.json", "version-2/export.json"]
        .map(|stored| fs::read_to_string(fixture(stored)).unwrap());
    let sets = format!("\"class_sets\":[{}", "[65000],".repeat(40_000));
    let classes = String::from_iter((0..60_000).map(|n| format!("{{\"name\":\"C{n}\"}},")));
    let saving = |list: &str| edited(&good, r#""saved":["SP"]"#, &format!(r#""saved":[{list}]"#));
    for (text, cause) in [
        (edited(&good, "\"schema\":2", "\"schema\":3"), "a newer reginc is needed"),
        (edited(&good, "reginc-export", "something"), "not from `reginc export`"),
        (edited(&good, "\"encoding\":13", "\"encodng\":13"), "unknown field `encodng`"),
        (edited(&good, r#""name":"VLEN""#, r#""name":"SP""#), "register `SP` is listed twice"),
        (saving(r#""FP""#), "register `FP` does not exist"),
        (saving(r#"["R{0}",0,1,5]"#), "register `R4` does not exist"),
        (saving(r#"["R{x}",0,1,4]"#), "not a pattern"),
        (saving(r#"["SP",0,0,4000000000]"#), "longer than any table"),
        (edited(&good, "\n\"classes\":[", &format!("\"classes\":[{classes}")), "limit"),
        (good[..good.len() / 2].to_owned(), "EOF"),
        (edited(&first, "\"encoding\":13", "\"encodng\":13"), "unknown field `encodng`"),
        (edited(&first, "\"saved\":[2]", "\"saved\":[800]"), "does not exist"),
        (edited(&first, "\"saved\":[2]", "\"saved\":[[0,0,4000000000]]"), "longer than any table"),
        (edited(&first, "\"class_sets\":[", &sets), "limit"),
    ] {
        scratch.write("bad.json", text);
        scratch.line("show --inc bad.json SP").refuses("bad.json").refuses(cause);
    }
}
