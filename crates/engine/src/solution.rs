use pegline_rules::pegs::{Colour, Peg};

/// What [`solve`](crate::solve) found. All counts of moves start from the position given.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// The result of best play, as far as it is proven.
    pub value: Value,
    /// The move to play; `None` only when the game is over.
    pub best: Option<Peg>,
    /// Proven: neither side can force a win within this many moves.
    pub no_win_within: usize,
    /// Black's advantage from -1 to 1: an estimate, unless the value is proven.
    pub advantage: f32,
    /// How many moves ahead the deepest finished search looked, along its most promising lines.
    pub depth: usize,
    /// How many positions were visited.
    pub nodes: u64,
}

impl Solution {
    /// The forced win, if one is proven.
    pub fn win(&self) -> Option<&ForcedWin> {
        self.value.win()
    }
}

/// The result of best play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// One side wins, whatever the other does.
    Win(ForcedWin),
    /// Neither side can force a win.
    Draw,
    /// Nothing was proven within the limits.
    Unknown,
}

impl Value {
    /// The forced win, if that is the value.
    pub fn win(&self) -> Option<&ForcedWin> {
        match self {
            Self::Win(win) => Some(win),
            Self::Draw | Self::Unknown => None,
        }
    }
}

/// A proven win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ForcedWin {
    /// Who wins.
    pub winner: Colour,
    /// Moves of both sides, the last of which makes the row. Empty if the game is already won.
    pub line: Vec<Peg>,
    /// Whether it is proven that no faster win can be forced.
    pub shortest: bool,
}

impl ForcedWin {
    /// The moves until the row is made. No defence lasts longer.
    pub fn plies(&self) -> usize {
        self.line.len()
    }
}
