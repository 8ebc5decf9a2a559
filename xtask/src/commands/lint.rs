//! `reginc lint`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use reginc_inspect::lint::{Baseline, Lint, RULES, Suite};
use reginc_target::{Finding, Level};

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
    #[command(flatten)]
    baseline: BaselineArgs,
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

/// The options of the commands that keep a baseline.
#[derive(clap::Args)]
pub(super) struct BaselineArgs {
    /// Findings to accept
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Accept every warning and error found, and record them in this file
    #[arg(long, value_name = "FILE", conflicts_with = "baseline")]
    write_baseline: Option<PathBuf>,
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
    let suite: Suite = RULES.iter().map(|rule| rule.id).collect();
    let mut baseline = args.baseline.read()?;
    let lint = |mut side: Side| {
        let (assumed, lints) = (side.assumed.take(), side.lints());
        let linted = Linted { target: side.name().to_owned(), assumed, lints };
        // The report need not wait for this.
        rayon::spawn(|| drop(side));
        Ok(linted)
    };
    let linted =
        args.targets.each(&args.inc, Needs { lints: true, partial: args.partial }, lint)?;
    let results = || linted.iter().map(|(_, result)| result);
    if results().all(Result::is_ok) {
        let found = results().flatten().map(|linted| (&*linted.target, &*linted.lints));
        args.baseline.write(&mut baseline, &suite, found)?;
    }
    let sections = linted.into_iter().map(|(path, linted)| match linted {
        Ok(linted) => section(linted, &baseline, &suite).input(&path),
        Err(error) => Section::unchecked(&path, &error),
    });
    Report::new("lint", sections.collect()).emit(&args.report)
}

pub(super) fn read_baseline(path: Option<&Path>) -> Result<Baseline> {
    path.map_or(Ok(Baseline::default()), |path| {
        Baseline::from_json(&inputs::read_text(path)?).at(path)
    })
}

impl BaselineArgs {
    pub fn read(&self) -> Result<Baseline> {
        read_baseline(self.baseline.as_deref())
    }

    /// If asked to, updates the targets that were checked, and keeps all else that the file says.
    pub fn write<'a>(
        &self,
        baseline: &mut Baseline,
        suite: &Suite,
        found: impl IntoIterator<Item = (&'a str, &'a [Lint])>,
    ) -> Result<()> {
        let Some(path) = &self.write_baseline else { return Ok(()) };
        if path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) {
            let earlier = inputs::peek(path).at(path)?;
            *baseline = Baseline::from_json(&inputs::as_utf8(&earlier).at(path)?).at(path)?;
        }
        let mut by_target = BTreeMap::<_, Vec<_>>::new();
        for (target, lints) in found {
            let failing = lints.iter().filter(|lint| lint.finding.level > Level::Note);
            by_target.entry(target).or_default().extend(failing);
        }
        by_target.into_iter().for_each(|(target, lints)| baseline.replace(suite, target, lints));
        outputs::write(Some(path), |out| baseline.write_json(out))
    }
}

fn section(
    Linted { target, assumed, lints }: Linted,
    baseline: &Baseline,
    suite: &Suite,
) -> Section {
    let unused = baseline.unused(suite, &target, &lints);
    let lints = lints.into_iter().map(|lint| baseline.temper(&target, lint));
    let (accepted, lints): (Vec<_>, Vec<_>) =
        lints.partition(|lint| baseline.accepts(&target, lint));
    let findings = lints.into_iter().map(|lint| lint.finding).collect();
    (judged(&target, findings, RULES.iter().map(|rule| (rule.id, rule.explanation))))
        .assuming(assumed)
        .folded_list(
            "accepted by the baseline",
            accepted.into_iter().map(|lint| lint.finding.message).collect(),
        )
        .list("in the baseline, but no longer found", unused)
}

/// A section that counts its findings, and explains each rule at the first of them.
pub(super) fn judged(
    target: &str,
    mut findings: Vec<Finding>,
    explanations: impl Iterator<Item = (&'static str, &'static str)>,
) -> Section {
    let count = |level| findings.iter().filter(|finding| finding.level == level).count();
    let counts = [Level::Error, Level::Warning, Level::Note].map(|level| (count(level), level));
    let status = Status::passed_if(counts[0].0 + counts[1].0 == 0);
    let counts = counts.iter().filter(|one| one.0 > 0);
    let counts: Vec<_> =
        counts.map(|&(n, level)| format!("{n} {level}{}", if n == 1 { "" } else { "s" })).collect();
    let verdict = if counts.is_empty() { "no findings".to_owned() } else { counts.join(", ") };

    for (id, explanation) in explanations {
        let first = findings.iter_mut().find(|finding| finding.id == id);
        first.into_iter().for_each(|finding| finding.notes.push(explanation.to_owned()));
    }
    Section::new(target, status, verdict).findings(findings)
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
