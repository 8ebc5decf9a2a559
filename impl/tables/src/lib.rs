//! Builds the register tables that `llvm-tblgen -gen-register-info` writes, for LLVM 10 to 23.
//!
//! Each step returns a finished value:
//!
//! 1. [`generate`] evaluates a `.td` file and reads its records as a [`Description`].
//! 2. [`Target::derive`] infers sub-registers, units, lanes, classes and pressure sets.
//! 3. [`Tables::pack`] packs the results.
//! 4. [`Tables::write_all`] prints them.
//!
//! Nothing here reads a generated file. A [`Description`] is the only way in.

pub mod bank;
mod behaviour;
pub mod description;
mod generate;
mod id_set;
pub mod ids;
mod includes;
pub mod limits;
mod name_order;
mod overflow;
mod pack;
mod print;
mod problem;
mod register_banks;
mod release;
mod source;
mod tables;
mod target;

pub use behaviour::{Behaviour, Sign};
pub use description::Description;
pub use generate::{
    Generated, GeneratedBanks, PhaseTimes, SourceOptions, generate, generate_banks,
};
pub use id_set::IdSet;
pub use includes::{Includes, release_of_includes};
pub use name_order::NameOrder;
pub use pack::Pool;
pub use print::{Part, PrintOptions};
pub use problem::{Problem, Subject};
pub use register_banks::RegisterBanks;
pub use release::Release;
pub use tables::Tables;
pub use target::{Classified, Kind, Origin, Structured, Target, Weighed};
