use std::io::Write;

use pegline_records::pegs::guard_formula;
use pegline_rules::pegs::{Colour, Params};
use serde::Serialize;

use super::Judged;
use super::misses::MissColumns;

/// The first columns, in order.
#[derive(Serialize)]
struct Row {
    game: usize,
    title: Option<String>,
    n: Option<usize>,
    m: Option<usize>,
    moves_recorded: usize,
    result: &'static str,
    winning_move: Option<usize>,
    moves_after_win: Option<usize>,
    row_kind: Option<String>,
    loser_row_move: Option<usize>,
    file: Option<String>,
    problem: Option<String>,
}

impl Row {
    fn of(game: &Judged) -> Self {
        let record = game.record;
        let summary = record.summary();
        let victory = summary.victory();
        Self {
            game: game.number,
            title: record.title().map(as_text),
            n: record.params().and_then(Params::cube_side),
            m: record.params().map(|params| params.m()),
            moves_recorded: summary.moves,
            result: summary.verdict.name(),
            winning_move: victory.map(|win| win.move_number),
            moves_after_win: victory.map(|win| win.moves_after),
            row_kind: victory.and_then(|win| win.row_kind).map(|kind| kind.to_string()),
            loser_row_move: victory.and_then(|win| win.loser_row_move),
            file: game.file.map(as_text),
            problem: record.error().or(record.warning()).map(ToString::to_string),
        }
    }
}

/// New columns go at the end, where they move no other.
#[derive(Serialize)]
struct LastColumns {
    board: Option<String>,
    black: Option<String>,
    white: Option<String>,
    date: Option<String>,
}

impl LastColumns {
    fn of(&Judged { record, .. }: &Judged) -> Self {
        let [black, white] = Colour::ALL.map(|colour| record.player(colour).map(as_text));
        let (board, date) = (record.params().map(Params::name), record.date().map(as_text));
        Self { board, black, white, date }
    }
}

#[derive(Default)]
pub(super) struct Table {
    has_header: bool,
}

impl Table {
    pub(super) fn write(&mut self, out: &mut impl Write, game: &Judged) -> anyhow::Result<()> {
        // Through a buffer, because the CSV writer would flush `out` and hide a closed pipe.
        let mut line = csv::WriterBuilder::new()
            .has_headers(!self.has_header)
            .buffer_capacity(256)
            .from_writer(Vec::new());
        line.serialize((Row::of(game), MissColumns::of(game.record), LastColumns::of(game)))?;
        self.has_header = true;
        Ok(out.write_all(&line.into_inner()?)?)
    }
}

fn as_text(text: &str) -> String {
    guard_formula(text).into_owned()
}
