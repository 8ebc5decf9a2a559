//! The gate's decision for one target.

use std::collections::{BTreeMap, BTreeSet};

use reginc_inc::{EntityKind, RegisterInfo};
use reginc_inspect::lint::{Baseline, Lint};
use reginc_target::{Finding, Level};
use serde::Serialize;

use super::policy::{Action, Policy, Preset};
use super::upstream::{Author, Upstream};
use crate::diff::{self, Change, Diff, Kind, StepId};

/// All that the gate knows of one target.
pub struct Case<'a> {
    /// The target's name.
    pub target: &'a str,
    /// The old and the new tables, where there are any.
    pub tables: [Option<&'a RegisterInfo>; 2],
    /// Their faults.
    pub lints: [&'a [Lint]; 2],
    /// What changed between them.
    pub diff: &'a Diff,
    /// Whether they were read from the same bytes.
    pub same_text: bool,
    /// Whether `verify` found a fault in the new text.
    pub is_misprinted: bool,
    /// For a fork that rebases, what upstream did meanwhile.
    pub upstream: Option<&'a Upstream>,
    /// The lines of NEW's code that the change affects.
    pub impact: &'a [Finding],
}

/// A change, and what the policy does about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Ruling {
    /// The change.
    #[serde(flatten)]
    pub change: Change,
    /// What is done about it.
    pub action: Action,
    /// The reason given by the exception that allows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// In a three-way comparison, whose work it is or undoes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<Author>,
}

/// What the gate makes of one target.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Decision {
    /// The target's name.
    pub target: String,
    /// One for each change.
    pub rulings: Vec<Ruling>,
    /// The pieces of unknown text that both sides have alike.
    pub unchecked: Vec<Change>,
    /// The faults that came with the new side, and the warnings that are no changes.
    pub lints: Vec<Finding>,
    preset: Preset,
    is_misprinted: bool,
}

impl Decision {
    /// Why the target fails; nothing if it passes.
    fn objections(&self) -> Vec<String> {
        let denied = self.rulings.iter().filter(|ruling| ruling.action == Action::Deny).count();
        let errors = self.lints.iter().filter(|finding| finding.level == Level::Error);
        let warnings = errors.clone().filter_map(|finding| Kind::of_warning(finding.id)).count();
        let (denied, faults) = (denied + warnings, errors.count() - warnings);
        let counted = [("denied", denied), ("new lint errors", faults)].into_iter();
        let counted = counted.filter(|it| it.1 > 0).map(|(what, count)| format!("{what}: {count}"));
        counted.chain(self.is_misprinted.then(|| "NEW does not verify".to_owned())).collect()
    }

    /// Whether the target passes.
    pub fn passes(&self) -> bool {
        self.objections().is_empty()
    }

    /// The decision in one line, around the `summary` of the diff.
    pub fn verdict(&self, summary: &str) -> String {
        let word = if self.passes() { "passes" } else { "fails" };
        [vec![format!("{word} {}: {summary}", self.preset)], self.objections()].concat().join("; ")
    }
}

impl Policy {
    /// Decides a case. `baseline` has the faults that are accepted although they are new.
    pub fn decide(&self, case: &Case, baseline: &Baseline) -> Decision {
        let Case { target, lints: [old, new], diff, upstream, .. } = *case;
        let mut added = added_lints(old, new.iter().collect(), diff);
        if let Some(upstream) = upstream {
            added = added_lints(&upstream.lints, added, &upstream.new_fork);
        }
        let added = added.into_iter().filter(|lint| !baseline.accepts(target, lint));
        let (unchecked, changes) =
            changes_of_text(case).into_iter().partition(|it| !it.old.is_none());
        Decision {
            target: target.to_owned(),
            rulings: self.rule_on(case, changes),
            unchecked,
            lints: self.judge_additions(case, added.cloned()),
            preset: self.preset,
            is_misprinted: case.is_misprinted,
        }
    }

    fn rule_on(&self, case: &Case, of_text: Vec<Change>) -> Vec<Ruling> {
        let changes = Vec::from_iter(case.diff.changes.iter().chain(&of_text));
        let (conflicts, authors) = match case.upstream {
            Some(upstream) => upstream.attribute(&changes),
            None => (Vec::new(), vec![None; changes.len()]),
        };
        let conflicts = conflicts.iter().map(|it| (it, Some(Author::Both)));
        let authored = Vec::from_iter(conflicts.chain(changes.into_iter().zip(authors)));
        let reason = |change: &Change| self.exceptions.reason_for(case.target, change);
        let stated =
            |it: &Change| reason(it).map(|_| Action::Allow).or(self.rule_for(case.target, it));
        // A behaviour or a hidden edit shows by the facts that it moved. For each, this has the
        // gravest action for those as root causes, and whether the preset alone would object to one.
        let upstreams = authored.iter().filter(|it| it.1 == Some(Author::Upstream));
        let upstreams = BTreeSet::from_iter(upstreams.filter_map(|it| it.0.step));
        let mut moved = BTreeMap::<StepId, (Action, bool)>::new();
        for (fact, _) in &authored {
            for step in &fact.moved_by {
                let preset = self.preset.action(fact, fact.is_inherited);
                let action = stated(fact).unwrap_or(if upstreams.contains(step) {
                    Action::Allow
                } else {
                    preset
                });
                let worst = moved.entry(*step).or_insert((Action::Allow, false));
                *worst = (worst.0.max(action), worst.1 || preset != Action::Allow);
            }
        }
        let rule = |(change, author): (&Change, Option<Author>)| {
            let own = match author {
                None => self.preset.action(change, change.effect),
                Some(Author::Upstream) => Action::Allow,
                Some(Author::Fork | Author::Both) => Action::Deny,
            };
            let own = match change.step.and_then(|step| moved.get(&step)) {
                Some(&(worst, _)) if change.kind == Kind::Behaviour => worst,
                Some(&(worst, _)) if change.kind == Kind::Added => worst.max(own),
                // To accept all that an edit does is to accept the edit.
                Some(&(worst, true)) => worst.min(own),
                _ => own,
            };
            let reason = reason(change).map(str::to_owned);
            let action = match change.kind {
                _ if reason.is_some() || change.is_tablegens => Action::Allow,
                // Nothing but its digest can vouch for text that nobody has checked.
                Kind::UnknownText if !change.new.is_none() => Action::Deny,
                _ => self.rule_for(case.target, change).unwrap_or(own),
            };
            Ruling { change: change.clone(), action, reason, author }
        };
        authored.into_iter().map(rule).collect()
    }
}

/// What the diff leaves out: other text with the same meaning, and unknown text that the old side
/// has alike or could not show.
fn changes_of_text(case: &Case) -> Vec<Change> {
    // A built LLVM has no text, so its facts are all that can change.
    let have_text = case.tables.iter().flatten().all(|side| side.subtarget.is_none());
    let reformatted = have_text && !case.same_text && case.diff.changes.iter().all(|it| it.effect);
    let format = reformatted.then(|| Change::new(Kind::Format, EntityKind::Target, case.target));
    let changed = case.diff.changes.iter().filter(|change| change.kind == Kind::UnknownText);
    let changed: BTreeSet<_> = changed.map(|change| &change.name).collect();
    let pieces = case.tables[1].iter().flat_map(|new| &new.unknown);
    let pieces = pieces.filter(|piece| !changed.contains(&piece.name)).map(|piece| {
        let is_old = case.tables[0].is_some_and(|old| old.unknown.contains(piece));
        diff::unknown_text(&piece.name, is_old.then_some(&piece.digest), Some(&piece.digest))
    });
    pieces.chain(format).collect()
}

/// Those of the `new` faults that are not among the `old` ones, under any name.
fn added_lints<'a>(old: &[Lint], mut new: Vec<&'a Lint>, diff: &Diff) -> Vec<&'a Lint> {
    let renames = diff.renames.iter();
    // A pressure set takes the name of a class, and no fault is known by a unit.
    let renames = renames
        .filter(|change| !matches!(change.entity, EntityKind::PressureSet | EntityKind::Unit));
    let renames: BTreeMap<_, _> = renames.map(|change| (&change.old, &change.new)).collect();
    let renamed = |name| (*renames.get(&name).unwrap_or(&name)).clone();
    let known = old.iter().map(|lint| (lint.finding.id, lint.about.iter().map(renamed).collect()));
    let known: BTreeSet<(_, Vec<String>)> = known.collect();
    new.retain(|lint| !known.contains(&(lint.finding.id, lint.about.clone())));
    new
}
