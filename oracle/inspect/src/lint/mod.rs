//! Finds faults in tables that are faithful to their description, and wrong all the same.
//!
//! A rule reads only facts that the file records, and is silent where they are absent. To add one,
//! write its check and its [`Rule`] in the module for its subject, list it in [`RULES`], and add a
//! fixture on each side of it and a line to `docs/lint-rules.md`; tests insist on both.

mod abi;
mod baseline;
mod classes;
mod dwarf;
mod fields;
mod file;
mod instructions;
mod lanes;
mod locations;
mod masks;
mod operands;
mod parts;
mod ranges;
mod spills;
mod twins;

use std::sync::OnceLock;

use rayon::prelude::*;
use reginc_inc::{ClassId, EntityKind, IdSet, IdVec, RegId, RegisterInfo};
use reginc_tables::{Release, Target};
use reginc_target::structure::Structure;
use reginc_target::{Finding, Level};

pub use baseline::{Baseline, BaselineError, Suite};
pub use file::{DAMAGED_TABLE, lint_damage, lint_file};
pub use instructions::OperandUses;

/// Every rule, gravest first.
pub const RULES: &[&Rule] = &[
    &fields::FIELD_OVERFLOW,
    &file::DAMAGED_TABLE,
    &fields::DUPLICATE_NAME,
    &lanes::LANE_OVERFLOW,
    &lanes::SHARED_UNIT_LANES,
    &ranges::INDEX_OVERRUN,
    &ranges::NESTED_INDEX_RANGE,
    &dwarf::DWARF_COLLISION,
    &dwarf::DWARF_ALIAS_STRANGER,
    &abi::DWARF_NOT_ABI,
    &classes::MISSING_SUPER_REGISTER_CLASS,
    &classes::ARTIFICIAL_ONLY_UNITS,
    &lanes::UNCOVERED_LANES,
    &masks::MASK_MISSES_ALIAS,
    &twins::TWIN_REGISTERS,
    &spills::SPILL_TOO_SMALL,
    &spills::SPILL_MISALIGNED,
    &parts::PARTS_SHARE_BITS,
    &parts::SAME_LANES,
    &masks::SAVED_OVERLAP,
    &classes::CATEGORY_CLASS_ALLOCATABLE,
    &operands::DECODER_SHARED,
    &operands::SAME_ENCODING,
    &operands::ENCODING_TOO_WIDE,
    &locations::NO_DWARF_LOCATION,
    &locations::SAVED_PAIR_NO_DWARF,
    &locations::UNNUMBERED_REGISTER,
    &masks::MASK_HIDDEN_TOP,
    &dwarf::DWARF_PART_WINS,
];

/// A kind of fault.
#[derive(Debug)]
pub struct Rule {
    /// Its name in reports and baselines, which never changes.
    pub id: &'static str,
    /// How serious its findings are.
    pub level: Level,
    /// What is wrong, what follows from it and what to do.
    pub explanation: &'static str,
    check: fn(&mut Linter),
}

/// One fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lint {
    /// The fault as a report shows it.
    pub finding: Finding,
    /// The names of the entities involved, the culprit first. With the rule's id they identify
    /// the fault from run to run, whatever the numbers and the wording.
    pub about: Vec<String>,
}

impl Lint {
    /// A fault that something other than a lint rule found, for a [`Baseline`] to judge.
    pub fn new(finding: Finding, about: Vec<String>) -> Self {
        Self { finding, about }
    }
}

/// Runs every rule on tables that pass [`RegisterInfo::validate`]. `release` is the
/// TableGen that wrote them; without it, only limits that all releases share are checked.
pub fn lint(info: &RegisterInfo, release: Option<Release>) -> Vec<Lint> {
    run(RULES, info, release, None, None)
}

/// Runs only the rules that found `faults` in another version, to tell which of those are new.
pub fn lint_like(
    faults: &[Lint],
    info: &RegisterInfo,
    release: Option<Release>,
    sources: Option<&Target>,
) -> Vec<Lint> {
    let has_found = |rule: &&Rule| faults.iter().any(|it| it.finding.id == rule.id);
    run(&Vec::from_iter(RULES.iter().copied().filter(has_found)), info, release, sources, None)
}

/// As [`lint`], for tables that were built from these `sources`, but for the rules on operands.
pub fn lint_tables(info: &RegisterInfo, release: Option<Release>, sources: &Target) -> Vec<Lint> {
    let is_for_tables = |rule: &&Rule| operands::RULES.iter().all(|it| it.id != rule.id);
    let rules = Vec::from_iter(RULES.iter().copied().filter(is_for_tables));
    run(&rules, info, release, Some(sources), None)
}

/// Adds the faults that [`lint_tables`] leaves out. Their rules go by the `uses`, or else by the
/// instructions that the `sources` have evaluated.
pub fn lint_operands(
    lints: &mut Vec<Lint>,
    info: &RegisterInfo,
    sources: &Target,
    uses: Option<&OperandUses>,
) {
    lints.extend(run(operands::RULES, info, None, Some(sources), uses));
    lints.sort_by_key(|lint| RULES.iter().position(|it| it.id == lint.finding.id));
}

fn run(
    rules: &[&'static Rule],
    info: &RegisterInfo,
    release: Option<Release>,
    sources: Option<&Target>,
    uses: Option<&OperandUses>,
) -> Vec<Lint> {
    let target = &Structure::new(info);
    // With `--strict`, the sources have their instructions.
    let records = sources.and_then(Target::records).filter(|_| uses.is_none());
    let own_uses = records.map(OperandUses::new).unwrap_or_default();
    let uses = uses.unwrap_or(&own_uses);
    let shared = &Shared::default();
    let run = |rule: &&'static Rule| {
        let mut linter = Linter { target, sources, uses, shared, release, rule, lints: Vec::new() };
        (rule.check)(&mut linter);
        linter.lints
    };
    rules.par_iter().with_max_len(1).flat_map_iter(run).collect()
}

/// What several rules need, and the first of them works out.
#[derive(Default)]
struct Shared {
    locations: OnceLock<Option<IdVec<RegId, locations::Location>>>,
    outermost_parts: OnceLock<ranges::OutermostParts>,
    slots: OnceLock<spills::SlotMinimums>,
    stand_ins: OnceLock<IdSet<RegId>>,
}

/// What a rule's check is given.
struct Linter<'a> {
    target: &'a Structure<'a>,
    sources: Option<&'a Target>,
    uses: &'a OperandUses,
    shared: &'a Shared,
    release: Option<Release>,
    rule: &'static Rule,
    lints: Vec<Lint>,
}

impl<'a> Linter<'a> {
    /// The declared classes that values are allocated in. Inferred ones take after these.
    fn allocatable_classes(&self) -> impl Iterator<Item = ClassId> + use<'a> {
        let Structure { info, inferred_class, .. } = self.target;
        let classes = info.classes.entries().filter(|(_, class)| class.allocatable == Some(true));
        let reserved = info.subtarget.as_ref().map(|one| &one.reserved);
        let is_free = move |id: &RegId| reserved.is_none_or(|all| !all.contains(*id));
        let classes = classes.filter(move |(_, class)| class.members.iter().any(is_free));
        classes.map(|(id, _)| id).filter(|&id| !inferred_class[id])
    }

    /// Each list of saved registers with its name. A built LLVM shows only the C convention's.
    fn save_lists(&self) -> impl Iterator<Item = (&'a str, &'a [RegId])> + use<'a> {
        let info = self.target.info;
        let named = info.save_lists.iter().map(|list| (&*list.name, &*list.saved));
        named.chain(info.subtarget.iter().map(|one| ("C", &*one.callee_saved)))
    }

    /// Reports a fault of `about[0]`, which is of this kind. Empty names in `about` are left out.
    fn report(&mut self, kind: EntityKind, about: &[&str], message: String) {
        let finding =
            Finding::new(self.rule.level, self.rule.id, message).about(kind.named(about[0]));
        let about = about.iter().filter(|name| !name.is_empty()).map(|&name| name.to_owned());
        self.lints.push(Lint { finding, about: about.collect() });
    }

    /// Reports what `check` finds in each hardware mode; once, if it is the same in all.
    fn report_by_mode(
        &mut self,
        kind: EntityKind,
        about: &[&str],
        check: impl Fn(reginc_inc::ModeId) -> Option<String>,
    ) {
        let target = self.target;
        let messages: Vec<_> = target.modes().map(check).collect();
        if messages.iter().all(|message| *message == messages[0]) {
            return messages
                .into_iter()
                .take(1)
                .flatten()
                .for_each(|m| self.report(kind, about, m));
        }
        for (mode, message) in target.info.modes.iter().zip(messages) {
            if let Some(message) = message {
                self.report(kind, &[about, &[mode]].concat(), format!("in mode {mode}, {message}"));
            }
        }
    }
}
