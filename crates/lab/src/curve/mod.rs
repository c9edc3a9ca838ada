//! How a board plays as effort doubles, for two kinds of player that share nothing but the rules.

mod band;
mod lead;
mod placing;
mod reading;

use pegline_engine::Level;
use pegline_players::Kind;
use pegline_rules::pegs::Params;

pub use self::band::{Audience, Band};
pub use self::lead::Lead;
pub use self::placing::Placing;
pub use self::reading::{Balance, Trend};
use crate::{Contestant, Study};

/// The kinds of player that have a curve.
pub const CURVE_PLAYERS: [Kind; 2] = [Kind::Search, Kind::Mcts];
/// The effort that a curve starts from.
pub const LEAST_EFFORT: u64 = 64;
/// The effort that no curve passes.
pub const MOST_EFFORT: u64 = 1 << 24;

/// The efforts of a curve that goes no higher than `most`.
pub(crate) fn efforts(most: u64) -> impl Iterator<Item = u64> {
    let doubling = std::iter::successors(Some(LEAST_EFFORT), |effort| Some(2 * effort));
    doubling.take_while(move |&effort| effort <= most.min(MOST_EFFORT))
}

impl Study {
    /// The points of a board's curves that have games: by player, and then from the least effort up.
    pub fn curve(&self, board: Params) -> impl DoubleEndedIterator<Item = Contestant> + Clone {
        let [first, last] = CURVE_PLAYERS;
        let key = |kind, effort| (board, Contestant { kind, effort });
        let points = self.tallies.range(key(first, 0)..=key(last, u64::MAX));
        points.filter(|(_, tally)| tally.sample.outcomes.games() > 0).map(|(&(_, who), _)| who)
    }

    /// All who have played on a board, and search: the levels, and then the curves.
    pub fn contestants(&self, board: Params) -> impl Iterator<Item = Contestant> + Clone {
        let has_played =
            move |&level: &Level| level >= Level::Novice && self.of_level(board, level).is_some();
        let levels = Level::ALL.into_iter().filter(has_played);
        levels.map(move |level| Contestant::level(level, board)).chain(self.curve(board))
    }
}
