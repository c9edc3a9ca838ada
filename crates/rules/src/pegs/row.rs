use std::fmt;

use super::{Cell, Params, Peg};

/// How a row lies in space. The later kinds are harder for people to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RowKind {
    /// One coordinate changes along the row.
    Axis,
    /// Two change.
    PlaneDiagonal,
    /// All three change.
    SpaceDiagonal,
}

impl RowKind {
    /// Every kind, easiest first.
    pub const ALL: [Self; 3] = [Self::Axis, Self::PlaneDiagonal, Self::SpaceDiagonal];

    /// The kind's place in [`RowKind::ALL`], for tables with an entry a kind.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for RowKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Axis => "axis",
            Self::PlaneDiagonal => "plane diagonal",
            Self::SpaceDiagonal => "space diagonal",
        })
    }
}

/// Consecutive cells in a straight line, starting from the end with the least (x, y, z).
/// Displays as its two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Row {
    start: Cell,
    direction: Direction,
    length: u8,
}

impl Row {
    pub(super) fn new(start: Cell, direction: Direction, length: usize) -> Self {
        Self { start, direction, length: length as u8 }
    }

    /// The cells from one end to the other.
    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell> + DoubleEndedIterator + Clone {
        (0..self.length).map(move |steps| self.cell(steps))
    }

    /// The first and the last cell.
    pub fn ends(self) -> [Cell; 2] {
        [self.start, self.cell(self.length - 1)]
    }

    /// Whether the row passes through `cell`.
    pub fn contains(self, cell: Cell) -> bool {
        self.cells().any(|own| own == cell)
    }

    /// How the row lies in space.
    pub fn kind(self) -> RowKind {
        self.direction.kind()
    }

    /// The `length` cells that begin `skipped` cells into this row.
    pub(super) fn part(self, skipped: u32, length: u32) -> Self {
        Self::new(self.cell(skipped as u8), self.direction, length as usize)
    }

    fn cell(self, steps: u8) -> Cell {
        let [x, y, z] = self.direction.offset(self.start, steps as i8);
        Cell::new(Peg::new(x, y), z)
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, last] = self.ends();
        write!(f, "{first}–{last}")
    }
}

/// A step to a neighbouring cell. Of two opposite steps, only the one whose first change is
/// positive is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Direction([i8; 3]);

impl Direction {
    pub(super) const UP: Self = Self([0, 0, 1]);
    pub(super) const ALL: [Self; 13] = [
        Self([1, 0, 0]),
        Self([0, 1, 0]),
        Self::UP,
        Self([1, 1, 0]),
        Self([1, -1, 0]),
        Self([1, 0, 1]),
        Self([1, 0, -1]),
        Self([0, 1, 1]),
        Self([0, 1, -1]),
        Self([1, 1, 1]),
        Self([1, 1, -1]),
        Self([1, -1, 1]),
        Self([1, -1, -1]),
    ];

    pub(super) fn kind(self) -> RowKind {
        RowKind::ALL[self.0.iter().filter(|&&delta| delta != 0).count() - 1]
    }

    /// The cell `steps` away, if it is on the board.
    pub(super) fn step(self, params: Params, from: Cell, steps: i8) -> Option<Cell> {
        let [x, y, z] = self.offset(from, steps);
        params.cell(x, y, z)
    }

    /// A coordinate below 0 wraps to a huge one, which is off every board.
    fn offset(self, from: Cell, steps: i8) -> [usize; 3] {
        let from = from.coordinates();
        std::array::from_fn(|axis| from[axis].wrapping_add_signed((self.0[axis] * steps).into()))
    }
}
