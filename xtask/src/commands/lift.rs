//! `reginc lift`.

use std::path::{Path, PathBuf};

use reginc_inc::Reading;
use reginc_tables::{Description, Release, generate};
use reginc_verify::{LiftError, Outcome, VerifyOptions, lift, verify, verify_against};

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
    let (text, verdict, evaluated) = with_reading(&args.inc, |reading| {
        let release = args.llvm.or_else(|| verify(reading, &VerifyOptions::AS_WRITTEN).release);
        let release = release.ok_or(LiftError::Incomplete).at(&args.inc)?;
        let tables = lift(&reading.info, release).at(&args.inc)?.tables;
        let text = tables.description().to_tablegen(release);
        let evaluated = gives_back(&text, tables.description(), release, reading);
        Ok((text, verify_against(reading, tables, &VerifyOptions::AS_WRITTEN), evaluated))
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
        return Ok(Status::Failed);
    }
    let unwritable = |why| format!("the file is consistent, but the text written for it {why}");
    evaluated.map(|()| Status::Passed).map_err(unwritable).at(&args.inc)
}

/// Evaluates `text` with the embedded stand-in for LLVM's include files, and compares its tables.
fn gives_back(
    text: &str,
    description: &Description,
    release: Release,
    reading: &Reading,
) -> std::result::Result<(), String> {
    const MAIN: &str = "lifted.td";
    let read = |path: &Path| match path {
        _ if path == MAIN => Ok(text.into()),
        _ if path.ends_with("ValueTypes.td") => {
            reginc_corpus::read(path).map(|prelude| with_types(&prelude, description, release))
        }
        _ => reginc_corpus::read(path),
    };
    let evaluate = |includes: Release| {
        let mut options = sources::embedded(includes.major());
        (options.release, options.strict) = (Some(release), true);
        (options.any_includes, options.allow_overflow) = (true, true);
        generate(Path::new(MAIN), &read, &options)
    };
    // A behaviour beyond the release can need a field that only later include files have.
    let later =
        Release::all().filter(|it| it.major() > release.major() && release.added().count() > 0);
    let generated = evaluate(release)
        .or_else(|error| later.filter_map(|it| evaluate(it).ok()).next().ok_or(error))
        .map_err(|error| format!("is refused:\n{error}"))?;
    let verdict = verify_against(reading, generated.tables, &VerifyOptions::AS_WRITTEN);
    match verdict.findings.first() {
        _ if verdict.outcome.passed() => Ok(()),
        first => {
            Err(format!("gives other tables: {}", first.map_or(&verdict.summary, |it| &it.message)))
        }
    }
}

/// The stand-in for `ValueTypes.td`, with the description's types in place of its own few.
fn with_types(prelude: &[u8], description: &Description, release: Release) -> Vec<u8> {
    let prelude = String::from_utf8_lossy(prelude);
    let mut text = prelude.split("\ndefset").next().unwrap_or_default().to_owned();
    for ((id, printed), number) in description.types.entries().zip(1..) {
        let record = description.type_record(id, release);
        text +=
            &format!("\ndef {record} : BuiltinType<8, !listsplat({number}, 16), \"{printed}\">;");
    }
    text.into_bytes()
}
