//! For tables with no phone: sheets to print, and a workbook to type them into.

mod sheets;
mod workbook;

use std::io;
use std::path::Path;

use pegline_rules::pegs::Params;
use pegline_toy::Toy;

/// One of the two files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    /// For each board, a page of rules and a score sheet, as HTML.
    Sheets,
    /// For each board, a sheet with a row for each game.
    Workbook,
}

impl Paper {
    /// The one that a file's name ends in, in either case.
    pub fn of(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        [Self::Sheets, Self::Workbook]
            .into_iter()
            .find(|it| ending.eq_ignore_ascii_case(it.extension()))
    }

    /// `html` or `xlsx`.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Sheets => "html",
            Self::Workbook => "xlsx",
        }
    }

    /// The file for these boards.
    pub fn file(self, boards: &[Params], toy: Toy) -> io::Result<Vec<u8>> {
        match self {
            Self::Sheets => Ok(sheets::document(boards, toy).into_string().into_bytes()),
            Self::Workbook => workbook::book(boards)
                .and_then(|mut it| it.save_to_buffer())
                .map_err(io::Error::other),
        }
    }
}
