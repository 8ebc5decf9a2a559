//! Compares lane masks by what their bits stand for, so that renumbered lanes are no change.
//!
//! A lane is known by an index that has just that lane. Old masks are translated through those
//! indices into new bits, and only then compared.

use reginc_inc::{EntityKind, LaneMask, RegId};
use reginc_target::structure::Structure;

use super::indices::IndexPair;
use super::log::{Log, Subject};
use super::{Kind, Value};
use crate::matching::{OldOrNew, Pairing};

struct Lanes<'a> {
    pairing: &'a Pairing<'a>,
    /// For each old lane, the new lanes that it became; 0 if there are none.
    image: [LaneMask; 64],
    /// The old and the new lanes that some index has.
    used: [LaneMask; 2],
}

fn bits(mask: LaneMask) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(mask), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

impl<'a> Lanes<'a> {
    fn new(pairing: &'a Pairing<'a>) -> Self {
        let (old, new) = (&pairing.old.info.indices, &pairing.new.info.indices);
        let masks =
            pairing.indices.pairs().filter_map(|(a, b)| old[a].lane_mask.zip(new[b].lane_mask));
        let mut masks: Vec<_> = masks.filter(|(old, _)| old.is_power_of_two()).collect();
        masks.sort_by_key(|(_, new)| new.count_ones());
        let (mut image, mut taken) = ([0; 64], 0);
        for (old, new) in masks {
            // Two lanes that fall together must show as a change, so only one gets the image.
            let lane = &mut image[old.trailing_zeros() as usize];
            if *lane == 0 && new & taken == 0 {
                *lane = new;
                taken |= new;
            }
        }
        // Without the target part any lane may be in use, and is known only by its number.
        let used = [old, new].map(|side| {
            side.iter().map(|index| index.lane_mask.unwrap_or(LaneMask::MAX)).fold(0, |a, b| a | b)
        });
        // Lanes that no index has alone are shared in the same way on both sides, or not at all.
        let spare = bits(used[0] & used[1] & !taken).filter(|&bit| image[bit] == 0);
        spare.collect::<Vec<_>>().into_iter().for_each(|bit| image[bit] = 1 << bit);
        Self { pairing, image, used }
    }

    fn same(&self, old: LaneMask, new: LaneMask) -> bool {
        let (old, new) = (old & self.used[0], new & self.used[1]);
        bits(old).all(|bit| self.image[bit] != 0)
            && bits(old).fold(0, |mask, bit| mask | self.image[bit]) == new
    }

    /// Names each lane by the first index that has it alone.
    fn show(&self, side: OldOrNew, mask: LaneMask) -> Value {
        let target = side.pick(&self.pairing.old, &self.pairing.new);
        if mask == target.all_lanes() {
            return "all".into();
        }
        let lanes = bits(mask & side.pick(self.used[0], self.used[1]));
        Value::Names(Vec::from_iter(lanes.map(|bit| {
            let owner = target.info.indices.iter().find(|index| index.lane_mask == Some(1 << bit));
            owner.map_or_else(|| format!("lane {bit}"), |index| index.name.clone())
        })))
    }

    fn record(
        &self,
        subject: Subject,
        scope: String,
        (old, new): (LaneMask, LaneMask),
        log: &mut Log,
    ) {
        let shown =
            [(OldOrNew::Old, old), (OldOrNew::New, new)].map(|(side, mask)| self.show(side, mask));
        let [old, new] = if shown[0] == shown[1] {
            [old, new].map(|mask| format!("{mask:#x}").into())
        } else {
            shown
        };
        log.push(subject, Kind::Lanes, old, new).scope = scope;
    }
}

pub(super) fn compare(pairing: &Pairing, composable: &[(IndexPair, IndexPair)], log: &mut Log) {
    let Pairing { old, new, indices, classes, .. } = pairing;
    let lanes = Lanes::new(pairing);
    for pair in indices.pairs() {
        let (a, b) = (old.info.indices[pair.0].lane_mask, new.info.indices[pair.1].lane_mask);
        if let Some((a, b)) = log.both(EntityKind::Index, Kind::Lanes, a, b)
            && !lanes.same(a, b)
        {
            lanes.record(pairing.index_subject(pair), String::new(), (a, b), log);
        }
    }
    for &(first, second) in composable {
        let [before, after] = [(old, first.0, second.0), (new, first.1, second.1)]
            .map(|(side, a, b)| side.info.compose_lanes(a, side.info.index_lanes(b)?));
        if let Some(masks) = before.zip(after).filter(|&(a, b)| !lanes.same(a, b)) {
            let scope = format!("then {}", indices.new_names[second.1]);
            lanes.record(pairing.index_subject(first), scope, masks, log);
        }
    }
    for (from, to) in classes.pairs() {
        let (a, b) = (&old.info.classes[from], &new.info.classes[to]);
        let Some(masks) = log.both(EntityKind::Class, Kind::Lanes, a.lane_mask, b.lane_mask) else {
            continue;
        };
        // A class without sub-registers has the mask 1 (once 0), which is not the lane of any index.
        let flat = (masks.0 | masks.1) <= 1 && a.has_disjunct_sub_regs != Some(true);
        if !flat && !lanes.same(masks.0, masks.1) {
            lanes.record(pairing.class_subject(from, to), String::new(), masks, log);
        }
    }
    // Bits that one side names and the other does not cannot be set beside each other.
    let [before, after] =
        [old, new].map(|side| side.info.indices.iter().all(|i| i.lane_mask.is_some()));
    if before == after {
        pairing.registers.pairs().for_each(|pair| compare_unit_lanes(&lanes, pair, log));
    } else {
        log.both(EntityKind::Register, Kind::Lanes, before.then_some(()), after.then_some(()));
    }
    if let Some((a, b)) = old.info.covering_lanes.zip(new.info.covering_lanes)
        && !lanes.same(a, b)
    {
        lanes.record(pairing.target_subject(), "covering".to_owned(), (a, b), log);
    }
}

fn compare_unit_lanes(lanes: &Lanes, (from, to): (RegId, RegId), log: &mut Log) {
    let Pairing { old, new, registers, units, .. } = lanes.pairing;
    let (a, b) = (&old.info.registers[from], &new.info.registers[to]);
    let (before, after) = (a.unit_lane_masks.as_ref(), b.unit_lane_masks.as_ref());
    let Some((before, after)) = log.both(EntityKind::Register, Kind::Lanes, before, after) else {
        return;
    };
    let Some((old_units, new_units)) = a.units.as_ref().zip(b.units.as_ref()) else { return };
    // A unit of the register as a whole has no lanes up to LLVM 17, and all of them after.
    let is_whole = |side: &Structure, mask: LaneMask| mask == 0 || mask == side.all_lanes();
    for (at, (&unit, &old_mask)) in old_units.iter().zip(before).enumerate() {
        let Some(unit) = units.to_new(unit) else { continue };
        // Mostly it has kept its place, and in damaged tables it may have two.
        let kept = (new_units.get(at) == Some(&unit)).then_some(at);
        let position = kept.or_else(|| new_units.iter().position(|&other| other == unit));
        let Some(&new_mask) = position.and_then(|position| after.get(position)) else { continue };
        let same = match (is_whole(old, old_mask), is_whole(new, new_mask)) {
            (false, false) => lanes.same(old_mask, new_mask),
            (old, new) => old == new,
        };
        if !same {
            let subject = registers.subject(EntityKind::Register, from, to);
            let scope = format!("unit {}", units.new_names[unit]);
            lanes.record(subject, scope, (old_mask, new_mask), log);
        }
    }
}
