//! Turns a bank into the arrays that are printed: diff lists, string pools and shared rows.

pub(crate) mod classes;
pub(crate) mod composition;
mod pool;
pub(crate) mod registers;

pub use pool::Pool;
