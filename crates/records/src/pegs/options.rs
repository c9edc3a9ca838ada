use pegline_rules::pegs::Params;

use super::{Format, Notation, Role};

/// The number of the first coordinate or peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The corner is (0, 0), or peg 0.
    Zero,
    /// The corner is (1, 1), or peg 1.
    One,
}

/// What a reader is told of a log. Whatever the log says itself comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// How the moves are written. With plain, tables and JSON are read if their moves leave no doubt.
    pub notation: Notation,
    /// The board of games that name none. By default 4, 4.
    pub board: Option<Params>,
    /// By default coordinates count from 1, and peg numbers from 0.
    pub origin: Option<Origin>,
    /// What the columns or JSON keys of these names hold. An empty name says that none holds it.
    pub columns: Vec<(Role, String)>,
    /// The one sheet of a workbook to take games from.
    pub sheet: Option<String>,
}

impl Options {
    pub(super) fn params(&self) -> Params {
        self.board.unwrap_or_default()
    }
}

impl From<Format> for Options {
    fn from(Format { notation, params }: Format) -> Self {
        let board = (params != Params::default()).then_some(params);
        Self { notation, board, ..Self::default() }
    }
}
