//! A target's tables as versioned JSON, to commit as a baseline in place of the `.inc`.
//!
//! An export keeps every fact that `diff`, `lint` and `show` read, so they answer the same for it
//! as for the file that it came from. Every later release of reginc opens it.

mod decode;
mod encode;
mod flat;
mod json;
mod labels;
mod schema;
mod v1;

use std::cell::Cell;
use std::io::{self, Write};

use reginc_inc::{Class, ClassId, IdSet, IdVec, Reading, RegId, Register, RegisterInfo};
use reginc_tables::{Behaviour, Release};
use serde::{Deserialize, Serialize};

pub use flat::{OMISSIBLE_LISTS, write_flat, write_flat_schema};

use crate::records::Entry;

const SCHEMA: u32 = 2;
const FORMAT: &str = "reginc-export";

/// The most entries that one export may expand to: some twenty times AMDGPU's.
const EXPANSION_LIMIT: usize = 1 << 26;

type Result<T, E = ExportError> = std::result::Result<T, E>;

/// A target's tables, with what is known of the text that they were read from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Export {
    /// The tables.
    pub info: RegisterInfo,
    /// The LLVM major release that wrote the text.
    pub release: Option<u32>,
    /// The behaviours that the text shows beyond that release, by name.
    pub with: Vec<String>,
    /// Those of the release that it shows to be absent.
    pub without: Vec<String>,
    /// The SHA-256 of the text in hexadecimal, by which `nfc` knows it again.
    pub sha256: Option<String>,
    /// The size of its tables once compiled.
    pub bytes: Option<u64>,
    /// What the sources say beyond the tables; empty if there are no sources.
    pub records: Vec<Entry>,
}

/// Why an export cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// It is not JSON, or not of the documented shape.
    #[error("not a valid export: {0}")]
    Json(#[from] serde_json::Error),
    /// It is some other JSON, such as a report.
    #[error("JSON, but not from `reginc export`")]
    OtherJson,
    /// It is the plain form, which leaves out much that a comparison needs.
    #[error("this JSON is for other tools; reginc reads what `export` writes without --flat")]
    Flat,
    /// A later release of reginc wrote it.
    #[error(
        "an export of schema {0}, and this reginc reads up to {SCHEMA}; a newer reginc is needed"
    )]
    Newer(u32),
    /// It contradicts itself or passes a limit.
    #[error("not a valid export: {0}")]
    Invalid(String),
}

impl Export {
    /// Tables with the release and digest of their text, where those are known.
    pub fn new(info: RegisterInfo, release: Option<u32>, sha256: Option<String>) -> Self {
        let (with, without, bytes, records) = Default::default();
        Self { info, release, with, without, sha256, bytes, records }
    }

    /// The tables of a file, with the behaviours that its text shows.
    pub fn of_reading(reading: Reading) -> Self {
        let release = crate::release_of(&reading);
        let name = |behaviour: Behaviour| behaviour.name().to_owned();
        Self {
            with: release.into_iter().flat_map(Release::added).map(name).collect(),
            without: release.into_iter().flat_map(Release::removed).map(name).collect(),
            ..Self::new(reading.info, release.map(Release::major), None)
        }
    }

    /// The behaviours of the llvm-tblgen that wrote the tables, as far as they are known.
    pub fn behaviours(&self) -> Option<Release> {
        let known =
            |names: &[String]| Vec::from_iter(names.iter().filter_map(|it| Behaviour::named(it)));
        let release =
            known(&self.with).into_iter().fold(Release::new(self.release?)?, Release::with);
        Some(known(&self.without).into_iter().fold(release, Release::without))
    }

    /// Whether the opening text of a file marks it as an export.
    pub fn is_marked(head: &str) -> bool {
        head.contains(&format!("\"{FORMAT}\""))
    }

    /// Reads an export of any schema so far. Its tables pass [`RegisterInfo::validate`].
    pub fn from_json(json: &[u8]) -> Result<Self, ExportError> {
        #[derive(Deserialize)]
        struct Header {
            schema: Option<u32>,
            format: Option<String>,
        }
        let json = crate::without_bom(json);
        let is_current = |it: &schema::Document| it.format == FORMAT && it.schema == SCHEMA;
        let export = match serde_json::from_slice(json) {
            Ok(document) if is_current(&document) => decode::export(document)?,
            other => {
                let header: Header = serde_json::from_slice(json)?;
                match (header.format.as_deref(), header.schema) {
                    (Some(FORMAT), Some(1)) => v1::export(json)?,
                    (Some(FORMAT), Some(SCHEMA)) => decode::export(other?)?,
                    (Some(FORMAT), Some(newer @ SCHEMA..)) => {
                        return Err(ExportError::Newer(newer));
                    }
                    (Some(flat::FORMAT), _) => return Err(ExportError::Flat),
                    _ => return Err(ExportError::OtherJson),
                }
            }
        };
        if export.info.registers.is_empty() && export.info.parts.is_empty() {
            return Err(invalid("it holds no tables"));
        }
        export.info.validate().map_err(invalid)?;
        Ok(export)
    }

    /// Writes the export, one entity to a line.
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_json_with(|| self.sha256.clone(), out)
    }

    /// The same with the digest that `sha256` gives, which is computed beside the rest.
    pub fn write_json_with(
        &self,
        sha256: impl FnOnce() -> Option<String> + Send,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        #[derive(Serialize)]
        struct Whole<'a> {
            #[serde(flatten)]
            document: &'a schema::Document,
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            records: &'a [Entry],
        }
        let (sha256, document) = rayon::join(sha256, || encode::document(self));
        let document = schema::Document { sha256, ..document };
        let written = json::write(&Whole { document: &document, records: &self.records }, out);
        // Freeing a large one takes about as long as writing it.
        rayon::spawn(|| drop(document));
        written
    }
}

/// Takes from tables what an export does not keep: where things lie in the text, which is no fact.
pub fn forget_layout(info: &mut RegisterInfo) {
    info.base_class_order = None;
    info.registers.iter_mut().for_each(|register| register.super_registers.sort_unstable());
    info.classes.iter_mut().for_each(|class| class.type_list_offsets = IdVec::default());
}

fn invalid(message: impl ToString) -> ExportError {
    ExportError::Invalid(message.to_string())
}

fn each<T, U, C: FromIterator<U>>(
    items: impl IntoIterator<Item = T>,
    decode: impl FnMut(T) -> Result<U>,
) -> Result<C> {
    items.into_iter().map(decode).collect()
}

/// Stops reading before a small file can claim much time or memory.
#[derive(Default)]
struct Budget {
    spent: Cell<usize>,
}

impl Budget {
    fn spend(&self, entries: usize) -> Result<()> {
        self.spent.set(self.spent.get().saturating_add(entries));
        if self.spent.get() > EXPANSION_LIMIT {
            let limit = EXPANSION_LIMIT;
            return Err(invalid(format!("it expands to more than the limit of {limit} entries")));
        }
        Ok(())
    }
}

/// The inverse of the sub-register lists, each ascending.
fn implied_super_registers(registers: &IdVec<RegId, Register>) -> IdVec<RegId, Vec<RegId>> {
    let mut supers: IdVec<RegId, Vec<RegId>> = vec![Vec::new(); registers.len()].into();
    for (whole, register) in registers.entries() {
        for sub in &register.sub_registers {
            supers.get_mut(sub.register).into_iter().for_each(|list| list.push(whole));
        }
    }
    supers
}

/// The inverse of the super-class lists, each with the class itself.
fn implied_sub_classes(classes: &IdVec<ClassId, Class>) -> IdVec<ClassId, IdSet<ClassId>> {
    let mut subs: IdVec<ClassId, IdSet<ClassId>> = vec![IdSet::default(); classes.len()].into();
    for (inner, class) in classes.entries() {
        let outers = class.super_classes.iter().flatten().chain([&inner]);
        outers.for_each(|&outer| subs[outer].insert(inner));
    }
    subs
}

/// From a register's first unit to just past its last.
fn implied_interval(register: &Register) -> Option<(u32, u32)> {
    let units = register.units.as_ref()?;
    Some((units.first()?.0.into(), u32::from(units.last()?.0) + 1))
}
