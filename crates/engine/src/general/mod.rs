//! The one search for all house rules: alpha-beta over the legal moves and outcomes of a
//! [`Game`]. It has no shortcut, so no rule can make its proofs wrong.

mod guess;
mod position;
mod search;
mod solver;

use pegline_rules::pegs::{Game, Params, Rule};

pub(crate) use self::search::Search;
pub(crate) use self::solver::{Solver, analyse};

/// The fast search counts on a row's winning. It takes any set of lines, and any opening after which
/// the turns alternate. The swap changes no ball.
pub(crate) fn is_needed(board: Params) -> bool {
    use Rule::*;
    !board.rules().are_among(&[NoAxis, NoUpright, NoPlane, NoSpace, Black2, White2, Swap])
}

/// Whether the fast search can start from the last position of `game`.
pub(crate) fn can_be_spared(game: &Game) -> bool {
    !is_needed(game.params()) && game.params().rules().alternate_after(game.move_count())
}
