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

use crate::behaviour::Behaviour;
use crate::ids::{ClassId, IdVec, RegId};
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
    /// For each of the register's units, the lanes of the leaf sub-registers that have it.
    pub fn unit_lanes(&self, reg: RegId, release: Release) -> Vec<LaneMask> {
        let (structure, units) = (&self.structure, &self.weights.units);
        let intersect = release.has(Behaviour::IntersectedUnitLanes);
        let mut lanes = vec![if intersect { structure.lanes.all } else { 0 }; units[reg].len()];
        let subs = structure.registers[reg].subs.iter();
        for &(index, leaf) in subs.filter(|&&(_, sub)| structure.registers[sub].subs.is_empty()) {
            let mask = structure.lanes.masks[index];
            for at in units[leaf].iter().filter_map(|unit| units[reg].binary_search(unit).ok()) {
                lanes[at] = if intersect { lanes[at] & mask } else { lanes[at] | mask };
            }
        }
        lanes.truncate(structure.registers[reg].units.len());
        lanes
    }
}
