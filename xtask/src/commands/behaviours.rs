//! `reginc behaviours`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use reginc_tables::{Behaviour, Release, Sign};
use reginc_verify::{VerifyOptions, verify};
use serde::Serialize;

use super::show::Format;
use crate::error::{Error, Result};
use crate::inputs::FileSet;
use crate::status::Status;
use crate::{console, report, sources};

const EXAMPLES: &str = "\
Examples:
  reginc behaviours                                 all of them, with the releases that have each
  reginc behaviours --inc X86GenRegisterInfo.inc    which of them wrote this file?";

/// List the changes that LLVM made to its register backend, by name
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Say which of them this file has
    #[arg(long, value_name = "FILE")]
    inc: Option<PathBuf>,
    /// Say which of them this release has
    #[arg(long, value_name = "N", value_parser = sources::release, conflicts_with = "inc")]
    llvm: Option<Release>,
    /// How to write the list
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Serialize)]
struct Listing {
    schema: u32,
    /// The release, and what is added to it or taken away.
    #[serde(skip_serializing_if = "Option::is_none")]
    release: Option<String>,
    behaviours: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    name: &'static str,
    meaning: &'static str,
    /// The first release that has it and, if it was undone, the last.
    since: u32,
    until: Option<u32>,
    shows_in: &'static str,
    needs: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    present: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    evidence: Option<&'static str>,
}

/// What a file shows: its set of behaviours, and those of them that its text decides.
struct Evidence {
    release: Release,
    seen: Vec<&'static str>,
    status: Status,
}

fn examine(path: &Path) -> Result<Evidence> {
    FileSet::read(path)?.whole()?.decode(|reading| {
        let mut options = VerifyOptions::default();
        (options.partial, options.allow_overflow) = (true, true);
        let verdict = verify(&reading, &options);
        let release = verdict.release.ok_or_else(|| match &reading.old_format {
            Some(format) => Error::at(path, format_args!("{format}: behaviours begin at LLVM 10")),
            None => Error::new(&verdict.summary),
        })?;
        if !verdict.outcome.passed() {
            console::warning(format_args!(
                "these behaviours do not explain the whole file: {}",
                verdict.summary
            ));
        }
        let seen = reading.layout.observed().map(|(name, _)| name).collect();
        Ok(Evidence { release, seen, status: verdict.outcome.into() })
    })
}

pub fn run(args: &Args) -> Result<Status> {
    let evidence = args.inc.as_deref().map(examine).transpose()?;
    let release = evidence.as_ref().map(|evidence| evidence.release).or(args.llvm);
    let row = |&behaviour: &Behaviour| Row {
        name: behaviour.name(),
        meaning: behaviour.meaning(),
        since: *behaviour.releases().start(),
        until: Some(*behaviour.releases().end()).filter(|&last| last < u32::MAX),
        shows_in: match behaviour.sign() {
            Sign::Text => "text",
            Sign::Spacing => "spacing",
            Sign::Values => "values",
            Sign::Banks => "banks",
            Sign::Input => "input",
            Sign::Refusal => "refusal",
        },
        needs: behaviour.needs().iter().map(|need| need.name()).collect(),
        present: release.map(|release| release.has(behaviour)),
        evidence: evidence.as_ref().map(|Evidence { release, seen, .. }| {
            if seen.contains(&behaviour.name()) {
                "seen"
            } else if release.has(behaviour) == release.preset().has(behaviour) {
                "assumed"
            } else {
                "deduced"
            }
        }),
    };
    let listing = Listing {
        schema: report::SCHEMA,
        release: release.map(|release| release.to_string()),
        behaviours: Behaviour::ALL.iter().map(row).collect(),
    };
    console::print(|out| match args.format {
        Format::Text => listing.write_text(out),
        Format::Json => {
            serde_json::to_writer_pretty(&mut *out, &listing)?;
            writeln!(out)
        }
    })?;
    Ok(evidence.map_or(Status::Passed, |evidence| evidence.status))
}

impl Listing {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        self.release.iter().try_for_each(|release| writeln!(out, "{release}\n"))?;
        let width = self.behaviours.iter().map(|row| row.name.len()).max().unwrap_or_default();
        for Row { name, meaning, since, until, shows_in, present, evidence, .. } in &self.behaviours
        {
            let releases =
                until.map_or(format!("from {since}"), |last| format!("{since} to {last}"));
            write!(out, "{name:width$}  {releases:8}  {shows_in:7}  ")?;
            if let Some(present) = present {
                write!(out, "{:3}  ", if *present { "yes" } else { "no" })?;
            }
            evidence.iter().try_for_each(|evidence| write!(out, "{evidence:7}  "))?;
            writeln!(out, "{meaning}")?;
        }
        Ok(())
    }
}
