//! Lifts a description from a generated file, builds the file again and compares the bytes.

mod invariants;
mod lift;
mod resolve;
mod verify;
mod wording;

pub use lift::{LiftError, Lifted, first_guess, lift};
pub use verify::{
    Outcome, Proof, TableProof, Variant, Verdict, VerifyOptions, bank_release, is_bank_file,
    recover, verify, verify_against, verify_bank_sources, verify_banks, verify_sources,
};
