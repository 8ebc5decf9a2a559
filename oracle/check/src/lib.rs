//! Lifts, verifies, compares and lints LLVM's generated register tables.

mod finding;
mod lift;
mod verify;

pub use finding::{Finding, LabelledValue, Level, Place};
pub use lift::{LiftError, Lifted, lift};
pub use verify::{
    Outcome, Proof, TableProof, Variant, Verdict, VerifyOptions, verify, verify_against,
};
