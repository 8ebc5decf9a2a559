//! Builds a record: an empty draft inherits from its classes, and is then completed as a def.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::resolve::{Pass, Source};
use super::{Binding, Context, Evaluator, Owner};
use crate::Severity;
use crate::dialect::Feature;
use crate::error::{At, Error, Remark, Result, fail};
use crate::store::{
    Check, ClassId, DefId, Draft, FewTerms, Field, Form, Origin, Parameter, Shape, Signature, Term,
};

/// A template argument as it was written.
#[derive(Clone, Copy)]
pub(crate) struct Argument {
    pub(crate) parameter: usize,
    pub(crate) value: Term,
    pub(crate) is_named: bool,
}

/// What becomes of a shape that inherits from a class.
pub(super) struct Merge {
    shape: Arc<Shape>,
    /// The slot of each of the class's fields; empty if they simply follow the existing ones.
    slots: Vec<usize>,
    /// Keeps the addresses in the key from being reused, and the shapes from being changed.
    _inputs: [Arc<Shape>; 2],
}

pub(super) type Merges = FxHashMap<([*const Shape; 2], ClassId), Rc<Merge>>;

impl Evaluator<'_> {
    pub(crate) fn new_draft(&mut self, name: Term, origin: Origin, is_anonymous: bool) -> Draft {
        let (shape, serial) = (Arc::clone(&self.empty_shape), self.new_serial());
        let (values, checks, last_let) = Default::default();
        Draft { name, shape, values, checks, origin, last_let, is_anonymous, serial }
    }

    pub(super) fn new_serial(&mut self) -> u32 {
        self.draft_count += 1;
        self.draft_count
    }

    /// `value` as `field` holds it.
    pub(crate) fn field_value(&mut self, field: Field, value: Term) -> Result<Term> {
        let Some(value) = self.store.for_field(value, field.ty)? else {
            let (name, ty) = (self.store.spell(field.name), self.store.show_type(field.ty));
            fail!("`{name}` has type {ty} and cannot hold {}", self.store.show_typed(value));
        };
        Ok(value)
    }

    /// A binding for every parameter, and for `NAME` if there is a name.
    pub(crate) fn bind(
        &mut self,
        signature: &Signature,
        arguments: &[Argument],
        name: Option<Term>,
    ) -> SmallVec<[Binding; 8]> {
        let mut bindings = SmallVec::with_capacity(signature.parameters.len() + 1);
        bindings
            .extend(signature.parameters.iter().map(|it| Binding::new(it.variable, it.default)));
        for argument in arguments {
            let variable = signature.parameters[argument.parameter].variable;
            bindings[argument.parameter] = Binding::new(variable, argument.value);
        }
        name.into_iter().for_each(|it| bindings.push(Binding::new(signature.name_variable, it)));
        bindings
    }

    /// Makes `draft`, in which `NAME` is `name`, derive from `class`.
    pub(crate) fn inherit(
        &mut self,
        draft: &mut Draft,
        name: Term,
        class: ClassId,
        arguments: &[Argument],
    ) -> Result<()> {
        let signature = Arc::clone(&self.store[class].signature);
        let mut arguments = std::borrow::Cow::Borrowed(arguments);
        if !self.store.dialect.has(Feature::EarlyArgumentCasts) {
            for argument in arguments.to_mut() {
                let Parameter { name, ty, .. } = signature.parameters[argument.parameter];
                argument.value =
                    self.field_value(Field { name, ty, is_lax: false }, argument.value)?;
            }
        }
        let bindings = self.bind(&signature, &arguments, Some(name));
        self.copy_class(draft, class)?;
        self.substitute_in_draft(draft, &bindings)
    }

    fn copy_class(&mut self, draft: &mut Draft, class: ClassId) -> Result<()> {
        if self.store[class].defined > self.store.now {
            // Its forward declaration is gone, so only evaluating in order can tell.
            self.require_exactness();
        }
        let merge = self.merge(&draft.shape, class)?;
        let body = &self.store[class].body;
        let bytes = size_of_val(&body.values[..]) + size_of_val(&body.checks[..]);
        if self.store.dialect.has(Feature::InheritedAssertions) {
            body.checks.iter().for_each(|&check| draft.add_check(check));
        }
        if merge.slots.is_empty() {
            draft.values.reserve_exact(body.values.len());
            draft.values.extend_from_slice(&body.values);
        }
        for (index, &slot) in merge.slots.iter().enumerate() {
            let value = self.store[class].body.values[index];
            match draft.values.get_mut(slot) {
                Some(old) => *old = self.field_value(merge.shape.fields[slot], value)?,
                None => draft.values.push(value),
            }
        }
        draft.shape = Arc::clone(&merge.shape);
        self.store.budget.allocate(bytes)
    }

    fn merge(&mut self, shape: &Arc<Shape>, class: ClassId) -> Result<Rc<Merge>> {
        let base = &self.store[class].body.shape;
        let key = ([Arc::as_ptr(shape), Arc::as_ptr(base)], class);
        if let Some(merge) = self.merges.get(&key) {
            return Ok(Rc::clone(merge));
        }
        let base = Arc::clone(base);
        let may_repeat = self.store.dialect.has(Feature::Diamonds);
        let mut merged = Shape::clone(shape);
        for &ancestor in &base.ancestors {
            self.add_ancestor(&mut merged, ancestor, may_repeat)?;
        }
        self.add_ancestor(&mut merged, class, false)?;
        merged.parents.push(class);
        merged.ty = self.store.record_type(&merged.parents);

        let place = |field: &Field| {
            merged.slot(field.name).unwrap_or_else(|| {
                merged.push(*field);
                merged.fields.len() - 1
            })
        };
        let mut slots: Vec<_> = base.fields.iter().map(place).collect();
        if merged.fields.len() == shape.fields.len() + base.fields.len() {
            slots = Vec::new();
        }
        self.store.budget.allocate(merged.bytes())?;
        let merge = Merge { shape: Arc::new(merged), slots, _inputs: [Arc::clone(shape), base] };
        Ok(Rc::clone(self.merges.entry(key).or_insert(Rc::new(merge))))
    }

    fn add_ancestor(&mut self, shape: &mut Shape, class: ClassId, may_repeat: bool) -> Result<()> {
        if !may_repeat {
            self.store.budget.work(shape.ancestors.len() / 8)?;
            if shape.ancestors.contains(&class) {
                let name = self.store.spell(self.store[class].signature.name);
                fail!("this record already derives from `{name}`");
            }
        }
        shape.ancestors.push(class);
        Ok(())
    }

    pub(super) fn substitute_in_draft(
        &mut self,
        draft: &mut Draft,
        bindings: &[Binding],
    ) -> Result<()> {
        let mut pass = self.pass(Source::Bindings(bindings), Context::of(Owner::named(draft.name)));
        draft.name = self.resolve(draft.name, &pass)?;
        pass.context.owner = Owner::named(draft.name);
        self.store.budget.work(draft.values.len() / 4 + draft.checks.len() + bindings.len())?;
        for (slot, value) in draft.values.iter_mut().enumerate() {
            let new = self.resolve(*value, &pass)?;
            if new != *value {
                *value = self.field_value(draft.shape.fields[slot], new)?;
            }
        }
        self.resolve_checks(&mut draft.checks, &pass)
    }

    pub(super) fn resolve_checks(&mut self, checks: &mut [Check], pass: &Pass<'_>) -> Result<()> {
        for check in checks {
            if let Some(condition) = &mut check.condition {
                *condition = self.resolve(*condition, pass).at(check.pos)?;
            }
            check.message = self.resolve(check.message, pass).at(check.pos)?;
        }
        Ok(())
    }

    /// `class<arguments>`: a def if the arguments are known, and otherwise a term.
    pub(crate) fn instance(&mut self, class: ClassId, arguments: &[Argument]) -> Result<Term> {
        let mut parts: FewTerms = arguments.iter().map(|argument| argument.value).collect();
        for &Argument { parameter, is_named, .. } in arguments {
            parts.push(match is_named {
                true => {
                    self.store.string_of(self.store[class].signature.parameters[parameter].variable)
                }
                false => self.store.int(parameter as i64)?,
            });
        }
        let term = self.store.compound(Form::Instance, self.store[class].ty, &parts)?;
        let mut is_known = true;
        for argument in arguments {
            is_known &= self.is_known(argument.value)?;
        }
        if is_known {
            return self.instantiate(term);
        }
        Ok(self.instances.get(&term).copied().unwrap_or(term))
    }

    /// The anonymous def for a [`Form::Instance`]. Equal arguments give the same def.
    pub(super) fn instantiate(&mut self, instance: Term) -> Result<Term> {
        if let Some(&def) = self.instances.get(&instance) {
            return Ok(def);
        }
        let terms = &self.store.terms;
        let Some(&[class]) = self.store.types.classes(terms.ty(instance)) else {
            return Ok(instance);
        };
        let signature = Arc::clone(&self.store[class].signature);
        let (values, keys) = terms.parts(instance).split_at(terms.parts(instance).len() / 2);
        let argument = |(&value, &key)| {
            let named =
                signature.parameters.iter().position(|it| terms.text(key) == Some(it.variable));
            let parameter = named.or(terms.int(key).map(|index| index as usize))?;
            Some(Argument { parameter, value, is_named: named.is_some() })
        };
        let arguments: SmallVec<[_; 8]> = values.iter().zip(keys).filter_map(argument).collect();
        let bindings = self.bind(&signature, &arguments, None);

        let (name, origin) = (self.new_anonymous_name()?, self.store[class].body.origin);
        let mut draft = self.new_draft(name, origin, true);
        let def = self.nested(|this| {
            this.copy_class(&mut draft, class)?;
            this.substitute_in_draft(&mut draft, &bindings)?;
            let def = this.store.add_def(draft)?;
            this.resolve_finally(def, None)?;
            this.publish(def);
            this.run_checks(def).map(|()| def)
        });
        let def = def.map_err(|error| self.store.blame(error, origin))?;
        if self.is_numbered(class) {
            self.require_numbers();
        }
        self.instances.insert(instance, self.store[def].term);
        Ok(self.store[def].term)
    }

    /// Turns the draft of a `def` statement into a def.
    pub(crate) fn complete(&mut self, draft: Draft) -> Result<DefId> {
        let origin = draft.origin;
        self.complete_unplaced(draft).map_err(|error| self.store.blame(error, origin))
    }

    fn complete_unplaced(&mut self, mut draft: Draft) -> Result<DefId> {
        let mut rename = None;
        if draft.is_anonymous {
            self.require_numbers();
            // An unnamed def in a loop or a multiclass is numbered once, where it is written.
            // Every copy but the first finds that name taken.
            let name = self.name_text(draft.name)?;
            if self.def_named(name).is_some() {
                let new = self.new_anonymous_name()?;
                rename = Some((std::mem::replace(&mut draft.name, new), new));
            }
        }
        let def = self.store.add_def(draft)?;
        self.resolve_finally(def, rename)?;

        let name = self.store[def].body.name;
        if self.store.terms.text(name).is_none() {
            fail!("the name `{}` does not resolve to a string", self.store.show(name));
        }
        if let Some(earlier) = self.def_named(name) {
            let pos = self.store.origin_pos(self.store[earlier].body.origin);
            let error = Error::new(format_args!(
                "there is already a def named `{}`",
                self.store.show_name(name)
            ));
            let error = self.store.blame(error, self.store[def].body.origin);
            return Err(error.via(pos, "the earlier one is here"));
        }
        self.check_concrete(&self.store[def].body)?;
        self.run_checks(def)?;
        self.publish(def);
        Ok(def)
    }

    fn def_named(&self, name: Term) -> Option<DefId> {
        self.store.symbols.def(self.store.terms.text(name)?)
    }

    fn publish(&mut self, def: DefId) {
        if let Some(name) = self.store.terms.text(self.store[def].body.name) {
            self.store.symbols.name_def(name, def);
        }
        self.store.completed.push(def);
    }

    /// Runs `step` with a final pass in which a def's fields are variables.
    fn with_fields<T>(
        &mut self,
        def: DefId,
        rename: Option<(Term, Term)>,
        step: impl FnOnce(&mut Self, Pass<'_>) -> Result<T>,
    ) -> Result<T> {
        let body = &self.store[def].body;
        let progress: &SmallVec<[_; 16]> = &smallvec![Cell::default(); body.values.len()];
        let context =
            Context { owner: Some(Owner { name: body.name, def: Some(def) }), is_final: true };
        let pass = self.pass(Source::Fields { def, progress, rename }, context);
        step(self, pass)
    }

    fn resolve_finally(&mut self, def: DefId, rename: Option<(Term, Term)>) -> Result<()> {
        self.with_fields(def, rename, |this, mut pass| {
            let name = this.resolve(this.store[def].body.name, &pass)?;
            this.store[def].body.name = name;
            pass.context.owner = Some(Owner { name, def: Some(def) });
            for slot in 0..this.store[def].body.values.len() {
                let old = this.store[def].body.values[slot];
                let new = this.resolve(old, &pass)?;
                if new != old {
                    let value = this.field_value(this.store[def].body.shape.fields[slot], new)?;
                    this.store[def].body.values[slot] = value;
                }
            }
            let mut checks = std::mem::take(&mut this.store[def].body.checks);
            this.resolve_checks(&mut checks, &pass)?;
            this.store[def].body.checks = checks;
            Ok(())
        })
    }

    fn check_concrete(&self, body: &Draft) -> Result<()> {
        let terms = &self.store.terms;
        let is_good_bit = |&bit: &Term| match (terms.form(bit), terms.parts(bit)) {
            (Form::BitOf, &[whole, _]) => {
                terms.variable(whole).is_some_and(|it| body.shape.slot(it).is_some())
            }
            (Form::Variable, _) => true,
            _ => terms.is_concrete(bit),
        };
        for (field, &value) in body.shape.fields.iter().zip(&body.values) {
            let is_good = terms.is_concrete(value)
                || field.is_lax
                || (terms.form(value) == Form::Bits && terms.parts(value).iter().all(is_good_bit));
            if !is_good {
                let store = &self.store;
                let (field, record) = (store.spell(field.name), store.show_name(body.name));
                fail!("`{field}` of `{record}` does not resolve to a value: {}", store.show(value));
            }
        }
        Ok(())
    }

    fn run_checks(&mut self, def: DefId) -> Result<()> {
        let mut checks = std::mem::take(&mut self.store[def].body.checks);
        if !checks.is_empty() {
            self.with_fields(def, None, |this, pass| this.resolve_checks(&mut checks, &pass))?;
        }
        checks.into_iter().try_for_each(|check| self.run_check(check))
    }

    pub(crate) fn run_check(&mut self, check: Check) -> Result<()> {
        let store = &self.store;
        match check.condition.map(|condition| (condition, store.terms.number(condition))) {
            None => {
                let message = store.show_name(check.message);
                self.store.budget.allocate(message.len() + 2 * size_of::<Remark>())?;
                self.remarks.push(Remark::new(Severity::Note, check.pos, message));
            }
            Some((_, Some(0))) => {
                fail!(at check.pos, "assertion failed: {}", store.show_name(check.message));
            }
            Some((condition, None)) => {
                fail!(at check.pos, "the condition `{}` is not a number", store.show(condition));
            }
            Some(_) => {}
        }
        Ok(())
    }
}
