//! DWARF numbers: a `switch` in LLVM 2.x, a call for each pair in 3.0, and arrays of pairs after.

use super::decoder::{At, Decoder, entries};
use super::functions::MAPPINGS;
use super::{Role, Table, Value};

/// Targets have up to three flavours.
const MAX_FLAVOURS: usize = 256;

/// The four maps: their job, the words in the names of their arrays, and the calls that fill them.
const MAPS: [(Role, &str, &str); 4] = [
    (Role::DwarfToRegister, "DwarfFlavour", "Dwarf2L"),
    (Role::RegisterToDwarf, "DwarfFlavour", "L2Dwarf"),
    (Role::EhToRegister, "EHFlavour", "Dwarf2L"),
    (Role::RegisterToEh, "EHFlavour", "L2Dwarf"),
];

pub(super) fn decode(decoder: &mut Decoder) {
    if let Some(table) = decoder.find("getDwarfRegNumFull") {
        decoder.append(table, Role::RegisterToDwarf);
        for (at, row) in entries(table) {
            if let Some([flavour, register, number]) = decoder.row(at, row) {
                add_pair(decoder, at, Role::RegisterToDwarf, flavour, [register, number]);
            }
        }
    }
    for (role, usage, direction) in MAPS {
        for flavour in 0..MAX_FLAVOURS {
            let name = format!("{}{usage}{flavour}{direction}", decoder.info.namespace);
            let Some(table) = decoder.exactly("", &name) else { break };
            decode_array(decoder, table, role, flavour);
        }
    }
    for (call, direction) in MAPPINGS.into_iter().zip(["Dwarf2L", "L2Dwarf"].into_iter().cycle()) {
        // The MC part and the target part make the same calls.
        let mut copies = decoder.declared.tables.iter().filter(|table| table.name == call);
        let Some(first) = copies.next() else { continue };
        decoder.append(first, Role::Reference);
        entries(first).for_each(|(at, row)| decode_call(decoder, at, row, direction));
        for copy in copies {
            decoder.append(copy, Role::Reference);
            decoder.expect_length(copy, first.cells.len());
            for ((at, found), expected) in entries(copy).zip(first.values()) {
                decoder.expect(at, "the second copy of this call", found, expected);
            }
        }
    }
}

fn decode_array<'t>(decoder: &mut Decoder<'t>, table: &'t Table, role: Role, flavour: usize) {
    decoder.assign(table, role, flavour);
    let flavour = Value::Number(flavour as i64);
    flavour_of(decoder, (table, 0), role, &flavour);
    for (at, row) in entries(table) {
        if let Some(pair) = decoder.row(at, row) {
            add_pair(decoder, at, role, &flavour, pair.each_ref());
        }
    }
    let size = decoder.take(&format!("{}Size", table.name), Role::Reference);
    for (at, value) in size.into_iter().flat_map(entries) {
        if !value.to_string().contains(&format!("({})", table.name)) {
            decoder.report(at, format!("`{value}` is not the length of {}", table.name));
        }
    }
}

fn decode_call<'t>(decoder: &mut Decoder<'t>, at: At<'t>, row: &Value, direction: &str) {
    let Some([flavour, first, second, eh]) = decoder.row(at, row) else { return };
    let usage = if eh.number() == Some(0) { "DwarfFlavour" } else { "EHFlavour" };
    let map = MAPS.into_iter().find(|&(_, words, way)| (words, way) == (usage, direction));
    let Some((role, ..)) = map else { return };
    if at.0.name.contains("Regs") {
        let name = format!("{}{usage}{flavour}{direction}", decoder.info.namespace);
        decoder.expect(at, "the length of the map", second, &Value::Name(format!("{name}Size")));
        decoder.expect(at, "the map", first, &Value::Name(name));
        if first.unqualified().is_some_and(|name| !decoder.has(name)) {
            decoder.report(at, format!("`{first}` is not a table of this file"));
        }
    } else if let Some(owner) = flavour_of(decoder, at, role, flavour) {
        decoder.assign(at.0, role, owner);
        add_pair(decoder, at, role, flavour, [first, second]);
    }
}

/// The position of a flavour, for which room is made.
fn flavour_of(decoder: &mut Decoder, at: At, role: Role, flavour: &Value) -> Option<usize> {
    let position = usize::from(decoder.number::<u8>(at, flavour)?);
    let flavours = flavours(decoder, role);
    flavours.resize_with(flavours.len().max(position + 1), Default::default);
    Some(position)
}

fn flavours<'d>(decoder: &'d mut Decoder, role: Role) -> &'d mut Vec<crate::DwarfFlavour> {
    let eh = matches!(role, Role::EhToRegister | Role::RegisterToEh);
    if eh { &mut decoder.info.eh } else { &mut decoder.info.dwarf }
}

fn add_pair(decoder: &mut Decoder, at: At, role: Role, flavour: &Value, [from, to]: [&Value; 2]) {
    let to_register = matches!(role, Role::DwarfToRegister | Role::EhToRegister);
    let (register, number) = if to_register { (to, from) } else { (from, to) };
    if let Some(position) = flavour_of(decoder, at, role, flavour)
        && let Some(register) = decoder.register(at, register)
        && let Some(number) = decoder.number(at, number)
    {
        let flavour = &mut flavours(decoder, role)[position];
        match number {
            _ if to_register => flavour.to_register.push((number, register)),
            // "No number", which later releases leave out.
            -1 => {}
            _ => flavour.to_dwarf.push((register, number)),
        }
    }
}
