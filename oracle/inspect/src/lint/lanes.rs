//! Rules on lane masks.

use std::collections::{BTreeMap, BTreeSet};

use reginc_inc::{EntityKind, IdSet, IdVec, RegId, SubRegIndexId, UnitId};
use reginc_target::Level;

use super::{Linter, Rule};

pub(super) const LANE_OVERFLOW: Rule = Rule {
    id: "lane-overflow",
    level: Level::Error,
    explanation: "The target needs more lanes than a lane mask has bits, and two leaf indices got \
        the same one. Liveness cannot tell their sub-registers apart. Use fewer leaf indices.",
    check: overflow,
};

pub(super) const SHARED_UNIT_LANES: Rule = Rule {
    id: "shared-unit-lanes",
    level: Level::Error,
    explanation: "Two sub-registers of a register are aliases, and the unit that they share does \
        not carry the lanes of both. From LLVM 18 it gets the lanes that they have in common, \
        which are none, so a live part does not mark it live. Model the overlap with a common \
        sub-register, not with Aliases.",
    check: shared_units,
};

pub(super) const UNCOVERED_LANES: Rule = Rule {
    id: "uncovered-lanes",
    level: Level::Warning,
    explanation: "An index owns lanes that no unit of the sub-register carries, because that \
        sub-register lacks a part that others at the same index have. When only those lanes are \
        live, no unit is, and the register looks free. Give the sub-register an artificial part \
        for the rest, or an index of its own.",
    check: uncovered,
};

fn overflow(linter: &mut Linter) {
    let target = linter.target;
    let indices = &target.info.indices;
    if indices.iter().filter_map(|index| index.lane_mask).fold(0, |a, b| a | b)
        != target.all_lanes()
    {
        return;
    }
    // An index that others can follow has their lanes, and so may share one.
    let parts = target.info.registers.ids().flat_map(|whole| target.parts(whole));
    let composite: IdSet<SubRegIndexId> =
        parts.filter(|part| !target.parts(part.1).is_empty()).map(|part| part.0).collect();
    let mut owners = BTreeMap::new();
    for (_, index) in indices.entries().filter(|(id, _)| !composite.contains(*id)) {
        let Some(lane) = index.lane_mask.filter(|mask| mask.is_power_of_two()) else { continue };
        let owner: &str = owners.entry(lane).or_insert(index.name.as_str());
        if owner != index.name {
            let (name, bits) = (&index.name, target.all_lanes().count_ones());
            let message = format!(
                "all {bits} lanes are taken, and index {name} shares lane {lane:#x} with {owner}"
            );
            linter.report(EntityKind::Index, &[name, owner], message);
        }
    }
}

fn shared_units(linter: &mut Linter) {
    let target = linter.target;
    let info = target.info;
    for whole in info.registers.ids() {
        for (unit, lanes) in info.unit_lanes(whole).into_iter().flatten() {
            let [a, b] = info.units[unit].roots[..] else { continue };
            let lanes_of = |root| {
                let part = target.parts(whole).iter().find(|part| part.1 == root)?;
                info.indices[part.0].lane_mask
            };
            let Some((left, right)) = lanes_of(a).zip(lanes_of(b)) else { continue };
            if lanes & left == 0 || lanes & right == 0 {
                let [whole, a, b] = [whole, a, b].map(|id| target.name(id));
                let message = format!(
                    "in {whole}, the unit that {a} and {b} share has lanes {lanes:#x}, not those of both, {:#x}",
                    left | right
                );
                linter.report(EntityKind::Register, &[whole, a, b], message);
            }
        }
    }
}

fn uncovered(linter: &mut Linter) {
    let target = linter.target;
    let info = target.info;
    let mut faulty = BTreeSet::new();
    let covered: IdSet<RegId> = info.registers.ids().filter(|&id| target.is_covered(id)).collect();
    // For each unit, the last register seen to have it, and its lanes there.
    let mut seen: IdVec<UnitId, _> = vec![None; info.units.len()].into();
    for whole in info.registers.ids() {
        for (unit, lanes) in info.unit_lanes(whole).into_iter().flatten() {
            seen.get_mut(unit).into_iter().for_each(|it| *it = Some((whole, lanes)));
        }
        for &(index, part) in target.parts(whole).iter().filter(|it| !covered.contains(it.1)) {
            let Some(owned) = info.indices[index].lane_mask else { continue };
            let units = info.register_units(part).unwrap_or_default().iter();
            let units = units.filter_map(|&unit| *seen.get(unit)?).filter(|it| it.0 == whole);
            // No lanes at all is "every lane" up to LLVM 17, and `shared-unit-lanes` after.
            let carried =
                units.map(|(_, lanes)| if lanes == 0 { owned } else { lanes }).reduce(|a, b| a | b);
            if let Some(carried) = carried.filter(|carried| owned & !carried != 0) {
                faulty.insert((whole, index, part, owned, carried));
                break;
            }
        }
    }
    for (whole, index, part, owned, carried) in faulty {
        let (whole, part, index) =
            (target.name(whole), target.name(part), &info.indices[index].name);
        let message = format!(
            "in {whole}, index {index} owns lanes {owned:#x}, but the units of {part} carry only {carried:#x}"
        );
        linter.report(EntityKind::Register, &[whole], message);
    }
}
