//! Tests of the public API.

mod excerpts;
mod legacy;
