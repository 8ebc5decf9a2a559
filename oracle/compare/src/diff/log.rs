//! Collects changes, and the facts that only one side records.

use std::collections::BTreeSet;

use reginc_inc::{EntityKind, Id, IdSet};
use rustc_hash::FxHashSet;

use super::change::{Change, Item};
use super::{Kind, NotComparable, NumberMap, Rename, Value};
use crate::matching::{Delta, Matching, OldOrNew};

#[derive(Default)]
pub(crate) struct Log {
    pub changes: Vec<Change>,
    pub not_comparable: BTreeSet<NotComparable>,
    pub numbers: Vec<NumberMap>,
    pub renames: Vec<Rename>,
    /// The entities whose facts are recorded even where they are the same.
    pub watched: BTreeSet<String>,
    /// The kinds of entity that both sides list.
    pub listed: BTreeSet<EntityKind>,
}

/// An entity that both sides have.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub entity: EntityKind,
    pub old_name: &'a str,
    pub name: &'a str,
    pub inferred: bool,
}

impl<I: Id> Matching<I> {
    pub(crate) fn subject(&self, entity: EntityKind, old: I, new: I) -> Subject<'_> {
        let (old_name, name) = (&self.old_names[old], &self.new_names[new]);
        Subject { entity, old_name, name, inferred: false }
    }
}

impl Log {
    /// Records a change, which the caller may amend.
    pub fn push(
        &mut self,
        subject: Subject,
        kind: Kind,
        old: impl Into<Value>,
        new: impl Into<Value>,
    ) -> &mut Change {
        let Subject { entity, old_name, name, inferred } = subject;
        self.changes.push(Change {
            old_name: (old_name != name).then(|| old_name.to_owned()),
            old: old.into(),
            new: new.into(),
            inferred,
            ..Change::new(kind, entity, name)
        });
        self.changes.last_mut().expect("one was just added")
    }

    /// Both values, if both sides record the fact. If just one does, that is noted.
    pub fn both<T>(
        &mut self,
        entity: EntityKind,
        kind: Kind,
        old: Option<T>,
        new: Option<T>,
    ) -> Option<(T, T)> {
        if old.is_some() != new.is_some() {
            self.not_comparable.insert(NotComparable {
                entity,
                kind: Some(kind),
                scope: "",
                recorded_by: if old.is_some() { "old" } else { "new" },
            });
        }
        old.zip(new)
    }

    /// Whether both sides list entities of a kind at all. If just one does, that is noted.
    pub fn both_list(&mut self, entity: EntityKind, old: bool, new: bool) -> bool {
        if old != new {
            let recorded_by = if old { "old" } else { "new" };
            self.not_comparable.insert(NotComparable {
                entity,
                kind: None,
                scope: "",
                recorded_by,
            });
        }
        old && new
    }

    /// Compares a plain value.
    pub fn value<T: PartialEq + Clone + Into<Value>>(
        &mut self,
        subject: Subject,
        kind: Kind,
        (old, new): (Option<T>, Option<T>),
    ) {
        if let Some((old, new)) = self.both(subject.entity, kind, old, new)
            && (old != new || self.watched.contains(subject.name))
        {
            self.push(subject, kind, old, new);
        }
    }

    /// Records the changes of one fact in several modes or flavours; as one, if it is the same
    /// in all of them.
    pub fn scoped<T: PartialEq + Clone + Into<Value>>(
        &mut self,
        subject: Subject,
        kind: Kind,
        values: &[(&str, T, T)],
    ) {
        let uniform = values.windows(2).all(|w| (&w[0].1, &w[0].2) == (&w[1].1, &w[1].2));
        let values = values.iter().take(if uniform { 1 } else { usize::MAX });
        let is_watched = self.watched.contains(subject.name);
        for (scope, old, new) in values.filter(|(_, old, new)| old != new || is_watched) {
            let change = self.push(subject, kind, old.clone(), new.clone());
            if !uniform {
                change.scope = (*scope).to_owned();
            }
        }
    }

    /// Records a difference of sets.
    pub fn set<I: Id>(
        &mut self,
        subject: Subject,
        kind: Kind,
        matching: &Matching<I>,
        delta: &Delta<I>,
    ) -> Option<&mut Change> {
        if self.watched.contains(subject.name) {
            let all = IdSet::from_iter(delta.after.iter().copied());
            let all = matching.show(OldOrNew::New, &Vec::from_iter(all.iter()));
            return Some(self.push(subject, kind, Value::None, all));
        }
        if delta.is_empty() {
            return None;
        }
        let lost = matching.show(OldOrNew::Old, &delta.lost);
        let change = self.push(subject, kind, lost, matching.show(OldOrNew::New, &delta.gained));
        change.counts = Some(delta.counts);

        let item = |side: OldOrNew, &id: &I| Item {
            name: matching.name(side, id).to_owned(),
            index: None,
            is_gained: side == OldOrNew::New,
            survives: matching.shared(side, id).is_some(),
        };
        let lost = delta.lost.iter().map(|id| item(OldOrNew::Old, id));
        change.items = lost.chain(delta.gained.iter().map(|id| item(OldOrNew::New, id))).collect();
        Some(change)
    }

    /// Records a difference of order among the entities that both lists hold.
    pub fn order<I: Id>(
        &mut self,
        subject: Subject,
        kind: Kind,
        matching: &Matching<I>,
        (old, new): (&[I], &[I]),
    ) -> Option<&mut Change> {
        let shown = |side| matching.show(side, side.pick(old, new));
        (matching.reordered(old, new) || self.watched.contains(subject.name))
            .then(|| self.push(subject, kind, shown(OldOrNew::Old), shown(OldOrNew::New)))
    }

    /// Records which entities were removed, added or renamed. An anonymous record that only has
    /// another number was not renamed.
    pub fn roster<I: Id>(
        &mut self,
        entity: EntityKind,
        matching: &Matching<I>,
        is_inferred: impl Fn(OldOrNew, I) -> bool,
    ) {
        self.listed.insert(entity);
        let removed = matching.removed().map(|id| (Kind::Removed, OldOrNew::Old, id));
        for (kind, side, id) in
            removed.chain(matching.added().map(|id| (Kind::Added, OldOrNew::New, id)))
        {
            let name = &side.pick(&matching.old_names, &matching.new_names)[id];
            let inferred = is_inferred(side, id);
            let subject = Subject { entity, old_name: name, name, inferred };
            let (old, new) = side.pick((Some(&**name), None), (None, Some(&**name)));
            let change = self.push(subject, kind, old, new);

            if let Some(rivals) =
                matching.ambiguous.get(&id).filter(|_| side == OldOrNew::Old && !inferred)
            {
                change.ambiguous_with.clone_from(rivals);
            }
        }
        let in_use: FxHashSet<&str> = matching.new_names.iter().map(String::as_str).collect();
        for (old, new) in matching.pairs() {
            let subject = matching.subject(entity, old, new);
            let Subject { old_name, name, .. } = subject;
            if self.watched.contains(name) {
                self.push(subject, Kind::Added, Value::None, name);
            }
            if old_name == name {
                continue;
            }
            self.renames.push(Rename { entity, old: old_name.into(), new: name.into() });
            if matching.stem(OldOrNew::Old, old) == matching.stem(OldOrNew::New, new) {
                continue;
            }
            let inferred = is_inferred(OldOrNew::Old, old);
            self.push(Subject { inferred, ..subject }, Kind::Renamed, old_name, name);
            // Code that spells the old name still compiles, and now means something else.
            if !inferred && in_use.contains(old_name) {
                self.push(Subject { name: old_name, ..subject }, Kind::NameReused, old_name, name);
            }
        }
    }

    /// Records the map of numbers, and each entity that has a new one.
    pub fn numbering<I: Id>(&mut self, entity: EntityKind, matching: &Matching<I>) {
        for (old, new) in matching.pairs().filter(|(old, new)| old != new) {
            let subject = matching.subject(entity, old, new);
            self.push(subject, Kind::Renumbered, old.number(), new.number());
        }
        let numbers = matching.old_names.ids();
        let numbers = numbers.map(|old| (old.number(), matching.to_new(old).map(Id::number)));
        self.numbers.push(NumberMap { entity, old_to_new: numbers.collect() });
    }
}
