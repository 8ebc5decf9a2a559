//! Register files from before LLVM 10, and the edited copies that other projects carry.
//!
//! [`read`](crate::read) decodes them into the same model as today's. A layout is told from the shape of its
//! tables, never from a release or a project, so a snapshot between two releases reads like
//! either. Only declarations are read: spacing and fixed code mean nothing here.
//!
//! Beside the meaning, an [`OldFile`] keeps each table as printed, so that a checker can pack
//! the meaning again and compare. This module never packs.

mod call_masks;
mod class_instances;
mod class_rows;
mod code;
mod declarations;
mod decoder;
mod differential;
mod dwarf;
mod enums;
mod era;
mod functions;
mod hashed;
mod indices;
mod listed;
mod pooled;
mod pressure;
mod recognise;
mod references;
mod switch;
mod table;

use crate::{Document, List, ReadError, Reading};
use decoder::Decoder;
use std::collections::BTreeMap;

pub(crate) use recognise::recognises;
pub use table::{Cell, Role, Table, Value};

/// How a file stores which registers contain and overlap which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// LLVM 2.x: three files, with an array for each set and probed hash tables.
    Hashed,
    /// LLVM 3.0: an array for each set.
    Listed,
    /// LLVM 3.1: one pool of register lists.
    Pooled,
    /// From LLVM 3.2: one pool of lists of differences, and register units.
    Differential(UnitForm),
    /// A copy that keeps only the enums.
    Enums,
    /// A `switch` from registers to their hardware numbers.
    Switch,
}

/// How a descriptor and the pool of differences share a register's units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitForm {
    /// Up to LLVM 16: the list starts from a multiple of the register's number. Steps are unsigned.
    Scaled,
    /// From LLVM 17: the descriptor holds the first unit. Steps are signed.
    FirstInDescriptor,
}

/// How an old or edited file set is printed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OldFile {
    /// How the tables are laid out.
    pub layout: Layout,
    tables: Vec<Table>,
    roles: BTreeMap<(Role, usize), usize>,
    columns: BTreeMap<List, usize>,
}

type Result<T> = std::result::Result<T, ReadError>;

impl OldFile {
    /// The table with this job. `owner` is the position of the register, class, flavour or save
    /// list for a table that each has its own of, and otherwise 0.
    pub fn table(&self, role: Role, owner: usize) -> Option<&Table> {
        self.roles.get(&(role, owner)).map(|&position| &self.tables[position])
    }

    /// The jobs of all the tables that were read, each once.
    pub fn roles(&self) -> Vec<Role> {
        let mut roles = Vec::from_iter(self.roles.keys().map(|&(role, _)| role));
        roles.dedup();
        roles
    }

    /// The tables that belong to no known layout, or that nothing refers to.
    pub fn unknown_tables(&self) -> Vec<&Table> {
        let mut known = vec![false; self.tables.len()];
        self.roles.values().for_each(|&position| known[position] = true);
        self.tables.iter().filter(|table| !known[table.position]).collect()
    }

    /// The position of the offset of such a list in the rows that have one.
    pub fn column(&self, list: List) -> Option<usize> {
        self.columns.get(&list).copied()
    }
}

/// Reads one file, or the files of an LLVM 2.x set.
pub(crate) fn read(documents: Vec<Document<'_>>) -> Result<Reading<'_>> {
    let reading = match &documents[..] {
        [only] if recognise::is_switch(only.text()) => switch::read(only)?,
        all => read_tables(all)?,
    };
    Ok(Reading { documents, ..reading })
}

fn read_tables(documents: &[Document]) -> Result<Reading<'static>> {
    let mut declared = declarations::Declarations::default();
    for document in documents {
        declared.read(document)?;
    }
    enums::resolve_names(&mut declared);

    let mut decoder = Decoder::new(&declared);
    enums::decode(&mut decoder, documents[0].name())?;
    let layout = decode_registers(&mut decoder)?;
    if layout == Layout::Hashed {
        hashed::decode_classes(&mut decoder)?;
    } else {
        class_rows::decode(&mut decoder)?;
        class_instances::decode(&mut decoder)?;
    }
    indices::decode(&mut decoder)?;
    pressure::decode(&mut decoder)?;
    dwarf::decode(&mut decoder);
    call_masks::decode(&mut decoder)?;
    references::check(&mut decoder, layout);

    let old_format = Some(era::describe(&decoder, layout));
    let Decoder { info, damage, roles, columns, .. } = decoder;
    let old = Some(OldFile { layout, tables: declared.tables, roles, columns });
    Ok(Reading { info, damage, old, old_format, ..Reading::default() })
}

fn decode_registers(decoder: &mut Decoder) -> Result<Layout> {
    decoder.take("RegStrings", Role::RegisterNames);
    if decoder.has("RegisterDescriptors") {
        hashed::decode_registers(decoder).map(|()| Layout::Hashed)
    } else if decoder.has("RegDiffLists") {
        differential::decode(decoder).map(Layout::Differential)
    } else if decoder.has("RegLists") {
        pooled::decode(decoder).map(|()| Layout::Pooled)
    } else if decoder.has("RegDesc") {
        listed::decode(decoder, "RegDesc").map(|()| Layout::Listed)
    } else {
        Ok(Layout::Enums)
    }
}
