//! Whatever may be an input is read or named, and no output replaces one.

use std::fs;
use std::os::unix::fs::symlink;

use crate::support::{Scratch, corpus, edited, fixture};

fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

/// A baseline and a folder of files, in which Toy has a changed encoding.
fn changed() -> Scratch {
    let scratch = Scratch::with_edits(&[("HWEncoding = 20", "HWEncoding = 22")]);
    for (folder, toy) in [("old", "old.inc"), ("new", "new.inc")] {
        scratch.write(&format!("{folder}/ToyGenRegisterInfo.inc"), scratch.read(toy));
        scratch.copy(&corpus(21, "Cpu"), &format!("{folder}/CpuGenRegisterInfo.inc"));
    }
    scratch.line("export --inc old --out-dir baseline").exits(0);
    scratch
}

const CHANGE: &str = "encoding 20 -> 22";

#[test]
fn an_export_is_found_however_it_was_saved() {
    let scratch = changed();
    let export = scratch.read("baseline/Toy.json");
    let sorted = format!("{:#}", serde_json::from_str::<serde_json::Value>(&export).unwrap());
    let sorted = sorted.replacen('{', &format!("{{{}", " ".repeat(100_000)), 1);
    fs::remove_file(scratch.path("baseline/Toy.json")).unwrap();
    for (name, saved) in [("a.json", sorted.into_bytes()), ("B.JSON", utf16(&export))] {
        scratch.write(&format!("baseline/{name}"), saved);
        scratch.line("gate baseline new").exits(1).prints(CHANGE);
        fs::remove_file(scratch.path("baseline").join(name)).unwrap();
    }
}

#[test]
fn a_target_is_not_called_added_beside_what_may_have_held_it() {
    let scratch = changed();
    let export = scratch.read("baseline/Toy.json");
    fs::remove_file(scratch.path("baseline/Toy.json")).unwrap();
    scratch.write("baseline/notes.json", "{}");
    scratch.line("gate baseline new").exits(0).prints("target Toy: added");
    for (name, content) in [
        ("Toy.json", &b""[..]),
        ("Toy.json", b"version https://git-lfs.github.com/spec/v1\n"),
        ("Toy.json", &utf16(&export)[2..]),
        ("Toy.json", &export.as_bytes()[..200]),
        ("toy.json.gz", b"\x1f\x8b"),
        ("ToyGenRegisterInfo.inc.xz", b"\xfd7zXZ"),
        ("saved.inc", &utf16(&scratch.read("old.inc"))),
    ] {
        scratch.write(&format!("baseline/{name}"), content);
        scratch.line("gate baseline new").refuses(name);
        fs::remove_file(scratch.path("baseline").join(name)).unwrap();
    }
    for name in ["Toy.json", "other.json", "folder"] {
        symlink("nowhere", scratch.path("baseline").join(name)).unwrap();
        scratch.line("gate baseline new").refuses(&format!("{name}: this link leads nowhere"));
        fs::remove_file(scratch.path("baseline").join(name)).unwrap();
    }
    symlink("nowhere", scratch.path("new/folder")).unwrap();
    assert!(scratch.line("verify --inc new").exits(0).stderr.contains("new/folder: this link"));
}

#[test]
fn a_file_named_for_another_target_is_reported() {
    let scratch = changed();
    let misnamed = "ToyGenRegisterInfo.inc: is named for Toy, but holds the tables of Cpu";
    fs::rename(
        scratch.path("old/CpuGenRegisterInfo.inc"),
        scratch.path("old/ToyGenRegisterInfo.inc"),
    )
    .unwrap();
    scratch.line("gate old new").refuses(misnamed).omits("Toy: added");
    for command in ["verify --inc old", "lint --inc old"] {
        assert!(scratch.line(command).stderr.contains(misnamed), "{command}");
    }
    fs::rename(scratch.path("baseline/Cpu.json"), scratch.path("baseline/Toy.json")).unwrap();
    scratch.line("gate baseline new").refuses("Toy.json: is named for Toy");
}

#[test]
fn a_stub_gets_the_parts_that_the_compiler_would_read() {
    let scratch = Scratch::new();
    for part in ["", "Enums", "MCDesc", "Header", "TargetDesc"] {
        let path = corpus(22, "Cpu").replace(".inc", &format!("{part}.inc"));
        scratch.copy(&path, &format!("a/CpuGenRegisterInfo{part}.inc"));
    }
    let (stub, enums) = ("a/CpuGenRegisterInfo.inc", "CpuGenRegisterInfoEnums.inc");
    scratch.edit(stub, enums, &format!("old/{enums}"));
    for command in ["verify --inc", "lint --inc", "export --inc"] {
        scratch
            .line(&format!("{command} {stub}"))
            .refuses(&format!("a/old/{enums}, which is missing"));
    }
    let other = edited(&scratch.read(&format!("a/{enums}")), " X0 = ", " Y0 = ");
    scratch.write(&format!("a/old/{enums}"), other);
    assert_ne!(scratch.line(&format!("verify --inc {stub}")).code, Some(0));
}

#[test]
fn a_policy_in_utf16_is_read_or_its_encoding_is_named() {
    let scratch = changed();
    let policy = utf16("schema = 1\n[[rule]]\naction = \"allow\"\nkind = \"encoding\"\n");
    scratch.write("marked.toml", &policy);
    scratch.line("gate old new --policy marked.toml").exits(0);
    scratch.write("bare.toml", &policy[2..]);
    scratch.line("gate old new --policy bare.toml").refuses("UTF-16");
}

#[test]
fn no_output_replaces_an_input() {
    let scratch = changed();
    scratch.llvm_tree("tree");
    scratch.write("policy.toml", "schema = 1\n");
    scratch.write("broken.toml", "[");
    scratch.copy(&fixture("version-1/export.json"), "export.json");
    symlink("old.inc", scratch.path("link")).unwrap();
    let (top, included) = ("tree/llvm/lib/Target/Toy/Toy.td", "tree/llvm/include/release.td");
    for (line, input) in [
        ("verify --inc old.inc -o ./old.inc", "old.inc"),
        ("verify --inc old.inc -o link", "old.inc"),
        ("diff old new --target Cpu -o new/ToyGenRegisterInfo.inc", "new/ToyGenRegisterInfo.inc"),
        ("lift --inc old.inc -o old.inc", "old.inc"),
        ("export --inc export.json -o export.json", "export.json"),
        ("lint --inc old.inc --write-baseline old.inc", "old.inc"),
        ("gate old new --policy policy.toml --draft-exceptions policy.toml", "policy.toml"),
        ("gate old new --policy policy.toml -o policy.toml", "policy.toml"),
        ("gate old new --preset wrong --policy=policy.toml -o policy.toml", "policy.toml"),
        ("gate baseline new --policy broken.toml -o baseline/Toy.json", "baseline/Toy.json"),
        (
            &format!(
                "gen {top} -I tree/llvm/include -I tree/llvm/lib/Target/Toy -DLLVM_21 --llvm 21 -o {included}"
            ),
            included,
        ),
    ] {
        let before = scratch.read(input);
        scratch.line(line).exits(2);
        assert_eq!(scratch.read(input), before, "{line}");
    }
    scratch.line("verify --inc old.inc -o old.inc").refuses("old.inc: this is an input");
    for _ in 0..2 {
        scratch.line("diff old new --format json -o new/report.json").exits(1);
    }
}

#[test]
fn a_dangling_link_is_written_through() {
    let scratch = changed();
    symlink("report.txt", scratch.path("new/link")).unwrap();
    scratch.line("diff old.inc new.inc -o new/link").exits(1);
    assert!(
        scratch.path("new/link").is_symlink() && scratch.read("new/report.txt").contains(CHANGE)
    );
    symlink("loop", scratch.path("loop")).unwrap();
    scratch.line("diff old.inc new.inc -o loop").refuses("symbolic links");
}

#[test]
fn a_run_that_cannot_start_leaves_no_earlier_report() {
    let scratch = changed();
    for (wrong, cause) in [("--policy absent.toml", "absent.toml"), ("--preset best", "best")] {
        scratch.line("gate old old --format junit -o report.xml").exits(0);
        scratch.line(&format!("gate old old {wrong} --format junit -o report.xml")).refuses(cause);
        let xml = scratch.read("report.xml");
        let report = roxmltree::Document::parse(&xml).unwrap();
        assert_eq!(report.root_element().attribute("errors"), Some("1"));
        assert!(xml.contains(cause), "{xml}");
    }
}

#[test]
fn a_path_cannot_give_a_ci_runner_a_command() {
    let scratch = changed();
    let folder = "a\n::error::b ##[error]c";
    scratch.write(&format!("{folder}/bad.td"), "def;;(");
    scratch.write("::error::GenRegisterInfo.inc", "");
    let [absent, td] = ["absent.inc", "bad.td"].map(|name| format!("{folder}/{name}"));
    for arguments in [
        &["verify", "--inc", &absent, "::error::GenRegisterInfo.inc"][..],
        &["gen", &td, "--llvm", "21"],
        &["gate", "old", "new", "--preset", folder],
    ] {
        let run = scratch.run(arguments).exits(2);
        for line in run.stderr.lines().chain(run.stdout.lines()) {
            assert!(!line.trim_start().starts_with("::") && !line.contains("##["), "{line}");
        }
    }
    scratch.run(&["lint", "--inc", &absent]).refuses("a\\n::error::b");
}
