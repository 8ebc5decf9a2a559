//! Weights and pressure sets, from LLVM 3.1. Up to 3.8 most of these tables end with a spare zero.

use super::decoder::{At, Decoder, entries};
use super::{Result, Role, Table, Value};
use crate::{PressureSet, PressureSetId};

pub(super) fn decode(decoder: &mut Decoder) -> Result<()> {
    if let Some(table) = decoder.take("getRegClassWeight::RCWeightTable", Role::Pressure) {
        let rows = counted(decoder, table, decoder.info.classes.len());
        for (id, (at, row)) in decoder.info.classes.ids().zip(rows) {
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
    let starts = counted(decoder, starts, decoder.info.classes.len());
    for (id, (at, start)) in decoder.info.classes.ids().zip(starts) {
        decoder.info.classes[id].pressure_sets = Some(sets(decoder, at, pool, start)?);
    }
    if let Some(starts) = decoder.take("getRegUnitPressureSets::RUSetStartTable", Role::Pressure) {
        let starts = counted(decoder, starts, decoder.info.units.len());
        for (id, (at, start)) in decoder.info.units.ids().zip(starts) {
            decoder.info.units[id].pressure_sets = Some(sets(decoder, at, pool, start)?);
            decoder.info.units[id].weight = Some(1);
        }
    }
    if let Some(table) = decoder.take("getRegUnitWeight::RUWeightTable", Role::Pressure) {
        let weights = counted(decoder, table, decoder.info.units.len());
        for (id, (at, weight)) in decoder.info.units.ids().zip(weights) {
            decoder.info.units[id].weight = decoder.number(at, weight);
        }
    }
    Ok(())
}

/// The entries of a table that has `count`, and perhaps a spare zero.
fn counted<'v>(decoder: &mut Decoder, table: &'v Table, count: usize) -> Vec<(At<'v>, &'v Value)> {
    let is_zero = |value: &Value| match value {
        Value::Row(fields) => fields.iter().all(|field| field.number() == Some(0)),
        other => other.number() == Some(0),
    };
    let spare = table.cells.get(count).is_some_and(|cell| is_zero(&cell.value));
    decoder.expect_length(table, count + usize::from(spare));
    entries(table).take(count).collect()
}

fn decode_sets(decoder: &mut Decoder) {
    let limits = decoder.take("getRegPressureSetLimit::PressureLimitTable", Role::Pressure);
    let Some(limits) = limits else { return };
    let names: Vec<&str> =
        match decoder.take("getRegPressureSetName::PressureNameTable", Role::Pressure) {
            Some(table) => table
                .values()
                .map_while(|name| if let Value::Text(name) = name { Some(&**name) } else { None })
                .collect(),
            // LLVM 3.1 names a set only in a comment.
            None => limits.comments.iter().filter_map(|it| Some(it.split_once(": ")?.1)).collect(),
        };
    let limits = counted(decoder, limits, names.len().min(u16::MAX.into()));
    for (name, (at, limit)) in names.into_iter().zip(limits) {
        let limit = decoder.number(at, limit);
        decoder.info.pressure_sets.push(PressureSet { name: name.into(), limit });
    }
}

fn sets(decoder: &mut Decoder, at: At, pool: &Table, start: &Value) -> Result<Vec<PressureSetId>> {
    let run = decoder.run(at, pool, start.number(), &Value::Number(-1))?.into_iter();
    let sets = run.filter_map(|(at, value)| {
        let id = value.number().and_then(|number| decoder.info.pressure_sets.id(number));
        decoder.or_report(id, at, || format!("`{value}` is not a pressure set"))
    });
    Ok(sets.collect())
}
