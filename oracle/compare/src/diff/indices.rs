//! Compares sub-register indices: their bits and how they compose.

use reginc_inc::{Composition, EntityKind, IdSet, ModeId, SubRegIndexId};
use reginc_target::structure::show_range;

use super::Kind;
use super::log::{Log, Subject};
use crate::matching::Pairing;

/// An old and a new ID of the same index.
pub(super) type IndexPair = (SubRegIndexId, SubRegIndexId);

impl Pairing<'_> {
    pub(super) fn index_subject(&self, (old, new): IndexPair) -> Subject<'_> {
        let inferred = self.old.inferred_index[old] && self.new.inferred_index[new];
        Subject { inferred, ..self.indices.subject(EntityKind::Index, old, new) }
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

pub(super) fn compare(pairing: &Pairing, composable: &[(IndexPair, IndexPair)], log: &mut Log) {
    let Pairing { old, new, indices, .. } = pairing;
    log.roster(EntityKind::Index, indices, |side, id| side.pick(old, new).inferred_index[id]);
    log.numbering(EntityKind::Index, indices);
    // An index's own namespace is printed only where it is the result of a composition.
    let [old_results, new_results] = [old, new].map(|side| {
        let rows = side.info.composition.iter().flat_map(|table| &table.rows);
        IdSet::from_iter(rows.flatten().flatten().copied())
    });
    for pair in indices.pairs() {
        compare_range(pairing, pair, log);
        if old_results.contains(pair.0) != new_results.contains(pair.1) {
            continue;
        }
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
            compare_composition(pairing, tables, composable, log);
        }
    }
}

fn compare_range(pairing: &Pairing, (from, to): IndexPair, log: &mut Log) {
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
    log.scoped(pairing.index_subject((from, to)), Kind::Range, &values.collect::<Vec<_>>());
}

fn compare_composition(
    pairing: &Pairing,
    (old, new): (&Composition, &Composition),
    composable: &[(IndexPair, IndexPair)],

    log: &mut Log,
) {
    let indices = &pairing.indices;
    let reverse = old.reverse.as_ref().zip(new.reverse.as_ref());
    for &(first, second) in composable {
        let mut compare = |before: Option<_>, after: Option<_>, word: &str, at: SubRegIndexId| {
            let same = indices.same(before, after);
            if !same {
                let [old, new] = indices.show_both(before.as_slice(), after.as_slice());
                let change = log.push(pairing.index_subject(first), Kind::Composition, old, new);
                change.scope = format!("{word} {}", indices.new_names[at]);
            }
            same
        };
        let (before, after) = (old.get(first.0, second.0), new.get(first.1, second.1));
        if compare(before, after, "then", second.1)
            && let Some(((old, new), (before, after))) = reverse.zip(before.zip(after))
        {
            compare(old[first.0][before], new[first.1][after], "reversed from", after);
        }
    }
}
