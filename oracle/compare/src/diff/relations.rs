//! Compares the relations between classes, among the classes and indices that both sides have.

use std::collections::BTreeMap;

use reginc_inc::{ByIndex, Class, ClassId, EntityKind, SubRegIndexId};
use rustc_hash::FxHashSet;

use super::Kind;
use super::log::Log;
use crate::matching::{OldOrNew, Pairing};

/// For a class of wholes and an index, the old and the new classes that hold the parts.
type Relations = BTreeMap<(ClassId, SubRegIndexId), [Vec<ClassId>; 2]>;

/// `moved` is what [`moved_relations`] gives.
pub(super) fn compare(pairing: &Pairing, moved: Relations, log: &mut Log) {
    for pair in pairing.classes.pairs() {
        compare_hierarchy(pairing, pair, Kind::SubClasses, log, |class| {
            Some(class.sub_classes.as_ref()?.iter().collect())
        });
        compare_hierarchy(pairing, pair, Kind::SuperClasses, log, |class| {
            class.super_classes.clone()
        });
        compare_answers(pairing, pair, Kind::SubClassWithSubReg, log, |class| {
            class.sub_class_with_sub_reg.as_ref()
        });
        compare_answers(pairing, pair, Kind::SubRegisterClass, log, |class| {
            class.sub_register_class.as_ref()
        });
    }
    compare_super_register_classes(pairing, moved, log);
}

fn compare_hierarchy(
    pairing: &Pairing,
    (from, to): (ClassId, ClassId),
    kind: Kind,
    log: &mut Log,
    related: fn(&Class) -> Option<Vec<ClassId>>,
) {
    let (old, new) = (&pairing.old.info.classes[from], &pairing.new.info.classes[to]);
    let Some((old, new)) = log.both(EntityKind::Class, kind, related(old), related(new)) else {
        return;
    };
    let delta = pairing.classes.shared_delta(&old, &new);
    log.set(pairing.class_subject(from, to), kind, &pairing.classes, &delta);
}

/// Compares a table that answers with one class for each index.
fn compare_answers(
    pairing: &Pairing,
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
        change.scope = format!("at {}", indices.show(OldOrNew::New, &at));
    }
}

/// The file lists each relation under the class of the parts. It reads better from the class of
/// the wholes: "through this index, QQPR lies in DPR".
pub(super) fn moved_relations(pairing: &Pairing) -> Relations {
    let Pairing { old, new, classes, indices, .. } = pairing;
    // The relations that lead into one class of parts, by their new IDs.
    let leading_into = |side: OldOrNew, parts: ClassId, found: &mut Vec<_>| {
        found.clear();
        let class = &side.pick(old, new).info.classes[parts];
        for (index, wholes) in class.super_register_classes.iter().flatten() {
            let Some(index) = indices.shared(side, *index) else { continue };
            found.extend(wholes.iter().filter_map(|it| Some((classes.shared(side, it)?, index))));
        }
    };
    let (mut relations, mut before, mut after) = (Relations::new(), Vec::new(), Vec::new());
    for (from, to) in classes.pairs() {
        leading_into(OldOrNew::Old, from, &mut before);
        leading_into(OldOrNew::New, to, &mut after);
        if before != after {
            let [before, after] = [&before, &after].map(FxHashSet::from_iter);
            relations.extend(before.symmetric_difference(&after).map(|&&it| (it, <_>::default())));
        }
    }
    if relations.is_empty() {
        return relations;
    }
    for side in OldOrNew::BOTH {
        for parts in side.pick(old, new).info.classes.ids() {
            leading_into(side, parts, &mut before);
            for relation in &before {
                relations
                    .get_mut(relation)
                    .into_iter()
                    .for_each(|it| it[side.pick(0, 1)].push(parts));
            }
        }
    }
    relations
}

fn compare_super_register_classes(pairing: &Pairing, moved: Relations, log: &mut Log) {
    let Pairing { old, new, classes, indices, .. } = pairing;
    let kind = Kind::SuperRegisterClass;
    let [before, after] =
        [old, new].map(|side| side.info.classes.first()?.super_register_classes.as_ref());
    if log.both(EntityKind::Class, kind, before, after).is_none() {
        return;
    }

    for ((to, index), [before, after]) in moved {
        let delta = classes.shared_delta(&before, &after);
        if let Some(from) = classes.to_old(to)
            && let Some(change) = log.set(pairing.class_subject(from, to), kind, classes, &delta)
        {
            change.scope = format!("through {}", indices.new_names[index]);
        }
    }
}
