//! A counter of three or four bits for every line, packed into 128-bit vectors. A ball adds one to
//! all its lines in a few vector additions, and a counter's top bit comes on when it reaches m.

use std::cmp;
use std::ops::{BitAnd, BitOr};

use pegline_rules::pegs::{Params, RowKind};

use crate::layout;

const LANES: usize = 4;
/// Room for any cell's index. As a power of two it makes bounds checks unnecessary.
const CELL_SLOTS: usize = Params::MAX_CELLS.next_power_of_two();
/// Any byte is an index. The largest board with m = 3 uses the most, fewer than 150.
const VECTOR_SLOTS: usize = 256;
/// A ball changes at most one vector for each direction.
pub(crate) const MOST_CHANGES: usize = 13;

// Checked on the largest boards by the test against the rules.
const _: () = assert!(Params::MAX_SIDE <= 8);

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Vector([u32; LANES]);

impl Vector {
    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        Self(std::array::from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0 == [0; LANES]
    }
}

/// One player's counters.
#[derive(Clone)]
pub(crate) struct Side([Vector; VECTOR_SLOTS]);

/// Where a board's counters lie.
pub(crate) struct Counters {
    start: Vec<Vector>,
    top_bits: Vector,
    /// For each vector, the top bits of each kind of row.
    top_bits_by_kind: Box<[[Vector; 3]; VECTOR_SLOTS]>,
    /// For each cell, the vectors that its ball changes and what it adds to them.
    changes: Vec<Vec<(u8, Vector)>>,
}

impl Counters {
    /// The layout in which a ball changes the fewest vectors.
    pub(crate) fn new(board: Params) -> Self {
        let others = (1..layout::FAMILIES).map(|apart| Self::laid_out(board, apart));
        others.fold(Self::laid_out(board, 0), |best, it| cmp::min_by_key(best, it, Self::width))
    }

    fn laid_out(board: Params, apart: u8) -> Self {
        let top = board.m().next_power_of_two() as u32;
        let bits = top.ilog2() as usize + 1;
        let in_a_lane = u32::BITS as usize / bits;
        let vectors = layout::pack(board, LANES * in_a_lane, apart);
        assert!(vectors.len() + MOST_CHANGES <= VECTOR_SLOTS, "padding needs the last vectors");
        let mut counters = Self {
            start: vec![Vector::default(); vectors.len()],
            top_bits: Vector::default(),
            top_bits_by_kind: Box::new([Default::default(); _]),
            changes: vec![Vec::new(); board.cell_count()],
        };
        for (vector, lines) in vectors.iter().enumerate() {
            for (place, line) in lines.iter().enumerate() {
                let (lane, shift) = (place / in_a_lane, place % in_a_lane * bits);
                counters.start[vector].0[lane] |= (top - board.m() as u32) << shift;
                counters.top_bits.0[lane] |= top << shift;
                counters.top_bits_by_kind[vector][line.kind().index()].0[lane] |= top << shift;
                for cell in line.cells() {
                    counters.addend(board.cell_index(cell), vector as u8).0[lane] |= 1 << shift;
                }
            }
        }
        counters
    }

    /// The most vectors that one ball changes.
    pub(crate) fn width(&self) -> usize {
        self.changes.iter().map(Vec::len).max().unwrap_or_default()
    }

    /// Vectors must be asked for in order.
    fn addend(&mut self, cell: usize, vector: u8) -> &mut Vector {
        let changes = &mut self.changes[cell];
        let place = changes.partition_point(|&(changed, _)| changed < vector);
        changes.resize(place + 1, (vector, Vector::default()));
        &mut changes[place].1
    }
}

#[derive(Clone, Copy)]
struct Changes<const WIDTH: usize> {
    addends: [Vector; WIDTH],
    vectors: [u8; WIDTH],
}

/// [`Counters`] with every ball padded to `WIDTH` additions, so that placing one takes no branch.
pub(crate) struct Referee<const WIDTH: usize> {
    counters: Counters,
    changes: Box<[Changes<WIDTH>; CELL_SLOTS]>,
}

impl<const WIDTH: usize> Referee<WIDTH> {
    pub(crate) fn new(counters: Counters) -> Self {
        // Padding adds nothing, each time to a different spare vector so that none waits.
        let vectors = std::array::from_fn(|spare| u8::MAX - spare as u8);
        let mut changes = Box::new([Changes { addends: [Vector::default(); WIDTH], vectors }; _]);
        for (padded, needed) in changes.iter_mut().zip(&counters.changes) {
            for (place, &change) in needed.iter().enumerate() {
                (padded.vectors[place], padded.addends[place]) = change;
            }
        }
        Self { counters, changes }
    }

    /// The counters of a player with balls in these cells.
    pub(crate) fn side(&self, cells: impl IntoIterator<Item = usize>) -> Side {
        let mut side = Side([Vector::default(); _]);
        side.0[..self.counters.start.len()].copy_from_slice(&self.counters.start);
        cells.into_iter().for_each(|cell| _ = self.place(&mut side, cell));
        side
    }

    /// Copies only the vectors that the board uses.
    #[inline]
    pub(crate) fn copy(&self, from: &Side, to: &mut Side) {
        let used = ..self.counters.start.len();
        to.0[used].copy_from_slice(&from.0[used]);
    }

    /// Whether a ball in `cell` would complete a row.
    #[inline(always)]
    pub(crate) fn completes(&self, side: &Side, cell: usize) -> bool {
        let Changes { addends, vectors } = &self.changes[cell % CELL_SLOTS];
        let any = vectors.iter().zip(addends).fold(Vector::default(), |any, (&vector, &addend)| {
            any.zip(side.0[usize::from(vector)].zip(addend, u32::wrapping_add), u32::bitor)
        });
        !any.zip(self.counters.top_bits, u32::bitand).is_empty()
    }

    /// Adds a ball, and says whether it completes a row.
    #[inline(always)]
    pub(crate) fn place(&self, side: &mut Side, cell: usize) -> bool {
        let Changes { addends, vectors } = &self.changes[cell % CELL_SLOTS];
        let mut any = Vector::default();
        for (&vector, &addend) in vectors.iter().zip(addends) {
            let counters = &mut side.0[usize::from(vector)];
            *counters = counters.zip(addend, u32::wrapping_add);
            any = any.zip(*counters, u32::bitor);
        }
        !any.zip(self.counters.top_bits, u32::bitand).is_empty()
    }

    /// The easiest kind of row that the ball in `cell` has just completed.
    #[inline]
    pub(crate) fn row_kind(&self, side: &Side, cell: usize) -> RowKind {
        let mut found = [Vector::default(); 2];
        for vector in self.changes[cell % CELL_SLOTS].vectors.map(usize::from) {
            for (found, &top_bits) in found.iter_mut().zip(&self.counters.top_bits_by_kind[vector])
            {
                *found = found.zip(side.0[vector].zip(top_bits, u32::bitand), u32::bitor);
            }
        }
        // Arithmetic, since a branch on the kind could not be predicted.
        let [axis, plane] = found.map(Vector::is_empty).map(usize::from);
        RowKind::ALL[axis + axis * plane]
    }
}
