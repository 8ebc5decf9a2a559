//! `.td` input that is no text, or that never ends, gets exit status 2 and a message.

use std::process::Command;

use crate::support::{Run, Scratch};

/// Runs `gen` on `bad.td`. Where the system can, it allows only 2 GiB of address space.
fn generate(content: impl AsRef<[u8]>, flags: &str) -> Run {
    let scratch = Scratch::new();
    scratch.write("bad.td", content);
    let arguments = format!("gen bad.td --llvm 21 -o out.inc {flags}");
    let run = if cfg!(target_os = "linux") {
        let script = format!("ulimit -v 2097152 && exec \"$0\" {arguments}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_reginc")]).current_dir(scratch.path(""));
        Run::new(shell.output().unwrap())
    } else {
        scratch.line(&arguments)
    };
    assert_eq!(scratch.list(""), ["bad.td"]);
    run
}

#[test]
fn each_cause_is_named_with_the_file() {
    let register = |rest: &str| format!("class Register; {rest}").into_bytes();
    let utf_16 = "\u{feff}def a;".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let recursive = "class A<int n> : Register { int v = A<!add(n, 1)>.v; } def r : A<0>;";
    for (content, cause) in [
        (utf_16, "UTF-16"),
        (b"\x7fELF\0".to_vec(), "binary"),
        (register("def r : Register; def cut { int"), "the input ends"),
        (register("include \"bad.td\""), "include cycle"),
        (
            register(&format!("def r : Register {{ int v = {}", "!not(".repeat(100_000))),
            "nests deeper",
        ),
        (register(recursive), "recursion goes deeper"),
        (register("foreach i = 0...4000000000 in def r # i : Register;"), "exceed the limit"),
    ] {
        for flags in ["", "--strict"] {
            generate(&content, flags).refuses(cause).refuses("bad.td");
        }
    }
}

#[test]
#[ignore = "needs an optimised build"]
fn values_that_fill_the_memory() {
    let program = "defvar lists = !foreach(i, !range(100000), !listsplat(i, 4000000));";
    generate(program, "--strict").refuses("limit of 900 MiB");
}
