//! The sub-register indices: the declared ones, and those invented to name a nested or
//! concatenated sub-register.

use rustc_hash::FxHashMap;

use super::why::{IndexCause, Site};
use crate::behaviour::Behaviour;
use crate::description::{BitRange, Description};
use crate::ids::{Id, IdVec, IndexId, ModeId};
use crate::limits;
use crate::problem::{Problem, Subject};
use crate::release::Release;

/// A declared or inferred sub-register index.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Index {
    /// The name in the enum.
    pub name: String,
    /// Why the index exists.
    pub cause: IndexCause,
    /// The declared index that the name begins with, and that the namespace comes from.
    pub origin: IndexId,
    /// The selected bits in each mode, as stored in the release's fields.
    pub ranges: IdVec<ModeId, StoredRange>,
    /// Whether the index only ever selects artificial registers.
    pub artificial: bool,
    /// Whether some register that has this index is not covered by its sub-registers.
    pub(super) in_uncovered_register: bool,
    /// The smaller indices that this one is made of, if that is known.
    pub(super) parts: Vec<IndexId>,
    /// This index followed by each inner one; no longer than it has to be.
    then: Vec<Option<IndexId>>,
}

/// A range of bits. A field with all bits set is unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoredRange {
    /// The first bit.
    pub offset: u32,
    /// The number of bits.
    pub size: u32,
}

impl Index {
    fn new(
        name: String,
        cause: IndexCause,
        origin: IndexId,
        ranges: IdVec<ModeId, StoredRange>,
    ) -> Self {
        Self {
            name,
            cause,
            origin,
            ranges,
            artificial: true,
            in_uncovered_register: false,
            parts: Vec::new(),
            then: Vec::new(),
        }
    }

    /// The index that selects what `inner` selects within this one.
    #[inline]
    pub fn then(&self, inner: IndexId) -> Option<IndexId> {
        *self.then.get(inner.position())?
    }

    /// Each inner index that this one composes with, in order, and the result.
    pub fn compositions(&self) -> impl DoubleEndedIterator<Item = (IndexId, IndexId)> {
        self.then
            .iter()
            .enumerate()
            .filter_map(|(inner, both)| Some((IndexId::new(inner), (*both)?)))
    }

    /// Whether the index composes with none, and so is a lane of its own.
    pub fn is_leaf(&self) -> bool {
        self.then.is_empty()
    }
}

/// The indices while more may still be invented.
pub(super) struct IndexTable {
    pub all: IdVec<IndexId, Index>,
    by_parts: FxHashMap<Vec<IndexId>, IndexId>,
    /// Whether composing could still tell an index its offset. Spares the hot path the ranges.
    pub lacks_offset: IdVec<IndexId, bool>,
    release: Release,
}

impl IndexTable {
    pub fn declared(description: &Description, release: Release) -> Result<Self, Problem> {
        let store = |range: &BitRange| StoredRange {
            offset: range.offset as u32 & release.unknown_range(),
            size: range.size as u32 & release.unknown_range(),
        };
        let (all, by_parts, lacks_offset) = Default::default();
        let mut table = Self { all, by_parts, lacks_offset, release };
        for (id, index) in description.indices.entries() {
            table.add(Index::new(
                index.name.clone(),
                IndexCause::Declared,
                id,
                index.ranges.map(store),
            ))?;
            table.all[id].parts.clone_from(&index.covered_by);
        }
        for (id, index) in description.indices.entries() {
            let Some((outer, inner)) = index.composed_of else { continue };
            let first = table.record_composition(outer, inner, id);
            if first != id {
                let other = &table.all[first].name;
                let message = format!("{} and {other} have the same ComposedOf", index.name);
                return Err(Problem::new(Subject::Index(id), message));
            }
        }
        Ok(table)
    }

    fn add(&mut self, index: Index) -> Result<IndexId, Problem> {
        Problem::check_limit("sub-register indices", self.all.len() + 1, limits::INDICES)?;
        Problem::check_limit("bytes in an index name", index.name.len(), limits::NAME_LENGTH)?;
        let unknown = self.release.unknown_range();
        self.lacks_offset.push(index.ranges.iter().any(|range| range.offset == unknown));
        Ok(self.all.push(index))
    }

    /// Notes that `outer` then `inner` is `both`, and returns the first answer ever noted.
    #[inline]
    pub fn record_composition(&mut self, outer: IndexId, inner: IndexId, both: IndexId) -> IndexId {
        if self.lacks_offset[both] {
            self.derive_ranges(outer, inner, both);
        }
        let row = &mut self.all[outer].then;
        if row.len() <= inner.position() {
            row.resize(inner.position() + 1, None);
        }
        *row[inner.position()].get_or_insert(both)
    }

    /// Fills in the unknown offsets of `both`, even if it is declared or loses the composition.
    fn derive_ranges(&mut self, outer: IndexId, inner: IndexId, both: IndexId) {
        let unknown = self.release.unknown_range();
        for mode in self.all[both].ranges.ids() {
            let (outer, inner) = (self.all[outer].ranges[mode], self.all[inner].ranges[mode]);
            let range = &mut self.all[both].ranges[mode];
            if range.offset == unknown && outer.offset != unknown && inner.offset != unknown {
                let offset = outer.offset.wrapping_add(inner.offset) & unknown;
                *range = StoredRange { offset, size: inner.size };
            }
        }
        self.lacks_offset[both] = self.all[both].ranges.iter().any(|range| range.offset == unknown);
    }

    /// The index for `outer` then `inner`, invented if there is none.
    pub fn composition(
        &mut self,
        outer: IndexId,
        inner: IndexId,
        site: Site,
    ) -> Result<IndexId, Problem> {
        let first = &self.all[outer];
        if let Some(both) = first.then(inner) {
            return Ok(both);
        }
        let unknown = self.release.unknown_range();
        let both = self.add(Index::new(
            format!("{}_then_{}", first.name, self.all[inner].name),
            IndexCause::Composed { outer, inner, site },
            first.origin,
            first.ranges.map(|_| StoredRange { offset: unknown, size: unknown }),
        ))?;
        Ok(self.record_composition(outer, inner, both))
    }

    /// The index made of `parts`, invented if there is none. `parts` must not be empty.
    pub fn concatenation(&mut self, parts: &[IndexId], site: Site) -> Result<IndexId, Problem> {
        if let Some(&whole) = self.by_parts.get(parts) {
            return Ok(whole);
        }
        let first = &self.all[parts[0]];
        let names: Vec<&str> = parts.iter().map(|&part| self.all[part].name.as_str()).collect();
        let ranges = first.ranges.ids().map(|mode| self.joined_range(parts, mode)).collect();
        let cause = IndexCause::Concatenated { parts: parts.to_vec(), site };
        let whole = self.add(Index::new(names.join("_"), cause, first.origin, ranges))?;
        self.all[whole].parts = parts.to_vec();
        self.by_parts.insert(parts.to_vec(), whole);
        Ok(whole)
    }

    fn joined_range(&self, parts: &[IndexId], mode: ModeId) -> StoredRange {
        let unknown = self.release.unknown_range();
        let spreads =
            |size: u32| self.release.has(Behaviour::UnknownSizeSpreads) && size == unknown;
        let ranges: Vec<_> = parts.iter().map(|&part| self.all[part].ranges[mode]).collect();
        let contiguous = ranges.windows(2).all(|pair| {
            !spreads(pair[0].size) && pair[1].offset == pair[0].offset.wrapping_add(pair[0].size)
        });
        let size = ranges.iter().fold(0, |sum, range| {
            if spreads(sum) || spreads(range.size) { unknown } else { sum.wrapping_add(range.size) }
        });
        let offset = if contiguous { ranges[0].offset } else { unknown };
        StoredRange { offset, size: size & unknown }
    }

    /// Breaks all parts down into indices that have none, so that an index can be found by them.
    pub fn flatten_parts(&mut self) -> Result<(), Problem> {
        for id in self.all.ids() {
            self.flatten(id, 0)?;
            if !self.all[id].parts.is_empty() {
                self.by_parts.entry(self.all[id].parts.clone()).or_insert(id);
            }
        }
        Ok(())
    }

    fn flatten(&mut self, id: IndexId, depth: usize) -> Result<(), Problem> {
        if depth > limits::NESTING {
            let message = format!("sub-register index {} is a part of itself", self.all[id].name);
            return Err(Problem::new(Subject::Index(id), message));
        }
        let mut flat = Vec::new();
        for part in self.all[id].parts.clone() {
            self.flatten(part, depth + 1)?;
            self.push_smallest_parts(part, &mut flat);
            Problem::check_limit("parts in one index", flat.len(), limits::REGISTERS)?;
        }
        self.all[id].parts = flat;
        Ok(())
    }

    /// Appends the parts of `id`, or `id` itself if it has none.
    #[inline]
    pub fn push_smallest_parts(&self, id: IndexId, parts: &mut Vec<IndexId>) {
        match self.all[id].parts.as_slice() {
            [] => parts.push(id),
            smaller => parts.extend_from_slice(smaller),
        }
    }
}

/// All indices, each before those that composing it leads to.
///
/// Many orders have that property. This one is LLVM's reverse post-order, which decides the names
/// of inferred classes.
pub(super) fn outermost_first(indices: &IdVec<IndexId, Index>) -> Vec<IndexId> {
    let mut seen = indices.map(|_| false);
    let mut order = Vec::new();
    let mut path = Vec::new();
    for root in indices.ids().rev() {
        let mut next = Some(root);
        loop {
            if let Some(id) = next.filter(|&id| !std::mem::replace(&mut seen[id], true)) {
                path.push((id, indices[id].compositions().rev()));
            }
            let Some((id, results)) = path.last_mut() else { break };
            next = results.next().map(|(_, both)| both);
            if next.is_none() {
                order.push(*id);
                path.pop();
            }
        }
    }
    order.reverse();
    order
}
