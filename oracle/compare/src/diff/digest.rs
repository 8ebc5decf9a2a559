//! Turns changes into findings: folded to fit one screen, or one for each change.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use reginc_inc::EntityKind;
use reginc_tables::Behaviour;
use reginc_target::{Finding, Level, names};
use rustc_hash::FxHashMap;

use super::fold::{Group, InCommon, MOST_GROUPS, fold_alike};
use super::{Change, Kind, StepId};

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

/// The lines of sources that one finding shows.
const LINES: usize = 6;
/// Lines about the facts that one cause moved.
const MOVED: usize = 10;
/// Names or runs of names in one line.
const NAMES: usize = 12;
/// Names before a value that they share.
const FEW: usize = 4;
/// Characters of one value.
const WIDTH: usize = 70;

impl Digest {
    /// Words `changes`, each at the level that the caller gives it. Graver levels come first.
    pub fn new<'a>(changes: impl IntoIterator<Item = (&'a Change, Level)>, detail: Detail) -> Self {
        let (mut groups, mut moved) = (BTreeMap::<_, Vec<&Change>>::new(), Moved::default());
        for (change, level) in changes {
            let key = (Reverse(level), change.effect, change.kind, change.entity, change.reach);
            groups.entry(key).or_default().push(change);
            change.moved_by.iter().for_each(|&step| moved.entry(step).or_default().push(change));
        }
        let mut digest = Self::default();
        for ((Reverse(level), effect, kind, entity, _), mut changes) in groups {
            let mut detail = detail;
            if effect && level == Level::Note {
                // Thousands of renumberings may share one reason.
                let cause = |it: &'a Change| (&it.causes, it.cause_count, it.unexplained);
                let sentences = changes.chunk_by(|a, b| cause(a) == cause(b)).flat_map(|alike| {
                    let reason = alike[0].reason().map_or_else(String::new, |it| format!("; {it}"));
                    alike.iter().map(move |change| change.to_string() + &reason)
                });
                digest
                    .effects
                    .push((format!("{} {}", entity.noun(), kind.id()), sentences.collect()));
                // Code may depend on the order of an enum, so that it moved is worth a line.
                let is_enum =
                    matches!(entity, EntityKind::Register | EntityKind::Class | EntityKind::Index);
                changes.retain(|it| kind == Kind::Renumbered && is_enum && !it.is_tablegens);
                detail = Detail::Brief;
            }
            let lines = match detail {
                Detail::Full => changes.iter().map(|&one| (one.to_string(), vec![one])).collect(),
                Detail::Brief => brief(kind, entity, &changes),
            };
            let findings =
                lines.into_iter().map(|(message, about)| finding(message, &about, level, &moved));
            digest.findings.extend(findings);
        }
        digest
    }
}

/// The facts that each behaviour or hidden edit moved.
type Moved<'a> = FxHashMap<StepId, Vec<&'a Change>>;

/// The finding for one change, or for several of a kind, which shows the line of each.
fn finding(message: String, changes: &[&Change], level: Level, moved: &Moved) -> Finding {
    let first = changes[0];
    let mut finding = Finding::new(level, first.kind.id(), message);
    finding.reach = Some(first.reach);
    let behaviour = Behaviour::named(&first.name).filter(|_| first.kind == Kind::Behaviour);
    finding.notes.extend(behaviour.map(|behaviour| behaviour.meaning().to_owned()));
    let is_shared = changes.iter().all(|it| it.causes == first.causes);
    finding.notes.extend(first.reason().filter(|_| is_shared && !first.effect));
    let steps = BTreeSet::from_iter(changes.iter().filter_map(|it| it.step));
    let mut facts = BTreeMap::<_, Vec<&Change>>::new();
    for &fact in steps.iter().filter_map(|step| moved.get(step)).flatten() {
        facts.entry((!fact.kind.is_fact(), fact.entity, fact.kind)).or_default().push(fact);
    }
    let lines = facts
        .iter()
        .flat_map(|(&(_, entity, kind), all)| brief(kind, entity, all).into_iter().take(2));
    let mut rest: usize = facts.values().map(Vec::len).sum();
    for (line, facts) in lines.take(MOVED) {
        finding.notes.push(format!("moved: {line}"));
        rest -= facts.len();
    }
    finding.notes.extend((rest > 0).then(|| format!("moved: {rest} more, among the effects")));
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
    let alone = |change: &&'a Change| (change.sentence(WIDTH), vec![*change]);
    match kind {
        _ if changes.len() <= 1 => changes.iter().map(alone).collect(),
        Kind::Renumbered => {
            vec![(format!("{} renumbered", entity.counted(changes.len())), changes.to_vec())]
        }
        Kind::Renamed => {
            let declared = changes.iter().take_while(|change| !change.inferred).count();
            let shown =
                if changes.len() <= MOST_GROUPS { changes.len() } else { declared.min(NAMES) };
            let (shown, rest) = changes.split_at(shown);
            let mut lines: Vec<_> = shown.iter().map(alone).collect();
            if !rest.is_empty() {
                let inferred = if rest[0].inferred { ", all inferred" } else { "" };
                let more = if shown.is_empty() { "" } else { "and " };
                let count = entity.counted(rest.len());
                lines.push((format!("{more}{count} renamed{inferred}"), rest.to_vec()));
            }
            lines
        }
        _ => fold_alike(changes).into_iter().map(|it| (it.to_string(), it.changes)).collect(),
    }
}

/// The group in one line, such as `64 registers V*_HI: encoding + 256`.
impl fmt::Display for Group<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { in_common, changes } = self;
        let (first, count) = (changes[0], changes.len());
        let what = match in_common {
            _ if count == 1 => return f.write_str(&first.sentence(WIDTH)),
            InCommon::Rest => return write!(f, "and {count} more, of {}", listed(changes, NAMES)),
            InCommon::Kind => {
                let (count, names) = (first.entity.counted(count), listed(changes, NAMES));
                write!(f, "{count} {}: {names}", first.kind.words())?;
                return match changes.iter().filter(|it| !it.ambiguous_with.is_empty()).count() {
                    0 => Ok(()),
                    count => write!(f, " ({count} ambiguous: the same content as added ones)"),
                };
            }
            InCommon::Shift(by) if *by < 0 => format!("{} - {}", first.fact(), by.unsigned_abs()),
            InCommon::Shift(by) => format!("{} + {by}", first.fact()),
            InCommon::Values => first.predicate(WIDTH),
        };
        if changes.iter().all(|it| it.subject() == first.subject()) {
            return write!(f, "{} {}: {what}", first.entity.noun(), first.subject());
        }
        if count <= FEW {
            return write!(f, "{} {}: {what}", first.entity.plural(), listed(changes, FEW));
        }
        let glob = names::glob(changes.iter().map(|it| it.subject())).filter(|_| count > NAMES);
        let names = glob.unwrap_or_else(|| listed(changes, FEW));
        write!(f, "{} {names}: {what}", first.entity.counted(count))
    }
}

fn listed(changes: &[&Change], most: usize) -> String {
    // The names that LLVM makes up are long, and nobody looks for them.
    let most = if changes.iter().all(|change| change.inferred) { 2 } else { most };
    let mut seen = BTreeSet::new();
    names::abridge(changes.iter().map(|it| it.subject()).filter(|&name| seen.insert(name)), most)
}
