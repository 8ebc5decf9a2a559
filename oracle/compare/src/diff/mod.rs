//! Says what changed between two sets of tables, by name and across releases.
//!
//! Entities are matched first, then every fact of each pair is compared, and a replay of the edits
//! tells causes from effects. Numbers, offsets, the order of pools and the numbering of lanes never
//! reach a comparison, so they cannot show as a changed fact. A fact that only one side records is
//! listed, and never counts as equal or changed.

mod calls;
mod change;
mod classes;
mod digest;
mod dwarf;
mod fold;
mod follow;
mod indices;
mod kind;
mod lanes;
mod log;
mod losses;
mod pressure;
pub(crate) mod records;
mod registers;
mod relations;
pub(crate) mod runtime;
mod value;

use std::collections::BTreeSet;
use std::fmt;

use reginc_inc::{EntityKind, Id, Part, RegisterInfo};

use reginc_target::Loaded;
use reginc_target::export::Export;
use serde::Serialize;

pub use change::{Cause, Change};
pub(crate) use change::{Item, StepId};
pub(crate) use classes::order_scope;
pub use digest::{Detail, Digest};
pub(crate) use fold::fold;
pub use follow::follow;
pub use kind::Kind;
pub(crate) use losses::TEXT_OF;
pub(crate) use registers::costs;
pub use value::Value;

use crate::impact::Impact;
use crate::matching::Pairing;
use crate::place;
use crate::replay::{Differences, Replay};
use log::{Log, Subject};

/// All that differs between two versions of a target.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diff {
    /// Root causes, then effects; within each, the gravest kinds first.
    pub changes: Vec<Change>,
    /// The facts that only one side records.
    pub not_comparable: Vec<NotComparable>,
    /// The new number of everything that LLVM numbers.
    pub numbers: Vec<NumberMap>,
    /// Whether a side had no description to replay, so that every change counts as a root cause.
    pub lacks_description: bool,
    /// Every entity that has another name, even if only an anonymous record's number differs.
    pub(crate) renames: Vec<Rename>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rename {
    pub entity: EntityKind,
    pub old: String,
    pub new: String,
}

/// A fact that one release or format records and the other does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct NotComparable {
    /// `old` or `new`.
    pub recorded_by: &'static str,
    /// What the fact is about.
    pub entity: EntityKind,
    /// The fact; `None` if the other side lists no such entities at all.
    pub kind: Option<Kind>,
    /// Where it is not comparable, such as `in other modes`; empty for everywhere.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub scope: &'static str,
}

/// Names the fact, such as `constant of registers`.
impl fmt::Display for NotComparable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            Some(kind) => write!(f, "{} of {}", kind.words(), self.entity.plural()),
            None => f.write_str(self.entity.plural()),
        }?;
        if self.scope.is_empty() { Ok(()) } else { write!(f, " {}", self.scope) }
    }
}

/// How the numbers of one kind of entity moved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct NumberMap {
    /// What is numbered.
    pub entity: EntityKind,
    /// Each old number with its new one, which is `None` if the entity was removed.
    pub old_to_new: Vec<(u16, Option<u16>)>,
}

/// The answer in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum DiffVerdict {
    /// The same bytes.
    Identical,
    /// Other text with the same meaning.
    FormatOnly,
    /// The same entities with the same facts, under other numbers or names.
    RenumberedOrRenamed,
    /// An entity came or went, or a fact changed.
    Changed,
}

impl fmt::Display for DiffVerdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Identical => "identical",
            Self::FormatOnly => "format only",
            Self::RenumberedOrRenamed => "renumbered or renamed",
            Self::Changed => "changed",
        })
    }
}

impl Diff {
    /// The diff for a target that only the new side has.
    pub fn target_added(name: &str) -> Self {
        Self::of_target(Kind::Added, name, None, Some(name))
    }

    /// The diff for a target that only the old side has.
    pub fn target_removed(name: &str) -> Self {
        Self::of_target(Kind::Removed, name, Some(name), None)
    }

    fn of_target(kind: Kind, name: &str, old: Option<&str>, new: Option<&str>) -> Self {
        let change = Change {
            old: old.into(),
            new: new.into(),
            ..Change::new(kind, EntityKind::Target, name)
        };
        Self { changes: vec![change], ..Self::default() }
    }

    /// Finds the lines of the root causes, in whichever versions have sources.
    #[must_use]
    pub fn placed(mut self, old: &dyn Loaded, new: &dyn Loaded) -> Self {
        place::changes(&mut self.changes, old.sources(), new.sources());
        self
    }

    fn sorted(mut self) -> Self {
        self.changes.sort_by_cached_key(|it| (it.effect, it.kind, it.entity, it.inferred));
        self
    }

    /// The verdict, given whether the two texts were the same.
    pub fn verdict(&self, same_text: bool) -> DiffVerdict {
        let verdicts = self.changes.iter().map(|change| match change.kind {
            Kind::Renumbered | Kind::Renamed | Kind::NameReused => DiffVerdict::RenumberedOrRenamed,
            // The facts that it moved speak for it.
            Kind::Behaviour => DiffVerdict::FormatOnly,
            _ => DiffVerdict::Changed,
        });
        verdicts.max().unwrap_or(if same_text {
            DiffVerdict::Identical
        } else {
            DiffVerdict::FormatOnly
        })
    }
}

/// Whether two sets of tables list any one kind of entity both. If not, an empty diff means nothing.
pub fn have_common_ground(old: &RegisterInfo, new: &RegisterInfo) -> bool {
    let lists = |info: &RegisterInfo| {
        let RegisterInfo { registers, classes, indices, pressure_sets, save_lists, .. } = info;
        [registers.len(), classes.len(), indices.len(), pressure_sets.len(), save_lists.len()]
    };
    lists(old).into_iter().zip(lists(new)).any(|(old, new)| old > 0 && new > 0)
}

/// Compares two versions, and tells causes from effects.
/// The `detail` decides only how closely an effect is traced to one edit among many.
pub fn diff(old: &dyn Loaded, new: &dyn Loaded, detail: Detail) -> Diff {
    diff_beside(old, new, detail, |_| ()).0
}

/// As [`diff`], and does other work while the edits are replayed, which takes one thread. That work
/// can ask for the [`Impact`] on code. There is none unless a name or a number has changed.
pub fn diff_beside<T: Send>(
    old: &dyn Loaded,
    new: &dyn Loaded,
    detail: Detail,
    other_work: impl FnOnce(&dyn Fn() -> Option<Impact>) -> T + Send,
) -> (Diff, T) {
    let (versions, mut log) = ([old, new], Log::default());
    let [before, after] = runtime::narrow(versions.map(|it| &it.export().info), &mut log);
    let compare = || {
        let pairing = Pairing::new(&before, &after, versions.map(|it| &it.export().records[..]));
        compare_tables(&pairing, &mut log);
        pairing
    };
    // If something came or went, the replay is sure to ask for the descriptions.
    let count = |info: &RegisterInfo| (info.registers.len(), info.classes.len());
    let replay = Replay::new(versions);
    let prepare = || (count(&before) != count(&after)).then(|| replay.prepare());
    let (_, pairing) = rayon::join(prepare, compare);
    let count = log.changes.len();
    let moves_names = log.changes.iter().any(|it| {
        use Kind::*;
        matches!(it.kind, Added | Removed | Renamed | Renumbered | Namespace)
    });
    let impact = || moves_names.then(|| Impact::of(&pairing, old.export(), new.export()));
    let explain = || {
        let records = records::compare(&pairing, versions.map(Loaded::export), &mut log);
        let differences =
            Differences { pairing: &pairing, records: records.as_ref(), count, detail };
        let mut diff = finish(log);
        diff.lacks_description = !replay.explain(&differences, &mut diff.changes);
        diff.sorted()
    };
    rayon::join(explain, || other_work(&impact))
}

/// Compares two sets of tables, each of which passes [`RegisterInfo::validate`]. Every difference
/// counts as a root cause.
///
/// ```
/// use reginc_compare::diff::{DiffVerdict, diff_tables};
///
/// let tables = reginc_inc::RegisterInfo::default();
/// assert_eq!(diff_tables(&tables, &tables).verdict(false), DiffVerdict::FormatOnly);
/// ```
pub fn diff_tables(old: &RegisterInfo, new: &RegisterInfo) -> Diff {
    let mut log = Log::default();
    let [old, new] = runtime::narrow([old, new], &mut log);
    compare_tables(&Pairing::new(&old, &new, [&[]; 2]), &mut log);
    finish(log).sorted()
}

/// The facts of whatever has one of these names, each as a change to its value from the same. A set
/// has gained all its members, and the entity itself was added. Beside them are the kinds of entity
/// that the version lists.
pub(crate) fn facts(
    version: &Export,
    names: BTreeSet<String>,
) -> (Vec<Change>, BTreeSet<EntityKind>) {
    let mut log = Log { watched: names, ..Log::default() };
    let pairing = Pairing::new(&version.info, &version.info, [&version.records[..]; 2]);
    compare_tables(&pairing, &mut log);
    records::compare(&pairing, [version; 2], &mut log);
    (log.changes, log.listed)
}

fn finish(Log { changes, not_comparable, numbers, renames, .. }: Log) -> Diff {
    let not_comparable = not_comparable.into_iter().collect();
    Diff { changes, not_comparable, numbers, renames, lacks_description: false }
}

fn compare_tables(pairing: &Pairing, log: &mut Log) {
    let first = || {
        compare_target(pairing, log);
        registers::compare_structure(pairing, log);
        registers::compare_facts(pairing, log);
        dwarf::compare(pairing, log);
        calls::compare(pairing, log);
        classes::compare(pairing, log);
        pairing.composable()
    };
    let (composable, moved) = rayon::join(first, || relations::moved_relations(pairing));
    relations::compare(pairing, moved, log);
    pressure::compare(pairing, log);
    let [before, after] = [&pairing.old, &pairing.new].map(|side| {
        records_everything(side.info) || (!side.info.indices.is_empty() && side.names_its_indices())
    });
    if log.both_list(EntityKind::Index, before, after) {
        indices::compare(pairing, &composable, log);
    }
    lanes::compare(pairing, &composable, log);
    compare_unknown_text(pairing.old.info, pairing.new.info, log);
    runtime::compare(pairing, log);
}

/// Whether an empty list in these tables means that the target has no such thing. In a lone part
/// or an old format it may just not be recorded.
fn records_everything(info: &RegisterInfo) -> bool {
    Part::ALL.iter().all(|part| info.parts.contains(part))
        && info.classes.iter().all(|class| class.lane_mask.is_some())
}

/// Whether the tables say what registers and classes consist of, and do not just name them.
fn records_contents(info: &RegisterInfo) -> Option<()> {
    let has_members = info.classes.iter().any(|class| !class.members.is_empty());
    (has_members || info.parts.contains(&Part::McDesc)).then_some(())
}

impl Pairing<'_> {
    fn target_subject(&self) -> Subject<'_> {
        let (old_name, name) = (&self.old.info.target, &self.new.info.target);
        Subject { entity: EntityKind::Target, old_name, name, inferred: false }
    }
}

fn compare_target(pairing: &Pairing, log: &mut Log) {
    let Pairing { modes, by_mode, registers, .. } = pairing;
    let (old, new) = (pairing.old.info, pairing.new.info);
    let subject = pairing.target_subject();
    if old.target != new.target && !old.target.is_empty() && !new.target.is_empty() {
        log.push(subject, Kind::Renamed, &*old.target, &*new.target);
        log.renames.push(Rename {
            entity: subject.entity,
            old: old.target.clone(),
            new: new.target.clone(),
        });
    }
    let named = |name: &String| Some(name.clone()).filter(|name| !name.is_empty());
    log.value(subject, Kind::Namespace, (named(&old.namespace), named(&new.namespace)));
    let alt_names = |info: &RegisterInfo| {
        let recorded = records_everything(info) || !info.alt_name_indices.is_empty();
        recorded.then(|| Value::Names(info.alt_name_indices.clone()))
    };
    log.value(subject, Kind::AltNames, (alt_names(old), alt_names(new)));
    if [old, new].iter().all(|info| info.minimal_classes.is_some()) {
        let intervals = |info: &RegisterInfo| {
            Some(if info.unit_intervals.is_some() { "in intervals" } else { "in lists" })
        };
        log.value(subject, Kind::Units, (intervals(old), intervals(new)));
    }

    if log.both_list(EntityKind::Mode, !old.modes.is_empty(), !new.modes.is_empty()) {
        log.roster(EntityKind::Mode, modes, |_, _| false);
        log.numbering(EntityKind::Mode, modes);
    }
    log.roster(EntityKind::RegisterByMode, by_mode, |_, _| false);
    for (from, to) in by_mode.pairs() {
        let values = modes.pairs().filter_map(|(old_mode, new_mode)| {
            let [before, after] =
                [(old, from, old_mode), (new, to, new_mode)].map(|(info, id, mode)| {
                    let choices = &info.registers_by_mode[id.position()].registers;
                    choices.iter().find(|choice| choice.0 == mode).map(|choice| choice.1)
                });
            let shown = registers.show_both(before.as_slice(), after.as_slice());
            (!registers.same(before, after)).then_some((new_mode, shown))
        });
        for (mode, [before, after]) in values {
            let subject = by_mode.subject(EntityKind::RegisterByMode, from, to);
            log.push(subject, Kind::ByMode, before, after).scope = modes.new_names[mode].clone();
        }
    }
}

/// Compares the namespace of a class or an index.
fn compare_namespace(pairing: &Pairing, subject: Subject, old: &str, new: &str, log: &mut Log) {
    if old != new && [pairing.old.info, pairing.new.info].into_iter().all(records_everything) {
        log.push(subject, Kind::Namespace, old, new);
    }
}

/// A function that earlier releases did not know, so that stored exports and policies may pin it.
pub(crate) const NOW_KNOWN: &str = "getLargestRegClassForRegPressureSet";

/// The change of a piece of text that reginc does not know, given its digest on each side.
pub(crate) fn unknown_text(name: &str, old: Option<&str>, new: Option<&str>) -> Change {
    let [old, new] = [old, new].map(Value::from);
    Change { old, new, ..Change::new(Kind::UnknownText, EntityKind::Target, name) }
}

fn compare_unknown_text(old: &RegisterInfo, new: &RegisterInfo, log: &mut Log) {
    let names = old.unknown.iter().chain(&new.unknown).map(|piece| &piece.name);
    for name in BTreeSet::from_iter(names) {
        let [before, after] = [old, new].map(|info| {
            info.unknown.iter().find(|piece| piece.name == *name).map(|piece| &*piece.digest)
        });
        // A piece may lie in a part that the other side lacks, and a built LLVM shows none.
        let would_show = |ours: &RegisterInfo, theirs: &RegisterInfo| {
            let has_read_it = name == NOW_KNOWN && ours.largest_classes.is_some();
            ours.subtarget.is_none()
                && !has_read_it
                && theirs.parts.iter().all(|part| ours.parts.contains(part))
        };
        let seen = |digest: Option<_>, ours, theirs| {
            digest.map(drop).or(would_show(ours, theirs).then_some(()))
        };
        let (in_old, in_new) = (seen(before, old, new), seen(after, new, old));
        if log.both(EntityKind::Target, Kind::UnknownText, in_old, in_new).is_some()
            && before != after
        {
            log.changes.push(unknown_text(name, before, after));
        }
    }
}
