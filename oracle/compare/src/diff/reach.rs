//! How far the changes that a person made can reach into what LLVM infers.
//!
//! A difference in an inferred fact counts as an effect only within that reach. Anywhere else it
//! is a root cause of its own, such as a change in LLVM's inference.

use reginc_inc::{Class, ClassId, IdSet, RegId};
use reginc_target::structure::Structure;

use super::matching::{Matching, Side};
use super::pairing::Pairing;

/// The registers, by new ID, that are built differently.
#[derive(Default)]
pub(super) struct Rebuilt {
    /// Their sub-registers or aliases changed, or those of a part.
    pub by_edit: IdSet<RegId>,
    /// Only their units changed. Nobody wrote that, so it excuses nothing.
    pub by_llvm: IdSet<RegId>,
}

pub(super) struct Reach {
    old: IdSet<RegId>,
    new: IdSet<RegId>,
    /// The old and new registers whose pressure an edit can reach. That is much further: weights
    /// even out over all that is connected, and ties between sets go by name and number.
    pressure: [IdSet<RegId>; 2],
    /// Whether a declared class came, went, was altered or was renamed, which moves class IDs.
    pub classes_changed: bool,
    /// Whether registers that both sides have may now have to weigh the same as others than before.
    pub is_regrouped: bool,
    /// Whether any register that has or is a sub-register came, went or was rebuilt.
    pub structure_changed: bool,
    /// By new ID, the classes whose members, sizes or allocatability changed.
    pub altered_classes: IdSet<ClassId>,
    rebuilt: Rebuilt,
}

impl Reach {
    pub fn new(pairing: &Pairing, mut rebuilt: Rebuilt) -> Self {
        let Pairing { old, new, registers, classes, .. } = pairing;
        for (from, to) in registers.pairs() {
            let flags = old.info.registers[from].artificial.zip(new.info.registers[to].artificial);
            flags.filter(|(a, b)| a != b).into_iter().for_each(|_| rebuilt.by_edit.insert(to));
        }
        let mut old_seeds: IdSet<RegId> = registers.removed().collect();
        let mut new_seeds: IdSet<RegId> = registers.added().chain(rebuilt.by_edit.iter()).collect();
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
        let altered_classes: IdSet<_> = new_altered.iter().copied().collect();
        add_declared_members(old, classes.removed().chain(old_altered), &mut old_seeds);
        add_declared_members(new, classes.added().chain(new_altered), &mut new_seeds);

        let classes_changed = altered_classes.iter().any(|id| !new.inferred_class[id])
            || classes.removed().any(|id| !old.inferred_class[id])
            || classes.added().chain(renamed_classes(pairing)).any(|id| !new.inferred_class[id]);

        let is_regrouped = structure_changed
            || classes.removed().any(|id| !old.inferred_class[id])
            || classes.added().any(|id| !new.inferred_class[id])
            || altered_classes.iter().filter_map(|to| Some((classes.to_old(to)?, to))).any(
                |(from, to)| {
                    let (a, b) = (&old.info.classes[from], &new.info.classes[to]);
                    a.allocatable != b.allocatable
                        || registers.delta(&a.members, &b.members).among_survivors
                },
            );

        add_renamed(pairing, &mut new_seeds);
        share(registers, &mut old_seeds, &mut new_seeds);
        let [mut near_old, mut near_new] =
            [spread(old, &old_seeds, |_| true), spread(new, &new_seeds, |_| true)];
        share(registers, &mut near_old, &mut near_new);
        let pressure = pressure_reach(pairing, [near_old.clone(), near_new.clone()]);
        Self {
            old: near_old,
            new: near_new,

            pressure,
            classes_changed,
            is_regrouped,
            structure_changed,
            altered_classes,
            rebuilt,
        }
    }

    /// Whether an edit can reach the weight or pressure sets of any of these registers, and LLVM
    /// gave none of them other units of its own accord.
    pub fn explains_pressure(
        &self,
        pairing: &Pairing,
        side: Side,
        registers: impl Iterator<Item = RegId> + Clone,
    ) -> bool {
        let mut survivors = registers.clone().filter_map(|id| pairing.registers.shared(side, id));
        registers.into_iter().any(|id| self.pressure[side.pick(0, 1)].contains(id))
            && !survivors.any(|id| self.rebuilt.by_llvm.contains(id))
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
        let is_edited = |side, class| match pairing.classes.shared(side, class) {
            Some(class) => {
                // Ties between classes go by name.
                let is_renamed = pairing.classes.is_renamed(class)
                    && (!pairing.new.inferred_class[class]
                        || pairing.mentions_renamed(Side::New, &pairing.classes.new_names[class]));
                is_renamed || self.altered_classes.contains(class)
            }
            None => {
                !pairing.side(side).inferred_class[class] || self.has_class(pairing, side, class)
            }
        };
        Side::BOTH
            .into_iter()
            .zip([old, new])
            .any(|(side, class)| class.is_some_and(|it| is_edited(side, it)))
    }

    /// Whether a class, by new ID, has other members or members that are built differently.
    pub fn is_reshaped(&self, pairing: &Pairing, class: ClassId) -> bool {
        self.altered_classes.contains(class)
            || pairing.new.members[class].iter().any(|member| self.rebuilt.by_edit.contains(member))
    }
}

/// Gives each side's set the registers that the other's has.
fn share(registers: &Matching<RegId>, old: &mut IdSet<RegId>, new: &mut IdSet<RegId>) {
    for (from, to) in registers.pairs() {
        if old.contains(from) || new.contains(to) {
            old.insert(from);
            new.insert(to);
        }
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

fn renamed_classes(pairing: &Pairing) -> impl Iterator<Item = ClassId> {
    pairing.new.info.classes.ids().filter(|&id| pairing.classes.is_renamed(id))
}

/// LLVM visits and breaks ties in the order of names, so a rename is an edit like any other.
fn add_renamed(pairing: &Pairing, new: &mut IdSet<RegId>) {
    let Pairing { registers, indices, new: target, .. } = pairing;
    let renamed_indices = target
        .info
        .indices
        .ids()
        .filter(|&id| !target.inferred_index[id] && indices.is_renamed(id));
    let renamed_indices: IdSet<_> = renamed_indices.collect();
    let has_renamed_index =
        |id| target.parts(id).iter().any(|part| renamed_indices.contains(part.0));
    let renamed =
        target.info.registers.ids().filter(|&id| registers.is_renamed(id) || has_renamed_index(id));
    renamed.for_each(|id| new.insert(id));
    add_declared_members(target, renamed_classes(pairing), new);
}

/// All that is connected, by overlap or an allocatable class, to what is near an edit.
fn pressure_reach(pairing: &Pairing, [mut old, mut new]: [IdSet<RegId>; 2]) -> [IdSet<RegId>; 2] {
    loop {
        let before = old.len() + new.len();
        for (reached, target) in [(&mut old, &pairing.old), (&mut new, &pairing.new)] {
            *reached = spread(target, reached, |class| class.allocatable != Some(false));
        }
        share(&pairing.registers, &mut old, &mut new);
        if old.len() + new.len() == before {
            return [old, new];
        }
    }
}

/// Inference works on whole classes, and passes from a register to all that overlap it.
fn spread(target: &Structure, seeds: &IdSet<RegId>, counts: fn(&Class) -> bool) -> IdSet<RegId> {
    let mut reached = with_relatives(target, seeds);
    let classes: IdSet<ClassId> =
        reached.iter().flat_map(|id| target.classes_of[id].iter().copied()).collect();
    let classes = classes.iter().filter(|&class| counts(&target.info.classes[class]));
    classes.flat_map(|class| target.members[class].iter()).for_each(|id| reached.insert(id));
    with_relatives(target, &reached)
}

fn with_relatives(target: &Structure, seeds: &IdSet<RegId>) -> IdSet<RegId> {
    let registers = &target.info.registers;
    let parts = seeds.iter().flat_map(|id| &registers[id].sub_registers).map(|sub| sub.register);
    let units = seeds.iter().flat_map(|id| registers[id].units.iter().flatten());
    let aliases = units.flat_map(|&unit| &target.info.units[unit].roots).copied();
    let parts: IdSet<RegId> = seeds.iter().chain(parts).chain(aliases).collect();
    let wholes = parts.iter().flat_map(|id| registers[id].super_registers.iter().copied());
    parts.iter().chain(wholes).collect()
}
