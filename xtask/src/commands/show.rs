//! `reginc show`.

use std::io::{self, Write};
use std::path::PathBuf;

use reginc_check::show::{self, Entry, Value};
use serde::Serialize;

use crate::console::{self, printable};
use crate::error::{Error, Result};
use crate::report::write_json;
use crate::side::{Needs, TargetArgs};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  reginc show --inc new/ARMGenRegisterInfo.inc Q0
  reginc show --inc new/ARMGenRegisterInfo.inc ARM::GPRRegClassID --format json";

/// Look up a register, class, sub-register index, save list or pressure set
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A register file, any part of one, an export, a target's top .td file or an LLVM source tree
    #[arg(long, visible_alias = "td", value_name = "PATH")]
    inc: PathBuf,
    /// The name, as in the .td file or in C++
    name: String,
    /// The form of the answer
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Do not warn that the file is a lone part or an excerpt
    #[arg(long)]
    partial: bool,
    #[command(flatten)]
    targets: TargetArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub fn run(args: &Args) -> Result<Status> {
    let target = args.targets.only(&args.inc, Needs { lints: false, partial: true })?;
    let gap = target.gaps.first().filter(|_| !args.partial);
    for caveat in gap.into_iter().chain(&target.damage) {
        console::warning(format_args!("{}: {caveat}", args.inc.display()));
    }
    let entries = show::show(target.info(), &args.name);
    if entries.is_empty() {
        let hint = match &show::suggestions(target.info(), &args.name)[..] {
            [] => String::new(),
            near => format!("; did you mean {}?", near.join(", ")),
        };
        return Err(Error::at(&args.inc, format_args!("nothing is named {}{hint}", args.name)));
    }
    #[derive(Serialize)]
    struct Answer<'a> {
        target: &'a str,
        results: &'a [Entry],
    }
    console::print(|out| match args.format {
        Format::Text => entries.iter().try_for_each(|entry| write_text(entry, out)),
        Format::Json => write_json(out, &Answer { target: target.name(), results: &entries }),
    })?;
    Ok(Status::Passed)
}

fn write_text(entry: &Entry, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{} {}", entry.entity.id(), printable(&entry.name))?;
    let width = entry.facts.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    for (label, value) in &entry.facts {
        let lines = match value {
            Value::Lines(lines) => lines.clone(),
            value => vec![value.to_string()],
        };
        for (position, line) in lines.iter().enumerate() {
            let label = printable(if position == 0 { label } else { "" });
            writeln!(out, "  {label:width$}  {}", printable(line))?;
        }
    }
    Ok(())
}
