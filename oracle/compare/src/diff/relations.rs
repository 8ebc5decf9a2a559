//! Compares the relations between classes, among the classes and indices that both sides have.
//!
//! A relation that comes or goes is a root cause if it is just as true or false of the members as
//! it was, and no edit is near.

use std::collections::BTreeMap;

use reginc_inc::{ByIndex, Class, ClassId, EntityKind, SubRegIndexId};

use super::change::Kind;
use super::log::Log;
use super::matching::{Delta, Side};
use super::pairing::Pairing;
use super::reach::Reach;

pub(super) fn compare(pairing: &Pairing, reach: &Reach, log: &mut Log) {
    for pair in pairing.classes.pairs() {
        compare_hierarchy(pairing, reach, pair, Kind::SubClasses, log, |class| {
            Some(class.sub_classes.as_ref()?.iter().collect())
        });
        compare_hierarchy(pairing, reach, pair, Kind::SuperClasses, log, |class| {
            class.super_classes.clone()
        });
        compare_answers(pairing, reach, pair, Kind::SubClassWithSubReg, log, |class| {
            class.sub_class_with_sub_reg.as_ref()
        });
        compare_answers(pairing, reach, pair, Kind::SubRegisterClass, log, |class| {
            class.sub_register_class.as_ref()
        });
    }
    compare_super_register_classes(pairing, reach, log);
}

impl Pairing<'_> {
    /// The delta of two lists of classes, without those that only one side has.
    fn class_delta(&self, old: &[ClassId], new: &[ClassId]) -> Delta<ClassId> {
        let mut delta = self.classes.delta(old, new);
        delta.lost.retain(|&id| self.classes.to_new(id).is_some());
        delta.gained.retain(|&id| self.classes.to_old(id).is_some());
        delta
    }
}

/// LLVM overlooks some relations to a class that it infers late. Which ones depends on the order
/// of all classes, however unrelated.
fn may_be_overlooked(pairing: &Pairing, reach: &Reach, parts: ClassId) -> bool {
    reach.classes_changed && pairing.new.inferred_class[parts]
}

/// Splits a delta into the root causes and the effects. `is_effect` gets new IDs.
fn split(
    pairing: &Pairing,
    delta: &Delta<ClassId>,
    is_effect: impl Fn(ClassId) -> bool,
) -> [(bool, Delta<ClassId>); 2] {
    [false, true].map(|effect| {
        let pick = |side, ids: &[ClassId]| {
            let wanted = |id| pairing.classes.shared(side, id).map(&is_effect) == Some(effect);
            ids.iter().copied().filter(|&id| wanted(id)).collect()
        };
        let (lost, gained): (Vec<_>, Vec<_>) =
            (pick(Side::Old, &delta.lost), pick(Side::New, &delta.gained));
        let counts = (delta.counts.0, delta.counts.0 - lost.len() + gained.len());
        (effect, Delta { lost, gained, counts, ..*delta })
    })
}

fn compare_hierarchy(
    pairing: &Pairing,
    reach: &Reach,
    (from, to): (ClassId, ClassId),
    kind: Kind,
    log: &mut Log,
    related: fn(&Class) -> Option<Vec<ClassId>>,
) {
    let (old, new) = (&pairing.old.info.classes[from], &pairing.new.info.classes[to]);
    let Some((old, new)) = log.both(EntityKind::Class, kind, related(old), related(new)) else {
        return;
    };
    let altered = &reach.altered_classes;
    // Whether a class counts as a sub-class of one with the same members depends on their IDs.
    let is_twin =
        |other| reach.classes_changed && pairing.new.members[to] == pairing.new.members[other];
    let is_effect = |other| altered.contains(to) || altered.contains(other) || is_twin(other);
    for (effect, delta) in split(pairing, &pairing.class_delta(&old, &new), is_effect) {
        log.set(pairing.class_subject(from, to), kind, &pairing.classes, &delta, effect);
    }
}

/// Compares a table that answers with one class for each index.
fn compare_answers(
    pairing: &Pairing,
    reach: &Reach,
    (from, to): (ClassId, ClassId),
    kind: Kind,
    log: &mut Log,
    row: fn(&Class) -> Option<&ByIndex<ClassId>>,
) {
    let Pairing { old, new, classes, indices, .. } = pairing;
    let (before, after) = (row(&old.info.classes[from]), row(&new.info.classes[to]));
    if indices.pairs().next().is_none() {
        return;
    }
    let Some((before, after)) = log.both(EntityKind::Class, kind, before, after) else { return };
    let reshaped = reach.altered_classes.contains(to)
        || (reach.structure_changed && reach.has_class(pairing, Side::New, to));
    // One change for all the indices that had one answer and now have another.
    let mut moves = BTreeMap::<_, Vec<SubRegIndexId>>::new();
    for (old_index, new_index) in indices.pairs() {
        let answers = (before[old_index], after[new_index]);
        if !classes.same(answers.0, answers.1) {
            moves.entry(answers).or_default().push(new_index);
        }
    }
    for ((before, after), at) in moves {
        let [old, new] = classes.show_both(before.as_slice(), after.as_slice());
        let change = log.push(pairing.class_subject(from, to), kind, old, new);
        change.scope = format!("at {}", indices.show(Side::New, &at));
        // Of two classes that fit equally well, the one wins that the order of all happens to favour.
        let is_tie = before.zip(after).is_some_and(|(before, after)| {
            let counts = [pairing.old.members[before].len(), pairing.new.members[after].len()];
            (reach.classes_changed && counts[0] == counts[1])
                || reach.has_class(pairing, Side::New, after)
        });
        let mut answers = before.and_then(|it| classes.to_new(it)).into_iter().chain(after);
        let is_overlooked = kind == Kind::SubRegisterClass
            && answers.any(|parts| may_be_overlooked(pairing, reach, parts));
        change.effect =
            reshaped || is_tie || is_overlooked || reach.accounts_for(pairing, before, after);
    }
}

/// The file lists each relation under the class of the parts. It reads better from the class of
/// the wholes: "through this index, QQPR lies in DPR".
fn compare_super_register_classes(pairing: &Pairing, reach: &Reach, log: &mut Log) {
    let Pairing { old, new, classes, indices, .. } = pairing;
    let kind = Kind::SuperRegisterClass;
    let [before, after] =
        [old, new].map(|side| side.info.classes.first()?.super_register_classes.as_ref());
    if log.both(EntityKind::Class, kind, before, after).is_none() {
        return;
    }
    let mut relations = BTreeMap::<(ClassId, SubRegIndexId), [Vec<ClassId>; 2]>::new();
    for (side, target) in [(Side::Old, old), (Side::New, new)] {
        for (parts, class) in target.info.classes.entries() {
            for (index, wholes) in class.super_register_classes.iter().flatten() {
                let Some(index) = indices.shared(side, *index) else { continue };
                for whole in wholes.iter().filter_map(|whole| classes.shared(side, whole)) {
                    relations.entry((whole, index)).or_default()[side.pick(0, 1)].push(parts);
                }
            }
        }
    }
    for ((to, index), [before, after]) in relations {
        let delta = pairing.class_delta(&before, &after);
        let Some((from, old_index)) = classes.to_old(to).zip(indices.to_old(index)) else {
            continue;
        };
        if delta.is_empty() {
            continue;
        }
        let (old_parts, new_parts) =
            (old.parts_of_class(from, old_index), new.parts_of_class(to, index));
        let is_effect = |class: ClassId| {
            let held = classes.to_old(class).zip(old_parts.as_ref());
            let held = held.is_some_and(|(class, parts)| parts.is_subset(&old.members[class]));
            [to, class].iter().any(|&it| reach.has_class(pairing, Side::New, it))
                || may_be_overlooked(pairing, reach, class)
                || held
                    != new_parts.as_ref().is_some_and(|parts| parts.is_subset(&new.members[class]))
        };
        for (effect, delta) in split(pairing, &delta, is_effect) {
            if let Some(change) =
                log.set(pairing.class_subject(from, to), kind, classes, &delta, effect)
            {
                change.scope = format!("through {}", indices.new_names[index]);
            }
        }
    }
}
