//! The network in floating point, and its gradient descent.

use pegline_rules::pegs::{Colour, Params};
use rand::{Rng, RngExt};

use crate::board::{Board, ByPeg};
use crate::eval::network::{Class, Layout, NOTHING, Network, Row, WIDTH, scale};
use crate::score::UNIT;

type Lanes = [f32; WIDTH];

/// Keeps every weight within what its integer can hold.
const LARGEST_WEIGHT: f32 = 1.98;
/// A peg is reached by dozens of gaps, so their rows have to move more gently than the others.
const GAP_PACE: f32 = 0.5;
const DECAY: f32 = 0.02;

/// A position, and what it turned out to be worth.
pub(super) struct Lesson {
    /// The open lines, by their number and class.
    lines: Box<[(u16, Class)]>,
    /// The free pegs, by their number and height.
    pegs: Box<[(u8, u8)]>,
    mover: Colour,
    /// The mover's linear score, in units.
    linear: f32,
    /// The mover's advantage.
    pub(super) target: f32,
}

impl Lesson {
    pub(super) fn new(layout: &Layout, board: &Board, linear: f32) -> Self {
        let classes = board.states().iter().map(|&state| layout.classes[state]);
        Self {
            lines: (0..).zip(classes).filter(|&(_, class)| class != 0).collect(),
            pegs: board.free().map(|peg| (peg as u8, board.landing(peg).layer() as u8)).collect(),
            mover: board.mover(),
            linear,
            target: 0.0,
        }
    }
}

pub(super) struct Student {
    pub(super) layout: Layout,
    weights: Vec<Lanes>,
    gradient: Vec<Lanes>,
    /// Adam's running means of the gradient and of its square.
    moments: Vec<[Lanes; 2]>,
    steps: i32,
    sums: Box<ByPeg<Lanes>>,
}

impl Student {
    /// Its output is 0, so it starts as good as the linear score.
    pub(super) fn new(params: Params, random: &mut impl Rng) -> Self {
        let layout = Layout::new(params);
        let mut noise = |size: f32| [0; WIDTH].map(|_| random.random_range(-size..size));
        let mut weights: Vec<Lanes> = (0..layout.rows()).map(|_| noise(0.1)).collect();
        weights[NOTHING] = [0.0; WIDTH];
        for mover in Colour::ALL {
            let head = layout.head(mover);
            weights[head + 1..][..WIDTH].fill_with(|| noise(0.3));
            weights[head + 1 + WIDTH] = [0.0; WIDTH];
            for height in 0..params.height() {
                weights[layout.peg_bias(mover, height) + 1] = [1.0; WIDTH];
            }
        }
        let rows = weights.len();
        let (gradient, moments) = (vec![[0.0; WIDTH]; rows], vec![[[0.0; WIDTH]; 2]; rows]);
        Self { layout, weights, gradient, moments, steps: 0, sums: Box::new([[0.0; WIDTH]; _]) }
    }

    /// Takes one step toward `batch`, and returns its squared error before the step.
    pub(super) fn learn<'a>(&mut self, batch: impl Iterator<Item = &'a Lesson>, rate: f32) -> f32 {
        let error = batch.map(|lesson| self.add_gradient(lesson)).sum();
        self.gradient[NOTHING] = [0.0; WIDTH];
        self.steps += 1;
        let rate = rate * (1.0 - libm::powf(0.999, self.steps as f32)).sqrt();
        let first_dense = self.layout.head(Colour::Black);
        for (row, weights) in self.weights.iter_mut().enumerate() {
            let rate = if row < first_dense { GAP_PACE * rate } else { rate };
            let (gradient, [mean, square]) =
                (std::mem::replace(&mut self.gradient[row], [0.0; WIDTH]), &mut self.moments[row]);
            for lane in 0..WIDTH {
                // The constants keep the means of unused rows from becoming denormal, and slow.
                mean[lane] = 0.9 * mean[lane] + 0.1 * gradient[lane] + 1e-20;
                square[lane] =
                    0.999 * square[lane] + 0.001 * gradient[lane] * gradient[lane] + 1e-10;
                let step = mean[lane] / square[lane].sqrt() + DECAY * weights[lane];
                weights[lane] =
                    (weights[lane] - rate * step).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            }
        }
        self.weights[NOTHING] = [0.0; WIDTH];
        error
    }

    pub(super) fn rounded(&self) -> Network {
        let (layout, pool) = (Layout::new(self.layout.params), self.pool());
        let mut scales = vec![scale::PEG as f32; layout.rows()];
        for mover in Colour::ALL {
            let head = &mut scales[layout.head(mover)..][..WIDTH + 2];
            head.fill(scale::WEIGHT as f32);
            (head[0], head[WIDTH + 1]) = (scale::HIDDEN as f32, UNIT);
            for height in 0..layout.params.height() {
                scales[layout.peg_bias(mover, height) + 1] = pool * scale::WEIGHT as f32;
            }
        }
        let round =
            |(weights, scale): (&Lanes, f32)| Row(weights.map(|it| (it * scale).round() as i16));
        let mut rows: Vec<Row> = self.weights.iter().zip(scales).map(round).collect();
        for mover in Colour::ALL {
            // Each of the products is rounded down, by half a step on average.
            rows[layout.head(mover)].0.iter_mut().for_each(|bias| *bias += WIDTH as i16 / 2);
        }
        Network { layout, rows, reach: usize::MAX }
    }

    /// What the network adds to the mover's score, in units, with its two inner layers.
    fn forward(&mut self, lesson: &Lesson) -> (f32, [Lanes; 2]) {
        let (pool, Self { layout, weights, sums, .. }) = (self.pool(), self);
        for &(peg, height) in &lesson.pegs {
            sums[usize::from(peg)] = weights[layout.peg_bias(lesson.mover, height.into())];
        }
        each_gap(layout, lesson, |peg, row| add(&mut sums[peg], 1.0, &weights[row]));
        let mut pooled = [0.0; WIDTH];
        for &(peg, height) in &lesson.pegs {
            let (sum, gain) = (
                &sums[usize::from(peg)],
                &weights[layout.peg_bias(lesson.mover, height.into()) + 1],
            );
            add(&mut pooled, pool, &lanes(|lane| clipped(sum[lane]) * gain[lane]));
        }
        let head = &weights[layout.head(lesson.mover)..];
        let mut hidden = head[0];
        (0..WIDTH).for_each(|input| add(&mut hidden, pooled[input], &head[1 + input]));
        let hidden = hidden.map(|unit| unit.max(0.0));
        (dot(&hidden, &head[1 + WIDTH]), [pooled, hidden])
    }

    /// The loss is the cross-entropy of the expected score, whose slope is just the error.
    fn add_gradient(&mut self, lesson: &Lesson) -> f32 {
        let (output, [pooled, hidden]) = self.forward(lesson);
        let error = libm::tanhf(lesson.linear + output) - lesson.target;
        let (pool, Self { layout, weights, gradient, sums, .. }) = (self.pool(), self);

        let head = layout.head(lesson.mover);
        add(&mut gradient[head + 1 + WIDTH], error, &hidden);
        let output_weights = &weights[head + 1 + WIDTH];
        let to_hidden =
            lanes(|unit| if hidden[unit] > 0.0 { error * output_weights[unit] } else { 0.0 });
        add(&mut gradient[head], 1.0, &to_hidden);
        (0..WIDTH)
            .for_each(|input| add(&mut gradient[head + 1 + input], pooled[input], &to_hidden));
        let to_pooled = lanes(|input| pool * dot(&weights[head + 1 + input], &to_hidden));

        for &(peg, height) in &lesson.pegs {
            let (bias, sum) =
                (layout.peg_bias(lesson.mover, height.into()), &mut sums[usize::from(peg)]);
            add(&mut gradient[bias + 1], 1.0, &lanes(|lane| to_pooled[lane] * clipped(sum[lane])));
            // From here on, a peg's sum holds its gradient.
            let gain = &weights[bias + 1];
            *sum = lanes(|lane| {
                if sum[lane] == clipped(sum[lane]) { to_pooled[lane] * gain[lane] } else { 0.0 }
            });
            add(&mut gradient[bias], 1.0, sum);
        }
        each_gap(layout, lesson, |peg, row| add(&mut gradient[row], 1.0, &sums[peg]));
        error * error
    }

    /// Keeps the sum over the pegs of one size on any board.
    fn pool(&self) -> f32 {
        4.0 / self.layout.params.peg_count().max(4) as f32
    }
}

#[inline]
fn each_gap(layout: &Layout, lesson: &Lesson, mut visit: impl FnMut(usize, usize)) {
    for &(line, class) in &lesson.lines {
        let pegs = &layout.pegs[usize::from(line)][..layout.params.m()];
        for (&peg, &row) in pegs.iter().zip(&layout.gaps[usize::from(class)]) {
            visit(peg.into(), row.into());
        }
    }
}

fn clipped(sum: f32) -> f32 {
    sum.clamp(0.0, scale::CEILING as f32)
}

#[inline(always)]
fn lanes(lane: impl FnMut(usize) -> f32) -> Lanes {
    std::array::from_fn(lane)
}

#[inline(always)]
fn add(sum: &mut Lanes, factor: f32, row: &Lanes) {
    *sum = lanes(|lane| sum[lane] + factor * row[lane]);
}

/// In eight running sums, which a compiler may not introduce by itself.
#[inline(always)]
fn dot(a: &Lanes, b: &Lanes) -> f32 {
    let part = |first: usize| (first..WIDTH).step_by(8).map(|lane| a[lane] * b[lane]).sum::<f32>();
    std::array::from_fn::<_, 8, _>(part).into_iter().sum()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::eval::network::Accumulator;
    use crate::tuning::play::Arena;

    #[test]
    fn the_integers_follow_the_floating_point() {
        let (params, random) = (Params::clamped(5, 4), &mut ChaCha8Rng::seed_from_u64(1));
        let (mut student, mut arena) = (Student::new(params, random), Arena::new(params, 1, 1));
        for mover in Colour::ALL {
            let output = student.layout.head(mover) + 1 + WIDTH;
            student.weights[output] = lanes(|_| random.random_range(-0.5..0.5));
        }
        let network = student.rounded();
        let mut sizes = 0.0;
        for board in (0..40).map(|moves| arena.opening(moves)) {
            let exact = student.forward(&Lesson::new(&network.layout, &board, 0.0)).0 * UNIT;
            let rounded = Accumulator::new(&network).correction(&board) as f32;
            assert!((exact - rounded).abs() < 0.02 * UNIT, "{exact} became {rounded}");
            sizes += exact.abs();
        }
        assert!(sizes / 40.0 > 0.2 * UNIT, "{sizes}");
    }
}
