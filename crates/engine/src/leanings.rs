//! The chance in a player's choices.

use std::ops::Index;

use rand::{Rng, RngExt};

use crate::board::ByPeg;
use crate::score::Score;

/// Games must part early if they are to differ, so they start hotter and cool over these moves.
const OPENING_MOVES: usize = 6;

/// Added to the estimate for each peg, to vary the choice among moves that are nearly equal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leanings(ByPeg<Score>);

/// A move is e times less likely for each such score that it falls short of the best.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Temperature {
    pub(crate) always: f32,
    /// Added on the first move.
    pub(crate) at_first: f32,
}

impl Leanings {
    pub(crate) const NONE: Self = Self([0; _]);

    /// Only moves within `tolerance` of the best are chosen, the better more often.
    pub(crate) fn within(tolerance: Score, random: &mut impl Rng) -> Self {
        Self(std::array::from_fn(|_| random.random_range(0..=tolerance)))
    }

    /// They follow Gumbel's distribution.
    pub(crate) fn tempered(heat: Temperature, moves_made: usize, random: &mut impl Rng) -> Self {
        let opening_left = OPENING_MOVES.saturating_sub(moves_made) as f32 / OPENING_MOVES as f32;
        let temperature = heat.always + heat.at_first * opening_left;
        let mut gumbel = || -libm::logf(-libm::logf(random.random_range(f32::EPSILON..1.0)));
        Self(std::array::from_fn(|_| (temperature * gumbel()) as Score))
    }
}

/// From half as many nodes to half as many again. A player who always stops at the same depth always
/// sees the same side's move last, and on some boards that alone decides the game.
pub(crate) fn about(nodes: u64, random: &mut impl Rng) -> u64 {
    random.random_range(nodes / 2..=nodes.saturating_add(nodes / 2))
}

impl Index<usize> for Leanings {
    type Output = Score;

    fn index(&self, peg: usize) -> &Score {
        &self.0[peg]
    }
}
