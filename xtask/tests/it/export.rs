//! `export`: nothing is lost, and old exports stay readable.

use std::fs;

use reginc_check::export::Export;

use crate::support::{Scratch, corpus, edited, fixture};

/// Asserts that a file's tables come back from their export.
pub fn assert_round_trip(reading: reginc_inc::Reading) -> usize {
    let mut original = Export::new(reading.info, Some(21), None);
    let mut json = Vec::new();
    original.write_json(&mut json).unwrap();
    // These are where things lie in the text, which means nothing to a user of the tables.
    let info = &mut original.info;
    info.parts.sort();
    info.base_class_order = Default::default();
    info.registers.iter_mut().for_each(|register| register.super_registers.sort());
    info.classes.iter_mut().for_each(|class| class.type_list_offsets = Default::default());
    assert!(Export::from_json(&json).unwrap() == original, "{}", original.info.target);
    json.len()
}

#[test]
fn every_fact_survives() {
    for (release, name) in (10..=21).map(|release| (release, "Cpu")).chain([(21, "Gpu")]) {
        let text = fs::read(corpus(release, name)).unwrap();
        let size = assert_round_trip(reginc_inc::read(name, &text).unwrap());
        assert!(size < text.len() / 2);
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
        assert_eq!((file.code, file.stdout), (export.code, export.stdout));
    }
}

#[test]
fn a_version_1_export_still_means_the_same() {
    let scratch = Scratch::with_edits(&[]);
    scratch
        .run(&["diff", &fixture("version-1/export.json"), "old.inc"])
        .exits(0)
        .prints("identical")
        .omits("not comparable");
}

#[test]
fn a_bad_export_is_refused() {
    let scratch = Scratch::new();
    let good = fs::read_to_string(fixture("version-1/export.json")).unwrap();
    let flood = format!("\"class_sets\":[{}", "[65000],".repeat(40_000));
    for (text, cause) in [
        (edited(&good, "\"schema\":1", "\"schema\":2"), "a newer reginc is needed"),
        (edited(&good, "reginc-export", "something"), "not from `reginc export`"),
        (edited(&good, "\"encoding\":13", "\"encodng\":13"), "unknown field `encodng`"),
        (edited(&good, "\"saved\":[2]", "\"saved\":[800]"), "does not exist"),
        (edited(&good, "\"saved\":[2]", "\"saved\":[[0,0,4000000000]]"), "longer than any table"),
        (edited(&good, "\"class_sets\":[", &flood), "limit"),
        (good[..good.len() / 2].to_owned(), "EOF"),
    ] {
        scratch.write("bad.json", text);
        scratch.line("diff bad.json bad.json").refuses("bad.json").refuses(cause);
    }
}
