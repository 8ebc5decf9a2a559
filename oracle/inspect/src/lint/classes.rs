//! Rules on classes and their relations.

use std::borrow::Cow;

use reginc_inc::{ClassId, EntityKind, IdSet, IdVec, RegId, SubRegIndexId};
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

pub(super) const CATEGORY_CLASS_ALLOCATABLE: Rule = Rule {
    id: "category-class-allocatable",
    level: Level::Warning,
    explanation: "A class that gathers registers for a RegisterCategory is allocatable, and adds \
        registers that nothing else allocates to some of another class. TableGen merges their \
        pressure sets, so the scheduler counts on registers that the allocator never has. Set \
        isAllocatable to 0.",
    check: category_classes,
};

fn category_classes(linter: &mut Linter) {
    let target = linter.target;
    let info = target.info;
    let Some(categories) = &info.categories else { return };
    let listed = [&categories.fixed, &categories.argument, &categories.general_purpose];
    let listed: IdSet<ClassId> = listed.into_iter().flatten().copied().collect();
    let allocatable: IdSet<ClassId> = linter.allocatable_classes().collect();
    for class in listed.iter().filter(|&class| allocatable.contains(class)) {
        let members = &target.members[class];
        let others = |id: RegId| {
            let classes = target.classes_of[id].iter().copied();
            classes.filter(|&other| {
                allocatable.contains(other) && !target.members[other].is_subset(members)
            })
        };
        // A class for values holds the others that it meets, or lies within one.
        let Some(crossed) =
            members.iter().flat_map(others).max_by_key(|&other| target.members[other].len())
        else {
            continue;
        };
        let is_extra = |&id: &RegId| {
            others(id).next().is_none()
                && info.aliases(id).iter().all(|alias| others(alias).next().is_none())
        };
        let extra: Vec<_> = members.iter().filter(is_extra).map(|id| target.name(id)).collect();
        if !extra.is_empty() {
            let [name, crossed] = [class, crossed].map(|id| &info.classes[id].name);
            let message = format!(
                "class {name} feeds a category and is allocatable, so the pressure limit of \
                 {crossed} counts {}",
                names::abridge(extra, 4)
            );
            linter.report(EntityKind::Class, &[name], message);
        }
    }
}

fn missing_relations(linter: &mut Linter) {
    let target = linter.target;
    let info = target.info;
    let mut listed: IdVec<SubRegIndexId, Vec<_>> = vec![Vec::new(); info.indices.len()].into();
    for (parts, class) in info.classes.entries() {
        for (index, wholes) in class.super_register_classes.iter().flatten() {
            listed[*index].push((parts, wholes));
        }
    }
    // TableGen leaves classes of artificial registers out on purpose. Before LLVM 20 the file
    // shows only that they weigh nothing.
    let is_artificial = |class: ClassId| {
        let class = &info.classes[class];
        class
            .members
            .iter()
            .all(|&id| info.registers[id].artificial.unwrap_or(class.weight == Some(0)))
    };
    let mut wholes: IdVec<SubRegIndexId, Vec<_>> = vec![Vec::new(); info.indices.len()].into();
    for (whole, class) in info.classes.entries().filter(|it| !is_artificial(it.0)) {
        let parts = class.members.first().into_iter().flat_map(|&first| target.parts(first));
        parts.for_each(|&(index, part)| wholes[index].push((whole, part)));
    }
    // One index at a time, so that its few sets stay in the cache.
    let mut missing = Vec::new();
    for (index, wholes) in wholes.entries().filter(|it| !it.1.is_empty()) {
        let mut related: IdVec<ClassId, Option<Cow<IdSet<ClassId>>>> =
            vec![None; info.classes.len()].into();
        for &(parts, set) in &listed[index] {
            match &mut related[parts] {
                Some(known) => set.iter().for_each(|whole| known.to_mut().insert(whole)),
                none => *none = Some(Cow::Borrowed(set)),
            }
        }
        for &(whole, part) in wholes {
            let members = &info.classes[whole].members;
            // Nearly every class that holds the parts of the first and the last member is listed.
            let last = members.last().and_then(|&id| target.part(id, index));
            let is_missing = |&&parts: &&ClassId| {
                let holds = |&id| {
                    target.part(id, index).is_some_and(|it| target.members[parts].contains(it))
                };
                !related[parts].as_ref().is_some_and(|set| set.contains(whole))
                    && last.is_some_and(|last| target.members[parts].contains(last))
                    && info.classes[parts].super_register_classes.is_some()
                    && !is_artificial(parts)
                    && members.iter().all(holds)
            };
            let found = target.classes_of[part].iter().filter(is_missing);
            missing.extend(found.map(|&parts| (whole, index, parts)));
        }
    }
    missing.sort_unstable();
    for (whole, index, parts) in missing {
        let [whole, parts] = [whole, parts].map(|class| &info.classes[class].name);
        let index = &info.indices[index].name;
        let message =
            format!("every {index} of {whole} is in {parts}, but the tables lack that relation");
        linter.report(EntityKind::Class, &[whole, index, parts], message);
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
