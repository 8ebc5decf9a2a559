//! The faults that a project knows of and has accepted.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use reginc_target::Level;
use serde::{Deserialize, Serialize};

use super::{Lint, RULES};

const SCHEMA: u32 = 1;
const FORMAT: &str = "reginc-lint-baseline";

/// The rules that a baseline knows of if it lists none.
const FIRST_RULES: [&str; 14] = [
    "artificial-only-units",
    "damaged-table",
    "duplicate-name",
    "dwarf-collision",
    "dwarf-part-wins",
    "field-overflow",
    "index-overrun",
    "lane-overflow",
    "mask-hidden-top",
    "mask-misses-alias",
    "missing-super-register-class",
    "nested-index-range",
    "shared-unit-lanes",
    "uncovered-lanes",
];

type RuleIds = BTreeSet<String>;

/// The rules of one command. `lint` and `conform` can share a baseline, and each leaves the
/// other's entries alone.
pub type Suite = BTreeSet<&'static str>;

/// A set of accepted faults, each known by target, rule and the entities involved.
///
/// It also knows which rules existed when it was written. What a later rule finds was never put
/// to the project, so that is only a note until the baseline is written again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Baseline {
    #[serde(default = "first_rules")]
    rules: RuleIds,
    /// For a target that was written again since, the rules that had come by then.
    #[serde(default)]
    later_rules: BTreeMap<String, RuleIds>,
    accepted: BTreeSet<Entry>,
}

fn first_rules() -> RuleIds {
    FIRST_RULES.map(String::from).into()
}

fn is_lint_rule(id: &str) -> bool {
    RULES.iter().any(|rule| rule.id == id)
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
        struct Header {
            schema: Option<u32>,
            format: Option<String>,
        }
        let json = reginc_target::without_bom(json);
        let header: Header = serde_json::from_slice(json)?;
        match (header.format.as_deref(), header.schema) {
            (Some(FORMAT), Some(SCHEMA)) => {}
            (Some(FORMAT), Some(newer)) if newer > SCHEMA => {
                return Err(BaselineError::Newer(newer));
            }
            _ => return Err(BaselineError::OtherJson),
        }
        let baseline: Self = serde_json::from_slice(json)?;
        let listed = || baseline.later_rules.values().chain([&baseline.rules]);
        let exists = |rule: &str| is_lint_rule(rule) || listed().any(|rules| rules.contains(rule));
        match baseline.accepted.iter().find(|entry| !exists(&entry.rule)) {
            Some(entry) => Err(BaselineError::UnknownRule(entry.rule.clone())),
            None => Ok(baseline),
        }
    }

    /// Writes the baseline, sorted and with one fault to a line.
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{{\n\"schema\":{SCHEMA},\n\"format\":\"{FORMAT}\",\n\"rules\":")?;
        serde_json::to_writer(&mut *out, &self.rules)?;
        if !self.later_rules.is_empty() {
            write!(out, ",\n\"later_rules\":")?;
            serde_json::to_writer(&mut *out, &self.later_rules)?;
        }
        write!(out, ",\n\"accepted\":[")?;
        for (position, entry) in self.accepted.iter().enumerate() {
            write!(out, "{}\n ", if position == 0 { "" } else { "," })?;
            serde_json::to_writer(&mut *out, entry)?;
        }
        writeln!(out, "\n]\n}}")
    }

    /// Makes `lints` all that is accepted of `suite` for `target`. Other entries stay.
    pub fn replace<'a>(
        &mut self,
        suite: &Suite,
        target: &str,
        lints: impl IntoIterator<Item = &'a Lint>,
    ) {
        self.accepted.retain(|entry| entry.target != target || !suite.contains(&*entry.rule));
        self.accepted.extend(lints.into_iter().map(|lint| Entry::new(target, lint)));
        let suite: RuleIds = suite.iter().map(|&id| id.to_owned()).collect();
        if suite.is_disjoint(&self.rules) {
            self.rules.extend(suite);
        } else if !suite.is_subset(&self.rules) {
            self.later_rules.entry(target.to_owned()).or_default().extend(&suite - &self.rules);
        }
    }

    /// Makes a note of a fault whose rule came after the baseline was written for `target`. A
    /// baseline that only the other command wrote excuses nothing.
    pub fn temper(&self, target: &str, mut lint: Lint) -> Lint {
        let id = lint.finding.id;
        let knows_suite = self.rules.iter().any(|rule| is_lint_rule(rule) == is_lint_rule(id));
        let mut known = self.later_rules.get(target).into_iter().chain([&self.rules]);
        if lint.finding.level > Level::Note && knows_suite && !known.any(|rules| rules.contains(id))
        {
            lint.finding.level = Level::Note;
            lint.finding
                .notes
                .push("only a note, since the rule is newer than the baseline".into());
        }
        lint
    }

    /// Whether the fault is accepted for `target`.
    pub fn accepts(&self, target: &str, lint: &Lint) -> bool {
        self.accepted.contains(&Entry::new(target, lint))
    }

    /// The entries of `suite` for `target` that none of `lints` matches, in words.
    pub fn unused(&self, suite: &Suite, target: &str, lints: &[Lint]) -> Vec<String> {
        let found: BTreeSet<_> = lints.iter().map(|lint| Entry::new(target, lint)).collect();
        let unused = self
            .accepted
            .difference(&found)
            .filter(|entry| entry.target == target && suite.contains(&*entry.rule));
        unused.map(|entry| format!("{}: {}", entry.rule, entry.about.join(", "))).collect()
    }
}
