use std::io;

use crate::Diagnostic;
use crate::lexer::{MAX_GAME_BYTES, MAX_TOKEN_BYTES};
use crate::pegs::Notation;

/// Why an input cannot be read, or read any further.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The bytes could not be had.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// There is no game in it.
    #[error("there is no game in it")]
    Empty,
    /// It is not text.
    #[error("it holds binary data, not text (line {line})")]
    Binary {
        /// Where that showed.
        line: usize,
    },
    /// It is a spreadsheet, an archive or the like.
    #[error("it is a spreadsheet or an archive, not text; save it as CSV or unpack it")]
    Packed,
    /// A word or a number does not end.
    #[error("line {line} has a word of more than {} KiB", MAX_TOKEN_BYTES >> 10)]
    EndlessToken {
        /// Where it is.
        line: usize,
    },
    /// The text goes on and on with no new game.
    #[error("no game starts in the {} MiB before line {line}", MAX_GAME_BYTES >> 20)]
    EndlessText {
        /// Where reading stopped.
        line: usize,
    },
    /// It holds peg games in another notation than the one asked for.
    #[error("it looks like peg games in the {fits} notation")]
    WrongNotation {
        /// The notation in which it can be read.
        fits: Notation,
    },
    /// The peg reader was given a Blizzard game.
    #[error("it is a Blizzard game, not a log of peg games")]
    IsBlizzard,
    /// The Blizzard reader was given peg games.
    #[error("it is a log of peg games, not a Blizzard game")]
    IsPegs,
    /// The one game of a Blizzard file is broken.
    #[error("{0}")]
    Broken(Box<Diagnostic>),
}

impl From<Diagnostic> for ReadError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Broken(Box::new(diagnostic))
    }
}
