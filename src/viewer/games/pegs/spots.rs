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

pub(super) fn peg_at(params: Params, spot: Spot) -> Option<Peg> {
    params.peg(spot.x, spot.y)
}

pub(super) fn cell_at(params: Params, spot: Spot) -> Option<Cell> {
    params.cell(spot.x, spot.y, spot.z?)
}
