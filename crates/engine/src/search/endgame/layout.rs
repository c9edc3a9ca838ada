//! Sets of cells on a board of at most 64, numbered up each peg in turn.

use pegline_rules::pegs::Params;

use crate::board::Spot;

/// One bit for each cell.
pub(super) type Cells = u64;

/// The numbers of the cells in a set.
pub(super) fn numbers(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let number = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells = without_first(cells);
        Some(number)
    })
}

pub(super) fn without_first(cells: Cells) -> Cells {
    cells & cells.wrapping_sub(1)
}

pub(super) fn has_several(cells: Cells) -> bool {
    without_first(cells) != 0
}

/// Which cells lie above which.
#[derive(Debug)]
pub(super) struct Layout {
    height: usize,
    /// The pegs' own numbers, in order.
    pegs: Vec<usize>,
    /// The cells with at least 1, 2 and 4 more above them.
    roofed: [Cells; 3],
    /// The top cell of each peg, and every second one from there down.
    pub(super) upper: Cells,
}

const _: () = assert!(Params::MAX_SIDE <= 1 + 1 + 2 + 4);

impl Layout {
    pub(super) const MOST_CELLS: usize = Cells::BITS as usize;

    pub(super) fn of(params: Params) -> Self {
        let height = params.height();
        let with_above = |wanted: &dyn Fn(usize) -> bool| {
            let cells = (0..params.cell_count()).filter(|cell| wanted(height - 1 - cell % height));
            cells.map(|cell| 1 << cell).sum()
        };
        Self {
            height,
            pegs: params.pegs().map(|peg| params.peg_index(peg)).collect(),
            roofed: [1, 2, 4].map(|least| with_above(&|cells| cells >= least)),
            upper: with_above(&|cells| cells % 2 == 0),
        }
    }

    fn cell(&self, spot: Spot) -> Cells {
        1 << (self.pegs.partition_point(|&peg| peg < spot.peg()) * self.height + spot.layer())
    }

    pub(super) fn cells(&self, spots: impl Iterator<Item = Spot>) -> Cells {
        spots.map(|spot| self.cell(spot)).sum()
    }

    pub(super) fn peg(&self, cell: usize) -> usize {
        self.pegs[cell / self.height]
    }

    /// The cell on top of each of `cells`.
    pub(super) fn up(&self, cells: Cells) -> Cells {
        (cells & self.roofed[0]) << 1
    }

    /// The cell beneath each of `cells`.
    pub(super) fn down(&self, cells: Cells) -> Cells {
        cells >> 1 & self.roofed[0]
    }

    /// All that lie above any of `cells`.
    pub(super) fn above(&self, cells: Cells) -> Cells {
        let rise = |found: Cells, step: usize| found | (found & self.roofed[step]) << (1 << step);
        (0..self.roofed.len()).fold(self.up(cells), rise)
    }

    /// `cells`, and all that lie beneath any of them.
    pub(super) fn up_to(&self, cells: Cells) -> Cells {
        let sink = |found: Cells, step: usize| found | found >> (1 << step) & self.roofed[step];
        (0..self.roofed.len()).fold(cells, sink)
    }
}
