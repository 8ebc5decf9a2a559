//! Expands loops, conditionals and multiclasses into the records that they stand for.

use super::resolve::Source;
use super::{Binding, Context, Evaluator};
use crate::dialect::Feature;
use crate::error::{At, Result, fail};
use crate::operator::Op;
use crate::store::{Check, Draft, Form, Signature, Symbol, Term};
use crate::text::Pos;

/// A statement that has been read but waits for the values of variables.
#[derive(Clone)]
pub(crate) enum Entry {
    Def(Draft),
    Loop(Loop),
    Check(Check),
}

impl Entry {
    pub(crate) fn for_each_draft(
        &mut self,
        act: &mut dyn FnMut(&mut Draft) -> Result<()>,
    ) -> Result<()> {
        match self {
            Self::Def(draft) => act(draft),
            Self::Loop(repeat) => repeat.body.iter_mut().try_for_each(|it| it.for_each_draft(act)),
            Self::Check(_) => Ok(()),
        }
    }
}

/// A `foreach`, or one arm of an `if` as a loop over no or one element.
#[derive(Clone)]
pub(crate) struct Loop {
    pub(crate) pos: Pos,
    pub(crate) variable: Option<Symbol>,
    pub(crate) list: Term,
    pub(crate) body: Vec<Entry>,
}

pub(crate) struct Multiclass {
    pub(crate) signature: Signature,
    pub(crate) body: Vec<Entry>,
}

/// Takes each entry as soon as it is expanded, so that the next can refer to it.
type Sink<'s, 't> = &'s mut dyn FnMut(&mut Evaluator<'t>, Entry) -> Result<()>;

pub(crate) struct Expansion {
    pub(crate) bindings: Vec<Binding>,
    /// No enclosing multiclass or loop will bind more, so every list must be known.
    pub(crate) is_final: bool,
    /// The `defm` that asks for it.
    pub(crate) site: Option<Pos>,
}

impl<'t> Evaluator<'t> {
    pub(crate) fn expand(
        &mut self,
        entries: &[Entry],
        how: &mut Expansion,
        sink: Sink<'_, 't>,
    ) -> Result<()> {
        for entry in entries {
            // Each entry gets a pass of its own, and a pass marks its bindings as it goes.
            how.bindings.iter().for_each(Binding::reset);
            self.store.budget.work(how.bindings.len())?;
            let expanded = match entry {
                Entry::Def(draft) => Entry::Def(self.expand_def(draft, how)?),
                Entry::Loop(repeat) => {
                    self.nested(|this| this.expand_loop(repeat, how, sink)).at(repeat.pos)?;
                    continue;
                }
                &Entry::Check(check) => {
                    let mut checks = [check];
                    let pass = self.pass(Source::Bindings(&how.bindings), Context::of(None));
                    self.resolve_checks(&mut checks, &pass)?;
                    // Only a loop at the top level runs its checks without keeping them.
                    if !how.is_final || how.site.is_some() {
                        self.store.budget.allocate(size_of::<Entry>())?;
                    }
                    Entry::Check(checks[0])
                }
            };
            sink(self, expanded)?;
        }
        Ok(())
    }

    pub(crate) fn expand_all(
        &mut self,
        entries: &[Entry],
        how: &mut Expansion,
    ) -> Result<Vec<Entry>> {
        let mut expanded = Vec::with_capacity(entries.len());
        self.expand(entries, how, &mut |_, entry| {
            expanded.push(entry);
            Ok(())
        })?;
        Ok(expanded)
    }

    fn expand_def(&mut self, pattern: &Draft, how: &Expansion) -> Result<Draft> {
        let mut draft = pattern.clone();
        // LLVM loses a record's `dump`s when it copies the record.
        draft.checks.retain(|check| check.condition.is_some());
        draft.serial = self.new_serial();
        if let Some(site) = how.site {
            draft.origin = self.store.new_origin(site, Some(draft.origin));
        }
        let bytes = size_of_val(&draft.values[..]) + size_of_val(&draft.checks[..]);
        let result = self.store.budget.allocate(2 * size_of::<Entry>() + bytes);
        match result.and_then(|()| self.substitute_in_draft(&mut draft, &how.bindings)) {
            Ok(()) => Ok(draft),
            Err(error) => Err(self.store.blame(error, draft.origin)),
        }
    }

    fn expand_loop(
        &mut self,
        repeat: &Loop,
        how: &mut Expansion,
        sink: Sink<'_, 't>,
    ) -> Result<()> {
        let mut list = self.substitute(repeat.list, &how.bindings, None)?;
        if let (Form::Apply(Op::If), &[condition, then, otherwise]) =
            (self.store.terms.form(list), self.store.terms.parts(list))
            && how.is_final
            && self.store.dialect.has(Feature::FinalConditions)
        {
            let condition = self.settle(condition)?;
            list = match self.store.terms.number(condition) {
                Some(0) => otherwise,
                Some(_) => then,
                None => fail!("the condition `{}` is not a number", self.store.show(condition)),
            };
        }
        if self.store.terms.form(list) != Form::List {
            if how.is_final {
                fail!("`{}` does not resolve to a list", self.store.show(list));
            }
            let body = self.expand_all(&repeat.body, how)?;
            self.store.budget.allocate(2 * size_of::<Entry>())?;
            return sink(self, Entry::Loop(Loop { list, body, ..*repeat }));
        }
        for index in self.store.terms.part_indices(list) {
            self.store.budget.work(8)?;
            let outer = how.bindings.len();
            let item = self.store.terms.part_at(index);
            how.bindings.extend(repeat.variable.map(|name| Binding::new(name, item)));
            self.expand(&repeat.body, how, sink)?;
            how.bindings.truncate(outer);
        }
        Ok(())
    }
}
