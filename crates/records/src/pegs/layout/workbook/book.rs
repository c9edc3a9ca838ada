//! The rows of a workbook's sheets, as text.

use std::collections::HashMap;
use std::io::{Cursor, Read};
use std::ops::ControlFlow;

use calamine::{Data, Ods, OdsError, Range, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::extras::{AllExtras, Extras, Position};
use super::limits::{self, Archive, Budget, damaged};
use super::row::{NO_VALUE, SheetRow};
use crate::ReadError;
use crate::pegs::layout::table::cell;

pub(super) struct Book<'a> {
    sheets: Vec<calamine::Sheet>,
    content: Content<'a>,
    extras: AllExtras,
    budget: Budget,
}

enum Content<'a> {
    /// Read a cell at a time, so that a stray cell far away costs nothing.
    Xlsx {
        book: Box<Xlsx<Cursor<&'a [u8]>>>,
        unpacked: u64,
    },
    Ods(HashMap<String, Range<Data>>),
}

impl<'a> Book<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        limits::check_file(bytes)?;
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| unopened(bytes))?;
        let has = |part| archive.index_for_name(part).is_some();
        let (is_ods, is_xlsx) =
            (has("mimetype"), has("[Content_Types].xml") && !has("xl/workbook.bin"));
        if !(is_ods || is_xlsx) || has("word/document.xml") {
            return Err(ReadError::Packed);
        }
        let unpacked = limits::check_archive(&mut archive, bytes.len())?;
        let mut extras = AllExtras::default();
        let (sheets, content) = if is_ods {
            limits::check_ods(&mut archive, |event, at| extras.meet_ods(event, at))?;
            let mut book = Ods::new(Cursor::new(bytes)).map_err(|error| match error {
                OdsError::Password => ReadError::Password,
                OdsError::InvalidMime(_) => ReadError::Packed,
                other => damaged(other),
            })?;
            (book.sheets_metadata().to_vec(), Content::Ods(book.worksheets().into_iter().collect()))
        } else {
            let has_merges = check_parts(&mut archive)?;
            let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
            extras = AllExtras::of_xlsx(&mut archive)?;
            for name in book.sheet_names().into_iter().filter(|_| has_merges) {
                let merges = book.merge_cells_by_sheet_name(&name).map_err(damaged)?;
                extras.sheets.entry(name).or_default().merges = merges;
            }
            (book.sheets_metadata().to_vec(), Content::Xlsx { book: book.into(), unpacked })
        };
        Ok(Self { sheets, content, extras, budget: Budget::default() })
    }

    /// Their names, and whether they are hidden.
    pub(super) fn sheets(&self) -> Vec<(String, bool)> {
        let sheets = self.sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
        sheets.map(|sheet| (sheet.name.clone(), sheet.visible != SheetVisible::Visible)).collect()
    }

    /// Hands on each row that is not empty.
    pub(super) fn rows(
        &mut self,
        sheet: &str,
        mut each: impl FnMut(SheetRow) -> Result<ControlFlow<()>, ReadError>,
    ) -> Result<(), ReadError> {
        let (no_extras, has_no_results) = (Extras::default(), self.extras.has_no_results);
        let extras = self.extras.sheets.get(sheet).unwrap_or(&no_extras);
        let cells: Box<dyn Iterator<Item = Result<(Position, Data), ReadError>>> = match &mut self
            .content
        {
            Content::Xlsx { book, unpacked } => {
                let mut reader = book.worksheet_cells_reader(sheet).map_err(damaged)?;
                limits::check_extent(reader.dimensions(), *unpacked)?;
                let cells = std::iter::from_fn(move || {
                    reader.next_cell_with_formula_metadata().transpose()
                });
                Box::new(cells.map(move |cell| {
                    let cell = cell.map_err(damaged)?;
                    let value = Data::from(cell.value);
                    let is_blank = value == Data::Empty || has_no_results && value == 0.0;
                    Ok((
                        cell.pos,
                        if is_blank && cell.formula.is_some() { NO_VALUE.into() } else { value },
                    ))
                }))
            }
            Content::Ods(sheets) => {
                let values = sheets.get(sheet).into_iter().flat_map(|range| {
                    let (top, left) = range.start().unwrap_or_default();
                    range.used_cells().map(move |(row, column, it)| {
                        ((top + row as u32, left + column as u32), it)
                    })
                });
                let values = values
                    .filter(|(at, _)| !extras.uncomputed.contains(at))
                    .map(|(at, it)| (at, it.clone()));
                let mut all = Vec::from_iter(
                    values.chain(extras.uncomputed.iter().map(|&at| (at, NO_VALUE.into()))),
                );
                all.sort_by_key(|&(at, _)| at);
                Box::new(all.into_iter().map(Ok))
            }
        };
        let last_rows: HashMap<_, _> =
            extras.merges.iter().map(|it| (it.start, it.end.0)).collect();
        // Each merged cell comes after the last row that it covers.
        let (mut merged, mut row) = (Vec::<(_, (usize, String))>::new(), SheetRow::default());
        for next in cells {
            let (at @ (index, column), value) = next?;
            let (line, column) = (index as usize + 1, column as usize);
            if line != row.line {
                let done = std::mem::replace(&mut row, SheetRow { line, ..SheetRow::default() });
                if !done.cells.is_empty() && each(done)?.is_break() {
                    return Ok(());
                }
                merged.retain(|&(last, _)| last >= index);
                row.merged.extend(merged.iter().map(|(_, cell)| cell.clone()));
                row.merged.iter().try_for_each(|(_, text)| self.budget.spend(text.len()))?;
                let comments = extras.comments.range((index, 0)..=(index, u32::MAX));
                row.comments
                    .extend(comments.filter_map(|(at, text)| cell(at.1 as usize, spoken(text))));
            }
            if row.cells.last().is_some_and(|&(last, _)| last >= column)
                || column >= limits::MOST_COLUMNS
            {
                return Err(damaged("its cells are out of place"));
            }
            row.numbers.extend(matches!(value, Data::Float(_) | Data::Int(_)).then_some(column));
            let text = text(value);
            self.budget.spend(text.len())?;
            merged.extend(last_rows.get(&at).and_then(|&last| Some((last, cell(column, &text)?))));
            row.cells.extend(cell(column, &text));
        }
        if row.cells.is_empty() { Ok(()) } else { each(row).map(drop) }
    }
}

/// Excel puts a word to older programs before each of its newer comments.
fn spoken(comment: &str) -> &str {
    let threaded =
        comment.strip_prefix("[Threaded comment]").and_then(|it| it.split_once("Comment:"));
    threaded.map_or(comment, |(_, text)| text)
}

/// A sheet is read only to its last cell, and its checksum comes after that. So do its merged
/// cells, which are slow to look for; this says whether there are any.
fn check_parts(archive: &mut Archive) -> Result<bool, ReadError> {
    const MERGE: &[u8] = b"mergeCell";
    let (mut has_merges, mut bytes) = (false, Vec::new());
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?;
        while part.by_ref().take(1 << 16).read_to_end(&mut bytes).map_err(damaged)? > 0 {
            has_merges |= memchr::memmem::find(&bytes, MERGE).is_some();
            bytes.drain(..bytes.len().saturating_sub(MERGE.len()));
        }
    }
    Ok(has_merges)
}

/// Why what starts like an archive does not open as one.
fn unopened(bytes: &[u8]) -> ReadError {
    let names = |part: &[u8]| memchr::memmem::find(bytes, part).is_some();
    if !bytes.starts_with(b"PK") {
        // An encrypted workbook is wrapped in Excel's older container.
        let is_locked = names(&b"EncryptedPackage".map(|byte| [byte, 0]).concat());
        if is_locked { ReadError::Password } else { ReadError::Packed }
    } else if [&b"[Content_Types]"[..], b"docProps/", b"xl/", b"mimetype"].into_iter().any(names) {
        damaged("its end is missing")
    } else {
        ReadError::Packed
    }
}

fn text(value: Data) -> String {
    match value {
        Data::String(text) | Data::DateTimeIso(text) => text,
        Data::Float(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
            (number as i64).to_string()
        }
        Data::DateTime(moment) => match moment.as_datetime().filter(|_| moment.is_datetime()) {
            Some(time) if moment.as_f64() < 1.0 => time.time().to_string(),
            Some(day) if moment.as_f64().fract() == 0.0 => day.date().to_string(),
            Some(both) => both.to_string(),
            None => {
                moment.as_duration().map(|it| format!("{} s", it.num_seconds())).unwrap_or_default()
            }
        },
        other => other.to_string(),
    }
}
