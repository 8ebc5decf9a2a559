//! Causes, as the inference notes them at the moment when it decides something.

use crate::ids::{ClassId, DeclaredClassId, IndexId, RegId};

/// The question whose answer first needed a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassCause<C = ClassId> {
    /// A record declares it.
    Declared(DeclaredClassId),
    /// The members of `class` that have a sub-register at `index`.
    HasIndex {
        /// The class that is split.
        class: C,
        /// The index that only some of its members have.
        index: IndexId,
    },
    /// The registers that are in both classes.
    InBoth {
        /// The one whose sizes the result has.
        class: C,
        /// The other one.
        other: C,
    },
    /// The members of `class` whose sub-register at `index` is in `other`.
    PartIn {
        /// The class that is split.
        class: C,
        /// An index that all its members have.
        index: IndexId,
        /// The class that has only some of those sub-registers.
        other: C,
    },
}

impl<C: Copy> ClassCause<C> {
    pub(super) fn declared(self) -> Option<DeclaredClassId> {
        if let Self::Declared(id) = self { Some(id) } else { None }
    }

    /// The same cause, with the classes numbered otherwise.
    pub(super) fn map<D>(self, number: impl Fn(C) -> D) -> ClassCause<D> {
        match self {
            Self::Declared(id) => ClassCause::Declared(id),
            Self::HasIndex { class, index } => ClassCause::HasIndex { class: number(class), index },
            Self::InBoth { class, other } => {
                ClassCause::InBoth { class: number(class), other: number(other) }
            }
            Self::PartIn { class, index, other } => {
                ClassCause::PartIn { class: number(class), index, other: number(other) }
            }
        }
    }
}

/// The sub-register that first needed an index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum IndexCause {
    /// A record declares it.
    Declared,
    /// A nested sub-register could not keep the index that it has in its parent.
    Composed {
        /// The index of the parent.
        outer: IndexId,
        /// The index of the sub-register within the parent.
        inner: IndexId,
        /// Where that happened.
        site: Site,
    },
    /// A covered register has all the parts of another, and no index stood for them together.
    Concatenated {
        /// The indices of the parts, broken down into those that have no parts themselves.
        parts: Vec<IndexId>,
        /// Where that happened.
        site: Site,
    },
}

/// A register and one of its sub-registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    /// The register.
    pub whole: RegId,
    /// The sub-register.
    pub sub: RegId,
}
