//! `show`. The expected values are those of `corpus/descriptions/Cpu.td`.

use crate::support::{Run, Scratch, corpus};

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
    show(&["flags"]).refuses("did you mean FLAGS");
    assert!(!show(&["NothingLikeIt"]).exits(2).stderr.contains("did you mean"));
}
