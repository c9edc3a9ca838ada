//! Games to files. Whatever is written reads back with no option.

mod annotated;
mod check;
mod moves;
mod plain;
mod table;

use std::io::{self, Write};
use std::path::Path;

pub use self::plain::{write_plain, write_titled};
use super::entry::is_meaningful;
use super::occasion::{is_counted, logged};
use super::{Record, role};
use crate::Losses;

/// A kind of file that games are written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// The contest's format, as [`write_plain`] writes it.
    Plain,
    /// Tags and numbered moves, with notes and variations.
    Pegs,
    /// A row a game, with its verdict.
    Csv,
    /// The same as a workbook.
    Xlsx,
}

impl Output {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Plain, Self::Pegs, Self::Csv, Self::Xlsx];

    /// The kind that a file's name ends in, in either case.
    pub fn of(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        Self::ALL.iter().copied().find(|output| ending.eq_ignore_ascii_case(output.extension()))
    }

    /// `txt`, `pegs`, `csv` or `xlsx`.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Plain => "txt",
            Self::Pegs => "pegs",
            Self::Csv => "csv",
            Self::Xlsx => "xlsx",
        }
    }

    /// Of what the plain format would lose, the part that this one cannot hold either.
    pub fn loses(self, plain: Losses) -> Losses {
        let comments = Losses { comments: plain.comments, ..Losses::default() };
        match self {
            Self::Plain => plain,
            Self::Pegs => comments,
            Self::Csv | Self::Xlsx => Losses { variations: plain.variations, ..comments },
        }
    }

    /// Writes the games, and says how many it had a place for. If one would not read back as it is,
    /// this writes nothing, and the error names it.
    pub fn write(self, mut out: impl Write, records: &[Record]) -> io::Result<usize> {
        let mut bytes = Vec::new();
        match self {
            Self::Plain => return write_plain(out, records),
            Self::Pegs => annotated::write(&mut bytes, records),
            Self::Csv => table::write_csv(&mut bytes, records),
            Self::Xlsx => table::write_xlsx(&mut bytes, records),
        }?;
        check::reads_back(&bytes, records, self).map_err(io::Error::other)?;
        out.write_all(&bytes).map(|()| records.len())
    }
}

impl Record {
    /// The game as a `.pegs` file has it.
    pub fn to_pegs(&self) -> String {
        let mut bytes = Vec::new();
        annotated::write(&mut bytes, std::slice::from_ref(self)).expect("memory takes any bytes");
        String::from_utf8(bytes).expect("only text was written")
    }
}

/// A tag's name, changed if it would be read back as more than it is.
fn tag_name(name: &str) -> String {
    let key = role::key(name);
    let is_taken = key == "problem" || (is_meaningful(name) && !key.starts_with("logged"));
    if is_taken && name != "game" && !is_counted(name) { logged(name) } else { name.to_owned() }
}
