//! Random games by the million, and Monte Carlo tree search on them. Both know only the rules.
//!
//! A plain loop spends its time on the lines through each new ball, and on mispredicting how many
//! there are. Here every ball costs the same few vector additions.
//!
//! ```
//! use pegline_playout::TreeSearch;
//! use pegline_rules::pegs::{Game, Params};
//!
//! let board: Params = "3x3x1,3".parse()?;
//! let in_a_corner = Game::from_moves(board, board.peg(0, 0))?;
//! let reply = TreeSearch::new(1).choose(&in_a_corner, 20_000, || true);
//! assert_eq!(reply, board.peg(1, 1), "in tic-tac-toe only the centre holds the draw");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod counters;
mod dropper;
mod general;
mod layout;
mod random;
mod runner;
mod search;
mod tree;

pub use random::Finish;
pub use runner::random_games;
pub use search::TreeSearch;
