//! LLVM 3.0, and the part of 2.x that it kept: descriptors that point to an array for each set,
//! and a `switch` from register and index to sub-register.

use super::decoder::{At, Decoder, entries};
use super::{Result, Role, Value, enums};
use crate::{Id, RegId, SubRegIndexId, SubRegister};
use std::collections::HashSet;

/// LLVM 2.7 and earlier number their indices in the description, and no target went past 20.
const MAX_NUMBERED_INDEX: i64 = 255;

pub(super) fn decode(decoder: &mut Decoder, descriptors: &str) -> Result<()> {
    let Some(table) = decoder.take(descriptors, Role::Descriptors) else { return Ok(()) };
    if !matches!(table.values().next().map(Value::fields), Some([Value::Text(_), ..])) {
        return Err(table.unreadable(0, format!("the lists of {} are missing", table.name)));
    }
    expect_placeholder(decoder, (table, 0), &table.cells[0].value);
    for (id, at, row) in decoder.per_register(table) {
        // Up to LLVM 2.6 the assembly name comes first.
        let ([name, aliases, subs, supers] | [_, name, aliases, subs, supers]) = row.fields()
        else {
            decoder.report(at, format!("`{row}` is not a register descriptor"));
            continue;
        };
        expect_name(decoder, at, name, id);
        let mut set = |pointer, role| {
            let table = decoder.follow(at, pointer, role, id.position());
            decoder.terminated(table, Decoder::register)
        };
        let mut overlapping = set(aliases, Role::AliasSet)?;
        let (subs, supers) =
            (set(subs, Role::SubRegisterSet)?, set(supers, Role::SuperRegisterSet)?);
        // From LLVM 2.9 the list opens with the register itself, and has another name.
        if aliases.unqualified().is_some_and(|name| name.ends_with("_Overlaps")) {
            drop_self(decoder, at, &mut overlapping, id);
        }
        store(decoder, id, overlapping, subs, supers);
    }
    for unused in ["Empty_AliasSet", "Empty_SubRegsSet", "Empty_SuperRegsSet"] {
        if let Some(table) = decoder.take(unused, Role::Reference) {
            expect_empty(decoder, table);
        }
    }
    for set in &decoder.declared.tables {
        let endings = ["_AliasSet", "_Overlaps", "_SubRegsSet", "_SuperRegsSet"];
        if endings.iter().any(|ending| set.name.ends_with(ending)) && !decoder.is_taken(set) {
            decoder.append(set, Role::Reference);
            decoder.report((set, 0), format!("no descriptor points to {}", set.name));
        }
    }
    decode_switch(decoder);
    Ok(())
}

pub(super) fn expect_empty(decoder: &mut Decoder, table: &super::Table) {
    let list = Value::Row(table.values().cloned().collect());
    decoder.expect((table, 0), &table.name, &list, &Value::Row(vec![Value::Number(0)]));
}

/// The row of `NoRegister` holds nothing but its name.
pub(super) fn expect_placeholder(decoder: &mut Decoder, at: At, row: &Value) {
    for field in row.fields().iter().skip(1).filter(|field| !matches!(field, Value::Text(_))) {
        decoder.expect_count(at, "a field of the descriptor of NoRegister", field, 0);
    }
}

pub(super) fn expect_name(decoder: &mut Decoder, at: At, name: &Value, id: RegId) {
    let expected = Value::Text(decoder.info.registers[id].name.clone());
    decoder.expect(at, format_args!("the name of register {}", id.0), name, &expected);
}

pub(super) fn drop_self(decoder: &mut Decoder, at: At, overlapping: &mut Vec<RegId>, id: RegId) {
    if overlapping.first() == Some(&id) {
        overlapping.remove(0);
    } else {
        let name = &decoder.info.registers[id].name;
        decoder.report(at, format!("the overlap list of {name} does not open with {name}"));
    }
}

pub(super) fn store(
    decoder: &mut Decoder,
    id: RegId,
    aliases: Vec<RegId>,
    subs: Vec<RegId>,
    supers: Vec<RegId>,
) {
    let entry = &mut decoder.info.registers[id];
    entry.aliases = Some(aliases);
    entry.sub_registers =
        subs.into_iter().map(|it| SubRegister { register: it, index: None }).collect();
    entry.super_registers = supers;
}

fn decode_switch(decoder: &mut Decoder) {
    decoder.take("getSubRegIndex", Role::IndexBySubRegister);
    let Some(table) = decoder.take("getSubReg", Role::SubRegisterByIndex) else { return };
    if decoder.info.indices.is_empty() {
        let numbers = table.values().filter_map(|row| row.fields().get(1)?.number());
        let last = numbers.filter(|&number| number <= MAX_NUMBERED_INDEX).max().unwrap_or(0);
        decoder.info.indices = (1..=last).map(|it| enums::index(&it.to_string(), "")).collect();
    }
    let mut reached = Vec::new();
    for (at, row) in entries(table) {
        if let Some([outer, index, inner]) = decoder.row(at, row)
            && let Some(outer) = decoder.register(at, outer)
            && let Some(index) = decoder.index(at, index)
        {
            reached.extend(decoder.register(at, inner).map(|inner| (outer, index, inner)));
        }
    }
    attach_indices(decoder, reached);
}

/// Gives each sub-register its index, from triples of register, index and sub-register.
pub(super) fn attach_indices(
    decoder: &mut Decoder,
    mut reached: Vec<(RegId, SubRegIndexId, RegId)>,
) {
    // An index that can reach the register itself is a view of it, and yields to a real part.
    let views = reached.iter().filter(|(outer, _, inner)| outer == inner);
    let views: HashSet<_> = views.map(|&(_, index, _)| index).collect();
    reached.sort_by_key(|(_, index, _)| views.contains(index));
    for (outer, index, inner) in reached {
        let outer = &mut decoder.info.registers[outer];
        match outer.sub_registers.iter_mut().find(|it| it.register == inner && it.index.is_none()) {
            Some(entry) => entry.index = Some(index),
            None => outer.other_indices.push((index, inner)),
        }
    }
}
