//! `.pegs` files.

use std::io::{self, BufWriter, Write};

use pegline_rules::pegs::Colour;

use super::moves::written;
use super::tag_name;
use crate::pegs::layout::is_left_out;
use crate::pegs::typed::braced;
use crate::pegs::{Record, Verdict};
use crate::printable;

pub(super) fn write(out: impl Write, records: &[Record]) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    for (index, record) in records.iter().enumerate() {
        let (board, problem) = (record.params().map(|it| it.name()), record.error());
        let known = [
            ("Title", record.title()),
            ("Board", board.as_deref().or(Some("unknown"))),
            ("Black", record.player(Colour::Black)),
            ("White", record.player(Colour::White)),
            ("Date", record.date()),
            ("Result", problem.and(Some("invalid"))),
            ("Problem", problem.map(|error| error.cause())),
        ];
        if index > 0 {
            writeln!(out)?;
        }
        let known = known.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?)));
        for (name, value) in known.chain(record.tags().map(|(name, value)| (tag_name(name), value)))
        {
            let name = name.replace(['"', '[', ']', '{', ','], "_");
            let value = printable(value).replace('\\', "\\\\").replace('"', "\\\"");
            let guard = if is_left_out(&value) { " " } else { "" };
            writeln!(out, "[{name} \"{value}{guard}\"]")?;
        }
        writeln!(out)?;
        for (_, note) in record.notes().take_while(|&(number, _)| number == 0) {
            writeln!(out, "{}", braced(note))?;
        }
        let result = match record.summary().verdict {
            Verdict::Won(win) => ["1-0", "0-1"][win.winner.index()],
            Verdict::FullBoard => "1/2-1/2",
            Verdict::Abandoned | Verdict::Invalid => "*",
        };
        writeln!(out, "{}", [&written(record, true), result].join(" ").trim_start())?;
    }
    out.flush()
}
