//! The file: a line of JSON that makes the claim, and then one character for each answer.

use std::error::Error as StdError;
use std::io::{self, BufRead, BufReader, Read, Write};

use pegline_rules::pegs::{Colour, Game, Params, Peg};
use pegline_stored::{self as stored, Stored};
use serde::{Deserialize, Serialize};

use crate::error::Cause;
use crate::{Error, Flaw, Strategy};

/// The character for each peg index.
const DIGITS: &[u8; Params::MAX_PEGS] =
    b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/";
const ANSWERS_A_LINE: usize = 100;
/// Far more than the moves of the largest board take.
const MOST_HEADER_BYTES: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Header {
    board: String,
    moves: Vec<[usize; 2]>,
    winner: String,
    positions: usize,
    /// The proof does not rest on it. It catches a change that happens to win as well.
    checksum: u32,
}

impl Stored for Header {
    const KIND: &str = "proof";
}

impl Header {
    fn of(strategy: &Strategy) -> Self {
        let (board, winner) = (strategy.start().params().name(), strategy.winner().name());
        let moves: Vec<Peg> = strategy.start().moves().collect();
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(format!("{board} {winner} ").as_bytes());
        checksum.update(&digits(strategy, &moves));
        checksum.update(&digits(strategy, strategy.answers()));
        Self {
            board,
            moves: moves.into_iter().map(Peg::counted_from_one).collect(),
            winner: winner.to_owned(),
            positions: strategy.answers().len(),
            checksum: checksum.finalize(),
        }
    }

    fn read(line: &[u8]) -> Result<(Self, Game, Colour), Box<dyn StdError>> {
        let header: Self = stored::from_json(line)?;
        if header.positions > Strategy::MOST_POSITIONS {
            return Err(Cause::TooLarge.into());
        }
        let mut start = Game::new(header.board.parse()?);
        for &[x, y] in &header.moves {
            start.play(start.params().peg_from_one(x, y)?)?;
        }
        let winner = Colour::ALL.into_iter().find(|colour| colour.name() == header.winner);
        Ok((header, start, winner.ok_or("the winner is neither black nor white")?))
    }
}

fn digits(strategy: &Strategy, pegs: &[Peg]) -> Vec<u8> {
    pegs.iter().map(|&peg| DIGITS[strategy.start().params().peg_index(peg)]).collect()
}

/// Reads a file, and succeeds only if it proves its claim.
pub fn verify(file: impl Read) -> Result<Strategy, Error> {
    let strategy = Strategy::read(file)?;
    unanswered(&strategy).map_or(Ok(strategy), |flaw| Err(Error::Unfinished(flaw)))
}

fn unanswered(strategy: &Strategy) -> Option<Flaw> {
    strategy.question().map(|game| Cause::Unanswered(strategy.winner()).at(game))
}

impl Strategy {
    /// Writes the answers so far. Equal strategies give equal bytes.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        writeln!(out, "{}", serde_json::to_string(&stored::stamped(&Header::of(self)))?)?;
        for line in self.answers().chunks(ANSWERS_A_LINE) {
            out.write_all(&[&digits(self, line)[..], b"\n"].concat())?;
        }
        Ok(())
    }

    /// Reads and checks what [`Strategy::write`] wrote, which may still have a question.
    pub fn read(file: impl Read) -> Result<Self, Error> {
        let (mut file, mut first_line) = (BufReader::new(file), Vec::new());
        file.by_ref().take(MOST_HEADER_BYTES).read_until(b'\n', &mut first_line)?;
        let (header, start, winner) =
            Header::read(&first_line).map_err(|cause| Error::Header(cause.to_string()))?;
        let mut strategy = Self::new(start, winner).map_err(|flaw| Place::HEADER.fails(flaw))?;

        let (mut place, mut end) = (Place { line: 2, column: 0 }, Place::HEADER);
        for byte in file.bytes() {
            place.column += 1;
            match byte? {
                b'\n' => place = Place { line: place.line + 1, column: 0 },
                b'\r' => {}
                _ if strategy.answers().len() == header.positions => {
                    return Err(place.fails("there are more moves than the header counts"));
                }
                digit => {
                    strategy.take(digit).map_err(|cause| place.fails(cause))?;
                    end = place;
                }
            }
        }
        if strategy.answers().len() < header.positions {
            let (found, promised) = (strategy.answers().len(), header.positions);
            let gap = unanswered(&strategy).map(|flaw| format!("; {flaw}")).unwrap_or_default();
            return Err(
                end.fails(format!("the file ends with {found} of its {promised} moves{gap}"))
            );
        }
        if Header::of(&strategy).checksum != header.checksum {
            return Err(Place::HEADER.fails("the checksum does not match, so the file was altered"));
        }
        Ok(strategy)
    }

    fn take(&mut self, digit: u8) -> Result<(), Box<dyn StdError>> {
        let index = DIGITS.iter().position(|&known| known == digit);
        let peg = index.and_then(|index| self.start().params().peg_at_index(index));
        let peg =
            peg.ok_or_else(|| format!("`{}` is no peg of the board", digit.escape_ascii()))?;
        Ok(self.answer(peg)?)
    }
}

#[derive(Clone, Copy)]
struct Place {
    line: usize,
    column: usize,
}

impl Place {
    const HEADER: Self = Self { line: 1, column: 1 };

    fn fails(self, cause: impl ToString) -> Error {
        Error::Fails { line: self.line, column: self.column, cause: cause.to_string() }
    }
}
