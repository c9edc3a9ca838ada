//! A small workbook can unpack to any size, so it is measured before it is read.

use std::fmt::Display;
use std::io::{BufReader, Cursor};

use calamine::Dimensions;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::{ReadError, printable};

pub(super) const MOST_BYTES: u64 = 256 << 20;
pub(super) const MOST_COLUMNS: usize = 16_384;
const MOST_UNPACKED_BYTES: u64 = 1 << 30;
/// For a part that is held whole: the table of strings, the styles, all the sheets of an `.ods`.
const MOST_HELD_BYTES: u64 = 256 << 20;
/// Real sheets shrink to a hundredth at best. This holds past `SMALL_BYTES`.
const MOST_PACKING: u64 = 200;
const SMALL_BYTES: u64 = 32 << 20;
const MOST_CELLS: u64 = 20_000_000;
/// An `.ods` is held as a grid, empty cells and all.
const MOST_ODS_CELLS: u64 = 4_000_000;
const MOST_TEXT_BYTES: u64 = 256 << 20;

pub(super) type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Counts the cells that are read. Many can share one long string.
#[derive(Default)]
pub(super) struct Budget {
    cells: u64,
    bytes: u64,
}

impl Budget {
    pub(super) fn spend(&mut self, text_bytes: usize) -> Result<(), ReadError> {
        self.cells += 1;
        self.bytes += text_bytes as u64;
        check_cells(self.cells, MOST_CELLS)?;
        check_text(self.bytes)
    }
}

pub(super) fn damaged(cause: impl Display) -> ReadError {
    ReadError::DamagedWorkbook(printable(&cause.to_string()).chars().take(200).collect())
}

pub(super) fn check_file(bytes: &[u8]) -> Result<(), ReadError> {
    within(bytes.len() as u64, MOST_BYTES, || format!("is larger than {} MiB", MOST_BYTES >> 20))
}

/// Gives the unpacked size. The archive's reader refuses a part that is larger than it says.
pub(super) fn check_archive(archive: &mut Archive, packed: usize) -> Result<u64, ReadError> {
    let unpacks = |limit: u64| move || format!("unpacks to more than {} MiB", limit >> 20);
    let mut unpacked = 0_u64;
    for index in 0..archive.len() {
        let part = archive.by_index_raw(index).map_err(damaged)?;
        if part.encrypted() {
            return Err(ReadError::Password);
        }
        unpacked = unpacked.saturating_add(part.size());
        within(unpacked, MOST_UNPACKED_BYTES, unpacks(MOST_UNPACKED_BYTES))?;
        if !part.name_raw().starts_with(b"xl/worksheets/") {
            within(part.size(), MOST_HELD_BYTES, || {
                format!("has a part that {}", unpacks(MOST_HELD_BYTES)())
            })?;
        }
    }
    let most = SMALL_BYTES.max(MOST_PACKING * packed as u64);
    within(unpacked, most, || format!("unpacks to more than {MOST_PACKING} times its size"))?;
    Ok(unpacked)
}

/// A sheet says how far it reaches, but one stray cell stretches that. So it is believed only as
/// far as there are bytes for it.
pub(super) fn check_extent(
    Dimensions { start, end }: Dimensions,
    unpacked: u64,
) -> Result<(), ReadError> {
    const LEAST_CELL_BYTES: u64 = "<c><v>1</v></c>".len() as u64;
    let [rows, columns] = [(start.0, end.0), (start.1, end.1)]
        .map(|(first, last)| u64::from(last.saturating_sub(first)) + 1);
    check_cells(rows.saturating_mul(columns).min(unpacked / LEAST_CELL_BYTES), MOST_CELLS)
}

/// One cell of an `.ods` can say that it is repeated a million times. `each` is shown what is
/// measured, with the row and column of the latest cell.
pub(super) fn check_ods(
    archive: &mut Archive,
    mut each: impl FnMut(&Event, (u32, u32)),
) -> Result<(), ReadError> {
    if archive.index_for_name("encrypted-package").is_some() {
        return Err(ReadError::Password);
    }
    let Ok(content) = archive.by_name("content.xml") else { return Ok(()) };
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    let (mut grid, mut buffer) = (Grid::default(), Vec::new());
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer) {
            Ok(Event::Eof) => return Ok(()),
            Ok(event) => {
                match &event {
                    Event::Start(tag) | Event::Empty(tag) => grid.meet(tag),
                    Event::Text(text) => grid.add_text(text.len() as u64),
                    _ => {}
                }
                each(
                    &event,
                    [0, 1].map(|it| grid.read[it].saturating_sub(grid.repeats[it]) as u32).into(),
                );
            }
            // What cannot be measured is not read. An encrypted part is not XML.
            Err(error) => {
                drop(xml);
                return Err(if is_encrypted(archive) {
                    ReadError::Password
                } else {
                    damaged(error)
                });
            }
        }
        check_cells(grid.cells(), MOST_ODS_CELLS)?;
        check_text(grid.text_bytes)?;
    }
}

fn is_encrypted(archive: &mut Archive) -> bool {
    let manifest = archive.by_name("META-INF/manifest.xml").map(std::io::read_to_string);
    matches!(manifest, Ok(Ok(text)) if text.contains("encryption-data"))
}

/// The rectangles from each sheet's corner to its last cell with a value.
#[derive(Default)]
struct Grid {
    earlier_sheets: u64,
    /// Rows, then columns: how far the sheet is read, how far it has values, and how often the
    /// latest row and cell are repeated.
    read: [u64; 2],
    used: [u64; 2],
    repeats: [u64; 2],
    text_bytes: u64,
}

impl Grid {
    fn meet(&mut self, tag: &BytesStart) {
        let mut unchecked = tag.attributes();
        unchecked.with_checks(false);
        let attributes = || unchecked.clone().map_while(Result::ok);
        let count = |name: &str| {
            let found = attributes().find(|attribute| attribute.key.as_ref() == name);
            found
                .and_then(|attribute| attribute.value.parse::<u64>().ok())
                .unwrap_or(1)
                .min(1 << 24)
        };
        match tag.name().as_ref() {
            "table:table" => {
                let (earlier_sheets, text_bytes) = (self.cells(), self.text_bytes);
                *self = Self { earlier_sheets, text_bytes, ..Self::default() };
            }
            "table:table-row" => {
                self.repeats[0] = count("table:number-rows-repeated").max(1);
                self.read = [self.read[0] + self.repeats[0], 0];
            }
            "table:table-cell" | "table:covered-table-cell" => {
                self.repeats[1] = count("table:number-columns-repeated");
                self.read[1] += self.repeats[1];
                let is_content =
                    |name: &str| name.starts_with("office:") || name == "table:formula";
                for attribute in attributes().filter(|it| is_content(it.key.as_ref())) {
                    self.used = [self.read[0], self.used[1].max(self.read[1])];
                    self.add_text(attribute.value.len() as u64);
                }
            }
            "text:s" => self.add_text(count("text:c")),
            _ => {}
        }
    }

    fn add_text(&mut self, bytes: u64) {
        let copies = self.repeats[0] * self.repeats[1];
        self.text_bytes = self.text_bytes.saturating_add(bytes.saturating_mul(copies));
    }

    fn cells(&self) -> u64 {
        self.earlier_sheets.saturating_add(self.used[0].saturating_mul(self.used[1]))
    }
}

fn check_cells(cells: u64, most: u64) -> Result<(), ReadError> {
    within(cells, most, || format!("has more than {} million cells", most / 1_000_000))
}

fn check_text(bytes: u64) -> Result<(), ReadError> {
    within(bytes, MOST_TEXT_BYTES, || {
        format!("has more than {} MiB of text", MOST_TEXT_BYTES >> 20)
    })
}

fn within(amount: u64, most: u64, excess: impl FnOnce() -> String) -> Result<(), ReadError> {
    if amount <= most {
        return Ok(());
    }
    Err(ReadError::TooLarge(format!("the workbook {}; CSV may have any size", excess())))
}
