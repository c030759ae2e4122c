//! The 24-point games, played by the files that ship in `rules/`.

#![allow(clippy::unwrap_used)]

mod dice;
mod endings;
mod further_games;
mod hitting;
mod house_rules;
mod learning;
mod options;
mod pinning;
mod plain_rules;
mod posed;
mod positions;
mod running;
mod shipped;

use proptest::test_runner::{Config, RngSeed};

/// The same few cases on every run.
fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..Config::default() }
}
