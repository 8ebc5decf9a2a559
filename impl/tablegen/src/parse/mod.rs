//! Reads statements and evaluates them as it goes. There is no syntax tree: what a name means,
//! and which type a list has, depend on what has been evaluated so far.

mod assignment;
mod operator;
mod record;
mod scope;
mod statement;
mod suffix;
mod template;
mod value;

use crate::dialect::Feature;
use crate::error::{At, Result, fail};
use crate::eval::{Context, Entry, Evaluator, Owner};
use crate::limits;
use crate::operator::Op;
use crate::store::{ClassId, Draft, Signature, Symbol, Term, Type};
use crate::text::{Cursor, Kind, Mark, Pos};

/// The record whose parents or body are being read.
enum Target {
    /// It lives in the store from the start, because it can refer to itself.
    Class(ClassId),
    Def(Draft),
}

/// A `defset` that is collecting.
struct Defset {
    pos: Pos,
    element: Type,
    members: Vec<Term>,
}

pub(crate) struct Parser<'e, 't> {
    eval: &'e mut Evaluator<'t>,
    cursor: Cursor<'t>,
    kind: Kind,
    pos: Pos,
    spelling: &'t [u8],
    nesting: usize,
    scopes: Vec<scope::Scope>,
    target: Option<Target>,
    /// The record that the value being read belongs to. Some values in a record belong to none.
    owner: Option<Owner>,
    multiclass: Option<Signature>,
    /// The variables of the parameters that have not been used yet, and their declarations.
    unused: Vec<(Symbol, Pos)>,
    /// The entries of the open multiclass, and then those of each open loop.
    bodies: Vec<Vec<Entry>>,
    lets: Vec<assignment::Assignment>,
    defsets: Vec<Defset>,
}

impl<'e, 't> Parser<'e, 't> {
    pub(crate) fn new(eval: &'e mut Evaluator<'t>, mark: Mark) -> Self {
        let mut cursor = Cursor::new(eval.text, eval.store.dialect, mark);
        let (kind, pos, spelling) = cursor.next();
        Self {
            eval,
            cursor,
            kind,
            pos,
            spelling,
            nesting: 0,
            scopes: Vec::new(),
            target: None,
            owner: None,
            multiclass: None,
            unused: Vec::new(),
            bodies: Vec::new(),
            lets: Vec::new(),
            defsets: Vec::new(),
        }
    }

    /// Evaluates every statement from here on.
    pub(crate) fn all_statements(mut self) -> Result<()> {
        while self.kind != Kind::End {
            self.statement()?;
        }
        Ok(())
    }

    /// Evaluates one top-level statement.
    pub(crate) fn one_statement(mut self) -> Result<()> {
        self.statement()?;
        if self.kind == Kind::End || self.kind.starts_statement() {
            Ok(())
        } else {
            self.unexpected("a statement")
        }
    }

    fn advance(&mut self) {
        (self.kind, self.pos, self.spelling) = self.cursor.next();
    }

    fn eat(&mut self, kind: Kind) -> bool {
        let is_next = self.kind == kind;
        if is_next {
            self.advance();
        }
        is_next
    }

    fn expect(&mut self, kind: Kind, what: &str) -> Result<()> {
        if self.eat(kind) { Ok(()) } else { self.unexpected(what) }
    }

    #[cold]
    fn unexpected<T>(&self, what: &str) -> Result<T> {
        if self.kind == Kind::End {
            fail!(at self.pos, "expected {what}, but the input ends");
        }
        let found = String::from_utf8_lossy(&self.spelling[..self.spelling.len().min(40)]);
        fail!(at self.pos, "expected {what}, found `{}`", found.lines().next().unwrap_or_default())
    }

    fn name(&mut self, what: &str) -> Result<Symbol> {
        let spelling = self.spelling;
        self.expect(Kind::Name, what)?;
        self.eval.store.symbol(spelling)
    }

    fn has(&self, feature: Feature) -> bool {
        self.eval.store.dialect.has(feature)
    }

    fn ty(&self, term: Term) -> Type {
        self.eval.store.terms.ty(term)
    }

    fn apply(&mut self, op: Op, ty: Type, args: &[Term]) -> Result<Term> {
        self.eval.apply(op, ty, args, Context::of(self.owner))
    }

    /// Runs `read` one level deeper, and places its error at its first token if it has no place.
    #[inline]
    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let pos = self.pos;
        self.nesting += 1;
        if self.nesting > limits::NESTING {
            fail!(at pos, "this nests deeper than the limit of {}", limits::NESTING);
        }
        self.eval.descend().at(pos)?;
        let result = read(self).at(pos);
        self.eval.ascend();
        self.nesting -= 1;
        result
    }

    fn with_owner<T>(&mut self, owner: Option<Owner>, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.owner, owner);
        let result = read(self);
        self.owner = outer;
        result
    }

    fn draft(&self) -> Option<&Draft> {
        Some(match self.target.as_ref()? {
            Target::Class(class) => &self.eval.store[*class].body,
            Target::Def(draft) => draft,
        })
    }

    fn draft_mut(&mut self) -> Option<&mut Draft> {
        Some(match self.target.as_mut()? {
            Target::Class(class) => &mut self.eval.store[*class].body,
            Target::Def(draft) => draft,
        })
    }
}
