//! Edits whose meaning is known, because it was chosen, and what `diff` and `gate` make of them.
//!
//! `REGINC_EDIT_CASES` sets how many cases a test runs, and `REGINC_EDIT_SEED` the first seed.

mod backends;
mod causes;
mod edit;
mod model;
mod support;
mod verdicts;
