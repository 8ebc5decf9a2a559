//! Lints tables whose text is at hand, so that each fault has a line and damage counts too.

use reginc_inc::{Cell, Entity, EntityKind, Id, Reading, TableKind};
use reginc_tables::Target;
use reginc_target::{Finding, Level};

use super::{Lint, RULES, Rule, run};

/// The rule for entries that the reader cannot decode.
pub const DAMAGED_TABLE: Rule = Rule {
    id: "damaged-table",
    level: Level::Error,
    explanation: "An entry cannot be decoded, as when an offset lies outside its table. LLVM would \
        read other memory there. The file was edited or merged by hand, or a field overflowed.",
    // The reader finds these.
    check: |_| {},
};

/// Finding a row means searching the names, so a flood of faults is placed by file alone.
const LINES_FOUND: usize = 500;

/// As [`lint`](super::lint), with a place for each fault and a fault for each damaged entry. The file's
/// `sources` add what only they say: assembly names, and which DWARF numbers are borrowed.
pub fn lint_file(reading: &Reading, sources: Option<&Target>) -> Vec<Lint> {
    let mut lints = run(RULES, &reading.info, reginc_target::release_of(reading), sources, None);
    let row = |lint: &Lint| row_of(reading, lint.finding.entity.as_ref()?);
    let rows = Vec::from_iter(lints.iter().take(LINES_FOUND).map(row));
    let places = reading.places(rows.iter().flatten().copied());
    for (position, lint) in lints.iter_mut().enumerate() {
        match rows.get(position).copied().flatten() {
            Some(cell) => lint.finding.place = places[&cell].clone().into(),
            None => {
                lint.finding.place.file = reading.documents.first().map(|d| d.name().to_owned())
            }
        }
    }
    lints.extend(lint_damage(reading));
    lints
}

/// A fault for each entry that could not be decoded.
pub fn lint_damage(reading: &Reading) -> Vec<Lint> {
    Vec::from_iter(reading.damage.iter().map(|damage| {
        let finding = Finding { id: DAMAGED_TABLE.id, ..damage.into() };
        let about = damage.entity.iter().map(|entity| &*entity.name).chain([damage.id]);
        Lint { finding, about: about.map(str::to_owned).collect() }
    }))
}

/// The row that says most about an entity.
fn row_of(reading: &Reading, Entity { kind, name, .. }: &Entity) -> Option<Cell> {
    let info = &reading.info;
    let row = |kind, row: usize| Some(reading.tables_of(kind).next()?.at(row));
    match (*kind)? {
        EntityKind::Register => row(TableKind::Descriptors, info.register_by_name(name)?.0.into()),
        EntityKind::Index => row(TableKind::IndexRanges, info.index_by_name(name)?.0.into()),
        EntityKind::Class => row(TableKind::McClasses, info.class_by_name(name)?.position()),
        EntityKind::SaveList => {
            let list = info.save_lists.iter().position(|list| list.name == *name)?;
            Some(reading.tables_of(TableKind::CallMask).nth(list)?.at(0))
        }
        _ => None,
    }
}
