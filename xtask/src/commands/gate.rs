//! `reginc gate`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use rayon::prelude::*;
use reginc_compare::diff::{self, Change, Detail, Diff, Digest, Kind};
use reginc_compare::gate::{
    self, Action, Author, Case, Decision, Policy, Preset, Ruling, Upstream,
};
use reginc_compare::impact::Impact;
use reginc_inspect::lint::{self, Baseline, Lint};
use reginc_load::scan;
use reginc_target::{Finding, Level};

use crate::comparison::{Comparison, Sides, detail};
use crate::error::{At, Error, Result};
use crate::report::{Format, Report, ReportArgs, Section};
use crate::side::{Pair, Side};
use crate::status::Status;
use crate::{inputs, outputs};

const EXAMPLES: &str = "\
Examples:
  reginc gate --git origin/main...
  reginc gate old new --preset nfc
  reginc gate old new --draft-exceptions draft.toml
  reginc gate fork-20 fork-21 --upstream llvm-20 llvm-21
  reginc gate ARM.json new/ARMGenRegisterInfo.inc --policy reginc.toml --format github";

const PRESETS: [(&str, Preset, &str); 3] = [
    ("nfc", Preset::Nfc, "No byte may change"),
    (
        "rebase",
        Preset::Rebase,
        "Renumbering, renames and additions pass; removals and changed facts fail",
    ),
    (
        "consumer",
        Preset::Consumer,
        "Numbers, assembly names, encodings and DWARF numbers are frozen",
    ),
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
    /// For a fork that rebases: accept what upstream changed between these two
    #[arg(long, num_args = 2, value_names = ["UP_OLD", "UP_NEW"], action = clap::ArgAction::Set)]
    upstream: Vec<PathBuf>,
    /// Write an exception for each group of like denied changes, with the reason left blank
    #[arg(long, value_name = "FILE")]
    draft_exceptions: Option<PathBuf>,
    /// Delete from the policy each exception whose change OLD already has
    #[arg(long, requires = "policy")]
    prune_exceptions: bool,
    #[command(flatten)]
    report: ReportArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let text = match &args.policy {
        Some(path) if args.prune_exceptions => {
            inputs::as_utf8(&inputs::peek(path).at(path)?).at(path)?
        }
        Some(path) => inputs::read_text(path)?,
        None => Vec::new(),
    };
    let mut policy = match &args.policy {
        Some(path) => Policy::from_toml(&text).at(path)?,
        None => Policy::default(),
    };
    policy.preset = args.preset.unwrap_or(policy.preset);
    let baseline = super::lint::read_baseline(args.baseline.as_deref())?;
    let [pairs, upstream] = match &args.upstream[..] {
        [old, new] => args.sides.operands.pairs_beside([old, new], args.sides.needs(true))?,
        _ => [args.sides.pairs(true)?, Vec::new()],
    };
    pairs
        .iter()
        .flat_map(Pair::folders)
        .for_each(|(folder, target)| policy.add_folder(&folder, target));
    let upstream = compare_upstream(&upstream)?;
    let gate = Gate { args, policy, baseline, upstream };
    let decide = |pair| match gate.decide(pair) {
        Ok((section, decision)) => (section, Some(decision)),
        Err(section) => (*section, None),
    };
    let (mut sections, decisions): (Vec<_>, Vec<_>) = pairs.par_iter().map(decide).unzip();

    let decisions: Vec<_> = decisions.into_iter().flatten().collect();
    // An exception may well be for a target that could not be read.
    if let Some(path) = args.policy.as_ref().filter(|_| decisions.len() == pairs.len()) {
        let all_targets = args.sides.operands.covers_all_targets();
        let stale =
            gate.policy.stale_exceptions(&decisions, all_targets, |at| pairs[at].old_tables());
        let mut findings = stale.findings.clone();
        if args.prune_exceptions && findings.iter().any(|it| it.level == Level::Note) {
            let pruned = stale
                .prune(String::from_utf8_lossy(&text).trim_start_matches('\u{feff}'))
                .at(path)?;
            outputs::write(Some(path), |out| out.write_all(pruned.as_bytes()))?;
            findings.retain(|it| it.level != Level::Note);
        }
        let verdict =
            if findings.is_empty() { "has rules for no target" } else { "has stale exceptions" };
        if all_targets {
            findings.extend(
                gate.policy
                    .unknown_targets(&Vec::from_iter(decisions.iter().map(|it| &*it.target))),
            );
        }
        if !findings.is_empty() {
            let status = Status::passed_if(findings.iter().all(|it| it.level != Level::Error));
            let findings = findings.into_iter().map(|it| it.in_file(path.display().to_string()));
            sections.push(Section::new("policy", status, verdict).input(path).findings(findings));
        }
    }
    // Only pruning may write to the policy.
    args.policy.iter().for_each(|path| inputs::protect(path));
    if let Some(path) = &args.draft_exceptions {
        let draft = gate::draft_exceptions(decisions.iter());
        outputs::write(Some(path), |out| out.write_all(draft.as_bytes()))?;
    }
    // The process is about to end, and need not wait for this.
    rayon::spawn(|| drop(pairs));
    Report::new("gate", sections).emit(&args.report)
}

/// What cannot be read of upstream could be any target, so it stops them all.
fn compare_upstream(pairs: &[Pair]) -> Result<Vec<Comparison<'_>>> {
    let compared = pairs.par_iter().map(|pair| {
        let comparison = Comparison::new(pair, Detail::Brief)?;
        [comparison.old, comparison.new]
            .into_iter()
            .try_for_each(|it| comparison.refuse_damage(it))?;
        Ok(comparison)
    });
    let compared: Vec<std::result::Result<_, Box<Section>>> = compared.collect();
    let refuse = |section: Box<Section>| Error::new(format_args!("upstream: {}", section.verdict));
    compared.into_iter().map(|one| one.map_err(refuse)).collect()
}

struct Gate<'a> {
    args: &'a Args,
    policy: Policy,
    baseline: Baseline,
    upstream: Vec<Comparison<'a>>,
}

impl Gate<'_> {
    fn decide(&self, pair: &Pair) -> std::result::Result<(Section, Decision), Box<Section>> {
        let (old, new) = pair.old_and_new();
        let (comparison, (lints, known, impact)) =
            Comparison::beside(pair, detail(&self.args.report), |impact| {
                let lints = new.map_or_else(Vec::new, Side::lints);
                let known = old.map_or_else(Vec::new, |old| old.lints_like(&lints));
                (lints, known, affected_code(old.zip(new), impact))
            })?;
        let (name, lints) = (comparison.name, &lints[..]);
        // Damage that only NEW has is a lint error.
        comparison.refuse_damage(old)?;
        let verified = match new.and_then(|new| self.args.sides.verify(new)) {
            Some(section) if section.status == Status::Unchecked => return Err(section.into()),
            verified => verified,
        };
        let known = known_lints(&comparison, lints, known);
        let (upstream, impact) = (self.upstream_of(&comparison, lints)?, impact?);
        let case = Case {
            target: name,
            tables: [old, new].map(|side| side.map(Side::info)),
            lints: [&known, lints],
            diff: &comparison.diff,
            same_text: comparison.same_text,
            is_misprinted: verified.as_ref().is_some_and(|it| it.status == Status::Failed),
            upstream: upstream.as_ref(),
            impact: &impact,
        };
        let decision = self.policy.decide(&case, &self.baseline);

        let mut section = self.section(&comparison, &decision);
        match &upstream {
            Some(upstream) => {
                let left_out = in_brief(upstream.left_out(&comparison.diff));
                section = section.list("changed upstream, and not in the fork", left_out);
            }
            None if self.args.upstream.is_empty() => {}
            None => section.verdict += "; upstream has no such target",
        }
        if let Some(verified) = verified {
            section = section
                .list("verification of NEW", vec![verified.verdict])
                .findings(verified.findings);
        } else if new.is_some_and(|new| new.assumed.is_none()) {
            section.verdict += "; NEW was not verified";
        }
        Ok((section.findings(decision.lints.clone()), decision))
    }

    fn upstream_of(
        &self,
        fork: &Comparison,
        lints: &[Lint],
    ) -> std::result::Result<Option<Upstream>, Box<Section>> {
        let mut namesakes = self.upstream.iter().filter(|theirs| theirs.name == fork.name);
        let Some(theirs) = namesakes.next() else { return Ok(None) };
        if namesakes.next().is_some() {
            let why = format!("upstream holds {} more than once; name its files", fork.name);
            return Err(Section::new(fork.name, Status::Unchecked, why).into());
        }
        let between = |theirs: Option<&Side>, ours: Option<&Side>| match (theirs, ours) {
            (Some(theirs), Some(ours)) => {
                diff::diff(theirs, ours, Detail::Brief).placed(theirs, ours)
            }
            (Some(_), None) => Diff::target_removed(fork.name),
            (None, Some(_)) => Diff::target_added(fork.name),
            (None, None) => Diff::default(),
        };
        Ok(Some(Upstream {
            changes: theirs.diff.clone(),
            same_text: theirs.same_text,
            old_fork: between(theirs.old, fork.old),
            new_fork: between(theirs.new, fork.new),
            lints: theirs.new.map_or_else(Vec::new, |new| new.lints_like(lints)),
        }))
    }

    fn section(&self, comparison: &Comparison, decision: &Decision) -> Section {
        let rulings = &decision.rulings;
        let is_upstreams =
            |it: &Ruling| it.author == Some(Author::Upstream) && it.action == Action::Allow;
        // That the text differs goes without saying, unless it matters.
        let is_news = |it: &Ruling| it.change.kind != Kind::Format || it.action != Action::Allow;
        let shown =
            rulings.iter().filter(|it| it.reason.is_none() && !is_upstreams(it) && is_news(it));
        let levels = shown.map(|ruling| (&ruling.change, ruling.action.level()));
        let (status, verdict) =
            (Status::passed_if(decision.passes()), decision.verdict(&comparison.summary()));

        let excused = rulings
            .iter()
            .filter_map(|it| Some(format!("{} ({})", it.change, it.reason.as_ref()?)));
        let theirs =
            rulings.iter().filter(|it| is_upstreams(it) && is_news(it) && !it.change.effect);
        let own =
            rulings.iter().filter(|it| it.author == Some(Author::Fork) && it.reason.is_none());
        let section = (comparison.section(status, verdict, levels, &self.args.report))
            .list(
                "not checked, and the same on both sides",
                Vec::from_iter(
                    decision.unchecked.iter().map(|it| format!("unknown text {}", it.name)),
                ),
            )
            .list("lost or altered of the fork's own", in_brief(own.map(|it| &it.change)))
            .folded_list("changed upstream too", theirs.map(|it| it.change.to_string()).collect())
            .folded_list("allowed by exceptions", excused.collect());
        match self.args.report.format {
            Format::Json => section.data("preset", self.policy.preset).data("changes", rulings),
            _ => section,
        }
    }
}

/// The lines of NEW's backend and tests that the change affects, if NEW is a source tree.
fn affected_code(
    sides: Option<(&Side, &Side)>,
    impact: &dyn Fn() -> Option<Impact>,
) -> std::result::Result<Vec<Finding>, Box<Section>> {
    let sides = sides.filter(|(_, new)| new.backend().is_some());
    let Some(((old, new), impact)) = sides.and_then(|it| Some((it, impact()?))) else {
        return Ok(Vec::new());
    };
    let (scans, _) = scan::scan(&[[old, new]], vec![impact], &[], false)
        .map_err(|it| Box::new(Section::unchecked(&new.path, &it)))?;
    Ok(scans.into_iter().flat_map(super::impact::findings).collect())
}

/// Those of NEW's `lints` that are not new, added to the faults that are `known` to be OLD's.
fn known_lints(comparison: &Comparison, lints: &[Lint], mut known: Vec<Lint>) -> Vec<Lint> {
    let Some((old, new)) = comparison.old.zip(comparison.new) else { return Vec::new() };
    if comparison.same_text && old.damage.is_some() {
        return lints.to_vec();
    }
    // What OLD's sources excuse is not new, just because NEW has no sources to excuse it.
    if old.built.is_some() && new.built.is_none() {
        known.extend(lint::lint_like(lints, old.info(), old.tables.behaviours(), None));
    }
    // A fault in a table that OLD never had is not new, unless what it is about has changed.
    if !old.is_whole() && new.damage.is_none() {
        let changes = comparison.diff.changes.iter().filter(|it| it.kind != Kind::Renumbered);
        let changed = BTreeSet::from_iter(changes.map(|it| &it.name));
        let is_old = |lint: &&Lint| !lint.about.iter().any(|it| changed.contains(it));
        known.extend(lints.iter().filter(is_old).cloned());
    }
    known
}

fn in_brief<'a>(changes: impl IntoIterator<Item = &'a Change>) -> Vec<String> {
    let digest = Digest::new(changes.into_iter().map(|it| (it, Level::Warning)), Detail::Brief);
    digest.findings.into_iter().map(|finding| finding.message).collect()
}
