//! A `build.rs` that generates a target's register tables, with no LLVM installed.
//!
//! It reads `Kite.td`, and finds LLVM's `include` folder through `LLVM_INCLUDE_DIR`.

use std::env;
use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use reginc_tables::{Part, PrintOptions, SourceOptions, generate};

fn main() -> Result<(), Box<dyn Error>> {
    let td = Path::new("Kite.td");
    println!("cargo::rerun-if-env-changed=LLVM_INCLUDE_DIR");
    let mut options = SourceOptions::default();
    options.include_dirs = vec![env::var("LLVM_INCLUDE_DIR")?.into()];
    let generated = generate(td, &|path: &Path| fs::read(path), &options)
        .inspect_err(|error| eprintln!("{error}"))?;
    for file in generated.included_files.iter().map(PathBuf::as_path).chain([td]) {
        println!("cargo::rerun-if-changed={}", file.display());
    }
    for diagnostic in &generated.diagnostics {
        diagnostic.to_string().lines().for_each(|line| println!("cargo::warning={line}"));
    }

    let (tables, folder) = (generated.tables, PathBuf::from(env::var("OUT_DIR")?));
    let mut print = PrintOptions::default();
    print.stem = "KiteGenRegisterInfo".into();
    let create = |suffix: &str| File::create(folder.join(print.stem.clone() + suffix));
    tables.write_main(&print, &mut create(".inc")?)?;
    for part in Part::ALL.into_iter().filter(|_| tables.release().splits_output()) {
        tables.write_part(part, &print, &mut create(part.file_suffix())?)?;
    }
    Ok(())
}
