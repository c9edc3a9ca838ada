//! What a board's curves say.

use std::cmp::Ordering;

use pegline_lab::{
    Balance, CURVE_PLAYERS, Copying, LEAST_EFFORT, Lead, Measure, Study, grouped, percent,
};
use pegline_people::Sight;
use pegline_rules::counted;
use pegline_rules::pegs::{Game, Params, Rule};

use super::{has_sights, listed, placing};

const SWAP: &str = "In this board's figures, Black is Player 1, who drops the first ball, and White \
    is Player 2, whichever colours they end with.";

/// One finding about a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark<'study> {
    /// What it is about, in a word or two.
    pub topic: &'static str,
    /// The finding, in whole sentences.
    pub text: String,
    /// A game behind it.
    pub example: Option<&'study Game>,
}

/// What can be said of a board beyond its standing.
pub fn remarks(study: &Study, board: Params) -> Vec<Remark<'_>> {
    let balances = study.balances(board);
    let plain = [
        ("The swap", board.rules().has(Rule::Swap).then(|| SWAP.to_owned())),
        ("Among people", people(study, board)),
        ("Going first", going_first(&balances)),
        ("Two opinions", agreement(&balances)),
        ("With more effort", heading(study, board)),
        ("Depth", depth(study, board)),
        ("Testers", study.testers_place(board).map(placing)),
    ];
    let remark = |(topic, text)| Option::map(text, |text| Remark { topic, text, example: None });
    let copiers = Copying::ALL.into_iter().filter_map(|way| copying(study, board, way));
    plain.into_iter().filter_map(remark).chain(copiers).collect()
}

/// With the range that the doubt about sight in depth gives.
fn people(study: &Study, board: Params) -> Option<String> {
    let figures = |sight| {
        let [score, moves] =
            [Measure::BlackScore, Measure::Length].map(|it| it.among_people(study, board, sight));
        Some((percent(score?.value), moves?.value))
    };
    let [poor, middling, keen] = Sight::ALL.map(figures);
    let ((score, moves), poor, keen) = (middling?, poor?, keen?);
    let mut words =
        format!("Among simulated people Black scores {score}, in games of about {moves:.0} moves.");
    if has_sights(study, board) {
        words += &format!(
            " That is {} and {:.0} if they see rows in depth poorly, and {} and {:.0} if well.",
            poor.0, poor.1, keen.0, keen.1
        );
    }
    Some(words)
}

fn going_first(balances: &[Balance]) -> Option<String> {
    let verdict = |&Balance { band, score, lead, .. }: &Balance| {
        let verdict = match lead {
            Lead::Even => "is even".to_owned(),
            Lead::NotSettled => "is not settled".to_owned(),
            Lead::Slight(colour) => format!("leans to {colour}"),
            Lead::Strong(colour) => format!("is {colour}'s"),
        };
        format!("{verdict} among {band} ({})", percent(score))
    };
    let verdicts = listed(balances.iter().map(verdict));
    balances
        .first()
        .map(|_| format!("By Black's mean score along the curves, the game {verdicts}."))
}

fn agreement(balances: &[Balance]) -> Option<String> {
    let quarrel =
        |it: &Balance| format!("among {} ({})", it.band, listed(it.by_player.map(percent)));
    let quarrels = Vec::from_iter(balances.iter().filter(|it| it.is_disputed).map(quarrel));
    balances.first().map(|_| match &quarrels[..] {
        [] => "The engine and the tree search agree on Black's mean score, within sampling error."
            .to_owned(),
        some => {
            format!(
                "The engine and the tree search disagree on Black's mean score {}.",
                listed(some)
            )
        }
    })
}

fn heading(study: &Study, board: Params) -> Option<String> {
    let [search, mcts] = CURVE_PLAYERS.map(|player| {
        let trend = study.trend(board, player)?;
        let way = match trend.way {
            Ordering::Equal => "with no clear trend",
            Ordering::Greater => "after a rise",
            Ordering::Less => "after a fall",
        };
        Some(format!("{} at {} a move, {way}", percent(trend.score), grouped(trend.effort)))
    });
    Some(format!(
        "The engine's curve ends on {}. That of the tree search ends on {}.",
        search?, mcts?
    ))
}

fn depth(study: &Study, board: Params) -> Option<String> {
    let top = study.curve(board).map(|who| who.effort).max()?;
    let (paying, played) = (study.skill_depth(board)?, (top / LEAST_EFFORT).ilog2());
    let doublings = counted(played, "doubling");
    Some(match paying {
        0 => format!("Over {doublings} of effort, thinking longer is not seen to pay."),
        all if all == played => format!("Thinking longer pays through all {doublings} of effort."),
        some => {
            format!(
                "Thinking longer is seen to pay through the first {some} of {doublings} of effort."
            )
        }
    })
}

fn copying(study: &Study, board: Params, way: Copying) -> Option<Remark<'_>> {
    let (topic, habit, measure) = match way {
        Copying::Mirror => ("Mirroring", "mirrors every move", Measure::MirrorScore),
        Copying::OnTop => ("Playing on top", "always plays on top", Measure::OnTopScore),
    };
    let (level, games) = study.copied(board, way)?;
    let score = measure.value(study, board, level)?;
    let danger = if score >= 0.5 { ", which would break the game" } else { "" };
    let text = format!(
        "A White who {habit} scores {} against {}{danger}.",
        percent(score),
        level.in_play()
    );
    Some(Remark { topic, text, example: games.typical.as_ref() })
}
