//! One board's figures in a designer's words.

use std::time::Duration;

use pegline_lab::{Band, Lead, Standing, Study, percent};
use pegline_rules::counted;
use pegline_rules::pegs::{Colour, Flaws, Params};

use crate::svg::xml_safe;

/// How far from even the first player's score may lie on a fair board.
pub(super) const FAIR: f64 = 0.07;
/// With more draws than this, the first player's wins alone would mislead.
const FEW_DRAWS: f64 = 0.05;

/// What the board is called everywhere: its shape and rules, after the designer's name for it.
pub fn board_name(study: &Study, board: Params) -> String {
    match xml_safe(study.candidates.name(board)).trim() {
        "" => board.to_string(),
        name => format!("“{name}” {board}"),
    }
}

/// `first` or `second`, for whoever begins with `colour`.
pub(super) fn ordinal(colour: Colour) -> &'static str {
    if colour == Colour::Black { "first" } else { "second" }
}

/// `about 7 minutes`.
pub fn duration(minutes: f64) -> String {
    match minutes {
        ..0.75 => "under a minute".to_owned(),
        _ => format!("about {}", counted(minutes.round() as u64, "minute")),
    }
}

/// How long some work will take: `a few seconds`, `about 3 minutes`.
pub fn wait(time: Duration) -> String {
    match time.as_secs() {
        ..8 => "a few seconds".to_owned(),
        seconds @ ..55 => format!("about {} seconds", (seconds + 5) / 10 * 10),
        seconds @ ..7200 => format!("about {}", counted((seconds + 30) / 60, "minute")),
        seconds => format!("about {} hours", seconds.saturating_add(1800) / 3600),
    }
}

/// `13 cm`, or `12.5 cm`.
pub fn centimetres(millimetres: f64) -> String {
    format!("{} cm", millimetres.round() / 10.0)
}

/// `The first player wins 53% of games.`
pub fn fairness(&Standing { wins: [first, second], .. }: &Standing) -> String {
    match (first + second, [first, second].map(percent)) {
        (0.0, _) => "Nobody wins: every game is drawn.".to_owned(),
        (won, [first, _]) if won >= 1.0 - FEW_DRAWS => {
            format!("The first player wins {first} of games.")
        }
        (_, [first, second]) => format!(
            "The first player wins {first} of games and the second {second}; the rest are drawn."
        ),
    }
}

/// The first and the second player's wins in a hundred games: `53 : 45`.
pub fn split(standing: &Standing) -> String {
    standing.wins.map(super::points).join(" : ")
}

/// How long a game lasts, and what has to be made.
pub fn size(study: &Study, standing: &Standing) -> String {
    let size = standing.size;
    format!(
        "A game takes {}: {} at {} each. The box needs {}, and the base is {} wide.",
        duration(size.minutes),
        counted(standing.moves.round() as u64, "move"),
        counted(u64::from(study.weights.seconds_a_move), "second"),
        counted(u64::from(size.balls), "ball"),
        centimetres(size.base_mm)
    )
}

/// A sentence, unless the shape is sound.
pub fn flaws(Flaws { separate_games, idle_pegs }: Flaws) -> Option<String> {
    let apart = (separate_games > 1)
        .then(|| format!("It falls into {separate_games} separate games, which no row joins."));
    let idle = match idle_pegs {
        0 => None,
        1 => Some("One of its pegs lies in no row.".to_owned()),
        pegs => Some(format!("{pegs} of its pegs lie in no row.")),
    };
    apart.into_iter().chain(idle).reduce(|one, other| format!("{one} {other}"))
}

/// Whose games the figures come from.
pub fn tried_by(band: Band) -> &'static str {
    match band {
        Band::Beginners => "Only simulated beginners have played it.",
        Band::Practised => "Simulated players up to practised ones have played it.",
        Band::Experts => "Simulated players up to experts have played it.",
    }
}

/// How a board plays, for the study's audience.
pub fn sentence(study: &Study, standing: &Standing) -> String {
    let is_small = (standing.wins[0] - standing.wins[1]).abs() <= 2.0 * FAIR;
    let lead = study.lead(standing.board).and_then(|lead| {
        Some(match lead {
            Lead::Even => "It is close to even.",
            Lead::Slight(Colour::Black) if is_small => "Going first is a small edge.",
            Lead::Slight(Colour::White) if is_small => "Going second is a small edge.",
            Lead::Slight(Colour::Black) => "Going first is an edge.",
            Lead::Slight(Colour::White) => "Going second is an edge.",
            Lead::Strong(Colour::Black) => "It strongly favours the first player.",
            Lead::Strong(Colour::White) => "It strongly favours the second player.",
            Lead::NotSettled => return None,
        })
    });
    let length = format!("A game takes {}.", duration(standing.size.minutes));
    let win = study.proof(standing.board).and_then(|proof| proof.forced_win());
    let proof = win.map(|(winner, by)| {
        format!("It is proven that the {} player can force a win by move {by}.", ordinal(winner))
    });
    let is_moot = win.is_some() || standing.wins == [0.0; 2];
    let lead = lead.or((!is_moot).then_some("Who leads is not settled."));
    let sentences = [fairness(standing)].into_iter().chain(lead.map(str::to_owned)).chain([length]);
    Vec::from_iter(sentences.chain(proof).chain(flaws(standing.flaws))).join(" ")
}
