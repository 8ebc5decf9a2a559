//! Statements, other than those that define records.

use super::scope::ScopeKind;
use super::{Defset, Parser};
use crate::dialect::Feature;
use crate::error::{Error, Result, fail};
use crate::eval::{Context, Entry, Evaluator, Expansion, Loop};
use crate::operator::Op;
use crate::store::{Check, Symbol, Term, Type};
use crate::text::{Kind, Pos};

impl Parser<'_, '_> {
    pub(super) fn statement(&mut self) -> Result<()> {
        let (kind, pos) = (self.kind, self.pos);
        if !kind.starts_statement() {
            return self.unexpected("a statement, such as `def` or `class`");
        }
        let is_misplaced = match kind {
            Kind::Class | Kind::Multiclass => !self.bodies.is_empty(),
            Kind::Defset => self.multiclass.is_some(),
            Kind::Deftype => self.multiclass.is_some() && self.nesting == 1,
            _ => false,
        };
        if is_misplaced {
            let place =
                if self.multiclass.is_some() { "a multiclass" } else { "`foreach` or `if`" };
            fail!(at pos, "`{}` is not allowed inside {place}", self.spelling.escape_ascii());
        }
        self.nested(|this| {
            this.advance();
            match kind {
                Kind::Class => this.class(),
                Kind::Def => this.def(pos),
                Kind::Defm => this.defm(),
                Kind::Defset => this.defset(),
                Kind::Deftype => this.deftype(),
                Kind::Defvar => this.defvar(),
                Kind::Foreach => this.foreach(pos),
                Kind::If => this.conditional(pos),
                Kind::Let => this.let_statement(),
                Kind::Multiclass => this.multiclass(),
                _ => {
                    let mut check = this.check(kind)?;
                    if kind == Kind::Dump {
                        check.message = this.eval.settle(check.message)?;
                    }
                    this.emit(Entry::Check(check))
                }
            }
        })
    }

    /// Statements up to and including the `}` that closes the `{` here.
    pub(super) fn block(&mut self) -> Result<()> {
        let open = self.pos;
        self.expect(Kind::OpenBrace, "`{`")?;
        while self.kind.starts_statement() {
            self.statement()?;
        }
        let closed = self.expect(Kind::CloseBrace, "a statement or `}`");
        closed.map_err(|error| error.via(open, "the block starts here"))
    }

    fn block_or_statement(&mut self) -> Result<()> {
        if self.kind == Kind::OpenBrace { self.block() } else { self.statement() }
    }

    /// Keeps an entry for the enclosing loop or multiclass, or else evaluates it.
    pub(super) fn emit(&mut self, entry: Entry) -> Result<()> {
        let is_in_loop = self.is_in_loop();
        let Self { eval, bodies, defsets, .. } = self;
        let mut how = Expansion { bindings: Vec::new(), is_final: bodies.is_empty(), site: None };
        let mut sink = |eval: &mut Evaluator<'_>, entry| {
            match (bodies.last_mut(), entry) {
                (Some(body), entry) => body.push(entry),
                (None, Entry::Check(check)) => eval.run_check(check)?,
                (None, Entry::Def(draft)) => {
                    let def = eval.complete(draft)?;
                    let (store, def) = (&eval.store, &eval.store[def]);
                    for defset in defsets.iter_mut() {
                        if !store.is_subtype(def.body.shape.ty, defset.element) {
                            let (name, ty) =
                                (store.show(def.term), store.show_type(defset.element));
                            let error = Error::new(format_args!("`{name}` is not of type {ty}"));
                            let error = store.blame(error, def.body.origin);
                            return Err(error.via(defset.pos, "so this `defset` cannot hold it"));
                        }
                        defset.members.push(def.term);
                    }
                    eval.store.budget.allocate(size_of::<Term>() * defsets.len())?;
                }
                (None, Entry::Loop(_)) => fail!("a loop is left unexpanded"),
            }
            Ok(())
        };
        match entry {
            Entry::Loop(_) if !is_in_loop => eval.expand(&[entry], &mut how, &mut sink),
            _ => sink(eval, entry),
        }
    }

    fn is_in_loop(&self) -> bool {
        self.bodies.len() > usize::from(self.multiclass.is_some())
    }

    fn loop_body(&mut self, pos: Pos, variable: Option<(Symbol, Type)>, list: Term) -> Result<()> {
        self.bodies.push(Vec::new());
        let scope = variable.map_or(ScopeKind::Block, |(name, ty)| ScopeKind::Loop(name, ty));
        self.in_scope(scope, Self::block_or_statement)?;
        let body = self.bodies.pop().unwrap_or_default();
        self.emit(Entry::Loop(Loop { pos, variable: variable.map(|it| it.0), list, body }))
    }

    fn foreach(&mut self, pos: Pos) -> Result<()> {
        let name = self.name("the name of the loop's variable")?;
        self.expect(Kind::Equals, "`=`")?;
        let list = if self.eat(Kind::OpenBrace) {
            let numbers = self.ranges(Kind::CloseBrace, "`}`")?;
            self.int_list(&numbers)?
        } else {
            let (start, first) = (self.pos, self.value(None)?);
            if self.eval.store.types.element(self.ty(first)).is_some() {
                first
            } else {
                let mut numbers = Vec::new();
                self.range_from(first, &mut numbers).map_err(|error| error.at(start))?;
                self.int_list(&numbers)?
            }
        };
        self.expect(Kind::In, "`in`")?;
        let element = self.eval.store.types.element(self.ty(list)).unwrap_or(Type::INT);
        self.loop_body(pos, Some((name, element)), list)
    }

    fn conditional(&mut self, pos: Pos) -> Result<()> {
        let condition = self.value(None)?;
        self.expect(Kind::Then, "`then`")?;
        let once = self.eval.store.list(Type::BIT, &[Term::bit(true)])?;
        let never = self.eval.store.list(Type::BIT, &[])?;
        let arm = |this: &mut Self, args: [Term; 3]| {
            let list = this.eval.apply(Op::If, this.ty(once), &args, Context::of(None))?;
            this.loop_body(pos, None, list)
        };
        arm(self, [condition, once, never])?;
        if self.eat(Kind::Else) { arm(self, [condition, never, once]) } else { Ok(()) }
    }

    fn let_statement(&mut self) -> Result<()> {
        let outer = self.lets.len();
        loop {
            let assignment = self.assignment()?;
            self.lets.extend(assignment);
            if !self.eat(Kind::Comma) {
                break;
            }
        }
        self.expect(Kind::In, "`,` or `in`")?;
        if self.kind == Kind::OpenBrace || !self.has(Feature::LexicalScopes) {
            self.in_scope(ScopeKind::Block, Self::block_or_statement)?;
        } else {
            self.statement()?;
        }
        self.lets.truncate(outer);
        Ok(())
    }

    fn defset(&mut self) -> Result<()> {
        let (pos, ty) = (self.pos, self.type_name()?);
        let Some(element) = self.eval.store.types.element(ty) else {
            fail!(at pos, "a `defset` needs a list type");
        };
        let name = self.name("the name of the set")?;
        self.expect(Kind::Equals, "`=`")?;
        self.defsets.push(Defset { pos, element, members: Vec::new() });
        self.block()?;
        let members = self.defsets.pop().map(|defset| defset.members).unwrap_or_default();
        let list = self.eval.store.list(element, &members)?;
        self.define_global(name, list)
    }

    fn deftype(&mut self) -> Result<()> {
        let name = self.name("the name of the type")?;
        if self.eval.named_type(name)?.is_some() {
            fail!("there is already a type named `{}`", self.eval.store.spell(name));
        }
        self.expect(Kind::Equals, "`=`")?;
        let ty = self.type_name()?;
        if self.eval.store.types.classes(ty).is_some() {
            fail!("`deftype` cannot give another name to a class");
        }
        self.eval.aliases.insert(name, (ty, self.eval.store.now));
        self.expect(Kind::Semicolon, "`;`")
    }

    pub(super) fn defvar(&mut self) -> Result<()> {
        let name = self.name("the name of the variable")?;
        self.expect(Kind::Equals, "`=`")?;
        let owner = self.owner.filter(|_| self.has(Feature::LexicalScopes));
        let value = self.with_owner(owner, |this| this.value(None))?;
        self.expect(Kind::Semicolon, "`;`")?;
        self.define_variable(name, value)
    }

    /// The rest of an `assert` or a `dump`.
    pub(super) fn check(&mut self, keyword: Kind) -> Result<Check> {
        let (pos, first) = (self.pos, self.value(None)?);
        let (condition, message) = if keyword == Kind::Assert {
            self.expect(Kind::Comma, "`,` and a message")?;
            (Some(first), self.value(None)?)
        } else if self.eval.store.terms.def(first).is_some() {
            (None, self.apply(Op::Repr, Type::STRING, &[first])?)
        } else {
            (None, first)
        };
        self.expect(Kind::Semicolon, "`;`")?;
        Ok(Check { pos, condition, message })
    }

    /// Whether a `defm` here must expand all of its loops.
    pub(super) fn is_defm_final(&self) -> bool {
        self.multiclass.is_none() && !(self.is_in_loop() && self.has(Feature::DeferredLoopsInDefm))
    }
}
