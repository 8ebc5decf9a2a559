//! Families of registers, and how larger ones are built from smaller ones.
//!
//! Oddities aside, the parts of one register never overlap, which LLVM would refuse.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Generator;
use crate::sketch::{Def, Value};

/// Keeps the number of lanes, and LLVM's time, modest.
const MOST_LEAVES: usize = 12;

#[derive(Clone)]
pub(super) struct Member {
    pub name: String,
    /// The registers without parts that this one is made of.
    pub leaves: Rc<BTreeSet<Rc<str>>>,
    /// The index and name of each direct part.
    pub parts: Rc<[(String, String)]>,
}

#[derive(Clone)]
pub(super) struct Family {
    /// A set expression for the members, in order.
    pub set: Value,
    pub members: Vec<Member>,
    pub bits: usize,
    /// Greater than that of every family that it is built from.
    pub depth: usize,
    pub artificial: bool,
    /// Tuples have no records, so they cannot be named one by one.
    pub is_tuples: bool,
}

/// Depth and number of leaves. No register is part of another of the same rank.
pub(super) type Rank = (usize, usize);

impl Family {
    pub fn rank(&self) -> Rank {
        (self.depth, self.members[0].leaves.len())
    }
}

/// Where one part of each register of a new family comes from.
struct Column {
    family: Family,
    shift: usize,
    stride: usize,
    wraps: bool,
}

impl Column {
    fn members(&self) -> Vec<Member> {
        let mut members = self.family.members.clone();
        let shift = self.shift.min(members.len());
        members.rotate_left(shift);
        members.truncate(members.len() - if self.wraps { 0 } else { shift });
        members.into_iter().step_by(self.stride).collect()
    }

    fn set(&self) -> Value {
        let shift = Value::int(self.shift.min(self.family.members.len()));
        let operator = if self.wraps { "rotl" } else { "shl" };
        let shifted = Value::Dag(operator, vec![self.family.set.clone(), shift]);
        match self.stride {
            1 => shifted,
            stride => Value::Dag("decimate", vec![shifted, Value::int(stride)]),
        }
    }
}

impl Generator<'_, '_> {
    pub(super) fn add_families(&mut self) {
        for _ in 0..self.settings.flat_families {
            let count = self.dice.within(2..=self.settings.family_size);
            let bits = self.dice.pick(&[32, 8, 16, 64]);
            self.add_flat_family(count, bits, false);
        }
        let wanted = self.families.len() + self.settings.built_families;
        for _ in 0..2 * self.settings.built_families {
            if self.families.len() < wanted {
                self.add_built_family();
            }
        }
        if self.dice.chance(self.settings.oddities) {
            self.add_index("SubRegIndex", vec![Value::Int(8)], None);
        }
    }

    fn add_flat_family(&mut self, count: usize, bits: usize, artificial: bool) -> Family {
        let (set, members) = self.add_registers(vec![Vec::new(); count], false, artificial);
        let family = Family { set, members, bits, depth: 0, artificial, is_tuples: false };
        self.families.push(family.clone());
        family
    }

    fn add_built_family(&mut self) {
        let as_tuples = self.dice.chance(self.settings.tuples);
        let columns = self.choose_columns(as_tuples);
        let rows = self.rows(&columns);
        if rows.is_empty() {
            return;
        }
        let mut bits = 0;
        let mut indices = Vec::new();
        for (position, Column { family, .. }) in columns.iter().enumerate() {
            indices.push(self.index_for((family.depth, position), family.bits, bits));
            bits += family.bits;
        }
        let rows: Vec<Vec<_>> =
            rows.into_iter().map(|row| indices.iter().cloned().zip(row).collect()).collect();
        self.declare_nested_indices(&rows[0]);
        self.declare_concatenations(&indices, columns[0].family.bits);

        let mut artificial = false;
        let (set, members) = if as_tuples {
            let Some(tuples) = self.add_tuples(&columns, indices, &rows) else { return };
            tuples
        } else {
            let covered = match columns.len() {
                1 => self.dice.chance(15),
                _ => !self.dice.chance(self.settings.uncovered),
            };
            bits *= if covered { 1 } else { 2 };
            artificial = self.dice.chance(self.settings.oddities);
            let rows = self.vary_rows(rows);
            self.add_registers(rows, covered, artificial)
        };
        let depth = 1 + columns.iter().map(|column| column.family.depth).max().unwrap_or(0);
        self.families.push(Family { set, members, bits, depth, artificial, is_tuples: as_tuples });
    }

    fn choose_columns(&mut self, as_tuples: bool) -> Vec<Column> {
        let nested_tuples = as_tuples && self.dice.chance(10);
        let usable = |family: &&Family| !family.artificial && (nested_tuples || !family.is_tuples);
        let usable: Vec<&Family> = self.families.iter().filter(usable).collect();
        let base = self.dice.pick(&usable);
        let width = self.dice.pick(if as_tuples { &[2, 2, 3, 4, 5] } else { &[2, 2, 1, 1, 3] });
        let stride = self.dice.pick(&[width, if as_tuples { 1 } else { width }, 1, 2]);
        let gap = self.dice.pick(&[1, 1, 1, 2]);
        let wraps = self.dice.chance(25);
        let mixed = self.dice.chance(20);
        let mut columns = Vec::new();
        for position in 0..width {
            let family = if mixed { self.dice.pick(&usable) } else { base }.clone();
            columns.push(Column { family, shift: position * gap, stride, wraps });
        }
        if !as_tuples && self.dice.chance(self.settings.artificial) {
            let family = self.add_flat_family(columns[0].members().len(), base.bits, true);
            let position = if self.dice.chance(15) { 0 } else { columns.len() };
            columns.insert(position, Column { family, shift: 0, stride: 1, wraps: false });
        }
        columns
    }

    /// The parts of each new register; nothing if they would overlap, be too many, or make up a
    /// register that exists already.
    fn rows(&mut self, columns: &[Column]) -> Vec<Vec<Member>> {
        let columns: Vec<_> = columns.iter().map(Column::members).collect();
        let count = columns.iter().map(Vec::len).min().unwrap_or(0);
        let rows: Vec<Vec<Member>> =
            (0..count).map(|n| columns.iter().map(|column| column[n].clone()).collect()).collect();
        let may_overlap = self.dice.chance(self.settings.oddities);
        let members = self.families.iter().flat_map(|family| &family.members);
        let mut known: BTreeSet<_> = members.map(|member| member.leaves.clone()).collect();
        let fits = |row: &Vec<Member>| {
            let leaves: Vec<_> = row.iter().flat_map(|part| &*part.leaves).collect();
            let distinct: BTreeSet<_> = leaves.iter().copied().cloned().collect();
            let is_new = row.len() == 1 || known.insert(Rc::new(distinct.clone()));
            leaves.len() <= MOST_LEAVES
                && ((is_new && distinct.len() == leaves.len()) || may_overlap)
        };
        if rows.iter().all(fits) { rows } else { Vec::new() }
    }

    /// The first part's own indices carry over to the whole. Those of the others need new names.
    fn declare_nested_indices(&mut self, row: &[(String, Member)]) {
        let mut seen = BTreeSet::new();
        for (outer, part) in row {
            for (inner, _) in &*part.parts {
                if !seen.insert(inner) || self.dice.chance(self.settings.oddities) {
                    self.declare_composition(outer, inner);
                }
            }
        }
    }

    /// Makes a family irregular, as real ones are.
    fn vary_rows(&mut self, mut rows: Vec<Vec<(String, Member)>>) -> Vec<Vec<(String, Member)>> {
        if self.dice.chance(15) {
            let kept = self.dice.within(1..=rows.len());
            rows[kept..].iter_mut().for_each(|row| row.truncate(1));
        }
        if self.dice.chance(10) {
            rows.iter_mut().for_each(|row| row.reverse());
        }
        for row in &mut rows {
            // Lists a part of a part as well, under the index that it has anyway.
            if self.dice.chance(self.settings.oddities)
                && let Some((index, name)) = row[0].1.parts.first().cloned()
            {
                row.push((index, Member { name, leaves: Rc::default(), parts: Rc::default() }));
            }
            // Moves a part to another position, so that one index means different things.
            if row.len() > 1 && self.dice.chance(self.settings.oddities) {
                let (first, rest) = row.split_at_mut(1);
                std::mem::swap(&mut first[0].1, &mut rest[0].1);
            }
        }
        if self.dice.chance(25) {
            rows.resize(rows.len() + self.dice.within(1..=4), Vec::new());
        }
        rows
    }

    fn add_tuples(
        &mut self,
        columns: &[Column],
        indices: Vec<String>,
        rows: &[Vec<(String, Member)>],
    ) -> Option<(Value, Vec<Member>)> {
        let name_of = |row: &Vec<(String, Member)>| {
            row.iter().map(|(_, part)| part.name.as_str()).collect::<Vec<_>>().join("_")
        };
        let names: Vec<String> = rows.iter().map(name_of).collect();
        if !self.names.take_all(&names) && !self.dice.chance(self.settings.oddities) {
            return None;
        }
        let name = self.names.numbered(&mut self.dice, &["Tuples", "Seq"]);
        let sets = Value::List(columns.iter().map(Column::set).collect());
        let mut def = Def::new(&name, "RegisterTuples", vec![Value::names(indices), sets]);
        if self.dice.chance(self.settings.register_details) {
            def.set("RegAsmNames", Value::List(names.iter().cloned().map(Value::Text).collect()));
        }
        if self.features.position_order && self.dice.chance(self.settings.register_details) {
            def.set("PositionOrder", Value::Int(self.dice.pick(&[1, -1, 4])));
        }
        self.sketch.defs.push(def);
        let members = names.into_iter().zip(rows).map(|(name, row)| Member::new(name, row));
        Some((Value::set([name]), members.collect()))
    }
}

impl Member {
    pub fn new(name: String, row: &[(String, Member)]) -> Self {
        let leaves = match row {
            [] => BTreeSet::from([name.as_str().into()]),
            _ => row.iter().flat_map(|(_, part)| part.leaves.iter().cloned()).collect(),
        };
        let parts = row.iter().map(|(index, part)| (index.clone(), part.name.clone())).collect();
        Self { name, leaves: leaves.into(), parts }
    }
}
