//! Compares weights and pressure sets.

use reginc_inc::{Class, EntityKind, IdSet, RegisterInfo, UnitId};
use reginc_target::structure::Structure;

use super::change::Kind;
use super::log::{Log, Origin};
use super::matching::Side;
use super::pairing::{Pairing, units_by_set};
use super::reach::Reach;

pub(super) fn compare(pairing: &Pairing, reach: &Reach, log: &mut Log) {
    let Pairing { old, new, pressure_sets: sets, units, classes, .. } = pairing;
    let (old, new) = (old.info, new.info);
    let listed =
        |info: &RegisterInfo| super::records_everything(info) || !info.pressure_sets.is_empty();
    if !log.both_list(EntityKind::PressureSet, listed(old), listed(new)) {
        return;
    }
    let (old_units, new_units) = (units_by_set(old), units_by_set(new));
    let [old_counted, new_counted] = [(old, &old_units), (new, &new_units)].map(|(info, units)| {
        info.units
            .iter()
            .any(|unit| unit.pressure_sets.is_some() && !unit.roots.is_empty())
            .then_some(units)
    });
    let are_near = |side: Side, units: &[UnitId]| {
        let roots = units.iter().flat_map(|&unit| &side.pick(old, new).units[unit].roots);
        reach.explains_pressure(pairing, side, roots.copied())
    };
    let is_near = |side: Side, set| are_near(side, &side.pick(&old_units, &new_units)[set]);
    log.roster(EntityKind::PressureSet, sets, |side, id| {
        let is_named_anew = pairing.mentions_renamed(side, sets.name(side, id));
        Origin { inferred: true, explained: is_named_anew || is_near(side, id) }
    });
    log.numbering(EntityKind::PressureSet, sets);
    for (from, to) in sets.pairs() {
        let subject = sets.subject(EntityKind::PressureSet, from, to);
        let near = is_near(Side::Old, from) || is_near(Side::New, to);
        let limits = (old.pressure_sets[from].limit, new.pressure_sets[to].limit);
        log.value(subject, Kind::PressureLimit, limits, near);
        if let Some((old, new)) =
            log.both(EntityKind::PressureSet, Kind::Units, old_counted, new_counted)
        {
            log.inferred_set(subject, Kind::Units, units, (&old[from], &new[to]), near);
        }
    }
    // Where no unit weighs more than 1, the table says 1 for those that weigh nothing too.
    let says_only_1 = [old, new].map(|info| info.units.iter().all(|unit| unit.weight == Some(1)));
    for (from, to) in units.pairs() {
        let weights = (old.units[from].weight, new.units[to].weight);
        let follows = (says_only_1[0] && weights.1 == Some(0))
            || (reach.is_regrouped && is_unallocatable(&pairing.new, to))
            || (says_only_1[1] && weights.0 == Some(0))
            || are_near(Side::New, &[to]);
        log.value(units.subject(EntityKind::Unit, from, to), Kind::Weight, weights, follows);
    }
    for (from, to) in classes.pairs() {
        let subject = pairing.class_subject(from, to);
        let (a, b) = (&old.classes[from], &new.classes[to]);
        let near = Side::BOTH.into_iter().zip([a, b]).any(|(side, class)| {
            reach.explains_pressure(pairing, side, class.members.iter().copied())
        });
        // A person can set a class's weight, and no other edit excuses that.
        let is_derived =
            || match [(old, a), (new, b)].map(|(info, it)| has_derived_weight(info, it)) {
                [Some(false), _] | [_, Some(false)] => false,
                [Some(true), Some(true)] => true,
                _ => {
                    reach.is_regrouped
                        || a.weight_limit != b.weight_limit
                        || reach.is_reshaped(pairing, to)
                        || b.members.iter().any(|&member| pairing.registers.is_renamed(member))
                }
            };
        let follows = near && a.weight != b.weight && (subject.inferred || is_derived());
        log.value(subject, Kind::Weight, (a.weight, b.weight), follows);
        log.value(subject, Kind::PressureLimit, (a.weight_limit, b.weight_limit), near);
        let lists = (a.pressure_sets.as_deref(), b.pressure_sets.as_deref());
        if let Some(lists) = log.both(EntityKind::Class, Kind::PressureSets, lists.0, lists.1) {
            log.inferred_set(subject, Kind::PressureSets, sets, lists, near);
        }
    }
}

/// LLVM weighs all such units as one group, connected or not.
fn is_unallocatable(target: &Structure, unit: UnitId) -> bool {
    let roots = &target.info.units[unit].roots;
    let mut classes = roots.iter().flat_map(|&root| &target.classes_of[root]);
    classes.all(|&class| target.info.classes[class].allocatable == Some(false))
}

/// Whether a class weighs what a member does. Hidden units can leave that open.
fn has_derived_weight(info: &RegisterInfo, class: &Class) -> Option<bool> {
    let [weight, limit] = [class.weight?, class.weight_limit?].map(u64::from);
    let members = class.members.iter().map(|&member| info.register_units(member));
    let members: Vec<&[UnitId]> = members.collect::<Option<_>>()?;
    let all: IdSet<UnitId> = members.iter().copied().flatten().copied().collect();
    let weigh = |unit: UnitId| {
        let unit = &info.units[unit];
        let is_artificial =
            unit.roots.iter().any(|&root| info.registers[root].artificial == Some(true));
        if is_artificial { 0 } else { unit.weight.map_or(1, u64::from) }
    };
    if weight == 0 && class.allocatable == Some(false) {
        // A member may weigh nothing although the table of units says 1.
        return None;
    }
    if all.iter().map(weigh).sum::<u64>() == limit {
        let weighs_it = |units: &&[UnitId]| units.iter().copied().map(weigh).sum::<u64>() == weight;
        return Some(members.iter().any(weighs_it));
    }
    let are_disjoint = all.len() == members.iter().map(|units| units.len()).sum::<usize>();
    let are_real = class.members.iter().all(|&it| info.registers[it].artificial != Some(true));
    let is_even = are_disjoint
        && are_real
        && class.allocatable == Some(true)
        && limit.checked_rem(members.len() as u64) == Some(0);
    if weight > limit {
        Some(false)
    } else {
        is_even.then(|| weight * members.len() as u64 == limit)
    }
}
