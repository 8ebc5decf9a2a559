//! Everything that an evaluation builds: symbols, types, terms, classes and defs.
//!
//! Symbols, types and terms are interned, so equal things have equal ids, and never change.

mod convert;
mod id_table;
mod print;
mod record;
mod summary;
mod symbol;
mod term;
mod types;

use rustc_hash::FxHashMap;

pub(crate) use print::Printer;
pub(crate) use record::{
    Check, Class, ClassId, Def, DefId, Draft, Field, Origin, Parameter, Shape, Signature,
};
pub(crate) use symbol::{Symbol, Symbols};
pub(crate) use term::{DagParts, FewTerms, Form, Needs, Term, Terms};
pub(crate) use types::{Type, TypeKind, Types};

use crate::Dialect;
use crate::limits::Budget;
use crate::text::Pos;

#[derive(Clone)]
pub(crate) struct Store {
    pub(crate) dialect: Dialect,
    pub(crate) budget: Budget,
    pub(crate) symbols: Symbols,
    pub(crate) types: Types,
    pub(crate) terms: Terms,
    pub(crate) classes: Vec<Class>,
    pub(crate) class_names: FxHashMap<Symbol, ClassId>,
    pub(crate) defs: Vec<Def>,
    /// The defs in the order in which they were completed.
    pub(crate) completed: Vec<DefId>,
    /// Each `defm` that a record came through, and the record's origin before that.
    origins: Vec<(Pos, Option<Origin>)>,
    lets: Vec<record::Let>,
    /// The statement being evaluated. What later statements declare is out of its sight.
    pub(crate) now: Moment,
}

/// The number of a top-level statement. It stays 0 when everything is evaluated in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Moment(pub(crate) u32);

impl Store {
    pub(crate) fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            budget: Budget::default(),
            symbols: Symbols::default(),
            types: Types::new(),
            terms: Terms::new(),
            classes: Vec::new(),
            class_names: FxHashMap::default(),
            defs: Vec::new(),
            completed: Vec::new(),
            origins: Vec::new(),
            lets: Vec::new(),
            now: Moment::default(),
        }
    }
}
