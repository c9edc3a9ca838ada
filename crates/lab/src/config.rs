use std::collections::BTreeSet;
use std::num::NonZeroU32;

use pegline_engine::{Level, Overlook};
use pegline_rules::pegs::{Params, RowKind};
use serde::{Deserialize, Serialize};

use crate::saved::fields;

/// What a study plays: start from the default. Equal configs give equal studies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Config {
    /// Decides every choice that is left to chance.
    pub seed: u64,
    /// The games of each level against itself, on each board.
    pub games: NonZeroU32,
    /// The boards to compare.
    #[serde(with = "fields::each")]
    pub boards: BTreeSet<Params>,
    /// The levels that play on each.
    #[serde(with = "fields::each")]
    pub levels: BTreeSet<Level>,
    /// Leaves out the solver and the measures of tension.
    pub outcomes_only: bool,
    /// The positions that the solver may visit on each board.
    pub solver_nodes: u64,
    /// Testers' rates, for the levels that model people.
    pub fitted_rates: FittedRates,
}

/// The default study: every board and every level.
impl Default for Config {
    fn default() -> Self {
        Self {
            seed: 1,
            games: const { NonZeroU32::new(200).unwrap() },
            boards: Params::all().collect(),
            levels: Level::ALL.into(),
            outcomes_only: false,
            solver_nodes: 10_000_000,
            fitted_rates: FittedRates::default(),
        }
    }
}

/// How often testers overlooked each kind of row, from [`Testers::fitted_rates`](crate::Testers).
/// A kind with no rate keeps the level's assumed one; the default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FittedRates(pub(crate) [Option<f64>; 3]);

impl FittedRates {
    /// The rate for one kind of row, if testers had enough chances to see it.
    pub fn rate(self, kind: RowKind) -> Option<f64> {
        self.0[kind.index()]
    }

    /// Whether no kind has a rate.
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// The rates that `level` plays with, if it models a person.
    pub fn overlook(self, level: Level) -> Option<Overlook> {
        let assumed = level.assumed_overlook()?;
        Overlook::new(RowKind::ALL.map(|kind| self.rate(kind).unwrap_or(assumed.rate(kind))))
    }
}
