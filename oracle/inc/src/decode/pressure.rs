//! Decodes weights and pressure sets.

use super::Decoder;
use super::values::{Link, Pool};
use crate::{List, Part, PressureSetId, TableKind, Unit};

impl Decoder<'_> {
    pub(super) fn pressure(&mut self) {
        self.units_of_lone_part();
        self.weights();
        let names = self.table(TableKind::PressureSetEnum).or(self.table(TableKind::PressureNames));
        if let Some(table) = names.and(self.table(TableKind::PressureLimits)) {
            let limits = self.column(table, self.info.pressure_sets.len(), Self::number);
            let sets = self.info.pressure_sets.iter_mut().zip(limits);
            sets.for_each(|(set, limit)| set.limit = Some(limit));
        }
        let Some(pool) = self.table(TableKind::PressureSetLists) else { return };
        let pool = self.numbers(pool);
        let (starts, count) = (TableKind::ClassPressureStarts, self.info.classes.len());
        let lists = self.set_lists(&pool, starts, List::ClassPressureSets, count);
        let classes = self.info.classes.iter_mut().zip(lists);
        classes.for_each(|(class, list)| class.pressure_sets = Some(list));
        let (starts, count) = (TableKind::UnitPressureStarts, self.info.units.len());
        let lists = self.set_lists(&pool, starts, List::UnitPressureSets, count);
        let units = self.info.units.iter_mut().zip(lists);
        units.for_each(|(unit, list)| unit.pressure_sets = Some(list));
        if let Some(table) = names.and(self.table(TableKind::LargestClasses)) {
            let classes = self.column(table, self.info.pressure_sets.len(), |this, cell, text| {
                let set = PressureSetId(cell.entry as u16);
                this.class(cell, text, |_, it| it.pressure_sets.iter().flatten().any(|&s| s == set))
            });
            self.info.largest_classes = Some(classes.into());
        }
    }

    /// Without the MC part, only the length of a table tells how many units there are.
    fn units_of_lone_part(&mut self) {
        let Some(table) = self.table(TableKind::UnitPressureStarts) else { return };
        if self.table(TableKind::UnitRoots).is_none() {
            let units = self.cursor(table).take(u16::MAX.into());
            self.info.units = units.map(|_| Unit::default()).collect();
        }
    }

    fn weights(&mut self) {
        if let Some(table) = self.table(TableKind::ClassWeights) {
            let count = self.rows(table, None, |this, row, fields| {
                let [weight, limit] = [0, 1].map(|n| this.number(table.field(row, n), fields[n]));
                if let Some(id) = this.info.classes.id(row) {
                    let class = &mut this.info.classes[id];
                    (class.weight, class.weight_limit) = (Some(weight), Some(limit));
                }
            });
            if !self.info.classes.is_empty() {
                self.check_count(table, count, self.info.classes.len());
            }
        }
        let count = self.info.units.len();
        let weights = match self.table(TableKind::UnitWeights).filter(|_| count > 0) {
            Some(table) => self.column(table, count, Self::number),
            None if self.input.is_complete(Part::TargetDesc) => vec![1; count],
            None => return,
        };
        let units = self.info.units.iter_mut().zip(weights);
        units.for_each(|(unit, weight)| unit.weight = Some(weight));
    }

    fn set_lists(
        &mut self,
        pool: &Pool<i64>,
        starts: TableKind,
        list: List,
        count: usize,
    ) -> Vec<Vec<PressureSetId>> {
        let known = count > 0 && self.table(TableKind::PressureNames).is_some();
        let Some(starts) = self.table(starts).filter(|_| known) else { return Vec::new() };
        let sets = self.info.pressure_sets.len();
        let offsets = self.column(starts, count, Self::number).into_iter().enumerate();
        let lists = offsets.map(|(owner, offset)| {
            let link = Link { list: (list, owner), offset, pointer: starts.at(owner) };
            let entries = self.terminated(pool, link, 0, |&set| set == -1);
            let set =
                |entry| self.id(pool.values[entry], sets, pool.table.at(entry), Some(link.list));
            entries.filter_map(set).collect()
        });
        lists.collect()
    }
}
