use pegline_rules::pegs::{Colour, RowKind};

/// What a table of games shows of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// How the game ended.
    pub verdict: Verdict,
    /// How many moves the log holds for it, legal or not.
    pub moves: usize,
}

/// How a recorded game ended. A judge calls both `FullBoard` and `Abandoned` a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Someone won.
    Won(Victory),
    /// The board filled up with no winner.
    FullBoard,
    /// The players left before the end.
    Abandoned,
    /// The record is broken.
    Invalid,
}

/// The facts of a won game. Moves are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Victory {
    /// Who won.
    pub winner: Colour,
    /// The move that ended it.
    pub move_number: usize,
    /// How many moves were recorded after it.
    pub moves_after: usize,
    /// The kind of the row that ended it, unless rows are counted; of several, the easiest to see.
    pub row_kind: Option<RowKind>,
    /// Where a row wins, the move at which the loser later made a row too.
    pub loser_row_move: Option<usize>,
}

impl Summary {
    /// The facts of the win, if the game was won.
    pub fn victory(self) -> Option<Victory> {
        match self.verdict {
            Verdict::Won(victory) => Some(victory),
            Verdict::FullBoard | Verdict::Abandoned | Verdict::Invalid => None,
        }
    }
}

impl Verdict {
    /// `black`, `white`, `full board`, `abandoned` or `invalid`, as tables have it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Won(win) => win.winner.name(),
            Self::FullBoard => "full board",
            Self::Abandoned => "abandoned",
            Self::Invalid => "invalid",
        }
    }
}
