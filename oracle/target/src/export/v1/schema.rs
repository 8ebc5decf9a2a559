//! The objects of schema 1, in which entities refer to one another by LLVM's numbers. It is frozen.

use reginc_inc::{ModeId, Part, RegId, SubRegIndexId};
use serde::de::IgnoredAny;

use super::runs::Runs;
use crate::export::json::{Mask, objects};
use crate::export::schema::Layout;

objects! {
    read only;
    Document {
        schema: IgnoredAny,
        format: IgnoredAny,
        target: String,
        namespace: String,
        llvm: Option<u32>,
        sha256: Option<String>,
        parts: Vec<Part>,
        lane_bits: Option<u8>,
        covering_lanes: Option<Mask>,
        modes: Vec<String>,
        alt_name_indices: Vec<String>,
        registers: Vec<Register>,
        shapes: Vec<Shape>,
        units: Vec<Unit>,
        indices: Vec<Index>,
        composition_row_of: Option<Vec<usize>>,
        composition_rows: Vec<Runs>,
        reverse_composition: Option<Vec<Runs>>,
        classes: Vec<Class>,
        class_sets: Vec<Runs>,
        base_classes: Option<Runs>,
        minimal_classes: Option<Runs>,
        categories: Option<Categories>,
        pressure_sets: Vec<PressureSet>,
        dwarf: Vec<Flavour>,
        eh: Option<Vec<Flavour>>,
        save_lists: Vec<SaveList>,
        unit_intervals: Option<Vec<(u32, u32)>>,
        registers_by_mode: Vec<ByMode>,
    }
    Register {
        name: String,
        namespace: Option<String>,
        encoding: Option<u16>,
        costs: Option<Vec<u32>>,
        allocatable: Option<bool>,
        constant: Option<bool>,
        artificial: Option<bool>,
        shape: u32,
        first_unit: Option<u16>,
        super_registers: Option<Runs>,
        aliases: Option<Runs>,
        other_indices: Vec<(SubRegIndexId, RegId)>,
    }
    Shape {
        sub_registers: Runs,
        indices: Runs,
        units: Option<Runs>,
        unit_lanes: Option<Vec<Mask>>,
    }
    Unit {
        roots: Runs,
        weight: Option<u32>,
        pressure_sets: Option<Runs>,
    }
    Index {
        name: String,
        namespace: String,
        ranges: Vec<(Option<u32>, Option<u32>)>,
        lanes: Option<Mask>,
        lane_transforms: Option<Vec<(Mask, u8)>>,
    }
    Class {
        name: String,
        namespace: String,
        members: Runs,
        member_set: Option<Runs>,
        mc_size: Option<u32>,
        layouts: Vec<Layout>,
        copy_cost: Option<i32>,
        allocatable: Option<bool>,
        base_class: Option<bool>,
        priority: Option<u32>,
        global_priority: Option<bool>,
        ts_flags: Option<u32>,
        spill_stack: Option<u32>,
        disjunct: Option<bool>,
        covered: Option<bool>,
        lanes: Option<Mask>,
        weight: Option<u32>,
        weight_limit: Option<u32>,
        pressure_sets: Option<Runs>,
        order_selector: Option<String>,
        alt_orders: Vec<Runs>,
        sub_classes: Option<Runs>,
        super_classes: Option<Runs>,
        super_register_classes: Option<Vec<(SubRegIndexId, u32)>>,
        sub_class_with_sub_reg: Option<Runs>,
        sub_register_class: Option<Runs>,
    }
    Categories {
        general_purpose: Runs,
        fixed: Runs,
        argument: Runs,
    }
    PressureSet {
        name: String,
        limit: Option<u32>,
    }
    Flavour {
        to_dwarf: Vec<(RegId, i64)>,
        to_register: Vec<(i64, RegId)>,
    }
    SaveList {
        name: String,
        saved: Runs,
        preserved: Option<Runs>,
    }
    ByMode {
        name: String,
        registers: Vec<(ModeId, RegId)>,
    }
}
