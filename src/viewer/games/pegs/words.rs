//! A peg game in words.

use pegline_rules::counted;
use pegline_rules::pegs::{Cell, Colour, Game, Params, RowEffect, Rules};

use super::census::Census;
use super::paint::paint_ball;
use super::position::Position;
use crate::look::Ending;
use crate::viewer::palette;
use crate::viewer::stage::{Caption, Tone, TurnLine};

pub(super) fn caption(position: &Position) -> Caption {
    let (game, ending) = (&position.landed, position.sight.ending);
    let is_last = game.move_count() == position.whole.move_count();
    let (overruling, headline) = (ending.overrules(game, is_last), ending.headline(game, is_last));
    let (moves, params) = (counted(game.move_count(), "move"), game.params());
    let so_far = format!("{moves} on {}", params.plain());
    let rows = pegline_report::shown_rows(game);
    let (detail, tone) = match (game.win(), ending) {
        (_, Ending::Broken(cause)) if overruling.is_some() => (cause.clone(), Tone::Broken),
        (Some(_), _) => (rows.unwrap_or_else(|| format!("After {so_far}")), Tone::Won),
        _ if game.is_over() || overruling.is_some() => match game.score() {
            Some(score) => {
                (format!("{} after {so_far}", pegline_report::scores(score)), Tone::Ended)
            }
            None => (format!("No row in {so_far}"), Tone::Ended),
        },
        _ => {
            let told = rows.or_else(|| position.tactic().map(|tactic| tactic.sentence()));
            (told.unwrap_or_else(|| format!("After {so_far}")), Tone::Running)
        }
    };
    // A fault quotes the log.
    let sides = position.sight.sides();
    let detail = if tone == Tone::Broken { detail } else { sides.say(detail) };
    Caption { headline: sides.say(headline), detail, tone }
}

pub(super) fn heat_caption(board: Params) -> Caption {
    let census = Census::of(board);
    let (fewest, most) = census.range.clone().into_inner();
    Caption {
        headline: format!("{} on {board}", counted(census.total(), "possible row")),
        detail: format!(
            "Through a cell: from {fewest}, small and dark, to {most}, large and light"
        ),
        tone: Tone::Running,
    }
}

pub(super) fn commentary(position: &Position) -> String {
    let (game, sight) = (&position.begun, position.sight);
    let Some(cell) = game.balls().last() else {
        return "Black begins.".into();
    };
    if let Some(tactic) = position.tactic() {
        return tactic.sentence();
    }
    let (number, rules) = (game.move_count(), game.params().rules());
    let (mover, effect) = (rules.mover_of(number), rules.row_effect());
    match game.win() {
        _ if let Some(score) = game.score() => {
            let deed = if game.rows_to_show().is_empty() {
                "drops a ball to"
            } else {
                "completes a row at"
            };
            format!("{mover} {deed} {cell}. Rows: {}.", pegline_report::scores(score))
        }
        _ if game.is_swapped() && number == rules.first_turn(Colour::Black) => {
            format!("{mover} drops a ball to {cell}, and the other player takes {mover} over.")
        }
        Some(win) if win.move_number() == number && effect == RowEffect::Loses => {
            format!("{mover} completes a row at {cell}, and loses.")
        }
        Some(win) if win.move_number() == number => {
            format!("{mover} completes a row at {cell}.")
        }
        Some(_) if !position.late_rows().is_empty() => {
            format!("{mover}'s row of move {number} comes too late: it is ignored.")
        }
        Some(win) => {
            format!("Move {number} is ignored: the game ended on move {}.", win.move_number())
        }
        None => {
            // In a game under way, the threats are the players' to find.
            let tells = *sight.ending != Ending::Open;
            let threat = match if tells { playable_threats(game, mover) } else { 0 } {
                0 => "",
                1 if effect == RowEffect::Loses => ", and must keep off one peg",
                _ if effect == RowEffect::Loses => ", and must keep off several pegs",
                1 => ", threatening a row",
                _ => ", threatening more rows than one ball can block",
            };
            format!("{mover} drops a ball to {cell}{threat}.")
        }
    }
}

pub(super) fn tooltip(position: &Position) -> Option<String> {
    let cell = position.pointed_cell()?;
    if position.sight.overlays.heat {
        let rows = Census::of(position.whole.params()).through(cell);
        return Some(format!("{cell} lies on {}", counted(rows, "row")));
    }
    let drop = position.preview().map(|(landing, colour)| match position.worth(landing.peg()) {
        Some(worth) => format!("{colour} at {landing} {}", worth.in_words()),
        None => format!("Drop {colour}'s ball to {landing}"),
    });
    Some(match (position.pointed_move(), drop) {
        (Some(number), Some(drop)) => format!("{cell}, move {number}\n{drop}"),
        (Some(number), None) if position.click_seeks() => {
            format!("{cell}, move {number}\nClick to go to that move")
        }
        (Some(number), None) => format!("{cell}, move {number}"),
        (None, Some(drop)) => drop,
        (None, None) => cell.to_string(),
    })
}

pub(crate) fn move_line(
    ball: Cell,
    number: usize,
    winning_move: Option<usize>,
    rules: Rules,
) -> TurnLine {
    let is_ignored = winning_move.is_some_and(|win| number > win);
    let remark = match winning_move {
        Some(_) if is_ignored => Some(("ignored".to_owned(), palette::DIM_TEXT)),
        Some(win) if win == number => match rules.row_effect() {
            RowEffect::Wins => Some(("wins".to_owned(), palette::ACCENT)),
            RowEffect::Loses => Some(("loses".to_owned(), palette::ACCENT)),
            RowEffect::Scores | RowEffect::Costs => None,
        },
        _ => None,
    };
    TurnLine {
        badge: Some(Box::new(move |painter, at| {
            paint_ball(painter, at, 5.5, rules.mover_of(number))
        })),
        text: ball.to_string(),
        remark,
        is_ignored,
    }
}

/// On how many pegs `colour` could complete a row with its next ball.
fn playable_threats(game: &Game, colour: Colour) -> usize {
    game.threats().filter(|threat| threat.playable && threat.colour == colour).count()
}

pub(super) fn misses_caption() -> Caption {
    let detail =
        "Wins and blocks that were not played there. Redder is a greater share of the chances.";
    Caption { headline: "Where rows get missed".into(), detail: detail.into(), tone: Tone::Ended }
}
