//! One version of a target, gating, and a judge of additions that shares no code with the gate.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::OnceLock;

use reginc_compare::diff::{Detail, Diff, Kind, diff};
use reginc_compare::gate::{Action, Case, Policy, Preset, Upstream};
use reginc_inc::{ClassId, EntityKind, RegId, RegisterInfo};
use reginc_inspect::lint::Baseline;
use reginc_smith::{Features, Prelude, Profile, Sketch};
use reginc_tablegen::Sources;
use reginc_tables::{Release, SourceOptions, Tables, Target, generate};
use reginc_target::export::Export;
use reginc_target::{Loaded, read_back, records};

use crate::model::Model;

/// Those that have every field that is edited, and differ in what they infer.
const RELEASES: [u32; 5] = [16, 18, 20, 21, 23];

pub fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |it| it.parse().unwrap())
}

/// A version from sources, or from what its file says.
pub struct Version {
    export: Export,
    sources: Option<Tables>,
    lifted: OnceLock<Option<Target>>,
}

impl Loaded for Version {
    fn export(&self) -> &Export {
        &self.export
    }

    fn sources(&self) -> Option<&Target> {
        self.sources.as_ref().map(Tables::target)
    }

    fn described(&self) -> Option<&Target> {
        self.sources()
            .or_else(|| self.lifted.get_or_init(|| reginc_compare::lift(&self.export)).as_ref())
    }
}

impl Version {
    /// `None` if llvm-tblgen would refuse the sources.
    pub fn build(top: &Path, files: &dyn Sources, mut options: SourceOptions) -> Option<Self> {
        options.other_classes = records::KINDS.map(|kind| kind.1.into()).into();
        let tables = generate(top, files, &options).ok()?.tables;
        let mut export = Export::new(read_back(&tables)?, Some(tables.release().major()), None);
        export.records = records::entries(tables.target()).unwrap();
        Some(Self { export, sources: Some(tables), lifted: OnceLock::new() })
    }

    pub fn of_text(text: &str, release: u32) -> Option<Self> {
        let mut options = SourceOptions::default();
        (options.release, options.any_includes) = (Release::new(release), true);
        let built =
            Self::build(Prelude::MAIN_FILE.as_ref(), &prelude(release).sources_for(text), options);
        built.filter(|it| it.sources.iter().all(|tables| tables.warnings().is_empty()))
    }

    pub fn as_file(&self) -> Self {
        let export = Export::new(self.info().clone(), self.export.release, None);
        Self { export, sources: None, lifted: OnceLock::new() }
    }

    /// As `export --td` stores it.
    pub fn as_export(&self) -> Self {
        let mut json = Vec::new();
        self.export.write_json(&mut json).unwrap();
        Self { export: Export::from_json(&json).unwrap(), sources: None, lifted: OnceLock::new() }
    }

    pub fn was_lifted(&self) -> bool {
        self.lifted.get().is_some()
    }

    pub fn info(&self) -> &RegisterInfo {
        &self.export.info
    }
}

pub fn prelude(release: u32) -> &'static Prelude {
    static ALL: OnceLock<[Prelude; RELEASES.len()]> = OnceLock::new();
    let at = RELEASES.iter().position(|&it| it == release).unwrap();
    &ALL.get_or_init(|| RELEASES.map(Prelude::of_release))[at]
}

/// The random description of a seed, unless LLVM would refuse it.
pub fn model_of(seed: u64) -> Option<Model> {
    let release = RELEASES[seed as usize % RELEASES.len()];
    let features = Features::of_release(release).unwrap();
    let sketch = Sketch::from_seed(seed, features, Profile::Sound);
    Some(Model::of(
        Version::of_text(&sketch.to_td(features), release)?.sources()?.description(),
        release,
    ))
}

pub fn compare(old: &Version, new: &Version) -> Diff {
    diff(old, new, Detail::Brief)
}

/// What the gate denies, each in a sentence.
pub fn denied(preset: Preset, diff: &Diff, upstream: Option<&Upstream>) -> Vec<String> {
    let mut policy = Policy::default();
    policy.preset = preset;
    let case = Case {
        impact: &[],
        target: "Toy",
        tables: [None; 2],
        lints: [&[]; 2],
        diff,
        same_text: false,
        is_misprinted: false,
        upstream,
    };
    let rulings = policy.decide(&case, &Baseline::default()).rulings;
    let denied = rulings.iter().filter(|ruling| ruling.action == Action::Deny).map(|it| &it.change);
    // An inferred class has no identity that a judge could follow, so it has no say on those.
    let mark = |is_open| if is_open { OPEN } else { "" };
    let is_flag = |kind| matches!(kind, Kind::Allocatable | Kind::Category);
    denied.map(|it| format!("{}{it}", mark(it.inferred && is_flag(it.kind)))).collect()
}

const OPEN: &str = "(of an inferred class) ";

/// Whether denials are what should come of edits that are `forbidden`, or else of permitted ones.
pub fn judge(denials: Vec<String>, forbidden: bool) -> Result<(), String> {
    match forbidden {
        true if denials.is_empty() => Err("PASSES".into()),
        false if denials.iter().any(|it| !it.starts_with(OPEN)) => {
            Err(format!("FAILS {denials:?}"))
        }
        _ => Ok(()),
    }
}

/// Whether additions and renames changed what was there. `kept` has the old and the new name of
/// each declared entity that both sides have.
pub fn intrudes(
    old: &RegisterInfo,
    new: &RegisterInfo,
    kept: &[(EntityKind, [String; 2])],
) -> bool {
    let facts = |side: usize, info: &RegisterInfo| {
        let names = |kind| kept.iter().filter(move |it| it.0 == kind).map(|it| &*it.1[side]);
        let registers: Vec<RegId> =
            names(EntityKind::Register).map(|it| info.register_by_name(it).unwrap()).collect();
        let listed =
            info.categories.as_ref().map(|it| [&it.general_purpose, &it.fixed, &it.argument]);
        let of_register = |&id: &RegId| {
            let holds = |class: &ClassId| info.classes[*class].members.contains(&id);
            let aliases = info.aliases(id);
            let overlaps = BTreeSet::from_iter(
                (0..registers.len()).filter(|&at| aliases.contains(registers[at])),
            );
            let categories = listed.map(|all| all.map(|classes| classes.iter().any(holds)));
            (info.registers[id].allocatable, info.registers[id].constant, categories, overlaps)
        };
        let of_class = |name| {
            let id = info.class_by_name(name).unwrap();
            let holds =
                |outer: &ClassId| info.classes[*outer].sub_classes.as_ref().unwrap().contains(id);
            (info.classes[id].allocatable, listed.map(|all| all[0].iter().any(holds)))
        };
        let of_list = |name| {
            let mask =
                info.save_lists.iter().find(|it| it.name == name).unwrap().preserved.as_ref();
            Vec::from_iter(registers.iter().map(|&id| mask.unwrap().contains(id)))
        };
        let of_index = |name| {
            let index = &info.indices[info.index_by_name(name).unwrap()];
            (index.ranges[0], index.namespace.clone())
        };
        let rank = |id: RegId| registers.iter().position(|&it| it == id);
        let numbers = info.dwarf.iter().map(|it| {
            Vec::from_iter(it.to_register.iter().filter_map(|it| Some((it.0, rank(it.1)?))))
        });
        (
            // The enum takes the namespace of whichever register comes first.
            info.namespace.clone(),
            Vec::from_iter(registers.iter().map(of_register)),
            Vec::from_iter(names(EntityKind::Class).map(of_class)),
            Vec::from_iter(names(EntityKind::SaveList).map(of_list)),
            Vec::from_iter(names(EntityKind::Index).map(of_index)),
            Vec::from_iter(numbers.filter(|flavour| !flavour.is_empty())),
        )
    };
    facts(0, old) != facts(1, new)
}
