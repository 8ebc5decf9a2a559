//! Global names. Every look-up goes through here, so it sees exactly what has been declared up to
//! the current statement, even when statements are skipped or evaluated late.

use std::rc::Rc;

use super::fold::{Folded, known};
use super::fold_string::posix_regex;
use super::{Context, Evaluator, Multiclass};
use crate::dialect::Feature;
use crate::error::Result;
use crate::lazy::ExpectedName;
use crate::natural_order;
use crate::store::{ClassId, DefId, Symbol, Term, Type};

/// How the names of unnamed records start.
pub(crate) const ANONYMOUS: &str = "anonymous_";

impl Evaluator<'_> {
    pub(crate) fn class(&mut self, name: Symbol) -> Result<Option<ClassId>> {
        self.seek(name, ExpectedName::Template, |this| this.visible_class(name))
    }

    pub(crate) fn multiclass(&mut self, name: Symbol) -> Result<Option<Rc<Multiclass>>> {
        self.seek(name, ExpectedName::Template, |this| {
            let (multiclass, moment) = this.multiclasses.get(&name)?;
            (*moment <= this.store.now).then(|| Rc::clone(multiclass))
        })
    }

    /// The type that a class or a `deftype` of this name stands for.
    pub(crate) fn named_type(&mut self, name: Symbol) -> Result<Option<Type>> {
        self.seek(name, ExpectedName::Template, |this| match this.visible_class(name) {
            Some(class) => Some(this.store[class].ty),
            None => this.aliases.get(&name).filter(|it| it.1 <= this.store.now).map(|it| it.0),
        })
    }

    /// A def, or else a global variable.
    pub(crate) fn global(&mut self, name: Symbol) -> Result<Option<Term>> {
        self.note_if_anonymous(name);
        let found = self.seek(name, ExpectedName::Global, |this| this.visible_global(name))?;
        if self.plan.is_none() || self.visible_def(name).is_some() {
            return Ok(found);
        }
        if let Some(&(_, declared)) = self.variables.get(&name) {
            self.evaluate_hiders(name, declared)?;
        }
        Ok(self.visible_global(name))
    }

    /// Whether a def that is being read would mean something else than itself by its own name.
    pub(crate) fn is_name_taken(&mut self, name: Symbol) -> Result<bool> {
        Ok(self.seek(name, ExpectedName::Variable, |this| this.visible_global(name))?.is_some())
    }

    pub(crate) fn visible_global(&self, name: Symbol) -> Option<Term> {
        match self.visible_def(name) {
            Some(def) => Some(self.store[def].term),
            None => self.variables.get(&name).filter(|it| it.1 <= self.store.now).map(|it| it.0),
        }
    }

    fn visible_class(&self, name: Symbol) -> Option<ClassId> {
        let class = *self.store.class_names.get(&name)?;
        (self.store[class].declared <= self.store.now).then_some(class)
    }

    fn visible_def(&self, name: Symbol) -> Option<DefId> {
        let def = self.store.symbols.def(name)?;
        (self.store[def].moment <= self.store.now).then_some(def)
    }

    /// The def that `!cast<ty>` or `!exists<ty>` finds. A record finds itself only at the last.
    pub(super) fn def_for_operator(
        &mut self,
        name: Symbol,
        ty: Type,
        context: Context,
    ) -> Result<Option<DefId>> {
        let may_look = context.owner.is_some()
            || context.is_final
            || self.store.dialect.has(Feature::LookupsOutsideRecords);
        if !may_look {
            return Ok(None);
        }
        self.note_if_anonymous(name);
        match context.owner {
            Some(owner) if self.store.terms.text(owner.name) == Some(name) => {
                Ok(self.visible_def(name).or(owner.def.filter(|_| context.is_final)))
            }
            _ => self.seek(name, ExpectedName::Def(ty), |this| this.visible_def(name)),
        }
    }

    /// `!instances<ty>(pattern)`
    #[inline(never)]
    pub(super) fn instances_of(&mut self, ty: Type, pattern: Term, context: Context) -> Folded {
        if context.owner.is_some() && !context.is_final {
            return Ok(None);
        }
        let regex = posix_regex(known!(self.store.bytes(pattern)))?;
        self.require_exactness();
        self.store.budget.work(self.store.completed.len() * 32)?;
        let store = &self.store;
        let defs = store.completed.iter().map(|&def| &store[def]);
        let mut found: Vec<_> = defs
            .filter(|def| store.is_subtype(def.body.shape.ty, ty))
            .map(|def| (store.show_name(def.body.name), def.term))
            .filter(|(name, _)| regex.is_match(name))
            .collect();
        found.sort_by(|a, b| natural_order(a.0.as_bytes(), b.0.as_bytes()));
        let items: Vec<_> = found.into_iter().map(|(_, def)| def).collect();
        self.store.budget.work(items.len() * 100)?;
        self.store.list(ty, &items).map(Some)
    }

    /// The name of a def, as a value.
    pub(super) fn name_of(&mut self, def: DefId) -> Result<Term> {
        if self.store[def].body.is_anonymous {
            self.require_numbers();
        }
        self.name_text(self.store[def].body.name)
    }

    /// The next name for an unnamed `def` or `defm`, or for a `Class<...>`.
    pub(crate) fn new_anonymous_name(&mut self) -> Result<Term> {
        let name = self.store.anonymous_name(self.anonymous_count);
        self.anonymous_count += 1;
        if self.store.dialect.has(Feature::LateAnonymousNames) {
            Ok(name)
        } else {
            self.name_text(name)
        }
    }

    /// A name as a plain string, if it is known.
    pub(super) fn name_text(&mut self, name: Term) -> Result<Term> {
        if let Some(number) = self.store.terms.anonymous_number(name) {
            self.buffer.clear();
            self.buffer.extend(ANONYMOUS.bytes().chain(itoa::Buffer::new().format(number).bytes()));
            return self.store.string(&self.buffer);
        }
        Ok(self.store.terms.text(name).map_or(name, |text| self.store.string_of(text)))
    }

    fn note_if_anonymous(&mut self, name: Symbol) {
        if self.plan.is_some() && self.store.symbols.bytes(name).starts_with(ANONYMOUS.as_bytes()) {
            self.require_numbers();
        }
    }
}
