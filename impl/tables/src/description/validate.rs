//! Checks that a description is well formed, so that later stages can index without checking.

use super::{Description, RegisterClass};
use crate::id_set::IdSet;
use crate::ids::{Id, IdVec};
use crate::limits;
use crate::problem::{Problem, Subject};

impl Description {
    pub(crate) fn validate(&self) -> Result<(), Problem> {
        Problem::check_limit("registers", self.registers.len(), limits::REGISTERS)?;
        Problem::check_limit("sub-register indices", self.indices.len(), limits::INDICES)?;
        Problem::check_limit("register classes", self.classes.len(), limits::CLASSES)?;
        Problem::check_limit("hardware modes", self.modes.len(), limits::MODES + 1)?;
        let fail = |message: &str| Err(Problem::new(Subject::Target, message));
        if self.registers.is_empty() {
            return fail("the target defines no register");
        }
        if self.classes.is_empty() {
            return fail("the target defines no register class");
        }
        if self.modes.is_empty() || !self.references_resolve() {
            return fail("the description refers to something that it does not define");
        }
        for (id, class) in self.classes.entries() {
            self.validate_orders(class)
                .map_err(|message| Problem::new(Subject::Class(id), message))?;
        }
        Ok(())
    }

    fn validate_orders(&self, class: &RegisterClass) -> Result<(), String> {
        let members = IdSet::of(class.members.iter().copied());
        if members.len() != class.members.len() {
            return Err(format!("class {} lists a register twice", class.name));
        }
        match class.alternative_orders.iter().flatten().find(|&&reg| !members.contains(reg)) {
            Some(&stranger) => Err(format!(
                "an alternative order of class {} has {}, which is not a member",
                class.name, self.registers[stranger].name
            )),
            None => Ok(()),
        }
    }

    fn references_resolve(&self) -> bool {
        fn all_in<'a, I: Id + 'a, T>(
            table: &IdVec<I, T>,
            ids: impl IntoIterator<Item = &'a I>,
        ) -> bool {
            ids.into_iter().all(|&id| table.has(id))
        }
        let (registers, indices, modes) = (&self.registers, &self.indices, self.modes.len());
        let categories =
            [&self.general_purpose_classes, &self.fixed_classes, &self.argument_classes];

        indices.iter().all(|index| {
            index.ranges.len() == modes
                && all_in(indices, &index.covered_by)
                && index.composed_of.is_none_or(|(outer, inner)| all_in(indices, [&outer, &inner]))
        }) && registers.iter().all(|register| {
            all_in(registers, register.aliases.iter().chain(&register.dwarf_alias))
                && register
                    .sub_registers
                    .iter()
                    .all(|&(i, sub)| indices.has(i) && registers.has(sub))
        }) && self.classes.iter().all(|class| {
            class.sizes.len() == modes
                && class.traits.types.len() == modes
                && all_in(&self.types, class.traits.types.iter().flatten())
                && all_in(
                    registers,
                    class.alternative_orders.iter().flatten().chain(&class.members),
                )
        }) && self
            .save_lists
            .iter()
            .all(|list| all_in(registers, list.saved.iter().chain(&list.otherwise_preserved)))
            && self.registers_by_mode.iter().all(|choice| {
                choice.registers.len() == modes
                    && all_in(registers, choice.registers.iter().flatten())
            })
            && all_in(&self.classes, categories.into_iter().flatten())
    }
}
