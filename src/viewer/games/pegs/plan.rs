use pegline_rules::pegs::{Cell, Colour, Game, Row};

use super::spots::peg_at;
use crate::viewer::stage::Advice;

/// Advice, worked out on the board.
pub(super) struct Plan {
    pub(super) better: (Cell, Colour),
    /// The rows that the move makes or blocks.
    pub(super) rows: Vec<Row>,
    /// The position that the advice's line leads to.
    pub(super) end: Game,
}

impl Plan {
    pub(super) fn of(game: &Game, advice: &Advice) -> Option<Self> {
        let (before, mut end) = (game.truncated(advice.after), game.truncated(advice.line_after));
        let cell = before.landing(peg_at(game.params(), advice.better)?).ok()?;
        for &spot in &advice.line {
            end.play(peg_at(game.params(), spot)?).ok()?;
        }
        let rows = Colour::ALL.into_iter().flat_map(|colour| before.rows_through(cell, colour));
        let rows = rows.filter(|_| game.params().rules().row_effect().is_good());
        Some(Self { better: (cell, before.to_move()), rows: rows.collect(), end })
    }
}
