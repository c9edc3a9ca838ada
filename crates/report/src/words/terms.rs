//! What the lab's terms are called, and what they mean.

use pegline_engine::Level;
use pegline_lab::{
    Audience, Contestant, Criterion, Finding, Players, Proof, Remedy, Source, Study, Weights,
    percent,
};
use pegline_rules::pegs::Params;

use super::{listed, side};

/// The terms that the details use, and what each means.
pub const GLOSSARY: [(&str, &str); 8] = [
    (
        "Score",
        "The weighted geometric mean of a board's marks, so that one bad mark sinks it. Unless flaws \
         are fine, it is halved for a board that falls into separate games or has pegs in no row.",
    ),
    (
        "Comes first",
        "How often a board has the best score when the ranking is done again 1,000 times, with \
         other luck, other beliefs about the players and other weights. Each time is a resample.",
    ),
    ("Black", "Whoever drops the first ball. Black's score counts a draw as half a win."),
    ("Average", "Simulated people and the stronger players, as the audience weighs them."),
    (
        "Engine and tree search",
        "Two computer players that share nothing but the rules. The engine, or search, calculates. \
         The tree search, or mcts, tries many random games.",
    ),
    ("Effort", "The positions or random games that a player looks at for one move."),
    ("Interval", "The range that holds the true figure 95 times in 100, as far as luck goes."),
    ("Seed", "The number that settles all chance, so that a study can be played again exactly."),
];

/// Something that has a heading and a tooltip.
pub trait Term: Copy {
    /// Its label and its definition.
    fn entry(self) -> (&'static str, &'static str);

    /// A few words.
    fn label(self) -> &'static str {
        self.entry().0
    }

    /// Exactly what it is, in a sentence or two.
    fn definition(self) -> &'static str {
        self.entry().1
    }
}

impl Term for Criterion {
    fn entry(self) -> (&'static str, &'static str) {
        match self {
            Self::Fair => (
                "Fair",
                "Full marks when Black scores 50% and none when one colour always wins. A proven \
                 forced win halves it for all players, and leaves none for experts.",
            ),
            Self::Decisive => (
                "Decisive",
                "The share of games that somebody wins. A proven draw halves it for all players, \
                 and leaves none for experts.",
            ),
            Self::Skill => (
                "Rewards skill",
                "Full marks when the better player always wins, and none at a score of 50% or less.",
            ),
            Self::Tense => (
                "Tense",
                "The mean of how late the result stays open, the share of comebacks, and the lead \
                 changes in ten moves up to one.",
            ),
            Self::Length => (
                "Near the wanted length",
                "The shorter of the mean length and the wanted one, over the longer; or full marks \
                 up to the wanted length, if shorter is fine.",
            ),
        }
    }
}

impl Term for Audience {
    fn entry(self) -> (&'static str, &'static str) {
        match self {
            Self::Family => {
                ("Families", "Only simulated people count: stronger play and proofs do not.")
            }
            Self::All => (
                "All players",
                "Simulated people, practised players and experts count alike, and proofs by half.",
            ),
            Self::Expert => (
                "Experts",
                "Experts count three times as much as practised players, and proofs in full.",
            ),
        }
    }
}

impl Term for Source {
    fn entry(self) -> (&'static str, &'static str) {
        match self {
            Self::Proven => ("Proven", "Found by the solver, and true whoever plays."),
            Self::Simulated => ("Simulated", "Counted in games between computer players."),
            Self::Testers => ("Testers", "Counted in logs of real games."),
        }
    }
}

impl Term for Remedy {
    fn entry(self) -> (&'static str, &'static str) {
        let label = match self {
            Self::Plain => "As it is",
            Self::Swap => "Swap rule",
            Self::Ban => "Openings banned",
            Self::NoCentre => "No centre peg",
        };
        (label, self.measure().definition())
    }
}

/// Words to stand after their source: `casual players`.
pub fn description(players: Players) -> String {
    match players {
        Players::Level(Level::People) => "players fitted to people".to_owned(),
        Players::Level(level) => format!("{level} players"),
        Players::Average => "average for the audience".to_owned(),
        Players::Testers => "real games".to_owned(),
    }
}

/// `Simulated: casual players`
pub fn played_by(players: Players) -> String {
    format!("{}: {}", players.source().label(), description(players))
}

/// `up to 40 moves`, or `near 40 moves`.
pub fn length_wish(weights: Weights) -> String {
    let way = if weights.shorter_is_fine { "up to" } else { "near" };
    format!("{way} {}", pegline_rules::counted(u64::from(weights.wanted_length), "move"))
}

/// `Black wins by force on move 5`, or `No forced win within 12 moves`.
pub fn proven(proof: Proof) -> String {
    match (proof.finding, proof.safe_for()) {
        (Finding::Win { winner, move_number, shortest }, _) => {
            let when = if shortest { "on" } else { "by" };
            format!("{} wins by force {when} move {move_number}", side(proof.board, winner))
        }
        (Finding::Draw, _) => "A draw with best play".to_owned(),
        (_, Some(moves)) => {
            format!("No forced win within {}", pegline_rules::counted(moves, "move"))
        }
        (_, None) => "Not solved".to_owned(),
    }
}

/// What the players made of a remedy.
pub fn remedy_rule(
    remedy: Remedy,
    study: &Study,
    board: Params,
    who: Contestant,
) -> Option<String> {
    let tally = study.tally(board, who)?;
    match remedy {
        Remedy::Plain | Remedy::NoCentre => None,
        Remedy::Swap => tally.swap.as_ref().map(|trial| {
            let share = f64::from(trial.swaps) / trial.outcomes.games().max(1) as f64;
            format!("The second player takes Black over in {} of the games.", percent(share))
        }),
        Remedy::Ban => (tally.ban.as_ref())
            .map(|trial| format!("Banned, with their mirror images: {}.", listed(&trial.banned))),
    }
}
