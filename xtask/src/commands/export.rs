//! `reginc export`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use reginc_target::Loaded;
use reginc_target::export::{OMISSIBLE_LISTS, write_flat, write_flat_schema};

use crate::error::{At, Error, Result};
use crate::outputs::{self, Outputs};
use crate::probe::{Llvm, ProbeArgs};
use crate::side::{Needs, Side, TargetArgs, say_assumed};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  reginc export --inc old/ARMGenRegisterInfo.inc -o ARM.json
  reginc export --inc old --out-dir baseline
  reginc export --td llvm-project --target ARM -o ARM.json
  reginc export --flat --td llvm-project --target RISCV -o RISCV.json
  reginc export --llvm-config llvm-config-21 --out-dir llvm-21";

/// Write the tables as JSON, to commit as a baseline in place of the .inc or for other tools
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A register file, a folder of them, a target's top .td file or an LLVM source tree
    #[arg(
        long,
        visible_alias = "td",
        value_name = "PATH",
        required_unless_present_any = ["json_schema", "llvm_config"],
        conflicts_with = "llvm_config"
    )]
    inc: Option<PathBuf>,
    /// Write plain JSON for other tools, with an object for each register
    #[arg(long)]
    flat: bool,
    /// Leave these lists of that form empty
    #[arg(long, value_name = "LIST", value_delimiter = ',', requires = "flat", value_parser = OMISSIBLE_LISTS)]
    omit: Vec<String>,
    /// Write the JSON Schema of that form
    #[arg(long, requires = "flat", conflicts_with_all = ["inc", "out_dir", "llvm_config"])]
    json_schema: bool,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write TARGET.json into this folder for every target
    #[arg(long, value_name = "DIR", conflicts_with = "output")]
    out_dir: Option<PathBuf>,
    /// Accept a lone part or an excerpt
    #[arg(long, conflicts_with = "llvm_config")]
    partial: bool,
    /// An export is JSON in either form
    #[arg(long, value_parser = ["text", "json"], hide = true)]
    format: Option<String>,
    #[command(flatten)]
    targets: TargetArgs,
    #[command(flatten)]
    probe: ProbeArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    if let Some(llvm) = args.probe.open()? {
        return export_library(&llvm, args);
    }
    let Some(inc) = &args.inc else {
        outputs::write(args.output.as_deref(), write_flat_schema)?;
        return Ok(Status::Passed);
    };
    let needs = Needs { lints: false, partial: args.partial };
    let checked = |side: Side| match &side.damage {
        Some(damage) => {
            Err(Error::new(format_args!("{damage}; damaged tables cannot be exported")))
        }
        None => Ok(side),
    };
    match &args.out_dir {
        Some(folder) => {
            let sides = args.targets.each(std::slice::from_ref(inc), needs, checked)?;
            let sides: Vec<_> = sides.into_iter().map(|(_, side)| side).collect::<Result<_>>()?;
            say_assumed(sides.iter().flat_map(|side| &side.assumed));
            write_all(&sides, folder, args)?;
        }
        None => {
            let side = checked(args.targets.only(inc, needs)?)?;
            outputs::write(args.output.as_deref(), |out| write(&side, args, out))?;
            // The process is about to end, and need not wait for this.
            rayon::spawn(|| drop(side));
        }
    }
    Ok(Status::Passed)
}

fn write(side: &Side, args: &Args, out: &mut dyn Write) -> io::Result<()> {
    match args.flat {
        true => write_flat(side.info(), side.sources(), &args.omit, out),
        false => side.tables.write_json_with(|| side.sha256(), out),
    }
}

/// Writes the targets that answered, whatever became of the others.
fn export_library(llvm: &Llvm, args: &Args) -> Result<Status> {
    let targets = llvm.choose(&args.targets.names)?;
    if args.out_dir.is_none() && targets.len() > 1 {
        return Err(Error::new("there are several targets; add --out-dir, or one --target"));
    }
    let (mut sides, mut status) = (Vec::new(), Status::Passed);
    for answer in llvm.export(&targets) {
        match answer {
            Ok(export) => sides.push(Side::of_export(Path::new(""), export)),
            Err(error) => {
                crate::console::report(&error);
                status = Status::Unchecked;
            }
        }
    }
    match (&args.out_dir, sides.first()) {
        (Some(folder), _) => write_all(&sides, folder, args)?,
        (None, Some(only)) => outputs::write(args.output.as_deref(), |out| write(only, args, out))?,
        (None, None) => {}
    }
    Ok(status)
}

fn write_all(sides: &[Side], folder: &Path, args: &Args) -> Result<()> {
    std::fs::create_dir_all(folder).at(folder)?;
    let mut outputs = Outputs::default();
    let mut paths = Vec::new();
    for side in sides {
        // The name comes from a file, and must not lead out of the folder.
        let name = side.info().target.replace(|c: char| !c.is_alphanumeric(), "_");
        let path = folder.join(format!("{name}.json"));
        if paths.contains(&path) {
            return Err(Error::at(&path, "two files hold this target; export them one by one"));
        }
        outputs.stage(&path, |out| write(side, args, out))?;
        paths.push(path);
    }
    outputs.commit_changed()
}
