//! The one search for all house rules: alpha-beta over the legal moves and outcomes of a
//! [`Game`](pegline_rules::pegs::Game). It has no shortcut, so no rule can make its proofs wrong.

mod guess;
mod position;
mod search;
mod solver;

use pegline_rules::pegs::{Params, Rule};

pub(crate) use self::search::Search;
pub(crate) use self::solver::{Solver, analyse};

/// The fast search counts on turns that alternate, on every line, and on a row's winning. The swap
/// changes no ball.
pub(crate) fn is_needed(board: Params) -> bool {
    !board.rules().are_among(&[Rule::Swap])
}
