//! Known edits to random descriptions: `diff` names just those as root causes, on their lines, and
//! the gate passes none that its preset forbids.
//!
//! `REGINC_EDIT_CASES` sets how many cases run, and `REGINC_EDIT_SEED` the first seed.

mod edit;
mod model;

use std::collections::BTreeSet;

use arbitrary::Unstructured;
use reginc_compare::diff::{Change, Diff, Kind, diff};
use reginc_compare::gate::{Case, Policy, Preset};
use reginc_inc::{BitRange, EntityKind, Id, RegisterInfo};
use reginc_inspect::lint::Baseline;
use reginc_smith::{Features, Prelude, Profile, Sketch, seed_bytes};
use reginc_tables::{PrintOptions, Release, SourceOptions, Tables, generate};

use edit::{Cause, Editor};
use model::{Model, Written};

/// Those that have every field that is edited, and differ in what they infer.
const RELEASES: [u32; 5] = [16, 18, 20, 21, 23];

fn build(td: &str, release: u32, prelude: &Prelude) -> Option<Tables> {
    let mut options = SourceOptions::default();
    (options.release, options.any_includes) = (Release::new(release), true);
    let generated = generate(Prelude::MAIN_FILE.as_ref(), &prelude.sources_for(td), &options);
    Some(generated.ok()?.tables).filter(|tables| tables.warnings().is_empty())
}

struct Side {
    model: Model,
    written: Written,
    /// By how much the prelude moves the lines of the text down.
    prelude_lines: usize,
    tables: Tables,
    info: RegisterInfo,
}

impl Side {
    fn new(model: Model, release: u32, prelude: &Prelude) -> Option<Self> {
        let written = model.write();
        let tables = build(&written.text, release, prelude)?;
        let mut text = Vec::new();
        tables.write_all(&PrintOptions::default(), &mut text).unwrap();
        let info = reginc_inc::read("output.inc", &text).unwrap().info;
        let prelude_lines =
            prelude.files_for(&written.text)[0].1.lines().count() - written.text.lines().count();
        Some(Self { model, written, prelude_lines, tables, info })
    }

    fn range(&self, id: usize) -> Option<BitRange> {
        let def = self.model.defs[id].as_ref().filter(|def| def.kind == EntityKind::Index)?;
        Some(self.info.indices[self.info.index_by_name(&def.name)?].ranges[0])
    }

    /// LLVM's number for a definition, if it has one.
    fn number(&self, id: usize) -> Option<u16> {
        let def = self.model.defs.get(id)?.as_ref()?;
        match def.kind {
            EntityKind::Register => self.info.register_by_name(&def.name).map(Id::number),
            EntityKind::Class => self.info.class_by_name(&def.name).map(Id::number),
            EntityKind::Index => self.info.index_by_name(&def.name).map(Id::number),
            _ => None,
        }
    }
}

fn passes(preset: Preset, sides: &[Side; 2], diff: &Diff) -> bool {
    let mut policy = Policy::default();
    policy.preset = preset;
    let tables = sides.each_ref().map(|side| Some(&side.info));
    let case = Case {
        target: "Toy",
        tables,
        lints: [&[]; 2],
        diff,
        same_text: false,
        is_misprinted: false,
        upstream: None,
    };
    policy.decide(&case, &Baseline::default()).passes()
}

fn check(sides: &[Side; 2], causes: &[Cause]) -> Result<(), String> {
    let [old, new] = sides;
    let mut diff = diff(&old.info, &new.info);
    let is_harmless = |cause: &Cause| matches!(cause.kind, "added" | "renamed");
    let keeps_numbers = old.model.ids().all(|id| old.number(id) == new.number(id))
        && !causes.iter().any(|cause| matches!(cause.kind, "encoding" | "dwarf"));
    for (preset, may_pass) in
        [(Preset::Rebase, causes.iter().all(is_harmless)), (Preset::Consumer, keeps_numbers)]
    {
        if !may_pass && passes(preset, sides, &diff) {
            return Err(format!("forbidden: {preset} passes {causes:?}"));
        }
    }

    reginc_compare::place::changes(
        &mut diff.changes,
        Some(old.tables.target()),
        Some(new.tables.target()),
    );
    let name_of = |cause: &Cause| {
        let side = if matches!(cause.kind, "removed" | "name-reused") { old } else { new };
        let def = side.model.def(cause.def);
        (cause.kind, def.kind, def.name.clone())
    };
    let reported = |change: &Change| (change.kind.id(), change.entity, change.name.clone());
    // Numbers, and the names that LLVM makes up, are nobody's edit and need no cause.
    let is_llvms =
        |it: &Change| it.kind == Kind::Renumbered || (it.kind == Kind::Renamed && it.inferred);
    let roots = diff.changes.iter().filter(|it| !it.effect && !is_llvms(it));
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
fn case(seed: u64, release: u32, prelude: &Prelude) -> Option<([Side; 2], Vec<Cause>)> {
    let features = Features::of_release(release).unwrap();
    let sketch = Sketch::from_seed(seed, features, Profile::Sound);
    let model = Model::of(build(&sketch.to_td(features), release, prelude)?.description());
    let bytes = seed_bytes(!seed);
    let mut editor = Editor::new(model.clone(), Unstructured::new(&bytes));
    (0..=seed / RELEASES.len() as u64 % 4).for_each(|_| editor.edit());
    let new = Side::new(editor.model, release, prelude).filter(|_| !editor.causes.is_empty())?;
    let old = Side::new(model, release, prelude)?;
    // LLVM can overwrite the range of an index that is composed of others, which edits it too.
    let is_edited = |id| editor.causes.iter().any(|cause| cause.def == id && cause.kind == "range");
    let are_as_written =
        old.model.ids().all(|id| is_edited(id) == (old.range(id) != new.range(id)));
    are_as_written.then_some(([old, new], editor.causes))
}

#[test]
fn known_edits_are_the_root_causes_and_forbidden_ones_never_pass() {
    let setting = |name, default| std::env::var(name).map_or(default, |it| it.parse().unwrap());
    let (first, count) = (setting("REGINC_EDIT_SEED", 0), setting("REGINC_EDIT_CASES", 200));
    let preludes = RELEASES.map(Prelude::of_release);
    let cases = (first..first + count * 2).filter_map(|seed: u64| {
        let at = seed as usize % RELEASES.len();
        Some((seed, RELEASES[at], case(seed, RELEASES[at], &preludes[at])?))
    });
    let (mut checked, mut failures) = (0, Vec::new());
    for (seed, release, (sides, causes)) in cases.take(count as usize) {
        checked += 1;
        let Err(why) = check(&sides, &causes) else { continue };
        let sources = sides.iter().filter(|_| count == 1).map(|side| &*side.written.text);
        let sources = String::from_iter(sources.flat_map(|text| ["\n// ----\n", text]));
        failures.push(format!("seed {seed}, LLVM {release}: {why}{sources}"));
    }
    assert!(failures.is_empty(), "{} of {checked} fail:\n{}", failures.len(), failures.join("\n"));
    assert_eq!(checked, count, "too many descriptions are refused");
}

/// An edit that reaches far: through the order of classes or indices, or the unallocatable units.
#[test]
fn distant_effects_are_traced_to_their_edits() {
    for seed in [5585, 5719, 5966, 7419, 7494, 9060, 9632, 9783, 11372] {
        let release = RELEASES[seed as usize % RELEASES.len()];
        let (sides, causes) = case(seed, release, &Prelude::of_release(release)).unwrap();
        assert_eq!(check(&sides, &causes), Ok(()), "seed {seed}");
    }
}
