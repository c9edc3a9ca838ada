use encoding_rs::Encoding;
use pegline_rules::pegs::Params;

use super::{Notation, Role};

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
pub struct Options {
    /// How the moves are written. With plain, tables and JSON are read if their moves leave no doubt.
    pub notation: Notation,
    /// The board of games that name none. None is ever assumed.
    pub board: Option<Params>,
    /// In place of a board, the side of a cube, for games that name only their m.
    pub side: Option<usize>,
    /// In place of a board, the m of games that name only their size.
    pub m: Option<usize>,
    /// By default coordinates count from 1, and peg numbers from 0.
    pub origin: Option<Origin>,
    /// What the columns or JSON keys of these names hold. An empty name says that none holds it.
    pub columns: Vec<(Role, String)>,
    /// The one sheet of a workbook to take games from.
    pub sheet: Option<String>,
    /// That of text with no byte-order mark, if it is not UTF-8.
    pub encoding: Option<&'static Encoding>,
}
