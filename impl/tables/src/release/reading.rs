//! How each release reads records.

/// An order of record names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameOrder {
    /// By bytes: `R10` comes before `R2`.
    Bytes,
    /// With digit runs as numbers: `R2` comes before `R10`.
    Natural,
}

#[derive(Clone, Copy)]
pub(crate) struct Reading {
    pub record_order: NameOrder,
    /// Classes have `GeneratePressureSet` and `Weight`.
    pub pressure_fields: bool,
    /// `CostPerUse` is a list, and a tuple has its first member's cost instead of the highest.
    pub cost_lists: bool,
    pub target_flags: bool,
    pub categories: bool,
    pub constant_registers: bool,
    pub global_priority: bool,
    pub base_class_order: bool,
    pub highest_priority: u8,
    /// A type that has no entry for a mode is left out of that mode's list.
    pub types_may_skip_modes: bool,
    pub position_order: bool,
    /// Tuples sort among the plain registers if the first register derives from this class.
    pub class_that_interleaves_tuples: Option<&'static str>,
    pub ranges_by_mode: bool,
    pub unique_tuple_names: bool,
    /// Types have no `Value`; they are numbered in the order of their definitions.
    pub types_in_definition_order: bool,
    /// A copy cost above 255 is an error.
    pub copy_cost_is_byte: bool,
    pub spill_stacks: bool,
    pub rejects_repeated_modes: bool,
    /// A class without a size whose first type depends on the mode is an error.
    pub rejects_unsized_classes: bool,
    pub registers_by_mode: bool,
    pub unit_intervals: bool,
    /// A hardware mode without conditions, in TableGen.
    pub blank_mode: &'static str,
    /// The types whose records are not named as in `MVT`: the record, then the printed name.
    pub renamed_types: &'static [(&'static str, &'static str)],
}

impl Reading {
    pub fn type_record<'a>(&self, printed: &'a str) -> &'a str {
        self.renamed_types.iter().find(|pair| pair.1 == printed).map_or(printed, |pair| pair.0)
    }

    pub fn printed_type<'a>(&self, record: &'a str) -> &'a str {
        self.renamed_types.iter().find(|pair| pair.0 == record).map_or(record, |pair| pair.1)
    }
}

const RENAMED_TYPES: &[(&str, &str)] =
    &[("FlagVT", "Glue"), ("OtherVT", "Other"), ("untyped", "Untyped"), ("MetadataVT", "Metadata")];

pub(super) const V10: Reading = Reading {
    record_order: NameOrder::Bytes,
    pressure_fields: false,
    cost_lists: false,
    target_flags: false,
    categories: false,
    constant_registers: false,
    global_priority: false,
    base_class_order: false,
    highest_priority: 63,
    types_may_skip_modes: false,
    position_order: false,
    class_that_interleaves_tuples: None,
    ranges_by_mode: false,
    unique_tuple_names: false,
    types_in_definition_order: false,
    copy_cost_is_byte: false,
    spill_stacks: false,
    rejects_repeated_modes: false,
    rejects_unsized_classes: false,
    registers_by_mode: false,
    unit_intervals: false,
    blank_mode: "HwMode<\"\">",
    renamed_types: RENAMED_TYPES,
};
pub(super) const V11: Reading = Reading { pressure_fields: true, ..V10 };
pub(super) const V13: Reading = Reading { cost_lists: true, ..V11 };
pub(super) const V14: Reading = Reading { target_flags: true, ..V13 };
pub(super) const V15: Reading = Reading { categories: true, ..V14 };
pub(super) const V16: Reading = Reading {
    constant_registers: true,
    global_priority: true,
    base_class_order: true,
    highest_priority: 31,
    ..V15
};
pub(super) const V17: Reading = Reading {
    record_order: NameOrder::Natural,
    types_may_skip_modes: true,
    blank_mode: "HwMode<\"\", []>",
    ..V16
};
pub(super) const V18: Reading =
    Reading { position_order: true, class_that_interleaves_tuples: Some("X86Reg"), ..V17 };
pub(super) const V19: Reading = Reading {
    ranges_by_mode: true,
    unique_tuple_names: true,
    renamed_types: RENAMED_TYPES.split_at(1).1,
    ..V18
};
pub(super) const V22: Reading = Reading {
    types_in_definition_order: true,
    copy_cost_is_byte: true,
    rejects_repeated_modes: true,
    rejects_unsized_classes: true,
    blank_mode: "HwMode<[]>",
    ..V19
};
pub(super) const V23: Reading =
    Reading { spill_stacks: true, registers_by_mode: true, unit_intervals: true, ..V22 };
