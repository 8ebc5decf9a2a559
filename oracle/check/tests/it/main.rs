//! Tests of the public API.

mod legacy;
