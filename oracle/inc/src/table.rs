//! The tables that a register file can hold, and the functions that it can define.
//!
//! Whatever is not named here is refused, which is how a newer layout fails closed.

use crate::cursor::{Cursor, contains, lossy, number, quote, unquote};
use crate::scan::{Form, Item};
use crate::{Document, Part};
use std::ops::Range;

macro_rules! table_kinds {
    ($($kind:ident, $id:literal, $title:literal;)*) => {
        /// What a table holds, whatever it is called in a given release.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum TableKind {
            $(#[doc = concat!("The ", $title, ".")] $kind,)*
        }

        impl TableKind {
            /// A stable name in kebab case, for the id of a finding.
            pub fn id(self) -> &'static str {
                match self { $(Self::$kind => $id,)* }
            }

            /// What tables of this kind hold, in a few words.
            pub fn title(self) -> &'static str {
                match self { $(Self::$kind => $title,)* }
            }
        }
    };
}

table_kinds! {
    RegisterEnum, "register-enum", "register enum";
    ClassEnum, "class-enum", "class enum";
    AltNameEnum, "alt-name-enum", "alternate-name enum";
    IndexEnum, "index-enum", "sub-register index enum";
    PressureSetEnum, "pressure-set-enum", "pressure-set enum";
    DiffLists, "diff-list", "diff lists";
    LaneMaskLists, "unit-lanes", "unit lane masks";
    SubRegIndexLists, "index-list", "sub-register index lists";
    IndexRanges, "index-range", "index ranges";
    RegisterStrings, "register-string", "register name pool";
    Descriptors, "descriptor", "register descriptors";
    UnitRoots, "unit-root", "unit roots";
    UnitIntervals, "unit-interval", "unit intervals";
    ClassMembers, "class-members", "class members";
    ClassBits, "bit-set", "class bit sets";
    ClassStrings, "class-string", "class name pool";
    McClasses, "class-row", "MC class rows";
    DwarfToRegister, "dwarf-to-register", "DWARF-to-register maps";
    RegisterToDwarf, "register-to-dwarf", "register-to-DWARF maps";
    Encodings, "encoding", "encodings";
    TypeLists, "type-list", "value type lists";
    IndexNames, "index-name", "index names";
    IndexStrings, "index-string", "index name pool";
    IndexNameOffsets, "index-name-offset", "index name offsets";
    IndexLaneMasks, "index-lanes", "index lane masks";
    ClassInfos, "class-info", "class sizes";
    SubClassMasks, "sub-class-mask", "sub-class and super-register masks";
    SuperRegIndexLists, "super-register-sequence", "super-register index sequences";
    SuperClasses, "super-classes", "super-class lists";
    AltOrder, "alt-order", "alternative orders";
    OrderList, "order-list", "lists of orders";
    ClassInstance, "class-instance", "class instances";
    ClassList, "class-list", "list of classes";
    Costs, "cost", "costs per use";
    Allocatable, "allocatable", "allocatable table";
    ExtraDescriptors, "extra-descriptor", "extra register descriptors";
    CompositionRowMap, "composition-row", "composition row map";
    Compositions, "composition", "index composition";
    ReverseCompositions, "reverse-composition", "reverse composition";
    LaneTransforms, "lane-transform", "lane transforms";
    LaneTransformStarts, "lane-transform-start", "lane transform offsets";
    SubClassWithSubReg, "sub-class-with-sub-reg", "getSubClassWithSubReg table";
    SubRegisterClass, "sub-register-class", "getSubRegisterClass table";
    ClassWeights, "class-weight", "class weights";
    UnitWeights, "unit-weight", "unit weights";
    PressureNames, "pressure-name", "pressure set names";
    PressureLimits, "pressure-limit", "pressure limits";
    PressureSetLists, "pressure-set-list", "pressure set lists";
    ClassPressureStarts, "class-pressure-sets", "pressure sets of classes";
    UnitPressureStarts, "unit-pressure-sets", "pressure sets of units";
    BaseClassList, "base-class-list", "list of base classes";
    BaseClassMap, "base-class", "base-class map";
    MinimalClassMap, "minimal-class", "minimal-class map";
    SaveList, "save-list", "save lists";
    CallMask, "call-mask", "call masks";
    CallMaskList, "call-mask-list", "list of call masks";
    CallMaskNames, "call-mask-name", "call mask names";
}

use TableKind::*;

/// Tables outside functions, by how their names end. The first match counts.
const GLOBAL: &[(&str, TableKind)] = &[
    ("RegDiffLists", DiffLists),
    ("LaneMaskLists", LaneMaskLists),
    ("SubRegIdxLists", SubRegIndexLists),
    ("SubRegIdxRanges", IndexRanges),
    ("SubRegIdxRangeTable", IndexRanges),
    ("RegStrings", RegisterStrings),
    ("RegDesc", Descriptors),
    ("RegUnitRoots", UnitRoots),
    ("RegUnitIntervals", UnitIntervals),
    ("RegClassStrings", ClassStrings),
    ("MCRegisterClasses", McClasses),
    (STORAGE, McClasses),
    ("Dwarf2L", DwarfToRegister),
    ("L2Dwarf", RegisterToDwarf),
    ("RegEncodingTable", Encodings),
    ("VTLists", TypeLists),
    ("SubRegIndexNameTable", IndexNames),
    ("SubRegIndexStrings", IndexStrings),
    ("SubRegIndexNameOffsets", IndexNameOffsets),
    ("SubRegIndexLaneMaskTable", IndexLaneMasks),
    ("RegClassInfos", ClassInfos),
    ("NullRegClasses", SuperClasses),
    ("SubClassMask", SubClassMasks),
    ("SuperRegIdxSeqs", SuperRegIndexLists),
    ("Superclasses", SuperClasses),
    ("RegClass", ClassInstance),
    ("RegisterClasses", ClassList),
    ("CostPerUseTable", Costs),
    ("InAllocatableClassTable", Allocatable),
    ("RegInfoDesc", ExtraDescriptors),
    ("LaneMaskComposeSequences", LaneTransforms),
    ("CompositeSequences", LaneTransformStarts),
    ("RCSetsTable", PressureSetLists),
    ("_SaveList", SaveList),
    ("_RegMask", CallMask),
];

/// Functions by how their names end, with their tables by how those start.
const FUNCTIONS: &[(&str, &[(&str, TableKind)])] = &[
    ("composeSubRegIndicesImpl", &[("RowMap", CompositionRowMap), ("Rows", Compositions)]),
    ("reverseComposeSubRegIndicesImpl", &[("Table", ReverseCompositions)]),
    ("getSubClassWithSubReg", &[("Table", SubClassWithSubReg)]),
    ("getSubRegisterClass", &[("Table", SubRegisterClass)]),
    ("getRegClassWeight", &[("RCWeightTable", ClassWeights)]),
    ("getRegUnitWeight", &[("RUWeightTable", UnitWeights)]),
    ("getRegPressureSetName", &[("PressureNameTable", PressureNames)]),
    ("getRegPressureSetLimit", &[("PressureLimitTable", PressureLimits)]),
    ("getRegClassPressureSets", &[("RCSetStartTable", ClassPressureStarts)]),
    ("getRegUnitPressureSets", &[("RUSetStartTable", UnitPressureStarts)]),
    ("getPhysRegBaseClass", &[("BaseClasses", BaseClassList), ("Mapping", BaseClassMap)]),
    ("getMinimalPhysRegClass", &[("Mapping", MinimalClassMap)]),
    ("getRegMasks", &[("Masks", CallMaskList)]),
    ("getRegMaskNames", &[("Names", CallMaskNames)]),
    ("GetRawAllocationOrder", &[("AltOrder", AltOrder), ("Order", OrderList)]),
    ("getRawAllocationOrder", &[]),
    ("composeSubRegIndexLaneMaskImpl", &[]),
    ("reverseComposeSubRegIndexLaneMaskImpl", &[]),
    ("getNumRegPressureSets", &[]),
    ("isGeneralPurposeRegister", &[]),
    ("isGeneralPurposeRegisterClass", &[]),
    ("isFixedRegister", &[]),
    ("isArgumentRegister", &[]),
    ("isConstantPhysReg", &[]),
    ("getFrameLowering", &[]),
    ("MCRegisterClass", &[]),
    ("MCRegisterInfo", &[]),
    ("GenRegisterInfo", &[]),
];

const STORAGE: &str = "MCRegisterClassStorage";

/// The members of `MCRegisterClassStorage`, in order.
const STORAGE_MEMBERS: [(&str, TableKind); 6] = [
    ("Classes", McClasses),
    ("Regs", ClassMembers),
    ("BitSets", ClassBits),
    ("SubClassMasks", SubClassMasks),
    ("SuperRegIdxSeqs", SuperRegIndexLists),
    ("SuperClasses", SuperClasses),
];

/// A table's position in [`Reading::tables`](crate::Reading::tables).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TableId(pub usize);

/// An array, enum or struct in the file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Table {
    /// Its C++ name. One inside a function is `function::name`, and an unnamed enum is `enum`.
    pub name: String,
    /// What it holds.
    pub kind: TableKind,
    /// The part that it is in; `None` in an excerpt.
    pub part: Option<Part>,
    /// Its position in [`Reading::documents`](crate::Reading::documents).
    pub document: usize,
    /// What lies between its braces, as offsets in the document's text.
    pub body: Range<usize>,
    /// Whether its closing brace is there. A table without one is not decoded.
    pub closed: bool,
    pub(crate) namespace: String,
}

/// An entry of a table, or a field of one of its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The table.
    pub table: TableId,
    /// The entry or row, from 0. In a pool of names, the character.
    pub entry: usize,
    /// The field of a row, from 0.
    pub field: Option<usize>,
}

impl TableId {
    /// An entry of this table.
    pub fn at(self, entry: usize) -> Cell {
        Cell { table: self, entry, field: None }
    }

    /// A field of a row of this table.
    pub fn field(self, row: usize, field: usize) -> Cell {
        Cell { table: self, entry: row, field: Some(field) }
    }
}

impl TableKind {
    pub(crate) fn is_string_pool(self) -> bool {
        matches!(self, RegisterStrings | ClassStrings | IndexStrings)
    }
}

/// One character of a pool of names.
pub(crate) struct Character<'a> {
    /// `None` if the text is no literal.
    pub(crate) value: Option<u8>,
    pub(crate) offset: usize,
    /// The offset comment in front of it.
    pub(crate) label: Option<&'a [u8]>,
}

impl Table {
    pub(crate) fn cursor<'a>(&self, documents: &'a [Document]) -> Cursor<'a> {
        Cursor::new(&documents[self.document].text()[..self.body.end], self.body.start)
    }

    /// Walks a pool of names, be it string literals or a list of characters.
    pub(crate) fn characters<'a>(
        &self,
        documents: &'a [Document],
        mut visit: impl FnMut(Character<'a>),
    ) {
        let mut cursor = self.cursor(documents);
        while let Some(offset) = cursor.peek() {
            let mut label = cursor.take_label();
            let mut visit = |value| visit(Character { value, offset, label: label.take() });
            let mut rest = cursor.value().unwrap_or_default();
            while let Some(length) = unquote(rest, |byte| visit(Some(byte))) {
                rest = rest[length..].trim_ascii_start();
            }
            if !rest.is_empty() {
                visit(number(rest).and_then(|value| u8::try_from(value).ok()));
            }
        }
    }

    /// The number of fields in a row, if the first two rows agree on it.
    pub(crate) fn width(&self, documents: &[Document]) -> Option<usize> {
        let (mut cursor, mut row) = (self.cursor(documents), Vec::new());
        if self.kind == ClassInstance {
            return Some(cursor.count());
        }
        let mut next = || cursor.row(&mut row).then_some(row.len());
        let first = next()?;
        next().is_none_or(|second| second == first).then_some(first)
    }
}

fn function_tables(name: &[u8]) -> Option<&'static [(&'static str, TableKind)]> {
    FUNCTIONS.iter().find(|(end, _)| name.ends_with(end.as_bytes())).map(|entry| entry.1)
}

fn global_kind(name: &[u8]) -> Option<TableKind> {
    GLOBAL.iter().find(|(end, _)| name.ends_with(end.as_bytes())).map(|entry| entry.1)
}

fn array_kind(item: &Item) -> Option<TableKind> {
    if let Some(function) = item.function {
        let mut tables = function_tables(function)?.iter();
        return tables.find(|(start, _)| item.name.starts_with(start.as_bytes())).map(|t| t.1);
    }
    // A class names these two, so only their type tells what they are.
    let mut words = item.head.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    match (words.next()?, words.next()?) {
        (b"const", b"MCPhysReg") => Some(ClassMembers),
        (b"const", b"uint8_t") => Some(ClassBits),
        _ => global_kind(item.name),
    }
}

fn enum_kind(item: &Item, body: &[u8]) -> Option<TableKind> {
    match Cursor::new(body, 0).next() {
        _ if item.name == b"RegisterPressureSets" => Some(PressureSetEnum),
        Some(b"NoRegister") => Some(RegisterEnum),
        Some(b"NoSubRegister") => Some(IndexEnum),
        Some(first) if contains(first, "RegClassID") => Some(ClassEnum),
        _ if contains(body, "NUM_TARGET_REGS") => Some(RegisterEnum),
        _ if contains(body, "NUM_TARGET_SUBREGS") => Some(IndexEnum),
        _ => contains(body, "NUM_TARGET_REG_ALT_NAMES").then_some(AltNameEnum),
    }
}

fn is_known_declaration(item: &Item) -> bool {
    let name = item.name;
    if item.function.is_some() || item.namespace.ends_with(b"RegisterByHwMode") || !item.closed {
        true
    } else if item.head.starts_with(b"extern") {
        global_kind(name.strip_suffix(b"Size").unwrap_or(name)).is_some()
    } else {
        !item.head.contains(&b'(') || function_tables(name).is_some()
    }
}

/// The tables that an item defines, or else what is unknown about it.
pub(crate) fn classify(
    item: &Item,
    part: Option<Part>,
    document: usize,
    text: &[u8],
) -> Result<Vec<Table>, String> {
    let (name, kind) = match item.form {
        Form::Initialiser => (lossy(item.name), array_kind(item)),
        Form::Enum => ("enum".to_owned(), enum_kind(item, &text[item.body.clone()])),
        Form::Function | Form::Statement if !is_known_declaration(item) => {
            return Err(format!("the declaration {}", quote(item.head)));
        }
        _ => return Ok(Vec::new()),
    };
    let Some(kind) = kind else {
        return if item.closed {
            Err(format!("the table {}", quote(item.head)))
        } else {
            Ok(vec![])
        };
    };
    let name = item.function.map_or(name.clone(), |f| format!("{}::{name}", lossy(f)));
    let (body, closed, namespace) = (item.body.clone(), item.closed, lossy(item.namespace));
    let table = Table { name, kind, part, document, body, closed, namespace };
    if kind == McClasses && closed && table.name.ends_with(STORAGE) {
        return storage_members(&table, text);
    }
    Ok(vec![table])
}

fn storage_members(storage: &Table, text: &[u8]) -> Result<Vec<Table>, String> {
    let mut cursor = Cursor::new(&text[..storage.body.end], storage.body.start);
    let mut bodies = Vec::new();
    while bodies.len() <= STORAGE_MEMBERS.len() && cursor.enter() {
        let start = cursor.offset();
        cursor.leave();
        bodies.push(start..(cursor.offset() - 1).max(start));
    }
    if bodies.len() != STORAGE_MEMBERS.len() || cursor.peek().is_some() {
        return Err(format!("an `{STORAGE}` that does not have {} members", STORAGE_MEMBERS.len()));
    }
    let members = STORAGE_MEMBERS.iter().zip(bodies).map(|(&(member, kind), body)| Table {
        name: format!("{}.{member}", storage.name),
        kind,
        body,
        ..storage.clone()
    });
    Ok(members.collect())
}
