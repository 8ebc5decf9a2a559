//! Decodes what the file says of each register: its lists, units, encoding, costs and DWARF numbers.

use super::Decoder;
use super::values::{Link, Pool, Row};
use crate::cursor::{between, number};
use crate::layout::{BARE_LANE_LISTS, COST_TABLE, Column, FIRST_UNIT, SIGNED_DIFFS};
use crate::{Cell, DwarfFlavour, Id, List, RegId, SubRegister, TableId, TableKind, Unit, UnitId};

/// The pools that descriptors point into.
struct Pools {
    diffs: Pool<u16>,
    names: Option<Pool<u8>>,
    indices: Option<Pool<i64>>,
    lanes: Option<Pool<u64>>,
}

impl Decoder<'_> {
    pub(super) fn registers(&mut self) {
        self.unit_roots();
        if self.info.registers.is_empty() {
            return;
        }
        self.descriptors();
        self.unit_intervals();
        self.costs();
        self.dwarf();
        if let Some(table) = self.table(TableKind::Encodings) {
            let encodings = self.column(table, self.info.registers.len() + 1, Self::number);
            for (register, &encoding) in self.info.registers.iter_mut().zip(&encodings[1..]) {
                register.encoding = Some(encoding);
            }
        }
    }

    fn unit_roots(&mut self) {
        let Some(table) = self.table(TableKind::UnitRoots) else { return };
        self.rows(table, None, |this, row, fields| {
            if row > usize::from(u16::MAX) {
                this.overflow.get_or_insert(table);
                return;
            }
            if !matches!(fields.len(), 1 | 2) {
                this.report(table.at(row), format!("a unit has {} roots", fields.len()));
            }
            let fields = fields.iter().enumerate();
            let roots = fields.filter_map(|(n, root)| this.register(table.field(row, n), root));
            let unit = Unit { roots: roots.collect(), ..Default::default() };
            this.info.units.push(unit);
        });
    }

    fn descriptors(&mut self) {
        let Some(table) = self.table(TableKind::Descriptors) else { return };
        let Some(diffs) = self.table(TableKind::DiffLists) else { return };
        let signed = self.layout.has(SIGNED_DIFFS);
        let knows_indices = self.knows_indices();
        let pools = Pools {
            diffs: self.pool(diffs, |this, cell, text| match signed {
                true => this.number::<i16>(cell, text) as u16,
                false => this.number(cell, text),
            }),
            names: self.strings(TableKind::RegisterStrings),
            indices: self
                .table(TableKind::SubRegIndexLists)
                .filter(|_| knows_indices)
                .map(|table| self.numbers(table)),
            lanes: self.table(TableKind::LaneMaskLists).map(|table| self.pool(table, Self::lanes)),
        };
        let columns = &self.columns(TableKind::Descriptors);
        self.observe_unit_field(table, columns, &pools.diffs.values);
        let count = self.rows(table, None, |this, row, fields| {
            if let Some(id) = this.info.registers.id(row) {
                let cell_of = &|field| table.field(row, field);
                this.descriptor(id, &Row { columns, fields, cell_of }, &pools);
            }
        });
        self.check_count(table, count, self.info.registers.len() + 1);
    }

    /// No word shows what the low bits of the unit field hold. But a register that is the only root
    /// of a unit mostly has that as its first, and only one way of reading them gives it.
    fn observe_unit_field(&mut self, table: TableId, columns: &[Column], diffs: &[u16]) {
        let Some(at) = columns.iter().position(|&column| column == Column::Units) else { return };
        let (mut cursor, mut fields, mut packed) = (self.cursor(table), Vec::new(), Vec::new());
        while packed.len() < 256 && cursor.row(&mut fields) {
            packed.push(fields.get(at).and_then(|field| number(field)).unwrap_or(0) as u32);
        }
        let mut is_decided = false;
        for (unit, Unit { roots, .. }) in self.info.units.entries() {
            let Some((root, &field)) =
                roots.first().and_then(|r| Some((r, packed.get(usize::from(r.0))?)))
            else {
                continue;
            };
            let seed = root.0.wrapping_mul(field as u16 & 0xf);
            let step = diffs.get(field as usize >> 4).filter(|_| diffs.len() > 1);
            let is_scaled = step.is_some_and(|&step| seed.wrapping_add(step) == unit.0);
            let is_first = field & 0xfff == unit.0.into() && field as usize >> 12 < diffs.len();
            if is_first != is_scaled {
                is_decided = true;
                self.layout.witness(FIRST_UNIT, is_first);
            }
        }
        if !is_decided {
            self.layout.witness(FIRST_UNIT, self.layout.has(SIGNED_DIFFS));
        }
    }

    fn descriptor(&mut self, id: RegId, row: &Row, pools: &Pools) {
        let link = |this: &mut Self, list, column| {
            let (pointer, text) = row.get(column);
            let offset = this.number::<u32>(pointer, text).into();
            Link { list: (list, id.position()), offset, pointer }
        };
        if let Some(names) = &pools.names {
            let (link, name) = (
                link(self, List::RegisterName, Column::Name),
                self.info.registers[id].name.clone(),
            );
            self.check_name(names, link, &name);
        }
        let registers = self.info.registers.len();
        let subs = link(self, List::SubRegisters, Column::SubRegisters);
        let subs: Vec<RegId> = self.walk(&pools.diffs, subs, 0, id.0, registers);
        let supers = link(self, List::SuperRegisters, Column::SuperRegisters);
        let supers = self.walk(&pools.diffs, supers, 0, id.0, registers);
        let mut subs: Vec<_> =
            subs.into_iter().map(|register| SubRegister { register, index: None }).collect();
        if let Some(pool) = &pools.indices {
            let link = link(self, List::SubRegisterIndices, Column::SubRegisterIndices);
            let (entries, count) = (self.counted(pool, link, subs.len()), self.info.indices.len());
            for (sub, entry) in subs.iter_mut().zip(entries) {
                sub.index =
                    self.id(pool.values[entry], count, pool.table.at(entry), Some(link.list));
            }
        }
        let units = link(self, List::Units, Column::Units);
        let units = self.table(TableKind::UnitRoots).map(|_| self.units(&pools.diffs, id, units));
        let lanes = pools.lanes.as_ref().map(|pool| {
            let link = link(self, List::UnitLaneMasks, Column::UnitLanes);
            self.unit_lanes(pool, link, units.as_ref().map_or(0, Vec::len))
        });
        let mut flag = |column| row.find(column).map(|(cell, text)| self.flag(cell, text));
        let (constant, artificial) = (flag(Column::Constant), flag(Column::Artificial));
        let register = &mut self.info.registers[id];
        (register.sub_registers, register.super_registers) = (subs, supers);
        (register.units, register.unit_lane_masks) = (units, lanes);
        (register.constant, register.artificial) = (constant, artificial);
    }

    /// Adds up a list of differences from `value`, in 16 bits, until it names none of the `count`
    /// entities.
    fn walk<I: Id>(
        &mut self,
        diffs: &Pool<u16>,
        link: Link,
        skip: usize,
        mut value: u16,
        count: usize,
    ) -> Vec<I> {
        let entries = self.terminated(diffs, link, skip, |&diff| diff == 0);
        let mut list = Vec::with_capacity(entries.len());
        list.extend(entries.map_while(|entry| {
            value = value.wrapping_add(diffs.values[entry]);
            self.id::<I>(value.into(), count, diffs.table.at(entry), Some(link.list))
        }));
        list
    }

    fn units(&mut self, diffs: &Pool<u16>, id: RegId, packed: Link) -> Vec<UnitId> {
        let count = self.info.units.len();
        if !self.layout.has(FIRST_UNIT) {
            // The walk starts at the register's number times a scale, and its first step may be 0.
            let seed = id.0.wrapping_mul(packed.offset as u16 & 0xf);
            return self.walk(diffs, Link { offset: packed.offset >> 4, ..packed }, 1, seed, count);
        }
        let first = packed.offset & 0xfff;
        let Some(unit) = self.id(first, count, packed.pointer, Some(packed.list)) else {
            return Vec::new();
        };
        let link = Link { offset: packed.offset >> 12, ..packed };
        let mut units = self.walk(diffs, link, 0, first as u16, count);
        units.insert(0, unit);
        self.extents.slot(link.list).iter_mut().for_each(|extent| extent.in_pointer = 1);
        units
    }

    /// The runtime reads one mask per unit. Those of hidden units follow, up to the end of the
    /// printed sequence: a terminator cannot tell, since it is also a legal mask.
    fn unit_lanes(&mut self, pool: &Pool<u64>, link: Link, units: usize) -> Vec<u64> {
        let terminator = usize::from(!self.layout.has(BARE_LANE_LISTS));
        let start = link.offset as usize;
        let printed =
            pool.sequence_end(start).map_or(0, |end| end.saturating_sub(start + terminator));
        let entries = self.counted(pool, link, printed.max(units));
        pool.values[entries].to_vec()
    }

    fn unit_intervals(&mut self) {
        let Some(table) = self.table(TableKind::UnitIntervals) else { return };
        let mut intervals = vec![(0, 0); self.info.registers.len() + 1];
        let count = self.rows(table, None, |this, row, fields| {
            let mut bound = |field: usize| this.number(table.field(row, field), fields[field]);
            if let Some(interval) = intervals.get_mut(row) {
                *interval = (bound(0), bound(1));
            }
        });
        self.check_count(table, count, intervals.len());
        self.info.unit_intervals = Some(intervals.split_off(1).into());
    }

    fn costs(&mut self) {
        let rows = self.info.registers.len() + 1;
        if !self.layout.has(COST_TABLE) {
            let Some(table) = self.table(TableKind::ExtraDescriptors) else { return };
            let count = self.rows(table, Some(2), |this, row, fields| {
                let cost = this.number(table.field(row, 0), fields[0]);
                let allocatable = this.flag(table.field(row, 1), fields[1]);
                if let Some(id) = this.info.registers.id(row) {
                    let register = &mut this.info.registers[id];
                    (register.costs, register.allocatable) = (Some(vec![cost]), Some(allocatable));
                }
            });
            return self.check_count(table, count, rows);
        }
        if let Some(table) = self.table(TableKind::Costs) {
            // All registers' first costs come first, then their second.
            let mut costs = self.numbers::<u32>(table).values;
            let expected = ((costs.len() + rows / 2) / rows).max(1) * rows;
            self.check_count(table, costs.len(), expected);
            costs.resize(expected, 0);
            for (position, register) in self.info.registers.iter_mut().enumerate() {
                register.costs =
                    Some(costs[position + 1..].iter().copied().step_by(rows).collect());
            }
        }
        if let Some(table) = self.table(TableKind::Allocatable) {
            let flags = self.column(table, rows, Self::flag);
            for (register, &flag) in self.info.registers.iter_mut().zip(&flags[1..]) {
                register.allocatable = Some(flag);
            }
        }
    }

    fn dwarf(&mut self) {
        for table in self.tables(TableKind::DwarfToRegister) {
            let pairs = self.dwarf_pairs(table, 1).into_iter().map(|(id, number)| (number, id));
            if let Some(flavour) = self.flavour(table, "Dwarf2L") {
                flavour.to_register = pairs.collect();
            }
        }
        for table in self.tables(TableKind::RegisterToDwarf) {
            let pairs = self.dwarf_pairs(table, 0);
            if let Some(flavour) = self.flavour(table, "L2Dwarf") {
                flavour.to_dwarf = pairs;
            }
        }
    }

    fn dwarf_pairs(&mut self, table: TableId, register_field: usize) -> Vec<(RegId, i64)> {
        let mut pairs = Vec::new();
        self.rows(table, None, |this, row, fields| {
            let at = |field: usize| -> (Cell, &[u8]) { (table.field(row, field), fields[field]) };
            let (register, number) = (at(register_field), at(1 - register_field));
            let number = this.number(number.0, number.1);
            pairs.extend(this.register(register.0, register.1).map(|id| (id, number)));
        });
        pairs
    }

    /// The flavour that a table called `<namespace>{Dwarf,EH}Flavour<N><direction>` belongs to.
    fn flavour(&mut self, table: TableId, direction: &str) -> Option<&mut DwarfFlavour> {
        let name = self.name(table);
        let at = name.rfind("Flavour").unwrap_or(0);
        let position = between(&name.as_bytes()[at..], "Flavour", direction).and_then(number);
        let tables = self.input.tables.len();
        let Some(position) = position.and_then(|n| usize::try_from(n).ok()).filter(|&n| n < tables)
        else {
            self.report(table.at(0), "the table's name gives no flavour".into());
            return None;
        };
        let is_eh = name[..at].ends_with("EH");
        let flavours = if is_eh { &mut self.info.eh } else { &mut self.info.dwarf };
        flavours.resize_with(flavours.len().max(position + 1), DwarfFlavour::default);
        flavours.get_mut(position)
    }
}
