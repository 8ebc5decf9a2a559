//! Why a command could not do its work. Every [`Error`] ends in exit status 2.

use std::fmt::{self, Display};
use std::path::Path;

use reginc_tablegen::Diagnostic;

use crate::console;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    Message(String),
    /// The reader of standard output went away, which deserves no message.
    ClosedPipe,
}

impl Error {
    pub fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }

    /// An error that names the file and the cause.
    pub fn at(path: &Path, cause: impl Display) -> Self {
        Self::Message(format!("{}: {cause}", console::printable(&path.to_string_lossy())))
    }

    /// Prints the error on standard error.
    pub fn report(&self) {
        if let Self::Message(message) = self {
            console::error(message);
        }
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Message(format!("{diagnostic:#}"))
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Message(message) => message,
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
