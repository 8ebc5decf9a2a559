//! Known edits to different definitions of a random description: `diff` names just those as root
//! causes, on their lines, and the gate passes none that its preset forbids.

use std::collections::BTreeSet;

use arbitrary::Unstructured;
use reginc_compare::diff::Change;
use reginc_compare::gate::Preset;
use reginc_inc::{BitRange, EntityKind, Id};
use reginc_smith::seed_bytes;

use crate::edit::{Cause, Editor};
use crate::model::{Model, Written};
use crate::support::{Version, compare, denied, model_of, prelude, setting};

struct Side {
    model: Model,
    written: Written,
    /// By how much the prelude moves the lines of the text down.
    prelude_lines: usize,
    version: Version,
}

impl Side {
    fn new(model: Model) -> Option<Self> {
        let written = model.write();
        let (version, prelude) =
            (Version::of_text(&written.text, model.release)?, prelude(model.release));
        let prelude_lines =
            prelude.files_for(&written.text)[0].1.lines().count() - written.text.lines().count();
        Some(Self { model, written, prelude_lines, version })
    }

    fn range(&self, id: usize) -> Option<BitRange> {
        let def = self.model.defs[id].as_ref().filter(|def| def.kind == EntityKind::Index)?;
        Some(self.version.info().indices[self.version.info().index_by_name(&def.name)?].ranges[0])
    }

    /// LLVM's number for a definition, if it has one.
    fn number(&self, id: usize) -> Option<u16> {
        let def = self.model.defs.get(id)?.as_ref()?;
        match def.kind {
            EntityKind::Register => self.version.info().register_by_name(&def.name).map(Id::number),
            EntityKind::Class => self.version.info().class_by_name(&def.name).map(Id::number),
            EntityKind::Index => self.version.info().index_by_name(&def.name).map(Id::number),
            _ => None,
        }
    }
}

fn check(sides: &[Side; 2], causes: &[Cause]) -> Result<(), String> {
    let [old, new] = sides;
    let diff = compare(&old.version, &new.version).placed(&old.version, &new.version);
    let is_harmless = |cause: &Cause| matches!(cause.kind, "added" | "renamed");
    let keeps_numbers = old.model.ids().all(|id| old.number(id) == new.number(id))
        && !causes.iter().any(|cause| matches!(cause.kind, "encoding" | "dwarf"));
    for (preset, may_pass) in
        [(Preset::Rebase, causes.iter().all(is_harmless)), (Preset::Consumer, keeps_numbers)]
    {
        if !may_pass && denied(preset, &diff, None).is_empty() {
            return Err(format!("forbidden: {preset} passes {causes:?}"));
        }
    }

    let name_of = |cause: &Cause| {
        let side = if matches!(cause.kind, "removed" | "name-reused") { old } else { new };
        let def = side.model.def(cause.def);
        (cause.kind, def.kind, def.name.clone())
    };
    let reported = |change: &Change| (change.kind.id(), change.entity, change.name.clone());
    // What an addition did to an older entity is a root cause too, and names the addition.
    let roots = diff.changes.iter().filter(|it| !it.effect && it.causes.is_empty());
    let found: BTreeSet<_> = roots.clone().map(reported).collect();
    let expected: BTreeSet<_> = causes.iter().map(name_of).collect();
    if found != expected {
        let extra = roots.filter(|it| !expected.contains(&reported(it)));
        let extra = Vec::from_iter(extra.map(|it| format!("[{}] {it}", it.kind.id())));
        let missed = Vec::from_iter(expected.difference(&found));
        return Err(format!("extra {extra:?}; missed {missed:?}; of {expected:?}"));
    }
    for cause in causes.iter().filter(|cause| cause.kind != "name-reused") {
        let side = if cause.kind == "removed" { old } else { new };
        let line = side.prelude_lines + side.written.lines[&(cause.def, cause.field)];
        let change = roots.clone().find(|it| reported(it) == name_of(cause)).unwrap();
        if change.places.first().map(|place| place.line) != Some(line) {
            return Err(format!(
                "misplaced: `{change}` is of line {line}, not {:?}",
                change.places
            ));
        }
    }
    Ok(())
}

/// The two sides and what lies between them, unless LLVM would refuse either.
fn case(seed: u64) -> Option<([Side; 2], Vec<Cause>)> {
    let model = model_of(seed)?;
    let bytes = seed_bytes(!seed);
    let mut editor = Editor::new(model.clone(), Unstructured::new(&bytes));
    (0..=seed / 5 % 4).for_each(|_| editor.edit());
    let new = Side::new(editor.model).filter(|_| !editor.causes.is_empty())?;
    let old = Side::new(model)?;
    // LLVM can overwrite the range of an index that is composed of others, which edits it too.
    let is_edited = |id| editor.causes.iter().any(|cause| cause.def == id && cause.kind == "range");
    let are_as_written =
        old.model.ids().all(|id| is_edited(id) == (old.range(id) != new.range(id)));
    are_as_written.then_some(([old, new], editor.causes))
}

#[test]
fn known_edits_are_the_root_causes_and_forbidden_ones_never_pass() {
    let (first, count) = (setting("REGINC_EDIT_SEED", 0), setting("REGINC_EDIT_CASES", 200));
    let cases = (first..first + count * 2).filter_map(|seed| Some((seed, case(seed)?)));
    let (mut checked, mut failures) = (0, Vec::new());
    for (seed, (sides, causes)) in cases.take(count as usize) {
        checked += 1;
        let Err(why) = check(&sides, &causes) else { continue };
        let sources = sides.iter().filter(|_| count == 1).map(|side| &*side.written.text);
        let sources = String::from_iter(sources.flat_map(|text| ["\n// ----\n", text]));
        failures.push(format!("seed {seed}: {why}{sources}"));
    }
    assert!(failures.is_empty(), "{} of {checked} fail:\n{}", failures.len(), failures.join("\n"));
    assert_eq!(checked, count, "too many descriptions are refused");
}

/// An edit that reaches far: through the order of classes or indices, or the unallocatable units.
#[test]
fn distant_effects_are_traced_to_their_edits() {
    for seed in [5585, 5719, 5966, 7419, 7494, 9060, 9632, 9783, 11372] {
        let (sides, causes) = case(seed).unwrap();
        assert_eq!(check(&sides, &causes), Ok(()), "seed {seed}");
    }
}
