//! The engine's findings in words and on the board.

use pegline_engine::{Annotation, Candidate, Mistake, Review, Solution, Value};
use pegline_records::pegs::Record;
use pegline_rules::counted;
use pegline_rules::pegs::{Colour, Game, Peg};

use crate::viewer::action::Effects;
use crate::viewer::desk::Notice;
use crate::viewer::stage::{Advice, Spot, Worth};
use crate::viewer::variations::Exploring;

pub(super) fn hint(game: &Game, solution: &Solution) -> (String, Option<Advice>) {
    let line = match solution.win() {
        Some(win) if win.winner == game.to_move() => win.line.clone(),
        // A losing side is told its move, not shown how it loses.
        Some(win) => win.line.iter().copied().take(1).collect(),
        None => solution.best.into_iter().collect(),
    };
    let advice = line.first().map(|peg| format!("Try {peg}. ")).unwrap_or_default();
    let line = line.into_iter().map(Spot::from).collect();
    (advice + &value(game, solution), Advice::following(game.move_count(), line))
}

/// Starts through the win, if there is one.
pub(super) fn forced_win(game: &Game, solution: &Solution) -> Effects {
    let walk = solution.win().and_then(|win| walk(game, &win.line));
    Effects::of(walk).and(Notice::info(value(game, solution)).about_the_sides())
}

pub(super) fn walk(from: &Game, line: &[Peg]) -> Option<Exploring> {
    let won = continued(from, line).filter(|_| !line.is_empty())?;
    Some(Exploring::Walk(won.into(), from.move_count()))
}

pub(super) fn continued(from: &Game, line: &[Peg]) -> Option<Game> {
    let mut game = from.clone();
    line.iter().all(|&peg| game.play(peg).is_ok()).then_some(game)
}

pub(super) fn worth(candidate: &Candidate, mover: Colour) -> Worth {
    match &candidate.value {
        Value::Win(win) if win.winner == mover => Worth::Win(win.plies()),
        Value::Win(win) => Worth::Loss(win.plies()),
        Value::Draw => Worth::Draw,
        Value::Unknown => {
            let lead = candidate.advantage * if mover == Colour::Black { 1.0 } else { -1.0 };
            // Certainty is for proofs.
            Worth::Chance((50.0 + 50.0 * lead).round().clamp(1.0, 99.0) as u8)
        }
    }
}

pub(super) fn explain(game: &Game, mistake: &Annotation) -> Option<String> {
    let better = game.truncated(mistake.move_number - 1).landing(mistake.better).ok()?;
    let mover = game.params().rules().mover_of(mistake.move_number);
    let deed = match mistake.kind {
        Mistake::MissedWin => "misses a win at",
        Mistake::MissedBlock => "fails to block at",
        _ => "blunders; better was",
    };
    let basis = if mistake.proven { "proven" } else { "estimated" };
    Some(format!("{mover} {deed} {better} ({basis})."))
}

/// Each mistake gets a note, and its better move and its punishment become variations.
pub(super) fn write_into(record: &mut Record, game: &Game, review: &Review) {
    for mistake in &review.annotations {
        let [before, after] = [1, 0].map(|back| game.truncated(mistake.move_number - back));
        let better = if mistake.line.is_empty() { &[mistake.better][..] } else { &mistake.line };
        let lines = [continued(&before, better), continued(&after, &mistake.refutation)];
        lines.iter().flatten().for_each(|line| record.add_line(line));
        let line = Vec::from_iter(after.moves());
        let note = record.note(&line);
        if let Some(finding) = explain(game, mistake).filter(|it| !note.contains(it)) {
            record.set_note(&line, &format!("{note}\n{finding}"));
        }
    }
}

fn value(game: &Game, solution: &Solution) -> String {
    match &solution.value {
        Value::Win(win) => {
            let number = game.move_count() + win.plies();
            let soonest = if win.shortest { ", and no sooner" } else { "" };
            format!("Proven: {} wins by force on move {number}{soonest}.", win.winner)
        }
        Value::Draw => "Proven: best play draws.".to_owned(),
        Value::Unknown if game.score().is_some() => "Nothing is proven from here.".to_owned(),
        Value::Unknown => format!(
            "No forced win within {} from here; beyond that it is open.",
            counted(solution.no_win_within, "move")
        ),
    }
}
