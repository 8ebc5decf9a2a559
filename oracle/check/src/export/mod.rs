//! A target's tables as versioned JSON, to commit as a baseline in place of the `.inc`.
//!
//! An export keeps every fact that `diff`, `lint` and `show` read, so they answer the same for it
//! as for the file that it came from. Every later release of reginc opens it.

mod decode;
mod encode;
mod runs;
mod schema;

use std::io::{self, Write};

use reginc_inc::{IdVec, Part, RegId, Register, RegisterInfo};
use serde::{Deserialize, Serialize};
use serde_json::ser::Formatter;

const SCHEMA: u32 = 1;
const FORMAT: &str = "reginc-export";
const PART_NAMES: [(Part, &str); 4] = [
    (Part::Enums, "enums"),
    (Part::McDesc, "mc-desc"),
    (Part::Header, "header"),
    (Part::TargetDesc, "target-desc"),
];

/// A target's tables, with what is known of the text that they were read from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Export {
    /// The tables.
    pub info: RegisterInfo,
    /// The LLVM major release that wrote the text.
    pub release: Option<u32>,
    /// The SHA-256 of the text in hexadecimal, by which `nfc` knows it again.
    pub sha256: Option<String>,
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
    /// A later release of reginc wrote it.
    #[error(
        "an export of schema {0}, and this reginc reads schema {SCHEMA}; a newer reginc is needed"
    )]
    Newer(u32),
    /// It contradicts itself or passes a limit.
    #[error("not a valid export: {0}")]
    Invalid(String),
}

impl Export {
    /// Tables with the release and digest of their text, where those are known.
    pub fn new(info: RegisterInfo, release: Option<u32>, sha256: Option<String>) -> Self {
        Self { info, release, sha256 }
    }

    /// Whether the opening text of a file marks it as an export.
    pub fn is_marked(head: &str) -> bool {
        head.contains(&format!("\"{FORMAT}\""))
    }

    /// Reads an export. Its tables pass [`RegisterInfo::validate`].
    pub fn from_json(json: &[u8]) -> Result<Self, ExportError> {
        #[derive(Deserialize)]
        struct Header {
            schema: Option<u32>,
            format: Option<String>,
        }
        let json = crate::without_bom(json);
        let header: Header = serde_json::from_slice(json)?;
        match (header.format.as_deref(), header.schema) {
            (Some(FORMAT), Some(SCHEMA)) => decode::export(serde_json::from_slice(json)?),
            (Some(FORMAT), Some(newer)) if newer > SCHEMA => Err(ExportError::Newer(newer)),
            _ => Err(ExportError::OtherJson),
        }
    }

    /// Writes the export, one entity to a line.
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut serializer =
            serde_json::Serializer::with_formatter(&mut *out, OnePerLine::default());
        encode::document(self).serialize(&mut serializer)?;
        writeln!(out)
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

/// Compact JSON with a line for each member of the document and each object in its arrays, so
/// that version control shows which entities changed.
#[derive(Default)]
struct OnePerLine {
    depth: usize,
}

impl Formatter for OnePerLine {
    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        out.write_all(if self.depth == 2 { b"\n {" } else { b"{" })
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        out.write_all(if self.depth == 0 { b"\n}" } else { b"}" })
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        write!(out, "{}{}", if first { "" } else { "," }, if self.depth == 1 { "\n" } else { "" })
    }
}
