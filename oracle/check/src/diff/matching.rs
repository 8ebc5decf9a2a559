//! Decides which old entity is which new one: by name where the content agrees, then by content,
//! then by name alone.
//!
//! A matching only chooses how a difference is worded. Matched entities are compared in full
//! afterwards, so a poor match cannot hide a change.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use reginc_inc::{Id, IdSet, IdVec};

/// A digest of some of an entity's content, in terms that both sides share.
pub(super) type Key = Option<u64>;

pub(super) fn key(content: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    hasher.finish()
}

/// What matching knows of an entity. A key of `None` is too weak to be evidence.
pub(super) struct Candidate {
    pub name: String,
    /// Equal for what is plainly the same entity.
    pub identity: Key,
    /// Equal only if the lesser properties agree too. It tells twins apart.
    pub exact: Key,
    /// Equal for what may be the same entity, when neither name is still in use.
    pub loose: Key,
}

impl Candidate {
    pub fn new(name: impl Into<String>, identity: Key) -> Self {
        Self { name: name.into(), identity, exact: None, loose: None }
    }
}

/// Whether entities that trade content have traded names.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Swaps {
    AreRenames,
    /// Two registers that trade encodings are still the same two registers.
    AreChanges,
}

/// How many rivals an ambiguous match names.
const RIVALS_KEPT: usize = 8;

pub(super) struct Matching<I> {
    pub old_names: IdVec<I, String>,
    pub new_names: IdVec<I, String>,
    forward: IdVec<I, Option<I>>,
    backward: IdVec<I, Option<I>>,
    /// By old ID, the other names that fit as well.
    pub ambiguous: BTreeMap<I, Vec<String>>,
}

/// How two lists of entities differ.
pub(super) struct Delta<I> {
    /// Old IDs that the new list lacks.
    pub lost: Vec<I>,
    /// New IDs that the old list lacks.
    pub gained: Vec<I>,
    /// Whether any of those exists on both sides, so that more happened than its coming or going.
    pub among_survivors: bool,
    pub counts: (usize, usize),
}

impl<I> Delta<I> {
    pub fn is_empty(&self) -> bool {
        self.lost.is_empty() && self.gained.is_empty()
    }
}

impl<I: Id> Matching<I> {
    pub fn new(old: &[Candidate], new: &[Candidate], swaps: Swaps) -> Self {
        let names = |side: &[Candidate]| side.iter().map(|one| one.name.clone()).collect();
        let mut matching = Self {
            old_names: names(old),
            new_names: names(new),
            forward: vec![None; old.len()].into(),
            backward: vec![None; new.len()].into(),
            ambiguous: BTreeMap::new(),
        };
        matching.pair_in_order(old, new, |one| Some(key((&one.name, one.identity))));
        matching.pair_vacant_names(old, new, |one| one.exact);
        matching.pair_vacant_names(old, new, |one| one.identity);
        // Each round frees names for the next; real chains of renames are short.
        for _ in 0..64 {
            let exact = matching.pair_reused_names(old, new, swaps, |one| one.exact);
            if !(matching.pair_reused_names(old, new, swaps, |one| one.identity) || exact) {
                break;
            }
        }
        matching.pair_vacant_names(old, new, |one| one.loose);
        matching.pair_in_order(old, new, |one| Some(key(&one.name)));
        matching
    }

    /// The unmatched old and new IDs that share each key.
    fn groups(
        &self,
        old: &[Candidate],
        new: &[Candidate],
        key: impl Fn(&Candidate) -> Key,
    ) -> Vec<(Vec<I>, Vec<I>)> {
        let mut groups = BTreeMap::<u64, (Vec<I>, Vec<I>)>::new();
        for (id, key) in self.removed().filter_map(|id| Some((id, key(&old[id.position()])?))) {
            groups.entry(key).or_default().0.push(id);
        }
        for (id, key) in self.added().filter_map(|id| Some((id, key(&new[id.position()])?))) {
            groups.entry(key).or_default().1.push(id);
        }
        groups.into_values().collect()
    }

    fn link(&mut self, old: I, new: I) {
        self.forward[old] = Some(new);
        self.backward[new] = Some(old);
    }

    fn pair_in_order(&mut self, old: &[Candidate], new: &[Candidate], key: fn(&Candidate) -> Key) {
        for (olds, news) in self.groups(old, new, key) {
            olds.into_iter().zip(news).for_each(|(old, new)| self.link(old, new));
        }
    }

    /// The unmatched old and new IDs whose name an unmatched entity of the other side has.
    fn contested(&self, old: &[Candidate], new: &[Candidate]) -> (IdSet<I>, IdSet<I>) {
        let mut groups = self.groups(old, new, |one| Some(key(&one.name)));
        groups.retain(|(olds, news)| !olds.is_empty() && !news.is_empty());
        let olds = groups.iter().flat_map(|group| &group.0).copied().collect();
        (olds, groups.iter().flat_map(|group| &group.1).copied().collect())
    }

    /// Pairs names that went with names that came. Twins pair up in order, and are marked.
    fn pair_vacant_names(
        &mut self,
        old: &[Candidate],
        new: &[Candidate],
        key: fn(&Candidate) -> Key,
    ) {
        let (old_contested, new_contested) = self.contested(old, new);
        for (mut olds, mut news) in self.groups(old, new, key) {
            olds.retain(|&id| !old_contested.contains(id));
            news.retain(|&id| !new_contested.contains(id));
            if olds.len() != news.len() && olds.len() * news.len() <= 1 << 12 {
                put_similar_first(&mut olds, &self.old_names, &news, &self.new_names);
                put_similar_first(&mut news, &self.new_names, &olds, &self.old_names);
            }
            for (&from, &to) in olds.iter().zip(&news) {
                self.link(from, to);
                let other_news = news.iter().filter(|&&id| id != to).map(|&id| &self.new_names[id]);
                let other_olds = olds.iter().filter(|&&id| id != from);
                let rivals = other_news.chain(other_olds.map(|&id| &self.old_names[id]));
                let rivals: Vec<String> = rivals.take(RIVALS_KEPT).cloned().collect();
                if !rivals.is_empty() {
                    self.ambiguous.insert(from, rivals);
                }
            }
        }
    }

    /// Pairs by content against the evidence of the names, so only where there is no rival.
    fn pair_reused_names(
        &mut self,
        old: &[Candidate],
        new: &[Candidate],
        swaps: Swaps,
        key: fn(&Candidate) -> Key,
    ) -> bool {
        let (old_contested, new_contested) = self.contested(old, new);
        let mut progress = false;
        for (olds, news) in self.groups(old, new, key) {
            let (&[from], &[to]) = (&olds[..], &news[..]) else { continue };
            let may_be_swap = old_contested.contains(from) && new_contested.contains(to);
            if swaps == Swaps::AreRenames || !may_be_swap {
                self.link(from, to);
                progress = true;
            }
        }
        progress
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
    pub fn shared(&self, side: Side, id: I) -> Option<I> {
        match side {
            Side::Old => self.to_new(id),
            Side::New => self.to_old(id).map(|_| id),
        }
    }

    /// Whether an old and a new answer name the same entity, or both name none.
    pub fn same(&self, old: Option<I>, new: Option<I>) -> bool {
        old.map(|old| self.to_new(old)) == new.map(Some)
    }

    /// Compares two lists as sets.
    pub fn delta(&self, old: &[I], new: &[I]) -> Delta<I> {
        let old_set: IdSet<I> = old.iter().copied().collect();
        let new_set: IdSet<I> = new.iter().copied().collect();
        let stays = |id: Option<I>, set: &IdSet<I>| id.is_some_and(|id| set.contains(id));
        let lost: Vec<I> = old_set.iter().filter(|&id| !stays(self.to_new(id), &new_set)).collect();
        let gained = new_set.iter().filter(|&id| !stays(self.to_old(id), &old_set));
        let gained: Vec<I> = gained.collect();
        let among_survivors = lost.iter().any(|&id| self.to_new(id).is_some())
            || gained.iter().any(|&id| self.to_old(id).is_some());
        Delta { lost, gained, among_survivors, counts: (old.len(), new.len()) }
    }

    /// Whether the entities that both lists hold stand in a different order.
    pub fn reordered(&self, old: &[I], new: &[I]) -> bool {
        let old: Vec<I> = old.iter().filter_map(|&id| self.to_new(id)).collect();
        let old_set: IdSet<I> = old.iter().copied().collect();
        let new_set: IdSet<I> = new.iter().copied().collect();
        let kept = old.iter().filter(|&&id| new_set.contains(id));
        !kept.eq(new.iter().filter(|&&id| old_set.contains(id)))
    }

    pub fn show_both(&self, old: &[I], new: &[I]) -> [String; 2] {
        [self.show(Side::Old, old), self.show(Side::New, new)]
    }

    /// Lists entities of one side by name.
    pub fn show(&self, side: Side, ids: &[I]) -> String {
        let names = side.pick(&self.old_names, &self.new_names);
        crate::names::join(ids.iter().map(|&id| &names[id]))
    }
}

/// Where twins outnumber their partners, brings those with the likeliest names to the front.
fn put_similar_first<I: Id>(
    ids: &mut [I],
    names: &IdVec<I, String>,
    partners: &[I],
    partner_names: &IdVec<I, String>,
) {
    if ids.len() > partners.len() {
        let distance = |id: I, partner: I| strsim::levenshtein(&names[id], &partner_names[partner]);
        ids.sort_by_cached_key(|&id| partners.iter().map(|&partner| distance(id, partner)).min());
        ids[..partners.len()].sort_unstable();
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Old,
    New,
}

impl Side {
    pub fn pick<T>(self, old: T, new: T) -> T {
        if self == Self::Old { old } else { new }
    }
}
