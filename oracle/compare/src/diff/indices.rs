//! Compares sub-register indices: their bits and how they compose.

use reginc_inc::{Composition, EntityKind, ModeId, SubRegIndexId};
use reginc_target::structure::show_range;

use super::change::Kind;
use super::log::{Log, Origin, Subject};
use super::pairing::Pairing;
use super::reach::Reach;

/// An old and a new ID of the same index.
pub(super) type IndexPair = (SubRegIndexId, SubRegIndexId);

impl Pairing<'_> {
    pub(super) fn index_subject(&self, (old, new): IndexPair) -> Subject<'_> {
        let inferred = self.old.inferred_index[old] && self.new.inferred_index[new];
        Subject { inferred, ..self.indices.subject(EntityKind::Index, old, new) }
    }

    /// Declared indices are in the order of their names, and invented ones in that of the registers
    /// that need them.
    pub(super) fn renames_reorder_indices(&self) -> bool {
        let Self { registers, indices, new, .. } = self;
        let renames_register = new.info.registers.ids().any(|id| registers.is_renamed(id));
        let mut moved = indices.pairs().filter(|(from, to)| from != to).map(|(_, to)| to);
        moved.any(|id| indices.is_renamed(id) || (renames_register && new.inferred_index[id]))
    }

    /// The indices that can follow one another on both sides. Other entries of the tables hold
    /// leftovers, which mean nothing.
    pub(super) fn composable(&self) -> Vec<(IndexPair, IndexPair)> {
        let before = self.old.composable();
        let paired = |new| Some((self.indices.to_old(new)?, new));
        let pairs = self.new.composable().into_iter();
        let pairs = pairs.filter_map(|(first, second)| paired(first).zip(paired(second)));
        pairs.filter(|(first, second)| before.binary_search(&(first.0, second.0)).is_ok()).collect()
    }
}

pub(super) fn compare(
    pairing: &Pairing,
    reach: &Reach,
    composable: &[(IndexPair, IndexPair)],
    log: &mut Log,
) {
    let Pairing { old, new, indices, .. } = pairing;
    log.roster(EntityKind::Index, indices, |side, id| {
        let inferred = side.pick(old, new).inferred_index[id];
        let is_named_anew = indices.shared(side, id).is_some()
            && pairing.mentions_renamed(side, indices.name(side, id));
        Origin { inferred, explained: inferred && (is_named_anew || reach.structure_changed) }
    });
    log.numbering(EntityKind::Index, indices);

    let (inferred, declared): (Vec<_>, Vec<_>) =
        indices.pairs().partition(|&pair| pairing.index_subject(pair).inferred);
    let start = log.changes.len();
    declared.into_iter().for_each(|pair| compare_range(pairing, pair, false, log));
    let moved: Vec<String> =
        log.changes[start..].iter().map(|change| change.name.clone()).collect();
    for pair in inferred {
        let name = &indices.new_names[pair.1];
        compare_range(pairing, pair, moved.iter().any(|part| name.contains(part)), log);
    }
    for pair in indices.pairs() {
        let (a, b) = (&old.info.indices[pair.0], &new.info.indices[pair.1]);
        super::compare_namespace(
            pairing,
            pairing.index_subject(pair),
            &a.namespace,
            &b.namespace,
            log,
        );
    }
    if indices.pairs().next().is_some() && !composable.is_empty() {
        let tables = (old.info.composition.as_ref(), new.info.composition.as_ref());
        if let Some(tables) = log.both(EntityKind::Index, Kind::Composition, tables.0, tables.1) {
            compare_composition(pairing, tables, composable, reach.structure_changed, log);
        }
    }
}

fn compare_range(pairing: &Pairing, (from, to): IndexPair, effect: bool, log: &mut Log) {
    let Pairing { old, new, modes, .. } = pairing;
    let default = (old.range(from, ModeId(0)), new.range(to, ModeId(0)));
    let Some(default) = log.both(EntityKind::Index, Kind::Range, default.0, default.1) else {
        return;
    };
    let others =
        modes.pairs().filter(|pair| pair.1 != ModeId(0)).filter_map(|(old_mode, new_mode)| {
            Some((
                modes.new_names[new_mode].as_str(),
                (old.range(from, old_mode)?, new.range(to, new_mode)?),
            ))
        });
    let values = [("Default", default)].into_iter().chain(others);
    let values = values.map(|(mode, (old, new))| (mode, show_range(old), show_range(new)));
    log.scoped(pairing.index_subject((from, to)), Kind::Range, &values.collect::<Vec<_>>(), effect);
}

fn compare_composition(
    pairing: &Pairing,
    (old, new): (&Composition, &Composition),
    composable: &[(IndexPair, IndexPair)],
    effect: bool,
    log: &mut Log,
) {
    let indices = &pairing.indices;
    // The reverse table is made from merged rows, whose leftovers depend on the order of indices.
    let is_reordered = pairing.renames_reorder_indices();
    let reverse = old.reverse.as_ref().zip(new.reverse.as_ref());
    for &(first, second) in composable {
        let mut compare =
            |before: Option<_>, after: Option<_>, word: &str, at: SubRegIndexId, effect| {
                let same = indices.same(before, after);
                if !same {
                    let [old, new] = indices.show_both(before.as_slice(), after.as_slice());
                    let change =
                        log.push(pairing.index_subject(first), Kind::Composition, old, new);
                    change.scope = format!("{word} {}", indices.new_names[at]);
                    change.effect = effect;
                }
                same
            };
        let (before, after) = (old.get(first.0, second.0), new.get(first.1, second.1));
        if compare(before, after, "then", second.1, effect)
            && let Some(((old, new), (before, after))) = reverse.zip(before.zip(after))
        {
            compare(
                old[first.0][before],
                new[first.1][after],
                "reversed from",
                after,
                effect || is_reordered,
            );
        }
    }
}
