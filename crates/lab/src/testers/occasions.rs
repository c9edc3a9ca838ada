use pegline_records::pegs::Occasion;
use serde::{Deserialize, Serialize};

use crate::Estimate;
use crate::stats::Mean;

/// With fewer games that are rated, or timed, a mean says little.
pub const FEWEST_OCCASIONS: u64 = 10;

/// The fun, the times and the ages of some games. Each mean is over games, since the two players of
/// one game do not judge it apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occasions {
    pub(super) fun: Mean,
    minutes: Mean,
    seconds_a_move: Mean,
    ages: Option<[u8; 2]>,
}

impl Occasions {
    /// Adds a game of so many moves, those after a win included.
    pub fn add(&mut self, Occasion { fun, seconds, ages, .. }: &Occasion, moves: usize) {
        if !fun.is_empty() {
            self.fun.record(fun.iter().sum::<f64>() / fun.len() as f64);
        }
        if let Some(seconds) = seconds {
            self.minutes.record(seconds / 60.0);
            self.seconds_a_move.record(seconds / moves.max(1) as f64);
        }
        for age in ages.iter().map(|&age| age as u8) {
            let [youngest, oldest] = self.ages.unwrap_or([age; 2]);
            self.ages = Some([youngest.min(age), oldest.max(age)]);
        }
    }

    /// The games that have a rating.
    pub fn rated(&self) -> u64 {
        self.fun.count()
    }

    /// The games that have a time.
    pub fn timed(&self) -> u64 {
        self.minutes.count()
    }

    /// From 0 to 100.
    pub fn fun(&self) -> Option<Estimate> {
        self.fun.estimate_of_few().map(|fun| Estimate { high: fun.high.min(100.0), ..fun })
    }

    /// Of a whole game.
    pub fn minutes(&self) -> Option<Estimate> {
        self.minutes.estimate_of_few()
    }

    /// The mean over the games.
    pub fn seconds_a_move(&self) -> Option<Estimate> {
        self.seconds_a_move.estimate_of_few()
    }

    /// `8–41`, or `34` if there is one.
    pub fn ages(&self) -> Option<String> {
        self.ages.map(|[youngest, oldest]| match youngest == oldest {
            true => youngest.to_string(),
            false => format!("{youngest}–{oldest}"),
        })
    }
}
