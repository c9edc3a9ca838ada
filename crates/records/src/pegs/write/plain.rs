use std::io::{self, BufWriter, Write};

use super::moves::written;
use crate::pegs::Record;
use crate::printable;

/// Writes games in the plain format, ending with `0 0 0`, and says how many it wrote.
///
/// That format has no place for titles, broken games or games without a move, so they are left out.
pub fn write_plain<'a>(
    out: impl Write,
    records: impl IntoIterator<Item = &'a Record>,
) -> io::Result<usize> {
    write(out, records.into_iter().map(|record| (None, record)))
}

/// Like [`write_plain`], with each title on a line above its game. Pegline reads that back, if
/// the title starts with a word; the contest's readers do not. A broken game becomes a comment.
pub fn write_titled<'a>(
    out: impl Write,
    records: impl IntoIterator<Item = &'a Record>,
) -> io::Result<usize> {
    write(out, records.into_iter().map(|record| (record.title(), record)))
}

fn write<'a>(
    out: impl Write,
    records: impl Iterator<Item = (Option<&'a str>, &'a Record)>,
) -> io::Result<usize> {
    let mut out = BufWriter::new(out);
    let mut count = 0;
    for (title, record) in records {
        if let Some((title, fault)) = title.zip(record.error()) {
            let moves = written(record, false);
            writeln!(
                out,
                "# {}",
                printable(&format!("{title}: {}; moves: {moves}", fault.cause()))
            )?;
        }
        let sound = record.is_sound() && !record.moves().is_empty();
        let Some(params) = record.params().filter(|_| sound) else { continue };
        if let Some(title) = title {
            writeln!(out, "{}", printable(title))?;
        }
        writeln!(out, "{} {} {}", params.size_name(), params.m(), record.moves().len())?;
        for [x, y] in record.moves().iter().map(|peg| peg.counted_from_one()) {
            writeln!(out, "{x} {y}")?;
        }
        count += 1;
    }
    writeln!(out, "0 0 0")?;
    out.flush()?;
    Ok(count)
}
