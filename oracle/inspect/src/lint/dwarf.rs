//! Rules on DWARF numbers.

use std::collections::BTreeMap;

use reginc_inc::{DwarfFlavour, EntityKind, RegId, RegisterInfo};
use reginc_target::{Level, names};

use super::locations::Numbers;
use super::{Linter, Rule};

pub(super) const DWARF_COLLISION: Rule = Rule {
    id: "dwarf-collision",
    level: Level::Error,
    explanation: "Two registers that share no bits have the same DWARF number. The number maps \
        back to only one of them, so debuggers and unwinders read the other from the wrong place. \
        Give each its own number.",
    check: collisions,
};

pub(super) const DWARF_ALIAS_STRANGER: Rule = Rule {
    id: "dwarf-alias-stranger",
    level: Level::Error,
    explanation: "A register borrows the DWARF number of one that it does not overlap, though a \
        sub- or super-register of its own has another number. A debugger looks for its value in \
        the stranger. Point its DwarfRegAlias at its own relative.",
    check: strangers,
};

pub(super) const DWARF_PART_WINS: Rule = Rule {
    id: "dwarf-part-wins",
    level: Level::Note,
    explanation: "A register and one of its sub-registers have the same DWARF number, and the \
        number maps back to the sub-register because its name sorts last. Code that starts from \
        the number sees only part of the register. Use DwarfRegAlias on the sub-register.",
    check: parts_that_win,
};

/// Each number of one flavour: the register that it maps back to, and all that have it.
fn claims(flavour: &DwarfFlavour) -> impl Iterator<Item = (i64, RegId, Vec<RegId>)> {
    let mut holders = BTreeMap::<i64, Vec<RegId>>::new();
    for &(register, number) in flavour.to_dwarf.iter().filter(|pair| pair.1 >= 0) {
        holders.entry(number).or_default().push(register);
    }
    let winners = flavour.to_register.iter();
    winners.filter_map(move |&(number, winner)| Some((number, winner, holders.remove(&number)?)))
}

/// For each pair of a winner and a loser that `is_fault` picks, the numbers concerned, in words.
fn faults(
    info: &RegisterInfo,
    is_fault: impl Fn(RegId, RegId, &[RegId]) -> bool,
) -> Vec<((RegId, RegId), String)> {
    let mut faults = BTreeMap::<_, Vec<String>>::new();
    for (flavour, numbering) in info.dwarf.iter().enumerate() {
        for (number, winner, holders) in claims(numbering) {
            for &loser in
                holders.iter().filter(|&&id| id != winner && is_fault(winner, id, &holders))
            {
                let suffix = if info.dwarf.len() > 1 {
                    format!(" in flavour {flavour}")
                } else {
                    String::new()
                };
                faults.entry((winner, loser)).or_default().push(format!("{number}{suffix}"));
            }
        }
    }
    faults.into_iter().map(|(pair, numbers)| (pair, names::join(numbers))).collect()
}

/// Whether `loser` has the number through a `DwarfRegAlias`.
fn is_borrowed(linter: &Linter, winner: RegId, loser: RegId, holders: &[RegId]) -> bool {
    // The last register with a number of its own wins, so any after it is a DwarfRegAlias. Only
    // the sources show one that comes before it.
    let comes_later = holders.iter().skip_while(|&&id| id != winner).any(|&id| id == loser);
    let declared =
        linter.sources.and_then(|all| Some((all, all.register(linter.target.name(loser))?)));
    comes_later
        || declared.is_some_and(|(all, id)| all.description().registers[id].dwarf_alias.is_some())
}

fn collisions(linter: &mut Linter) {
    let target = linter.target;
    let is_fault = |winner, loser, holders: &[RegId]| {
        if is_borrowed(linter, winner, loser, holders) {
            return false;
        }
        // The parts of one register may all go by the number of the whole.
        let unites = |&whole: &RegId| {
            target.info.is_sub_register(whole, winner) && target.info.is_sub_register(whole, loser)
        };
        !target.info.overlaps(winner, loser) && !holders.iter().any(unites)
    };
    for ((winner, loser), numbers) in faults(target.info, is_fault) {
        let (winner, loser) = (target.name(winner), target.name(loser));
        let message = format!(
            "{loser} and {winner} do not overlap, yet both have DWARF number {numbers}, which maps \
             back to {winner}"
        );
        linter.report(EntityKind::Register, &[loser, winner], message);
    }
}

fn strangers(linter: &mut Linter) {
    let target = linter.target;
    let info = target.info;
    let mut found = BTreeMap::new();
    for flavour in &info.dwarf {
        let numbers = Numbers::new(info, flavour);
        for (number, owner, holders) in claims(flavour) {
            let is_stranger =
                |&id: &RegId| !info.overlaps(id, owner) && is_borrowed(linter, owner, id, &holders);
            for id in holders.iter().copied().filter(is_stranger) {
                // A register with no numbered relative may well stand in for another, and the parts
                // of one register may all go by the number of the first.
                let mut wholes = info.super_registers(id);
                let is_sibling = wholes
                    .any(|whole| numbers.of(whole) == Some(number) && info.overlaps(whole, owner));
                let family = info.sub_registers(id).chain(info.super_registers(id));
                let mut others = family
                    .filter_map(|one| Some((one, numbers.of(one).filter(|&own| own != number)?)));
                if let Some(relative) = others.next().filter(|_| !is_sibling) {
                    found.entry((id, owner)).or_insert((number, relative));
                }
            }
        }
    }
    for ((id, owner), (number, (relative, own))) in found {
        let kin =
            if info.is_sub_register(id, relative) { "sub-register" } else { "super-register" };
        let [name, owner, relative] = [id, owner, relative].map(|id| target.name(id));
        let message = format!(
            "{name} borrows DWARF number {number} from {owner}, which it does not overlap, though \
             its {kin} {relative} has {own}"
        );
        linter.report(EntityKind::Register, &[name, owner], message);
    }
}

fn parts_that_win(linter: &mut Linter) {
    let target = linter.target;
    for ((part, whole), numbers) in
        faults(target.info, |part, whole, _| target.info.is_sub_register(whole, part))
    {
        let (part, whole) = (target.name(part), target.name(whole));
        let message =
            format!("DWARF number {numbers} of {whole} maps back to its sub-register {part}");
        linter.report(EntityKind::Register, &[whole, part], message);
    }
}
