//! What a match prints.

use std::io::{self, Write};

use pegline_lab::{Estimate, MatchResult, Outcomes};
use pegline_rules::counted;
use pegline_rules::pegs::Params;
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Summary<'a> {
    board: String,
    games: u64,
    distinct: u64,
    #[serde(flatten)]
    outcomes: Outcomes,
    score: Option<Estimate>,
    #[serde(skip)]
    black_score: Option<Estimate>,
    players: [Side<'a>; 2],
    partial: bool,
}

#[derive(Serialize)]
struct Side<'a> {
    name: &'a str,
    wins: u32,
    forfeits: u32,
    moves: u64,
    seconds: f64,
}

impl<'a> Summary<'a> {
    pub(super) fn of(
        board: Params,
        names: [&'a str; 2],
        result: MatchResult,
        partial: bool,
    ) -> Self {
        let players = [0, 1].map(|side| Side {
            name: names[side],
            wins: result.wins[side],
            forfeits: result.forfeits[side],
            moves: result.moves[side],
            seconds: result.processor_time[side].as_secs_f64(),
        });
        let (outcomes, score) = (result.outcomes, result.score());
        Self {
            board: board.name(),
            games: outcomes.games(),
            distinct: result.distinct,
            outcomes,
            score,
            black_score: result.black_score(),
            players,
            partial,
        }
    }

    pub(super) fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let partial = if self.partial { " PARTIAL: stopped before the end." } else { "" };
        writeln!(out, "{} on {}.{partial}", counted(self.games, "game"), self.board)?;
        if self.distinct < self.games {
            writeln!(
                out,
                "Only {} of them differ, and the intervals rest on those.",
                self.distinct
            )?;
        }
        let Some((score, black_score)) = self.score.zip(self.black_score) else {
            return Ok(());
        };
        let ([first, second], Outcomes { black, white, draws }) = (&self.players, self.outcomes);
        let tally = |won, lost| format!("{won} won, {draws} drawn, {lost} lost");
        let (against, own) = (second.name, tally(first.wins, second.wins));
        writeln!(out, "{} scores {} against {against}: {own}.", first.name, share(score))?;
        writeln!(out, "Black scores {}: {}.", share(black_score), tally(black, white))?;
        for Side { name, forfeits, moves, seconds, .. } in &self.players {
            write!(
                out,
                "{name} used {seconds:.2} s of processor time for {}",
                counted(*moves, "move")
            )?;
            match forfeits {
                0 => writeln!(out, "."),
                _ => writeln!(out, ", and forfeited {}.", counted(*forfeits, "game")),
            }?;
        }
        Ok(())
    }
}

fn share(Estimate { value, low, high }: Estimate) -> String {
    format!("{:.1}% (95% interval {:.1} to {:.1})", 100.0 * value, 100.0 * low, 100.0 * high)
}
