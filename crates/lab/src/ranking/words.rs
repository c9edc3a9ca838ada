use pegline_rules::pegs::{Colour, Params};

use super::Standing;
use super::answer::EARLIER_METHOD;
use crate::curve::Lead;
use crate::{Audience, Measure, Players, Study, percent, side};

/// A board's figures as the audience would meet them, in one sentence.
pub(super) fn sentence(study: &Study, board: Params) -> Option<String> {
    let average = |measure: Measure| measure.estimate(study, board, Players::Average);
    let (black, draws) = (average(Measure::BlackScore)?, average(Measure::Draws)?.value);
    let first = side(board, Colour::Black);
    let experts_count = study.weights.audience != Audience::Family;
    let balance = match Lead::of(black, study.experts_scores(board).filter(|_| experts_count)) {
        Lead::Even => "Close to even".to_owned(),
        Lead::NotSettled => "Who leads is not settled".to_owned(),
        Lead::Slight(colour) => format!("Favours {}", side(board, colour)),
        Lead::Strong(colour) => format!("Strongly favours {}", side(board, colour)),
    };
    let draws = if draws == 0.0 { "no".to_owned() } else { percent(draws) };
    let mut sentence = format!(
        "{balance} in simulated play ({first} scores {} on average), in games of about {:.0} moves \
         with {draws} draws",
        percent(black.value),
        average(Measure::Length)?.value
    );
    if let Some(skill) = average(Measure::Skill) {
        sentence += &format!("; the better player scores {}", percent(skill.value));
    }
    if let Some(proof) = study.proof(board).filter(|proof| proof.forced_win().is_some()) {
        sentence += &format!("; it is proven that {proof}");
    }
    Some(sentence + ".")
}

pub(super) fn caveat(study: &Study, standings: &[Standing]) -> String {
    let Some(first) = standings.first() else {
        return "No board is ranked: that takes games by a level above random, and a weight on \
                something that they measured."
            .to_owned();
    };
    let mut caveat = format!(
        "This ranking is for {}. It is a heuristic from simulated players: not a proof, and not a \
         play-test.",
        study.weights.audience
    );
    let rivals: Vec<String> = first.tied_with.iter().copied().map(name).collect();
    if let Some((last, others)) = rivals.split_last() {
        let others = if others.is_empty() { String::new() } else { others.join(", ") + " or " };
        let first = name(first.board);
        caveat +=
            &format!(" At this sample size {first} cannot be told apart from {others}{last}.");
    } else if standings.len() > 1 {
        caveat += &format!(
            " With these weights, the lead of {} is more than sampling error.",
            name(first.board)
        );
    }
    if study.partial {
        caveat += " The study is partial, so the order may change.";
    }
    if study.is_outdated() {
        caveat += &format!(" {EARLIER_METHOD}");
    }
    caveat
}

fn name(board: Params) -> String {
    format!("({board})")
}
