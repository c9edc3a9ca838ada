use std::fmt;

use serde::{Deserialize, Serialize};

use super::Params;

/// An upright peg, and so a move. Displays from one, as `(2, 3)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "[usize; 2]", try_from = "[usize; 2]")]
pub struct Peg {
    x: u8,
    y: u8,
}

impl Peg {
    #[inline]
    pub(super) const fn new(x: usize, y: usize) -> Self {
        Self { x: x as u8, y: y as u8 }
    }

    /// The column, from 0.
    #[inline]
    pub const fn x(self) -> usize {
        self.x as usize
    }

    /// The rank, from 0.
    #[inline]
    pub const fn y(self) -> usize {
        self.y as usize
    }

    /// `[x, y]` as people count them.
    #[inline]
    pub const fn counted_from_one(self) -> [usize; 2] {
        [self.x() + 1, self.y() + 1]
    }

    /// A letter for x and a number for y: `b3`.
    pub fn name(self) -> String {
        format!("{}{}", char::from(b'a' + self.x), self.y + 1)
    }

    /// The peg's index on the largest board, which serves tables for every board.
    #[inline]
    pub(super) const fn slot(self) -> usize {
        (self.x() + Params::MAX_SIDE * self.y()) % Params::MAX_PEGS
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y] = self.counted_from_one();
        write!(f, "({x}, {y})")
    }
}

/// A place for one ball. Displays from one, as `(2, 3, 1)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    peg: Peg,
    z: u8,
}

impl Cell {
    #[inline]
    pub(super) const fn new(peg: Peg, z: usize) -> Self {
        Self { peg, z: z as u8 }
    }

    /// The peg that passes through the cell.
    #[inline]
    pub const fn peg(self) -> Peg {
        self.peg
    }

    /// The layer; 0 is the floor.
    #[inline]
    pub const fn z(self) -> usize {
        self.z as usize
    }

    /// `[x, y, z]`, from 0.
    #[inline]
    pub const fn coordinates(self) -> [usize; 3] {
        [self.peg.x(), self.peg.y(), self.z()]
    }

    /// `[x, y, z]` as people count them.
    pub fn counted_from_one(self) -> [usize; 3] {
        self.coordinates().map(|coordinate| coordinate + 1)
    }

    /// The cell's index on the largest board.
    #[inline]
    pub(super) const fn slot(self) -> usize {
        (self.peg.slot() + Params::MAX_PEGS * self.z()) % Params::MAX_CELLS
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y, z] = self.counted_from_one();
        write!(f, "({x}, {y}, {z})")
    }
}
