//! A board's marks from one point of view, and the score that they give.

use pegline_people::Sight;

use super::mark::Mark;
use super::{Criterion, Weights};
use crate::Audience;

/// A mark counts as no less than this, so that the boards which it sinks still have an order. That
/// for length has no floor, or a far shorter wish could bring a longer game.
pub const LEAST_MARK: f64 = 0.01;

/// What is left of the score of a board that is really several, or has useless pegs. Play does not
/// show that as a fault, but a buyer would.
pub const FLAWED_SHARE: f64 = 0.5;

/// Whose games are believed.
#[derive(Clone, Copy, Debug)]
pub(super) struct View {
    pub(super) audience: Audience,
    /// How far the tree search is believed rather than the engine, from 0 to 1.
    pub(super) tree_share: f64,
    /// How well people are taken to see in depth.
    pub(super) sight: Sight,
}

impl From<Audience> for View {
    fn from(audience: Audience) -> Self {
        Self { audience, tree_share: 0.5, sight: Sight::Middling }
    }
}

/// What is valued.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wish {
    pub(super) weights: [f64; 5],
    pub(super) wanted_length: f64,
    pub(super) shorter_is_fine: bool,
    pub(super) minds_flaws: bool,
}

impl From<Weights> for Wish {
    fn from(weights: Weights) -> Self {
        Self {
            weights: Criterion::ALL.map(|criterion| weights.of(criterion).into()),
            wanted_length: weights.wanted_length.max(1).into(),
            shorter_is_fine: weights.shorter_is_fine,
            minds_flaws: weights.minds_flaws,
        }
    }
}

impl Wish {
    /// The shorter of `moves` and the wanted length, over the longer, unless shorter is fine.
    pub(super) fn nearness(self, moves: f64) -> f64 {
        let wanted = self.wanted_length;
        (if self.shorter_is_fine { wanted } else { moves.min(wanted) }) / moves.max(wanted)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Card {
    /// For every criterion but length.
    marks: [Option<Mark>; 4],
    logarithms: [Option<Mark>; 4],
    pub(super) moves: Mark,
    is_flawed: bool,
}

impl Card {
    pub(super) fn new(marks: [Option<Mark>; 4], moves: Mark, is_flawed: bool) -> Self {
        let logarithms = marks.map(|it| it.map(|it| it.logarithm(LEAST_MARK)));
        Self { marks, logarithms, moves, is_flawed }
    }

    /// In the order of [`Criterion::ALL`].
    pub(super) fn marks(&self, wish: Wish) -> [Option<f64>; 5] {
        let [fair, decisive, skill, tense] = self.marks.map(|it| it.map(|mark| mark.value));
        [fair, decisive, skill, tense, Some(wish.nearness(self.moves.value))]
    }

    /// The marks' weighted geometric mean, which no strength can buy back from a mark near zero.
    pub(super) fn score(&self, wish: Wish) -> Option<Mark> {
        let nearness = wish.nearness(self.moves.value);
        let slope = if nearness < 1.0 { nearness / self.moves.value.max(1.0) } else { 0.0 };
        let length = self.moves.gives(nearness, slope).logarithm(f64::MIN_POSITIVE);
        let parts = wish.weights.into_iter().zip(self.logarithms.into_iter().chain([Some(length)]));
        let mean =
            Mark::blend(parts.filter_map(|(weight, mark)| Some((weight, mark?))))?.exponential();
        let share = if self.is_flawed && wish.minds_flaws { FLAWED_SHARE } else { 1.0 };
        Some(mean.gives(share * mean.value, share))
    }
}
