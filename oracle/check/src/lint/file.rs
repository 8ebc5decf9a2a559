//! Lints tables whose text is at hand, so that each fault has a line and damage counts too.

use reginc_inc::{Cell, Id, Reading, TableKind};

use super::{Lint, Rule, lint};
use crate::{Finding, Level};

pub(super) const DAMAGED_TABLE: Rule = Rule {
    id: "damaged-table",
    level: Level::Error,
    explanation: "An entry cannot be decoded, as when an offset lies outside its table. LLVM would \
        read other memory there. The file was edited or merged by hand, or a field overflowed.",
    // The reader finds these.
    check: |_| {},
};

/// Finding a line means scanning a table, so a flood of faults is placed by file alone.
const LINES_FOUND: usize = 500;

/// As [`lint`], with a place for each fault and a fault for each damaged entry.
pub fn lint_file(reading: &Reading) -> Vec<Lint> {
    let mut lints = lint(&reading.info, reading.releases.last().copied());
    for (position, lint) in lints.iter_mut().enumerate() {
        let culprit = lint.about.first().filter(|_| position < LINES_FOUND);
        match culprit.and_then(|name| row_of(reading, name)) {
            Some(cell) => lint.finding.place = reading.place(cell).into(),
            None => {
                lint.finding.place.file = reading.documents.first().map(|d| d.name().to_owned())
            }
        }
    }
    lints.extend(reading.damage.iter().map(|damage| {
        let mut finding = Finding::new(DAMAGED_TABLE.level, DAMAGED_TABLE.id, &damage.message);
        finding.entity = damage.entity.clone();
        finding.place = damage.place.clone().into();
        let about = damage.entity.iter().cloned().chain([damage.id.to_owned()]).collect();
        Lint { finding, about }
    }));
    lints
}

/// The row that says most about the entity with this name.
fn row_of(reading: &Reading, name: &str) -> Option<Cell> {
    let info = &reading.info;
    let row = |kind, row: usize| Some(reading.tables_of(kind).next()?.at(row));
    if let Some(register) = info.register_by_name(name) {
        row(TableKind::Descriptors, register.0.into())
    } else if let Some(index) = info.index_by_name(name) {
        row(TableKind::IndexRanges, index.0.into())
    } else if let Some(class) = info.class_by_name(name) {
        row(TableKind::McClasses, class.position())
    } else {
        let list = info.save_lists.iter().position(|list| list.name == name)?;
        Some(reading.tables_of(TableKind::CallMask).nth(list)?.at(0))
    }
}
