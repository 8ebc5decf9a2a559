//! Finds entities that traded names, which is the only way for a kept name to change its meaning.
//!
//! Two registers that trade encodings, or places in a class, are still the same two registers. A
//! swap is proved only if it explains two independent aspects better than the names do, and none
//! worse.

use std::collections::BTreeMap;

use rayon::prelude::*;
use reginc_inc::Id;
use rustc_hash::FxHashMap;

use super::pairs::{MOST_PAIRS, Matching, OldOrNew};

/// What is known of an entity, in terms that both sides share.
#[derive(PartialEq)]
pub(super) struct Fingerprint {
    /// What must be the same under any name.
    pub core: u64,
    /// Sets of facts.
    pub aspects: Vec<Vec<u64>>,
}

/// How many facts only one of two ascending lists has.
fn distance(a: &[u64], b: &[u64]) -> usize {
    let only = |a: &[u64], b: &[u64]| a.iter().filter(|it| b.binary_search(it).is_err()).count();
    if a == b { 0 } else { only(a, b) + only(b, a) }
}

/// Whether `old` is plainly `other`, and not its namesake.
fn proves(old: &Fingerprint, namesake: &Fingerprint, other: &Fingerprint) -> bool {
    let aspects = old.aspects.iter().zip(&namesake.aspects).zip(&other.aspects);
    let mut votes =
        aspects.map(|((old, kept), other)| distance(old, kept).cmp(&distance(old, other)));
    let count = |count, vote: std::cmp::Ordering| vote.is_ge().then_some(count + vote as i8);
    votes.try_fold(0, count).is_some_and(|count| count >= 2)
}

/// The true pairs among those that were matched by name. No swap can involve two namesakes that
/// `are_alike`, which spares their fingerprints.
pub(super) fn find<I: Id + Send + Sync>(
    matching: &Matching<I>,
    are_alike: impl Fn(I, I) -> bool + Sync,
    fingerprint: impl Fn(OldOrNew, I) -> Fingerprint + Sync,
) -> Vec<(I, I)> {
    let namesakes =
        matching.pairs().filter(|&(a, b)| matching.old_names[a] == matching.new_names[b]);
    let namesakes = Vec::from_iter(namesakes).into_par_iter().with_min_len(1024);
    let suspects = namesakes.filter(|ids| !are_alike(ids.0, ids.1)).filter_map(|ids| {
        let (mut old, mut new) =
            (fingerprint(OldOrNew::Old, ids.0), fingerprint(OldOrNew::New, ids.1));
        // Most entities keep even the order of their facts, which then need no sorting.
        if old != new {
            old.aspects.iter_mut().chain(&mut new.aspects).for_each(|it| it.sort_unstable());
        }
        (old != new).then_some((ids, old, new))
    });
    let suspects: Vec<_> = suspects.collect();
    let mut by_core = FxHashMap::<u64, Vec<usize>>::default();
    for (at, (_, _, new)) in suspects.iter().enumerate() {
        by_core.entry(new.core).or_default().push(at);
    }
    // For each suspect, the one whose name it has taken.
    let taken = suspects.iter().enumerate().filter_map(|(at, (_, old, namesake))| {
        let others = by_core.get(&old.core).filter(|all| all.len().pow(2) <= MOST_PAIRS)?;
        let proved = others.iter().filter(|&&other| proves(old, namesake, &suspects[other].2));
        // Of two that fit alike, the better one has taken this one's name in turn.
        let misfit = |other: usize| {
            let (_, was, is) = &suspects[other];
            let distances = old.aspects.iter().zip(&is.aspects).map(|(a, b)| distance(a, b));
            (distances.sum::<usize>(), was.core != namesake.core)
        };
        let mut proved = Vec::from_iter(proved.map(|&other| (misfit(other), other)));
        proved.sort_unstable();
        let &(least, best) = proved.first()?;
        proved.get(1).is_none_or(|next| next.0 > least).then_some((at, best))
    });
    let taken: BTreeMap<usize, usize> = taken.collect();
    let is_in_ring = |start: &usize| {
        let ring = std::iter::successors(taken.get(start), |at| taken.get(at));
        ring.take(MOST_PAIRS.isqrt()).any(|at| at == start)
    };
    let rings = taken.iter().filter(|(at, _)| is_in_ring(at));
    rings.map(|(&at, &other)| (suspects[at].0.0, suspects[other].0.1)).collect()
}
