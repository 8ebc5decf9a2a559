//! The properties on seeded inputs, and the tools that they rely on.

mod generator;
mod mixtures;
mod pools;
mod properties;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run; libFuzzer and `reginc fuzz` do the exploring.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
