//! `.xlsx` and `.ods` files. Each sheet is a table of games, says something of them, or is left out.

mod book;
mod extras;
mod limits;
mod row;

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::io::Read;
use std::ops::ControlFlow;
use std::sync::Arc;

use self::book::Book;
use super::decide::MOST_LINES;
use super::table::{Beside, Cells, Table, fields, header, notes, setting};
use crate::ReadError;
use crate::diagnostic::{listed, quoted};
use crate::lexer::whole_number;
use crate::pegs::claim::label;
use crate::pegs::entry::{Collector, Columns, Field, Row, Source};
use crate::pegs::{Options, Role};

/// A sheet, as its first rows show it.
struct Survey {
    name: Arc<str>,
    is_hidden: bool,
    rows: Vec<(usize, Cells)>,
}

/// A sheet of a workbook that has no table, with its rows as lines.
pub(super) struct BareSheet {
    pub(super) name: String,
    pub(super) text: String,
}

/// Reads the tables or, if there is none, gives the sheets back.
pub(super) fn read(
    input: impl Read,
    collector: &mut Collector,
) -> Result<VecDeque<BareSheet>, ReadError> {
    let mut bytes = Vec::new();
    input.take(limits::MOST_BYTES + 1).read_to_end(&mut bytes)?;
    let mut book = Book::open(&bytes)?;
    let surveys = survey(&mut book)?;
    let options = collector.options.clone();
    let wanted = wanted(&surveys, &options)?;
    let tables: Vec<_> =
        wanted.iter().filter_map(|&it| Some((it, it.header_row(&options)?))).collect();
    if tables.is_empty() {
        return wanted.iter().map(|survey| bare_sheet(&mut book, survey, collector)).collect();
    }

    let mut common = Vec::new();
    for survey in &surveys {
        let is_table = survey.header_row(&options).is_some();
        let is_left_out = match survey.roster(&options).filter(|_| !is_table && !survey.is_hidden) {
            Some((start, columns)) => {
                read_roster(&mut book, survey, start, &columns, collector)?;
                false
            }
            None if is_table => survey.is_hidden,
            None => survey.read_settings(&options, &mut common) > 2,
        };
        if is_left_out && options.sheet.is_none() {
            let why = if is_table { "it is hidden" } else { "no name in it says where moves are" };
            collector.remark(format!("sheet {} is not read, since {why}", quoted(&survey.name)));
        }
    }
    for &(survey, start) in &tables {
        let mut table = Table::new(Source::Sheet(survey.name.clone()), start, common.clone());
        let mut previous = 0;
        book.rows(&survey.name, |mut row| {
            if row.line > std::mem::replace(&mut previous, row.line) + 1 {
                table.read_gap();
            }
            if table.columns().is_some_and(|columns| row.fill_merged(columns)) {
                collector.comments += 1;
                return Ok(ControlFlow::Continue(()));
            }
            let fault =
                table.columns().and_then(|it| row.fault(&survey.row(row.line), Some(it), &options));
            let beside = Beside { comments: row.comments, fault };
            table.read(row.line, row.cells, beside, collector).map(ControlFlow::Continue)
        })?;
        table.finish(collector);
    }
    Ok(VecDeque::new())
}

/// The names of the sheets, and the first rows of the one likeliest to hold the games.
pub(super) fn first_rows(
    bytes: &[u8],
    options: &Options,
) -> Result<(Vec<String>, Vec<Cells>), ReadError> {
    let surveys = survey(&mut Book::open(bytes)?)?;
    let wanted = wanted(&surveys, options).unwrap_or_default().into_iter();
    let shown = wanted.min_by_key(|it| (it.header_row(options).is_none(), Reverse(it.rows.len())));
    let rows = shown.into_iter().flat_map(|it| &it.rows).map(|(_, cells)| cells.clone());
    Ok((surveys.iter().map(|it| it.name.to_string()).collect(), rows.collect()))
}

fn survey(book: &mut Book) -> Result<Vec<Survey>, ReadError> {
    let mut surveys = Vec::new();
    for (name, is_hidden) in book.sheets() {
        let mut rows = Vec::new();
        book.rows(&name, |row| {
            rows.push((row.line, row.cells));
            Ok(if rows.len() < MOST_LINES {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            })
        })?;
        surveys.push(Survey { name: name.into(), is_hidden, rows });
    }
    Ok(surveys)
}

fn wanted<'a>(surveys: &'a [Survey], options: &Options) -> Result<Vec<&'a Survey>, ReadError> {
    let Some(name) = &options.sheet else {
        return Ok(surveys.iter().filter(|survey| !survey.is_hidden).collect());
    };
    let is_named =
        |survey: &&Survey| survey.name.trim().to_lowercase() == name.trim().to_lowercase();
    surveys.iter().find(is_named).map(|survey| vec![survey]).ok_or_else(|| {
        let names = listed(surveys.iter().map(|survey| &survey.name));
        ReadError::NoSuchSheet(format!(
            "no sheet is named {}; the sheets are {names}",
            quoted(name)
        ))
    })
}

/// A sheet with a row for each game, whose moves are on another.
fn read_roster(
    book: &mut Book,
    survey: &Survey,
    start: usize,
    columns: &Columns,
    collector: &mut Collector,
) -> Result<(), ReadError> {
    columns.check()?;
    book.rows(&survey.name, |mut row| {
        let (line, place) = (row.line, survey.row(row.line));
        row.fill_merged(columns);
        if let Some(fault) = row.fault(&place, Some(columns), &Options::default()) {
            return Err(fault.into());
        }
        let mut facts = fields(columns, &place, row.cells);
        facts.extend(notes(&place, row.comments));
        facts.retain(|fact| {
            fact.role().is_none_or(|role| role != Role::Moves && !role.is_of_move())
        });
        if let Some(id) = facts.iter().find(|fact| fact.is(Role::Game)).filter(|_| line > start) {
            let known = collector.roster.entry(label(&id.text)).or_default();
            // Two rows for one game are enough to show that they disagree.
            if known.len() <= columns.all.len() {
                known.extend(facts);
            }
        }
        Ok(ControlFlow::Continue(()))
    })
}

/// The plain format, or a game a row, in cells.
fn bare_sheet(
    book: &mut Book,
    survey: &Survey,
    collector: &mut Collector,
) -> Result<BareSheet, ReadError> {
    let (mut text, mut previous) = (String::new(), 1);
    book.rows(&survey.name, |row| {
        if let Some(fault) = row.fault(&survey.row(row.line), None, &collector.options) {
            return Err(fault.into());
        }
        text.extend(std::iter::repeat_n('\n', row.line.saturating_sub(previous).min(1 << 20)));
        previous = row.line;
        write_row(&mut text, &row.cells);
        collector.comments += row.comments.len();
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(BareSheet { name: survey.name.to_string(), text })
}

fn write_row(text: &mut String, cells: &Cells) {
    let mut end = cells.first().map_or(0, |&(index, _)| index);
    for (index, cell) in cells {
        text.extend(std::iter::repeat_n(',', index.saturating_sub(end).min(2)));
        let cell = cell.replace(['\n', '\r'], " ");
        let is_bare = cells.len() == 1 || !cell.contains([',', ' ']);
        text.push_str(&if is_bare { cell } else { format!("\"{}\"", cell.replace('"', "\"\"")) });
        end = *index;
    }
}

impl Survey {
    fn row(&self, line: usize) -> Row {
        Row { source: Source::Sheet(self.name.clone()), line }
    }

    /// The row that names the columns of a table of games. One name alone may be just a title.
    fn header_row(&self, options: &Options) -> Option<usize> {
        let headers = self
            .rows
            .iter()
            .enumerate()
            .filter_map(|(at, (_, cells))| Some((at, header(cells, options)?)));
        let (at, columns) = headers.min_by_key(|(_, columns)| columns.all.len() == 1)?;
        let below = &self.rows[at + 1..];
        // A summary has a column `moves` too, with their number.
        let only_counts = columns.find(Role::Moves).is_some_and(|moves| {
            let is_last = columns.all.last().is_some_and(|last| last.index == moves.index);
            below.iter().all(|(_, cells)| {
                let mut own = cells.iter().filter(|&&(index, _)| {
                    index == moves.index || (is_last && index > moves.index)
                });
                own.next()
                    .is_none_or(|(_, text)| whole_number(text).is_some_and(|count| count < 1000))
                    && own.next().is_none()
            })
        });
        // `x, y` may label the moves of the plain format.
        let is_plain =
            self.rows[..=at + 1.min(below.len())].iter().any(|(_, cells)| is_plain_header(cells))
                && columns.all.len() == 2;
        (!only_counts && !is_plain).then_some(self.rows[at].0)
    }

    /// The header of a sheet that says who played each game, and on which board.
    fn roster(&self, options: &Options) -> Option<(usize, Columns)> {
        self.rows.iter().find_map(|(line, cells)| {
            let columns =
                Columns::of(cells.iter().map(|(index, name)| (*index, &**name)), None, options);
            (columns.find(Role::Game).is_some() && columns.known() > 1).then_some((*line, columns))
        })
    }

    /// Takes what a sheet of notes says of the board, and counts its other rows with numbers.
    fn read_settings(&self, options: &Options, common: &mut Vec<Field>) -> usize {
        let mut numbered_rows = 0;
        for (line, cells) in self.rows.iter().filter(|_| !self.is_hidden) {
            let setting = setting(self.row(*line), cells, options);
            match setting
                .filter(|it| it.is(Role::Rules) || it.role().is_some_and(Role::is_of_board))
            {
                Some(setting) => common.push(setting),
                None => {
                    let has_digit = |(_, text): &(usize, String)| text.contains(char::is_numeric);
                    numbered_rows += usize::from(cells.iter().any(has_digit));
                }
            }
        }
        numbered_rows
    }
}

fn is_plain_header(cells: &Cells) -> bool {
    cells.len() == 3 && cells.iter().all(|(_, text)| whole_number(text).is_some())
}
