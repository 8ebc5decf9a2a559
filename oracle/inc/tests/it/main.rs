//! Tests of the public API.

mod runtime;
