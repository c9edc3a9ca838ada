//! How often each board comes first, when all that is uncertain is drawn again.

use pegline_people::Sight;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Serialize;
use statrs::distribution::{ContinuousCDF, Normal};

use super::marks::{Entrant, View};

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

/// In the order of `entrants`.
pub(super) fn resample(entrants: &[Entrant], view: View, seed: u64) -> Vec<Certainty> {
    let (mut rng, normal) = (Xoshiro256PlusPlus::seed_from_u64(seed), Normal::standard());
    let mut firsts = vec![[0; 3]; entrants.len()];
    for resample in 0..RESAMPLES {
        let mixed =
            View { tree_share: rng.random(), sight: Sight::ALL[resample as usize % 3], ..view };
        let mut moved = |it: f64| it * (1.0 + rng.random_range(-SPREAD..SPREAD));
        let chosen = View {
            weights: view.weights.map(&mut moved),
            wanted_length: moved(view.wanted_length),
            ..mixed
        };
        let luck: Vec<f64> = entrants
            .iter()
            .map(|_| normal.inverse_cdf(rng.random_range(f64::EPSILON..1.0)))
            .collect();
        for (doubts, view) in [view, mixed, chosen].into_iter().enumerate() {
            let scores = entrants.iter().zip(&luck).zip(&mut firsts).filter_map(
                |((entrant, luck), firsts)| {
                    entrant.score(view).map(|score| (score.value + luck * score.error, firsts))
                },
            );
            if let Some((_, firsts)) = scores.max_by(|a, b| a.0.total_cmp(&b.0)) {
                firsts[doubts] += 1;
            }
        }
    }
    let certainty = |firsts: [u32; 3]| {
        let [sampling, players, choices] = firsts.map(|it| f64::from(it) / f64::from(RESAMPLES));
        Certainty { sampling, players, choices }
    };
    firsts.into_iter().map(certainty).collect()
}
