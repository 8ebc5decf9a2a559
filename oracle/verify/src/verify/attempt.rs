//! One rebuild of a file under one set of behaviours, and how close it came.

use super::rebuild::{Comparison, Rebuild};
use super::verdict::{proof_alone, proofs};
use super::{Outcome, Proof, TableProof, Verdict, absences, discard, is_large, partial};
use crate::invariants;
use crate::lift::{Effort, lift_checked};
use crate::resolve::{self, Trial};
use reginc_inc::{Content, Damage, Reading, TableKind};
use reginc_tables::{Behaviour, Description, Release, Tables};
use reginc_target::Finding;
use reginc_target::inference::parents_of_class;
use std::cell::LazyCell;
use std::cmp::Reverse;

const LARGE_FILE: usize = 32 << 20;

pub(super) struct Attempt {
    pub verdict: Verdict,
    /// What was compared with the file.
    pub tables: Option<Tables>,
    /// How many steps of the derivation agree with the file, and how many entries differ.
    agreement: (Reverse<usize>, usize),
    /// How many classes had to be declared although they are named like inferred ones.
    promoted: usize,
    suspects: Vec<Behaviour>,
}

impl Trial for Attempt {
    fn distance(&self) -> impl Ord {
        let Verdict { outcome, findings, .. } = &self.verdict;
        (!outcome.passed(), self.agreement, *outcome, findings.len(), self.promoted)
    }

    fn suspects(&self) -> &[Behaviour] {
        &self.suspects
    }

    fn explains(&self) -> bool {
        self.verdict.outcome.passed() && self.promoted == 0
    }
}

impl Attempt {
    /// An attempt in which no table was compared.
    pub fn unbuilt(verdict: Verdict) -> Self {
        Self {
            verdict,
            tables: None,
            agreement: (Reverse(0), 0),
            promoted: 0,
            suspects: Vec::new(),
        }
    }

    /// A search holds many attempts at once.
    pub fn without_tables(mut self, reading: &Reading) -> Self {
        discard(reading, self.tables.take());
        self
    }

    pub fn is_built(&self) -> bool {
        self.agreement.0.0 > 0
    }

    /// Recovers a description from the file, and rebuilds from that.
    pub fn alone(reading: &Reading, release: Release, effort: Effort) -> Self {
        if !reading.gaps.is_empty() {
            return Self::unbuilt(partial::check(reading, release));
        }
        let contradictions = LazyCell::new(|| invariants::check(reading));
        let lifted =
            match lift_checked(&reading.info, release, effort, &|| !contradictions.is_empty()) {
                Ok(lifted) => lifted,
                Err(error) => {
                    let mut attempt = Self::unbuilt(Verdict::new(Outcome::Differs, ""));
                    attempt.verdict.tables = proofs(reading, |_| Proof::NotChecked);
                    attempt.verdict.findings = contradictions.clone();
                    if attempt.verdict.findings.is_empty() {
                        attempt.suspects = resolve::suspects(&reading.info, release, |_| true);
                    }
                    let finding = Finding::error("lift", error.to_string());
                    attempt.verdict.findings.push(finding.in_file(reading.documents[0].name()));
                    return attempt;
                }
            };
        let declared = lifted.tables.description().classes.iter();
        let promoted = declared.filter(|it| parents_of_class(&it.name).next().is_some()).count();
        let (mut attempt, comparison) = Self::compared(reading, lifted.tables, proof_alone);
        let verdict = &mut attempt.verdict;
        if verdict.outcome == Outcome::PartMatchesSource {
            verdict.outcome = Outcome::PartConsistent;
        }
        verdict.stated = Description::stated_facts(release)
            .into_iter()
            .map(|(owner, facts)| format!("{owner}: {}", facts.join(", ")))
            .collect();
        verdict.assumptions = lifted.assumptions;
        let is_unlisted = |damage: &&Damage| {
            damage.list.is_none_or(|(list, owner)| reading.extent(list, owner).is_none())
        };
        verdict.findings = match comparison.entries {
            _ if verdict.outcome.passed() => Vec::new(),
            // The lifter was not misled, so the comparison best describes a list that could be read.
            1 => reading.damage.iter().filter(is_unlisted).map(Finding::from).collect(),
            _ => contradictions.clone(),
        };
        if !attempt.suspects.is_empty() && !contradictions.is_empty() {
            // A file that contradicts itself does so under any behaviours.
            attempt.suspects.clear();
        } else if verdict.outcome.passed() && promoted > 0 {
            let differs = |kind| kind == TableKind::ClassEnum;
            attempt.suspects = resolve::suspects(&reading.info, release, differs);
        }
        // Behind a contradiction, differences are mostly its consequences.
        let shown = if verdict.findings.is_empty() { usize::MAX } else { 3 };
        let is_new = |found: &Finding| verdict.findings.iter().all(|it| it.place != found.place);
        let findings: Vec<_> = comparison.findings.into_iter().filter(is_new).take(shown).collect();
        verdict.findings.extend(findings);
        Self { promoted, ..attempt }
    }

    /// Compares with tables that were built from the `.td`.
    pub fn against(reading: &Reading, tables: Tables) -> Self {
        let unknown_fields = tables.unknown_fields().to_vec();
        let (mut attempt, comparison) = Self::compared(reading, tables, |_| (Proof::Rebuilt, None));
        attempt.verdict.findings = comparison.findings;
        (attempt.verdict.from_source, attempt.verdict.unknown_fields) = (true, unknown_fields);
        attempt
    }

    fn compared(
        reading: &Reading,
        tables: Tables,
        proof: fn(TableKind) -> (Proof, Option<&'static str>),
    ) -> (Self, Comparison) {
        let release = tables.release();
        let overflows = tables.overflows().into_iter().map(|problem| problem.message).collect();
        let mut rebuild = Rebuild::new(reading, tables);
        let comparison = rebuild.compare();
        let outcome = match comparison.outcome {
            outcome if outcome.passed() && !absences(reading).is_empty() => {
                Outcome::PartMatchesSource
            }
            outcome => outcome,
        };
        let mut verdict =
            Verdict { harmless: comparison.harmless, overflows, ..Verdict::new(outcome, "") };
        verdict.variants = rebuild.variants();
        let differs = |kind| comparison.differing.contains(&kind);
        let line = |kind: TableKind| {
            let (proof, assumed_share) =
                if differs(kind) { (Proof::Differs, None) } else { proof(kind) };
            TableProof { assumed_share, ..TableProof::new(kind.id(), kind.title(), proof) }
        };
        verdict.tables = super::verdict::kinds(reading).into_iter().map(line).collect();
        if reading.section(Content::Loose).is_some() && outcome.passed() {
            let title = "every line of the excerpt";
            verdict.tables.push(TableProof::new("excerpt", title, Proof::Rebuilt));
        }
        // Other behaviours would hardly change a single entry of a large file, and each costs a rebuild.
        let size: usize = reading.documents.iter().map(|document| document.text().len()).sum();
        let is_stray = comparison.entries == 1 && size > LARGE_FILE;
        let is_open = !outcome.passed() && reading.damage.is_empty() && !is_stray;
        let mut suspects = resolve::suspects(&reading.info, release, differs);
        if !is_large(reading) {
            // A wrong behaviour can mislead the lifter, and then shows in any table.
            let others = resolve::hidden(release).filter(|it| !suspects.contains(it));
            suspects.extend(Vec::from_iter(others));
        }
        let attempt = Self {
            verdict,
            tables: Some(rebuild.into_tables()),
            agreement: (Reverse(comparison.steps.saturating_add(1)), comparison.entries),
            promoted: 0,
            suspects: if is_open { suspects } else { Vec::new() },
        };
        (attempt, comparison)
    }
}
