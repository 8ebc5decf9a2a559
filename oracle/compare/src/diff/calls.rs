//! Compares save lists and call masks.

use reginc_inc::{EntityKind, Id, RegId, RegisterInfo};

use super::Kind;
use super::log::Log;
use crate::matching::Pairing;

pub(super) fn compare(pairing: &Pairing, log: &mut Log) {
    let Pairing { old, new, registers, save_lists, .. } = pairing;
    let listed =
        |info: &RegisterInfo| super::records_everything(info) || !info.save_lists.is_empty();
    if !log.both_list(EntityKind::SaveList, listed(old.info), listed(new.info)) {
        return;
    }
    log.roster(EntityKind::SaveList, save_lists, |_, _| false);
    // The target part alone does not say which registers its lists name.
    let [before, after] = [old, new].map(|side| side.info.registers.first());
    if log.both(EntityKind::SaveList, Kind::Saved, before, after).is_none() {
        return;
    }
    for (from, to) in save_lists.pairs() {
        let subject = save_lists.subject(EntityKind::SaveList, from, to);
        let (a, b) = (&old.info.save_lists[from.position()], &new.info.save_lists[to.position()]);
        let saved = registers.delta(&a.saved, &b.saved);
        log.set(subject, Kind::Saved, registers, &saved);
        log.order(subject, Kind::SaveOrder, registers, (&a.saved, &b.saved));

        let masks = log.both(
            EntityKind::SaveList,
            Kind::Preserved,
            a.preserved.as_ref(),
            b.preserved.as_ref(),
        );
        let Some(masks) = masks else { continue };
        let [before, after]: [Vec<RegId>; 2] = [masks.0, masks.1].map(|mask| mask.iter().collect());
        log.set(subject, Kind::Preserved, registers, &registers.delta(&before, &after));
    }
}
