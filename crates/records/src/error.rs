use std::io;

use crate::Diagnostic;
use crate::lexer::MAX_GAME_BYTES;
use crate::pegs::{Notation, Origin};

/// Why an input cannot be read, or read any further.
#[derive(Debug, thiserror::Error)]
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
    /// It is an archive, or a spreadsheet of a kind that is not read.
    #[error(
        "it is an archive or an old kind of spreadsheet; unpack it, or save it as .xlsx or CSV"
    )]
    Packed,
    /// A word or a number does not end.
    #[error("line {line} has a word of more than {} KiB", bytes >> 10)]
    EndlessToken {
        /// Where it is.
        line: usize,
        /// The limit.
        bytes: usize,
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
    /// It holds pairs or triples, and no notation makes games of them.
    #[error("its numbers need a notation, and make no legal games in the one tried")]
    NoNotation,
    /// Neither it nor the options say what its games were played on.
    #[error("it names no {0}, and who won depends on that")]
    NoBoard(Lack),
    /// Hardly a move of it can be read. This is the first fault.
    #[error("it is in no layout that Pegline reads; {0}")]
    Foreign(Box<Diagnostic>),
    /// The peg reader was given a saved study.
    #[error("it is a saved study, not a log of games")]
    IsStudy,
    /// The peg reader was given a Blizzard game.
    #[error("it is a Blizzard game, not a log of peg games")]
    IsBlizzard,
    /// The Blizzard reader was given peg games.
    #[error("it is a log of peg games, not a Blizzard game")]
    IsPegs,
    /// A fault leaves in doubt where the games after it start, or breaks a Blizzard file's one.
    #[error("{0}")]
    Broken(Box<Diagnostic>),
    /// Its moves are legal only if they count from another number.
    #[error("its moves seem to count from {}", u8::from(*fits == Origin::One))]
    WrongOrigin {
        /// That number.
        fits: Origin,
    },
    /// It was read as a game a line, but seems to be one game.
    #[error("each line holds one move; to read them as one game, put a line `move` above them")]
    MoveALine,
    /// It was read as a game a line, but seems to be a table.
    #[error("it seems to be a table with no header; name its columns, as in `game,move,x,y`")]
    NoHeader,
    /// The names of its columns or keys do not say how to read it.
    #[error("{0}")]
    UnclearColumns(String),
    /// The sheet that was asked for is not there.
    #[error("{0}")]
    NoSuchSheet(String),
    /// It starts like JSON, but is none.
    #[error("it is not valid JSON: {0}")]
    BadJson(String),
    /// A workbook cannot be unpacked.
    #[error("the workbook is damaged ({0}); save it again from the spreadsheet")]
    DamagedWorkbook(String),
    /// A workbook is encrypted.
    #[error("the workbook is protected by a password; save a copy without one")]
    Password,
    /// It is past one of the limits on workbooks and JSON.
    #[error("{0}")]
    TooLarge(String),
}

/// The part of a game's board that nothing gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Lack {
    /// All of it.
    #[error("board")]
    Board,
    /// Its sides.
    #[error("size of board")]
    Size,
    /// Its m.
    #[error("length of a winning row")]
    M,
}

impl Lack {
    pub(crate) fn of(size: Option<usize>, m: Option<usize>) -> Self {
        match (size, m) {
            (Some(_), None) => Self::M,
            (None, Some(_)) => Self::Size,
            _ => Self::Board,
        }
    }
}

impl From<Diagnostic> for ReadError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Broken(Box::new(diagnostic))
    }
}
