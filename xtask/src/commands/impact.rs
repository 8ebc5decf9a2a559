//! `reginc impact`.

use std::io::{self, Write};
use std::path::PathBuf;

use rayon::prelude::*;
use reginc_compare::diff::{self, Kind};
use reginc_compare::impact::Impact;
use reginc_load::scan::{self, Mended, Scan};
use reginc_target::Finding;

use crate::error::{Error, Result};
use crate::outputs::{self, Outputs};
use crate::report::{Report, ReportArgs, Section};
use crate::side::{Needs, Pair, PairArgs};
use crate::status::Status;
use crate::{console, inputs};

const EXAMPLES: &str = "\
Exits 1 if any line is affected, or with --fix, if any is left to mend by hand.

Examples:
  reginc impact --git origin/main...
  reginc impact old/X86GenRegisterInfo.inc new/X86GenRegisterInfo.inc --in src tests
  reginc impact llvm-project-21 llvm-project-22 --target RISCV --fix --dry-run";

/// Find the lines of C++, MIR and tests whose meaning a change to the registers alters
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The files and folders to scan [default: the backend folders and tests of NEW]
    #[arg(long = "in", value_name = "PATH", num_args = 1..)]
    paths: Vec<PathBuf>,
    /// Rewrite the renamed names and the flag words
    #[arg(long)]
    fix: bool,
    /// With --fix, print the patch and change nothing
    #[arg(long, requires = "fix")]
    dry_run: bool,
    /// Accept lone parts and excerpts, such as the enums alone
    #[arg(long)]
    partial: bool,
    #[command(flatten)]
    operands: PairArgs,
    #[command(flatten)]
    report: ReportArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let pairs = args.operands.pairs(Needs { partial: args.partial, ..Needs::default() })?;
    let (mut sections, mut sides, mut compared) = (Vec::new(), Vec::new(), Vec::new());
    for pair in &pairs {
        let passed = |name: &str, verdict: &str| Section::new(name, Status::Passed, verdict);
        sections.push(match pair {
            Pair::Unreadable(path, error) => Section::unchecked(path, error),
            Pair::Unchanged { name, .. } => passed(name, UNAFFECTED),
            Pair::OnlyOld(old) => passed(old.name(), "not scanned: only OLD has this target"),
            Pair::OnlyNew(new) => passed(new.name(), "not scanned: only NEW has this target"),
            Pair::Both(both) => {
                let [old, new] = &**both;
                let damaged = both.iter().find_map(|side| Some((side, side.damage.as_ref()?)));
                if let Some((side, damage)) = damaged {
                    Section::unchecked(
                        &side.path,
                        &Error::new(format_args!("{damage}; damaged tables cannot be compared")),
                    )
                } else if !diff::have_common_ground(old.info(), new.info()) {
                    Section::unchecked(
                        &new.path,
                        &Error::at(&new.path, "has no kind of table in common with OLD"),
                    )
                } else {
                    sides.push([old, new]);
                    compared.push((sections.len(), pair));
                    passed(new.name(), UNAFFECTED)
                }
            }
        });
    }
    let is_fixing = args.fix && !args.dry_run;
    let impacts = sides.par_iter().map(|[old, new]| Impact::new(&old.tables, &new.tables));
    let (scans, mended) = scan::scan(&sides, impacts.collect(), &args.paths, is_fixing)?;
    if is_fixing {
        write_in_place(&mended)?;
    }
    // Nor may the report overwrite a file that was fixed, or that was named and needed no scan.
    args.paths
        .iter()
        .chain(mended.iter().filter_map(|it| it.on_disk.as_ref()))
        .for_each(|path| inputs::protect(path));
    let unfixable = scans.iter().flat_map(|it| &it.hits).filter(|hit| hit.fix.is_none()).count();
    for ((at, pair), scan) in compared.into_iter().zip(scans) {
        let section = section(&sections[at].name, scan, is_fixing).assuming(pair.assumed());
        sections[at] = pair.paths().into_iter().fold(section, Section::input);
    }
    if !args.dry_run {
        return Report::new("impact", sections).emit(&args.report);
    }
    for section in sections.iter().filter(|it| it.status == Status::Unchecked) {
        console::error(&section.verdict);
    }
    if unfixable > 0 {
        console::note(format_args!("findings that --fix cannot mend: {unfixable}"));
    }
    outputs::write(args.report.output.as_deref(), |out| {
        mended.iter().try_for_each(|file| write_patch(file, out))
    })?;
    Ok(sections.iter().map(|it| it.status).max().unwrap_or(Status::Unchecked))
}

const UNAFFECTED: &str = "no name or number has changed";

fn section(name: &str, scan: Scan, is_fixing: bool) -> Section {
    let Some(files) = scan.files else { return Section::new(name, Status::Passed, UNAFFECTED) };
    let (fixed, left): (Vec<_>, Vec<_>) =
        scan.hits.into_iter().partition(|hit| is_fixing && hit.fix.is_some());
    let fixable = left.iter().filter(|hit| hit.fix.is_some()).count();
    let counts =
        [("findings", left.len()), ("of which --fix mends", fixable), ("fixed", fixed.len())];
    let counts = counts
        .iter()
        .enumerate()
        .filter(|(at, it)| *at == 0 || it.1 > 0)
        .map(|(_, (what, count))| format!("{what}: {count}"));
    let verdict =
        Vec::from_iter([format!("files scanned: {files}")].into_iter().chain(counts)).join("; ");
    let (status, verdict) = match scan.obstacles.first() {
        Some(first) => (Status::Unchecked, first.clone()),
        None => (Status::passed_if(left.is_empty()), verdict),
    };
    let fixed = fixed.iter().map(|hit| format!("{}: {}", hit.finding.place, hit.finding.message));
    Section::new(name, status, verdict)
        .findings(left.into_iter().map(|hit| hit.finding))
        .list("fixed", fixed.collect())
        .list("not scanned", scan.obstacles)
}

/// What `gate` shows of a scan.
pub fn findings(scan: Scan) -> Vec<Finding> {
    let obstacles =
        scan.obstacles.into_iter().map(|why| Finding::error(Kind::NotScanned.id(), why));
    scan.hits.into_iter().map(|hit| hit.finding).chain(obstacles).collect()
}

/// All files change, or none.
fn write_in_place(files: &[Mended]) -> Result<()> {
    let mut outputs = Outputs::default();
    for Mended { name, on_disk, after, .. } in files {
        let in_git = || {
            Error::at(
                name.as_ref(),
                "NEW is not the work tree, so --fix has nowhere to write; use --dry-run or --in",
            )
        };
        outputs.stage(on_disk.as_ref().ok_or_else(in_git)?, |out| out.write_all(after))?;
    }
    outputs.commit()
}

fn write_patch(Mended { name, before, after, .. }: &Mended, out: &mut dyn Write) -> io::Result<()> {
    let path = console::printable(name.trim_start_matches('/'));
    writeln!(out, "--- a/{path}\n+++ b/{path}")?;
    // Only a hunk writes bytes that are no UTF-8 as they are.
    let diff = similar::TextDiff::from_lines(&before[..], &after[..]);
    diff.unified_diff().iter_hunks().try_for_each(|hunk| hunk.to_writer(&mut *out))
}
