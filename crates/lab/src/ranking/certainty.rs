//! How often each board comes first, when all that is uncertain is drawn again.

use pegline_people::Sight;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Serialize;
use statrs::distribution::{ContinuousCDF, Normal};

use super::card::{View, Wish};
use super::field::{Entry, Field};

const RESAMPLES: u32 = 1000;
/// A resample moves each weight and the wanted length up or down by at most this share of itself.
const SPREAD: f64 = 0.5;

/// How often a board comes first, from 0 to 1, as one doubt after another is let in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Certainty {
    /// With the marks redrawn within their sampling error.
    pub sampling: f64,
    /// And with any mix of belief in the two kinds of player, and each sight in depth.
    pub players: f64,
    /// And with each weight and the wanted length moved by up to half.
    pub choices: f64,
}

/// In the order of `rivals`, which are seen from `view`.
pub(super) fn resample(
    field: &Field,
    rivals: &[Entry],
    (view, wish): (View, Wish),
    seed: u64,
) -> Vec<Certainty> {
    let (mut rng, normal) = (Xoshiro256PlusPlus::seed_from_u64(seed), Normal::standard());
    let usual = Vec::from_iter(rivals.iter().map(|it| it.card.score(wish)));
    let mut firsts = vec![[0; 3]; rivals.len()];
    for resample in 0..RESAMPLES {
        let mixed =
            View { tree_share: rng.random(), sight: Sight::ALL[resample as usize % 3], ..view };
        let mut moved = |it: f64| it * (1.0 + rng.random_range(-SPREAD..SPREAD));
        let (weights, wanted_length) = (wish.weights.map(&mut moved), moved(wish.wanted_length));
        let other = Wish { weights, wanted_length, ..wish };
        let mut leaders = [None; 3];
        for (place, rival) in rivals.iter().enumerate() {
            let luck = normal.inverse_cdf(rng.random_range(f64::EPSILON..1.0));
            let card = field.entry(rival.entrant, mixed).map_or(rival.card, |it| it.card);
            let scores = [usual[place], card.score(wish), card.score(other)];
            for (leader, score) in leaders.iter_mut().zip(scores) {
                let score = score.map(|it| it.value + luck * it.error);
                if score > leader.map(|(_, best)| best) {
                    *leader = score.map(|score| (place, score));
                }
            }
        }
        for (doubts, leader) in leaders.into_iter().enumerate() {
            leader.into_iter().for_each(|(place, _)| firsts[place][doubts] += 1);
        }
    }
    let certainty = |firsts: [u32; 3]| {
        let [sampling, players, choices] = firsts.map(|it| f64::from(it) / f64::from(RESAMPLES));
        Certainty { sampling, players, choices }
    };
    firsts.into_iter().map(certainty).collect()
}
