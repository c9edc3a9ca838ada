//! Sets the chances that the solver gives against how its own games end.

use pegline_rules::pegs::{Game, Params};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use crate::limits::Limits;
use crate::score;
use crate::solution::Value;
use crate::solver::solve;

const LONGEST_OPENING: usize = 8;

/// Both figures are for the player who has just moved, as on a badge, and run from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    /// The score that the solver expected.
    pub chance: f64,
    /// The score that came.
    pub result: f64,
    /// In games. Those of one game add up to one, so that a long game counts no more than a short.
    pub weight: f64,
}

/// From games with random openings, each of which ends when its result is proven.
pub fn forecasts(board: Params, games: u64, nodes: u64, seed: u64) -> Vec<Forecast> {
    let limits = Limits::nodes(nodes).for_a_move().with_any_win();
    let game = |index| play(board, &limits, seed << 32 | index);
    (0..games).into_par_iter().flat_map_iter(game).collect()
}

fn play(board: Params, limits: &Limits, seed: u64) -> Vec<Forecast> {
    let (mut game, mut random) = (Game::new(board), ChaCha8Rng::seed_from_u64(seed));
    let opening = random.random_range(2..=LONGEST_OPENING);
    while game.move_count() < opening && !game.is_over() {
        let peg = game.free_pegs().choose(&mut random).expect("the game is open");
        game.play(peg).expect("the peg is free");
    }
    let mut estimates = Vec::new();
    let result = loop {
        let solution = solve(&game, limits);
        let (Value::Unknown, Some(peg)) = (solution.value, solution.best) else {
            break solution.advantage;
        };
        estimates.push((board.rules().mover_of(game.move_count()), solution.advantage));
        game.play(peg).expect("the solver chooses a free peg");
    };
    let weight = 1.0 / estimates.len() as f64;
    let forecast = |(mover, advantage)| {
        let share = |lead: f32| f64::from(1.0 + lead * score::sign(mover) as f32) / 2.0;
        Forecast { chance: share(advantage), result: share(result), weight }
    };
    estimates.into_iter().map(forecast).collect()
}

/// The factor on the unit of score that makes the results likeliest, from a 20th to 20.
pub fn best_factor(forecasts: &[Forecast]) -> f64 {
    let loss = |factor: f64| -> f64 {
        let surprise = |it: &Forecast| {
            let log_odds = (it.chance / (1.0 - it.chance)).ln() / factor;
            it.weight * (log_odds.exp().ln_1p() - it.result * log_odds)
        };
        forecasts.iter().map(surprise).sum()
    };
    let factors = (-150..=150).map(|step| f64::exp(f64::from(step) / 50.0));
    let losses = factors.map(|factor| (loss(factor), factor));
    losses.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are factors").1
}

/// The mean of the forecasts in each tenth of the scale that has any.
pub fn by_tenth(forecasts: &[Forecast]) -> impl Iterator<Item = Forecast> {
    (0..10).filter_map(move |tenth| {
        let inside = || forecasts.iter().filter(move |it| (10.0 * it.chance) as usize == tenth);
        let weight: f64 = inside().map(|it| it.weight).sum();
        let mean = |figure: fn(&Forecast) -> f64| {
            inside().map(|it| it.weight * figure(it)).sum::<f64>() / weight
        };
        (weight > 0.0).then(|| Forecast {
            chance: mean(|it| it.chance),
            result: mean(|it| it.result),
            weight,
        })
    })
}
