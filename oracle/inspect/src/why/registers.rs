//! Why a register has its sub-registers, units and lanes, and why two registers overlap.

use reginc_inc::EntityKind;
use reginc_tables::ids::{Id, RegId, UnitId};
use reginc_tables::{Behaviour, IdSet, Kind, parents_first};

use super::{Chain, listed};

impl<'a> Chain<'a> {
    pub(super) fn register(&mut self, reg: RegId) -> String {
        let (name, relatives) = (self.register_name(reg), &self.bank.structure.registers[reg]);
        self.topic = "parts";
        self.parts(reg);
        self.topic = "units";
        let (structure, release) = (&self.bank.structure, self.why.target.release());
        let lanes = self.bank.weights.unit_lanes(self.description, structure, reg, release);
        for (&unit, lanes) in relatives.units.iter().zip(lanes) {
            let (owner, source) = (self.owner(reg, unit), self.unit_source(reg, unit));
            let text = match relatives.subs.iter().find(|sub| sub.1 == owner) {
                Some(&(index, _)) if structure.registers[owner].subs.is_empty() => {
                    let is_wider = lanes & !structure.lanes.masks[index] != 0
                        && release.has(Behaviour::BackfilledUnitLanes);
                    let rest = if is_wider { " and the rest of an uncovered part" } else { "" };
                    let index = self.index_name(index);
                    format!("{source}; it has the lanes of {index}{rest}, {lanes:#x}")
                }
                _ => format!("{source}; no index narrows its lanes, {lanes:#x}"),
            };
            let owner = self.register_name(owner);
            let step = self.written("unit", self.unit_origin(reg, unit), text);
            step.with("unit", unit.position()).with("register", owner);
        }
        self.topic = "weight";
        let weight = self.unit_weights(&self.bank.weights.units[reg].iter().copied().collect());
        let units = EntityKind::Unit.counted(relatives.units.len());
        format!("register {name} has {units}, and weighs {weight}")
    }

    fn direct(&self, reg: RegId) -> Vec<RegId> {
        self.description.registers[reg].sub_registers.iter().map(|sub| sub.1).collect()
    }

    fn parts(&mut self, reg: RegId) {
        let (name, direct) = (self.register_name(reg), self.direct(reg));
        let nested = IdSet::from_iter(parents_first([reg], |reg| self.direct(reg)));
        let subs = &self.bank.structure.registers[reg].listed_subs;
        let those = |is_wanted: &dyn Fn(RegId) -> bool| {
            let wanted = subs.iter().filter(|sub| is_wanted(sub.1));
            let named = wanted
                .map(|&(i, sub)| format!("{} ({})", self.register_name(sub), self.index_name(i)));
            Some(Vec::from_iter(named)).filter(|named| !named.is_empty()).map(listed)
        };
        let declared = those(&|sub| direct.contains(&sub));
        let inherited = those(&|sub| nested.contains(sub) && !direct.contains(&sub));
        let contained = those(&|sub| !nested.contains(sub));
        let text = format!("{name} is declared with {}", declared.as_deref().unwrap_or("no parts"));
        self.written("declared-parts", (Kind::Register, name, "SubRegs"), text);
        if let Some(inherited) = inherited {
            self.step("nested-parts", format!("within those are {inherited}"));
        }
        if let Some(contained) = contained {
            let text = format!(
                "it is CoveredBySubRegs, so it contains the covered registers whose parts it has: \
                 {contained}"
            );
            self.written("contained-parts", (Kind::Register, name, "CoveredBySubRegs"), text);
        }
    }

    /// The declared sub-registers that lead from `reg` to the smallest one with `unit`.
    fn descent(&self, reg: RegId, unit: UnitId) -> Vec<RegId> {
        let has = |sub: &RegId| self.bank.structure.registers[*sub].units.contains(&unit);
        std::iter::successors(Some(reg), |&reg| self.direct(reg).into_iter().find(has)).collect()
    }

    fn owner(&self, reg: RegId, unit: UnitId) -> RegId {
        self.descent(reg, unit).pop().unwrap_or(reg)
    }

    /// The register and the field that a unit is made for.
    fn unit_origin(&self, reg: RegId, unit: UnitId) -> (Kind, &'a str, &'static str) {
        let made = self.bank.structure.units[unit];
        let declares = |other| self.description.registers[made.root].aliases.contains(&other);
        let (owner, field) = match made.alias {
            Some(alias) => (if declares(alias) { made.root } else { alias }, "Aliases"),
            None => (self.owner(reg, unit), "SubRegs"),
        };
        (Kind::Register, self.register_name(owner), field)
    }

    fn unit_source(&self, reg: RegId, unit: UnitId) -> String {
        let (number, made) = (unit.position(), self.bank.structure.units[unit]);
        match made.alias {
            Some(alias) => {
                let [root, alias] = [made.root, alias].map(|id| self.register_name(id));
                format!(
                    "unit {number} is made for {root} and {alias}, which are declared as Aliases"
                )
            }
            None => {
                let owner = self.register_name(self.owner(reg, unit));
                format!("unit {number} is made for {owner}, which has no sub-registers")
            }
        }
    }

    pub(super) fn overlap(&mut self, first: RegId, second: RegId) -> (bool, String) {
        self.topic = "overlap";
        let units = |reg: RegId| &self.bank.structure.registers[reg].units;
        let [a, b] = [first, second].map(|reg| self.register_name(reg));
        let shared = Vec::from_iter(units(first).iter().filter(|it| units(second).contains(it)));
        let spelt = |this: &Self, reg: RegId, units: &[&UnitId]| {
            let owner = |unit: UnitId| this.register_name(this.owner(reg, unit));
            listed(units.iter().map(|&&unit| format!("{} ({})", unit.position(), owner(unit))))
        };
        let Some(&&unit) = shared.first() else {
            for (reg, name) in [(first, a), (second, b)] {
                let own = spelt(self, reg, &Vec::from_iter(units(reg)));
                let text = format!("the units of {name} are {own}");
                self.written("units", (Kind::Register, name, "SubRegs"), text);
            }
            self.step("disjoint", "no sub-register and no declared alias joins them".to_owned());
            return (false, format!("{a} and {b} do not overlap"));
        };
        let mut stated = IdSet::default();
        for reg in [first, second] {
            for pair in self.descent(reg, unit).windows(2) {
                let subs = &self.description.registers[pair[0]].sub_registers;
                let index =
                    subs.iter().find(|sub| sub.1 == pair[1]).map(|it| self.index_name(it.0));
                let [whole, part] = [pair[0], pair[1]].map(|reg| self.register_name(reg));
                if let Some(index) = index.filter(|_| !stated.contains(pair[0])) {
                    stated.insert(pair[0]);
                    let text = format!("{whole} is declared with {part} as its {index}");
                    self.written("declared-part", (Kind::Register, whole, "SubRegs"), text);
                }
            }
        }
        let source = self.unit_origin(first, unit);
        self.written("unit", source, self.unit_source(first, unit)).with("unit", unit.position());
        let all = spelt(self, first, &shared);
        (true, format!("{a} and {b} overlap in {}: {all}", EntityKind::Unit.counted(shared.len())))
    }
}
