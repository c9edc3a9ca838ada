//! A track is a straight line from one edge or removed peg to another, long enough to hold a win.
//!
//! A player's balls on a track fit in one byte, so finding a row is a table look-up.

use std::sync::Arc;

use super::row::Direction;
use super::{Cell, Params, PerBoard, Row};

/// One bit for each cell of a track, the first cell lowest.
pub(super) type Marks = u8;

const _: () = assert!(Params::MAX_SIDE <= Marks::BITS as usize);
const _: () = assert!(Params::MAX_CELLS * Direction::ALL.len() <= u16::MAX as usize);

/// Where a track passes through a cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Crossing {
    track: u16,
    pub(super) mark: Marks,
}

impl Crossing {
    #[inline]
    pub(super) fn track(self) -> usize {
        self.track.into()
    }
}

#[derive(Debug)]
pub(super) struct Tracks {
    m: usize,
    rows: Vec<Row>,
    crossings_by_cell: [Vec<Crossing>; Params::MAX_CELLS],
    holds_row: [bool; 256],
}

impl Tracks {
    pub(super) fn of(params: Params) -> Arc<Self> {
        static BUILT: PerBoard<Tracks> = PerBoard::new();
        BUILT.get(params, Self::build)
    }

    fn build(params: Params) -> Self {
        let rows: Vec<Row> = Direction::ALL
            .into_iter()
            .filter(|&direction| params.rules().counts(direction))
            .flat_map(|direction| {
                params.cells().filter_map(move |cell| track_from(params, cell, direction))
            })
            .collect();
        let mut crossings_by_cell = [const { Vec::new() }; _];
        for (track, row) in (0..).zip(&rows) {
            for (position, cell) in row.cells().enumerate() {
                crossings_by_cell[cell.slot()].push(Crossing { track, mark: 1 << position });
            }
        }
        let holds_row = std::array::from_fn(|marks| line_starts(marks as Marks, params.m()) != 0);
        Self { m: params.m(), rows, crossings_by_cell, holds_row }
    }

    pub(super) fn count(&self) -> usize {
        self.rows.len()
    }

    #[inline]
    pub(super) fn through(&self, cell: Cell) -> &[Crossing] {
        &self.crossings_by_cell[cell.slot()]
    }

    /// Whether m consecutive cells are marked, anywhere on the track.
    #[inline]
    pub(super) fn holds_row(&self, marks: Marks) -> bool {
        self.holds_row[usize::from(marks)]
    }

    /// How many lines of m are marked. A run of m + 1 is two.
    pub(super) fn lines_in(&self, marks: Marks) -> usize {
        line_starts(marks, self.m).count_ones() as usize
    }

    /// The whole run through the crossing, counting its own cell as marked, if that is a win.
    pub(super) fn row_at(&self, crossing: Crossing, marks: Marks) -> Option<Row> {
        let marks = marks | crossing.mark;
        let position = crossing.mark.trailing_zeros();
        let before = (marks << (Marks::BITS - 1 - position)).leading_ones() - 1;
        let length = before + (marks >> position).trailing_ones();
        (length as usize >= self.m)
            .then(|| self.rows[crossing.track()].part(position - before, length))
    }
}

fn line_starts(marks: Marks, m: usize) -> Marks {
    (1..m).fold(marks, |starts, shift| starts & (marks >> shift))
}

fn track_from(params: Params, start: Cell, direction: Direction) -> Option<Row> {
    let enters_here = direction.step(params, start, -1).is_none();
    let length = (0..).map_while(|steps| direction.step(params, start, steps)).count();
    (enters_here && length >= params.m()).then(|| Row::new(start, direction, length))
}
