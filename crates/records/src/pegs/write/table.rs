//! A row a game, as CSV or as a workbook.

use std::collections::HashMap;
use std::io::{self, Write};

use chrono::NaiveDate;
use pegline_rules::pegs::Colour;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use super::moves::written;
use super::tag_name;
use crate::pegs::{Record, guard_formula};

/// The names and widths of the first columns. The logs' own follow.
const COLUMNS: [(&str, u8); 11] = [
    ("game", 7),
    ("title", 22),
    ("date", 12),
    ("black", 14),
    ("white", 14),
    ("board", 10),
    ("result", 11),
    ("winning_move", 15),
    ("moves", 50),
    ("note", 22),
    ("problem", 22),
];
const DATE: usize = 2;
pub(super) const MOST_CELL_CHARS: usize = 32_767;

pub(super) fn write_csv(mut out: impl Write, records: &[Record]) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    for row in rows(records) {
        let guarded = |text: &String| {
            number(text).map_or_else(|| guard_formula(text).into_owned(), |_| text.clone())
        };
        csv.write_record(row.iter().map(guarded))?;
    }
    let bytes = csv.into_inner().map_err(|error| error.into_error())?;
    // Without the mark, Excel takes the file for a legacy encoding.
    if !bytes.is_ascii() {
        out.write_all("\u{feff}".as_bytes())?;
    }
    out.write_all(&bytes)
}

pub(super) fn write_xlsx(mut out: impl Write, records: &[Record]) -> io::Result<()> {
    let mut book = Workbook::new();
    let bytes = fill(book.add_worksheet(), records).and_then(|()| book.save_to_buffer());
    out.write_all(&bytes.map_err(io::Error::other)?)
}

fn fill(sheet: &mut Worksheet, records: &[Record]) -> Result<(), XlsxError> {
    let (bold, day) = (Format::new().set_bold(), Format::new().set_num_format("yyyy-mm-dd"));
    let mut last_column = 0;
    for (row, cells) in (0..).zip(rows(records)) {
        for (index, text) in cells.into_iter().enumerate().filter(|(_, text)| !text.is_empty()) {
            let column = index.try_into().or(Err(XlsxError::RowColumnLimitError))?;
            last_column = last_column.max(column);
            let is_day =
                index == DATE && text.parse().is_ok_and(|it: NaiveDate| it.to_string() == text);
            let date = is_day.then(|| ExcelDateTime::parse_from_str(&text).ok()).flatten();
            match (number(&text), date) {
                // The check of what is written then names the game.
                _ if text.chars().nth(MOST_CELL_CHARS).is_some() => continue,
                _ if row == 0 => sheet.write_string_with_format(row, column, text, &bold),
                (Some(number), _) => sheet.write_number(row, column, number),
                (_, Some(date)) => sheet.write_datetime_with_format(row, column, date, &day),
                _ => sheet.write_string(row, column, text),
            }?;
        }
    }
    for (column, (_, width)) in (0..).zip(COLUMNS) {
        sheet.set_column_width(column, width)?;
    }
    sheet.set_name("Games")?.set_freeze_panes(1, 0)?;
    sheet.autofilter(0, 0, records.len() as u32, last_column).map(drop)
}

/// The number that is spelled exactly so, which keeps `007` text.
fn number(text: &str) -> Option<f64> {
    text.parse()
        .ok()
        .filter(|number: &f64| number.abs() < 1e15 && (number + 0.0).to_string() == text)
}

/// The header, and then the games.
fn rows(records: &[Record]) -> impl Iterator<Item = Vec<String>> {
    let mut header: Vec<_> = COLUMNS.iter().map(|&(name, _)| name.to_owned()).collect();
    let mut columns = HashMap::from([("game", 0)]);
    for (name, _) in records.iter().flat_map(Record::tags) {
        columns.entry(name).or_insert_with(|| {
            header.push(tag_name(name));
            header.len() - 1
        });
    }
    let width = header.len();
    let games = (1..).zip(records).map(move |(number, record)| {
        let mut cells = Vec::from(first_cells(record));
        cells.resize(width, String::new());
        for (name, value) in record.tags() {
            let cell = &mut cells[columns[name]];
            cell.extend([if cell.is_empty() { "" } else { "; " }, value]);
        }
        if cells[0].is_empty() {
            cells[0] = usize::to_string(&number);
        }
        cells
    });
    std::iter::once(header).chain(games)
}

fn first_cells(record: &Record) -> [String; COLUMNS.len()] {
    let text = |text: Option<&str>| text.unwrap_or_default().to_owned();
    let summary = record.summary();
    let notes: Vec<_> = record.notes().filter(|&(number, _)| number == 0).map(|it| it.1).collect();
    [
        String::new(),
        text(record.title()),
        text(record.date()),
        text(record.player(Colour::Black)),
        text(record.player(Colour::White)),
        record.params().map(|params| params.name()).unwrap_or_default(),
        summary.verdict.name().to_owned(),
        summary.victory().map(|win| win.move_number.to_string()).unwrap_or_default(),
        written(record, false),
        notes.join("\n"),
        text(record.error().map(|error| error.cause())),
    ]
}
