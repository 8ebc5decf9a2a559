//! Packs the lists that classes and units share, and the maps from a register to a class.

use super::pool::Pool;
use crate::bank::{Bank, SubRegisterClasses};
use crate::behaviour::Behaviour;
use crate::description::Description;
use crate::ids::{ClassId, IdVec, PressureSetId, RegId, TypeId};
use crate::release::Release;

pub(crate) struct ClassTables {
    pub names: Pool<i8>,
    /// One list for each class in each mode, mode by mode.
    pub type_lists: Pool<TypeId>,
    /// For each class, the indices through which other classes map into it.
    pub super_register_indices: Pool<u32>,
    /// One list for each class, then one for each unit.
    pub pressure_lists: Pool<PressureSetId>,
    pub sub_register_classes: SubRegisterClasses,
    /// The classes that can be base classes, most preferred first.
    pub base_classes: Vec<ClassId>,
}

impl ClassTables {
    pub fn pack(description: &Description, bank: &Bank, release: Release) -> Self {
        let Bank { classes, pressure, .. } = bank;
        let type_lists = description.modes.ids().flat_map(|mode| {
            classes.iter().map(move |class| &class.traits(description).types[mode])
        });
        let super_register_indices = classes.iter().map(|class| {
            class.super_register_classes.iter().map(|(index, _)| index.number()).collect::<Vec<_>>()
        });
        let pressure_lists =
            pressure.of_class.iter().map(|class| &class.sets).chain(&pressure.of_unit);
        let mut base_classes: Vec<_> = classes
            .ids()
            .filter(|&id| classes[id].base_class_order(description).is_some())
            .collect();
        base_classes.sort_by_key(|&id| classes[id].base_class_order(description));
        Self {
            names: Pool::of_names(classes.iter().map(|class| class.name.as_str())),
            type_lists: Pool::pack(type_lists, true),
            super_register_indices: Pool::pack(super_register_indices, true),
            pressure_lists: Pool::pack(pressure_lists, true),
            sub_register_classes: if release.has(Behaviour::SubRegisterClasses) {
                SubRegisterClasses::derive(description, classes, release)
            } else {
                SubRegisterClasses::default()
            },
            base_classes,
        }
    }

    /// For each register, the position in `base_classes` of the first one that has it.
    pub fn base_class_ranks(&self, bank: &Bank) -> IdVec<RegId, Option<usize>> {
        let mut ranks = bank.structure.registers.map(|_| None);
        for (rank, &class) in self.base_classes.iter().enumerate().rev() {
            bank.classes[class].members.iter().for_each(|reg| ranks[reg] = Some(rank));
        }
        ranks
    }
}

/// For each register, the end of the chain of ever smaller classes that begins with its first.
pub(crate) fn minimal_classes(bank: &Bank) -> IdVec<RegId, Option<ClassId>> {
    let mut minimal: IdVec<RegId, Option<ClassId>> = bank.structure.registers.map(|_| None);
    for (id, class) in bank.classes.entries() {
        for reg in class.members.iter() {
            if minimal[reg].is_none_or(|best| bank.classes[best].sub_classes.contains(id)) {
                minimal[reg] = Some(id);
            }
        }
    }
    minimal
}
