//! Fits the weights by logistic regression, so that a position's score predicts how self-play
//! goes on from it.

use rand::RngExt;

use super::play::Arena;
use crate::eval::{self, Evaluation, Weights};
use crate::score::UNIT;

/// A position's target is this much the next one's, and for the rest its own search score. That
/// is far less noisy than the result of the game alone.
const CARRY: f64 = 0.85;
/// How firmly a weight is held to its old value, in positions' worth of evidence.
const INERTIA: f64 = 30.0;
/// How firmly weights that ought to be alike are held together, in the same unit.
const KINSHIP: f64 = 50.0;
const NEWTON_STEPS: usize = 4;
const SWEEPS: usize = 300;

struct Sample {
    /// The index of a weight, and Black's count of its term less White's.
    counts: Vec<(usize, f64)>,
    /// Black's advantage.
    target: f64,
}

/// Better weights, from about `positions` positions of self-play at `nodes` a move.
pub fn tune(weights: &Weights, positions: usize, nodes: u64, seed: u64) -> Weights {
    let mut samples = self_play(weights, positions, nodes, seed);
    samples.extend(kinships(weights));
    let old: Vec<f64> = weights.values.iter().map(|weight| f64::from(weight / UNIT)).collect();
    let mut new = old.clone();
    for _ in 0..NEWTON_STEPS {
        newton_step(&mut new, &old, &samples);
    }
    Weights { values: new.iter().map(|&weight| weight as f32 * UNIT).collect(), ..*weights }
}

fn self_play(weights: &Weights, positions: usize, nodes: u64, seed: u64) -> Vec<Sample> {
    let evaluation = Evaluation::new(weights);
    let mut arena = Arena::new(weights.params, nodes, seed);
    let mut samples = Vec::new();
    // Where nearly every opening is a proven win, games run out before positions do.
    for _ in 0..positions {
        let start = samples.len();
        if start >= positions {
            break;
        }
        let moves = arena.random.random_range(0..=weights.params.peg_count() / 2);
        let opening = arena.opening(moves);
        let result = arena.play_out(opening, [&evaluation; 2], |board, advantage| {
            let mut counts = vec![0; weights.values.len()];
            eval::terms(board, |index, sign| counts[index] += sign);
            let counts = counts.into_iter().map(f64::from).enumerate();
            let counts = counts.filter(|&(_, count)| count != 0.0).collect();
            samples.push(Sample { counts, target: advantage.into() });
        });
        let mut ahead = f64::from(result);
        for sample in samples[start..].iter_mut().rev() {
            ahead = CARRY * ahead + (1.0 - CARRY) * sample.target;
            sample.target = ahead;
        }
    }
    samples
}

/// Made-up samples which say that a term is worth the same to both colours, and the same two
/// layers up. They decide the weights of terms too rare for self-play to tell.
fn kinships(weights: &Weights) -> impl Iterator<Item = Sample> {
    let (height, all) = (weights.params.height(), 0..weights.values.len());
    let colours =
        all.clone().filter(move |at| at / height % 2 == 0).map(move |at| (at, at + height));
    let layers = all.filter(move |at| at % height + 2 < height).map(|at| (at, at + 2));
    colours.chain(layers).map(|(one, other)| Sample {
        counts: vec![(one, KINSHIP.sqrt()), (other, -KINSHIP.sqrt())],
        target: 0.0,
    })
}

fn newton_step(weights: &mut [f64], old: &[f64], samples: &[Sample]) {
    let size = weights.len();
    let mut descent: Vec<f64> = (0..size).map(|at| INERTIA * (old[at] - weights[at])).collect();
    let mut curvature = vec![vec![0.0; size]; size];
    for Sample { counts, target } in samples {
        let predicted = counts.iter().map(|&(at, count)| weights[at] * count).sum::<f64>().tanh();
        // The floor keeps the step short where the old weights are sure and wrong.
        let slope = (1.0 - predicted * predicted).max(0.2);
        for &(row, count) in counts {
            descent[row] += (target - predicted) * count;
            for &(column, other) in counts {
                curvature[row][column] += slope * count * other;
            }
        }
    }
    // Solves (curvature + inertia) × step = descent by Gauss–Seidel sweeps.
    let mut step = vec![0.0; size];
    for _ in 0..SWEEPS {
        for (at, row) in curvature.iter().enumerate() {
            let reached: f64 = row.iter().zip(&step).map(|(entry, step)| entry * step).sum();
            step[at] += (descent[at] - reached - INERTIA * step[at]) / (row[at] + INERTIA);
        }
    }
    for (weight, step) in weights.iter_mut().zip(step) {
        *weight += step;
    }
}
