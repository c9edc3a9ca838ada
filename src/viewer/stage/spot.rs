use serde::{Deserialize, Serialize};

/// A place on a board, counted from 0. A turn, in any game, is the spot that is clicked to take it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Spot {
    pub(crate) x: usize,
    pub(crate) y: usize,
    /// One layer, or else the whole height of the board.
    pub(crate) z: Option<usize>,
}

/// A better turn than the one taken, or a good one to take, for the board to show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Advice {
    pub(crate) better: Spot,
    /// How many turns of the game come before it.
    pub(crate) after: usize,
    /// What follows by force, where that is known.
    pub(crate) line: Vec<Spot>,
    /// How many turns of the game come before the line.
    pub(crate) line_after: usize,
}

impl Advice {
    /// The first turn of `line`, and the line itself.
    pub(crate) fn following(after: usize, line: Vec<Spot>) -> Option<Self> {
        Some(Self { better: *line.first()?, after, line, line_after: after })
    }
}
