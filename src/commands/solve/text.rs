use std::io::{self, Write};

use pegline_engine::{Candidate, Solution, Value};
use pegline_rules::counted;
use pegline_rules::pegs::{Game, Rule};

use super::Findings;
use crate::commands::printing::written;

pub(super) fn write(out: &mut impl Write, game: &Game, findings: &Findings) -> io::Result<()> {
    solution(out, game, &findings.solution)?;
    if game.params().rules().has(Rule::Swap) {
        writeln!(out, "Swap:      all this is said of the colours, whoever ends up with them")?;
    }
    if let Some(candidates @ [_, ..]) = findings.candidates.as_deref() {
        writeln!(out, "Moves, best first:")?;
        for candidate in candidates {
            writeln!(out, "  {}  {}", written(&[candidate.peg]), prospect(candidate))?;
        }
    }
    if let Some(proof) = &findings.proof {
        let positions = counted(proof.positions, "position");
        match findings.solution.value {
            _ if proof.complete => writeln!(out, "Proof:     complete, with {positions}"),
            Value::Draw => writeln!(out, "Proof:     none, since only a win has a strategy"),
            Value::Win(_) => {
                writeln!(out, "Proof:     {positions} so far; run this again to go on")
            }
            Value::Unknown => {
                writeln!(out, "Proof:     the search is saved; run this again to go on")
            }
        }?;
    }
    Ok(())
}

fn prospect(candidate: &Candidate) -> String {
    match &candidate.value {
        Value::Win(win) => {
            let at_most = if win.shortest { "" } else { "at most " };
            format!("{} wins in {at_most}{}", win.winner, counted(win.plies(), "move"))
        }
        Value::Draw => "Draw".to_owned(),
        Value::Unknown => format!("{} for Black, an estimate", signed(candidate.advantage)),
    }
}

fn solution(out: &mut impl Write, game: &Game, solution: &Solution) -> io::Result<()> {
    let Some(best) = solution.best else {
        match game.win() {
            Some(win) => writeln!(out, "{} has won, on move {}.", win.colour(), win.move_number()),
            None => writeln!(out, "Draw: the board is full."),
        }?;
        let score =
            |[black, white]: [usize; 2]| writeln!(out, "Rows:      Black {black}, White {white}");
        return game.score().map_or(Ok(()), score);
    };
    let bound = counted(solution.no_win_within, "move");
    match &solution.value {
        Value::Win(win) => {
            let (moves, end) = (counted(win.plies(), "move"), game.move_count() + win.plies());
            if win.shortest {
                writeln!(out, "{} wins in {moves}, on move {end}, and no sooner.", win.winner)?;
            } else {
                writeln!(out, "{} wins in at most {moves}, by move {end}.", win.winner)?;
                writeln!(out, "Proven:    no forced win within {bound}")?;
            }
            writeln!(out, "Line:      {}", written(&win.line))?;
        }
        Value::Draw => writeln!(out, "Draw: neither side can force a win.")?,
        Value::Unknown => {
            if game.params().rules().row_effect().ends_game() {
                writeln!(out, "Unknown: no forced win for either side within {bound}.")?;
            } else {
                writeln!(out, "Unknown: the search did not reach the full board.")?;
            }
            writeln!(out, "Estimate:  {} for Black, from -1 to +1", signed(solution.advantage))?;
        }
    }
    writeln!(out, "Best move: {}", written(&[best]))?;
    writeln!(out, "Searched:  {} positions, to depth {}", solution.nodes, solution.depth)
}

fn signed(advantage: f32) -> String {
    format!("{advantage:+.2}").replace("-0.00", "+0.00")
}
