//! Rules on save lists and call masks.

use reginc_inc::{EntityKind, IdSet, RegId, UnitId};
use reginc_target::{Level, names};
use rustc_hash::FxHashMap;

use super::{Linter, Rule};

pub(super) const MASK_MISSES_ALIAS: Rule = Rule {
    id: "mask-misses-alias",
    level: Level::Warning,
    explanation: "A call mask holds a register and leaves out one that is declared as its alias. \
        The unit that they share then counts as both preserved and clobbered, and passes disagree \
        on whether a value survives the call. Add the alias to OtherPreserved, or save both.",
    check: missed_aliases,
};

pub(super) const MASK_HIDDEN_TOP: Rule = Rule {
    id: "mask-hidden-top",
    level: Level::Note,
    explanation: "A call clobbers a register, yet every one of its units belongs to a preserved \
        sub-register, because the rest of it has no unit. Passes that reason in units take it for \
        preserved. An artificial sub-register for the rest gives it a unit.",
    check: hidden_tops,
};

pub(super) const SAVED_OVERLAP: Rule = Rule {
    id: "saved-overlap",
    level: Level::Warning,
    explanation: "A save list holds two registers that overlap. A frame that adds up the list \
        counts the shared bits twice, and may save them twice. Take the smaller register out: the \
        call mask includes it anyway.",
    check: overlapping_saves,
};

fn missed_aliases(linter: &mut Linter) {
    let target = linter.target;
    for list in &target.info.save_lists {
        let Some(mask) = &list.preserved else { continue };
        for unit in &target.info.units {
            let [a, b] = unit.roots[..] else { continue };
            if mask.contains(a) != mask.contains(b) {
                let (held, left) = if mask.contains(a) { (a, b) } else { (b, a) };
                let (held, left) = (target.name(held), target.name(left));
                let message =
                    format!("mask {} holds {held} and leaves out its alias {left}", list.name);
                linter.report(EntityKind::SaveList, &[&list.name, held, left], message);
            }
        }
    }
}

fn hidden_tops(linter: &mut Linter) {
    let target = linter.target;
    let registers = &target.info.registers;
    for list in &target.info.save_lists {
        let Some(mask) = &list.preserved else { continue };
        // A unit is preserved if its roots are, which is how LLVM's passes read a mask.
        let units = target.info.units.entries();
        let units = units.filter(|(_, unit)| unit.roots.iter().all(|&root| mask.contains(root)));
        let preserved: IdSet<UnitId> = units.map(|(id, _)| id).collect();
        let hidden = registers.entries().filter(|&(id, register)| {
            let units = register.units.as_deref().unwrap_or_default();
            !mask.contains(id) && !units.is_empty() && units.iter().all(|&u| preserved.contains(u))
        });
        let hidden: IdSet<RegId> = hidden.map(|(id, _)| id).collect();
        // The tuples of such registers add nothing.
        let is_smallest =
            |&id: &RegId| !registers[id].sub_registers.iter().any(|s| hidden.contains(s.register));
        let smallest: Vec<_> =
            hidden.iter().filter(is_smallest).map(|id| target.name(id)).collect();
        if !smallest.is_empty() {
            let (name, hidden) = (&list.name, names::abridge(smallest, 8));
            linter.report(
                EntityKind::SaveList,
                &[name],
                format!("mask {name} clobbers {hidden}, whose units it all preserves"),
            );
        }
    }
}

fn overlapping_saves(linter: &mut Linter) {
    let target = linter.target;
    for (list, saved) in linter.save_lists() {
        let mut owners = FxHashMap::<UnitId, RegId>::default();
        let mut pairs = Vec::new();
        for &id in saved {
            let units = target.info.register_units(id).unwrap_or_default();
            if let Some(&earlier) = units.iter().find_map(|unit| owners.get(unit)) {
                pairs.push(format!("{} with {}", target.name(earlier), target.name(id)));
            }
            owners.extend(units.iter().map(|&unit| (unit, id)));
        }
        if !pairs.is_empty() {
            let pairs = names::abridge(pairs, 3);
            let message = format!("save list {list} holds registers that overlap: {pairs}");
            linter.report(EntityKind::SaveList, &[list], message);
        }
    }
}
