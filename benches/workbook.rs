//! `pegline judge` on workbooks with a row a move, as play-testers keep them.

mod support;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::Result;
use pegline_rules::pegs::Params;
use rust_xlsxwriter::Workbook;
use support::{peak_megabytes, random_log};

const RUNS: usize = 3;
const HEADER: [&str; 8] = ["Game", "Size", "In a row", "Move", "X", "Y", "Black", "White"];

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("log.xlsx");
    for rows in [10_000, 100_000, 1_000_000] {
        write_workbook(&path, rows)?;
        let mut judge = Command::new(env!("CARGO_BIN_EXE_pegline"));
        judge.arg("judge").arg(&path).stdout(Stdio::null());
        let (mut seconds, mut peak) = (f64::MAX, f64::NAN);
        for _ in 0..RUNS {
            let start = Instant::now();
            peak = peak_megabytes(&mut judge.spawn()?).unwrap_or(peak);
            seconds = seconds.min(start.elapsed().as_secs_f64());
        }
        println!("{rows:9} rows {seconds:6.2} s {peak:6.1} MB");
    }
    Ok(())
}

fn write_workbook(path: &Path, rows: u32) -> Result<()> {
    let params = Params::default();
    let length = params.cell_count() as u32;
    let log = random_log(params, rows.div_ceil(length) as usize);
    let moves = log.lines().filter_map(|line| {
        let (x, y) = line.split_once(' ')?;
        x.parse().ok().zip(y.parse().ok())
    });
    let mut book = Workbook::new();
    let sheet = book.add_worksheet().write_row(0, 0, HEADER)?;
    for (row, (x, y)) in (0..rows).zip(moves) {
        sheet.write_row(row + 1, 0, [row / length + 1, 4, 4, row % length + 1, x, y])?;
        sheet.write_row(row + 1, 6, ["Tester A", "Tester B"])?;
    }
    Ok(book.save(path)?)
}
