//! `let`: reading an assignment, and applying it to a record.

use super::Parser;
use crate::dialect::Feature;
use crate::error::{Result, fail};
use crate::eval::{Context, Evaluator, Owner};
use crate::lazy::ends_value;
use crate::operator::Op;
use crate::store::{Draft, Form, Symbol, Term, Type};
use crate::text::{Kind, Pos, nesting};

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// The value in a declaration.
    Declare,
    Replace,
    Append,
    Prepend,
}

/// One `name = value` of a `let`, or the value in a declaration.
pub(super) struct Assignment {
    pub(super) pos: Pos,
    mode: Mode,
    name: Symbol,
    /// The bits to set, the value's lowest first; empty for the whole field.
    bits: Vec<usize>,
    value: Term,
}

impl Parser<'_, '_> {
    /// Passes over what follows the name of a field that is left out, and says whether it is one.
    pub(super) fn passes_over(&mut self, field: Symbol) -> bool {
        let (is_left_out, mut depth) = (self.eval.is_field_left_out(field), 0);
        while is_left_out && !ends_value(self.kind, depth) {
            depth += nesting(self.kind);
            self.advance();
        }
        is_left_out
    }

    /// What follows `let`, in a body or as a statement, unless its field is left out.
    pub(super) fn assignment(&mut self) -> Result<Option<Assignment>> {
        let (pos, word) = (self.pos, self.spelling);
        let mut name = self.name("the name of a field")?;
        let mut mode = Mode::Replace;
        if self.kind == Kind::Name && self.has(Feature::LetModes) {
            mode = match word {
                b"append" => Mode::Append,
                b"prepend" => Mode::Prepend,
                _ => return self.unexpected("`=`"),
            };
            name = self.name("the name of a field")?;
        }
        if self.passes_over(name) {
            return Ok(None);
        }
        let has_braces = self.target.is_some() || self.has(Feature::BracedLetRanges);
        let mut bits = if has_braces && self.eat(Kind::OpenBrace) {
            self.ranges(Kind::CloseBrace, "`}`")?
        } else if !has_braces && self.eat(Kind::OpenAngle) {
            self.ranges(Kind::CloseAngle, "`>`")?
        } else {
            Vec::new()
        };
        bits.reverse();
        self.expect(Kind::Equals, "`=`")?;
        let shape = self.draft().map(|draft| &draft.shape);
        let mut expected = shape.and_then(|shape| Some(shape.fields[shape.slot(name)?].ty));
        if !bits.is_empty() {
            expected = expected.map(|_| self.eval.store.types.bits(bits.len()));
        }
        Ok(Some(Assignment { pos, mode, name, bits, value: self.value(expected)? }))
    }
}

pub(super) fn apply_lets(
    eval: &mut Evaluator<'_>,
    lets: &[Assignment],
    draft: &mut Draft,
) -> Result<()> {
    eval.store.budget.work(4 * lets.len())?;
    lets.iter().try_for_each(|assignment| {
        let result = assignment.apply(eval, draft);
        result.map_err(|error| eval.store.blame(error.at(assignment.pos), draft.origin))
    })
}

impl Assignment {
    pub(super) fn of_field(pos: Pos, name: Symbol, value: Term) -> Self {
        Self { pos, mode: Mode::Declare, name, bits: Vec::new(), value }
    }

    pub(super) fn apply(&self, eval: &mut Evaluator<'_>, draft: &mut Draft) -> Result<()> {
        let Some(slot) = draft.shape.slot(self.name) else {
            let (record, field) = (eval.store.show_name(draft.name), eval.store.spell(self.name));
            fail!("`{record}` has no field `{field}`");
        };
        let (field, old) = (draft.shape.fields[slot], draft.values[slot]);
        let value = match (self.mode, self.bits.is_empty()) {
            (Mode::Replace, false) => self.splice(eval, old)?,
            (_, false) => fail!("`append` and `prepend` cannot select bits"),
            (Mode::Declare | Mode::Replace, true) => self.value,
            _ if old == Term::UNSET => self.value,
            (mode, true) => {
                let op = match field.ty {
                    Type::STRING => Op::StrConcat,
                    Type::DAG => Op::Con,
                    ty if eval.store.types.element(ty).is_some() => Op::ListConcat,
                    _ => fail!("`append` and `prepend` need a list, a string or a dag"),
                };
                let args = if mode == Mode::Append { [old, self.value] } else { [self.value, old] };
                eval.apply(op, field.ty, &args, Context::of(Owner::named(draft.name)))?
            }
        };
        if eval.store.terms.variable(value) == Some(self.name) {
            fail!("`{}` cannot be set to itself", eval.store.spell(self.name));
        }
        draft.values[slot] = eval.field_value(field, value)?;
        if self.mode != Mode::Declare {
            eval.store.note_let(draft, self.name, self.pos, self.bits.is_empty());
        }
        Ok(())
    }

    /// `old` with the selected bits replaced.
    fn splice(&self, eval: &mut Evaluator<'_>, old: Term) -> Result<Term> {
        let store = &mut eval.store;
        if store.terms.form(old) != Form::Bits {
            fail!("`{}` is not of a `bits` type", store.spell(self.name));
        }
        let ty = store.types.bits(self.bits.len());
        let Some(value) = store.cast(self.value, ty)? else {
            fail!("`{}` does not fit {} bits", store.show(self.value), self.bits.len());
        };
        let mut bits = store.terms.parts(old).to_vec();
        let mut is_set = vec![false; bits.len()];
        for (index, &bit) in self.bits.iter().enumerate() {
            match is_set.get_mut(bit) {
                None => fail!("`{}` has no bit {bit}", store.spell(self.name)),
                Some(true) => fail!("bit {bit} of `{}` is set twice", store.spell(self.name)),
                Some(is_set) => *is_set = true,
            }
            bits[bit] = store.bit_of(value, index)?;
        }
        store.bits(&bits)
    }
}
