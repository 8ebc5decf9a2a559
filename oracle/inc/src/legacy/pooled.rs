//! LLVM 3.1: descriptors with offsets into one pool of register lists, and a full table from
//! register and index to sub-register.

use super::decoder::{Decoder, entries, fields};
use super::{Result, Role, Value, listed};
use crate::List;

pub(super) fn decode(decoder: &mut Decoder) -> Result<()> {
    let Some(pool) = decoder.take("RegLists", Role::RegisterLists) else { return Ok(()) };
    let table = decoder.require("RegDesc", Role::Descriptors, pool)?;
    let columns = [List::Overlaps, List::SubRegisters, List::SuperRegisters];
    decoder.columns.extend(columns.into_iter().zip(1..));
    for (at, row) in entries(table).take(1) {
        listed::expect_placeholder(decoder, at, row);
    }
    for (id, at, row) in decoder.per_register(table) {
        let Some([name, overlaps, subs, supers]) = decoder.row(at, row) else { continue };
        listed::expect_name(decoder, at, name, id);
        let mut list = |offset: &Value| -> Result<Vec<_>> {
            let run = decoder.run(at, pool, offset.number(), &Value::Number(0))?;
            Ok(run.into_iter().filter_map(|(at, value)| decoder.register(at, value)).collect())
        };
        let (mut overlaps, subs, supers) = (list(overlaps)?, list(subs)?, list(supers)?);
        listed::drop_self(decoder, at, &mut overlaps, id);
        listed::store(decoder, id, overlaps, subs, supers);
    }

    let Some(table) = decoder.take("SubRegTable", Role::SubRegisterByIndex) else { return Ok(()) };
    decoder.expect_length(table, decoder.info.registers.len());
    decoder.spend(table, table.cells.len() * decoder.info.indices.len())?;
    let mut reached = Vec::new();
    for (outer, (at, row)) in decoder.info.registers.ids().zip(entries(table)) {
        let row = decoder.per_index(fields(at, row), Decoder::register);
        reached.extend(row.entries().filter_map(|(index, inner)| Some((outer, index, (*inner)?))));
    }
    listed::attach_indices(decoder, reached);
    Ok(())
}
