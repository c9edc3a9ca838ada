//! Where each row of a board's network lies.

use std::collections::HashMap;

use pegline_rules::pegs::{Colour, Params};

use super::Lanes;
use super::meaning::{Meaning, Sight};
use crate::board::{ByState, Geometry, Shape, State};
use crate::eval::Weights;

/// The numbers that describe a peg, and the units of the hidden layer.
pub(crate) const WIDTH: usize = 32;

/// A gap has a row for each height above its stack, of which the last serves all that are higher.
const WAITS: u8 = 4;

/// The states of lines that look alike to the network share a class. 0 is that of every line that is
/// empty or blocked.
pub(crate) type Class = u16;

/// One cell of one line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Crossing {
    pub(super) line: u16,
    pub(super) position: u8,
    pub(super) layer: u8,
}

#[derive(Debug)]
pub(crate) struct Layout {
    pub(crate) params: Params,
    /// Of each row.
    pub(crate) meanings: Vec<Meaning>,
    pub(crate) classes: ByState<Class>,
    /// For each class, the first of the rows that each cell of the line may add to its peg.
    pub(crate) gaps: Vec<[u16; Params::MAX_SIDE]>,
    /// For each line, the peg and the layer of each cell.
    pub(crate) cells: Vec<[[u8; 2]; Params::MAX_SIDE]>,
    /// For each peg, from the top down.
    pub(super) crossings: Vec<Vec<Crossing>>,
    /// By mover.
    heads: [usize; 2],
}

impl Layout {
    pub(crate) fn new(params: Params) -> Self {
        let geometry = Geometry::of(params);
        let mut meanings = vec![Meaning::Nothing; WAITS.into()];
        let (mut rows, mut gaps) = (HashMap::new(), vec![[0; Params::MAX_SIDE]]);
        let classes = ByState::new(params, |state| {
            let Some(sights) = sights(&geometry, state) else { return 0 };
            let mut own = [0; Params::MAX_SIDE];
            for (position, sight) in sights {
                own[position] = *rows.entry(sight).or_insert_with(|| {
                    meanings.extend((0..WAITS.into()).map(|wait| Meaning::Gap(sight, wait)));
                    meanings.len() as u16 - u16::from(WAITS)
                });
            }
            gaps.push(own);
            gaps.len() as Class - 1
        });
        let heads = Colour::ALL.map(|mover| {
            let head = meanings.len();
            meanings.push(Meaning::HiddenBias(mover));
            meanings.extend((0..WIDTH).map(|input| Meaning::Hidden(mover, input)));
            meanings.push(Meaning::Output(mover));
            for height in 0..params.height() {
                meanings.extend([Meaning::PegBias(mover, height), Meaning::PegGain(mover, height)]);
            }
            head
        });
        for colour in Colour::ALL {
            meanings.extend((0..params.height()).map(|layer| Meaning::Linear(colour, layer)));
        }
        let cells = Vec::from_iter(geometry.line_cells());
        Self { params, meanings, classes, gaps, crossings: crossings(params, &cells), cells, heads }
    }

    /// The row for a gap in `layer` of a peg that holds `height` balls, given the first of its rows.
    #[inline(always)]
    pub(crate) fn gap(first: u16, layer: u8, height: u8) -> usize {
        usize::from(first) + usize::from(layer.wrapping_sub(height).min(WAITS - 1))
    }

    /// The row added to a peg that holds `height` balls. The next row scales the result.
    pub(crate) fn peg_bias(&self, mover: Colour, height: usize) -> usize {
        self.head(mover) + WIDTH + 2 + 2 * height
    }

    /// The hidden layer's biases. Next comes a row of its weights for each input, then the output's.
    pub(crate) fn head(&self, mover: Colour) -> usize {
        self.heads[mover.index()]
    }

    /// The row and the lane of the linear weight with this index.
    pub(crate) fn linear_place(&self, index: usize) -> (usize, usize) {
        let rows = 2 * self.params.height();
        (self.meanings.len() - rows + index % rows, index / rows)
    }

    pub(crate) fn linear(&self, rows: &[Lanes]) -> Weights {
        let mut weights = Weights::untuned(self.params);
        for (index, step) in Weights::steps(self.params).enumerate() {
            let (row, lane) = self.linear_place(index);
            weights.values[index] += step * rows[row][lane];
        }
        weights
    }
}

/// `None` for a line that is empty, or that nobody can complete.
fn sights(geometry: &Geometry, state: State) -> Option<impl Iterator<Item = (usize, Sight)>> {
    let (pattern, params) = (geometry.patterns[state], geometry.params);
    let shape = Shape::of(state, params)?;
    let owner = Colour::ALL.into_iter().find(|&colour| pattern.missing(colour) < params.m())?;
    let [lowest, highest] =
        [pattern.gaps().next()?, pattern.gaps().last()?].map(|it| shape.layer(it));
    Some(pattern.gaps().map(move |gap| {
        let (missing, layer) = (pattern.missing(owner), shape.layer(gap));
        let reach = [layer - lowest, highest - layer];
        (gap, Sight { slope: shape.slope, owner, missing, layer, reach })
    }))
}

fn crossings(params: Params, lines: &[[[u8; 2]; Params::MAX_SIDE]]) -> Vec<Vec<Crossing>> {
    let mut by_peg = vec![Vec::new(); Params::MAX_PEGS];
    for (line, cells) in (0..).zip(lines) {
        for (position, &[peg, layer]) in (0..).zip(&cells[..params.m()]) {
            by_peg[usize::from(peg)].push(Crossing { line, position, layer });
        }
    }
    by_peg.iter_mut().for_each(|all| all.sort_by_key(|it| std::cmp::Reverse(it.layer)));
    by_peg
}
