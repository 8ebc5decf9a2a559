//! Compares what is said of single registers.

use reginc_inc::{ClassId, EntityKind, IdSet, IdVec, RegId, Register, RegisterInfo, SubRegister};
use reginc_target::names;
use reginc_target::structure::Structure;
use rustc_hash::FxHashSet;

use super::change::{Item, Kind};
use super::log::{Log, Origin};
use super::matching::Side;
use super::pairing::Pairing;
use super::reach::{Reach, Rebuilt};

/// Compares sub-registers, aliases and units.
pub(super) fn compare_structure(pairing: &Pairing, log: &mut Log) -> Rebuilt {
    let Pairing { old, new, registers, .. } = pairing;
    let [before, after] = [old.info, new.info]
        .map(|info| super::records_everything(info) || !info.registers.is_empty());
    if log.both_list(EntityKind::Register, before, after) {
        log.roster(EntityKind::Register, registers, |_, _| Origin::default());
        log.numbering(EntityKind::Register, registers);
    }
    let [before, after] = [old.info, new.info].map(super::records_contents);
    if log.both(EntityKind::Register, Kind::SubRegisters, before, after).is_none() {
        return Rebuilt::default();
    }

    let differences: Vec<_> =
        registers.pairs().filter_map(|(old, new)| PartsDelta::new(pairing, old, new)).collect();
    let mut rebuilt: IdSet<RegId> = differences.iter().map(|delta| delta.new).collect();
    let rearranged = differences.iter().filter(|delta| delta.among_survivors);
    let rearranged: IdSet<RegId> = rearranged.map(|delta| delta.new).collect();
    for delta in &differences {
        let (before, after) = (&old.info.registers[delta.old], &new.info.registers[delta.new]);
        let subject = registers.subject(EntityKind::Register, delta.old, delta.new);
        let items = [(Side::Old, &delta.lost), (Side::New, &delta.gained)]
            .map(|(side, parts)| Vec::from_iter(parts.iter().map(|sub| item(pairing, side, sub))));
        let [lost, gained] = items.each_ref().map(|all| names::join(all.iter().map(|it| &it.name)));
        let change = log.push(subject, Kind::SubRegisters, lost, gained);
        change.items = items.into_iter().flatten().collect();
        change.counts = Some((before.sub_registers.len(), after.sub_registers.len()));
        let inherited = after.sub_registers.iter().any(|sub| rearranged.contains(sub.register));
        change.effect = inherited || !delta.among_survivors;
    }

    let by_units = [old, new].iter().all(|side| !side.info.units.is_empty());
    let [old_aliases, new_aliases] = [old, new].map(|side| aliases(side, by_units));
    let aliases = log.both(EntityKind::Register, Kind::Aliases, old_aliases, new_aliases);
    for (from, to) in registers.pairs() {
        let subject = registers.subject(EntityKind::Register, from, to);
        let (before, after) = (&old.info.registers[from], &new.info.registers[to]);
        let supers = registers.delta(&before.super_registers, &after.super_registers);
        let wholes = supers.lost.iter().filter_map(|&id| registers.to_new(id));
        let mut wholes = wholes.chain(supers.gained.iter().copied());
        let mirrored = wholes.all(|id| rearranged.contains(id) || registers.to_old(id).is_none());
        log.set(subject, Kind::SuperRegisters, registers, &supers, mirrored);
        if let Some((before, after)) = &aliases {
            let delta = registers.delta(&before[from], &after[to]);
            // An alias may only have become a sub- or super-register, or ceased to be one.
            let lost = delta.lost.iter().filter_map(|&id| registers.to_new(id));
            let mut others = lost.chain(delta.gained.iter().copied());
            let effect =
                !by_units && (rearranged.contains(to) || others.all(|id| rearranged.contains(id)));
            if log.set(subject, Kind::Aliases, registers, &delta, effect).is_some() {
                rebuilt.insert(to);
            }
        }
    }
    compare_units(pairing, rebuilt, log)
}

/// How the sub-registers of one register differ.
struct PartsDelta {
    old: RegId,
    new: RegId,
    lost: Vec<SubRegister>,
    gained: Vec<SubRegister>,
    among_survivors: bool,
}

impl PartsDelta {
    fn new(pairing: &Pairing, old: RegId, new: RegId) -> Option<Self> {
        let Pairing { registers, indices, .. } = pairing;
        let before = &pairing.old.info.registers[old].sub_registers;
        let after = &pairing.new.info.registers[new].sub_registers;
        // Old formats do not say which index reaches a sub-register.
        let indexed =
            pairing.indices_are_named && before.iter().chain(after).all(|sub| sub.index.is_some());
        let shared = |side, sub: &SubRegister| {
            let index = if indexed { Some(indices.shared(side, sub.index?)?) } else { None };
            Some((registers.shared(side, sub.register)?, index))
        };
        let only = |side, ours: &[SubRegister], other, theirs: &[SubRegister]| {
            let theirs: FxHashSet<_> = theirs.iter().filter_map(|sub| shared(other, sub)).collect();
            let is_ours =
                |sub: &&SubRegister| !shared(side, sub).is_some_and(|s| theirs.contains(&s));
            ours.iter().filter(is_ours).copied().collect::<Vec<_>>()
        };
        let lost = only(Side::Old, before, Side::New, after);
        let gained = only(Side::New, after, Side::Old, before);
        let among_survivors = lost.iter().any(|sub| registers.to_new(sub.register).is_some())
            || gained.iter().any(|sub| registers.to_old(sub.register).is_some());
        let differs = !(lost.is_empty() && gained.is_empty());
        differs.then_some(Self { old, new, lost, gained, among_survivors })
    }
}

fn item(pairing: &Pairing, side: Side, sub: &SubRegister) -> Item {
    let part = pairing.registers.name(side, sub.register);
    let at = |index| format!("{part} at {}", pairing.indices.name(side, index));
    Item {
        name: sub.index.map_or_else(|| part.to_owned(), at),
        is_gained: side == Side::New,
        survives: pairing.registers.shared(side, sub.register).is_some(),
    }
}

/// For each register, those that overlap it without being its sub- or super-registers. Where both
/// sides have units, the declared aliases imply all the others, so they alone are listed.
fn aliases(target: &Structure, declared_only: bool) -> Option<IdVec<RegId, Vec<RegId>>> {
    let RegisterInfo { registers, units, .. } = target.info;
    if declared_only {
        let mut aliases: IdVec<RegId, Vec<RegId>> = vec![Vec::new(); registers.len()].into();
        for unit in units {
            if let [a, b] = unit.roots[..] {
                aliases[a].push(b);
                aliases[b].push(a);
            }
        }
        return Some(aliases);
    }
    let recorded = registers.iter().any(|one| one.aliases.is_some() || one.units.is_some());
    recorded.then(|| registers.ids().map(|id| target.unrelated_aliases(id)).collect())
}

/// `edited` holds, by new ID, the registers whose sub-registers or aliases changed.
fn compare_units(pairing: &Pairing, edited: IdSet<RegId>, log: &mut Log) -> Rebuilt {
    let Pairing { old, new, registers, units, .. } = pairing;
    let mut rebuilt = Rebuilt { by_edit: edited.clone(), by_llvm: IdSet::default() };
    if !log.both_list(EntityKind::Unit, !old.info.units.is_empty(), !new.info.units.is_empty()) {
        return rebuilt;
    }
    let differing = registers.pairs().filter_map(|(from, to)| {
        let lists = old.info.register_units(from).zip(new.info.register_units(to))?;
        (!units.delta(lists.0, lists.1).is_empty()).then_some((from, to, lists))
    });
    let differing: Vec<_> = differing.collect();
    let all: IdSet<RegId> = differing.iter().map(|entry| entry.1).collect();
    for (from, to, lists) in differing {
        let is_edited = new.info.sub_registers(to).chain([to]).any(|id| edited.contains(id));
        if is_edited { &mut rebuilt.by_edit } else { &mut rebuilt.by_llvm }.insert(to);
        let effect = is_edited || new.info.sub_registers(to).any(|part| all.contains(part));
        let subject = registers.subject(EntityKind::Register, from, to);
        log.inferred_set(subject, Kind::Units, units, lists, effect);
    }
    // A unit comes and goes with its roots, or with the change just recorded of them.
    log.roster(EntityKind::Unit, units, |side, id| {
        let follows = |&root: &RegId| {
            let new_id = registers.shared(side, root);
            new_id.is_none_or(|id| {
                all.contains(id) || edited.contains(id) || registers.is_renamed(id)
            })
        };
        Origin {
            inferred: true,
            explained: pairing.side(side).info.units[id].roots.iter().any(follows),
        }
    });
    log.numbering(EntityKind::Unit, units);
    rebuilt
}

pub(super) fn compare_facts(pairing: &Pairing, reach: &Reach, log: &mut Log) {
    let Pairing { old, new, registers, .. } = pairing;
    for (from, to) in registers.pairs() {
        let subject = registers.subject(EntityKind::Register, from, to);
        let (a, b) = (&old.info.registers[from], &new.info.registers[to]);
        let near = reach.has_register(Side::Old, from) || reach.has_register(Side::New, to);
        // A tuple takes these from its members.
        let inherited = |same: fn(&Register, &Register) -> bool| {
            let parts = b.sub_registers.iter().map(|sub| sub.register);
            let mut parts = parts.filter_map(|id| Some((registers.to_old(id)?, id)));
            parts.any(|(x, y)| {
                let (x, y) = (&old.info.registers[x], &new.info.registers[y]);
                same(a, x) && same(b, y)
            })
        };
        log.value(subject, Kind::Encoding, (a.encoding, b.encoding), false);
        let cost_inherited = a.costs != b.costs && inherited(|a, b| a.costs == b.costs);
        log.value(subject, Kind::Cost, (costs(a), costs(b)), cost_inherited);
        log.value(subject, Kind::Allocatable, (a.allocatable, b.allocatable), near);
        log.value(subject, Kind::Constant, (a.constant, b.constant), false);
        log.value(subject, Kind::Artificial, (a.artificial, b.artificial), false);
        if a.namespace != b.namespace {
            let [before, after] = [(a, old), (b, new)].map(|(register, side)| {
                register.namespace.as_ref().unwrap_or(&side.info.namespace)
            });
            log.value(subject, Kind::Namespace, (Some(before), Some(after)), false);
        }
    }
    let [before, after] = [old.info, new.info].map(|info| {
        // A release that knows base classes prints no map for a target that has none.
        let known = super::records_everything(info)
            && info.registers.iter().any(|register| register.constant.is_some());
        let none = || known.then(|| vec![None; info.registers.len()].into());
        info.base_classes.clone().or_else(none)
    });
    compare_class_map(pairing, reach, Kind::BaseClass, (before.as_ref(), after.as_ref()), log);
    let minimal = (old.info.minimal_classes.as_ref(), new.info.minimal_classes.as_ref());
    compare_class_map(pairing, reach, Kind::MinimalClass, minimal, log);
}

/// Lists are padded with zeros to the target's longest, which means nothing.
pub(super) fn costs(register: &Register) -> Option<String> {
    let costs = register.costs.as_ref()?;
    let length = costs.iter().rposition(|&cost| cost != 0).map_or(0, |last| last + 1);
    let costs: Vec<_> = costs[..length].iter().map(u32::to_string).collect();
    Some(if costs.is_empty() { "0".to_owned() } else { costs.join(", ") })
}

type ClassMap = IdVec<RegId, Option<ClassId>>;

fn compare_class_map(
    pairing: &Pairing,
    reach: &Reach,
    kind: Kind,
    (old, new): (Option<&ClassMap>, Option<&ClassMap>),
    log: &mut Log,
) {
    let Pairing { registers, classes, .. } = pairing;
    let Some((old, new)) = log.both(EntityKind::Register, kind, old, new) else { return };
    // Whether either answer became a base class or ceased to be one.
    let switched = |before: Option<ClassId>, after: Option<ClassId>| {
        let before = before.and_then(|class| Some((class, classes.to_new(class)?)));
        let after = after.and_then(|class| Some((classes.to_old(class)?, class)));
        before.into_iter().chain(after).any(|(from, to)| {
            let (a, b) = (&pairing.old.info.classes[from], &pairing.new.info.classes[to]);
            a.is_base_class.zip(b.is_base_class).is_some_and(|(a, b)| a != b)
        })
    };
    for (from, to) in registers.pairs() {
        let (before, after) = (old[from], new[to]);
        if !classes.same(before, after) {
            let subject = registers.subject(EntityKind::Register, from, to);
            let [old, new] = classes.show_both(before.as_slice(), after.as_slice());
            log.push(subject, kind, old, new).effect =
                reach.accounts_for(pairing, before, after) || switched(before, after);
        }
    }
}
