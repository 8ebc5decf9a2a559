//! Sets aside the well-formed additions to the generated text: a fork's table, column or function.
//!
//! What remains is decoded and compared like any other file. Code that is none of these stays, so
//! that the comparison finds it.

use crate::cursor::{Cursor, lossy};
use crate::decode::Input;
use crate::layout::{Alignment, row_fields};
use crate::scan::{Form, Item};
use crate::{Content, PieceKind, Place, Table, TableKind, UnknownPiece, lex};
use rustc_hash::FxHashMap;
use sha2::{Digest, Sha256};
use std::ops::Range;

/// A stretch of a document's text.
pub(crate) type Span = (usize, Range<usize>);

/// An unknown piece, and all the text that belongs to it.
pub(crate) struct Addition {
    kind: PieceKind,
    name: String,
    pub(crate) spans: Vec<Span>,
}

impl Addition {
    pub(crate) fn describe(&self, input: &Input) -> (UnknownPiece, Place) {
        let mut hasher = Sha256::new();
        for (document, range) in &self.spans {
            for token in lex::code(input.documents[*document].text(), range.clone()) {
                hasher.update(token.text);
                hasher.update([0]);
            }
        }
        let digest = hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
        let (document, first) = &self.spans[0];
        let piece = UnknownPiece { kind: self.kind, name: self.name.clone(), digest };
        (piece, input.documents[*document].place(first.start))
    }
}

/// Where a slice of `text` lies in it.
fn range_in(text: &[u8], slice: &[u8]) -> Range<usize> {
    let start = slice.as_ptr() as usize - text.as_ptr() as usize;
    start..start + slice.len()
}

/// The next token from `at` on, if it is this one.
fn next_is(text: &[u8], at: usize, punctuation: &[u8]) -> Option<Range<usize>> {
    let token = lex::code(text, at..text.len()).next()?;
    (token.text == punctuation).then(|| token.start..token.start + token.text.len())
}

/// An item up to its closing brace, and the `;` that ends it.
fn extent(item: &Item, text: &[u8]) -> Range<usize> {
    let end = (item.body.end + 1).min(text.len());
    let semicolon = next_is(text, end, b";").filter(|_| item.form != Form::Statement);
    item.start..semicolon.map_or(end, |semicolon| semicolon.end)
}

/// The text to take out of a list so that the entries that are `unwanted` go, with their commas.
fn without_entries(
    text: &[u8],
    entries: &[&[u8]],
    unwanted: impl Fn(usize) -> bool,
    mut take: impl FnMut(usize, Range<usize>),
) {
    let comma_after = |at: usize| next_is(text, range_in(text, entries[at]).end, b",");
    let last_kept = (0..entries.len()).rfind(|&at| !unwanted(at));
    for at in (0..entries.len()).filter(|&at| unwanted(at)) {
        let before = last_kept.filter(|&kept| kept + 1 == at).and_then(comma_after);
        let ranges = [Some(range_in(text, entries[at])), comma_after(at), before];
        ranges.into_iter().flatten().for_each(|range| take(at, range));
    }
}

/// The fields that no known column accounts for, in the rows that have the table's usual width.
pub(crate) fn columns(input: &Input, kind: TableKind, alignment: &Alignment) -> Vec<Addition> {
    let columns = &alignment.columns;
    if !columns.contains(&None) {
        return Vec::new();
    }
    let tables: Vec<&Table> = input.closed_tables(kind).collect();
    let owner = if let [only] = tables[..] { &only.name } else { kind.title() };
    let addition = |at: usize| {
        let name = format!("column {} of {owner}", at + 1);
        Addition { kind: PieceKind::Column, name, spans: Vec::new() }
    };
    let mut additions: Vec<_> = (0..columns.len()).map(addition).collect();
    for table in tables {
        let text = input.documents[table.document].text();
        row_fields(table, input.documents, |fields| {
            if fields.len() == columns.len() {
                let take = |at: usize, range| additions[at].spans.push((table.document, range));
                without_entries(text, fields, |at| columns[at].is_none(), take);
            }
            true
        });
    }
    additions.retain(|addition| !addition.spans.is_empty());
    additions
}

#[derive(Default)]
struct Declarations<'a> {
    additions: Vec<Addition>,
    by_name: FxHashMap<&'a [u8], usize>,
}

/// The unknown tables, functions and types of the parts, with the code that only serves them.
pub(crate) fn declarations(input: &Input) -> Vec<Addition> {
    let mut found = Declarations::default();
    let mut others = Vec::new();
    for (section, items) in input.sections.iter().zip(&input.items) {
        let Content::Part(_) = section.content else { continue };
        let (document, text) = (section.document, input.documents[section.document].text());
        let mut end = 0;
        for (at, item) in items.iter().enumerate() {
            if item.start < end {
                continue;
            }
            match input.strangers.get(&(document, item.start)) {
                Some(&kind) => end = found.add(kind, item, (document, text)),
                None => others.push((document, item, &items[at + 1..])),
            }
        }
    }
    if found.additions.is_empty() {
        return Vec::new();
    }
    for &(document, item, _) in &others {
        found.add_uses(item, (document, input.documents[document].text()));
    }
    found.add_namespaces(&others, input);
    found.additions
}

impl<'a> Declarations<'a> {
    /// Adds an item to the piece of its name, and returns where it ends.
    fn add(
        &mut self,
        kind: PieceKind,
        item: &Item<'a>,
        (document, text): (usize, &'a [u8]),
    ) -> usize {
        let mut words = lex::code(text, item.body.clone());
        let name = match (kind, item.form) {
            // What stands before the brace of an enum can be its type.
            (_, Form::Enum) => words.next().map_or(item.name, |first| first.text),
            (PieceKind::Type, _) => {
                let mut head = lex::code(text, range_in(text, item.head));
                head.nth(1).map_or(item.name, |name| name.text)
            }
            _ => item.name,
        };
        let at = *self.by_name.entry(name).or_insert(self.additions.len());
        if at == self.additions.len() {
            self.additions.push(Addition { kind, name: lossy(name), spans: Vec::new() });
        }
        let range = extent(item, text);
        self.additions[at].spans.push((document, range.clone()));
        range.end
    }

    fn mentioned(&self, text: &[u8], code: &[u8]) -> Option<usize> {
        let mut tokens = lex::code(text, range_in(text, code));
        tokens.find_map(|token| self.by_name.get(token.text).copied())
    }

    /// Adds a statement that names a piece or, where it hands on known tables too, the argument.
    fn add_uses(&mut self, item: &Item, (document, text): (usize, &[u8])) {
        let head = range_in(text, item.head);
        let after = |name: &[u8]| {
            let mut tokens = lex::code(text, head.clone()).skip_while(|token| token.text != name);
            tokens.nth(1).map(|parenthesis| parenthesis.start + 1..head.end)
        };
        let list = match item.form {
            Form::Statement if item.name == b"InitMCRegisterInfo" => after(item.name),
            Form::Function => after(b"TargetRegisterInfo"),
            Form::Initialiser if item.name.ends_with(b"RegInfoDesc") => Some(item.body.clone()),
            Form::Statement => {
                if let Some(at) = self.mentioned(text, item.head) {
                    self.additions[at].spans.push((document, extent(item, text)));
                }
                return;
            }
            _ => None,
        };
        let Some(list) = list else { return };
        let arguments: Vec<_> = Cursor::new(&text[..list.end], list.start).take(256).collect();
        let owners: Vec<_> = arguments.iter().map(|code| self.mentioned(text, code)).collect();
        without_entries(
            text,
            &arguments,
            |at| owners[at].is_some(),
            |at, range| {
                owners[at]
                    .iter()
                    .for_each(|&owner| self.additions[owner].spans.push((document, range.clone())));
            },
        );
    }

    /// Adds each namespace that holds nothing but additions to the first of them.
    fn add_namespaces(&mut self, others: &[(usize, &Item, &[Item])], input: &Input) {
        let spans = self.additions.iter().enumerate().flat_map(|(at, addition)| {
            addition
                .spans
                .iter()
                .map(move |(document, range)| ((*document, range.start), (at, range.end)))
        });
        let mut starts: FxHashMap<_, _> = spans.collect();
        for &(document, item, later) in others.iter().rev() {
            if item.form != Form::Block || !item.closed || !item.head.starts_with(b"namespace") {
                continue;
            }
            let (mut end, mut owner) = (0, None);
            let mut inside = later.iter().take_while(|inner| inner.start < item.body.end);
            let is_added = inside.all(|inner| {
                let span = starts.get(&(document, inner.start));
                owner = owner.or(span.map(|span| span.0));
                end = end.max(span.map_or(0, |span| span.1));
                inner.start < end
            });
            if let Some(owner) = owner.filter(|_| is_added) {
                let range = extent(item, input.documents[document].text());
                starts.insert((document, range.start), (owner, range.end));
                let brace = item.body.end..range.end;
                let spans = [item.start..item.body.start, brace].map(|range| (document, range));
                self.additions[owner].spans.extend(spans);
            }
        }
    }
}
