//! The words of the fixed text that depend on a behaviour.

use crate::behaviour::Behaviour::*;
use crate::release::Release;

#[derive(Clone, Copy)]
pub(super) struct Spelling {
    pub string_terminator: &'static str,
    /// What closes a pool of strings that is written as characters.
    pub character_list_end: &'static str,
    pub register_enum: &'static str,
    pub index_enum: &'static str,
    /// A `*` with its space.
    pub pointer: &'static str,
    pub name_table_element: &'static str,
    pub array_size: &'static str,
    pub array_ref: &'static str,
    pub empty_array_ref: &'static str,
    pub register_as_subscript: &'static str,
    pub unit_type: &'static str,
    pub unit_as_number: &'static str,
    pub default_mode_name: &'static str,
}

impl Spelling {
    pub fn of(release: Release) -> Self {
        let since = |behaviour, new, old| release.choose(&[(behaviour, new)], old);
        Self {
            string_terminator: since(OctalTerminators, "\\000", "\\0"),
            character_list_end: release
                .choose(&[(TerminatedCharacterLists, "  0\n"), (PaddedCharacterLists, "\n")], ""),
            register_enum: since(TypedRegisterEnum, "enum : unsigned", "enum"),
            index_enum: since(TypedIndexEnum, "enum : uint16_t", "enum"),
            pointer: since(TidyPointers, " *", "* "),
            name_table_element: since(PlainNameTables, "const char *", "const char *const "),
            array_size: since(StdSize, "std::size", "array_lengthof"),
            array_ref: since(DeducedArrayRef, "ArrayRef", "makeArrayRef"),
            empty_array_ref: release
                .choose(&[(BracedArrays, "{}"), (NulloptArrays, "std::nullopt")], "None"),
            register_as_subscript: since(RegisterIdSubscripts, "Reg.id()", "Reg"),
            unit_type: since(TypedUnits, "MCRegUnit", "unsigned"),
            unit_as_number: since(UnitCasts, "static_cast<unsigned>(RegUnit)", "RegUnit"),
            default_mode_name: since(DefaultModeName, "DefaultMode", "Default"),
        }
    }
}
