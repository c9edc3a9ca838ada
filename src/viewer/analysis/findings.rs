//! The solver's findings in words and on the board.

use pegline_engine::{Solution, Value};
use pegline_rules::counted;
use pegline_rules::pegs::Game;

use crate::viewer::action::Effects;
use crate::viewer::desk::Notice;
use crate::viewer::games::pegs::{self, playable_threats};
use crate::viewer::stage::{Advice, Spot, Staging};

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

/// Plays the win out, if there is one.
pub(super) fn forced_win(game: &Game, solution: &Solution) -> Effects {
    let won = solution.win().and_then(|win| {
        Game::from_moves(game.params(), game.moves().chain(win.line.iter().copied())).ok()
    });
    let reason = won.as_ref().and_then(unstoppable_threat).unwrap_or_default();
    let stage = won.map(|won| pegs::stage("Forced win", won).at(game.move_count()).playing());
    Effects::of(stage.map(|stage| Staging::Demonstrate(stage.marking_threats())))
        .and(Notice::info(value(game, solution) + &reason))
}

fn value(game: &Game, solution: &Solution) -> String {
    match &solution.value {
        Value::Win(win) => {
            let number = game.move_count() + win.plies();
            let soonest = if win.shortest { ", and no sooner" } else { "" };
            format!("Proven: {} wins by force on move {number}{soonest}.", win.winner)
        }
        Value::Draw => "Proven: best play draws.".to_owned(),
        Value::Unknown => format!(
            "No forced win within {} from here; beyond that it is open.",
            counted(solution.no_win_within, "move")
        ),
    }
}

/// Why the loser's last move could not help, as a sentence to follow another.
fn unstoppable_threat(won: &Game) -> Option<String> {
    let (winner, number) = (won.winner()?, won.length().checked_sub(2)?);
    let loser = winner.opponent();
    (playable_threats(&won.truncated(number), winner) > 1).then(|| {
        format!(" Move {number} threatens two rows at once, and {loser} can block only one.")
    })
}
