//! Rules on classes and their relations.

use reginc_inc::{ClassId, EntityKind, IdSet, RegId, SubRegIndexId};
use reginc_target::{Level, names};

use super::{Linter, Rule};

pub(super) const MISSING_SUPER_REGISTER_CLASS: Rule = Rule {
    id: "missing-super-register-class",
    level: Level::Warning,
    explanation: "Every member of one class has, at some index, a sub-register in another class, \
        and the tables do not say so. getMatchingSuperRegClass then misses that class, and the \
        coalescer keeps copies that it could remove. The fault is in TableGen's inference.",
    check: missing_relations,
};

pub(super) const ARTIFICIAL_ONLY_UNITS: Rule = Rule {
    id: "artificial-only-units",
    level: Level::Warning,
    explanation: "All the units of an allocatable register belong to artificial registers, so it \
        weighs nothing and register pressure does not count it. TableGen crashes on a class that \
        has only such registers. Give the register a part that is not artificial.",
    check: artificial_units,
};

fn missing_relations(linter: &mut Linter) {
    let target = linter.target;
    let info = target.info;
    let is_listed = |parts: ClassId, index: SubRegIndexId, whole: ClassId| {
        info.classes[parts].super_register_classes.as_ref().is_none_or(|relations| {
            relations.iter().any(|(at, wholes)| *at == index && wholes.contains(whole))
        })
    };
    // TableGen leaves classes of artificial registers out on purpose. Before LLVM 20 the file
    // shows only that they weigh nothing.
    let is_artificial = |class: ClassId| {
        let class = &info.classes[class];
        class
            .members
            .iter()
            .all(|&id| info.registers[id].artificial.unwrap_or(class.weight == Some(0)))
    };
    for (whole, class) in info.classes.entries() {
        let Some(&first) = class.members.first().filter(|_| !is_artificial(whole)) else {
            continue;
        };
        for &(index, part) in target.parts(first) {
            let Some(parts) = target.parts_of_class(whole, index) else { continue };
            let holding =
                target.classes_of[part].iter().filter(|&&c| parts.is_subset(&target.members[c]));
            for &missing in holding.filter(|&&c| !is_listed(c, index, whole) && !is_artificial(c)) {
                let (whole, index, missing) =
                    (&class.name, &info.indices[index].name, &info.classes[missing].name);
                let message = format!(
                    "every {index} of {whole} is in {missing}, but the tables lack that relation"
                );
                linter.report(EntityKind::Class, &[whole, index, missing], message);
            }
        }
    }
}

fn artificial_units(linter: &mut Linter) {
    let target = linter.target;
    let info = target.info;
    let is_artificial = |id: RegId| info.registers[id].artificial == Some(true);
    let weightless = info.registers.entries().filter(|&(id, register)| {
        let units = register.units.as_deref().unwrap_or_default();
        let artificial =
            units.iter().all(|&unit| info.units[unit].roots.iter().any(|&r| is_artificial(r)));
        !is_artificial(id) && !units.is_empty() && artificial
    });
    for id in weightless.map(|(id, _)| id).collect::<IdSet<RegId>>().iter() {
        let classes = target.classes_of[id].iter().filter(|&&class| !target.inferred_class[class]);
        let classes =
            classes.map(|&class| &info.classes[class]).filter(|c| c.allocatable == Some(true));
        let classes: Vec<_> = classes.map(|class| &class.name).collect();
        if !classes.is_empty() {
            let (name, classes) = (target.name(id), names::abridge(classes, 4));
            linter.report(
                EntityKind::Register,
                &[name],
                format!("{name}, allocatable in {classes}, has only artificial units"),
            );
        }
    }
}
