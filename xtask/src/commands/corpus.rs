//! `reginc corpus`: reference files from a real llvm-tblgen, and the check of them all.
//!
//! A reference folder holds `targets.tsv`, with a row for each output, so that it can be checked
//! again without LLVM. Paths in it are absolute, or relative to the folder.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rayon::prelude::*;
use reginc_tables::{Release, SourceOptions, generate};

use super::verify::{verify_both_ways, with_reading};
use crate::error::{At, Error, Result};
use crate::outputs::{self, Outputs};
use crate::progress::Progress;
use crate::report::{Report, ReportArgs, Section};
use crate::status::Status;
use crate::tblgen::{Tblgen, probe};
use crate::{console, inputs};

const EXAMPLES: &str = "\
Examples:
  reginc corpus build llvm-project reference --tblgen build/bin/llvm-tblgen
  reginc corpus check reference --target X86
  reginc corpus refresh corpus --tblgen llvm-tblgen-20 --tblgen llvm-tblgen-21";

const INDEX: &str = "targets.tsv";
const INDEX_HEADER: &str = "llvm\ttarget\tinc\ttd\tinclude_dirs";

/// The line that makes a file the top of a target's description.
const TOP_INCLUDE: &str = "include \"llvm/Target/Target.td\"";

/// Enough for a debug build of llvm-tblgen on the largest target.
pub const TIMEOUT: Duration = Duration::from_secs(1800);

/// Build reference files with a real llvm-tblgen, and check them all
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Run llvm-tblgen on every target of an LLVM checkout, then check what it wrote
    Build {
        /// llvm-project, or its llvm folder
        checkout: PathBuf,
        /// The llvm-tblgen of that checkout
        #[arg(long, value_name = "PATH")]
        tblgen: PathBuf,
        #[command(flatten)]
        folder: Folder,
    },
    /// Verify every file of a reference folder, both alone and against its .td
    Check {
        #[command(flatten)]
        folder: Folder,
        /// Only this LLVM major release; may be repeated
        #[arg(long, value_name = "N")]
        llvm: Vec<u32>,
    },
    /// Write the outputs in reginc's own corpus folder again
    Refresh {
        /// The folder that holds descriptions/ and prelude/
        #[arg(default_value = "corpus")]
        corpus: PathBuf,
        /// An llvm-tblgen whose outputs to write; may be repeated
        #[arg(long, value_name = "PATH", required = true)]
        tblgen: Vec<PathBuf>,
    },
}

#[derive(clap::Args)]
struct Folder {
    /// The folder of reference files
    dir: PathBuf,
    /// Only this target; may be repeated
    #[arg(long, value_name = "NAME")]
    target: Vec<String>,
    #[command(flatten)]
    report: ReportArgs,
}

/// A row of the index.
pub struct Reference {
    pub release: Release,
    pub target: String,
    inc: PathBuf,
    pub td: PathBuf,
    pub include_dirs: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<Status> {
    match &args.action {
        Action::Build { checkout, tblgen, folder } => build(checkout, tblgen, folder),
        Action::Check { folder, llvm } => {
            let mut references = read_index(&folder.dir)?;
            references
                .retain(|reference| llvm.is_empty() || llvm.contains(&reference.release.major()));
            let references = folder.select(references)?;
            let progress = Progress::new("verifying", references.len());
            let sections =
                references.iter().map(|row| check(row, &folder.dir, &progress)).collect();
            drop(progress);
            Report::new("corpus", sections).emit(&folder.report)
        }
        Action::Refresh { corpus, tblgen } => {
            tblgen.iter().try_for_each(|path| refresh(corpus, &Tblgen::open(path)?))?;
            Ok(Status::Passed)
        }
    }
}

impl Folder {
    fn select(&self, mut references: Vec<Reference>) -> Result<Vec<Reference>> {
        let known: BTreeSet<_> = references.iter().map(|reference| &reference.target).collect();
        if let Some(name) = self.target.iter().find(|name| !known.contains(name)) {
            let known = known.into_iter().cloned().collect::<Vec<_>>().join(", ");
            return Err(Error::new(format_args!("no target is called {name}; there are: {known}")));
        }
        if references.is_empty() {
            return Err(Error::at(&self.dir.join(INDEX), "no row to check"));
        }
        references.retain(|row| self.target.is_empty() || self.target.contains(&row.target));
        Ok(references)
    }
}

fn build(checkout: &Path, tblgen: &Path, folder: &Folder) -> Result<Status> {
    let tblgen = Tblgen::open(tblgen)?;
    let references = folder.select(find_targets(checkout, &tblgen)?)?;
    let progress = Progress::new("building and verifying", 2 * references.len());
    let write = |reference: &Reference| {
        let arguments = Tblgen::arguments(&reference.td, &reference.include_dirs, &[]);
        let inc = folder.dir.join(&reference.inc);
        progress.step(&reference.target, || write_output(&tblgen, arguments, &inc))
    };
    let written: Vec<Result<()>> = references.par_iter().with_max_len(1).map(write).collect();

    // Rows from earlier builds stay, so that one folder can gather several releases.
    let mut rows = if folder.dir.join(INDEX).exists() { read_index(&folder.dir)? } else { vec![] };
    rows.retain(|old| references.iter().all(|new| new.inc != old.inc));
    write_index(&folder.dir, rows.iter().chain(&references))?;

    let section = |(reference, written): (&Reference, Result<()>)| match written {
        Ok(()) => check(reference, &folder.dir, &progress),
        Err(error) => Section::unchecked(&reference.td, &error),
    };
    let sections = references.iter().zip(written).map(section).collect();
    drop(progress);
    Report::new("corpus", sections).emit(&folder.report)
}

fn find_targets(checkout: &Path, tblgen: &Tblgen) -> Result<Vec<Reference>> {
    let checkout = checkout.canonicalize().at(checkout)?;
    let llvm =
        if checkout.join("llvm/lib/Target").is_dir() { checkout.join("llvm") } else { checkout };
    let all_targets = llvm.join("lib/Target");
    let (files, mut options) = (td_files(&all_targets, 2)?, SourceOptions::default());
    options.include_dirs = vec![llvm.join("include")];
    let (release, _) = tblgen.behaviours(&options, probe::TIMEOUT)?;
    let mut references = Vec::new();
    for td in files {
        if String::from_utf8_lossy(&inputs::read(&td)?).lines().any(|l| l.starts_with(TOP_INCLUDE))
        {
            let target = stem(&td);
            let inc = format!("llvm/{}/inc/{target}GenRegisterInfo.inc", tblgen.version).into();
            let include_dirs =
                vec![td.with_file_name(""), llvm.join("include"), all_targets.clone()];
            references.push(Reference { release, target, inc, td, include_dirs });
        }
    }
    if references.is_empty() {
        return Err(Error::at(&all_targets, format_args!("no .td file here says {TOP_INCLUDE}")));
    }
    Ok(references)
}

/// The `.td` files exactly `depth` levels below `folder`, in order.
fn td_files(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let walk = walkdir::WalkDir::new(folder).follow_links(true).min_depth(depth).max_depth(depth);
    let entries = walk.sort_by_file_name().into_iter().map(|entry| entry.map_err(Error::new));
    let mut paths = entries.map(|entry| Ok(entry?.into_path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "td"));
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Has the tool write `inc`, and any parts beside it. They appear together or not at all.
fn write_output(tblgen: &Tblgen, mut arguments: Vec<OsString>, inc: &Path) -> Result<()> {
    let scratch = tempfile::tempdir().at(&std::env::temp_dir())?;
    let name = inc.file_name().unwrap_or_default();
    arguments.extend(["-o".into(), scratch.path().join(name).into()]);
    tblgen.require(&arguments, TIMEOUT)?;
    std::fs::create_dir_all(inc.with_file_name("")).at(inc)?;
    let mut outputs = Outputs::default();
    for file in inputs::FileSet::read(&scratch.path().join(name))?.whole()?.files {
        let path = inc.with_file_name(file.path.file_name().unwrap_or_default());
        outputs.stage(&path, |out| out.write_all(&file.bytes))?;
    }
    outputs.commit_changed()
}

fn write_index<'a>(dir: &Path, references: impl Iterator<Item = &'a Reference>) -> Result<()> {
    std::fs::create_dir_all(dir).at(dir)?;
    outputs::write(Some(&dir.join(INDEX)), |out| {
        writeln!(out, "{INDEX_HEADER}")?;
        for Reference { release, target, inc, td, include_dirs } in references {
            let dirs = std::env::join_paths(include_dirs).map_err(std::io::Error::other)?;
            let (inc, td, dirs) = (inc.display(), td.display(), dirs.display());
            writeln!(out, "{}\t{target}\t{inc}\t{td}\t{dirs}", release.spelt())?;
        }
        Ok(())
    })
}

pub fn read_index(dir: &Path) -> Result<Vec<Reference>> {
    let parse = |row: &str| {
        let [release, target, inc, td, dirs] = row.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Reference {
            release: Release::parse(release)?,
            target: target.into(),
            inc: inc.into(),
            td: td.into(),
            include_dirs: std::env::split_paths(dirs).collect(),
        })
    };
    let path = dir.join(INDEX);
    let text = String::from_utf8(inputs::peek(&path).at(&path)?).at(&path)?;
    let rows =
        (1..).zip(text.lines()).filter(|(_, row)| !row.is_empty() && !row.ends_with(INDEX_HEADER));
    let columns = INDEX_HEADER.replace('\t', ", ");
    let bad = |line| Error::at(&path, format_args!("line {line} is not a row of {columns}"));
    rows.map(|(line, row)| parse(row).ok_or_else(|| bad(line))).collect()
}

fn refresh(corpus: &Path, tblgen: &Tblgen) -> Result<()> {
    let prelude = [corpus.join(reginc_corpus::PRELUDE)];
    let (_, major) = tblgen.behaviours(&SourceOptions::default(), probe::TIMEOUT)?;
    let defines = [reginc_corpus::release_macro(major)];
    for td in td_files(&corpus.join("descriptions"), 1)? {
        if reginc_corpus::releases_named_in(&inputs::read(&td)?).contains(&major) {
            let inc = corpus.join(format!("outputs/{major}/{}GenRegisterInfo.inc", stem(&td)));
            write_output(tblgen, Tblgen::arguments(&td, &prelude, &defines), &inc)?;
            console::say(format_args!("wrote {}", inc.display()));
        }
    }
    Ok(())
}

fn check(reference: &Reference, dir: &Path, progress: &Progress) -> Section {
    let inc = dir.join(&reference.inc);
    let mut source = SourceOptions::default();
    source.include_dirs = reference.include_dirs.iter().map(|include| dir.join(include)).collect();
    source.release = Some(reference.release);
    (source.any_includes, source.allow_overflow) = (true, true);
    let from_source = || generate(&dir.join(&reference.td), &inputs::read_limited, &source);
    let checked = progress.step(inc.display(), || {
        with_reading(&inc, |reading| verify_both_ways(&inc, reading, from_source))
    });
    let mut section = checked.unwrap_or_else(|error| Section::unchecked(&inc, &error));
    section.name = format!("{} {}", reference.target, reference.release.major());
    section
}
