//! Prints the DWARF maps and the code that installs them. The maps for exception handling are
//! copies of those for debugging.

use super::Printer;
use super::out::put;

/// The MC part defines the maps, and the target part declares them again.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Site {
    McDesc,
    TargetDesc,
}

#[derive(Clone, Copy)]
enum Direction {
    ToRegister,
    ToNumber,
}

/// The direction of each group of maps, and whether it is for exception handling.
const GROUPS: [(Direction, bool); 4] = [
    (Direction::ToRegister, false),
    (Direction::ToRegister, true),
    (Direction::ToNumber, false),
    (Direction::ToNumber, true),
];

fn selector(for_exceptions: bool) -> &'static str {
    if for_exceptions { "EHFlavour" } else { "DwarfFlavour" }
}

impl Printer<'_> {
    fn map_name(&self, (direction, for_exceptions): (Direction, bool), position: usize) -> String {
        let suffix = match direction {
            Direction::ToRegister => "Dwarf2L",
            Direction::ToNumber => "L2Dwarf",
        };
        let (selector, mut flavour) = (selector(for_exceptions), itoa::Buffer::new());
        [self.register_namespace(), selector, flavour.format(position), suffix].concat()
    }

    pub(super) fn dwarf_tables(&mut self, site: Site) {
        let flavours = &self.bank.dwarf;
        if flavours.is_empty() {
            return;
        }
        put!(self.out, "// ", self.register_namespace(), " Dwarf<->LLVM register mappings.\n");
        for (group, (at, flavour)) in
            GROUPS.iter().flat_map(|&g| flavours.iter().enumerate().map(move |f| (g, f)))
        {
            let name = self.map_name(group, at);
            put!(self.out, "extern const MCRegisterInfo::DwarfLLVMRegPair ", name, "[]");
            if site == Site::TargetDesc {
                put!(self.out, ";\nextern const unsigned ", name, "Size;\n\n");
                continue;
            }
            put!(self.out, " = {\n");
            let names = &self.register_names;
            match group.0 {
                Direction::ToRegister => {
                    for (number, &reg) in &flavour.registers {
                        put!(self.out, "  { ", number, "U, ", names[reg], " },\n");
                    }
                }
                Direction::ToNumber => {
                    for &(reg, number) in &flavour.numbers {
                        put!(self.out, "  { ", names[reg], ", ", number, "U },\n");
                    }
                }
            }
            let size = self.spelling.array_size;
            write!(self.out, "}};\nextern const unsigned {name}Size = {size}({name});\n\n");
        }
    }

    pub(super) fn dwarf_switches(&mut self, site: Site) {
        if self.bank.dwarf.is_empty() {
            return;
        }
        let receiver = if site == Site::McDesc { "RI->" } else { "" };
        for group @ (direction, for_exceptions) in GROUPS {
            let install = match direction {
                Direction::ToRegister => "mapDwarfRegsToLLVMRegs",
                Direction::ToNumber => "mapLLVMRegsToDwarfRegs",
            };
            put!(self.out, "  switch (", selector(for_exceptions), ") {\n");
            put!(self.out, "  default:\n    llvm_unreachable(\"Unknown DWARF flavour\");\n");
            for flavour in 0..self.bank.dwarf.len() {
                let name = self.map_name(group, flavour);
                put!(self.out, "  case ", flavour, ":\n    ", receiver, install, "(", name, ", ");
                put!(self.out, name, "Size, ", for_exceptions, ");\n    break;\n");
            }
            put!(self.out, "  }\n");
        }
    }
}
