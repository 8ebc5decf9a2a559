//! One pass of substitution over terms.

use std::cell::Cell;

use super::{Context, Evaluator, Owner};
use crate::dialect::Feature;
use crate::error::Result;
use crate::operator::Op;
use crate::store::{DefId, FewTerms, Form, Needs, Symbol, Term};

/// How far a pass has come with the value of a variable, which may mention other variables.
#[derive(Clone, Copy, Default)]
pub(super) enum Progress {
    #[default]
    Untouched,
    Busy,
    Done(Option<Term>),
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
    source: Source<'a>,
    /// Terms that need none of this stay as they are.
    reach: Needs,
    /// Tags the results that the pass remembers.
    id: u32,
    pub(super) context: Context,
    binder: Option<&'a Binder<'a>>,
    /// Inside the arguments of `Class<...>`, which waits for as long as a variable stays free.
    is_watching: bool,
    /// The pass as it began, outside any binder and any arguments.
    start: Option<&'a Pass<'a>>,
}

impl<'a> Pass<'a> {
    fn inner(&'a self) -> Self {
        Self { start: self.start.or(Some(self)), ..*self }
    }

    fn depth(&self) -> usize {
        self.binder.map_or(0, |binder| binder.depth)
    }

    /// An instruction's encoding refers to operand bits that are never set, and must go on to.
    fn keeps_unset_bits(&self) -> bool {
        self.start.is_none() && matches!(self.source, Source::Fields { .. })
    }
}

/// The most parts that an operator has, `!cond` aside.
const FEW: usize = 5;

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
    pub(super) fn is_known(&mut self, term: Term) -> Result<bool> {
        let is_closed = self.store.terms.is_closed(term);
        if is_closed || !self.store.terms.needs(term).meets(Needs::ANY_PASS) {
            return Ok(is_closed);
        }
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

    #[inline(never)]
    fn watch_unchanged(&mut self, term: Term, pass: &Pass<'_>) -> Result<Term> {
        if pass.binder.is_some() {
            // Only a visit tells whether the binder accounts for the term's variables.
            return self.visit(term, pass);
        }
        self.outermost_free = 0;
        Ok(term)
    }

    #[inline(always)]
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

    #[inline(never)]
    fn variable(&mut self, term: Term, name: Symbol, pass: &Pass<'_>) -> Result<Term> {
        let mut binders = std::iter::successors(pass.binder, |binder| binder.outer);
        let is_name = |&it: &Term| self.store.terms.text(it) == Some(name);
        if let Some(binder) = binders.find(|binder| binder.names.iter().any(is_name)) {
            if pass.is_watching {
                self.outermost_free = self.outermost_free.min(binder.depth);
            }
            return Ok(term);
        }
        let value = self.look_up(name, pass.start.unwrap_or(pass))?.unwrap_or(term);
        if pass.is_watching && !self.is_known(value)? {
            self.outermost_free = 0;
        }
        Ok(value)
    }

    fn look_up(&mut self, name: Symbol, pass: &Pass<'_>) -> Result<Option<Term>> {
        let (value, progress) = match pass.source {
            Source::Bindings([only]) => return Ok((only.name == name).then_some(only.value)),
            Source::Bindings(all) => match all.iter().rfind(|it| it.name == name) {
                Some(binding) => (binding.value, &binding.progress),
                None => return Ok(None),
            },
            Source::Fields { def, progress, .. } => {
                let body = &self.store[def].body;
                match body.shape.slot(name) {
                    Some(slot) if body.values[slot] != Term::UNSET => {
                        (body.values[slot], &progress[slot])
                    }
                    // A field that has become `?` keeps the value that it was seen with.
                    Some(slot) => match progress[slot].get() {
                        Progress::Done(value) => return Ok(value),
                        _ => return Ok(None),
                    },
                    None => return Ok(None),
                }
            }
        };
        match progress.get() {
            Progress::Done(value) => Ok(value),
            Progress::Busy => {
                self.cycles += 1;
                Ok(None)
            }
            Progress::Untouched => {
                progress.set(Progress::Busy);
                let is_settled =
                    !pass.is_watching && !self.store.terms.needs(value).meets(pass.reach);
                let value =
                    if is_settled { value } else { self.nested(|this| this.resolve(value, pass))? };
                progress.set(Progress::Done(Some(value)));
                Ok(Some(value))
            }
        }
    }

    #[inline(always)]
    fn rewrite(&mut self, term: Term, pass: &Pass<'_>) -> Result<Term> {
        match self.store.terms.form(term) {
            Form::Apply(Op::Cond) => self.rewrite_cond(term, pass),
            Form::Apply(op) => self.rewrite_operator(term, op, pass),
            Form::Bits => self.rewrite_bits(term, pass),
            Form::Instance => self.rewrite_instance(term, pass),
            Form::AnonymousName => self.rewrite_anonymous_name(term, pass),
            form @ (Form::BitOf | Form::FieldOf) => {
                let parts = self.store.terms.parts(term);
                let (whole, selector) = (parts[0], parts[1]);
                match self.resolve(whole, pass)? {
                    same if same == whole => Ok(term),
                    new if form == Form::BitOf => self.select_bit(new, selector),
                    new => self.field(new, selector, self.store.terms.ty(term), pass.context.owner),
                }
            }
            form => self.rewrite_parts(term, form, pass),
        }
    }

    #[inline(never)]
    fn rewrite_parts(&mut self, term: Term, form: Form, pass: &Pass<'_>) -> Result<Term> {
        match self.map_parts(term, |this, part| this.resolve(part, pass))? {
            Some(parts) => self.store.compound(form, self.store.terms.ty(term), &parts),
            None => Ok(term),
        }
    }

    /// The parts of `term` under `change`, unless they all stay the same.
    #[inline]
    fn map_parts(
        &mut self,
        term: Term,
        mut change: impl FnMut(&mut Self, Term) -> Result<Term>,
    ) -> Result<Option<FewTerms>> {
        let indices = self.store.terms.part_indices(term);
        self.store.budget.work(indices.len())?;
        let mut changed: Option<FewTerms> = None;
        for (position, index) in indices.enumerate() {
            let old = self.store.terms.part_at(index);
            let new = change(self, old)?;
            if new != old {
                changed.get_or_insert_with(|| FewTerms::from_slice(self.store.terms.parts(term)))
                    [position] = new;
            }
        }
        Ok(changed)
    }

    fn select_bit(&mut self, whole: Term, index: Term) -> Result<Term> {
        self.store.bit_of(whole, self.store.terms.int(index).unwrap_or_default() as usize)
    }

    #[inline(never)]
    fn rewrite_bits(&mut self, term: Term, pass: &Pass<'_>) -> Result<Term> {
        // Neighbouring bits mostly come from one value.
        let mut last = (Term::UNSET, Term::UNSET);
        let bits = self.map_parts(term, |this, old| {
            let new = match (this.store.terms.form(old), this.store.terms.parts(old)) {
                (Form::Bit | Form::Unset, _) => return Ok(old),
                (Form::BitOf, &[whole, index]) => {
                    if last.0 != whole {
                        last = (whole, this.resolve(whole, pass)?);
                    }
                    if last.1 == whole { old } else { this.select_bit(last.1, index)? }
                }
                _ => {
                    let bit = this.resolve(old, pass)?;
                    this.store.bit_of(bit, 0)?
                }
            };
            Ok(if new == Term::UNSET && pass.keeps_unset_bits() { old } else { new })
        })?;
        let ty = self.store.terms.ty(term);
        bits.map_or(Ok(term), |bits| self.store.compound(Form::Bits, ty, &bits))
    }

    #[inline(always)]
    fn rewrite_operator(&mut self, term: Term, op: Op, pass: &Pass<'_>) -> Result<Term> {
        let count = self.store.terms.parts(term).len();
        let old: [Term; FEW] = self.store.terms.first_parts(term);
        let mut new = old;
        new[0] = self.resolve(old[0], pass)?;
        match op {
            Op::If if new[0] != old[0] => {
                if let Some(condition) = self.store.terms.number(new[0]) {
                    return self.resolve(old[if condition != 0 { 1 } else { 2 }], pass);
                }
            }
            Op::And | Op::Or => {
                if let Some(value) = self.store.absorbed(op, new[0]) {
                    if !self.store.dialect.has(Feature::ShortCircuitLogic) {
                        self.resolve(old[1], pass)?;
                    }
                    return self.store.int(value);
                }
            }
            _ => {}
        }
        let binds = op.bound_variables();
        let outside = if binds == 0 { count } else { count - 1 - binds };
        for index in 1..outside {
            new[index] = self.resolve(old[index], pass)?;
        }
        if binds > 0 {
            let names = &old[outside..count - 1];
            let binder = Binder { names, outer: pass.binder, depth: pass.depth() + 1 };
            let inner = Pass { id: self.new_pass_id(), binder: Some(&binder), ..pass.inner() };
            new[count - 1] = self.resolve(old[count - 1], &inner)?;
        }
        let gets_last_try =
            pass.context.is_final && matches!(op, Op::Cast | Op::Exists | Op::Instances);
        if new == old && !gets_last_try {
            return Ok(term);
        }
        self.apply(op, self.store.terms.ty(term), &new[..count], pass.context)
    }

    #[inline(never)]
    fn rewrite_cond(&mut self, term: Term, pass: &Pass<'_>) -> Result<Term> {
        let dialect = self.store.dialect;
        let mut parts = FewTerms::from_slice(self.store.terms.parts(term));
        self.store.budget.work(parts.len())?;
        if dialect.has(Feature::PairwiseCond) {
            for index in (0..parts.len()).step_by(2) {
                parts[index] = self.resolve(parts[index], pass)?;
                parts[index + 1] = self.resolve(parts[index + 1], pass)?;
                let holds = self.store.terms.number(parts[index]).is_some_and(|it| it != 0);
                if holds && dialect.has(Feature::ShortCircuitCond) {
                    parts.truncate(index + 2);
                    break;
                }
            }
        } else {
            for first in 0..2 {
                for part in parts[first..].iter_mut().step_by(2) {
                    *part = self.resolve(*part, pass)?;
                }
            }
        }
        if parts[..] == *self.store.terms.parts(term) {
            return Ok(term);
        }
        self.apply(Op::Cond, self.store.terms.ty(term), &parts, pass.context)
    }

    #[inline(never)]
    fn rewrite_instance(&mut self, term: Term, pass: &Pass<'_>) -> Result<Term> {
        let context = Context::of(pass.context.owner);
        let watch = Pass { is_watching: true, context, ..pass.inner() };
        let before = std::mem::replace(&mut self.outermost_free, usize::MAX);
        let parts = self.map_parts(term, |this, part| this.resolve(part, &watch))?;
        let must_wait = self.outermost_free <= pass.depth();
        self.outermost_free =
            if pass.is_watching { before.min(self.outermost_free) } else { before };

        let Some(parts) = parts else { return Ok(term) };
        let instance = self.store.compound(Form::Instance, self.store.terms.ty(term), &parts)?;
        if must_wait { Ok(instance) } else { self.instantiate(instance) }
    }

    #[inline(never)]
    fn rewrite_anonymous_name(&mut self, term: Term, pass: &Pass<'_>) -> Result<Term> {
        match pass.source {
            Source::Fields { rename: Some((old, new)), .. } if old == term => self.name_text(new),
            _ if pass.context.is_final => self.name_text(term),
            _ => {
                if pass.is_watching {
                    self.outermost_free = 0;
                }
                Ok(term)
            }
        }
    }
}
