//! Evaluates only the top-level statements that the wanted records can depend on.
//!
//! Why the wanted records come out as they do when everything is evaluated:
//!
//! - Every statement that can make one is evaluated, in order. A record derives from a class only
//!   by naming it, or a class or multiclass that does so in turn, which the [`Outline`] shows.
//! - A statement affects later ones through the names that it declares. When a look-up fails, the
//!   skipped statements before it are evaluated, likeliest first, until the name is found or none
//!   is left that could declare it. A statement evaluated late sees only what came before it.
//! - A def hides a variable of its name. So when a look-up finds a variable, every statement since
//!   then that could make such a def is evaluated too.
//! - Otherwise it affects them only through the count of anonymous records, `!exists` and
//!   `!instances`. When a run depends on one of those, it is repeated with every statement up to
//!   that point evaluated.
//! - Where only some [`fields`] are wanted, the others are passed over. That changes the count of
//!   anonymous records, and nothing else.
//! - A run that fails is repeated in full, so errors are also the same.

mod fields;
mod outline;
mod skim;

use rustc_hash::FxHashMap;

use fields::NeededFields;
pub(crate) use fields::ends_value;
use outline::{Declares, NameHash, Outline};
pub(crate) use skim::skim;

use crate::error::Result;
use crate::eval::Evaluator;
use crate::parse::Parser;
use crate::store::{ClassId, Moment, Store, Symbol, Type};
use crate::text::Text;
use crate::{Dialect, Selection};

/// Runs that find that more must be exact, before everything is evaluated instead.
const MOST_RUNS: usize = 3;

/// What a name is expected to be.
#[derive(Clone, Copy)]
pub(crate) enum ExpectedName {
    Template,
    /// A def or a variable, which exists unless the input is wrong.
    Global,
    /// A variable that may not exist.
    Variable,
    /// A def that may not exist. If it does and is not of this type, the input is wrong.
    Def(Type),
}

#[derive(Clone)]
pub(crate) struct Plan<'o> {
    outline: &'o Outline,
    wanted: &'o Selection,
    /// `None` if all are needed.
    fields: Option<NeededFields>,
    is_evaluated: Vec<bool>,
    /// The statement that the run has come to, not counting those evaluated on its behalf.
    front: Moment,
    /// The run would have been exact if no statement before this one had been skipped.
    needs_exact_before: Moment,
    /// The skipped statements that can make a def of a class, the earliest last.
    producers: FxHashMap<ClassId, Vec<Moment>>,
    /// For a variable, the statement before which nothing that is still skipped can hide it.
    unhidden_before: FxHashMap<Symbol, Moment>,
}

/// Gives `None` if everything has to be evaluated.
pub(crate) fn evaluate<'t>(
    text: &'t Text,
    dialect: Dialect,
    outline: &'t Outline,
    wanted: &'t Selection,
) -> Option<Evaluator<'t>> {
    let classes = wanted.all_classes().map(|class| NameHash::of(class.as_bytes()));
    let mut roots = outline.producers(classes.clone());
    roots.extend(&outline.always_evaluated);
    let declarations = classes.flat_map(|class| outline.declarations_of(class));
    roots.extend(declarations.filter(|it| it.0 == Declares::Class).map(|it| it.1));
    roots.sort_unstable();

    // The text shows some of what a first run would find out.
    let fields = wanted.fields.as_ref().and_then(|it| NeededFields::of(text, dialect, it));
    let numbered = roots.iter().rfind(|root| outline.unnamed.binary_search(root).is_ok());
    let numbered = numbered.filter(|_| fields.is_none());
    let mut exact_before = Moment(numbered.map_or(0, |last| last.0 + 1));
    for _ in 0..MOST_RUNS {
        let mut eval = Evaluator::new(text, Store::new(dialect));
        eval.plan = Some(Plan {
            outline,
            wanted,
            fields: fields.clone(),
            is_evaluated: vec![false; outline.len()],
            front: Moment(0),
            needs_exact_before: exact_before,
            producers: FxHashMap::default(),
            unhidden_before: FxHashMap::default(),
        });
        let mut statements = (0..exact_before.0).map(Moment).chain(roots.iter().copied());
        let outcome = statements.try_for_each(|statement| {
            eval.plan.iter_mut().for_each(|plan| plan.front = statement);
            eval.evaluate_statement(statement)
        });
        match eval.plan.take()?.needs_exact_before {
            needed if needed > exact_before => exact_before = needed,
            _ => return outcome.ok().map(|()| eval),
        }
    }
    None
}

impl Evaluator<'_> {
    /// Notes that what is being computed depends on every statement so far.
    pub(crate) fn require_exactness(&mut self) {
        if let Some(plan) = &mut self.plan {
            plan.needs_exact_before = plan.needs_exact_before.max(Moment(plan.front.0 + 1));
        }
    }

    /// Notes that an anonymous record's number shows. Where fields are left out, any will do.
    pub(crate) fn require_numbers(&mut self) {
        if !self.leaves_out_fields() {
            self.require_exactness();
        }
    }

    pub(crate) fn leaves_out_fields(&self) -> bool {
        self.plan.as_ref().is_some_and(|plan| plan.fields.is_some())
    }

    /// Whether no wanted field can depend on a field of this name.
    pub(crate) fn is_field_left_out(&self, name: Symbol) -> bool {
        let fields = self.plan.as_ref().and_then(|plan| plan.fields.as_ref());
        fields.is_some_and(|needed| !needed.has(self.store.symbols.bytes(name)))
    }

    /// Whether statements are being skipped, yet an anonymous record of this class needs its number.
    pub(crate) fn is_numbered(&self, class: ClassId) -> bool {
        self.plan.as_ref().is_some_and(|plan| self.derives(class, plan.wanted.classes.iter()))
    }

    fn derives<'a>(&self, class: ClassId, bases: impl Iterator<Item = &'a String> + Clone) -> bool {
        let store = &self.store;
        let ancestors = store.class_shape(class).into_iter().flat_map(|shape| &shape.ancestors);
        ancestors.chain([&class]).any(|&class| {
            let name = store.symbols.bytes(store[class].signature.name);
            bases.clone().any(|base| base.as_bytes() == name)
        })
    }

    fn evaluate_statement(&mut self, statement: Moment) -> Result<()> {
        let Some(plan) = &mut self.plan else { return Ok(()) };
        if std::mem::replace(&mut plan.is_evaluated[statement.0 as usize], true) {
            return Ok(());
        }
        let start = plan.outline.start(statement);
        let interrupted = std::mem::replace(&mut self.store.now, statement);
        Parser::new(self, start).one_statement()?;
        self.store.now = interrupted;
        Ok(())
    }

    /// What `look` finds once the skipped statement that declares `name`, if any, is evaluated.
    #[inline]
    pub(crate) fn seek<T>(
        &mut self,
        name: Symbol,
        sought: ExpectedName,
        look: impl Fn(&Self) -> Option<T>,
    ) -> Result<Option<T>> {
        match look(self) {
            None if self.plan.is_some() => {
                self.catch_up(name, sought, &|this| look(this).is_some())?;
                Ok(look(self))
            }
            found => Ok(found),
        }
    }

    fn catch_up(
        &mut self,
        name: Symbol,
        sought: ExpectedName,
        is_found: &dyn Fn(&Self) -> bool,
    ) -> Result<()> {
        let Some(&Plan { outline, wanted, .. }) = self.plan.as_ref() else { return Ok(()) };
        let class = match sought {
            ExpectedName::Def(ty) => {
                self.store.types.classes(ty).and_then(|it| it.first().copied())
            }
            _ => None,
        };
        if class.is_some_and(|class| self.derives(class, wanted.all_classes())) {
            return Ok(());
        }
        let (name, now) = (self.store.symbols.bytes(name).to_vec(), self.store.now);
        let declarers = outline.declarations_of(NameHash::of(&name));
        let declarers = declarers.filter(|it| it.0.can_be(sought));
        if self.evaluate_until(declarers.map(|it| it.1), is_found)?
            || matches!(sought, ExpectedName::Template | ExpectedName::Variable)
        {
            return Ok(());
        }

        self.store.budget.work(name.len() * (1 + name.len() / 8))?;
        if self.evaluate_until(outline.families_of(&name), is_found)? {
            return Ok(());
        }

        let Some(class) = class else {
            let unforeseen = outline.unforeseen();
            let past = &unforeseen[..unforeseen.partition_point(|&it| it < now)];
            return self.evaluate_until(past.iter().rev().copied(), is_found).map(drop);
        };
        while !is_found(self)
            && let Some(statement) = self.next_producer(class)
        {
            self.evaluate_statement(statement)?;
        }
        Ok(())
    }

    /// Evaluates the skipped statements that could hide the variable `name` behind a def.
    pub(crate) fn evaluate_hiders(&mut self, name: Symbol, declared: Moment) -> Result<()> {
        let Some(plan) = &self.plan else { return Ok(()) };
        let since = plan.unhidden_before.get(&name).copied().unwrap_or(declared);
        let (outline, span) = (plan.outline, since..self.store.now);
        if span.is_empty() {
            return Ok(());
        }
        let text = self.store.symbols.bytes(name);
        let mut hiders = Vec::from_iter(outline.declarations_of(NameHash::of(text)).filter_map(
            |(what, statement)| {
                matches!(what, Declares::Def | Declares::Family).then_some(statement)
            },
        ));
        hiders.extend(outline.families_of(text));
        let unforeseen = outline.unforeseen();
        let later = &unforeseen[unforeseen.partition_point(|&it| it < since)..];
        hiders.extend(later.iter().take_while(|it| span.contains(it)));
        self.store.budget.work(hiders.len() + text.len() * (1 + text.len() / 8))?;
        hiders.retain(|statement| span.contains(statement));
        // In order, or each would evaluate the one before it, ever deeper.
        hiders.sort_unstable();
        hiders.into_iter().try_for_each(|statement| self.evaluate_statement(statement))?;
        if let Some(plan) = &mut self.plan {
            plan.unhidden_before.insert(name, span.end);
        }
        Ok(())
    }

    /// Evaluates those of `statements` that lie in the past, until `is_found`.
    fn evaluate_until(
        &mut self,
        statements: impl Iterator<Item = Moment>,
        is_found: &dyn Fn(&Self) -> bool,
    ) -> Result<bool> {
        for statement in statements {
            self.store.budget.work(4)?;
            if statement < self.store.now {
                self.evaluate_statement(statement)?;
                if is_found(self) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// The earliest statement not yet tried that can make a def of `class`, if it is in the past.
    fn next_producer(&mut self, class: ClassId) -> Option<Moment> {
        let (plan, store) = (self.plan.as_mut()?, &self.store);
        let pending = plan.producers.entry(class).or_insert_with(|| {
            let name = NameHash::of(store.symbols.bytes(store[class].signature.name));
            plan.outline.producers([name].into_iter()).into_iter().rev().collect()
        });
        pending.pop_if(|statement| *statement < store.now)
    }
}
