//! The pieces that a study is printed with.

use std::io::{self, Write};

use clap::builder::styling::Style;

const PAGE_WIDTH: usize = 100;

/// Aligns columns to the right, and leaves out those that are empty.
pub(super) fn table(
    out: &mut impl Write,
    header: Vec<String>,
    rows: Vec<Vec<String>>,
) -> io::Result<()> {
    let width = |(column, name): (usize, &String)| {
        let widest = rows.iter().map(|row| row[column].chars().count()).max()?;
        (widest > 0).then(|| (column, widest.max(name.chars().count())))
    };
    let columns: Vec<_> = header.iter().enumerate().filter_map(width).collect();
    for row in [&header].into_iter().chain(&rows) {
        let cells = columns.iter().map(|&(column, width)| format!("{:>width$}", row[column]));
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}

pub(super) fn heading(out: &mut impl Write, title: &str) -> io::Result<()> {
    let bold = Style::new().bold();
    writeln!(out, "\n{bold}{title}{bold:#}")
}

pub(super) fn paragraph(out: &mut impl Write, bullet: &str, text: &str) -> io::Result<()> {
    let indent = " ".repeat(bullet.len());
    let layout =
        textwrap::Options::new(PAGE_WIDTH).initial_indent(bullet).subsequent_indent(&indent);
    writeln!(out, "{}", textwrap::fill(text, layout))
}
