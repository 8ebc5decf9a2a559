//! Lists the corpus's files for `include_bytes!`, so that adding a file needs no change of code.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    let mut rows = String::new();
    for folder in ["descriptions", "outputs", "prelude"] {
        println!("cargo::rerun-if-changed={folder}");
        for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                let path = entry.path().to_string_lossy().replace('\\', "/");
                let on_disk = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?})"#);
                writeln!(rows, "({path:?}, include_bytes!({on_disk})),")?;
            }
        }
    }
    let out_dir = PathBuf::from(std::env::var("OUT_DIR")?);
    Ok(std::fs::write(out_dir.join("files.rs"), format!("&[{rows}]"))?)
}
