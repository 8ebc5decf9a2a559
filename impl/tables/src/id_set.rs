//! A bit set that stores only the span between its lowest and highest member.
//!
//! The members of a class are mostly neighbours, so comparing two classes usually ends at their
//! bounds, and its cost does not grow with the size of the target.

use std::marker::PhantomData;

use crate::ids::Id;

pub(crate) const WORD_BITS: usize = u64::BITS as usize;

/// The positions of the bits that are set, from the lowest.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

/// A set of IDs. Equal sets have equal representations, so they hash alike.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct IdSet<I> {
    first_word: usize,
    /// Neither begins nor ends with zero.
    words: Vec<u64>,
    id: PhantomData<I>,
}

impl<I> Default for IdSet<I> {
    fn default() -> Self {
        Self { first_word: 0, words: Vec::new(), id: PhantomData }
    }
}

impl<I: Id> IdSet<I> {
    /// As `collect`, but it reads `ids` twice and so allocates once.
    pub(crate) fn of(ids: impl Iterator<Item = I> + Clone) -> Self {
        let positions = ids.map(I::position);
        let span = |(low, high): (usize, usize), at: usize| (low.min(at), high.max(at));
        let (low, high) = positions.clone().fold((usize::MAX, 0), span);
        if low > high {
            return Self::default();
        }
        let first_word = low / WORD_BITS;
        let mut words = vec![0; high / WORD_BITS + 1 - first_word];
        positions.for_each(|at| words[at / WORD_BITS - first_word] |= 1 << (at % WORD_BITS));
        Self { first_word, words, id: PhantomData }
    }

    /// Whether the set has no member.
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// The number of members.
    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether `id` is a member.
    #[inline]
    pub fn contains(&self, id: I) -> bool {
        self.word(id.position() / WORD_BITS) >> (id.position() % WORD_BITS) & 1 == 1
    }

    /// The lowest member.
    pub fn first(&self) -> Option<I> {
        self.iter().next()
    }

    /// The highest member.
    pub fn last(&self) -> Option<I> {
        let top = self.words.last()?.ilog2() as usize;
        Some(I::new((self.end_word() - 1) * WORD_BITS + top))
    }

    /// The members in ascending order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = I> + Clone {
        let (mut words, mut word) = (self.words.iter(), 0u64);
        let mut base = (self.first_word * WORD_BITS).wrapping_sub(WORD_BITS);
        std::iter::from_fn(move || {
            while word == 0 {
                (word, base) = (*words.next()?, base.wrapping_add(WORD_BITS));
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(I::new(base + bit))
        })
    }

    /// Adds `id`.
    #[inline]
    pub fn insert(&mut self, id: I) {
        let at = id.position() / WORD_BITS;
        if at.wrapping_sub(self.first_word) >= self.words.len() {
            self.cover(at, at + 1);
        }
        self.words[at - self.first_word] |= 1 << (id.position() % WORD_BITS);
    }

    /// Adds every member of `other`.
    #[inline]
    pub fn union_with(&mut self, other: &Self) {
        self.union_with_words(other.first_word, &other.words);
    }

    /// Adds the members that `words` stand for, the first of which is word `start`.
    #[inline]
    pub(crate) fn union_with_words(&mut self, start: usize, words: &[u64]) {
        let Some(last) = words.iter().rposition(|&word| word != 0) else { return };
        let first = words.iter().take_while(|&&word| word == 0).count();
        self.cover(start + first, start + last + 1);
        let own = &mut self.words[start + first - self.first_word..];
        own.iter_mut().zip(&words[first..=last]).for_each(|(word, added)| *word |= added);
    }

    /// Whether the sets have a member in common.
    #[inline]
    pub fn intersects(&self, other: &Self) -> bool {
        self.overlap(other).any(|(own, theirs)| own & theirs != 0)
    }

    /// Whether every member is also in `other`.
    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        self.is_empty()
            || (other.first_word <= self.first_word
                && self.end_word() <= other.end_word()
                && self.overlap(other).all(|(own, theirs)| own & !theirs == 0))
    }

    /// The members that are also in `other`.
    pub fn intersection(&self, other: &Self) -> Self {
        let words = self.overlap(other).map(|(own, theirs)| own & theirs).collect();
        Self::from_words(self.first_word.max(other.first_word), words)
    }

    /// The members that are not in `other`.
    pub fn difference(&self, other: &Self) -> Self {
        let words = self.words.iter().zip(self.first_word..).map(|(own, at)| own & !other.word(at));
        Self::from_words(self.first_word, words.collect())
    }

    /// The 64 membership bits from position `64 * at` on.
    #[inline]
    pub(crate) fn word(&self, at: usize) -> u64 {
        self.words.get(at.wrapping_sub(self.first_word)).copied().unwrap_or(0)
    }

    /// The words from the first member to the last, each with its position.
    #[inline]
    pub(crate) fn words(&self) -> impl Iterator<Item = (usize, u64)> {
        self.words.iter().enumerate().map(|(at, &word)| (self.first_word + at, word))
    }

    fn end_word(&self) -> usize {
        self.first_word + self.words.len()
    }

    #[inline]
    fn overlap(&self, other: &Self) -> impl Iterator<Item = (u64, u64)> {
        let start = self.first_word.max(other.first_word);
        let own = self.words.get(start - self.first_word..).unwrap_or_default();
        let theirs = other.words.get(start - other.first_word..).unwrap_or_default();
        own.iter().copied().zip(theirs.iter().copied())
    }

    /// Makes room for the words `start..end`. The caller must set a bit in the outer two.
    #[inline]
    fn cover(&mut self, start: usize, end: usize) {
        if self.is_empty() {
            self.first_word = start;
        } else if start < self.first_word {
            self.words.splice(..0, std::iter::repeat_n(0, self.first_word - start));
            self.first_word = start;
        }
        if end > self.end_word() {
            self.words.resize(end - self.first_word, 0);
        }
    }

    /// Its storage, to be used again.
    pub(crate) fn into_words(self) -> Vec<u64> {
        self.words
    }

    pub(crate) fn from_words(first_word: usize, mut words: Vec<u64>) -> Self {
        let Some(last) = words.iter().rposition(|&word| word != 0) else { return Self::default() };
        words.truncate(last + 1);
        let leading = words.iter().take_while(|&&word| word == 0).count();
        if leading > 0 {
            words.drain(..leading);
        }
        Self { first_word: first_word + leading, words, id: PhantomData }
    }
}

impl<I: Id> Extend<I> for IdSet<I> {
    fn extend<Ids: IntoIterator<Item = I>>(&mut self, ids: Ids) {
        ids.into_iter().for_each(|id| self.insert(id));
    }
}

impl<I: Id> FromIterator<I> for IdSet<I> {
    fn from_iter<Ids: IntoIterator<Item = I>>(ids: Ids) -> Self {
        let mut set = Self::default();
        set.extend(ids);
        set
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::ids::RegId;

    fn members() -> impl Strategy<Value = Vec<RegId>> {
        (0..300usize, 1..300usize).prop_flat_map(|(start, span)| {
            prop::collection::vec((start..start + span).prop_map(RegId::new), 0..12)
        })
    }

    proptest! {
        #[test]
        fn agrees_with_the_standard_set(left in members(), right in members()) {
            let set = |ids: &mut dyn Iterator<Item = &RegId>| ids.copied().collect::<IdSet<_>>();
            let (a, b) = (set(&mut left.iter()), set(&mut right.iter()));
            prop_assert_eq!(&IdSet::of(left.iter().copied()), &a);
            let (left, right) = (BTreeSet::from_iter(left), BTreeSet::from_iter(right));
            prop_assert!(a.iter().eq(left.iter().copied()));
            prop_assert_eq!((a.len(), a.last()), (left.len(), left.last().copied()));
            prop_assert_eq!(a.is_subset(&b), left.is_subset(&right));
            prop_assert_eq!(a.intersects(&b), !left.is_disjoint(&right));
            prop_assert_eq!(a.intersection(&b), set(&mut left.intersection(&right)));
            prop_assert_eq!(a.difference(&b), set(&mut left.difference(&right)));
            let mut both = a;
            both.union_with(&b);
            prop_assert_eq!(both, set(&mut left.union(&right)));
        }
    }
}
