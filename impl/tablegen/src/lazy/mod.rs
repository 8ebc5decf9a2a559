//! Evaluates only the top-level statements that the wanted records can depend on.
//!
//! Why the wanted records come out as they do when everything is evaluated:
//!
//! - Every statement that can make one is evaluated, in order. A record derives from a class only
//!   by naming it, or a class or multiclass that does so in turn, which the [`Outline`] shows.
//! - A statement affects later ones through the names that it declares. When a look-up fails, the
//!   skipped statements before it are evaluated, likeliest first, until the name is found or none
//!   is left that could declare it. A statement evaluated late sees only what came before it.
//! - Otherwise it affects them only through the count of anonymous records, `!exists` and
//!   `!instances`. When a run depends on one of those, it is repeated with every statement up to
//!   that point evaluated.
//! - A run that fails is repeated in full, so errors are also the same.

mod outline;

use rustc_hash::FxHashMap;

pub(crate) use outline::Outline;
use outline::{Declares, NameHash};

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
pub(crate) enum Sought {
    Template,
    /// A def or a variable, which exists unless the input is wrong.
    Global,
    /// A def that may not exist. If it does and is not of this type, the input is wrong.
    Def(Type),
}

pub(crate) struct Plan<'o> {
    outline: &'o Outline,
    wanted: &'o Selection,
    is_evaluated: Vec<bool>,
    /// The statement that the run has come to, not counting those evaluated on its behalf.
    front: Moment,
    /// The run would have been exact if no statement before this one had been skipped.
    needs_exact_before: Moment,
    /// The skipped statements that can make a def of a class, the earliest last.
    producers: FxHashMap<ClassId, Vec<Moment>>,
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
    roots.extend(outline.redeclarations.iter().chain(&outline.long_loops));
    let declarations = classes.flat_map(|class| outline.declarations_of(class));
    roots.extend(declarations.filter(|it| it.0 == Declares::Class).map(|it| it.1));
    roots.sort_unstable();

    let mut exact_before = Moment(0);
    for _ in 0..MOST_RUNS {
        let mut eval = Evaluator::new(text, Store::new(dialect));
        eval.plan = Some(Plan {
            outline,
            wanted,
            is_evaluated: vec![false; outline.len()],
            front: Moment(0),
            needs_exact_before: exact_before,
            producers: FxHashMap::default(),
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
        sought: Sought,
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
        sought: Sought,
        is_found: &dyn Fn(&Self) -> bool,
    ) -> Result<()> {
        let Some(&Plan { outline, wanted, .. }) = self.plan.as_ref() else { return Ok(()) };
        let class = match sought {
            Sought::Def(ty) => self.store.types.classes(ty).and_then(|it| it.first().copied()),
            _ => None,
        };
        if class.is_some_and(|class| self.derives(class, wanted.all_classes())) {
            return Ok(());
        }
        let (name, now) = (self.store.symbols.bytes(name).to_vec(), self.store.now);
        let is_template = matches!(sought, Sought::Template);
        let declarers = outline.declarations_of(NameHash::of(&name));
        let declarers = declarers.filter(|it| it.0.is_value() != is_template);
        if self.evaluate_until(declarers.map(|it| it.1), is_found)? || is_template {
            return Ok(());
        }

        self.store.budget.work(name.len() * (1 + name.len() / 8))?;
        let prefixes = (1..name.len()).rev().map(|len| NameHash::of(&name[..len]));
        let families = prefixes.flat_map(|prefix| outline.declarations_of(prefix));
        let families = families.filter(|it| it.0 == Declares::Family);
        if self.evaluate_until(families.map(|it| it.1), is_found)? {
            return Ok(());
        }

        let Some(class) = class else {
            return self.evaluate_until((0..now.0).rev().map(Moment), is_found).map(drop);
        };
        while !is_found(self)
            && let Some(statement) = self.next_producer(class)
        {
            self.evaluate_statement(statement)?;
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
