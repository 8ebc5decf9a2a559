//! Tests of the public API.

mod reading;
