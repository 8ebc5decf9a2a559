//! `reginc lint`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use reginc_inspect::lint::{Baseline, Lint, RULES};
use reginc_target::Level;

use crate::error::{At, Error, Result};
use crate::report::{Report, ReportArgs, Section};
use crate::side::{Needs, Side, TargetArgs};
use crate::status::Status;
use crate::{console, inputs, outputs};

const EXAMPLES: &str = "\
Exits 1 if there is a warning or an error that the baseline does not accept.

Examples:
  reginc lint --inc new/ARMGenRegisterInfo.inc
  reginc lint --inc old --write-baseline known.json
  reginc lint --inc old --baseline known.json
  reginc lint --td llvm-project --target ARM
  reginc lint --explain index-overrun";

/// Find faults in tables that are faithful to their description, and wrong all the same
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A register file, a folder, an export, a top .td file or an LLVM source tree; may be repeated
    #[arg(long, visible_alias = "td", value_name = "PATH", required_unless_present = "explain")]
    inc: Vec<PathBuf>,
    /// Findings to accept
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Accept every warning and error found, and record them in this file
    #[arg(long, value_name = "FILE", conflicts_with = "baseline")]
    write_baseline: Option<PathBuf>,
    /// Accept lone parts and excerpts, and run the rules that they allow
    #[arg(long)]
    partial: bool,
    /// Explain a rule, or all of them
    #[arg(long, value_name = "RULE", num_args = 0..=1, default_missing_value = "all", exclusive = true)]
    explain: Option<String>,
    #[command(flatten)]
    targets: TargetArgs,
    #[command(flatten)]
    report: ReportArgs,
}

/// What is kept of a side, so that few are in memory at once.
struct Linted {
    target: String,
    assumed: Option<String>,
    lints: Vec<Lint>,
}

pub fn run(args: &Args) -> Result<Status> {
    if let Some(rule) = &args.explain {
        return explain(rule);
    }
    let mut baseline = read_baseline(args.baseline.as_deref())?;
    let lint = |side: Side| {
        Ok(Linted { target: side.name().to_owned(), assumed: side.assumed, lints: side.lints })
    };
    let linted =
        args.targets.each(&args.inc, Needs { lints: true, partial: args.partial }, lint)?;
    let results = || linted.iter().map(|(_, result)| result);
    if let Some(path) = args.write_baseline.as_ref().filter(|_| results().all(Result::is_ok)) {
        baseline = write_baseline(path, results().flatten())?;
    }
    let sections = linted.into_iter().map(|(path, linted)| match linted {
        Ok(linted) => section(linted, &baseline).input(&path),
        Err(error) => Section::unchecked(&path, &error),
    });
    Report::new("lint", sections.collect()).emit(&args.report)
}

pub(super) fn read_baseline(path: Option<&Path>) -> Result<Baseline> {
    path.map_or(Ok(Baseline::default()), |path| {
        Baseline::from_json(&inputs::read_text(path)?).at(path)
    })
}

/// Updates the targets that were linted, and keeps what the file says of others.
fn write_baseline<'a>(path: &Path, linted: impl Iterator<Item = &'a Linted>) -> Result<Baseline> {
    let is_written = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    let earlier =
        || Baseline::from_json(&inputs::as_utf8(&inputs::peek(path).at(path)?).at(path)?).at(path);
    let mut baseline = if is_written { earlier()? } else { Baseline::default() };
    let mut by_target = BTreeMap::<_, Vec<_>>::new();
    for Linted { target, lints, .. } in linted {
        let failing = lints.iter().filter(|lint| lint.finding.level > Level::Note);
        by_target.entry(target).or_default().extend(failing);
    }
    by_target.into_iter().for_each(|(target, lints)| baseline.replace(target, lints));
    outputs::write(Some(path), |out| baseline.write_json(out))?;
    Ok(baseline)
}

fn section(Linted { target, assumed, lints }: Linted, baseline: &Baseline) -> Section {
    let unused = baseline.unused(&target, &lints);
    let lints = lints.into_iter().map(|lint| baseline.temper(&target, lint));
    let (accepted, lints): (Vec<_>, Vec<_>) =
        lints.partition(|lint| baseline.accepts(&target, lint));
    let count = |level| lints.iter().filter(|lint| lint.finding.level == level).count();
    let counts = [Level::Error, Level::Warning, Level::Note].map(|level| (count(level), level));
    let status = Status::passed_if(counts[0].0 + counts[1].0 == 0);
    let counts = counts.iter().filter(|one| one.0 > 0);
    let counts: Vec<_> =
        counts.map(|&(n, level)| format!("{n} {level}{}", if n == 1 { "" } else { "s" })).collect();
    let verdict = if counts.is_empty() { "no findings".to_owned() } else { counts.join(", ") };

    let mut findings: Vec<_> = lints.into_iter().map(|lint| lint.finding).collect();
    for rule in RULES {
        let first = findings.iter_mut().find(|finding| finding.id == rule.id);
        first.into_iter().for_each(|finding| finding.notes.push(rule.explanation.to_owned()));
    }
    (Section::new(target, status, verdict).assuming(assumed).findings(findings))
        .folded_list(
            "accepted by the baseline",
            accepted.into_iter().map(|lint| lint.finding.message).collect(),
        )
        .list("in the baseline, but no longer found", unused)
}

fn explain(id: &str) -> Result<Status> {
    let rules: Vec<_> = RULES.iter().filter(|rule| id == "all" || rule.id == id).collect();
    if rules.is_empty() {
        let ids: Vec<_> = RULES.iter().map(|rule| rule.id).collect();
        return Err(Error::new(format_args!(
            "there is no rule `{id}`; the rules are {}",
            ids.join(", ")
        )));
    }
    console::print(|out| {
        rules.iter().try_for_each(|rule| {
            writeln!(out, "{} ({})\n  {}", rule.id, rule.level, rule.explanation)
        })
    })?;
    Ok(Status::Passed)
}
