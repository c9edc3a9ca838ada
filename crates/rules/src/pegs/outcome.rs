use super::{Colour, Row, RowKind};

/// The first row of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub(super) move_number: usize,
    pub(super) rows: Vec<Row>,
}

impl Win {
    /// Who won.
    pub fn colour(&self) -> Colour {
        Colour::of_move(self.move_number)
    }

    /// The number of the winning move; the first move is 1.
    pub fn move_number(&self) -> usize {
        self.move_number
    }

    /// Every row through the winning ball as it landed, each at its full length, easiest kind
    /// first. There is at least one.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The kind of the row that is easiest to see.
    pub fn row_kind(&self) -> RowKind {
        self.rows[0].kind()
    }
}

/// How a game stands. A log counts both [`Outcome::Full`] and [`Outcome::Open`] as a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome<'game> {
    /// Someone made a row.
    Won(&'game Win),
    /// The board filled up with no row.
    Full,
    /// There is no row, and room to play on.
    Open,
}
