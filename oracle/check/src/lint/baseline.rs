//! The faults that a project knows of and has accepted.

use std::collections::BTreeSet;
use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::{Lint, RULES};

const SCHEMA: u32 = 1;
const FORMAT: &str = "reginc-lint-baseline";

/// A set of accepted faults, each known by target, rule and the entities involved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Baseline {
    accepted: BTreeSet<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    target: String,
    rule: String,
    about: Vec<String>,
}

impl Entry {
    fn new(target: &str, lint: &Lint) -> Self {
        Self { target: target.into(), rule: lint.finding.id.into(), about: lint.about.clone() }
    }
}

/// Why a baseline cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BaselineError {
    /// It is not JSON of the documented shape.
    #[error("not a lint baseline: {0}")]
    Json(#[from] serde_json::Error),
    /// It is some other JSON, such as a report.
    #[error("JSON, but not from `reginc lint --write-baseline`")]
    OtherJson,
    /// A later release of reginc wrote it.
    #[error(
        "a baseline of schema {0}, and this reginc reads schema {SCHEMA}; a newer reginc is needed"
    )]
    Newer(u32),
    /// It names a rule that does not exist.
    #[error("there is no lint rule `{0}`")]
    UnknownRule(String),
}

impl Baseline {
    /// Reads a baseline.
    pub fn from_json(json: &[u8]) -> Result<Self, BaselineError> {
        #[derive(Deserialize)]
        struct Document<T> {
            schema: Option<u32>,
            format: Option<String>,
            accepted: T,
        }
        let json = crate::without_bom(json);
        let header: Document<Option<serde::de::IgnoredAny>> = serde_json::from_slice(json)?;
        match (header.format.as_deref(), header.schema) {
            (Some(FORMAT), Some(SCHEMA)) => {}
            (Some(FORMAT), Some(newer)) if newer > SCHEMA => {
                return Err(BaselineError::Newer(newer));
            }
            _ => return Err(BaselineError::OtherJson),
        }
        let Document::<BTreeSet<Entry>> { accepted, .. } = serde_json::from_slice(json)?;
        match accepted.iter().find(|entry| RULES.iter().all(|rule| rule.id != entry.rule)) {
            Some(entry) => Err(BaselineError::UnknownRule(entry.rule.clone())),
            None => Ok(Self { accepted }),
        }
    }

    /// Writes the baseline, sorted and with one fault to a line.
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{{\n\"schema\":{SCHEMA},\n\"format\":\"{FORMAT}\",\n\"accepted\":[")?;
        for (position, entry) in self.accepted.iter().enumerate() {
            write!(out, "{}\n ", if position == 0 { "" } else { "," })?;
            serde_json::to_writer(&mut *out, entry)?;
        }
        writeln!(out, "\n]\n}}")
    }

    /// Makes `lints` all that is accepted for `target`. Other targets keep their entries.
    pub fn replace<'a>(&mut self, target: &str, lints: impl IntoIterator<Item = &'a Lint>) {
        self.accepted.retain(|entry| entry.target != target);
        self.accepted.extend(lints.into_iter().map(|lint| Entry::new(target, lint)));
    }

    /// Whether the fault is accepted for `target`.
    pub fn accepts(&self, target: &str, lint: &Lint) -> bool {
        self.accepted.contains(&Entry::new(target, lint))
    }

    /// The entries for `target` that none of `lints` matches, in words.
    pub fn unused(&self, target: &str, lints: &[Lint]) -> Vec<String> {
        let found: BTreeSet<_> = lints.iter().map(|lint| Entry::new(target, lint)).collect();
        let unused = self.accepted.difference(&found).filter(|entry| entry.target == target);
        unused.map(|entry| format!("{}: {}", entry.rule, entry.about.join(", "))).collect()
    }
}
