//! Types, the parameters of classes and multiclasses, and the arguments given for them.

use std::sync::Arc;

use super::{Parser, Target};
use crate::dialect::Feature;
use crate::error::{At, Remark, Result, fail};
use crate::eval::Argument;
use crate::store::{Field, Parameter, Signature, Symbol, Term, Type};
use crate::text::Kind;
use crate::{Severity, limits};

impl Parser<'_, '_> {
    pub(super) fn type_name(&mut self) -> Result<Type> {
        let pos = self.pos;
        let ty = match self.kind {
            Kind::Bit => Type::BIT,
            Kind::Int => Type::INT,
            Kind::String | Kind::Code => Type::STRING,
            Kind::Dag => Type::DAG,
            Kind::Bits => {
                self.advance();
                self.expect(Kind::OpenAngle, "`<`")?;
                let width = limits::elements(self.integer()?.into()).at(pos)?;
                self.expect(Kind::CloseAngle, "`>`")?;
                return Ok(self.eval.store.types.bits(width));
            }
            Kind::List => {
                self.advance();
                let element = self.type_in_angles()?;
                // A value of the type is held to the limit on nesting, even through `deftype`s.
                self.eval.store.list(element, &[])?;
                return Ok(self.eval.store.types.list(element));
            }
            _ => {
                let name = self.name("a type")?;
                return match self.eval.named_type(name)? {
                    Some(ty) => Ok(ty),
                    None => {
                        fail!(at pos, "there is no class named `{}`", self.eval.store.spell(name))
                    }
                };
            }
        };
        self.advance();
        Ok(ty)
    }

    pub(super) fn type_in_angles(&mut self) -> Result<Type> {
        self.expect(Kind::OpenAngle, "`<` and a type")?;
        let ty = self.nested(Self::type_name)?;
        self.expect(Kind::CloseAngle, "`>`").map(|()| ty)
    }

    /// `field? type name`
    pub(super) fn declared_field(&mut self) -> Result<Field> {
        let is_lax = self.eat(Kind::Field);
        let ty = self.type_name()?;
        if self.spelling == b"NAME" {
            fail!(at self.pos, "`NAME` is reserved");
        }
        Ok(Field { name: self.name("a name")?, ty, is_lax })
    }

    /// The signature of a class or multiclass, so far without parameters.
    pub(super) fn new_signature(&mut self, name: Symbol, separator: &str) -> Result<Signature> {
        let variable =
            [self.eval.store.symbols.bytes(name), separator.as_bytes(), b"NAME"].concat();
        Ok(Signature {
            name,
            name_variable: self.eval.store.symbol(&variable)?,
            parameters: Vec::new(),
        })
    }

    fn signature_mut(&mut self) -> Option<&mut Signature> {
        match self.target {
            Some(Target::Class(class)) => {
                Some(Arc::make_mut(&mut self.eval.store[class].signature))
            }
            _ => self.multiclass.as_mut(),
        }
    }

    /// The parameters of the open class or multiclass, if it has any.
    pub(super) fn parameters(&mut self) -> Result<()> {
        if !self.eat(Kind::OpenAngle) {
            return Ok(());
        }
        loop {
            self.nested(Self::parameter_declaration)?;
            if !self.eat(Kind::Comma) {
                return self.expect(Kind::CloseAngle, "`,` or `>`");
            }
        }
    }

    fn parameter_declaration(&mut self) -> Result<()> {
        let pos = self.pos;
        let field @ Field { name, ty, .. } = self.declared_field()?;
        let Some(signature) = self.signature_mut() else { return Ok(()) };
        let (name_variable, count) = (signature.name_variable, signature.parameters.len());
        if signature.parameters.iter().any(|parameter| parameter.name == name) {
            fail!("there is already a parameter named `{}`", self.eval.store.spell(name));
        }
        let store = &mut self.eval.store;
        store.budget.work(count)?;
        let prefix = store.symbols.bytes(name_variable).strip_suffix(b"NAME").unwrap_or_default();
        let variable = store.symbol(&[prefix, store.symbols.bytes(name)].concat())?;
        // Making the variable now deals neighbouring parameters different bits of `Needs`.
        store.variable(variable, ty)?;
        self.unused.push((variable, pos));
        let default = if self.eat(Kind::Equals) { self.value(Some(ty))? } else { Term::UNSET };
        let parameter =
            Parameter { name, variable, ty, default: self.eval.field_value(field, default)? };
        self.signature_mut().into_iter().for_each(|it| it.parameters.push(parameter));
        Ok(())
    }

    /// Ends the scope of the parameters.
    pub(super) fn warn_of_unused_parameters(&mut self) {
        for (variable, pos) in std::mem::take(&mut self.unused) {
            if self.has(Feature::UnusedParameterWarnings) && !self.eval.leaves_out_fields() {
                let message =
                    format!("unused template argument: {}", self.eval.store.spell(variable));
                let topic = Some(crate::Topic::UnusedArgument);
                self.eval.remarks.push(Remark { severity: Severity::Warning, pos, message, topic });
            }
        }
    }

    /// `<arguments>`, if they are there, cast to their parameters' types if `casts`.
    pub(super) fn arguments(
        &mut self,
        signature: &Signature,
        casts: bool,
    ) -> Result<Vec<Argument>> {
        let pos = self.pos;
        let mut arguments: Vec<Argument> = Vec::new();
        if self.eat(Kind::OpenAngle) && !self.eat(Kind::CloseAngle) {
            arguments.reserve(signature.parameters.len());
            loop {
                let start = self.pos;
                let mut argument = self.argument(signature, &arguments).at(start)?;
                if casts && self.has(Feature::EarlyArgumentCasts) {
                    let parameter = signature.parameters[argument.parameter];
                    argument.value = self.cast_argument(parameter, argument.value).at(start)?;
                }
                arguments.push(argument);
                if !self.eat(Kind::Comma) {
                    break self.expect(Kind::CloseAngle, "`,` or `>`")?;
                }
            }
        }
        let store = &mut self.eval.store;
        store.budget.work(signature.parameters.len() * (1 + arguments.len() / 8))?;
        let positional = arguments.partition_point(|argument| !argument.is_named);
        for (index, parameter) in signature.parameters.iter().enumerate().skip(positional) {
            if !store.terms.is_complete(parameter.default)
                && arguments.iter().all(|argument| argument.parameter != index)
            {
                let (template, name) = (store.spell(signature.name), store.spell(parameter.name));
                fail!(at pos, "`{template}` needs a value for `{name}`");
            }
        }
        Ok(arguments)
    }

    fn argument(&mut self, signature: &Signature, earlier: &[Argument]) -> Result<Argument> {
        let Some(next) = signature.parameters.get(earlier.len()) else {
            let (name, count) = (self.eval.store.spell(signature.name), earlier.len());
            fail!("too many arguments: `{name}` takes {count}");
        };
        let follows_named = earlier.last().is_some_and(|argument| argument.is_named);
        let value = self.value((!follows_named).then_some(next.ty))?;
        if !self.has(Feature::NamedArguments) || !self.eat(Kind::Equals) {
            if follows_named {
                fail!("a positional argument cannot follow a named one");
            }
            return Ok(Argument { parameter: earlier.len(), value, is_named: false });
        }

        let store = &self.eval.store;
        let name = store.terms.text(value);
        let Some(parameter) = signature.parameters.iter().position(|it| Some(it.name) == name)
        else {
            fail!(
                "`{}` has no parameter `{}`",
                store.spell(signature.name),
                store.show_name(value)
            );
        };
        if earlier.iter().any(|argument| argument.parameter == parameter) {
            fail!("`{}` is given twice", store.show_name(value));
        }
        match self.value(Some(signature.parameters[parameter].ty))? {
            Term::UNSET => fail!("a named argument cannot be `?`"),
            value => Ok(Argument { parameter, value, is_named: true }),
        }
    }

    fn cast_argument(&mut self, parameter: Parameter, value: Term) -> Result<Term> {
        let store = &mut self.eval.store;
        let Some(value) = store.cast(value, parameter.ty)? else {
            let (name, ty) = (store.spell(parameter.name), store.show_type(parameter.ty));
            fail!("parameter `{name}` has type {ty} and cannot take {}", store.show_typed(value));
        };
        Ok(value)
    }
}
