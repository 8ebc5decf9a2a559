//! Substitutes into the operands of a term in LLVM's order, and folds the term if they are now
//! known.

use super::Evaluator;
use super::resolve::{Pass, Source};
use crate::dialect::Feature;
use crate::error::Result;
use crate::operator::Op;
use crate::store::{FewTerms, Form, Term};

/// The most parts that an operator has, `!cond` aside.
const FEW: usize = 5;

impl Evaluator<'_> {
    #[inline]
    pub(super) fn rewrite(&mut self, term: Term, pass: &Pass<'_>) -> Result<Term> {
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

    #[inline]
    fn select_bit(&mut self, whole: Term, index: Term) -> Result<Term> {
        let terms = &self.store.terms;
        let index = terms.int(index).unwrap_or_default() as usize;
        match terms.parts(whole).get(index) {
            Some(&bit) if terms.form(whole) == Form::Bits => Ok(bit),
            _ => self.store.bit_of(whole, index),
        }
    }

    #[inline(never)]
    fn rewrite_bits(&mut self, term: Term, pass: &Pass<'_>) -> Result<Term> {
        // Neighbouring bits mostly come from one value.
        let mut last = (Term::UNSET, Term::UNSET);
        let bits = self.map_parts(term, |this, old| {
            if old.is_plain_bit() {
                return Ok(old);
            }
            let new = match (this.store.terms.form(old), this.store.terms.parts(old)) {
                (Form::BitOf, _) if !pass.may_change(this.store.terms.needs(old)) => {
                    return Ok(old);
                }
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

    #[inline]
    fn rewrite_operator(&mut self, term: Term, op: Op, pass: &Pass<'_>) -> Result<Term> {
        let ty = self.store.terms.ty(term);
        let gets_last_try =
            || pass.context.is_final && matches!(op, Op::Cast | Op::Exists | Op::Instances);
        match *self.store.terms.parts(term) {
            [old] => match self.resolve(old, pass)? {
                same if same == old && !gets_last_try() => Ok(term),
                new => self.apply(op, ty, &[new], pass.context),
            },
            [old_left, old_right] => {
                let left = self.resolve(old_left, pass)?;
                if matches!(op, Op::And | Op::Or)
                    && let Some(value) = self.store.absorbed(op, left)
                {
                    if !self.store.dialect.has(Feature::ShortCircuitLogic) {
                        self.resolve(old_right, pass)?;
                    }
                    return self.store.int(value);
                }
                match self.resolve(old_right, pass)? {
                    right if (left, right) == (old_left, old_right) && !gets_last_try() => Ok(term),
                    right => self.apply(op, ty, &[left, right], pass.context),
                }
            }
            [old, then, otherwise] if op == Op::If => {
                let condition = self.resolve(old, pass)?;
                if let Some(number) =
                    self.store.terms.number(condition).filter(|_| condition != old)
                {
                    return self.resolve(if number != 0 { then } else { otherwise }, pass);
                }
                match [condition, self.resolve(then, pass)?, self.resolve(otherwise, pass)?] {
                    same if same == [old, then, otherwise] => Ok(term),
                    new => self.apply(op, ty, &new, pass.context),
                }
            }
            _ => self.rewrite_long_operator(term, op, pass),
        }
    }

    /// One with three parts or more, as those that bind variables have.
    #[inline(never)]
    fn rewrite_long_operator(&mut self, term: Term, op: Op, pass: &Pass<'_>) -> Result<Term> {
        let count = self.store.terms.parts(term).len();
        let old: [Term; FEW] = self.store.terms.first_parts(term);
        let mut new = old;
        let binds = op.bound_variables();
        let outside = if binds == 0 { count } else { count - 1 - binds };
        for index in 0..outside {
            new[index] = self.resolve(old[index], pass)?;
        }
        if binds > 0 {
            new[count - 1] = self.resolve_under(&old[outside..count - 1], old[count - 1], pass)?;
        }
        if new == old {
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
        let watch = pass.watching();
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
