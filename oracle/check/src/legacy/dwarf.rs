//! DWARF numbers: the two directions against each other, and the copy for exception handling.

use super::checker::{Checker, Spot};
use reginc_inc::legacy::{Layout, Role};
use reginc_inc::{DwarfFlavour, Entity};
use std::collections::BTreeSet;

pub(super) fn check(checker: &mut Checker) {
    let info = checker.info;
    checker.assumed(Role::RegisterToDwarf, "");
    if checker.file.layout == Layout::Hashed {
        return;
    }
    let none = DwarfFlavour::default();
    for position in 0..info.dwarf.len().max(info.eh.len()) {
        let [debug, eh] = [&info.dwarf, &info.eh].map(|all| all.get(position).unwrap_or(&none));
        let flavour = Entity::other(format!("flavour {position}"));
        let spot = |role| move |entry| Spot(role, position, entry);
        let what = || ("the EH and the DWARF numbers", flavour.clone());
        checker.compare_lists(spot(Role::RegisterToEh), what(), &eh.to_dwarf, &debug.to_dwarf);
        checker.compare_lists(
            spot(Role::EhToRegister),
            what(),
            &eh.to_register,
            &debug.to_register,
        );
        check_directions(checker, position, debug);
    }
    for role in [Role::DwarfToRegister, Role::EhToRegister, Role::RegisterToEh] {
        checker.rebuilt(role);
    }
}

/// Several registers can have one number, and any of them can be the one that it maps back to.
fn check_directions(checker: &mut Checker, position: usize, flavour: &DwarfFlavour) {
    let info = checker.info;
    let pairs = BTreeSet::from_iter(flavour.to_dwarf.iter().copied());
    let numbers = BTreeSet::from_iter(flavour.to_register.iter().map(|(number, _)| *number));
    for (entry, &(number, register)) in flavour.to_register.iter().enumerate() {
        if !pairs.contains(&(register, number)) {
            let name = info.entity(register);
            let message = format!("DWARF number {number} maps to {name}, which does not have it");
            checker.complain(Spot(Role::DwarfToRegister, position, entry), name, message);
        }
    }
    for (entry, &(register, number)) in flavour.to_dwarf.iter().enumerate() {
        if number >= 0 && !numbers.contains(&number) {
            let name = info.entity(register);
            let message =
                format!("{name} has the DWARF number {number}, which maps to no register");
            checker.complain(Spot(Role::RegisterToDwarf, position, entry), name, message);
        }
    }
}
