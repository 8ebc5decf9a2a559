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
    /// Whether to keep the place of every statement, which a [`Listing`](crate::Listing) needs.
    pub keeps_statements: bool,
}

impl Options {
    /// Evaluates everything, with no include folders and no macros.
    pub fn new(dialect: Dialect) -> Self {
        Self {
            include_dirs: Vec::new(),
            defines: Vec::new(),
            dialect,
            evaluation: Evaluation::Everything,
            keeps_statements: true,
        }
    }
}

/// Which records to evaluate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Evaluation {
    /// Every record, with every check that llvm-tblgen makes.
    Everything,
    /// The selected records, and those that their fields refer to, directly or not. They are the
    /// same as with [`Self::Everything`], and the selected ones also come in the same order. Only
    /// the number in an anonymous name can differ, and not in a record of [`Selection::classes`].
    /// Other records may be absent, and mistakes in them may go unreported.
    Only(Selection),
}

/// The records that derive from any of some classes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Selection {
    /// The classes. An anonymous record of one gets its exact number, which takes evaluating
    /// everything before it.
    pub classes: Vec<String>,
    /// Further classes, for whose anonymous records any number will do.
    pub unnumbered_classes: Vec<String>,
    /// If given, the only fields that are wanted of any record. Others may then be absent, and every
    /// anonymous record may have any number.
    pub fields: Option<Vec<String>>,
}

impl Selection {
    /// Selects these [`classes`](Self::classes).
    pub fn of(classes: &[&str]) -> Self {
        Self {
            classes: classes.iter().map(|&it| it.into()).collect(),
            unnumbered_classes: Vec::new(),
            fields: None,
        }
    }

    /// Sets the [`fields`](Self::fields).
    #[must_use]
    pub fn with_only(self, fields: &[&str]) -> Self {
        Self { fields: Some(fields.iter().map(|&it| it.into()).collect()), ..self }
    }

    /// Adds to the [`unnumbered_classes`](Self::unnumbered_classes).
    #[must_use]
    pub fn and_unnumbered(mut self, class: &str) -> Self {
        self.unnumbered_classes.push(class.into());
        self
    }

    pub(crate) fn all_classes(&self) -> impl Iterator<Item = &String> + Clone {
        self.classes.iter().chain(&self.unnumbered_classes)
    }
}
