//! Everything that the tables say about one name.

mod anatomy;
mod facts;

use std::fmt;

use reginc_inc::{EntityKind, RegisterInfo};
use serde::Serialize;

pub use anatomy::{Anatomy, AnatomyPart, anatomies};

use crate::names;
use crate::structure::Structure;

/// One entity with its facts. Facts that the file does not record are left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Entry {
    /// What it is.
    pub entity: EntityKind,
    /// Its name.
    pub name: String,
    /// Its facts, each under a label. In JSON they form an object.
    #[serde(serialize_with = "as_object")]
    pub facts: Vec<(String, Value)>,
}

fn as_object<S: serde::Serializer>(facts: &[(String, Value)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(facts.iter().map(|(label, value)| (label.replace(' ', "_"), value)))
}

/// The value of a fact.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Value {
    /// Yes or no.
    Flag(bool),
    /// A number.
    Number(i64),
    /// A name, a mask or a few words.
    Text(String),
    /// Names, in the order of the tables.
    Names(Vec<String>),
    /// Items that each deserve a line.
    Lines(Vec<String>),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => f.write_str(if *flag { "yes" } else { "no" }),
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => f.write_str(text),
            Self::Names(list) | Self::Lines(list) => f.write_str(&names::join(list)),
        }
    }
}

/// Every register, class, index, save list and pressure set with this name. The name may be
/// spelt as in C++, such as `ARM::GPRRegClassID`.
pub fn show(info: &RegisterInfo, name: &str) -> Vec<Entry> {
    let target = Structure::new(info);
    let plain = name.rsplit("::").next().unwrap_or(name);
    let suffixes = ["", "RegClassID", "RegClass", "_SaveList", "_RegMask"];
    let spellings = suffixes.iter().filter_map(|suffix| plain.strip_suffix(suffix));
    let mut found = spellings.map(|name| facts::entries(&target, name));
    found.find(|entries| !entries.is_empty()).unwrap_or_default()
}

/// The few names that come closest to `name`, best first.
pub fn suggestions<'a>(info: &'a RegisterInfo, name: &str) -> Vec<&'a str> {
    let wanted = name.rsplit("::").next().unwrap_or(name).to_lowercase();
    let all = (info.registers.iter().map(|one| &one.name))
        .chain(info.classes.iter().map(|one| &one.name))
        .chain(info.indices.iter().map(|one| &one.name))
        .chain(info.save_lists.iter().map(|one| &one.name));
    let near = all.filter_map(|name| {
        let lower = name.to_lowercase();
        let distance = strsim::osa_distance(&wanted, &lower);
        let is_near = distance <= wanted.len().div_ceil(3) || lower.contains(&wanted);
        is_near.then_some((distance, name.as_str()))
    });
    let mut near: Vec<_> = near.collect();
    near.sort_by_key(|&(distance, _)| distance);
    near.into_iter().map(|(_, name)| name).take(5).collect()
}
