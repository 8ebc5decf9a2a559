//! The evaluated records, and borrowed views of them. Nothing here can fail or change them.

mod listing;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use self::listing::{Listing, Phrase};
use crate::error::{Error, Remark};
use crate::limits;
use crate::store::{ClassId, DefId, Draft, Printer, Store, Symbol};
use crate::text::Text;
use crate::{Diagnostic, Location, Severity, Value};

/// The result of an evaluation.
pub struct Records {
    pub(crate) store: Store,
    text: Text,
    /// Readable stand-ins for the strings that are not UTF-8.
    repaired: FxHashMap<Symbol, String>,
    /// A def of each shape and, for each completed def, the position of its shape there.
    shapes: (Vec<DefId>, Vec<usize>),
    included_files: Vec<PathBuf>,
    diagnostics: Vec<Diagnostic>,
}

impl Records {
    pub(crate) fn new(mut store: Store, text: Text, remarks: &[Remark]) -> Self {
        // A statement that was evaluated late takes its place in the input again.
        store.completed.sort_by_key(|&def| store.defs[def.0 as usize].moment);
        let remarks = text.warnings.iter().chain(remarks);
        let omitted = remarks.clone().count().saturating_sub(limits::REMARKS);
        let diagnostics = remarks
            .take(limits::REMARKS)
            .map(|it| Diagnostic {
                topic: it.topic,
                ..text.diagnostic(it.severity, &it.message, it.pos)
            })
            .chain((omitted > 0).then(|| {
                Diagnostic::new(Severity::Note, format!("{omitted} more messages are not shown"))
            }))
            .collect();
        let (mut samples, mut positions) = (Vec::new(), FxHashMap::default());
        let shape_of = |&def: &DefId| {
            *positions.entry(Arc::as_ptr(&store[def].body.shape)).or_insert_with(|| {
                samples.push(def);
                samples.len() - 1
            })
        };
        let shapes = store.completed.iter().map(shape_of).collect();
        Self {
            shapes: (samples, shapes),
            repaired: store.symbols.malformed().map(|it| (it, store.spell(it).into())).collect(),
            included_files: text.included_files(),
            diagnostics,
            store,
            text,
        }
    }

    /// The def of this name.
    pub fn def(&self, name: &str) -> Option<Record<'_>> {
        Some(self.record(self.store.symbols.def(self.symbol(name)?)?))
    }

    /// The class of this name.
    pub fn class(&self, name: &str) -> Option<Class<'_>> {
        Some(Class { records: self, id: *self.store.class_names.get(&self.symbol(name)?)? })
    }

    /// All defs, in the order in which they were completed.
    pub fn defs(&self) -> impl Iterator<Item = Record<'_>> {
        self.store.completed.iter().map(|&def| self.record(def))
    }

    /// The defs that derive from a class, in the order in which they were completed. There are
    /// none if there is no such class.
    pub fn derived_from(&self, class: &str) -> Vec<Record<'_>> {
        let Some(class) = self.class(class) else { return Vec::new() };
        let (samples, shapes) = &self.shapes;
        let derives = |&def: &DefId| self.store[def].body.shape.ancestors.contains(&class.id);
        let derives = Vec::from_iter(samples.iter().map(derives));
        self.defs().zip(shapes).filter(|it| derives[*it.1]).map(|it| it.0).collect()
    }

    /// The def with this id.
    ///
    /// # Panics
    ///
    /// May panic if the id came from other `Records`.
    pub fn get(&self, id: RecordId) -> Record<'_> {
        self.record(id.0)
    }

    /// One more than the largest [`RecordId::index`].
    pub fn id_limit(&self) -> usize {
        self.store.defs.len()
    }

    /// The included files, without the main one, sorted and unique as in LLVM's dependency file.
    pub fn included_files(&self) -> &[PathBuf] {
        &self.included_files
    }

    /// Warnings, and a note for each `dump`.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    pub(crate) fn record(&self, id: DefId) -> Record<'_> {
        Record { records: self, id }
    }

    fn symbol(&self, name: &str) -> Option<Symbol> {
        self.store.symbols.find(name.as_bytes())
    }

    pub(crate) fn str(&self, symbol: Symbol) -> &str {
        str::from_utf8(self.store.symbols.bytes(symbol)).unwrap_or_else(|_| &self.repaired[&symbol])
    }
}

impl fmt::Debug for Records {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Records").field("defs", &self.id_limit()).finish_non_exhaustive()
    }
}

/// Identifies a def within its [`Records`]. Ids are dense, and their order means nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RecordId(DefId);

impl RecordId {
    /// An index for side tables, below [`Records::id_limit`].
    pub fn index(self) -> usize {
        self.0.0 as usize
    }
}

/// A def. `Display` shows it as `llvm-tblgen --print-records` does.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    records: &'a Records,
    id: DefId,
}

impl<'a> Record<'a> {
    fn body(self) -> &'a Draft {
        &self.records.store[self.id].body
    }

    /// Its id.
    pub fn id(self) -> RecordId {
        RecordId(self.id)
    }

    /// A key that orders records as LLVM's record ids do: by when each was begun.
    pub fn creation_order(self) -> u64 {
        u64::from(self.records.store[self.id].moment.0) << 32 | u64::from(self.body().serial)
    }

    /// Its name, which is `anonymous_N` if it was given none.
    pub fn name(self) -> &'a str {
        self.records.store.terms.text(self.body().name).map_or("", |name| self.records.str(name))
    }

    /// Whether it came from an unnamed `def` or from `Class<...>` as a value.
    pub fn is_anonymous(self) -> bool {
        self.body().is_anonymous
    }

    /// Whether it derives from the class of this name.
    pub fn is_a(self, class: &str) -> bool {
        self.records.class(class).is_some_and(|it| self.body().shape.ancestors.contains(&it.id))
    }

    /// Every class that it derives from, each after its own super-classes.
    pub fn super_classes(self) -> impl Iterator<Item = Class<'a>> {
        self.body().shape.ancestors.iter().map(move |&id| Class { records: self.records, id })
    }

    /// The value of a field, if it has that field.
    pub fn field(self, name: &str) -> Option<Value<'a>> {
        Some(Value::new(self.records, self.body().value(self.records.symbol(name)?)?))
    }

    /// Its fields, in the order in which they were declared.
    pub fn fields(self) -> impl Iterator<Item = (&'a str, Value<'a>)> {
        let (records, body) = (self.records, self.body());
        let pairs = body.shape.fields.iter().zip(&body.values);
        pairs.map(move |(field, &value)| (records.str(field.name), Value::new(records, value)))
    }

    /// Where it was written.
    pub fn location(self) -> Location {
        *self.records.text.locate(self.records.store.origin_pos(self.body().origin))
    }

    /// The file in which it was written, which is cheaper to find than its line.
    pub fn file(self) -> &'a Path {
        self.records.text.path(self.records.store.origin_pos(self.body().origin))
    }

    /// The `let` that gave a field its value, unless the value comes from a default, from template
    /// arguments or from several `let`s of some bits each.
    pub fn let_location(self, field: &str) -> Option<Location> {
        let pos = self.records.store.deciding_let(self.body(), self.records.symbol(field)?)?;
        Some(*self.records.text.locate(pos))
    }

    /// Each `defm` that it came through, innermost first.
    pub fn instantiations(self) -> Vec<Location> {
        let positions = self.records.store.origin_positions(self.body().origin).into_iter();
        positions.skip(1).map(|pos| *self.records.text.locate(pos)).collect()
    }

    /// A diagnostic where it was written, with a note for each `defm` that it came through.
    pub fn diagnostic(self, severity: Severity, message: impl Into<String>) -> Diagnostic {
        let error = Error::new(format_args!("{}", message.into()));
        self.records.store.blame(error, self.body().origin).diagnostic(severity, &self.records.text)
    }

    /// [`diagnostic`](Self::diagnostic) for an error.
    pub fn error(self, message: impl Into<String>) -> Diagnostic {
        self.diagnostic(Severity::Error, message)
    }
}

impl PartialEq for Record<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && std::ptr::eq(self.records, other.records)
    }
}

impl Eq for Record<'_> {}

impl Hash for Record<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl fmt::Debug for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("def ")?;
        Printer { store: &self.records.store, out: f }.def(self.id)
    }
}

/// A class.
#[derive(Clone, Copy)]
pub struct Class<'a> {
    records: &'a Records,
    id: ClassId,
}

impl<'a> Class<'a> {
    /// Its name.
    pub fn name(self) -> &'a str {
        self.records.str(self.records.store[self.id].signature.name)
    }

    /// The file in which it was written.
    pub fn file(self) -> &'a Path {
        let Records { store, text, .. } = self.records;
        text.path(store.origin_pos(store[self.id].body.origin))
    }

    /// Each field that it declares or inherits, with the value that a record has if it sets nothing.
    pub fn defaults(self) -> impl Iterator<Item = (&'a str, Value<'a>)> {
        let (records, class) = (self.records, &self.records.store[self.id]);
        let pairs = class.body.shape.fields.iter().zip(&class.body.values);
        pairs.map(move |(field, &value)| {
            let variable = records.store.terms.variable(value);
            let parameter =
                class.signature.parameters.iter().find(|it| Some(it.variable) == variable);
            (records.str(field.name), Value::new(records, parameter.map_or(value, |it| it.default)))
        })
    }

    /// Whether it declares or inherits a field of this name.
    pub fn has_field(self, name: &str) -> bool {
        let body = &self.records.store[self.id].body;
        self.records.symbol(name).is_some_and(|name| body.value(name).is_some())
    }
}

impl PartialEq for Class<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && std::ptr::eq(self.records, other.records)
    }
}

impl Eq for Class<'_> {}

impl fmt::Debug for Class<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
