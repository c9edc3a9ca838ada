//! The ranking in a designer's words.

use pegline_people::{Habit, Model};
use pegline_rules::counted;
use pegline_rules::pegs::Params;
use serde::Serialize;

use super::reasons::reasons;
use super::turns::{Change, Turn};
use super::{Certainty, Standing};
use crate::{Audience, Band, Finding, Measure, Players, Study, grouped, percent};

/// The board to choose, why, and how sure that is. Each text is in whole sentences.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Answer {
    /// The board that comes first.
    #[serde(flatten)]
    pub board: Params,
    /// For whom.
    pub audience: Audience,
    /// How firm the choice is, with every doubt that can be measured.
    pub confidence: String,
    /// The same in figures.
    pub certainty: Certainty,
    /// The two criteria on which it gains most over the runner-up.
    pub reasons: Vec<String>,
    /// How long a game lasts, and the balls that the box needs.
    pub size: String,
    /// The strongest thing to be said against it.
    pub doubt: String,
    /// Whose play it rests on, and what of that is only assumed.
    pub basis: String,
    /// The nearest choices under which another board comes first.
    pub would_change: Vec<String>,
}

impl Answer {
    pub(super) fn of(study: &Study, standings: &[Standing], turns: &[Turn]) -> Option<Self> {
        let (first, second) = (standings.first()?, standings.get(1));
        Some(Self {
            board: first.board,
            audience: study.weights.audience,
            confidence: confidence(first, &standings[1..]),
            certainty: first.certainty,
            reasons: reasons(study, first, second),
            size: size(study, first.board)?,
            doubt: doubt(study, first, turns),
            basis: basis(study),
            would_change: turns.iter().map(Turn::to_string).collect(),
        })
    }
}

fn confidence(first: &Standing, others: &[Standing]) -> String {
    let likeliest = others.iter().max_by(|a, b| a.comes_first.total_cmp(&b.comes_first));
    let firmness = match (likeliest, first.comes_first) {
        (None, _) => return "It is the only board that is ranked.".to_owned(),
        (_, 0.9..) => "A firm choice",
        (_, 0.6..) => "The likely choice",
        _ => "A close call",
    };
    let rival = likeliest.filter(|it| first.comes_first < 2.0 * it.comes_first);
    let rival = rival.map(|it| {
        format!(" {} does {} of the time.", it.board.in_words(), percent(it.comes_first))
    });
    format!(
        "{firmness}: it comes first {} of the time, allowing for luck, for how people may play and \
         for what you value.{}",
        percent(first.comes_first),
        rival.unwrap_or_default()
    )
}

fn size(study: &Study, board: Params) -> Option<String> {
    let [moves, minutes, balls] = [Measure::Length, Measure::Minutes, Measure::Balls]
        .map(|it| it.value(study, board, Players::Average));
    let time = match minutes?.round() as u64 {
        0 => "under a minute".to_owned(),
        minutes => format!("about {}", counted(minutes, "minute")),
    };
    let pace = counted(u64::from(study.weights.seconds_a_move), "second");
    Some(format!(
        "A game takes {time}: {:.0} moves at {pace} each. The box needs {:.0} balls.",
        moves?, balls?
    ))
}

fn basis(study: &Study) -> String {
    let (config, people) = (&study.config, &study.config.people);
    if !config.has_people() || study.weights.audience == Audience::Expert {
        return "The players are simulated, and none was fitted to people's games.".to_owned();
    }
    let games = match people == Model::shipped() {
        true => format!("{} games between adults on flat boards", people.games),
        false => format!(
            "{} (enough for {} of {} habits)",
            counted(people.games, "logged game"),
            people.measured_habits(),
            Habit::ALL.len()
        ),
    };
    let others =
        if study.weights.audience == Audience::All { ", beside stronger ones" } else { "" };
    let depth = match (config.boards.iter().any(|it| it.height() > 1), people.assumes_depth()) {
        (true, true) => {
            " How well people see rows in depth is assumed, so poor, middling and keen sight were all tried."
        }
        _ => "",
    };
    format!("The players are simulated people, fitted to {games}{others}.{depth}")
}

/// The first that applies, from the gravest down.
fn doubt(study: &Study, first: &Standing, turns: &[Turn]) -> String {
    let (board, wanted) = (first.board, f64::from(study.weights.wanted_length));
    let turn = |matters: &dyn Fn(Change) -> bool| {
        turns.iter().find(|turn| matters(turn.change)).map(Turn::to_string)
    };
    let solved = study.proof(board).filter(|proof| !matches!(proof.finding, Finding::Open { .. }));
    let top = study.curve(board).map(|who| who.effort).max().unwrap_or_default();
    let lacks_experts =
        study.weights.audience != Audience::Family && top < Band::Experts.least_effort();
    let doubts = [
        study.is_outdated().then(|| EARLIER_METHOD.to_owned()),
        study.partial.then(|| "The study is not finished, so the order may change.".to_owned()),
        solved.map(|proof| {
            format!("The board is solved, and its players can look that up. {proof}.")
        }),
        lacks_experts.then(|| match top {
            0 => "Only the levels have played it, and they may share their habits.".to_owned(),
            _ => format!("Experts have not played it: its curves end at {} a move.", grouped(top)),
        }),
        turn(&|change| matches!(change, Change::Sight(_) | Change::OnlyPlayer(_))),
        first
            .tied_with
            .first()
            .map(|rival| format!("Its lead over {} is small enough to be luck.", rival.in_words())),
        turn(&|change| matches!(change, Change::Audience(_))),
        turn(
            &|change| matches!(change, Change::Shorter(to) | Change::Longer(to) if (f64::from(to) / wanted - 1.0).abs() <= 0.5),
        ),
    ];
    doubts.into_iter().flatten().next().unwrap_or_else(|| {
        "It rests on simulated players and is no proof: people, or perfect play, may find otherwise.".to_owned()
    })
}

pub(super) const EARLIER_METHOD: &str = "The study was made by an earlier method, with one kind of \
    player at three levels, so its figures may show that player's habits.";
