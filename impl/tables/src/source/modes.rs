//! Hardware modes, the records that choose a value for each, and value types.

use reginc_tablegen::{Record, RecordId, Records, Value};
use rustc_hash::FxHashMap;

use super::fields::{Fields, Read};
use crate::behaviour::Behaviour;
use crate::description::printed_type;
use crate::ids::{IdVec, ModeId, TypeId};
use crate::limits;
use crate::release::Release;

const DEFAULT_MODE: &str = "DefaultMode";
const TYPES_FILE: &str = "ValueTypes.td";

pub(super) struct Modes {
    pub names: IdVec<ModeId, String>,
    ids: FxHashMap<RecordId, ModeId>,
    rejects_repeats: bool,
}

/// The objects of a `HwModeSelect`, for the modes that it names.
pub(super) struct Choice<'a>(pub IdVec<ModeId, Option<Record<'a>>>);

impl<'a> Choice<'a> {
    pub fn get_or_default(&self, mode: ModeId) -> Option<Record<'a>> {
        self.0[mode].or(self.0[ModeId::DEFAULT])
    }

    pub fn names_other_modes(&self) -> bool {
        self.0.iter().skip(1).any(Option::is_some)
    }
}

impl Modes {
    pub fn new(modes: &[Record<'_>], release: Release) -> Read<Self> {
        let mut names: IdVec<ModeId, String> = vec![DEFAULT_MODE.to_owned()].into();
        let mut ids = FxHashMap::default();
        for mode in modes {
            if names.len() > limits::MODES {
                return Err(
                    mode.error(format!("too many hardware modes: the limit is {}", limits::MODES))
                );
            }
            let is_default = mode.name() == DEFAULT_MODE;
            ids.insert(
                mode.id(),
                if is_default { ModeId::DEFAULT } else { names.push(mode.name().to_owned()) },
            );
        }
        Ok(Self { names, ids, rejects_repeats: release.has(Behaviour::UniqueModes) })
    }

    /// What `select` chooses; nothing at all if there is no such record.
    pub fn choice<'a>(&self, select: Option<Record<'a>>) -> Read<Choice<'a>> {
        let mut objects = self.names.map(|_| None);
        let Some(select) = select else { return Ok(Choice(objects)) };
        let (modes, listed) = (select.defs("Modes")?, select.defs("Objects")?);
        if modes.len() != listed.len() {
            return Err(
                select.error(format!("{} must have as many objects as modes", select.name()))
            );
        }
        for (mode, object) in modes.into_iter().zip(listed) {
            let fault =
                |what: &str| select.error(format!("in {}, {} {what}", select.name(), mode.name()));
            let slot = &mut objects
                [*self.ids.get(&mode.id()).ok_or_else(|| fault("is no hardware mode"))?];
            if slot.is_some() && self.rejects_repeats {
                return Err(fault("is listed twice"));
            }
            slot.get_or_insert(object);
        }
        Ok(Choice(objects))
    }

    /// The plain types that `value_type` stands for.
    pub fn type_choice<'a>(&self, value_type: Record<'a>) -> Read<Choice<'a>> {
        if value_type.is_a("HwModeSelect") {
            return self.choice(Some(value_type));
        }
        let mut choice = self.choice(None)?;
        choice.0[ModeId::DEFAULT] = Some(value_type);
        Ok(choice)
    }
}

/// The value types in the order of LLVM's enum.
///
/// llvm-tblgen has that enum compiled in, generated from the same records. Later records with the
/// same number or name, such as pointer types, are the same type. Any other it cannot know.
pub(super) struct Types {
    pub names: IdVec<TypeId, String>,
    /// In bits, whatever a later record for the same type claims.
    pub sizes: IdVec<TypeId, i64>,
    ids: FxHashMap<RecordId, TypeId>,
    is_built_in: IdVec<TypeId, bool>,
}

impl Types {
    pub fn new(records: &Records, release: Release) -> Read<Self> {
        let mut types = records.derived_from("ValueType");
        types.retain(|record| !record.is_a("HwModeSelect"));
        types.sort_by_key(|record| record.creation_order());

        let mut first_with_name = FxHashMap::default();
        let mut numbered = Vec::new();
        for (record, position) in types.into_iter().zip(0..) {
            let name = printed_name(record);
            // Include files without numbers leave no choice, whatever else was asked for.
            let number =
                if release.has(Behaviour::UnnumberedTypes) || record.field("Value").is_none() {
                    *first_with_name.entry(name).or_insert(position)
                } else {
                    record.int("Value")?
                };
            numbered.push((number, name, record));
        }
        numbered.sort_by_key(|&(number, ..)| number);

        let (mut names, mut sizes) = (IdVec::default(), IdVec::default());
        let (mut ids, mut is_built_in) = (FxHashMap::default(), IdVec::default());
        for same in numbered.chunk_by(|a, b| a.0 == b.0) {
            let id = names.push(same[0].1.to_owned());
            let first = same[0].2;
            sizes.push(first.int("Size")?);
            is_built_in.push(!first.is_anonymous() && first.file().ends_with(TYPES_FILE));
            ids.extend(same.iter().map(|&(.., record)| (record.id(), id)));
        }
        Ok(Self { names, sizes, ids, is_built_in })
    }

    pub fn id(&self, record: Record<'_>, user: Record<'_>) -> Read<TypeId> {
        let fault = |what: &str| user.error(format!("{} in {} {what}", record.name(), user.name()));
        match self.ids.get(&record.id()) {
            Some(&id) if self.is_built_in[id] => Ok(id),
            Some(_) => Err(fault(&format!(
                "is none of the types in LLVM's {TYPES_FILE}, the only ones that llvm-tblgen and \
                 MVT are compiled with"
            ))),
            None => Err(fault("is no plain value type")),
        }
    }
}

pub(super) fn printed_name<'a>(value_type: Record<'a>) -> &'a str {
    let stated = value_type.field("LLVMName").and_then(Value::as_str);
    stated.unwrap_or_else(|| printed_type(value_type.name()))
}
