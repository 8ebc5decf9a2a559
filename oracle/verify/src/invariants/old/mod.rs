//! What LLVM derived, and how it packed it, before release 10.
//!
//! For later releases `reginc-tables` knows this, and the whole text is rebuilt. For an old file,
//! each table is derived again here and compared entry by entry. A table is called rebuilt only if
//! a check says so, and one that no check names is reported as not checked.

mod classes;
pub(super) mod encodings;
mod hashes;
mod indices;
mod lanes;
mod packing;
mod pools;
mod pressure;
mod sub_classes;
mod units;

use super::{Check, checker, walks};

pub(super) const STAGES: &[&[Check]] = &[
    &[units::check, indices::check_mirror, classes::warn_of_ids_as_sizes],
    &[packing::check, hashes::check, indices::check_composition, sub_classes::check],
    &[classes::check_by_index, classes::check_disjunct, pressure::check],
    &[lanes::check, packing::check_class_pools],
];
