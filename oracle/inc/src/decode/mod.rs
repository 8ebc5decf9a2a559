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

use crate::cursor::{lossy, quote};
use crate::document::LARGE;
use crate::layout::{self, Alignment, Layout};
use crate::reading::{Extents, place};
use crate::scan::{Form, Item, scan};
use crate::table::{Defined, classify};
use crate::unknown::{self, Addition};
use crate::{
    Cell, Content, Damage, Document, Gap, List, Part, PieceKind, ReadError, Reading, RegisterInfo,
    Section, Table, TableId, TableKind, lex, section,
};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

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
    /// The items that declare something unknown, by document and offset.
    pub(crate) strangers: FxHashMap<(usize, usize), PieceKind>,
}

impl<'a> Input<'a> {
    fn scan(documents: &'a [Document<'a>]) -> Result<Self, ReadError> {
        let mut sections = section::divide(documents)?;
        let (mut all_items, mut tables) = (Vec::new(), Vec::<Table>::new());
        let mut strangers = FxHashMap::default();
        let scan_one = |section: &Section| {
            let document = &documents[section.document];
            scan(document.text(), &document.outline, section.range.clone())
        };
        let scanned: Vec<_> = match sections.iter().any(|section| section.range.len() > LARGE) {
            true => sections.par_iter().map(scan_one).collect(),
            false => sections.iter().map(scan_one).collect(),
        };
        for (section, items) in sections.iter_mut().zip(scanned) {
            let document = &documents[section.document];
            let file = || document.name().to_owned();
            let items = items.map_err(|overflow| {
                let line = document.line(overflow.offset);
                ReadError::TooLarge { file: file(), line, limit: overflow.limit }
            })?;
            let part = if let Content::Part(part) = section.content { Some(part) } else { None };
            for (at, item) in items.iter().enumerate() {
                match classify(&items, at, part, (section.document, document.text())) {
                    Ok(Defined::Tables(found)) => tables.extend(found),
                    // An excerpt can start anywhere, so its items lack their context.
                    _ if part.is_none() => {}
                    Ok(Defined::Unknown(kind)) => {
                        strangers.insert((section.document, item.start), kind);
                    }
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
        // A name that merely ends like that of a known table is longer than it.
        let mut shortest = FxHashMap::<_, usize>::default();
        for table in tables.iter().filter(|table| table.kind.is_single() && table.part.is_some()) {
            let length = shortest.entry(table.kind).or_insert(usize::MAX);
            *length = table.name.len().min(*length);
        }
        tables.retain(|table| {
            let is_longer = shortest.get(&table.kind).is_some_and(|&it| table.name.len() > it);
            let is_stranger = is_longer && table.closed && table.part.is_some();
            strangers.extend(
                is_stranger.then_some(((table.document, table.head.start), PieceKind::Table)),
            );
            !is_stranger
        });
        Ok(Self { documents, sections, items: all_items, tables, strangers })
    }

    pub(crate) fn closed_tables(&self, kind: TableKind) -> impl Iterator<Item = &Table> {
        self.tables.iter().filter(move |table| table.kind == kind && table.closed)
    }

    /// The columns of each kind of table that has a fixed number of them.
    fn alignments(&self, doubted: &[&str]) -> Result<Vec<(TableKind, Alignment)>, ReadError> {
        let kinds = BTreeSet::from_iter(self.tables.iter().filter(|t| t.closed).map(|t| t.kind));
        let align = |kind: TableKind| {
            let tables = Vec::from_iter(self.closed_tables(kind));
            let alignment = layout::align(&tables, self.documents, doubted).map_err(|width| {
                let at = self.documents[tables[0].document].place(tables[0].head.start);
                let construct = format!("{} with {width} fields", quote(tables[0].name.as_bytes()));
                ReadError::UnknownConstruct { file: at.file, line: at.line, construct }
            });
            alignment.map(|alignment| Some((kind, alignment?))).transpose()
        };
        kinds.into_iter().filter_map(align).collect()
    }

    /// The unknown declarations and columns.
    fn additions(&self, alignments: &[(TableKind, Alignment)]) -> Vec<Addition> {
        let columns = alignments.iter().flat_map(|(kind, it)| unknown::columns(self, *kind, it));
        unknown::declarations(self).into_iter().chain(columns).collect()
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

    /// The namespace, such as `llvm_ks`, that every part of a copy without some parts opens first.
    fn vendored_namespace(&self) -> Option<String> {
        let opened = Part::ALL.into_iter().filter_map(|part| self.section(part)).map(|section| {
            let code = lex::code(self.documents[section.document].text(), section.range.clone());
            Some(code.take(32).skip_while(|token| token.text != b"namespace").nth(1)?.text)
        });
        let names = opened.collect::<Option<Vec<_>>>().filter(|it| it.len() < Part::ALL.len())?;
        let is_renamed = names.iter().all(|name| *name == names[0] && name.starts_with(b"llvm_"));
        names.first().filter(|_| is_renamed).map(|name| lossy(name))
    }

    fn includes_just_its_parts(&self, stub: &Section) -> bool {
        let code = lex::code(self.documents[stub.document].text(), stub.range.clone());
        let parts = Part::ALL.into_iter().filter_map(|part| self.section(part)).count();
        code.filter(|token| token.text == b"endif").count() == parts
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
                // A stub may leave out the parts that are left out of the copy.
                Content::Stub if self.includes_just_its_parts(section) => None,
                Content::Loose => Some(Gap::Excerpt(document.place(section.range.start))),
                _ => Some(Gap::Truncated(document.place(end))),
            }
        });
        cut.chain(missing.iter().cloned()).collect()
    }
}

/// Reads documents in the layout of LLVM 10 or later. Whatever is unknown is blanked out in them.
/// So are the columns of `doubted` behaviours.
pub(crate) fn read<'a>(
    mut documents: Vec<Document<'a>>,
    doubted: &[&str],
) -> Result<Reading<'a>, ReadError> {
    let mut input = Input::scan(&documents)?;
    if let Some(name) = input.vendored_namespace() {
        documents.iter_mut().for_each(|document| document.restore_namespace(&name));
        input = Input::scan(&documents)?;
    }
    let alignments = input.alignments(doubted)?;
    let additions = input.additions(&alignments);
    if additions.is_empty() {
        let reading = decode(input, alignments)?;
        return Ok(Reading { documents, ..reading });
    }
    let (pieces, places) = additions.iter().map(|addition| addition.describe(&input)).unzip();
    for (position, document) in documents.iter_mut().enumerate() {
        let spans = additions.iter().flat_map(|addition| &addition.spans);
        let own =
            Vec::from_iter(spans.filter(|span| span.0 == position).map(|span| span.1.clone()));
        if !own.is_empty() {
            document.blank(own);
        }
    }
    let input = Input::scan(&documents)?;
    let alignments = input.alignments(doubted)?;
    let mut reading = decode(input, alignments)?;
    (reading.info.unknown, reading.unknown_places) = (pieces, places);
    Ok(Reading { documents, ..reading })
}

/// All of a reading but its documents.
fn decode<'a>(
    input: Input,
    alignments: Vec<(TableKind, Alignment)>,
) -> Result<Reading<'a>, ReadError> {
    let mut decoder = Decoder::new(&input, layout::observe(&input, alignments));
    decoder.check_presence();
    decoder.names();
    decoder.classes_after(|decoder| {
        decoder.registers();
        decoder.indices();
    });
    decoder.pressure();
    decoder.functions();
    if let Some(table) = decoder.overflow {
        let at = place(input.documents, &input.tables, table.at(0));
        let limit = format!("{MAX_ENTRIES} decoded entries, or 65,535 of one kind");
        return Err(ReadError::TooLarge { file: at.file, line: at.line, limit });
    }
    let Decoder { info, layout, damage, extents, .. } = decoder;
    let old_format = layout.numbered_compositions.then(|| "LLVM 9 or older".to_owned());
    let gaps = input.gaps();
    let Input { sections, tables, .. } = input;
    Ok(Reading {
        info,
        layout,
        old_format,
        damage,
        gaps,
        sections,
        tables,
        extents,
        ..Reading::default()
    })
}

struct Decoder<'a> {
    input: &'a Input<'a>,
    layout: Layout,
    /// The closed tables of each kind.
    by_kind: FxHashMap<TableKind, Vec<TableId>>,
    symbols: names::Symbols,
    info: RegisterInfo,
    damage: Vec<Damage>,
    extents: Extents,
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
            by_kind,
            symbols: names::Symbols::default(),
            info: RegisterInfo { parts, lane_bits: Some(layout.lane_bits()), ..Default::default() },
            layout,
            damage: Vec::new(),
            extents: Extents::default(),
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
