//! The oracle and the reimplementation stay strangers, or a shared mistake could pass.

use std::fs;

use walkdir::WalkDir;

use crate::support::repository;

/// The crates of ours that the crate in `folder` is built with.
fn dependencies(folder: &str) -> Vec<String> {
    let manifest = fs::read_to_string(repository(folder).join("Cargo.toml")).unwrap();
    let tables = manifest.split("\n[").skip(1);
    let built_with =
        tables.filter(|table| !table.starts_with("dev-") && table.contains("dependencies"));
    let lines = built_with.flat_map(str::lines).filter(|line| line.contains("reginc"));
    lines.map(|line| line.split(['.', ' ']).next().unwrap().to_owned()).collect()
}

#[test]
fn neither_side_depends_on_the_other() {
    assert_eq!(dependencies("oracle/inc"), [""; 0]);
    assert_eq!(dependencies("impl/tablegen"), [""; 0]);
    assert_eq!(dependencies("impl/tables"), ["reginc-tablegen"]);
}

#[test]
fn only_the_comparison_knows_of_two_targets_and_of_policies() {
    assert_eq!(dependencies("oracle/target"), ["reginc-inc", "reginc-tablegen", "reginc-tables"]);
    assert_eq!(dependencies("oracle/verify"), ["reginc-inc", "reginc-tables", "reginc-target"]);
    assert_eq!(
        dependencies("oracle/inspect"),
        ["reginc-inc", "reginc-tablegen", "reginc-tables", "reginc-target"]
    );
    assert_eq!(dependencies("oracle/conform"), ["reginc-inc", "reginc-target"]);
}

#[test]
fn libraries_share_no_source_and_touch_no_file_or_terminal() {
    let groups = ["oracle", "impl"].map(|group| fs::read_dir(repository(group)).unwrap());
    for library in groups.into_iter().flatten() {
        let files =
            WalkDir::new(library.unwrap().path().join("src")).into_iter().map(Result::unwrap);
        for file in files.filter(|file| !file.file_type().is_dir()) {
            let text = fs::read_to_string(file.path()).unwrap();
            let mut code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            let forbidden = ["#[path", "include!(", "std::fs", "std::process", "println!"];
            let offence = code.find(|line| forbidden.iter().any(|word| line.contains(word)));
            assert_eq!(offence, None, "{}", file.path().display());
        }
    }
}

#[test]
fn the_loader_knows_no_arguments_and_no_terminal() {
    let manifest = fs::read_to_string(repository("xtask/load/Cargo.toml")).unwrap();
    assert!(["clap", "anstream", "indicatif"].iter().all(|name| !manifest.contains(name)));
}
