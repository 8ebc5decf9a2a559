//! LLVM 2.x: three files, hash tables of related registers, and a C++ class for each register
//! class, whose constructor names its arrays.

use super::class_instances::{layouts_in_bytes, type_names};
use super::decoder::{At, Decoder, entries};
use super::enums::enumerators;
use super::{Result, Role, Value, listed};
use crate::{ClassId, Id, Part};

const HASH_TABLES: [(&str, Role); 3] = [
    ("SubregHashTable", Role::SubRegisterHash),
    ("SuperregHashTable", Role::SuperRegisterHash),
    ("AliasesHashTable", Role::AliasHash),
];

pub(super) fn decode_registers(decoder: &mut Decoder) -> Result<()> {
    listed::decode(decoder, "RegisterDescriptors")?;
    for (name, role) in HASH_TABLES {
        if let Some(table) = decoder.take(name, role) {
            let size = decoder.require(&format!("{name}Size"), Role::Reference, table)?;
            for (at, slots) in entries(size) {
                decoder.expect_count(at, &size.name, slots, table.cells.len() / 2);
            }
        }
    }
    // The main file holds what later became two parts, and names what the enums would.
    decoder.info.parts = vec![Part::Enums, Part::McDesc, Part::TargetDesc];
    let firsts = decoder.declared.enums.iter().map(|it| &decoder.declared.tables[it.table]);
    if firsts.filter_map(|it| enumerators(it).next()).any(|it| it.0.ends_with("RegClassID")) {
        decoder.info.parts = Part::ALL.into();
    }
    Ok(())
}

pub(super) fn decode_classes(decoder: &mut Decoder) -> Result<()> {
    for id in decoder.info.classes.ids() {
        let class_name = format!("{}Class", decoder.info.classes[id].name);
        let Some(call) = decoder.exactly(&class_name, "TargetRegisterClass") else {
            let user = &decoder.declared.tables[0];
            return Err(user.unreadable(0, format!("the constructor of {class_name} is missing")));
        };
        decoder.assign(call, Role::ClassInstance, id.position());
        let mut arguments = Vec::from_iter(call.values());
        // The name was added in LLVM 2.6.
        if let Some(Value::Text(_)) = arguments.get(1) {
            let name = Value::Text(decoder.info.classes[id].name.clone());
            decoder.expect((call, 1), "the class's name", arguments.remove(1), &name);
        }
        match arguments.try_into() {
            Ok(arguments) => decode_class(decoder, id, (call, 0), arguments)?,
            Err(_) => decoder.report((call, 0), "these are not the arguments of a register class"),
        }
    }
    take_pasted_code(decoder);
    Ok(())
}

fn decode_class(decoder: &mut Decoder, id: ClassId, at: At, arguments: [&Value; 11]) -> Result<()> {
    let [number, types, subs, supers, inner, outer, size, alignment, cost, begin, end] = arguments;
    let owner = id.position();
    // Without the header, the ID stays a name.
    if number.unqualified() != Some(&format!("{}RegClassID", decoder.info.classes[id].name)) {
        decoder.expect_count(at, "the class's ID", number, owner + decoder.first_class as usize);
    }
    let members = decoder.follow(at, begin, Role::Members, owner);
    let length = members.map_or(0, |table| table.cells.len());
    decoder.spend(at.0, length + decoder.info.indices.len())?;
    let due = Value::Offset(begin.to_string(), length as i64);
    decoder.expect(at, "the end of the members", end, &due);
    let members = decoder.list(members, Decoder::register);
    let types = decoder.follow(at, types, Role::Types, owner);
    let types = types.map_or(Ok(Vec::new()), |table| type_names(decoder, at, table, 0))?;
    let layouts = layouts_in_bytes(decoder, at, [size, alignment], types);

    let mut classes = |pointer, role| {
        let table = decoder.follow(at, pointer, role, owner);
        decoder.terminated(table, Decoder::class)
    };
    let (subs, supers) = (classes(subs, Role::SubClasses)?, classes(supers, Role::SuperClasses)?);
    classes(outer, Role::SuperRegisterClasses)?;
    let inner = decoder.follow(at, inner, Role::SubRegisterClasses, owner);
    // Up to LLVM 2.7 the list is as long as the description made it.
    let inner = inner.into_iter().flat_map(entries).take(decoder.info.indices.len());
    let inner = decoder.per_index(inner, Decoder::class);

    let copy_cost = decoder.number(at, cost);
    let class = &mut decoder.info.classes[id];
    class.members = members;
    class.layouts = layouts;
    class.copy_cost = copy_cost;
    class.sub_classes = Some(subs.into_iter().chain([id]).collect());
    class.super_classes = Some(supers);
    class.sub_register_class = Some(inner);
    Ok(())
}

/// `MethodBodies` are pasted between the last list of super-classes and the last constructor.
fn take_pasted_code(decoder: &mut Decoder) {
    let tables = &decoder.declared.tables;
    let first = tables.iter().rposition(|table| table.name.ends_with("Superclasses"));
    let last = tables.iter().rposition(|table| table.name == "TargetRegisterClass");
    let pasted = first.zip(last).and_then(|(first, last)| tables.get(first + 1..last));
    for table in pasted.into_iter().flatten().filter(|table| table.name != "TargetRegisterClass") {
        decoder.append(table, Role::PastedCode);
    }
}
