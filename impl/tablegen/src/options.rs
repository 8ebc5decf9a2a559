//! What a caller can choose about an evaluation.

use std::path::PathBuf;

use crate::Dialect;

/// How to evaluate: the counterpart of llvm-tblgen's command line.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Searched in order for an included file that is not found under its own path (`-I`).
    pub include_dirs: Vec<PathBuf>,
    /// Preprocessor macros that are defined from the start (`-D`).
    pub defines: Vec<String>,
    /// Which release's language to accept.
    pub dialect: Dialect,
    /// Which records to evaluate.
    pub evaluation: Evaluation,
}

impl Options {
    /// Evaluates everything, with no include folders and no macros.
    pub fn new(dialect: Dialect) -> Self {
        Self {
            include_dirs: Vec::new(),
            defines: Vec::new(),
            dialect,
            evaluation: Evaluation::Everything,
        }
    }
}

/// Which records to evaluate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Evaluation {
    /// Every record, with every check that llvm-tblgen makes.
    Everything,
    /// The records that derive from one of these classes, and those that their fields refer to,
    /// directly or not. They are the same as with [`Self::Everything`], and the former also come
    /// in the same order. One thing can differ: the number in the name of an anonymous record that
    /// is only referred to. Other records may be absent, and mistakes in them may go unreported.
    Only(Vec<String>),
}
