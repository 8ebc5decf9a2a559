//! The names of registers, indices and classes. A C copy spells `T::Name` as `T_Name`; the prefix
//! is dropped, so that both read alike.

use super::declarations::{Declarations, Enum};
use super::decoder::{Decoder, entries};
use super::{Result, Role, Table, Value};
use crate::{Class, Part, ReadError, Register, SubRegIndex};
use std::collections::{HashMap, HashSet};

/// IDs have 16 bits.
const MAX_NAMES: usize = u16::MAX as usize;

pub(super) fn enumerators(table: &Table) -> impl Iterator<Item = (&str, &Value)> {
    table.values().filter_map(|row| match row.fields() {
        [Value::Text(name), number] => Some((name.as_str(), number)),
        _ => None,
    })
}

fn table_ending<'t>(declared: &'t Declarations, ending: &str) -> Option<&'t Table> {
    declared.tables.iter().find(|table| table.function.is_empty() && table.name.ends_with(ending))
}

/// The names that the main file of an LLVM 2.x set gives without the other two: registers and
/// indices from 1, and classes.
fn names_in_tables(declared: &Declarations) -> [Vec<&str>; 3] {
    let values = |ending| table_ending(declared, ending).into_iter().flat_map(Table::values);
    let registers = values("RegisterDescriptors").skip(1);
    [
        registers.filter_map(|row| row.fields().iter().rev().find_map(Value::text)).collect(),
        values("SubRegIndexTable")
            .filter_map(Value::text)
            .filter(|name| !name.is_empty())
            .collect(),
        values("RegisterClasses").filter_map(Value::class_name).collect(),
    ]
}

/// Replaces each enumerator in the tables with its number.
pub(super) fn resolve_names(declared: &mut Declarations) {
    let mut numbers = HashMap::from([("NoRegister".to_owned(), 0)]);
    let [registers, indices, _] = names_in_tables(declared);
    for names in [registers, indices] {
        numbers.extend(names.into_iter().map(String::from).zip(1..));
    }
    for Enum { table, namespace } in &declared.enums {
        for (name, value) in enumerators(&declared.tables[*table]) {
            let qualified = namespace.iter().map(|namespace| format!("{namespace}::{name}"));
            let spellings = qualified.chain([name.to_owned()]);
            numbers.extend(spellings.filter_map(|name| Some((name, value.number()?))));
        }
    }
    let tables = HashSet::from_iter(declared.tables.iter().map(|table| table.name.clone()));
    for cell in declared.tables.iter_mut().flat_map(|table| &mut table.cells) {
        resolve(&mut cell.value, &numbers, &tables);
    }
}

fn resolve(value: &mut Value, numbers: &HashMap<String, i64>, tables: &HashSet<String>) {
    match value {
        Value::Row(fields) => fields.iter_mut().for_each(|field| resolve(field, numbers, tables)),
        // A class's array can be named like a register, and so can a value type.
        Value::Name(name) if !tables.contains(name) && !name.starts_with("MVT::") => {
            let number = numbers.get(name).or_else(|| numbers.get(name.rsplit("::").next()?));
            if let Some(&number) = number {
                *value = Value::Number(number);
            }
        }
        _ => {}
    }
}

pub(super) fn decode(decoder: &mut Decoder, file: &str) -> Result<()> {
    let declared = decoder.declared;
    let mut prefix = "";
    for Enum { table, namespace } in &declared.enums {
        let table = &declared.tables[*table];
        let Some((first, number)) = enumerators(table).next() else { continue };
        if table.cells.len() + decoder.info.indices.len() > MAX_NAMES {
            return Err(table.unreadable(0, "the enum has more names than 16 bits can number"));
        }
        let namespace = namespace.clone();
        let fallback = namespace.clone().unwrap_or(decoder.info.namespace.clone());
        if let Some(found) = first.strip_suffix("NoRegister") {
            prefix = found;
            decoder.info.namespace = namespace.unwrap_or(prefix.trim_end_matches('_').into());
            let names = names(decoder, table, prefix, 0).into_iter().skip(1);
            decoder.info.registers = names.map(register).collect();
        } else if first.ends_with("NoSubRegister") {
            let names = names(decoder, table, prefix, 0).into_iter().skip(1);
            decoder.info.indices = names.map(|name| index(name, &fallback)).collect();
        } else if first.ends_with("RegClassID") {
            let may_count_from_one = declared.parts.is_empty();
            decoder.first_class = i64::from(may_count_from_one && number.number() == Some(1));
            let names = names(decoder, table, prefix, decoder.first_class).into_iter();
            let names = names.map(|name| name.strip_suffix("RegClassID").unwrap_or(name));
            decoder.info.classes = names.map(|name| class(name, &fallback)).collect();
        } else if enumerators(table).any(|(name, _)| name.ends_with("NoRegAltName")) {
            let names = names(decoder, table, prefix, 0).into_iter();
            decoder.info.alt_name_indices = names.map(String::from).collect();
        } else if first.contains("_then_") {
            // LLVM 3.0 and 3.1 keep the indices that they infer in an enum of their own.
            for name in names(decoder, table, prefix, decoder.info.indices.len() as i64 + 1) {
                decoder.info.indices.push(index(name, ""));
            }
        } else if table.name == "RegisterPressureSets" {
            decoder.append(table, Role::Pressure);
        }
    }
    fill_from_tables(decoder, file)?;

    let target = table_ending(declared, "RegDesc").and_then(|it| it.name.strip_suffix("RegDesc"));
    let target = target.or_else(|| declared.struct_name.as_ref()?.strip_suffix("GenRegisterInfo"));
    let info = &mut decoder.info;
    info.target = target.unwrap_or(&info.namespace).into();
    info.modes = vec!["Default".to_owned()].into();
    info.parts.clone_from(&declared.parts);
    info.parts.push(Part::Enums);
    info.parts.extend(table_ending(declared, "RegDesc").map(|_| Part::McDesc));
    info.parts.sort();
    info.parts.dedup();
    decoder.class_ids = info.classes.entries().map(|(id, it)| (it.name.clone(), id)).collect();
    Ok(())
}

/// The names of an enum that counts up from `first`, without the count that may end it.
fn names<'t>(
    decoder: &mut Decoder<'t>,
    table: &'t Table,
    prefix: &str,
    first: i64,
) -> Vec<&'t str> {
    decoder.append(table, Role::Enum);
    let (mut names, mut seen) = (Vec::new(), HashSet::new());
    for (((at, _), (name, number)), due) in entries(table).zip(enumerators(table)).zip(first..) {
        // LLVM 3.0 counts the indices of its second enum too.
        if name != "NUM_TARGET_NAMED_SUBREGS" {
            decoder.expect(at, name, number, &Value::Number(due));
        }
        let name = name.strip_prefix(prefix).unwrap_or(name);
        if !seen.insert(name) {
            decoder.report(at, format!("{name} is in the enum twice"));
        }
        if !name.starts_with("NUM_TARGET_") {
            names.push(name);
        }
    }
    names
}

fn fill_from_tables(decoder: &mut Decoder, file: &str) -> Result<()> {
    let [registers, indices, classes] = names_in_tables(decoder.declared);
    let info = &mut decoder.info;
    let first_class =
        table_ending(decoder.declared, "RegisterClasses").map(|it| it.values().next());
    if let (true, Some(Some(Value::Name(name)))) = (info.namespace.is_empty(), first_class) {
        info.namespace = name.split_once("::").map_or("", |(namespace, _)| namespace).into();
    }
    if info.registers.is_empty() {
        info.registers = registers.into_iter().take(MAX_NAMES).map(register).collect();
    }
    if info.indices.is_empty() {
        let names = indices.into_iter().take(MAX_NAMES);
        info.indices = names.map(|name| index(name, &info.namespace)).collect();
    }
    if info.classes.is_empty() {
        let names = classes.into_iter().take(MAX_NAMES);
        info.classes = names.map(|name| class(name, &info.namespace)).collect();
    }
    if info.registers.is_empty() {
        let message = "there is no register enum, without which the tables cannot be read".into();
        return Err(ReadError::Old { file: file.into(), line: 1, message });
    }
    Ok(())
}

pub(super) fn register(name: &str) -> Register {
    Register { name: name.into(), ..Register::default() }
}

pub(super) fn index(name: &str, namespace: &str) -> SubRegIndex {
    SubRegIndex { name: name.into(), namespace: namespace.into(), ..SubRegIndex::default() }
}

fn class(name: &str, namespace: &str) -> Class {
    Class { name: name.into(), namespace: namespace.into(), ..Class::default() }
}
