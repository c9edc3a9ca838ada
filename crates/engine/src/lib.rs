//! Search, proof, players and review for 3D m-in-a-row.
//!
//! | To | Use |
//! |---|---|
//! | prove who wins, or find the best move in a given time | [`solve`] |
//! | value every move, as the search deepens | [`analyse`] |
//! | save and resume a long search, and write its proof | [`Prover`] |
//! | play at a [`Level`], or as well as it can | [`Skill`], [`Expert`] |
//! | say who is ahead, cheaply | [`Evaluator`] |
//! | find where a game was decided | [`review`] |
//! | count missed wins and blocks, with no search | [`Misses`] |
//!
//! Where a row does not simply win, all of them go through one slower search, in `general`.
//!
//! Whatever is bounded by nodes and runs on one thread repeats exactly.
//!
//! ```
//! use pegline_engine::{Limits, solve};
//! use pegline_rules::pegs::{Colour, Game, Params};
//!
//! let solution = solve(&Game::new(Params::new(3, 3)?), &Limits::nodes(100_000));
//! let win = solution.win().expect("3, 3 is a forced win");
//! assert_eq!((win.winner, win.plies(), win.shortest), (Colour::Black, 9, true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod board;
mod eval;
mod evaluator;
mod expert;
mod general;
mod leanings;
mod level;
mod limits;
mod misses;
mod review;
mod score;
mod search;
mod skill;
mod solution;
mod solver;
#[doc(hidden)]
pub mod tuning;

pub use analysis::{Analysis, Candidate};
pub use evaluator::{Assessment, Evaluator};
pub use expert::Expert;
pub use level::{Level, Overlook, UnknownLevel};
pub use limits::{Cancel, Limits};
pub use misses::{Misses, RowAtHand, Tally};
pub use review::{Annotation, Mistake, Review, review};
pub use skill::{Decision, Faults, Skill};
pub use solution::{ForcedWin, Solution, Value};
pub use solver::{Prover, ResumeError, analyse, solve};
