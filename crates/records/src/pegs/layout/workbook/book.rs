//! The rows of a workbook's sheets, as text.

use std::collections::HashMap;
use std::io::{self, Cursor};
use std::ops::ControlFlow;

use calamine::{Data, Ods, OdsError, Range, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::limits::{self, Budget, damaged};
use crate::ReadError;
use crate::pegs::layout::table::{Cells, cell};

pub(super) struct Book<'a> {
    sheets: Vec<calamine::Sheet>,
    content: Content<'a>,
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
        if is_ods {
            limits::check_ods(&mut archive)?;
        } else {
            check_sums(&mut archive)?;
        }
        let (sheets, content) = if is_ods {
            let mut book = Ods::new(Cursor::new(bytes)).map_err(|error| match error {
                OdsError::Password => ReadError::Password,
                OdsError::InvalidMime(_) => ReadError::Packed,
                other => damaged(other),
            })?;
            (book.sheets_metadata().to_vec(), Content::Ods(book.worksheets().into_iter().collect()))
        } else {
            let book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
            (book.sheets_metadata().to_vec(), Content::Xlsx { book: book.into(), unpacked })
        };
        Ok(Self { sheets, content, budget: Budget::default() })
    }

    /// Their names, and whether they are hidden.
    pub(super) fn sheets(&self) -> Vec<(String, bool)> {
        let sheets = self.sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
        sheets.map(|sheet| (sheet.name.clone(), sheet.visible != SheetVisible::Visible)).collect()
    }

    /// Hands on each row that is not empty, after its number from 1.
    pub(super) fn rows(
        &mut self,
        sheet: &str,
        mut each: impl FnMut(usize, Cells) -> Result<ControlFlow<()>, ReadError>,
    ) -> Result<(), ReadError> {
        let cells: Box<dyn Iterator<Item = Result<_, ReadError>>> = match &mut self.content {
            Content::Xlsx { book, unpacked } => {
                let mut reader = book.worksheet_cells_reader(sheet).map_err(damaged)?;
                limits::check_extent(reader.dimensions(), *unpacked)?;
                let cells = std::iter::from_fn(move || reader.next_cell().transpose());
                Box::new(cells.map(|cell| {
                    let cell = cell.map_err(damaged)?;
                    let (row, column) = cell.get_position();
                    Ok((row as usize, column as usize, text(cell.get_value().clone().into())))
                }))
            }
            Content::Ods(sheets) => Box::new(sheets.get(sheet).into_iter().flat_map(|range| {
                let (top, left) = range.start().unwrap_or_default();
                range.used_cells().map(move |(row, column, value)| {
                    Ok((top as usize + row, left as usize + column, text(value.clone())))
                })
            })),
        };
        let (mut line, mut row) = (0, Cells::new());
        for next in cells {
            let (next_line, column, text) = next?;
            self.budget.spend(text.len())?;
            if next_line != line
                && !row.is_empty()
                && each(line + 1, std::mem::take(&mut row))?.is_break()
            {
                return Ok(());
            }
            if row.last().is_some_and(|&(last, _)| last >= column) || column >= limits::MOST_COLUMNS
            {
                return Err(damaged("its cells are out of place"));
            }
            line = next_line;
            row.extend(cell(column, &text));
        }
        if row.is_empty() { Ok(()) } else { each(line + 1, row).map(drop) }
    }
}

/// A sheet is read only to its last cell, and its checksum comes after that.
fn check_sums(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), ReadError> {
    (0..archive.len()).try_for_each(|index| {
        let mut part = archive.by_index(index).map_err(damaged)?;
        io::copy(&mut part, &mut io::sink()).map(drop).map_err(damaged)
    })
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
