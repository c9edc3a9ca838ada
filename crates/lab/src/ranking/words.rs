use pegline_rules::pegs::Params;

use super::Standing;
use super::marks::Candidate;
use crate::Measure;
use crate::measure::percent;

/// A board's figures, averaged over the levels that think, as one sentence.
pub(super) fn sentence(candidate: Candidate) -> Option<String> {
    let black = candidate.black_score()?.value;
    let draws = candidate.mean(Measure::Draws)?.value;
    let length = candidate.mean(Measure::Length)?.value;

    let balance = match black {
        0.7.. => "Strongly favours Black",
        0.55.. => "Favours Black",
        ..=0.3 => "Strongly favours White",
        ..=0.45 => "Favours White",
        _ => "Close to even",
    };
    let drawn = match draws {
        0.0 => "had no draws".to_owned(),
        _ => format!("is drawn in {} of games", percent(draws)),
    };
    let mut sentence = format!(
        "{balance} in simulated play (Black scores {}), lasts about {length:.0} moves and {drawn}",
        percent(black)
    );
    if let Some(skill) = candidate.skill() {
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
    if !first.tied_with.is_empty() {
        let rivals: Vec<String> = first.tied_with.iter().copied().map(name).collect();
        caveat += &format!(
            " At this sample size {} cannot be told apart from {}.",
            name(first.board),
            rivals.join(" or ")
        );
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
