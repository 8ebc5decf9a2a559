//! Bang operators: their operands, and the types of their results.

use super::Parser;
use super::scope::ScopeKind;
use crate::dialect::Feature;
use crate::error::{At, Result, fail};
use crate::eval::Owner;
use crate::operator::Op;
use crate::store::{Symbol, Term, Type, TypeKind};
use crate::text::Kind;

/// What an operand must be.
#[derive(Clone, Copy)]
enum Wanted {
    Anything,
    /// Anything but `?`.
    Typed,
    /// A value of this type or, where LLVM allows it, of one that converts.
    Like(Type),
    Exactly(Type),
    ExactlyOrUnset(Type),
    List,
    ListOrUnset,
    /// A list, a dag or a string.
    Sized,
    /// An int or a string.
    Key,
    /// Something that converts to an int, or a string.
    Ordered,
    /// As `Ordered`, or a record.
    Comparable,
}

/// The type of an operator's result, and its operands.
type Application = (Type, Vec<Term>);

impl Parser<'_, '_> {
    pub(super) fn operator(&mut self, expected: Option<Type>) -> Result<Term> {
        let word = str::from_utf8(&self.spelling[1..]).unwrap_or_default();
        let op = match word {
            "getop" if !self.has(Feature::NoOldDagSpellings) => Some(Op::GetDagOp),
            "setop" if !self.has(Feature::NoOldDagSpellings) => Some(Op::SetDagOp),
            _ => Op::named(word),
        };
        let op = match op {
            Some(op) if self.eval.store.dialect.has_operator(op) => op,
            Some(_) => fail!("`!{word}` needs a later release of LLVM"),
            None => fail!("there is no operator `!{word}`"),
        };
        self.advance();
        let stated = self.stated_type(op)?;
        self.expect(Kind::OpenParen, "`(`")?;
        let (ty, mut args) = self.application(op, stated, expected)?;
        self.expect(Kind::CloseParen, "`)`")?;

        use Op::*;
        if matches!(op, Add | And | Con | ListConcat | Mul | Or | StrConcat | Xor) {
            while let [_, .., left, right] = args[..] {
                args.truncate(args.len() - 2);
                args.push(self.apply(op, ty, &[left, right])?);
            }
        }
        self.apply(if op == Switch { Cond } else { op }, ty, &args)
    }

    /// The `<type>` of the operators that take one.
    fn stated_type(&mut self, op: Op) -> Result<Type> {
        let is_stated =
            matches!(op, Op::Cast | Op::Exists | Op::GetDagArg | Op::Instances | Op::IsA)
                || (op == Op::GetDagOp && self.kind == Kind::OpenAngle);
        if !is_stated {
            return Ok(Type::ANY_RECORD);
        }
        if self.cursor.clone().next().0 == Kind::Code && self.has(Feature::CodeIsString) {
            fail!("an operator takes the type `string`, not `code`");
        }
        let ty = self.type_in_angles()?;
        if op == Op::GetDagOp && self.eval.store.types.classes(ty).is_none() {
            fail!("the type of `!getdagop` must be a class");
        }
        Ok(ty)
    }

    fn application(&mut self, op: Op, stated: Type, expected: Option<Type>) -> Result<Application> {
        use {Op::*, Wanted::*};
        let [bit, int, string, dag] = [Type::BIT, Type::INT, Type::STRING, Type::DAG];
        let (ty, operands): (Type, &[Wanted]) = match op {
            Cast | GetDagOp => return Ok((stated, self.operands(&[Anything])?)),
            Not | LogTwo | Initialized => return Ok((int, self.operands(&[Anything])?)),
            Size | Empty => return Ok((int, self.operands(&[Sized])?)),
            Repr | ToLower | ToUpper | GetDagOpName => {
                return Ok((string, self.operands(&[Anything])?));
            }
            SetDagArg => return Ok((dag, self.operands(&[Anything, Key, Anything])?)),
            SetDagName => {
                return Ok((dag, self.operands(&[Anything, Key, ExactlyOrUnset(string)])?));
            }
            IsA | Exists | Instances => return self.type_query(op, stated),
            Head | Tail | ListFlatten => return self.list_part(op),
            ListConcat | ListRemove => return self.lists(op, expected),
            ListSplat => return self.splat(expected),
            Range => return self.range(),
            Dag => return self.dag_from_lists(),
            If | Subst => return self.selection(op, expected),
            Cond => return self.cases(None, expected),
            Switch => {
                let key = self.operand(Typed)?;
                self.expect(Kind::Comma, "`,`")?;
                return self.cases(Some(key), expected);
            }
            Foreach | Filter | Sort => return self.comprehension(op, expected),
            Foldl => return self.foldl(),

            Add | And | Mul | Or | Xor | Sub | Div | Shl | Sra | Srl => {
                (int, &[Like(int), Like(int)])
            }
            StrConcat => (string, &[Like(string), Like(string)]),
            Con => (dag, &[Like(dag), Like(dag)]),
            Match => (bit, &[Like(string), Like(string)]),
            Eq | Ne => (bit, &[Comparable]),
            Lt | Le | Gt | Ge => (bit, &[Ordered]),
            Interleave => (string, &[List, Exactly(string)]),
            Substr => (string, &[ExactlyOrUnset(string), ExactlyOrUnset(int)]),
            Find => (int, &[ExactlyOrUnset(string), ExactlyOrUnset(string)]),
            GetDagArg => (stated, &[Like(dag), Ordered]),
            GetDagName => (string, &[Like(dag), Like(int)]),
            SetDagOp => (dag, &[Like(dag), Like(Type::ANY_RECORD)]),
            SetDagOpName => (dag, &[Like(dag), Like(string)]),
            Element | Slice | Span => fail!("a subscript is not written with `!`"),
        };
        self.check_type(ty, expected)?;
        let mut args = self.operands(operands)?;
        match op {
            Add | And | Con | Mul | Or | StrConcat | Xor => {
                while self.eat(Kind::Comma) {
                    args.push(self.operand(operands[0])?);
                }
            }
            Eq | Ne | Lt | Le | Gt | Ge => args.push(self.next_operand(Like(self.ty(args[0])))?),
            Substr | Find if self.eat(Kind::Comma) => args.push(self.operand(ExactlyOrUnset(int))?),
            Substr | Find => {
                args.push(self.eval.store.int(if op == Find { 0 } else { i64::MAX })?)
            }
            Interleave if self.element_type(self.ty(args[0]))? != string => {
                self.check_type(self.element_type(self.ty(args[0]))?, Some(int))?;
            }
            _ => {}
        }
        Ok((ty, args))
    }

    fn operands(&mut self, wanted: &[Wanted]) -> Result<Vec<Term>> {
        let mut args = Vec::with_capacity(4);
        for &next in wanted {
            args.push(if args.is_empty() { self.operand(next)? } else { self.next_operand(next)? });
        }
        Ok(args)
    }

    fn next_operand(&mut self, wanted: Wanted) -> Result<Term> {
        self.expect(Kind::Comma, "`,` and another operand")?;
        self.operand(wanted)
    }

    fn operand(&mut self, wanted: Wanted) -> Result<Term> {
        let pos = self.pos;
        let value = self.value(if let Wanted::Like(ty) = wanted { Some(ty) } else { None })?;
        let (ty, store) = (self.ty(value), &mut self.eval.store);
        let is_list = store.types.element(ty).is_some();
        let is_ordered = ty == Type::STRING || store.is_convertible(ty, Type::INT);
        let what = match wanted {
            Wanted::Typed if ty == Type::NONE => "a value that has a type".to_owned(),
            Wanted::Like(like) if store.join(like, ty).is_none() => store.show_type(like),
            Wanted::Exactly(exact) if ty != exact => store.show_type(exact),
            Wanted::ExactlyOrUnset(exact) if ty != exact && ty != Type::NONE => {
                store.show_type(exact)
            }
            Wanted::List if !is_list => "a list".to_owned(),
            Wanted::ListOrUnset if !is_list && ty != Type::NONE => "a list".to_owned(),
            Wanted::Sized if !is_list && ty != Type::DAG && ty != Type::STRING => {
                "a list, a dag or a string".to_owned()
            }
            Wanted::Key if ty != Type::INT && ty != Type::STRING => "an int or a string".to_owned(),
            Wanted::Ordered if !is_ordered => "a number or a string".to_owned(),
            Wanted::Comparable if !is_ordered && store.types.classes(ty).is_none() => {
                "a number, a string or a record".to_owned()
            }
            _ => return Ok(value),
        };
        fail!(at pos, "expected {what}, found {}", store.show_typed(value))
    }

    fn type_query(&mut self, op: Op, stated: Type) -> Result<Application> {
        let subject = match op {
            Op::IsA => self.operand(Wanted::Anything)?,
            Op::Instances if self.kind == Kind::CloseParen => self.eval.store.string(b".*")?,
            _ => self.operand(Wanted::Exactly(Type::STRING))?,
        };
        let ty = if op == Op::Instances { self.eval.store.types.list(stated) } else { Type::INT };
        Ok((ty, vec![self.eval.store.type_term(stated)?, subject]))
    }

    fn list_part(&mut self, op: Op) -> Result<Application> {
        let list = self.operand(Wanted::List)?;
        let element = match self.eval.store.terms.list(list) {
            Some([]) => fail!("`!{}` of an empty list", op.name()),
            Some([Term::UNSET, ..]) => fail!("`!{}` of a list that starts with `?`", op.name()),
            Some(&[first, ..]) => self.ty(first),
            None => self.element_type(self.ty(list))?,
        };
        let types = &mut self.eval.store.types;
        let is_element =
            op == Op::Head || (op == Op::ListFlatten && types.element(element).is_some());
        Ok((if is_element { element } else { types.list(element) }, vec![list]))
    }

    /// Operands whose common type is that of the result.
    fn lists(&mut self, op: Op, expected: Option<Type>) -> Result<Application> {
        let first = self.operand(expected.map_or(Wanted::List, Wanted::Like))?;
        let mut ty = self.join(expected.unwrap_or(self.ty(first)), self.ty(first))?;
        let mut args = vec![first];
        while args.len() == 1 || (op == Op::ListConcat && self.kind == Kind::Comma) {
            let next = self.next_operand(Wanted::Like(ty))?;
            ty = self.join(ty, self.ty(next))?;
            args.push(next);
        }
        Ok((ty, args))
    }

    fn splat(&mut self, expected: Option<Type>) -> Result<Application> {
        let args = self.operands(&[Wanted::Typed, Wanted::Exactly(Type::INT)])?;
        let ty = self.eval.store.types.list(self.eval.store.terms.ty(args[0]));
        self.check_type(ty, expected).map(|()| (ty, args))
    }

    fn range(&mut self) -> Result<Application> {
        let (pos, first) = (self.pos, self.operand(Wanted::Typed)?);
        let mut args = vec![Term::small_int(0), first, Term::small_int(1)];
        if self.eval.store.types.element(self.ty(first)).is_some() {
            args[1] = self.apply(Op::Size, Type::INT, &[first])?;
        } else if self.ty(first) != Type::INT {
            fail!(at pos, "`!range` takes a list or ints");
        } else if self.eat(Kind::Comma) {
            (args[0], args[1]) = (first, self.operand(Wanted::Exactly(Type::INT))?);
            if self.has(Feature::RangeStep) && self.eat(Kind::Comma) {
                args[2] = self.operand(Wanted::Exactly(Type::INT))?;
            }
        }
        Ok((self.eval.store.types.list(Type::INT), args))
    }

    fn dag_from_lists(&mut self) -> Result<Application> {
        let names = Wanted::ExactlyOrUnset(self.eval.store.types.list(Type::STRING));
        let args = self.operands(&[Wanted::Anything, Wanted::ListOrUnset, names])?;
        if args[1..] == [Term::UNSET; 2] {
            fail!("`!dag` needs arguments or names");
        }
        Ok((Type::DAG, args))
    }

    /// `!if` and `!subst`, whose result is one of their last two operands.
    fn selection(&mut self, op: Op, expected: Option<Type>) -> Result<Application> {
        let mut args = self.operands(&[Wanted::Anything])?;
        for _ in 0..2 {
            self.expect(Kind::Comma, "`,` and another operand")?;
            args.push(self.value(expected)?);
        }
        let ty = self.result_type(&args[if op == Op::If { 1 } else { 2 }..])?;
        Ok((ty, args))
    }

    fn result_type(&mut self, results: &[Term]) -> Result<Type> {
        match self.common_type(results)? {
            Some(ty) => Ok(ty),
            None => fail!("cannot tell the type of the result, which is only ever `?`"),
        }
    }

    /// The pairs of a `!cond`, or those of a `!switch` on `key` as a `!cond` would have them.
    fn cases(&mut self, key: Option<Term>, expected: Option<Type>) -> Result<Application> {
        let (mut tests, mut results) = (Vec::new(), Vec::new());
        loop {
            let test = self.value(None)?;
            if key.is_some() && !tests.is_empty() && self.kind == Kind::CloseParen {
                let converted = expected.map(|ty| self.eval.store.convert(test, ty)).transpose()?;
                results.push(converted.flatten().unwrap_or(test));
                break;
            }
            self.expect(Kind::Colon, "`:`")?;
            tests.push(test);
            results.push(self.value(expected)?);
            if key.is_some() {
                self.expect(Kind::Comma, "`,` and another case or the default")?;
            } else if !self.eat(Kind::Comma) || self.kind == Kind::CloseParen {
                break;
            }
        }
        let ty = self.result_type(&results)?;
        if let Some(key) = key {
            self.common_type(&[&[key], &tests[..]].concat())?;
            for test in &mut tests {
                *test = self.apply(Op::Eq, Type::BIT, &[key, *test])?;
            }
            tests.push(Term::small_int(1));
        }
        Ok((ty, tests.into_iter().zip(results).flat_map(<[Term; 2]>::from).collect()))
    }

    fn bound_name(&mut self) -> Result<Symbol> {
        let (pos, name) = (self.pos, self.name("the name of a variable")?);
        self.check_bindable(name).at(pos)?;
        self.expect(Kind::Comma, "`,`").map(|()| name)
    }

    /// Reads an operand in which `name` is bound. LLVM treats it as part of a record.
    fn binding<T>(&mut self, name: Symbol, ty: Type, read: impl FnOnce(&mut Self) -> T) -> T {
        let owner = self.owner.or(Owner::named(Term::UNSET));
        self.with_owner(owner, |this| this.in_scope(ScopeKind::Binder(name, ty), read))
    }

    fn comprehension(&mut self, op: Op, expected: Option<Type>) -> Result<Application> {
        let name = self.bound_name()?;
        let items = self.operand(if op == Op::Foreach { Wanted::Typed } else { Wanted::List })?;
        self.expect(Kind::Comma, "`,`")?;
        let (item, hint) = match self.eval.store.types[self.ty(items)] {
            TypeKind::List(item) => (item, expected.map(|ty| self.element_type(ty)).transpose()?),
            TypeKind::Dag => self.check_type(Type::DAG, expected).map(|()| (Type::DAG, None))?,
            _ => fail!("`!foreach` needs a list or a dag"),
        };
        let hint = match op {
            Op::Foreach => hint,
            Op::Filter => hint.and(Some(Type::INT)),
            _ => None,
        };
        let body = self.binding(name, item, |this| this.value(hint))?;
        let mut ty = self.ty(items);
        if op == Op::Foreach && ty != Type::DAG {
            let element = self.result_type(&[body])?;
            ty = self.eval.store.types.list(element);
        }
        Ok((ty, vec![items, self.eval.store.string_of(name), body]))
    }

    fn foldl(&mut self) -> Result<Application> {
        let mut args = self.operands(&[Wanted::Typed, Wanted::List])?;
        let (ty, element) = (self.ty(args[0]), self.element_type(self.ty(args[1]))?);
        self.expect(Kind::Comma, "`,`")?;
        let (total, item) = (self.bound_name()?, self.bound_name()?);
        let body = self.binding(total, ty, |this| {
            this.binding(item, element, |this| this.operand(Wanted::Exactly(ty)))
        })?;
        args.extend([self.eval.store.string_of(total), self.eval.store.string_of(item), body]);
        Ok((ty, args))
    }
}
