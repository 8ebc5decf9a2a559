//! Restores the matches that were skipped as implied: if `i` maps A into B and `j` maps B into C,
//! then `i` then `j` maps A into C.

use std::ops::Range;

use super::drafts::Draft;
use crate::bank::structure::Containment;
use crate::id_set::{IdSet, WORD_BITS, ones};
use crate::ids::{DraftId, Id, IdVec, IndexId};

/// One pass in LLVM's order, on purpose. It misses relations that need a composition which is not
/// known yet, and the tables must miss them too.
pub(super) fn add_implied_matches(drafts: &mut IdVec<DraftId, Draft>, containment: &Containment) {
    let indices = containment.indices;
    let mut targets = indices.map(|_| IdSet::default());
    for (class, draft) in drafts.entries() {
        draft.super_register_classes.iter().for_each(|(index, _)| targets[*index].insert(class));
    }
    // For each index, a row of the classes that it was found to map into the current one. After
    // the rows comes the set of the indices that have any.
    let width = drafts.len().div_ceil(WORD_BITS);
    let rows_end = width * indices.len();
    let mut found = vec![0u64; rows_end + indices.len().div_ceil(WORD_BITS)];
    // What a class in the middle adds to `found`, which is the same for all that it maps into.
    let mut additions: Vec<(usize, u64)> = Vec::new();
    let mut added_by: IdVec<DraftId, Option<Range<usize>>> = drafts.map(|_| None);
    let mut reached = vec![0u64; found.len() - rows_end];

    for &inner in containment.outermost_first {
        let before_inner = indices.map(|outer| outer.then(inner));
        additions.clear();
        added_by.iter_mut().for_each(|range| *range = None);
        for class in targets[inner].clone().iter() {
            let entries = &drafts[class].super_register_classes;
            let middles = &entries[entries.partition_point(|&(index, _)| index < inner)].1;
            for middle in middles.iter() {
                let range = added_by[middle].get_or_insert_with(|| {
                    let start = additions.len();
                    for (outer, wholes) in &drafts[middle].super_register_classes {
                        let Some(both) = before_inner[*outer].map(Id::position) else { continue };
                        reached[both / WORD_BITS] |= 1 << (both % WORD_BITS);
                        additions.extend(wholes.words().map(|(at, it)| (both * width + at, it)));
                    }
                    let reached = (rows_end..).zip(reached.iter_mut().map(std::mem::take));
                    additions.extend(reached.filter(|&(_, bits)| bits != 0));
                    start..additions.len()
                });
                additions[range.clone()].iter().for_each(|&(at, bits)| found[at] |= bits);
            }
            let (rows, reached) = found.split_at_mut(rows_end);
            for (word, bits) in reached.iter_mut().map(std::mem::take).enumerate() {
                for both in ones(bits).map(|bit| IndexId::new(word * WORD_BITS + bit)) {
                    let row = &mut rows[both.position() * width..][..width];
                    drafts[class].super_register_classes_mut(both).union_with_words(0, row);
                    targets[both].insert(class);
                    row.fill(0);
                }
            }
            added_by[class] = None;
        }
    }
}
