//! Everything that LLVM infers from a description.
//!
//! Each stage takes the earlier ones and returns a finished value.

mod calls;
mod checks;
mod classes;
mod concatenation;
mod dwarf;
mod indices;
mod intervals;
mod lanes;
mod nesting;
mod pressure;
mod structure;
mod weights;
mod why;

pub use calls::constant_registers;
pub(crate) use checks::check;
pub(crate) use classes::{AllMatches, DirectMatches, Inferred, are_many, derive_classes};
pub use classes::{Class, SubRegisterClasses, slot_misfit};
pub(crate) use dwarf::flavours;
pub use indices::{Index, StoredRange};
pub use lanes::{LaneMask, LaneMove, Lanes};
pub use pressure::{ClassPressure, Pressure, PressureSet, derive_sets};
pub use structure::{Relatives, Structure, Unit};
pub use weights::Weights;
pub use why::{Adjustment, Causes, ClassCause, IndexCause, Kept, Misfit, SetStep, Site};

use crate::ids::{ClassId, IdVec};

/// The results of all stages.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bank {
    /// Sub-registers, indices, units and lanes.
    pub structure: Structure,
    /// The classes, in the order of their enum.
    pub classes: IdVec<ClassId, Class>,
    /// The weights of the units.
    pub weights: Weights,
    /// The pressure sets.
    pub pressure: Pressure,
    pub(crate) dwarf: Vec<dwarf::DwarfFlavour>,
}
