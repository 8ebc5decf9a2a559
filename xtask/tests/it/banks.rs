//! Register banks: `gen --bank`, and `verify` of a `*GenRegisterBank.inc`.

use std::fs;
use std::process::Command;

use crate::generate::{Reference, prelude, references};
use crate::support::{Scratch, edited, fixture, outside, repository};

fn sources(release: u32) -> String {
    let descriptions = repository("corpus/descriptions");
    format!("{} -I{} {}", fixture("banks/banks.td"), descriptions.display(), prelude(release))
}

/// What real llvm-tblgen wrote for `banks.td`.
fn real(release: u32) -> String {
    let file = |release| fs::read_to_string(fixture(&format!("banks/{release}.inc"))).ok();
    (10..=release).rev().find_map(file).unwrap()
}

#[test]
fn writes_and_accepts_what_each_real_release_wrote() {
    let scratch = Scratch::new();
    for release in 10..=22 {
        let run = scratch.line(&format!("-gen-register-bank {}", sources(release))).exits(0);
        assert_eq!(run.stdout, real(release), "{release}");
        scratch.write("Banks.inc", real(release));
        let told = sources(release).replace(&format!(" --llvm {release}"), "");
        for sources in [sources(release), told] {
            scratch
                .line(&format!("verify --inc Banks.inc --td {sources}"))
                .exits(0)
                .prints("byte-identical");
        }
    }
}

#[test]
fn a_wrong_bank_is_found_and_named() {
    let (scratch, text) = (Scratch::new(), real(21));
    let verify = |text: &str, release| {
        scratch.write("CpuGenRegisterBank.inc", text);
        scratch.line(&format!("verify --inc CpuGenRegisterBank.inc --td {}", sources(release)))
    };
    let line = "    (1u << (Cpu::SinglesRegClassID - 0)) |\n";
    verify(&edited(&text, line, ""), 21).exits(1).prints("bank Bank2 lacks class Singles");
    let added = format!("{line}{}", line.replace("Singles", "Status"));
    verify(&edited(&text, line, &added), 21).exits(1).prints("bank Bank2 covers class Status");
    verify(&text.replacen("    128,", "    129,", 1), 21).exits(1).prints("129");
    verify(&format!("{text}int stray;\n"), 21).exits(1).prints("stray");
    verify(&text[..text.len() - 40], 21).exits(1);
    verify(&real(19), 21).exits(1);
    verify(&format!("\u{feff}// Ours.\n{text}").replace('\n', "\r\n"), 21).exits(0);
    scratch.line("verify --inc CpuGenRegisterBank.inc").refuses("--td");
}

#[test]
fn banks_that_break_llvm_are_refused_at_their_record() {
    let scratch = Scratch::new();
    for (bank, message) in [
        (r#"def B : RegisterBank<"b", []>;"#, "bank B must have a class"),
        (r#"def B : RegisterBank<"b", [Uppers]>;"#, "class Uppers has no real register"),
        ("", "no record derives from RegisterBank"),
    ] {
        scratch.write("main.td", format!("include \"Cpu.td\"\n{bank}"));
        let line = sources(21).replace(&fixture("banks/banks.td"), "main.td");
        scratch.line(&format!("gen --bank {line}")).refuses(message).refuses(".td:");
    }
}

/// One target for each installed release, or all with `REGINC_EVERY_TARGET=1`.
#[test]
#[ignore = "needs REGINC_LLVM and REGINC_REFERENCE"]
fn upstream_banks_equal_those_of_the_real_tool() {
    let mut compared = 0;
    for Reference { release, target, sources, .. } in references() {
        let tool = outside("REGINC_LLVM", &format!("{release}/bin/llvm-tblgen"));
        let is_wanted = target == "Mips" || std::env::var_os("REGINC_EVERY_TARGET").is_some();
        if !is_wanted || !fs::exists(&tool).unwrap() {
            continue;
        }
        let ours = Scratch::new().line(&format!("-gen-register-bank {sources}"));
        if ours.stderr.contains("no record derives from RegisterBank") {
            continue;
        }
        let theirs = Command::new(tool).arg("-gen-register-bank").args(sources.split(' ')).output();
        assert!(ours.exits(0).stdout.as_bytes() == theirs.unwrap().stdout, "{target} {release}");
        compared += 1;
    }
    assert!(compared > 0);
}

#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn the_reference_banks_of_22_and_23_are_what_their_sources_give() {
    let mut compared = 0;
    for Reference { release, target, sources, .. } in references() {
        let folder = if release == 23 { "newest".into() } else { format!("llvm/{release}") };
        let inc =
            outside("REGINC_REFERENCE", &format!("{folder}/banks/{target}GenRegisterBank.inc"));
        if fs::exists(&inc).unwrap() {
            let run = Scratch::new().line(&format!("verify --inc {inc} --td {sources}"));
            run.exits(0).prints("byte-identical");
            compared += 1;
        }
    }
    assert_eq!(compared, 21);
}
