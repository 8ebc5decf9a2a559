//! What a register file means, in the same shape for every release.
//!
//! - `None` is a fact that the release, the part or the old format does not record.
//! - Lists keep their printed order.
//! - Every ID that the reader stores names an existing entity, even for a damaged file: what
//!   points nowhere is left out and reported. [`RegisterInfo::validate`] checks the same for a
//!   value that came from elsewhere.
//! - Nothing is inferred here, and redundant facts are all kept, so they can disagree.

use crate::{ClassId, IdSet, IdVec, ModeId, PressureSetId, RegId, SubRegIndexId, UnitId};
use serde::{Deserialize, Serialize};

/// A set of lanes, one bit each.
pub type LaneMask = u64;

/// Everything that a `*GenRegisterInfo.inc` says about a target.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RegisterInfo {
    /// The name of the `Target` record, which prefixes the tables.
    pub target: String,
    /// The C++ namespace of the register enum.
    pub namespace: String,
    /// The parts that were read. The lists of an absent part are empty.
    pub parts: Vec<Part>,
    /// How many bits the release's lane masks have: 32 or 64.
    pub lane_bits: Option<u8>,
    /// The registers, without `NoRegister`.
    pub registers: IdVec<RegId, Register>,
    /// The register units that have roots. Hidden units are not among them.
    pub units: IdVec<UnitId, Unit>,
    /// The sub-register indices, without `NoSubRegister`.
    pub indices: IdVec<SubRegIndexId, SubRegIndex>,
    /// The composition of sub-register indices.
    pub composition: Option<Composition>,
    /// The lanes that are fully covered by sub-registers in every register that has them.
    pub covering_lanes: Option<LaneMask>,
    /// The names of the hardware modes. The first is always `Default`, however it is printed.
    pub modes: IdVec<ModeId, String>,
    /// The register classes.
    pub classes: IdVec<ClassId, Class>,
    /// For each register, its base class. `None` if the file has no such map.
    pub base_classes: Option<IdVec<RegId, Option<ClassId>>>,
    /// The base classes by rising `BaseClassOrder`, which only LLVM 16 and 17 print.
    pub base_class_order: Option<Vec<ClassId>>,
    /// For each register, the smallest class that holds it (from LLVM 23).
    pub minimal_classes: Option<IdVec<RegId, Option<ClassId>>>,
    /// The pressure sets.
    pub pressure_sets: IdVec<PressureSetId, PressureSet>,
    /// For each pressure set, its class with the highest weight limit (after LLVM 23).
    pub largest_classes: Option<IdVec<PressureSetId, Option<ClassId>>>,
    /// The DWARF numbering for debug information, one entry per flavour.
    pub dwarf: Vec<DwarfFlavour>,
    /// The DWARF numbering for exception handling, one entry per flavour.
    pub eh: Vec<DwarfFlavour>,
    /// The callee-saved register sets.
    pub save_lists: Vec<SaveList>,
    /// The register categories (from LLVM 15).
    pub categories: Option<Categories>,
    /// The alternate-name indices in enum order, `NoRegAltName` among them; empty if it is alone.
    pub alt_name_indices: Vec<String>,
    /// For each register, the half-open range of its units, if the target asks for it (from 23).
    pub unit_intervals: Option<IdVec<RegId, (u32, u32)>>,
    /// Names that stand for a different register in each hardware mode (from LLVM 23).
    pub registers_by_mode: Vec<RegisterByMode>,
    /// The generated text that is none of the above. Only the tolerant reader leaves any here.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unknown: Vec<UnknownPiece>,
    /// For tables that a built LLVM gave, the subtarget that it was asked about. Such tables have
    /// one mode, DWARF flavour and cost, no namespaces, and of each save list only the call mask.
    pub subtarget: Option<Subtarget>,
}

/// One processor of a target, as a built LLVM sets it up, and what the target's C++ decides for it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subtarget {
    /// The target triple.
    pub triple: String,
    /// The processor that was asked for; empty for the triple's default.
    pub cpu: String,
    /// The features that were asked for, such as `+v,-c`.
    pub features: String,
    /// The number of its hardware mode. A built LLVM does not know the names.
    pub mode: u16,
    /// Which entry of `CostPerUse` it uses.
    pub cost_table: u16,
    /// `getReservedRegs` of an empty function.
    pub reserved: IdSet<RegId>,
    /// `getCalleeSavedRegs` of a function with the C calling convention.
    pub callee_saved: Vec<RegId>,
    /// `getCallPreservedMask` of that convention; empty if the target has none.
    pub call_preserved: IdSet<RegId>,
}

/// One of the four sections of a register file; from LLVM 22, one of its files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    /// `GET_REGINFO_ENUM`
    Enums,
    /// `GET_REGINFO_MC_DESC`
    McDesc,
    /// `GET_REGINFO_HEADER`
    Header,
    /// `GET_REGINFO_TARGET_DESC`
    TargetDesc,
}

impl Part {
    /// All four, in the order of a single file.
    pub const ALL: [Part; 4] = [Part::Enums, Part::McDesc, Part::Header, Part::TargetDesc];

    /// The name that ends the part's file name, before `.inc`.
    pub fn name(self) -> &'static str {
        match self {
            Part::Enums => "Enums",
            Part::McDesc => "MCDesc",
            Part::Header => "Header",
            Part::TargetDesc => "TargetDesc",
        }
    }
}

/// A physical register.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Register {
    /// The record's name.
    pub name: String,
    /// The namespace that qualifies it in tables, where that is not the enum's.
    pub namespace: Option<String>,
    /// All sub-registers, in the pre-order of the printed list.
    pub sub_registers: Vec<SubRegister>,
    /// Further indices that reach a listed sub-register or the register itself (LLVM 2.8 to 3.1).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_indices: Vec<(SubRegIndexId, RegId)>,
    /// All super-registers.
    pub super_registers: Vec<RegId>,
    /// The other registers that overlap it, in old formats that list them in place of units.
    pub aliases: Option<Vec<RegId>>,
    /// Its units, ascending.
    pub units: Option<Vec<UnitId>>,
    /// The lanes of each unit. Hidden units make this list longer than `units`.
    ///
    /// Where the pool has no reliable terminator (from LLVM 18), a list that is the tail of
    /// another still ends where that one does, so the list is read to the end of its pool entry.
    pub unit_lane_masks: Option<Vec<LaneMask>>,
    /// `HWEncoding`.
    pub encoding: Option<u16>,
    /// `CostPerUse`, padded with zeros to the target's longest list; one entry up to LLVM 12.
    pub costs: Option<Vec<u32>>,
    /// Whether an allocatable class holds it.
    pub allocatable: Option<bool>,
    /// `isConstant` (from LLVM 16).
    pub constant: Option<bool>,
    /// `isArtificial` (from LLVM 20).
    pub artificial: Option<bool>,
}

/// An entry of a register's sub-register list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SubRegister {
    /// The sub-register.
    pub register: RegId,
    /// The index that reaches it. `None` in old formats and damaged files.
    pub index: Option<SubRegIndexId>,
}

/// A register unit: the smallest thing that two registers can share.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Unit {
    /// Its root: one register, or two for an ad-hoc alias.
    pub roots: Vec<RegId>,
    /// Its weight. A file in which no unit weighs more than 1 says 1 for all, even for 0.
    pub weight: Option<u32>,
    /// The pressure sets that it counts towards, ascending.
    pub pressure_sets: Option<Vec<PressureSetId>>,
}

/// A sub-register index.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SubRegIndex {
    /// Its name.
    pub name: String,
    /// The namespace that qualifies it in tables, or else the enum's; may be empty.
    pub namespace: String,
    /// The bits that it covers: one entry per mode from LLVM 19, and one for all modes before.
    pub ranges: Vec<BitRange>,
    /// Its lanes.
    pub lane_mask: Option<LaneMask>,
    /// The steps that carry lanes of the sub-register to lanes of the super-register.
    pub lane_transforms: Option<Vec<LaneTransform>>,
}

/// A run of bits. `None` is LLVM's "unknown", which is printed as all ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BitRange {
    /// The first bit.
    pub offset: Option<u32>,
    /// The number of bits.
    pub size: Option<u32>,
}

/// Keep the lanes in `mask`, then rotate them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LaneTransform {
    /// The lanes to keep.
    pub mask: LaneMask,
    /// How far to rotate left.
    pub rotate_left: u8,
}

/// For each sub-register index, an optional `T`.
pub type ByIndex<T> = IdVec<SubRegIndexId, Option<T>>;

/// The composition tables. LLVM merges compatible rows, so impossible pairs hold leftovers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Composition {
    /// For each first index, its position in `rows`.
    pub row_of: IdVec<SubRegIndexId, usize>,
    /// `rows[row_of[a]][b]` is `a` followed by `b`.
    pub rows: Vec<ByIndex<SubRegIndexId>>,
    /// `reverse[a][c]` is the `b` for which `a` followed by `b` is `c` (from LLVM 21).
    pub reverse: Option<IdVec<SubRegIndexId, ByIndex<SubRegIndexId>>>,
}

impl Composition {
    /// The table's entry for `first` followed by `second`.
    pub fn get(&self, first: SubRegIndexId, second: SubRegIndexId) -> Option<SubRegIndexId> {
        *self.rows.get(*self.row_of.get(first)?)?.get(second)?
    }
}

/// A register class.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Class {
    /// Its name, without `RegClass`. Two inferred classes can share one.
    pub name: String,
    /// The namespace that qualifies its ID.
    pub namespace: String,
    /// Its registers, in the default allocation order.
    pub members: Vec<RegId>,
    /// The bit set that `contains` reads.
    pub member_set: Option<IdSet<RegId>>,
    /// The size in bits of the MC row (from LLVM 13); 0 if it depends on the mode.
    pub mc_size: Option<u32>,
    /// Sizes and types in each mode; empty without the target part.
    pub layouts: IdVec<ModeId, ClassLayout>,
    /// Where each mode's type list starts in `VTLists`. This means nothing to the runtime, but the
    /// pool's order is the only trace of how the release numbers its types.
    pub type_list_offsets: IdVec<ModeId, u32>,
    /// The copy cost as printed: "cannot be copied" is -1 up to LLVM 21 and 255 after.
    pub copy_cost: Option<i32>,
    /// `isAllocatable`.
    pub allocatable: Option<bool>,
    /// Whether it has a `BaseClassOrder` (from LLVM 19).
    pub is_base_class: Option<bool>,
    /// `AllocationPriority`.
    pub allocation_priority: Option<u32>,
    /// `GlobalPriority` (from LLVM 16).
    pub global_priority: Option<bool>,
    /// `TSFlags` (from LLVM 14).
    pub ts_flags: Option<u32>,
    /// `SpillStackID` (from LLVM 23).
    pub spill_stack_id: Option<u32>,
    /// Whether some member has two sub-registers that do not overlap.
    pub has_disjunct_sub_regs: Option<bool>,
    /// Whether every member is covered by its sub-registers.
    pub covered_by_sub_regs: Option<bool>,
    /// The lanes of its members.
    pub lane_mask: Option<LaneMask>,
    /// Its sub-classes, itself included.
    pub sub_classes: Option<IdSet<ClassId>>,
    /// Its proper super-classes.
    pub super_classes: Option<Vec<ClassId>>,
    /// For each index that has any, the classes whose sub-registers at that index all lie here.
    pub super_register_classes: Option<Vec<(SubRegIndexId, IdSet<ClassId>)>>,
    /// `getSubClassWithSubReg`: the largest sub-class whose members all have the index.
    pub sub_class_with_sub_reg: Option<ByIndex<ClassId>>,
    /// `getSubRegisterClass`: the class of the sub-registers at the index (from LLVM 16).
    pub sub_register_class: Option<ByIndex<ClassId>>,
    /// The pressure that one member causes.
    pub weight: Option<u32>,
    /// The pressure that all members cause together.
    pub weight_limit: Option<u32>,
    /// The pressure sets that it counts towards, ascending.
    pub pressure_sets: Option<Vec<PressureSetId>>,
    /// Its alternative allocation orders, if it has a selector.
    pub alt_orders: Option<AltOrders>,
}

/// A field of [`Class`] that is copied from the `.td` to a column, so that code can treat all alike.
pub struct ClassSetting {
    /// Its name in TableGen.
    pub field: &'static str,
    /// Its name in reports and policies.
    pub id: &'static str,
    /// What it is called in prose.
    pub title: &'static str,
    /// The largest value that its column holds in any release; 1 for `true`.
    pub highest: u32,
    /// Its value, if the file records it.
    pub get: fn(&Class) -> Option<u32>,
    /// Records its value.
    pub set: fn(&mut Class, u32),
}

impl ClassSetting {
    /// All of them, in the order of their columns.
    pub const ALL: &[Self] = &[
        Self {
            field: "AllocationPriority",
            id: "priority",
            title: "allocation priority",
            highest: 63,
            get: |class| class.allocation_priority,
            set: |class, value| class.allocation_priority = Some(value),
        },
        Self {
            field: "GlobalPriority",
            id: "global-priority",
            title: "global priority",
            highest: 1,
            get: |class| class.global_priority.map(u32::from),
            set: |class, value| class.global_priority = Some(value != 0),
        },
        Self {
            field: "TSFlags",
            id: "ts-flags",
            title: "TSFlags",
            highest: 0xFF,
            get: |class| class.ts_flags,
            set: |class, value| class.ts_flags = Some(value),
        },
        Self {
            field: "SpillStackID",
            id: "spill-stack",
            title: "spill stack",
            highest: 0xFF,
            get: |class| class.spill_stack_id,
            set: |class, value| class.spill_stack_id = Some(value),
        },
    ];

    /// The one with this name in TableGen.
    pub fn of_field(field: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|setting| setting.field == field)
    }
}

/// A class's sizes, in bits, and value types in one hardware mode.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ClassLayout {
    /// The size of a register.
    pub size: u32,
    /// The size of a spill slot.
    pub spill_size: u32,
    /// The alignment of a spill slot.
    pub spill_alignment: u32,
    /// The value types by printed name, without `MVT::`.
    pub types: Vec<String>,
}

/// The allocation orders that a class can choose from besides its members' own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AltOrders {
    /// The C++ between the selector's braces, verbatim but for line ends, which are `\n`.
    pub selector: String,
    /// Orders 1 and up; some may be empty.
    pub orders: Vec<Vec<RegId>>,
}

/// A dimension of register pressure.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PressureSet {
    /// Its name.
    pub name: String,
    /// The total weight of its units.
    pub limit: Option<u32>,
}

/// Both directions of one DWARF numbering, in printed order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DwarfFlavour {
    /// From DWARF number to register.
    pub to_register: Vec<(i64, RegId)>,
    /// From register to DWARF number; -2 means "invalid in this flavour".
    pub to_dwarf: Vec<(RegId, i64)>,
}

/// A `CalleeSavedRegs` record.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveList {
    /// Its name, without `_SaveList`.
    pub name: String,
    /// The registers that the callee saves.
    pub saved: Vec<RegId>,
    /// The call mask: the registers that survive a call.
    pub preserved: Option<IdSet<RegId>>,
}

/// The classes of each category that LLVM has a predicate for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Categories {
    /// `GeneralPurposeRegisters`.
    pub general_purpose: Vec<ClassId>,
    /// `FixedRegisters`.
    pub fixed: Vec<ClassId>,
    /// `ArgumentRegisters`.
    pub argument: Vec<ClassId>,
}

/// A `RegisterByHwMode` record.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RegisterByMode {
    /// Its name.
    pub name: String,
    /// The register in each mode that has one.
    pub registers: Vec<(ModeId, RegId)>,
}

/// A well-formed addition to the generated text that this crate does not know, such as a fork's.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UnknownPiece {
    /// What it is.
    pub kind: PieceKind,
    /// Its C++ name, or for a column such as `X86RegDesc column 9`. No two pieces share one.
    pub name: String,
    /// The SHA-256 of its tokens in hexadecimal, so that comments and spacing play no part.
    pub digest: String,
}

/// The kinds of [`UnknownPiece`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PieceKind {
    /// An array or an enum, with the code that declares it and hands it on.
    Table,
    /// One more field in every row of a known table.
    Column,
    /// A function, with its declaration.
    Function,
    /// A struct.
    Type,
}

/// Shows `table X86FooTable`.
impl std::fmt::Display for UnknownPiece {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let kind = match self.kind {
            PieceKind::Table => "table ",
            PieceKind::Column => "",
            PieceKind::Function => "function ",
            PieceKind::Type => "type ",
        };
        write!(f, "{kind}{}", self.name)
    }
}
