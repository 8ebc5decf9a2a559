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
    assert_eq!(dependencies("oracle/check"), ["reginc-inc", "reginc-tablegen", "reginc-tables"]);
}

#[test]
fn libraries_share_no_source_and_touch_no_file_or_terminal() {
    for library in ["oracle/inc", "oracle/check", "impl/tablegen", "impl/tables"] {
        let files = WalkDir::new(repository(library).join("src")).into_iter().map(Result::unwrap);
        for file in files.filter(|file| !file.file_type().is_dir()) {
            let text = fs::read_to_string(file.path()).unwrap();
            let mut code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            let forbidden = ["#[path", "include!(", "std::fs", "std::process", "println!"];
            let offence = code.find(|line| forbidden.iter().any(|word| line.contains(word)));
            assert_eq!(offence, None, "{}", file.path().display());
        }
    }
}
