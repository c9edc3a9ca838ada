//! A CSV file whose header has a column `moves`.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::diagnostic::Place;
use crate::lexer::{Line, narrow};

pub(super) struct Table {
    parser: Box<Reader>,
    column: usize,
    /// Cells past the header's last belong to it: they are moves with unquoted commas.
    is_last_column: bool,
    cells: Vec<Vec<u8>>,
    cell: Vec<u8>,
    /// The start of a row that goes on past its first line.
    row: Option<Place>,
}

impl Table {
    /// The table that `line` heads. With one column there is no need for a table.
    pub(super) fn from_header(line: &Line) -> Option<Self> {
        if !line.text.contains(['v', 'V', 'ｖ', 'Ｖ']) {
            return None;
        }
        b",;\t|".iter().filter(|&delimiter| line.text.as_bytes().contains(delimiter)).find_map(
            |&delimiter| {
                let mut table = Self {
                    parser: Box::new(ReaderBuilder::new().delimiter(delimiter).build()),
                    column: 0,
                    is_last_column: false,
                    cells: Vec::new(),
                    cell: Vec::new(),
                    row: None,
                };
                let names = table.split(line)?;
                table.column = names.iter().position(|name| is_moves(name))?;
                let mut later = names[table.column + 1..].iter();
                table.is_last_column = later.all(|name| name.trim_ascii().is_empty());
                Some(table)
            },
        )
    }

    pub(super) fn is_in_row(&self) -> bool {
        self.row.is_some()
    }

    pub(super) fn unfinished_row(self) -> Option<Place> {
        self.row
    }

    /// If `line` ends a row: where that began, and its moves as a line of their own.
    pub(super) fn read(&mut self, line: &Line) -> Option<(Place, Line)> {
        self.row.get_or_insert_with(|| line.whole());
        let cells = self.split(line)?;
        let row = self.row.take()?;
        let wanted = if self.is_last_column { usize::MAX } else { 1 };
        let cells: Vec<_> = cells.into_iter().skip(self.column).take(wanted).collect();
        let mut moves = Line { number: row.line(), ..Line::default() };
        moves.fill(&String::from_utf8_lossy(&cells.join(&b',')));
        Some((row, moves))
    }

    /// The cells of the row that `line` ends, if it ends one.
    fn split(&mut self, line: &Line) -> Option<Vec<Vec<u8>>> {
        let line_end: &[u8] = if line.is_cut { b"" } else { b"\n" };
        let mut output = [0; 256];
        for mut input in [line.text.as_bytes(), line_end] {
            while !input.is_empty() {
                let (result, read, written) = self.parser.read_field(input, &mut output);
                input = &input[read..];
                self.cell.extend_from_slice(&output[..written]);
                if let ReadFieldResult::Field { record_end } = result {
                    self.cells.push(std::mem::take(&mut self.cell));
                    if record_end {
                        return Some(std::mem::take(&mut self.cells));
                    }
                }
            }
        }
        None
    }
}

fn is_moves(name: &[u8]) -> bool {
    let name: String = String::from_utf8_lossy(name).chars().map(narrow).collect();
    name.trim().trim_matches('"').eq_ignore_ascii_case("moves")
}
