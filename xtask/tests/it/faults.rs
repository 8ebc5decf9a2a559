//! Bad input and a hostile environment: a clear message, no panic and no half-written file.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use crate::support::{Run, Scratch, corpus, fixture, repository};

/// A command line for everything that reads register files; `IN` stands for the input.
const READERS: [&str; 6] = [
    "verify --inc IN",
    "diff IN IN",
    "gate IN IN",
    "lint --inc IN",
    "show --inc IN X0",
    "export --inc IN",
];

fn with_input() -> Scratch {
    let scratch = Scratch::new();
    scratch.copy(&corpus(21, "Cpu"), "in.inc");
    scratch
}

/// Runs the binary from a shell, after `setup`.
fn after(scratch: &Scratch, setup: &str, line: &str) -> Run {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setup} && exec \"$0\" {line}"), env!("CARGO_BIN_EXE_reginc")]);
    Run::new(shell.current_dir(scratch.path("")).output().unwrap())
}

#[test]
fn bad_input_is_refused_by_name_and_cause_within_2_gib() {
    let scratch = with_input();
    let text = scratch.read("in.inc");
    scratch.write("empty.inc", "");
    scratch.write("binary.inc", b"\x7fELF\x02\x01\0\0\0\0\x03\xff".repeat(100));
    let utf16 = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
    scratch.write("utf16.inc", utf16.collect::<Vec<_>>());
    let banner = text.lines().take(8).collect::<Vec<_>>().join("\n");
    scratch.write(
        "other.inc",
        banner.replace("Target Register Enum Values", "Target Instruction Enum Val"),
    );
    scratch.write("folder/readme.txt", "");
    File::create(scratch.path("huge.inc")).unwrap().set_len(3 << 30).unwrap();
    for (input, cause) in [
        ("empty.inc", "empty"),
        ("binary.inc", "binary"),
        ("utf16.inc", "UTF-16"),
        ("other.inc", "another kind of TableGen output"),
        ("absent.inc", "No such file"),
        ("folder", "no register files"),
        ("huge.inc", "limit of 2 GiB"),
    ] {
        for line in READERS {
            after(&scratch, "ulimit -v 2097152", &line.replace("IN", input))
                .refuses(input)
                .refuses(cause);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let scratch = with_input();
    for line in READERS.iter().chain(&["completions bash"]) {
        after(&scratch, "exec >/dev/full", &line.replace("IN", "in.inc")).refuses("No space left");
    }
    scratch.line("export --inc in.inc -o /dev/full").refuses("/dev/full: No space left");
    after(&scratch, "exec 2>/dev/full", "lint --inc absent.inc").exits(2);
}

#[test]
fn a_failed_write_leaves_the_earlier_file_and_no_other() {
    let scratch = with_input();
    scratch.write("out/earlier", "as it was");
    for line in ["export --inc in.inc", "diff in.inc in.inc --format html"] {
        after(&scratch, "ulimit -f 1", &format!("{line} -o out/earlier"))
            .refuses("out/earlier: File too large");
        assert_eq!(
            (scratch.list("out"), scratch.read("out/earlier")),
            (vec!["earlier".into()], "as it was".into())
        );
    }
}

#[test]
fn an_unwritable_folder_is_reported() {
    let scratch = with_input();
    scratch.line("export --inc in.inc -o absent/out.json").refuses("absent/out.json: No such file");
    scratch
        .line("export --inc in.inc -o in.inc/out.json")
        .refuses("in.inc/out.json: Not a directory");
    scratch.write("locked/keep", "");
    scratch.line("export --inc in.inc -o locked").refuses("locked: Is a directory");
    fs::set_permissions(scratch.path("locked"), Permissions::from_mode(0o555)).unwrap();
    // Permissions do not bind root, for whom the cases above have to do.
    if File::create(scratch.path("locked/probe")).is_err() {
        scratch.line("export --inc in.inc -o locked/out.json").refuses("Permission denied");
    }
    fs::set_permissions(scratch.path("locked"), Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn a_closed_pipe_is_silent_and_keeps_the_verdict() {
    let scratch = with_input();
    scratch.copy(&corpus(21, "NVPTX"), "other.inc");
    for (line, code) in
        [("diff in.inc in.inc", 0), ("diff in.inc other.inc", 1), ("export --inc in.inc", 2)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = scratch.command(&line.split(' ').collect::<Vec<_>>());
        let run = Run::new(command.stdout(writer).output().unwrap());
        // Another test's child process may hold the pipe open for a moment, and let a write succeed.
        assert!(run.code == Some(code) || (code, run.code) == (2, Some(0)), "{line}");
        assert_eq!(run.stderr, "");
    }
}

#[test]
fn an_interrupt_leaves_the_earlier_files_and_no_other() {
    let scratch = Scratch::new();
    scratch.copy(&corpus(21, "Cpu"), "in/CpuGenRegisterInfo.inc");
    scratch.copy(&corpus(21, "NVPTX"), "in/NVPTXGenRegisterInfo.inc");
    scratch.write("out/Cpu.json", "as it was");
    // The second output is a pipe that nobody reads, so the run stops with the first one staged.
    assert!(Command::new("mkfifo").arg(scratch.path("out/NVPTX.json")).status().unwrap().success());
    for (name, number) in [("-HUP", 1), ("-INT", 2), ("-TERM", 15)] {
        // In a background job or under `nohup`, a signal is ignored, and reginc leaves it so.
        let shell = Command::new("sh").arg("-c").arg(format!("kill {name} $$")).status().unwrap();
        if shell.success() {
            continue;
        }
        let mut command = scratch.command(&["export", "--inc", "in", "--out-dir", "out"]);
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        while scratch.list("out").len() < 3 {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        after(&scratch, &format!("kill {name} {}", child.id()), "--version").exits(0);
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!(scratch.list("out"), ["Cpu.json", "NVPTX.json"]);
        assert_eq!(scratch.read("out/Cpu.json"), "as it was");
    }
}

#[test]
fn output_goes_through_a_link_and_keeps_permissions() {
    let scratch = with_input();
    scratch.write("real.json", "");
    fs::set_permissions(scratch.path("real.json"), Permissions::from_mode(0o640)).unwrap();
    symlink("real.json", scratch.path("link.json")).unwrap();
    scratch.line("export --inc in.inc -o link.json").exits(0);
    assert!(
        scratch.path("link.json").is_symlink()
            && scratch.read("real.json").contains("reginc-export")
    );
    assert_eq!(scratch.path("real.json").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn link_loops_spaces_and_letters_of_any_script_work() {
    let scratch = Scratch::new();
    let folder = "mein Übersetzer/构建";
    scratch.copy(&corpus(21, "Cpu"), &format!("{folder}/lib/CpuGenRegisterInfo.inc"));
    for (target, link) in
        [("..", "lib/up"), ("self", "self"), ("lib", "twin"), ("nowhere", "dangling")]
    {
        symlink(target, scratch.path(folder).join(link)).unwrap();
    }
    for line in READERS {
        let args: Vec<_> =
            line.split(' ').map(|arg| if arg == "IN" { folder } else { arg }).collect();
        // Cpu has faults for `lint` to find. Two results would end in a count of those not checked.
        scratch.run(&args).exits(i32::from(args[0] == "lint")).omits("0 not checked");
    }
    // A register file that cannot be reached must not be passed over.
    symlink("nowhere", scratch.path(folder).join("GoneGenRegisterInfo.inc")).unwrap();
    scratch.run(&["lint", "--inc", folder]).refuses("GoneGenRegisterInfo.inc");
}

#[test]
fn output_is_the_same_for_any_number_of_threads() {
    let scratch = Scratch::new();
    let [old, new] =
        [10, 21].map(|n| repository(&format!("corpus/outputs/{n}")).display().to_string());
    let export = fixture("version-1/export.json");
    for args in [
        &["diff", &old, &new, "--format", "json"][..],
        &["gate", &old, &new, "--format", "html"],
        &["verify", "--inc", &new, "--all"],
        &["lint", "--inc", &old, "--inc", &new, "--inc", &export, "--all"],
    ] {
        let run =
            |threads| scratch.command(args).env("RAYON_NUM_THREADS", threads).output().unwrap();
        let (one, many) = (run("1"), run("7"));
        assert!(one == many && !one.stdout.is_empty(), "{args:?}");
    }
}
