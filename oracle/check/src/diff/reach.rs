//! How far the changes that a person made can reach into what LLVM infers.
//!
//! A difference in an inferred fact counts as an effect only within that reach. Anywhere else it
//! is a root cause of its own, such as a change in LLVM's inference.

use reginc_inc::{ClassId, IdSet, RegId, UnitId};

use super::matching::Side;
use super::pairing::Pairing;
use crate::structure::Structure;

pub(super) struct Reach {
    old: IdSet<RegId>,
    new: IdSet<RegId>,
    /// Whether any register that has or is a sub-register came, went or was rebuilt.
    pub structure_changed: bool,
    /// By new ID, the classes whose members, sizes or allocatability changed.
    pub altered_classes: IdSet<ClassId>,
    rebuilt: IdSet<RegId>,
}

impl Reach {
    /// `rebuilt` holds, by new ID, the registers whose sub-registers, aliases or units changed.
    pub fn new(pairing: &Pairing, rebuilt: &IdSet<RegId>) -> Self {
        let Pairing { old, new, registers, classes, .. } = pairing;
        let mut old_seeds: IdSet<RegId> = registers.removed().collect();
        let mut new_seeds: IdSet<RegId> = registers.added().chain(rebuilt.iter()).collect();
        let is_nested = |target: &Structure, id: RegId| {
            let register = &target.info.registers[id];
            !(register.sub_registers.is_empty() && register.super_registers.is_empty())
        };
        let structure_changed = old_seeds.iter().any(|id| is_nested(old, id))
            || new_seeds.iter().any(|id| is_nested(new, id));

        let altered = classes.pairs().filter(|&(before, after)| {
            let (before, after) = (&old.info.classes[before], &new.info.classes[after]);
            let resized = pairing.modes.pairs().any(|(old_mode, new_mode)| {
                let layouts = before.layouts.get(old_mode).zip(after.layouts.get(new_mode));
                layouts.is_some_and(|(a, b)| {
                    (a.size, a.spill_size, a.spill_alignment)
                        != (b.size, b.spill_size, b.spill_alignment)
                })
            });
            let flipped = before.allocatable.zip(after.allocatable).is_some_and(|(a, b)| a != b);
            resized || flipped || !registers.delta(&before.members, &after.members).is_empty()
        });
        let (old_altered, new_altered): (Vec<_>, Vec<_>) = altered.unzip();
        let altered_classes = new_altered.iter().copied().collect();
        add_declared_members(old, classes.removed().chain(old_altered), &mut old_seeds);
        add_declared_members(new, classes.added().chain(new_altered), &mut new_seeds);

        let from_old: Vec<_> = old_seeds.iter().filter_map(|id| registers.to_new(id)).collect();
        new_seeds.iter().filter_map(|id| registers.to_old(id)).for_each(|id| old_seeds.insert(id));
        from_old.into_iter().for_each(|id| new_seeds.insert(id));
        let (old, new) = (spread(old, &old_seeds), spread(new, &new_seeds));
        Self { old, new, structure_changed, altered_classes, rebuilt: rebuilt.clone() }
    }

    pub fn has_register(&self, side: Side, register: RegId) -> bool {
        side.pick(&self.old, &self.new).contains(register)
    }

    pub fn has_any(&self, side: Side, registers: &[RegId]) -> bool {
        registers.iter().any(|&register| self.has_register(side, register))
    }

    pub fn has_class(&self, pairing: &Pairing, side: Side, class: ClassId) -> bool {
        self.has_any(side, &side.pick(pairing.old.info, pairing.new.info).classes[class].members)
    }

    /// Whether a table may well name another class than before: one of the two came, went or
    /// was altered.
    pub fn accounts_for(
        &self,
        pairing: &Pairing,
        old: Option<ClassId>,
        new: Option<ClassId>,
    ) -> bool {
        let answers = [(Side::Old, old), (Side::New, new)].into_iter();
        answers
            .filter_map(|(side, class)| Some(pairing.classes.shared(side, class?)))
            .any(|class| class.is_none_or(|class| self.altered_classes.contains(class)))
    }

    /// Whether a class, by new ID, has other members or members that are built differently.
    pub fn is_reshaped(&self, pairing: &Pairing, class: ClassId) -> bool {
        self.altered_classes.contains(class)
            || pairing.new.members[class].iter().any(|member| self.rebuilt.contains(member))
    }

    pub fn has_unit(&self, pairing: &Pairing, side: Side, unit: UnitId) -> bool {
        self.has_any(side, &side.pick(pairing.old.info, pairing.new.info).units[unit].roots)
    }
}

fn add_declared_members(
    target: &Structure,
    classes: impl Iterator<Item = ClassId>,
    seeds: &mut IdSet<RegId>,
) {
    let declared = classes.filter(|&class| !target.inferred_class[class]);
    declared.flat_map(|class| target.members[class].iter()).for_each(|id| seeds.insert(id));
}

/// Inference works on whole classes, and passes from a register to all that overlap it.
fn spread(target: &Structure, seeds: &IdSet<RegId>) -> IdSet<RegId> {
    let mut reached = with_relatives(target, seeds);
    let classes: IdSet<ClassId> =
        reached.iter().flat_map(|id| target.classes_of[id].iter().copied()).collect();
    classes.iter().flat_map(|class| target.members[class].iter()).for_each(|id| reached.insert(id));
    with_relatives(target, &reached)
}

fn with_relatives(target: &Structure, seeds: &IdSet<RegId>) -> IdSet<RegId> {
    let registers = &target.info.registers;
    let parts = seeds.iter().flat_map(|id| &registers[id].sub_registers).map(|sub| sub.register);
    let parts: IdSet<RegId> = seeds.iter().chain(parts).collect();
    let wholes = parts.iter().flat_map(|id| registers[id].super_registers.iter().copied());
    parts.iter().chain(wholes).collect()
}
