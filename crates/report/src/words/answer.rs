//! The ranking in a designer's words.

use pegline_lab::{Audience, Certainty, Ranking, Study, grouped};
use pegline_rules::pegs::Params;
use serde::Serialize;

use super::doubts::{self, EARLIER_METHOD};
use super::points::{Point, points_of, trade};
use super::{board_name, breach, listed, size, turn};

/// The most boards that a sentence lists.
const MOST_LISTED: usize = 3;

/// The board to make, why, and how sure that is. Each text is in whole sentences.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Answer {
    /// The chosen board, or else the best that fits.
    #[serde(flatten)]
    pub board: Params,
    /// What it is called.
    pub name: String,
    /// Whether the designer chose it.
    pub chosen: bool,
    /// For whom.
    pub audience: Audience,
    /// How firm the choice is, with every doubt that can be measured.
    pub confidence: String,
    /// The same in figures.
    pub certainty: Certainty,
    /// What is good about it. There may be nothing.
    pub reasons: Vec<String>,
    /// Where it misses the brief, and what is bad about it.
    pub weaknesses: Vec<String>,
    /// If it is not the best that fits, what it loses to that board and what it gains.
    pub gives_up: Vec<String>,
    /// How long a game lasts, the balls and the base.
    pub size: String,
    /// The strongest thing to be said against trusting it.
    pub doubt: String,
    /// Whose play it rests on, and what of that is only assumed.
    pub basis: String,
    /// The nearest changes with which another board is the best that fits.
    pub would_change: Vec<String>,
}

impl Answer {
    /// `ranking` is the study's own.
    pub fn of(study: &Study, ranking: &Ranking) -> Option<Self> {
        let (answer, fitting) = (ranking.answer()?, ranking.fitting());
        let breaches = study.brief.breaches(answer.board, answer.size);
        let (mut reasons, mut weaknesses) =
            (Vec::new(), Vec::from_iter(breaches.map(|it| breach(&study.brief, it))));
        for point in points_of(study, answer) {
            match point {
                Point::For(reason) => reasons.push(reason),
                Point::Against(weakness) => weaknesses.push(weakness),
            }
        }
        let better = ranking.best().filter(|best| best.board != answer.board);
        Some(Self {
            board: answer.board,
            name: board_name(study, answer.board),
            chosen: ranking.chosen().is_some(),
            audience: study.weights.audience,
            confidence: match (answer.fits, answer.rank) {
                (false, _) => "It does not meet the brief.".to_owned(),
                (true, 1) => doubts::confidence(study, answer, &fitting[1..]),
                (true, rank) => format!(
                    "It is number {rank} of the {} boards that fit the brief.",
                    grouped(fitting.len() as u64)
                ),
            },
            certainty: answer.certainty,
            reasons,
            weaknesses,
            gives_up: better.map(|best| trade(study, answer, best)).unwrap_or_default(),
            size: size(study, answer),
            doubt: doubts::chief(study, ranking, answer),
            basis: doubts::basis(study, answer),
            would_change: ranking.turns.iter().map(|it| turn(study, it)).collect(),
        })
    }

    /// What stands above its name.
    pub fn lead_in(&self) -> String {
        match self.chosen {
            true => format!("Your choice, for {}", self.audience),
            false => format!("The board to choose for {}", self.audience),
        }
    }
}

/// Why there is no answer, and then each way to get one.
pub fn no_answer(study: &Study, ranking: &Ranking) -> Vec<String> {
    let cause = match ranking.all() {
        [] => {
            "No board is ranked: that takes games by a level above random, and a weight on \
             something that they measured."
        }
        _ => "No board fits the brief.",
    };
    [cause.to_owned()].into_iter().chain(ranking.turns.iter().map(|it| turn(study, it))).collect()
}

/// What to show with the ranking: what it is worth, and who is level with the first board.
pub fn caveat(study: &Study, ranking: &Ranking) -> String {
    let Some(first) = ranking.best() else { return no_answer(study, ranking).join(" ") };
    let (name, level) = (board_name(study, first.board), &first.tied_with);
    let named = level.iter().take(MOST_LISTED).map(|&it| board_name(study, it));
    let more = (level.len() > MOST_LISTED).then(|| format!("{} more", level.len() - MOST_LISTED));
    let sentences = [
        Some(format!(
            "This ranking is for {}. It is a heuristic from simulated players: not a proof, and \
             not a play-test.",
            study.weights.audience
        )),
        match (&level[..], ranking.fitting()) {
            (_, [_]) => None,
            ([], _) => Some(format!("With these weights, {name} leads by more than luck.")),
            _ => Some(format!(
                "With this many games, {name} cannot be told apart from {}.",
                listed(named.chain(more))
            )),
        },
        study.is_partial().then(|| "The study is partial, so the order may change.".to_owned()),
        study.is_outdated().then(|| EARLIER_METHOD.to_owned()),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}
