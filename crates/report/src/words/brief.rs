//! The brief, how a board misses it, and what would change the answer.

use pegline_lab::{Breach, Brief, Change, Study, Turn};
use pegline_people::Sight;
use pegline_players::Kind;
use pegline_rules::counted;
use pegline_rules::pegs::Rule;

use super::{Term, board_name, centimetres, listed};

/// A sentence for each thing that is asked.
pub fn brief(study: &Study) -> Vec<String> {
    let Brief { max_minutes, max_balls, max_base_mm, only_3d, excluded, rules } = &study.brief;
    let rules = match rules.len() {
        0 => "No house rules.".to_owned(),
        all if all == Rule::ALL.len() => "Any house rule is allowed.".to_owned(),
        _ => format!("House rules allowed: {}.", listed(rules.iter().map(|it| it.label()))),
    };
    let [ball, pitch] =
        [study.toy.sizes.ball, study.toy.sizes.pitch].map(|it| study.toy.unit.show(it));
    let sizes = format!("balls of {ball} on pegs {pitch} apart");
    let out = excluded.iter().map(|&board| board_name(study, board));
    [
        Some(format!("A game for {}.", study.weights.audience)),
        max_minutes.map(|it| format!("At most {} on average.", minutes(it))),
        max_balls.map(|it| format!("At most {}.", counted(u64::from(it), "ball"))),
        Some(match max_base_mm {
            Some(most) => format!("A base within {}, with {sizes}.", centimetres(*most)),
            None => format!("Any base, with {sizes}."),
        }),
        only_3d.then(|| "No flat boards or walls.".to_owned()),
        Some(rules),
        (!excluded.is_empty()).then(|| format!("Ruled out: {}.", listed(out))),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// One way in which a board misses the brief.
pub fn breach(brief: &Brief, breach: Breach) -> String {
    match breach {
        Breach::Minutes(_) | Breach::Balls(_) | Breach::Base(_) => {
            format!(
                "It needs {} than the brief allows.",
                allowance(brief, breach, |it, more| { format!("{it}, {more} more") })
            )
        }
        Breach::Flat => "It has two dimensions, and the brief asks for three.".to_owned(),
        Breach::Excluded(_) => "The brief rules it out.".to_owned(),
        Breach::Rule(rule) => {
            format!("The brief does not allow its house rule, “{}”.", rule.label())
        }
    }
}

/// `Allow 64 balls (4 more), and 4 × 4 × 4 (4 in a row) comes first.`
pub fn turn(study: &Study, Turn { change, winner }: &Turn) -> String {
    let name = board_name(study, *winner);
    match change {
        Change::Ease(points) if points[..] == [Breach::Excluded(*winner)] => {
            format!("{name} would come first, but is ruled out.")
        }
        Change::Ease(points) => {
            let allowed =
                |&it| allowance(&study.brief, it, |it, more| format!("{it} ({more} more)"));
            format!("Allow {}, and {name} comes first.", listed(points.iter().map(allowed)))
        }
        Change::Sight(Sight::Poor) => {
            format!("If people see rows in depth poorly, {name} comes first.")
        }
        Change::Sight(_) => format!("If people see rows in depth well, {name} comes first."),
        Change::OnlyPlayer(Kind::Mcts) => {
            format!("If practised players go by feel and do not calculate, {name} comes first.")
        }
        Change::OnlyPlayer(_) => {
            format!("If practised players calculate as the engine does, {name} comes first.")
        }
        Change::Audience(audience) => format!("For {audience}, {name} comes first."),
        Change::FlawsAreFine => {
            format!("If separate games and pegs in no row are no fault, {name} comes first.")
        }
        Change::Length(moves) => {
            let way = if study.weights.shorter_is_fine { "up to" } else { "about" };
            format!("At a wanted length of {way} {moves} moves, {name} comes first.")
        }
        Change::Weight(of, to) => {
            format!("At a weight of {to} for “{}”, {name} comes first.", of.label())
        }
    }
}

/// `with_excess` is given an amount, and by how much it passes the limit.
fn allowance(brief: &Brief, breach: Breach, with_excess: fn(String, String) -> String) -> String {
    let excess = |needed: f64, limit: Option<f64>| needed - limit.unwrap_or_default();
    match breach {
        Breach::Minutes(needed) => {
            with_excess(minutes(needed), rounded(excess(needed, brief.max_minutes)).to_string())
        }
        Breach::Balls(needed) => with_excess(
            counted(u64::from(needed), "ball"),
            needed.saturating_sub(brief.max_balls.unwrap_or_default()).to_string(),
        ),
        Breach::Base(needed) => with_excess(
            format!("a base of {}", centimetres(needed)),
            centimetres(excess(needed, brief.max_base_mm).ceil()),
        ),
        Breach::Flat => "flat boards and walls".to_owned(),
        Breach::Excluded(board) => format!("{board} again"),
        Breach::Rule(rule) => format!("the house rule “{}”", rule.label()),
    }
}

fn minutes(minutes: f64) -> String {
    match rounded(minutes) {
        1.0 => "1 minute".to_owned(),
        minutes => format!("{minutes} minutes"),
    }
}

/// Without the dust that subtraction leaves.
fn rounded(number: f64) -> f64 {
    (1e4 * number).round() / 1e4
}
