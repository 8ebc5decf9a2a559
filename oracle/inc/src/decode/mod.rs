//! Decodes the tables of LLVM 10 to 23 the way LLVM's runtime reads them.
//!
//! Decoding never stops at damage: what cannot be read is reported and left out. A table is decoded
//! if it is there together with the tables that it refers to, so parts and excerpts need no code of
//! their own.

mod classes;
mod functions;
mod indices;
mod names;
mod pressure;
mod registers;
mod values;

use crate::cursor::quote;
use crate::layout::{self, Layout};
use crate::reading::place;
use crate::scan::{Form, Item, scan};
use crate::table::classify;
use crate::{
    Cell, Content, Damage, Document, Extent, Gap, List, Part, ReadError, Reading, RegisterInfo,
    Section, Table, TableId, TableKind, section,
};
use rustc_hash::FxHashMap;

/// The most list entries that one file may decode to; wide ones count as several. Lists share
/// their storage, so the size of the file does not bound them.
const MAX_ENTRIES: usize = 1 << 27;

/// A file that has been divided and scanned.
pub(crate) struct Input<'a> {
    pub(crate) documents: &'a [Document<'a>],
    pub(crate) sections: Vec<Section>,
    /// The items of each section.
    pub(crate) items: Vec<Vec<Item<'a>>>,
    pub(crate) tables: Vec<Table>,
}

impl<'a> Input<'a> {
    fn scan(documents: &'a [Document<'a>]) -> Result<Self, ReadError> {
        let mut sections = section::divide(documents)?;
        let (mut all_items, mut tables) = (Vec::new(), Vec::new());
        for section in &mut sections {
            let document = &documents[section.document];
            let file = || document.name().to_owned();
            let items = scan(document.text(), section.range.clone()).map_err(|overflow| {
                let line = document.line(overflow.offset);
                ReadError::TooLarge { file: file(), line, limit: overflow.limit }
            })?;
            let part = if let Content::Part(part) = section.content { Some(part) } else { None };
            for item in &items {
                let found = classify(item, part, section.document, document.text());
                match found.and_then(|found| known_widths(found, documents)) {
                    Ok(found) => tables.extend(found),
                    // An excerpt can start anywhere, so its items lack their context.
                    Err(_) if part.is_none() => {}
                    Err(construct) => {
                        let line = document.line(item.start);
                        return Err(ReadError::UnknownConstruct { file: file(), line, construct });
                    }
                }
            }
            let selectors = items.iter().filter(|item| item.form == Form::Selector);
            section.verbatim = selectors.map(|item| item.body.clone()).collect();
            all_items.push(items);
        }
        Ok(Self { documents, sections, items: all_items, tables })
    }

    fn section(&self, part: Part) -> Option<&Section> {
        self.sections.iter().find(|section| section.content == Content::Part(part))
    }

    fn is_complete(&self, part: Part) -> bool {
        self.section(part).is_some_and(|section| section.complete)
    }

    /// Every item of a part, with the document that it is in. Those of an excerpt lack context.
    fn all_items(&self) -> impl Iterator<Item = (&'a Document<'a>, &Item<'a>)> {
        let sections = self.sections.iter().zip(&self.items);
        sections.filter(|(section, _)| section.content != Content::Loose).flat_map(
            |(section, items)| items.iter().map(|item| (&self.documents[section.document], item)),
        )
    }

    fn gaps(&self) -> Vec<Gap> {
        let missing = Part::ALL.into_iter().filter(|&part| self.section(part).is_none());
        let missing: Vec<_> = missing.map(Gap::Missing).collect();
        let cut = self.sections.iter().filter(|section| !section.complete).filter_map(|section| {
            let document = &self.documents[section.document];
            let end = document.text()[..section.range.end].trim_ascii_end().len();
            match section.content {
                // Beside four whole parts, loose code is an addition, not an excerpt.
                Content::Loose if missing.is_empty() => None,
                Content::Loose => Some(Gap::Excerpt(document.place(section.range.start))),
                _ => Some(Gap::Truncated(document.place(end))),
            }
        });
        cut.chain(missing.iter().cloned()).collect()
    }
}

fn known_widths(tables: Vec<Table>, documents: &[Document]) -> Result<Vec<Table>, String> {
    for table in tables.iter().filter(|table| table.closed && Layout::has_rows(table.kind)) {
        let width = table.width(documents);
        if let Some(width) = width.filter(|&width| !Layout::is_known_width(table.kind, width)) {
            return Err(format!("{} with {width} fields", quote(table.name.as_bytes())));
        }
    }
    Ok(tables)
}

/// Reads documents in the layout of LLVM 10 to 23.
pub(crate) fn read(documents: Vec<Document<'_>>) -> Result<Reading<'_>, ReadError> {
    let input = Input::scan(&documents)?;
    let layouts = layout::recognise(&input);
    let mut decoder = Decoder::new(&input, layouts[layouts.len() - 1]);
    decoder.check_presence();
    decoder.names();
    decoder.registers();
    decoder.indices();
    decoder.classes();
    decoder.pressure();
    decoder.functions();
    if let Some(table) = decoder.overflow {
        let at = place(&documents, &input.tables, table.at(0));
        let limit = format!("{MAX_ENTRIES} decoded entries, or 65,535 of one kind");
        return Err(ReadError::TooLarge { file: at.file, line: at.line, limit });
    }
    let Decoder { info, damage, extents, character_lists, .. } = decoder;
    let releases: Vec<_> = layouts.iter().filter_map(|layout| layout.release()).collect();
    let old_format = releases.is_empty().then(|| "LLVM 9 or older".to_owned());
    let gaps = input.gaps();
    let Input { sections, tables, .. } = input;
    Ok(Reading {
        old: None,
        info,
        releases,
        old_format,
        character_lists,
        damage,
        gaps,
        documents,
        sections,
        tables,
        extents,
    })
}

struct Decoder<'a> {
    input: &'a Input<'a>,
    layout: Layout,
    /// The closed tables of each kind.
    by_kind: FxHashMap<TableKind, Vec<TableId>>,
    symbols: names::Symbols,
    info: RegisterInfo,
    character_lists: bool,
    damage: Vec<Damage>,
    extents: FxHashMap<(List, usize), Extent>,
    /// How many more entries may be decoded.
    budget: usize,
    /// The table that went past a limit.
    overflow: Option<TableId>,
}

impl<'a> Decoder<'a> {
    fn new(input: &'a Input<'a>, layout: Layout) -> Self {
        let mut by_kind = FxHashMap::<_, Vec<_>>::default();
        for (position, table) in input.tables.iter().enumerate().filter(|(_, table)| table.closed) {
            by_kind.entry(table.kind).or_default().push(TableId(position));
        }
        let parts = Part::ALL.into_iter().filter(|&part| input.section(part).is_some()).collect();
        Self {
            input,
            layout,
            by_kind,
            symbols: names::Symbols::default(),
            info: RegisterInfo { parts, lane_bits: Some(layout.lane_bits()), ..Default::default() },
            character_lists: false,
            damage: Vec::new(),
            extents: FxHashMap::default(),
            budget: MAX_ENTRIES,
            overflow: None,
        }
    }

    fn tables(&self, kind: TableKind) -> Vec<TableId> {
        self.by_kind.get(&kind).cloned().unwrap_or_default()
    }

    fn table(&self, kind: TableKind) -> Option<TableId> {
        self.by_kind.get(&kind).map(|tables| tables[0])
    }

    fn name(&self, table: TableId) -> &'a str {
        &self.input.tables[table.0].name
    }

    /// Takes `entries` from the budget, and says whether they were there.
    fn spend(&mut self, table: TableId, entries: usize) -> bool {
        match self.budget.checked_sub(entries) {
            Some(rest) => self.budget = rest,
            None => {
                self.budget = 0;
                self.overflow.get_or_insert(table);
            }
        }
        self.overflow.is_none()
    }

    fn report(&mut self, cell: Cell, problem: String) {
        if self.damage.len() < Damage::LIMIT {
            let Input { documents, tables, .. } = self.input;
            let (id, place) = (tables[cell.table.0].kind.id(), place(documents, tables, cell));
            self.damage.push(Damage { id, problem, entity: None, place, list: None });
        }
    }

    /// Reports damage in a list; `problem` continues a sentence whose subject is the list.
    fn report_list(&mut self, cell: Cell, list: (List, usize), problem: &str) {
        if self.damage.len() < Damage::LIMIT {
            let entity = list.0.owner(&self.info, list.1);
            self.report(cell, problem.to_owned());
            if let Some(damage) = self.damage.last_mut() {
                (damage.entity, damage.list) = (Some(entity), Some(list));
            }
        }
    }

    fn report_text(&mut self, id: &'static str, document: &Document, at: usize, problem: String) {
        if self.damage.len() < Damage::LIMIT {
            let place = document.place(at);
            self.damage.push(Damage { id, problem, entity: None, place, list: None });
        }
    }

    /// Reports tables that a whole part leaves open or lacks.
    fn check_presence(&mut self) {
        let input = self.input;
        for (position, table) in input.tables.iter().enumerate() {
            if !table.closed && table.part.is_some_and(|part| input.is_complete(part)) {
                self.report(TableId(position).at(0), "the table has no closing brace".into());
            }
        }
        for part in Part::ALL {
            let Some(section) = input.section(part).filter(|s| s.complete) else { continue };
            for kind in self.layout.required_tables(part) {
                if !input.tables.iter().any(|table| table.kind == kind) {
                    let message = format!("the {} part lacks the {}", part.name(), kind.title());
                    let document = &input.documents[section.document];
                    self.report_text(kind.id(), document, section.range.start, message);
                }
            }
        }
    }
}
