//! What the target part says of sub-register indices: ranges, composition and lanes.

use super::decoder::{Decoder, entries, fields};
use super::{Result, Role, Table, Value};
use crate::{BitRange, Composition, IdVec, LaneTransform};

/// Where each release keeps the steps of its lane transforms, and the pointers to them.
const TRANSFORMS: [(&str, &str); 2] = [
    ("composeSubRegIndexLaneMaskImpl::Seqs", "composeSubRegIndexLaneMaskImpl::CompositeSequences"),
    ("LaneMaskComposeSequences", "CompositeSequences"),
];

pub(super) fn decode(decoder: &mut Decoder) -> Result<()> {
    if let Some(table) = decoder.take("SubRegIdxRanges", Role::IndexRanges) {
        for (id, at, row) in decoder.per_id(table, decoder.info.indices.len()) {
            let Some(range) = decoder.row::<2>(at, row) else { continue };
            let [offset, size] = range.each_ref().map(|bits| {
                let bits = decoder.number::<i32>(at, bits).map(|bits| bits as u16);
                bits.filter(|&bits| bits != u16::MAX).map(u32::from)
            });
            decoder.info.indices[id].ranges = vec![BitRange { offset, size }];
        }
    }
    if let Some(table) = decoder.take("SubRegIndexLaneMaskTable", Role::IndexLanes) {
        let masks = decoder.per_id(table, decoder.info.indices.len());
        for (at, lanes) in entries(table).take(1) {
            decoder.expect_count(at, "the mask of all lanes", lanes, u32::MAX as usize);
        }
        for (id, at, lanes) in masks {
            decoder.info.indices[id].lane_mask = decoder.number(at, lanes);
        }
    }
    if decoder.has_role(Role::IndexLanes) || decoder.has_role(Role::UnitLanes) {
        decoder.info.lane_bits = Some(32);
    }
    for (steps, starts) in TRANSFORMS {
        if let Some(steps) = decoder.take(steps, Role::LaneSteps) {
            let starts = decoder.require(starts, Role::LaneSteps, steps)?;
            decode_transforms(decoder, steps, starts)?;
        }
    }
    if let Some(rows) = decoder.take("composeSubRegIndicesImpl::Rows", Role::Composition) {
        decode_rows(decoder, rows)?;
    } else if let Some(cases) = decoder.take("composeSubRegIndices", Role::Composition) {
        decode_cases(decoder, cases)?;
    }
    Ok(())
}

fn decode_transforms(decoder: &mut Decoder, steps: &Table, starts: &Table) -> Result<()> {
    decoder.expect_length(starts, decoder.info.indices.len());
    let end = Value::Row(vec![Value::Number(0); 2]);
    for (id, (at, start)) in decoder.info.indices.ids().zip(entries(starts)) {
        let offset = if let Value::Offset(_, offset) = start { Some(*offset) } else { None };
        let run = decoder.run(at, steps, offset, &end)?.into_iter().filter_map(|(at, step)| {
            let [mask, rotation] = decoder.row(at, step)?;
            let rotate_left = decoder.number(at, rotation)?;
            Some(LaneTransform { mask: decoder.number(at, mask)?, rotate_left })
        });
        let transforms = run.collect();
        decoder.info.indices[id].lane_transforms = Some(transforms);
    }
    Ok(())
}

/// From LLVM 3.2: merged rows, and for several a map to them.
fn decode_rows(decoder: &mut Decoder, table: &Table) -> Result<()> {
    let count = decoder.info.indices.len();
    decoder.spend(table, table.cells.len() * count)?;
    let rows = entries(table).map(|(at, row)| decoder.per_index(fields(at, row), Decoder::index));
    let rows = Vec::from_iter(rows);
    let mut row_of = vec![0; count];
    if let Some(map) = decoder.take("composeSubRegIndicesImpl::RowMap", Role::Composition) {
        decoder.expect_length(map, count);
        for (slot, (at, value)) in row_of.iter_mut().zip(entries(map)) {
            let row = value.number().and_then(|row| usize::try_from(row).ok());
            let why = || format!("`{value}` is not a row of the composition table");
            *slot = decoder.or_report(row.filter(|&row| row < rows.len()), at, why).unwrap_or(0);
        }
    } else {
        decoder.expect_length(table, 1);
    }
    if !rows.is_empty() {
        decoder.info.composition = Some(Composition { row_of: row_of.into(), rows, reverse: None });
    }
    Ok(())
}

/// LLVM 2.8 to 3.1: a `switch`, whose default is the second index.
fn decode_cases(decoder: &mut Decoder, table: &Table) -> Result<()> {
    let count = decoder.info.indices.len();
    decoder.spend(table, count * count)?;
    let mut rows = vec![IdVec::from_iter(decoder.info.indices.ids().map(Some)); count];
    for (at, case) in entries(table) {
        let Some(case) = decoder.row::<3>(at, case) else { continue };
        if let [Some(first), Some(second), both] = case.each_ref().map(|it| decoder.index(at, it)) {
            rows[usize::from(first.0) - 1][second] = both;
        }
    }
    let composition = Composition { row_of: (0..count).collect(), rows, reverse: None };
    decoder.info.composition = Some(composition).filter(|_| count > 0);
    Ok(())
}
