//! Weights and pressure sets, from LLVM 3.1. Up to 3.8 most of these tables end with a spare zero.

use super::decoder::{At, Decoder, Rows};
use super::{Result, Role, Table, Value};
use crate::{Id, PressureSet, PressureSetId};

pub(super) fn decode(decoder: &mut Decoder) -> Result<()> {
    if let Some(table) = decoder.take("getRegClassWeight::RCWeightTable", Role::Pressure) {
        for (id, at, row) in counted(decoder, table, decoder.info.classes.len()) {
            let Some(row) = decoder.row::<2>(at, row) else { continue };
            let [weight, limit] = row.each_ref().map(|value| decoder.number(at, value));
            let class = &mut decoder.info.classes[id];
            (class.weight, class.weight_limit) = (weight, limit);
        }
    }
    decode_sets(decoder);

    let pool = decoder.take("RCSetsTable", Role::Pressure);
    let pool =
        pool.or_else(|| decoder.take("getRegClassPressureSets::RCSetsTable", Role::Pressure));
    let Some(pool) = pool else { return Ok(()) };
    let starts =
        decoder.require("getRegClassPressureSets::RCSetStartTable", Role::Pressure, pool)?;
    for (id, at, start) in counted(decoder, starts, decoder.info.classes.len()) {
        decoder.info.classes[id].pressure_sets = Some(sets(decoder, at, pool, start)?);
    }
    if let Some(starts) = decoder.take("getRegUnitPressureSets::RUSetStartTable", Role::Pressure) {
        for (id, at, start) in counted(decoder, starts, decoder.info.units.len()) {
            decoder.info.units[id].pressure_sets = Some(sets(decoder, at, pool, start)?);
            decoder.info.units[id].weight = Some(1);
        }
    }
    if let Some(table) = decoder.take("getRegUnitWeight::RUWeightTable", Role::Pressure) {
        for (id, at, weight) in counted(decoder, table, decoder.info.units.len()) {
            decoder.info.units[id].weight = decoder.number(at, weight);
        }
    }
    Ok(())
}

/// The entries of a table that has `count`, and perhaps a spare zero.
fn counted<'v, I: Id>(decoder: &mut Decoder, table: &'v Table, count: usize) -> Rows<'v, I> {
    let is_zero = |value: &Value| match value {
        Value::Row(fields) => fields.iter().all(|field| field.number() == Some(0)),
        other => other.number() == Some(0),
    };
    let spare = table.cells.get(count).is_some_and(|cell| is_zero(&cell.value));
    decoder.per_id(table, count + usize::from(spare)).into_iter().take(count).collect()
}

fn decode_sets(decoder: &mut Decoder) {
    let limits = decoder.take("getRegPressureSetLimit::PressureLimitTable", Role::Pressure);
    let Some(limits) = limits else { return };
    let names = decoder.take("getRegPressureSetName::PressureNameTable", Role::Pressure);
    let names: Vec<&str> = match names {
        Some(table) => table.values().map_while(Value::text).collect(),
        // LLVM 3.1 names a set only in a comment.
        None => limits.comments.iter().filter_map(|it| Some(it.split_once(": ")?.1)).collect(),
    };
    let limits = counted::<PressureSetId>(decoder, limits, names.len().min(u16::MAX.into()));
    for (name, (_, at, limit)) in names.into_iter().zip(limits) {
        let limit = decoder.number(at, limit);
        decoder.info.pressure_sets.push(PressureSet { name: name.into(), limit });
    }
}

fn sets(decoder: &mut Decoder, at: At, pool: &Table, start: &Value) -> Result<Vec<PressureSetId>> {
    let run = decoder.run(at, pool, start.number(), &Value::Number(-1))?.into_iter();
    let count = decoder.info.pressure_sets.len();
    Ok(run.filter_map(|(at, value)| decoder.id(at, value, count)).collect())
}
