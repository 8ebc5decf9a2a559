//! The `TargetRegisterClass` instances of LLVM 3.0 to 9, and the tables by class and index.

use super::decoder::{At, Decoder, entries, fields};
use super::{Result, Role, Table, Value};
use crate::{AltOrders, ClassId, ClassLayout, Id, IdVec, List, ModeId};

pub(super) fn decode(decoder: &mut Decoder) -> Result<()> {
    let Some(list) = decoder.find("RegisterClasses") else { return Ok(()) };
    for id in decoder.info.classes.ids() {
        let name = &decoder.info.classes[id].name;
        let instance = decoder.exactly("", &format!("{name}RegClass"));
        let instance = instance.or(decoder.exactly(&format!("{name}Class"), "TargetRegisterClass"));
        let missing = || list.unreadable(0, format!("the instance of class {name} is missing"));
        let instance = instance.ok_or_else(missing)?;
        decoder.assign(instance, Role::ClassInstance, id.position());
        decode_instance(decoder, id, instance)?;
        decode_alt_orders(decoder, id);
    }
    decode_layouts(decoder)?;
    decode_tables_by_index(decoder)?;
    if let Some(table) = decoder.take("RegInfoDesc", Role::Allocation) {
        for (at, row) in entries(table).take(1) {
            fields(at, row).for_each(|(at, field)| match field.number() {
                Some(0) => {}
                _ => decoder.report(at, "the row of NoRegister is not all zeros"),
            });
        }
        for (id, at, row) in decoder.per_register(table) {
            let Some([cost, allocatable]) = decoder.row(at, row) else { continue };
            let (cost, flag) = (decoder.number(at, cost), decoder.number::<u8>(at, allocatable));
            let register = &mut decoder.info.registers[id];
            register.costs = cost.map(|cost| vec![cost]);
            register.allocatable = flag.map(|flag| flag != 0);
        }
    }
    Ok(())
}

/// Up to LLVM 5 a class has one size, in whole bytes.
pub(super) fn layouts_in_bytes(
    decoder: &mut Decoder,
    at: At,
    size_and_alignment: [&Value; 2],
    types: Vec<String>,
) -> IdVec<ModeId, ClassLayout> {
    let bits = |bytes| u32::from(decoder.number::<u16>(at, bytes).unwrap_or(0)) * 8;
    let [size, spill_alignment] = size_and_alignment.map(bits);
    vec![ClassLayout { size, spill_size: size, spill_alignment, types }].into()
}

pub(super) fn type_names(
    decoder: &mut Decoder,
    at: At,
    pool: &Table,
    offset: i64,
) -> Result<Vec<String>> {
    let run = decoder.run(at, pool, Some(offset), &Value::Name("MVT::Other".into()))?.into_iter();
    let names = run.filter_map(|(at, value)| {
        let name = value.unqualified().map(String::from);
        decoder.or_report(name, at, || format!("`{value}` is not a value type"))
    });
    Ok(names.collect())
}

fn pooled_types(decoder: &mut Decoder, at: At, pointer: &Value) -> Result<Vec<String>> {
    let (name, offset) = match pointer {
        Value::Offset(name, offset) => (name.clone(), *offset),
        other => (other.to_string(), 0),
    };
    let pool = decoder.exactly("", &name).map(|pool| decoder.append(pool, Role::Types));
    let pool = decoder.or_report(pool, at, || format!("`{pointer}` is not a list of value types"));
    pool.map_or(Ok(Vec::new()), |pool| type_names(decoder, at, pool, offset))
}

/// Releases added and removed fields but never reordered them, and no two neighbours are of one
/// kind, so each field is taken if the next one is of its kind.
fn decode_instance(decoder: &mut Decoder, id: ClassId, instance: &Table) -> Result<()> {
    let owner = id.position();
    let mut rest = entries(instance).peekable();
    let mut next = |is_kind: &dyn Fn(&Value) -> bool| rest.next_if(|(_, value)| is_kind(value));
    let number = |value: &Value| matches!(value, Value::Number(_));
    let flag = |value: &Value| matches!(value, Value::Flag(_));
    let offset = |value: &Value| matches!(value, Value::Offset(..));
    let ending = |endings: &'static [&str]| {
        move |value: &Value| endings.iter().any(|ending| value.to_string().ends_with(ending))
    };

    let row = next(&|_| true);
    let sizes = next(&number).zip(next(&number));
    let types = next(&|value| offset(value) || ending(&["VTs"])(value));
    let masks = next(&ending(&["SubclassMask", "SubClassMask"]));
    let indices = next(&offset);
    let (lanes, priority) = (next(&number), next(&number));
    let (disjunct, covered) = (next(&flag), next(&flag));
    let supers = next(&ending(&["Superclasses", "NullRegClasses"]));
    let outer = next(&ending(&["RegClasses"]));
    let order = next(&|_| true);
    let (Some((at, row)), Some(masks), Some(supers), None) = (row, masks, supers, rest.next())
    else {
        decoder.report((instance, 0), "these are not the fields of a register class");
        return Ok(());
    };

    let name = decoder.info.classes[id].name.clone();
    if !row.to_string().ends_with(&format!("MCRegisterClasses[{name}RegClassID]")) {
        decoder.report(at, format!("class {name} points to `{row}`, which is not its row"));
    }
    if let Some((at, order)) = order {
        let function = format!("{name}GetRawAllocationOrder");
        let has_orders = decoder.exactly(&function, "Order").is_some();
        let expected = if has_orders { Value::Name(function) } else { Value::Number(0) };
        decoder.expect(at, format_args!("the order function of {name}"), order, &expected);
    }
    if let Some(((at, size), (_, alignment))) = sizes {
        decoder.info.classes[id].layouts = layouts_in_bytes(decoder, at, [size, alignment], vec![]);
    }
    if let Some((at, types)) = types {
        let types = pooled_types(decoder, at, types)?;
        decoder.info.classes[id].layouts.iter_mut().for_each(|it| it.types.clone_from(&types));
    }
    if let Some(table) = decoder.follow(masks.0, masks.1, Role::SubClasses, owner) {
        decode_masks(decoder, id, table, indices)?;
    }
    if let Some((at, outer)) = outer {
        let table = decoder.follow(at, outer, Role::SuperRegisterClasses, owner);
        decoder.terminated(table, Decoder::class)?;
    }
    let supers = decoder.follow(supers.0, supers.1, Role::SuperClasses, owner);
    let supers = decoder.terminated(supers, Decoder::class)?;
    let lanes = lanes.and_then(|(at, lanes)| decoder.number(at, lanes));
    let priority = priority.and_then(|(at, priority)| decoder.number(at, priority));

    let class = &mut decoder.info.classes[id];
    (class.super_classes, class.lane_mask) = (Some(supers), lanes);
    class.allocation_priority = priority;
    class.has_disjunct_sub_regs = disjunct.map(|(_, flag)| *flag == Value::Flag(true));
    class.covered_by_sub_regs = covered.map(|(_, flag)| *flag == Value::Flag(true));
    Ok(())
}

/// The mask of sub-classes and, from LLVM 3.2, one of super-register classes for each index.
fn decode_masks(
    decoder: &mut Decoder,
    id: ClassId,
    table: &Table,
    indices: Option<(At, &Value)>,
) -> Result<()> {
    let classes = decoder.info.classes.len();
    let width = classes.div_ceil(32);
    decoder.spend(table, table.cells.len())?;
    let words = Vec::from_iter(entries(table));
    let mut masks = words.chunks(width).map(|words| words.iter().copied());
    let sub_classes = decoder.mask(masks.next().into_iter().flatten(), 32, classes);
    decoder.info.classes[id].sub_classes = Some(sub_classes);
    let Some((at, Value::Offset(pool, offset))) = indices else {
        decoder.expect_length(table, width);
        return Ok(());
    };
    decoder.columns.insert(List::SuperRegisterIndices, at.1);
    let pointer = Value::Name(pool.clone());
    let Some(pool) = decoder.follow(at, &pointer, Role::SuperRegisterIndices, 0) else {
        return Ok(());
    };
    let indices = decoder.run(at, pool, Some(*offset), &Value::Number(0))?;
    decoder.expect_length(table, width * (indices.len() + 1));
    let by_index = indices.into_iter().zip(masks).filter_map(|((at, index), mask)| {
        Some((decoder.index(at, index)?, decoder.mask(mask, 32, classes)))
    });
    let by_index = by_index.collect();
    decoder.info.classes[id].super_register_classes = Some(by_index);
    Ok(())
}

fn decode_alt_orders(decoder: &mut Decoder, id: ClassId) {
    let name = &decoder.info.classes[id].name;
    let selector_name = format!("{name}AltOrderSelect");
    let function = format!("{name}GetRawAllocationOrder");
    let Some(choices) = decoder.exactly(&function, "Order") else { return };
    decoder.append(choices, Role::AltOrders);
    let orders = (1..choices.cells.len()).map(|number| {
        let order = decoder.exactly(&function, &format!("AltOrder{number}"));
        let order = order.map(|order| decoder.append(order, Role::AltOrders));
        decoder.list(order, Decoder::register)
    });
    let orders = orders.collect();
    let selector = decoder.declared.selectors.iter().find(|(name, _)| *name == selector_name);
    let selector = selector.map(|(_, body)| body.clone()).unwrap_or_default();
    decoder.info.classes[id].alt_orders = Some(AltOrders { selector, orders });
}

/// From LLVM 6, a row for each hardware mode and class.
fn decode_layouts(decoder: &mut Decoder) -> Result<()> {
    let Some(table) = decoder.take("RegClassInfos", Role::ClassLayouts) else { return Ok(()) };
    let classes = decoder.info.classes.len().max(1);
    let modes = (table.cells.len() / classes).clamp(1, u16::MAX.into());
    decoder.expect_length(table, modes * decoder.info.classes.len());
    let comments = table.comments.iter().filter_map(|it| it.strip_prefix("Mode = "));
    let mut names = comments.filter_map(|it| it.split_once('(')?.1.strip_suffix(')')).skip(1);
    for number in 1..modes {
        decoder.info.modes.push(names.next().map_or(number.to_string(), String::from));
    }
    let ids = Vec::from_iter(decoder.info.classes.ids()).into_iter().cycle();
    for (id, (at, row)) in ids.zip(entries(table).take(modes * classes)) {
        let mut layout = ClassLayout::default();
        if let Some([size, spill_size, alignment, types]) = decoder.row(at, row) {
            [layout.size, layout.spill_size, layout.spill_alignment] =
                [size, spill_size, alignment].map(|bits| decoder.number(at, bits).unwrap_or(0));
            layout.types = pooled_types(decoder, at, types)?;
        }
        decoder.info.classes[id].layouts.push(layout);
    }
    Ok(())
}

fn decode_tables_by_index(decoder: &mut Decoder) -> Result<()> {
    let classes = decoder.info.classes.len();
    if let Some(table) = decoder.take("getSubClassWithSubReg::Table", Role::SubClassWithIndex) {
        decoder.spend(table, classes * decoder.info.indices.len())?;
        for (id, at, row) in decoder.per_id::<ClassId>(table, classes) {
            let row = decoder.per_index(fields(at, row), |decoder, at, value| {
                let id = value.number().and_then(|number| decoder.info.classes.id(number - 1));
                decoder.or_report(id, at, || format!("`{value}` is not 1 more than a class's ID"))
            });
            decoder.info.classes[id].sub_class_with_sub_reg = Some(row);
        }
    }
    // LLVM 3.1 has a mask for every class and index.
    if let Some(table) = decoder.take("getMatchingSuperRegClass::Table", Role::SuperRegisterMasks) {
        for (id, at, row) in decoder.per_id::<ClassId>(table, classes) {
            let masks = decoder.info.indices.ids().zip(row.fields());
            let masks =
                masks.map(|(index, mask)| (index, decoder.mask(fields(at, mask), 32, classes)));
            let masks = masks.filter(|(_, mask)| !mask.is_empty()).collect();
            decoder.info.classes[id].super_register_classes = Some(masks);
        }
    }
    Ok(())
}
