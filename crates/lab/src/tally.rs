use std::ops::AddAssign;

use pegline_rules::pegs::Params;
use serde::{Deserialize, Serialize};

use crate::examples::Examples;
use crate::openings::Openings;
use crate::{Sample, Share, Trial};

/// All that one contestant played on one board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// Its games against itself.
    #[serde(flatten)]
    pub sample: Sample,
    /// Against the level below or a quarter of the effort, colours alternating: two for a win and
    /// one for a draw.
    pub(crate) ladder: Share,
    /// The draws among those games. Older studies did not count them, which only widens an interval.
    #[serde(default)]
    pub(crate) ladder_draws: u64,
    /// Games with each first ball set in turn, from which the banned openings are chosen.
    pub(crate) openings: Openings,
    /// Under the swap rule.
    pub swap: Option<Trial>,
    /// With the strongest openings banned: Black plays one that is left.
    pub ban: Option<Trial>,
    pub(crate) no_centre: Option<Sample>,
    /// Empty on a curve, and saved beside a level's name.
    #[serde(skip)]
    pub(crate) details: Details,
}

/// What is counted for the levels alone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Details {
    #[serde(rename = "effort")]
    pub(crate) searched: Searched,
    /// The rows at hand that were not made or not blocked.
    #[serde(default)]
    pub(crate) missed: Share,
    /// As Black, against each way of copying.
    #[serde(default)]
    pub(crate) copied: [Option<Sample>; 2],
    /// How often the level, against the strong one, won as fast as the solver proved it can.
    pub(crate) found_win: Share,
    #[serde(default)]
    pub(crate) examples: Examples,
    /// For `people`, the many games that the ranking goes by, at each [`Sight`](pegline_people::Sight).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) sights: Vec<Sample>,
}

/// How hard the players searched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Searched {
    /// The moves that took a search.
    pub(crate) searches: u64,
    /// The sum of their depths.
    pub(crate) depth: u64,
}

impl Tally {
    pub(crate) fn new(board: Params) -> Self {
        Self {
            sample: Sample::new(board),
            ladder: Share::default(),
            ladder_draws: 0,
            openings: Openings::new(board),
            swap: None,
            ban: None,
            no_centre: None,
            details: Details::default(),
        }
    }
}

/// Saturates, since counts also come from saved files.
impl AddAssign for Searched {
    fn add_assign(&mut self, other: Self) {
        self.searches = self.searches.saturating_add(other.searches);
        self.depth = self.depth.saturating_add(other.depth);
    }
}
