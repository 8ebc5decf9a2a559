//! Builds the descriptions on the way from OLD to NEW, and finds which steps move which facts.

use std::collections::VecDeque;
use std::hash::BuildHasher;
use std::ops::Range;
use std::rc::Rc;

use reginc_inc::RegisterInfo;
use reginc_tables::{Behaviour, Description, Release, Sign, Tables};
use reginc_target::{export, read_back};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::edits::{Alignment, Draft};
use super::plan::Step;
use crate::diff::{Cause, Change, Kind, diff_tables};

/// The facts in which some tables still differ from NEW's. Each has a digest of the difference, and
/// one of the part that concerns entities which were there before.
pub(super) type Gap = FxHashMap<Cause, [u64; 2]>;

/// Stands for the name of a removed entity that OLD calls otherwise.
pub(super) const ANY: &str = "*";

pub(super) struct Route<'a> {
    alignment: &'a Alignment,
    start: &'a Draft,
    steps: &'a [Step],
    new: &'a RegisterInfo,
    /// What was built so far, after OLD and NEW themselves.
    known: Vec<(Description, Release, Rc<Gap>)>,
    /// The gap after each number of steps that was asked for.
    gaps: FxHashMap<usize, Option<Rc<Gap>>>,
}

/// The tables of a description. One that lies between two versions may be past the limits of the
/// older TableGen, as when AMDGPU came to need 64 lanes.
pub(super) fn build(description: &Description, release: Release) -> Option<RegisterInfo> {
    let refusals = Behaviour::ALL.iter().copied().filter(|it| it.sign() == Sign::Refusal);
    let lenient = refusals.fold(release.with(Behaviour::WideLanes), Release::without);
    let build = |release| Tables::build(description.clone(), release).ok();
    read_back(&build(release).or_else(|| build(lenient))?)
}

/// What leads from rebuilt tables to those of a side. Mostly they are equal, which is quicker to see.
pub(super) fn changes(mut rebuilt: RegisterInfo, side: &RegisterInfo) -> Vec<Change> {
    if side.classes.iter().all(|class| class.type_list_offsets.is_empty()) {
        export::forget_layout(&mut rebuilt);
    }
    if rebuilt == *side { Vec::new() } else { diff_tables(&rebuilt, side).changes }
}

fn gap<'c>(changes: impl Iterator<Item = &'c Change>, rename: impl Fn(&mut Cause)) -> Rc<Gap> {
    let mut gap = Gap::default();
    for change in changes {
        let Change { scope, old, new, items, .. } = change;
        let survivors = Vec::from_iter(items.iter().filter(|item| item.survives));
        let digests = match change.kind {
            _ if !change.concerns_survivors() => [FxBuildHasher.hash_one((scope, items)), 0],
            _ if !items.is_empty() => [(scope, items.iter().collect()), (scope, survivors)]
                .map(|it| FxBuildHasher.hash_one(it)),
            // A DWARF number that meant nothing may come to mean a new register.
            Kind::DwarfReverse if old.is_none() => [FxBuildHasher.hash_one((scope, new)), 0],
            _ => [FxBuildHasher.hash_one((scope, old, new)); 2],
        };
        let mut fact = change.as_cause();
        rename(&mut fact);
        let sums = gap.entry(fact).or_default();
        *sums = [0, 1].map(|at| sums[at].wrapping_add(digests[at]));
    }
    gap.into()
}

/// The facts whose digest at this position differs.
pub(super) fn moved(from: &Gap, to: &Gap, digest: usize) -> FxHashSet<Cause> {
    let of = |sums: &[u64; 2]| sums[digest];
    let changed = from.iter().filter(|(fact, sums)| of(sums) != to.get(fact).map_or(0, of));
    let new = to.iter().filter(|(fact, sums)| of(sums) != 0 && !from.contains_key(fact));
    changed.chain(new).map(|(fact, _)| fact.clone()).collect()
}

impl<'a> Route<'a> {
    /// `start` gives OLD's tables, and `changes` lead from those to NEW's.
    pub fn new(
        alignment: &'a Alignment,
        start: &'a Draft,
        steps: &'a [Step],
        (description, new): (&Description, &'a RegisterInfo),
        changes: &[Change],
    ) -> Self {
        let goal = Description { types: alignment.sides[1].types.clone(), ..description.clone() };
        let first = gap(changes.iter().filter(|it| it.kind != Kind::UnknownText), |_| ());
        let known = vec![
            (alignment.describe(start), start.release, first.clone()),
            (goal, alignment.releases[1], Rc::default()),
        ];
        Self { alignment, start, steps, new, known, gaps: FxHashMap::from_iter([(0, Some(first))]) }
    }

    /// What still differs after this many steps, unless TableGen would refuse the result.
    pub fn gap_after(&mut self, count: usize) -> Option<Rc<Gap>> {
        if !self.gaps.contains_key(&count) {
            let gap = self.find_gap(count);
            self.gaps.insert(count, gap);
        }
        self.gaps[&count].clone()
    }

    fn find_gap(&mut self, count: usize) -> Option<Rc<Gap>> {
        let draft = self.alignment.after(self.start, &self.steps[..count]);
        let description = self.alignment.describe(&draft);
        let is_like = |other: Release| {
            let mut differing = other.beyond(draft.release).chain(draft.release.beyond(other));
            differing.all(|it| matches!(it.sign(), Sign::Spacing | Sign::Refusal | Sign::Banks))
        };
        if let Some(known) = self.known.iter().find(|it| is_like(it.1) && it.0 == description) {
            return Some(known.2.clone());
        }
        let changes = changes(build(&description, draft.release)?, self.new);
        let gap = gap(changes.iter(), |fact| {
            if fact.kind == Kind::Removed && !self.known[0].2.contains_key(fact) {
                fact.name = ANY.into();
            }
        });
        self.known.push((description, draft.release, gap.clone()));
        Some(gap)
    }

    /// Halves a range of steps, with at most `builds` builds, until each part is one step. Gives
    /// the parts that move any fact, in order, with those facts.
    pub fn bisect(
        &mut self,
        range: Range<usize>,
        ends: [Rc<Gap>; 2],
        builds: usize,
    ) -> Vec<(Range<usize>, FxHashSet<Cause>)> {
        let (mut found, mut open) = (Vec::new(), VecDeque::from([(range, ends)]));
        let limit = self.known.len().saturating_add(builds);
        while let Some((range, [from, to])) = open.pop_front() {
            let middle = range.start.midpoint(range.end);
            let may_halve = from != to && range.len() > 1 && self.known.len() < limit;
            match may_halve.then(|| self.gap_after(middle)).flatten() {
                Some(gap) => open.extend([
                    (range.start..middle, [from, gap.clone()]),
                    (middle..range.end, [gap, to]),
                ]),
                None => found.extend((from != to).then(|| (range, moved(&from, &to, 0)))),
            }
        }
        found.sort_by_key(|(range, _)| range.start);
        found
    }
}
