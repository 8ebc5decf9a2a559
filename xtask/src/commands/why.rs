//! `reginc why`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use reginc_inspect::why::{Answer, Line, Why};
use reginc_tables::{Release, Tables};
use reginc_verify::VerifyOptions;
use serde::Serialize;

use super::show::Format;
use super::verify::with_reading;
use crate::console::{self, inert, printable};
use crate::error::{At, Error, Result};
use crate::report::write_json;
use crate::side::TargetArgs;
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  reginc why --td llvm/lib/Target/X86/X86.td GR32_ABCD_and_GR32_TC   where is this class from?
  reginc why --td llvm --target AMDGPU VGPR_32                       why this weight and limit?
  reginc why --inc ARMGenRegisterInfo.inc D1 Q0                      how do these overlap?
  reginc why --td llvm --target X86 RSP GR64_NOSP                    why is it not in this class?";

/// Trace a class, index, register, pressure set or call mask back to what was written
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A register file, a target's top .td file or an LLVM source tree
    #[arg(long, visible_alias = "td", value_name = "PATH")]
    inc: PathBuf,
    /// The name, as in the .td file, in C++, in MIR or in assembly
    name: String,
    /// A register that the first may overlap, or a class or save list that it may be in
    other: Option<String>,
    /// The form of the answer
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    targets: TargetArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let tables = args.targets.only_tables(&args.inc, recover)?;
    let why = Why::new(tables.target());
    let answers = match &args.other {
        None => why.explain(&args.name),
        Some(other) => why.relate(&args.name, other),
    };
    let answers = answers.at(&args.inc)?;
    #[derive(Serialize)]
    struct Answers<'a> {
        target: &'a str,
        results: &'a [Answer],
    }
    let target = &tables.description().target;
    console::print(|out| match args.format {
        Format::Text => write_text(&answers, out),
        Format::Json => write_json(out, &Answers { target, results: &answers }),
    })?;
    // The system frees them faster than their destructors would.
    std::mem::forget(tables);
    Ok(Status::Passed)
}

/// Causes are those of a description, so there are none unless one gives the file back.
fn recover(path: &Path, release: Option<Release>) -> Result<Tables> {
    with_reading(path, |reading| {
        let mut options = VerifyOptions::default();
        (options.release, options.allow_overflow) = (release, true);
        let (verdict, tables) = reginc_verify::recover(reading, &options);
        let Some(tables) = tables else {
            let advice = "`why` needs a whole file that verifies, or its sources";
            return Err(Error::at(path, format_args!("{}; {advice}", verdict.summary)));
        };
        console::note("what is called declared is recovered from the file; --td gives its lines");
        Ok(tables)
    })
}

fn write_text(answers: &[Answer], out: &mut dyn Write) -> io::Result<()> {
    for (at, answer) in answers.iter().enumerate() {
        writeln!(out, "{}{}", if at > 0 { "\n" } else { "" }, inert(&answer.summary))?;
        let width = answer.steps.iter().map(|step| step.topic.len()).max().unwrap_or(0);
        for same in answer.steps.chunk_by(|a, b| a.topic == b.topic) {
            for (at, step) in same.iter().enumerate() {
                let topic = if at == 0 { step.topic } else { "" };
                writeln!(out, "  {topic:width$}  {}", inert(&step.text))?;
                if let Some(Line { file, line }) = &step.place {
                    writeln!(out, "  {:width$}    --> {}:{line}", "", printable(file))?;
                }
            }
        }
    }
    Ok(())
}
