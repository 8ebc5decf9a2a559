//! Everything that LLVM infers from a description.
//!
//! Each stage takes the earlier ones and returns a finished value. They are public one by one so
//! that a search for a description can repeat only the stages that its guess affects.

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

pub use classes::{Class, SubRegisterClasses, derive_classes};
pub use indices::{Index, StoredRange};
pub use lanes::{LaneMask, LaneMove, Lanes};
pub use pressure::{ClassPressure, Pressure, PressureSet, derive_sets};
pub use structure::{Relatives, Structure, Unit};
pub use weights::Weights;

use crate::description::Description;
use crate::ids::{ClassId, IdVec};
use crate::problem::Problem;
use crate::release::Release;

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

impl Bank {
    /// Infers all that `release` infers from `description`.
    pub fn derive(description: &Description, release: Release) -> Result<Self, Problem> {
        let mut structure = Structure::derive(description, release)?;
        let classes = derive_classes(description, &structure, release)?;
        checks::check(description, &structure, &classes, release)?;
        let weights = Weights::derive(description, &mut structure, &classes, release)?;
        let pressure = Pressure::derive(description, &structure, &classes, &weights, release)?;
        Ok(Self { structure, classes, weights, pressure, dwarf: dwarf::flavours(description) })
    }
}
