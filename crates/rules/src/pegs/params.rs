use std::fmt;

use super::row::Direction;
use super::{Cell, MoveError, Peg, Row};

/// One of the 15 boards: n × n pegs of height n, on which m in a row wins. Displays as `4, 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Params {
    n: u8,
    m: u8,
}

/// Why a pair of numbers is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParamsError {
    /// The board is too small or too large.
    #[error("n is {0}, but must be from {min} to {max}", min = Params::MIN, max = Params::MAX)]
    Size(usize),
    /// The winning row is too short, or does not fit.
    #[error("m is {m}, but must be from {min} to n, which is {n}", min = Params::MIN)]
    RowLength {
        /// The size of the board.
        n: usize,
        /// The length asked for.
        m: usize,
    },
}

impl Params {
    /// The least n and m.
    pub const MIN: usize = 3;
    /// The greatest n and m.
    pub const MAX: usize = 7;

    /// Checks that 3 ≤ m ≤ n ≤ 7.
    pub const fn new(n: usize, m: usize) -> Result<Self, ParamsError> {
        if n < Self::MIN || n > Self::MAX {
            Err(ParamsError::Size(n))
        } else if m < Self::MIN || m > n {
            Err(ParamsError::RowLength { n, m })
        } else {
            Ok(Self { n: n as u8, m: m as u8 })
        }
    }

    /// The nearest board: n is brought into range first, and then m.
    pub fn clamped(n: usize, m: usize) -> Self {
        let n = n.clamp(Self::MIN, Self::MAX);
        Self { n: n as u8, m: m.clamp(Self::MIN, n) as u8 }
    }

    /// All 15 boards, by n and then by m.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::MIN..=Self::MAX).flat_map(|n| (Self::MIN..=n).map(move |m| Self::clamped(n, m)))
    }

    /// The pegs along an edge, and the balls on a full peg.
    #[inline]
    pub const fn n(self) -> usize {
        self.n as usize
    }

    /// The length of row that wins.
    #[inline]
    pub const fn m(self) -> usize {
        self.m as usize
    }

    /// n².
    #[inline]
    pub const fn peg_count(self) -> usize {
        self.n() * self.n()
    }

    /// n³.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.peg_count() * self.n()
    }

    /// The peg at coordinates counted from 0, if it is on the board.
    #[inline]
    pub fn peg(self, x: usize, y: usize) -> Option<Peg> {
        (x < self.n() && y < self.n()).then(|| Peg::new(x, y))
    }

    /// The peg at coordinates as people write them.
    #[inline]
    pub fn peg_from_one(self, x: usize, y: usize) -> Result<Peg, MoveError> {
        self.peg(x.wrapping_sub(1), y.wrapping_sub(1)).ok_or(MoveError::OffBoard {
            x,
            y,
            n: self.n(),
        })
    }

    /// The peg numbered x + n·y, if it is on the board.
    #[inline]
    pub fn peg_at_index(self, index: usize) -> Option<Peg> {
        self.peg(index % self.n(), index / self.n())
    }

    /// x + n·y: the peg's place in [`Params::pegs`].
    #[inline]
    pub const fn peg_index(self, peg: Peg) -> usize {
        peg.x() + self.n() * peg.y()
    }

    /// The cell at coordinates counted from 0, if it is on the board.
    #[inline]
    pub fn cell(self, x: usize, y: usize, z: usize) -> Option<Cell> {
        self.peg(x, y).filter(|_| z < self.n()).map(|peg| Cell::new(peg, z))
    }

    /// x + n·y + n²·z: the cell's place in [`Params::cells`].
    #[inline]
    pub const fn cell_index(self, cell: Cell) -> usize {
        self.peg_index(cell.peg()) + self.peg_count() * cell.z()
    }

    /// Every peg, x changing fastest.
    pub fn pegs(self) -> impl Iterator<Item = Peg> + Clone {
        (0..self.n()).flat_map(move |y| (0..self.n()).map(move |x| Peg::new(x, y)))
    }

    /// Every cell, from the floor up.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.n()).flat_map(move |z| self.pegs().map(move |peg| Cell::new(peg, z)))
    }

    /// Every row of exactly m cells: all the ways to win on this board.
    ///
    /// ```
    /// # use pegline_rules::pegs::Params;
    /// assert_eq!(Params::new(4, 4).unwrap().lines().count(), 76);
    /// ```
    pub fn lines(self) -> impl Iterator<Item = Row> + Clone {
        self.cells().flat_map(move |start| {
            Direction::ALL
                .into_iter()
                .filter(move |direction| direction.step(self, start, self.m as i8 - 1).is_some())
                .map(move |direction| Row::new(start, direction, self.m()))
        })
    }

    #[inline]
    pub(super) const fn contains(self, peg: Peg) -> bool {
        peg.x() < self.n() && peg.y() < self.n()
    }
}

/// 4, 4: the game sold as Score Four.
impl Default for Params {
    fn default() -> Self {
        Self { n: 4, m: 4 }
    }
}

impl fmt::Display for Params {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.n, self.m)
    }
}
