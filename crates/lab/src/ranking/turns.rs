//! What would change the answer: the nearest choices under which another board comes first.

use std::mem::discriminant;

use pegline_people::Sight;
use pegline_players::Kind;
use pegline_rules::pegs::Params;

use super::card::{View, Wish};
use super::field::{Entry, Field, best, in_order};
use super::{Criterion, Weights};
use crate::{Audience, Breach, CURVE_PLAYERS, Study};

/// One thing done otherwise.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// The brief gives way on these points.
    Ease(Vec<Breach>),
    /// People see rows in depth so well.
    Sight(Sight),
    /// Only this kind of player is believed.
    OnlyPlayer(Kind),
    /// The board is for these.
    Audience(Audience),
    /// Flawed shapes keep their whole score.
    FlawsAreFine,
    /// This is the wanted length.
    Length(u16),
    /// The criterion has this weight.
    Weight(Criterion, u8),
}

/// A change, and the board that comes first with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// What changes.
    pub change: Change,
    /// The best board that fits then.
    pub winner: Params,
}

/// Where no board fits, these are the ways to ease the brief.
pub(super) fn turns(field: &Field, study: &Study) -> Vec<Turn> {
    let (weights, wish) = (study.weights, Wish::from(study.weights));
    let view = View::from(weights.audience);
    let all = Vec::from_iter(field.entries(view));
    let fitting = Vec::from_iter(all.iter().copied().filter(|it| it.fits(study)));
    let leader = best(fitting.iter().copied(), wish);
    let turn = |change: Change| {
        let seen = |view| best(fitting.iter().filter_map(|it| field.entry(it.entrant, view)), wish);
        let wished = |wish| best(fitting.iter().copied(), wish);
        let winner = match change {
            Change::Ease(ref points) => {
                let mut eased = study.brief.clone();
                points.iter().for_each(|&point| eased.ease(point));
                best(
                    all.iter().copied().filter(|it| {
                        it.breaches(&eased, study.toy.sizes, weights).next().is_none()
                    }),
                    wish,
                )
            }
            Change::Sight(sight) => seen(View { sight, ..view }),
            Change::OnlyPlayer(player) => {
                seen(View { tree_share: f64::from(u8::from(player == Kind::Mcts)), ..view })
            }
            Change::Audience(audience) => {
                best(field.entries(audience.into()).filter(|it| it.fits(study)), wish)
            }
            Change::FlawsAreFine => wished(Wish { minds_flaws: false, ..wish }),
            Change::Length(moves) => wished(Wish { wanted_length: moves.into(), ..wish }),
            Change::Weight(of, to) => {
                let mut other = wish;
                other.weights[of as usize] = to.into();
                wished(other)
            }
        };
        Some(Turn { change, winner: winner.filter(|&it| Some(it) != leader)? })
    };

    // With nothing to beat, the least easing would only let in a board that is always drawn.
    let is_won = |it: &Entry| it.entrant.wins(view).iter().sum::<f64>() >= 0.5;
    let takes_any = leader.is_some() || !all.iter().any(is_won);
    let worthy = Vec::from_iter(all.iter().copied().filter(|it| takes_any || is_won(it)));
    let mut turns = Vec::from_iter(easings(&worthy, study).into_iter().map(Change::Ease).map(turn));
    if leader.is_some() {
        turns.extend([Sight::Poor, Sight::Keen].map(Change::Sight).map(turn));
        turns.extend(CURVE_PLAYERS.map(Change::OnlyPlayer).map(turn));
        turns.extend(Audience::ALL.iter().copied().map(Change::Audience).map(turn));
        turns.push(turn(Change::FlawsAreFine));
        let shorter = Vec::from_iter((Weights::SHORTEST_WANTED..weights.wanted_length).rev());
        for lengths in [shorter, (weights.wanted_length..=Params::MAX_CELLS as u16).collect()] {
            // The winner's length only grows with the wish, so a lead that is lost stays lost.
            let kept = lengths.partition_point(|&it| turn(Change::Length(it)).is_none());
            turns.push(lengths.get(kept).and_then(|&it| turn(Change::Length(it))));
        }
        for of in Criterion::ALL {
            let weighed = |to| turn(Change::Weight(of, to));
            turns.push((0..weights.of(of)).rev().find_map(weighed));
            turns.push((weights.of(of)..=Weights::HEAVIEST).find_map(weighed));
        }
    }
    turns.into_iter().flatten().collect()
}

/// For each kind of limit, the least that lets a better board in. If nothing fits and no one point
/// is enough, the fewest points that are.
fn easings(all: &[Entry], study: &Study) -> Vec<Vec<Breach>> {
    let in_order = in_order(all.iter().copied(), study.weights.into());
    let better = in_order
        .iter()
        .map(|(it, _)| Vec::from_iter(it.breaches(&study.brief, study.toy.sizes, study.weights)));
    let better = Vec::from_iter(better.take_while(|points| !points.is_empty()));
    let mut least: Vec<Breach> = Vec::new();
    for points in &better {
        let &[point] = &points[..] else { continue };
        let is_an_amount = !matches!(point, Breach::Excluded(_) | Breach::Rule(_));
        match least.iter_mut().find(|it| discriminant(*it) == discriminant(&point)) {
            Some(known) if is_an_amount && point < *known => *known = point,
            Some(_) => {}
            None => least.push(point),
        }
    }
    if least.is_empty() && better.len() == in_order.len() {
        let nearest = in_order
            .iter()
            .zip(better)
            .min_by_key(|((it, _), points)| (points.len(), it.entrant.board.cell_count()));
        return Vec::from_iter(nearest.map(|(_, points)| points));
    }
    least.into_iter().map(|point| vec![point]).collect()
}
