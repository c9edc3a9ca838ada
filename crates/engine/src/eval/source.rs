//! Where the solver's evaluation of a board comes from, and what its scores are worth.

use pegline_rules::pegs::{Params, PerBoard};

/// With more, the correction costs four times a node's time, and the linear score alone plays better.
const MOST_CORRECTED_LINES: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Network,
    /// The network's linear weights, without its correction.
    NetworkWeights,
    TunedWeights,
}

impl Source {
    /// As far as duels have shown. With rows of three nearly every position is a proven win. Longer
    /// rows than five are played better with weights tuned on a cube, and rows of five on tall pegs
    /// with no correction.
    pub(crate) fn best(board: Params) -> Self {
        static FOUND: PerBoard<Source> = PerBoard::new();
        *FOUND.get(board, |board| match (board.m(), board.height()) {
            (..=3 | 6.., _) => Self::TunedWeights,
            (5, 7..) => Self::NetworkWeights,
            _ if board.lines().count() > MOST_CORRECTED_LINES => Self::NetworkWeights,
            _ => Self::Network,
        })
    }

    /// The score at which the solver's own games end e² to one, as the `calibrate` example fits it.
    pub(crate) fn unit(self) -> f32 {
        match self {
            Self::Network => 1490.0,
            Self::NetworkWeights => 2150.0,
            Self::TunedWeights => 620.0,
        }
    }
}
