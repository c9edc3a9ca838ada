use pegline_rules::pegs::{Cell, Colour, Game, Row};

use super::spots::peg_at;
use crate::viewer::stage::Advice;

/// Advice, worked out on the board.
pub(super) struct Plan {
    pub(super) better: (Cell, Colour),
    /// The rows that the move makes or blocks, or that the line ends in.
    pub(super) rows: Vec<Row>,
    /// The forced win that follows, where one is known.
    pub(super) line: Vec<(Cell, Colour)>,
    /// The position that the line leads to.
    pub(super) end: Game,
}

impl Plan {
    pub(super) fn of(game: &Game, advice: &Advice) -> Option<Self> {
        let (before, mut end) = (game.truncated(advice.after), game.truncated(advice.line_after));
        let cell = before.landing(peg_at(game.params(), advice.better)?).ok()?;
        let mut line = Vec::new();
        for &spot in &advice.line {
            let colour = end.to_move();
            line.push((end.play(peg_at(game.params(), spot)?).ok()?, colour));
        }
        if line.len() == 1 {
            line.clear();
        }
        let at_once = Colour::ALL.into_iter().flat_map(|colour| before.rows_through(cell, colour));
        let rows = end.win().map_or_else(|| at_once.collect(), |win| win.rows().to_vec());
        Some(Self { better: (cell, before.to_move()), rows, line, end })
    }
}
