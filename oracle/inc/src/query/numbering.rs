//! The numbers by which hardware, debuggers and calling conventions know a register.

use crate::{DwarfFlavour, RegId, RegisterInfo, SaveList};

/// Which of LLVM's two DWARF numberings to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DwarfUse {
    /// For debug information.
    Debug,
    /// For exception handling.
    Eh,
}

/// # Numbering and calls
impl RegisterInfo {
    /// `getEncodingValue`.
    pub fn encoding(&self, register: RegId) -> Option<u16> {
        self.registers[register].encoding
    }

    /// `getDwarfRegNum`, or `None` if the register has no valid number in this flavour.
    pub fn dwarf_number(&self, register: RegId, flavour: usize, usage: DwarfUse) -> Option<u32> {
        let pairs = &self.dwarf_flavour(flavour, usage)?.to_dwarf;
        pairs.iter().find(|(from, _)| *from == register)?.1.try_into().ok()
    }

    /// `getLLVMRegNum`: the register with a DWARF number. LLVM 2.x has no such table; there the
    /// answer is the last register that has the number.
    pub fn register_by_dwarf(&self, number: u32, flavour: usize, usage: DwarfUse) -> Option<RegId> {
        let DwarfFlavour { to_register, to_dwarf } = self.dwarf_flavour(flavour, usage)?;
        let number = i64::from(number);
        if to_register.is_empty() {
            return to_dwarf.iter().rfind(|(_, to)| *to == number).map(|&(register, _)| register);
        }
        // LLVM 3.0 fills a map, in which a later pair replaces an earlier one.
        to_register.iter().rfind(|(from, _)| *from == number).map(|&(_, register)| register)
    }

    /// The `CalleeSavedRegs` record with this name. Save lists are printed from LLVM 3.1.
    pub fn save_list(&self, name: &str) -> Option<&SaveList> {
        self.save_lists.iter().find(|list| list.name == name)
    }

    fn dwarf_flavour(&self, flavour: usize, usage: DwarfUse) -> Option<&DwarfFlavour> {
        // LLVM 2.x prints one numbering for both uses.
        let separate = usage == DwarfUse::Eh && !self.eh.is_empty();
        if separate { &self.eh } else { &self.dwarf }.get(flavour)
    }
}
