//! `reginc verify`.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use reginc_check::{Outcome, Proof, TableProof, Verdict, VerifyOptions, verify, verify_against};
use reginc_inc::{Reading, Source};
use reginc_tablegen::Sources;
use reginc_tables::{Release, SourceOptions, Tables, generate, release_of_includes};

use crate::console;
use crate::error::{Error, Result};
use crate::inputs::{self, FileSet};
use crate::progress::Progress;
use crate::report::{Report, ReportArgs, Section};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  reginc verify                                    check the embedded corpus
  reginc verify --inc X86GenRegisterInfo.inc       is the file consistent?
  reginc verify --inc build/lib/Target             every register file in a build tree
  reginc verify --inc X86GenRegisterInfo.inc --td llvm/lib/Target/X86/X86.td \\
      -I llvm/lib/Target/X86 -I llvm/include       is it what the sources give?
  reginc verify --inc X86GenRegisterInfoHeader.inc --partial";

/// Rebuild register files and compare them byte for byte
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A register file (the stub, for LLVM 22 and later) or a folder to search
    #[arg(long, value_name = "PATH", num_args = 1..)]
    inc: Vec<PathBuf>,
    /// Rebuild from this .td file, so that nothing is assumed
    #[arg(long, value_name = "FILE", requires = "inc")]
    td: Option<PathBuf>,
    /// A folder to search for included .td files
    #[arg(short = 'I', value_name = "DIR", requires = "td")]
    include_dirs: Vec<PathBuf>,
    /// A macro for TableGen's preprocessor
    #[arg(short = 'D', value_name = "NAME", requires = "td")]
    defines: Vec<String>,
    /// Evaluate every record of the .td, not only those that the tables depend on
    #[arg(long, requires = "td")]
    strict: bool,
    /// The LLVM release [default: told by the include files, or else by the text]
    #[arg(long, value_name = "N", value_parser = parse_release)]
    llvm: Option<Release>,
    /// Accept a lone part, an excerpt or a truncated file, and check what is there
    #[arg(long, requires = "inc")]
    partial: bool,
    #[command(flatten)]
    report: ReportArgs,
}

fn parse_release(text: &str) -> std::result::Result<Release, String> {
    let known: Vec<_> = Release::all().map(Release::major).collect();
    let release = text.parse().ok().and_then(Release::new);
    release.ok_or_else(|| format!("the releases are {} to {}", known[0], known[known.len() - 1]))
}

pub fn run(args: &Args) -> Result<Status> {
    let sections = if args.inc.is_empty() { verify_corpus(args.llvm)? } else { verify_paths(args) };
    Report::new("verify", sections).emit(&args.report)
}

fn verify_paths(args: &Args) -> Vec<Section> {
    let found = args.inc.iter().flat_map(|path| match inputs::find_register_files(path) {
        Ok(files) => files.into_iter().map(|file| (file, None)).collect(),
        Err(error) => vec![(path.clone(), Some(error))],
    });
    let found: Vec<_> = found.collect();
    let progress = Progress::new("verifying", found.len());
    let sections = found.par_iter().with_max_len(1).map(|(path, error)| {
        let checked = progress.step(path.display(), || match error {
            Some(error) => Err(Error::new(error)),
            None => verify_path(path, args),
        });
        checked.unwrap_or_else(|error| Section::unchecked(path, &error))
    });
    let mut sections: Vec<_> = sections.collect();
    // Two builds of one target are told apart by their paths.
    let names: Vec<_> = sections.iter().map(|section| section.name.clone()).collect();
    for (section, (path, _)) in sections.iter_mut().zip(&found) {
        if names.iter().filter(|&name| *name == section.name).count() > 1 {
            section.name = path.display().to_string();
        }
    }
    sections
}

fn verify_path(path: &Path, args: &Args) -> Result<Section> {
    let files = FileSet::read(path)?.whole()?.files;
    let names: Vec<_> = files.iter().map(|file| file.path.display().to_string()).collect();
    let sources = names.iter().zip(&files).map(|(name, file)| Source { name, bytes: &file.bytes });
    let reading = reginc_inc::read_files(&sources.collect::<Vec<_>>()).map_err(Error::new)?;
    let mut options = VerifyOptions::default();
    (options.release, options.partial) = (args.llvm, args.partial);
    let verdict = match &args.td {
        Some(td) => {
            let mut source = SourceOptions::default();
            (source.include_dirs, source.defines) =
                (args.include_dirs.clone(), args.defines.clone());
            (source.release, source.strict) = (args.llvm, args.strict);
            verify_with_source(&reading, td, source, &options)?
        }
        None => verify(&reading, &options),
    };
    Ok(section(path, &reading, verdict, args.report.all))
}

/// Where neither the user nor LLVM's include files tell the release, each that fits is tried.
fn verify_with_source(
    reading: &Reading,
    td: &Path,
    mut source: SourceOptions,
    options: &VerifyOptions,
) -> Result<Verdict> {
    let told =
        source.release.or_else(|| release_of_includes(&source.include_dirs, &inputs::read_limited));
    let fitting = reading.releases.iter().rev().filter_map(|&major| Release::new(major));
    let mut releases: Vec<_> =
        told.map_or_else(|| fitting.map(Some).collect(), |told| vec![Some(told)]);
    let last = releases.pop().flatten();
    let mut attempt = |release| {
        source.release = release;
        Ok(verify_against(reading, build(td, &inputs::read_limited, &source)?, options))
    };
    let mut attempts = releases.into_iter().flat_map(&mut attempt);
    attempts.find(|verdict: &Verdict| verdict.outcome.passed()).map_or_else(|| attempt(last), Ok)
}

fn build(td: &Path, sources: &dyn Sources, options: &SourceOptions) -> Result<Tables> {
    let generated = generate(td, sources, options).map_err(Error::new)?;
    generated.diagnostics.iter().for_each(console::say);
    Ok(generated.tables)
}

/// Checks each embedded output twice: from itself, and against its description.
fn verify_corpus(only: Option<Release>) -> Result<Vec<Section>> {
    let mut cases = reginc_corpus::cases();
    cases.retain(|case| only.is_none_or(|release| release.major() == case.release));
    if let Some(release) = only.filter(|_| cases.is_empty()) {
        return Err(Error::new(format_args!("the embedded corpus has no output of {release}")));
    }
    let progress = Progress::new("verifying", cases.len());
    let sections = cases.par_iter().map(|case| {
        let checked = progress.step(case.inc.display(), || verify_case(case));
        let mut section = checked.unwrap_or_else(|error| Section::unchecked(&case.inc, &error));
        section.name = format!("{} {}", case.name, case.release);
        section
    });
    Ok(sections.collect())
}

fn verify_case(case: &reginc_corpus::Case) -> Result<Section> {
    let stem = case.inc.with_extension("").display().to_string();
    let files = reginc_corpus::files().map(|(path, bytes)| (path.display().to_string(), bytes));
    let files: Vec<_> = files.filter(|(name, _)| name.starts_with(&stem)).collect();
    let sources: Vec<_> = files.iter().map(|(name, bytes)| Source { name, bytes }).collect();
    let reading = reginc_inc::read_files(&sources).map_err(Error::new)?;
    let options = VerifyOptions::default();
    let lifted = verify(&reading, &options);
    if lifted.outcome != Outcome::ByteIdentical {
        return Ok(section(&case.inc, &reading, lifted, true));
    }
    let mut source = SourceOptions::default();
    source.include_dirs = vec![reginc_corpus::PRELUDE.into()];
    source.defines = vec![reginc_corpus::release_macro(case.release)];
    source.release = Release::new(case.release);
    let tables = generate(&case.td, &reginc_corpus::read, &source).map_err(Error::new)?.tables;
    let mut verdict = verify_against(&reading, tables, &options);
    if verdict.outcome == Outcome::ByteIdentical {
        verdict.summary = format!(
            "byte-identical (LLVM {}; from the .inc alone and against the .td)",
            case.release
        );
    }
    Ok(section(&case.inc, &reading, verdict, true))
}

/// The report's section for a verdict. With `all`, each table has a line of its own.
pub fn section(path: &Path, reading: &Reading, mut verdict: Verdict, all: bool) -> Section {
    let status = match verdict.outcome {
        Outcome::Unchecked => Status::Unchecked,
        outcome => Status::passed_if(outcome.passed()),
    };
    let name = match &reading.info.target {
        target if target.is_empty() => {
            path.file_name().unwrap_or_default().to_string_lossy().into_owned()
        }
        target => target.clone(),
    };
    let mut section = Section::new(name, status, &verdict.summary).input(path);
    let groups = [
        (Proof::Differs, "tables that differ"),
        (Proof::Rebuilt, "rebuilt"),
        (Proof::Assumed, "assumed, so that only the .td can confirm them"),
        (Proof::NotChecked, "not checked"),
    ];
    if status != Status::Unchecked {
        for (proof, title) in groups {
            let tables = verdict.tables.iter().filter(|table| table.proof == proof);
            section = match status {
                Status::Passed if !all => section.list(title, run_together(tables)),
                _ => section.folded_list(title, tables.map(with_share).collect()),
            };
        }
        section = section.list("absent", verdict.absent.clone());
    }
    if status == Status::Passed {
        section = section.list("guessed to recover a description", verdict.assumptions.clone());
    }
    section.findings(std::mem::take(&mut verdict.findings)).data("verification", &verdict)
}

fn with_share(table: &TableProof) -> String {
    table.assumed_share.map_or(table.title.clone(), |share| format!("{} ({share})", table.title))
}

/// The titles of tables, several to a line.
fn run_together<'a>(tables: impl Iterator<Item = &'a TableProof>) -> Vec<String> {
    const WIDTH: usize = 94;
    let mut lines = Vec::<String>::new();
    for TableProof { title, .. } in tables {
        match lines.last_mut().filter(|line| line.len() + title.len() < WIDTH) {
            Some(line) => *line = format!("{line}, {title}"),
            None => lines.push(title.clone()),
        }
    }
    lines
}
