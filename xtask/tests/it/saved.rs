//! What stands around the generated text, and between its tokens, counts as it does for a compiler.

use std::fs;

use crate::support::{Run, Scratch, corpus, edited, outside, repository};

const COMMENTS: &str = "equal but for comments and spacing";

fn cpu() -> String {
    fs::read_to_string(corpus(21, "Cpu")).unwrap()
}

fn verify(text: &str, flags: &str) -> Run {
    let scratch = Scratch::new();
    scratch.write("in.inc", text);
    scratch.line(&format!("verify --inc in.inc {flags}"))
}

fn part(name: &str) -> String {
    fs::read_to_string(repository(&format!("corpus/outputs/22/CpuGenRegisterInfo{name}.inc")))
        .unwrap()
}

/// Verifies the five files of LLVM 22, with text put around one of them.
fn verify_split(changed: &str, before: &str, after: &str) -> Run {
    let scratch = Scratch::new();
    for name in ["", "Enums", "MCDesc", "Header", "TargetDesc"] {
        let [before, after] = if name == changed { [before, after] } else { ["", ""] };
        scratch
            .write(&format!("CpuGenRegisterInfo{name}.inc"), [before, &part(name), after].concat());
    }
    scratch.line("verify --inc CpuGenRegisterInfo.inc")
}

/// Text to put before and after a file, all of which a compiler sees.
const CODE: [(&str, &str); 12] = [
    ("/* x\n*/ #define R1 R2\n", ""),
    ("_Pragma(\"pack(1)\")\n", ""),
    ("", "int /* n */ z = 1;\n"),
    ("", "EXTRA_REGS(Cpu)\n"),
    ("<<<<<<< HEAD\n", "=======\n>>>>>>> topic\n"),
    ("// note\r#define R1 R2\n", ""),
    ("", "// note\r#define R1 R2\n"),
    ("/* x *\\\n/ int z; /* y */\n", ""),
    ("", "/* never closed\n"),
    ("Cpu tables, for review\n", "Page 1 of 1\n"),
    ("1\n2\n", ""),
    ("", "Powered by STEAM\n"),
];

/// Comments that look like code, like a listing or like the generated text.
const HARMLESS: [&str; 7] = [
    "/*\n   Copyright Acme.\n\n   Licensed under the Apache License, Version 2.0 (the \"License\");\n   \
     see http://www.apache.org/licenses/LICENSE-2.0\n*/\n",
    "/*\n1 first\n2 second\n*/\n",
    "// Part of namespace acme.\n",
    "/*\n#ifdef GET_REGINFO_ENUM\n#include \"OldGenRegisterInfoEnums.inc\"\n#endif\n*/\n",
    "// /*===- TableGen'erated file, once in namespace llvm_ks: it's \"NoRegister\n",
    "// continued \\\nint z;\n",
    "/* Register Information Source Fragment, with CallFrameSetupOpcode */ ",
];

#[test]
fn code_around_the_text_never_passes() {
    let (text, header) = (cpu(), part("Header"));
    for (before, after) in CODE {
        verify(&[before, &text, after].concat(), "").exits(1).prints("unaccounted-text");
        for changed in ["", "MCDesc"] {
            verify_split(changed, before, after).exits(1);
        }
        let lone = verify(&[before, &header, after].concat(), "--partial");
        assert_ne!(lone.code, Some(0), "{before}{after}");
    }
}

#[test]
fn a_comment_that_hides_generated_code_never_passes() {
    verify_split("", "/*\n", "*/\n").refuses("no register tables");
    verify_split("", "// note \\\n", "").exits(1);
    assert_ne!(verify(&format!("// note \\\n{}", cpu()), "").code, Some(0));
    for hiding in ["// Bytes Bit set. \\", "// Bytes\rBit set."] {
        assert_ne!(verify(&edited(&cpu(), "// Bytes Bit set.", hiding), "").code, Some(0));
    }
}

#[test]
fn comments_around_the_text_always_pass() {
    let (text, header) = (cpu(), part("Header"));
    for comment in HARMLESS {
        verify(&[comment, &text, comment].concat(), "").exits(0).prints(COMMENTS);
        for changed in ["", "TargetDesc"] {
            verify_split(changed, comment, comment).exits(0).prints(COMMENTS);
        }
    }
    verify(&[HARMLESS[0], &header, HARMLESS[1]].concat(), "--partial").exits(0);
    verify_split("", &"// a very long licence\n".repeat(5000), "").exits(0);
}

#[test]
fn a_comment_may_be_added_or_wrapped_but_not_changed() {
    let text = cpu();
    for (from, to) in [
        ("// Mode = 1 (Wide)", "// Mode =\n  // 1\n  // (Wide)"),
        ("// Bytes Bit set.", "// NOLINT\n  // Bytes Bit set."),
        ("/* 6 */ -68,", "/* 6 */ -68, /* sic */"),
        ("#endif // GET_REGINFO_TARGET_DESC", "#endif //\n// GET_REGINFO_TARGET_DESC"),
    ] {
        verify(&edited(&text, from, to), "").exits(0).prints(COMMENTS);
    }
    for (from, to) in [
        ("/* 6 */ -68,", "/* 7 */ -68,"),
        ("/* 6 */ -68,", "-68,"),
        ("// Bytes Bit set.", "// Words Bit set."),
        ("NUM_TARGET_REGS // 85", "NUM_TARGET_REGS // 8 5"),
    ] {
        verify(&edited(&text, from, to), "").exits(1);
    }
}

#[test]
fn a_split_string_is_named() {
    let split = edited(&cpu(), "\"D9_D10\\000\"", "\"D9_\"\n\"D10\\000\"");
    verify(&split, "").exits(1).prints("BreakStringLiterals");
}

#[test]
fn the_verdict_quotes_the_lines_of_a_page() {
    let page = format!("lib/CpuGenRegisterInfo.inc\nunreferenced\n{}Code Browser 2.1", cpu());
    let run = verify(&page, "").exits(0).prints(r#"a footer ("Code Browser 2.1")"#);
    run.prints(r#"a title ("lib/CpuGenRegisterInfo.inc", "unreferenced")"#);
}

#[test]
#[ignore = "needs REGINC_REFERENCE and clang-format"]
fn a_file_that_clang_format_has_laid_out_passes() {
    let program = std::env::var_os("CLANG_FORMAT").unwrap_or("clang-format".into());
    let unbroken = "{BasedOnStyle: Google, ColumnLimit: 60, BreakStringLiterals: false}";
    for (release, style) in [(21, "LLVM"), (10, "LLVM"), (11, unbroken), (17, unbroken)] {
        let path =
            outside("REGINC_REFERENCE", &format!("llvm/{release}/inc/AVRGenRegisterInfo.inc"));
        let mut format = std::process::Command::new(&program);
        let formatted =
            Run::new(format.args([&format!("--style={style}"), &path]).output().unwrap());
        let run = verify(&formatted.exits(0).stdout, "").exits(0);
        run.prints(if release == 10 { "identical apart from whitespace" } else { COMMENTS });
    }
}
