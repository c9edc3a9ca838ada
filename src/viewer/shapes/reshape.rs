//! One change to a board, with as little else changing as can be.

use pegline_rules::pegs::{Params, ParamsError, Peg};

pub(super) fn sides(board: Params) -> [usize; 3] {
    [board.width(), board.depth(), board.height()]
}

/// The row shortens to fit, and pegs stay removed where the base still reaches.
pub(super) fn with_sides(
    board: Params,
    [width, depth, height]: [usize; 3],
) -> Result<Params, ParamsError> {
    let whole = Params::shaped(width, depth, height, board.m().min(width.max(depth).max(height)))?;
    whole.without(board.removed_pegs().filter(|&peg| whole.has_peg(peg)))?.with_rules(board.rules())
}

/// Removes the peg, or puts it back.
pub(super) fn toggled(board: Params, peg: Peg) -> Result<Params, ParamsError> {
    let others = board.removed_pegs().filter(|&removed| removed != peg);
    board.whole().without(others.chain(board.has_peg(peg).then_some(peg)))
}
