//! The edits between two descriptions, and the descriptions that lie on the way from one to the other.

use std::cell::LazyCell;

use reginc_inc::{ClassId, EntityKind, Id, RegisterInfo};
use reginc_tables::description::Arrangement;
use reginc_tables::{Behaviour, Description, NameOrder, Release, Target};
use rustc_hash::{FxHashMap, FxHashSet};

use super::fields::{FIELDS, Field};
use super::plan::Step;
use crate::diff::Kind;
use crate::matching::{Matching, OldOrNew, Pairing};

/// One difference between two descriptions, or between the TableGens that read them. Entities are
/// named by their positions in the [`Alignment`].
#[derive(Clone, Copy)]
pub(super) enum Edit {
    Add(EntityKind, usize),
    Remove(EntityKind, usize),
    Set(&'static Field, usize),
    /// The registers take NEW's order.
    Reorder,
    Switch(Behaviour, bool),
}

/// An entity's position in the old and in the new description.
type Slot = [Option<usize>; 2];

/// The description of one side.
pub(super) struct Version<'a> {
    pub description: &'a Description,
    pub basis: Basis,
    release: Release,
    /// Each declared class in the tables, which sort them anew.
    classes: Vec<ClassId>,
}

/// Where a description comes from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Basis {
    Sources,
    /// It is one of several that give the side's tables.
    Lift,
    /// It is read off the tables, and has yet to be proved.
    Guess,
}

impl<'a> Version<'a> {
    pub fn of(target: &'a Target) -> Self {
        let declared = target.bank().classes.iter().map(|class| class.declared()).zip(0..);
        let mut declared = Vec::from_iter(declared.filter(|it| it.0.is_some()));
        declared.sort_unstable();
        Self {
            description: target.description(),
            basis: if target.records().is_some() { Basis::Sources } else { Basis::Lift },
            release: target.release(),
            classes: declared.into_iter().map(|(_, at)| Id::from_position(at)).collect(),
        }
    }

    pub fn guessed(guess: &'a Description, info: &RegisterInfo, release: Release) -> Option<Self> {
        let ids = FxHashMap::from_iter(info.classes.entries().map(|(id, it)| (&it.name, id)));
        let classes = guess.classes.iter().map(|it| ids.get(&it.name).copied());
        let classes = classes.collect::<Option<_>>()?;
        Some(Self { description: guess, basis: Basis::Guess, release, classes })
    }
}

/// Two descriptions with one numbering: NEW's entities, then those that were removed.
pub(super) struct Alignment {
    slots: FxHashMap<EntityKind, Vec<Slot>>,
    /// Each has blanks for the entities that it lacks.
    pub sides: [Description; 2],
    pub releases: [Release; 2],
}

/// OLD with some of the edits made.
#[derive(Clone)]
pub(super) struct Draft {
    description: Description,
    absent: FxHashSet<(EntityKind, usize)>,
    has_new_order: bool,
    pub release: Release,
}

const KINDS: [EntityKind; 7] = {
    use EntityKind::*;
    [Target, Mode, Index, Register, Class, SaveList, RegisterByMode]
};

/// `ids` has, for each side, the ID in the tables of each declared entity.
fn slots<I: Id>(matching: &Matching<I>, ids: [Vec<I>; 2]) -> Vec<Slot> {
    let mut old = FxHashMap::from_iter(ids[0].iter().copied().zip(0..));
    let partner = |(&id, at)| [matching.to_old(id).and_then(|id| old.remove(&id)), Some(at)];
    let mut slots = Vec::from_iter(ids[1].iter().zip(0..).map(partner));
    let removed = ids[0].iter().filter_map(|id| old.get(id));
    slots.extend(removed.map(|&at| [Some(at), None]));
    slots
}

fn arrange(
    types: Vec<Option<usize>>,
    of: impl Fn(EntityKind) -> Vec<Option<usize>>,
) -> Arrangement {
    let [_, modes, indices, registers, classes, save_lists, registers_by_mode] = KINDS.map(of);
    Arrangement { modes, types, indices, registers, classes, save_lists, registers_by_mode }
}

impl Alignment {
    pub fn new(pairing: &Pairing, versions: [&Version; 2]) -> Self {
        // Declared entities come first in the tables, in the same order.
        fn first<I: Id>(counts: [usize; 2]) -> [Vec<I>; 2] {
            counts.map(|count| (0..count).map(I::from_position).collect())
        }
        let both = versions.map(|it| it.description);
        let lists = [
            vec![[Some(0); 2]],
            slots(&pairing.modes, first(both.map(|it| it.modes.len()))),
            slots(&pairing.indices, first(both.map(|it| it.indices.len()))),
            slots(&pairing.registers, first(both.map(|it| it.registers.len()))),
            slots(&pairing.classes, versions.map(|it| it.classes.clone())),
            slots(&pairing.save_lists, first(both.map(|it| it.save_lists.len()))),
            slots(&pairing.by_mode, first(both.map(|it| it.registers_by_mode.len()))),
        ];
        let slots = FxHashMap::from_iter(KINDS.into_iter().zip(lists));
        let dropped = both[0].types.iter().filter(|name| !both[1].types.contains(name));
        let types = Vec::from_iter(both[1].types.iter().chain(dropped).cloned());
        let sides = [0, 1].map(|side| {
            let own = types.iter().map(|name| both[side].types.iter().position(|it| it == name));
            let order =
                arrange(own.collect(), |kind| slots[&kind].iter().map(|it| it[side]).collect());
            Description { types: types.clone().into(), ..both[side].rearranged(&order) }
        });
        Self { slots, sides, releases: versions.map(|it| it.release) }
    }

    /// An entity's name on one side or, if it is not there, on the other.
    pub fn name(&self, entity: EntityKind, at: usize, side: OldOrNew) -> String {
        let side = side.pick(0, 1);
        name(
            &self.sides[if self.slots[&entity][at][side].is_some() { side } else { 1 - side }],
            entity,
            at,
        )
    }

    /// The positions that the registers had in OLD, in NEW's order.
    pub fn old_order(&self) -> impl Iterator<Item = (usize, usize)> {
        let slots = self.slots[&EntityKind::Register].iter();
        slots.filter_map(|&[old, new]| new.zip(old))
    }

    /// All edits to the description. With each comes whether it only names or stops naming entities
    /// that are added or removed, as when a class gains a new register.
    pub fn edits(&self) -> Vec<(Edit, bool)> {
        let kept = |kind| self.slots[&kind].iter().filter_map(|&[old, new]| old.and(new));
        let order = arrange(self.all_types(), |kind| kept(kind).map(Some).collect());
        let survivors = LazyCell::new(|| self.sides.each_ref().map(|it| it.rearranged(&order)));
        let mut edits = Vec::new();
        for entity in KINDS {
            for (at, slot) in self.slots[&entity].iter().enumerate() {
                edits.extend(slot[0].is_none().then_some((Edit::Add(entity, at), false)));
                edits.extend(slot[1].is_none().then_some((Edit::Remove(entity, at), false)));
            }
            // Each entity is visited once, since a large target does not fit in the cache.
            let fields = FIELDS.iter().filter(|field| field.entity == entity);
            let mut by_field = Vec::from_iter(fields.map(|field| (field, Vec::new())));
            for (rank, at) in kept(entity).enumerate() {
                for (field, found) in &mut by_field {
                    if !(field.same)(&self.sides[0], &self.sides[1], at) {
                        let follows = (field.same)(&survivors[0], &survivors[1], rank);
                        found.push((Edit::Set(field, at), follows));
                    }
                }
            }
            edits.extend(by_field.into_iter().flat_map(|it| it.1));
        }
        edits
    }

    fn all_types(&self) -> Vec<Option<usize>> {
        (0..self.sides[0].types.len()).map(Some).collect()
    }

    /// OLD itself.
    pub fn start(&self) -> Draft {
        let added = self.slots.iter().flat_map(|(&kind, slots)| {
            slots.iter().enumerate().filter(|it| it.1[0].is_none()).map(move |it| (kind, it.0))
        });
        let (description, release) = (self.sides[0].clone(), self.releases[0]);
        Draft { description, absent: added.collect(), has_new_order: false, release }
    }

    /// A draft with the edits of these steps made too.
    pub fn after(&self, start: &Draft, steps: &[Step]) -> Draft {
        let mut draft = start.clone();
        steps.iter().flat_map(|it| &it.edits).for_each(|&edit| self.apply(&mut draft, edit));
        draft
    }

    fn apply(&self, draft: &mut Draft, edit: Edit) {
        let mut take = |field: &Field, at| (field.take)(&mut draft.description, &self.sides[1], at);
        match edit {
            Edit::Add(entity, at) => {
                FIELDS.iter().filter(|field| field.entity == entity).for_each(|it| take(it, at));
                draft.absent.remove(&(entity, at));
            }
            Edit::Remove(entity, at) => drop(draft.absent.insert((entity, at))),
            Edit::Set(field, at) => take(field, at),
            Edit::Reorder => draft.has_new_order = true,
            Edit::Switch(behaviour, present) => {
                draft.release = draft.release.set(behaviour, present)
            }
        }
    }

    /// The draft as its TableGen would read it from a `.td` file.
    pub fn describe(&self, draft: &Draft) -> Description {
        let order = |entity| {
            let slots = &self.slots[&entity];
            let present = (0..slots.len()).filter(|&at| !draft.absent.contains(&(entity, at)));
            let mut present = Vec::from_iter(present);
            let mut sort = |skipped: usize, order: NameOrder| {
                let names =
                    Vec::from_iter((0..slots.len()).map(|at| name(&draft.description, entity, at)));
                present[skipped..].sort_by(|&a, &b| order.compare(&names[a], &names[b]));
            };
            match entity {
                EntityKind::Register if draft.has_new_order => {}
                EntityKind::Register => {
                    present.sort_by_key(|&at| slots[at][0].unwrap_or(usize::MAX))
                }
                EntityKind::Index => sort(0, NameOrder::Natural),
                // The default mode stays first.
                _ => sort((entity == EntityKind::Mode).into(), draft.release.record_order()),
            }
            present.into_iter().map(Some).collect()
        };
        draft.description.rearranged(&arrange(self.all_types(), order))
    }
}

fn name(description: &Description, entity: EntityKind, at: usize) -> String {
    let field = FIELDS.iter().find(|it| it.entity == entity && (it.shows_as)(&Kind::Renamed));
    field.map(|field| (field.show)(description, at).concat()).unwrap_or_default()
}
