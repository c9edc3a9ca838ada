//! On a board one peg deep, people name a move by its column and its height.

use pegline_rules::pegs::{Game, Params};

/// What the second coordinates of a game's moves are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Second {
    Depth,
    /// On a wall whose moves so far fit both. The plain format has the depth, which is always 1.
    Undecided,
    Height,
    /// On a wall whose moves have no second coordinate.
    Absent,
}

impl Second {
    pub(super) fn on(board: Params) -> Self {
        if is_wall(board) { Self::Undecided } else { Self::Depth }
    }

    /// The y of the move that is written (x, `second`), counted from one. The error is the height
    /// at which the ball lands instead.
    #[cold]
    pub(super) fn depth(&mut self, game: &Game, x: usize, second: usize) -> Result<usize, usize> {
        let landing = game.params().peg_from_one(x, 1).and_then(|peg| game.landing(peg));
        match (*self, landing.map(|cell| cell.z() + 1)) {
            (Self::Undecided, Ok(height)) if second == 1 && height > 1 => *self = Self::Depth,
            (Self::Undecided | Self::Height, Ok(height)) if second != height => return Err(height),
            (Self::Undecided, Ok(2..)) => *self = Self::Height,
            _ => {}
        }
        Ok(1)
    }
}

pub(super) fn is_wall(board: Params) -> bool {
    board.depth() == 1
}
