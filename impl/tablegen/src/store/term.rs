//! Hash-consed terms: values, and the expressions that are not values yet.
//!
//! Each term carries a summary of what it still [`Needs`], so substitution passes over a term that
//! it cannot change in constant time. That is the main source of the evaluator's speed.

use std::hash::{BuildHasher, Hasher};
use std::ops::{BitOr, BitOrAssign, Range};

use rustc_hash::{FxBuildHasher, FxHasher};

use super::id_table::{FreeSlot, IdTable};
use super::{DefId, Store, Symbol, Type};
use crate::error::{Result, fail};
use crate::limits;
use crate::operator::Op;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Term(u32);

/// Terms that mostly fit on the stack.
pub(crate) type FewTerms = smallvec::SmallVec<[Term; 16]>;

impl Term {
    /// `?`. It also stands for a missing name in a dag.
    pub(crate) const UNSET: Self = Self(0);

    pub(crate) const fn bit(value: bool) -> Self {
        Self(1 + value as u32)
    }

    /// Whether it is `?`, 0 or 1.
    pub(crate) const fn is_plain_bit(self) -> bool {
        self.0 <= Self::bit(true).0
    }

    /// The ints below this are made in advance, after `?` and the two bits.
    const SMALL_INTS: u32 = 1024;

    pub(crate) const fn small_int(value: u8) -> Self {
        Self(3 + value as u32)
    }
}

/// What a term is. The forms from `Bits` on have parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    Unset,
    Bit,
    Int,
    String,
    /// A string that was written as `[{ ... }]`.
    Code,
    Def,
    /// The name of an unnamed def, which a clash may still change.
    AnonymousName,
    Variable,
    /// Stands for its type, as the first operand of `!isa`, `!exists` and `!instances`.
    Type,
    /// The bits, lowest first.
    Bits,
    List,
    /// See [`DagParts`].
    Dag,
    /// A value and the number of one of its bits.
    BitOf,
    /// A record and the name of one of its fields.
    FieldOf,
    /// `Class<...>`: each argument's value, then each one's parameter as a number or a name.
    Instance,
    Apply(Op),
}

/// A Bloom filter of the variables in a term, plus two reasons to visit it without any.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Needs(u64);

impl Needs {
    /// The term changes under any substitution at all.
    pub(crate) const ANY_PASS: Self = Self(1);
    /// The term changes in the last pass over a def.
    pub(crate) const FINAL_PASS: Self = Self(2);
    pub(crate) const EVERYTHING: Self = Self(!0);

    /// Plain names and template parameters are substituted in different passes, so they are kept
    /// apart. Bits are dealt in turn, which spreads the parameters of one class.
    const PLAIN_BITS: Range<u8> = 2..16;
    const PARAMETER_BITS: Range<u8> = 16..64;

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Needs {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Needs {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// It is a value through and through, though it may hold `?`.
const CONCRETE: u8 = 1;
/// It holds no `?` where LLVM looks for one.
const COMPLETE: u8 = 2;
/// It holds no free variable.
const CLOSED: u8 = 4;

#[derive(Clone, Copy)]
struct Node {
    form: Form,
    flags: u8,
    height: u16,
    ty: Type,
    /// The value of a leaf, or the start (low half) and number (high half) of the parts.
    payload: u64,
    needs: Needs,
    /// The pass that last rewrote this term, and what it gave.
    memo: (u32, Term),
}

/// The parts of a dag. Arguments come first because LLVM resolves them first.
pub(crate) struct DagParts<'a> {
    pub(crate) args: &'a [Term],
    pub(crate) operator: Term,
    pub(crate) arg_names: &'a [Term],
    pub(crate) name: Term,
}

impl DagParts<'_> {
    pub(crate) fn flatten(&self) -> Vec<Term> {
        [self.args, &[self.operator], self.arg_names, &[self.name]].concat()
    }
}

#[derive(Clone, Default)]
pub(crate) struct Terms {
    nodes: Vec<Node>,
    parts: Vec<Term>,
    table: IdTable,
    variable_names: [usize; 2],
    /// The term after the last [`Form::BitOf`] that was asked for.
    after_last_bit: u32,
}

impl Terms {
    pub(super) fn new() -> Self {
        let mut terms = Self::default();
        terms.push_leaf(Form::Unset, Type::NONE, 0, Needs(0));
        for value in 0..2 {
            terms.push_leaf(Form::Bit, Type::BIT, value, Needs(0));
        }
        for value in 0..Term::SMALL_INTS {
            terms.push_leaf(Form::Int, Type::INT, value.into(), Needs(0));
        }
        terms
    }

    fn push_leaf(&mut self, form: Form, ty: Type, payload: u64, needs: Needs) -> Term {
        let flags = match form {
            Form::Unset => CONCRETE | CLOSED,
            Form::Variable | Form::AnonymousName => COMPLETE,
            _ => CONCRETE | COMPLETE | CLOSED,
        };
        self.push(Node { form, flags, height: 0, ty, payload, needs, memo: (0, Term::UNSET) })
    }

    fn push(&mut self, node: Node) -> Term {
        self.nodes.push(node);
        Term(self.nodes.len() as u32 - 1)
    }

    #[inline]
    fn node(&self, term: Term) -> &Node {
        &self.nodes[term.0 as usize]
    }

    pub(crate) fn form(&self, term: Term) -> Form {
        self.node(term).form
    }

    pub(crate) fn ty(&self, term: Term) -> Type {
        self.node(term).ty
    }

    pub(crate) fn needs(&self, term: Term) -> Needs {
        self.node(term).needs
    }

    pub(crate) fn is_concrete(&self, term: Term) -> bool {
        self.node(term).flags & CONCRETE != 0
    }

    pub(crate) fn is_complete(&self, term: Term) -> bool {
        self.node(term).flags & COMPLETE != 0
    }

    pub(crate) fn is_closed(&self, term: Term) -> bool {
        self.node(term).flags & CLOSED != 0
    }

    pub(crate) fn recall(&self, term: Term, pass: u32) -> Option<Term> {
        let (last, result) = self.node(term).memo;
        (last == pass).then_some(result)
    }

    pub(crate) fn remember(&mut self, term: Term, pass: u32, result: Term) {
        self.nodes[term.0 as usize].memo = (pass, result);
    }

    /// Indices for [`Self::part_at`], to walk the parts while terms are being made.
    #[inline]
    pub(crate) fn part_indices(&self, term: Term) -> Range<usize> {
        let node = self.node(term);
        if node.height == 0 {
            return 0..0;
        }
        let start = node.payload as u32 as usize;
        start..start + (node.payload >> 32) as usize
    }

    pub(crate) fn part_at(&self, index: usize) -> Term {
        self.parts[index]
    }

    #[inline]
    pub(crate) fn parts(&self, term: Term) -> &[Term] {
        &self.parts[self.part_indices(term)]
    }

    /// The first parts of a term that has any, and after them whatever is quickest to copy.
    pub(crate) fn first_parts<const N: usize>(&self, term: Term) -> [Term; N] {
        let rest = &self.parts[self.node(term).payload as u32 as usize..];
        let padded = || std::array::from_fn(|at| rest.get(at).copied().unwrap_or(Term::UNSET));
        rest.first_chunk().copied().unwrap_or_else(padded)
    }

    #[inline]
    fn payload(&self, term: Term, form: Form) -> Option<u64> {
        let node = self.node(term);
        (node.form == form).then_some(node.payload)
    }

    /// The value of an int, and of nothing else.
    #[inline]
    pub(crate) fn int(&self, term: Term) -> Option<i64> {
        self.payload(term, Form::Int).map(u64::cast_signed)
    }

    /// The value of an int, a bit, or bits that are all known.
    #[inline]
    pub(crate) fn number(&self, term: Term) -> Option<i64> {
        match self.form(term) {
            Form::Int | Form::Bit => Some(self.node(term).payload.cast_signed()),
            Form::Bits => self.number_in_bits(term),
            _ => None,
        }
    }

    #[inline(never)]
    fn number_in_bits(&self, bits: Term) -> Option<i64> {
        self.parts(bits).iter().zip(0..).try_fold(0, |sum, (&bit, index)| {
            Some(sum | self.payload(bit, Form::Bit)?.cast_signed().wrapping_shl(index))
        })
    }

    /// The contents of a string or a code fragment.
    #[inline]
    pub(crate) fn text(&self, term: Term) -> Option<Symbol> {
        let node = self.node(term);
        matches!(node.form, Form::String | Form::Code).then_some(Symbol(node.payload as u32))
    }

    #[inline]
    pub(crate) fn variable(&self, term: Term) -> Option<Symbol> {
        self.payload(term, Form::Variable).map(|name| Symbol(name as u32))
    }

    #[inline]
    pub(crate) fn def(&self, term: Term) -> Option<DefId> {
        self.payload(term, Form::Def).map(|id| DefId(id as u32))
    }

    pub(crate) fn anonymous_number(&self, term: Term) -> Option<u64> {
        self.payload(term, Form::AnonymousName)
    }

    #[inline]
    pub(crate) fn list(&self, term: Term) -> Option<&[Term]> {
        (self.form(term) == Form::List).then(|| self.parts(term))
    }

    pub(crate) fn dag(&self, term: Term) -> Option<DagParts<'_>> {
        let parts = (self.form(term) == Form::Dag).then(|| self.parts(term))?;
        let (values, names) = parts.split_at(parts.len() / 2);
        let ((&operator, args), (&name, arg_names)) = (values.split_last()?, names.split_last()?);
        Some(DagParts { args, operator, arg_names, name })
    }
}

pub(super) const NODE_BYTES: usize = size_of::<Node>() + IdTable::ENTRY_BYTES;

impl Store {
    #[inline(never)]
    fn leaf(&mut self, form: Form, ty: Type, payload: u64, needs: Needs) -> Result<Term> {
        let found = self.terms.table.find(FxBuildHasher.hash_one((form, ty.0, payload)), |id| {
            let node = self.terms.node(Term(id));
            (node.form, node.ty, node.payload) == (form, ty, payload)
        });
        found.map(Term).or_else(|vacancy| {
            self.budget.allocate(NODE_BYTES)?;
            let term = self.terms.push_leaf(form, ty, payload, needs);
            self.terms.table.insert(vacancy, term.0);
            Ok(term)
        })
    }

    #[inline]
    pub(crate) fn int(&mut self, value: i64) -> Result<Term> {
        match u32::try_from(value) {
            Ok(small) if small < Term::SMALL_INTS => Ok(Term(Term::small_int(0).0 + small)),
            _ => self.leaf(Form::Int, Type::INT, value.cast_unsigned(), Needs(0)),
        }
    }

    pub(crate) fn string_of(&mut self, symbol: Symbol) -> Term {
        let string = &mut self.symbols.entries[symbol.0 as usize].string;
        if *string == Term::UNSET {
            *string = self.terms.push_leaf(Form::String, Type::STRING, symbol.0.into(), Needs(0));
        }
        *string
    }

    pub(crate) fn string(&mut self, bytes: &[u8]) -> Result<Term> {
        self.string_or_code(bytes, false)
    }

    pub(crate) fn string_or_code(&mut self, bytes: &[u8], is_code: bool) -> Result<Term> {
        let symbol = self.symbol(bytes)?;
        if is_code {
            return self.leaf(Form::Code, Type::STRING, symbol.0.into(), Needs(0));
        }
        Ok(self.string_of(symbol))
    }

    /// The bytes of a string or a code fragment.
    #[inline]
    pub(crate) fn bytes(&self, term: Term) -> Option<&[u8]> {
        self.terms.text(term).map(|symbol| self.symbols.bytes(symbol))
    }

    /// What a term needs if it mentions a variable of this name.
    pub(crate) fn needs_of(&self, name: Symbol) -> Needs {
        // A name that no variable has gets the bit of `ANY_PASS`, which every pass has anyway.
        Needs(1 << self.symbols.entries[name.0 as usize].needs_bit)
    }

    pub(crate) fn variable(&mut self, name: Symbol, ty: Type) -> Result<Term> {
        if self.symbols.entries[name.0 as usize].needs_bit == 0 {
            let is_parameter = self.symbols.bytes(name).contains(&b':');
            let bits = if is_parameter { Needs::PARAMETER_BITS } else { Needs::PLAIN_BITS };
            let dealt = &mut self.terms.variable_names[usize::from(is_parameter)];
            *dealt += 1;
            self.symbols.entries[name.0 as usize].needs_bit =
                bits.start + (*dealt % bits.len()) as u8;
        }
        self.leaf(Form::Variable, ty, name.0.into(), self.needs_of(name))
    }

    pub(crate) fn anonymous_name(&mut self, number: u64) -> Term {
        self.terms.push_leaf(Form::AnonymousName, Type::STRING, number, Needs::FINAL_PASS)
    }

    pub(super) fn new_def_term(&mut self, id: DefId, ty: Type) -> Term {
        self.terms.push_leaf(Form::Def, ty, id.0.into(), Needs(0))
    }

    pub(crate) fn type_term(&mut self, ty: Type) -> Result<Term> {
        self.leaf(Form::Type, ty, 0, Needs(0))
    }

    pub(crate) fn bits(&mut self, bits: &[Term]) -> Result<Term> {
        let ty = self.types.bits(bits.len());
        self.compound(Form::Bits, ty, bits)
    }

    pub(crate) fn list(&mut self, element: Type, items: &[Term]) -> Result<Term> {
        let ty = self.types.list(element);
        self.compound(Form::List, ty, items)
    }

    /// `whole{index}`. The bits of one value are mostly made, and asked for again, in one order.
    pub(super) fn unknown_bit(&mut self, whole: Term, index: Term) -> Result<Term> {
        let mut bit = Term(self.terms.after_last_bit);
        let is_bit = self.terms.nodes.get(bit.0 as usize).is_some_and(|it| it.form == Form::BitOf);
        if !is_bit || self.terms.parts(bit) != [whole, index] {
            bit = self.compound(Form::BitOf, Type::BIT, &[whole, index])?;
        }
        self.terms.after_last_bit = bit.0 + 1;
        Ok(bit)
    }

    /// The term with these parts, unevaluated.
    pub(crate) fn compound(&mut self, form: Form, ty: Type, parts: &[Term]) -> Result<Term> {
        self.budget.work(parts.len())?;
        // Few terms differ only in their form, and hashing that takes a branch.
        // Four parts to a step shorten the chain of multiplications.
        let word = |first: Term, second: Term| u64::from(second.0) << 32 | u64::from(first.0);
        let (mut hasher, mut other) = (FxHasher::with_seed(ty.0 as usize), FxHasher::default());
        let (fours, rest) = parts.as_chunks();
        for &[a, b, c, d] in fours {
            hasher.write_u64(word(a, b));
            other.write_u64(word(c, d));
        }
        rest.iter().for_each(|part| hasher.write_u32(part.0));
        hasher.write_u64(other.finish());
        let found = self.terms.table.find(hasher.finish(), |id| {
            let node = self.terms.node(Term(id));
            (node.form, node.ty) == (form, ty) && self.terms.parts(Term(id)) == parts
        });
        found.map(Term).or_else(|vacancy| self.new_compound(form, ty, parts, vacancy))
    }

    #[inline(never)]
    fn new_compound(
        &mut self,
        form: Form,
        ty: Type,
        parts: &[Term],
        vacancy: FreeSlot,
    ) -> Result<Term> {
        let node = self.summarise(form, ty, parts)?;
        self.terms.parts.extend_from_slice(parts);
        let term = self.terms.push(node);
        self.terms.table.insert(vacancy, term.0);
        Ok(term)
    }

    fn summarise(&mut self, form: Form, ty: Type, parts: &[Term]) -> Result<Node> {
        limits::elements(parts.len() as i128)?;
        self.budget.allocate(NODE_BYTES + size_of_val(parts))?;
        let (mut shared, mut height, mut needs) = (!0, 0, self.own_needs(form, ty, parts));
        for &part in parts {
            let node = self.terms.node(part);
            (shared, height) = (shared & node.flags, height.max(node.height));
            needs |= node.needs;
        }
        if usize::from(height).max(self.types.depth(ty)) >= limits::NESTING {
            fail!("a value nests deeper than the limit of {}", limits::NESTING);
        }
        let concrete = match form {
            Form::Bits | Form::List | Form::Dag | Form::Apply(Op::Cond) => shared & CONCRETE != 0,
            Form::FieldOf => {
                self.field_of_def(parts[0], parts[1]).is_some_and(|it| self.terms.is_concrete(it))
            }
            _ => false,
        };
        let complete = self.counts_as_complete(form, shared & COMPLETE != 0);
        let closed = shared & CLOSED != 0 || self.binds_all(form, parts)?;
        let flag = |flag, is_set| if is_set { flag } else { 0 };
        Ok(Node {
            form,
            flags: flag(CONCRETE, concrete) | flag(COMPLETE, complete) | flag(CLOSED, closed),
            height: height + 1,
            ty,
            payload: self.terms.parts.len() as u64 | (parts.len() as u64) << 32,
            needs,
            memo: (0, Term::UNSET),
        })
    }
}
