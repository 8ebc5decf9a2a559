//! `reginc lift` writes a description that gives the file back.

use std::fs;
use std::process::Command;

use rayon::prelude::*;

use crate::generate::{Reference, assert_same_files, prelude, references};
use crate::support::{Run, Scratch, corpus, edited, fixture, outside};

#[test]
fn the_description_gives_the_file_back_in_every_release() {
    let files = (10..=22).map(|release| (release, "Cpu")).chain([(11, "Gpu"), (21, "Gpu")]);
    for (release, name) in files {
        let (scratch, inc) = (Scratch::new(), corpus(release, name));
        scratch.line(&format!("lift --inc {inc} -o lifted.td")).exits(0);
        let output = format!("out/{name}GenRegisterInfo.inc");
        scratch.write(&output, "");
        scratch.line(&format!("gen lifted.td {} -o {output}", prelude(release))).exits(0);
        assert_same_files(&scratch, "out", &inc);
    }
}

#[test]
fn nothing_inferred_is_carried_over() {
    let inc = corpus(21, "Gpu");
    assert!(fs::read_to_string(&inc).unwrap().contains("_with_"));
    Scratch::new()
        .line(&format!("lift --inc {inc}"))
        .exits(0)
        .omits("_with_")
        .omits("_and_")
        .omits("_then_");
}

#[test]
fn a_damaged_file_is_a_finding_and_half_a_file_an_error() {
    let (scratch, text) = (Scratch::new(), fs::read_to_string(corpus(21, "Cpu")).unwrap());
    scratch.write(
        "damaged.inc",
        edited(
            &text,
            "  LaneBitmask::getAll(),\n  LaneBitmask(0x0",
            "  LaneBitmask::getAll(),\n  LaneBitmask(0x8",
        ),
    );
    assert!(
        scratch
            .line("lift --inc damaged.inc")
            .exits(1)
            .stderr
            .contains("does not give this file back")
    );
    scratch.write("half.inc", &text[..text.len() / 2]);
    scratch.line("lift --inc half.inc -o half.td").refuses("half.inc");
    assert!(!scratch.path("half.td").exists());
}

#[test]
#[ignore = "needs REGINC_REFERENCE and REGINC_LLVM"]
fn real_llvm_tblgen_gives_the_upstream_files_back() {
    let mut references = references();
    // The largest target takes llvm-tblgen 10 to 30 s in each release, so once is enough.
    references.retain(|row| {
        row.release == 21 || ([10, 17, 22].contains(&row.release) && row.target != "AMDGPU")
    });
    assert_eq!(references.iter().filter(|row| row.release == 21).count(), 26);
    references.par_iter().for_each(|Reference { release, target, inc, .. }| {
        let (scratch, output) = (Scratch::new(), format!("out/{target}GenRegisterInfo.inc"));
        scratch.line(&format!("lift --inc {inc} --llvm {release} -o lifted.td")).exits(0);
        scratch.write(&output, "");
        let mut tblgen =
            Command::new(outside("REGINC_LLVM", &format!("{release}/bin/llvm-tblgen")));
        tblgen.args(["-gen-register-info", "lifted.td", "-o", &output, "-I"]);
        tblgen.arg(outside("REGINC_REFERENCE", &format!("llvm/{release}/td/include")));
        Run::new(tblgen.current_dir(scratch.path("")).output().unwrap()).exits(0);
        assert_same_files(&scratch, "out", inc);
    });
}

#[test]
fn facts_that_leave_only_traces_are_recovered() {
    for entry in fs::read_dir(fixture("lift")).unwrap() {
        let td = fs::read(entry.unwrap().path()).unwrap();
        let releases = reginc_corpus::releases_named_in(&td);
        assert!(!releases.is_empty());
        for release in releases {
            let (scratch, options) = (Scratch::new(), prelude(release));
            scratch.write("toy.td", &td);
            scratch.line(&format!("gen toy.td {options} -o toy.inc")).exits(0);
            scratch.line("verify --inc toy.inc").exits(0);
            scratch.line(&format!("lift --inc toy.inc --llvm {release} -o lifted.td")).exits(0);
            scratch.line(&format!("verify --inc toy.inc --td lifted.td {options}")).exits(0);
        }
    }
}

#[test]
fn text_that_tablegen_would_refuse_is_no_pass() {
    // Two records cannot have one name, although the tables of such a target are consistent.
    let scratch = Scratch::new();
    let description = r#"include "toy.td"
        def R : Reg;
        def Words : Class<i32, (add R)>;
        def Saves : CalleeSavedRegs<(add R)>;"#;
    scratch.generate("toy.inc", description);
    scratch.line("lift --inc toy.inc").exits(0);
    scratch.write("clash.inc", scratch.read("toy.inc").replace("Saves", "Words"));
    scratch.line("verify --inc clash.inc").exits(0);
    scratch.line("lift --inc clash.inc").refuses("is refused").refuses("Words");
}
