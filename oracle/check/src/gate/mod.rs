//! Decides whether a diff and the faults that came with it are acceptable.
//!
//! Every change gets exactly one [`Action`]: an exception's, else the last matching rule's, else
//! the preset's.

mod policy;

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

pub use policy::{Action, Policy, PolicyError, Preset};

use reginc_inc::{Entity, EntityKind};

use crate::Finding;
use crate::diff::{Change, Diff, Kind, Verdict};
use crate::lint::Lint;
use policy::Exception;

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
}

impl Policy {
    /// Rules on each change of a target. Other text with the same meaning counts as one change,
    /// of kind [`Kind::Format`].
    pub fn judge(&self, target: &str, diff: &Diff, same_text: bool) -> Vec<Ruling> {
        let reformatted = diff.verdict(same_text) == Verdict::FormatOnly;
        let format = reformatted.then(|| Change::new(Kind::Format, EntityKind::Target, target));
        let rule = |change: Change| {
            let exception = self.exceptions.iter().find(|one| one.covers(target, &change));
            let action = exception.map_or_else(|| self.action(target, &change), |_| Action::Allow);
            Ruling { change, action, reason: exception.map(|one| one.reason.clone()) }
        };
        diff.changes.iter().cloned().chain(format).map(rule).collect()
    }

    /// An error for each exception that matches none of the rulings, which are given by target.
    /// Exceptions for other targets are stale too if `all_targets` says that there are no others.
    pub fn stale_exceptions(
        &self,
        rulings: &[(&str, &[Ruling])],
        all_targets: bool,
    ) -> Vec<Finding> {
        let changes = || {
            rulings
                .iter()
                .flat_map(|&(target, all)| all.iter().map(move |one| (target, &one.change)))
        };
        let is_due = |exception: &&Exception| {
            let own = exception.target.as_deref();
            all_targets || own.is_none_or(|own| rulings.iter().any(|&(target, _)| target == own))
        };
        let is_stale =
            |one: &&Exception| !changes().any(|(target, change)| one.covers(target, change));
        let report = |exception: &Exception| {
            let Exception { kind, entity, name, old, new, .. } = exception;
            let message = format!("the exception for {} of {name} matches no change", kind.id());
            let entity = entity.map_or_else(|| Entity::other(name), |kind| kind.named(name));
            let finding = Finding::error("stale-exception", message).about(entity);
            let finding = finding.value("pinned", format!("{old} -> {new}"));
            match changes().find(|(target, change)| exception.concerns(target, change)) {
                Some((_, found)) => {
                    finding.value("found", format!("{} -> {}", found.old, found.new))
                }
                None => finding,
            }
        };
        self.exceptions.iter().filter(is_due).filter(is_stale).map(report).collect()
    }
}

/// TOML with an exception for each denied change. The reasons are left empty, and a policy is
/// refused until they are filled in.
pub fn draft_exceptions(rulings: &[(&str, &[Ruling])]) -> String {
    #[derive(Serialize)]
    struct Draft {
        #[serde(skip_serializing_if = "Vec::is_empty")]
        exception: Vec<Exception>,
    }
    let denied = rulings.iter().flat_map(|&(target, all)| {
        let denied = all.iter().filter(|ruling| ruling.action == Action::Deny);
        denied.map(move |ruling| Exception::of(target, &ruling.change))
    });
    toml::to_string(&Draft { exception: denied.collect() }).expect("an exception is all strings")
}

/// The faults of the new tables that the old ones did not have, under any name.
pub fn added_lints(old: &[Lint], new: Vec<Lint>, diff: &Diff) -> Vec<Lint> {
    let renames = diff.changes.iter().filter(|change| change.kind == Kind::Renamed);
    // A pressure set takes the name of a class, and no fault is known by a unit.
    let renames = renames
        .filter(|change| !matches!(change.entity, EntityKind::PressureSet | EntityKind::Unit));
    let renames: BTreeMap<_, _> = renames.map(|change| (&change.old, &change.new)).collect();
    let renamed = |name| (*renames.get(&name).unwrap_or(&name)).clone();
    let known = old.iter().map(|lint| (lint.finding.id, lint.about.iter().map(renamed).collect()));
    let known: BTreeSet<(_, Vec<String>)> = known.collect();
    new.into_iter().filter(|lint| !known.contains(&(lint.finding.id, lint.about.clone()))).collect()
}
