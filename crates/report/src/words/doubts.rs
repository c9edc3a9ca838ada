//! How far an answer can be trusted.

use pegline_lab::{Audience, Band, Change, Finding, Measure, Ranking, Standing, Study, percent};
use pegline_people::{Habit, Model, Sight};
use pegline_rules::counted;
use pegline_rules::pegs::Params;

use super::boards::ordinal;
use super::{board_name, flaws, turn};

pub(super) const EARLIER_METHOD: &str =
    "The study was made by an earlier method, whose players had other habits than today's.";

/// Of the best board that fits.
pub(super) fn confidence(study: &Study, best: &Standing, others: &[Standing]) -> String {
    let Some(rival) = others.iter().min_by(|a, b| b.comes_first.total_cmp(&a.comes_first)) else {
        return "It is the only board that fits the brief.".to_owned();
    };
    let [own, theirs] = [best, rival].map(|it| percent(it.comes_first));
    let (name, doubts) = (board_name(study, rival.board), "Allowing for luck and for other tastes");
    match best.comes_first {
        often if often <= rival.comes_first => format!(
            "Too close to call. It has the best score, but allowing for luck and for other tastes \
             it comes first {own} of the time. {name} does {theirs} of the time."
        ),
        0.9.. => format!("A firm choice. {doubts}, it comes first {own} of the time."),
        0.6.. => format!("The likely choice. {doubts}, it comes first {own} of the time."),
        _ => format!(
            "A close call. {doubts}, it comes first {own} of the time. {name} does {theirs} of the time."
        ),
    }
}

/// The first that applies, from the gravest down.
pub(super) fn chief(study: &Study, ranking: &Ranking, answer: &Standing) -> String {
    let is_best = ranking.best().is_some_and(|best| best.board == answer.board);
    let change = |matters: fn(&Change) -> bool| {
        let found = ranking.turns.iter().find(|it| is_best && matters(&it.change));
        found.map(|it| turn(study, it))
    };
    let untried = match (study.weights.audience, answer.tried_by) {
        (_, Band::Beginners) => {
            Some("Only beginners have played it, and better players may break it.")
        }
        (Audience::Family, _) | (_, Band::Experts) => None,
        (_, Band::Practised) => Some("Experts have not played it."),
    };
    let rival =
        ranking.fitting().get(1).filter(|it| is_best && answer.tied_with.contains(&it.board));
    let doubts = [
        study.is_outdated().then(|| EARLIER_METHOD.to_owned()),
        study
            .is_partial()
            .then(|| "The study is not finished, so the order may change.".to_owned()),
        flaws(answer.flaws),
        solved(study, answer.board),
        untried.map(str::to_owned),
        broken_by_experts(study, answer),
        change(|it| matches!(it, Change::Sight(_) | Change::OnlyPlayer(_))),
        rival.map(|it| {
            format!("Its lead over {} is small enough to be luck.", board_name(study, it.board))
        }),
        change(|it| matches!(it, Change::Audience(_))),
    ];
    doubts.into_iter().flatten().next().unwrap_or_else(|| {
        "It rests on simulated players and is no proof: people, or perfect play, may find otherwise."
            .to_owned()
    })
}

fn solved(study: &Study, board: Params) -> Option<String> {
    match study.proof(board)?.finding {
        Finding::Win { winner, move_number, .. } => Some(format!(
            "The board is solved: a {} player who knows how always wins, by move {move_number}.",
            ordinal(winner)
        )),
        Finding::Draw => {
            Some("The board is solved: two players who know how always draw.".to_owned())
        }
        Finding::Open { .. } => None,
    }
}

/// Stronger play does not count for families, but families may get stronger.
fn broken_by_experts(study: &Study, answer: &Standing) -> Option<String> {
    let share = |measure: Measure| Some(measure.in_band(study, answer.board, Band::Experts)?.value);
    let (first, second) = (share(Measure::BlackWins)?, share(Measure::WhiteWins)?);
    let is_worn = (first - second).abs() >= 1.0 / 3.0 || first + second <= 0.5;
    (is_worn && study.weights.audience == Audience::Family).then(|| {
        format!(
            "It may wear out as players improve: among experts the first player wins {} of games, \
             and the second {}.",
            percent(first),
            percent(second)
        )
    })
}

/// Whose play a board's figures rest on, and what of that is only assumed.
pub(super) fn basis(study: &Study, answer: &Standing) -> String {
    let (config, audience) = (study.config(), study.weights.audience);
    let (people, has_stronger) = (&config.people, answer.tried_by > Band::Beginners);
    if !config.has_people() || audience == Audience::Expert && has_stronger {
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
    let players = match audience == Audience::All && has_stronger {
        true => format!("The players are simulated: stronger ones, and people fitted to {games}."),
        false => format!("The players are simulated people, fitted to {games}."),
    };
    let depth = match (
        answer.board.height() > 1 && people.assumes_depth(),
        has_sights(study, answer.board),
    ) {
        (false, _) => "",
        (true, false) => " How well people see rows in depth is assumed.",
        (true, true) => {
            " How well people see rows in depth is assumed, so poor, middling and keen sight were all tried."
        }
    };
    players + depth
}

/// Whether people have played the board with poor and with keen sight too.
pub(crate) fn has_sights(study: &Study, board: Params) -> bool {
    let length = |sight| Measure::Length.among_people(study, board, sight);
    length(Sight::Poor) != length(Sight::Keen)
}
