//! Prints the tables of the machine-code layer.

use super::Printer;
use super::dwarf::Site;
use super::out::{Mask, put};
use super::pools::Ending;
use crate::behaviour::Behaviour;
use crate::ids::{Id, ModeId};

impl Printer<'_> {
    pub(super) fn mc_desc(&mut self) {
        self.register_pools();
        self.descriptors();
        self.units();
        if self.release.has(Behaviour::ClassStorage) {
            self.class_storage();
        } else {
            self.mc_classes();
        }
        self.dwarf_tables(Site::McDesc);

        put!(self.out, "extern const uint16_t ", self.target, "RegEncodingTable[] = {\n  0,\n");
        for register in &self.description.registers {
            put!(self.out, "  ", register.encoding, ",\n");
        }
        put!(self.out, "};\n");
        self.mc_initialiser();
        self.registers_by_mode();
    }

    pub(super) fn diff_type(&self) -> &'static str {
        if self.release.has(Behaviour::SignedDiffs) { "int16_t" } else { "MCPhysReg" }
    }

    fn register_pools(&mut self) {
        let (target, packed) = (self.target, &self.tables.registers);
        let diff_type = self.diff_type();
        writeln!(self.out, "extern const {diff_type} {target}RegDiffLists[] = {{");
        self.pool_rows(&packed.diff_lists, Ending::Terminator("0"), |diff| diff);

        let ending = |bare, terminator| {
            if self.release.has(bare) { Ending::Nothing } else { Ending::Terminator(terminator) }
        };
        let lanes_end = ending(Behaviour::BareLaneLists, "LaneBitmask::getAll()");
        let indices_end = ending(Behaviour::BareIndexLists, "0");
        let digits = self.mask(0).digits;
        write!(self.out, "}};\n\nextern const LaneBitmask {target}LaneMaskLists[] = {{\n");
        self.pool_rows(&packed.lane_lists, lanes_end, |lanes| Mask { lanes, digits });
        write!(self.out, "}};\n\nextern const uint16_t {target}SubRegIdxLists[] = {{\n");
        self.pool_rows(&packed.index_lists, indices_end, |index| index);
        put!(self.out, "};\n\n");

        if !self.release.has(Behaviour::RangesByMode) {
            writeln!(
                self.out,
                "extern const MCRegisterInfo::SubRegCoveredBits {target}SubRegIdxRanges[] = {{"
            );
            self.index_ranges(ModeId::DEFAULT);
            put!(self.out, "};\n\n");
        }
        self.string_pool(&format!("extern const char {target}RegStrings[]"), &packed.names);
    }

    pub(super) fn index_ranges(&mut self, mode: ModeId) {
        let unknown = self.release.unknown_range();
        put!(self.out, "  { ", unknown, ", ", unknown, " },\n");
        for index in &self.bank.structure.indices {
            let range = index.ranges[mode];
            put!(self.out, "  { ", range.offset, ", ", range.size, " },\t// ", index.name, "\n");
        }
    }

    fn descriptors(&mut self) {
        let (release, packed) = (self.release, &self.tables.registers);
        let flags = |constant: bool, artificial: bool| {
            let all = [
                (release.has(Behaviour::ConstantFlag), constant),
                (release.has(Behaviour::ArtificialFlag), artificial),
            ];
            all.map(|flag| match flag {
                (false, _) => "",
                (true, false) => ", 0",
                (true, true) => ", 1",
            })
        };
        let (target, [constant, artificial]) = (self.target, flags(false, false));
        writeln!(self.out, "extern const MCRegisterDesc {target}RegDesc[] = {{ // Descriptors");
        writeln!(self.out, "  {{ {}, 0, 0, 0, 0, 0{constant}{artificial} }},", packed.empty_name);
        for (row, register) in packed.descriptors.iter().zip(&self.description.registers) {
            let [constant, artificial] = flags(register.constant, register.artificial);
            put!(self.out, "  { ", row.name, ", ", row.subs, ", ", row.supers, ", ", row.indices);
            put!(self.out, ", ", row.units, ", ", row.lanes, constant, artificial, " },\n");
        }
        put!(self.out, "};\n\n");
    }

    fn units(&mut self) {
        let structure = &self.bank.structure;
        put!(self.out, "extern const MCPhysReg ", self.target, "RegUnitRoots[][2] = {\n");
        for unit in &structure.units {
            put!(self.out, "  { ", self.register_names[unit.root]);
            if let Some(alias) = unit.alias {
                put!(self.out, ", ", self.register_names[alias]);
            }
            put!(self.out, " },\n");
        }
        put!(self.out, "};\n\n");

        if self.description.units_are_intervals {
            writeln!(self.out, "extern const unsigned {}RegUnitIntervals[][2] = {{", self.target);
            put!(self.out, "  { 0, 0 },\n");
            for register in &structure.registers {
                let first = register.units[0].position();
                put!(self.out, "  { ", first, ", ", first + register.units.len(), " },\n");
            }
            put!(self.out, "};\n\n");
        }
    }

    pub(super) fn mode_name(&self, mode: ModeId) -> String {
        match mode {
            ModeId::DEFAULT => self.spelling.default_mode_name.to_owned(),
            _ => self.description.modes[mode].clone(),
        }
    }

    fn registers_by_mode(&mut self) {
        if self.description.registers_by_mode.is_empty() {
            return;
        }
        let namespace = format!("{}::RegisterByHwMode", self.class_namespace());
        put!(self.out, "// Registers by HwMode\n");
        self.open_namespace(&namespace);
        for choice in &self.description.registers_by_mode {
            put!(self.out, "LLVM_READONLY MCRegister get", choice.name);
            put!(self.out, "(unsigned HwMode) {\n  switch (HwMode) {\n");
            for (mode, reg) in
                choice.registers.entries().filter_map(|(mode, reg)| Some((mode, (*reg)?)))
            {
                put!(self.out, "  case ", mode.position(), ": return ", self.register_names[reg]);
                put!(self.out, "; // ", self.mode_name(mode), "\n");
            }
            put!(self.out, "  default: llvm_unreachable(\"Unhandled HwMode for Register ");
            put!(self.out, choice.name, "\");\n  }\n}\n");
        }
        self.close_namespace(&namespace, "");
    }
}
