//! A table whose numbers are numbers, and whose text is never a formula.

use rust_xlsxwriter::{Format, Worksheet, XlsxError};

use crate::svg::xml_safe;

/// The most that a cell holds, at two units a letter.
const LONGEST_TEXT: usize = 16_000;
const WIDEST_COLUMN: usize = 100;

#[derive(Clone)]
pub(super) enum Cell {
    Text(String),
    /// With how it is shown, if not as it is.
    Number(f64, Option<&'static str>),
    Empty,
}

impl Cell {
    pub(super) fn text(text: impl ToString) -> Self {
        Self::Text(xml_safe(&text.to_string()).chars().take(LONGEST_TEXT).collect())
    }

    pub(super) fn count(count: impl TryInto<u64>) -> Self {
        count.try_into().map_or(Self::Empty, |count| Self::Number(count as f64, None))
    }

    pub(super) fn share(share: Option<f64>) -> Self {
        share.map_or(Self::Empty, |share| Self::Number(share, Some("0.0%")))
    }

    pub(super) fn amount(amount: Option<f64>) -> Self {
        let shown = |amount: f64| (amount.fract() != 0.0).then_some("0.00");
        amount.map_or(Self::Empty, |amount| Self::Number(amount, shown(amount)))
    }
}

pub(super) struct Sheet {
    pub(super) name: &'static str,
    pub(super) header: Vec<String>,
    pub(super) rows: Vec<Vec<Cell>>,
}

impl Sheet {
    pub(super) fn new(name: &'static str, header: &[&str], rows: Vec<Vec<Cell>>) -> Self {
        Self { name, header: header.iter().map(|&name| name.to_owned()).collect(), rows }
    }

    pub(super) fn write(&self, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        sheet.set_name(self.name)?.set_freeze_panes(1, 1)?;
        for (column, name) in (0..).zip(&self.header) {
            let letters = self.rows.iter().map(|row| match row.get(usize::from(column)) {
                Some(Cell::Text(text)) => text.chars().count(),
                _ => 6,
            });
            let width = letters.fold(name.chars().count(), usize::max).min(WIDEST_COLUMN);
            sheet.set_column_width(column, width as f64 + 2.0)?;
            sheet.write_string_with_format(0, column, name, &Format::new().set_bold())?;
        }
        for (row, cells) in (1..).zip(&self.rows) {
            for (column, cell) in (0..).zip(cells) {
                match *cell {
                    Cell::Text(ref text) => sheet.write_string(row, column, text)?,
                    Cell::Number(number, None) => sheet.write_number(row, column, number)?,
                    Cell::Number(number, Some(shown)) => {
                        let format = Format::new().set_num_format(shown);
                        sheet.write_number_with_format(row, column, number, &format)?
                    }
                    Cell::Empty => continue,
                };
            }
        }
        Ok(())
    }
}
