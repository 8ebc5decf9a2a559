//! A one-to-one map between the old and the new entities of one kind.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use reginc_inc::{Id, IdSet, IdVec};
use reginc_target::inference::without_anonymous_number;

use super::likeness::{Likeness, likeness};
use crate::diff::Value;

/// A digest of some of an entity's content, in terms that both sides share.
pub(super) fn key(content: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    hasher.finish()
}

/// Evidence that two entities are one: the same key, and names at least as alike as it needs.
#[derive(Clone, Copy)]
pub(crate) struct Clue {
    key: u64,
    needs: Likeness,
}

impl Clue {
    pub fn new(content: impl Hash, needs: Likeness) -> Self {
        Self { key: key(content), needs }
    }

    /// Content that is proof by itself if it is `telling`, and otherwise needs the names.
    pub fn of(content: impl Hash, telling: bool) -> Self {
        Self::new(content, if telling { Likeness::Unrelated } else { Likeness::Strong })
    }
}

/// The most pairs of twins that are told apart one by one.
pub(super) const MOST_PAIRS: usize = 1 << 12;

/// How many rivals an ambiguous match names.
const RIVALS_KEPT: usize = 8;

pub(crate) struct Matching<I> {
    pub old_names: IdVec<I, String>,
    pub new_names: IdVec<I, String>,
    forward: IdVec<I, Option<I>>,
    backward: IdVec<I, Option<I>>,
    /// By old ID, the new names that fit its content when nothing tells which is meant.
    pub ambiguous: BTreeMap<I, Vec<String>>,
}

/// The unmatched old and new entities that share a key.
pub(crate) type Groups<I> = Vec<[Vec<(I, Likeness)>; 2]>;

/// An entity with the key of its clue, and the likeness of names that the clue needs.
type Clued<I> = (u64, I, Likeness);

/// For each key that both sorted lists have, the entries of each with that key.
fn sharing_keys<I>(sides: &[Vec<Clued<I>>; 2]) -> impl Iterator<Item = [&[Clued<I>]; 2]> {
    let [olds, news] = sides.each_ref().map(|side| side.chunk_by(|a, b| a.0 == b.0));
    let mut news = news.peekable();
    olds.filter_map(move |old| {
        while news.next_if(|new| new[0].0 < old[0].0).is_some() {}
        Some([old, news.next_if(|new| new[0].0 == old[0].0)?])
    })
}

/// How two lists of entities differ.
pub(crate) struct Delta<'a, I> {
    /// Old IDs that the new list lacks.
    pub lost: Vec<I>,
    /// New IDs that the old list lacks.
    pub gained: Vec<I>,
    /// All that the new list has.
    pub after: &'a [I],
    pub counts: (usize, usize),
}

impl<I> Delta<'_, I> {
    pub fn is_empty(&self) -> bool {
        self.lost.is_empty() && self.gained.is_empty()
    }
}

impl<I: Id> Matching<I> {
    /// A matching in which nothing is paired yet.
    pub fn new([old_names, new_names]: [IdVec<I, String>; 2]) -> Self {
        Self {
            forward: vec![None; old_names.len()].into(),
            backward: vec![None; new_names.len()].into(),
            old_names,
            new_names,
            ambiguous: BTreeMap::new(),
        }
    }

    pub fn name(&self, side: OldOrNew, id: I) -> &str {
        &side.pick(&self.old_names, &self.new_names)[id]
    }

    /// Pairs two entities, and frees their earlier partners.
    pub fn link(&mut self, old: I, new: I) {
        if let Some(earlier) = self.forward[old].replace(new) {
            self.backward[earlier] = None;
        }
        if let Some(earlier) = self.backward[new].replace(old) {
            self.forward[earlier] = None;
        }
    }

    /// The name, less the number of an anonymous record.
    pub fn stem(&self, side: OldOrNew, id: I) -> Cow<'_, str> {
        without_anonymous_number(self.name(side, id))
    }

    /// Whether each side still has an entity without a partner.
    pub fn is_open(&self) -> bool {
        self.removed().next().is_some() && self.added().next().is_some()
    }

    /// The unmatched entities of each side that have a clue, sorted by its key.
    fn by_key(&self, clue: impl Fn(OldOrNew, I) -> Option<Clue>) -> [Vec<Clued<I>>; 2] {
        let sorted = |side, ids: &mut dyn Iterator<Item = I>| {
            let clued = ids.filter_map(|id| clue(side, id).map(|it| (it.key, id, it.needs)));
            let mut clued = Vec::from_iter(clued);
            clued.sort_unstable_by_key(|it| (it.0, it.1));
            clued
        };
        [sorted(OldOrNew::Old, &mut self.removed()), sorted(OldOrNew::New, &mut self.added())]
    }

    pub fn groups(&self, clue: impl Fn(OldOrNew, I) -> Option<Clue>) -> Groups<I> {
        let owned = |side: &[Clued<I>]| side.iter().map(|it| (it.1, it.2)).collect();
        sharing_keys(&self.by_key(clue)).map(|group| group.map(owned)).collect()
    }

    /// Pairs the declared entities that a person gave the same name.
    pub fn link_named(&mut self, is_declared: impl Fn(OldOrNew, I) -> bool) {
        self.link_in_order(self.by_key(|side, id| {
            let name = self.name(side, id);
            (is_declared(side, id) && self.stem(side, id) == name).then(|| Clue::of(name, true))
        }));
    }

    /// Pairs the entities that have the same name and the same `content`, in order.
    pub fn link_namesakes<T: Hash>(&mut self, content: impl Fn(OldOrNew, I) -> Option<T>) {
        let clue = |side, id| Some(Clue::of((self.stem(side, id), content(side, id)?), true));
        self.link_in_order(self.by_key(clue));
    }

    fn link_in_order(&mut self, by_key: [Vec<Clued<I>>; 2]) {
        for [olds, news] in sharing_keys(&by_key) {
            olds.iter().zip(news).for_each(|(old, new)| self.link(old.1, new.1));
        }
    }

    /// Pairs those entities of each group that leave no doubt. Says whether there were any.
    pub fn link_groups(&mut self, groups: Groups<I>) -> bool {
        let mut linked = false;
        for [olds, news] in groups {
            for (old, new) in self.sure_pairs(&olds, &news) {
                self.link(old, new);
                linked = true;
            }
            let rivals = news.iter().filter(|new| self.to_old(new.0).is_none()).take(RIVALS_KEPT);
            let rivals: Vec<_> = rivals.map(|new| self.new_names[new.0].clone()).collect();
            for &(old, needs) in &olds {
                if needs == Likeness::Unrelated && self.to_new(old).is_none() && !rivals.is_empty()
                {
                    self.ambiguous.entry(old).or_insert_with(|| rivals.clone());
                }
            }
        }
        linked
    }

    /// Among twins, only the names can decide: each of a pair must be the other's best.
    fn sure_pairs(&self, olds: &[(I, Likeness)], news: &[(I, Likeness)]) -> Vec<(I, I)> {
        if olds.len() * news.len() > MOST_PAIRS {
            return Vec::new();
        }
        let least = if olds.len() + news.len() > 2 { Likeness::Weak } else { Likeness::Unrelated };
        let score = |old: I, new: I| {
            let (old, new) = (&*self.stem(OldOrNew::Old, old), &*self.stem(OldOrNew::New, new));
            // Spelling alone may sort a renamed family, but not say who is left over.
            let distance = if olds.len() == news.len() { strsim::levenshtein(old, new) } else { 0 };
            (likeness(old, new), std::cmp::Reverse(distance))
        };
        let scores: Vec<Vec<_>> =
            olds.iter().map(|old| news.iter().map(|new| score(old.0, new.0)).collect()).collect();
        let pairs = olds.iter().zip(&scores).filter_map(|(old, row)| {
            let (at, &best) = row.iter().enumerate().max_by_key(|entry| entry.1)?;
            let rivals = row.iter().chain(scores.iter().map(|row| &row[at]));
            let is_sure = rivals.filter(|&&other| other >= best).count() == 2;
            (is_sure && best.0 >= least.max(old.1).max(news[at].1)).then_some((old.0, news[at].0))
        });
        pairs.collect()
    }

    pub fn to_new(&self, old: I) -> Option<I> {
        *self.forward.get(old)?
    }

    pub fn to_old(&self, new: I) -> Option<I> {
        *self.backward.get(new)?
    }

    /// Old and new IDs of the entities that both sides have, in the new order.
    pub fn pairs(&self) -> impl Iterator<Item = (I, I)> {
        self.backward.entries().filter_map(|(new, old)| Some(((*old)?, new)))
    }

    pub fn removed(&self) -> impl Iterator<Item = I> {
        self.forward.entries().filter(|(_, new)| new.is_none()).map(|(old, _)| old)
    }

    pub fn added(&self) -> impl Iterator<Item = I> {
        self.backward.entries().filter(|(_, old)| old.is_none()).map(|(new, _)| new)
    }

    /// The new ID of an entity of either side, if both sides have it.
    pub fn shared(&self, side: OldOrNew, id: I) -> Option<I> {
        match side {
            OldOrNew::Old => self.to_new(id),
            OldOrNew::New => self.to_old(id).map(|_| id),
        }
    }

    /// Whether an old and a new answer name the same entity, or both name none.
    pub fn same(&self, old: Option<I>, new: Option<I>) -> bool {
        old.map(|old| self.to_new(old)) == new.map(Some)
    }

    /// Whether two lists hold the same entities in the same order, as nearly all do.
    pub fn same_list(&self, old: &[I], new: &[I]) -> bool {
        old.len() == new.len() && old.iter().zip(new).all(|(&a, &b)| self.to_new(a) == Some(b))
    }

    /// Compares two lists as sets.
    pub fn delta<'a>(&self, old: &[I], new: &'a [I]) -> Delta<'a, I> {
        let counts = (old.len(), new.len());
        if self.same_list(old, new) {
            return Delta { lost: Vec::new(), gained: Vec::new(), after: new, counts };
        }
        let old_set: IdSet<I> = old.iter().copied().collect();
        let new_set: IdSet<I> = new.iter().copied().collect();
        let stays = |id: Option<I>, set: &IdSet<I>| id.is_some_and(|id| set.contains(id));
        let lost: Vec<I> = old_set.iter().filter(|&id| !stays(self.to_new(id), &new_set)).collect();
        let gained = new_set.iter().filter(|&id| !stays(self.to_old(id), &old_set));
        Delta { lost, gained: gained.collect(), after: new, counts }
    }

    /// As [`delta`](Self::delta), without the entities that only one side has.
    pub fn shared_delta<'a>(&self, old: &[I], new: &'a [I]) -> Delta<'a, I> {
        let mut delta = self.delta(old, new);
        delta.lost.retain(|&id| self.to_new(id).is_some());
        delta.gained.retain(|&id| self.to_old(id).is_some());
        let counts = (old.len(), old.len() - delta.lost.len() + delta.gained.len());
        Delta { counts, ..delta }
    }

    /// Whether the entities that both lists hold stand in a different order.
    pub fn reordered(&self, old: &[I], new: &[I]) -> bool {
        if self.same_list(old, new) {
            return false;
        }
        let old: Vec<I> = old.iter().filter_map(|&id| self.to_new(id)).collect();
        let old_set: IdSet<I> = old.iter().copied().collect();
        let new_set: IdSet<I> = new.iter().copied().collect();
        let kept = old.iter().filter(|&&id| new_set.contains(id));
        !kept.eq(new.iter().filter(|&&id| old_set.contains(id)))
    }

    pub fn show_both(&self, old: &[I], new: &[I]) -> [Value; 2] {
        [self.show(OldOrNew::Old, old), self.show(OldOrNew::New, new)]
    }

    /// Lists entities of one side by name.
    pub fn show(&self, side: OldOrNew, ids: &[I]) -> Value {
        Value::Names(ids.iter().map(|&id| self.name(side, id).to_owned()).collect())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum OldOrNew {
    Old,
    New,
}

impl OldOrNew {
    pub const BOTH: [Self; 2] = [Self::Old, Self::New];

    pub fn pick<T>(self, old: T, new: T) -> T {
        if self == Self::Old { old } else { new }
    }
}
