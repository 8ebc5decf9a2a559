//! Compares save lists and call masks.

use reginc_inc::{EntityKind, Id, RegId, RegisterInfo};

use super::change::Kind;
use super::log::{Log, Origin};
use super::pairing::Pairing;

pub(super) fn compare(pairing: &Pairing, log: &mut Log) {
    let Pairing { old, new, registers, save_lists, .. } = pairing;
    let listed =
        |info: &RegisterInfo| super::records_everything(info) || !info.save_lists.is_empty();
    if !log.both_list(EntityKind::SaveList, listed(old.info), listed(new.info)) {
        return;
    }
    log.roster(EntityKind::SaveList, save_lists, |_, _| Origin::default());
    // The target part alone does not say which registers its lists name.
    let [before, after] = [old, new].map(|side| side.info.registers.first());
    if log.both(EntityKind::SaveList, Kind::Saved, before, after).is_none() {
        return;
    }
    // Every mask holds the constant registers.
    let switched = registers.pairs().filter(|&(from, to)| {
        let flags = old.info.registers[from].constant.zip(new.info.registers[to].constant);
        flags.is_some_and(|(a, b)| a != b)
    });
    let (old_switched, new_switched): (Vec<_>, Vec<_>) = switched.unzip();
    for (from, to) in save_lists.pairs() {
        let subject = save_lists.subject(EntityKind::SaveList, from, to);
        let (a, b) = (&old.info.save_lists[from.position()], &new.info.save_lists[to.position()]);
        let saved = registers.delta(&a.saved, &b.saved);
        log.set(subject, Kind::Saved, registers, &saved, false);
        log.order(subject, Kind::SaveOrder, registers, (&a.saved, &b.saved));

        let masks = log.both(
            EntityKind::SaveList,
            Kind::Preserved,
            a.preserved.as_ref(),
            b.preserved.as_ref(),
        );
        let Some(masks) = masks else { continue };
        let [before, after]: [Vec<RegId>; 2] = [masks.0, masks.1].map(|mask| mask.iter().collect());
        let mask = registers.delta(&before, &after);
        // The mask follows the list for just those registers that overlap one that moved. A new
        // register excuses only itself: saving it must not change the calls' effect on others.
        let gone = mask.lost.iter().filter(|&&id| registers.to_new(id).is_none());
        let losses: Vec<_> = saved.lost.iter().chain(&old_switched).chain(gone).collect();
        let joined = saved.gained.iter().filter(|&&id| registers.to_old(id).is_some());
        let gains: Vec<_> = joined.chain(&new_switched).collect();
        let lost_with_list = |&id: &RegId| {
            registers.to_new(id).is_none()
                || losses.iter().any(|&&lost| old.info.overlaps(id, lost))
        };
        let gained_with_list = |&id: &RegId| {
            registers.to_old(id).is_none()
                || gains.iter().any(|&&gained| new.info.overlaps(id, gained))
        };
        let effect =
            mask.lost.iter().all(lost_with_list) && mask.gained.iter().all(gained_with_list);
        log.set(subject, Kind::Preserved, registers, &mask, effect);
    }
}
