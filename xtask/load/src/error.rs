//! Why a command could not do its work. Every [`Error`] ends in exit status 2.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use reginc_tablegen::Diagnostic;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    Message(String),
    /// A message about a line of a file.
    Located(String, PathBuf, usize),
    /// The reader of standard output went away, which deserves no message.
    ClosedPipe,
}

impl Error {
    pub fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }

    /// As [`at`](Self::at), and it keeps its line.
    pub fn within(self, path: &Path) -> Self {
        match (Self::at(path, &self), self) {
            (Self::Message(message), Self::Located(_, file, line)) => {
                Self::Located(message, file, line)
            }
            (error, _) => error,
        }
    }

    /// An error that names the file and the cause.
    pub fn at(path: &Path, cause: impl Display) -> Self {
        Self::Message(format!("{}: {cause}", printable(&path.to_string_lossy())))
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        let message = format!("{diagnostic:#}");
        match diagnostic.location {
            Some(at) => Self::Located(message, at.path, at.line),
            None => Self::Message(message),
        }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Message(message) | Self::Located(message, ..) => message,
            Self::ClosedPipe => "standard output was closed",
        })
    }
}

/// Names the file that a failure concerns: `fs::read(path).at(path)?`.
pub trait At<T> {
    fn at(self, path: &Path) -> Result<T>;
}

impl<T, E: Display> At<T> for std::result::Result<T, E> {
    fn at(self, path: &Path) -> Result<T> {
        self.map_err(|cause| Error::at(path, cause))
    }
}

/// Warnings come from parallel work. They wait here, so that every run gives them in one order.
static WARNINGS: Mutex<Vec<String>> = Mutex::new(Vec::new());

pub fn warn(message: impl Display) {
    WARNINGS.lock().unwrap_or_else(PoisonError::into_inner).push(message.to_string());
}

pub fn take_warnings() -> Vec<String> {
    let mut held = std::mem::take(&mut *WARNINGS.lock().unwrap_or_else(PoisonError::into_inner));
    held.sort();
    held
}

/// Spells out control characters, so that text from a file cannot drive the terminal or start a
/// line of its own, and breaks up the `##[` that CI runners obey anywhere in a line.
pub fn printable(text: &str) -> Cow<'_, str> {
    // XML has no way to write the last two.
    let is_unfit = |c: char| c.is_control() || c == '\u{fffe}' || c == '\u{ffff}';
    if !text.contains(is_unfit) && !text.contains("##[") {
        return text.into();
    }
    let spelt = |c: char| if is_unfit(c) { c.escape_default().collect() } else { c.to_string() };
    text.chars().map(spelt).collect::<String>().replace("##[", "##\\[").into()
}
