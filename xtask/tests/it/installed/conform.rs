//! `conform` with conda-forge's llvmdev.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use super::packaged::{ask, cache};
use crate::support::{Run, Scratch, edited, outside};

fn llvm(path: &str) -> String {
    outside("REGINC_LLVM", &format!("21/{path}"))
}

/// Whether the command of a reproducer's RUN line succeeds, as lit would run it.
fn passes(scratch: &Scratch, file: &str) -> bool {
    let text = scratch.read(file);
    let command = text.lines().next().unwrap().split_once("RUN: ").unwrap().1.replace("%s", file);
    let path = format!("{}:{}:{}", llvm("bin"), llvm("libexec/llvm"), env!("PATH"));
    let mut shell = Command::new("bash");
    shell.args(["-o", "pipefail", "-c", &command]).current_dir(scratch.path(""));
    let output = shell.env("PATH", path).env("LLVM_DISABLE_SYMBOLIZATION", "1").output().unwrap();
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(!complaints.contains("command not found") && !complaints.contains("no check strings"));
    output.status.success()
}

#[test]
#[ignore = "needs REGINC_LLVM and a C++ compiler"]
fn the_known_faults_of_llvm_21_are_found_with_no_flag() {
    let scratch = Scratch::new();
    ask(&scratch, "conform --target X86 --target MSP430 --target Lanai --all --reproducers found")
        .exits(1)
        .prints("an interrupt handler (x86_intrcc) can write R16-R31 without saving")
        .prints("a variable in R16-R31, R16B-R31B, R16D-R31D, R16W-R31W has no CodeView location")
        .prints("Lanai: no findings")
        .omits("error[callee-clobbers]")
        .omits("error[reserved-");
    ask(&scratch, "conform --triple aarch64 --cpu generic --reproducers found")
        .exits(1)
        .prints("drops a clobber of x29, x30 in silence");
    for file in scratch.list("found") {
        assert!(!passes(&scratch, &format!("found/{file}")), "{file}");
    }

    // The same tests pass for registers that LLVM handles.
    for (file, from, to) in [
        ("X86-handler-clobbers-R16.ll", "r16", "r11"),
        ("X86-no-codeview-location-R16.mir", "r16", "r11"),
        ("AArch64-clobber-dropped-x29.ll", "x29", "fp"),
    ] {
        scratch.write(file, scratch.read(&format!("found/{file}")).replace(from, to));
        assert!(passes(&scratch, file), "{file}");
    }
}

#[test]
#[ignore = "needs REGINC_LLVM and a C++ compiler"]
fn a_baseline_accepts_single_names_and_is_shared_with_lint() {
    let scratch = Scratch::new();
    let conform = |options: &str| ask(&scratch, &format!("conform --target AVR {options}"));
    ask(&scratch, "export --target AVR -o AVR.json").exits(0);
    scratch.line("lint --inc AVR.json --write-baseline known.json").exits(0);
    conform("--baseline known.json").exits(1).prints("error[clobber-dropped]");
    conform("--write-baseline known.json").exits(0);
    scratch.line("lint --inc AVR.json --write-baseline known.json").exits(0).omits("no longer");
    conform("--baseline known.json").exits(0).prints("accepted by the baseline: 1");

    scratch.write("known.json", edited(&scratch.read("known.json"), "\"zl\"", "\"gone\""));
    conform("--baseline known.json")
        .exits(1)
        .prints("clobber of zl in")
        .prints("clobber-dropped: gone");
}

#[test]
#[ignore = "needs REGINC_LLVM and a C++ compiler"]
fn an_llc_that_hangs_is_a_finding_and_one_that_is_missing_an_error() {
    let scratch = Scratch::new();
    let script = |name: &str, body: String| {
        scratch.write("script", format!("#!/bin/sh\n{body}\n"));
        // Another test's child could hold a file open that this process writes, and block its run.
        Command::new("cp").args([scratch.path("script"), scratch.path(name)]).status().unwrap();
        fs::set_permissions(scratch.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    };
    let real = llvm("bin/llvm-config");
    script("llvm-config", format!(r#"[ "$1" != --bindir ] || exec pwd; exec {real} "$@""#));
    let conform = || {
        let mut command = scratch.command(&["conform", "--llvm-config", "./llvm-config"]);
        command.args(["--target", "Lanai", "--timeout", "2"]).env("XDG_CACHE_HOME", cache());
        Run::new(command.output().unwrap())
    };
    conform().refuses("conform needs llc");
    let hang = r#"for file; do :; done; grep -qs 'def %0:gpr$' -- "$file" && grep -q 'bb.1\|implicit-def' "$file" && exec sleep 60"#;
    script("llc", format!("{hang}\nexec {} \"$@\"", llvm("bin/llc")));
    conform().exits(1).prints("of GPR fails: no answer in time").prints("cannot run llvm-mc");
}

#[test]
#[ignore = "needs REGINC_LLVM and a C++ compiler"]
fn what_cannot_be_tried_does_not_pass() {
    let scratch = Scratch::new();
    ask(&scratch, "conform --target NVPTX").refuses("allocates no registers");
    ask(&scratch, "conform --target BPF --cpu none").refuses("no processor `none`");
    ask(&scratch, "conform --target BPF").exits(0).prints("could not be tried");
}
