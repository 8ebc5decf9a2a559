//! The `getSubRegisterClass` table: for a class and an index, the class of the sub-registers.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::{Class, are_many, introsort};
use crate::behaviour::Behaviour;
use crate::description::Description;
use crate::id_set::{IdSet, WORD_BITS, ones};
use crate::ids::{ClassId, Id, IdVec, IndexId};
use crate::release::Release;

/// The entries of `getSubRegisterClass`.
#[derive(Clone, Debug, Default)]
pub struct SubRegisterClasses(IdVec<IndexId, IdVec<ClassId, Option<ClassId>>>);

/// The classes by descending size and, in later releases, base-class order; otherwise by number.
struct Ranking {
    /// Equal for classes that tie.
    ranks: IdVec<ClassId, usize>,
    sizes: IdVec<ClassId, usize>,
    all: Vec<ClassId>,
    sub_classes: IdVec<ClassId, Vec<ClassId>>,
}

/// What is known about one index.
struct Chooser<'a> {
    classes: &'a IdVec<ClassId, Class>,
    ranking: &'a Ranking,
    index: IndexId,
    /// The classes that some class maps into, by rank.
    targets: Vec<ClassId>,
    /// For each class, a bit for each of `targets` that it maps into.
    targets_of: Vec<u64>,
    width: usize,
    /// The classes that map into any.
    sources: IdSet<ClassId>,
}

impl SubRegisterClasses {
    /// Chooses the entries as `release` does when built with libstdc++.
    pub fn derive(
        description: &Description,
        classes: &IdVec<ClassId, Class>,
        release: Release,
    ) -> Self {
        let index_count = classes.first().map_or(0, |class| class.with_index.len());
        let ranking = Ranking::new(description, classes, release);
        let column = |at| {
            let chooser = Chooser::new(classes, &ranking, IndexId::new(at));
            classes.ids().map(|class| chooser.choose(class, release)).collect()
        };
        Self(match are_many(classes) {
            true => (0..index_count).into_par_iter().map(column).collect::<Vec<_>>().into(),
            false => (0..index_count).map(column).collect(),
        })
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
        let ranking = Ranking::new(description, classes, release);
        let chooser = Chooser::new(classes, &ranking, index);
        let (Some(chosen), Some(source)) = (self.get(class, index), chooser.source(class)) else {
            return false;
        };
        let tied = !release.has(Behaviour::StableClassTies)
            && chooser.candidates(source).any(|id| id == other)
            && chooser.key(class, other) == chooser.key(class, chosen);
        if tied {
            self.0[index][class] = Some(other);
        }
        tied
    }
}

impl Ranking {
    fn new(description: &Description, classes: &IdVec<ClassId, Class>, release: Release) -> Self {
        let keys = classes.map(|class| {
            let order = class.base_class_order(description);
            Reverse((class.order.len(), order.filter(|_| release.has(Behaviour::BaseClassTies))))
        });
        let mut all = Vec::from_iter(classes.ids());
        all.sort_by_key(|&id| keys[id]);
        let mut sub_classes = classes.map(|_| Vec::new());
        for &id in &all {
            classes[id].super_classes.iter().chain([&id]).for_each(|&it| sub_classes[it].push(id));
        }
        let ranks = keys.map(|key| all.partition_point(|&id| keys[id] < *key));
        Self { ranks, sizes: classes.map(|class| class.order.len()), all, sub_classes }
    }
}

impl<'a> Chooser<'a> {
    fn new(classes: &'a IdVec<ClassId, Class>, ranking: &'a Ranking, index: IndexId) -> Self {
        let sources_of = |&target: &ClassId| {
            let entries = &classes[target].super_register_classes;
            let at = entries.binary_search_by_key(&index, |&(index, _)| index).ok()?;
            Some((target, &entries[at].1))
        };
        let (targets, sources): (Vec<_>, Vec<_>) =
            ranking.all.iter().filter_map(sources_of).unzip();
        let width = targets.len().div_ceil(WORD_BITS);
        let mut targets_of = vec![0; width * classes.len()];
        let mut all_sources = IdSet::default();
        for (at, sources) in sources.into_iter().enumerate() {
            all_sources.union_with(sources);
            let (word, bit) = (at / WORD_BITS, 1 << (at % WORD_BITS));
            sources.iter().for_each(|source| targets_of[source.position() * width + word] |= bit);
        }
        Self { classes, ranking, index, targets, targets_of, width, sources: all_sources }
    }

    /// The classes that `source` maps into, by rank.
    fn candidates(&self, source: ClassId) -> impl Iterator<Item = ClassId> {
        let words = &self.targets_of[source.position() * self.width..][..self.width];
        let words = words.iter().zip(self.targets.chunks(WORD_BITS));
        words.flat_map(|(&word, targets)| ones(word).map(|bit| targets[bit]))
    }

    /// Among equals, the class that is asked about comes first.
    fn key(&self, asked: ClassId, other: ClassId) -> (usize, bool) {
        (self.ranking.ranks[other], other != asked)
    }

    /// The first of `ranked` by its key, and whether the next has the same key.
    fn best(
        &self,
        asked: ClassId,
        mut ranked: impl Iterator<Item = ClassId>,
    ) -> Option<(ClassId, bool)> {
        let ranks = &self.ranking.ranks;
        let first = ranked.next()?;
        let tied = ranked.take_while(|&id| ranks[id] == ranks[first]);
        Some(tied.fold((first, false), |(best, _), id| {
            if best == asked || id == asked { (asked, false) } else { (best, true) }
        }))
    }

    /// The largest sub-class of `class` that the index maps wholly into some class.
    fn source(&self, class: ClassId) -> Option<ClassId> {
        let supporting = self.classes[class].with_index[self.index]?;
        let sub_classes = self.ranking.sub_classes[supporting].iter().copied();
        Some(self.best(class, sub_classes.filter(|&id| self.sources.contains(id)))?.0)
    }

    /// The largest target that is no larger than the source; failing that, the smallest.
    fn choose(&self, class: ClassId, release: Release) -> Option<ClassId> {
        let source = self.source(class)?;
        let key = |id: ClassId| self.key(class, id);
        let size = |id: ClassId| self.ranking.sizes[id];
        let best = self.best(class, self.candidates(source).filter(|&id| size(id) <= size(source)));
        let (chosen, may_be_tied) =
            best.or_else(|| Some((self.candidates(source).max_by_key(|&id| key(id))?, true)))?;
        if release.has(Behaviour::StableClassTies) || !may_be_tied {
            return Some(chosen);
        }
        let mut sorted = self.targets.clone();
        sorted.sort_unstable();
        introsort::sort_by_key(&mut sorted, key);
        let is_tied =
            |id: &ClassId| key(*id) == key(chosen) && self.candidates(source).any(|it| it == *id);
        let mut tied = sorted.into_iter().filter(is_tied);
        if best.is_some() { tied.next() } else { tied.next_back() }
    }
}
