//! `reginc fuzz` and `reginc corpus`, with shell scripts and with the real tool as llvm-tblgen.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::support::{Scratch, edited, outside, repository};

/// Spoils the first lane mask of the pool, which every output has.
const SPOIL: &str = "sed '/LaneMaskLists\\[\\] = /{n;s/LaneBitmask(0x./LaneBitmask(0x7/;}'";

/// A folder in which `./tblgen` claims to be this release, and otherwise runs `body`.
pub fn with_tool(release: u32, body: &str) -> Scratch {
    let scratch = Scratch::new();
    let version = format!("[ \"$1\" = --version ] && echo '  LLVM version {release}.1.0' && exit");
    scratch.write("tblgen.sh", format!("#!/bin/sh\n{version}\n{body}\n"));
    // A file that this process had open for writing may be busy in another test's child.
    let copied = std::process::Command::new("cp")
        .args(["tblgen.sh", "tblgen"])
        .current_dir(scratch.path(""))
        .status();
    assert!(copied.unwrap().success());
    fs::set_permissions(scratch.path("tblgen"), fs::Permissions::from_mode(0o755)).unwrap();
    scratch
}

/// reginc in the role of llvm-tblgen.
fn ourselves() -> String {
    format!("'{}' \"$@\" --llvm 21 --allow-overflow", env!("CARGO_BIN_EXE_reginc"))
}

fn real_tool(release: u32) -> String {
    outside("REGINC_LLVM", &format!("{release}/bin/llvm-tblgen"))
}

fn assert_one_wrong_entry_is_found(tool: &str) {
    let scratch = with_tool(21, &format!("{tool} >out.$$ || exit 1\n{SPOIL} out.$$"));
    let run = scratch.line("fuzz --tblgen ./tblgen --seed 1 --cases 2 --shrink 1").exits(1);
    run.prints("LaneMaskLists").prints("reginc fuzz --tblgen ./tblgen --seed 1 --cases 1");
    assert!(scratch.read("reginc-fuzz/llvm21-seed1.td").lines().count() < 10);
}

#[test]
fn one_wrong_entry_is_found_and_shrunk() {
    assert_one_wrong_entry_is_found(&ourselves());
}

#[test]
#[ignore = "needs REGINC_LLVM"]
fn one_wrong_entry_of_the_real_tool_is_found() {
    assert_one_wrong_entry_is_found(&format!("'{}' \"$@\"", real_tool(21)));
}

#[test]
fn shards_share_out_the_cases() {
    let scratch = with_tool(21, &format!("{} || exit 1", ourselves()));
    scratch.line("fuzz --tblgen ./tblgen --cases 7 --shard 1/2").exits(0).prints("4 cases");
    scratch.line("fuzz --tblgen ./tblgen --cases 7 --shard 2/2").exits(0).prints("3 cases");
    scratch.line("fuzz --tblgen ./tblgen --shard 3/2").refuses("1/N to N/N");
    assert_eq!(scratch.list(""), ["tblgen", "tblgen.sh"]);
}

#[test]
fn a_tool_that_refuses_a_valid_description_is_a_mismatch() {
    let scratch = with_tool(21, "echo 'error: no' >&2; exit 1");
    let run = scratch.line("fuzz --tblgen ./tblgen --seed 1 --cases 1 --shrink 0 --all");
    run.exits(1).prints("only llvm-tblgen refuses it: no");
}

#[test]
fn hangs_and_crashes_are_counted_apart_and_prove_nothing() {
    let hangs = with_tool(21, "exec sleep 60").line("fuzz --tblgen ./tblgen --cases 1 --timeout 1");
    hangs.refuses("0 mismatched, 0 tblgen crashed, 1 tblgen timed out");
    let crashes = with_tool(21, "kill -KILL $$").line("fuzz --tblgen ./tblgen --cases 2");
    crashes.refuses("0 mismatched, 2 tblgen crashed");
}

#[test]
fn a_predicted_hang_is_not_waited_for() {
    let hang = "grep -q 'not terminate' errors.$$ && exec sleep 600";
    let scratch = with_tool(21, &format!("{} 2>errors.$$ && exit\n{hang}\nexit 1", ourselves()));
    let mut command = scratch.command(&["fuzz", "--tblgen", "./tblgen", "--timeout=600"]);
    command.args(["--seed=14", "--cases=3"]).env("RAYON_NUM_THREADS", "1");
    let run = crate::support::Run::new(command.output().unwrap());
    run.exits(0).prints("0 tblgen timed out, 1 predicted hangs");
}

#[test]
fn an_unknown_tool_is_refused() {
    with_tool(9, "").line("fuzz --tblgen ./tblgen").refuses("LLVM 9 is not supported");
    Scratch::new().line("fuzz --tblgen ./absent").refuses("./absent");
}

#[test]
#[ignore = "needs REGINC_LLVM and REGINC_REFERENCE"]
fn generated_descriptions_work_with_llvms_own_include_files() {
    let include = outside("REGINC_REFERENCE", "llvm/21/td/include");
    let arguments = ["fuzz", "--tblgen", &real_tool(21), "-I", &include, "--seed=1", "--cases=4"];
    Scratch::new().run(&arguments).exits(0).prints("4 identical");
}

#[test]
fn the_prelude_asserts_what_llvm_23_does() {
    let scratch = Scratch::new();
    let toy = fs::read_to_string(crate::support::fixture("toy.td")).unwrap();
    for (record, message) in [
        ("def B : Reg { let SubRegs = [A]; }", "each sub-register needs one index"),
        ("def T : RegisterTuples<[lo], [(add A)]>;", "two columns or more"),
        ("def T : RegisterTuples<[lo], [(add A), (add A)]>;", "each column needs one index"),
        ("def D : RegisterClass<\"\", [], 8, (add A)>;", "a class needs a type"),
        ("def M : RegInfoByHwMode<[DefaultMode], []>;", "each mode needs one object"),
    ] {
        let rest = "def lo : SubRegIndex<8>; def A : Reg; def C : Class<i32, (add A)>;";
        scratch.write("toy.td", [&toy, rest, record].concat());
        let line = format!("gen toy.td --strict {}", crate::generate::prelude(23));
        scratch.line(&line).refuses("assertion failed").refuses(message);
    }
}

#[test]
fn descriptions_that_break_llvm_get_an_answer() {
    let answers = [
        ("artificial-beside-real", Err("GHOST can never weigh as much")),
        ("artificial-class-in-category", Err("Ghosts has no real register")),
        ("bank-crash", Ok("Highs_and_LowsRegClassID")),
        ("class-without-type", Err("Words must have a type")),
        ("empty-class", Ok("NothingRegClassID")),
        ("empty-pressure-set", Err("its pressure set is empty")),
        ("orphan-inferred-class", Err("no super-class to inherit from")),
        ("part-in-class-of-whole", Err("A can never weigh as much")),
        ("repeated-mode", Err("Wide is listed twice")),
        ("size-depends-on-mode", Err("Words needs a size")),
        ("uncovered-above-inferred", Err("no sub-register index names A_B within register TOP")),
    ];
    assert_eq!(repository("corpus/faults").read_dir().unwrap().count(), answers.len());
    for (name, answer) in answers {
        let scratch = Scratch::new();
        let mut command = scratch.command(&["gen", "--llvm", "22", "-DLLVM_22", "-I"]);
        command
            .arg(repository("corpus/prelude"))
            .args(name.starts_with("bank").then_some("--bank"));
        command.arg(repository(&format!("corpus/faults/{name}.td")));
        let run = crate::support::Run::new(command.output().unwrap());
        match answer {
            Ok(text) => run.exits(0).prints(text),
            Err(message) => run.refuses(message),
        };
    }
}

#[test]
fn a_reference_folder_is_built_from_a_checkout_and_checked() {
    let scratch = with_tool(21, &format!("{} -DLLVM_21", ourselves()));
    let lay_out = |from: &str, to: &str, first_line: &str| {
        let text = fs::read_to_string(repository(&format!("corpus/{from}"))).unwrap();
        scratch.write(&format!("project/llvm/{to}"), format!("{first_line}\n{text}"));
    };
    for name in ["release.td", "llvm/Target/Target.td", "llvm/CodeGen/ValueTypes.td"] {
        lay_out(&format!("prelude/{name}"), &format!("include/{name}"), "");
    }
    lay_out("descriptions/Cpu.td", "lib/Target/Cpu/Cpu.td", "#define LLVM_21");
    scratch.write("project/llvm/lib/Target/Cpu/CpuOther.td", "def NotATarget;");

    scratch.line("corpus build project ref --tblgen ./tblgen").exits(0).prints("byte-identical");
    let inc = "ref/llvm/21/inc/CpuGenRegisterInfo.inc";
    scratch.write(inc, edited(&scratch.read(inc), "  31,\n", "  30,\n"));
    scratch.line("corpus check ref").exits(1).prints("ZERO");
    scratch.line("corpus check ref --target Gpu").refuses("there are: Cpu");
    scratch.line("corpus check ref --llvm 10").refuses("no row to check");
    scratch.line("corpus build ref ref --tblgen ./tblgen").refuses("lib/Target");
}

#[test]
#[ignore = "needs REGINC_LLVM and REGINC_REFERENCE"]
fn a_split_release_is_built_with_the_real_tool() {
    let (scratch, checkout) = (Scratch::new(), outside("REGINC_REFERENCE", "llvm/22/td"));
    let tool = real_tool(22);
    scratch
        .run(&["corpus", "build", &checkout, "ref", "--tblgen", &tool, "--target", "BPF"])
        .exits(0);
    assert_eq!(scratch.list("ref/llvm/22/inc").len(), 5);
}

#[test]
#[ignore = "needs REGINC_LLVM"]
fn refreshing_the_corpus_changes_nothing() {
    let scratch = Scratch::new();
    let (outputs, sources): (Vec<_>, Vec<_>) =
        reginc_corpus::files().partition(|(path, _)| path.starts_with("outputs"));
    sources.iter().for_each(|(path, bytes)| scratch.write(path.to_str().unwrap(), bytes));
    for release in [10, 17, 21, 22] {
        scratch.run(&["corpus", "refresh", ".", "--tblgen", &real_tool(release)]).exits(0);
        for (path, bytes) in
            outputs.iter().filter(|f| f.0.starts_with(format!("outputs/{release}")))
        {
            assert!(
                scratch.read(path.to_str().unwrap()).as_bytes() == *bytes,
                "{}",
                path.display()
            );
        }
    }
}
