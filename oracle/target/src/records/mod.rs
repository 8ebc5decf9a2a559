//! What the sources say of registers beyond the tables: assembly names, banks, calling conventions,
//! and any field that a target or a fork has added.
//!
//! Every field is kept unless a [`Description`](reginc_tables::Description) holds its meaning. So
//! a field that reginc has never heard of is still compared.

mod json;

use std::collections::BTreeMap;
use std::fmt;

use reginc_inc::EntityKind;
use reginc_tablegen::{Record, Value};
use reginc_tables::description::SETTINGS;
use reginc_tables::{Kind, Target};
use serde::{Deserialize, Serialize};

/// The TableGen class of each kind of record, and the fields that are left out because the tables
/// show all that they mean.
pub const KINDS: [(EntityKind, &str, &str); 11] = [
    (
        EntityKind::Register,
        "Register",
        "Aliases CostPerUse DwarfAlias DwarfNumbers HWEncoding Namespace PositionOrder \
         RegAsmNames SubRegIndices SubRegs isConstant",
    ),
    (
        EntityKind::Class,
        "RegisterClass",
        "Alignment AltOrderSelect CopyCost Namespace RegInfos RegTypes Size isAllocatable",
    ),
    (EntityKind::Index, "SubRegIndex", "Namespace Offset Size SubRegRanges"),
    (EntityKind::SaveList, "CalleeSavedRegs", "OtherPreserved SaveList"),
    (EntityKind::Mode, "HwMode", ""),
    (EntityKind::RegisterByMode, "RegisterByHwMode", "Modes Objects"),
    (EntityKind::Bank, "RegisterBank", ""),
    (EntityKind::Category, "RegisterCategory", ""),
    (EntityKind::ClassByMode, "RegClassByHwMode", ""),
    (EntityKind::AltNameIndex, "RegAltNameIndex", ""),
    (EntityKind::CallingConvention, "CallingConv", ""),
];

/// The categories that the tables show.
pub const PRINTED_CATEGORIES: [&str; 3] =
    ["GeneralPurposeRegisters", "FixedRegisters", "ArgumentRegisters"];

/// The one field of a dag.
pub const ARGUMENTS: &str = "args";

/// Records that share other records can spell out to far more values than their text has.
const MOST_VALUES: usize = 1 << 22;
/// An export nests three JSON values for each level, and a JSON reader allows 128.
const MOST_DEPTH: usize = 40;

/// The value of a field.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Field {
    /// `?`
    Unset,
    /// An `int`, a `bit` or `bits`.
    Number(i64),
    /// A string, or code.
    Text(String),
    /// A list.
    List(Vec<Field>),
    /// A record that is compared in its own right.
    Entity {
        /// What it is.
        kind: EntityKind,
        /// Its name.
        name: String,
    },
    /// Any other record, or a dag, whose field is [`ARGUMENTS`].
    Record {
        /// The record's name or the dag's operator. An anonymous record has that of its class.
        name: String,
        /// Its fields.
        fields: Fields,
    },
}

/// Fields by name.
pub type Fields = BTreeMap<String, Field>;

/// The fields of one entity.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// What it is.
    pub kind: EntityKind,
    /// Its name.
    pub name: String,
    /// Its fields. A tuple has those of its `RegisterTuples` record, and its own `AsmName`.
    pub fields: Fields,
}

/// The entries of a target that was built from sources, or else why they are past the limits.
pub fn entries(target: &Target) -> Result<Vec<Entry>, String> {
    let (mut reader, mut entries) = (Reader { room: MOST_VALUES }, Vec::new());
    let Some(records) = target.records() else { return Ok(entries) };
    for (kind, class, described) in KINDS {
        let settings = SETTINGS.iter().filter(|_| kind == EntityKind::Class).map(|it| it.field);
        let described = Vec::from_iter(described.split(' ').chain(settings));
        let mut named =
            Vec::from_iter(records.derived_from(class).iter().map(|&it| (it.name(), it)));
        named.retain(|it| kind != EntityKind::Category || !PRINTED_CATEGORIES.contains(&it.0));
        named.sort_by_key(|it| it.0);
        if kind == EntityKind::Register {
            let names = target.description().registers.iter().map(|register| &*register.name);
            let record = |name| Some(target.origins_of(Kind::Register, name).first()?.record());
            named = names.filter_map(|name| Some((name, record(name)?))).collect();
        }
        for (name, record) in named {
            let mut fields = (reader.fields(record, &described, 0, false))
                .ok_or_else(|| format!("the fields of {name} are too large or nest too deeply"))?;
            if kind == EntityKind::Register && !fields.contains_key("AsmName") {
                let text = target.assembly_name(name).unwrap_or_default();
                fields.insert("AsmName".into(), Field::Text(text.into()));
            }
            entries.push(Entry { kind, name: name.into(), fields });
        }
    }
    Ok(entries)
}

/// Its methods give `None` past a limit.
struct Reader {
    room: usize,
}

impl Reader {
    /// Within a named record, such as a predicate, other named records count by name alone.
    /// Otherwise a mode would change with every feature that its own feature implies.
    fn fields(
        &mut self,
        of: Record,
        except: &[&str],
        depth: usize,
        in_named: bool,
    ) -> Option<Fields> {
        let kept = of.fields().filter(|(name, _)| !except.contains(name));
        kept.map(|(name, it)| Some((name.to_owned(), self.value(it, depth + 1, in_named)?)))
            .collect()
    }

    fn value(&mut self, value: Value, depth: usize, in_named: bool) -> Option<Field> {
        self.room = self.room.checked_sub(1).filter(|_| depth < MOST_DEPTH)?;
        Some(match value {
            Value::Unset => Field::Unset,
            Value::String(text) => Field::Text(text.into()),
            Value::List(list) => {
                let items = list.iter().map(|item| self.value(item, depth + 1, in_named));
                Field::List(items.collect::<Option<_>>()?)
            }
            Value::Dag(dag) => {
                let args = self.value(Value::List(dag.args()), depth, in_named)?;
                Field::Record {
                    name: dag.operator().to_string(),
                    fields: [(ARGUMENTS.into(), args)].into(),
                }
            }
            Value::Def(record) => self.record(record, depth, in_named)?,
            _ => value.as_int().map_or_else(|| Field::Text(value.to_string()), Field::Number),
        })
    }

    fn record(&mut self, record: Record, depth: usize, in_named: bool) -> Option<Field> {
        let mut name = record.name().to_owned();
        if let Some(&(kind, ..)) = KINDS.iter().find(|kind| record.is_a(kind.1)) {
            return Some(Field::Entity { kind, name });
        }
        let is_tuples = record.is_a("RegisterTuples");
        let is_named = !record.is_anonymous() && !is_tuples;
        if !is_named {
            // TableGen's backends know only LLVM's classes, so a target's helper class is no part
            // of the meaning.
            let mut classes = Vec::from_iter(record.super_classes());
            classes.retain(|class| class.file().ancestors().take(3).any(|it| it.ends_with("llvm")));
            name = classes.last().map_or("record", |class| class.name()).to_owned();
        }
        let is_plain_type = record.is_a("ValueType") && !record.is_a("HwModeSelect");
        let fields = match is_named && (in_named || is_plain_type) {
            true => Fields::new(),
            false => self.fields(record, &["RegAsmNames"], depth, in_named || is_named)?,
        };
        Some(Field::Record { name, fields })
    }
}

/// Shows the value much as TableGen spells it.
impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joined =
            |all: Vec<&Field>| Vec::from_iter(all.iter().map(|it| it.to_string())).join(", ");
        match self {
            Self::Unset => f.write_str("?"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::List(items) => write!(f, "[{}]", joined(items.iter().collect())),
            Self::Entity { name, .. } => f.write_str(name),
            Self::Record { name, fields } if fields.is_empty() => f.write_str(name),
            Self::Record { name, fields } => {
                if let Some(Self::List(all)) = fields.get(ARGUMENTS) {
                    return write!(f, "({name} {})", joined(all.iter().collect()));
                }
                // A condition comes before its action.
                let mut values = Vec::from_iter(fields.values());
                values.sort_by_key(|value| value.holds_records());
                write!(f, "{name}<{}>", joined(values))
            }
        }
    }
}

impl Field {
    /// Whether it is a record with fields, or a list that has one.
    pub fn holds_records(&self) -> bool {
        match self {
            Self::List(items) => items.iter().any(Self::holds_records),
            _ => matches!(self, Self::Record { fields, .. } if !fields.is_empty()),
        }
    }
}
