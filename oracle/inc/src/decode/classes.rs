//! Decodes what the file says of each register class.
//!
//! Up to LLVM 22 a class's lists are tables of their own, which its rows name. From 23 they are
//! stretches of one table per kind. Either way a list is a [`Link`] into a [`Pool`].

use super::Decoder;
use super::values::{Field, Link, Pool, Row};
use crate::cursor::{between, contains, lossy, number, qualified, quote};
use crate::document::LARGE;
use crate::layout::{CLASS_STORAGE, Column};
use crate::{
    Cell, ClassId, ClassLayout, ClassSetting, Damage, Id, List, Part, RegId, TableId, TableKind,
};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// All tables of one kind, by name. Two classes that share a name have a table each.
struct Pools<'a, T>(FxHashMap<&'a [u8], Vec<Arc<Pool<T>>>>);

struct ClassPools<'a> {
    members: Pools<'a, Option<RegId>>,
    bits: Pools<'a, u8>,
    masks: Pools<'a, u32>,
    supers: Pools<'a, &'a [u8]>,
    indices: Pools<'a, i64>,
    names: Option<Pool<u8>>,
}

impl<'a> Decoder<'a> {
    /// Does `others`, and then decodes the classes. Their masks and the two tables by index are
    /// most of a large file, so there a second decoder reads those meanwhile.
    pub(super) fn classes_after(&mut self, others: impl FnOnce(&mut Self) + Send) {
        if self.info.classes.is_empty() {
            return others(self);
        }
        let first = |this: &mut Self| {
            others(this);
            this.pools(TableKind::ClassMembers, Self::register)
        };
        let masks = |this: &mut Self| {
            let bits = this.pools(TableKind::ClassBits, Self::number);
            (bits, this.pools(TableKind::SubClassMasks, Self::number))
        };
        let table = self.table(TableKind::SubClassWithSubReg);
        if table.is_none_or(|table| self.input.tables[table.0].body.len() < LARGE)
            || !self.input.is_complete(Part::Enums)
        {
            let (members, masks) = (first(self), masks(self));
            self.class_rows(members, masks);
            return self.class_tables();
        }
        let mut second = Self::new(self.input, self.layout.clone());
        second.info.classes = self.info.classes.clone();
        second.info.indices = self.info.indices.clone();
        let meanwhile = || {
            let found = (masks(&mut second), std::mem::take(&mut second.damage));
            second.class_tables();
            found
        };
        let (members, (masks, damage)) = rayon::join(|| first(self), meanwhile);
        self.damage.extend(damage);
        self.class_rows(members, masks);
        for (class, read) in self.info.classes.iter_mut().zip(second.info.classes.iter_mut()) {
            class.sub_class_with_sub_reg = read.sub_class_with_sub_reg.take();
            class.sub_register_class = read.sub_register_class.take();
        }
        self.damage.extend(second.damage);
        self.damage.truncate(Damage::LIMIT);
        self.overflow = self.overflow.or(second.overflow);
    }

    fn class_rows(
        &mut self,
        members: Pools<'a, Option<RegId>>,
        (bits, masks): (Pools<'a, u8>, Pools<'a, u32>),
    ) {
        let pools = ClassPools {
            members,
            bits,
            masks,
            supers: self.pools(TableKind::SuperClasses, |_, _, text| text),
            indices: self.pools(TableKind::SuperRegIndexLists, Self::number),
            names: self.strings(TableKind::ClassStrings),
        };
        self.mc_rows(&pools);
        self.instances(&pools);
        self.layouts();
    }

    fn pools<T>(
        &mut self,
        kind: TableKind,
        parse: impl Fn(&mut Self, Cell, &'a [u8]) -> T,
    ) -> Pools<'a, T> {
        let mut pools = FxHashMap::<_, Vec<_>>::default();
        for table in self.tables(kind) {
            let name = self.name(table).rsplit('.').next().unwrap_or_default();
            pools.entry(name.as_bytes()).or_default().push(Arc::new(self.pool(table, &parse)));
        }
        Pools(pools)
    }

    /// Follows `Name`, `Name + 3` or `offsetof(Storage, Name[3]) - 1 * sizeof(MCRegisterClass)`.
    fn follow<T>(
        &mut self,
        pools: &Pools<T>,
        list: List,
        id: ClassId,
        (pointer, text): Field,
    ) -> Option<(Arc<Pool<T>>, Link)> {
        let list = (list, id.position());
        let (name, offset) = if let Some(member) = between(text, ",", "[") {
            // The runtime adds the offset to the row's own address.
            let row = between(text, "-", "*").and_then(number);
            let offset = between(text, "[", "]").and_then(number);
            (member, offset.filter(|_| row == Some(id.0.into())))
        } else if let Some(plus) = text.iter().position(|&byte| byte == b'+') {
            (text[..plus].trim_ascii(), number(text[plus + 1..].trim_ascii()))
        } else {
            (text, Some(0))
        };
        let own_name = self.info.classes[id].name.as_bytes();
        let namesakes = self.classes_named(&[own_name, b"RegClass"].concat());
        let earlier = namesakes.partition_point(|&other| other < id);
        let pool = pools.0.get(name).and_then(|all| all.get(earlier).or(all.last()));
        if let (Some(pool), Some(offset)) = (pool, offset) {
            return Some((pool.clone(), Link { list, offset, pointer }));
        }
        let is_whole = self.input.tables[pointer.table.0].part.is_some();
        if text != b"nullptr" && is_whole {
            self.report_list(pointer, list, &format!("{} points at no table", quote(text)));
        }
        None
    }

    fn field<T: TryFrom<i64> + Default>(&mut self, row: &Row, column: Column) -> Option<T> {
        row.find(column).map(|(cell, text)| self.number(cell, text))
    }

    fn flag_field(&mut self, row: &Row, column: Column) -> Option<bool> {
        row.find(column).map(|(cell, text)| self.flag(cell, text))
    }

    fn mc_rows(&mut self, pools: &ClassPools<'a>) {
        let Some(table) = self.table(TableKind::McClasses) else { return };
        let columns = &self.columns(TableKind::McClasses);
        let count = self.rows(table, None, |this, position, fields| {
            let Some(id) = this.info.classes.id(position) else { return };
            let row = Row { columns, fields, cell_of: &|field| table.field(position, field) };
            this.mc_fields(id, &row, pools);
            if columns.contains(&Column::ClassMasks) {
                this.target_fields(id, &row, pools);
            }
        });
        self.check_count(table, count, self.info.classes.len());
    }

    fn mc_fields(&mut self, id: ClassId, row: &Row, pools: &ClassPools<'a>) {
        use Column::*;
        let stored = self.layout.has(CLASS_STORAGE);
        let [members, bits, name, set_size, symbol] =
            [Members, MemberSet, Name, SetSize, ClassId].map(|column| row.get(column));
        let member_count = self.field(row, MemberCount).unwrap_or_default();
        let (mc_size, copy_cost) = (self.field(row, Size), self.field(row, CopyCost));
        let [allocatable, is_base_class] =
            [Allocatable, IsBaseClass].map(|it| self.flag_field(row, it));

        self.check_class_symbol(symbol.0, symbol.1, id);
        if let Some(names) = &pools.names {
            let (list, offset) = ((List::ClassName, id.position()), self.number(name.0, name.1));
            let own = self.info.classes[id].name.clone();
            self.check_name(names, Link { list, offset, pointer: name.0 }, &own);
        }
        if let Some((pool, link)) = self.follow(&pools.members, List::Members, id, members) {
            if !stored && pool.values.len() != member_count {
                let problem = format!("{} are listed, not {member_count}", pool.values.len());
                self.report_list(row.get(MemberCount).0, link.list, &problem);
            }
            let count = if stored { member_count } else { pool.values.len() };
            let entries = self.counted(&pool, link, count);
            self.info.classes[id].members =
                pool.values[entries].iter().flatten().copied().collect();
        }
        let bits = self.follow(&pools.bits, List::MemberSet, id, bits);
        let member_set = bits.filter(|_| !self.info.registers.is_empty()).map(|(pool, link)| {
            // A set that says where it starts gives its size in bits, and any other in bytes.
            let first = self.field::<u16>(row, FirstMember).map(usize::from);
            let is_sizeof = contains(set_size.1, "sizeof");
            let size =
                if is_sizeof { pool.values.len() } else { self.number(set_size.0, set_size.1) };
            let (first, size) = first.map_or((0, size.saturating_mul(8)), |first| (first, size));
            let entries = self.counted(&pool, link, size.div_ceil(8));
            let mut words = vec![0; (first + 8 * entries.len()) / 32 + 2];
            for (&byte, at) in pool.values[entries.clone()].iter().zip((0..).step_by(8)) {
                let within = u64::from(byte) & !(u64::MAX << (size - at).min(8));
                let (word, moved) = ((first + at) / 32, within << ((first + at) % 32));
                words[word] |= moved as u32;
                words[word + 1] |= (moved >> 32) as u32;
            }
            let cell_of = |bit: usize| pool.table.at(entries.start + (bit - first) / 8);
            self.set(&words, self.info.registers.len(), cell_of, Some(link.list))
        });
        let class = &mut self.info.classes[id];
        class.namespace = lossy(qualified(symbol.1).0);
        class.member_set = Some(member_set.unwrap_or_default());
        (class.mc_size, class.copy_cost) = (mc_size, copy_cost);
        (class.allocatable, class.is_base_class) = (allocatable, is_base_class);
    }

    /// Up to LLVM 22, each class is a `TargetRegisterClass` in the target part.
    fn instances(&mut self, pools: &ClassPools<'a>) {
        let tables = self.tables(TableKind::ClassInstance);
        let columns = &self.columns(TableKind::ClassInstance);
        for (&table, id) in tables.iter().zip(self.info.classes.ids()) {
            self.check_class_symbol(table.at(0), self.name(table).as_bytes(), id);
            let fields: Vec<_> = self.cursor(table).take(64).collect();
            if fields.len() != columns.len() {
                self.check_count(table, fields.len(), columns.len());
                continue;
            }
            let row = Row { columns, fields: &fields, cell_of: &|field| table.at(field) };
            let (cell, mc_row) = row.get(Column::McRow);
            self.check_class_symbol(cell, between(mc_row, "[", "]").unwrap_or(mc_row), id);
            self.target_fields(id, &row, pools);
        }
        let Some(list) = self.table(TableKind::ClassList) else { return };
        let symbols = self.column(list, self.info.classes.len(), |_, _, text| text);
        for (id, symbol) in self.info.classes.ids().zip(symbols) {
            self.check_class_symbol(list.at(id.position()), symbol, id);
        }
        if tables.len() != self.info.classes.len() {
            self.report(list.at(0), format!("{} classes are defined above", tables.len()));
        }
    }

    fn target_fields(&mut self, id: ClassId, row: &Row, pools: &ClassPools<'a>) {
        use Column::*;
        let [masks, indices, lanes, supers] =
            [ClassMasks, SuperRegisterIndices, Lanes, SuperClasses].map(|column| row.get(column));
        self.info.classes[id].lane_mask = Some(self.lanes(lanes.0, lanes.1));
        for setting in ClassSetting::ALL {
            if let Some(value) = self.field(row, Setting(setting.field)) {
                (setting.set)(&mut self.info.classes[id], value);
            }
        }
        let [disjunct, covered] = [Disjunct, Covered].map(|column| self.flag_field(row, column));
        let super_count = self.field(row, SuperClassCount);
        let class = &mut self.info.classes[id];
        (class.has_disjunct_sub_regs, class.covered_by_sub_regs) = (disjunct, covered);
        self.masks(id, masks, indices, pools);

        let mut classes = Vec::new();
        if let Some((pool, link)) = self.follow(&pools.supers, List::SuperClasses, id, supers) {
            let entries = match super_count {
                Some(count) => self.counted(&pool, link, count),
                None => self.terminated(&pool, link, 0, |&symbol| symbol == b"nullptr"),
            };
            for entry in entries {
                let class = self.class(pool.table.at(entry), pool.values[entry], |other, class| {
                    let holds = class.sub_classes.as_ref().is_some_and(|subs| subs.contains(id));
                    holds && classes.last() < Some(&other)
                });
                classes.extend(class);
            }
        }
        self.info.classes[id].super_classes = Some(classes);
    }

    /// The sub-class mask, and after it one mask for each index in the class's sequence.
    fn masks(&mut self, id: ClassId, masks: Field, indices: Field, pools: &ClassPools<'a>) {
        let (classes, index_count) = (self.info.classes.len(), self.info.indices.len());
        let (knows_indices, mut sequence) = (self.knows_indices(), Vec::new());
        if let Some((pool, link)) =
            self.follow(&pools.indices, List::SuperRegisterIndices, id, indices)
        {
            for entry in self.terminated(&pool, link, 0, |&index| index == 0) {
                let cell = pool.table.at(entry);
                let number = knows_indices.then_some(pool.values[entry]);
                sequence
                    .push(number.and_then(|it| self.id(it, index_count, cell, Some(link.list))));
            }
        }
        let Some((pool, link)) = self.follow(&pools.masks, List::ClassMasks, id, masks) else {
            return;
        };
        let words = classes.div_ceil(32);
        let mut count = words * (sequence.len() + 1);
        if !self.layout.has(CLASS_STORAGE) {
            // The rebuild tells which of the two is wrong; a count says too little.
            count = count.min(pool.values.len());
        }
        let entries = self.counted(&pool, link, count);
        let mut sets = pool.values[entries.clone()].chunks(words).enumerate().map(|(n, mask)| {
            let cell_of = |bit: usize| pool.table.at(entries.start + n * words + bit / 32);
            self.set(mask, classes, cell_of, Some(link.list))
        });
        let sub_classes = sets.next();
        let by_index = sequence.into_iter().filter_map(|index| {
            let set = sets.next().unwrap_or_default();
            Some((index?, set))
        });
        let by_index = by_index.collect();
        let class = &mut self.info.classes[id];
        (class.sub_classes, class.super_register_classes) = (sub_classes, Some(by_index));
    }

    fn layouts(&mut self) {
        let Some(table) = self.table(TableKind::ClassInfos) else { return };
        let others = self.mode_comments(table).into_iter().skip(1).map(|(_, name)| name);
        self.info.modes = std::iter::once("Default".to_owned()).chain(others).collect();
        let (classes, modes) = (self.info.classes.len(), self.info.modes.len());
        if !self.spend(table, classes * modes * 16) {
            return;
        }
        for class in self.info.classes.iter_mut() {
            class.layouts = vec![ClassLayout::default(); modes].into();
            class.type_list_offsets = vec![0; modes].into();
        }
        let types = self.table(TableKind::TypeLists);
        let types = types.map(|table| self.pool(table, |_, _, text| qualified(text).1));
        let count = self.rows(table, None, |this, row, fields| {
            let Some(mode) = this.info.modes.id(row / classes) else { return };
            // Up to LLVM 17 the last field is `VTLists+N`.
            let number = |field: usize| fields[field].rsplit(|&byte| byte == b'+').next();
            let [size, spill_size, spill_alignment, offset] = [0, 1, 2, 3].map(|field| {
                this.number::<u32>(
                    table.field(row, field),
                    number(field).unwrap_or_default().trim_ascii(),
                )
            });
            let link = Link {
                list: (List::Types, row),
                offset: offset.into(),
                pointer: table.field(row, 3),
            };
            let types = types.as_ref().map(|pool| this.types(pool, link)).unwrap_or_default();
            let class = &mut this.info.classes[ClassId::from_position(row % classes)];
            class.layouts[mode] = ClassLayout { size, spill_size, spill_alignment, types };
            class.type_list_offsets[mode] = offset;
        });
        self.check_count(table, count, classes * modes);
    }

    fn types(&mut self, pool: &Pool<&[u8]>, link: Link) -> Vec<String> {
        let mut entries = self.terminated(pool, link, 0, |&name| name == b"Other");
        // `OtherVT` prints like the terminator, and a class may list it.
        let printed =
            pool.sequence_end(entries.start).filter(|_| entries != (0..0) || link.offset == 0);
        if let Some(end) =
            printed.filter(|&end| end > entries.end + 1 && pool.values[end - 1] == b"Other")
        {
            entries.end = end - 1;
        }
        let names = &pool.values[entries];
        let cost = names.iter().map(|name| name.len() / 4 + 12).sum();
        if self.spend(pool.table, cost) {
            names.iter().map(|name| lossy(name)).collect()
        } else {
            Vec::new()
        }
    }

    /// The two tables by class and index, whose entries are a class's ID plus one.
    fn class_tables(&mut self) {
        let count = self.info.classes.len();
        let read = |this: &mut Self, table: TableId| {
            this.rows_by_index(table, Some(count), |this, cell, text| {
                let number = this.number::<u32>(cell, text).checked_sub(1)?;
                this.id(number.into(), count, cell, None)
            })
        };
        if count == 0 || self.info.indices.is_empty() {
            return;
        }
        if let Some(rows) = self.table(TableKind::SubClassWithSubReg).map(|t| read(self, t)) {
            let classes = self.info.classes.iter_mut().zip(rows);
            classes.for_each(|(class, row)| class.sub_class_with_sub_reg = Some(row));
        }
        if let Some(rows) = self.table(TableKind::SubRegisterClass).map(|t| read(self, t)) {
            let classes = self.info.classes.iter_mut().zip(rows);
            classes.for_each(|(class, row)| class.sub_register_class = Some(row));
        }
    }
}
