//! Numbers the classes, finds their sub- and super-classes, and lets inferred ones inherit.

use std::cmp::Reverse;

use super::Class;
use super::drafts::Draft;
use crate::bank::why::Misfit;
use crate::behaviour::Behaviour;
use crate::description::{ClassSize, Description};
use crate::id_set::IdSet;
use crate::ids::{ClassId, DraftId, Id, IdVec, ModeId, RegId};
use crate::problem::{Problem, Subject};
use crate::release::Release;

pub(super) type Numbers = IdVec<DraftId, ClassId>;

/// The classes, as yet without their super-register classes, and the number that each draft got.
pub(super) fn arrange(
    description: &Description,
    drafts: &IdVec<DraftId, Draft>,
    release: Release,
) -> Result<(IdVec<ClassId, Class>, Numbers), Problem> {
    // Super-classes come first, except among classes with the same members and sizes.
    let mut ranking: Vec<DraftId> = drafts.ids().collect();
    ranking.sort_by_cached_key(|&id| {
        (drafts[id].size, Reverse(drafts[id].members.len()), drafts[id].name.as_str())
    });
    let mut numbers = drafts.map(|_| ClassId::default());
    ranking.iter().enumerate().for_each(|(at, &id)| numbers[id] = ClassId::new(at));

    let mut classes: IdVec<ClassId, Class> =
        ranking.iter().map(|&id| renumber(description, &drafts[id], &numbers)).collect();
    find_sub_classes(description, &mut classes);
    for id in classes.ids() {
        for sub in classes[id].sub_classes.clone().iter().filter(|&sub| sub != id) {
            classes[sub].super_classes.push(id);
        }
    }
    for id in classes.ids() {
        if classes[id].declared().is_none() {
            inherit(&mut classes, id, release)?;
        }
    }
    Ok((classes, numbers))
}

fn renumber(description: &Description, draft: &Draft, numbers: &Numbers) -> Class {
    let declaration = draft.cause.declared().map(|id| &description.classes[id]);
    Class {
        name: draft.name.clone(),
        cause: draft.cause.map(|id| numbers[id]),
        inherits_from: None,
        sized_like: draft.sized_like,
        traits_of: draft.sized_like,
        allocatable: declaration.is_some_and(|class| class.traits.allocatable),
        artificial: draft.artificial,
        members: draft.members.clone(),
        order: declaration.map(|class| class.members.clone()).unwrap_or_default(),
        alternative_orders: declaration.map(|c| c.alternative_orders.clone()).unwrap_or_default(),
        sub_classes: IdSet::default(),
        super_classes: Vec::new(),
        with_index: draft.with_index.map(|class| class.map(|id| numbers[id])),
        super_register_classes: Vec::new(),
    }
}

/// What keeps a register that is spilled as `narrow` from standing in for one spilled as `wide`.
pub fn slot_misfit(wide: ClassSize, narrow: ClassSize) -> Option<Misfit> {
    if wide.register > narrow.register {
        Some(Misfit::RegisterSize)
    } else if wide.spill > narrow.spill {
        Some(Misfit::SpillSize)
    } else {
        (narrow.alignment.checked_rem(wide.alignment) != Some(0)).then_some(Misfit::Alignment)
    }
}

/// A class has the later classes that fit in it, with their sub-classes, and the unbroken run of
/// earlier ones that do. An artificial class has only itself.
fn find_sub_classes(description: &Description, classes: &mut IdVec<ClassId, Class>) {
    let sizes = classes.map(|class| description.classes[class.sized_like].sizes[ModeId::DEFAULT]);
    for id in classes.ids().rev() {
        let mut subs = IdSet::from_iter([id]);
        if !classes[id].artificial {
            let fits = |other: ClassId| {
                classes[other].members.is_subset(&classes[id].members)
                    && slot_misfit(sizes[id], sizes[other]).is_none()
            };
            for later in classes.ids().skip(id.position() + 1) {
                if !subs.contains(later) && fits(later) {
                    subs.union_with(&classes[later].sub_classes);
                }
            }
            subs.extend(
                classes.ids().take(id.position()).rev().take_while(|&earlier| fits(earlier)),
            );
        }
        classes[id].sub_classes = subs;
    }
}

fn inherit(
    classes: &mut IdVec<ClassId, Class>,
    id: ClassId,
    release: Release,
) -> Result<(), Problem> {
    let class = &classes[id];
    let supers = || class.super_classes.iter().rev().copied();
    let Some(nearest) = supers().next() else {
        let message = format!(
            "the inferred class {} has no super-class to inherit from: \
             the class it comes from is artificial or has alignment 0",
            class.name
        );
        return Err(Problem::new(Subject::Class(class.sized_like), message));
    };
    let allocatable_parent = supers().find(|&parent| classes[parent].allocatable);
    let parent_id = allocatable_parent
        .filter(|_| release.has(Behaviour::AllocatableParents))
        .unwrap_or(nearest);
    let parent = &classes[parent_id];
    let allocatable = parent.allocatable
        || (release.has(Behaviour::InheritedAllocatable) && allocatable_parent.is_some());
    let narrow = |order: &Vec<RegId>| -> Vec<RegId> {
        order.iter().copied().filter(|&reg| class.members.contains(reg)).collect()
    };
    let order = narrow(&parent.order);
    let alternative_orders = parent.alternative_orders.iter().map(narrow).collect();
    let traits_of = parent.traits_of;

    let class = &mut classes[id];
    (class.order, class.alternative_orders) = (order, alternative_orders);
    (class.traits_of, class.allocatable) = (traits_of, allocatable);
    class.inherits_from = Some(parent_id);
    Ok(())
}
