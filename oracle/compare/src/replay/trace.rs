//! Follows a [`Route`] phase by phase, and marks each change as an effect of the steps that make it.

use reginc_inc::EntityKind;
use rustc_hash::{FxHashMap, FxHashSet};

use super::edits::Edit;
use super::follows::Follower;
use super::plan::{Phase, Step};
use super::route::{self, ANY, Route};
use crate::diff::{Cause, Change, Detail, Kind, StepId};

/// How many causes an effect names.
const CAUSES_NAMED: usize = 3;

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

pub(super) struct Tracer<'a> {
    changes: &'a mut Vec<Change>,
    /// The changes that state no edit, each after the fact that it is about.
    derived: Vec<(Cause, usize)>,
    /// The changes that the tables do not have, by their fact and scope.
    unstated: FxHashMap<(Cause, String), usize>,
    steps: &'a [Step],
}

impl<'a> Tracer<'a> {
    /// The first `count` changes are of the tables, and those at the `stated` positions are edits.
    pub fn new(
        changes: &'a mut Vec<Change>,
        count: usize,
        steps: &'a [Step],
        stated: &[usize],
        follower: &Follower,
    ) -> Self {
        let (mut derived, stated) = (Vec::new(), FxHashSet::from_iter(stated));
        for (at, change) in changes[..count].iter_mut().enumerate() {
            if stated.contains(&at) {
                change.inferred = false;
                let source = follower.source_of(change);
                change.effect = source.is_some();
                name_causes(change, &Vec::from_iter(source));
            } else if !is_always_a_root_cause(change) {
                derived.push((change.as_cause(), at));
            }
        }
        let unstated = changes.iter().zip(0..).skip(count);
        let unstated = unstated.map(|(it, at)| ((it.as_cause(), it.scope.clone()), at)).collect();
        Self { changes, derived, unstated, steps }
    }

    /// The derived changes that are about these facts. Each build names what LLVM infers in its own
    /// way, so an entity that one of them lacks counts with all its facts.
    fn about(&self, facts: &FxHashSet<Cause>) -> Vec<usize> {
        if facts.is_empty() {
            return Vec::new();
        }
        let rosters = facts.iter().filter(|it| it.kind == Kind::Added || it.name == ANY);
        let rosters = FxHashSet::from_iter(rosters.map(|it| (it.entity, &*it.name)));
        let is_moved = |fact: &Cause| {
            let name = if fact.kind == Kind::Removed { ANY } else { &fact.name };
            facts.contains(fact) || rosters.contains(&(fact.entity, name))
        };
        self.derived.iter().filter(|it| is_moved(&it.0)).map(|it| it.1).collect()
    }

    pub fn trace(&mut self, route: &mut Route, builds: usize, detail: Detail) {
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
    pub fn report_unseen_edits(&mut self) {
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
