//! Sorts the edits into the steps of a replay, by how the comparison of the tables shows each.

use reginc_inc::EntityKind;
use reginc_tables::ids::{Id, RegId};
use reginc_tables::{Behaviour, Sign};
use reginc_target::Reach;
use rustc_hash::FxHashMap;

use super::edits::{Alignment, Edit};
use crate::diff::{Cause, Change, Kind, Value, records};
use crate::matching::OldOrNew;

/// The steps are replayed in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Phase {
    /// Removals and changed facts, which a policy judges one by one.
    Facts,
    /// Renames and additions. They may not change what was there.
    Additions,
    Behaviours,
    /// Edits that the tables show only by their effects, such as `GeneratePressureSet`.
    Hidden,
}

pub(super) struct Step {
    pub phase: Phase,
    pub edits: Vec<Edit>,
    /// The change that stands for it. In the last two phases, the diff does not have it yet.
    pub change: Option<Change>,
}

/// The behaviours that decide the order of registers.
const ORDERING: [Behaviour; 3] =
    [Behaviour::NaturalOrder, Behaviour::InterleavedTuples, Behaviour::PositionOrder];

/// The steps in order, and the positions of those of the `changes` that state an edit outright.
pub(super) fn plan(
    alignment: &Alignment,
    changes: &[Change],
    is_lifted: bool,
) -> (Vec<Step>, Vec<usize>) {
    let mut about = FxHashMap::<_, Vec<usize>>::default();
    for (at, change) in changes.iter().enumerate().filter(|it| it.1.concerns_survivors()) {
        // The categories belong to the target, although their classes show them.
        let is_listing =
            (change.kind, change.entity, &*change.scope) == (Kind::Category, EntityKind::Class, "");
        let entity = if is_listing { EntityKind::Target } else { change.entity };
        let name = if entity == EntityKind::Target { "" } else { &*change.name };
        about.entry((entity, name)).or_default().push(at);
    }
    let find = |entity, at, is_wanted: &dyn Fn(&Kind) -> bool| {
        let name = if entity == EntityKind::Target {
            String::new()
        } else {
            alignment.name(entity, at, OldOrNew::New)
        };
        let all = about.get(&(entity, &*name)).into_iter().flatten().copied();
        Vec::from_iter(all.filter(|&at| is_wanted(&changes[at].kind)))
    };
    // A file shows which registers are aliases, but not which one names the other. The lifter goes by
    // their order, which a rename changes.
    let is_rename = |it: &Change| (it.kind, it.entity) == (Kind::Renamed, EntityKind::Register);
    let aliases_are_respelt = is_lifted
        && changes.iter().any(is_rename)
        && !changes.iter().any(|it| it.kind == Kind::Aliases && it.concerns_survivors());
    let (mut steps, mut stated, mut accompanying) = (Vec::new(), Vec::new(), Vec::new());
    for (edit, follows) in alignment.edits() {
        let (phase, shown) = match edit {
            _ if follows => {
                accompanying.push(edit);
                continue;
            }
            // To declare what LLVM inferred under another name is a rename.
            Edit::Add(entity, at) => (
                Phase::Additions,
                find(entity, at, &|it| matches!(it, Kind::Added | Kind::Renamed)),
            ),
            Edit::Remove(entity, at) => {
                (Phase::Facts, find(entity, at, &|it| *it == Kind::Removed))
            }
            Edit::Set(field, at) if (field.shows_as)(&Kind::Renamed) => {
                let shown = find(field.entity, at, &|it| matches!(it, Kind::Renamed));
                let change = shown.first().map(|&at| changes[at].clone());
                steps.push(Step { phase: Phase::Additions, edits: vec![edit], change });
                stated.extend(shown);
                continue;
            }
            Edit::Set(field, at) => {
                // `Kind::Field` is no fact of the tables.
                let shown =
                    find(field.entity, at, &|it| *it != Kind::Field && (field.shows_as)(it));
                // A setting that both releases have is printed, so this is one that only one has.
                if (shown.is_empty() && (field.shows_as)(&Kind::Setting(0)))
                    || (aliases_are_respelt && (field.shows_as)(&Kind::Aliases))
                {
                    accompanying.push(edit);
                    continue;
                }
                (Phase::Facts, shown)
            }
            Edit::Reorder | Edit::Switch(..) => continue,
        };
        let (phase, change) = match shown.first() {
            Some(&first) => (phase, Some(changes[first].clone())),
            None => (Phase::Hidden, word(alignment, edit)),
        };
        steps.push(Step { phase, edits: vec![edit], change });
        stated.extend(shown);
    }
    steps.insert(0, Step { phase: Phase::Additions, edits: accompanying, change: None });

    let [old, new] = alignment.releases;
    let mut switched = Vec::from_iter(old.beyond(new).chain(new.beyond(old)));
    switched.retain(|it| matches!(it.sign(), Sign::Text | Sign::Input | Sign::Values));
    switched.sort_by_key(|it| (it.sign() == Sign::Values, *it));
    let reorders = ORDERING.into_iter().find(|it| switched.contains(it));
    for behaviour in switched {
        let mut edits = vec![Edit::Switch(behaviour, new.has(behaviour))];
        let change = word(alignment, edits[0]);
        edits.extend((reorders == Some(behaviour)).then_some(Edit::Reorder));
        steps.push(Step { phase: Phase::Behaviours, edits, change });
    }
    if reorders.is_none() {
        // A register that kept its name and now follows one that it came before was moved on purpose.
        let name = |side: usize, at| &alignment.sides[side].registers[RegId::new(at)].name;
        let (kept, renamed): (Vec<_>, Vec<_>) =
            alignment.old_order().partition(|it| name(0, it.0) == name(1, it.0));
        let moved = kept.windows(2).filter(|pair| pair[1].1 < pair[0].1).flatten();
        let moved =
            moved.flat_map(|it| find(EntityKind::Register, it.0, &|it| *it == Kind::Renumbered));
        let moved = Vec::from_iter(moved);
        let renamed =
            renamed.first().map(|it| find(EntityKind::Register, it.0, &|it| *it == Kind::Renamed));
        let change =
            moved.iter().chain(renamed.iter().flatten()).next().map(|&at| changes[at].clone());
        steps.push(Step { phase: Phase::Additions, edits: vec![Edit::Reorder], change });
        stated.extend(moved);
    }
    // Removals come first and additions last, so that no list names an entity out of turn.
    steps.sort_by_key(|step| match step.edits.first() {
        Some(Edit::Remove(..)) => (step.phase, 0),
        Some(Edit::Add(..)) => (step.phase, 2),
        _ => (step.phase, 1),
    });
    (steps, stated)
}

/// The change for an edit that the tables do not state.
fn word(alignment: &Alignment, edit: Edit) -> Option<Change> {
    let about = |kind, entity, at, [old, new]: [Value; 2]| {
        let [old_name, name] = OldOrNew::BOTH.map(|side| alignment.name(entity, at, side));
        let old_name = Some(old_name).filter(|it| *it != name);
        Change { old_name, old, new, ..Change::new(kind, entity, &name) }
    };
    let named = |entity, at| Value::from(alignment.name(entity, at, OldOrNew::New));
    Some(match edit {
        Edit::Add(entity, at) => about(Kind::Added, entity, at, [Value::None, named(entity, at)]),
        Edit::Remove(entity, at) => {
            about(Kind::Removed, entity, at, [named(entity, at), Value::None])
        }
        Edit::Set(field, at) => {
            let words = alignment.sides.each_ref().map(|it| (field.show)(it, at));
            // A file prints the namespace of some entities only, and the others read alike.
            if (field.shows_as)(&Kind::Namespace) {
                return Some(about(
                    Kind::Namespace,
                    field.entity,
                    at,
                    words.map(|it| it.concat().into()),
                ));
            }
            let values = words.map(Value::List);
            let (scope, reach) =
                (field.spelt[0].into(), records::classify(field.entity, field.spelt[0]).1);
            Change { scope, reach, ..about(Kind::Field, field.entity, at, values) }
        }
        Edit::Switch(behaviour, present) => Change {
            old: (!present).into(),
            new: present.into(),
            // Until the facts that it moves are known.
            reach: Reach::Allocation,
            ..Change::new(Kind::Behaviour, EntityKind::Target, behaviour.name())
        },
        Edit::Reorder => return None,
    })
}

impl Step {
    pub fn cause(&self) -> Option<Cause> {
        self.change.as_ref().map(Change::as_cause)
    }
}
