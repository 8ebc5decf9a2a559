//! Turns TableGen records into a [`Description`], rejecting what llvm-tblgen rejects.

mod classes;
mod fields;
mod misfits;
mod modes;
mod register_banks;
mod registers;
mod sequence;
mod sets;
mod unknown_fields;

use fields::{Fields, Read, when};
use modes::{Modes, Types};
use reginc_tablegen::{Diagnostic, Record, RecordId, Records, Selection, Severity};
pub(crate) use register_banks::register_banks;
use rustc_hash::FxHashMap;
use sets::Sets;
pub(crate) use unknown_fields::unknown_fields;

use crate::behaviour::Behaviour;
use crate::description::Description;
use crate::ids::{IdVec, IndexId, ItemId, RegId};
use crate::name_order::NameOrder;
use crate::problem::Problem;
use crate::release::Release;
use crate::target::Declarations;

/// The records that the register tables are made from.
pub(crate) fn selection() -> Selection {
    let classes = [
        "CalleeSavedRegs",
        "HwMode",
        "RegAltNameIndex",
        "Register",
        "RegisterByHwMode",
        "RegisterCategory",
        "RegisterClass",
        "RegisterTuples",
        "SubRegIndex",
        "Target",
    ];
    // `Target.td` makes an anonymous type after all the intrinsics, and its name is never printed.
    Selection::of(&classes).and_unnumbered("ValueType")
}

struct Reader<'a> {
    records: &'a Records,
    release: Release,
    modes: Modes,
    types: Types,
    sets: Sets<'a>,
    declarations: Declarations,
    index_ids: FxHashMap<RecordId, IndexId>,
    register_ids: IdVec<ItemId, Option<RegId>>,
}

fn sorted<'a>(records: &'a Records, class: &str, order: NameOrder) -> Vec<Record<'a>> {
    let mut found = Vec::from_iter(records.derived_from(class).iter().map(|&it| (it.name(), it)));
    found.sort_by(|a, b| order.compare(a.0, b.0));
    found.into_iter().map(|(_, record)| record).collect()
}

impl<'a> Reader<'a> {
    fn sorted(&self, class: &str, order: NameOrder) -> Vec<Record<'a>> {
        sorted(self.records, class, order)
    }

    /// Reads a field that came with `behaviour`. Older include files lack it, and then it is zero.
    fn field_of<T: Default>(
        &self,
        behaviour: Behaviour,
        record: Record<'a>,
        name: &str,
        read: impl FnOnce(Record<'a>, &str) -> Read<T>,
    ) -> Read<T> {
        when(self.release.has(behaviour) && record.field(name).is_some(), || read(record, name))
    }

    fn in_record_order(&self, class: &str) -> Vec<Record<'a>> {
        self.sorted(class, self.release.record_order())
    }
}

/// What the records say.
pub(crate) struct Described {
    pub description: Description,
    pub declarations: Declarations,
    /// The values that the description does not hold as they were written.
    pub misfits: Vec<Problem>,
}

pub(crate) fn describe(records: &Records, release: Release) -> Read<Described> {
    let target = match records.derived_from("Target")[..] {
        [only] => only,
        [] => {
            return Err(Diagnostic::new(
                Severity::Error,
                "no record derives from Target; is this a target's top .td file?",
            ));
        }
        [first, second, ..] => {
            return Err(
                second.error(format!("there must be one Target, but {} is one too", first.name()))
            );
        }
    };
    let (indices, registers, classes) = Default::default();
    let mut reader = Reader {
        records,
        release,
        modes: Modes::new(&sorted(records, "HwMode", release.record_order()), release)?,
        types: Types::new(records, release)?,
        sets: Sets::new(records),
        declarations: Declarations { target: target.id(), indices, registers, classes },
        index_ids: FxHashMap::default(),
        register_ids: IdVec::default(),
    };
    let (indices, registers, classes) = (reader.indices()?, reader.registers()?, reader.classes()?);
    reader.check_categories(&registers, &classes)?;
    let misfits = reader.misfits(&classes)?;
    let alt_names = reader.sorted("RegAltNameIndex", NameOrder::Natural);
    let description = Description {
        target: target.name().to_owned(),
        alt_name_indices: alt_names.iter().map(|record| record.name().to_owned()).collect(),
        save_lists: reader.save_lists()?,
        general_purpose_classes: reader.category("GeneralPurposeRegisters")?,
        fixed_classes: reader.category("FixedRegisters")?,
        argument_classes: when(release.has(Behaviour::ArgumentPredicate), || {
            reader.category("ArgumentRegisters")
        })?,
        registers_by_mode: reader.registers_by_mode(&registers, &classes)?,
        units_are_intervals: reader.field_of(
            Behaviour::UnitIntervals,
            target,
            "RegistersAreIntervals",
            Fields::flag,
        )?,
        modes: reader.modes.names,
        types: reader.types.names,
        indices,
        registers,
        classes,
    };
    Ok(Described { description, declarations: reader.declarations, misfits })
}
