//! Compares two versions of a target, and decides whether a policy allows the changes.

pub mod diff;
pub mod gate;
pub mod place;
pub mod runtime;
