//! One pass of substitution: which terms it visits, and what it puts for variables.

use std::cell::Cell;

use super::{Context, Evaluator, Owner};
use crate::error::Result;
use crate::store::{DefId, Needs, Symbol, Term};

/// How far a pass has come with the value of a variable, which may mention other variables.
#[derive(Clone, Copy, Default)]
pub(super) enum Progress {
    #[default]
    Untouched,
    Busy,
    Done(Term),
}

pub(crate) struct Binding {
    name: Symbol,
    value: Term,
    progress: Cell<Progress>,
}

impl Binding {
    pub(crate) fn new(name: Symbol, value: Term) -> Self {
        Self { name, value, progress: Cell::default() }
    }

    pub(super) fn reset(&self) {
        self.progress.take();
    }
}

/// Where a pass finds the values of variables.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    /// A later binding hides an earlier one.
    Bindings(&'a [Binding]),
    Fields {
        def: DefId,
        progress: &'a [Cell<Progress>],
        /// The def's anonymous name and its replacement, if the first was taken.
        rename: Option<(Term, Term)>,
    },
}

/// Variables that an enclosing operator binds, and that a pass must therefore leave alone.
struct Binder<'a> {
    names: &'a [Term],
    outer: Option<&'a Binder<'a>>,
    depth: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Pass<'a> {
    pub(super) source: Source<'a>,
    /// Terms that need none of this stay as they are.
    reach: Needs,
    /// Tags the results that the pass remembers.
    id: u32,
    pub(super) context: Context,
    binder: Option<&'a Binder<'a>>,
    /// Inside the arguments of `Class<...>`, which waits for as long as a variable stays free.
    pub(super) is_watching: bool,
    /// The pass as it began, outside any binder and any arguments.
    start: Option<&'a Pass<'a>>,
}

impl<'a> Pass<'a> {
    fn inner(&'a self) -> Self {
        Self { start: self.start.or(Some(self)), ..*self }
    }

    /// The pass over the arguments of `Class<...>`.
    pub(super) fn watching(&'a self) -> Self {
        Self { is_watching: true, context: Context::of(self.context.owner), ..self.inner() }
    }

    /// Whether it has to visit a term with these needs.
    pub(super) fn may_change(&self, needs: Needs) -> bool {
        self.is_watching || needs.meets(self.reach)
    }

    pub(super) fn depth(&self) -> usize {
        self.binder.map_or(0, |binder| binder.depth)
    }

    /// An instruction's encoding refers to operand bits that are never set, and must go on to.
    pub(super) fn keeps_unset_bits(&self) -> bool {
        self.start.is_none() && matches!(self.source, Source::Fields { .. })
    }
}

impl Evaluator<'_> {
    pub(super) fn pass<'a>(&mut self, source: Source<'a>, context: Context) -> Pass<'a> {
        let mut reach = Needs::ANY_PASS;
        match source {
            Source::Bindings(all) => {
                all.iter().for_each(|it| reach |= self.store.needs_of(it.name))
            }
            Source::Fields { .. } => reach = Needs::EVERYTHING,
        }
        if context.is_final {
            reach |= Needs::FINAL_PASS;
        }
        let id = self.new_pass_id();
        Pass { source, reach, id, context, binder: None, is_watching: false, start: None }
    }

    fn new_pass_id(&mut self) -> u32 {
        self.pass_count += 1;
        self.pass_count
    }

    /// Substitutes `bindings` into one term.
    pub(super) fn substitute(
        &mut self,
        term: Term,
        bindings: &[Binding],
        owner: Option<Owner>,
    ) -> Result<Term> {
        self.store.budget.work(4)?;
        let pass = self.pass(Source::Bindings(bindings), Context::of(owner));
        self.resolve(term, &pass)
    }

    /// Folds what waits for a final pass in a term that belongs to no record.
    pub(crate) fn settle(&mut self, term: Term) -> Result<Term> {
        let pass = self.pass(Source::Bindings(&[]), Context { owner: None, is_final: true });
        self.resolve(term, &pass)
    }

    /// Whether a pass meets no free variable in `term`. It does not look past `!and(0, ...)`.
    #[inline]
    pub(super) fn is_known(&mut self, term: Term) -> Result<bool> {
        let is_closed = self.store.terms.is_closed(term);
        if is_closed || !self.store.terms.needs(term).meets(Needs::ANY_PASS) {
            return Ok(is_closed);
        }
        self.turns_out_known(term)
    }

    #[inline(never)]
    fn turns_out_known(&mut self, term: Term) -> Result<bool> {
        let pass = self.pass(Source::Bindings(&[]), Context::of(None));
        let before = std::mem::replace(&mut self.outermost_free, usize::MAX);
        self.resolve(term, &Pass { is_watching: true, ..pass })?;
        Ok(std::mem::replace(&mut self.outermost_free, before) > 0)
    }

    #[inline(always)]
    pub(super) fn resolve(&mut self, term: Term, pass: &Pass<'_>) -> Result<Term> {
        if self.store.terms.needs(term).meets(pass.reach) {
            self.visit(term, pass)
        } else if pass.is_watching && !self.store.terms.is_closed(term) {
            self.watch_unchanged(term, pass)
        } else {
            Ok(term)
        }
    }

    /// Resolves the body of an operator that binds `names`.
    #[inline]
    pub(super) fn resolve_under(
        &mut self,
        names: &[Term],
        body: Term,
        pass: &Pass<'_>,
    ) -> Result<Term> {
        let binder = Binder { names, outer: pass.binder, depth: pass.depth() + 1 };
        let inner = Pass { id: self.new_pass_id(), binder: Some(&binder), ..pass.inner() };
        self.resolve(body, &inner)
    }

    #[inline(never)]
    fn watch_unchanged(&mut self, term: Term, pass: &Pass<'_>) -> Result<Term> {
        if pass.binder.is_some() {
            // Only a visit tells whether the binder accounts for the term's variables.
            return self.visit(term, pass);
        }
        self.outermost_free = 0;
        Ok(term)
    }

    #[inline]
    fn visit(&mut self, term: Term, pass: &Pass<'_>) -> Result<Term> {
        match self.store.terms.variable(term) {
            Some(name) => self.variable(term, name, pass),
            None => self.visit_compound(term, pass),
        }
    }

    #[inline(never)]
    fn visit_compound(&mut self, term: Term, pass: &Pass<'_>) -> Result<Term> {
        if let Some(result) = self.store.terms.recall(term, pass.id).filter(|_| !pass.is_watching) {
            return Ok(result);
        }
        let cycles = self.cycles;
        let result = self.nested(|this| this.rewrite(term, pass))?;
        // What a cycle gives depends on where it was entered.
        if self.cycles == cycles && !pass.is_watching {
            self.store.terms.remember(term, pass.id, result);
        }
        Ok(result)
    }

    #[inline]
    fn variable(&mut self, term: Term, name: Symbol, pass: &Pass<'_>) -> Result<Term> {
        if pass.start.is_some() || pass.is_watching {
            return self.enclosed_variable(term, name, pass);
        }
        self.look_up(term, name, pass)
    }

    #[inline(never)]
    fn enclosed_variable(&mut self, term: Term, name: Symbol, pass: &Pass<'_>) -> Result<Term> {
        let mut binders = std::iter::successors(pass.binder, |binder| binder.outer);
        let is_name = |&it: &Term| self.store.terms.text(it) == Some(name);
        if let Some(binder) = binders.find(|binder| binder.names.iter().any(is_name)) {
            if pass.is_watching {
                self.outermost_free = self.outermost_free.min(binder.depth);
            }
            return Ok(term);
        }
        let value = self.look_up(term, name, pass.start.unwrap_or(pass))?;
        if pass.is_watching && !self.is_known(value)? {
            self.outermost_free = 0;
        }
        Ok(value)
    }

    /// The value of a variable, which is the variable itself if it stays free.
    #[inline]
    fn look_up(&mut self, variable: Term, name: Symbol, pass: &Pass<'_>) -> Result<Term> {
        match pass.source {
            Source::Bindings([only]) => Ok(if only.name == name { only.value } else { variable }),
            _ => self.search(variable, name, pass),
        }
    }

    #[inline(never)]
    fn search(&mut self, variable: Term, name: Symbol, pass: &Pass<'_>) -> Result<Term> {
        let (value, progress) = match pass.source {
            Source::Bindings(all) => match all.iter().rfind(|it| it.name == name) {
                Some(binding) => (binding.value, &binding.progress),
                None => return Ok(variable),
            },
            Source::Fields { def, progress, .. } => {
                let body = &self.store[def].body;
                let Some(slot) = body.shape.slot(name) else { return Ok(variable) };
                // A field that has become `?` keeps the value that it was seen with.
                if body.values[slot] == Term::UNSET
                    && !matches!(progress[slot].get(), Progress::Done(_))
                {
                    return Ok(variable);
                }
                (body.values[slot], &progress[slot])
            }
        };
        let value = match progress.get() {
            Progress::Done(value) => return Ok(value),
            Progress::Busy => {
                self.cycles += 1;
                return Ok(variable);
            }
            _ if !pass.may_change(self.store.terms.needs(value)) => value,
            Progress::Untouched => {
                progress.set(Progress::Busy);
                self.nested(|this| this.resolve(value, pass))?
            }
        };
        progress.set(Progress::Done(value));
        Ok(value)
    }
}
