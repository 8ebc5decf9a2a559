//! The maps between registers and DWARF numbers.

use std::collections::BTreeMap;

use crate::description::Description;
use crate::ids::{IdVec, RegId};

const NO_NUMBER: i32 = -1;

/// Both maps of one flavour.
#[derive(Clone, Debug)]
pub(crate) struct DwarfFlavour {
    /// Where registers share a number the last one wins. Aliases never do.
    pub registers: BTreeMap<i32, RegId>,
    /// In register order. Has aliases, and negative numbers other than "none".
    pub numbers: Vec<(RegId, i32)>,
}

pub(crate) fn flavours(description: &Description) -> Vec<DwarfFlavour> {
    let registers = &description.registers;
    // An alias of an earlier alias sees through it; an alias of a later one does not.
    let mut lenders: IdVec<RegId, RegId> = registers.ids().collect();
    for (reg, register) in registers.entries() {
        if let Some(alias) = register.dwarf_alias {
            lenders[reg] = lenders[alias];
        }
    }
    let count = registers.iter().map(|register| register.dwarf_numbers.len()).max().unwrap_or(0);
    let flavour = |at: usize| {
        let number =
            |reg: RegId| registers[reg].dwarf_numbers.get(at).copied().unwrap_or(NO_NUMBER);
        let own = registers.ids().map(|reg| (number(reg), reg));
        let borrowed = registers.ids().map(|reg| (reg, number(lenders[reg])));
        DwarfFlavour {
            registers: own.filter(|&(number, _)| number >= 0).collect(),
            numbers: borrowed.filter(|&(_, number)| number != NO_NUMBER).collect(),
        }
    };
    (0..count).map(flavour).collect()
}
