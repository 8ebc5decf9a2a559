//! Schema 2 of the export, as `docs/file-formats.md` describes it.
//!
//! Users commit these files, so this is apart from `RegisterInfo`, which is free to change. A
//! field may be added here if older files mean the same without it; none is renamed or removed.
//!
//! No line holds LLVM's number of an entity, and what is said of a register is on its own line, so
//! that an added register leaves the lines of the others alone.

use std::collections::BTreeMap;

use reginc_inc::{DwarfFlavour, Id, Part, PieceKind, RegId};
use serde::{Deserialize, Serialize};

use super::json::{Mask, objects};

/// How an entity is referred to: its `id` if it has one, and otherwise its name.
pub(super) type Label = String;

pub(super) type List = Vec<Item>;

/// For each class or index that is an answer, the indices that have it.
pub(super) type Answers = BTreeMap<Label, List>;

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a name, or a run [pattern, first, step, count]")]
pub(super) enum Item {
    One(Label),
    /// A pattern, and the first number, step and count that fill it.
    Run(String, i32, i32, u32),
}

/// A list that LLVM writes in a regular way, which makes it shorter or steadier to store.
#[derive(Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "a list, or {\"exactly\": a list}")]
pub(super) enum Regular {
    Usual(List),
    Odd { exactly: List },
}

/// A fact that usually repeats another, and is then stored as `true`.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "`true`, or a list")]
pub(super) enum Implied<T> {
    Repeats(bool),
    Own(T),
}

objects! {
    Document {
        schema: u32,
        format: String,
        target: String,
        namespace: String,
        llvm: Option<u32>,
        with: Vec<String>,
        without: Vec<String>,
        sha256: Option<String>,
        bytes: Option<u64>,
        parts: Vec<Part>,
        lane_bits: Option<u8>,
        covering_lanes: Option<Mask>,
        modes: Vec<String>,
        alt_name_indices: Vec<String>,
        has_base_classes: bool,
        has_minimal_classes: bool,
        has_unit_intervals: bool,
        registers: Vec<Register>,
        shapes: Vec<Shape>,
        units: Vec<Unit>,
        indices: Vec<Index>,
        composition_rows: Option<Vec<Row>>,
        reverse_rows: Option<Vec<Row>>,
        classes: Vec<Class>,
        categories: Option<Categories>,
        pressure_sets: Vec<PressureSet>,
        /// On one line, since one more register raises many of them.
        pressure_limits: BTreeMap<Label, u32>,
        dwarf: Vec<Flavour>,
        eh: Option<Vec<Flavour>>,
        save_lists: Vec<SaveList>,
        registers_by_mode: Vec<ByMode>,
        unknown: Vec<Unknown>,
        subtarget: Option<Subtarget>,
        records: Vec<crate::records::Entry>,
    }
    Register {
        name: String,
        id: Option<Label>,
        namespace: Option<String>,
        encoding: Option<u16>,
        /// Its number in each flavour.
        dwarf: Vec<Option<i64>>,
        /// The flavours in which its number does not map back to it.
        dwarf_one_way: Vec<usize>,
        costs: Option<Vec<u32>>,
        allocatable: Option<bool>,
        constant: Option<bool>,
        artificial: Option<bool>,
        base_class: Option<Label>,
        minimal_class: Option<Label>,
        /// The shape that holds the next three members.
        shape: Option<Label>,
        sub_registers: Vec<(Option<Label>, Label)>,
        units: Option<Vec<Label>>,
        unit_lanes: Option<Vec<Mask>>,
        unit_interval: Option<(u32, u32)>,
        super_registers: Option<List>,
        aliases: Option<List>,
        other_indices: Vec<(Label, Label)>,
    }
    /// The inside of large registers, with patterns that each one's number fills.
    Shape {
        id: Label,
        sub_registers: Vec<(Option<Label>, String)>,
        units: Option<Vec<String>>,
        unit_lanes: Option<Vec<Mask>>,
    }
    Unit {
        roots: Vec<Label>,
        id: Option<Label>,
        weight: Option<u32>,
        pressure_sets: Option<Regular>,
    }
    Index {
        name: String,
        id: Option<Label>,
        namespace: String,
        ranges: Vec<(Option<u32>, Option<u32>)>,
        lanes: Option<Mask>,
        lane_transforms: Option<Vec<(Mask, u8)>>,
        composition_row: Label,
        reverse_row: Label,
    }
    Row {
        id: Label,
        results: Option<Answers>,
    }
    Class {
        name: String,
        id: Option<Label>,
        namespace: String,
        members: List,
        member_set: Option<Implied<List>>,
        mc_size: Option<u32>,
        layouts: Vec<Layout>,
        copy_cost: Option<i32>,
        allocatable: Option<bool>,
        base_class: Option<bool>,
        /// By the id of each `ClassSetting`.
        settings: BTreeMap<String, u32>,
        disjunct: Option<bool>,
        covered: Option<bool>,
        lanes: Option<Mask>,
        weight: Option<u32>,
        weight_limit: Option<u32>,
        pressure_sets: Option<Regular>,
        order_selector: Option<String>,
        alt_orders: Vec<List>,
        sub_classes: Option<Implied<List>>,
        super_classes: Option<Regular>,
        super_register_classes: Option<BTreeMap<Label, Regular>>,
        sub_class_with_sub_reg: Option<Answers>,
        sub_register_class: Option<Answers>,
    }
    Layout {
        size: u32,
        spill_size: u32,
        spill_alignment: u32,
        types: Vec<String>,
    }
    Categories {
        general_purpose: List,
        fixed: List,
        argument: List,
    }
    PressureSet {
        name: String,
        id: Option<Label>,
        largest_class: Option<Label>,
    }
    /// A direction is present only if it is not what the lines of the registers say.
    Flavour {
        to_dwarf: Option<Vec<(Label, i64)>>,
        to_register: Option<Vec<(i64, Label)>>,
    }
    SaveList {
        name: String,
        saved: List,
        preserved: Option<List>,
    }
    ByMode {
        name: String,
        registers: Vec<(u16, Label)>,
    }
    Unknown {
        kind: Option<PieceKind>,
        name: String,
        sha256: String,
    }
    Subtarget {
        triple: String,
        cpu: String,
        features: String,
        mode: u16,
        cost_table: u16,
        reserved: List,
        callee_saved: List,
        call_preserved: List,
    }
}

/// The numbering that the lines of the registers give to a flavour.
pub(super) fn implied_flavour(registers: &[Register], flavour: usize) -> DwarfFlavour {
    let mut implied = DwarfFlavour::default();
    for (position, register) in registers.iter().enumerate() {
        let Some(&Some(number)) = register.dwarf.get(flavour) else { continue };
        let id = RegId::from_position(position);
        implied.to_dwarf.push((id, number));
        if number >= 0 && !register.dwarf_one_way.contains(&flavour) {
            implied.to_register.push((number, id));
        }
    }
    implied.to_register.sort_unstable();
    implied
}
