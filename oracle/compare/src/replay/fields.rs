//! Every field of a [`Description`]: how to compare it, how to replay an edit to it, and which kinds
//! of change show such an edit in the tables. A field that is left out here does not compile.

use reginc_inc::EntityKind;
use reginc_tables::Description;
use reginc_tables::description::{
    BitRange, ClassSize, ClassTraits, Register, RegisterByMode, RegisterClass, SaveList,
    SubRegIndex,
};
use reginc_tables::ids::{DeclaredClassId, Id, IdVec, IndexId, ModeId, RegId, TypeId};

use crate::diff::Kind::{self, *};

/// One field of one kind of entity. The functions take the entity by its position.
pub(crate) struct Field {
    pub entity: EntityKind,
    /// The words of `Target.td` with which it is written: its field, then others that may set it.
    pub spelt: &'static [&'static str],
    /// Whether a change of this kind shows an edit to the field.
    pub shows_as: fn(&Kind) -> bool,
    /// Whether the tables print all that it means. An edit that they do not show is then only
    /// another spelling, such as `DwarfRegAlias` for the same numbers.
    pub is_printed: bool,
    pub same: fn(&Description, &Description, usize) -> bool,
    /// Sets it to the value that it has in the second description.
    pub take: fn(&mut Description, &Description, usize),
    pub show: fn(&Description, usize) -> Vec<String>,
}

const PRINTED: bool = true;
const HIDDEN: bool = false;

macro_rules! fields {
    ($($entity:ident $owner:ident |$all:ident, $at:ident| $place:expr, except [$($other:ident)*] {
        $($field:ident: $is_printed:ident, $kinds:pat, $spelt:expr;)*
    })*) => {{
        $(let _ = |$owner { $($field: _,)* $($other: _,)* }: $owner| ();)*
        &[MODE_NAME, $($(Field {
            entity: EntityKind::$entity,
            spelt: &$spelt,
            shows_as: |kind| matches!(kind, $kinds),
            is_printed: $is_printed,
            same: |a, b, $at| [a, b].map(|$all| &$place.$field).windows(2).all(|it| it[0] == it[1]),
            take: |to, $all, $at| {
                let (value, $all) = ($place.$field.clone(), to);
                $place.$field = value;
            },
            show: |$all, $at| $place.$field.spell($all),
        },)*)*]
    }};
}

const NAME: [&str; 1] = ["NAME"];

const MODE_NAME: Field = Field {
    entity: EntityKind::Mode,
    spelt: &NAME,
    shows_as: |kind| *kind == Renamed,
    is_printed: PRINTED,
    same: |a, b, at| a.modes[ModeId::new(at)] == b.modes[ModeId::new(at)],
    take: |to, from, at| to.modes[ModeId::new(at)].clone_from(&from.modes[ModeId::new(at)]),
    show: |all, at| all.modes[ModeId::new(at)].spell(all),
};

// The order of `types` only places the lists of types in their pool, which is no fact.
pub(crate) static FIELDS: &[Field] = fields! {
    Target Description |all, _at| *all,
    except [modes types indices registers classes save_lists registers_by_mode] {
        target: PRINTED, Renamed, NAME;
        alt_name_indices: PRINTED, AltNames, ["RegAltNameIndex"];
        general_purpose_classes: PRINTED, Category, ["GeneralPurposeRegisters", "Classes"];
        fixed_classes: PRINTED, Category, ["FixedRegisters", "Classes"];
        argument_classes: PRINTED, Category, ["ArgumentRegisters", "Classes"];
        units_are_intervals: PRINTED, Units, ["RegistersAreIntervals"];
    }
    Register Register |all, at| all.registers[RegId::new(at)], except [] {
        name: PRINTED, Renamed, NAME;
        namespace: HIDDEN, Namespace, ["Namespace"];
        sub_registers: HIDDEN, SubRegisters, ["SubRegs", "SubRegIndices"];
        aliases: HIDDEN, Aliases, ["Aliases"];
        covered_by_sub_registers: HIDDEN, Field, ["CoveredBySubRegs"];
        artificial: HIDDEN, Artificial, ["isArtificial"];
        constant: PRINTED, Constant, ["isConstant"];
        costs: PRINTED, Cost, ["CostPerUse"];
        encoding: PRINTED, Encoding, ["HWEncoding"];
        dwarf_numbers: PRINTED, Dwarf, ["DwarfNumbers", "DwarfRegNum"];
        dwarf_alias: PRINTED, Dwarf, ["DwarfAlias", "DwarfRegAlias"];
    }
    Index SubRegIndex |all, at| all.indices[IndexId::new(at)], except [] {
        name: PRINTED, Renamed, NAME;
        namespace: HIDDEN, Namespace, ["Namespace"];
        ranges: HIDDEN, Range, ["SubRegRanges", "Size", "Offset"];
        composed_of: HIDDEN, Field, ["ComposedOf", "ComposedSubRegIndex"];
        covered_by: HIDDEN, Field, ["CoveringSubRegIndices"];
    }
    Class RegisterClass |all, at| all.classes[DeclaredClassId::new(at)], except [traits] {
        name: PRINTED, Renamed, NAME;
        members: PRINTED, Members | Order, ["MemberList"];
        alternative_orders: HIDDEN, AltOrders, ["AltOrders"];
        sizes: PRINTED, Size | SpillSize | SpillAlignment, ["Size", "Alignment", "RegInfos"];
        sized_by_mode: PRINTED, Size, ["RegInfos"];
        weight: HIDDEN, Weight, ["Weight"];
        base_class_order: HIDDEN, BaseClass, ["BaseClassOrder"];
    }
    Class ClassTraits |all, at| all.classes[DeclaredClassId::new(at)].traits, except [] {
        namespace: PRINTED, Namespace, ["Namespace"];
        types: PRINTED, Types, ["RegTypes"];
        has_one_sized_type: PRINTED, Types, ["RegTypes"];
        copy_cost: PRINTED, CopyCost, ["CopyCost"];
        allocatable: PRINTED, Allocatable, ["isAllocatable"];
        order_selector: PRINTED, OrderSelector, ["AltOrderSelect"];
        settings: PRINTED, Setting(_), ["settings"];
        generates_pressure_set: HIDDEN, Field, ["GeneratePressureSet"];
    }
    SaveList SaveList |all, at| all.save_lists[at], except [] {
        name: PRINTED, Renamed, NAME;
        saved: PRINTED, Saved | SaveOrder, ["SaveList"];
        otherwise_preserved: HIDDEN, Preserved, ["OtherPreserved", "SaveList"];
    }
    RegisterByMode RegisterByMode |all, at| all.registers_by_mode[at], except [] {
        name: PRINTED, Renamed, NAME;
        registers: PRINTED, ByMode, ["Objects", "Modes"];
    }
};

/// A value as a list of words, with entities by name.
trait Spell {
    fn spell(&self, all: &Description) -> Vec<String>;
}

macro_rules! spell {
    ($($(<$($generic:ident),+>)? for $type:ty, |$value:ident, $all:ident| $words:expr;)*) => {$(
        impl$(<$($generic: Spell),+>)? Spell for $type {
            fn spell(&self, $all: &Description) -> Vec<String> {
                let $value = self;
                Vec::from_iter($words)
            }
        }
    )*};
}

spell! {
    for bool, |flag, _all| [u8::from(*flag).to_string()];
    for i32, |number, _all| [number.to_string()];
    for u32, |number, _all| [number.to_string()];
    for u64, |number, _all| [number.to_string()];
    for String, |text, _all| [text.clone()];
    for RegId, |id, all| [all.registers[*id].name.clone()];
    for IndexId, |id, all| [all.indices[*id].name.clone()];
    for DeclaredClassId, |id, all| [all.classes[*id].name.clone()];
    for TypeId, |id, all| [all.types[*id].clone()];
    for BitRange, |range, _all| [format!("offset {}, size {}", range.offset, range.size)];
    for ClassSize, |it, _all| [it.register, it.spill, it.alignment].map(|bits| bits.to_string());
    <T> for [T], |items, all| items.iter().flat_map(|item| item.spell(all));
    <T> for Vec<T>, |items, all| items[..].spell(all);
    <T> for IdVec<ModeId, T>, |items, all| items.as_slice().spell(all);
    <T> for Option<T>, |item, all| item.as_slice().spell(all);
    <A, B> for (A, B), |pair, all| [pair.0.spell(all), pair.1.spell(all)].concat();
}
