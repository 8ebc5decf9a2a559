//! `reginc export`.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use reginc_check::export::Export;

use crate::error::{At, Error, Result};
use crate::outputs::{self, Outputs};
use crate::status::Status;
use crate::targets::{self, Needs, Target};

const EXAMPLES: &str = "\
Examples:
  reginc export --inc old/ARMGenRegisterInfo.inc -o ARM.json
  reginc export --inc old --out-dir baseline";

/// Write the tables as JSON, to commit as a baseline in place of the .inc
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A register file, or a folder of them
    #[arg(long, value_name = "PATH")]
    inc: PathBuf,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write TARGET.json into this folder for every target
    #[arg(long, value_name = "DIR", conflicts_with = "output")]
    out_dir: Option<PathBuf>,
    /// Accept a lone part or an excerpt
    #[arg(long)]
    partial: bool,
    /// An export is JSON in either form
    #[arg(long, value_parser = ["text", "json"], hide = true)]
    format: Option<String>,
}

pub fn run(args: &Args) -> Result<Status> {
    let needs = Needs { lints: false, partial: args.partial };
    match &args.out_dir {
        Some(folder) => {
            let paths = targets::find(&args.inc)?;
            let exports: Vec<_> =
                paths.par_iter().map(|path| export(Target::load(path, needs)?)).collect();
            write_all(&exports.into_iter().collect::<Result<Vec<_>>>()?, folder)?;
        }
        None => {
            let export = export(Target::load_only(&args.inc, needs)?)?;
            outputs::write(args.output.as_deref(), |out| export.write_json(out))?;
        }
    }
    Ok(Status::Passed)
}

fn export(target: Target) -> Result<Export> {
    if let Some(damage) = &target.damage {
        return Err(Error::new(format_args!("{damage}; damaged tables cannot be exported")));
    }
    let sha256 = target.sha256();
    Ok(Export::new(target.tables.info, target.tables.release, sha256))
}

fn write_all(exports: &[Export], folder: &Path) -> Result<()> {
    std::fs::create_dir_all(folder).at(folder)?;
    let mut outputs = Outputs::default();
    let mut paths = Vec::new();
    for export in exports {
        // The name comes from a file, and must not lead out of the folder.
        let name = export.info.target.replace(|c: char| !c.is_alphanumeric(), "_");
        let path = folder.join(format!("{name}.json"));
        if paths.contains(&path) {
            return Err(Error::at(&path, "two files hold this target; export them one by one"));
        }
        outputs.stage(&path, |out| export.write_json(out))?;
        paths.push(path);
    }
    outputs.commit_changed()
}
