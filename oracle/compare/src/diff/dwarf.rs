//! Compares both directions of the DWARF numberings.

use std::collections::{BTreeMap, BTreeSet};

use reginc_inc::{DwarfFlavour, EntityKind, RegId, RegisterInfo};
use rustc_hash::FxHashMap;

use super::log::{Log, Subject};
use super::{Kind, records_everything};
use crate::matching::Pairing;

pub(super) fn compare(pairing: &Pairing, log: &mut Log) {
    let (old, new) = (pairing.old.info, pairing.new.info);
    let recorded =
        |info: &RegisterInfo| (records_everything(info) || !info.dwarf.is_empty()).then_some(());
    if log.both(EntityKind::Register, Kind::Dwarf, recorded(old), recorded(new)).is_none() {
        return;
    }
    let mut flavours = Vec::new();
    let absent = DwarfFlavour::default();
    let pair = |old: &'_ [DwarfFlavour], new: &'_ [DwarfFlavour], at: usize| {
        [old, new].map(|side| side.get(at).unwrap_or(&absent).clone())
    };
    for at in 0..old.dwarf.len().max(new.dwarf.len()) {
        flavours.push((format!("flavour {at}"), pair(&old.dwarf, &new.dwarf, at)));
    }
    // The numbering for exceptions is a copy in all that LLVM writes.
    if [old, new].iter().any(|info| !info.eh.is_empty() && info.eh != info.dwarf) {
        for at in 0..old.eh.len().max(new.eh.len()) {
            flavours.push((format!("EH flavour {at}"), pair(&old.eh, &new.eh, at)));
        }
    }
    compare_numbers(pairing, &flavours, log);
    for (scope, [old, new]) in &flavours {
        let listed = |flavour: &DwarfFlavour, info| {
            (records_everything(info) || !flavour.to_register.is_empty()).then_some(())
        };
        let (before, after) = (listed(old, pairing.old.info), listed(new, pairing.new.info));
        if log.both(EntityKind::Register, Kind::DwarfReverse, before, after).is_some() {
            compare_reverse(pairing, scope, [old, new], log);
        }
    }
}

fn compare_numbers(pairing: &Pairing, flavours: &[(String, [DwarfFlavour; 2])], log: &mut Log) {
    let numbers = |flavour: &DwarfFlavour| flavour.to_dwarf.iter().copied().collect();
    let maps: Vec<[FxHashMap<RegId, i64>; 2]> =
        flavours.iter().map(|(_, sides)| sides.each_ref().map(numbers)).collect();
    let show = |number: Option<&i64>| number.copied().filter(|&number| number != -1);
    for (from, to) in pairing.registers.pairs() {
        let values = flavours.iter().zip(&maps);
        let values = values.map(|((scope, _), [old, new])| {
            (scope.as_str(), show(old.get(&from)), show(new.get(&to)))
        });
        let subject = pairing.registers.subject(EntityKind::Register, from, to);
        log.scoped(subject, Kind::Dwarf, &Vec::from_iter(values));
    }
}

fn compare_reverse(pairing: &Pairing, scope: &str, sides: [&DwarfFlavour; 2], log: &mut Log) {
    let registers = &pairing.registers;
    let [old, new]: [BTreeMap<i64, RegId>; 2] =
        sides.map(|flavour| flavour.to_register.iter().copied().collect());
    for number in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
        let (before, after) = (old.get(number).copied(), new.get(number).copied());
        if registers.same(before, after) {
            continue;
        }
        let [old, new] = registers.show_both(before.as_slice(), after.as_slice());
        let name = &if after.is_some() { &new } else { &old }.to_string();
        let subject =
            Subject { entity: EntityKind::Register, old_name: name, name, inferred: false };
        log.push(subject, Kind::DwarfReverse, old, new).scope = format!("{number} in {scope}");
    }
}
