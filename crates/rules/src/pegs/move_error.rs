use super::Peg;

/// Why a ball cannot be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The place is off a square base.
    #[error("peg ({x}, {y}) is off the board: x and y go from 1 to {n}")]
    OffBoard {
        /// The column, from one.
        x: usize,
        /// The rank, from one.
        y: usize,
        /// The side of the base.
        n: usize,
    },
    /// The peg has no more room.
    #[error("peg {0} is full")]
    Full(Peg),
    /// The place is off a base that is not square.
    #[error("peg ({x}, {y}) is off the board: x goes from 1 to {width} and y from 1 to {depth}")]
    OffOblong {
        /// The column, from one.
        x: usize,
        /// The rank, from one.
        y: usize,
        /// The width of the base.
        width: usize,
        /// Its depth.
        depth: usize,
    },
    /// The place is on the base, but has no peg.
    #[error("peg {0} is removed from this board")]
    Removed(Peg),
}
