//! Borrowed views of field values.

use std::fmt;

use smallvec::SmallVec;

use crate::store::{Form, Printer, Term};
use crate::{Record, Records};

/// The value of a field. `Display` spells it as LLVM does, except that code is shown as a string.
#[derive(Clone, Copy, Debug)]
pub enum Value<'a> {
    /// `?`
    Unset,
    /// A `bit`.
    Bit(bool),
    /// A `bits<n>`.
    Bits(Bits<'a>),
    /// An `int`.
    Int(i64),
    /// A string or a code fragment. Bytes that are not UTF-8 are shown as U+FFFD.
    String(&'a str),
    /// A `list<...>`.
    List(List<'a>),
    /// A `dag`.
    Dag(Dag<'a>),
    /// A record.
    Def(Record<'a>),
    /// An expression that has no value, such as a bit of an operand in an instruction's encoding.
    Unresolved(Unresolved<'a>),
}

impl<'a> Value<'a> {
    #[inline]
    pub(crate) fn new(records: &'a Records, term: Term) -> Self {
        let terms = &records.store.terms;
        let known = match terms.form(term) {
            Form::Unset => Some(Self::Unset),
            Form::Bit => Some(Self::Bit(term == Term::bit(true))),
            Form::Int => terms.int(term).map(Self::Int),
            Form::String | Form::Code => terms.text(term).map(|it| Self::String(records.str(it))),
            Form::Def => terms.def(term).map(|def| Self::Def(records.record(def))),
            Form::Bits => Some(Self::Bits(Bits { records, term })),
            Form::List => Some(Self::List(List { records, items: terms.parts(term) })),
            Form::Dag => Some(Self::Dag(Dag { records, term })),
            _ => None,
        };
        known.unwrap_or(Self::Unresolved(Unresolved { records, term }))
    }

    /// An int, a bit, or bits that are all set.
    pub fn as_int(self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(number),
            Self::Bit(bit) => Some(bit.into()),
            Self::Bits(bits) => bits.records.store.terms.number(bits.term),
            _ => None,
        }
    }

    /// A bit, or the int 0 or 1.
    pub fn as_bool(self) -> Option<bool> {
        match self {
            Self::Bit(bit) => Some(bit),
            Self::Int(number @ (0 | 1)) => Some(number == 1),
            _ => None,
        }
    }

    /// A string or a code fragment.
    pub fn as_str(self) -> Option<&'a str> {
        if let Self::String(text) = self { Some(text) } else { None }
    }

    /// A `bits<n>`.
    pub fn as_bits(self) -> Option<Bits<'a>> {
        if let Self::Bits(bits) = self { Some(bits) } else { None }
    }

    /// A list.
    pub fn as_list(self) -> Option<List<'a>> {
        if let Self::List(list) = self { Some(list) } else { None }
    }

    /// A dag.
    pub fn as_dag(self) -> Option<Dag<'a>> {
        if let Self::Dag(dag) = self { Some(dag) } else { None }
    }

    /// A record.
    pub fn as_def(self) -> Option<Record<'a>> {
        if let Self::Def(def) = self { Some(def) } else { None }
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Unset => f.write_str("?"),
            Self::Bit(bit) => write!(f, "{}", u8::from(bit)),
            Self::Int(number) => write!(f, "{number}"),
            Self::String(text) => write!(f, "\"{text}\""),
            Self::Def(def) => f.write_str(def.name()),
            Self::List(List { records, items }) => {
                Printer { store: &records.store, out: f }.terms(["[", "]"], items)
            }
            Self::Bits(Bits { records, term })
            | Self::Dag(Dag { records, term })
            | Self::Unresolved(Unresolved { records, term }) => {
                Printer { store: &records.store, out: f }.term(term)
            }
        }
    }
}

/// The bits of a `bits<n>`.
#[derive(Clone, Copy)]
pub struct Bits<'a> {
    records: &'a Records,
    term: Term,
}

impl<'a> Bits<'a> {
    /// Which of the lowest 64 bits of each variable it holds, as an encoding does of its operands.
    pub fn variables(self) -> Vec<(&'a str, u64)> {
        let (terms, mut found) = (&self.records.store.terms, SmallVec::<[(Term, u64); 16]>::new());
        for &bit in self.items().items.iter().filter(|bit| !bit.is_plain_bit()) {
            let (whole, number) = match (terms.form(bit), terms.parts(bit)) {
                (Form::BitOf, &[whole, number]) => (whole, terms.int(number).unwrap_or(0)),
                (Form::Variable, _) => (bit, 0),
                _ => continue,
            };
            let mask = 1u64.checked_shl(number as u32).unwrap_or(0);
            match found.iter_mut().rfind(|it| it.0 == whole) {
                Some(earlier) => earlier.1 |= mask,
                None => found.push((whole, mask)),
            }
        }
        let named = |(whole, mask)| Some((self.records.str(terms.variable(whole)?), mask));
        found.into_iter().filter_map(named).collect()
    }

    fn items(self) -> List<'a> {
        List { records: self.records, items: self.records.store.terms.parts(self.term) }
    }

    /// The width.
    pub fn len(self) -> usize {
        self.items().len()
    }

    /// Whether the width is 0.
    pub fn is_empty(self) -> bool {
        self.items().is_empty()
    }

    /// The bits, lowest first: each a `Bit`, `Unset` or `Unresolved`.
    pub fn iter(self) -> impl ExactSizeIterator<Item = Value<'a>> + DoubleEndedIterator {
        self.items().iter()
    }
}

/// The elements of a list, or the arguments of a dag.
#[derive(Clone, Copy)]
pub struct List<'a> {
    records: &'a Records,
    items: &'a [Term],
}

impl<'a> List<'a> {
    /// The number of elements.
    pub fn len(self) -> usize {
        self.items.len()
    }

    /// Whether there are no elements.
    pub fn is_empty(self) -> bool {
        self.items.is_empty()
    }

    /// The element at `index`.
    pub fn get(self, index: usize) -> Option<Value<'a>> {
        self.items.get(index).map(|&item| Value::new(self.records, item))
    }

    /// The elements, in order.
    pub fn iter(self) -> impl ExactSizeIterator<Item = Value<'a>> + DoubleEndedIterator {
        self.items.iter().map(move |&item| Value::new(self.records, item))
    }
}

/// `(operator:$name argument:$name, ...)`
#[derive(Clone, Copy)]
pub struct Dag<'a> {
    records: &'a Records,
    term: Term,
}

impl<'a> Dag<'a> {
    /// The operator, usually a record.
    pub fn operator(self) -> Value<'a> {
        let dag = self.records.store.terms.dag(self.term);
        dag.map_or(Value::Unset, |dag| Value::new(self.records, dag.operator))
    }

    /// The name after the operator, without its `$`.
    pub fn name(self) -> Option<&'a str> {
        Value::new(self.records, self.records.store.terms.dag(self.term)?.name).as_str()
    }

    /// The arguments. One that has only a name is `Unset`.
    pub fn args(self) -> List<'a> {
        let dag = self.records.store.terms.dag(self.term);
        List { records: self.records, items: dag.map_or(&[], |dag| dag.args) }
    }

    /// The name of the argument at `index`, without its `$`.
    pub fn arg_name(self, index: usize) -> Option<&'a str> {
        let name = self.records.store.terms.dag(self.term)?.arg_names.get(index)?;
        Value::new(self.records, *name).as_str()
    }
}

/// An expression that has no value. [`Value`]'s `Display` spells it.
#[derive(Clone, Copy)]
pub struct Unresolved<'a> {
    records: &'a Records,
    term: Term,
}

macro_rules! debug_as_value {
    ($($view:ident)*) => {$(
        impl fmt::Debug for $view<'_> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}", Value::$view(*self))
            }
        }
    )*};
}
debug_as_value!(Bits List Dag Unresolved);

/// Equal values of one [`Records`] are one term, so these take constant time.
macro_rules! compare_as_term {
    ($($view:ident)*) => {$(
        impl PartialEq for $view<'_> {
            fn eq(&self, other: &Self) -> bool {
                self.term == other.term && std::ptr::eq(self.records, other.records)
            }
        }

        impl Eq for $view<'_> {}

        impl std::hash::Hash for $view<'_> {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.term.hash(state);
            }
        }
    )*};
}
compare_as_term!(Bits Dag);
