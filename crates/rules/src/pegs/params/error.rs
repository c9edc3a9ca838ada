use super::Params;
use super::name::place_name;
use crate::pegs::{Rule, Rules};

/// Why some numbers, or a name, make no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParamsError {
    /// A bare n is too small or too large.
    #[error("n is {0}, but must be from {min} to {max}", min = Params::MIN, max = Params::MAX)]
    Size(usize),
    /// The winning row is too short, or does not fit a bare n.
    #[error("m is {m}, but must be from {min} to n, which is {n}", min = Params::MIN)]
    RowLength {
        /// The size of the board.
        n: usize,
        /// The length asked for.
        m: usize,
    },
    /// A side is too short or too long.
    #[error("the {side} is {length}, but must be from 1 to {max}", max = Params::MAX_SIDE)]
    Side {
        /// `width`, `depth` or `height`.
        side: &'static str,
        /// The length asked for.
        length: usize,
    },
    /// The winning row is too short, or longer than every side.
    #[error(
        "m is {m}, but must be from {min} to the longest side, which is {longest}",
        min = Params::MIN
    )]
    RowPastSides {
        /// The longest side.
        longest: usize,
        /// The length asked for.
        m: usize,
    },
    /// A peg to remove does not lie on the base.
    #[error("the removed peg {} is off the {width} × {depth} base", place_name([*x, *y]))]
    RemovedOffBase {
        /// The column, from one.
        x: usize,
        /// The rank, from one.
        y: usize,
        /// The width of the base.
        width: usize,
        /// Its depth.
        depth: usize,
    },
    /// Every peg is removed.
    #[error("the board has no peg left")]
    NoPeg,
    /// Nobody could ever win.
    #[error("the board has no room for a row of {m}")]
    NoRow {
        /// The length that wins.
        m: usize,
    },
    /// The house rules leave no row that counts.
    #[error("under {0}, no row on this board would count")]
    NoRowCounts(Rules),
    /// What follows a `+` is no house rule.
    #[error("a house rule is one of {}", Rule::ALL.map(|rule| format!("+{rule}")).join(", "))]
    Rule,
    /// The text is not the name of a board.
    #[error("a board is written like 4,4 or 5x5x4,4, or 5x5x5-c3,4 to remove a peg")]
    Name,
    /// The text is not a size.
    #[error("a size is written like 4 or 5x5x4, or 5x5x5-c3 to remove a peg")]
    SizeName,
}
