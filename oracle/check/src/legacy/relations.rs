//! Sub-registers are the input; super-registers and most of the overlaps follow from them.

use super::checker::{Checker, Shown, Spot};
use reginc_inc::legacy::{Field, Layout, Role};
use reginc_inc::{Id, IdSet, IdVec, RegId, RegisterInfo};

/// Where entry `position` of one of a register's lists is.
pub(super) fn spot(checker: &Checker, id: RegId, field: Field) -> impl Fn(usize) -> Spot + use<> {
    let offset = checker.field(id, field).and_then(|offset| usize::try_from(offset).ok());
    let (role, owner) = match (checker.file.layout, field) {
        (Layout::Differential(_), _) => (Role::DiffLists, 0),
        (Layout::Pooled, _) => (Role::RegisterLists, 0),
        (_, Field::SubRegisters) => (Role::SubRegisterSet, id.position()),
        (_, Field::SuperRegisters) => (Role::SuperRegisterSet, id.position()),
        _ => (Role::AliasSet, id.position()),
    };
    move |position| Spot(role, owner, offset.unwrap_or(0) + position)
}

pub(super) fn check(checker: &mut Checker) {
    let info = checker.info;
    check_nesting(checker);
    if checker.has_errors() {
        return;
    }
    // Only the layouts with units print super-registers in an order that the file shows.
    let ordered = matches!(checker.file.layout, Layout::Differential(_));
    for (id, mut rebuilt) in info.registers.ids().zip(super_registers(info).to_vec()) {
        let register = &info.registers[id];
        let found = &register.super_registers;
        if !ordered {
            rebuilt
                .sort_by_key(|outer| found.iter().position(|it| it == outer).unwrap_or(usize::MAX));
        }
        let spot = spot(checker, id, Field::SuperRegisters);
        checker.compare_lists(spot, ("super-registers", info.entity(id)), found, &rebuilt);
    }
    checker.rebuilt(Role::SubRegisterSet);
    checker.rebuilt(Role::SuperRegisterSet);
}

/// A list holds no register twice, never its owner, and all the parts of its members.
fn check_nesting(checker: &mut Checker) {
    let info = checker.info;
    for id in info.registers.ids() {
        let (name, spot) = (info.entity(id), spot(checker, id, Field::SubRegisters));
        let all = IdSet::from_iter(info.sub_registers(id));
        let mut seen = IdSet::from_iter([id]);
        let flaw = info.sub_registers(id).enumerate().find_map(|(position, sub)| {
            let sub_name = || sub.show(info);
            if seen.contains(sub) {
                return Some((position, format!("come back to {}", sub_name())));
            }
            seen.insert(sub);
            let lacking = info.sub_registers(sub).find(|&inner| !all.contains(inner))?;
            Some((
                position,
                format!("hold {}, but not its part {}", sub_name(), lacking.show(info)),
            ))
        });
        if let Some((position, flaw)) = flaw {
            checker.complain(
                spot(position),
                info.entity(id),
                format!("the sub-registers of {name} {flaw}"),
            );
        }
    }
}

/// The registers, each after its parts, which are taken in the order that `parts` gives.
pub(super) fn parts_first(info: &RegisterInfo, parts: impl Fn(RegId) -> Vec<RegId>) -> Vec<RegId> {
    let (mut order, mut entered) = (Vec::new(), IdSet::default());
    let mut stack = Vec::from_iter(info.registers.ids().rev().map(|id| (id, false)));
    while let Some((id, parts_done)) = stack.pop() {
        if parts_done {
            order.push(id);
        } else if !entered.contains(id) {
            entered.insert(id);
            stack.push((id, true));
            stack.extend(parts(id).into_iter().rev().map(|part| (part, false)));
        }
    }
    order
}

/// In the order of LLVM's `computeSuperRegs`, which visits parts by index.
fn super_registers(info: &RegisterInfo) -> IdVec<RegId, Vec<RegId>> {
    let by_index = |id: RegId| {
        let mut subs = info.registers[id].sub_registers.clone();
        subs.sort_by_key(|sub| sub.index);
        subs.into_iter().map(|sub| sub.register).collect()
    };
    let mut lists = IdVec::from(vec![Vec::new(); info.registers.len()]);
    for outer in parts_first(info, by_index) {
        info.sub_registers(outer).for_each(|inner| lists[inner].push(outer));
    }
    lists
}

/// Without units, an overlap that nesting does not explain was declared, and is known to both.
pub(super) fn check_aliases(checker: &mut Checker) {
    let info = checker.info;
    if matches!(checker.file.layout, Layout::Differential(_) | Layout::Enums) {
        return;
    }
    let sets: IdVec<RegId, _> = info.registers.ids().map(|id| info.aliases(id)).collect();
    let mut mirrored: IdVec<RegId, _> = vec![IdSet::default(); sets.len()].into();
    for (id, set) in sets.entries() {
        set.iter().for_each(|other| mirrored[other].insert(id));
    }
    for (id, register) in info.registers.entries() {
        let mut rebuilt = std::mem::take(&mut mirrored[id]);
        info.sub_registers(id).chain(info.super_registers(id)).for_each(|it| rebuilt.insert(it));
        let spot = spot(checker, id, Field::Overlaps);
        checker.compare_sets(|_| spot(0), ("aliases", info.entity(id)), &sets[id], &rebuilt);
        if sets[id].contains(id) || register.aliases.iter().flatten().count() != sets[id].len() {
            let message = format!("the aliases of {} repeat a register", register.name);
            checker.complain(spot(0), info.entity(id), message);
        }
    }
    checker.rebuilt(Role::AliasSet);
}
