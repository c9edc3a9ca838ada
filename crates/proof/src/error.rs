use std::io;

use pegline_rules::pegs::{Colour, Game, MoveError, Peg};

use crate::Strategy;

/// Why a strategy does not win. It names the position, as `pegline solve --moves` takes it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", place(.moves))]
pub struct Flaw {
    moves: Vec<Peg>,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    Illegal(MoveError),
    #[error("{0} has won")]
    Lost(Colour),
    #[error("{0} wins on peg {1}")]
    Refuted(Colour, Peg),
    #[error("the board fills up, and nobody wins")]
    Drawn,
    #[error("the strategy has no move for {0}")]
    Unanswered(Colour),
    #[error("the strategy is complete, and needs no more moves")]
    Complete,
    #[error("a strategy holds at most {} positions", Strategy::MOST_POSITIONS)]
    TooLarge,
}

impl Cause {
    pub(crate) fn at(self, game: &Game) -> Flaw {
        Flaw { moves: game.moves().collect(), cause: self }
    }
}

fn place(moves: &[Peg]) -> String {
    let words = moves.iter().map(|peg| peg.counted_from_one()).map(|[x, y]| format!("{x},{y}"));
    match words.collect::<Vec<_>>().join(" ") {
        words if words.is_empty() => "on the empty board".to_owned(),
        words => format!("after \"{words}\""),
    }
}

/// Why a file is refused.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// It cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// Its first line is not the header of a proof that this release reads.
    #[error("line 1 is not the header of a proof: {0}")]
    Header(String),
    /// It fails at this place, counted from 1.
    #[error("line {line}, column {column}: {cause}")]
    Fails {
        /// The line.
        line: usize,
        /// The byte of that line.
        column: usize,
        /// What is wrong there.
        cause: String,
    },
    /// It is a sound beginning, saved before the search had answered everything.
    #[error("it is unfinished: {0}")]
    Unfinished(Flaw),
}
