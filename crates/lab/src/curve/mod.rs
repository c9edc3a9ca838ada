//! How a board plays as effort doubles, for two kinds of player that share nothing but the rules.

mod band;
mod placing;
mod reading;

use pegline_engine::Level;
use pegline_players::Kind;
use pegline_rules::pegs::Params;
use serde::{Deserialize, Serialize};

pub use self::band::{Audience, Band};
pub use self::placing::Placing;
pub use self::reading::Remark;
use crate::openings::Openings;
use crate::saved::fields;
use crate::{Contestant, Sample, Share, Study, Trial};

/// One point of a curve: all that one kind of player played on one board with one effort.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rung {
    /// One of [`Rung::PLAYERS`].
    #[serde(with = "fields::one")]
    pub player: Kind,
    /// The positions or playouts for a move.
    pub effort: u64,
    /// The player's games against itself.
    #[serde(flatten)]
    pub sample: Sample,
    /// Against a quarter of the effort, colours alternating: two for a win and one for a draw.
    pub(crate) ladder: Share,
    pub(crate) openings: Openings,
    pub(crate) swap: Option<Trial>,
    pub(crate) ban: Option<Trial>,
    pub(crate) no_centre: Option<Sample>,
}

impl Rung {
    /// The kinds of player that have a curve.
    pub const PLAYERS: [Kind; 2] = [Kind::Search, Kind::Mcts];
    /// The effort that a curve starts from.
    pub const LEAST_EFFORT: u64 = 64;
    /// The effort that no curve passes.
    pub const MOST_EFFORT: u64 = 1 << 24;

    pub(crate) fn new(board: Params, who: Contestant) -> Self {
        Self {
            player: who.kind,
            effort: who.effort,
            sample: Sample::new(board),
            ladder: Share::default(),
            openings: Openings::new(board),
            swap: None,
            ban: None,
            no_centre: None,
        }
    }

    /// The player with its effort.
    pub fn who(&self) -> Contestant {
        Contestant { kind: self.player, effort: self.effort }
    }

    pub(crate) fn key(&self) -> (Params, Contestant) {
        (self.sample.board, self.who())
    }
}

/// The efforts of a curve that goes no higher than `most`.
pub(crate) fn efforts(most: u64) -> impl Iterator<Item = u64> {
    let doubling = std::iter::successors(Some(Rung::LEAST_EFFORT), |effort| Some(2 * effort));
    doubling.take_while(move |&effort| effort <= most.min(Rung::MOST_EFFORT))
}

impl Study {
    /// A board's rungs that have games: by player, and then from the least effort up.
    pub fn curve(&self, board: Params) -> impl DoubleEndedIterator<Item = &Rung> + Clone {
        let first = self.rungs.partition_point(|rung| rung.sample.board < board);
        let end = self.rungs.partition_point(|rung| rung.sample.board <= board);
        self.rungs[first..end].iter().filter(|rung| rung.sample.outcomes.games() > 0)
    }

    /// All who have played on a board, other than at random: the levels, and then the rungs.
    pub fn contestants(&self, board: Params) -> impl Iterator<Item = Contestant> + Clone {
        let has_played =
            move |&level: &Level| level != Level::Random && self.simulation(board, level).is_some();
        let levels = Level::ALL.into_iter().filter(has_played);
        levels
            .map(move |level| Contestant::level(level, board))
            .chain(self.curve(board).map(Rung::who))
    }
}
