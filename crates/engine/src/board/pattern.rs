//! The state of a line is one number: its shape, then one base-3 digit a cell (empty, black,
//! white). A ball adds a constant to it, and all that follows from a state is looked up.

use pegline_rules::pegs::{Colour, Params};

pub(crate) type State = u16;

/// How a line lies with respect to gravity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slope {
    Flat,
    Slanted,
    Upright,
}

impl Slope {
    pub(crate) const ALL: [Self; 3] = [Self::Flat, Self::Slanted, Self::Upright];
}

/// A line's slope and the layer of its first, lowest cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub(crate) slope: Slope,
    pub(crate) base: usize,
}

impl Shape {
    /// The state of an empty line of this shape.
    pub(super) fn empty_state(self, params: Params) -> State {
        (1 + self.slope as usize * params.n() + self.base) as State * states_per_shape(params)
    }

    pub(crate) fn of(state: State, params: Params) -> Option<Self> {
        let index = usize::from(state / states_per_shape(params)).checked_sub(1)?;
        Some(Self { slope: Slope::ALL[index / params.n()], base: index % params.n() })
    }

    /// The layer of the line's cell at `position`.
    pub(crate) fn layer(self, position: usize) -> usize {
        if self.slope == Slope::Flat { self.base } else { self.base + position }
    }
}

/// The empty state of a line that a player has not noticed. It has no shape, and whatever is
/// added to it, it stays of no use to either side.
pub(super) const OVERLOOKED: State = 0;

/// What a ball of `colour` at `position` adds to a state.
pub(super) fn step(position: usize, colour: Colour) -> State {
    (3 as State).pow(position as u32) * (1 + colour.index() as State)
}

fn states_per_shape(params: Params) -> State {
    step(params.m(), Colour::Black)
}

/// What a state means.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
pub(crate) struct Pattern {
    /// For each colour, the balls that it needs to fill the line, or `BLOCKED`.
    missing: [u8; 2],
    /// One bit for each empty cell.
    gaps: u8,
}

impl Pattern {
    const BLOCKED: u8 = u8::MAX;

    /// The meaning of every state, in order.
    pub(super) fn all(params: Params) -> Vec<Self> {
        let per_shape = states_per_shape(params);
        let shaped: Vec<Self> = (0..per_shape).map(|digits| Self::of(digits, params)).collect();
        let mut all = vec![Self { missing: [Self::BLOCKED; 2], gaps: 0 }; per_shape.into()];
        all.extend(shaped.repeat(Slope::ALL.len() * params.n()));
        all
    }

    fn of(digits: State, params: Params) -> Self {
        let mut marks = [0u8; 3];
        for position in 0..params.m() {
            marks[usize::from(digits / step(position, Colour::Black) % 3)] |= 1 << position;
        }
        let [gaps, black, white] = marks;
        let unless = |enemy| if enemy == 0 { gaps.count_ones() as u8 } else { Self::BLOCKED };
        Self { missing: [unless(white), unless(black)], gaps }
    }

    /// The balls that `colour` needs to fill the line; more than any line holds if it cannot.
    pub(crate) fn missing(self, colour: Colour) -> usize {
        self.missing[colour.index()].into()
    }

    /// The positions of the empty cells, lowest first.
    pub(crate) fn gaps(self) -> impl Iterator<Item = usize> {
        let mut gaps = self.gaps;
        std::iter::from_fn(move || {
            let position = (gaps != 0).then(|| gaps.trailing_zeros() as usize)?;
            gaps &= gaps - 1;
            Some(position)
        })
    }

    /// The positions of the lowest and the highest empty cell.
    pub(super) fn outer_gaps(self) -> [usize; 2] {
        [self.gaps.trailing_zeros() as usize, (self.gaps | 1).ilog2() as usize]
    }
}
