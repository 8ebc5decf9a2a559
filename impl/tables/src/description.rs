//! What a person writes in a `.td` file, with sets and tuples expanded and names resolved.
//!
//! Nothing that LLVM infers belongs here. Lists are in the order in which LLVM visits their
//! records, because that order shows in the output.

mod rearrange;
mod settings;
mod stated;
mod tuples;
mod validate;
mod write;

pub use rearrange::Arrangement;
pub(crate) use settings::Form;
pub use settings::{SETTINGS, Setting};
pub use tuples::is_tuple;

use crate::ids::{DeclaredClassId, IdVec, IndexId, ModeId, RegId, TypeId};

/// The register file of one target.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Description {
    /// The name of the `Target` record.
    pub target: String,
    /// Names of the hardware modes. The first is the default mode, whose name is not printed.
    pub modes: IdVec<ModeId, String>,
    /// The value types in LLVM's order, by their names in `MVT`.
    pub types: IdVec<TypeId, String>,
    /// The declared sub-register indices, in natural name order.
    pub indices: IdVec<IndexId, SubRegIndex>,
    /// The registers in the order of their enum.
    pub registers: IdVec<RegId, Register>,
    /// The declared classes, in the release's name order.
    pub classes: IdVec<DeclaredClassId, RegisterClass>,
    /// Names of the alternate-name indices, `NoRegAltName` included.
    pub alt_name_indices: Vec<String>,
    /// The callee-saved register lists.
    pub save_lists: Vec<SaveList>,
    /// The classes of the `GeneralPurposeRegisters` category.
    pub general_purpose_classes: Vec<DeclaredClassId>,
    /// The classes of the `FixedRegisters` category.
    pub fixed_classes: Vec<DeclaredClassId>,
    /// The classes of the `ArgumentRegisters` category.
    pub argument_classes: Vec<DeclaredClassId>,
    /// Names that stand for another register in each hardware mode.
    pub registers_by_mode: Vec<RegisterByMode>,
    /// Whether units are renumbered so that those of each register are consecutive.
    pub units_are_intervals: bool,
}

/// The bits of a register that a sub-register index selects. -1 stands for unknown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BitRange {
    /// The first bit.
    pub offset: i64,
    /// The number of bits.
    pub size: i64,
}

impl BitRange {
    /// The range of an index whose bits are not known.
    pub const UNKNOWN: Self = Self { offset: -1, size: -1 };
}

/// A declared sub-register index.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SubRegIndex {
    /// The record's name.
    pub name: String,
    /// The C++ namespace, or nothing.
    pub namespace: String,
    /// The selected bits in each mode.
    pub ranges: IdVec<ModeId, BitRange>,
    /// An outer and an inner index that this one names when applied in turn.
    pub composed_of: Option<(IndexId, IndexId)>,
    /// Indices that together select the same bits as this one.
    pub covered_by: Vec<IndexId>,
}

/// A register, or one tuple of a `RegisterTuples` record.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Register {
    /// The record's name.
    pub name: String,
    /// The C++ namespace, or nothing.
    pub namespace: String,
    /// The direct sub-registers.
    pub sub_registers: Vec<(IndexId, RegId)>,
    /// Registers that overlap this one without sharing a sub-register.
    pub aliases: Vec<RegId>,
    /// Whether the sub-registers leave no bit of this register out.
    pub covered_by_sub_registers: bool,
    /// Whether the register only stands for bits that no instruction can name.
    pub artificial: bool,
    /// Whether the register always holds the same value.
    pub constant: bool,
    /// The cost of one use, in each cost model.
    pub costs: Vec<u32>,
    /// The hardware encoding.
    pub encoding: u64,
    /// The DWARF number in each flavour; -1 for none.
    pub dwarf_numbers: Vec<i32>,
    /// The register whose DWARF numbers this one borrows.
    pub dwarf_alias: Option<RegId>,
}

impl Register {
    /// The registers that this one's record names, which must be defined before it.
    pub fn references(&self) -> impl Iterator<Item = RegId> {
        let subs = self.sub_registers.iter().map(|&(_, sub)| sub);
        subs.chain(self.aliases.iter().copied()).chain(self.dwarf_alias)
    }
}

/// Sizes of a class in one mode, in bits. The order of fields is the order of class IDs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClassSize {
    /// The size of a register.
    pub register: u32,
    /// The size of a spill slot.
    pub spill: u32,
    /// The alignment of a spill slot.
    pub alignment: u32,
}

/// A declared register class.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RegisterClass {
    /// The record's name.
    pub name: String,
    /// The members in allocation order, each once.
    pub members: Vec<RegId>,
    /// Further allocation orders, each over some of the members.
    pub alternative_orders: Vec<Vec<RegId>>,
    /// The sizes in each mode.
    pub sizes: IdVec<ModeId, ClassSize>,
    /// Whether the sizes were given for a mode other than the default, even if they are equal.
    pub sized_by_mode: bool,
    /// The pressure of one member, where it overrides the derived one.
    pub weight: Option<u32>,
    /// The class's rank among the candidates for a register's base class.
    pub base_class_order: Option<i32>,
    /// The properties that inferred sub-classes take over.
    pub traits: ClassTraits,
}

impl RegisterClass {
    /// Whether no member is real. llvm-tblgen finds no such class when another record names it.
    pub(crate) fn is_artificial(&self, registers: &IdVec<RegId, Register>) -> bool {
        self.members.iter().all(|&reg| registers[reg].artificial)
    }
}

/// The value of each of the [`SETTINGS`].
pub type Settings = [u32; SETTINGS.len()];

/// The value types whose records are not named as in `MVT`: the record, then the printed name.
const RENAMED_TYPES: [(&str, &str); 4] =
    [("FlagVT", "Glue"), ("OtherVT", "Other"), ("untyped", "Untyped"), ("MetadataVT", "Metadata")];

pub(crate) fn printed_type(record: &str) -> &str {
    RENAMED_TYPES.iter().find(|pair| pair.0 == record).map_or(record, |pair| pair.1)
}

/// The properties of a class that its inferred sub-classes inherit.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClassTraits {
    /// The C++ namespace, or nothing.
    pub namespace: String,
    /// The value types in each mode.
    pub types: IdVec<ModeId, Vec<TypeId>>,
    /// Whether the first type is the same in all modes and is not `untyped`, so that the class's
    /// size says how large its members are.
    pub has_one_sized_type: bool,
    /// The cost of a copy; negative if copies are to be avoided.
    pub copy_cost: i32,
    /// Whether the allocator may use the class.
    pub allocatable: bool,
    /// The C++ that picks an allocation order.
    pub order_selector: String,
    /// The priority, the flags and the like.
    pub settings: Settings,
    /// Whether the class gives rise to a pressure set.
    pub generates_pressure_set: bool,
}

/// A `CalleeSavedRegs` record.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SaveList {
    /// The record's name.
    pub name: String,
    /// The registers that a callee saves, in order.
    pub saved: Vec<RegId>,
    /// Registers that a call preserves although nobody saves them.
    pub otherwise_preserved: Vec<RegId>,
}

/// A `RegisterByHwMode` record.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RegisterByMode {
    /// The record's name.
    pub name: String,
    /// The register in each mode that has one.
    pub registers: IdVec<ModeId, Option<RegId>>,
}
