//! One board's network in floating point, and its gradient.

use pegline_rules::pegs::{Colour, Params};
use rand::Rng;

use super::optimiser::Optimiser;
use crate::board::{Board, ByPeg, PegSet};
use crate::eval::network::{Class, Lanes, Layout, Meaning, WIDTH, scale};
use crate::eval::{self, Weights};
use crate::score::{self, UNIT};

/// A position, and what it turned out to be worth.
pub(super) struct Lesson {
    /// The begun lines, by their number and class.
    lines: Box<[(u16, Class)]>,
    heights: ByPeg<u8>,
    free: PegSet,
    mover: Colour,
    /// The linear terms, by their index and their count for the mover.
    terms: Box<[(u16, i16)]>,
    /// The mover's advantage.
    pub(super) target: f32,
}

impl Lesson {
    fn stacks(&self) -> impl Iterator<Item = (usize, usize)> {
        self.free.map(|peg| (peg, self.heights[peg].into()))
    }
}

pub(super) struct Student {
    pub(super) layout: Layout,
    /// For each row, the places of its traits in the optimiser.
    traits: Vec<Vec<usize>>,
    weights: Vec<Lanes>,
    gradient: Vec<Lanes>,
    linear: Weights,
    steps: Vec<f32>,
    sums: Box<ByPeg<Lanes>>,
}

impl Student {
    pub(super) fn new(params: Params, optimiser: &mut Optimiser, random: &mut impl Rng) -> Self {
        let layout = Layout::new(params);
        let traits = layout.meanings.iter().map(|&row| optimiser.enrol(row, params, random));
        let zeros = vec![[0.0; WIDTH]; layout.meanings.len()];
        Self {
            traits: traits.collect(),
            layout,
            weights: zeros.clone(),
            gradient: zeros,
            linear: Weights::untuned(params),
            steps: Weights::steps(params).collect(),
            sums: Box::new([[0.0; WIDTH]; _]),
        }
    }

    pub(super) fn lesson(&self, board: &Board, target: f32) -> Lesson {
        let classes = board.states().iter().map(|&state| self.layout.classes[state]);
        let mut counts = vec![0; self.steps.len()];
        eval::terms(board, |index, sign| {
            counts[index] += (sign * score::sign(board.mover())) as i16
        });
        Lesson {
            lines: (0..).zip(classes).filter(|&(_, class)| class != 0).collect(),
            heights: *board.heights(),
            free: board.free(),
            mover: board.mover(),
            terms: (0..).zip(counts).filter(|&(_, count)| count != 0).collect(),
            target,
        }
    }

    /// Finds the gradient of `batch` at the optimiser's weights, and returns its squared error.
    pub(super) fn study<'a>(
        &mut self,
        optimiser: &Optimiser,
        batch: impl Iterator<Item = &'a Lesson>,
    ) -> f32 {
        for (row, traits) in self.traits.iter().enumerate() {
            let rows = traits.iter().map(|&place| optimiser.weights(place));
            self.weights[row] = self.layout.meanings[row].sum(rows);
        }
        self.linear = self.layout.linear(&self.weights);
        self.gradient.fill([0.0; WIDTH]);
        batch.map(|lesson| self.add_gradient(lesson)).sum()
    }

    pub(super) fn hand_in(&self, optimiser: &mut Optimiser) {
        for (traits, gradient) in self.traits.iter().zip(&self.gradient) {
            traits.iter().for_each(|&place| optimiser.add_gradient(place, gradient));
        }
    }

    /// The linear score orders the moves, so it learns to stand alone. Returns it, in units.
    fn add_linear_gradient(&mut self, lesson: &Lesson) -> f32 {
        let terms =
            lesson.terms.iter().map(|&(at, count)| (usize::from(at), f32::from(count) / UNIT));
        let linear = terms.clone().map(|(index, count)| count * self.linear.values[index]).sum();
        let error = libm::tanhf(linear) - lesson.target;
        for (index, count) in terms {
            let (row, lane) = self.layout.linear_place(index);
            self.gradient[row][lane] += error * count * self.steps[index];
        }
        linear
    }

    /// What the network adds to the mover's score, in units, with its two inner layers.
    fn forward(&mut self, lesson: &Lesson) -> (f32, [Lanes; 2]) {
        let (pool, Self { layout, weights, sums, .. }) =
            (Meaning::pooling(self.layout.params), self);
        for (peg, height) in lesson.stacks() {
            sums[peg] = weights[layout.peg_bias(lesson.mover, height)];
        }
        each_gap(layout, lesson, |peg, row| add(&mut sums[peg], 1.0, &weights[row]));
        let mut pooled = [0.0; WIDTH];
        for (peg, height) in lesson.stacks() {
            let (sum, gain) = (&sums[peg], &weights[layout.peg_bias(lesson.mover, height) + 1]);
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
        let error = libm::tanhf(self.add_linear_gradient(lesson) + output) - lesson.target;
        let (pool, Self { layout, weights, gradient, sums, .. }) =
            (Meaning::pooling(self.layout.params), self);

        let head = layout.head(lesson.mover);
        add(&mut gradient[head + 1 + WIDTH], error, &hidden);
        let output_weights = &weights[head + 1 + WIDTH];
        let to_hidden =
            lanes(|unit| if hidden[unit] > 0.0 { error * output_weights[unit] } else { 0.0 });
        add(&mut gradient[head], 1.0, &to_hidden);
        (0..WIDTH)
            .for_each(|input| add(&mut gradient[head + 1 + input], pooled[input], &to_hidden));
        let to_pooled = lanes(|input| pool * dot(&weights[head + 1 + input], &to_hidden));

        for (peg, height) in lesson.stacks() {
            let (bias, sum) = (layout.peg_bias(lesson.mover, height), &mut sums[peg]);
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
}

#[inline]
fn each_gap(layout: &Layout, lesson: &Lesson, mut visit: impl FnMut(usize, usize)) {
    for &(line, class) in &lesson.lines {
        let cells = &layout.cells[usize::from(line)][..layout.params.m()];
        for (&[peg, layer], &first) in cells.iter().zip(&layout.gaps[usize::from(class)]) {
            visit(peg.into(), Layout::gap(first, layer, lesson.heights[usize::from(peg)]));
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
    use crate::eval::network::{Accumulator, Network};
    use crate::tuning::play::Arena;

    #[test]
    fn the_integers_follow_the_floating_point() {
        let (params, random) = (Params::clamped(5, 4), &mut ChaCha8Rng::seed_from_u64(1));
        let (mut optimiser, mut arena) =
            (Optimiser::new(Some(Network::shared())), Arena::new(params, 1, 1));
        let mut student = Student::new(params, &mut optimiser, random);
        student.study(&optimiser, std::iter::empty());
        let (_, correction) = optimiser.network().on(params);
        let (mut sizes, mut errors) = (0.0, 0.0);
        for board in (0..40).map(|moves| arena.opening(moves)) {
            let exact = student.forward(&student.lesson(&board, 0.0)).0 * UNIT;
            let rounded = Accumulator::new(&correction).correction(&board) as f32;
            errors += (exact - rounded).abs();
            sizes += exact.abs();
        }
        assert!(sizes / 40.0 > 0.2 * UNIT && errors / 40.0 < 0.05 * UNIT, "{sizes}, {errors}");
    }
}
