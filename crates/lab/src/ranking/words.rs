use pegline_rules::pegs::Params;

use super::Standing;
use super::marks::Candidate;
use crate::Measure;
use crate::measure::percent;
use crate::stats::Z_95;

/// A board's figures, averaged over the levels that think, as one sentence.
pub(super) fn sentence(candidate: Candidate) -> Option<String> {
    let black = candidate.mean(Measure::BlackScore)?;
    let draws = candidate.mean(Measure::Draws)?.value;
    let length = candidate.mean(Measure::Length)?.value;

    let balance = match black.value {
        0.45..=0.55 => "Close to even",
        score if (score - 0.5).abs() <= Z_95 * black.error => "Shows no clear lead",
        0.7.. => "Strongly favours Black",
        0.5.. => "Favours Black",
        ..=0.3 => "Strongly favours White",
        _ => "Favours White",
    };
    let draws = if draws == 0.0 { "no".to_owned() } else { percent(draws) };
    let mut sentence = format!(
        "{balance} in simulated play (Black scores {} on average), in games of about \
         {length:.0} moves with {draws} draws",
        percent(black.value)
    );
    if let Some(skill) = candidate.mean(Measure::Skill) {
        sentence += &format!("; the better player scores {}", percent(skill.value));
    }
    if let Some(proof) = candidate.forced_win() {
        sentence += &format!("; it is proven that {proof}");
    }
    Some(sentence + ".")
}

pub(super) fn caveat(standings: &[Standing], partial: bool) -> String {
    let Some(first) = standings.first() else {
        return "No board is ranked: that takes games by a level above random, and a weight on \
                something that they measured."
            .to_owned();
    };
    let mut caveat =
        "This ranking is a heuristic from simulated players: it is not a proof, and not a \
         play-test."
            .to_owned();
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
    if partial {
        caveat += " The study is partial, so the order may change.";
    }
    caveat
}

fn name(board: Params) -> String {
    format!("({board})")
}
