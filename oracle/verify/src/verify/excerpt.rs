//! Finds an excerpt in the text rebuilt from the `.td`, and names the lines that differ.
//!
//! Lines are compared without the spacing that browsers and editors change.

use super::text::{self, clip, line_at, squeeze_into};
use crate::wording;
use memchr::memmem;
use reginc_inc::{Content, Document, Reading, Section, TableId};
use reginc_target::{Finding, Level};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::ops::Range;

/// How many places are compared in full when none matches.
const CANDIDATES: usize = 8;
const FINDINGS: usize = 20;

#[derive(Clone, Copy)]
struct Line {
    document: usize,
    /// The offset in that document.
    offset: usize,
    /// The number that it has, or that a listing gives it, in the generated file.
    number: Option<usize>,
}

/// The lines that are not blank, squeezed and joined.
#[derive(Default)]
struct Squeezed {
    text: Vec<u8>,
    lines: Vec<(Range<usize>, Line)>,
}

impl Squeezed {
    fn add(
        &mut self,
        reading: &Reading,
        section: &Section,
        number: impl Fn(usize) -> Option<usize>,
    ) {
        for (position, (offset, line)) in text::lines(reading.text(section)).enumerate() {
            let start = self.text.len();
            squeeze_into(&mut self.text, line);
            if self.text.len() > start {
                let offset = section.range.start + offset;
                let line = Line { document: section.document, offset, number: number(position) };
                self.lines.push((start..self.text.len(), line));
                self.text.push(b'\n');
            }
        }
    }

    fn line(&self, position: usize) -> Option<&[u8]> {
        self.lines.get(position).map(|line| &self.text[line.0.clone()])
    }
}

/// For each line of the excerpt, a line of the rebuilt text.
type Alignment = Vec<Option<usize>>;

pub(super) fn compare(
    file: &Reading,
    section: &Section,
    rebuilt: Option<&Reading>,
) -> Vec<Finding> {
    let document = &file.documents[section.document];
    let first_line = document.line(section.range.start);
    let mut ours = Squeezed::default();
    ours.add(file, section, |position| {
        document.listed_number(first_line + position).map(|n| n as usize)
    });
    let lost = || {
        let finding = Finding::error("excerpt", "this excerpt is nowhere in the rebuilt text");
        vec![finding.placed(document.place(section.range.start))]
    };
    let Some(rebuilt) = rebuilt else { return lost() };
    let (theirs, files) = squeeze_rebuilt(rebuilt);

    let numbered: Vec<_> =
        files.into_iter().filter_map(|file| by_number(&ours, &theirs, file)).collect();
    let differences = |alignment: &Alignment| -> Vec<usize> {
        (0..ours.lines.len())
            .filter(|&n| !fits(&ours, n, alignment[n].and_then(|m| theirs.line(m))))
            .collect()
    };
    if numbered.iter().any(|alignment| differences(alignment).is_empty()) {
        return Vec::new();
    }
    let best = numbered.into_iter().min_by_key(|alignment| differences(alignment).len());
    // Line numbers that mostly fit say where the excerpt is from, even if its text occurs elsewhere.
    let best = best.filter(|alignment| differences(alignment).len() * 2 <= ours.lines.len());
    if best.is_none() && memmem::find(&theirs.text, ours.text.trim_ascii_end()).is_some() {
        let renumbered =
            ours.lines.first().and_then(|line| line.1.number).is_some_and(|first| first > 1);
        let message = "the excerpt matches, but at other line numbers than it shows";
        let note = Finding::new(Level::Warning, "excerpt", message)
            .placed(document.place(section.range.start));
        return Vec::from_iter(renumbered.then_some(note));
    }
    let best = best.or_else(|| {
        by_content(&ours, &theirs).min_by_key(|alignment| differences(alignment).len())
    });
    let Some(best) = best else { return lost() };
    let findings = differences(&best).into_iter().take(FINDINGS).map(|n| {
        let counterpart = best[n].and_then(|m| theirs.lines.get(m)).map(|line| line.1);
        line_finding(document, ours.lines[n].1, rebuilt, counterpart)
    });
    let findings: Vec<_> = findings.collect();
    if findings.is_empty() { lost() } else { findings }
}

/// The rebuilt lines, and for each file that llvm-tblgen writes, which of them it holds.
fn squeeze_rebuilt(rebuilt: &Reading) -> (Squeezed, Vec<Range<usize>>) {
    let (mut squeezed, mut files) = (Squeezed::default(), Vec::<Range<usize>>::new());
    let (splits, mut before) = (rebuilt.section(Content::Stub).is_some(), 0);
    for section in &rebuilt.sections {
        let start = squeezed.lines.len();
        squeezed.add(rebuilt, section, |position| Some(before + position + 1));
        match files.last_mut().filter(|_| !splits) {
            Some(file) => file.end = squeezed.lines.len(),
            None => files.push(start..squeezed.lines.len()),
        }
        if !splits {
            before += rebuilt.documents[section.document].line(section.range.end) - 1;
        }
    }
    (squeezed, files)
}

/// Whether a line of the excerpt is the rebuilt one. A selection may cut its first and last line.
fn fits(ours: &Squeezed, position: usize, theirs: Option<&[u8]>) -> bool {
    ours.line(position).zip(theirs).is_some_and(|(line, theirs)| {
        line == theirs
            || position == 0 && theirs.ends_with(line)
            || position + 1 == ours.lines.len() && theirs.starts_with(line)
    })
}

fn by_number(ours: &Squeezed, theirs: &Squeezed, file: Range<usize>) -> Option<Alignment> {
    let lines = &theirs.lines[file.clone()];
    let find = |number| lines.binary_search_by_key(&Some(number), |line| line.1.number).ok();
    ours.lines.iter().map(|line| Some(find(line.1.number?).map(|n| file.start + n))).collect()
}

/// The places at which the most lines of the excerpt occur.
fn by_content(ours: &Squeezed, theirs: &Squeezed) -> impl Iterator<Item = Alignment> {
    let count = ours.lines.len();
    let positions: FxHashMap<_, _> = (0..count).rev().map(|n| (ours.line(n), n)).collect();
    let mut votes = FxHashMap::<isize, usize>::default();
    for position in 0..theirs.lines.len() {
        if let Some(&own) = positions.get(&theirs.line(position)) {
            *votes.entry(position as isize - own as isize).or_default() += 1;
        }
    }
    let mut shifts: Vec<_> = votes.into_iter().collect();
    shifts.sort_unstable_by_key(|&(shift, votes)| (Reverse(votes), shift));
    let shifts = shifts.into_iter().take(CANDIDATES);
    shifts.map(move |(shift, _)| (0..count).map(|n| n.checked_add_signed(shift)).collect())
}

fn line_finding(
    document: &Document,
    ours: Line,
    rebuilt: &Reading,
    theirs: Option<Line>,
) -> Finding {
    let our_text = line_at(document.text(), ours.offset);
    let mut place = document.place(ours.offset);
    let Some(theirs) = theirs else {
        let finding = Finding::error("excerpt", "the rebuilt text has no such line");
        return finding.placed(place).value("file", clip(our_text, 0));
    };
    let their_text = line_at(rebuilt.documents[theirs.document].text(), theirs.offset);
    let at = text::compare(our_text, their_text, false).err().unwrap_or_default();
    let offset = theirs.offset + at.1;
    let table = rebuilt
        .tables
        .iter()
        .position(|t| t.document == theirs.document && t.body.contains(&offset));
    let mut cell = None;
    if let Some(table) = table {
        rebuilt.entries(TableId(table), |entry| {
            if entry.offset <= offset || cell.is_none() {
                cell = Some(entry.cell);
            }
            entry.offset < offset
        });
    }
    let mut finding = Finding::error("excerpt", "this line differs from the rebuilt text");
    if let Some(cell) = cell {
        let (table, (entity, phrase)) =
            (&rebuilt.tables[cell.table.0], wording::subject(rebuilt, cell));
        finding = Finding::error(table.kind.id(), format!("{phrase} differs"));
        (finding.entity, place.table, place.entry) =
            (entity, Some(table.name.clone()), Some(cell.entry));
    }
    finding
        .placed(place)
        .value("file", clip(our_text, at.0))
        .value("rebuilt", clip(their_text, at.1))
}
