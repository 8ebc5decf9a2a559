//! How each release packs and prints its tables.

/// How the four parts are stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Files {
    /// In one file, each part inside its guard.
    Single,
    /// In a file each, which a stub includes.
    Split,
    /// Likewise, with blank lines and a comment in each of the stub's guards.
    SplitWithSpacedStub,
}

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub files: Files,
    pub main_file_in_depfile: bool,

    // Which tables and fields exist.
    pub pressure_set_enum: bool,
    /// Costs and allocatability are two tables, and not the columns of one.
    pub cost_table: bool,
    pub class_bit_size: bool,
    pub target_flags: bool,
    pub categories: bool,
    pub category_class_predicate: bool,
    pub constant_predicate: bool,
    pub global_priority: bool,
    pub sub_register_class_table: bool,
    pub reverse_composition: bool,
    pub minimal_class_map: bool,
    pub constant_flag: bool,
    pub artificial_flag: bool,
    pub base_class_flag: bool,

    // How they are packed.
    /// Diffs are signed and the first unit is in the descriptor, in place of a scale factor.
    pub signed_diff_lists: bool,
    /// Lane and index lists have terminators.
    pub terminated_lists: bool,
    pub lane_sequences_by_offset: bool,
    pub empty_classes_are_null: bool,
    pub base_classes_by_id: bool,
    pub type_lists_by_offset: bool,
    /// Index ranges are in the target part, once per mode.
    pub ranges_by_mode: bool,
    pub super_classes_by_id: bool,
    pub unsigned_copy_cost: bool,
    /// All class data is in one `MCRegisterClassStorage`, which brings other declarations with it.
    pub class_storage: bool,
    pub pooled_index_names: bool,
    /// What a class-by-index table's type must hold beyond the number of classes.
    pub class_table_headroom: usize,

    // How they are spelled.
    pub string_literals: bool,
    pub string_terminator: &'static str,
    /// What closes a pool of strings that is written as characters.
    pub character_list_end: &'static str,
    pub register_enum: &'static str,
    pub index_enum: &'static str,
    /// Formatting from before LLVM tidied this output: `T* x`, and stray indentation.
    pub untidy: bool,
    pub name_table_element: &'static str,
    pub marks_unused_argument: bool,
    pub array_size: &'static str,
    pub array_ref: &'static str,
    pub empty_array_ref: &'static str,
    pub selector_takes_direction: bool,
    pub register_as_subscript: &'static str,
    pub unit_type: &'static str,
    pub unit_as_number: &'static str,
    pub default_mode_name: &'static str,
    /// Namespaces have blank lines inside, and none around them.
    pub padded_namespaces: bool,
    /// File-local tables begin with the target's name.
    pub prefixed_tables: bool,
}

pub(super) const V10: Layout = Layout {
    files: Files::Single,
    main_file_in_depfile: false,
    pressure_set_enum: false,
    cost_table: false,
    class_bit_size: false,
    target_flags: false,
    categories: false,
    category_class_predicate: false,
    constant_predicate: false,
    global_priority: false,
    sub_register_class_table: false,
    reverse_composition: false,
    minimal_class_map: false,
    constant_flag: false,
    artificial_flag: false,
    base_class_flag: false,
    signed_diff_lists: false,
    terminated_lists: true,
    lane_sequences_by_offset: false,
    empty_classes_are_null: false,
    base_classes_by_id: false,
    type_lists_by_offset: false,
    ranges_by_mode: false,
    super_classes_by_id: false,
    unsigned_copy_cost: false,
    class_storage: false,
    pooled_index_names: false,
    class_table_headroom: 1,
    string_literals: false,
    string_terminator: "\\0",
    character_list_end: "",
    register_enum: "enum",
    index_enum: "enum",
    untidy: true,
    name_table_element: "const char *const ",
    marks_unused_argument: false,
    array_size: "array_lengthof",
    array_ref: "makeArrayRef",
    empty_array_ref: "None",
    selector_takes_direction: false,
    register_as_subscript: "Reg",
    unit_type: "unsigned",
    unit_as_number: "RegUnit",
    default_mode_name: "Default",
    padded_namespaces: false,
    prefixed_tables: false,
};
pub(super) const V11: Layout = Layout {
    pressure_set_enum: true,
    string_literals: true,
    character_list_end: "\n",
    index_enum: "enum : uint16_t",
    ..V10
};
pub(super) const V12: Layout = Layout { untidy: false, ..V11 };
pub(super) const V13: Layout = Layout { cost_table: true, class_bit_size: true, ..V12 };
pub(super) const V14: Layout = Layout { target_flags: true, ..V13 };
pub(super) const V15: Layout = Layout {
    categories: true,
    lane_sequences_by_offset: true,
    empty_classes_are_null: true,
    character_list_end: "  0\n",
    name_table_element: "const char *",
    marks_unused_argument: true,
    ..V14
};
pub(super) const V16: Layout = Layout {
    constant_predicate: true,
    global_priority: true,
    sub_register_class_table: true,
    class_table_headroom: 0,
    array_size: "std::size",
    array_ref: "ArrayRef",
    empty_array_ref: "std::nullopt",
    ..V15
};
pub(super) const V17: Layout = Layout { signed_diff_lists: true, ..V16 };
pub(super) const V18: Layout =
    Layout { base_classes_by_id: true, type_lists_by_offset: true, ..V17 };
pub(super) const V19: Layout =
    Layout { constant_flag: true, base_class_flag: true, ranges_by_mode: true, ..V18 };
pub(super) const V20: Layout = Layout {
    category_class_predicate: true,
    artificial_flag: true,
    terminated_lists: false,
    super_classes_by_id: true,
    string_terminator: "\\000",
    register_enum: "enum : unsigned",
    empty_array_ref: "{}",
    ..V19
};
pub(super) const V21: Layout = Layout {
    reverse_composition: true,
    selector_takes_direction: true,
    register_as_subscript: "Reg.id()",
    ..V20
};
pub(super) const V22: Layout = Layout {
    files: Files::Split,
    unsigned_copy_cost: true,
    unit_type: "MCRegUnit",
    unit_as_number: "static_cast<unsigned>(RegUnit)",
    ..V21
};
pub(super) const V23: Layout = Layout {
    files: Files::SplitWithSpacedStub,
    main_file_in_depfile: true,
    minimal_class_map: true,
    class_storage: true,
    pooled_index_names: true,
    class_table_headroom: 1,
    character_list_end: "",
    default_mode_name: "DefaultMode",
    padded_namespaces: true,
    prefixed_tables: true,
    ..V22
};
