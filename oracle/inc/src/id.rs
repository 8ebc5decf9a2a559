//! One type per kind of number, and the two containers indexed by them.
//!
//! An ID holds LLVM's own number: registers and sub-register indices count from 1, because 0
//! means "none" there, and everything else counts from 0. Containers hold no placeholder for 0.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt::{self, Debug};
use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut, Index, IndexMut};

/// What all ID types share.
pub trait Id: Copy + Ord + Hash + Debug + 'static {
    /// LLVM's number for the first entity of this kind.
    const FIRST: u16;
    /// What such an entity is called in a message.
    const NOUN: &'static str;

    /// Wraps LLVM's number.
    fn new(number: u16) -> Self;

    /// LLVM's number.
    fn number(self) -> u16;

    /// The ID at a zero-based position, which must fit in 16 bits.
    fn from_position(position: usize) -> Self {
        Self::new((position + usize::from(Self::FIRST)) as u16)
    }

    /// The zero-based position. The number that means "none" lies outside every container.
    fn position(self) -> usize {
        usize::from(self.number()).wrapping_sub(usize::from(Self::FIRST))
    }
}

macro_rules! id_types {
    ($($(#[$doc:meta])* $name:ident from $first:literal, $noun:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u16);

        impl Id for $name {
            const FIRST: u16 = $first;
            const NOUN: &'static str = $noun;

            #[inline]
            fn new(number: u16) -> Self {
                Self(number)
            }

            #[inline]
            fn number(self) -> u16 {
                self.0
            }
        }
    )*};
}

id_types! {
    /// A register's enum value, from 1.
    RegId from 1, "register";
    /// A sub-register index's enum value, from 1.
    SubRegIndexId from 1, "sub-register index";
    /// A register class's ID, from 0.
    ClassId from 0, "class";
    /// A register unit's number, from 0.
    UnitId from 0, "unit";
    /// A pressure set's number, from 0.
    PressureSetId from 0, "pressure set";
    /// A hardware mode's number; 0 is the default mode.
    ModeId from 0, "mode";
}

/// One `T` for each ID of a kind. Dereferences to a slice in ID order.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct IdVec<I, T> {
    items: Vec<T>,
    #[serde(skip)]
    id: PhantomData<I>,
}

impl<I: Id, T> IdVec<I, T> {
    /// The most items that IDs of this kind can number.
    pub const CAPACITY: usize = (1 << 16) - I::FIRST as usize;

    /// The item of `id`, if there is one.
    pub fn get(&self, id: I) -> Option<&T> {
        self.items.get(id.position())
    }

    /// The item of `id`, if there is one.
    pub fn get_mut(&mut self, id: I) -> Option<&mut T> {
        self.items.get_mut(id.position())
    }

    /// The ID with LLVM's `number`, if it names an item.
    pub fn id(&self, number: impl TryInto<u16>) -> Option<I> {
        let id = I::new(number.try_into().ok()?);
        self.get(id).map(|_| id)
    }

    /// Appends an item and returns its ID. The caller keeps within [`Self::CAPACITY`].
    pub fn push(&mut self, item: T) -> I {
        self.items.push(item);
        I::from_position(self.items.len() - 1)
    }

    /// Every ID, ascending.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = I> + ExactSizeIterator + use<I, T> {
        (0..self.items.len()).map(I::from_position)
    }

    /// Every item with its ID, ascending.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (I, &T)> + ExactSizeIterator {
        self.ids().zip(&self.items)
    }
}

impl<I, T> Default for IdVec<I, T> {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl<I, T: Debug> Debug for IdVec<I, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.items.fmt(f)
    }
}

impl<I, T> From<Vec<T>> for IdVec<I, T> {
    fn from(items: Vec<T>) -> Self {
        Self { items, id: PhantomData }
    }
}

impl<I, T> FromIterator<T> for IdVec<I, T> {
    fn from_iter<It: IntoIterator<Item = T>>(items: It) -> Self {
        Vec::from_iter(items).into()
    }
}

impl<I, T> Deref for IdVec<I, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<I, T> DerefMut for IdVec<I, T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

impl<I: Id, T> Index<I> for IdVec<I, T> {
    type Output = T;

    fn index(&self, id: I) -> &T {
        &self.items[id.position()]
    }
}

impl<I: Id, T> IndexMut<I> for IdVec<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.items[id.position()]
    }
}

impl<'a, I, T> IntoIterator for &'a IdVec<I, T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.items.iter()
    }
}

/// A set of IDs, one bit each. Serialised as the ascending list of their numbers.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct IdSet<I> {
    /// Bit `n` stands for LLVM's number `n`. The last word is never zero, so equal sets are equal.
    words: Vec<u32>,
    id: PhantomData<I>,
}

impl<I: Id> IdSet<I> {
    /// The set that a mask of 32-bit words stands for, as LLVM prints them: bit `n` is number `n`.
    pub fn from_words(mut words: Vec<u32>) -> Self {
        words.truncate((1 << 16) / 32);
        words.truncate(words.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1));
        Self { words, id: PhantomData }
    }

    /// Adds `id`.
    pub fn insert(&mut self, id: I) {
        let word = usize::from(id.number() / 32);
        if word >= self.words.len() {
            self.words.resize(word + 1, 0);
        }
        self.words[word] |= 1 << (id.number() % 32);
    }

    /// Whether `id` is a member.
    pub fn contains(&self, id: I) -> bool {
        let word = self.words.get(usize::from(id.number() / 32));
        word.is_some_and(|word| word >> (id.number() % 32) & 1 != 0)
    }

    /// Whether every member is also in `other`.
    pub fn is_subset(&self, other: &Self) -> bool {
        self.words.len() <= other.words.len()
            && self.words.iter().zip(&other.words).all(|(ours, theirs)| ours & !theirs == 0)
    }

    /// The number of members.
    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there is no member.
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// The members, ascending.
    pub fn iter(&self) -> impl Iterator<Item = I> + '_ {
        self.words.iter().enumerate().flat_map(|(position, &word)| {
            let rest = |&bits: &u32| Some(bits & (bits - 1)).filter(|&bits| bits != 0);
            std::iter::successors(Some(word).filter(|&bits| bits != 0), rest)
                .map(move |bits| I::new((position as u32 * 32 + bits.trailing_zeros()) as u16))
        })
    }

    /// The largest member.
    pub fn last(&self) -> Option<I> {
        let word = self.words.last()?;
        Some(I::new(((self.words.len() as u32 - 1) * 32 + word.ilog2()) as u16))
    }
}

impl<I> Default for IdSet<I> {
    fn default() -> Self {
        Self { words: Vec::new(), id: PhantomData }
    }
}

impl<I: Id> Debug for IdSet<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<I: Id> FromIterator<I> for IdSet<I> {
    fn from_iter<It: IntoIterator<Item = I>>(ids: It) -> Self {
        let mut set = Self::default();
        ids.into_iter().for_each(|id| set.insert(id));
        set
    }
}

impl<I: Id> Serialize for IdSet<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(Id::number))
    }
}

impl<'de, I: Id> Deserialize<'de> for IdSet<I> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<u16>::deserialize(deserializer)?.into_iter().map(I::new).collect())
    }
}
