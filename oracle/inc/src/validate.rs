//! Checks that a [`RegisterInfo`] from outside the reader can be indexed without a panic.

use crate::{ByIndex, Id, IdVec, RegisterInfo};

/// A [`RegisterInfo`] refers to something that it does not hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(String);

type Checked = Result<(), Invalid>;

fn within<I: Id, T>(all: &IdVec<I, T>, ids: impl IntoIterator<Item = I>, owner: &str) -> Checked {
    match ids.into_iter().find(|&id| all.get(id).is_none()) {
        Some(id) => Err(Invalid(format!("{owner} refers to {id:?}, which does not exist"))),
        None => Ok(()),
    }
}

fn one_each<I: Id, T, U>(all: &IdVec<I, T>, table: &IdVec<I, U>, owner: &str) -> Checked {
    if all.len() == table.len() {
        return Ok(());
    }
    Err(Invalid(format!("{owner} has {} entries in place of {}", table.len(), all.len())))
}

fn countable<I: Id, T>(all: &IdVec<I, T>, kind: &str) -> Checked {
    if all.len() <= IdVec::<I, T>::CAPACITY {
        return Ok(());
    }
    Err(Invalid(format!("{} {kind} are more than 16 bits can number", all.len())))
}

fn listed<T: Copy>(list: &Option<Vec<T>>) -> impl Iterator<Item = T> {
    list.iter().flatten().copied()
}

impl RegisterInfo {
    /// Checks that every ID names an entity and that every table by ID has one entry for each.
    ///
    /// What the reader returns always passes; a deserialised value may not.
    pub fn validate(&self) -> Result<(), Invalid> {
        let Self { registers, units, indices, classes, pressure_sets, .. } = self;
        countable(registers, "registers")?;
        countable(units, "units")?;
        countable(indices, "sub-register indices")?;
        countable(classes, "classes")?;
        countable(pressure_sets, "pressure sets")?;
        countable(&self.modes, "modes")?;
        for register in registers {
            let name = &register.name;
            within(registers, register.sub_registers.iter().map(|sub| sub.register), name)?;
            within(indices, register.sub_registers.iter().filter_map(|sub| sub.index), name)?;
            within(registers, register.super_registers.iter().copied(), name)?;
            within(indices, register.other_indices.iter().map(|pair| pair.0), name)?;
            within(registers, register.other_indices.iter().map(|pair| pair.1), name)?;
            within(registers, listed(&register.aliases), name)?;
            within(units, listed(&register.units), name)?;
        }
        for unit in units {
            within(registers, unit.roots.iter().copied(), "a unit")?;
            within(pressure_sets, listed(&unit.pressure_sets), "a unit")?;
        }
        self.validate_composition()?;
        self.validate_classes()?;
        for map in [&self.base_classes, &self.minimal_classes].into_iter().flatten() {
            one_each(registers, map, "a map from registers to classes")?;
            within(classes, map.iter().flatten().copied(), "a map from registers to classes")?;
        }
        if let Some(map) = &self.largest_classes {
            one_each(pressure_sets, map, "the table of largest classes")?;
            within(classes, map.iter().flatten().copied(), "the table of largest classes")?;
        }
        within(classes, listed(&self.base_class_order), "the list of base classes")?;
        if let Some(intervals) = &self.unit_intervals {
            one_each(registers, intervals, "the table of unit intervals")?;
        }
        for flavour in self.dwarf.iter().chain(&self.eh) {
            within(registers, flavour.to_register.iter().map(|pair| pair.1), "a DWARF map")?;
            within(registers, flavour.to_dwarf.iter().map(|pair| pair.0), "a DWARF map")?;
        }
        for list in &self.save_lists {
            within(registers, list.saved.iter().copied(), &list.name)?;
            within(registers, list.preserved.iter().flat_map(|set| set.iter()), &list.name)?;
        }
        if let Some(categories) = &self.categories {
            let all = [&categories.general_purpose, &categories.fixed, &categories.argument];
            within(classes, all.into_iter().flatten().copied(), "a category")?;
        }
        if let Some(subtarget) = &self.subtarget {
            let sets = subtarget.reserved.iter().chain(subtarget.call_preserved.iter());
            within(registers, sets.chain(subtarget.callee_saved.iter().copied()), "the subtarget")?;
        }
        self.registers_by_mode.iter().try_for_each(|entry| {
            within(&self.modes, entry.registers.iter().map(|pair| pair.0), &entry.name)?;
            within(registers, entry.registers.iter().map(|pair| pair.1), &entry.name)
        })
    }

    fn validate_row<I: Id, T>(&self, all: &IdVec<I, T>, row: &ByIndex<I>, owner: &str) -> Checked {
        one_each(&self.indices, row, owner)?;
        within(all, row.iter().flatten().copied(), owner)
    }

    fn validate_composition(&self) -> Checked {
        let Some(composition) = &self.composition else { return Ok(()) };
        let owner = "the composition table";
        one_each(&self.indices, &composition.row_of, owner)?;
        if composition.row_of.iter().any(|&row| row >= composition.rows.len()) {
            return Err(Invalid(format!("{owner} refers to a row that does not exist")));
        }
        if let Some(reverse) = &composition.reverse {
            one_each(&self.indices, reverse, owner)?;
        }
        let mut rows = composition.rows.iter().chain(composition.reverse.iter().flatten());
        rows.try_for_each(|row| self.validate_row(&self.indices, row, owner))
    }

    fn validate_classes(&self) -> Checked {
        let Self { registers, classes, .. } = self;
        for class in classes {
            let name = &class.name;
            let alternatives = class.alt_orders.iter().flat_map(|alt| &alt.orders).flatten();
            within(registers, class.members.iter().chain(alternatives).copied(), name)?;
            within(registers, class.member_set.iter().flat_map(|set| set.iter()), name)?;
            within(classes, class.sub_classes.iter().filter_map(|set| set.last()), name)?;
            within(classes, listed(&class.super_classes), name)?;
            within(&self.pressure_sets, listed(&class.pressure_sets), name)?;
            if !class.layouts.is_empty() {
                one_each(&self.modes, &class.layouts, name)?;
            }
            for (index, set) in class.super_register_classes.iter().flatten() {
                within(&self.indices, [*index], name)?;
                within(classes, set.last(), name)?;
            }
            let rows = [&class.sub_class_with_sub_reg, &class.sub_register_class];
            rows.into_iter().flatten().try_for_each(|row| self.validate_row(classes, row, name))?;
        }
        Ok(())
    }
}
