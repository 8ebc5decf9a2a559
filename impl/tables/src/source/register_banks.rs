//! Reads the `RegisterBank` records.

use reginc_tablegen::{Diagnostic, Records, Severity};
use rustc_hash::FxHashMap;

use super::fields::{Fields, Read};
use crate::behaviour::Behaviour;
use crate::description::Description;
use crate::register_banks::DeclaredBank;
use crate::release::Release;
use crate::target::Declarations;

/// The banks in the order of their IDs, and a warning for each that is named like a class.
pub(crate) fn register_banks(
    records: &Records,
    description: &Description,
    declarations: &Declarations,
    release: Release,
) -> Read<(Vec<DeclaredBank>, Vec<Diagnostic>)> {
    let class_ids: FxHashMap<_, _> =
        declarations.classes.entries().map(|(id, &record)| (record, id)).collect();
    let (mut banks, mut warnings) = (Vec::new(), Vec::new());
    for record in super::sorted(records, "RegisterBank", release.record_order()) {
        let classes = record.list("RegisterClasses", "a list of classes", |class| {
            class_ids.get(&class.as_def()?.id()).copied()
        })?;
        if classes.is_empty() {
            return Err(record.error(format!("bank {} must have a class", record.name())));
        }
        let mut listed = classes.iter().map(|&id| &description.classes[id]);
        if let Some(class) = listed.find(|class| class.is_artificial(&description.registers)) {
            let message =
                format!("class {} has no real register, so it cannot be in a bank", class.name);
            return Err(record.error(message));
        }
        let name = record.text("Name")?;
        let mut class_names = description.classes.iter().map(|class| &class.name);
        if let Some(class) = class_names.find(|class| class.eq_ignore_ascii_case(name)) {
            let message = format!("bank {name} is named like class {class}, so MIR is ambiguous");
            warnings.push(record.diagnostic(Severity::Warning, message));
        }
        banks.push(DeclaredBank { record: record.name().into(), name: name.into(), classes });
    }
    if banks.is_empty() && release.has(Behaviour::BankOfClass) {
        return Err(records.get(declarations.target).error("no record derives from RegisterBank"));
    }
    Ok((banks, warnings))
}
