//! Packs how indices compose: shared rows of results, and shared sequences of lane moves.

use rustc_hash::FxHashMap;

use crate::bank::{Index, LaneMove, Structure};
use crate::ids::{IdVec, IndexId};

/// A result for each inner index.
pub(crate) type Row = IdVec<IndexId, Option<IndexId>>;

pub(crate) struct CompositionTables {
    /// Each index is merged into the first row that does not contradict it, so a pair that does
    /// not compose holds another index's result.
    pub rows: Vec<Row>,
    pub row_of: IdVec<IndexId, usize>,
    /// The distinct sequences of moves with their offsets, each followed by a terminator.
    pub sequences: Vec<(usize, Vec<LaneMove>)>,
    pub sequence_of: IdVec<IndexId, usize>,
}

impl CompositionTables {
    pub fn pack(structure: &Structure) -> Self {
        let indices = &structure.indices;
        let mut rows: Vec<Row> = Vec::new();
        let row_of = indices.map(|index: &Index| {
            let results: Vec<_> = index.compositions().collect();
            let agrees = |row: &Row| {
                results.iter().all(|&(inner, both)| row[inner].is_none_or(|held| held == both))
            };
            let at = rows.iter().position(agrees).unwrap_or(rows.len());
            rows.resize_with(rows.len().max(at + 1), || indices.map(|_| None));
            results.iter().for_each(|&(inner, both)| rows[at][inner] = Some(both));
            at
        });

        let (mut sequences, mut size) = (Vec::new(), 0);
        let mut offsets = FxHashMap::default();
        let sequence_of = structure.lanes.moves.iter().map(|moves| {
            *offsets.entry(moves).or_insert_with(|| {
                let offset = size;
                sequences.push((offset, moves.clone()));
                size += moves.len() + 1;
                offset
            })
        });
        let sequence_of = sequence_of.collect();
        Self { rows, row_of, sequences, sequence_of }
    }
}

/// For each result, the first inner index that gives it.
pub(crate) fn reversed(row: &Row) -> Row {
    let mut reversed = row.map(|_| None);
    for (inner, both) in row.entries().rev() {
        if let Some(both) = *both {
            reversed[both] = Some(inner);
        }
    }
    reversed
}
