use super::{Colour, Row, RowKind};

/// How a game was won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub(super) colour: Colour,
    pub(super) move_number: usize,
    pub(super) rows: Vec<Row>,
}

impl Win {
    /// Who won.
    pub fn colour(&self) -> Colour {
        self.colour
    }

    /// The number of the move that ended the game; the first move is 1.
    pub fn move_number(&self) -> usize {
        self.move_number
    }

    /// Every row through that ball as it landed, each at its full length, easiest kind first.
    /// Under misère they are the loser's. There is none where rows are counted, and else at least one.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The kind of the row that is easiest to see.
    pub fn row_kind(&self) -> Option<RowKind> {
        self.rows.first().map(|row| row.kind())
    }
}

/// How a game stands. A log counts both [`Outcome::Full`] and [`Outcome::Open`] as a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome<'game> {
    /// Someone has won.
    Won(&'game Win),
    /// The board filled up, and nobody won.
    Full,
    /// Nobody has won, and there is room to play on.
    Open,
}
