//! Conversions between types, and access to single bits.

use super::{FewTerms, Form, Store, Term, Type, TypeKind};
use crate::dialect::Feature;
use crate::error::{Result, fail};
use crate::operator::Op;

impl Store {
    /// `term` as a `ty`, if that needs nothing that is still unknown.
    pub(crate) fn convert(&mut self, term: Term, ty: Type) -> Result<Option<Term>> {
        let from = self.terms.ty(term);
        if from == ty || term == Term::UNSET {
            return Ok(Some(term));
        }
        let number = self.terms.number(term);
        Ok(Some(match (self.terms.form(term), &self.types[ty], number) {
            (_, TypeKind::Int, Some(number)) => self.int(number)?,
            (Form::Int, TypeKind::Bit, Some(bit @ (0 | 1))) => Term::bit(bit == 1),
            (Form::Int, &TypeKind::Bits(width), Some(number)) if fits(number, width) => {
                let bit = |index| Term::bit(index < 64 && number >> index & 1 != 0);
                self.bits(&(0..width).map(bit).collect::<FewTerms>())?
            }
            (Form::Bits, TypeKind::Bit, _) if self.types.width(from) == Some(1) => {
                self.terms.parts(term)[0]
            }
            (_, TypeKind::Bits(1), _) if from == Type::BIT => self.bits(&[term])?,
            (Form::List, &TypeKind::List(element), _) => return self.convert_list(term, element),
            _ if self.is_subtype(from, ty) => term,
            _ => return Ok(None),
        }))
    }

    fn convert_list(&mut self, list: Term, element: Type) -> Result<Option<Term>> {
        let mut items = self.terms.parts(list).to_vec();
        self.budget.work(items.len())?;
        for item in &mut items {
            let Some(converted) = self.convert(*item, element)? else { return Ok(None) };
            *item = converted;
        }
        // LLVM keeps the old element type when no element had to change.
        if items == self.terms.parts(list) {
            return Ok(Some(list));
        }
        self.list(element, &items).map(Some)
    }

    /// `term` as a `ty`, under a `!cast` if it cannot be converted yet.
    #[inline]
    pub(crate) fn cast(&mut self, term: Term, ty: Type) -> Result<Option<Term>> {
        let from = self.terms.ty(term);
        if self.is_subtype(from, ty) {
            return Ok(Some(term));
        }
        match self.convert(term, ty)? {
            None if self.is_convertible(from, ty) => {
                self.compound(Form::Apply(Op::Cast), ty, &[term]).map(Some)
            }
            converted => Ok(converted),
        }
    }

    /// `term` as a field of type `ty` holds it: cast, and split into bits for a `bits` field.
    pub(crate) fn for_field(&mut self, term: Term, ty: Type) -> Result<Option<Term>> {
        let Some(term) = self.cast(term, ty)? else { return Ok(None) };
        match self.types.width(ty) {
            Some(width) if self.terms.form(term) != Form::Bits => {
                let bits = (0..width).map(|index| self.bit_of(term, index));
                let bits = bits.collect::<Result<Vec<_>>>()?;
                self.bits(&bits).map(Some)
            }
            _ => Ok(Some(term)),
        }
    }

    /// Whether asking `term` for a bit gives `term` itself.
    pub(super) fn is_own_bit(&self, term: Term) -> bool {
        match self.terms.form(term) {
            Form::Unset => true,
            Form::Apply(Op::Cond | Op::Foldl) if !self.dialect.has(Feature::BareBitOperators) => {
                false
            }
            _ => self.terms.ty(term) == Type::BIT,
        }
    }

    pub(crate) fn bit_of(&mut self, term: Term, index: usize) -> Result<Term> {
        if self.is_own_bit(term) {
            return Ok(term);
        }
        if let Some(number) = self.terms.int(term) {
            return Ok(Term::bit(number.wrapping_shr(index as u32) & 1 != 0));
        }
        match (self.terms.form(term), self.terms.parts(term).get(index)) {
            (Form::Bits, Some(&bit)) => Ok(bit),
            (Form::Variable | Form::FieldOf | Form::Apply(_), _) => {
                let index = self.int(index as i64)?;
                self.unknown_bit(term, index)
            }
            _ => fail!("`{}` has no bit {index}", self.show(term)),
        }
    }
}

/// Whether `width` bits hold `number`, as signed or as unsigned.
fn fits(number: i64, width: usize) -> bool {
    width >= 64 || number >> width == 0 || (width > 0 && number >> (width - 1) == -1)
}
