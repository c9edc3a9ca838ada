//! A board's pegs, cells and lines.

use super::Params;
use crate::pegs::row::Direction;
use crate::pegs::{Cell, MoveError, Peg, Row};

impl Params {
    /// The pegs that are there: n² on a cube.
    #[inline]
    pub const fn peg_count(self) -> usize {
        self.peg_count as usize
    }

    /// The balls on a full board: n³ on a cube.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.peg_count() * self.height()
    }

    /// Whether the peg lies on the base, and is not removed.
    #[inline]
    pub const fn has_peg(self, peg: Peg) -> bool {
        self.absent >> peg.slot() & 1 == 0
    }

    /// The peg at coordinates counted from 0, if the board has one there.
    #[inline]
    pub fn peg(self, x: usize, y: usize) -> Option<Peg> {
        let fits = x < Self::MAX_SIDE && y < Self::MAX_SIDE;
        fits.then(|| Peg::new(x, y)).filter(|&peg| self.has_peg(peg))
    }

    /// The peg at coordinates as people write them.
    #[inline]
    pub fn peg_from_one(self, x: usize, y: usize) -> Result<Peg, MoveError> {
        self.peg(x.wrapping_sub(1), y.wrapping_sub(1)).ok_or_else(|| self.no_peg_at([x, y]))
    }

    /// The peg numbered x + width·y, if the board has it.
    #[inline]
    pub fn peg_at_index(self, index: usize) -> Option<Peg> {
        self.peg(index % self.width(), index / self.width())
    }

    /// x + width·y. A removed peg keeps its number, so this may reach [`Params::peg_count`].
    #[inline]
    pub const fn peg_index(self, peg: Peg) -> usize {
        peg.x() + self.width() * peg.y()
    }

    /// The cell at coordinates counted from 0, if it is on the board.
    #[inline]
    pub fn cell(self, x: usize, y: usize, z: usize) -> Option<Cell> {
        self.peg(x, y).filter(|_| z < self.height()).map(|peg| Cell::new(peg, z))
    }

    /// The cell's place in [`Params::cells`], and so less than [`Params::cell_count`]. On a cube
    /// it is x + n·y + n²·z.
    #[inline]
    pub const fn cell_index(self, cell: Cell) -> usize {
        let earlier_pegs = !self.absent & ((1 << cell.peg().slot()) - 1);
        earlier_pegs.count_ones() as usize + self.peg_count() * cell.z()
    }

    /// Every peg that is there, x changing fastest.
    pub fn pegs(self) -> impl Iterator<Item = Peg> + Clone {
        let mut slots = !self.absent;
        std::iter::from_fn(move || {
            let slot = (slots != 0).then(|| slots.trailing_zeros() as usize)?;
            slots &= slots - 1;
            Some(Peg::new(slot % Self::MAX_SIDE, slot / Self::MAX_SIDE))
        })
    }

    /// The places on the base that have no peg, in the order of their names.
    pub fn removed_pegs(self) -> impl Iterator<Item = Peg> + Clone {
        let base =
            (0..self.width()).flat_map(move |x| (0..self.depth()).map(move |y| Peg::new(x, y)));
        base.filter(move |&peg| !self.has_peg(peg))
    }

    /// Every cell, from the floor up.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height()).flat_map(move |z| self.pegs().map(move |peg| Cell::new(peg, z)))
    }

    /// Every row of exactly m cells: all the ways to win. None is ruled out, and none passes through a removed peg.
    ///
    /// ```
    /// # use pegline_rules::pegs::Params;
    /// assert_eq!(Params::new(4, 4).unwrap().lines().count(), 76);
    /// ```
    pub fn lines(self) -> impl Iterator<Item = Row> + Clone {
        self.cells().flat_map(move |start| {
            let fits = move |direction: &Direction| {
                self.rules.counts(*direction)
                    && (1..self.m as i8)
                        .rev()
                        .all(|steps| direction.step(self, start, steps).is_some())
            };
            let directions = Direction::ALL.into_iter().filter(fits);
            directions.map(move |direction| Row::new(start, direction, self.m()))
        })
    }

    /// Why there is no peg at a place counted from one.
    #[cold]
    pub(in crate::pegs) fn no_peg_at(self, [x, y]: [usize; 2]) -> MoveError {
        let (width, depth) = (self.width(), self.depth());
        match self.whole().peg(x.wrapping_sub(1), y.wrapping_sub(1)) {
            Some(peg) => MoveError::Removed(peg),
            None if width == depth => MoveError::OffBoard { x, y, n: width },
            None => MoveError::OffOblong { x, y, width, depth },
        }
    }
}
