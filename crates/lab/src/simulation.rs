use std::ops::AddAssign;

use pegline_engine::Level;
use pegline_rules::pegs::{Params, Peg};
use serde::{Deserialize, Serialize};

use crate::openings::Openings;
use crate::saved::fields;
use crate::{Outcomes, Sample, Share};

/// All that one level played on one board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Simulation {
    /// Who played.
    #[serde(with = "fields::one")]
    pub level: Level,
    /// The level's games against itself.
    #[serde(flatten)]
    pub sample: Sample,
    pub(crate) effort: Effort,
    /// Against the level below, colours alternating: two for a win and one for a draw.
    pub(crate) ladder: Share,
    /// Games with each first ball set in turn, from which the trials' openings are chosen.
    pub(crate) openings: Openings,
    /// The swap rule: Black plays the most even opening.
    pub swap: Option<Trial>,
    /// The strongest openings banned: Black plays the best that is left.
    pub ban: Option<Trial>,
    /// How often the level, against the strong one, won as fast as the solver proved it can.
    pub(crate) found_win: Share,
}

impl Simulation {
    pub(crate) fn new(board: Params, level: Level) -> Self {
        Self {
            level,
            sample: Sample::new(board),
            effort: Effort::default(),
            ladder: Share::default(),
            openings: Openings::new(board),
            swap: None,
            ban: None,
            found_win: Share::default(),
        }
    }
}

/// Fresh games from an opening that was chosen on other games, so that the luck which made it look
/// best is not counted again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Trial {
    /// Black's first ball.
    #[serde(with = "fields::one")]
    pub opening: Peg,
    /// The openings ruled out, each standing for its mirror images too.
    #[serde(with = "fields::each")]
    pub banned: Vec<Peg>,
    /// How the fresh games ended.
    #[serde(flatten)]
    pub outcomes: Outcomes,
}

impl Trial {
    pub(crate) fn new(opening: Peg, banned: Vec<Peg>) -> Self {
        Self { opening, banned, outcomes: Outcomes::default() }
    }
}

/// How hard the players searched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Effort {
    /// The moves that took a search.
    pub(crate) searches: u64,
    /// The sum of their depths.
    pub(crate) depth: u64,
}

impl AddAssign for Effort {
    fn add_assign(&mut self, other: Self) {
        self.searches += other.searches;
        self.depth += other.depth;
    }
}
