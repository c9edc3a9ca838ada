//! Tables as text: CSV and its kin.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::table::{Beside, Cells, Table, cell, header};
use crate::ReadError;
use crate::lexer::{Line, is_gap};
use crate::pegs::entry::{Collector, Columns, Row, Source};
use crate::pegs::formulas::unguarded;
use crate::pegs::typed::{Style, marks};
use crate::pegs::{Notation, Options, Role};
use crate::titles::{is_column_names, is_rule};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Delimiter(u8);

/// A line that names the columns of a table.
pub(crate) struct Heading {
    pub(super) line: usize,
    pub(super) delimiter: Delimiter,
    pub(super) columns: Columns,
}

pub(super) struct Delimited {
    table: Table,
    delimiter: Delimiter,
    parser: Box<Reader>,
    cells: Cells,
    /// The index and the bytes so far of the cell that is being read.
    cell: (usize, Vec<u8>),
    /// The start of a row that goes on past its first line.
    row: Option<usize>,
    has_dittos: bool,
}

impl Delimiter {
    pub(super) const SEPARATORS: [Self; 4] = [Self(b','), Self(b';'), Self(b'\t'), Self(b'|')];
    /// Any number of them.
    const SPACES: Self = Self(b' ');

    /// The cells that are not empty. This is cheap, and good enough to tell a header by.
    pub(super) fn names(self, text: &str) -> Vec<(usize, &str)> {
        let cells = self.split(text).map(|cell| cell.trim_matches(|c| is_gap(c) && c != ')'));
        cells.enumerate().filter(|(_, cell)| !cell.is_empty()).collect()
    }

    pub(super) fn filled(self, text: &str) -> usize {
        self.names(text).len()
    }

    pub(super) fn width(self, text: &str) -> usize {
        self.split(text).count()
    }

    /// Whether the text of a quoted cell runs from one quote that is alone in its cell to another.
    fn lies_between_dittos(self, text: &str) -> bool {
        let (edges, separator) = ([char::from(self.0), '\n'], char::from(self.0));
        let is_wrapped_list = text.starts_with('\n') && text.ends_with('\n');
        text.starts_with(edges)
            && text.ends_with(edges)
            && text.contains('\n')
            && text.contains(separator)
            && !is_wrapped_list
    }

    /// How many separators could part cells: not those of prose, nor those in brackets.
    fn between_cells(self, line: &str) -> usize {
        let outside = line.split('(').map(|piece| piece.split_once(')').map_or(piece, |it| it.1));
        let pieces = outside.flat_map(|piece| piece.split(char::from(self.0)).skip(1));
        pieces.filter(|piece| !piece.starts_with(' ')).count()
    }

    fn split(self, text: &str) -> impl Iterator<Item = &str> {
        let mut is_quoted = false;
        let cells = text.split(move |c| {
            is_quoted ^= c == '"';
            c == char::from(self.0) && !is_quoted
        });
        cells.filter(move |cell| self != Self::SPACES || !cell.is_empty())
    }
}

impl Heading {
    pub(super) fn of(line: &Line, options: &Options) -> Option<Self> {
        // A stream of numbers may be very long.
        line.text.contains(char::is_alphabetic).then_some(())?;
        let heading = |delimiter: Delimiter| {
            let names = delimiter.names(&line.text);
            let columns = header(&names, options)?;
            let is_table = match names[..] {
                // Words in a row are a title, unless they are all that a move needs.
                _ if delimiter == Delimiter::SPACES => {
                    let is_label = line.text.starts_with('#') || is_column_names(line);
                    columns.find(Role::Y).is_some() && columns.known() > 2 && !is_label
                }
                // A line `moves` over games a line is only their title.
                [(0, _)] => columns.find(Role::Peg).is_some(),
                _ => true,
            };
            is_table.then_some(Self { line: line.number, delimiter, columns })
        };
        let delimiters = Delimiter::SEPARATORS.into_iter().chain([Delimiter::SPACES]);
        delimiters.filter_map(heading).min_by_key(|it| std::cmp::Reverse(it.columns.all.len()))
    }

    /// Words in a cell of its first row are no better header.
    pub(super) fn yields_to(&self, below: &Self, line: &Line) -> bool {
        below.delimiter == self.delimiter || self.delimiter.filled(&line.text) < 2
    }

    /// One with a column `moves`, which is quick to rule out.
    pub(super) fn of_moves(line: &Line, options: &Options) -> Option<Self> {
        let has_word = line.text.as_bytes().windows(5).any(|it| it.eq_ignore_ascii_case(b"moves"));
        has_word.then(|| Self::of(line, options))?
    }
}

impl Delimited {
    pub(super) fn new(heading: &Heading) -> Self {
        Self {
            table: Table::new(Source::Table, heading.line, Vec::new()),
            delimiter: heading.delimiter,
            parser: Box::new(ReaderBuilder::new().delimiter(heading.delimiter.0).build()),
            cells: Vec::new(),
            cell: (0, Vec::new()),
            row: None,
            has_dittos: false,
        }
    }

    pub(super) fn read(&mut self, line: &Line, collector: &mut Collector) -> Result<(), ReadError> {
        if self.row.is_none() {
            if is_rule(&line.text) && !line.is_cut {
                self.table.read_gap();
                return Ok(());
            }
            if self.table.is_above_header(line.number) || self.is_comment(line, &collector.options)
            {
                let names = self.delimiter.names(line.text.trim_start_matches('#'));
                self.table.read_remark(line.number, &names, collector);
                return Ok(());
            }
            // Logs may be joined.
            if self.delimiter.width(&line.text) == 1
                && let Some(heading) = Heading::of_moves(line, &collector.options)
            {
                std::mem::replace(self, Self::new(&heading)).finish(collector)?;
            }
        }
        let start = *self.row.get_or_insert(line.number);
        if start < line.number && !line.resumes && self.closes_within_cell(&line.text) {
            return Err(self.stray_quote(start, "closes in the middle of a cell further down"));
        }
        if self.split(line) {
            if self.has_dittos
                || start < line.number && self.cells.iter().any(|it| self.holds_rows(it))
            {
                return Err(self.stray_quote(start, "takes in the rows below it"));
            }
            self.row = None;
            self.table.read(
                start,
                std::mem::take(&mut self.cells),
                Beside::default(),
                collector,
            )?;
        }
        Ok(())
    }

    pub(super) fn finish(mut self, collector: &mut Collector) -> Result<(), ReadError> {
        let unclosed = self.row.map(|start| self.stray_quote(start, "never closes"));
        self.table.finish(collector);
        unclosed.map_or(Ok(()), Err)
    }

    /// Nothing says where the rows after it start, so reading ends.
    fn stray_quote(&mut self, line: usize, sign: &str) -> ReadError {
        let fault = Row { source: Source::Lines, line }
            .fault(format!("a quote opens in this row and {sign}"))
            .with_hint("remove it, or close it where its cell ends".to_owned());
        self.table.fail(fault.clone());
        fault.into()
    }

    /// For a line that starts inside quotes.
    fn closes_within_cell(&self, text: &str) -> bool {
        let text = text.replace("\"\"", "");
        let after =
            text.split_once('"').and_then(|(_, rest)| rest.trim_start_matches(' ').bytes().next());
        after.is_some_and(|next| next != self.delimiter.0)
    }

    /// Whether a cell has the separators of a row for each line end in it, and moves between them.
    fn holds_rows(&self, (index, text): &(usize, String)) -> bool {
        let columns = self.table.columns().map_or(&[][..], |columns| &columns.all);
        let has_moves = |role| role == Role::Moves || Role::is_of_move(role);
        let last =
            columns.iter().rfind(|it| it.role.is_some_and(has_moves)).map_or(0, |it| it.index);
        let (separator, breaks) = (char::from(self.delimiter.0), text.matches('\n').count());
        let is_wrapped = *index == last && text.contains(&format!("{separator}\n"));
        let is_moves = |piece: &str| {
            let are_all = |notation| {
                marks(piece, Style::new(notation, None)).iter().all(|it| it.1.is_readable())
            };
            piece.contains(char::is_numeric) && (are_all(Notation::A1) || are_all(Notation::Hex))
        };
        let counts = Vec::from_iter(text.lines().map(|line| self.delimiter.between_cells(line)));
        let width = columns.last().map_or(0, |last| last.index + 1);
        breaks > 0
            && columns.len() > 1
            && !is_wrapped
            && counts.iter().sum::<usize>() >= breaks * last.max(1)
            && (counts.last() < Some(&width) || counts.len() > 2)
            && text.split([separator, '\n']).any(is_moves)
    }

    /// `#7` and `#N/A` start rows, and `#,moves` is a header.
    fn is_comment(&self, line: &Line, options: &Options) -> bool {
        let Some(rest) = line.text.trim_start().strip_prefix('#') else { return false };
        let is_cell = rest.starts_with(char::is_alphanumeric) && self.delimiter.filled(rest) > 1;
        !is_cell && Heading::of(line, options).is_none()
    }

    /// Adds the line's cells to the row, and says whether that is complete.
    fn split(&mut self, line: &Line) -> bool {
        if self.delimiter == Delimiter::SPACES {
            let words = self.delimiter.names(&line.text).into_iter();
            self.cells = words.map(|(index, word)| (index, word.to_owned())).collect();
            return true;
        }
        let line_end: &[u8] = if line.is_cut { b"" } else { b"\n" };
        let mut output = [0; 256];
        for mut input in [line.text.as_bytes(), line_end] {
            while !input.is_empty() {
                let (result, read, written) = self.parser.read_field(input, &mut output);
                input = &input[read..];
                let (index, bytes) = &mut self.cell;
                bytes.extend_from_slice(&output[..written]);
                if let ReadFieldResult::Field { record_end } = result {
                    let text = String::from_utf8_lossy(bytes);
                    self.has_dittos |= self.delimiter.lies_between_dittos(&text);
                    self.cells.extend(cell(*index, &unguarded(&text)));
                    bytes.clear();
                    *index = if record_end { 0 } else { *index + 1 };
                    if record_end {
                        return true;
                    }
                }
            }
        }
        false
    }
}
