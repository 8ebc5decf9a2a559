//! Reads schema 1, which is no longer written.

mod runs;
mod schema;

use reginc_inc::{self as inc, ClassId, Id, IdSet, IdVec, RegId, RegisterInfo};

use super::{Export, Result, decode, each, invalid};
use runs::{Expander, Runs};
use schema::*;

pub(super) fn export(json: &[u8]) -> Result<Export> {
    let document: Document = serde_json::from_slice(json)?;
    let lists = &Expander::default();
    let mut info = RegisterInfo::default();
    info.target = document.target;
    info.namespace = document.namespace;
    info.parts = document.parts;
    info.lane_bits = document.lane_bits;
    info.covering_lanes = document.covering_lanes.map(|mask| mask.0);
    info.modes = document.modes.into();
    info.alt_name_indices = document.alt_name_indices;
    info.registers = registers(document.registers, &document.shapes, lists)?;
    info.units = each(document.units, |one| unit(one, lists))?;
    info.indices = document.indices.into_iter().map(index).collect();
    if let Some(row_of) = document.composition_row_of {
        let tables = info.composition.insert(Default::default());
        tables.row_of = row_of.into();
        tables.rows = lists.rows(&document.composition_rows)?;
        tables.reverse = document.reverse_composition.map(|rows| lists.rows(&rows)).transpose()?;
    }
    let sets: Vec<_> = each(document.class_sets, |set| lists.ids(&set))?;
    info.classes = each(document.classes, |one| class(one, &sets, lists))?;
    info.base_classes = document.base_classes.map(|map| lists.answers(&map)).transpose()?;
    info.minimal_classes = document.minimal_classes.map(|map| lists.answers(&map)).transpose()?;
    if let Some(stored) = document.categories {
        let categories = info.categories.insert(Default::default());
        categories.general_purpose = lists.ids(&stored.general_purpose)?;
        categories.fixed = lists.ids(&stored.fixed)?;
        categories.argument = lists.ids(&stored.argument)?;
    }
    let sets = document.pressure_sets.into_iter();
    info.pressure_sets =
        sets.map(|set| inc::PressureSet { name: set.name, limit: set.limit }).collect();
    let flavour = |Flavour { to_dwarf, to_register }: &_| inc::DwarfFlavour {
        to_dwarf: to_dwarf.clone(),
        to_register: to_register.clone(),
    };
    info.dwarf = document.dwarf.iter().map(flavour).collect();
    info.eh = document.eh.as_ref().unwrap_or(&document.dwarf).iter().map(flavour).collect();
    info.save_lists = each(document.save_lists, |list| {
        let (saved, preserved) = (lists.ids(&list.saved)?, lists.optional(&list.preserved)?);
        Ok(inc::SaveList { name: list.name, saved, preserved })
    })?;
    info.unit_intervals = document.unit_intervals.map(Into::into);
    let by_mode = |ByMode { name, registers }| inc::RegisterByMode { name, registers };
    info.registers_by_mode = document.registers_by_mode.into_iter().map(by_mode).collect();
    Ok(Export::new(info, document.llvm, document.sha256))
}

fn registers(
    stored: Vec<Register>,
    shapes: &[Shape],
    lists: &Expander,
) -> Result<IdVec<RegId, inc::Register>> {
    let mut registers = IdVec::<RegId, inc::Register>::default();
    let mut listed_supers = Vec::new();
    for (position, stored) in stored.into_iter().enumerate() {
        let broken = || invalid(format!("{} has no valid shape", stored.name));
        let shape = shapes.get(stored.shape as usize).ok_or_else(broken)?;
        let subs = lists.relative(&shape.sub_registers, RegId::from_position(position).0)?;
        let indices: Vec<_> = lists.answers(&shape.indices)?;
        if subs.len() != indices.len() {
            return Err(broken());
        }
        let mut register = inc::Register::default();
        let subs = subs.into_iter().zip(indices);
        register.sub_registers =
            subs.map(|(register, index)| inc::SubRegister { register, index }).collect();
        let first_unit = stored.first_unit.unwrap_or(0);
        register.units =
            shape.units.as_ref().map(|units| lists.relative(units, first_unit)).transpose()?;
        lists.spend(shape.unit_lanes.as_ref().map_or(0, Vec::len))?;
        register.unit_lane_masks =
            shape.unit_lanes.as_ref().map(|all| all.iter().map(|m| m.0).collect());
        register.aliases = lists.optional(&stored.aliases)?;
        register.other_indices = stored.other_indices;
        register.name = stored.name;
        register.namespace = stored.namespace;
        register.encoding = stored.encoding;
        register.costs = stored.costs;
        register.allocatable = stored.allocatable;
        register.constant = stored.constant;
        register.artificial = stored.artificial;
        registers.push(register);
        listed_supers.push(lists.optional(&stored.super_registers)?);
    }
    let mut implied = super::implied_super_registers(&registers);
    for (id, listed) in registers.ids().zip(listed_supers) {
        registers[id].super_registers = listed.unwrap_or(std::mem::take(&mut implied[id]));
    }
    Ok(registers)
}

fn unit(stored: Unit, lists: &Expander) -> Result<inc::Unit> {
    let mut unit = inc::Unit::default();
    unit.roots = lists.ids(&stored.roots)?;
    unit.weight = stored.weight;
    unit.pressure_sets = lists.optional(&stored.pressure_sets)?;
    Ok(unit)
}

/// Schema 2 only added members to an index.
fn index(Index { name, namespace, ranges, lanes, lane_transforms }: Index) -> inc::SubRegIndex {
    let added = Default::default();
    decode::index(&super::schema::Index {
        name,
        namespace,
        ranges,
        lanes,
        lane_transforms,
        ..added
    })
}

fn class(stored: Class, sets: &[IdSet<ClassId>], lists: &Expander) -> Result<inc::Class> {
    let row = |row: Option<Runs>| row.map(|row| lists.answers(&row)).transpose();
    let relation = |(index, set): (_, u32)| {
        let set = sets
            .get(set as usize)
            .ok_or_else(|| invalid(format!("there is no class set {set}")))?;
        lists.spend(set.last().map_or(0, |last| last.position() / 32))?;
        Ok((index, set.clone()))
    };
    let mut class = inc::Class::default();
    class.name = stored.name;
    class.namespace = stored.namespace;
    class.members = lists.ids(&stored.members)?;
    class.member_set = lists.optional(&stored.member_set)?;
    class.mc_size = stored.mc_size;
    class.layouts = stored.layouts.iter().map(decode::layout).collect();
    class.copy_cost = stored.copy_cost;
    class.allocatable = stored.allocatable;
    class.is_base_class = stored.base_class;
    class.allocation_priority = stored.priority;
    class.global_priority = stored.global_priority;
    class.ts_flags = stored.ts_flags;
    class.spill_stack_id = stored.spill_stack;
    class.has_disjunct_sub_regs = stored.disjunct;
    class.covered_by_sub_regs = stored.covered;
    class.lane_mask = stored.lanes.map(|mask| mask.0);
    class.weight = stored.weight;
    class.weight_limit = stored.weight_limit;
    class.pressure_sets = lists.optional(&stored.pressure_sets)?;
    let orders = each(stored.alt_orders, |order| lists.ids(&order))?;
    class.alt_orders = stored.order_selector.map(|selector| inc::AltOrders { selector, orders });
    class.sub_classes = lists.optional(&stored.sub_classes)?;
    class.super_classes = lists.optional(&stored.super_classes)?;
    class.super_register_classes =
        stored.super_register_classes.map(|all| each(all, relation)).transpose()?;
    class.sub_class_with_sub_reg = row(stored.sub_class_with_sub_reg)?;
    class.sub_register_class = row(stored.sub_register_class)?;
    Ok(class)
}
