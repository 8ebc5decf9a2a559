//! Proves which differences in the tables are mere effects of others.
//!
//! Each side has a description that gives exactly its tables. The edits between the two are made
//! to OLD's, in the order of [`Phase`], and the result is built and compared with NEW. A difference
//! is an effect of the steps that close it, and one that no step closes is a root cause.
//!
//! No edit can hide behind another, because every edit is a root cause itself: either the tables
//! state it, as they do an encoding, or it is reported here, as `GeneratePressureSet` is. The one
//! exception is an edit between lifted descriptions that leaves a side's tables as they are. That
//! is only another guess at what the file does not record.

mod edits;
mod fields;
mod follows;
mod guesses;
mod plan;
mod route;

use reginc_inc::{EntityKind, RegisterInfo};
use reginc_tables::{Behaviour, Sign, Target};
use reginc_target::export::Export;
use reginc_target::{Loaded, read_back};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::diff::records::Records;
use crate::diff::{Cause, Change, Detail, Kind, StepId};
use crate::matching::Pairing;
use edits::{Alignment, Edit};
pub(crate) use fields::{FIELDS, Field};
use follows::Follower;
use plan::{Phase, Step};
use route::{ANY, Route};

/// How many causes an effect names.
const CAUSES_NAMED: usize = 3;

/// Recovers a description that gives exactly the tables of an export.
pub fn lift(export: &Export) -> Option<Target> {
    let stored = export.behaviours()?;
    // An export of a file has only the behaviours that its text shows, and 20 can look like 21.
    let near = Behaviour::ALL.iter().filter(|it| {
        it.sign() == Sign::Values && it.releases().start().abs_diff(stored.major()) <= 1
    });
    let mut releases = [stored].into_iter().chain(near.map(|&it| stored.set(it, !stored.has(it))));
    releases.find_map(|release| {
        let tables = reginc_verify::lift(&export.info, release).ok()?.tables;
        is_same(&export.info, read_back(&tables)?).then(|| tables.into_target())
    })
}

fn is_same(ours: &RegisterInfo, rebuilt: RegisterInfo) -> bool {
    route::changes(rebuilt, ours).iter().all(|change| change.kind == Kind::UnknownText)
}

/// How many builds a search may take: 8 for AMDGPU, and up to 200 for a small target.
fn effort(info: &RegisterInfo) -> usize {
    let parts: usize = info.registers.iter().map(|it| it.sub_registers.len() + 1).sum();
    (2_000_000 / (parts + info.classes.len() * info.indices.len() + 1)).clamp(8, 200)
}

pub(crate) fn describe(versions: [&dyn Loaded; 2]) -> Option<(&Target, &Target)> {
    let (old, new) = rayon::join(|| versions[0].described(), || versions[1].described());
    old.zip(new)
}

/// Marks the effects among the first `count` changes, which are those of the tables, and adds the
/// root causes that the tables do not state. Says whether both sides could be described.
pub(crate) fn explain(
    versions: [&dyn Loaded; 2],
    pairing: &Pairing,
    records: Option<&Records>,
    changes: &mut Vec<Change>,
    count: usize,
    detail: Detail,
) -> bool {
    // A lift is slow, and needless if there is nothing to excuse.
    let is_plain = |it: &Change| matches!(it.kind, Kind::Encoding | Kind::UnknownText);
    if changes[..count].iter().all(is_plain) && versions.iter().any(|it| it.sources().is_none()) {
        return true;
    }
    let Some((old, new)) = describe(versions) else { return false };
    let are_lifted = old.records().or(new.records()).is_none();
    let untraced = are_lifted.then(|| changes.clone());
    replay([old, new], pairing, records, changes, count, detail);

    let blames_a_guess = |changes: &[Change]| {
        changes.iter().any(|it| it.kind == Kind::Field && it.scope == "GeneratePressureSet")
    };
    if let Some(untraced) = untraced.filter(|_| blames_a_guess(changes)) {
        let others = rayon::join(
            || guesses::with_fewest_pressure_sets(old, pairing.old.info),
            || guesses::with_fewest_pressure_sets(new, pairing.new.info),
        );
        // Every one of these gives exactly its side's tables, so any pair is a proof.
        let (olds, news) = (others.0.iter().chain([old]), others.1.iter().chain([new]));
        let mut pairs =
            Vec::from_iter(olds.flat_map(|old| news.clone().map(move |new| [old, new])));
        // The last is the one that was just tried.
        pairs.pop();
        for targets in pairs {
            let mut again = untraced.clone();
            replay(targets, pairing, records, &mut again, count, detail);
            if !blames_a_guess(&again) {
                *changes = again;
                break;
            }
        }
    }
    true
}

fn replay(
    [old, new]: [&Target; 2],
    pairing: &Pairing,
    records: Option<&Records>,
    changes: &mut Vec<Change>,
    count: usize,
    detail: Detail,
) {
    let alignment = Alignment::new(pairing, [old, new]);
    let (mut steps, stated) =
        plan::plan(&alignment, &changes[..count], old.records().and(new.records()).is_none());
    let mut start = alignment.start();
    let builds = effort(pairing.new.info);
    if old.records().is_none() {
        guesses::adopt_others(&alignment, &mut start, &mut steps, pairing.old.info, builds);
    }

    let changed = changes[..count].iter().map(Change::as_cause).collect();
    let follower = Follower { pairing, targets: [old, new], records, changed };
    let mut derived = FxHashMap::<_, Vec<usize>>::default();
    let stated = FxHashSet::from_iter(stated);
    let tables = &mut changes[..count];
    let comparable =
        Vec::from_iter(tables.iter().filter(|it| it.kind != Kind::UnknownText).cloned());
    for (at, change) in tables.iter_mut().enumerate() {
        if stated.contains(&at) {
            change.inferred = false;
            let source = follower.source_of(change);
            change.effect = source.is_some();
            name_causes(change, &Vec::from_iter(source));
        } else if !is_always_a_root_cause(change) {
            derived.entry(change.as_cause()).or_default().push(at);
        }
    }
    let mut route =
        Route::new(&alignment, start, &steps, (new.description(), pairing.new.info), &comparable);
    let is_exact = [old, new].iter().all(|it| it.records().is_some());
    let unstated = changes.iter().zip(0..).skip(count);
    let unstated = unstated.map(|(it, at)| ((it.as_cause(), it.scope.clone()), at)).collect();
    let mut tracer = Tracer { changes, derived, unstated, steps: &steps };
    tracer.trace(&mut route, builds, detail);
    if is_exact {
        tracer.report_unseen_edits();
    }
}

fn is_always_a_root_cause(change: &Change) -> bool {
    use Kind::*;
    match change.kind {
        // These may be written on either of two registers.
        Aliases | Dwarf => change.concerns_survivors(),
        // The enum takes its namespace from whichever register comes first.
        Namespace => change.entity == EntityKind::Target,
        kind => matches!(kind, UnknownText | NameReused),
    }
}

/// Whether it is a fact of an older entity that the steps which `moved` these had to leave alone.
/// `declared` has the indices that NEW declares and OLD does not, though it may have inferred them.
fn is_guarded(change: &Change, moved: &FxHashSet<Cause>, declared: &FxHashSet<String>) -> bool {
    use Kind::*;
    match change.kind {
        Overlaps | Allocatable | Constant | Category | Preserved => change.concerns_survivors(),
        // This change goes by the name of the register that took the number, which may be new.
        DwarfReverse => moved.contains(&change.as_cause()),
        Range => !change.inferred || declared.contains(&change.name),
        // The enum of indices takes its namespace from whichever comes first.
        Namespace => change.entity == EntityKind::Index && !change.inferred,
        _ => false,
    }
}

fn name_causes(change: &mut Change, causes: &[Cause]) {
    let room = CAUSES_NAMED.saturating_sub(change.causes.len());
    change.causes.extend(causes.iter().take(room).cloned());
    change.cause_count += causes.len();
}

struct Tracer<'a> {
    changes: &'a mut Vec<Change>,
    /// The changes that state no edit, by the fact that they are about.
    derived: FxHashMap<Cause, Vec<usize>>,
    /// The changes that the tables do not have, by their fact and scope.
    unstated: FxHashMap<(Cause, String), usize>,
    steps: &'a [Step],
}

impl Tracer<'_> {
    /// The derived changes that are about these facts. Each build names what LLVM infers in its own
    /// way, so an entity that one of them lacks counts with all its facts.
    fn about(&self, facts: &FxHashSet<Cause>) -> Vec<usize> {
        let rosters = facts.iter().filter(|it| it.kind == Kind::Added || it.name == ANY);
        let rosters = FxHashSet::from_iter(rosters.map(|it| (it.entity, &*it.name)));
        let is_moved = |fact: &Cause| {
            let name = if fact.kind == Kind::Removed { ANY } else { &fact.name };
            facts.contains(fact) || rosters.contains(&(fact.entity, name))
        };
        self.derived.iter().filter(|it| is_moved(it.0)).flat_map(|it| it.1).copied().collect()
    }

    fn trace(&mut self, route: &mut Route, builds: usize, detail: Detail) {
        let Some(mut before) = route.gap_after(0) else { return };
        let (mut first, mut guarded) = (0, Vec::new());
        for phase in [Phase::Facts, Phase::Additions, Phase::Behaviours, Phase::Hidden] {
            let end = self.steps.partition_point(|step| step.phase <= phase);
            // What cannot be built is left to the next phase, which excuses less.
            let after = route.gap_after(end).unwrap_or_else(|| before.clone());
            if phase == Phase::Additions {
                let facts = route::moved(&before, &after, 1);
                guarded = self.about(&facts);
                let declaring = self
                    .steps
                    .iter()
                    .filter(|it| matches!(it.edits[..], [Edit::Add(EntityKind::Index, _)]));
                let declared =
                    FxHashSet::from_iter(declaring.filter_map(|it| Some(it.cause()?.name)));
                guarded.retain(|&at| is_guarded(&self.changes[at], &facts, &declared));
            }
            let builds = match (phase, detail) {
                (Phase::Behaviours, _) => usize::MAX,
                (Phase::Hidden, _) => builds,
                // These word the report, and decide nothing. A root cause needs its line, though.
                (_, Detail::Brief) if guarded.is_empty() => 0,
                _ => builds / 4,
            };
            for (range, facts) in route.bisect(first..end, [before, after.clone()], builds) {
                self.attribute(range, &facts);
            }
            (first, before) = (end, after);
        }
        let unexplained = self.about(&before.keys().cloned().collect());
        unexplained.iter().for_each(|&at| self.changes[at].unexplained = true);
        guarded.iter().chain(&unexplained).for_each(|&at| self.changes[at].effect = false);
    }

    /// Makes the changes to these facts effects of a range of steps.
    fn attribute(&mut self, range: std::ops::Range<usize>, facts: &FxHashSet<Cause>) {
        let (id, steps) = (StepId(range.start), &self.steps[range]);
        let (causes, effects) =
            (Vec::from_iter(steps.iter().filter_map(Step::cause)), self.about(facts));
        let Some(phase) = steps.first().map(|step| step.phase) else { return };
        for &at in &effects {
            let change = &mut self.changes[at];
            change.is_tablegens =
                phase == Phase::Behaviours && (change.is_tablegens || !change.effect);
            change.effect = true;
            change.moved_by.extend((phase >= Phase::Behaviours).then_some(id));
            name_causes(change, &causes);
        }
        // A behaviour that only moves facts of new entities changed nothing that was there.
        if phase == Phase::Hidden || (phase == Phase::Behaviours && !effects.is_empty()) {
            let reach = effects.iter().map(|&at| self.changes[at].reach).min();
            for cause in steps.iter().filter_map(|step| step.change.as_ref()) {
                let change = self.report(cause);
                (change.step, change.reach) =
                    (Some(id), reach.unwrap_or(change.reach).min(change.reach));
            }
        }
    }

    /// With sources, an edit counts even if it moves no fact of today's tables.
    fn report_unseen_edits(&mut self) {
        for Step { phase, edits, change } in self.steps {
            let is_spelling = matches!(edits[..], [Edit::Set(field, _)] if field.is_printed);
            if let Some(change) =
                change.as_ref().filter(|_| *phase == Phase::Hidden && !is_spelling)
            {
                self.report(change);
            }
        }
    }

    /// Adds a root cause, unless the comparison of the records has found it too.
    fn report(&mut self, new: &Change) -> &mut Change {
        let count = self.changes.len();
        let at = *self.unstated.entry((new.as_cause(), new.scope.clone())).or_insert(count);
        self.changes.extend((at == count).then(|| new.clone()));
        &mut self.changes[at]
    }
}
