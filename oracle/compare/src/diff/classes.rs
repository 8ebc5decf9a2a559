//! Compares what is said of single classes.

use reginc_inc::{Class, ClassId, ClassLayout, ClassSetting, EntityKind, RegId, RegisterInfo};
use reginc_target::names;
use rustc_hash::FxHashSet;

use super::change::Kind;
use super::log::{Log, Origin, Subject};
use super::matching::Side;
use super::orders::{Lists, follows_base};
use super::pairing::Pairing;
use super::reach::Reach;

impl Pairing<'_> {
    pub(super) fn class_subject(&self, old: ClassId, new: ClassId) -> Subject<'_> {
        let inferred = self.old.inferred_class[old] && self.new.inferred_class[new];
        Subject { inferred, ..self.classes.subject(EntityKind::Class, old, new) }
    }
}

pub(super) fn compare(pairing: &Pairing, reach: &Reach, log: &mut Log) {
    let Pairing { old, new, classes, .. } = pairing;
    let listed = |info: &RegisterInfo| super::records_everything(info) || !info.classes.is_empty();
    if !log.both_list(EntityKind::Class, listed(old.info), listed(new.info)) {
        return;
    }
    log.roster(EntityKind::Class, classes, |side, id| {
        let inferred = side.pick(old, new).inferred_class[id];
        let explained = match classes.shared(side, id) {
            Some(_) => {
                // LLVM names a class after the one that holds its parts, which may be a new one.
                let (own, name) = (side.pick(old, new), classes.name(side, id));
                let is_edit =
                    |&it: &ClassId| !own.inferred_class[it] && classes.shared(side, it).is_none();
                let mut edits = own.info.classes.ids().filter(is_edit);
                edits.any(|it| name.ends_with(&format!("_in_{}", classes.name(side, it))))
                    || pairing.mentions_renamed(side, name)
            }
            None => reach.has_class(pairing, side, id),
        };
        Origin { inferred, explained: inferred && explained }
    });
    log.numbering(EntityKind::Class, classes);

    // An inferred class takes its properties from declared ones, so those are compared first.
    let (inferred, declared): (Vec<_>, Vec<_>) =
        classes.pairs().partition(|&(from, to)| pairing.class_subject(from, to).inferred);
    let mut declared_changes = FxHashSet::default();
    for (from, to) in declared {
        let start = log.changes.len();
        compare_class(pairing, reach, (from, to), log);
        declared_changes.extend(log.changes[start..].iter().map(|change| (to, change.kind)));
    }
    for (from, to) in inferred {
        let start = log.changes.len();
        compare_class(pairing, reach, (from, to), log);
        let before = old.info.classes[from].super_classes.iter().flatten().copied();
        let after = new.info.classes[to].super_classes.iter().flatten().copied();
        let (before, after): (Vec<_>, Vec<_>) = (before.collect(), after.collect());
        let near = reach.has_class(pairing, Side::Old, from);
        // Which parent it takes after depends on their order, and on which are allocatable.
        let is_switched =
            |&parent: &ClassId| declared_changes.contains(&(parent, Kind::Allocatable));
        let is_renamed =
            |&parent: &ClassId| !new.inferred_class[parent] && classes.is_renamed(parent);
        let new_parents = (near && !classes.delta(&before, &after).is_empty())
            || (classes.reordered(&before, &after) && (near || after.iter().any(is_renamed)))
            || after.iter().any(is_switched);
        for change in &mut log.changes[start..] {
            change.effect |= new_parents
                || (near && matches!(change.kind, Kind::Members | Kind::Order | Kind::AltOrders))
                || after.iter().any(|&parent| declared_changes.contains(&(parent, change.kind)));
        }
    }
}

fn compare_class(pairing: &Pairing, reach: &Reach, (from, to): (ClassId, ClassId), log: &mut Log) {
    let Pairing { old, new, registers, .. } = pairing;
    let subject = pairing.class_subject(from, to);
    let (a, b) = (&old.info.classes[from], &new.info.classes[to]);
    let [before, after] = [old.info, new.info].map(super::records_contents);
    if log.both(EntityKind::Class, Kind::Members, before, after).is_some() {
        log.set(subject, Kind::Members, registers, &registers.delta(&a.members, &b.members), false);
        let order = (&a.members[..], &b.members[..]);
        if let Some(change) = log.order(subject, Kind::Order, registers, order) {
            change.effect = !subject.inferred && is_shifted(pairing, reach, order);
        }
    }
    let [listed_before, listed_after] = [(old, from), (new, to)].map(|(side, id)| {
        side.info.classes[id].member_set.as_ref().is_none_or(|set| *set == side.members[id])
    });
    if !(listed_before && listed_after)
        && let Some((before, after)) = a.member_set.as_ref().zip(b.member_set.as_ref())
    {
        let [before, after] = [before, after].map(|set| set.iter().collect::<Vec<_>>());
        let delta = registers.delta(&before, &after);
        if let Some(change) = log.set(subject, Kind::Members, registers, &delta, false) {
            change.scope = "bit set".to_owned();
        }
    }
    compare_layouts(pairing, subject, (a, b), log);
    compare_alt_orders(pairing, reach, subject, (a, b), log);

    // "Cannot be copied" is printed as -1 up to LLVM 21 and as 255 after.
    let copy_cost = |class: &Class| class.copy_cost.map(|cost| if cost == 255 { -1 } else { cost });
    log.value(subject, Kind::CopyCost, (copy_cost(a), copy_cost(b)), false);
    log.value(subject, Kind::Allocatable, (a.allocatable, b.allocatable), false);
    log.value(subject, Kind::BaseClass, (a.is_base_class, b.is_base_class), false);
    for (at, setting) in ClassSetting::ALL.iter().enumerate() {
        let show = |value: u32| {
            if setting.highest == 1 { (value != 0).to_string() } else { value.to_string() }
        };
        let [before, after] = [a, b].map(|class| (setting.get)(class).map(show));
        log.value(subject, Kind::Setting(at), (before, after), false);
    }
    log.value(
        subject,
        Kind::Category,
        (categories(old.info, from), categories(new.info, to)),
        false,
    );
    let reshaped = reach.altered_classes.contains(to)
        || (reach.structure_changed && reach.has_class(pairing, Side::New, to));
    log.value(subject, Kind::Covered, (a.covered_by_sub_regs, b.covered_by_sub_regs), reshaped);
    let disjunct = (a.has_disjunct_sub_regs, b.has_disjunct_sub_regs);
    log.value(subject, Kind::Disjunct, disjunct, reshaped);
    super::compare_namespace(pairing, subject, &a.namespace, &b.namespace, log);
}

fn compare_layouts(pairing: &Pairing, subject: Subject, (a, b): (&Class, &Class), log: &mut Log) {
    // Formats too old to say whether a class is covered give its sizes in whole bytes.
    let in_bytes = a.covered_by_sub_regs.is_none() != b.covered_by_sub_regs.is_none();
    let bits = |bits: u32| if in_bytes { bits / 8 * 8 } else { bits }.to_string();
    let fact = |kind, layout: &ClassLayout| match kind {
        Kind::Size => bits(layout.size),
        Kind::SpillSize => bits(layout.spill_size),
        Kind::SpillAlignment => bits(layout.spill_alignment),
        _ if layout.types.is_empty() => "none".to_owned(),
        _ => layout.types.join(", "),
    };
    let start = log.changes.len();
    for kind in [Kind::Size, Kind::SpillSize, Kind::SpillAlignment, Kind::Types] {
        // Copies of the MC part keep sizes, at most.
        let [before, after] = [a, b].map(|class| {
            let has_types =
                class.weight.is_some() || class.layouts.iter().any(|l| !l.types.is_empty());
            class.layouts.first().filter(|_| has_types || kind != Kind::Types)
        });
        if log.both(EntityKind::Class, kind, before, after).is_none() {
            continue;
        }
        let values = pairing.modes.pairs().filter_map(|(from, to)| {
            let (before, after) = (a.layouts.get(from)?, b.layouts.get(to)?);
            Some((pairing.modes.new_names[to].as_str(), fact(kind, before), fact(kind, after)))
        });
        log.scoped(subject, kind, &values.collect::<Vec<_>>(), false);
    }
    // The MC row repeats the size, or says 0 where the size is given per mode.
    let resized = log.changes[start..].iter().any(|change| change.kind == Kind::Size);
    if let Some((before, after)) = a.mc_size.zip(b.mc_size)
        && before != after
        && !resized
    {
        log.push(subject, Kind::Size, before, after).scope = "MC layer".to_owned();
    }
}

/// Whether an order only follows some declared class that gained or lost members.
fn is_shifted(pairing: &Pairing, reach: &Reach, order: Lists) -> bool {
    let Pairing { old, new, registers, classes, .. } = pairing;
    let bases = reach.altered_classes.iter().filter(|&id| !new.inferred_class[id]);
    let mut bases = bases.filter_map(|to| Some((classes.to_old(to)?, to)));
    bases.any(|(from, to)| {
        follows_base(
            registers,
            order,
            (&old.info.classes[from].members, &new.info.classes[to].members),
        )
    })
}

fn compare_alt_orders(
    pairing: &Pairing,
    reach: &Reach,
    subject: Subject,
    (a, b): (&Class, &Class),
    log: &mut Log,
) {
    // Only a file that prints weights is new and whole enough for "no orders" to mean none.
    let recorded = |class: &Class| class.weight.map(drop).or(class.alt_orders.as_ref().map(drop));
    if log.both(EntityKind::Class, Kind::AltOrders, recorded(a), recorded(b)).is_none() {
        return;
    }
    let [before, after] = [a, b].map(|class| class.alt_orders.clone().unwrap_or_default());
    let [old_code, new_code] = [&before, &after].map(|alt| {
        let words: Vec<_> = alt.selector.split_whitespace().collect();
        if words.is_empty() { "none".to_owned() } else { words.join(" ") }
    });
    log.value(subject, Kind::OrderSelector, (Some(old_code), Some(new_code)), false);
    let registers = &pairing.registers;
    if registers.old_names.is_empty() || registers.new_names.is_empty() {
        return;
    }
    let order = |orders: &'_ [Vec<RegId>], at: usize| orders.get(at).cloned().unwrap_or_default();
    for at in 0..before.orders.len().max(after.orders.len()) {
        let (old, new) = (order(&before.orders, at), order(&after.orders, at));
        let start = log.changes.len();
        log.set(subject, Kind::AltOrders, registers, &registers.delta(&old, &new), false);
        log.order(subject, Kind::AltOrders, registers, (&old, &new));
        for change in &mut log.changes[start..] {
            change.scope = format!("order {}", at + 1);
            change.effect =
                change.effect || (!subject.inferred && is_shifted(pairing, reach, (&old, &new)));
        }
    }
}

fn categories(info: &RegisterInfo, class: ClassId) -> Option<String> {
    let all = info.categories.as_ref()?;
    let all = [
        ("general purpose", &all.general_purpose),
        ("fixed", &all.fixed),
        ("argument", &all.argument),
    ];
    Some(names::join(all.iter().filter(|(_, classes)| classes.contains(&class)).map(|one| one.0)))
}
