//! Pegs and cells as the spots that the stage points at.

use pegline_rules::pegs::{Cell, Params, Peg};

use crate::viewer::stage::Spot;

impl From<Peg> for Spot {
    fn from(peg: Peg) -> Self {
        Self { x: peg.x(), y: peg.y(), z: None }
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self { z: Some(cell.z()), ..cell.peg().into() }
    }
}

pub(crate) fn peg_at(params: Params, spot: Spot) -> Option<Peg> {
    params.peg(spot.x, spot.y)
}

pub(super) fn cell_at(params: Params, spot: Spot) -> Option<Cell> {
    params.cell(spot.x, spot.y, spot.z?)
}

/// The nearest peg in a direction, straight on if there is one. The first press only brings the
/// pointer up, in the middle.
pub(super) fn peg_beside(
    board: Params,
    from: Option<Spot>,
    [right, away]: [isize; 2],
) -> Option<Peg> {
    let Some(Spot { x, y, .. }) = from else {
        let [x, y] = [board.width(), board.depth()].map(|side| (side - 1) / 2);
        return board.pegs().min_by_key(|peg| peg.x().abs_diff(x) + peg.y().abs_diff(y));
    };
    let aside_and_ahead = |peg: &Peg| {
        let (dx, dy) = (peg.x() as isize - x as isize, peg.y() as isize - y as isize);
        ((dx * away - dy * right).abs(), dx * right + dy * away)
    };
    board.pegs().filter(|peg| aside_and_ahead(peg).1 > 0).min_by_key(aside_and_ahead)
}
