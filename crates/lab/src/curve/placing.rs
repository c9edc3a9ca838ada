//! Where on a curve real people stand, going by how often they miss a win or a block.

use pegline_engine::Level;
use pegline_rules::pegs::Params;

use crate::testers::{Deed, SMALL_SAMPLE};
use crate::{Estimate, Study};

/// The testers' place among the levels on one board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    /// How often the testers missed a row that they could make or had to block.
    pub missed: Estimate,
    /// The effort at which the levels would miss as many.
    pub effort: f64,
    /// The best level that misses more than the testers, and the next one, with their rates.
    pub between: [Option<(Level, f64)>; 2],
}

impl Study {
    /// Needs 30 rows at hand in the testers' games on the board, and games of the levels there.
    pub fn testers_place(&self, board: Params) -> Option<Placing> {
        let test = self.testers.on(board)?;
        let deeds = [Deed::Win, Deed::Block];
        let missed =
            test.missed_share(&deeds).filter(|_| test.missed(&deeds).of >= SMALL_SAMPLE)?;
        let rate =
            |level| Some((level, self.of_level(board, level)?.details.missed.estimate()?.value));
        let levels = Level::ALL.into_iter().filter_map(rate);
        let worse = levels.clone().rfind(|&(_, rate)| rate > missed.value);
        let better =
            levels.clone().find(|&(level, _)| worse.is_none_or(|(worse, _)| level > worse));

        // Random play counts as looking at one position.
        let effort = |level: Level| level.nodes(board).max(1) as f64;
        let effort = match (worse, better) {
            (Some((low, most)), Some((high, least))) => {
                let way = (most - missed.value) / (most - least);
                effort(low) * (effort(high) / effort(low)).powf(way)
            }
            _ => effort(worse.or(better)?.0),
        };
        Some(Placing { missed, effort, between: [worse, better] })
    }
}
