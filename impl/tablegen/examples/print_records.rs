//! Prints defs as `llvm-tblgen --print-records` does.
//!
//! Usage: `print_records RELEASE FILE.td [-IDIR]... [-DNAME]... [--only=CLASS,...] [--count]`

use std::error::Error;
use std::io::{BufWriter, Write, stdout};
use std::path::Path;
use std::process::ExitCode;

use reginc_tablegen::{Dialect, Evaluation, Options, Selection, evaluate};

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let release = args.next().ok_or("expected a release")?.parse()?;
    let main = args.next().ok_or("expected a file")?;
    let mut options = Options::new(Dialect::of_release(release).ok_or("unsupported release")?);
    let mut only_count = false;
    for arg in args {
        if let Some(dir) = arg.strip_prefix("-I") {
            options.include_dirs.push(dir.into());
        } else if let Some(name) = arg.strip_prefix("-D") {
            options.defines.push(name.into());
        } else if let Some(classes) = arg.strip_prefix("--only=") {
            options.evaluation =
                Evaluation::Only(Selection::of(&Vec::from_iter(classes.split(','))));
        } else if arg == "--count" {
            only_count = true;
        } else {
            return Err(format!("unknown argument {arg}").into());
        }
    }

    let records = evaluate(main.as_ref(), &|path: &Path| std::fs::read(path), &options)?;
    records.diagnostics().iter().for_each(|diagnostic| eprintln!("{diagnostic}"));
    let mut defs: Vec<_> = records.defs().collect();
    let mut out = BufWriter::new(stdout().lock());
    if only_count {
        writeln!(out, "{}", defs.len())?;
    } else {
        defs.sort_by_key(|def| def.name());
        defs.iter().try_for_each(|def| write!(out, "{def}"))?;
    }
    Ok(out.flush()?)
}
