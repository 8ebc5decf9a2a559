//! Lifts, verifies, compares and lints LLVM's generated register tables.

mod finding;

pub use finding::{Finding, LabelledValue, Level, Place};
