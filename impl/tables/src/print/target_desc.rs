//! Prints the tables of the code generator, apart from those with a module of their own.

use super::Printer;
use super::out::put;
use super::pools::Ending;
use crate::behaviour::Behaviour;
use crate::id_set::IdSet;
use crate::ids::Id;
use crate::pack::Pool;

impl Printer<'_> {
    pub(super) fn target_desc(&mut self) {
        let (target, release) = (self.target, self.release);
        if release.has(Behaviour::ClassStorage) {
            self.storage_declaration();
        } else {
            put!(self.out, "extern const MCRegisterClass ", target, "MCRegisterClasses[];\n");
        }
        put!(self.out, "\nstatic const MVT::SimpleValueType ", self.prefix, "VTLists[] = {\n");
        let types = self.description.types.map(|name| format!("MVT::{name}"));
        self.pool_rows(&self.tables.classes.type_lists, Ending::Terminator("MVT::Other"), |id| {
            &types[id]
        });
        put!(self.out, "};\n");

        self.index_tables();
        self.class_infos();
        if release.has(Behaviour::ClassStorage) {
            self.order_selectors();
        } else {
            self.class_relations();
            self.order_selectors();
            self.class_instances();
        }
        self.register_costs();
        if !self.bank.structure.indices.is_empty() {
            self.composition();
            self.class_by_index_tables();
        }
        self.pressure();
        self.order_switch();
        self.base_class_map();
        self.minimal_class_map();
        self.constructor();
        self.abi();
        write!(
            self.out,
            "const {target}FrameLowering *
{target}GenRegisterInfo::getFrameLowering(const MachineFunction &MF) {{
  return static_cast<const {target}FrameLowering *>(
      MF.getSubtarget().getFrameLowering());
}}\n\n"
        );
    }

    fn index_tables(&mut self) {
        let (structure, prefix) = (&self.bank.structure, self.prefix);
        let names = structure.indices.iter().map(|index| index.name.as_str());
        if self.release.has(Behaviour::PooledIndexNames) {
            let pool = Pool::of_names(names);
            self.string_pool(&format!("static constexpr char {prefix}SubRegIndexStrings[]"), &pool);
            writeln!(self.out, "\nstatic constexpr uint32_t {prefix}SubRegIndexNameOffsets[] = {{");
            pool.offsets().iter().for_each(|offset| put!(self.out, "  ", offset, ", \n"));
            put!(self.out, if pool.size() == 0 { "  /* dummy */ 0\n" } else { "" }, "};\n\n");
        } else {
            let element = self.spelling.name_table_element;
            write!(self.out, "\nstatic {element}{prefix}SubRegIndexNameTable[] = {{ \"");
            names.for_each(|name| put!(self.out, name, "\", \""));
            put!(self.out, "\" };\n\n");
        }

        if self.release.has(Behaviour::RangesByMode) {
            put!(self.out, "static const TargetRegisterInfo::SubRegCoveredBits ");
            put!(self.out, prefix, "SubRegIdxRangeTable[] = {\n");
            self.description.modes.ids().for_each(|mode| self.index_ranges(mode));
            put!(self.out, "};\n\n");
        }

        put!(self.out, "\nstatic const LaneBitmask ", prefix, "SubRegIndexLaneMaskTable[] = {\n");
        put!(self.out, "  LaneBitmask::getAll(),\n");
        for (index, &lanes) in structure.indices.iter().zip(&structure.lanes.masks) {
            put!(self.out, "  ", self.mask(lanes), ", // ", index.name, "\n");
        }
        put!(self.out, " };\n\n\n");
    }

    fn class_infos(&mut self) {
        let (classes, prefix) = (&self.bank.classes, self.prefix);
        let types = if self.release.has(Behaviour::TypeOffsets) {
            format!("/*{prefix}VTLists+*/")
        } else {
            format!("{prefix}VTLists+")
        };
        let element = "TargetRegisterInfo::RegClassInfo";
        writeln!(self.out, "\nstatic const {element} {prefix}RegClassInfos[] = {{");
        let type_lists = self.tables.classes.type_lists.offsets().chunks(classes.len());
        for (mode, type_lists) in self.description.modes.ids().zip(type_lists) {
            put!(self.out, "  // Mode = ", mode.position(), " (", self.mode_name(mode), ")\n");
            for (class, type_list) in classes.iter().zip(type_lists) {
                let size = self.description.classes[class.sized_like].sizes[mode];
                put!(self.out, "  { ", size.register, ", ", size.spill, ", ", size.alignment, ", ");
                put!(self.out, types, type_list, " },    // ", class.name, "\n");
            }
        }
        put!(self.out, "};\n");
    }

    fn register_costs(&mut self) {
        let (target, prefix, registers) = (self.target, self.prefix, &self.description.registers);
        let mut allocatable = IdSet::default();
        let classes = self.bank.classes.iter().filter(|class| class.allocatable);
        classes.for_each(|class| allocatable.union_with(&class.members));
        let cost = |reg, model: usize| registers[reg].costs.get(model).copied().unwrap_or(0);

        if !self.release.has(Behaviour::CostTable) {
            put!(self.out, "\nstatic const TargetRegisterInfoDesc ", target);
            put!(self.out, "RegInfoDesc[] = { // Extra Descriptors\n  { 0, false },\n");
            registers.ids().for_each(|reg| {
                put!(self.out, "  { ", cost(reg, 0), ", ", allocatable.contains(reg), " },\n")
            });
            put!(self.out, "};\n");
            return;
        }
        let models = registers.iter().map(|register| register.costs.len()).fold(1, usize::max);
        put!(self.out, "\nstatic const uint8_t ", prefix, "CostPerUseTable[] = { \n");
        for model in 0..models {
            put!(self.out, "0, ");
            registers.ids().for_each(|reg| put!(self.out, cost(reg, model), ", "));
        }
        writeln!(self.out, "}};\n\n\nstatic const bool {prefix}InAllocatableClassTable[] = {{ ");
        put!(self.out, "false, ");
        registers.ids().for_each(|reg| put!(self.out, allocatable.contains(reg), ", "));
        write!(
            self.out,
            "}};\n\n\nstatic const TargetRegisterInfoDesc {target}RegInfoDesc = {{ // Extra Descriptors\n\
             {prefix}CostPerUseTable, {models}, {prefix}InAllocatableClassTable}};\n\n"
        );
    }
}
