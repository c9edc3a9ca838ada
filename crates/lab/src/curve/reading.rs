//! What can be read off a board's curves.

use std::cmp::Ordering;

use pegline_engine::Level;
use pegline_players::Kind;
use pegline_rules::pegs::Params;

use super::{Band, CURVE_PLAYERS, LEAST_EFFORT, Lead};
use crate::{Copying, Estimate, Measure, Sample, Study};

/// The points at the top of a curve that are set against as many below them.
const LAST_POINTS: usize = 2;

/// Black's score over one band of a board's curves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Balance {
    /// The band.
    pub band: Band,
    /// The mean for each of the [`CURVE_PLAYERS`].
    pub by_player: [f64; 2],
    /// Whether those differ by more than sampling error.
    pub is_disputed: bool,
    /// The mean of the two, or among experts the engine's.
    pub score: f64,
    /// What that says.
    pub lead: Lead,
}

/// Where one player's curve of Black's score ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend {
    /// The effort of its last point.
    pub effort: u64,
    /// The score there.
    pub score: f64,
    /// How its last points compare with those before; equal within sampling error.
    pub way: Ordering,
}

impl Study {
    /// For each band in which both players have played the board.
    pub fn balances(&self, board: Params) -> Vec<Balance> {
        let balance = |band: Band| {
            let [search, mcts] =
                CURVE_PLAYERS.map(|player| band.mean(Measure::BlackScore, self, board, player));
            let (search, mcts, is_expert) = (search?, mcts?, band == Band::Experts);
            let score =
                if is_expert { search } else { Estimate::blend([(1.0, search), (1.0, mcts)])? };
            Some(Balance {
                band,
                by_player: [search.value, mcts.value],
                is_disputed: search.differs_from(mcts),
                score: score.value,
                lead: Lead::of(score, self.experts_scores(board).filter(|_| is_expert)),
            })
        };
        Band::ALL.into_iter().filter_map(balance).collect()
    }

    /// Needs four points.
    pub fn trend(&self, board: Params, player: Kind) -> Option<Trend> {
        let points = self.curve(board).filter(|who| who.kind == player).rev();
        let scores = points.clone().filter_map(|who| Measure::BlackScore.of(self, board, who));
        let scores = Vec::from_iter(scores);
        let mut stretches = scores.chunks_exact(LAST_POINTS).filter_map(Estimate::pool);
        let (top, below) = (stretches.next()?, stretches.next()?);
        let way = if top.differs_from(below) {
            top.value.total_cmp(&below.value)
        } else {
            Ordering::Equal
        };
        Some(Trend { effort: points.map(|who| who.effort).max()?, score: scores[0].value, way })
    }

    /// How many doublings of the engine's effort pay: those up to the last point from which on four
    /// times the effort wins by more than sampling error.
    pub fn skill_depth(&self, board: Params) -> Option<u32> {
        let mut from_the_top = Vec::new();
        for who in self.curve(board).rev() {
            let Some(score) = Measure::Skill.of(self, board, who) else { continue };
            from_the_top.push(score);
            if Estimate::pool(&from_the_top).is_some_and(|score| score.low > 0.5) {
                return Some((who.effort / LEAST_EFFORT).ilog2());
            }
        }
        (!from_the_top.is_empty()).then_some(0)
    }

    /// The best level that has met such a copier, and its games as Black.
    pub fn copied(&self, board: Params, way: Copying) -> Option<(Level, &Sample)> {
        Level::ALL.into_iter().rev().find_map(|level| {
            Some((level, self.of_level(board, level)?.details.copied[way as usize].as_ref()?))
        })
    }
}
