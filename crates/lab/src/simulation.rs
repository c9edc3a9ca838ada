use std::ops::AddAssign;

use pegline_engine::Level;
use pegline_rules::pegs::Params;
use serde::{Deserialize, Serialize};

use crate::examples::Examples;
use crate::openings::Openings;
use crate::saved::fields;
use crate::{Sample, Share, Trial};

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
    /// The rows at hand in those games that were not made or not blocked.
    #[serde(default)]
    pub(crate) missed: Share,
    /// Against the level below, colours alternating: two for a win and one for a draw.
    pub(crate) ladder: Share,
    /// Games with each first ball set in turn, from which the trials' openings are chosen.
    pub(crate) openings: Openings,
    /// The swap rule: the first ball goes on the most even opening.
    pub swap: Option<Trial>,
    /// The strongest openings banned: Black plays one that is left.
    pub ban: Option<Trial>,
    pub(crate) no_centre: Option<Sample>,
    /// As Black, against each way of copying.
    #[serde(default)]
    pub(crate) copied: [Option<Sample>; 2],
    /// How often the level, against the strong one, won as fast as the solver proved it can.
    pub(crate) found_win: Share,
    #[serde(default)]
    pub(crate) examples: Examples,
}

impl Simulation {
    pub(crate) fn new(board: Params, level: Level) -> Self {
        Self {
            level,
            sample: Sample::new(board),
            effort: Effort::default(),
            missed: Share::default(),
            ladder: Share::default(),
            openings: Openings::new(board),
            swap: None,
            ban: None,
            no_centre: None,
            copied: Default::default(),
            found_win: Share::default(),
            examples: Examples::default(),
        }
    }

    pub(crate) fn key(&self) -> (Params, Level) {
        (self.sample.board, self.level)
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

/// Saturates, since counts also come from saved files.
impl AddAssign for Effort {
    fn add_assign(&mut self, other: Self) {
        self.searches = self.searches.saturating_add(other.searches);
        self.depth = self.depth.saturating_add(other.depth);
    }
}
