//! A type for each kind of index, and a vector that only that type can index.
//!
//! Every ID counts from zero. The printed tables reserve 0 for "no register" and "no
//! sub-register", so those two kinds print as [`RegId::number`] and [`IndexId::number`].

use std::fmt::{self, Debug};
use std::hash::Hash;
use std::marker::PhantomData;
use std::num::NonZero;
use std::ops::{Deref, Index, IndexMut};

/// A position in an [`IdVec`].
pub trait Id: Copy + Ord + Hash + Debug {
    /// The ID at `position`, which must be within the limits of the format.
    fn new(position: usize) -> Self;
    /// The position that this ID stands for.
    fn position(self) -> usize;
}

/// Each holds its position plus one, which halves the large tables of optional IDs.
macro_rules! ids {
    ($($(#[$doc:meta])* $vis:vis $name:ident($repr:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis struct $name(NonZero<$repr>);

        impl Id for $name {
            #[inline]
            fn new(position: usize) -> Self {
                debug_assert!(<$repr>::try_from(position + 1).is_ok());
                Self(NonZero::<$repr>::MIN.saturating_add(position as $repr))
            }

            #[inline]
            fn position(self) -> usize {
                self.0.get() as usize - 1
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::new(0)
            }
        }

        impl Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_tuple(stringify!($name)).field(&self.position()).finish()
            }
        }
    )*};
}

ids! {
    /// A register.
    pub RegId(u16);
    /// A sub-register index. Declared indices keep their IDs when inferred ones are added.
    pub IndexId(u16);
    /// A class as a description declares it.
    pub DeclaredClassId(u16);
    /// A declared or inferred class, numbered as in the printed tables.
    pub ClassId(u16);
    /// A register unit.
    pub UnitId(u32);
    /// A register pressure set.
    pub PressureSetId(u32);
    /// A value type. The order of IDs is LLVM's order of types.
    pub TypeId(u32);
    /// A hardware mode.
    pub ModeId(u16);
    /// A class in the order of discovery.
    pub(crate) DraftId(u16);
    /// A record or a tuple in a set expression.
    pub(crate) ItemId(u32);
    /// A set of registers that are treated alike.
    pub(crate) GroupId(u32);
    /// A list of indices that may be concatenated.
    pub(crate) ListId(u32);
    /// A list of indices that some register has.
    pub(crate) ShapeId(u32);
}

impl RegId {
    /// The register's value in the printed enum.
    pub fn number(self) -> u32 {
        self.0.get().into()
    }
}

impl IndexId {
    /// The index's value in the printed enum.
    pub fn number(self) -> u32 {
        self.0.get().into()
    }
}

impl ModeId {
    /// The mode that every target has.
    pub const DEFAULT: Self = Self(NonZero::<u16>::MIN);
}

/// A vector indexed by one kind of ID.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IdVec<I, T> {
    items: Vec<T>,
    id: PhantomData<I>,
}

impl<I: Id, T> IdVec<I, T> {
    /// Appends `item` and returns its ID.
    pub fn push(&mut self, item: T) -> I {
        self.items.push(item);
        I::new(self.items.len() - 1)
    }

    /// All IDs, in ascending order.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = I> + ExactSizeIterator + use<I, T> {
        (0..self.items.len()).map(I::new)
    }

    /// All items with their IDs.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (I, &T)> + ExactSizeIterator {
        self.ids().zip(&self.items)
    }

    /// The items, for indexing by position.
    pub fn as_slice(&self) -> &[T] {
        &self.items
    }

    /// Mutable access to all items.
    pub fn iter_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.items.iter_mut()
    }

    /// A vector with the same IDs that holds `convert` of each item.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> IdVec<I, U> {
        self.items.iter().map(convert).collect()
    }

    /// Whether `id` names an item.
    pub fn has(&self, id: I) -> bool {
        id.position() < self.items.len()
    }
}

impl<I, T> Default for IdVec<I, T> {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl<I, T> From<Vec<T>> for IdVec<I, T> {
    fn from(items: Vec<T>) -> Self {
        Self { items, id: PhantomData }
    }
}

impl<I, T> FromIterator<T> for IdVec<I, T> {
    fn from_iter<Items: IntoIterator<Item = T>>(items: Items) -> Self {
        Vec::from_iter(items).into()
    }
}

impl<I, T> IntoIterator for IdVec<I, T> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.items.into_iter()
    }
}

impl<'a, I, T> IntoIterator for &'a IdVec<I, T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.items.iter()
    }
}

impl<I, T> Deref for IdVec<I, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<I: Id, T> Index<I> for IdVec<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.items[id.position()]
    }
}

impl<I: Id, T> IndexMut<I> for IdVec<I, T> {
    #[inline]
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.items[id.position()]
    }
}
