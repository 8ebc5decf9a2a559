//! Tries a built LLVM against its own register tables.
//!
//! The tables say what to try, and LLVM says what a subtarget can use, so nothing here knows any
//! target. A [`Plan`] lists the subtargets of one target. Running one writes small IR and MIR
//! cases, hands them to [`Tools`], and judges what comes back. Every [`Fault`] rests on a run of
//! `llc`, and carries a case that shows it. A case that shows nothing either way is [`Untried`].

mod allocation;
mod batch;
mod checks;
mod fault;
mod mir;
mod plan;
mod registers;
mod rules;
mod subtarget;
mod survey;
mod tools;
mod trial;

pub use fault::{Fault, Folded, Outcome, Reproducer, Untried, fold};
pub use plan::{Architecture, Plan, Scope};
pub use rules::{RULES, Rule};
pub use subtarget::Subtarget;
pub use tools::{Answer, Call, End, Tool, Tools};
