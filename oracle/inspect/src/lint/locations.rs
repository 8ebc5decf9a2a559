//! Rules on registers that debug information cannot point to.
//!
//! LLVM locates a register by its own DWARF number, or else as some bits of the nearest numbered
//! super-register, or else piece by piece from its numbered sub-registers.

use std::collections::BTreeMap;

use reginc_inc::{DwarfFlavour, EntityKind, IdSet, IdVec, RegId, RegisterInfo, SubRegIndexId};
use reginc_target::structure::Structure;
use reginc_target::{Level, names};

use super::{Linter, Rule};

pub(super) const NO_DWARF_LOCATION: Rule = Rule {
    id: "no-dwarf-location",
    level: Level::Warning,
    explanation: "A register has no DWARF number, and none can be pieced together: the index \
        that leads to a numbered relative has an unknown range, or the register is saved and no \
        relative has a number. A variable in it is lost to the debugger or placed in the wrong \
        bits, and an unwinder cannot restore it. Give it a number, or the index its range.",
    check: missing_locations,
};

pub(super) const SAVED_PAIR_NO_DWARF: Rule = Rule {
    id: "saved-pair-no-dwarf",
    level: Level::Warning,
    explanation: "A save list holds a register of which only the parts have DWARF numbers. CFI \
        names a saved register by one number and has no pieces, so frame lowering writes an \
        invalid one or leaves the register out, unless the target's C++ splits it. List the parts \
        instead.",
    check: saved_pairs,
};

pub(super) const UNNUMBERED_REGISTER: Rule = Rule {
    id: "unnumbered-register",
    level: Level::Note,
    explanation: "A register of an allocatable class has no DWARF number, and nor has any \
        relative, though other registers do. A variable in it is lost to the debugger. That does \
        no harm if it holds flags, or if the target's C++ reserves it.",
    check: unnumbered_registers,
};

/// One flavour's number for each register.
pub(super) struct Numbers(IdVec<RegId, i64>);

impl Numbers {
    const ABSENT: i64 = -1;
    const NOT_IN_FLAVOUR: i64 = -2;

    pub fn new(info: &RegisterInfo, flavour: &DwarfFlavour) -> Self {
        let mut numbers: IdVec<RegId, i64> = vec![Self::ABSENT; info.registers.len()].into();
        flavour.to_dwarf.iter().for_each(|&(id, number)| numbers[id] = number);
        Self(numbers)
    }

    pub fn of(&self, id: RegId) -> Option<i64> {
        Some(self.0[id]).filter(|&number| number >= 0)
    }
}

/// What LLVM makes of a register in one flavour, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Location {
    Found,
    /// The relative has a number, and the index between them has an unknown range.
    Unplaced(RegId, SubRegIndexId),
    /// Neither it nor a relative has a number.
    Unnumbered,
    /// The description says that the flavour has no such register.
    Excluded,
}

fn locate(target: &Structure, numbers: &Numbers, id: RegId) -> Location {
    let info = target.info;
    let is_placed = |index| {
        let is_known = |range: &reginc_inc::BitRange| range.offset.and(range.size).is_some();
        info.indices[index].ranges.iter().all(is_known)
    };
    if numbers.of(id).is_some() {
        return Location::Found;
    }
    if let Some(whole) = info.super_registers(id).find(|&whole| numbers.of(whole).is_some()) {
        let index = info.sub_register_index(whole, id).filter(|&index| !is_placed(index));
        return index.map_or(Location::Found, |index| Location::Unplaced(whole, index));
    }
    let parts = info.registers[id].sub_registers.iter();
    let mut pieces = parts.filter(|part| numbers.of(part.register).is_some()).peekable();
    if pieces.peek().is_some() {
        let mut pieces = pieces.filter_map(|part| Some((part.register, part.index?)));
        let unplaced = pieces.find(|piece| !is_placed(piece.1));
        return unplaced.map_or(Location::Found, |(part, index)| Location::Unplaced(part, index));
    }
    let mut family = info.super_registers(id).chain(info.sub_registers(id)).chain([id]);
    let excluded = family.any(|one| numbers.0[one] == Numbers::NOT_IN_FLAVOUR);
    if excluded { Location::Excluded } else { Location::Unnumbered }
}

/// Where each register is in the flavour that does best by it, since a flavour may leave out the
/// registers that its machines lack. `None` if the target has no DWARF numbers at all.
fn locations(target: &Structure) -> Option<IdVec<RegId, Location>> {
    let info = target.info;
    let used = info.dwarf.iter().filter(|flavour| !flavour.to_dwarf.is_empty());
    let flavours: Vec<_> = used.map(|flavour| Numbers::new(info, flavour)).collect();
    let best = |id| flavours.iter().map(|numbers| locate(target, numbers, id)).min();
    info.registers.ids().map(best).collect()
}

fn missing_locations(linter: &mut Linter) {
    let target = linter.target;
    let info = target.info;
    let Some(locations) = linter.shared.locations.get_or_init(|| locations(target)) else { return };
    let saved: IdSet<RegId> = linter.save_lists().flat_map(|list| list.1).copied().collect();
    let classes = linter.allocatable_classes().flat_map(|class| &info.classes[class].members);
    let used: IdSet<RegId> = classes.copied().chain(saved.iter()).collect();

    // One faulty index is one fault, however many registers have it.
    let mut unplaced = BTreeMap::<SubRegIndexId, Vec<[RegId; 2]>>::new();
    for id in used.iter() {
        // Numbering a part mends the wholes too.
        let is_smallest = || !info.sub_registers(id).any(|part| saved.contains(part));
        match locations[id] {
            Location::Unplaced(relative, index) => {
                unplaced.entry(index).or_default().push([id, relative]);
            }
            Location::Unnumbered if saved.contains(id) && is_smallest() => {
                let name = target.name(id);
                let message =
                    format!("{name} is saved, and neither it nor a relative has a DWARF number");
                linter.report(EntityKind::Register, &[name], message);
            }
            _ => {}
        }
    }
    for (index, registers) in unplaced {
        let name = &info.indices[index].name;
        let [first, relative] = registers[0].map(|id| target.name(id));
        let all = names::abridge(registers.iter().map(|pair| target.name(pair[0])), 2);
        let message = format!(
            "no DWARF location can be built for {all}: index {name}, between {first} and the \
             numbered {relative}, has an unknown range"
        );
        linter.report(EntityKind::Index, &[name], message);
    }
}

fn saved_pairs(linter: &mut Linter) {
    let target = linter.target;
    let info = target.info;
    let flavours: Vec<_> = info.dwarf.iter().map(|flavour| Numbers::new(info, flavour)).collect();
    let is_numbered = |id| flavours.iter().any(|numbers| numbers.of(id).is_some());
    let mut named = IdSet::default();
    for (list, saved) in linter.save_lists() {
        let is_pair = |&id: &RegId| {
            !info.super_registers(id).chain([id]).any(is_numbered)
                && info.sub_registers(id).any(is_numbered)
        };
        let registers: IdSet<RegId> =
            saved.iter().copied().filter(|&id| is_pair(&id) && !named.contains(id)).collect();
        if registers.is_empty() {
            continue;
        }
        registers.iter().for_each(|id| named.insert(id));
        let all: Vec<_> = registers.iter().map(|id| target.name(id)).collect();
        let message = format!(
            "only the parts of {} have DWARF numbers, yet save list {list} holds the whole",
            names::abridge(&all, 3)
        );
        linter.report(EntityKind::Register, &all[..1], message);
    }
}

fn unnumbered_registers(linter: &mut Linter) {
    let target = linter.target;
    let info = target.info;
    let Some(locations) = linter.shared.locations.get_or_init(|| locations(target)) else { return };
    let holds_variables = |id: RegId| {
        let register = &info.registers[id];
        let is_reserved = info.subtarget.as_ref().is_some_and(|one| one.reserved.contains(id));
        !is_reserved && register.constant != Some(true) && register.artificial != Some(true)
    };
    // Classes come small registers first, and a whole adds nothing to its parts.
    let mut named = IdSet::default();
    for class in linter.allocatable_classes().map(|class| &info.classes[class]) {
        let is_new = |id| !info.sub_registers(id).chain([id]).any(|one| named.contains(one));
        let mut lost = class.members.clone();
        lost.retain(|&id| {
            locations[id] == Location::Unnumbered && holds_variables(id) && is_new(id)
        });
        if !lost.is_empty() {
            let all = names::abridge(lost.iter().map(|&id| target.name(id)), 6);
            let message = format!("class {} allocates {all}, with no DWARF location", class.name);
            linter.report(EntityKind::Class, &[&class.name], message);
            lost.into_iter().for_each(|id| named.insert(id));
        }
    }
}
