//! Recovers which indices were declared, and what they were declared to compose or cover.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use reginc_inc::{Id, IdVec, RegId, RegisterInfo, SubRegIndexId};
use reginc_tables::NameOrder;
use rustc_hash::FxHashSet;

use super::nesting::{Origins, listed};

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
    let is_composed = Vec::from_iter(indices.iter().map(|index| index.name.contains("_then_")));
    for of in origins {
        let composed = of.nested.iter().filter(|(index, _)| is_composed[index.position()]);
        composed
            .chain(&of.contained)
            .for_each(|(index, _)| is_as_invented[index.position()] = true);
    }
    let names: FxHashSet<&str> = indices.iter().map(|index| index.name.as_str()).collect();
    let looks_declared = |&at: &usize| {
        !is_as_invented[at] || !is_compound(&indices[SubRegIndexId::from_position(at)].name, &names)
    };
    (used_directly..sorted).rfind(looks_declared).map_or(used_directly, |last| last + 1)..=sorted
}

/// Whether `name` is two or more of `names`, joined by `_` or `_then_`.
fn is_compound(name: &str, names: &FxHashSet<&str>) -> bool {
    let mut starts = vec![0];
    for (end, _) in name.match_indices('_') {
        if starts.iter().any(|&start| name.get(start..end).is_some_and(|part| names.contains(part)))
        {
            starts.push(end + 1);
            starts.extend(name[end..].starts_with("_then_").then_some(end + "_then_".len()));
        }
    }
    starts[1..].iter().any(|&start| names.contains(&name[start..]))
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

pub(super) fn composes_to(info: &RegisterInfo, (outer, inner): Pair) -> Option<SubRegIndexId> {
    info.composition.as_ref()?.get(outer, inner)
}

/// The indices that `whole`'s direct sub-registers have within `reg`, if they are all declared.
pub(super) fn parts_within(
    info: &RegisterInfo,
    origins: &IdVec<RegId, Origins>,
    (reg, whole): (RegId, RegId),
    declared: usize,
) -> Option<Vec<SubRegIndexId>> {
    let mut parts = Vec::new();
    let mut pending: Vec<RegId> =
        origins[whole].direct.iter().rev().map(|&(_, part)| part).collect();
    // Bounded, in case a damaged file has a register inside itself.
    for _ in 0..=origins[whole].nested.len() {
        let Some(part) = pending.pop() else { break };
        let (index, _) = listed(info, reg).find(|&(_, sub)| sub == part)?;
        if index.position() < declared {
            parts.push(index);
        } else if origins[part].direct.len() > 1 {
            pending.extend(origins[part].direct.iter().rev().map(|&(_, smaller)| smaller));
        } else {
            return None;
        }
    }
    (parts.len() > 1).then_some(parts)
}

/// For each declared index that names a contained register, but never a covered direct one from
/// which LLVM would learn its parts, those parts.
pub(super) fn needed_coverings(
    info: &RegisterInfo,
    origins: &IdVec<RegId, Origins>,
    covered: &IdVec<RegId, bool>,
    declared: usize,
) -> Vec<(SubRegIndexId, Vec<SubRegIndexId>)> {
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
