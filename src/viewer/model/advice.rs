use pegline_rules::pegs::{Cell, Colour, Game, Peg, Row};

/// A better move, as the board shows it.
pub(in crate::viewer) struct Advice {
    pub(in crate::viewer) better: (Cell, Colour),
    /// The rows that the move makes or blocks, or that the line ends in.
    pub(in crate::viewer) rows: Vec<Row>,
    /// The forced win that follows, where one is known.
    pub(in crate::viewer) line: Vec<(Cell, Colour)>,
    /// The position that the line leads to.
    pub(super) end: Game,
}

impl Advice {
    /// `line` is played from `start`.
    pub(super) fn new(before: &Game, better: Peg, start: &Game, line: &[Peg]) -> Option<Self> {
        let cell = before.landing(better).ok()?;
        let end =
            Game::from_moves(start.params(), start.moves().chain(line.iter().copied())).ok()?;
        let colours = (start.move_count()..).map(Colour::to_move_after);
        let at_once = Colour::ALL.into_iter().flat_map(|colour| before.rows_through(cell, colour));
        Some(Self {
            better: (cell, before.to_move()),
            rows: end.win().map_or_else(|| at_once.collect(), |win| win.rows().to_vec()),
            line: end.balls()[start.move_count()..]
                .iter()
                .copied()
                .zip(colours)
                .filter(|_| line.len() > 1)
                .collect(),
            end,
        })
    }
}
