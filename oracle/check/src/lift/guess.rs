//! The facts that a file leaves only traces of, and the ways in which a guess at them can change.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use reginc_inc as file;
use reginc_inc::{Id as _, RegisterInfo};
use reginc_tables::description::BitRange;
use reginc_tables::ids::{DeclaredClassId, Id, IdVec, IndexId, RegId};
use reginc_tables::{Description, Release};
use rustc_hash::FxHashSet;

use super::distance::Stage;
use super::nesting::{self, Origins};
use super::{artificial, assume, indices, ours, printed, theirs};

#[derive(Clone)]
pub(super) struct Guess {
    /// Has every index and class of the file, whether or not it is taken as declared.
    whole: Description,
    declared_indices: usize,
    declared_classes: IdVec<DeclaredClassId, bool>,
}

/// What is known for sure, and so limits the changes worth trying.
pub(super) struct Clues {
    origins: file::IdVec<file::RegId, Origins>,
    covered: file::IdVec<file::RegId, bool>,
    /// `None` if the file marks its artificial registers.
    real: Option<file::IdSet<file::RegId>>,
    index_counts: RangeInclusive<usize>,
    inferable: IdVec<DeclaredClassId, bool>,
}

#[derive(Clone)]
pub(super) enum Change {
    DeclareIndices(usize),
    Compose(IndexId, Option<(IndexId, IndexId)>),
    Cover(IndexId, Vec<IndexId>),
    ForgetRange(IndexId),
    FlipCovered(Vec<RegId>),
    FlipArtificial(Vec<RegId>),
    FlipDeclared(DeclaredClassId),
}

impl Guess {
    pub fn first(info: &RegisterInfo, release: Release) -> (Self, Clues) {
        let mut whole = printed::read(info, release);
        let origins = nesting::origins(info);
        let covered = nesting::evidently_covered(info, &origins);
        for (reg, of) in origins.entries() {
            let register = &mut whole.registers[ours(reg)];
            register.sub_registers =
                of.direct.iter().map(|&(index, sub)| (ours(index), ours(sub))).collect();
            register.covered_by_sub_registers = covered[reg];
        }

        printed::add_aliases(&mut whole, info);

        let is_unmarked = info.registers.iter().all(|register| register.artificial.is_none());
        let real = is_unmarked.then(|| {
            let evidence = artificial::evidence(info, &origins);
            evidence.artificial.iter().for_each(|reg| whole.registers[ours(reg)].artificial = true);
            evidence.real
        });

        let index_counts = indices::declared_counts(info, &origins);
        let declared_indices = *index_counts.start();
        let mut taken = FxHashSet::default();
        for (both, pairs) in indices::needed_compositions(info, &origins, declared_indices) {
            let pair = pairs.into_iter().find(|&pair| taken.insert(pair));
            whole.indices[ours(both)].composed_of =
                pair.map(|(outer, inner)| (ours(outer), ours(inner)));
        }
        for (index, parts) in indices::needed_coverings(info, &origins, &covered, declared_indices)
        {
            whole.indices[ours(index)].covered_by = parts.into_iter().map(ours).collect();
        }

        let inferable = inferable_classes(info, &whole);
        let guess = Self { whole, declared_indices, declared_classes: inferable.map(|can| !can) };
        (guess, Clues { origins, covered, real, index_counts, inferable })
    }

    /// The description without the indices and classes that are taken as inferred.
    pub fn describe(&self, release: Release) -> Description {
        let mut description = self.whole.clone();
        let indices = std::mem::take(&mut description.indices);
        description.indices = indices.into_iter().take(self.declared_indices).collect();

        let classes = &self.whole.classes;
        let mut declared: Vec<DeclaredClassId> =
            classes.ids().filter(|&id| self.declared_classes[id]).collect();
        declared
            .sort_by(|&a, &b| release.record_order().compare(&classes[a].name, &classes[b].name));
        let mut new_ids = classes.map(|_| DeclaredClassId::default());
        declared.iter().enumerate().for_each(|(at, &id)| new_ids[id] = DeclaredClassId::new(at));
        description.classes = declared.iter().map(|&id| classes[id].clone()).collect();
        let Description { general_purpose_classes, fixed_classes, argument_classes, .. } =
            &mut description;
        let categorised =
            general_purpose_classes.iter_mut().chain(fixed_classes).chain(argument_classes);
        categorised.for_each(|id| *id = new_ids[*id]);
        description
    }

    pub fn with(&self, change: &Change) -> Self {
        let mut guess = self.clone();
        let Description { indices, registers, .. } = &mut guess.whole;
        match change {
            Change::DeclareIndices(count) => guess.declared_indices = *count,
            Change::Compose(index, pair) => indices[*index].composed_of = *pair,
            Change::Cover(index, parts) => indices[*index].covered_by.clone_from(parts),
            Change::ForgetRange(index) => {
                indices[*index].ranges.iter_mut().for_each(|range| *range = BitRange::UNKNOWN)
            }
            Change::FlipCovered(some) => {
                some.iter().for_each(|&reg| registers[reg].covered_by_sub_registers ^= true)
            }
            Change::FlipArtificial(some) => {
                some.iter().for_each(|&reg| registers[reg].artificial ^= true)
            }
            Change::FlipDeclared(class) => guess.declared_classes[*class] ^= true,
        }
        guess
    }

    /// The changes that can matter to `stage`, likeliest first.
    pub fn changes(&self, clues: &Clues, info: &RegisterInfo, stage: Stage) -> Vec<Change> {
        let mut changes = Vec::new();
        if matches!(stage, Stage::Invalid | Stage::Names | Stage::Lanes) {
            changes.extend(clues.index_counts.clone().map(Change::DeclareIndices));
            self.covering_changes(clues, info, &mut changes);
        }
        if stage == Stage::Lanes {
            changes.extend((0..self.declared_indices).map(IndexId::new).map(Change::ForgetRange));
        }
        if matches!(stage, Stage::Invalid | Stage::Classes) {
            changes.extend(
                clues.inferable.ids().filter(|&id| clues.inferable[id]).map(Change::FlipDeclared),
            );
        }
        if stage != Stage::Weights {
            self.composition_changes(info, &mut changes);
        }
        if let Some(real) = &clues.real {
            let doubtful = |reg: &file::RegId| !real.contains(*reg);
            let by_index = self
                .direct_by_index(clues)
                .into_values()
                .map(|uses| uses.into_iter().map(|(_, sub)| sub).collect());
            let groups = by_index.chain(info.classes.iter().map(|class| class.members.clone()));
            for group in groups.filter(|group| group.len() > 1 && group.iter().all(doubtful)) {
                let is_artificial = |reg| self.whole.registers[reg].artificial;
                let (on, off): (Vec<RegId>, Vec<RegId>) =
                    distinct(group).partition(|&reg| is_artificial(reg));
                changes.extend(
                    [on, off].into_iter().filter(|some| some.len() > 1).map(Change::FlipArtificial),
                );
            }
            changes.extend(
                info.registers
                    .ids()
                    .filter(doubtful)
                    .map(|reg| Change::FlipArtificial(vec![ours(reg)])),
            );
        }
        changes
    }

    /// For each index, the registers that declare it and the sub-registers that it selects there.
    fn direct_by_index(
        &self,
        clues: &Clues,
    ) -> BTreeMap<file::SubRegIndexId, Vec<(file::RegId, file::RegId)>> {
        let mut uses: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (reg, of) in clues.origins.entries() {
            of.direct
                .iter()
                .for_each(|&(index, sub)| uses.entry(index).or_default().push((reg, sub)));
        }
        uses
    }

    fn covering_changes(&self, clues: &Clues, info: &RegisterInfo, changes: &mut Vec<Change>) {
        let is_doubtful =
            |&reg: &file::RegId| !clues.covered[reg] && !clues.origins[reg].direct.is_empty();
        let mut places = self.direct_by_index(clues);
        for uses in places.values() {
            let subs: Vec<RegId> =
                distinct(uses.iter().map(|&(_, sub)| sub).filter(is_doubtful)).collect();
            changes.extend((subs.len() > 1).then_some(Change::FlipCovered(subs)));
        }
        for (reg, of) in clues.origins.entries() {
            let others = of.contained.iter().chain(&of.nested);
            others.for_each(|&(index, sub)| places.entry(index).or_default().push((reg, sub)));
        }
        for (index, uses) in
            places.into_iter().filter(|(index, _)| index.position() < self.declared_indices)
        {
            const PLACES_TRIED: usize = 16;
            let parts =
                |&place| indices::parts_within(info, &clues.origins, place, self.declared_indices);
            let splittable = uses.iter().filter(|&&(_, sub)| clues.origins[sub].direct.len() > 1);
            let mut options: Vec<_> =
                splittable.take(PLACES_TRIED).filter_map(parts).chain([Vec::new()]).collect();
            options.sort();
            options.dedup();
            let options =
                options.into_iter().map(|parts| Vec::from_iter(parts.into_iter().map(ours)));
            let others =
                options.filter(|parts| *parts != self.whole.indices[ours(index)].covered_by);
            changes.extend(others.map(|parts| Change::Cover(ours(index), parts)));
        }
        changes.extend(
            info.registers
                .ids()
                .filter(is_doubtful)
                .map(|reg| Change::FlipCovered(vec![ours(reg)])),
        );
    }

    /// Any pair may be declared to compose as the table has it, if the lanes allow.
    fn composition_changes(&self, info: &RegisterInfo, changes: &mut Vec<Change>) {
        let declared = || (0..self.declared_indices).map(IndexId::new);
        let lanes = |index: IndexId| info.indices[theirs(index)].lane_mask.unwrap_or(0);
        for outer in declared() {
            changes.extend(
                self.whole.indices[outer].composed_of.map(|_| Change::Compose(outer, None)),
            );
            for inner in declared() {
                let both = indices::composes_to(info, (theirs(outer), theirs(inner)))
                    .map(ours::<_, IndexId>);
                let both = both.filter(|&both| {
                    both.position() < self.declared_indices
                        && lanes(both) & !lanes(outer) == 0
                        && self.whole.indices[both].composed_of != Some((outer, inner))
                });
                changes.extend(both.map(|both| Change::Compose(both, Some((outer, inner)))));
            }
        }
    }

    pub fn assumptions(&self, clues: &Clues) -> Vec<String> {
        let Description { indices, registers, classes, .. } = &self.whole;
        let declared = || indices.iter().take(self.declared_indices);
        let mut all = Vec::new();
        if clues.real.is_some() {
            assume(
                &mut all,
                "artificial",
                registers.iter().filter(|reg| reg.artificial).map(|reg| &reg.name),
            );
        }
        assume(
            &mut all,
            "declared with ComposedOf",
            declared().filter(|i| i.composed_of.is_some()).map(|i| &i.name),
        );
        let covered = declared().filter(|index| !index.covered_by.is_empty());
        assume(&mut all, "declared with CoveringSubRegIndices", covered.map(|index| &index.name));
        let promoted = classes.ids().filter(|&id| clues.inferable[id] && self.declared_classes[id]);
        assume(
            &mut all,
            "declared, though named like an inferred class",
            promoted.map(|id| &classes[id].name),
        );
        all
    }
}

fn distinct(registers: impl IntoIterator<Item = file::RegId>) -> impl Iterator<Item = RegId> {
    let mut registers: Vec<RegId> = registers.into_iter().map(ours).collect();
    registers.sort_unstable();
    registers.dedup();
    registers.into_iter()
}

/// The classes whose names extend another class's as inference would, and that nothing refers to
/// as only a declared class can be.
fn inferable_classes(info: &RegisterInfo, whole: &Description) -> IdVec<DeclaredClassId, bool> {
    let names: FxHashSet<&str> = info.classes.iter().map(|class| class.name.as_str()).collect();
    let extends = |name: &str, joint: &str| {
        (0..name.len()).any(|at| {
            name.as_bytes()[at..].starts_with(joint.as_bytes()) && names.contains(&name[..at])
        })
    };
    let mut inferable: IdVec<DeclaredClassId, bool> = info
        .classes
        .iter()
        .map(|class| extends(&class.name, "_with_") || extends(&class.name, "_and_"))
        .collect();
    let categorised = whole
        .general_purpose_classes
        .iter()
        .chain(&whole.fixed_classes)
        .chain(&whole.argument_classes);
    categorised.for_each(|&id| inferable[id] = false);
    super::base_classes::of(info).iter().for_each(|id| inferable[ours(id)] = false);
    inferable
}
