//! Evaluation by substitution.
//!
//! The parser turns each expression into a term as it reads it. Inheriting from a class,
//! expanding a multiclass or a loop, and completing a def are each one pass that substitutes for
//! variables and folds what has become known. An anonymous record is numbered when its arguments
//! become known, so the passes visit terms in LLVM's order; they only skip what cannot change.

mod expand;
mod fold;
mod fold_dag;
mod fold_list;
mod fold_string;
mod names;
mod record;
mod resolve;
mod rewrite;

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub(crate) use expand::{Entry, Expansion, Loop, Multiclass};
pub(crate) use fold::{Context, Owner};
pub(crate) use names::ANONYMOUS;
pub(crate) use record::Argument;
pub(crate) use resolve::Binding;

use crate::error::{Remark, Result, fail};
use crate::lazy::Plan;
use crate::limits;
use crate::store::{Moment, Shape, Store, Symbol, Term, Type};
use crate::text::Text;

#[derive(Clone)]
pub(crate) struct Evaluator<'t> {
    pub(crate) text: &'t Text,
    pub(crate) store: Store,
    /// Which statements have been skipped, if any may be.
    pub(crate) plan: Option<Plan<'t>>,
    pub(crate) remarks: Vec<Remark>,
    pub(crate) variables: FxHashMap<Symbol, (Term, Moment)>,
    pub(crate) multiclasses: FxHashMap<Symbol, (Rc<Multiclass>, Moment)>,
    pub(crate) aliases: FxHashMap<Symbol, (Type, Moment)>,
    /// The def that each `Class<...>` became.
    instances: FxHashMap<Term, Term>,
    merges: record::Merges,
    calls: fold_list::Calls,
    empty_shape: Arc<Shape>,
    anonymous_count: u64,
    draft_count: u32,
    pass_count: u32,
    depth: usize,
    /// How often a variable has met itself while it was being resolved.
    cycles: usize,
    /// While a pass watches: the fewest binders around a variable that stayed free.
    outermost_free: usize,
    /// Reused for building strings.
    pub(crate) buffer: Vec<u8>,
}

impl<'t> Evaluator<'t> {
    pub(crate) fn new(text: &'t Text, store: Store) -> Self {
        Self {
            text,
            store,
            plan: None,
            remarks: Vec::new(),
            variables: FxHashMap::default(),
            multiclasses: FxHashMap::default(),
            aliases: FxHashMap::default(),
            instances: FxHashMap::default(),
            merges: record::Merges::default(),
            calls: fold_list::Calls::default(),
            empty_shape: Arc::new(Shape::empty()),
            anonymous_count: 0,
            draft_count: 0,
            pass_count: 0,
            depth: 0,
            cycles: 0,
            outermost_free: usize::MAX,
            buffer: Vec::new(),
        }
    }

    /// The same state with another text, of which no statement is skipped.
    pub(crate) fn with_text(self, text: &Text) -> Evaluator<'_> {
        Evaluator { text, plan: None, ..self }
    }

    /// Runs `step` one level deeper, within the limits on recursion and work.
    #[inline]
    pub(crate) fn nested<T>(&mut self, step: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.descend()?;
        let result = step(self);
        self.ascend();
        result
    }

    #[inline]
    pub(crate) fn descend(&mut self) -> Result<()> {
        self.depth += 1;
        if self.depth > limits::RECURSION {
            fail!("recursion goes deeper than the limit of {} levels", limits::RECURSION);
        }
        self.store.budget.work(4)
    }

    #[inline]
    pub(crate) fn ascend(&mut self) {
        self.depth -= 1;
    }
}
