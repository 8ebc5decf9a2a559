//! Words changes as findings, short enough for one screen or in full.

use std::collections::{BTreeMap, BTreeSet};

use reginc_inc::EntityKind;

use super::change::{Change, Kind};
use crate::{Finding, Level, names};

/// How much a [`Digest`] spells out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Like changes share a line, long lists are cut, and what remains is counted.
    Brief,
    /// One finding for each root cause, with whole values.
    Full,
}

/// Changes as a report shows them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Digest {
    /// The root causes, and any effect above [`Level::Note`].
    pub findings: Vec<Finding>,
    /// The other effects, one sentence each, under a title for each kind.
    pub effects: Vec<(String, Vec<String>)>,
}

/// Lines for one kind of change to one kind of entity.
const LINES: usize = 6;
/// Names or runs of names in one line.
const NAMES: usize = 12;
/// Characters of one value.
const WIDTH: usize = 70;

impl Digest {
    /// Words `changes`, each at the level that the caller gives it. Graver levels come first.
    pub fn new<'a>(changes: impl IntoIterator<Item = (&'a Change, Level)>, detail: Detail) -> Self {
        let mut groups = BTreeMap::<_, Vec<&Change>>::new();
        for (change, level) in changes {
            let key = (std::cmp::Reverse(level), change.effect, change.kind, change.entity);
            groups.entry(key).or_default().push(change);
        }
        let mut digest = Self::default();
        for ((std::cmp::Reverse(level), effect, kind, entity), changes) in groups {
            if effect && level == Level::Note {
                let sentences = changes.iter().map(|change| change.to_string()).collect();
                digest.effects.push((format!("{} {}", entity.noun(), kind.id()), sentences));
            } else if detail == Detail::Full {
                digest
                    .findings
                    .extend(changes.iter().map(|one| finding(one.to_string(), &[one], level)));
            } else {
                let lines = brief(kind, entity, &changes).into_iter();
                digest
                    .findings
                    .extend(lines.map(|(message, about)| finding(message, &about, level)));
            }
        }
        digest
    }
}

/// The finding for one change, or for several of a kind, which shows the line of each.
fn finding(message: String, changes: &[&Change], level: Level) -> Finding {
    let finding = Finding::new(level, changes[0].kind.id(), message);
    if let [change] = changes {
        return finding.about(change.entity.named(&change.name)).shown_at(change.places.clone());
    }
    let mut seen = BTreeSet::new();
    let places = changes.iter().filter_map(|change| change.places.first());
    let places = places.filter(|place| seen.insert((&place.file, place.line)));
    finding.shown_at(places.take(LINES).cloned().collect())
}

/// A message, and the changes that it stands for.
type Line<'a> = (String, Vec<&'a Change>);

fn brief<'a>(kind: Kind, entity: EntityKind, changes: &[&'a Change]) -> Vec<Line<'a>> {
    let alone = |change: &'a Change| (change.sentence(WIDTH), vec![change]);
    let listed = |changes: &[&Change], most| {
        // The names that LLVM makes up are long, and nobody looks for them.
        let most = if changes.iter().all(|change| change.inferred) { 2 } else { most };
        names::abridge(changes.iter().map(|change| change.subject()), most)
    };
    if let [change] = changes {
        return vec![alone(change)];
    }
    match kind {
        Kind::Renumbered => {
            vec![(format!("{} renumbered", entity.counted(changes.len())), changes.to_vec())]
        }
        Kind::Added | Kind::Removed => {
            let (count, names) = (entity.counted(changes.len()), listed(changes, NAMES));
            vec![(format!("{count} {}: {names}", kind.words()), changes.to_vec())]
        }
        Kind::Renamed => {
            let declared = changes.iter().take_while(|change| !change.inferred).count();
            let shown = if changes.len() <= LINES { changes.len() } else { declared.min(NAMES) };
            let (shown, rest) = changes.split_at(shown);
            let mut lines: Vec<_> = shown.iter().copied().map(alone).collect();
            if !rest.is_empty() {
                let inferred = if rest[0].inferred { ", all inferred" } else { "" };
                let ambiguous = match rest.iter().filter(|c| !c.ambiguous_with.is_empty()).count() {
                    0 => String::new(),
                    count => format!(" ({count} ambiguous)"),
                };
                let count = entity.counted(rest.len());
                let more = if shown.is_empty() { "" } else { "and " };
                lines.push((format!("{more}{count} renamed{inferred}{ambiguous}"), rest.to_vec()));
            }
            lines
        }
        _ => {
            let alike = group_alike(changes);
            let (shown, rest) =
                alike.split_at(if alike.len() > LINES { LINES - 1 } else { alike.len() });
            let line = |alike: &Vec<&'a Change>| match alike[..] {
                [change] => alone(change),
                _ => (
                    format!(
                        "{} {}: {}",
                        entity.plural(),
                        listed(alike, 4),
                        alike[0].predicate(WIDTH)
                    ),
                    alike.clone(),
                ),
            };
            let mut lines: Vec<_> = shown.iter().map(line).collect();
            if !rest.is_empty() {
                let mut rest = rest.concat();
                let count = rest.len();
                let mut seen = BTreeSet::new();
                rest.retain(|change| seen.insert(&change.name));
                lines.push((format!("and {count} more, of {}", listed(&rest, NAMES)), rest));
            }
            lines
        }
    }
}

/// Groups the changes that differ only in their entity, in order of first appearance.
fn group_alike<'a>(changes: &[&'a Change]) -> Vec<Vec<&'a Change>> {
    let mut positions = BTreeMap::new();
    let mut groups: Vec<Vec<&Change>> = Vec::new();
    for &change in changes {
        let key = (&change.scope, &change.old, &change.new, change.counts);
        let position = *positions.entry(key).or_insert(groups.len());
        groups.resize_with(groups.len().max(position + 1), Vec::new);
        groups[position].push(change);
    }
    groups
}
