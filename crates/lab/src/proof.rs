use pegline_engine::{Cancel, Limits, Solution, Value, solve};
use pegline_rules::pegs::{Colour, Game, Params, Rule};
use serde::{Deserialize, Serialize};

/// What the solver proved about an empty board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    /// The board.
    #[serde(flatten)]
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
        /// Who wins, by the colour with which they begin.
        winner: Colour,
        /// The move by which the game ends.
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

impl Finding {
    fn of(game: &Game, solution: &Solution) -> Self {
        let made = game.move_count();
        match &solution.value {
            Value::Win(win) => Self::Win {
                winner: win.winner,
                move_number: made + win.plies(),
                shortest: win.shortest,
            },
            Value::Draw => Self::Draw,
            Value::Unknown => Self::Open { no_win_within: made + solution.no_win_within },
        }
    }

    /// The second player takes whichever colour wins after Black's first turn. So the first can at
    /// best find a turn that draws, or else put the loss off.
    fn under_swap(after_each_turn: &[Self]) -> Self {
        let (mut latest, mut is_open, mut safe_for) = (0, false, 0);
        for finding in after_each_turn {
            match *finding {
                Self::Draw => return Self::Draw,
                Self::Open { no_win_within } => {
                    (is_open, safe_for) = (true, safe_for.max(no_win_within));
                }
                Self::Win { move_number, shortest, .. } => {
                    latest = latest.max(move_number);
                    safe_for = safe_for.max(if shortest { move_number - 1 } else { 0 });
                }
            }
        }
        if is_open {
            return Self::Open { no_win_within: safe_for };
        }
        Self::Win { winner: Colour::White, move_number: latest, shortest: safe_for + 1 == latest }
    }
}

/// The games after each of Black's first turns, leaving mirror images out.
fn first_turns(game: Game) -> Vec<Game> {
    if game.may_swap() {
        return vec![game];
    }
    let after = |peg| Game::from_moves(game.params(), game.moves().chain([peg]));
    game.distinct_moves().into_iter().flat_map(after).flat_map(first_turns).collect()
}

impl Proof {
    /// Visits about `nodes` positions at most.
    pub(crate) fn search(board: Params, nodes: u64, cancel: &Cancel) -> Self {
        let find = |game: &Game, nodes| {
            Finding::of(game, &solve(game, &Limits::nodes(nodes).with_cancel(cancel.clone())))
        };
        if !board.rules().has(Rule::Swap) {
            return Self { board, finding: find(&Game::new(board), nodes) };
        }
        let turns = first_turns(Game::new(board));
        let findings = turns.iter().map(|game| find(game, nodes / turns.len() as u64));
        Self { board, finding: Finding::under_swap(&findings.collect::<Vec<_>>()) }
    }

    /// On an unsolved board, the moves within which no win can be forced. Where every game fills
    /// the board, that says nothing.
    pub fn safe_for(self) -> Option<usize> {
        let Finding::Open { no_win_within } = self.finding else { return None };
        self.board.rules().row_effect().ends_game().then_some(no_win_within)
    }

    /// Whether the result of best play is known.
    pub fn is_solved(self) -> bool {
        !matches!(self.finding, Finding::Open { .. })
    }

    /// Who wins by force, and by which move.
    pub fn forced_win(self) -> Option<(Colour, usize)> {
        match self.finding {
            Finding::Win { winner, move_number, .. } => Some((winner, move_number)),
            Finding::Draw | Finding::Open { .. } => None,
        }
    }
}
