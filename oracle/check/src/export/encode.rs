//! From a `RegisterInfo` to the export's objects.

use std::hash::Hash;

use reginc_inc::{self as inc, IdSet, RegId, RegisterInfo};
use rustc_hash::FxHashMap;

use super::runs::Runs;
use super::schema::*;
use super::{Export, FORMAT, PART_NAMES, SCHEMA};

/// Stores each distinct item once, in order of first use.
#[derive(Default)]
struct Pool<T> {
    items: Vec<T>,
    positions: FxHashMap<T, u32>,
}

impl<T: Clone + Eq + Hash> Pool<T> {
    fn add(&mut self, item: T) -> u32 {
        *self.positions.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() as u32 - 1
        })
    }
}

fn listed<I: inc::Id>(ids: &[I]) -> Runs {
    Runs::of_ids(ids.iter().copied())
}

fn set<I: inc::Id>(ids: &IdSet<I>) -> Runs {
    Runs::of_ids(ids.iter())
}

pub(super) fn document(export: &Export) -> Document {
    let info = &export.info;
    let (mut shapes, mut class_sets) = (Pool::default(), Pool::default());
    let rows = |rows: &[inc::ByIndex<_>]| rows.iter().map(|row| Runs::of_answers(row)).collect();
    let composition = info.composition.as_ref();
    let parts = PART_NAMES.iter().filter(|(part, _)| info.parts.contains(part));
    Document {
        schema: SCHEMA,
        format: FORMAT.to_owned(),
        target: info.target.clone(),
        namespace: info.namespace.clone(),
        llvm: export.release,
        sha256: export.sha256.clone(),
        parts: parts.map(|(_, name)| (*name).to_owned()).collect(),
        lane_bits: info.lane_bits,
        covering_lanes: info.covering_lanes.map(Mask),
        modes: info.modes.to_vec(),
        alt_name_indices: info.alt_name_indices.clone(),
        registers: registers(info, &mut shapes),
        shapes: shapes.items,
        units: info.units.iter().map(unit).collect(),
        indices: info.indices.iter().map(index).collect(),
        composition_row_of: composition.map(|tables| tables.row_of.to_vec()),
        composition_rows: composition.map_or_else(Vec::new, |tables| rows(&tables.rows)),
        reverse_composition: composition.and_then(|tables| tables.reverse.as_deref()).map(rows),
        classes: info.classes.iter().map(|one| class(one, &mut class_sets)).collect(),
        class_sets: class_sets.items,
        base_classes: info.base_classes.as_deref().map(Runs::of_answers),
        minimal_classes: info.minimal_classes.as_deref().map(Runs::of_answers),
        categories: info.categories.as_ref().map(|all| Categories {
            general_purpose: listed(&all.general_purpose),
            fixed: listed(&all.fixed),
            argument: listed(&all.argument),
        }),
        pressure_sets: (info.pressure_sets.iter())
            .map(|set| PressureSet { name: set.name.clone(), limit: set.limit })
            .collect(),
        dwarf: info.dwarf.iter().map(flavour).collect(),
        eh: (info.eh != info.dwarf).then(|| info.eh.iter().map(flavour).collect()),
        save_lists: info.save_lists.iter().map(save_list).collect(),
        unit_intervals: info.unit_intervals.as_deref().map(<[_]>::to_vec),
        registers_by_mode: info.registers_by_mode.iter().map(by_mode).collect(),
    }
}

fn registers(info: &RegisterInfo, shapes: &mut Pool<Shape>) -> Vec<Register> {
    let implied = super::implied_super_registers(&info.registers);
    let encode = |(id, register): (RegId, &inc::Register)| {
        let subs = &register.sub_registers;
        let units = register.units.as_deref();
        let first_unit = units.and_then(<[_]>::first).map(|unit| unit.0);
        let distance = |to: u16, from: u16| i32::from(to) - i32::from(from);
        let shape = Shape {
            sub_registers: Runs::new(subs.iter().map(|sub| distance(sub.register.0, id.0))),
            indices: Runs::of_answers(&subs.iter().map(|sub| sub.index).collect::<Vec<_>>()),
            units: units.map(|units| {
                Runs::new(units.iter().map(|unit| distance(unit.0, first_unit.unwrap_or(0))))
            }),
            unit_lanes: (register.unit_lane_masks.as_ref())
                .map(|masks| masks.iter().copied().map(Mask).collect()),
        };
        let mut supers = register.super_registers.clone();
        supers.sort_unstable();
        Register {
            name: register.name.clone(),
            namespace: register.namespace.clone(),
            encoding: register.encoding,
            costs: register.costs.clone(),
            allocatable: register.allocatable,
            constant: register.constant,
            artificial: register.artificial,
            shape: shapes.add(shape),
            first_unit,
            super_registers: (supers != implied[id]).then(|| listed(&supers)),
            aliases: register.aliases.as_deref().map(listed),
            other_indices: register
                .other_indices
                .iter()
                .map(|(index, to)| (index.0, to.0))
                .collect(),
        }
    };
    info.registers.entries().map(encode).collect()
}

fn unit(unit: &inc::Unit) -> Unit {
    let pressure_sets = unit.pressure_sets.as_deref().map(listed);
    Unit { roots: listed(&unit.roots), weight: unit.weight, pressure_sets }
}

fn index(index: &inc::SubRegIndex) -> Index {
    Index {
        name: index.name.clone(),
        namespace: index.namespace.clone(),
        ranges: index.ranges.iter().map(|range| (range.offset, range.size)).collect(),
        lanes: index.lane_mask.map(Mask),
        lane_transforms: (index.lane_transforms.as_ref())
            .map(|steps| steps.iter().map(|step| (Mask(step.mask), step.rotate_left)).collect()),
    }
}

fn class(class: &inc::Class, sets: &mut Pool<Runs>) -> Class {
    let layout = |layout: &inc::ClassLayout| Layout {
        size: layout.size,
        spill_size: layout.spill_size,
        spill_alignment: layout.spill_alignment,
        types: layout.types.clone(),
    };
    Class {
        name: class.name.clone(),
        namespace: class.namespace.clone(),
        members: listed(&class.members),
        member_set: class.member_set.as_ref().map(set),
        mc_size: class.mc_size,
        layouts: class.layouts.iter().map(layout).collect(),
        copy_cost: class.copy_cost,
        allocatable: class.allocatable,
        base_class: class.is_base_class,
        priority: class.allocation_priority,
        global_priority: class.global_priority,
        ts_flags: class.ts_flags,
        spill_stack: class.spill_stack_id,
        disjunct: class.has_disjunct_sub_regs,
        covered: class.covered_by_sub_regs,
        lanes: class.lane_mask.map(Mask),
        weight: class.weight,
        weight_limit: class.weight_limit,
        pressure_sets: class.pressure_sets.as_deref().map(listed),
        order_selector: class.alt_orders.as_ref().map(|alt| alt.selector.clone()),
        alt_orders: class
            .alt_orders
            .iter()
            .flat_map(|alt| &alt.orders)
            .map(|o| listed(o))
            .collect(),
        sub_classes: class.sub_classes.as_ref().map(set),
        super_classes: class.super_classes.as_deref().map(listed),
        super_register_classes: class.super_register_classes.as_ref().map(|relations| {
            relations.iter().map(|(index, wholes)| (index.0, sets.add(set(wholes)))).collect()
        }),
        sub_class_with_sub_reg: class.sub_class_with_sub_reg.as_deref().map(Runs::of_answers),
        sub_register_class: class.sub_register_class.as_deref().map(Runs::of_answers),
    }
}

fn flavour(flavour: &inc::DwarfFlavour) -> Flavour {
    Flavour {
        to_dwarf: flavour.to_dwarf.iter().map(|&(id, number)| (id.0, number)).collect(),
        to_register: flavour.to_register.iter().map(|&(number, id)| (number, id.0)).collect(),
    }
}

fn save_list(list: &inc::SaveList) -> SaveList {
    let preserved = list.preserved.as_ref().map(set);
    SaveList { name: list.name.clone(), saved: listed(&list.saved), preserved }
}

fn by_mode(entry: &inc::RegisterByMode) -> ByMode {
    let registers = entry.registers.iter().map(|(mode, id)| (mode.0, id.0)).collect();
    ByMode { name: entry.name.clone(), registers }
}
