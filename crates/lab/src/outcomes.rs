use std::ops::AddAssign;

use pegline_rules::pegs::Colour;
use serde::{Deserialize, Serialize};

use crate::Estimate;

/// How a number of finished games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcomes {
    /// Black's wins.
    pub black: u32,
    /// White's wins.
    pub white: u32,
    /// Full boards with no winner.
    pub draws: u32,
}

impl Outcomes {
    /// All the games.
    pub fn games(self) -> u64 {
        self.decided() + u64::from(self.draws)
    }

    /// Black's points a game, a draw counting half.
    pub fn black_score(self) -> Option<Estimate> {
        self.black_score_at(1.0)
    }

    /// `variety` is what a game is worth beside an independent one.
    pub(crate) fn black_score_at(self, variety: f64) -> Option<Estimate> {
        let (points, games) =
            (f64::from(self.black) + f64::from(self.draws) / 2.0, self.games() as f64);
        Estimate::of_score(points / games, f64::from(self.draws) / games, variety * games)
    }

    pub(crate) fn decided(self) -> u64 {
        u64::from(self.black) + u64::from(self.white)
    }

    /// The games that `winner` won, or with `None` the draws.
    pub(crate) fn count(mut self, winner: Option<Colour>) -> u32 {
        *self.count_mut(winner)
    }

    pub(crate) fn record(&mut self, winner: Option<Colour>) {
        *self.count_mut(winner) += 1;
    }

    fn count_mut(&mut self, winner: Option<Colour>) -> &mut u32 {
        match winner {
            Some(Colour::Black) => &mut self.black,
            Some(Colour::White) => &mut self.white,
            None => &mut self.draws,
        }
    }
}

impl AddAssign for Outcomes {
    fn add_assign(&mut self, other: Self) {
        self.black += other.black;
        self.white += other.white;
        self.draws += other.draws;
    }
}
