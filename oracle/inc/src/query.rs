//! Questions about a [`RegisterInfo`](crate::RegisterInfo), with the answers of LLVM's runtime.
//!
//! A query reads the table that the runtime reads. Where an old or edited file lacks that table
//! but its other tables settle the answer, the query works it out, so one program serves every
//! release. What a file does not settle is `None`.
//!
//! A query panics, like an index out of bounds, on an ID that came from another file.

mod classes;
mod lanes;
mod numbering;
mod registers;

pub use numbering::DwarfUse;

/// Runs the examples of the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
