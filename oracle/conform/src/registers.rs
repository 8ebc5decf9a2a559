//! The look-ups in a target's tables that the checks share.

use reginc_inc::{IdSet, IdVec, ModeId, RegId, RegisterInfo, UnitId};
use reginc_target::structure::Structure;
use rustc_hash::FxHashMap;

pub struct Registers<'a> {
    pub info: &'a RegisterInfo,
    pub structure: Structure<'a>,
    by_mir_name: FxHashMap<String, RegId>,
    /// In bits; 0 for a register of no class.
    sizes: IdVec<RegId, u32>,
}

impl<'a> Registers<'a> {
    pub fn new(info: &'a RegisterInfo) -> Self {
        let names = info.registers.entries().map(|(id, one)| (one.name.to_lowercase(), id));
        let structure = Structure::new(info);
        let sizes =
            info.registers.ids().map(|id| structure.size(id, ModeId(0)).unwrap_or(0)).collect();
        Self { info, structure, by_mir_name: names.collect(), sizes }
    }

    pub fn name(&self, register: RegId) -> &'a str {
        self.info.register_name(register)
    }

    /// The register as MIR spells it: `$rax`.
    pub fn mir(&self, register: RegId) -> String {
        format!("${}", self.name(register).to_lowercase())
    }

    /// A FileCheck pattern for any of these registers in MIR.
    pub fn pattern(&self, registers: impl IntoIterator<Item = RegId>) -> String {
        let names: Vec<_> = registers.into_iter().map(|id| self.name(id).to_lowercase()).collect();
        match &names[..] {
            [name] => format!("${name}"),
            _ => format!("${{{{({})}}}}", names.join("|")),
        }
    }

    /// The register with this name in MIR, without its `$`.
    pub fn by_mir_name(&self, name: &str) -> Option<RegId> {
        self.by_mir_name.get(name).copied()
    }

    pub fn units(&self, register: RegId) -> &'a [UnitId] {
        self.info.register_units(register).unwrap_or_default()
    }

    pub fn units_of(&self, registers: impl IntoIterator<Item = RegId>) -> IdSet<UnitId> {
        registers.into_iter().flat_map(|id| self.units(id)).copied().collect()
    }

    /// Whether a unit stands for more than an artificial register. Before LLVM 20 the library does
    /// not say which those are, but no class allocates them.
    pub fn is_real(&self, unit: UnitId) -> bool {
        self.info.units[unit].roots.iter().map(|&root| &self.info.registers[root]).any(|root| {
            root.artificial.map_or(root.allocatable == Some(true), |artificial| !artificial)
        })
    }

    pub fn touches(&self, register: RegId, units: &IdSet<UnitId>) -> bool {
        self.units(register).iter().any(|&unit| units.contains(unit))
    }

    /// The register and those that contain it.
    pub fn wholes(&self, register: RegId) -> impl Iterator<Item = RegId> + 'a {
        [register].into_iter().chain(self.info.super_registers(register))
    }

    /// Whether every bit of `register` lies in one of `set`. Units do not tell, since a register
    /// can be wider than its only part.
    pub fn is_within(&self, register: RegId, set: &IdSet<RegId>) -> bool {
        let is_held = |id| self.wholes(id).any(|whole| set.contains(whole));
        is_held(register)
            || self
                .consists_of(register, self.info.sub_registers(register).filter(|&id| is_held(id)))
    }

    /// Whether these sub-registers make up all of `register`. A description need not say that a
    /// register is covered by its parts, so their sizes count too.
    pub fn consists_of(&self, register: RegId, parts: impl Iterator<Item = RegId>) -> bool {
        let parts: Vec<_> = parts.collect();
        let units = self.units_of(parts.iter().copied());
        let missing = || self.units(register).iter().filter(|&&unit| !units.contains(unit));
        if parts.is_empty() || missing().any(|&unit| self.is_real(unit)) {
            return false;
        }
        let is_in_part =
            |id| parts.iter().any(|&part| part == id || self.info.is_sub_register(part, id));
        let between: Vec<_> =
            self.info.sub_registers(register).filter(|&id| !is_in_part(id)).collect();
        if missing().count() == 0
            && between.iter().chain([&register]).all(|&id| self.structure.is_covered(id))
        {
            return true;
        }

        let mut largest = parts.clone();
        largest.retain(|&id| self.sizes[id] < self.sizes[register]);
        largest.sort_by_key(|&id| std::cmp::Reverse(self.sizes[id]));
        let mut taken = IdSet::default();
        largest.retain(|&id| {
            let is_apart = !self.touches(id, &taken);
            self.units(id).iter().filter(|_| is_apart).for_each(|&unit| taken.insert(unit));
            is_apart
        });
        // What holds a single part is wider than it, even if its size says otherwise, as a scalable
        // vector's does.
        let is_wider = |&id: &RegId| {
            largest.iter().filter(|&&part| self.info.is_sub_register(id, part)).count() == 1
        };
        largest.len() > 1
            && largest.iter().map(|&id| self.sizes[id]).sum::<u32>() == self.sizes[register]
            && !between.iter().any(is_wider)
    }
}
