//! The rules of both games, against known figures and against naive versions of themselves.

mod blizzard;
mod house_rules;
mod pegs;
mod shapes;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
