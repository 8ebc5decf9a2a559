//! Decodes what the file says of each sub-register index: its bits, lanes and compositions.

use super::Decoder;
use super::values::Link;
use crate::cursor::{Cursor, between};
use crate::layout::{RANGES_BY_MODE, WIDE_RANGES};
use crate::{
    BitRange, ByIndex, Cell, Composition, Id, LaneTransform, List, Part, TableId, TableKind,
};

impl<'a> Decoder<'a> {
    pub(super) fn indices(&mut self) {
        if self.info.indices.is_empty() {
            return;
        }
        self.check_pooled_index_names();
        self.ranges();
        self.composition();
        self.lane_transforms();
        if let Some(table) = self.table(TableKind::IndexLaneMasks) {
            let masks = self.column(table, self.info.indices.len() + 1, Self::lanes);
            for (index, &mask) in self.info.indices.iter_mut().zip(&masks[1..]) {
                index.lane_mask = Some(mask);
            }
        }
    }

    /// Whether the text tells how many indices there are. A lone MC part does only at its end, and
    /// an excerpt may not at all.
    pub(super) fn knows_indices(&self) -> bool {
        let listing = [Part::Enums, Part::McDesc, Part::TargetDesc];
        !self.info.indices.is_empty() || listing.into_iter().any(|it| self.input.is_complete(it))
    }

    fn check_pooled_index_names(&mut self) {
        let Some(table) = self.table(TableKind::IndexNameOffsets) else { return };
        let Some(pool) = self.strings(TableKind::IndexStrings) else { return };
        let offsets = self.column(table, self.info.indices.len(), Self::number);
        for (position, (id, offset)) in self.info.indices.ids().zip(offsets).enumerate() {
            let link =
                Link { list: (List::IndexName, position), offset, pointer: table.at(position) };
            self.check_name(&pool, link, &self.info.indices[id].name.clone());
        }
    }

    fn ranges(&mut self) {
        let Some(table) = self.table(TableKind::IndexRanges) else { return };
        let unknown = if self.layout.has(WIDE_RANGES) { u32::MAX } else { u16::MAX.into() };
        let per_mode = self.info.indices.len() + 1;
        let count = self.rows(table, None, |this, row, fields| {
            let mut field = |field: usize| {
                Some(this.number(table.field(row, field), fields[field])).filter(|&n| n != unknown)
            };
            let range = BitRange { offset: field(0), size: field(1) };
            if let Some(id) = this.info.indices.id(row % per_mode) {
                this.info.indices[id].ranges.push(range);
            }
        });
        let infos = self.table(TableKind::ClassInfos);
        let modes = infos.filter(|_| self.layout.has(RANGES_BY_MODE));
        let modes = modes.map_or(1, |infos| self.mode_comments(infos).len().max(1));
        if infos.is_some() || !self.layout.has(RANGES_BY_MODE) {
            self.check_count(table, count, modes * per_mode);
            if self.spend(table, modes * per_mode * 4) {
                let indices = self.info.indices.iter_mut();
                indices.for_each(|index| index.ranges.resize(modes, BitRange::default()));
            }
        }
    }

    /// A table with one column per index, and `count` rows if that is known.
    pub(super) fn rows_by_index<I: Id>(
        &mut self,
        table: TableId,
        count: Option<usize>,
        mut parse: impl FnMut(&mut Self, Cell, &'a [u8]) -> Option<I>,
    ) -> Vec<ByIndex<I>> {
        let width = self.info.indices.len();
        let mut rows = Vec::new();
        let found = self.rows(table, Some(width), |this, row, fields| {
            let cells = fields.iter().enumerate().map(|(field, &text)| match text {
                b"0" => None,
                _ => parse(this, table.field(row, field), text),
            });
            let cells: ByIndex<I> = cells.collect();
            if this.spend(table, (row - rows.len()) * width) {
                rows.resize_with(row, || vec![None; width].into());
                rows.push(cells);
            }
        });
        let count = count.unwrap_or(found.max(1));
        self.check_count(table, found, count);
        if self.spend(table, count.saturating_sub(rows.len()) * width) {
            rows.resize_with(count, || vec![None; width].into());
        }
        rows
    }

    fn composition(&mut self) {
        let Some(table) = self.table(TableKind::Compositions) else { return };
        let count = self.info.indices.len();
        let rows = self.rows_by_index(table, None, Self::index);
        let row_of = match self.table(TableKind::CompositionRowMap) {
            None => vec![0; count],
            Some(map) => self.column(map, count, |this, cell, text| {
                let row = Some(this.number(cell, text)).filter(|&row| row < rows.len());
                this.parsed(row, cell, text, "a row of the composition table")
            }),
        };
        let reverse = self.table(TableKind::ReverseCompositions);
        let reverse =
            reverse.map(|table| self.rows_by_index(table, Some(count), Self::index).into());
        self.info.composition = Some(Composition { row_of: row_of.into(), rows, reverse });
    }

    fn lane_transforms(&mut self) {
        let Some(steps) = self.table(TableKind::LaneTransforms) else { return };
        let Some(starts) = self.table(TableKind::LaneTransformStarts) else { return };
        let pool = self.pool(steps, |this, cell, text| {
            let mut fields = Cursor::new(text, 1);
            let mask = this.lanes(cell, fields.next().unwrap_or(text));
            LaneTransform { mask, rotate_left: this.number(cell, fields.next().unwrap_or(text)) }
        });
        // Up to LLVM 14 an entry is `&LaneMaskComposeSequences[N]`.
        let offsets = self.column(starts, self.info.indices.len(), |this, cell, text| {
            this.number(cell, between(text, "[", "]").unwrap_or(text))
        });
        for (id, offset) in self.info.indices.ids().zip(offsets) {
            let list = (List::LaneTransforms, id.position());
            let link = Link { list, offset, pointer: starts.at(id.position()) };
            let entries = self.terminated(&pool, link, 0, |step| step.mask == 0);
            self.info.indices[id].lane_transforms = Some(pool.values[entries].to_vec());
        }
    }
}
