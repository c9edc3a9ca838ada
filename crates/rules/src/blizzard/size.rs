use std::fmt;

use super::{Direction, Spell, SpellError};

/// The side N of the grid: odd, from 3 to 49. Displays as that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

/// A number that is not the side of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("N is {0}, but must be odd and from {min} to {max}", min = Size::MIN, max = Size::MAX)]
pub struct SizeError(usize);

/// A square of the grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Grows downward.
    pub row: usize,
    /// Grows to the right.
    pub column: usize,
}

impl Size {
    /// The least N.
    pub const MIN: usize = 3;
    /// The greatest N.
    pub const MAX: usize = 49;

    /// Checks that `n` is odd and in range.
    pub const fn new(n: usize) -> Result<Self, SizeError> {
        if n >= Self::MIN && n <= Self::MAX && n % 2 == 1 {
            Ok(Self(n as u8))
        } else {
            Err(SizeError(n))
        }
    }

    /// The nearest size, the larger of two that are as near.
    pub fn clamped(n: usize) -> Self {
        Self(n.clamp(Self::MIN, Self::MAX) as u8 | 1)
    }

    /// The squares along an edge.
    pub const fn n(self) -> usize {
        self.0 as usize
    }

    /// N² − 1: the cells of the spiral.
    pub const fn cell_count(self) -> usize {
        self.n() * self.n() - 1
    }

    /// The squares from the shark to an edge.
    pub const fn max_reach(self) -> usize {
        self.n() / 2
    }

    /// Where the shark sits.
    pub const fn centre(self) -> Position {
        Position { row: self.max_reach(), column: self.max_reach() }
    }

    /// Where a cell of the spiral is, if the spiral is that long.
    pub fn position(self, cell: usize) -> Option<Position> {
        if cell >= self.cell_count() {
            return None;
        }
        let ring = (cell + 1).isqrt().div_ceil(2);
        let (near, far) = (self.max_reach() - ring, self.max_reach() + ring);
        let into_ring = cell - ring_start(ring);
        let along = into_ring % (2 * ring) + 1;
        let (row, column) = match into_ring / (2 * ring) {
            0 => (near + along, near),
            1 => (far, near + along),
            2 => (far - along, far),
            _ => (near, far - along),
        };
        Some(Position { row, column })
    }

    /// The cell of the spiral at `position`, unless that is the centre or off the grid.
    pub fn cell_at(self, Position { row, column }: Position) -> Option<usize> {
        let middle = self.max_reach();
        let ring = row.abs_diff(middle).max(column.abs_diff(middle));
        if ring == 0 || ring > middle {
            return None;
        }
        let (near, far) = (middle - ring, middle + ring);
        let (side, along) = match (row, column) {
            _ if row == near && column < far => (3, far - column),
            _ if column == near => (0, row - near),
            _ if row == far => (1, column - near),
            _ => (2, far - row),
        };
        Some(ring_start(ring) + side * 2 * ring + along - 1)
    }

    /// Checks that a spell stays on the grid.
    pub fn spell(self, direction: Direction, reach: usize) -> Result<Spell, SpellError> {
        let max = self.max_reach();
        if (1..=max).contains(&reach) {
            Ok(Spell::new(direction, reach))
        } else {
            Err(SpellError::Reach { reach, max })
        }
    }

    /// Every spell, shortest first.
    pub fn spells(self) -> impl Iterator<Item = Spell> + Clone {
        (1..=self.max_reach()).flat_map(|reach| Direction::ALL.map(|way| Spell::new(way, reach)))
    }

    /// The spell that ends on `position`, if that is in line with the shark.
    pub fn spell_at(self, position: Position) -> Option<Spell> {
        let cell = self.cell_at(position)?;
        self.spells().find(|spell| spell.cells().next_back() == Some(cell))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The first cell that is `ring` squares from the shark. A ring has four sides of 2·`ring` cells,
/// each ending in a corner: left, bottom, right, top.
pub(super) const fn ring_start(ring: usize) -> usize {
    4 * ring * (ring - 1)
}
