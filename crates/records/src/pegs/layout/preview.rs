//! The start of a log as a person would see it in a spreadsheet, however well it reads.

use super::decide::Layout;
use super::delimited::Delimiter;
use super::table::{Cells, header};
use super::workbook;
use crate::lexer::{Input, Line};
use crate::pegs::entry::Columns;
use crate::pegs::{Options, Role};
use crate::{ReadError, printable};

/// So many lines are searched for a header.
const MOST_LINES: usize = 60;
const MOST_ROWS: usize = 5;
const MOST_COLUMNS: usize = 40;
const MOST_CHARS: usize = 200;

/// The first rows of a log, and what its columns would be taken for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    /// The sheets, if it is a workbook.
    pub sheets: Vec<String>,
    /// The names of the columns or JSON keys, each with its role. Empty if the log has none.
    pub columns: Vec<(String, Option<Role>)>,
    /// A cell for each column, or else whole lines.
    pub rows: Vec<Vec<String>>,
}

impl Preview {
    /// `bytes` may be only the start of a text file.
    pub fn of(bytes: &[u8], options: &Options) -> Result<Self, ReadError> {
        let Input::Text(mut source) = Input::open(bytes, options.encoding)? else {
            return Self::of_workbook(bytes, options);
        };
        let layout = Layout::of(&mut source, options)?;
        let lines = source.complete_head()?.lines().filter(|line| !line.text.trim().is_empty());
        let lines = Vec::from_iter(lines.take(MOST_LINES));
        let table = Self::of_rows(&rows(&lines, layout), options);
        Ok(table.unwrap_or_else(|| Self::of_lines(lines.into_iter().map(|line| line.text))))
    }

    fn of_workbook(bytes: &[u8], options: &Options) -> Result<Self, ReadError> {
        let (sheets, rows) = workbook::first_rows(bytes, options)?;
        let line = |cells: &Cells| Vec::from_iter(cells.iter().map(|it| &*it.1)).join("  ");
        let table = Self::of_rows(&rows, options);
        Ok(Self { sheets, ..table.unwrap_or_else(|| Self::of_lines(rows.iter().map(line))) })
    }

    fn of_lines(lines: impl Iterator<Item = String>) -> Self {
        let rows = lines.take(MOST_ROWS).map(|line| vec![shortened(&line)]).collect();
        Self { rows, ..Self::default() }
    }

    fn of_rows(rows: &[Cells], options: &Options) -> Option<Self> {
        let is_name = |text: &str| text.starts_with(|c: char| c.is_alphabetic() || c == '#');
        let is_move = |text: &str| text.chars().nth(1).is_some_and(|c| c.is_ascii_digit());
        let could_be = |cells: &Cells| {
            cells.len() > 1
                && cells.iter().all(|(_, text)| is_name(text))
                && !cells.iter().all(|(_, text)| is_move(text))
        };
        let widest = || {
            let candidates = rows.iter().enumerate().filter(|(_, cells)| could_be(cells));
            candidates.min_by_key(|(_, cells)| std::cmp::Reverse(cells.len())).map(|(at, _)| at)
        };
        let at = rows.iter().position(|cells| header(cells, options).is_some()).or_else(widest)?;
        let names = rows[at].iter().map(|(index, name)| (*index, &**name));
        let mut columns = Columns::of(names, None, options).all;
        columns.truncate(MOST_COLUMNS);
        let row = |cells: &Cells| {
            let cell = |index| cells.iter().find(|it| it.0 == index).map(|it| shortened(&it.1));
            columns.iter().map(|column| cell(column.index).unwrap_or_default()).collect()
        };
        Some(Self {
            sheets: Vec::new(),
            rows: rows[at + 1..].iter().take(MOST_ROWS).map(row).collect(),
            columns: columns.iter().map(|column| (column.name.to_string(), column.role)).collect(),
        })
    }
}

fn rows(lines: &[Line], layout: Layout) -> Vec<Cells> {
    let reach =
        |it: &Delimiter| lines.iter().map(|line| it.filled(&line.text).min(2)).sum::<usize>();
    let delimiter = match layout {
        Layout::Json(_) => {
            return keys_and_values(&String::from_iter(lines.iter().map(|it| &*it.text)));
        }
        Layout::Table(heading) => Some(heading.delimiter),
        // The one that splits most lines. Of equals a comma is the least likely: moves have them.
        Layout::Refused(ReadError::UnclearColumns(_)) => {
            Delimiter::SEPARATORS.into_iter().max_by_key(reach)
        }
        _ => None,
    };
    let cells = |line: &Line| {
        let cells = delimiter.into_iter().flat_map(|it| it.names(&line.text));
        cells.map(|(index, text)| (index, text.to_owned())).collect()
    };
    lines.iter().map(cells).collect()
}

/// The keys that the start of a JSON text has, over the first value of each. The text may be cut
/// short, so each value is parsed by itself.
fn keys_and_values(json: &str) -> Vec<Cells> {
    let (mut keys, mut values) = (Cells::new(), Cells::new());
    for (end, _) in json.match_indices("\":").take(MOST_LINES * MOST_COLUMNS) {
        let key = json[..end].rsplit('"').next().unwrap_or_default();
        if keys.iter().all(|(_, known)| known != key) {
            let mut rest = serde_json::Deserializer::from_str(&json[end + 2..]);
            let value: Result<serde_json::Value, _> = serde::Deserialize::deserialize(&mut rest);
            values.push((keys.len(), value.map_or("…".to_owned(), |value| value.to_string())));
            keys.push((keys.len(), key.to_owned()));
        }
    }
    vec![keys, values]
}

fn shortened(text: &str) -> String {
    printable(&String::from_iter(text.chars().take(MOST_CHARS)))
}
