//! Compares weights and pressure sets.

use reginc_inc::{EntityKind, RegisterInfo};

use super::Kind;
use super::log::Log;
use crate::matching::{Pairing, units_by_set};

pub(super) fn compare(pairing: &Pairing, log: &mut Log) {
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
    log.roster(EntityKind::PressureSet, sets, |_, _| true);
    log.numbering(EntityKind::PressureSet, sets);
    for (from, to) in sets.pairs() {
        let subject = sets.subject(EntityKind::PressureSet, from, to);
        let limits = (old.pressure_sets[from].limit, new.pressure_sets[to].limit);
        log.value(subject, Kind::PressureLimit, limits);
        let [before, after] = [old, new].map(|info| info.largest_classes.as_ref());
        if let Some((a, b)) = log.both(EntityKind::PressureSet, Kind::LargestClass, before, after)
            && !classes.same(a[from], b[to])
        {
            let [before, after] = classes.show_both(a[from].as_slice(), b[to].as_slice());
            log.push(subject, Kind::LargestClass, before, after);
        }
        if let Some((old, new)) =
            log.both(EntityKind::PressureSet, Kind::Units, old_counted, new_counted)
        {
            log.set(subject, Kind::Units, units, &units.delta(&old[from], &new[to]));
        }
    }
    for (from, to) in units.pairs() {
        let weights = (old.units[from].weight, new.units[to].weight);
        log.value(units.subject(EntityKind::Unit, from, to), Kind::Weight, weights);
    }
    for (from, to) in classes.pairs() {
        let subject = pairing.class_subject(from, to);
        let (a, b) = (&old.classes[from], &new.classes[to]);
        log.value(subject, Kind::Weight, (a.weight, b.weight));
        log.value(subject, Kind::PressureLimit, (a.weight_limit, b.weight_limit));
        let lists = (a.pressure_sets.as_deref(), b.pressure_sets.as_deref());
        if let Some((a, b)) = log.both(EntityKind::Class, Kind::PressureSets, lists.0, lists.1) {
            log.set(subject, Kind::PressureSets, sets, &sets.delta(a, b));
        }
    }
}
