//! Finds the lines of C++, MIR and tests that mean something else with NEW's tables than with OLD's.
//!
//! For example, `XMM0 <= R && R <= XMM31` still compiles after YMM0 has moved between the two.
//! Nothing is built or preprocessed: `cpp` reads tokens and `mir` reads lines. Each says how a
//! line uses the generated names and numbers, and the use is then worked out under both numberings.

mod arithmetic;
mod cpp;
mod mir;
mod roster;
mod runs;

use std::ops::Range;

use reginc_inc::{Entity, EntityKind, Part, RegisterInfo};
use reginc_target::export::Export;
use reginc_target::{Finding, Snippet};

use crate::diff::Kind;
use crate::matching::Pairing;
use roster::Roster;
pub use runs::broken_runs;

/// How the generated names and numbers of one target changed.
pub struct Impact {
    /// The target's name in OLD and in NEW.
    target: [String; 2],
    registers: Roster,
    classes: Roster,
    indices: Roster,
    save_lists: Roster,
    /// NEW's register banks, which MIR spells as it does classes.
    banks: Vec<String>,
}

/// What a file is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// C or C++.
    Cpp,
    /// A `.mir` file, with its check lines.
    Mir,
    /// A `.ll` test, of which only the check lines can hold MIR.
    Ir,
}

impl Language {
    /// The language of files with this extension, if it is one that is scanned.
    pub fn of_extension(extension: &str) -> Option<Self> {
        match &*extension.to_ascii_lowercase() {
            "c" | "cc" | "cpp" | "cxx" | "c++" | "h" | "hh" | "hpp" | "hxx" | "def" | "inc"
            | "inl" | "ipp" => Some(Self::Cpp),
            "mir" => Some(Self::Mir),
            "ll" => Some(Self::Ir),
            _ => None,
        }
    }
}

/// A file to scan.
pub struct Source<'a> {
    /// Its name in reports.
    name: &'a str,
    text: &'a [u8],
    /// What it says in MIR. That is the same for every target, unlike what C++ says.
    mir: Option<mir::Reading<'a>>,
}

impl<'a> Source<'a> {
    /// Takes a file as it is. Any bytes can be read.
    pub fn new(name: &'a str, language: Language, text: &'a [u8]) -> Self {
        let mir = (language != Language::Cpp).then(|| mir::Reading::new(text, language));
        Self { name, text, mir }
    }

    /// Whether a line of it can be about one target only. C++ names the target of each use.
    pub fn is_for_one_target(&self) -> bool {
        self.mir.is_some()
    }

    /// The whole lines that `span` touches, without the last line end.
    fn lines_around(&self, span: &Range<usize>) -> Range<usize> {
        let start = memchr::memrchr(b'\n', &self.text[..span.start]).map_or(0, |at| at + 1);
        start
            ..memchr::memchr(b'\n', &self.text[span.end..])
                .map_or(self.text.len(), |it| span.end + it)
    }
}

/// A finding on a line, and the edit that mends it if there is just one.
pub struct Hit {
    /// What is wrong.
    pub finding: Finding,
    /// The bytes to replace, and what to put there.
    pub fix: Option<(Range<usize>, String)>,
}

/// A [`Hit`] before it has a line.
struct Problem {
    kind: Kind,
    entity: Entity,
    span: Range<usize>,
    message: String,
    /// What should stand in the span.
    replacement: Option<String>,
    advice: Option<String>,
}

/// What is wrong with one use, by the numbering that its author had in mind.
struct Judged {
    if_written_for_old: Option<Problem>,
    if_written_for_new: Option<Problem>,
}

impl Judged {
    fn either_way(problem: impl Fn() -> Problem) -> Self {
        Self { if_written_for_old: Some(problem()), if_written_for_new: Some(problem()) }
    }
}

impl Impact {
    /// Matches the entities of two versions of a target, as `diff` does.
    pub fn new(old: &Export, new: &Export) -> Self {
        Self::of(&Pairing::new(&old.info, &new.info, [&old.records, &new.records]), old, new)
    }

    pub(crate) fn of(pairing: &Pairing, old: &Export, new: &Export) -> Self {
        let sides = [&old.info, &new.info];
        // A built LLVM does not know its namespaces.
        let of_registers = |info: &RegisterInfo| match &*info.namespace {
            "" => info.target.clone(),
            namespace => namespace.to_owned(),
        };
        let of_indices = |info: &RegisterInfo| match info.indices.first() {
            Some(index) if info.subtarget.is_none() => index.namespace.clone(),
            _ => of_registers(info),
        };
        let [namespaces, of_indices] = [sides.map(of_registers), sides.map(of_indices)];
        let is_whole = Part::ALL.iter().all(|part| new.info.parts.contains(part));
        let banks = new.records.iter().filter(|entry| entry.kind == EntityKind::Bank);
        Self {
            target: sides.map(|info| info.target.clone()),
            registers: Roster::new(
                EntityKind::Register,
                &pairing.registers,
                namespaces.clone(),
                is_whole,
            ),
            classes: Roster::new(EntityKind::Class, &pairing.classes, namespaces, is_whole),
            indices: Roster::new(EntityKind::Index, &pairing.indices, of_indices, is_whole),
            save_lists: Roster::new(
                EntityKind::SaveList,
                &pairing.save_lists,
                Default::default(),
                is_whole,
            ),
            banks: banks.filter_map(mir::bank_name).collect(),
        }
    }

    /// Whether every name and number is as it was, so that no line can be affected.
    pub fn is_empty(&self) -> bool {
        [&self.registers, &self.classes, &self.indices, &self.save_lists]
            .into_iter()
            .all(Roster::is_unchanged)
    }

    /// Whether a file may be about this target.
    pub fn concerns(&self, source: &Source) -> bool {
        match &source.mir {
            Some(reading) => reading.may_be_for(self),
            None => cpp::speaks_of(self, source.text),
        }
    }

    /// The findings in a file that the target [`concerns`](Self::concerns), in order. A line for
    /// which `is_edited` holds came with the change, and is judged under NEW alone.
    pub fn scan(&self, source: &Source, is_edited: &dyn Fn(&[u8]) -> bool) -> Vec<Hit> {
        let judged = match &source.mir {
            Some(reading) => mir::judge(self, reading),
            None => cpp::judge(self, source.text),
        };
        let choose = |Judged { if_written_for_old: old, if_written_for_new: new }| {
            let lines = &source.text[source.lines_around(&old.as_ref().or(new.as_ref())?.span)];
            if lines.split(|&byte| byte == b'\n').any(is_edited) { new } else { old }
        };
        let mut problems = Vec::from_iter(judged.into_iter().filter_map(choose));
        problems.sort_by_key(|problem| problem.span.start);
        let (mut line, mut counted) = (1, 0);
        let hit = |problem: Problem| {
            line += memchr::memchr_iter(b'\n', &source.text[counted..problem.span.start]).count();
            counted = problem.span.start;
            problem.on_line(source, line)
        };
        problems.into_iter().map(hit).collect()
    }
}

/// How many bytes of a line are shown on each side of a use.
const CONTEXT: usize = 200;

impl Problem {
    fn on_line(self, source: &Source, line: usize) -> Hit {
        let Self { kind, entity, span, message, replacement, advice } = self;
        let whole = source.lines_around(&(span.start..span.start));
        let end = span.end.min(whole.end).min(span.start + CONTEXT);
        let parts = [
            whole.start.max(span.start.saturating_sub(CONTEXT))..span.start,
            span.start..end,
            end..whole.end.min(end + CONTEXT),
        ];
        let [before, within, after] = parts.map(|part| {
            String::from_utf8_lossy(&source.text[part]).replace(['\r', '\u{feff}'], "")
        });
        let snippet = Snippet {
            file: source.name.into(),
            line,
            span: before.len()..before.len() + within.len(),
            text: before + &within + &after,
            was: None,
            label: replacement.as_ref().map(|it| format!("write {it}")).unwrap_or_default(),
        };
        let mut finding = Finding::error(kind.id(), message).about(entity).shown_at(vec![snippet]);
        finding.notes.extend(advice);
        Hit { finding, fix: replacement.map(|text| (span, text)) }
    }
}

/// The text with the fixes of these hits made, and every other byte as it was.
pub fn apply_fixes<'a>(text: &[u8], hits: impl IntoIterator<Item = &'a Hit>) -> Vec<u8> {
    let mut fixes = Vec::from_iter(hits.into_iter().filter_map(|hit| hit.fix.as_ref()));
    fixes.sort_by_key(|(span, _)| span.start);
    let (mut fixed, mut copied) = (Vec::with_capacity(text.len()), 0);
    for (span, replacement) in fixes {
        // Two targets of one namespace may both rename the same word.
        if span.start >= copied {
            fixed.extend_from_slice(&text[copied..span.start]);
            fixed.extend_from_slice(replacement.as_bytes());
            copied = span.end;
        }
    }
    fixed.extend_from_slice(&text[copied..]);
    fixed
}
