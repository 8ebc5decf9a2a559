//! Tests of the language. Those in `real_tblgen` need LLVM, and also hold the tables of the other
//! modules against it.

mod errors;
mod fields;
mod hiding;
mod language;
mod lazy;
mod limits;
mod random;
mod real_tblgen;
mod releases;
mod support;
mod text;
mod views;
