use std::collections::BTreeSet;
use std::num::NonZeroU32;

use pegline_engine::{Level, Overlook};
use pegline_people::Model;
use pegline_rules::pegs::{Params, RowKind};
use serde::{Deserialize, Serialize};

use crate::{LEAST_EFFORT, Scope};

/// Goes up whenever the same config would give other games, so that the two are never pooled.
pub(crate) const METHOD: u32 = 3;

/// What a study plays: start from the default. Equal configs give equal studies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Config {
    pub(crate) method: u32,
    /// Decides every choice that is left to chance.
    pub seed: u64,
    /// The games of each level against itself, on each board.
    pub games: NonZeroU32,
    /// The boards that are studied in full, with every level, curve and remedy.
    pub boards: BTreeSet<Params>,
    /// The survey of all boards, if there is one. It has `people` play, whatever the levels.
    #[serde(default, rename = "scope", skip_serializing_if = "Option::is_none")]
    pub survey: Option<Scope>,
    /// The boards that a survey takes up to the experts, and ranks whatever the brief.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub named: BTreeSet<Params>,
    /// The levels that play on each.
    pub levels: BTreeSet<Level>,
    /// The most positions or playouts a move on a curve. Below [`LEAST_EFFORT`] there are no curves.
    pub effort: u64,
    /// Leaves out the solver and the measures of tension.
    pub outcomes_only: bool,
    /// The positions that the solver may visit on each board.
    pub solver_nodes: u64,
    /// Testers' rates, for the novice and casual levels.
    pub fitted_rates: FittedRates,
    /// How the level `people` plays.
    #[serde(default)]
    pub people: Model,
}

/// The 15 cubes at every level.
impl Default for Config {
    fn default() -> Self {
        Self {
            method: METHOD,
            seed: 1,
            games: const { NonZeroU32::new(200).unwrap() },
            boards: Params::all().collect(),
            survey: None,
            named: BTreeSet::new(),
            levels: Level::ALL.into(),
            effort: 1 << 10,
            outcomes_only: false,
            solver_nodes: 10_000_000,
            fitted_rates: FittedRates::default(),
            people: Model::default(),
        }
    }
}

impl Config {
    /// Random play alone ranks nothing, and needs none.
    pub fn has_curves(&self) -> bool {
        self.effort >= LEAST_EFFORT && self.levels.iter().any(|&level| level != Level::Random)
    }

    /// Whether the model of people plays, and so stands for beginners in the ranking.
    pub fn has_people(&self) -> bool {
        self.levels.contains(&Level::People) || self.survey.is_some()
    }

    /// How far every board's curve goes. Only those that could be chosen go on to the whole effort.
    pub fn common_effort(&self) -> u64 {
        (self.effort / 64).max(1 << 10).min(self.effort)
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

    /// The rates that `level` plays with, if it has any.
    pub fn overlook(self, level: Level) -> Option<Overlook> {
        let assumed = level.assumed_overlook()?;
        Overlook::new(RowKind::ALL.map(|kind| self.rate(kind).unwrap_or(assumed.rate(kind))))
    }
}
