//! Classes, defs and the drafts that become defs.
//!
//! A record is a vector of values and a [`Shape`], which it shares with every record that has the
//! same parents and no fields of its own.

use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Moment, Store, Symbol, Term, Type};
use crate::error::{Error, Result};
use crate::text::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ClassId(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct DefId(pub(crate) u32);

/// Where a record was written, and each `defm` that it came through.
#[derive(Clone, Copy)]
pub(crate) struct Origin(u32);

/// A `let` that was applied to a record.
#[derive(Clone, Copy)]
pub(super) struct Let {
    field: Symbol,
    pos: Pos,
    /// Whether it set all of the field, and not only some bits.
    is_whole: bool,
    before: Option<LetId>,
}

#[derive(Clone, Copy)]
pub(crate) struct LetId(NonZeroU32);

#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub(crate) name: Symbol,
    pub(crate) ty: Type,
    /// Declared with the keyword `field`, so it may stay unresolved.
    pub(crate) is_lax: bool,
}

/// A record's fields and classes.
#[derive(Clone)]
pub(crate) struct Shape {
    pub(crate) fields: Vec<Field>,
    slots: FxHashMap<Symbol, u32>,
    pub(crate) parents: Vec<ClassId>,
    /// Every class it derives from, each after its own ancestors.
    pub(crate) ancestors: Vec<ClassId>,
    /// The type of a def of this shape.
    pub(crate) ty: Type,
}

impl Shape {
    pub(crate) fn empty() -> Self {
        let (fields, slots, parents, ancestors) = Default::default();
        Self { fields, slots, parents, ancestors, ty: Type::ANY_RECORD }
    }

    pub(crate) fn slot(&self, name: Symbol) -> Option<usize> {
        self.slots.get(&name).map(|&slot| slot as usize)
    }

    pub(crate) fn push(&mut self, field: Field) {
        self.slots.insert(field.name, self.fields.len() as u32);
        self.fields.push(field);
    }

    /// Roughly what a copy costs.
    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>() + 28 * self.fields.len() + 4 * self.ancestors.len()
    }
}

/// An `assert` or, without a condition, a `dump`.
#[derive(Clone, Copy)]
pub(crate) struct Check {
    pub(crate) pos: Pos,
    pub(crate) condition: Option<Term>,
    pub(crate) message: Term,
}

/// A record whose values may still hold variables.
#[derive(Clone)]
pub(crate) struct Draft {
    pub(crate) name: Term,
    pub(crate) shape: Arc<Shape>,
    pub(crate) values: Vec<Term>,
    /// Assertions, then dumps.
    pub(crate) checks: Vec<Check>,
    pub(crate) origin: Origin,
    /// The last of its own, as opposed to those of its classes.
    pub(crate) last_let: Option<LetId>,
    pub(crate) is_anonymous: bool,
    /// Counts the drafts made before this one.
    pub(crate) serial: u32,
}

impl Draft {
    pub(crate) fn value(&self, name: Symbol) -> Option<Term> {
        self.shape.slot(name).map(|slot| self.values[slot])
    }

    pub(crate) fn add_check(&mut self, check: Check) {
        let assertions = self.checks.partition_point(|it| it.condition.is_some());
        let at = if check.condition.is_some() { assertions } else { self.checks.len() };
        self.checks.insert(at, check);
    }
}

/// A draft that has been, or is being, resolved for good.
#[derive(Clone)]
pub(crate) struct Def {
    pub(crate) body: Draft,
    /// The def as a value.
    pub(crate) term: Term,
    pub(crate) moment: Moment,
}

#[derive(Clone, Copy)]
pub(crate) struct Parameter {
    /// As it is written.
    pub(crate) name: Symbol,
    /// As a variable: prefixed with the name of its class or multiclass.
    pub(crate) variable: Symbol,
    pub(crate) ty: Type,
    /// Usable only if it is complete.
    pub(crate) default: Term,
}

/// What a class or multiclass takes.
#[derive(Clone)]
pub(crate) struct Signature {
    pub(crate) name: Symbol,
    /// The variable that `NAME` stands for inside it.
    pub(crate) name_variable: Symbol,
    pub(crate) parameters: Vec<Parameter>,
}

#[derive(Clone)]
pub(crate) struct Class {
    pub(crate) signature: Arc<Signature>,
    pub(crate) body: Draft,
    /// The type that its name denotes.
    pub(crate) ty: Type,
    pub(crate) declared: Moment,
    /// Later than `declared` if that was a forward declaration.
    pub(crate) defined: Moment,
}

macro_rules! index_by {
    ($id:ty, $items:ident: $item:ty) => {
        impl Index<$id> for Store {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$items[id.0 as usize]
            }
        }

        impl IndexMut<$id> for Store {
            fn index_mut(&mut self, id: $id) -> &mut $item {
                &mut self.$items[id.0 as usize]
            }
        }
    };
}
index_by!(ClassId, classes: Class);
index_by!(DefId, defs: Def);

impl Store {
    /// A class's shape, unless only its forward declaration is in sight.
    pub(crate) fn class_shape(&self, class: ClassId) -> Option<&Shape> {
        (self[class].defined <= self.now).then(|| &*self[class].body.shape)
    }

    /// Gives a draft its place among the defs. It has no name there until it is completed.
    pub(crate) fn add_def(&mut self, body: Draft) -> Result<DefId> {
        // The def, its term, its name's term and its entries in the maps.
        self.budget.allocate(2 * size_of::<Def>() + 100)?;
        let id = DefId(self.defs.len() as u32);
        let term = self.new_def_term(id, body.shape.ty);
        self.defs.push(Def { body, term, moment: self.now });
        Ok(id)
    }

    /// The value of a field, if `record` is a def and has it.
    #[inline(always)]
    pub(crate) fn field_of_def(&self, record: Term, name: Term) -> Option<Term> {
        self[self.terms.def(record)?].body.value(self.terms.text(name)?)
    }

    /// The type of `record.name`.
    pub(crate) fn type_of_field(&self, record: Term, name: Symbol) -> Option<Type> {
        let Some(def) = self.terms.def(record) else {
            return self.field_type(self.terms.ty(record), name);
        };
        let shape = &self[def].body.shape;
        Some(shape.fields[shape.slot(name)?].ty)
    }

    pub(crate) fn new_origin(&mut self, pos: Pos, before: Option<Origin>) -> Origin {
        self.origins.push((pos, before));
        Origin(self.origins.len() as u32 - 1)
    }

    /// Where a record was written.
    pub(crate) fn origin_pos(&self, origin: Origin) -> Pos {
        self.origin_positions(origin)[0]
    }

    /// Where a record was written, and then each `defm` that it came through, innermost first.
    pub(crate) fn origin_positions(&self, origin: Origin) -> SmallVec<[Pos; 4]> {
        let get = |origin: Origin| self.origins[origin.0 as usize];
        let links = std::iter::successors(Some(get(origin)), |it| it.1.map(get));
        let mut positions = SmallVec::from_iter(links.map(|it| it.0));
        positions.reverse();
        positions
    }

    pub(crate) fn note_let(&mut self, draft: &mut Draft, field: Symbol, pos: Pos, is_whole: bool) {
        self.lets.push(Let { field, pos, is_whole, before: draft.last_let });
        draft.last_let = NonZeroU32::new(self.lets.len() as u32).map(LetId);
    }

    /// The `let` that alone gave a def's field its value: its own, or that of a class which does not
    /// take the value from its arguments.
    pub(crate) fn deciding_let(&self, def: &Draft, field: Symbol) -> Option<Pos> {
        let last_in = |draft: &Draft| {
            let get = |id: LetId| self.lets[id.0.get() as usize - 1];
            std::iter::successors(draft.last_let.map(get), |it| it.before.map(get))
                .find(|it| it.field == field)
        };
        if let Some(own) = last_in(def) {
            return own.is_whole.then_some(own.pos);
        }
        let mut classes = def.shape.ancestors.iter().rev().map(|&class| &self[class].body);
        let (class, inherited) = classes.find_map(|class| Some((class, last_in(class)?)))?;
        (inherited.is_whole && class.value(field) == def.value(field)).then_some(inherited.pos)
    }

    /// Places an error at a record, with a note for each `defm` that the record came through.
    #[cold]
    pub(crate) fn blame(&self, error: Box<Error>, origin: Origin) -> Box<Error> {
        let positions = self.origin_positions(origin);
        let error = error.via(positions[0], "while building this record");
        positions[1..].iter().fold(error, |error, &pos| error.via(pos, "instantiated here"))
    }
}
