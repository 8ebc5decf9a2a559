//! Reorders, drops or makes room for the entities of a description, and keeps its references right.

use super::{
    ClassTraits, Description, Register, RegisterByMode, RegisterClass, SaveList, SubRegIndex,
};
use crate::ids::{Id, IdVec, ModeId, RegId};

/// For each list of a description, the position that each entry of the result comes from.
///
/// `None` gives a blank entry. What is not listed is dropped, along with every reference to it.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs, reason = "each field stands for that of `Description`")]
pub struct Arrangement {
    pub modes: Vec<Option<usize>>,
    pub types: Vec<Option<usize>>,
    pub indices: Vec<Option<usize>>,
    pub registers: Vec<Option<usize>>,
    pub classes: Vec<Option<usize>>,
    pub save_lists: Vec<Option<usize>>,
    pub registers_by_mode: Vec<Option<usize>>,
}

/// Gives the new ID of each entity that is kept.
fn new_ids<I: Id, T>(all: &IdVec<I, T>, order: &[Option<usize>]) -> impl Fn(&I) -> Option<I> {
    let mut ids = all.map(|_| None);
    for (to, from) in order.iter().enumerate() {
        from.iter().for_each(|&from| ids[I::new(from)] = Some(I::new(to)));
    }
    move |&id| ids[id]
}

fn pick<T: Default, C: FromIterator<T>>(
    all: &[T],
    order: &[Option<usize>],
    convert: impl Fn(&T) -> T,
) -> C {
    order.iter().map(|from| from.map_or_else(T::default, |from| convert(&all[from]))).collect()
}

/// A blank mode has the values of the default mode.
fn by_mode<T: Clone>(values: &[T], modes: &[Option<usize>]) -> IdVec<ModeId, T> {
    modes.iter().filter_map(|mode| values.get(mode.unwrap_or(0)).cloned()).collect()
}

impl Description {
    /// The same description with its entities in another order.
    pub fn rearranged(&self, order: &Arrangement) -> Self {
        let (index, class) =
            (new_ids(&self.indices, &order.indices), new_ids(&self.classes, &order.classes));
        let (register, value_type) =
            (new_ids(&self.registers, &order.registers), new_ids(&self.types, &order.types));
        let registers = |ids: &Vec<RegId>| Vec::from_iter(ids.iter().filter_map(&register));
        let classes = |ids: &[_]| Vec::from_iter(ids.iter().filter_map(&class));
        Self {
            target: self.target.clone(),
            modes: pick(&self.modes, &order.modes, String::clone),
            types: pick(&self.types, &order.types, String::clone),
            indices: pick(&self.indices, &order.indices, |old| SubRegIndex {
                ranges: by_mode(&old.ranges, &order.modes),
                composed_of: old.composed_of.and_then(|(a, b)| index(&a).zip(index(&b))),
                covered_by: Option::from_iter(old.covered_by.iter().map(&index))
                    .unwrap_or_default(),
                ..old.clone()
            }),
            registers: pick(&self.registers, &order.registers, |old| Register {
                sub_registers: Vec::from_iter(
                    old.sub_registers.iter().filter_map(|(at, sub)| index(at).zip(register(sub))),
                ),
                aliases: registers(&old.aliases),
                dwarf_alias: old.dwarf_alias.as_ref().and_then(&register),
                name: old.name.clone(),
                namespace: old.namespace.clone(),
                costs: old.costs.clone(),
                dwarf_numbers: old.dwarf_numbers.clone(),
                ..*old
            }),
            classes: pick(&self.classes, &order.classes, |old| RegisterClass {
                members: registers(&old.members),
                alternative_orders: old.alternative_orders.iter().map(registers).collect(),
                sizes: by_mode(&old.sizes, &order.modes),
                traits: ClassTraits {
                    types: by_mode(&old.traits.types, &order.modes)
                        .map(|types| types.iter().filter_map(&value_type).collect()),
                    ..old.traits.clone()
                },
                ..old.clone()
            }),
            alt_name_indices: self.alt_name_indices.clone(),
            save_lists: pick(&self.save_lists, &order.save_lists, |old| SaveList {
                name: old.name.clone(),
                saved: registers(&old.saved),
                otherwise_preserved: registers(&old.otherwise_preserved),
            }),
            general_purpose_classes: classes(&self.general_purpose_classes),
            fixed_classes: classes(&self.fixed_classes),
            argument_classes: classes(&self.argument_classes),
            registers_by_mode: pick(&self.registers_by_mode, &order.registers_by_mode, |old| {
                let choices = by_mode(&old.registers, &order.modes);
                let registers = choices.map(|choice| choice.as_ref().and_then(&register));
                RegisterByMode { name: old.name.clone(), registers }
            }),
            units_are_intervals: self.units_are_intervals,
        }
    }
}
