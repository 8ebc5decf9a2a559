//! Recovers which indices were declared, and what they were declared to compose or cover.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use reginc_inc::{Id, IdVec, RegId, RegisterInfo, SubRegIndexId};
use reginc_tables::ids::{Id as _, IndexId};
use reginc_tables::{Description, NameOrder};
use reginc_target::inference::{is_composed_index, is_compound_index};
use rustc_hash::FxHashSet;

use super::nesting::{Named, Origins, listed};

type Pair = (SubRegIndexId, SubRegIndexId);

/// How many indices can be declared. They come first and are sorted, and the last of them may look
/// like inferred ones.
pub(super) fn declared_counts(
    info: &RegisterInfo,
    origins: &IdVec<RegId, Origins>,
) -> RangeInclusive<usize> {
    let indices = &info.indices;
    let ascending = indices
        .windows(2)
        .take_while(|pair| NameOrder::Natural.compare(&pair[0].name, &pair[1].name).is_lt());
    let sorted = indices.len().min(ascending.count() + 1);

    let direct = origins.iter().flat_map(|of| &of.direct);
    let used_directly =
        direct.map(|(index, _)| index.position() + 1).fold(0, usize::max).min(sorted);
    // Inference composes an index for a nested register, and concatenates one for a contained one.
    let mut is_as_invented = vec![false; indices.len()];
    let is_composed = Vec::from_iter(indices.iter().map(|index| is_composed_index(&index.name)));
    for of in origins {
        let composed = of.nested.iter().filter(|(index, _)| is_composed[index.position()]);
        composed
            .chain(&of.contained)
            .for_each(|(index, _)| is_as_invented[index.position()] = true);
    }
    let names: FxHashSet<&str> = indices.iter().map(|index| index.name.as_str()).collect();
    let looks_declared = |&at: &usize| {
        let name = &indices[SubRegIndexId::from_position(at)].name;
        !is_as_invented[at] || !is_compound_index(name, |part| names.contains(part))
    };
    (used_directly..sorted).rfind(looks_declared).map_or(used_directly, |last| last + 1)..=sorted
}

/// For each index that names a nested sub-register by a name that it has in no declared parent, the
/// pairs of declared indices that reach it in every such register. The likeliest comes first.
pub(super) fn needed_compositions(
    info: &RegisterInfo,
    origins: &IdVec<RegId, Origins>,
    declared: usize,
) -> BTreeMap<SubRegIndexId, Vec<Pair>> {
    let is_declared = |index: SubRegIndexId| index.position() < declared;
    let mut needed: BTreeMap<SubRegIndexId, Vec<Pair>> = BTreeMap::new();
    // For the current register, the index of each sub-register that needs a composition.
    let mut composed: IdVec<RegId, Option<SubRegIndexId>> = vec![None; origins.len()].into();
    let mut shapes = FxHashSet::default();
    for of in origins.iter().filter(|of| of.nested.len() > of.direct.len()) {
        of.nested.iter().for_each(|&(index, sub)| {
            composed[sub] = Some(index).filter(|&index| is_declared(index))
        });
        for &(index, sub) in of.direct.iter().flat_map(|&(_, parent)| &origins[parent].nested) {
            composed[sub] = composed[sub].filter(|&own| own != index);
        }
        of.direct.iter().for_each(|&(_, sub)| composed[sub] = None);

        let mut paths = Vec::new();
        let parents = of
            .nested
            .iter()
            .filter(|entry| composed[entry.1].is_some() || of.direct.contains(entry));
        for &(outer, parent) in parents {
            let reached = origins[parent].nested.iter().filter(|&&(inner, _)| is_declared(inner));
            let size = origins[parent].nested.len();
            paths.extend(
                reached.filter_map(|&(inner, sub)| Some((composed[sub]?, size, (outer, inner)))),
            );
        }
        of.nested.iter().for_each(|&(_, sub)| composed[sub] = None);
        // By convention, an index is composed through the smallest parent.
        paths.sort_by_key(|&(both, size, _)| (both, size));
        if shapes.insert(paths.clone()) {
            for same in paths.chunk_by(|a, b| a.0 == b.0) {
                let pairs: Vec<Pair> = same.iter().map(|&(.., pair)| pair).collect();
                needed
                    .entry(same[0].0)
                    .or_insert_with(|| pairs.clone())
                    .retain(|pair| pairs.contains(pair));
            }
        }
    }
    for (&both, pairs) in &mut needed {
        pairs.retain(|&(outer, inner)| composes_to(info, (outer, inner)) == Some(both));
    }
    needed
}

/// Whether the indices can be defined one after another. A record cannot name a later one, nor
/// one that a guess has since left to inference.
pub(super) fn can_be_written(description: &Description) -> bool {
    let mut defined = description.indices.map(|_| false);
    let mut pending: Vec<_> = description.indices.entries().collect();
    loop {
        let before = pending.len();
        pending.retain(|&(id, index)| {
            let composed = index.composed_of.into_iter().flat_map(|(outer, inner)| [outer, inner]);
            let mut named = composed.chain(index.covered_by.iter().copied());
            let is_defined = |other: IndexId| other.position() < defined.len() && defined[other];
            defined[id] = named.all(|other| other == id || is_defined(other));
            !defined[id]
        });
        if pending.len() == before {
            return pending.is_empty();
        }
    }
}

pub(super) fn composes_to(info: &RegisterInfo, (outer, inner): Pair) -> Option<SubRegIndexId> {
    info.composition.as_ref()?.get(outer, inner)
}

/// What an index could be declared to be covered by.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Parts {
    pub indices: Vec<SubRegIndexId>,
    /// The registers that must be covered for their indices to stand for those of their parts.
    pub joined: Vec<RegId>,
    /// The parts of those that must be artificial, and so left out.
    pub left_out: Vec<RegId>,
}

/// The declared indices that stand for `whole`'s direct sub-registers within `reg`.
pub(super) fn parts_within(
    info: &RegisterInfo,
    origins: &IdVec<RegId, Origins>,
    (reg, whole): (RegId, RegId),
    declared: usize,
) -> Option<Parts> {
    let direct = |reg: RegId| Vec::from_iter(origins[reg].direct.iter().map(|&(_, part)| part));
    let declared_index = |part: RegId| {
        let (index, _) = listed(info, reg).find(|&(_, sub)| sub == part)?;
        (index.position() < declared).then_some(index)
    };
    let (mut parts, mut joined, mut left_out) = (direct(whole), Vec::new(), Vec::new());
    // Bounded, in case a damaged file has a register inside itself.
    for _ in 0..=origins[reg].nested.len() {
        let Some(at) = parts.iter().position(|&part| declared_index(part).is_none()) else { break };
        let run_of = |&(index, larger): &Named| {
            let run = direct(larger);
            let start = at.checked_sub(run.iter().position(|&part| part == parts[at])?)?;
            let can_name = index.position() < declared || run.len() == 1;
            (can_name && run.len() < parts.len() && parts[start..].starts_with(&run))
                .then_some((start..start + run.len(), larger))
        };
        if let Some((run, larger)) = origins[reg].nested.iter().find_map(run_of) {
            joined.push(larger);
            parts.splice(run, [larger]);
        } else if direct(parts[at]).len() > 1 {
            parts.splice(at..=at, direct(parts[at]));
        } else {
            let can_be_left_out = |&other: &RegId| {
                !parts.contains(&other) && info.registers[other].artificial != Some(false)
            };
            let (larger, others) = origins[reg].nested.iter().find_map(|&(index, larger)| {
                let (own, others): (Vec<_>, Vec<_>) =
                    direct(larger).into_iter().partition(|&part| part == parts[at]);
                (index.position() < declared
                    && !own.is_empty()
                    && others.iter().all(can_be_left_out))
                .then_some((larger, others))
            })?;
            joined.push(larger);
            left_out.extend(others);
            parts[at] = larger;
        }
    }
    let indices: Vec<_> = parts.into_iter().map(declared_index).collect::<Option<_>>()?;
    (indices.len() > 1).then_some(Parts { indices, joined, left_out })
}

/// For each declared index that names a contained register, but never a covered direct one from
/// which LLVM would learn its parts, those parts.
pub(super) fn needed_coverings(
    info: &RegisterInfo,
    origins: &IdVec<RegId, Origins>,
    covered: &IdVec<RegId, bool>,
    declared: usize,
) -> Vec<(SubRegIndexId, Parts)> {
    let mut settled: IdVec<SubRegIndexId, bool> =
        info.indices.ids().map(|id| id.position() >= declared).collect();
    for &(index, sub) in origins.iter().flat_map(|of| &of.direct) {
        settled[index] |= covered[sub] && origins[sub].direct.len() > 1;
    }
    let mut coverings = Vec::new();
    for (reg, of) in origins.entries() {
        for &(index, whole) in &of.contained {
            if !std::mem::replace(&mut settled[index], true) {
                coverings.extend(
                    parts_within(info, origins, (reg, whole), declared).map(|parts| (index, parts)),
                );
            }
        }
    }
    coverings
}

#[cfg(test)]
mod tests {
    use super::*;
    use reginc_tables::description::SubRegIndex;

    #[test]
    fn an_index_cannot_be_made_of_one_that_is_not_declared() {
        let [first, second, third] = [0, 1, 2].map(IndexId::new);
        for (part, is_declared) in [(second, true), (third, false)] {
            let (mut composed, mut covered) = (SubRegIndex::default(), SubRegIndex::default());
            (composed.composed_of, covered.covered_by) = (Some((first, part)), vec![part]);
            for index in [composed, covered] {
                let indices = vec![index, SubRegIndex::default()].into();
                let description = Description { indices, ..Description::default() };
                assert_eq!(can_be_written(&description), is_declared);
            }
        }
    }
}
