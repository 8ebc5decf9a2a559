//! `class`, `def`, `multiclass` and `defm`.

use std::rc::Rc;
use std::sync::Arc;

use super::assignment::{Assignment, apply_lets};
use super::scope::ScopeKind;
use super::{Parser, Target};
use crate::dialect::Feature;
use crate::error::{At, Result, fail};
use crate::eval::{Entry, Evaluator, Expansion, Multiclass, Owner};
use crate::operator::Op;
use crate::store::{Class, ClassId, Draft, Field, Symbol, Term, Type};
use crate::text::{Kind, Pos};

impl Parser<'_, '_> {
    pub(super) fn class(&mut self) -> Result<()> {
        let (pos, name) = (self.pos, self.name("the name of the class")?);
        let class = self.declare_class(name, pos).at(pos)?;
        self.target = Some(Target::Class(class));
        self.record(|this| {
            this.parameters()?;
            this.eval.store.variable(this.eval.store[class].signature.name_variable, Type::STRING)
        })?;
        self.target = None;
        self.warn_of_unused_parameters();
        Ok(())
    }

    fn declare_class(&mut self, name: Symbol, pos: Pos) -> Result<ClassId> {
        let (origin, now) = (self.eval.store.new_origin(pos, None), self.eval.store.now);
        let store = &mut self.eval.store;
        if self.eval.aliases.contains_key(&name) {
            fail!("there is already a type named `{}`", store.spell(name));
        }
        if let Some(&id) = store.class_names.get(&name) {
            let Class { signature, body, defined, .. } = &mut store[id];
            if body.values.len() + body.shape.parents.len() + signature.parameters.len() > 0 {
                fail!("class `{}` is already defined", store.spell(name));
            }
            (body.origin, *defined) = (origin, now);
            return Ok(id);
        }
        let id = ClassId(store.classes.len() as u32);
        let (text, ty) = (store.string_of(name), store.types.class(id));
        let signature = Arc::new(self.new_signature(name, ":")?);
        let body = self.eval.new_draft(text, origin, false);
        let store = &mut self.eval.store;
        store.budget.allocate(4 * size_of::<Class>())?;
        store.classes.push(Class { signature, body, ty, declared: now, defined: now });
        store.class_names.insert(name, id);
        Ok(id)
    }

    pub(super) fn def(&mut self, keyword: Pos) -> Result<()> {
        let pos = self.pos;
        let draft = match self.record_name()? {
            Some(name) => {
                let origin = self.eval.store.new_origin(pos, None);
                self.eval.new_draft(name, origin, false)
            }
            None => {
                let origin = self.eval.store.new_origin(keyword, None);
                let name = self.eval.new_anonymous_name()?;
                self.eval.new_draft(name, origin, true)
            }
        };
        let name = draft.name;
        if self.ty(name) != Type::STRING {
            fail!(at pos, "the name `{}` is not a string", self.eval.store.show(name));
        }
        self.target = Some(Target::Def(draft));
        self.record(|_| Ok(name))?;
        match self.target.take() {
            Some(Target::Def(draft)) => self.emit(Entry::Def(draft)),
            _ => Ok(()),
        }
    }

    /// The name of a `def` or `defm`. In a multiclass it starts with `NAME` unless it has it.
    fn record_name(&mut self) -> Result<Option<Term>> {
        if matches!(self.kind, Kind::Colon | Kind::Semicolon | Kind::OpenBrace) {
            return Ok(None);
        }
        let name = self.with_owner(self.multiclass_owner(), Self::name_value)?;
        match &self.multiclass {
            Some(multiclass) if !self.eval.store.mentions(name, multiclass.name_variable)? => {
                self.after_multiclass_name(name).map(Some)
            }
            _ => Ok(Some(name).filter(|&name| name != Term::UNSET)),
        }
    }

    fn multiclass_owner(&self) -> Option<Owner> {
        self.multiclass.as_ref().and(Owner::named(Term::UNSET))
    }

    fn after_multiclass_name(&mut self, name: Term) -> Result<Term> {
        let Some(multiclass) = &self.multiclass else { return Ok(name) };
        let prefix = self.eval.store.variable(multiclass.name_variable, Type::STRING)?;
        self.apply(Op::StrConcat, Type::STRING, &[prefix, name])
    }

    /// The rest of the target. `head` reads up to its parents, and gives its `NAME`.
    fn record(&mut self, head: impl FnOnce(&mut Self) -> Result<Term>) -> Result<()> {
        let owner = self.draft().and_then(|draft| Owner::named(draft.name));
        self.with_owner(owner, |this| {
            this.in_scope(ScopeKind::Record, |this| {
                let name = head(this)?;
                let mut has_parent = this.eat(Kind::Colon);
                while has_parent {
                    let inherit = this.parent_class()?;
                    this.edit(|eval, _, draft| inherit(eval, draft, name))?;
                    has_parent = this.eat(Kind::Comma);
                }
                this.edit(apply_lets)?;
                this.body()
            })
        })
    }

    /// Changes the target. A class stays whole meanwhile, since the change may instantiate it.
    fn edit(
        &mut self,
        change: impl FnOnce(&mut Evaluator<'_>, &[Assignment], &mut Draft) -> Result<()>,
    ) -> Result<()> {
        match &mut self.target {
            Some(Target::Def(draft)) => change(self.eval, &self.lets, draft),
            &mut Some(Target::Class(class)) => {
                let mut body = self.eval.store[class].body.clone();
                self.eval.store.budget.work(body.values.len() / 8)?;
                change(self.eval, &self.lets, &mut body)?;
                self.eval.store[class].body = body;
                Ok(())
            }
            None => Ok(()),
        }
    }

    /// Reads `Class<arguments>`, and gives the step that makes a draft with some `NAME` inherit it.
    fn parent_class(
        &mut self,
    ) -> Result<impl Fn(&mut Evaluator<'_>, &mut Draft, Term) -> Result<()> + use<>> {
        let (pos, name) = (self.pos, self.name("the name of a class")?);
        let Some(class) = self.eval.class(name)? else {
            let hint = match self.eval.multiclass(name)? {
                Some(_) => "; it is a multiclass, which needs `defm`",
                None => "",
            };
            fail!(at pos, "there is no class named `{}`{hint}", self.eval.store.spell(name));
        };
        if matches!(self.target, Some(Target::Class(own)) if own == class) {
            fail!(at pos, "a class cannot derive from itself");
        }
        let arguments = self.arguments(&Arc::clone(&self.eval.store[class].signature), true)?;
        Ok(move |eval: &mut Evaluator<'_>, draft: &mut Draft, name| {
            let result = eval.inherit(draft, name, class, &arguments);
            result.map_err(|error| error.via(pos, "while inheriting this class"))
        })
    }

    fn body(&mut self) -> Result<()> {
        if self.eat(Kind::Semicolon) {
            return Ok(());
        }
        self.expect(Kind::OpenBrace, "`{` or `;`")?;
        while !self.eat(Kind::CloseBrace) {
            self.nested(Self::body_item)?;
        }
        self.refuse_semicolon()
    }

    fn refuse_semicolon(&self) -> Result<()> {
        if self.kind == Kind::Semicolon {
            fail!(at self.pos, "no `;` follows the `}}` of a body");
        }
        Ok(())
    }

    fn body_item(&mut self) -> Result<()> {
        let keyword = self.kind;
        if self.eat(Kind::Defvar) {
            return self.defvar();
        }
        if self.eat(Kind::Assert) || self.eat(Kind::Dump) {
            let check = self.check(keyword)?;
            self.draft_mut().into_iter().for_each(|draft| draft.add_check(check));
            return Ok(());
        }
        let assignment = if self.eat(Kind::Let) { self.assignment()? } else { self.declaration()? };
        self.expect(Kind::Semicolon, "`;`")?;
        let Some(assignment) = assignment else { return Ok(()) };
        self.edit(|eval, _, draft| assignment.apply(eval, draft).at(assignment.pos))
    }

    /// Reads the declaration of a field, and gives its value if it has one.
    fn declaration(&mut self) -> Result<Option<Assignment>> {
        let field = self.declared_field()?;
        if self.passes_over(field.name) {
            return Ok(None);
        }
        self.declare_field(field)?;
        if self.kind == Kind::Semicolon {
            return Ok(None);
        }
        self.expect(Kind::Equals, "`=` or `;`")?;
        let (pos, value) = (self.pos, self.value(Some(field.ty))?);
        Ok(Some(Assignment::of_field(pos, field.name, value)))
    }

    /// Adds a field to the target. If the target has it, it keeps its type and becomes `?`.
    fn declare_field(&mut self, field: Field) -> Result<()> {
        if self.has(Feature::LexicalScopes) && self.is_defvar_here(field.name) {
            fail!("`{}` is already defined in this scope", self.eval.store.spell(field.name));
        }
        let unset = self.eval.field_value(field, Term::UNSET)?;
        let Some(draft) = self.draft_mut() else { return Ok(()) };
        if draft.shape.slot(field.name).is_some() {
            let reset = Assignment::of_field(self.pos, field.name, unset);
            return self.edit(|eval, _, draft| reset.apply(eval, draft));
        }
        let copied = if Arc::strong_count(&draft.shape) > 1 { draft.shape.bytes() } else { 0 };
        Arc::make_mut(&mut draft.shape).push(field);
        draft.values.push(unset);
        self.eval.store.budget.allocate(copied + 4 * size_of::<Field>())
    }

    pub(super) fn multiclass(&mut self) -> Result<()> {
        let (pos, name) = (self.pos, self.name("the name of the multiclass")?);
        if self.eval.multiclasses.contains_key(&name) {
            fail!(at pos, "multiclass `{}` is already defined", self.eval.store.spell(name));
        }
        self.multiclass = Some(self.new_signature(name, "::")?);
        self.bodies.push(Vec::new());
        self.in_scope(ScopeKind::Multiclass, Self::multiclass_contents)?;
        self.warn_of_unused_parameters();
        if let (Some(signature), Some(body)) = (self.multiclass.take(), self.bodies.pop()) {
            let multiclass = Rc::new(Multiclass { signature, body });
            self.eval.multiclasses.insert(name, (multiclass, self.eval.store.now));
        }
        Ok(())
    }

    fn multiclass_contents(&mut self) -> Result<()> {
        self.parameters()?;
        let has_parents = self.eat(Kind::Colon);
        if let Some(signature) = self.multiclass.as_ref().filter(|_| has_parents) {
            let name = self.eval.store.variable(signature.name_variable, Type::STRING)?;
            let casts = self.has(Feature::ParentMulticlassCasts);
            loop {
                let entries =
                    self.with_owner(self.multiclass_owner(), |it| it.expand(name, casts))?;
                self.bodies[0].extend(entries);
                if !self.eat(Kind::Comma) {
                    break;
                }
            }
        }
        if has_parents && self.eat(Kind::Semicolon) {
            return Ok(());
        }
        if self.kind == Kind::OpenBrace && self.cursor.clone().next().0 == Kind::CloseBrace {
            fail!(at self.pos, "the body of a multiclass cannot be empty");
        }
        self.block()?;
        self.refuse_semicolon()
    }

    /// Reads `Multiclass<arguments>` and gives its entries for this `NAME`.
    fn expand(&mut self, name: Term, casts: bool) -> Result<Vec<Entry>> {
        let (pos, wanted) = (self.pos, self.name("the name of a multiclass")?);
        let multiclass = match (&self.multiclass, self.bodies.first()) {
            // A multiclass that names itself gets what has been read of it.
            (Some(signature), Some(body)) if signature.name == wanted => {
                Some(Rc::new(Multiclass { signature: signature.clone(), body: body.clone() }))
            }
            _ => self.eval.multiclass(wanted)?,
        };
        let Some(multiclass) = multiclass else {
            fail!(at pos, "there is no multiclass named `{}`", self.eval.store.spell(wanted));
        };
        let arguments = self.arguments(&multiclass.signature, casts)?;
        let bindings = self.eval.bind(&multiclass.signature, &arguments, Some(name)).into_vec();
        let mut how = Expansion { bindings, is_final: self.is_defm_final(), site: Some(pos) };
        let entries = self.eval.expand_all(&multiclass.body, &mut how);
        entries.map_err(|error| error.via(pos, "instantiated here"))
    }

    pub(super) fn defm(&mut self) -> Result<()> {
        let name = match self.record_name()? {
            Some(name) => name,
            None => {
                self.eval.require_numbers();
                let name = self.eval.new_anonymous_name()?;
                self.after_multiclass_name(name)?
            }
        };
        self.expect(Kind::Colon, "`:` and a multiclass")?;
        let mut entries = self.expand(name, true)?;
        let mut is_past_multiclasses = false;
        while self.eat(Kind::Comma) {
            let next = self.eval.store.symbol(self.spelling)?;
            is_past_multiclasses |= self.eval.class(next)?.is_some();
            if is_past_multiclasses {
                let inherit = self.parent_class()?;
                for entry in &mut entries {
                    entry.for_each_draft(&mut |draft| inherit(self.eval, draft, draft.name))?;
                }
            } else {
                entries.extend(self.expand(name, true)?);
            }
        }
        self.expect(Kind::Semicolon, "`,` or `;`")?;
        for mut entry in entries {
            entry.for_each_draft(&mut |draft| apply_lets(self.eval, &self.lets, draft))?;
            self.emit(entry)?;
        }
        Ok(())
    }
}
