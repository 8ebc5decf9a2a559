//! Values: literals, names, lists, bits and dags.
//!
//! An expected type is a hint: it types empty lists, and some mismatches are errors at once.

use std::sync::Arc;

use super::Parser;
use crate::dialect::Feature;
use crate::error::{Result, fail};
use crate::limits;
use crate::store::{DagParts, FewTerms, Form, Term, Type};
use crate::text::{Kind, unescape};

/// How a value is read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reading {
    Value,
    /// As part of a name: an unknown word is a string, and `{` ends the value.
    Text,
}

impl Parser<'_, '_> {
    pub(super) fn value(&mut self, expected: Option<Type>) -> Result<Term> {
        self.read(expected, Reading::Value)
    }

    pub(super) fn name_value(&mut self) -> Result<Term> {
        self.read(Some(Type::STRING), Reading::Text)
    }

    pub(super) fn read(&mut self, expected: Option<Type>, reading: Reading) -> Result<Term> {
        self.nested(|this| {
            let value = this.simple_value(expected, reading)?;
            this.suffixes(value, expected, reading)
        })
    }

    fn simple_value(&mut self, expected: Option<Type>, reading: Reading) -> Result<Term> {
        while !self.has(Feature::NoLeadingPaste) && self.eat(Kind::Paste) {}
        let value = match self.kind {
            Kind::Name => return self.named_value(reading),
            Kind::Bang => return self.operator(expected),
            Kind::OpenSquare => return self.list(expected),
            Kind::OpenBrace => return self.bits(),
            Kind::OpenParen => return self.dag(),
            Kind::Quoted => return self.string(),
            Kind::Number => return self.integer().and_then(|it| self.eval.store.int(it)),
            Kind::Binary => self.binary()?,
            Kind::Fragment => self.fragment()?,
            Kind::Question => Term::UNSET,
            Kind::True => Term::small_int(1),
            Kind::False => Term::small_int(0),
            _ => return self.unexpected("a value"),
        };
        self.advance();
        Ok(value)
    }

    fn named_value(&mut self, reading: Reading) -> Result<Term> {
        let (pos, name) = (self.pos, self.name("a name")?);
        match self.kind {
            Kind::Equals if self.has(Feature::NamedArguments) => {
                Ok(self.eval.store.string_of(name))
            }
            Kind::OpenAngle => {
                let Some(class) = self.eval.class(name)? else {
                    fail!("there is no class named `{}`", self.eval.store.spell(name));
                };
                let arguments =
                    self.arguments(&Arc::clone(&self.eval.store[class].signature), true)?;
                self.eval.instance(class, &arguments).map_err(|it| it.via(pos, "instantiated here"))
            }
            _ => self.look_up(name, reading == Reading::Text),
        }
    }

    /// A decimal or hexadecimal literal. One that fits only as unsigned wraps around.
    pub(super) fn integer(&mut self) -> Result<i64> {
        if self.kind != Kind::Number {
            return self.unexpected("a number");
        }
        let text = str::from_utf8(self.spelling).unwrap_or_default();
        let number = match text.strip_prefix("0x") {
            Some(digits) => u64::from_str_radix(digits, 16).map(u64::cast_signed),
            None if !self.has(Feature::UnsignedLiterals) => {
                Ok(text.parse().unwrap_or(if text.starts_with('-') { i64::MIN } else { i64::MAX }))
            }
            None => text.parse().or_else(|_| text.parse().map(u64::cast_signed)),
        };
        let Ok(number) = number else { fail!(at self.pos, "this number needs more than 64 bits") };
        self.advance();
        Ok(number)
    }

    /// A binary literal, which is as wide as it is written.
    fn binary(&mut self) -> Result<Term> {
        let digits = str::from_utf8(&self.spelling[2..]).unwrap_or_default();
        let number = match u64::from_str_radix(digits, 2) {
            parsed if !self.has(Feature::UnsignedLiterals) => {
                parsed.unwrap_or(u64::MAX).min(i64::MAX.cast_unsigned())
            }
            Ok(number) => number,
            Err(_) => fail!("this number needs more than 64 bits"),
        };
        let bits = (0..digits.len()).map(|index| Term::bit(index < 64 && number >> index & 1 != 0));
        self.eval.store.bits(&bits.collect::<Vec<_>>())
    }

    /// Adjacent string literals make one string.
    fn string(&mut self) -> Result<Term> {
        self.eval.buffer.clear();
        while self.kind == Kind::Quoted {
            unescape(self.spelling, &mut self.eval.buffer);
            self.advance();
        }
        self.eval.store.string(&self.eval.buffer)
    }

    /// The same code whether the file's lines end in LF or in CRLF.
    fn fragment(&mut self) -> Result<Term> {
        let mut code = Vec::with_capacity(self.spelling.len());
        for line in self.spelling[2..self.spelling.len() - 2].split_inclusive(|&it| it == b'\n') {
            match line.strip_suffix(b"\r\n") {
                Some(text) => code.extend(text.iter().chain(b"\n")),
                None => code.extend_from_slice(line),
            }
        }
        self.eval.store.string_or_code(&code, true)
    }

    /// Values between commas, up to and including `close`.
    fn values(&mut self, expected: Option<Type>, close: Kind, what: &str) -> Result<FewTerms> {
        self.advance();
        let mut values = FewTerms::new();
        let mut has_more = self.kind != close;
        while has_more {
            values.push(self.value(expected)?);
            has_more = self.eat(Kind::Comma) && self.kind != Kind::CloseSquare;
        }
        self.expect(close, what).map(|()| values)
    }

    fn bits(&mut self) -> Result<Term> {
        let values = self.values(None, Kind::CloseBrace, "`,` or `}`")?;
        let store = &mut self.eval.store;
        let mut bits = Vec::new();
        for &value in values.iter().rev() {
            match (store.terms.form(value), store.types.width(store.terms.ty(value))) {
                (Form::Bits | Form::Variable, Some(width)) => {
                    limits::elements((bits.len() + width) as i128)?;
                    for index in 0..width {
                        bits.push(store.bit_of(value, index)?);
                    }
                }
                _ => match store.cast(value, Type::BIT)? {
                    Some(bit) => bits.push(bit),
                    None => fail!("`{}` is not a bit", store.show(value)),
                },
            }
        }
        store.bits(&bits)
    }

    fn list(&mut self, expected: Option<Type>) -> Result<Term> {
        let wanted = expected.map(|ty| self.element_type(ty)).transpose()?;
        let items = self.values(wanted, Kind::CloseSquare, "`,` or `]`")?;
        let mut element = self.common_type(&items)?;
        if self.kind == Kind::OpenAngle {
            let stated = self.type_in_angles()?;
            element.map_or(Ok(()), |found| self.check_type(found, Some(stated)))?;
            element = Some(stated);
        }
        let Some(element) = element.or(wanted) else {
            fail!("cannot tell the type of this list; write it as `[...]<type>`");
        };
        self.check_type(element, wanted)?;
        self.eval.store.list(element, &items)
    }

    /// The element type of an expected type, where a list is found.
    pub(super) fn element_type(&self, expected: Type) -> Result<Type> {
        match self.eval.store.types.element(expected) {
            Some(element) => Ok(element),
            None => fail!("expected type {}, found a list", self.eval.store.show_type(expected)),
        }
    }

    /// A type for all the values that are not `?`.
    pub(super) fn common_type(&mut self, values: &[Term]) -> Result<Option<Type>> {
        let mut typed = values.iter().filter(|&&value| value != Term::UNSET);
        let Some(&first) = typed.next() else { return Ok(None) };
        typed.try_fold(self.ty(first), |ty, &value| self.join(ty, self.ty(value))).map(Some)
    }

    pub(super) fn join(&mut self, first: Type, second: Type) -> Result<Type> {
        let store = &mut self.eval.store;
        match store.join(first, second) {
            Some(ty) => Ok(ty),
            None => fail!(
                "types {} and {} do not match",
                store.show_type(first),
                store.show_type(second)
            ),
        }
    }

    pub(super) fn check_type(&self, found: Type, expected: Option<Type>) -> Result<()> {
        let store = &self.eval.store;
        match expected {
            Some(expected) if !store.is_convertible(found, expected) => {
                fail!(
                    "expected type {}, found {}",
                    store.show_type(expected),
                    store.show_type(found)
                )
            }
            _ => Ok(()),
        }
    }

    fn dag(&mut self) -> Result<Term> {
        self.advance();
        let is_operator = match self.kind {
            Kind::Name | Kind::Question => true,
            Kind::OpenSquare => self.has(Feature::ListOperators),
            _ => matches!(self.spelling, b"!cast" | b"!getdagop" | b"!getop"),
        };
        if !is_operator {
            return self.unexpected("the operator of a dag");
        }
        let (operator, name) = self.dag_entry()?;
        let (mut args, mut arg_names) = (Vec::new(), Vec::new());
        let mut has_more = self.kind != Kind::CloseParen;
        while has_more {
            let (arg, name) = self.dag_entry()?;
            args.push(arg);
            arg_names.push(name);
            has_more = self.eat(Kind::Comma);
        }
        self.expect(Kind::CloseParen, "`,` or `)`")?;
        let parts = DagParts { args: &args, operator, arg_names: &arg_names, name }.flatten();
        self.eval.store.compound(Form::Dag, Type::DAG, &parts)
    }

    /// `value`, `value:$name` or `$name`
    fn dag_entry(&mut self) -> Result<(Term, Term)> {
        let mut value = Term::UNSET;
        if self.kind != Kind::DagName {
            value = self.value(None)?;
            if !self.eat(Kind::Colon) {
                return Ok((value, Term::UNSET));
            }
        }
        let spelling = self.spelling;
        self.expect(Kind::DagName, "a `$name`")?;
        Ok((value, self.eval.store.string(&spelling[1..])?))
    }
}
