//! Explains why a file is not the rebuilt text. Both have been read by the same reader.
//!
//! Tables are compared in the order in which one follows from another, so the first finding is the
//! root cause. Pools are compared list by list, because one longer list moves every offset.

use super::both;
use crate::wording::{self, elements, is_same_owner, owners, window};
use reginc_inc::{Cell, EntityKind, Extent, List, Reading, TableId, TableKind};
use reginc_target::{Finding, Level};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// How many findings one step may give.
const FINDINGS_PER_STEP: usize = 20;
/// After this many steps with findings, the tables that also differ are only named.
const STEPS_SHOWN: usize = 3;

#[derive(Clone, Copy)]
enum Step {
    /// An enum. Once it differs, the numbers in other tables cannot be compared.
    Names(TableKind, EntityKind),
    Lists(List),
    Tables(TableKind),
}

use {List as L, Step::*, TableKind as T};

/// Causes before consequences. Tables that are not named here hold only offsets, or are pools;
/// they are compared last, and only if nothing else explains the difference.
const STEPS: &[Step] = &[
    Names(T::RegisterEnum, EntityKind::Register),
    Tables(T::AltNameEnum),
    Tables(T::Encodings),
    Tables(T::Costs),
    Lists(L::SubRegisters),
    Lists(L::Members),
    Lists(L::Types),
    Tables(T::AltOrder),
    Tables(T::OrderList),
    Tables(T::SaveList),
    Tables(T::RegisterToDwarf),
    Tables(T::DwarfToRegister),
    Names(T::IndexEnum, EntityKind::Index),
    Lists(L::SubRegisterIndices),
    Tables(T::IndexRanges),
    Lists(L::SuperRegisters),
    Tables(T::UnitRoots),
    Lists(L::Units),
    Tables(T::UnitIntervals),
    Tables(T::CompositionRowMap),
    Tables(T::Compositions),
    Tables(T::ReverseCompositions),
    Tables(T::IndexLaneMasks),
    Lists(L::LaneTransforms),
    Lists(L::UnitLaneMasks),
    Names(T::ClassEnum, EntityKind::Class),
    Lists(L::MemberSet),
    Lists(L::SuperRegisterIndices),
    Lists(L::ClassMasks),
    Lists(L::SuperClasses),
    Tables(T::SubClassWithSubReg),
    Tables(T::SubRegisterClass),
    Tables(T::Allocatable),
    Tables(T::ExtraDescriptors),
    Tables(T::BaseClassList),
    Tables(T::BaseClassMap),
    Tables(T::MinimalClassMap),
    Tables(T::UnitWeights),
    Tables(T::ClassWeights),
    Names(T::PressureNames, EntityKind::PressureSet),
    Tables(T::PressureLimits),
    Lists(L::ClassPressureSets),
    Lists(L::UnitPressureSets),
    Tables(T::LargestClasses),
    Tables(T::CallMask),
];

/// How the tables of two readings differ.
pub(super) struct Explanation {
    pub(super) findings: Vec<Finding>,
    /// The kinds of table in which some entry differs.
    pub(super) kinds: Vec<TableKind>,
    /// How many entries differ, when tables are compared position by position.
    pub(super) entries: usize,
    /// How many steps come before the first that has a finding.
    pub(super) steps: usize,
}

/// The cells of two tables with a digest of each, which is enough to find the differences.
type Digests = Rc<(Vec<(Cell, u64)>, Vec<(Cell, u64)>)>;

struct Explainer<'r, 'a> {
    sides: [&'r Reading<'a>; 2],
    /// For each table of the file whose entries differ, its counterpart, if it has one.
    differing: Vec<(TableId, Option<TableId>)>,
    digests: FxHashMap<(TableId, TableId), Digests>,
    findings: Vec<Finding>,
}

pub(super) fn explain<'a>(file: &Reading<'a>, rebuilt: &Reading<'a>) -> Explanation {
    let mut this = Explainer {
        sides: [file, rebuilt],
        differing: Vec::new(),
        digests: FxHashMap::default(),
        findings: Vec::new(),
    };
    let entries = this.pair_tables();
    let mut kinds: Vec<_> = this.differing.iter().map(|pair| file.tables[pair.0.0].kind).collect();
    kinds.sort_unstable();
    kinds.dedup();

    let (mut fruitful, mut steps) = (0, 0);
    for &step in STEPS {
        let before = this.findings.len();
        match step {
            Names(kind, entity) => this.names(kind, entity),
            Lists(list) => this.lists(list),
            Tables(kind) => this.tables(kind),
        }
        let found = this.findings.len() > before;
        fruitful += usize::from(found);
        steps += usize::from(fruitful == 0);
        if fruitful == STEPS_SHOWN || found && matches!(step, Names(..)) {
            break;
        }
    }
    if fruitful == 0 {
        kinds.iter().for_each(|&kind| this.tables(kind));
    }
    let mut findings = this.findings;
    let unreported = kinds.iter().filter(|kind| findings.iter().all(|found| found.id != kind.id()));
    let unreported: Vec<_> = unreported.map(|kind| kind.title()).collect();
    if entries > 1 && !unreported.is_empty() {
        let message =
            format!("these also differ, probably in consequence: {}", unreported.join("; "));
        findings.push(Finding::new(Level::Note, "consequences", message));
    }
    Explanation { findings, kinds, entries, steps }
}

fn digests(reading: &Reading, table: TableId) -> Vec<(Cell, u64)> {
    let mut digests = Vec::new();
    reading.entries(table, |entry| {
        // FNV-1a, in which no change of one byte is lost.
        let bytes = entry.text.iter().filter(|byte| !byte.is_ascii_whitespace());
        let add =
            |digest: u64, &byte: &u8| (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        digests.push((entry.cell, bytes.fold(0xcbf2_9ce4_8422_2325, add)));
        true
    });
    digests
}

fn text(reading: &Reading, cell: Cell) -> String {
    let mut text = "(no more)".to_owned();
    reading.entries(cell.table, |entry| {
        if entry.cell == cell {
            text = super::text::clip(entry.text, 0);
        }
        entry.cell < cell
    });
    text
}

impl Explainer<'_, '_> {
    fn digests(&mut self, ours: TableId, theirs: TableId) -> Digests {
        let [file, rebuilt] = self.sides;
        let make = || Rc::new(both(file, || digests(file, ours), || digests(rebuilt, theirs)));
        self.digests.entry((ours, theirs)).or_insert_with(make).clone()
    }

    /// Finds the tables that differ, and counts the entries in which they do.
    fn pair_tables(&mut self) -> usize {
        let [file, rebuilt] = self.sides;
        let mut by_name = FxHashMap::<_, Vec<_>>::default();
        for (position, table) in rebuilt.tables.iter().enumerate().rev() {
            by_name.entry((table.kind, &*table.name)).or_default().push(TableId(position));
        }
        let body = |side: usize, id: TableId| {
            let table = &[file, rebuilt][side].tables[id.0];
            &[file, rebuilt][side].documents[table.document].text()[table.body.clone()]
        };
        let mut entries = 0;
        for (position, table) in file.tables.iter().enumerate().filter(|(_, table)| table.closed) {
            let ours = TableId(position);
            let theirs = by_name.get_mut(&(table.kind, &*table.name)).and_then(Vec::pop);
            let count = match theirs {
                Some(theirs) if body(0, ours) == body(1, theirs) => 0,
                Some(theirs) => self.differences(ours, theirs).len(),
                None => 2,
            };
            if count > 0 {
                entries += count;
                self.differing.push((ours, theirs));
            }
        }
        entries
    }

    /// The cells, in the file's table, at which two tables differ.
    fn differences(&mut self, ours: TableId, theirs: TableId) -> Vec<Cell> {
        let (a, b) = &*self.digests(ours, theirs);
        let key = |pair: &(Cell, u64)| (pair.0.entry, pair.0.field, pair.1);
        let positions =
            (0..a.len().max(b.len())).filter(|&n| a.get(n).map(key) != b.get(n).map(key));
        positions.map(|n| Cell { table: ours, ..a.get(n).unwrap_or_else(|| &b[n]).0 }).collect()
    }

    fn names(&mut self, kind: TableKind, entity: EntityKind) {
        let [ours, theirs] = self.sides.map(|Reading { info, .. }| -> Vec<&str> {
            match kind {
                T::RegisterEnum => info.registers.iter().map(|register| &*register.name).collect(),
                T::IndexEnum => info.indices.iter().map(|index| &*index.name).collect(),
                T::ClassEnum => info.classes.iter().map(|class| &*class.name).collect(),
                _ => info.pressure_sets.iter().map(|set| &*set.name).collect(),
            }
        });
        let file = self.sides[0];
        // A lone part may have no names of this kind, or only their number.
        let unnamed = ours.first().is_none_or(|name| name.starts_with('#'));
        let table = file.tables_of(kind).next();
        if ours == theirs || unnamed && table.is_none() {
            return;
        }
        let at = ours.iter().zip(&theirs).take_while(|(a, b)| a == b).count();
        let shown =
            |names: &[&str]| names.get(at).map_or("(no more)".to_owned(), |&name| name.to_owned());
        let entry = at + usize::from(matches!(kind, T::RegisterEnum | T::IndexEnum));
        let mut finding = Finding::error(
            kind.id(),
            format!("the {} differs from entry {entry} on", kind.title()),
        )
        .about(entity.named(ours.get(at).or(theirs.get(at)).copied().unwrap_or_default()))
        .value("file", shown(&ours))
        .value("rebuilt", shown(&theirs));
        finding = match table {
            Some(table) => finding.placed(file.place(table.at(entry))),
            None => finding.in_file(file.documents[0].name()),
        };
        for (label, these, others) in
            [("the file", &ours, &theirs), ("the rebuild", &theirs, &ours)]
        {
            let others: FxHashSet<_> = others.iter().collect();
            let only: Vec<_> =
                these.iter().filter(|name| !others.contains(name)).copied().collect();
            if !only.is_empty() {
                let more = only
                    .len()
                    .checked_sub(6)
                    .map_or(String::new(), |n| format!(" and {} more", n + 1));
                finding = finding.note(format!(
                    "only in {label}: {}{more}",
                    only[..only.len().min(5)].join(", ")
                ));
            }
        }
        self.findings.push(finding);
    }

    /// The rebuilt owner of each of the file's lists. Classes pair by name, since one changed class
    /// can renumber the others.
    fn counterparts(&self, list: List) -> Vec<Option<usize>> {
        let [ours, theirs] = self.sides.map(|reading| &reading.info);
        let count = owners(theirs, list);
        let renumbered =
            !ours.classes.iter().map(|c| &c.name).eq(theirs.classes.iter().map(|c| &c.name));
        if !(renumbered && matches!(list, L::Members | L::Types)) {
            return (0..owners(ours, list)).map(|owner| (owner < count).then_some(owner)).collect();
        }
        let by_name: FxHashMap<_, _> =
            theirs.classes.iter().enumerate().map(|(n, c)| (&c.name, n)).collect();
        let counterpart = |owner: usize| {
            let (mode, class) = (owner / ours.classes.len(), owner % ours.classes.len());
            let other = mode * theirs.classes.len() + by_name.get(&(*ours.classes)[class].name)?;
            (other < count).then_some(other)
        };
        (0..owners(ours, list)).map(counterpart).collect()
    }

    fn lists(&mut self, list: List) {
        let [file, rebuilt] = self.sides;
        let mut blamed = FxHashMap::<Cell, (usize, usize)>::default();
        for (owner, other) in self.counterparts(list).into_iter().enumerate() {
            let other = other.filter(|&other| {
                other != owner || !is_same_owner([&file.info, &rebuilt.info], list, owner)
            });
            let extents = other.and_then(|other| {
                Some((file.extent(list, owner)?, rebuilt.extent(list, other)?, other))
            });
            let Some((ours, theirs, other)) = extents else { continue };
            let (a, b) = (elements(&file.info, list, owner), elements(&rebuilt.info, list, other));
            if a == b {
                continue;
            }
            let cell = self.blame(ours, theirs);
            if let Some((_, sharers)) = blamed.get_mut(&cell) {
                *sharers += 1;
            } else if blamed.len() < FINDINGS_PER_STEP {
                blamed.insert(cell, (self.findings.len(), 0));
                let at = a.iter().zip(&b).take_while(|(a, b)| a == b).count();
                let (entity, kind) =
                    (list.owner(&file.info, owner), file.tables[cell.table.0].kind);
                let verb = if list == L::MemberSet { "differs" } else { "differ" };
                let finding =
                    Finding::error(kind.id(), format!("{} of {entity} {verb}", list.title()))
                        .about(entity)
                        .placed(file.place(cell))
                        .value("file", window(&rebuilt.info, &a, at))
                        .value("rebuilt", window(&rebuilt.info, &b, at));
                self.findings.push(finding);
            }
        }
        for (position, sharers) in blamed.into_values().filter(|entry| entry.1 > 0) {
            self.findings[position].notes.push(format!("other lists that it spoils: {sharers}"));
        }
    }

    /// The cell at fault for a list that differs: an entry of the list, or what points at it.
    fn blame(&mut self, ours: Extent, theirs: Extent) -> Cell {
        let pool = ours.start.table;
        if self.differing.iter().all(|pair| pair.0 != pool) {
            return ours.pointer;
        }
        let (a, b) = &*self.digests(pool, theirs.start.table);
        let from = |digests: &[(Cell, u64)], entry: usize| {
            let start = digests.partition_point(|pair| pair.0.entry < entry);
            digests[start..]
                .iter()
                .take_while(|pair| pair.0.entry <= entry + ours.len.max(theirs.len))
                .copied()
                .collect::<Vec<_>>()
        };
        let (a, b) = (from(a, ours.start.entry), from(b, theirs.start.entry));
        let first = a.iter().zip(&b).find(|(a, b)| a.1 != b.1).map(|(a, _)| a.0);
        let end = ours.start.entry + ours.len.max(theirs.len);
        first.filter(|cell| cell.entry < end).unwrap_or(if ours.len == theirs.len {
            ours.pointer
        } else {
            ours.start
        })
    }

    fn tables(&mut self, kind: TableKind) {
        let [file, rebuilt] = self.sides;
        let end = self.findings.len() + FINDINGS_PER_STEP;
        for (ours, theirs) in self.differing.clone() {
            let table = &file.tables[ours.0];
            if table.kind != kind || self.findings.len() >= end {
                continue;
            }
            let Some(theirs) = theirs else {
                let finding =
                    Finding::error(kind.id(), format!("the rebuild has no table {}", table.name));
                self.findings.push(finding.placed(file.place(ours.at(0))));
                continue;
            };
            // After an entry that only one side has, every later one is out of step.
            let digests = self.digests(ours, theirs);
            let in_step = digests.0.len() == digests.1.len();
            let wanted = if in_step { end - self.findings.len() } else { 1 };
            for cell in self.differences(ours, theirs).into_iter().take(wanted) {
                let other = Cell { table: theirs, ..cell };
                let (a, b) = both(file, || text(file, cell), || text(rebuilt, other));
                let (entity, phrase) = wording::subject(rebuilt, other);
                let mut finding = Finding::error(kind.id(), format!("{phrase} differs"))
                    .placed(file.place(cell))
                    .value("file", wording::value(&rebuilt.info, kind, cell, &a, &b))
                    .value("rebuilt", wording::value(&rebuilt.info, kind, cell, &b, &a));
                finding.entity = entity;
                self.findings.push(finding);
            }
        }
    }
}
