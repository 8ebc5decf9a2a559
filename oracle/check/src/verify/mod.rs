//! Rebuilds a register file and compares.
//!
//! A file passes only if every byte of its generated text is accounted for: by the rebuilt text,
//! or, for a part or an excerpt with no `.td`, by the checks in [`partial`]. Everything else here
//! runs only after a mismatch, to explain it, and so cannot make a wrong file pass.

mod excerpt;
mod explain;
mod fixed_text;
mod partial;
mod rebuild;
mod redundancy;
mod specimen;
mod text;
mod verdict;
mod wording;

pub use verdict::{Outcome, Proof, TableProof, Variant, Verdict};

use crate::Finding;
use crate::lift::lift;
use rebuild::{Comparison, Rebuild};
use reginc_inc::{Content, Damage, Gap, Reading};
use reginc_tables::{Release, Tables};
use verdict::{assumed_share, proofs};

/// How to verify.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct VerifyOptions {
    /// The release to rebuild for. By default, each one whose layout fits the text is tried.
    pub release: Option<Release>,
    /// Accept a lone part, an excerpt or a truncated file, and check what is there.
    pub partial: bool,
}

/// Recovers a description from the file, rebuilds the tables from that alone, and compares.
///
/// This proves that the file is consistent. Only [`verify_against`] can show a wrong input, such as
/// a changed encoding.
pub fn verify(reading: &Reading, options: &VerifyOptions) -> Verdict {
    if let Some(file) = &reading.old {
        return crate::legacy::verify(reading, file, None, options);
    }
    if let Some(refusal) = refuse(reading, options) {
        return refusal;
    }
    let fitting = reading.releases.iter().filter_map(|&major| Release::new(major));
    let releases: Vec<_> =
        options.release.map_or_else(|| fitting.collect(), |release| vec![release]);
    let verdicts = releases.into_iter().map(|release| {
        let mut verdict =
            other_layout(reading, release).unwrap_or_else(|| match reading.gaps[..] {
                [] => verify_lifted(reading, release),
                _ => partial::check(reading, release),
            });
        verdict.releases = vec![release.major()];
        verdict
    });
    let best = verdicts.reduce(|mut best, mut other| {
        let rank = |verdict: &Verdict| (verdict.outcome, verdict.findings.len());
        if rank(&other) > rank(&best) {
            return best;
        }
        if rank(&other) == rank(&best) {
            best.releases.append(&mut other.releases);
            other.releases = best.releases;
        }
        other
    });
    let unsupported =
        || Verdict::new(Outcome::Unchecked, "no supported release prints this layout");
    best.map_or_else(unsupported, |verdict| conclude(reading, verdict))
}

/// Compares the file with tables that were built from its `.td`, so that nothing is assumed.
///
/// The release is that of `tables`. Parts and excerpts are compared with the whole rebuilt text.
pub fn verify_against(reading: &Reading, tables: Tables, options: &VerifyOptions) -> Verdict {
    if let Some(file) = &reading.old {
        return crate::legacy::verify(reading, file, Some(tables.description()), options);
    }
    if let Some(refusal) = refuse(reading, options) {
        return refusal;
    }
    let release = tables.release();
    let mut verdict = other_layout(reading, release).unwrap_or_else(|| {
        let mut rebuild = Rebuild::new(reading, tables);
        let comparison = rebuild.compare();
        let mut verdict = compared(reading, &comparison, |_| false);
        verdict.variants = rebuild.variants();
        verdict.findings = comparison.findings;
        verdict
    });
    (verdict.releases, verdict.from_source) = (vec![release.major()], true);
    conclude(reading, verdict)
}

/// What is absent from the input, in words.
fn absences(reading: &Reading) -> Vec<String> {
    let mut absent: Vec<_> = reading.gaps.iter().map(Gap::to_string).collect();
    if absent.is_empty() && lacks_stub(reading) {
        absent.push("the stub is absent".into());
    }
    absent
}

fn lacks_stub(reading: &Reading) -> bool {
    let splits = |&major: &u32| Release::new(major).is_some_and(Release::splits_output);
    reading.releases.first().is_some_and(splits) && reading.section(Content::Stub).is_none()
}

/// The verdict for input that is not whole, unless the caller asked for that.
fn refuse(reading: &Reading, options: &VerifyOptions) -> Option<Verdict> {
    let absent = absences(reading);
    let file = reading.documents.first().map_or("", |document| document.name());
    let missing = reading.gaps.iter().filter_map(|gap| match gap {
        Gap::Missing(part) => Some(part.name()),
        _ => None,
    });
    let missing = missing.collect::<Vec<_>>().join(", ");
    let cause = if reading.section(Content::Stub).is_some() && !missing.is_empty() {
        format!("this is a stub without its parts ({missing})")
    } else if options.partial {
        return None;
    } else {
        let cause = match reading.gaps.first() {
            Some(Gap::Missing(_)) => format!("these parts are absent: {missing}"),
            Some(Gap::Excerpt(_)) => "this is an excerpt, or not a register file".to_owned(),
            Some(Gap::Truncated(place)) if place.file == file => {
                format!("the file is truncated at line {}", place.line)
            }
            _ => absent.first()?.clone(),
        };
        format!("{cause}; pass --partial to check what is there")
    };
    Some(Verdict { absent, ..Verdict::new(Outcome::Unchecked, format!("{file}: {cause}")) })
}

/// The verdict for a release that does not print the file's layout.
fn other_layout(reading: &Reading, release: Release) -> Option<Verdict> {
    if reading.releases.contains(&release.major()) {
        return None;
    }
    let message =
        format!("the file has the layout of {}, not of {release}", named(&reading.releases));
    let mut verdict = Verdict::new(Outcome::Differs, "");
    verdict.findings.push(Finding::error("release", message).in_file(reading.documents[0].name()));
    verdict.tables = proofs(reading, |_| Proof::NotChecked);
    Some(verdict)
}

fn compared(
    reading: &Reading,
    comparison: &Comparison,
    assumed: fn(reginc_inc::TableKind) -> bool,
) -> Verdict {
    let outcome = match comparison.outcome {
        outcome if outcome.passed() && !absences(reading).is_empty() => Outcome::PartMatchesSource,
        outcome => outcome,
    };
    let mut verdict = Verdict { harmless: comparison.harmless, ..Verdict::new(outcome, "") };
    verdict.tables = proofs(reading, |kind| match kind {
        _ if comparison.differing.contains(&kind) => Proof::Differs,
        _ if assumed(kind) => Proof::Assumed,
        _ => Proof::Rebuilt,
    });
    if reading.section(Content::Loose).is_some() && outcome.passed() {
        verdict.tables.push(TableProof::new(
            "excerpt",
            "every line of the excerpt",
            Proof::Rebuilt,
        ));
    }
    verdict
}

fn verify_lifted(reading: &Reading, release: Release) -> Verdict {
    let lifted = match lift(&reading.info, release) {
        Ok(lifted) => lifted,
        Err(error) => {
            let mut verdict = Verdict::new(Outcome::Differs, "");
            verdict.tables = proofs(reading, |_| Proof::NotChecked);
            verdict.findings = redundancy::check(reading);
            let finding = Finding::error("lift", error.to_string());
            verdict.findings.push(finding.in_file(reading.documents[0].name()));
            return verdict;
        }
    };
    let mut rebuild = Rebuild::new(reading, lifted.tables);
    let comparison = rebuild.compare();
    let mut verdict = compared(reading, &comparison, |kind| assumed_share(kind).is_some());
    if verdict.outcome == Outcome::PartMatchesSource {
        verdict.outcome = Outcome::PartConsistent;
    }
    for (table, kind) in verdict.tables.iter_mut().zip(verdict::kinds(reading)) {
        table.assumed_share =
            assumed_share(kind).filter(|share| table.proof == Proof::Assumed && !share.is_empty());
    }
    verdict.variants = rebuild.variants();
    verdict.assumptions = lifted.assumptions.iter().map(ToString::to_string).collect();
    let is_unlisted = |damage: &&Damage| {
        damage.list.is_none_or(|(list, owner)| reading.extent(list, owner).is_none())
    };
    verdict.findings = match comparison.entries {
        _ if verdict.outcome.passed() => Vec::new(),
        // The lifter was not misled, so the comparison best describes a list that could be read.
        1 => reading.damage.iter().filter(is_unlisted).map(Finding::from).collect(),
        _ => redundancy::check(reading),
    };
    // Behind a contradiction, differences are mostly its consequences.
    let shown = if verdict.findings.is_empty() { usize::MAX } else { 3 };
    let is_new = |found: &Finding| verdict.findings.iter().all(|other| other.place != found.place);
    let findings: Vec<_> = comparison.findings.into_iter().filter(is_new).take(shown).collect();
    verdict.findings.extend(findings);
    verdict
}

/// `LLVM 21`, `LLVM 20 and 21` or `LLVM 10 to 17`.
fn named(releases: &[u32]) -> String {
    match releases {
        [first, _, .., last] if (last - first) as usize + 1 == releases.len() => {
            format!("LLVM {first} to {last}")
        }
        _ => format!(
            "LLVM {}",
            releases.iter().map(u32::to_string).collect::<Vec<_>>().join(" and ")
        ),
    }
}

/// Completes a verdict with what holds for the input as a whole, and words its summary.
fn conclude(reading: &Reading, mut verdict: Verdict) -> Verdict {
    verdict.absent = absences(reading);
    verdict.ignored = text::set_aside(reading, verdict.harmless);
    if verdict.outcome == Outcome::ByteIdentical && !verdict.ignored.is_empty() {
        verdict.outcome = Outcome::IdenticalApartFromWhitespace;
    }
    let answer = match (verdict.outcome, verdict.from_source) {
        (Outcome::Unchecked, _) => return verdict,
        (Outcome::ByteIdentical, _) => "byte-identical",
        (Outcome::IdenticalApartFromWhitespace, _) => text::likeness(reading, verdict.harmless),
        (Outcome::PartMatchesSource, _) => "partial: what is there matches",
        (Outcome::PartConsistent, _) => "partial: what is there is consistent",
        (Outcome::Differs, true) => "differs",
        (Outcome::Differs, false) => "inconsistent",
    };
    let mut details = vec![named(&verdict.releases)];
    details
        .push(if verdict.from_source { "against the .td" } else { "from the .inc alone" }.into());
    if verdict.outcome.passed() && !verdict.variants.is_empty() {
        let variants: Vec<_> = verdict.variants.iter().map(|variant| variant.title()).collect();
        details.push(format!("build variant: {}", variants.join(", ")));
    }
    if verdict.outcome.passed() && !verdict.ignored.is_empty() {
        details.push(format!("ignored: {}", verdict.ignored.join(", ")));
    }
    verdict.summary = format!("{answer} ({})", details.join("; "));
    verdict
}
