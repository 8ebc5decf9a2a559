//! `reginc lift`.

use std::path::PathBuf;

use reginc_check::{LiftError, Outcome, Verdict, VerifyOptions, lift, verify, verify_against};
use reginc_inc::Reading;
use reginc_tables::Release;

use super::verify::with_reading;
use crate::error::{At, Error, Result};
use crate::status::Status;
use crate::{console, outputs, sources};

const EXAMPLES: &str = "\
Examples:
  reginc lift --inc ARMGenRegisterInfo.inc -o ARM.td
  llvm-tblgen -gen-register-info -I llvm/include ARM.td   # gives the same file again";

/// Recover a TableGen description from a generated file
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The generated file; for a split set, its stub
    #[arg(long, value_name = "FILE")]
    inc: PathBuf,
    /// The release that wrote the file [default: the behaviours that explain it]
    #[arg(long, value_name = "N", value_parser = sources::release)]
    llvm: Option<Release>,
    /// The file to write [default: standard output]
    #[arg(short, value_name = "OUT")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Status> {
    let (text, verdict) = with_reading(&args.inc, |reading| {
        let release = args.llvm.or_else(|| verify(reading, &options()).release);
        recover(reading, release.ok_or(LiftError::Incomplete).at(&args.inc)?).at(&args.inc)
    })?;
    if verdict.outcome == Outcome::Unchecked {
        return Err(Error::at(&args.inc, verdict.summary));
    }
    outputs::write(args.output.as_deref(), |out| out.write_all(text.as_bytes()))?;
    if !verdict.outcome.passed() {
        let file = args.inc.display();
        console::error(format_args!(
            "{file}: the closest description does not give this file back; `reginc verify` says why"
        ));
    }
    Ok(Status::passed_if(verdict.outcome.passed()))
}

/// A description of tables that overflow is still theirs.
fn options() -> VerifyOptions {
    let mut options = VerifyOptions::default();
    options.allow_overflow = true;
    options
}

/// The description as TableGen, and whether it gives the file back.
fn recover(
    reading: &Reading,
    release: Release,
) -> std::result::Result<(String, Verdict), LiftError> {
    let tables = lift(&reading.info, release)?.tables;
    let text = tables.description().to_tablegen(release);
    Ok((text, verify_against(reading, tables, &options())))
}
