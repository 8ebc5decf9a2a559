//! Restores the matches that were skipped as implied: if `i` maps A into B and `j` maps B into C,
//! then `i` then `j` maps A into C.

use super::drafts::Draft;
use crate::bank::structure::Structure;
use crate::id_set::{IdSet, WORD_BITS};
use crate::ids::{DraftId, IdVec};

/// One pass in LLVM's order, on purpose. It misses relations that need a composition which is not
/// known yet, and the tables must miss them too.
pub(super) fn add_implied_matches(drafts: &mut IdVec<DraftId, Draft>, structure: &Structure) {
    let indices = &structure.early_indices;
    let mut targets = indices.map(|_| IdSet::default());
    for (class, draft) in drafts.entries() {
        draft.super_register_classes.iter().for_each(|(index, _)| targets[*index].insert(class));
    }
    // For each index in `reached`, the classes that it was found to map into the current one.
    let width = drafts.len().div_ceil(WORD_BITS);
    let mut found = indices.map(|_| vec![0; width]);
    let (mut reached, mut is_reached) = (Vec::new(), indices.map(|_| false));

    for &inner in &structure.outermost_first {
        let before_inner = indices.map(|outer| outer.then(inner));
        for class in targets[inner].clone().iter() {
            let entries = &drafts[class].super_register_classes;
            let middles = &entries[entries.partition_point(|&(index, _)| index < inner)].1;
            for middle in middles.iter() {
                for (outer, wholes) in &drafts[middle].super_register_classes {
                    let Some(both) = before_inner[*outer] else { continue };
                    if !std::mem::replace(&mut is_reached[both], true) {
                        reached.push(both);
                    }
                    let row = &mut found[both];
                    wholes.words().for_each(|(at, bits)| row[at] |= bits);
                }
            }
            for both in reached.drain(..) {
                drafts[class].super_register_classes_mut(both).union_with_words(0, &found[both]);
                targets[both].insert(class);
                found[both].fill(0);
                is_reached[both] = false;
            }
        }
    }
}
