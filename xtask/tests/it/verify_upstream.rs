//! `reginc verify` on LLVM's own targets, on files that other projects checked in, and on samples.

use std::fs;

use crate::support::{Run, Scratch, edited, outside};

fn reference(path: &str) -> String {
    outside("REGINC_REFERENCE", path)
}

fn sample(name: &str) -> String {
    fs::read_to_string(outside("REGINC_SHARED", &format!("samples/{name}.txt"))).unwrap()
}

fn verify(text: &str, flags: &[String]) -> Run {
    let scratch = Scratch::new();
    scratch.write("in.txt", text);
    Run::new(scratch.command(&["verify", "--inc", "in.txt"]).args(flags).output().unwrap())
}

fn amdgpu_source(release: u32) -> [String; 4] {
    let tree = reference(&format!("llvm/{release}/td"));
    [
        format!("--td={tree}/lib/Target/AMDGPU/AMDGPU.td"),
        format!("-I{tree}/lib/Target/AMDGPU"),
        format!("-I{tree}/include"),
        "--partial".to_owned(),
    ]
}

#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn every_reference_file_is_rebuilt_byte_for_byte_from_itself() {
    let rows = fs::read_to_string(reference("targets.tsv")).unwrap();
    let rows: Vec<Vec<_>> = rows.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 338);
    let scratch = Scratch::new();
    let mut command = scratch.command(&["verify", "--format", "json", "--inc"]);
    let report =
        Run::new(command.args(rows.iter().map(|row| reference(row[2]))).output().unwrap()).json();
    let results = report["results"].as_array().unwrap();
    assert_eq!(results.len(), rows.len());
    let failed = rows.iter().zip(results).filter(|(row, result)| {
        let verification = &result["verification"];
        verification["outcome"] != "byte-identical"
            || !verification["variants"].as_array().unwrap().is_empty()
            || !verification["releases"].as_array().unwrap().contains(&row[0].parse().unwrap())
    });
    assert_eq!(failed.map(|(row, _)| row[2]).collect::<Vec<_>>(), [""; 0]);
}

/// Each folder has a description and, unless llvm-tblgen 23 refuses that, its output.
#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn small_descriptions_come_out_as_from_the_real_23() {
    let (scratch, tests) = (Scratch::new(), reference("newest/llvm-tests"));
    let includes = format!("-I{} -I{tests} -I{tests}/Common", reference("llvm/23/td/include"));
    let list = |folder: &str| fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let folders = list(&tests).chain(list(&reference("newest/hand")));
    let folders = Vec::from_iter(folders.map(|path| path.display().to_string()));
    assert_eq!(folders.len(), 56);
    for folder in folders.iter().filter(|folder| !folder.ends_with("Common")) {
        let file =
            |end| list(folder).map(|it| it.display().to_string()).find(|it| it.ends_with(end));
        let define = folder.split_once("-D").map_or(String::new(), |it| format!("-D{}", it.1));
        let sources = format!("{} {includes} {define}", file(".td").unwrap());
        let Some(inc) = file("Info.inc").or(file("Bank.inc")) else {
            scratch.line(&format!("gen {sources}")).refuses(".td:");
            continue;
        };
        let overflow = if folder.ends_with("range-over") { "--allow-overflow" } else { "" };
        let run = scratch.line(&format!("verify --inc {inc} --td {sources} {overflow}"));
        run.exits(0).prints("byte-identical");
        if let Some(part) = file("MCDesc.inc") {
            scratch.line(&format!("verify --inc {inc}")).exits(0).prints("byte-identical");
            scratch.line(&format!("verify --inc {part} --partial")).exits(0);
        }
    }
}

#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn files_from_other_builds_pass() {
    let verify = |folder| Scratch::new().run(&["verify", "--inc", &reference(folder)]).exits(0);
    verify("wild/10-swiftshader").prints("5 passed");
    verify("wild/16-swiftshader-windows").prints("3 passed").prints("character lists, another tie");
}

#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn every_part_of_a_split_release_passes_alone() {
    let scratch = Scratch::new();
    let mut command = scratch.command(&["verify", "--partial", "--inc"]);
    for release in [22, 23] {
        for target in ["AArch64", "Hexagon", "RISCV", "SystemZ", "WebAssembly", "X86"] {
            let stem = reference(&format!("llvm/{release}/inc/{target}GenRegisterInfo"));
            command.args(
                ["Enums", "MCDesc", "Header", "TargetDesc"].map(|part| format!("{stem}{part}.inc")),
            );
        }
    }
    Run::new(command.output().unwrap()).exits(0).prints("48 passed");
}

#[test]
#[ignore = "needs REGINC_SHARED"]
fn a_page_from_a_code_browser_passes() {
    verify(&sample("nvptx-llvm10-page"), &[])
        .exits(0)
        .prints("identical apart from whitespace (LLVM 10");
}

#[test]
#[ignore = "needs REGINC_SHARED and REGINC_REFERENCE"]
fn a_header_listing_passes_as_a_part() {
    let (listing, partial) = (sample("amdgpu-llvm23-header-listing"), ["--partial".to_owned()]);
    verify(&listing, &[]).refuses("--partial");
    verify(&listing, &partial).exits(0).prints("889 classes");
    verify(&listing, &amdgpu_source(23)).exits(0).prints("what is there matches");
    let wrong = edited(&listing, "Classes[16]", "Classes[61]");
    verify(&wrong, &partial).exits(1).prints("class VGPR_32 is bound to row 61");
}

#[test]
#[ignore = "needs REGINC_SHARED and REGINC_REFERENCE"]
fn an_excerpt_of_class_sizes_passes_as_a_part() {
    let excerpt = sample("amdgpu-llvm10-class-infos-excerpt");
    verify(&excerpt, &[]).refuses("--partial");
    verify(&excerpt, &["--partial".to_owned()]).exits(0).prints("114 rows");
    verify(&excerpt, &amdgpu_source(10)).exits(0).prints("what is there matches").omits("warning");
    let wrong = edited(&excerpt, "VTLists+20 }, // VGPR_32\n", "VTLists+45 }, // VGPR_32\n");
    verify(&wrong, &amdgpu_source(10)).exits(1).prints("type list offset of VGPR_32 differs");
}

#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn an_unallocatable_class_allocates_from_its_first_allocatable_sub_class() {
    let text = fs::read(reference("llvm/21/inc/ARMGenRegisterInfo.inc")).unwrap();
    let info = reginc_inc::read("ARM", &text).unwrap().info;
    let set = |name| Vec::from_iter(info.allocatable_set(info.class_by_name(name)).iter());
    assert_eq!((set("FPWithVPR"), set("SPR").len()), (set("SPR"), 32));
    assert_eq!(set("CCR"), []);
}
