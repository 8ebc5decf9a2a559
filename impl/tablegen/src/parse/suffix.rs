//! What can follow a value: `{bits}`, `[subscripts]`, `.field` and `# value`.

use super::Parser;
use super::value::Reading;
use crate::dialect::Feature;
use crate::error::{At, Result, fail};
use crate::limits;
use crate::operator::Op;
use crate::store::{Form, Term, Type};
use crate::text::Kind;

impl Parser<'_, '_> {
    pub(super) fn suffixes(
        &mut self,
        mut value: Term,
        expected: Option<Type>,
        reading: Reading,
    ) -> Result<Term> {
        loop {
            let pos = self.pos;
            value = match self.kind {
                Kind::OpenBrace if reading == Reading::Value => self.bit_selection(value),
                Kind::OpenSquare => self.subscript(value),
                Kind::Dot => self.field_access(value),
                Kind::Paste => self.paste(value, expected),
                _ => return Ok(value),
            }
            .at(pos)?;
        }
    }

    /// Numbers and ranges of numbers between commas, up to and including `close`.
    pub(super) fn ranges(&mut self, close: Kind, what: &str) -> Result<Vec<usize>> {
        let mut numbers = Vec::new();
        loop {
            let (pos, first) = (self.pos, self.with_owner(None, |this| this.value(None))?);
            self.range_from(first, &mut numbers).at(pos)?;
            if !self.eat(Kind::Comma) {
                return self.expect(close, what).map(|()| numbers);
            }
        }
    }

    /// Appends `first`, or the range that starts with it, to `numbers`.
    pub(super) fn range_from(&mut self, first: Term, numbers: &mut Vec<usize>) -> Result<()> {
        let last = self.with_owner(None, Self::range_end)?.unwrap_or(first);
        let store = &mut self.eval.store;
        let bound = |term| match store.terms.int(term).map(usize::try_from) {
            Some(Ok(number)) => Ok(number),
            _ => fail!(
                "a range needs known ints that are not negative, found `{}`",
                store.show(term)
            ),
        };
        let (first, last): (Result<_>, Result<_>) = (bound(first), bound(last));
        let (first, last) = (first?, last?);
        limits::elements(numbers.len() as i128 + first.abs_diff(last) as i128 + 1)?;
        if first <= last {
            numbers.extend(first..=last)
        } else {
            numbers.extend((last..=first).rev())
        }
        store.budget.work(first.abs_diff(last))
    }

    /// The end of a range, if one follows. In `3-5`, the second token is the number -5.
    fn range_end(&mut self) -> Result<Option<Term>> {
        if self.eat(Kind::Ellipsis) || self.eat(Kind::Minus) {
            return self.value(None).map(Some);
        }
        if self.kind != Kind::Number {
            return Ok(None);
        }
        match self.integer()?.wrapping_neg() {
            ..0 => fail!("expected `...` or `-` between the ends of a range"),
            last => self.eval.store.int(last).map(Some),
        }
    }

    pub(super) fn int_list(&mut self, numbers: &[usize]) -> Result<Term> {
        let items = numbers.iter().map(|&number| self.eval.store.int(number as i64));
        let items = items.collect::<Result<Vec<_>>>()?;
        self.eval.store.list(Type::INT, &items)
    }

    fn bit_selection(&mut self, value: Term) -> Result<Term> {
        self.advance();
        let indices = self.ranges(Kind::CloseBrace, "`,` or `}`")?;
        let store = &mut self.eval.store;
        let width = store.terms.int(value).map(|_| 64).or(store.types.width(store.terms.ty(value)));
        let bits = indices.into_iter().rev().map(|index| {
            if width.is_none_or(|width| index >= width) {
                fail!("`{}` has no bit {index}", store.show(value));
            }
            store.bit_of(value, index)
        });
        let bits = bits.collect::<Result<Vec<_>>>()?;
        store.bits(&bits)
    }

    fn subscript(&mut self, list: Term) -> Result<Term> {
        let Some(element) = self.eval.store.types.element(self.ty(list)) else {
            fail!("`{}` is not a list", self.eval.store.show(list));
        };
        self.advance();
        if !self.has(Feature::ComputedSubscripts) {
            return self.constant_subscript(list, element);
        }
        let index = self.indices()?;
        self.expect(Kind::CloseSquare, "`,` or `]`")?;
        match self.ty(index) {
            Type::INT => self.apply(Op::Element, element, &[list, index]),
            _ => self.apply(Op::Slice, self.ty(list), &[list, index]),
        }
    }

    fn constant_subscript(&mut self, list: Term, element: Type) -> Result<Term> {
        let length = self.eval.store.terms.list(list).map(<[Term]>::len);
        let mut items = Vec::new();
        for index in self.ranges(Kind::CloseSquare, "`,` or `]`")? {
            if length.is_some_and(|length| index >= length) {
                fail!("`{}` has no element {index}", self.eval.store.show(list));
            }
            let index = self.eval.store.int(index as i64)?;
            items.push(self.apply(Op::Element, element, &[list, index])?);
        }
        match items[..] {
            [item] if length.is_none() || self.has(Feature::LiteralIndexGivesElement) => Ok(item),
            _ => self.eval.store.list(element, &items),
        }
    }

    /// One int, or a list of ints if there is a comma, a range or a list.
    fn indices(&mut self) -> Result<Term> {
        let ints = self.eval.store.types.list(Type::INT);
        let mut pieces = Vec::new();
        let mut has_comma = false;
        loop {
            let mut piece = self.value(None)?;
            if let Some(last) = self.range_end()? {
                if [self.ty(piece), self.ty(last)] != [Type::INT; 2] {
                    fail!("both ends of a range must be ints");
                }
                piece = self.apply(Op::Span, ints, &[piece, last])?;
            }
            if ![Type::INT, ints].contains(&self.ty(piece)) {
                fail!(
                    "a subscript is an int or a list of ints, not `{}`",
                    self.eval.store.show(piece)
                );
            }
            pieces.push(piece);
            let has_more = self.eat(Kind::Comma);
            has_comma |= has_more;
            if !has_more || self.kind == Kind::CloseSquare {
                break;
            }
        }
        if !has_comma {
            return Ok(pieces[0]);
        }
        let runs: Vec<_> =
            pieces.chunk_by(|&a, &b| [self.ty(a), self.ty(b)] == [Type::INT; 2]).collect();
        let mut all = None;
        for run in runs {
            let list = if self.ty(run[0]) == ints {
                run[0]
            } else {
                self.eval.store.list(Type::INT, run)?
            };
            all = Some(all.map_or(Ok(list), |all| self.apply(Op::ListConcat, ints, &[all, list]))?);
        }
        Ok(all.unwrap_or(Term::UNSET))
    }

    fn field_access(&mut self, record: Term) -> Result<Term> {
        self.advance();
        let name = self.name("the name of a field")?;
        let store = &mut self.eval.store;
        let Some(ty) = store.type_of_field(record, name) else {
            fail!("`{}` has no field `{}`", store.show(record), store.spell(name));
        };
        let name = store.string_of(name);
        self.eval.field(record, name, ty, self.owner)
    }

    fn paste(&mut self, left: Term, expected: Option<Type>) -> Result<Term> {
        self.advance();
        let is_trailing = matches!(self.kind, Kind::Colon | Kind::Semicolon | Kind::OpenBrace);
        if self.eval.store.types.element(self.ty(left)).is_some() {
            if is_trailing {
                return Ok(left);
            }
            let takes_value = self.has(Feature::ListPasteTakesValue);
            let right =
                self.read(expected, if takes_value { Reading::Value } else { Reading::Text })?;
            return self.apply(Op::ListConcat, self.ty(left), &[left, right]);
        }
        let left = self.pasted(left)?;
        let right = match is_trailing {
            true => self.eval.store.string(b"")?,
            false => self.read(None, Reading::Text)?,
        };
        let right = self.pasted(right)?;
        self.apply(Op::StrConcat, Type::STRING, &[left, right])
    }

    fn pasted(&mut self, value: Term) -> Result<Term> {
        match self.eval.store.terms.form(value) {
            Form::Unset => fail!("`?` cannot be pasted"),
            _ if self.ty(value) == Type::STRING => Ok(value),
            _ => self.apply(Op::Cast, Type::STRING, &[value]),
        }
    }
}
