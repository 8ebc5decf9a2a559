//! Errors, warnings and notes. A diagnostic owns all that it shows, so it outlives the sources.

use std::fmt;
use std::path::PathBuf;

/// How serious a [`Diagnostic`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// The input is rejected.
    Error,
    /// The input is accepted, but probably does not mean what its author meant.
    Warning,
    /// Context for another diagnostic, or the text of a `dump` statement.
    Note,
}

/// What a [`Diagnostic`] is about, for the few that a caller treats apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// The warning that `-no-warn-on-unused-template-args` turns off.
    UnusedArgument,
    /// An error where llvm-tblgen never finishes.
    Hang,
}

/// A place in a `.td` file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The file, as it was opened.
    pub path: PathBuf,
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The text of the line.
    pub text: String,
    /// The file and line of each `include` that led here, innermost first.
    pub included_from: Vec<(PathBuf, usize)>,
}

/// A message about the input. `Display` shows file, line, snippet and include chain; `{:#}`
/// leaves out the severity in front.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// How serious it is.
    pub severity: Severity,
    /// What is wrong.
    pub message: String,
    /// Where, unless it concerns the input as a whole.
    pub location: Option<Box<Location>>,
    /// Further places, such as each `defm` that a record came through.
    pub notes: Vec<Diagnostic>,
    /// Its kind, if that matters to a caller.
    pub topic: Option<Topic>,
}

impl Diagnostic {
    /// A diagnostic that concerns no particular place.
    pub fn new(severity: Severity, message: impl Into<String>) -> Self {
        Self { severity, message: message.into(), location: None, notes: Vec::new(), topic: None }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = match self.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Note => "note",
        };
        if !f.alternate() {
            write!(f, "{label}: ")?;
        }
        f.write_str(&self.message)?;
        if let Some(location) = &self.location {
            write!(f, "\n{location}")?;
        }
        self.notes.iter().try_for_each(|note| write!(f, "\n{note}"))
    }
}

impl std::error::Error for Diagnostic {}

/// How much of a long line is shown on each side of the column.
const SNIPPET_REACH: usize = 100;

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { path, line, column, .. } = self;
        let before = column.saturating_sub(1);
        let hidden = before.saturating_sub(SNIPPET_REACH);
        // Control characters would move the caret or drive the terminal.
        let printable = |c: char| if c.is_control() { ' ' } else { c };
        let shown = self.text.chars().skip(hidden).take(2 * SNIPPET_REACH);
        let snippet: String = shown.map(printable).collect();
        let gutter = " ".repeat(line.to_string().len());
        writeln!(f, "{gutter}--> {}:{line}:{column}", path.display())?;
        writeln!(f, "{line} | {}", snippet.trim_end())?;
        write!(f, "{gutter} | {}^", " ".repeat(before - hidden))?;
        for (path, line) in &self.included_from {
            write!(f, "\n{gutter} = included from {}:{line}", path.display())?;
        }
        Ok(())
    }
}
