//! The rule on one hardware register that is described twice.

use std::collections::{BTreeMap, BTreeSet};

use reginc_inc::{EntityKind, RegId, RegisterInfo};
use reginc_target::Level;

use super::locations::Numbers;
use super::{Linter, Rule};

pub(super) const TWIN_REGISTERS: Rule = Rule {
    id: "twin-registers",
    level: Level::Warning,
    explanation: "Two registers have one encoding, and one assembly name or one DWARF number in \
        different flavours, so they are the same hardware. Yet they do not overlap: a write to \
        one does not clobber the other, and passes move code across it. Make one a sub-register \
        or an alias of the other.",
    check: twins,
};

fn twins(linter: &mut Linter) {
    let (target, sources) = (linter.target, linter.sources);
    let info = target.info;
    let flavours: Vec<_> = info.dwarf.iter().map(|flavour| Numbers::new(info, flavour)).collect();
    let have_other_numbers =
        |a, b| flavours.iter().any(|one| one.of(a).zip(one.of(b)).is_some_and(|(a, b)| a != b));
    let name = |id| sources?.assembly_name(target.name(id)).filter(|name| is_telling(name));

    let mut evidence = BTreeMap::<_, Vec<String>>::new();
    let is_constant = |&id: &RegId| info.registers[id].constant == Some(true);
    let constants: BTreeSet<_> =
        info.registers.ids().filter(is_constant).filter_map(name).collect();
    let named = info.registers.ids().filter_map(|id| Some((id, name(id)?)));
    let named = named.filter(|(_, name)| !constants.contains(name));
    for (name, pair) in alike(info, named) {
        evidence.entry(pair).or_default().push(format!("the name `{name}`"));
    }
    // Where no register has an encoding, having the same one says nothing.
    if info.registers.iter().any(|register| register.encoding.is_some_and(|value| value != 0)) {
        let numbered = flavours
            .iter()
            .flat_map(|one| info.registers.ids().filter_map(|id| Some((id, one.of(id)?))));
        for (number, (a, b)) in alike(info, numbered) {
            // One number in one flavour is a DwarfRegAlias, or else a `dwarf-collision`.
            let meets = |a, b| {
                let mut family = info.sub_registers(a).chain(info.super_registers(a)).chain([a]);
                family.any(|a| {
                    flavours.iter().any(|one| one.of(a).is_some() && one.of(a) == one.of(b))
                })
            };
            if !meets(a, b) && !meets(b, a) {
                evidence.entry((a, b)).or_default().push(format!("DWARF number {number}"));
            }
        }
    }
    // The halves of a register often go by its name, and a constant is never clobbered.
    let is_excused = |a: RegId, b| {
        let mut wholes = info.super_registers(a).chain([a]);
        is_constant(&a) || wholes.any(|whole| info.overlaps(whole, b))
    };
    for ((a, b), shared) in evidence {
        if !is_excused(a, b) && !is_excused(b, a) && !have_other_numbers(a, b) {
            let encoding = info.registers[a].encoding.unwrap_or(0);
            let (a, b, shared) = (target.name(a), target.name(b), shared.join(" and "));
            let message =
                format!("{a} and {b} share encoding {encoding} and {shared}, yet do not overlap");
            linter.report(EntityKind::Register, &[a, b], message);
        }
    }
}

/// A bare number names a register of whichever file the instruction implies.
fn is_telling(assembly_name: &str) -> bool {
    assembly_name.contains(char::is_alphabetic)
}

/// The pairs of registers that have the same key and the same encoding.
fn alike<K: Copy + Ord>(
    info: &RegisterInfo,
    keyed: impl Iterator<Item = (RegId, K)>,
) -> Vec<(K, (RegId, RegId))> {
    /// More registers than this share a placeholder, and are not one piece of hardware.
    const MOST_VIEWS: usize = 8;
    let mut keyed = Vec::from_iter(keyed.map(|(id, key)| (info.registers[id].encoding, key, id)));
    keyed.sort_unstable();
    keyed.dedup();
    let (groups, mut pairs) = (keyed.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)), Vec::new());
    for group in groups.filter(|group| group.len() <= MOST_VIEWS) {
        for (at, &(_, key, first)) in group.iter().enumerate() {
            pairs.extend(group[at + 1..].iter().map(|second| (key, (first, second.2))));
        }
    }
    pairs
}
