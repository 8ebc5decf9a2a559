//! Names, and how registers contain and overlap each other.

use crate::{ClassId, IdSet, RegId, RegisterInfo, SubRegIndexId, UnitId};

/// # Registers
impl RegisterInfo {
    /// The register with this record name, without a namespace. Searches all registers.
    pub fn register_by_name(&self, name: &str) -> Option<RegId> {
        self.registers.entries().find(|(_, register)| register.name == name).map(|(id, _)| id)
    }

    /// The sub-register index with this name.
    pub fn index_by_name(&self, name: &str) -> Option<SubRegIndexId> {
        self.indices.entries().find(|(_, index)| index.name == name).map(|(id, _)| id)
    }

    /// `getName`.
    pub fn register_name(&self, register: RegId) -> &str {
        &self.registers[register].name
    }

    /// `subregs`: all registers inside `register`, at any depth, in printed order.
    pub fn sub_registers(&self, register: RegId) -> impl Iterator<Item = RegId> + '_ {
        self.registers[register].sub_registers.iter().map(|sub| sub.register)
    }

    /// `superregs`: all registers that contain `register`, in printed order.
    pub fn super_registers(&self, register: RegId) -> impl Iterator<Item = RegId> + '_ {
        self.registers[register].super_registers.iter().copied()
    }

    /// `isSubRegister`: whether `inner` is a proper part of `outer`.
    pub fn is_sub_register(&self, outer: RegId, inner: RegId) -> bool {
        self.sub_registers(outer).any(|sub| sub == inner)
    }

    /// `isSuperRegister`: whether `outer` properly contains `inner`.
    pub fn is_super_register(&self, inner: RegId, outer: RegId) -> bool {
        self.super_registers(inner).any(|container| container == outer)
    }

    /// Each index that `register` has, with the register that it reaches.
    ///
    /// Up to LLVM 3.1 several indices can reach one register, and one can reach `register` itself.
    pub fn indexed_sub_registers(
        &self,
        register: RegId,
    ) -> impl Iterator<Item = (SubRegIndexId, RegId)> + '_ {
        let register = &self.registers[register];
        let listed = register.sub_registers.iter();
        let listed = listed.filter_map(|sub| Some((sub.index?, sub.register)));
        listed.chain(register.other_indices.iter().copied())
    }

    /// `getSubReg`: the part of `register` at `index`.
    pub fn sub_register(&self, register: RegId, index: SubRegIndexId) -> Option<RegId> {
        self.indexed_sub_registers(register).find(|&(at, _)| at == index).map(|(_, sub)| sub)
    }

    /// `getSubRegIndex`: the index of `inner` in `outer`; the lowest, if there are several.
    pub fn sub_register_index(&self, outer: RegId, inner: RegId) -> Option<SubRegIndexId> {
        self.indexed_sub_registers(outer).filter(|&(_, sub)| sub == inner).map(|(at, _)| at).min()
    }

    /// `getMatchingSuperReg`: the member of `class` that has `register` at `index`.
    pub fn matching_super_register(
        &self,
        register: RegId,
        index: SubRegIndexId,
        class: ClassId,
    ) -> Option<RegId> {
        self.super_registers(register).find(|&outer| {
            self.class_contains(class, outer) && self.sub_register(outer, index) == Some(register)
        })
    }

    /// `regunits`: the units of `register`, ascending. Units exist from LLVM 3.2.
    pub fn register_units(&self, register: RegId) -> Option<&[UnitId]> {
        self.registers[register].units.as_deref()
    }

    /// `getAliasSet`: every other register that overlaps `register`.
    pub fn aliases(&self, register: RegId) -> IdSet<RegId> {
        let entry = &self.registers[register];
        if let Some(aliases) = &entry.aliases {
            return aliases.iter().copied().collect();
        }
        let roots = entry.units.iter().flatten().flat_map(|&unit| &self.units[unit].roots);
        let overlapping = roots.flat_map(|&root| self.super_registers(root).chain([root]));
        overlapping.filter(|&other| other != register).collect()
    }

    /// `regsOverlap`: whether writing one register can change the other. True for equal registers.
    pub fn overlaps(&self, first: RegId, second: RegId) -> bool {
        match (self.register_units(first), self.register_units(second)) {
            _ if first == second => true,
            (Some(ours), Some(theirs)) => ours.iter().any(|unit| theirs.contains(unit)),
            _ => self.registers[first].aliases.iter().flatten().any(|&alias| alias == second),
        }
    }
}
