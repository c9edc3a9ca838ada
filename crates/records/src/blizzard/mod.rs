//! Blizzard files: a line `N M`, N rows of N numbers, then M lines `d s`.

mod fields;
mod grammar;

use std::io::{self, BufWriter, Read, Write};

use pegline_rules::blizzard::{Game, Marble, Position};

use crate::lexer::{Input, Lexer};
use crate::{Diagnostic, Encoding, Losses, ReadError, pegs};

/// The one game of a Blizzard file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The game, with all its spells cast.
    pub game: Game,
    /// The name written above it.
    pub title: Option<String>,
    /// What is odd about it but can be played: a starting run of four.
    pub warnings: Vec<Diagnostic>,
    /// What [`write()`] would drop of the file.
    pub losses: Losses,
}

/// Reads and plays a game. A fault in it is a [`ReadError::Broken`].
///
/// ```
/// let file = "3 1\n0 0 0\n2 0 2\n2 1 2\n2 1\n";
/// assert_eq!(pegline_records::blizzard::read(file.as_bytes(), None)?.game.score(), 8);
/// # Ok::<(), pegline_records::ReadError>(())
/// ```
pub fn read(input: impl Read, encoding: Option<&'static Encoding>) -> Result<Record, ReadError> {
    let Input::Text(source) = Input::open(input, encoding)? else { return Err(ReadError::Packed) };
    let mut lexer = Lexer::new(source);
    match grammar::read(&mut lexer) {
        Err(ReadError::Broken(_) | ReadError::Empty)
            if pegs::is_log(lexer.source.complete_head()?) =>
        {
            Err(ReadError::IsPegs)
        }
        result => result,
    }
}

/// Writes a game as the contest's readers expect it.
///
/// The format needs a spell: with none, this writes nothing and fails with
/// [`io::ErrorKind::InvalidInput`].
pub fn write(out: impl Write, game: &Game) -> io::Result<()> {
    if game.spells().is_empty() {
        let cause = "a Blizzard file needs at least one spell";
        return Err(io::Error::new(io::ErrorKind::InvalidInput, cause));
    }
    let mut out = BufWriter::new(out);
    let n = game.start().size().n();
    writeln!(out, "{n} {}", game.spells().len())?;
    for row in 0..n {
        for column in 0..n {
            let number = game.start().marble_at(Position { row, column }).map_or(0, Marble::number);
            write!(out, "{number}{}", if column + 1 < n { ' ' } else { '\n' })?;
        }
    }
    for spell in game.spells() {
        writeln!(out, "{} {}", spell.direction().number(), spell.reach())?;
    }
    out.flush()
}
