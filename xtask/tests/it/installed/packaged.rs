//! With conda-forge's llvmdev.

use std::fs;
use std::path::{Path, PathBuf};

use reginc_inc::RegisterInfo;
use reginc_target::export::Export;

use crate::support::{Run, Scratch, edited, outside};

/// The release that CI installs, and whose package is nearest to the reference files.
const RELEASE: &str = "21";

/// What the package of that release has gained since the reference files were made.
const LATER_PATCHES: [(&str, &str); 2] =
    [("RISCV", "CSR_RT_MostRegs"), ("RISCV", "CSR_RT_MostRegs_RVE")];

/// Kept from run to run, since compiling the probe takes longer than all these tests.
pub fn cache() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("probe-cache")
}

pub fn ask(scratch: &Scratch, line: &str) -> Run {
    let mut command = scratch.command(&line.split_whitespace().collect::<Vec<_>>());
    command.arg("--llvm-config").arg(outside("REGINC_LLVM", &format!("{RELEASE}/bin/llvm-config")));
    Run::new(command.env("XDG_CACHE_HOME", cache()).output().unwrap())
}

pub fn reference(target: &str) -> String {
    outside("REGINC_REFERENCE", &format!("llvm/{RELEASE}/inc/{target}GenRegisterInfo.inc"))
}

#[test]
#[ignore = "needs REGINC_LLVM, REGINC_REFERENCE and a C++ compiler"]
fn every_packaged_target_agrees_with_its_reference_file() {
    let scratch = Scratch::new();
    ask(&scratch, "export --out-dir out").exits(0);
    let config = outside("REGINC_LLVM", &format!("{RELEASE}/bin/llvm-config"));
    let built = std::process::Command::new(config).arg("--targets-built").output().unwrap();
    let built = String::from_utf8(built.stdout).unwrap().replace("PowerPC", "PPC");
    let built = built.split_whitespace().chain(["R600"]).filter(|&name| name != "SPIRV");
    let mut built: Vec<_> = built.map(|name| format!("{name}.json")).collect();
    built.sort();
    assert_eq!(scratch.list("out"), built);

    for target in built.iter().map(|name| name.trim_end_matches(".json")) {
        let (file, export) = (reference(target), format!("out/{target}.json"));
        let report = scratch.run(&["diff", &file, &export, "--no-verify", "--format", "json"]);
        let changes = &report.json()["results"][0]["changes"];
        let changed = changes.as_array().unwrap().iter().map(|change| &change["name"]);
        let patched = LATER_PATCHES.iter().filter(|one| one.0 == target);
        assert!(changed.eq(patched.map(|one| one.1)), "{target}: {changes:#}");
    }
}

#[test]
#[ignore = "needs REGINC_LLVM, REGINC_REFERENCE and a C++ compiler"]
fn the_library_refutes_an_encoding_that_the_file_alone_cannot() {
    let scratch = Scratch::new();
    let text = fs::read_to_string(reference("BPF")).unwrap();
    scratch.write("same.inc", &text);
    ask(&scratch, "verify --inc same.inc").exits(0).prints("holds its tables");
    scratch.write("edited.inc", edited(&text, "  11,\n};", "  12,\n};"));
    scratch.line("verify --inc edited.inc").exits(0);
    ask(&scratch, "verify --inc edited.inc").exits(1).prints("W11: encoding 12 -> 11");

    // X86 overrides a table and has three DWARF flavours, of which each triple shows one.
    scratch.copy(&reference("X86"), "X86.inc");
    let run = ask(&scratch, "verify --inc X86.inc --triple i386-apple-darwin").exits(0);
    run.prints("getSubClassWithSubReg of").prints("DWARF number of registers in other flavours");
    ask(&scratch, "verify --inc X86.inc --triple riscv32").refuses("no target `X86`");
}

#[test]
#[ignore = "needs REGINC_LLVM and a C++ compiler"]
fn the_subtarget_is_the_one_that_was_asked_for() {
    let scratch = Scratch::new();
    let export = |options: &str| {
        let run = ask(&scratch, &format!("export {options}")).exits(0);
        Export::from_json(run.stdout.as_bytes()).unwrap().info
    };
    let saved = |info: &RegisterInfo| {
        let list = info.subtarget.iter().flat_map(|one| &one.callee_saved);
        list.map(|&id| info.register_name(id)).collect::<Vec<_>>().join(" ")
    };
    // As the System V and Microsoft calling conventions have it.
    assert_eq!(saved(&export("--triple x86_64-linux")), "RBX R12 R13 R14 R15 RBP");
    assert!(saved(&export("--triple x86_64-windows")).contains("RDI RSI R12 R13 R14 R15 XMM6"));

    let is_reserved = |options| {
        let info = export(options);
        info.subtarget.as_ref().unwrap().reserved.contains(info.register_by_name("X18").unwrap())
    };
    assert!(!is_reserved("--target AArch64"));
    assert!(is_reserved("--target AArch64 --features +reserve-x18"));

    for (triple, bits) in [("riscv32", 32), ("riscv64", 64)] {
        let info = export(&format!("--triple {triple}"));
        assert_eq!(
            info.classes[info.class_by_name("GPR").unwrap()].layouts.first().unwrap().size,
            bits
        );
    }
    for (options, cause) in [
        ("--target ARM --cpu pentium", "no processor `pentium`"),
        ("--target ARM --features +avx", "no feature `+avx`"),
        ("--target Owl", "no target `Owl`"),
        ("--triple owl-linux", "owl"),
        ("--cpu generic --out-dir out", "need one target"),
    ] {
        ask(&scratch, &format!("export {options}")).refuses(cause);
    }
}
