//! Compares weights and pressure sets.

use reginc_inc::{EntityKind, PressureSetId, RegisterInfo};

use super::change::Kind;
use super::log::{Log, Origin, Subject};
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
    let is_near = |side: Side, set| {
        let units: &Vec<_> = &side.pick(&old_units, &new_units)[set];
        units.iter().any(|&unit| reach.has_unit(pairing, side, unit))
    };
    log.roster(EntityKind::PressureSet, sets, |side, id| Origin {
        inferred: true,
        explained: is_near(side, id),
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
            log.set(subject, Kind::Units, units, &units.delta(&old[from], &new[to]), near);
        }
    }
    for (from, to) in units.pairs() {
        let near =
            reach.has_unit(pairing, Side::Old, from) || reach.has_unit(pairing, Side::New, to);
        let weights = (old.units[from].weight, new.units[to].weight);
        log.value(units.subject(EntityKind::Unit, from, to), Kind::Weight, weights, near);
    }
    for (from, to) in classes.pairs() {
        let subject = pairing.class_subject(from, to);
        let (a, b) = (&old.classes[from], &new.classes[to]);
        let near =
            reach.has_class(pairing, Side::Old, from) || reach.has_class(pairing, Side::New, to);
        // A person can set a class's weight, so only its own members excuse a new one.
        let reshaped =
            subject.inferred || reach.structure_changed || reach.is_reshaped(pairing, to);
        log.value(subject, Kind::Weight, (a.weight, b.weight), near && reshaped);
        log.value(subject, Kind::PressureLimit, (a.weight_limit, b.weight_limit), near);
        compare_sets(pairing, subject, (&a.pressure_sets, &b.pressure_sets), near, log);
    }
}

type Sets = Option<Vec<PressureSetId>>;

fn compare_sets(
    pairing: &Pairing,
    subject: Subject,
    (old, new): (&Sets, &Sets),
    near: bool,
    log: &mut Log,
) {
    let sets = &pairing.pressure_sets;
    if let Some((old, new)) =
        log.both(EntityKind::Class, Kind::PressureSets, old.as_ref(), new.as_ref())
    {
        log.set(subject, Kind::PressureSets, sets, &sets.delta(old, new), near);
    }
}
