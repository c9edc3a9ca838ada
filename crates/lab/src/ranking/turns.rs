//! What would change the answer: the nearest choices under which another board comes first.

use std::fmt;

use pegline_people::Sight;
use pegline_players::Kind;
use pegline_rules::pegs::Params;

use super::Criterion;
use super::marks::{Entrant, View, first};
use crate::{Audience, CURVE_PLAYERS, Study};

/// The ends of the window's sliders.
const SHORTEST_WANTED: u16 = 5;
const HEAVIEST: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Change {
    Sight(Sight),
    OnlyPlayer(Kind),
    Audience(Audience),
    Shorter(u16),
    Longer(u16),
    Lighter(Criterion, u8),
    Heavier(Criterion, u8),
}

/// Displays as a sentence.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub(super) change: Change,
    pub(super) winner: Params,
    seconds_a_move: u16,
}

pub(super) fn turns(study: &Study, entrants: &[Entrant]) -> Vec<Turn> {
    let (weights, view) = (study.weights, View::from(study.weights));
    let Some(leader) = first(entrants, view) else { return Vec::new() };
    let turn = |change: Change| {
        let winner = first(entrants, change.of(view)).filter(|it| it.board != leader.board)?;
        // A length that suits no board only takes that weight away, which is a change of its own.
        let follows = match change {
            Change::Shorter(_) => winner.moves(view) < leader.moves(view),
            Change::Longer(_) => winner.moves(view) > leader.moves(view),
            _ => true,
        };
        follows.then_some(Turn {
            change,
            winner: winner.board,
            seconds_a_move: weights.seconds_a_move,
        })
    };
    let players = CURVE_PLAYERS.map(Change::OnlyPlayer);
    let sights = [Sight::Poor, Sight::Keen].map(Change::Sight);
    let single = sights
        .into_iter()
        .chain(players)
        .chain(Audience::ALL.iter().copied().map(Change::Audience));
    let mut turns: Vec<_> = single.map(turn).collect();

    let wanted = weights.wanted_length;
    turns.push((SHORTEST_WANTED..wanted).rev().map(Change::Shorter).find_map(turn));
    turns.push((wanted..=Params::MAX_CELLS as u16).map(Change::Longer).find_map(turn));
    for of in Criterion::ALL {
        turns.push((0..weights.of(of)).rev().find_map(|to| turn(Change::Lighter(of, to))));
        turns.push((weights.of(of)..=HEAVIEST).find_map(|to| turn(Change::Heavier(of, to))));
    }
    turns.into_iter().flatten().collect()
}

impl Change {
    fn of(self, mut view: View) -> View {
        match self {
            Self::OnlyPlayer(player) => view.tree_share = f64::from(u8::from(player == Kind::Mcts)),
            Self::Sight(sight) => view.sight = sight,
            Self::Audience(audience) => view.audience = audience,
            Self::Shorter(moves) => view.wanted_length = moves.into(),
            Self::Longer(moves) => {
                (view.wanted_length, view.shorter_is_fine) = (moves.into(), false)
            }
            Self::Lighter(of, to) | Self::Heavier(of, to) => view.weights[of as usize] = to.into(),
        }
        view
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let length = |moves: u16, way: &str| {
            let minutes = f64::from(moves) * f64::from(self.seconds_a_move) / 60.0;
            format!("If a game should last {moves} moves ({minutes:.0} min) or {way}")
        };
        let weight = |of: Criterion, way: &str, to| {
            format!("If the weight of “{}” {way} to {to}", of.label())
        };
        let condition = match self.change {
            Change::Sight(Sight::Poor) => "If people see rows in depth poorly".to_owned(),
            Change::Sight(_) => "If people see rows in depth well".to_owned(),
            Change::OnlyPlayer(Kind::Mcts) => {
                "If practised players play like the tree search".to_owned()
            }
            Change::OnlyPlayer(_) => "If practised players play like the engine".to_owned(),
            Change::Audience(audience) => format!("For {audience}"),
            Change::Shorter(moves) => length(moves, "fewer"),
            Change::Longer(moves) => length(moves, "more"),
            Change::Lighter(of, to) => weight(of, "falls", to),
            Change::Heavier(of, to) => weight(of, "rises", to),
        };
        write!(f, "{condition}, {} comes first.", self.winner.in_words())
    }
}
