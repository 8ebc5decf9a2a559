//! Checks a lone part, a truncated file or an excerpt that has no `.td` to be compared with.
//!
//! Nothing can be rebuilt from these. Whole tables are checked against each other, the code around
//! them against what the release prints, and loose rows against their neighbours.

use super::fixed_text::{FixedText, outside_tables};
use super::text::{self, clip, line_at, squeezed};
use super::verdict::proofs;
use super::{Outcome, Proof, TableProof, Verdict};
use crate::invariants;
use regex::Regex;
use reginc_inc::{Content, Document, EntityKind, Reading, Section};
use reginc_tables::Release;
use reginc_target::{Finding, Level};
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

pub(super) fn check(reading: &Reading, release: Release) -> Verdict {
    let Some(fixed) = FixedText::of(release, reading.layout.character_lists) else {
        return Verdict::new(Outcome::Unchecked, format!("the text of {release} is not known"));
    };
    let mut verdict = Verdict::new(Outcome::PartConsistent, "");
    verdict.findings = invariants::check(reading);
    verdict.tables = proofs(reading, |kind| {
        let mut tables = reading.tables_of(kind).map(|id| &reading.tables[id.0]);
        match tables.all(|table| table.closed && table.part.is_some()) {
            _ if verdict.findings.iter().any(|finding| finding.id == kind.id()) => Proof::Differs,
            true => Proof::Assumed,
            false => Proof::NotChecked,
        }
    });
    let (mut rows, mut unknown, mut has_part) = (Rows::default(), None, false);
    for section in &reading.sections {
        let document = &reading.documents[section.document];
        let mut lines = outside_tables(reading, section);
        if section.content == Content::Loose {
            rows.check(reading, section);
            // What stands before a banner must end as a part does.
            let is_last = section.with_comments.end == document.body().end;
            let closing = lines.pop_if(|_| !is_last);
            lines.retain(|line| !is_row(&line.1));
            lines.extend(closing);
        } else if !section.complete {
            // The last line may be cut anywhere.
            let last = text::line_start(
                document.text(),
                section.range.start + reading.text(section).trim_ascii_end().len(),
            );
            lines.retain(|line| line.0 < last);
        } else if let Some(line) = fixed.lacking(section.content, lines.iter().map(|line| &*line.1))
        {
            let finding =
                Finding::error("fixed-text", format!("this part lacks a line such as `{line}`"));
            verdict.findings.push(finding.placed(document.place(section.range.start)));
        }
        has_part |= section.complete || reading.tables.iter().any(|t| t.closed && t.part.is_some());
        unknown = unknown
            .or(lines.iter().find(|line| !fixed.knows(&line.1)).map(|line| (document, line.0)));
    }
    if reading.section(Content::Part(reginc_inc::Part::Header)).is_some() {
        let title = format!("declarations of {} classes", reading.info.classes.len());
        let wrong = verdict.findings.iter().any(|finding| finding.id == "class-declaration");
        let proof = if wrong { Proof::Differs } else { Proof::Assumed };
        verdict.tables.push(TableProof::new("class-declaration", title, proof));
    }
    verdict.tables.extend(rows.proofs());
    verdict.findings.append(&mut rows.findings);

    let file = reading.documents[0].name();
    if !has_part && rows.checked.is_empty() {
        verdict.outcome = Outcome::Unchecked;
        verdict.summary = format!("{file}: nothing in this text can be checked without --td");
    } else if let Some((document, offset)) = unknown {
        let (place, line) = (document.place(offset), clip(line_at(document.text(), offset), 0));
        (verdict.outcome, verdict.summary) =
            (Outcome::Unchecked, format!("{place}: {release} prints no such line: {line}"));
    } else if verdict.findings.iter().any(|finding| finding.level == Level::Error) {
        verdict.outcome = Outcome::Differs;
    }
    verdict
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// Whether a squeezed line holds only what rows of tables hold: literals, symbols and comments.
fn is_row(line: &str) -> bool {
    static ROW: LazyLock<Regex> = LazyLock::new(|| {
        regex(r#"^(/\*[^*]*\*/|[A-Za-z0-9_:&{}(),+*\[\]-]|=[0-9]|'.'|"[^"]*")*(\};)?(//.*)?$"#)
    });
    ROW.is_match(line)
}

/// Rows that carry a number which the next row continues: what they are, and a pattern that
/// captures the number and, for a pool, the entries.
const NUMBERED: [(&str, &str); 4] = [
    ("enumerators", r"^[A-Za-z0-9_]+=([0-9]+),$"),
    ("enumerators", r"^[A-Za-z0-9_]+,//([0-9]+)$"),
    ("class declarations", r"RegClass=[A-Za-z0-9_]+\.Classes\[([0-9]+)\];$"),
    ("sequences of a pool", r"^/\*([0-9]+)\*/(.+)$"),
];

/// The rows of an excerpt.
#[derive(Default)]
struct Rows {
    /// How many rows of each kind were checked.
    checked: Vec<(&'static str, usize)>,
    unchecked: usize,
    findings: Vec<Finding>,
}

/// What the rows of class sizes so far have shown.
#[derive(Default)]
struct Sizes {
    /// The mode that a comment has announced.
    is_default_mode: Option<bool>,
    previous: Option<[u64; 3]>,
    by_name: FxHashMap<String, [u64; 3]>,
}

impl Rows {
    fn count(&mut self, kind: &'static str) {
        match self.checked.iter_mut().find(|entry| entry.0 == kind) {
            Some(entry) => entry.1 += 1,
            None => self.checked.push((kind, 1)),
        }
    }

    fn report(&mut self, finding: Finding, document: &Document, offset: usize) {
        if self.findings.len() < 20 {
            let line = clip(line_at(document.text(), offset), 0);
            self.findings.push(finding.placed(document.place(offset)).value("file", line));
        }
    }

    fn proofs(&self) -> impl Iterator<Item = TableProof> {
        let checked = self.checked.iter().map(|&(kind, count)| (kind, count, Proof::Assumed));
        let all = checked.chain([("other lines", self.unchecked, Proof::NotChecked)]);
        let all = all.filter(|row| row.1 > 0);
        all.map(|(kind, count, proof)| TableProof::new("excerpt", format!("{count} {kind}"), proof))
    }

    fn check(&mut self, reading: &Reading, section: &Section) {
        static PATTERNS: LazyLock<[Regex; 4]> = LazyLock::new(|| NUMBERED.map(|row| regex(row.1)));
        let document = &reading.documents[section.document];
        let first_line = document.line(section.range.start);
        let (mut expected, mut sizes, mut listed) = (None, Sizes::default(), None::<u32>);
        for (position, (offset, line)) in text::lines(reading.text(section)).enumerate() {
            let (offset, line) = (section.range.start + offset, squeezed(line));
            if let Some(number) = document.listed_number(first_line + position) {
                // A listing may leave lines out.
                if listed.replace(number).is_some_and(|last| last.checked_add(1) != Some(number)) {
                    (expected, sizes) = (None, Sizes::default());
                }
            }
            if line.is_empty() || self.class_sizes(&line, &mut sizes, document, offset) {
                continue;
            }
            let found =
                PATTERNS.iter().enumerate().find_map(|(kind, p)| Some((kind, p.captures(&line)?)));
            let Some((kind, row)) = found else {
                (expected, self.unchecked) = (None, self.unchecked + 1);
                continue;
            };
            let number = row[1].parse::<u64>().unwrap_or(u64::MAX);
            self.count(NUMBERED[kind].0);
            if let Some((_, next)) = expected.filter(|&(last, next)| last == kind && next != number)
            {
                let message =
                    format!("this row is numbered {number}, but the one before it leads to {next}");
                self.report(Finding::error("excerpt", message), document, offset);
            }
            let length = row.get(2).map_or(1, |entries| sequence_length(entries.as_str()));
            expected = Some((kind, number.saturating_add(length)));
        }
    }

    /// Checks a line if it is from `RegClassInfos`, and says whether it is.
    fn class_sizes(
        &mut self,
        line: &str,
        sizes: &mut Sizes,
        document: &Document,
        offset: usize,
    ) -> bool {
        static ROW: LazyLock<Regex> = LazyLock::new(|| {
            regex(
                r"^\{([0-9]+),([0-9]+),([0-9]+),(/\*)?[A-Za-z0-9_]*VTLists\+(\*/)?[0-9]+\},//(.+)$",
            )
        });
        if let Some(mode) = line.strip_prefix("//Mode=") {
            *sizes = Sizes { is_default_mode: Some(mode.starts_with("0(")), ..Sizes::default() };
            return true;
        }
        let Some(row) = ROW.captures(line) else { return false };
        let (own, name) = ([1, 2, 3].map(|n| row[n].parse().unwrap_or(u64::MAX)), &row[6]);
        self.count("rows of class sizes");
        // Only the default mode decides the order, and an excerpt need not show its mode.
        if sizes.previous.replace(own).is_some_and(|previous| previous > own)
            && sizes.is_default_mode != Some(false)
        {
            let level = if sizes.is_default_mode.is_some() { Level::Error } else { Level::Warning };
            let message = format!(
                "{name} is smaller than the class before it, which cannot be in the default mode"
            );
            self.report(
                Finding::new(level, "class-info", message).about(EntityKind::Class.named(name)),
                document,
                offset,
            );
        }
        let parent =
            name.split_once("_with_").filter(|_| !name.contains("_and_")).map(|split| split.0);
        if let Some(parent) =
            parent.filter(|parent| sizes.by_name.get(*parent).is_some_and(|&theirs| theirs != own))
        {
            let message =
                format!("{name} does not have the sizes of {parent}, from which it was inferred");
            self.report(
                Finding::error("class-info", message).about(EntityKind::Class.named(name)),
                document,
                offset,
            );
        }
        sizes.by_name.insert(name.to_owned(), own);
        true
    }
}

/// The number of entries in a printed sequence: a string literal, or values that end with commas.
fn sequence_length(entries: &str) -> u64 {
    let length = match entries.strip_prefix('"').and_then(|name| name.split_once('\\')) {
        Some((name, _)) => name.len() + 1,
        None => entries.matches(',').count(),
    };
    length as u64
}
