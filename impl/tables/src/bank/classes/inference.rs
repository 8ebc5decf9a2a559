//! Adds the classes that make three questions always have a largest answer: which members have an
//! index, which are also in another class, and which have their sub-register in another class.
//!
//! A class is named after the first question that needs it, so the order of the questions is
//! LLVM's. How each is answered is not: sub-registers are matched group by group.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::drafts::{Draft, Drafts};
use crate::bank::structure::Structure;
use crate::bank::why::ClassCause;
use crate::behaviour::Behaviour;
use crate::description::Description;
use crate::id_set::IdSet;
use crate::ids::{DraftId, GroupId, Id, IdVec, IndexId, RegId};
use crate::problem::Problem;
use crate::release::Release;

/// The sub-register that one index selects in each real register.
#[derive(Clone, Default)]
struct Column {
    wholes: IdSet<RegId>,
    /// From the first of `wholes` on. Other registers hold filler.
    subs: Vec<RegId>,
    first: usize,
    /// All of `subs`, as a set.
    selected: IdSet<RegId>,
}

struct Inferrer<'a> {
    structure: &'a Structure,
    release: Release,
    columns: IdVec<IndexId, Column>,
    matching_order: Vec<IndexId>,
    drafts: Drafts,
    /// For each class, how many of the groups being matched it contains. Zero between matches.
    hits: Vec<usize>,
    /// The members of the classes in the range, which is the last one to have been matched against.
    candidate_members: (Range<usize>, IdSet<RegId>),
}

pub(super) fn infer(
    description: &Description,
    structure: &Structure,
    release: Release,
) -> Result<IdVec<DraftId, Draft>, Problem> {
    let indices = &structure.indices;
    let mut inferrer = Inferrer {
        structure,
        release,
        columns: columns(description, structure),
        matching_order: if release.has(Behaviour::OuterIndicesFirst) {
            structure.outermost_first.clone()
        } else {
            indices.ids().collect()
        },
        drafts: Drafts::declared(
            description,
            indices.len(),
            release.has(Behaviour::IgnoredArtificialMembers),
        )?,
        hits: Vec::new(),
        candidate_members: Default::default(),
    };

    let mut generation_end = inferrer.drafts.all.len();
    let mut next = 0;
    while next < inferrer.drafts.all.len() {
        let class = DraftId::new(next);
        next += 1;
        if inferrer.drafts.all[class].artificial {
            // If this ends a generation, LLVM never catches up again, so neither do we.
            continue;
        }
        inferrer.split_by_index(class)?;
        inferrer.intersect_with_others(class)?;
        inferrer.match_sub_registers(class, 0)?;
        if next == generation_end {
            generation_end = inferrer.drafts.all.len();
            (0..next).try_for_each(|old| inferrer.match_sub_registers(DraftId::new(old), next))?;
        }
    }
    let mut drafts = inferrer.drafts.all;
    if release.has(Behaviour::OuterIndicesFirst) {
        add_implied_matches(&mut drafts, structure);
    }
    Ok(drafts)
}

fn columns(description: &Description, structure: &Structure) -> IdVec<IndexId, Column> {
    let mut columns = structure.indices.map(|_| Column::default());
    for (reg, register) in structure.registers.entries() {
        if description.registers[reg].artificial {
            continue;
        }
        for &(index, sub) in &register.subs {
            let column = &mut columns[index];
            if column.subs.is_empty() {
                column.first = reg.position();
            }
            column.wholes.insert(reg);
            column.selected.insert(sub);
            column.subs.resize(reg.position() - column.first + 1, sub);
        }
    }
    columns
}

impl Inferrer<'_> {
    /// The members that must agree for a statement to hold of the whole class.
    fn deciding_members(&self, class: DraftId) -> IdSet<RegId> {
        let members = &self.drafts.all[class].members;
        if self.release.has(Behaviour::IgnoredArtificialMembers) {
            members.difference(&self.drafts.artificial_registers)
        } else {
            members.clone()
        }
    }

    fn split_by_index(&mut self, class: DraftId) -> Result<(), Problem> {
        let members = self.deciding_members(class);
        for (id, index) in self.structure.indices.entries() {
            let wholes = &self.columns[id].wholes;
            let counts = !index.artificial || self.release.has(Behaviour::ArtificialIndicesCount);
            if !counts || !members.intersects(wholes) {
                continue;
            }
            let answer = if members.is_subset(wholes) {
                class
            } else if index.artificial {
                continue;
            } else {
                let part = members.intersection(wholes);
                match self.drafts.find(class, &part) {
                    Some(known) => known,
                    None => {
                        let name = format!("{}_with_{}", self.drafts.all[class].name, index.name);
                        let cause = ClassCause::HasIndex { class, index: id };
                        self.drafts.infer(name, cause, class, part)?
                    }
                }
            };
            self.drafts.all[class].with_index[id] = Some(answer);
        }
        Ok(())
    }

    fn intersect_with_others(&mut self, class: DraftId) -> Result<(), Problem> {
        let members = self.deciding_members(class);
        for other in self.drafts.all.ids().filter(|&other| other != class) {
            let all = &self.drafts.all;
            if !members.intersects(&all[other].members) {
                continue;
            }
            let spill = |id: DraftId| (all[id].size.spill, all[id].size.alignment);
            let (stricter, looser) =
                if spill(other) > spill(class) { (other, class) } else { (class, other) };
            let common = all[class].members.intersection(&all[other].members);
            if self.drafts.find(stricter, &common).is_none() {
                let name = format!("{}_and_{}", all[stricter].name, all[looser].name);
                let cause = ClassCause::InBoth { class: stricter, other: looser };
                self.drafts.infer(name, cause, stricter, common)?;
            }
        }
        Ok(())
    }

    /// Matches each index of `class` against the classes from position `first_candidate` on.
    fn match_sub_registers(
        &mut self,
        class: DraftId,
        first_candidate: usize,
    ) -> Result<(), Problem> {
        let members: Vec<RegId> = self.deciding_members(class).iter().collect();
        let mut implied = IdSet::default();
        for at in 0..self.matching_order.len() {
            let index = self.matching_order[at];
            if self.drafts.all[class].with_index[index] != Some(class) || implied.contains(index) {
                continue;
            }
            if first_candidate > 0 && !self.can_match(index, first_candidate) {
                continue;
            }
            let runs = self.runs_by_group(&members, index);
            let (complete, partial) = self.candidates(&runs, first_candidate);
            for &candidate in &complete {
                self.drafts.all[candidate].super_register_classes_mut(index).insert(class);
            }
            if !complete.is_empty() && self.release.has(Behaviour::OuterIndicesFirst) {
                implied.extend(
                    self.structure.early_indices[index].compositions().map(|(_, both)| both),
                );
            }
            if !partial.is_empty() {
                self.split_by_sub_register_class(class, index, &members, &runs, &partial)?;
            }
        }
        Ok(())
    }

    /// Whether any candidate has a register that `index` selects. Late classes are mostly of large
    /// registers, so this spares old classes most of their indices.
    fn can_match(&mut self, index: IndexId, first_candidate: usize) -> bool {
        let (classes, members) = &mut self.candidate_members;
        if classes.start != first_candidate {
            (*classes, *members) = (first_candidate..first_candidate, IdSet::default());
        }
        self.drafts
            .all
            .iter()
            .skip(classes.end)
            .for_each(|class| members.union_with(&class.members));
        classes.end = self.drafts.all.len();
        members.intersects(&self.columns[index].selected)
    }

    /// Cuts `members` into runs whose sub-registers at `index` are in one group.
    fn runs_by_group(&self, members: &[RegId], index: IndexId) -> Vec<Run> {
        let column = &self.columns[index];
        let mut runs: Vec<Run> = Vec::new();
        for (at, member) in members.iter().enumerate() {
            let sub = column.subs[member.position() - column.first];
            let group = self.drafts.group_of[sub];
            match runs.last_mut() {
                Some(run) if run.group == group => run.members.end = at + 1,
                _ => runs.push(Run { group, sub, members: at..at + 1 }),
            }
        }
        runs
    }

    /// The classes that contain the sub-registers of all runs, and those that contain only some.
    fn candidates(&mut self, runs: &[Run], first_candidate: usize) -> (Vec<DraftId>, Vec<DraftId>) {
        let mut groups: Vec<GroupId> = runs.iter().map(|run| run.group).collect();
        groups.sort_unstable();
        groups.dedup();
        self.hits.resize(self.drafts.all.len(), 0);
        let mut touched = Vec::new();
        for &group in &groups {
            let classes = self.drafts.groups[group].classes.iter().rev();
            for &candidate in classes.take_while(|class| class.position() >= first_candidate) {
                if self.hits[candidate.position()] == 0 {
                    touched.push(candidate);
                }
                self.hits[candidate.position()] += 1;
            }
        }
        touched.sort_unstable();
        let hits = &mut self.hits;
        touched
            .iter()
            .partition(|class| std::mem::take(&mut hits[class.position()]) == groups.len())
    }

    fn split_by_sub_register_class(
        &mut self,
        class: DraftId,
        index: IndexId,
        members: &[RegId],
        runs: &[Run],
        candidates: &[DraftId],
    ) -> Result<(), Problem> {
        // New classes split the groups, so each is represented by a register from here on.
        let mut by_group: FxHashMap<GroupId, (RegId, IdSet<RegId>)> = FxHashMap::default();
        for run in runs {
            let (_, wholes) = by_group.entry(run.group).or_insert((run.sub, IdSet::default()));
            wholes.extend(members[run.members.clone()].iter().copied());
        }
        for &candidate in candidates {
            let mut part = IdSet::default();
            for (sub, wholes) in by_group.values() {
                if self.drafts.all[candidate].members.contains(*sub) {
                    part.union_with(wholes);
                }
            }
            if self.drafts.find(class, &part).is_none() {
                let (name, named_after) = self.name_match(class, index, candidate);
                let cause = ClassCause::PartIn { class, index, other: candidate };
                let inferred = self.drafts.infer(name, cause, class, part)?;
                self.drafts.all[inferred].named_after = named_after;
            }
        }
        Ok(())
    }

    /// `A_with_i_in_B_with_j_in_C` shortens to `A_with_k_in_C` where `i` then `j` is `k`.
    fn name_match(
        &self,
        class: DraftId,
        index: IndexId,
        candidate: DraftId,
    ) -> (String, Option<(IndexId, DraftId)>) {
        let (all, indices) = (&self.drafts.all, &self.structure.early_indices);
        let name = |(index, target): (IndexId, DraftId)| {
            format!("{}_with_{}_in_{}", all[class].name, indices[index].name, all[target].name)
        };
        let long = (index, candidate);
        if !self.release.has(Behaviour::OuterIndicesFirst) {
            return (name(long), None);
        }
        let shorten = |(inner, target)| Some((indices[index].then(inner)?, target));
        let short = all[candidate].named_after.and_then(shorten).unwrap_or(long);
        let clashes =
            self.release.has(Behaviour::UniqueShortNames) && self.drafts.has_name(&name(short));
        (name(if clashes { long } else { short }), Some(short))
    }
}

/// Neighbouring members of a class whose sub-registers are in one group.
struct Run {
    group: GroupId,
    /// One of those sub-registers.
    sub: RegId,
    members: Range<usize>,
}

/// Restores the matches that were skipped as implied: if `i` maps A into B and `j` maps B into C,
/// then `i` then `j` maps A into C.
///
/// One pass in LLVM's order, on purpose. It misses relations that need a composition which is not
/// known yet, and the tables must miss them too.
fn add_implied_matches(drafts: &mut IdVec<DraftId, Draft>, structure: &Structure) {
    let indices = &structure.early_indices;
    let mut found = indices.map(|_| IdSet::default());
    for &inner in &structure.outermost_first {
        let before_inner = indices.map(|outer| outer.then(inner));
        if before_inner.iter().all(Option::is_none) {
            continue;
        }
        for class in drafts.ids() {
            let entries = &drafts[class].super_register_classes;
            let Ok(at) = entries.binary_search_by_key(&inner, |&(index, _)| index) else {
                continue;
            };
            for middle in entries[at].1.iter() {
                for (outer, wholes) in &drafts[middle].super_register_classes {
                    if let Some(both) = before_inner[*outer] {
                        found[both].union_with(wholes);
                    }
                }
            }
            for &both in before_inner.iter().flatten() {
                let wholes = std::mem::take(&mut found[both]);
                if !wholes.is_empty() {
                    drafts[class].super_register_classes_mut(both).union_with(&wholes);
                }
            }
        }
    }
}
