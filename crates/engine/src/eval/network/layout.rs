//! Which row of a network's weights stands for what.

use std::collections::HashMap;

use pegline_rules::pegs::{Colour, Params};

use crate::board::{ByState, Geometry, Shape, Slope, State};

/// The numbers that describe a peg, and the units of the hidden layer.
pub(crate) const WIDTH: usize = 32;

/// The states of lines that look alike to the network share a class. 0 is every blocked line's.
pub(crate) type Class = u16;

/// The row that is all zeros, and stays so.
pub(crate) const NOTHING: usize = 0;

#[derive(Debug)]
pub(crate) struct Layout {
    pub(crate) params: Params,
    pub(crate) classes: ByState<Class>,
    /// For each class, the row that each cell of the line adds to its peg.
    pub(crate) gaps: Vec<[u16; Params::MAX_SIDE]>,
    /// For each line, the peg of each cell.
    pub(crate) pegs: Vec<[u8; Params::MAX_SIDE]>,
    /// The rows before this one belong to gaps.
    first_dense: usize,
}

impl Layout {
    pub(crate) fn new(params: Params) -> Self {
        let geometry = Geometry::of(params);
        let (mut rows, mut gaps) = (HashMap::new(), vec![[NOTHING as u16; Params::MAX_SIDE]]);
        let classes = ByState::new(params, |state| {
            let Some(sights) = sights(&geometry, state) else { return 0 };
            let mut own = [NOTHING as u16; Params::MAX_SIDE];
            for (position, sight) in sights {
                let unused = 1 + rows.len() as u16;
                own[position] = *rows.entry(sight).or_insert(unused);
            }
            gaps.push(own);
            gaps.len() as Class - 1
        });
        Self {
            params,
            classes,
            gaps,
            pegs: geometry.line_pegs().collect(),
            first_dense: 1 + rows.len(),
        }
    }

    /// The row added to a peg that holds `height` balls. The next row scales the result.
    pub(crate) fn peg_bias(&self, mover: Colour, height: usize) -> usize {
        self.head(mover) + WIDTH + 2 + 2 * height
    }

    /// The hidden layer's biases. Next comes a row of its weights for each input, then the output's.
    pub(crate) fn head(&self, mover: Colour) -> usize {
        self.first_dense + mover.index() * self.rows_a_mover()
    }

    pub(crate) fn rows(&self) -> usize {
        self.first_dense + 2 * self.rows_a_mover()
    }

    fn rows_a_mover(&self) -> usize {
        WIDTH + 2 + 2 * self.params.height()
    }
}

/// A line as seen from one of its gaps: its shape, whose it is, its gaps, and which of them this is.
type Sight = (Slope, usize, [bool; 2], u8, usize);

/// `None` for a line that nobody can complete.
fn sights(geometry: &Geometry, state: State) -> Option<impl Iterator<Item = (usize, Sight)>> {
    let (pattern, m) = (geometry.patterns[state], geometry.params.m());
    let Shape { slope, base } = Shape::of(state, geometry.params)?;
    let open_to = Colour::ALL.map(|colour| pattern.missing(colour) <= m);
    let mask = move |flip: fn(usize, usize) -> usize| {
        pattern.gaps().map(|gap| 1 << flip(m, gap)).sum::<u8>()
    };
    open_to.contains(&true).then(|| {
        pattern.gaps().map(move |gap| {
            let forward = (mask(|_, gap| gap), gap);
            let backward = (mask(|m, gap| m - 1 - gap), m - 1 - gap);
            // A level line looks the same from either end, so mirror images score alike.
            let (gaps, own) = if slope == Slope::Flat { forward.min(backward) } else { forward };
            (gap, (slope, base, open_to, gaps, own))
        })
    })
}
