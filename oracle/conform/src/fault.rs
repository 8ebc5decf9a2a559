//! What the checks find, and how like faults fold into one finding.

use std::collections::BTreeMap;

use reginc_inc::Entity;
use reginc_target::{Finding, names};

use crate::rules::{RULES, Rule};

/// One thing that LLVM gets wrong for one register, name or class.
#[derive(Clone, Debug)]
pub struct Fault {
    /// Its kind.
    pub rule: &'static Rule,
    pub(crate) subject: Entity,
    /// The convention or the like under which it shows; may be empty.
    pub(crate) context: String,
    /// What LLVM said or did; may be empty.
    pub(crate) cause: String,
    /// Faults of different families do not fold.
    pub(crate) family: String,
    pub(crate) subtarget: String,
    pub(crate) reproducer: Reproducer,
}

impl Fault {
    /// With the rule's id, these identify the fault from one LLVM to the next. The subtarget is
    /// not among them, since a feature may be renamed or come to be on by default. Baselines
    /// store the context, so its wording stays as it is.
    pub fn about(&self) -> Vec<String> {
        let parts = [self.subject.name.as_str(), self.context.trim()].into_iter();
        parts.filter(|part| !part.is_empty()).map(str::to_owned).collect()
    }
}

/// A lit test that fails while the fault is there.
#[derive(Clone, Debug)]
pub struct Reproducer {
    /// `ll` or `mir`.
    pub extension: &'static str,
    /// The command of its RUN line.
    pub(crate) run: String,
    /// Its FileCheck lines.
    pub(crate) checks: Vec<String>,
    pub(crate) input: String,
}

/// Something that could not be tried, and so has not passed.
#[derive(Clone, Debug)]
pub struct Untried {
    pub(crate) check: &'static str,
    /// A register, class or convention; empty if it is the whole check.
    pub(crate) subject: String,
    pub(crate) reason: String,
    pub(crate) subtarget: String,
}

/// What came of trying one subtarget, or several.
#[derive(Debug, Default)]
pub struct Outcome {
    /// The same fault comes once for each subtarget that shows it.
    pub faults: Vec<Fault>,
    pub(crate) untried: Vec<Untried>,
    /// For each check, how many cases were judged.
    pub judged: BTreeMap<&'static str, usize>,
}

impl Outcome {
    /// Adds another's results after these.
    pub fn merge(mut self, other: Self) -> Self {
        self.faults.extend(other.faults);
        self.untried.extend(other.untried);
        other.judged.into_iter().for_each(|(check, count)| self.count(check, count));
        self
    }

    pub(crate) fn count(&mut self, check: &'static str, cases: usize) {
        *self.judged.entry(check).or_default() += cases;
    }

    /// What could not be tried, with a line for each check and reason.
    pub fn untried(&self) -> Vec<String> {
        let groups = grouped(&self.untried, |one| (one.check, one.reason.clone()));
        let line = |group: Vec<&Untried>| {
            let Untried { check, reason, .. } = group[0];
            let subjects =
                distinct(group.iter().map(|one| &*one.subject).filter(|s| !s.is_empty()));
            let subjects = match subjects.is_empty() {
                true => String::new(),
                false => format!(" of {}", names::abridge(subjects, SUBJECTS_SHOWN)),
            };
            let subtargets = names::abridge(distinct(group.iter().map(|one| &*one.subtarget)), 1);
            format!("{check}{subjects}: {reason} ({subtargets})")
        };
        groups.into_iter().map(line).collect()
    }
}

/// Like faults, as one finding.
pub struct Folded {
    /// The finding.
    pub finding: Finding,
    /// The extension and the text of a lit test for the first of them.
    pub reproducer: (&'static str, String),
}

const SUBJECTS_SHOWN: usize = 6;

/// Folds the faults that have one rule, family and cause. Contexts stay apart unless they have
/// the same subjects, so that a finding claims nothing that was not seen.
pub fn fold(faults: &[Fault]) -> Vec<Folded> {
    let mut folded = Vec::new();
    for rule in RULES {
        let faults = faults.iter().filter(|fault| fault.rule == *rule);
        let families = grouped(faults, |fault| (&fault.family, &fault.cause));
        // One name may stand for registers of several families.
        for like in grouped(families, |family| (&family[0].cause, subjects(family))) {
            let contexts = grouped(like.concat(), |fault| &fault.context);
            for same in grouped(&contexts, |faults| subjects(faults)) {
                folded.push(finding(&same.into_iter().flatten().copied().collect::<Vec<_>>()));
            }
        }
    }
    folded
}

fn subjects<'a>(faults: &[&'a Fault]) -> Vec<&'a str> {
    distinct(faults.iter().map(|fault| &*fault.subject.name))
}

fn finding(faults: &[&Fault]) -> Folded {
    let Fault { rule, subject, cause, reproducer, .. } = faults[0];
    let contexts = distinct(faults.iter().map(|fault| &*fault.context));
    let subtargets = distinct(faults.iter().map(|fault| &*fault.subtarget));
    let message = (rule.message)
        .replace("{subjects}", &names::abridge(subjects(faults), SUBJECTS_SHOWN))
        .replace("{contexts}", &names::abridge(contexts, 4))
        .replace("{cause}", cause);

    let Reproducer { extension, run, checks, input } = reproducer;
    let comment = if *extension == "mir" { '#' } else { ';' };
    let head = [format!("RUN: {run}"), format!("{}: {message}", rule.id)];
    let head = head.iter().chain(checks).map(|line| line.replace(['\n', '\r'], " "));
    let head: String = head.map(|line| format!("{comment} {line}\n")).collect();
    let finding = Finding::error(rule.id, message).about(subject.clone());
    Folded {
        finding: finding.value("with", names::abridge(subtargets, 2)),
        reproducer: (extension, format!("{head}\n{input}")),
    }
}

/// The items with equal keys, in the order in which the keys first come.
pub(crate) fn grouped<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<Vec<T>> {
    let (mut groups, mut positions) = (Vec::<Vec<T>>::new(), BTreeMap::new());
    for item in items {
        let position = *positions.entry(key(&item)).or_insert(groups.len());
        groups.resize_with(groups.len().max(position + 1), Vec::new);
        groups[position].push(item);
    }
    groups
}

fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    grouped(names, |name| *name).into_iter().map(|group| group[0]).collect()
}
