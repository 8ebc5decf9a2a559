//! Which lists each pool holds.

use super::checker::{Checker, Spot};
use super::pools::{self, List, Shape, characters};
use super::units;
use reginc_inc::legacy::{Field, Layout, Role, UnitForm, Value};
use reginc_inc::{ClassId, Id, RegId, RegisterInfo};

pub(super) fn check(checker: &mut Checker) {
    check_register_names(checker);
    match checker.layout() {
        Some(Layout::Differential(form)) => {
            check_diff_lists(checker, form);
            check_index_lists(checker);
        }
        Some(Layout::Pooled) => check_register_lists(checker),
        _ => {}
    }
    if checker.column(Field::Lanes).is_some() && checker.table(Role::UnitLanes).is_none() {
        checker.assumed(Role::Descriptors, "offsets of the lane masks that this copy drops");
    } else {
        checker.rebuilt(Role::Descriptors);
    }
}

/// A list that a field of a register's descriptor points to.
pub(super) fn list_of(
    checker: &Checker,
    id: RegId,
    (field, what): (Field, &'static str),
    items: Vec<i64>,
) -> List {
    let pointer = checker.field(id, field).map(|it| (it, Spot(Role::Descriptors, 0, id.0.into())));
    List { what, owner: checker.info.entity(id), items, pointer }
}

fn numbers<I: Id>(ids: impl IntoIterator<Item = I>) -> Vec<i64> {
    ids.into_iter().map(|id| id.number().into()).collect()
}

fn check_register_names(checker: &mut Checker) {
    if checker.column(Field::Name).is_none() && checker.table(Role::RegisterNames).is_none() {
        return;
    }
    let names = checker.info.registers.entries();
    let names =
        names.map(|(id, it)| list_of(checker, id, (Field::Name, "name"), characters(&it.name)));
    let pointer =
        checker.field(RegId(0), Field::Name).map(|it| (it, Spot(Role::Descriptors, 0, 0)));
    let none =
        List { what: "name", owner: checker.info.entity(RegId(0)), items: Vec::new(), pointer };
    let lists = Vec::from_iter(names.chain([none]));
    pools::compare(checker, Shape::plain(Role::RegisterNames), &lists);
}

/// LLVM 3.1 ends a list of overlaps with the longer of the other two lists, to share it.
fn check_register_lists(checker: &mut Checker) {
    let info = checker.info;
    let mut lists = Vec::new();
    for id in info.registers.ids() {
        let (subs, supers) = (numbers(info.sub_registers(id)), numbers(info.super_registers(id)));
        let shared = if subs.len() > supers.len() { &subs } else { &supers };
        let mut others = numbers(info.aliases(id).iter());
        others.retain(|other| !shared.contains(other));
        let overlaps = [&[id.0.into()][..], &others, shared].concat();
        lists.push(list_of(checker, id, (Field::Overlaps, "overlapping registers"), overlaps));
        lists.push(list_of(checker, id, (Field::SubRegisters, "sub-registers"), subs));
        lists.push(list_of(checker, id, (Field::SuperRegisters, "super-registers"), supers));
    }
    pools::compare(checker, Shape::plain(Role::RegisterLists), &lists);
}

fn check_diff_lists(checker: &mut Checker, form: UnitForm) {
    let info = checker.info;
    let narrow: fn(i64) -> i64 = match form {
        UnitForm::Scaled => |step| (step as u16).into(),
        UnitForm::FirstInDescriptor => |step| (step as i16).into(),
    };
    let steps = |start: i64, items: &[i64]| {
        let previous = std::iter::once(&start).chain(items);
        Vec::from_iter(items.iter().zip(previous).map(|(item, previous)| narrow(item - previous)))
    };
    let mut lists = Vec::new();
    for (id, register) in info.registers.entries() {
        let own = i64::from(id.0);
        let related = [
            (Field::SubRegisters, "sub-registers", Some(numbers(info.sub_registers(id)))),
            (Field::SuperRegisters, "super-registers", Some(numbers(info.super_registers(id)))),
            (Field::Overlaps, "overlapping registers", register.aliases.clone().map(numbers)),
        ];
        for (field, what, items) in related {
            lists
                .extend(items.map(|items| list_of(checker, id, (field, what), steps(own, &items))));
        }

        let units = numbers(units::of(info, id).iter().copied());
        let Some((&first, rest)) = units.split_first() else { continue };
        let (items, low_bits, low) = match form {
            UnitForm::Scaled => (steps(scale(info, id) * own, &units), 4, scale(info, id)),
            UnitForm::FirstInDescriptor => (steps(first, rest), 12, first),
        };
        let mut list = list_of(checker, id, (Field::Units, "units"), items);
        if let Some((packed, spot)) = &mut list.pointer {
            checker.compare(
                *spot,
                "unit scale",
                info.entity(id),
                *packed & ((1 << low_bits) - 1),
                low,
            );
            *packed >>= low_bits;
        }
        lists.push(list);
    }
    pools::compare(checker, Shape { narrow, ..Shape::plain(Role::DiffLists) }, &lists);
}

/// So that neighbours share a list, the first unit is stored relative to the register's number
/// times the smaller step to a neighbour with as many units.
fn scale(info: &RegisterInfo, id: RegId) -> i64 {
    let units = |number: u32| Some(units::of(info, info.registers.id(number)?));
    let step = |from| {
        let (lower, upper) = (units(from)?, units(from + 1)?);
        upper.first()?.0.checked_sub(lower.first()?.0).filter(|_| lower.len() == upper.len())
    };
    let smallest = [u32::from(id.0) - 1, id.0.into()].into_iter().filter_map(step).min();
    smallest.filter(|&step| step < 16).map_or(0, i64::from)
}

/// Lists of indices were sorted by address until some months before LLVM 3.4.
fn index_pool(checker: &Checker, role: Role) -> Shape {
    let any_order = checker.column(Field::Lanes).is_none();
    Shape { any_order, ..Shape::plain(role) }
}

fn check_index_lists(checker: &mut Checker) {
    let lists = Vec::from_iter(checker.info.registers.entries().map(|(id, register)| {
        let indices = numbers(register.sub_registers.iter().filter_map(|sub| sub.index));
        list_of(checker, id, (Field::Indices, "sub-register indices"), indices)
    }));
    pools::compare(checker, index_pool(checker, Role::IndexLists), &lists);
    checker.assumed(Role::IndexLists, "indices of direct sub-registers");
}

pub(super) fn check_class_pools(checker: &mut Checker) {
    let info = checker.info;
    if let Some((rows, column)) =
        checker.table(Role::ClassRows).zip(checker.column(Field::ClassName))
    {
        let lists = info.classes.iter().zip(rows.values()).enumerate().map(|(at, (class, row))| {
            let offset = row.fields().get(column).and_then(Value::number).unwrap_or(-1);
            let pointer = Some((offset, Spot(Role::ClassRows, 0, at)));
            List {
                what: "name",
                owner: info.numbered::<ClassId>(at),
                items: characters(&class.name),
                pointer,
            }
        });
        pools::compare(checker, Shape::plain(Role::ClassNames), &Vec::from_iter(lists));
    }
    if let Some(column) = checker.column(Field::SuperRegisterIndices) {
        let lists = info.classes.iter().enumerate().map(|(at, class)| {
            let instance = checker.own_table(Role::ClassInstance, at);
            let pointer = instance.and_then(|table| match table.cells.get(column)?.value {
                Value::Offset(_, offset) => Some((offset, Spot(Role::ClassInstance, at, column))),
                _ => None,
            });
            let items = numbers(class.super_register_classes.iter().flatten().map(|it| it.0));
            List {
                what: "super-register indices",
                owner: info.numbered::<ClassId>(at),
                items,
                pointer,
            }
        });
        let (shape, lists) =
            (index_pool(checker, Role::SuperRegisterIndices), Vec::from_iter(lists));
        pools::compare(checker, shape, &lists);
    }
}
