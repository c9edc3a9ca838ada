//! What a board's shape alone says of how it looks.

use std::sync::Arc;

use pegline_rules::pegs::{Cell, Params, Peg, PerBoard, Row, RowKind};

/// How a line lies, as far as that makes it harder to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slant {
    /// Its balls cover each other, yet it is never hidden.
    Upright,
    Straight,
    /// Also every diagonal of a board that is one wall.
    Flat,
    Climbing,
    Space,
}

#[derive(Debug)]
pub(crate) struct Geometry {
    pub(crate) board: Params,
    /// By line.
    pub(crate) slants: Vec<Slant>,
    /// By cell, the lines through it.
    through: Vec<Vec<u16>>,
    /// By peg's index, from 0 at the centre of the base to 1 at a corner.
    off_centre: Vec<f64>,
    /// By peg's index, whether it has a peg on all four sides.
    is_inner: Vec<bool>,
    /// By the square of a distance.
    log_distances: Vec<f64>,
}

impl Geometry {
    pub(crate) fn of(board: Params) -> Arc<Self> {
        static KNOWN: PerBoard<Geometry> = PerBoard::new();
        KNOWN.get(board, Self::new)
    }

    fn new(board: Params) -> Self {
        let mut through = vec![Vec::new(); board.cell_count()];
        for (line, row) in (0..).zip(board.lines()) {
            row.cells().for_each(|cell| through[board.cell_index(cell)].push(line));
        }
        let [across, along] = [board.width(), board.depth()].map(|side| (side - 1) as f64 / 2.0);
        let off_centre = |peg: Peg| {
            let distance = libm::hypot(peg.x() as f64 - across, peg.y() as f64 - along);
            distance / libm::hypot(across, along).max(f64::EPSILON)
        };
        let is_inner = |peg: Peg| {
            let (x, y) = (peg.x(), peg.y());
            let around = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
            around.into_iter().all(|(x, y)| board.peg(x, y).is_some())
        };
        let squares = 0..3 * Params::MAX_SIDE.pow(2);
        Self {
            board,
            slants: board.lines().map(|row| slant(board, row)).collect(),
            through,
            off_centre: board.whole().pegs().map(off_centre).collect(),
            is_inner: board.whole().pegs().map(is_inner).collect(),
            log_distances: squares.map(|square| libm::log(square as f64) / 2.0).collect(),
        }
    }

    pub(crate) fn lines_through(&self, cell: Cell) -> impl Iterator<Item = usize> {
        self.through[self.board.cell_index(cell)].iter().map(|&line| line.into())
    }

    pub(crate) fn off_centre(&self, peg: Peg) -> f64 {
        self.off_centre[self.board.peg_index(peg)]
    }

    pub(crate) fn is_inner(&self, peg: Peg) -> bool {
        self.is_inner[self.board.peg_index(peg)]
    }

    pub(crate) fn log_distance(&self, from: Cell, to: Cell) -> f64 {
        let steps = from.coordinates().into_iter().zip(to.coordinates());
        self.log_distances[steps.map(|(from, to)| from.abs_diff(to).pow(2)).sum::<usize>()]
    }
}

fn slant(board: Params, row: Row) -> Slant {
    let [first, last] = row.ends();
    let is_wall = board.width() == 1 || board.depth() == 1;
    match (row.kind(), first.z() != last.z()) {
        (RowKind::Axis, true) => Slant::Upright,
        (RowKind::Axis, false) => Slant::Straight,
        (RowKind::PlaneDiagonal, climbs) if is_wall || !climbs => Slant::Flat,
        (RowKind::PlaneDiagonal, _) => Slant::Climbing,
        (RowKind::SpaceDiagonal, _) => Slant::Space,
    }
}
