//! An unfinished search on disk: a line of JSON, the costliest entries of the table, and then as
//! much of the strategy as there is.

use std::io::{self, BufRead, BufReader, Read, Write};

use pegline_proof::Strategy;
use pegline_rules::pegs::{Game, Peg};
use pegline_stored::{self as stored, Stored};
use serde::{Deserialize, Serialize};

use crate::search::{SavedEntry, Table};

/// The cheap entries are most of a table, and are soon learnt again.
const MOST_ENTRIES: usize = 1_000_000;
const MOST_HEADER_BYTES: u64 = 1 << 20;

/// Why a search cannot go on from a file.
#[derive(Debug, thiserror::Error)]
pub enum ResumeError {
    /// It cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is some other file.
    #[error("it is neither a proof nor an unfinished search: {0}")]
    Foreign(String),
    /// It is about another board, or other moves.
    #[error("it is about another position")]
    OtherPosition,
    /// Its table is cut short or altered.
    #[error("its table of positions is damaged")]
    Damaged,
    /// Its strategy is.
    #[error(transparent)]
    Strategy(#[from] pegline_proof::Error),
}

#[derive(Serialize, Deserialize)]
struct Header {
    board: String,
    moves: Vec<[usize; 2]>,
    /// The size of the table that the entries come from.
    buckets: u64,
    entries: usize,
    checksum: u32,
}

/// A change in the meaning of an entry needs a new version, whose migration drops the entries.
impl Stored for Header {
    const KIND: &str = "unfinished search";
}

fn position(game: &Game) -> (String, Vec<[usize; 2]>) {
    (game.params().name(), game.moves().map(Peg::counted_from_one).collect())
}

pub(super) fn write(out: &mut impl Write, start: &Game, table: &Table) -> io::Result<()> {
    let entries = table.costliest(MOST_ENTRIES);
    let (bytes, (board, moves)) = (entries.as_flattened(), position(start));
    let header = Header {
        board,
        moves,
        buckets: table.buckets(),
        entries: entries.len(),
        checksum: crc32fast::hash(bytes),
    };
    writeln!(out, "{}", serde_json::to_string(&stored::stamped(&header))?)?;
    out.write_all(bytes)
}

/// Fills `table`, and gives the strategy so far. A finished proof has no table.
pub(super) fn read(
    file: impl Read,
    start: &Game,
    table: &Table,
) -> Result<Option<Strategy>, ResumeError> {
    let (mut file, mut line) = (BufReader::new(file), Vec::new());
    file.by_ref().take(MOST_HEADER_BYTES).read_until(b'\n', &mut line)?;
    match stored::from_json::<Header>(&line) {
        Ok(header) => {
            read_table(&mut file, header, start, table)?;
            line.clear();
        }
        Err(stored::Error::Kind { .. }) => {}
        Err(error) => return Err(ResumeError::Foreign(error.to_string())),
    }
    if line.is_empty() && file.fill_buf()?.is_empty() {
        return Ok(None);
    }
    let strategy = Strategy::read(line.chain(file))?;
    if strategy.start() == start { Ok(Some(strategy)) } else { Err(ResumeError::OtherPosition) }
}

fn read_table(
    file: impl Read,
    header: Header,
    start: &Game,
    table: &Table,
) -> Result<(), ResumeError> {
    if (header.board, header.moves) != position(start) {
        return Err(ResumeError::OtherPosition);
    }
    let mut bytes = Vec::new();
    let length = header.entries.min(MOST_ENTRIES) * size_of::<SavedEntry>();
    file.take(length as u64).read_to_end(&mut bytes)?;
    if crc32fast::hash(&bytes) != header.checksum || header.buckets == 0 {
        return Err(ResumeError::Damaged);
    }
    table.restore(bytes.as_chunks().0, header.buckets);
    Ok(())
}
