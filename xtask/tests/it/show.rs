//! `show`. The expected values are those of `corpus/descriptions/Cpu.td`.

use crate::support::{Run, Scratch, corpus, repository};

fn show(args: &[&str]) -> Run {
    Scratch::new().run(&[&["show", "--inc", &corpus(22, "Cpu")], args].concat())
}

#[test]
fn a_register_has_its_parts_classes_and_numbers() {
    show(&["W5"]).exits(0).prints("register W5").prints("B5H at byte1 (offset 8, size 8)");
    let answer = show(&["X5", "--format", "json"]).exits(0).json();
    assert_eq!(answer["schema"], 1);
    let facts = &answer["results"][0]["facts"];
    assert_eq!((&facts["encoding"], &facts["dwarf_0"]), (&5.into(), &5.into()));
    assert_eq!(facts["saved_by"], serde_json::json!(["CallSaves", "InterruptSaves"]));
    show(&["CARRY"]).prints("aliases").prints("FLAGS");
}

#[test]
fn classes_indices_and_save_lists_are_found_also_as_cpp_spells_them() {
    show(&["Cpu::LongsRegClassID"]).exits(0).prints("X2-X7, X0, X1");
    show(&["Lengths"]).prints("size in Wide");
    show(&["double1"]).prints("then single1 is single3");
    show(&["CallSaves_SaveList"]).prints("X5, X6, D8-D11");
}

#[test]
fn a_near_miss_gets_suggestions() {
    show(&["Dubles"]).refuses("did you mean Doubles");
    show(&["$flag"]).refuses("did you mean FLAGS");
    assert!(!show(&["NothingLikeIt"]).exits(2).stderr.contains("did you mean"));
}

/// The kind and name of each answer.
fn found(args: &[&str]) -> String {
    let answer = show(args).exits(0).stdout;
    Vec::from_iter(answer.lines().filter(|line| !line.starts_with(' '))).join(", ")
}

#[test]
fn names_may_be_pasted_from_mir() {
    for (pasted, meant) in [
        ("$w5", "register W5"),
        ("%w5", "register W5"),
        ("implicit-def dead $flags,", "register FLAGS"),
        ("$physreg1", "register CARRY"),
        ("longs", "class Longs"),
        ("%subreg.byte1", "index byte1"),
        ("%7:bytes", "class Bytes"),
        ("undef %7.half0:words(s32)", "index half0, class Words"),
        ("callsaves", "save-list CallSaves"),
        ("&Cpu::BytesRegClass", "class Bytes"),
    ] {
        assert_eq!(found(&[pasted]), meant);
    }
    show(&["$longs"]).exits(2);
    show(&["$noreg"]).refuses("NoRegister");
}

#[test]
fn numbers_are_looked_up() {
    for (option, meant) in [
        ("--register=1", "register CARRY"),
        ("--class=0", "class Bytes"),
        ("--index=2", "index byte1"),
        ("--unit=1", "unit CARRY~FLAGS"),
        ("--dwarf=5", "register X5, register W5"),
        ("--dwarf=34", "register F2, register D1"),
        ("--encoding=0xd", "register B5H"),
    ] {
        assert_eq!(found(&[option]), meant);
    }
    show(&["--register=85"]).refuses("they run from 1 to 84");
    show(&["--register=0x80000005"]).refuses("virtual register %5");
    show(&["--dwarf=999"]).refuses("no register has the DWARF number 999");
    show(&["W5", "--class=0"]).exits(2);
}

#[test]
fn sources_add_the_names_of_assembly_and_places() {
    let [td, prelude] = ["descriptions/Cpu.td", "prelude"]
        .map(|it| repository("corpus").join(it).display().to_string());
    let run = Scratch::new().run(&[
        "show",
        "--td",
        &td,
        "-I",
        &prelude,
        "-DLLVM_21",
        "--llvm=21",
        "$arg5",
    ]);
    run.exits(0).prints("register X5").prints("alternative names").prints("Cpu.td:51");
    show(&["$arg5"]).refuses("only sources");
}
