use pegline_rules::pegs::{Colour, Game, Outcome, Peg};

use crate::score;

/// What [`solve`](crate::solve) found. All counts of moves start from the position given.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// The result of best play, as far as it is proven.
    pub value: Value,
    /// The move to play; `None` only when the game is over.
    pub best: Option<Peg>,
    /// Proven: neither side can force a win within this many moves.
    pub no_win_within: usize,
    /// Black's advantage from -1 to 1: an estimate, unless the value is proven. In the solver's own
    /// games Black scores about `(1 + advantage) / 2`.
    pub advantage: f32,
    /// How many moves ahead the deepest finished search looked, along its most promising lines.
    pub depth: usize,
    /// How many positions were visited.
    pub nodes: u64,
}

impl Solution {
    pub(crate) const UNSEARCHED: Self = Self {
        value: Value::Unknown,
        best: None,
        no_win_within: 0,
        advantage: 0.0,
        depth: 0,
        nodes: 0,
    };

    /// The forced win, if one is proven.
    pub fn win(&self) -> Option<&ForcedWin> {
        self.value.win()
    }

    /// The fewest moves in which `colour` might still force a win.
    pub(crate) fn soonest_win(&self, colour: Colour) -> usize {
        match &self.value {
            Value::Unknown => self.no_win_within + 1,
            Value::Win(win) if win.winner == colour => win.plies().min(self.no_win_within + 1),
            Value::Win(_) | Value::Draw => usize::MAX,
        }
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
pub struct ForcedWin {
    /// Who wins.
    pub winner: Colour,
    /// Moves of both sides, the last of which ends the game. Empty if the game is already won.
    pub line: Vec<Peg>,
    /// Whether it is proven that no faster win can be forced.
    pub shortest: bool,
}

impl ForcedWin {
    /// The moves until the game ends. No defence lasts longer.
    pub fn plies(&self) -> usize {
        self.line.len()
    }
}

/// That of a game that is over.
pub(crate) fn finished(game: &Game) -> Option<Solution> {
    let (value, advantage) = match game.outcome() {
        Outcome::Open => return None,
        Outcome::Full => (Value::Draw, 0.0),
        Outcome::Won(win) => {
            let win = ForcedWin { winner: win.colour(), line: Vec::new(), shortest: true };
            let advantage = score::sign(win.winner) as f32;
            (Value::Win(win), advantage)
        }
    };
    Some(Solution { value, advantage, ..Solution::UNSEARCHED })
}
