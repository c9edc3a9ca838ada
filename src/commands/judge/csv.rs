use std::io::Write;

use pegline_records::pegs::Verdict;
use pegline_rules::pegs::Params;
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
            result: match summary.verdict {
                Verdict::Won(win) => win.winner.name(),
                Verdict::FullBoard => "full board",
                Verdict::Abandoned => "abandoned",
                Verdict::Invalid => "invalid",
            },
            winning_move: victory.map(|win| win.move_number),
            moves_after_win: victory.map(|win| win.moves_after),
            row_kind: victory.map(|win| win.row_kind.to_string()),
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
        let last = LastColumns { board: game.record.params().map(Params::name) };
        line.serialize((Row::of(game), MissColumns::of(game.record), last))?;
        self.has_header = true;
        Ok(out.write_all(&line.into_inner()?)?)
    }
}

/// Keeps a spreadsheet from running users' text as a formula.
fn as_text(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{text}")
}
