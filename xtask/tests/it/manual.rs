//! The manual and `--help` say what the program does.

use std::fs;

use reginc_compare::diff::Kind;

use crate::support::{Scratch, repository};
use crate::upstream::tables;

fn page(name: &str) -> String {
    fs::read_to_string(repository("docs").join(name)).unwrap()
}

fn commands() -> Vec<String> {
    let help = Scratch::new().line("--help").exits(0).stdout;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    names.filter(|&name| name != "help").map(str::to_owned).collect()
}

#[test]
fn every_command_has_examples_and_every_option_is_in_the_manual() {
    let (scratch, manual) = (Scratch::new(), page("commands.md"));
    assert!(commands().len() >= 8);
    for command in commands() {
        let help = scratch.run(&[&command, "-h"]).exits(0).prints("Examples:").stdout;
        assert!(manual.contains(&format!("\n## `{command}`")), "{command}");
        let options = help.lines().filter(|line| line.trim_start().starts_with('-'));
        for option in
            options.filter_map(|line| line.split_whitespace().find(|word| word.starts_with("--")))
        {
            let option = option.split(['[', '=', '.']).next().unwrap();
            assert!(manual.contains(option), "{command} {option}");
        }
    }
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        Scratch::new().run(&["completions", shell]).exits(0).prints("write-baseline");
    }
}

#[test]
fn every_kind_of_change_is_documented() {
    let formats = page("file-formats.md");
    for kind in Kind::all() {
        assert!(formats.contains(&format!("`{}`", kind.id())), "{}", kind.id());
    }
}

/// Replays the page: a `toml` block becomes `reginc.toml`, and a `console` block is run.
#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn the_upgrade_goes_as_the_manual_says() {
    let scratch = Scratch::new();
    for (folder, release) in [("old", 19), ("new", 20)] {
        for target in ["ARM", "Mips", "NVPTX"] {
            scratch
                .copy(&tables(release, target), &format!("{folder}/{target}GenRegisterInfo.inc"));
        }
    }
    let mut runs = 0;
    for block in page("gating.md").split("```").skip(1).step_by(2) {
        if let Some(policy) = block.strip_prefix("toml\n") {
            scratch.write("reginc.toml", policy);
        }
        for step in block.strip_prefix("console").unwrap_or_default().split("\n$ reginc ").skip(1) {
            let (line, expected) = step.split_once('\n').unwrap_or((step, ""));
            let run = scratch.line(line);
            assert_eq!((run.stdout.trim_end(), &*run.stderr), (expected.trim_end(), ""), "{line}");
            runs += 1;
        }
    }
    assert!(runs >= 5);
}
