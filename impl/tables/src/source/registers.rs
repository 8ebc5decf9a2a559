//! Reads the indices and registers, expands the tuples, and puts them all in enum order.

use reginc_tablegen::{Diagnostic, Record};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Reader;
use super::fields::{Fields, Read, optional_def};
use super::sets::Item;
use crate::behaviour::Behaviour;
use crate::description::{BitRange, Register, SubRegIndex};
use crate::ids::{Id, IdVec, IndexId, RegId};
use crate::limits;
use crate::name_order::{NameOrder, RegisterKey};

impl<'a> Reader<'a> {
    pub(super) fn indices(&mut self) -> Read<IdVec<IndexId, SubRegIndex>> {
        let records = self.sorted("SubRegIndex", NameOrder::Natural);
        if let Some(surplus) = records.get(limits::INDICES) {
            return Err(surplus.error(format!(
                "too many sub-register indices: the limit is {}",
                limits::INDICES
            )));
        }
        self.declarations.indices = records.iter().map(|record| record.id()).collect();
        self.index_ids =
            self.declarations.indices.entries().map(|(id, &record)| (record, id)).collect();
        records.into_iter().map(|record| self.index(record)).collect()
    }

    fn index(&self, record: Record<'a>) -> Read<SubRegIndex> {
        let by_mode = optional_def(record, "SubRegRanges")
            .filter(|_| self.release.has(Behaviour::RangesByMode));
        let by_mode = self.modes.choice(by_mode)?;
        let range = |mode| {
            let holder = by_mode.get_or_default(mode).unwrap_or(record);
            Ok(BitRange { offset: holder.int("Offset")?, size: holder.int("Size")? })
        };
        let fault = |what: &str| Err(record.error(format!("{what} in {}", record.name())));
        let composed_of = match self.index_list(record, "ComposedOf")?[..] {
            [] => None,
            [outer, inner] => Some((outer, inner)),
            _ => return fault("ComposedOf must have two entries"),
        };
        let covered_by = self.index_list(record, "CoveringSubRegIndices")?;
        if covered_by.len() == 1 {
            return fault("CoveringSubRegIndices must have at least two entries");
        }
        Ok(SubRegIndex {
            name: record.name().to_owned(),
            namespace: record.text("Namespace")?.to_owned(),
            ranges: self.modes.names.ids().map(range).collect::<Read<_>>()?,
            composed_of,
            covered_by,
        })
    }

    fn index_list(&self, record: Record<'a>, field: &str) -> Read<Vec<IndexId>> {
        record.list(field, "a list of indices", |value| {
            self.index_ids.get(&value.as_def()?.id()).copied()
        })
    }

    /// The register that `item` is, which `user` needs it to be.
    #[inline]
    pub(super) fn register_id(&self, item: Item, user: Record<'a>) -> Read<RegId> {
        let id = self.register_ids.get(item.id().position()).copied().flatten();
        id.ok_or_else(|| self.no_register(item, user))
    }

    #[cold]
    fn no_register(&self, item: Item, user: Record<'a>) -> Diagnostic {
        user.error(format!("{} in {} is no register", self.sets.name(item), user.name()))
    }

    pub(super) fn register_ids(&self, items: &[Item], user: Record<'a>) -> Read<Vec<RegId>> {
        let mut ids = Vec::with_capacity(items.len());
        for &item in items {
            ids.push(self.register_id(item, user)?);
        }
        Ok(ids)
    }

    fn register_list(&self, record: Record<'a>, field: &str) -> Read<Vec<RegId>> {
        record
            .defs(field)?
            .iter()
            .map(|def| self.register_id(Item::Def(def.id()), record))
            .collect()
    }

    pub(super) fn registers(&mut self) -> Read<IdVec<RegId, Register>> {
        let order = self.enum_order()?;
        let origin = |item: &Item| match *item {
            Item::Def(id) => (id, None),
            Item::Tuple(at) => (self.sets.tuple(at).maker.id(), Some(self.sets.tuple(at).rank)),
        };
        if let Some(surplus) = order.get(limits::REGISTERS) {
            return Err(self
                .records
                .get(origin(surplus).0)
                .error(format!("too many registers: the limit is {}", limits::REGISTERS)));
        }
        self.declarations.registers = order.iter().map(origin).collect();
        let item_count = order.iter().map(|item| item.id().position() + 1).max().unwrap_or(0);
        self.register_ids = vec![None; item_count].into();
        for (at, item) in order.iter().enumerate() {
            self.register_ids[item.id()] = Some(RegId::new(at));
        }

        let plain = |item: &Item| match *item {
            Item::Def(id) => self.plain_register(self.records.get(id)),
            Item::Tuple(_) => Ok(Register::default()),
        };
        let mut registers = Vec::with_capacity(order.len());
        order.iter().try_for_each(|item| plain(item).map(|register| registers.push(register)))?;
        let mut registers = registers.into();
        self.fill_in_tuples(&mut registers)?;
        Ok(registers)
    }

    /// The plain registers, then the tuples of each record, with each group sorted by itself.
    fn enum_order(&mut self) -> Read<Vec<Item>> {
        let (plain, by_name) = (self.records.derived_from("Register"), self.release.record_order());
        let first = || plain.iter().min_by(|a, b| by_name.compare(a.name(), b.name()));
        let interleaved = self.release.has(Behaviour::InterleavedTuples)
            && self.records.class("X86Reg").is_some()
            && first().is_some_and(|first| first.is_a("X86Reg"));
        let mut groups = vec![Vec::from_iter(plain.iter().map(|record| Item::Def(record.id())))];
        for maker in self.in_record_order("RegisterTuples") {
            groups.push(self.sets.expand(maker)?.to_vec());
        }
        if interleaved {
            groups = vec![groups.concat()];
        }

        let mut order = Vec::new();
        for group in groups {
            let key = |item: Item| {
                Ok((self.position(item)?, RegisterKey::new(self.sets.name(item)), item))
            };
            let mut keyed = group.into_iter().map(key).collect::<Read<Vec<_>>>()?;
            keyed.sort_by(|a, b| (a.0, &a.1).cmp(&(b.0, &b.1)));
            order.extend(keyed.into_iter().map(|(.., item)| item));
        }
        Ok(order)
    }

    /// A tuple stands where its first part would.
    fn position(&self, item: Item) -> Read<i64> {
        match item {
            Item::Def(id) => self.field_of(
                Behaviour::PositionOrder,
                self.records.get(id),
                "PositionOrder",
                Fields::int,
            ),
            Item::Tuple(at) => self.position(self.sets.tuple(at).parts[0]),
        }
    }

    fn plain_register(&self, record: Record<'a>) -> Read<Register> {
        let (indices, subs) =
            (self.index_list(record, "SubRegIndices")?, self.register_list(record, "SubRegs")?);
        if indices.len() != subs.len() {
            return Err(record
                .error(format!("{} must have as many indices as sub-registers", record.name())));
        }
        let costs = match record.value("CostPerUse")?.as_int() {
            Some(cost) => vec![cost],
            None => record.ints("CostPerUse")?,
        };
        let alias = optional_def(record, "DwarfAlias");
        Ok(Register {
            name: record.name().to_owned(),
            namespace: record.text("Namespace")?.to_owned(),
            sub_registers: indices.into_iter().zip(subs).collect(),
            aliases: self.register_list(record, "Aliases")?,
            covered_by_sub_registers: record.flag("CoveredBySubRegs")?,
            artificial: record.flag("isArtificial")?,
            constant: self.field_of(
                Behaviour::ConstantRegisters,
                record,
                "isConstant",
                Fields::flag,
            )?,
            costs: costs.into_iter().map(|cost| cost as u32).collect(),
            encoding: record.known_bits("HWEncoding")?,
            dwarf_numbers: record
                .ints("DwarfNumbers")?
                .into_iter()
                .map(|number| number as i32)
                .collect(),
            dwarf_alias: alias
                .map(|def| self.register_id(Item::Def(def.id()), record))
                .transpose()?,
        })
    }

    /// A tuple is covered by its parts, and otherwise like the first, less its aliases and numbers.
    fn fill_in_tuples(&self, registers: &mut IdVec<RegId, Register>) -> Read<()> {
        let mut names = FxHashSet::with_capacity_and_hasher(self.sets.tuples.len(), FxBuildHasher);
        let mut indices = Vec::new();
        for (at, tuple) in self.sets.tuples.iter().enumerate() {
            let maker = tuple.maker;
            if self.release.has(Behaviour::UniqueTuples) && !names.insert(&tuple.name) {
                return Err(maker.error(format!(
                    "{} makes the tuple {} again",
                    maker.name(),
                    tuple.name
                )));
            }
            if tuple.rank == 0 {
                indices = self.index_list(maker, "SubRegIndices")?;
            }
            let parts = self.register_ids(&tuple.parts, maker)?;
            let first = &registers[parts[0]];
            let costs = if self.release.has(Behaviour::CostTable) {
                first.costs.clone()
            } else {
                Vec::from_iter(
                    parts.iter().filter_map(|&part| registers[part].costs.first()).copied().max(),
                )
            };
            let register = Register {
                name: tuple.name.clone(),
                namespace: first.namespace.clone(),
                sub_registers: indices.iter().copied().zip(parts).collect(),
                covered_by_sub_registers: true,
                artificial: first.artificial,
                constant: first.constant,
                costs,
                encoding: first.encoding,
                ..Register::default()
            };
            registers[self.register_id(Item::Tuple(at as u16), maker)?] = register;
        }
        Ok(())
    }
}
