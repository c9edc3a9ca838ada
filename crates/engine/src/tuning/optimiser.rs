//! The traits' rows in floating point, and their gradient descent by Adam's method.

use std::collections::BTreeMap;

use pegline_rules::pegs::Params;
use rand::{Rng, RngExt};

use crate::eval::network::{Lanes, Meaning, Network, Trait, WIDTH};

/// A peg is reached by dozens of gaps, and a linear weight by dozens of lines, so their rows have to
/// move more gently than the others.
const GENTLE_PACE: f32 = 0.5;
/// Grows with a trait's place in its row's list, so that what boards share is learned where they
/// share it, and carries over to boards that training never met.
const DECAY: f32 = 0.03;

struct Learner {
    weights: Lanes,
    gradient: Lanes,
    /// The running means of the gradient and of its square.
    moments: [Lanes; 2],
    pace: f32,
    decay: f32,
}

pub(super) struct Optimiser<'a> {
    start: Option<&'a Network>,
    places: BTreeMap<Trait, usize>,
    learners: Vec<Learner>,
    steps: i32,
}

impl<'a> Optimiser<'a> {
    /// With a `start`, the traits begin as it has them, or else at nothing.
    pub(super) fn new(start: Option<&'a Network>) -> Self {
        Self { start, places: BTreeMap::new(), learners: Vec::new(), steps: 0 }
    }

    /// The places of a row's traits. The output starts at 0, and so as good as the untuned weights.
    pub(super) fn enrol(
        &mut self,
        row: Meaning,
        params: Params,
        random: &mut impl Rng,
    ) -> Vec<usize> {
        let place = |(rank, name): (usize, Trait)| {
            *self.places.entry(name).or_insert_with(|| {
                let mut noise = |size: f32| [0; WIDTH].map(|_| random.random_range(-size..size));
                let weights = match (row, rank) {
                    _ if let Some(start) = self.start => start.row(name).unwrap_or_default(),
                    (Meaning::Gap(..), 0 | 1) => noise(0.15),
                    (Meaning::PegBias(..) | Meaning::HiddenBias(_), 0) => noise(0.1),
                    (Meaning::PegGain(..), 0) => [1.0; WIDTH],
                    (Meaning::Hidden(..), 0) => noise(0.3),
                    _ => [0.0; WIDTH],
                };
                let is_gentle = matches!(row, Meaning::Gap(..) | Meaning::Linear(..));
                self.learners.push(Learner {
                    weights,
                    gradient: [0.0; WIDTH],
                    moments: [[0.0; WIDTH]; 2],
                    pace: if is_gentle { GENTLE_PACE } else { 1.0 },
                    decay: DECAY * (1 + rank) as f32,
                });
                self.learners.len() - 1
            })
        };
        row.traits(params).into_iter().enumerate().map(place).collect()
    }

    pub(super) fn weights(&self, place: usize) -> Lanes {
        self.learners[place].weights
    }

    pub(super) fn add_gradient(&mut self, place: usize, more: &Lanes) {
        let gradient = &mut self.learners[place].gradient;
        *gradient = std::array::from_fn(|lane| gradient[lane] + more[lane]);
    }

    /// Goes down the gradient that has been added since the last step.
    pub(super) fn step(&mut self, rate: f32) {
        self.steps += 1;
        let rate = rate * (1.0 - libm::powf(0.999, self.steps as f32)).sqrt();
        for Learner { weights, gradient, moments: [mean, square], pace, decay } in
            &mut self.learners
        {
            let gradient = std::mem::replace(gradient, [0.0; WIDTH]);
            for lane in 0..WIDTH {
                // The constants keep the means of unused rows from becoming denormal, and slow.
                mean[lane] = 0.9 * mean[lane] + 0.1 * gradient[lane] + 1e-20;
                square[lane] =
                    0.999 * square[lane] + 0.001 * gradient[lane] * gradient[lane] + 1e-10;
                let step = mean[lane] / square[lane].sqrt() + *decay * weights[lane];
                weights[lane] -= *pace * rate * step;
            }
        }
    }

    pub(super) fn network(&self) -> Network {
        Network::rounded(self.places.iter().map(|(&name, &at)| (name, &self.learners[at].weights)))
    }
}
