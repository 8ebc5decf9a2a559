//! The `getSubRegisterClass` table: for a class and an index, the class of the sub-registers.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::{Class, introsort};
use crate::behaviour::Behaviour;
use crate::description::Description;
use crate::ids::{ClassId, Id, IdVec, IndexId};
use crate::release::Release;

/// Orders classes by descending size and, in later releases, base-class order.
type Rank = (Reverse<usize>, Reverse<Option<i32>>);

/// The entries of `getSubRegisterClass`.
#[derive(Clone, Debug, Default)]
pub struct SubRegisterClasses(IdVec<IndexId, IdVec<ClassId, Option<ClassId>>>);

/// What is known about one index.
struct Chooser<'a> {
    classes: &'a IdVec<ClassId, Class>,
    ranks: &'a IdVec<ClassId, Rank>,
    index: IndexId,
    /// The classes that some class maps into.
    targets: Vec<ClassId>,
    /// For each class, those that it maps into.
    targets_of: IdVec<ClassId, Vec<ClassId>>,
}

impl SubRegisterClasses {
    /// Chooses the entries as `release` does when built with libstdc++.
    pub fn derive(
        description: &Description,
        classes: &IdVec<ClassId, Class>,
        release: Release,
    ) -> Self {
        let index_count = classes.first().map_or(0, |class| class.with_index.len());
        let ranks = ranks(description, classes, release);
        let column = |at| {
            let chooser = Chooser::new(classes, &ranks, IndexId::new(at));
            classes.ids().map(|class| chooser.choose(class, release)).collect()
        };
        Self((0..index_count).into_par_iter().map(column).collect::<Vec<_>>().into())
    }

    /// The class of the sub-registers that `index` selects in members of `class`.
    pub fn get(&self, class: ClassId, index: IndexId) -> Option<ClassId> {
        *self.0.get(index.position())?.get(class.position())?
    }

    /// Takes `other` as the answer if another order of tied candidates would have made it so.
    pub(crate) fn retie(
        &mut self,
        description: &Description,
        classes: &IdVec<ClassId, Class>,
        (class, index): (ClassId, IndexId),
        other: ClassId,
        release: Release,
    ) -> bool {
        let ranks = ranks(description, classes, release);
        let chooser = Chooser::new(classes, &ranks, index);
        let (Some(chosen), Some(source)) = (self.get(class, index), chooser.source(class)) else {
            return false;
        };
        let tied = !release.has(Behaviour::StableClassTies)
            && chooser.targets_of[source].contains(&other)
            && chooser.key(class, other) == chooser.key(class, chosen);
        if tied {
            self.0[index][class] = Some(other);
        }
        tied
    }
}

fn ranks(
    description: &Description,
    classes: &IdVec<ClassId, Class>,
    release: Release,
) -> IdVec<ClassId, Rank> {
    classes.map(|class| {
        let order =
            class.base_class_order(description).filter(|_| release.has(Behaviour::BaseClassTies));
        (Reverse(class.order.len()), Reverse(order))
    })
}

impl<'a> Chooser<'a> {
    fn new(
        classes: &'a IdVec<ClassId, Class>,
        ranks: &'a IdVec<ClassId, Rank>,
        index: IndexId,
    ) -> Self {
        let mut targets = Vec::new();
        let mut targets_of = classes.map(|_| Vec::new());
        for (target, class) in classes.entries() {
            let entries = &class.super_register_classes;
            if let Ok(at) = entries.binary_search_by_key(&index, |&(index, _)| index) {
                targets.push(target);
                entries[at].1.iter().for_each(|source| targets_of[source].push(target));
            }
        }
        Self { classes, ranks, index, targets, targets_of }
    }

    /// Among equals, the class that is asked about comes first.
    fn key(&self, asked: ClassId, other: ClassId) -> (Rank, bool) {
        (self.ranks[other], other != asked)
    }

    /// The largest sub-class of `class` that the index maps wholly into some class.
    fn source(&self, class: ClassId) -> Option<ClassId> {
        let supporting = self.classes[class].with_index[self.index]?;
        let sources = self.classes[supporting].sub_classes.iter();
        sources.filter(|&id| !self.targets_of[id].is_empty()).min_by_key(|&id| self.key(class, id))
    }

    /// The largest target that is no larger than the source; failing that, the smallest.
    fn choose(&self, class: ClassId, release: Release) -> Option<ClassId> {
        let source = self.source(class)?;
        let candidates = &self.targets_of[source];
        let key = |id: ClassId| self.key(class, id);
        let fits = |id: &ClassId| self.classes[*id].order.len() <= self.classes[source].order.len();
        let best = candidates.iter().copied().filter(fits).min_by_key(|&id| key(id));
        let chosen = best.or_else(|| candidates.iter().copied().max_by_key(|&id| key(id)))?;

        let is_tied = |id: &ClassId| key(*id) == key(chosen) && candidates.contains(id);
        if release.has(Behaviour::StableClassTies)
            || candidates.iter().filter(|id| is_tied(id)).count() == 1
        {
            return Some(chosen);
        }
        let mut sorted = self.targets.clone();
        introsort::sort_by_key(&mut sorted, key);
        let mut tied = sorted.into_iter().filter(is_tied);
        if best.is_some() { tied.next() } else { tied.next_back() }
    }
}
