use std::fmt;

use pegline_engine::{Solution, Value};
use pegline_rules::pegs::{Colour, Params};
use serde::{Deserialize, Serialize};

use crate::saved::fields;

/// What the solver proved about an empty board. Displays as `Black wins by force on move 5` or
/// `No forced win within 12 moves`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Proof {
    /// The board.
    #[serde(flatten, with = "fields::one")]
    pub board: Params,
    /// What is proven.
    #[serde(flatten)]
    pub finding: Finding,
}

/// The result of best play, as far as it is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "value", rename_all = "lowercase")]
pub enum Finding {
    /// One side wins whatever the other does.
    Win {
        /// Who wins.
        #[serde(with = "fields::one")]
        winner: Colour,
        /// The move by which the row is made.
        #[serde(rename = "move")]
        move_number: usize,
        /// Whether no faster win can be forced.
        shortest: bool,
    },
    /// Neither side can force a win.
    Draw,
    /// The board is not solved, which does not make it fair.
    Open {
        /// Neither side can force a win within this many moves.
        no_win_within: usize,
    },
}

impl Proof {
    pub(crate) fn new(board: Params, solution: &Solution) -> Self {
        let finding = match &solution.value {
            Value::Win(win) => Finding::Win {
                winner: win.winner,
                move_number: win.plies(),
                shortest: win.shortest,
            },
            Value::Draw => Finding::Draw,
            Value::Unknown => Finding::Open { no_win_within: solution.no_win_within },
        };
        Self { board, finding }
    }

    /// Who wins by force, and by which move.
    pub fn forced_win(self) -> Option<(Colour, usize)> {
        match self.finding {
            Finding::Win { winner, move_number, .. } => Some((winner, move_number)),
            Finding::Draw | Finding::Open { .. } => None,
        }
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.finding {
            Finding::Win { winner, move_number, shortest } => {
                let when = if shortest { "on" } else { "by" };
                write!(f, "{winner} wins by force {when} move {move_number}")
            }
            Finding::Draw => f.write_str("A draw with best play"),
            Finding::Open { no_win_within } => {
                write!(f, "No forced win within {no_win_within} moves")
            }
        }
    }
}
