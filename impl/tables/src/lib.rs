//! Builds the register tables that `llvm-tblgen -gen-register-info` writes, for LLVM 10 to 23.
//!
//! [`generate`] evaluates a `.td` file, infers sub-registers, units, lanes, classes and pressure
//! sets from its records, and packs them as [`Tables`], which print themselves. Nothing here reads
//! a generated file.

#[doc(hidden)]
pub mod bank;
mod behaviour;
#[doc(hidden)]
pub mod description;
mod generate;
mod id_set;
#[doc(hidden)]
pub mod ids;
mod includes;
mod limits;
mod lineage;
mod name_order;
mod overflow;
mod pack;
mod parallel;
mod print;
mod problem;
mod register_banks;
mod release;
mod source;
mod tables;
mod target;

pub use behaviour::Behaviour;
pub use generate::{Generated, SourceOptions, generate};
pub use print::{Part, PrintOptions};
pub use release::Release;
pub use tables::Tables;
// The rest is shared with reginc's other crates, and is no API.
#[doc(hidden)]
pub use {
    behaviour::Sign,
    description::Description,
    generate::{GeneratedBanks, PhaseTimes, evaluate_selected, generate_banks, generate_from},
    id_set::IdSet,
    includes::Includes,
    lineage::parents_first,
    name_order::NameOrder,
    pack::Pool,
    problem::{Problem, Subject},
    register_banks::RegisterBanks,
    target::{Classified, Kind, Origin, Structured, Target, Weighed},
};
