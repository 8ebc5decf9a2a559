//! How much of each field of the format a target uses.

use reginc_inc::{ClassId, IdSet, RegId, TableKind};
use reginc_tables::{Behaviour, Release};
use reginc_target::structure::Structure;
use serde::Serialize;

use super::TableSize;
use super::costs::Ancestors;

/// How many classes are named for each field.
const USERS: usize = 3;

/// What 16 bits can number, when 0 or all ones means "none".
const SIXTEEN_BITS: u64 = 0xFFFF;

/// A machine operand has 12 bits for its sub-register index, and 0 means "none".
const OPERAND_INDICES: u64 = 0xFFF;

/// A quantity that the format limits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Field {
    /// What is counted.
    pub name: &'static str,
    /// How many there are.
    pub used: u64,
    /// How many the release can hold.
    pub limit: u64,
    /// The declared classes that need most of them.
    pub users: Vec<User>,
}

/// A declared class, with how much of a [`Field`] it needs. Classes share lanes, units and indices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct User {
    /// The class.
    pub class: String,
    /// How many it needs.
    pub used: u64,
}

pub(super) fn fields(
    target: &Structure,
    ancestors: &Ancestors,
    tables: &[TableSize],
    release: Option<Release>,
) -> Vec<Field> {
    let info = target.info;
    let field = |name, used: usize, limit, needs: &dyn Fn(ClassId) -> usize| {
        let declared = info.classes.entries().filter(|&(id, _)| ancestors[id] == id);
        let user = |(id, class): (_, &reginc_inc::Class)| User {
            class: class.name.clone(),
            used: needs(id) as u64,
        };
        let mut users = Vec::from_iter(declared.map(user).filter(|user| user.used > 0));
        users.sort_by_key(|user| std::cmp::Reverse(user.used));
        users.truncate(USERS);
        Field { name, used: used as u64, limit, users }
    };
    let members = |class: ClassId| info.classes[class].members.iter().copied();
    let indices_of =
        |class| IdSet::from_iter(members(class).flat_map(|id| target.parts(id)).map(|part| part.0));
    let lanes = |indices: &mut dyn Iterator<Item = _>| {
        indices.filter_map(|index| info.index_lanes(index)).fold(0, |all, it| all | it).count_ones()
            as usize
    };
    let units_of = |id: RegId| info.register_units(id).unwrap_or_default().iter().copied();
    // The descriptor has 12 bits for the first unit and 20 for the offset of the rest.
    let packs_units = release.is_some_and(|release| release.has(Behaviour::FirstUnit));
    let (units, unit_lists) = if packs_units { (1 << 12, 1 << 20) } else { (1 << 16, 1 << 28) };
    let mut family = vec![0; ancestors.len()];
    ancestors.iter().for_each(|ancestor| family[usize::from(ancestor.0)] += 1);

    let mut fields = Vec::new();
    fields.extend(info.lane_bits.map(|bits| {
        let needs = |class| lanes(&mut indices_of(class).iter());
        field("lanes", lanes(&mut info.indices.ids()), bits.into(), &needs)
    }));
    fields.extend([
        field("units", info.units.len(), units, &|class| {
            IdSet::from_iter(members(class).flat_map(units_of)).len()
        }),
        field("indices", info.indices.len(), OPERAND_INDICES, &|class| indices_of(class).len()),
        field("classes", info.classes.len(), SIXTEEN_BITS, &|class| family[usize::from(class.0)]),
        field("registers", info.registers.len(), SIXTEEN_BITS, &|class| members(class).count()),
    ]);
    let pools = [
        ("diff list entries", TableKind::DiffLists, unit_lists),
        ("lane list entries", TableKind::LaneMaskLists, 1 << 16),
    ];
    fields.extend(pools.into_iter().filter_map(|(name, kind, limit)| {
        let used = tables.iter().find(|table| table.kind == kind)?.elements;
        Some(Field { name, used, limit, users: Vec::new() })
    }));
    fields
}
