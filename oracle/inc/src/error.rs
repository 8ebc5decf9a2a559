//! Why a file could not be read.

use crate::{Damage, Gap, Place, UnknownPiece};

/// The input is not a register file that this crate knows. Each message names file and cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The file holds nothing but whitespace.
    #[error("{file}: the file is empty")]
    Empty {
        /// The file's name.
        file: String,
    },
    /// The file is not text.
    #[error("{file}: the file has NUL bytes, so it is binary and not generated C++")]
    Binary {
        /// The file's name.
        file: String,
    },
    /// The file is in UTF-16.
    #[error("{file}: the file is in UTF-16; save it as UTF-8")]
    Utf16 {
        /// The file's name.
        file: String,
    },
    /// The file is text, but holds no generated code.
    #[error("{file}: no register tables found; expected the output of -gen-register-info")]
    Unrelated {
        /// The file's name.
        file: String,
    },
    /// Another TableGen backend wrote the file.
    #[error("{file}: this is another kind of TableGen output (\"{title}\"), not register tables")]
    OtherOutput {
        /// The file's name.
        file: String,
        /// The title in its banner.
        title: String,
    },
    /// A part or the stub occurs twice.
    #[error("{file}:{line}: this part was already read; are two files joined here?")]
    Repeated {
        /// The file's name.
        file: String,
        /// Where the second one starts.
        line: usize,
    },
    /// The file holds something that no known release prints.
    #[error(
        "{file}:{line}: unknown layout: no known release prints {construct}; the file is from a \
         newer release, or it was edited. `reginc export --llvm-config` reads the tables of any \
         built LLVM"
    )]
    UnknownConstruct {
        /// The file's name.
        file: String,
        /// Where the construct is.
        line: usize,
        /// The first construct that is not known.
        construct: String,
    },
    /// An old or edited file is cut short, or lacks a table that the others depend on.
    #[error("{file}:{line}: {message}")]
    Old {
        /// The file's name.
        file: String,
        /// Where the trouble is.
        line: usize,
        /// What it is.
        message: String,
    },
    /// Something in the file cannot be right. The tolerant reader decodes the rest.
    #[error("{0}")]
    Damaged(Box<Damage>),
    /// The input is not a whole file. The tolerant reader decodes what is there.
    #[error("{file}: {gap}")]
    Incomplete {
        /// The file's name.
        file: String,
        /// The first thing that it lacks.
        gap: Box<Gap>,
    },
    /// The file has a table, column or function that may change what the others mean. The tolerant
    /// reader decodes those.
    #[error("{place}: no known release prints the {piece}")]
    Unknown {
        /// Where it starts.
        place: Box<Place>,
        /// The first such piece.
        piece: UnknownPiece,
    },
    /// The file is past one of the reader's limits.
    #[error("{file}:{line}: past the limit of {limit}")]
    TooLarge {
        /// The file's name.
        file: String,
        /// Where the limit was reached.
        line: usize,
        /// The limit.
        limit: String,
    },
}
