//! The tables and arguments that only repeat a name or a count. They add nothing to the meaning,
//! but the runtime trusts them, so one that disagrees is damage.

use super::decoder::{Decoder, entries};
use super::{Layout, Role, Table, Value, listed};
use crate::Part;

pub(super) fn check(decoder: &mut Decoder, layout: Layout) {
    let info = &decoder.info;
    let names =
        |names: &mut dyn Iterator<Item = &String>| names.cloned().map(Value::Text).collect();
    let mut indices: Vec<_> = names(&mut info.indices.iter().map(|index| &index.name));
    // An empty name fills an empty table and, from LLVM 3.6, ends every table.
    let last = decoder.find("SubRegIndexNameTable").and_then(|table| table.values().last());
    let empty = Value::Text(String::new());
    if indices.is_empty() || last == Some(&empty) {
        indices.push(empty);
    }
    let classes = info.classes.iter().map(|class| Value::Name(format!("{}RegClass", class.name)));
    let masks = info.save_lists.iter().map(|list| Value::Name(format!("{}_RegMask", list.name)));
    let copies = [
        ("RegisterClasses", classes.collect()),
        ("SubRegIndexTable", indices.clone()),
        ("SubRegIndexNameTable", indices),
        ("getRegMasks::Masks", masks.collect()),
        ("getRegMaskNames::Names", names(&mut info.save_lists.iter().map(|list| &list.name))),
    ];
    for (name, expected) in copies {
        if let Some(table) = decoder.take(name, Role::Reference) {
            check_copy(decoder, table, expected);
        }
    }
    if let Some(table) = decoder.take("NullRegClasses", Role::Reference) {
        listed::expect_empty(decoder, table);
    }
    for table in &decoder.declared.tables {
        if matches!(&*table.name, "InitMCRegisterInfo" | "TargetRegisterInfo") {
            decoder.append(table, Role::Reference);
            check_arguments(decoder, table);
        }
    }
    check_parts(decoder, layout);
}

fn check_copy(decoder: &mut Decoder, table: &Table, mut expected: Vec<Value>) {
    // The lists of call masks ended with a null pointer in LLVM 3.7.
    if !table.function.is_empty() && table.values().last() == Some(&Value::Number(0)) {
        expected.push(Value::Number(0));
    }
    decoder.expect_length(table, expected.len());
    for ((at, found), expected) in entries(table).zip(expected) {
        let found = found.unqualified().map_or(found.clone(), |name| Value::Name(name.into()));
        decoder.expect(at, "the entry", &found, &expected);
    }
}

/// Each table that a constructor is given must exist, and a count follows its table.
fn check_arguments(decoder: &mut Decoder, call: &Table) {
    let info = &decoder.info;
    let (registers, classes) = (info.registers.len() + 1, info.classes.len());
    let (units, indices) = (info.units.len(), info.indices.len());
    let mut previous = String::new();
    for (at, argument) in entries(call) {
        let counts = [
            ("RegDesc", "registers", registers),
            ("RegisterDescriptors", "registers", registers),
            ("MCRegisterClasses", "classes", classes),
            ("RegUnitRoots", "units", units),
            ("SubRegTable", "sub-register indices", indices),
            ("SubRegTable()", "sub-register indices", indices),
            ("SubRegIdxLists", "sub-register indices", indices + 1),
        ];
        let count = counts.into_iter().find(|(table, ..)| previous.ends_with(table));
        match (argument, count) {
            (Value::Number(_), Some((table, what, count))) => {
                // `NoSubRegister` was not counted at first.
                let uncounted = table == "SubRegIdxLists"
                    && decoder.columns.contains_key(&crate::List::Overlaps)
                    && *argument == Value::Number(indices as i64);
                if !uncounted {
                    decoder.expect_count(at, format_args!("the number of {what}"), argument, count);
                }
            }
            (Value::Offset(_, end), _) => {
                decoder.expect_count(at, "the number of classes", &Value::Number(*end), classes);
            }
            (Value::Number(lanes), _) if previous.ends_with("LaneMaskTable") => {
                decoder.info.covering_lanes = u64::try_from(*lanes).ok();
            }
            (Value::Name(name), _) if names_table(name) && !decoder.has(name) => {
                decoder.report(at, format!("`{name}` is not a table of this file"));
            }
            _ => {}
        }
        previous = argument.to_string();
    }
}

fn names_table(name: &str) -> bool {
    let parameter = matches!(name, "RA" | "PC" | "HwMode") || name.starts_with("CallFrame");
    !parameter && !name.contains('(')
}

/// A part whose guard is there must have its main tables.
fn check_parts(decoder: &mut Decoder, layout: Layout) {
    let has = |part| decoder.info.parts.contains(&part);
    let mut needed = Vec::new();
    if has(Part::McDesc) && !matches!(layout, Layout::Hashed | Layout::Enums) {
        needed.push("MCRegisterClasses");
    }
    if has(Part::TargetDesc) && layout != Layout::Enums {
        needed.push("RegisterClasses");
    }
    needed.retain(|name| !decoder.has(name) && !decoder.info.classes.is_empty());
    for name in needed {
        decoder.report((&decoder.declared.tables[0], 0), format!("{name} is missing"));
    }
}
