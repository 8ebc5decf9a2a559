//! Where an entry stands, in a file of any age.

use super::checker::Checker;
use reginc_inc::legacy::{Field, Layout, OldFile, Role, Table};
use reginc_inc::{Cell, List, Place, RegId, TableKind};

/// An entry: the table's job, its owner's position, and the position in the table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot(pub Role, pub usize, pub usize);

impl<'a> Checker<'a> {
    fn old(&self) -> Option<&'a OldFile> {
        self.reading.old.as_ref()
    }

    /// The layout, if it is an old one.
    pub fn layout(&self) -> Option<Layout> {
        Some(self.old()?.layout)
    }

    /// An old file's table with this job, of those that each register or class has its own of.
    pub fn own_table(&self, role: Role, owner: usize) -> Option<&'a Table> {
        self.old()?.table(role, owner)
    }

    /// An old file's only table with this job.
    pub fn table(&self, role: Role) -> Option<&'a Table> {
        self.own_table(role, 0)
    }

    /// The position of a field in an old file's rows.
    pub fn column(&self, field: Field) -> Option<usize> {
        self.old()?.column(field)
    }

    /// A field of a register's descriptor in an old file.
    pub fn field(&self, register: RegId, field: Field) -> Option<i64> {
        let row = self.table(Role::Descriptors)?.cells.get(usize::from(register.0))?;
        row.value.fields().get(self.column(field)?)?.number()
    }

    /// Whether the text shows that the behaviour with this name is present.
    pub fn shows(&self, behaviour: &str) -> bool {
        self.reading.layout.observed().any(|seen| seen == (behaviour, true))
    }

    /// Whether the file has the table of a spot.
    pub fn has(&self, spot: Spot) -> bool {
        self.own_table(spot.0, spot.1).is_some() || self.cell(spot).is_some()
    }

    /// The cell of a spot, from LLVM 10.
    pub fn cell(&self, Spot(role, owner, entry): Spot) -> Option<Cell> {
        let table = |kind| Some(self.reading.tables_of(kind).nth(owner)?.at(entry));
        let list = |list| {
            let start = self.reading.extent(list, owner)?.start;
            Some(start.table.at(start.entry + entry))
        };
        match role {
            Role::Members => list(List::Members),
            Role::Bits => list(List::MemberSet),
            Role::SubClasses => list(List::ClassMasks),
            Role::SuperClasses => list(List::SuperClasses),
            Role::Descriptors => table(TableKind::Descriptors),
            Role::DiffLists => table(TableKind::DiffLists),
            Role::IndexLists => table(TableKind::SubRegIndexLists),
            Role::ClassLayouts => table(TableKind::ClassInfos),
            Role::SubClassWithIndex => table(TableKind::SubClassWithSubReg),
            Role::DwarfToRegister => table(TableKind::DwarfToRegister),
            Role::RegisterToDwarf => table(TableKind::RegisterToDwarf),
            Role::CallMask => table(TableKind::CallMask),
            Role::Allocation => {
                table(TableKind::Allocatable).or(table(TableKind::ExtraDescriptors))
            }
            _ => None,
        }
    }

    /// The id of findings at a spot, and the place of one of its fields.
    pub fn place(&self, spot: Spot, field: Option<usize>) -> (&'static str, Option<Place>) {
        if let Some(cell) = self.cell(spot) {
            let id = self.reading.tables[cell.table.0].kind.id();
            return (id, Some(self.reading.place(Cell { field, ..cell })));
        }
        // An empty set has no table of its own in some layouts, and a copy may have dropped it.
        let own = self.own_table(spot.0, spot.1).map(|table| table.place(spot.2));
        (spot.0.id(), own.or_else(|| Some(self.table(Role::Enum)?.place(0))))
    }
}
