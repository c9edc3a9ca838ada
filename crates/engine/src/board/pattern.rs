//! The state of a line is one number: its shape, then one base-3 digit a cell (empty, black,
//! white). A ball adds a constant to it, and all that follows from a state is looked up.

use std::ops::Index;

use pegline_rules::pegs::{Colour, Params};

pub(crate) type State = u16;

/// A table with room for every [`State`], so that a look-up needs no bounds check.
#[derive(Debug)]
pub(crate) struct ByState<T>(Box<[T; 1 << State::BITS]>);

impl<T: Copy + Default> ByState<T> {
    /// Calls `value` for the states that occur on the board.
    pub(crate) fn new(params: Params, value: impl Fn(State) -> T) -> Self {
        let mut values = vec![T::default(); 1 << State::BITS];
        let shapes = 1 + Shape::all(params).count();
        for state in 0..shapes as State * states_per_shape(params) {
            values[usize::from(state)] = value(state);
        }
        Self(values.try_into().unwrap_or_else(|_| unreachable!("the length is right")))
    }
}

impl<T> Index<State> for ByState<T> {
    type Output = T;

    fn index(&self, state: State) -> &T {
        &self.0[usize::from(state)]
    }
}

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub(crate) slope: Slope,
    pub(crate) base: usize,
}

impl Shape {
    /// The shapes that have states of their own.
    fn all(params: Params) -> impl Iterator<Item = Self> {
        let rising = (params.height() + 1).saturating_sub(params.m());
        let flat = params.height().min(most_shapes(params.m()) - 2 * rising);
        (Slope::ALL.into_iter().zip([flat, rising, rising]))
            .flat_map(|(slope, bases)| (0..bases).map(move |base| Self { slope, base }))
    }

    /// The state of an empty line of this shape. The longest lines leave no room for a shape in
    /// every layer, so the top flat ones are valued like those two layers down.
    pub(super) fn empty_state(self, params: Params) -> State {
        match Self::all(params).position(|shape| shape == self) {
            Some(index) => (1 + index) as State * states_per_shape(params),
            None => Self { base: self.base - 2, ..self }.empty_state(params),
        }
    }

    pub(crate) fn of(state: State, params: Params) -> Option<Self> {
        Self::all(params).nth(usize::from(state / states_per_shape(params)).checked_sub(1)?)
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

/// How many shapes of length `m` fit in a [`State`], beside [`OVERLOOKED`].
const fn most_shapes(m: usize) -> usize {
    State::MAX as usize / 3usize.pow(m as u32) - 1
}

// A slanted shape, an upright one, and a flat one for the odd layers and for the even.
const _: () = assert!(most_shapes(Params::MAX_SIDE) >= 4);

/// What a state means.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(4))]
pub(crate) struct Pattern {
    /// For each colour, the balls that it needs to fill the line, or `BLOCKED`.
    missing: [u8; 2],
    /// One bit for each empty cell.
    gaps: u8,
    /// One bit for each colour that has exactly one ball in the line.
    lone: u8,
}

const _: () = assert!(Params::MAX_SIDE <= u8::BITS as usize);

impl Pattern {
    const BLOCKED: u8 = u8::MAX;

    pub(super) fn of(state: State, params: Params) -> Self {
        if Shape::of(state, params).is_none() {
            return Self { missing: [Self::BLOCKED; 2], gaps: 0, lone: 0 };
        }
        let mut marks = [0u8; 3];
        let mut digits = state;
        for position in 0..params.m() {
            marks[usize::from(digits % 3)] |= 1 << position;
            digits /= 3;
        }
        let [gaps, black, white] = marks;
        let unless = |enemy| if enemy == 0 { gaps.count_ones() as u8 } else { Self::BLOCKED };
        let lone = u8::from(black.is_power_of_two()) | u8::from(white.is_power_of_two()) << 1;
        Self { missing: [unless(white), unless(black)], gaps, lone }
    }

    /// Whether the line holds exactly one ball of `colour`.
    pub(super) fn has_one(self, colour: Colour) -> bool {
        self.lone >> colour.index() & 1 != 0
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
