//! Lifts, verifies, compares and lints LLVM's generated register tables.

pub mod diff;
pub mod export;
mod finding;
pub mod gate;
mod invariants;
mod lift;
pub mod lint;
mod lookup;
mod names;
pub mod place;
mod resolve;
pub mod runtime;
pub mod show;
pub mod size;
mod structure;
mod verify;
pub mod why;
mod wording;

pub use finding::{Finding, LabelledValue, Level, Place, Snippet};
pub use lift::{LiftError, Lifted, lift};
pub use resolve::release_of;
pub use verify::{
    Outcome, Proof, TableProof, Variant, Verdict, VerifyOptions, bank_release, is_bank_file,
    recover, verify, verify_against, verify_banks, verify_sources,
};

/// Text without the byte-order mark that some editors add.
fn without_bom(text: &[u8]) -> &[u8] {
    text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text)
}
