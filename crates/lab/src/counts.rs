use serde::{Deserialize, Serialize};

use crate::tension::Tension;
use crate::{Estimate, Outcomes, lines};

/// As much of a [`Sample`](crate::Sample) as it takes to rank a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Counts {
    #[serde(flatten)]
    pub(crate) outcomes: Outcomes,
    /// The sum of the games' lengths, and of their squares.
    pub(crate) moves: [u64; 2],
    /// The moves within which 99% of them ended.
    pub(crate) enough: Option<usize>,
    /// How many lines the first thousand follow, if they were compared.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) lines: Option<u64>,
    #[serde(default, skip_serializing_if = "Tension::is_empty")]
    pub(crate) tension: Tension,
}

impl Counts {
    pub(crate) fn mean_length(&self) -> Option<Estimate> {
        let [sum, squares] = self.moves.map(|it| it as f64);
        Estimate::of_mean(self.outcomes.games() as f64, sum, squares)
    }

    /// What a game is worth beside an independent one.
    pub(crate) fn variety(&self) -> f64 {
        let games = self.outcomes.games().max(1);
        self.lines.map_or(1.0, |lines| lines::worth(games, lines) / games as f64)
    }
}
