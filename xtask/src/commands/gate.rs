//! `reginc gate`.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use rayon::prelude::*;
use reginc_check::diff::Kind;
use reginc_check::gate::{self, Action, Policy, Preset, Ruling};
use reginc_check::lint::{self, Baseline};
use reginc_check::{Finding, Level};

use crate::comparison::{Comparison, Sides};
use crate::error::{At, Result};
use crate::report::{Format, Report, ReportArgs, Section};
use crate::side::Pair;
use crate::status::Status;
use crate::{inputs, outputs};

const EXAMPLES: &str = "\
Examples:
  reginc gate --git origin/main...
  reginc gate old new --preset nfc
  reginc gate old new --draft-exceptions draft.toml
  reginc gate ARM.json new/ARMGenRegisterInfo.inc --policy reginc.toml --format github";

const PRESETS: [(&str, Preset, &str); 3] = [
    ("nfc", Preset::Nfc, "No byte may change"),
    (
        "rebase",
        Preset::Rebase,
        "Renumbering, renames and additions pass; removals and changed facts fail",
    ),
    ("consumer", Preset::Consumer, "Numbers, encodings and DWARF numbers are frozen"),
];

fn presets() -> impl TypedValueParser<Value = Preset> {
    let names = PRESETS.map(|(name, _, help)| PossibleValue::new(name).help(help));
    let preset = |name: String| PRESETS.iter().find(|one| one.0 == name).map(|one| one.1);
    PossibleValuesParser::new(names).try_map(move |name| preset(name).ok_or("no such preset"))
}

/// Verify NEW, compare it with OLD, lint it, and decide
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    sides: Sides,
    /// What may change [default: the policy's preset, or else rebase]
    #[arg(long, value_parser = presets())]
    preset: Option<Preset>,
    /// Rules and exceptions, in TOML
    #[arg(long, value_name = "FILE")]
    policy: Option<PathBuf>,
    /// Lint findings to accept, from `reginc lint --write-baseline`
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Write an exception for each denied change, with the reason left for you to give
    #[arg(long, value_name = "FILE")]
    draft_exceptions: Option<PathBuf>,
    #[command(flatten)]
    report: ReportArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let mut policy = match &args.policy {
        Some(path) => Policy::from_toml(&inputs::read_text(path)?).at(path)?,
        None => Policy::default(),
    };
    policy.preset = args.preset.unwrap_or(policy.preset);
    let baseline = super::lint::read_baseline(args.baseline.as_deref())?;
    let pairs = args.sides.pairs(true)?;
    let gate = Gate { args, policy, baseline };
    let decide = |pair| match gate.decide(pair) {
        Ok((section, judged)) => (section, Some(judged)),
        Err(section) => (*section, None),
    };
    let (mut sections, rulings): (Vec<_>, Vec<_>) = pairs.par_iter().map(decide).unzip();

    let judged = rulings.iter().flatten().map(|(target, rulings)| (*target, &rulings[..]));
    let judged: Vec<_> = judged.collect();
    if let Some(path) = &args.draft_exceptions {
        outputs::write(Some(path), |out| {
            out.write_all(gate::draft_exceptions(&judged).as_bytes())
        })?;
    }
    // An exception may well be for a target that could not be read.
    if let Some(path) = args.policy.as_ref().filter(|_| judged.len() == pairs.len()) {
        let all_targets = args.sides.operands.covers_all_targets();
        let stale = gate.policy.stale_exceptions(&judged, all_targets);
        if !stale.is_empty() {
            let stale =
                stale.into_iter().map(|finding| finding.in_file(path.display().to_string()));
            let section = Section::new("policy", Status::Failed, "has stale exceptions");
            sections.push(section.input(path).findings(stale));
        }
    }
    Report::new("gate", sections).emit(&args.report)
}

struct Gate<'a> {
    args: &'a Args,
    policy: Policy,
    baseline: Baseline,
}

/// A target's name with the rulings on its changes.
type Judged<'a> = (&'a str, Vec<Ruling>);

impl Gate<'_> {
    fn decide<'a>(
        &self,
        pair: &'a Pair,
    ) -> std::result::Result<(Section, Judged<'a>), Box<Section>> {
        let comparison = Comparison::new(pair)?;
        let Comparison { name, old, new, .. } = comparison;
        // Damage that only NEW has is a lint error.
        comparison.refuse_damage(old)?;
        let verified = match new.and_then(|new| self.args.sides.verify(new)) {
            Some(section) if section.status == Status::Unchecked => return Err(section.into()),
            verified => verified,
        };
        let unverified = verified.as_ref().map_or(Status::Passed, |section| section.status);
        let rulings = self.policy.judge(name, &comparison.diff, comparison.same_text);
        let lints = self.added_lints(&comparison);

        let denied = rulings.iter().filter(|ruling| ruling.action == Action::Deny).count();
        let faults = lints.iter().filter(|finding| finding.level == Level::Error).count();
        let status = Status::passed_if(denied + faults == 0).max(unverified);
        let mut verdict = format!(
            "{} {}: {}",
            if status == Status::Passed { "passes" } else { "fails" },
            self.policy.preset,
            comparison.summary()
        );
        for (count, what) in
            [(denied, "denied"), (faults, "new lint errors")].iter().filter(|one| one.0 > 0)
        {
            verdict += &format!("; {what}: {count}");
        }
        if unverified == Status::Failed {
            verdict += "; NEW does not verify";
        }

        let unexcused = rulings.iter().filter(|ruling| ruling.reason.is_none());
        // That the text differs goes without saying, unless it matters.
        let shown =
            unexcused.filter(|one| one.change.kind != Kind::Format || one.action != Action::Allow);
        let levels = shown.map(|ruling| (&ruling.change, ruling.action.level()));
        let excused = rulings
            .iter()
            .filter_map(|one| Some(format!("{} ({})", one.change, one.reason.as_ref()?)));
        let mut section = comparison.section(status, verdict, levels, &self.args.report);
        section = section.folded_list("allowed by exceptions", excused.collect());
        if let Some(verified) = verified {
            section = section
                .list("verification of NEW", vec![verified.verdict])
                .findings(verified.findings);
        } else if new.is_some_and(|new| new.assumed.is_none()) {
            section.verdict += "; NEW was not verified";
        }
        section = section.findings(lints);
        if self.args.report.format == Format::Json {
            section = section.data("preset", self.policy.preset).data("changes", &rulings);
        }
        Ok((section, (name, rulings)))
    }

    fn added_lints(&self, comparison: &Comparison) -> Vec<Finding> {
        let Some(new) = comparison.new else { return Vec::new() };
        let mut known = comparison.old.map_or_else(Vec::new, |old| old.lints.clone());
        // What OLD's sources excuse is not new, just because NEW has no sources to excuse it.
        if let Some(old) = comparison.old.filter(|old| old.built.is_some() && new.built.is_none()) {
            known.extend(lint::lint(old.info(), old.tables.release));
        }
        let added = gate::added_lints(&known, new.lints.clone(), &comparison.diff).into_iter();
        let added = added.filter(|lint| !self.baseline.accepts(comparison.name, lint));
        added.map(|lint| self.baseline.temper(comparison.name, lint).finding).collect()
    }
}
