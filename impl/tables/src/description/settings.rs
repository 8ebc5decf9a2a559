//! The fields of a class that go to its row unchanged, and that its inferred sub-classes inherit.

use crate::behaviour::Behaviour::{self, *};
use crate::release::Release;

/// How a setting is written in TableGen and printed in C++.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// An `int` up to the highest priority, printed in decimal.
    Priority,
    /// An `int` up to 255, printed in decimal before its name.
    Byte,
    /// A `bit`, printed as `true` or `false`.
    Flag,
    /// `bits<8>`, printed in hexadecimal before its name.
    Bits,
}

/// One such field.
pub struct Setting {
    /// Its name in TableGen.
    pub field: &'static str,
    pub(crate) form: Form,
    /// The behaviour that brought it.
    pub(crate) behaviour: Option<Behaviour>,
}

/// All of them, in the order of their columns.
pub const SETTINGS: &[Setting] = &[
    Setting { field: "AllocationPriority", form: Form::Priority, behaviour: None },
    Setting { field: "GlobalPriority", form: Form::Flag, behaviour: Some(GlobalPriority) },
    Setting { field: "TSFlags", form: Form::Bits, behaviour: Some(ClassFlags) },
    Setting { field: "SpillStackID", form: Form::Byte, behaviour: Some(SpillStacks) },
];

impl Setting {
    pub(crate) fn exists_in(&self, release: Release) -> bool {
        self.behaviour.is_none_or(|behaviour| release.has(behaviour))
    }
}
