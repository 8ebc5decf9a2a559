//! Spells types, terms and defs as LLVM does, which `!repr` makes part of the language.

use std::fmt::{self, Display, Write};

use super::{DefId, Form, Store, Symbol, Term, Type, TypeKind};
use crate::dialect::Feature;
use crate::operator::Op;

pub(crate) struct Printer<'a> {
    pub(crate) store: &'a Store,
    pub(crate) out: &'a mut dyn Write,
}

/// Refuses to grow past a length, because a small term can have a vast spelling.
struct Bounded {
    text: String,
    limit: usize,
}

impl Write for Bounded {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        let room = piece.floor_char_boundary(self.limit - self.text.len());
        self.text.push_str(&piece[..room]);
        if room == piece.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

impl Store {
    /// What `print` writes or, as an error, the first `limit` bytes of it.
    pub(crate) fn print_within(
        &self,
        limit: usize,
        print: impl FnOnce(&mut Printer<'_>) -> fmt::Result,
    ) -> Result<String, String> {
        let mut out = Bounded { text: String::new(), limit };
        match print(&mut Printer { store: self, out: &mut out }) {
            Ok(()) => Ok(out.text),
            Err(fmt::Error) => Err(out.text),
        }
    }

    /// A term, for a message.
    pub(crate) fn show(&self, term: Term) -> String {
        self.print_within(300, |printer| printer.term(term)).unwrap_or_else(|start| start + "...")
    }

    /// A term and its type, for a message.
    pub(crate) fn show_typed(&self, term: Term) -> String {
        format!("`{}`, of type {}", self.show(term), self.show_type(self.terms.ty(term)))
    }

    /// A name, for a message.
    pub(crate) fn show_name(&self, name: Term) -> String {
        self.terms.text(name).map_or_else(|| self.show(name), |it| self.spell(it).into_owned())
    }

    /// A type, for a message.
    pub(crate) fn show_type(&self, ty: Type) -> String {
        self.print_within(300, |printer| printer.ty(ty)).unwrap_or_else(|start| start + "...")
    }
}

impl Printer<'_> {
    fn put(&mut self, piece: impl Display) -> fmt::Result {
        write!(self.out, "{piece}")
    }

    fn symbol(&mut self, symbol: Symbol) -> fmt::Result {
        self.out.write_str(&self.store.spell(symbol))
    }

    fn unquoted(&mut self, term: Term) -> fmt::Result {
        match self.store.terms.text(term) {
            Some(symbol) => self.symbol(symbol),
            None => self.term(term),
        }
    }

    fn list<T>(
        &mut self,
        [open, close]: [&str; 2],
        items: impl IntoIterator<Item = T>,
        print: impl Fn(&mut Self, T) -> fmt::Result,
    ) -> fmt::Result {
        self.put(open)?;
        for (index, item) in items.into_iter().enumerate() {
            self.put(if index == 0 { "" } else { ", " })?;
            print(self, item)?;
        }
        self.put(close)
    }

    pub(crate) fn terms(&mut self, brackets: [&str; 2], terms: &[Term]) -> fmt::Result {
        self.list(brackets, terms.iter().copied(), Self::term)
    }

    fn ty(&mut self, ty: Type) -> fmt::Result {
        let store = self.store;
        match &store.types[ty] {
            TypeKind::None => self.put("?"),
            TypeKind::Bit => self.put("bit"),
            TypeKind::Int => self.put("int"),
            TypeKind::String => self.put("string"),
            TypeKind::Dag => self.put("dag"),
            TypeKind::Bits(width) => self.put(format_args!("bits<{width}>")),
            TypeKind::List(element) => self.list(["list<", ">"], [*element], Self::ty),
            TypeKind::Record(classes) => {
                let brackets = if classes.len() == 1 { ["", ""] } else { ["{", "}"] };
                self.list(
                    brackets,
                    classes.iter().map(|&it| store[it].signature.name),
                    Self::symbol,
                )
            }
        }
    }

    pub(crate) fn term(&mut self, term: Term) -> fmt::Result {
        let store = self.store;
        let terms = &store.terms;
        let parts = terms.parts(term);
        match terms.form(term) {
            Form::Unset => self.put("?"),
            Form::Bit | Form::Int => self.put(terms.number(term).unwrap_or_default()),
            Form::String => self.list(["\"", "\""], terms.text(term), Self::symbol),
            Form::Code => self.list(["[{", "}]"], terms.text(term), Self::symbol),
            Form::Variable => terms.variable(term).map_or(Ok(()), |name| self.symbol(name)),
            Form::Def => terms.def(term).map_or(Ok(()), |def| self.unquoted(store[def].body.name)),
            Form::AnonymousName => {
                self.list(["anonymous_", ""], terms.anonymous_number(term), Self::put)
            }
            Form::Type => self.ty(terms.ty(term)),
            Form::Bits => self.list(["{ ", " }"], parts.iter().rev().copied(), Self::term),
            Form::List => self.terms(["[", "]"], parts),
            Form::Dag => self.dag(term),
            Form::BitOf => self.term(parts[0]).and_then(|()| self.terms(["{", "}"], &parts[1..])),
            Form::FieldOf => {
                self.terms(["", "."], &parts[..1])?;
                self.unquoted(parts[1])
            }
            Form::Instance => {
                let (values, keys) = parts.split_at(parts.len() / 2);
                self.ty(terms.ty(term))?;
                self.pairs(["<", ">"], keys.iter().copied().zip(values.iter().copied()))
            }
            Form::Apply(op) => self.operator(op, terms.ty(term), parts),
        }
    }

    fn pairs(
        &mut self,
        brackets: [&str; 2],
        pairs: impl Iterator<Item = (Term, Term)>,
    ) -> fmt::Result {
        self.list(brackets, pairs, |printer, (key, value)| {
            printer.terms(["", ": "], &[key])?;
            printer.term(value)
        })
    }

    fn dag(&mut self, term: Term) -> fmt::Result {
        let Some(dag) = self.store.terms.dag(term) else { return Ok(()) };
        let named = |printer: &mut Self, value, sigil, name| {
            printer.term(value)?;
            if name == Term::UNSET {
                Ok(())
            } else {
                printer.list([sigil, ""], [name], Self::unquoted)
            }
        };
        self.put("(")?;
        let sigil = if self.store.dialect.has(Feature::OperatorNames) { ":$" } else { ":" };
        named(self, dag.operator, sigil, dag.name)?;
        let open = if dag.args.is_empty() { "" } else { " " };
        self.list([open, ")"], dag.args.iter().zip(dag.arg_names), |printer, (&arg, &name)| {
            named(printer, arg, ":$", name)
        })
    }

    fn operator(&mut self, op: Op, ty: Type, mut parts: &[Term]) -> fmt::Result {
        if let Op::Element | Op::Slice | Op::Span = op {
            self.term(parts[0])?;
            return self.terms(if op == Op::Span { ["...", ""] } else { ["[", "]"] }, &parts[1..]);
        }
        self.put(format_args!("!{}", op.name()))?;
        match op {
            Op::Cast | Op::GetDagArg => self.list(["<", ">"], [ty], Self::ty)?,
            Op::IsA | Op::Exists | Op::Instances => {
                self.terms(["<", ">"], &parts[..1])?;
                parts = &parts[1..];
            }
            Op::Cond => return self.pairs(["(", ")"], parts.chunks(2).map(|it| (it[0], it[1]))),
            _ => {}
        }
        // Each operand, and whether it is the name of a variable.
        let operands: &[(usize, bool)] = match op.bound_variables() {
            0 => return self.terms(["(", ")"], parts),
            1 => &[(1, true), (0, false), (2, false)],
            _ => &[(0, false), (1, false), (2, true), (3, true), (4, false)],
        };
        self.list(["(", ")"], operands, |printer, &(index, is_name)| {
            if is_name { printer.unquoted(parts[index]) } else { printer.term(parts[index]) }
        })
    }

    /// A def as `llvm-tblgen --print-records` shows it, after the word `def`.
    pub(crate) fn def(&mut self, def: DefId) -> fmt::Result {
        let store = self.store;
        let body = &store[def].body;
        self.unquoted(body.name)?;
        self.put(if body.shape.ancestors.is_empty() { " {" } else { " {\t//" })?;
        for &class in &body.shape.ancestors {
            self.list([" ", ""], [store[class].signature.name], Self::symbol)?;
        }
        self.put("\n")?;
        for (is_lax, lead) in [(true, "  field "), (false, "  ")] {
            let fields = body.shape.fields.iter().zip(&body.values);
            for (field, &value) in fields.filter(|(field, _)| field.is_lax == is_lax) {
                self.put(lead)?;
                match store.terms.form(value) {
                    Form::Code => self.put("code")?,
                    _ => self.ty(field.ty)?,
                }
                self.list([" ", " = "], [field.name], Self::symbol)?;
                self.terms(["", ";\n"], &[value])?;
            }
        }
        self.put("}\n")
    }
}
