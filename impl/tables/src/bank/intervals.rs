//! Renumbers units so that those of each register are consecutive, for targets that ask for it.
//!
//! Like LLVM, this changes only the numbers that registers hold: roots and weights stay in place.

use super::structure::Structure;
use super::weights::Weights;
use crate::description::Description;
use crate::id_set::IdSet;
use crate::ids::{Id, IdVec, UnitId};
use crate::problem::{Problem, Subject};

pub(super) fn make_consecutive(
    description: &Description,
    structure: &mut Structure,
    weights: &mut Weights,
) -> Result<(), Problem> {
    let scattered = |reg| {
        let name = &description.registers[reg].name;
        let message = format!("the units of register {name} cannot be made an interval");
        Problem::new(Subject::Register(reg), message)
    };
    let renumbered = |units: &[UnitId], numbers: &IdVec<UnitId, UnitId>| -> Vec<UnitId> {
        units.iter().map(|&unit| numbers[unit]).collect::<IdSet<_>>().iter().collect()
    };

    let mut numbers: IdVec<UnitId, UnitId> = weights.of_unit.ids().collect();
    let mut settled = IdSet::default();
    for (reg, register) in structure.registers.entries() {
        let units = renumbered(&register.units, &numbers);
        for (&unit, wanted) in units.iter().zip((units[0].position()..).map(UnitId::new)) {
            if unit != wanted {
                if settled.contains(wanted) {
                    return Err(scattered(reg));
                }
                (numbers[wanted], numbers[unit]) = (unit, wanted);
                settled.insert(wanted);
            }
        }
    }

    for reg in structure.registers.ids() {
        let units = renumbered(&structure.registers[reg].units, &numbers);
        if units.windows(2).any(|pair| pair[0].position() + 1 != pair[1].position()) {
            return Err(scattered(reg));
        }
        structure.registers[reg].units = units;
        weights.units[reg] = renumbered(&weights.units[reg], &numbers);
    }
    Ok(())
}
