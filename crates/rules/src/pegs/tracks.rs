//! A track is a straight line from one side of the board to another, long enough to hold a win.
//! A player's balls on a track fit in one byte, so finding a row is a table look-up.

use std::sync::OnceLock;

use super::row::Direction;
use super::{Cell, Params, Row};

/// One bit for each cell of a track, the first cell lowest.
pub(super) type Marks = u8;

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
    params: Params,
    rows: Vec<Row>,
    crossings_by_cell: Vec<Vec<Crossing>>,
    holds_row: [bool; 256],
}

impl Tracks {
    pub(super) fn of(params: Params) -> &'static Self {
        const SIDE: usize = Params::MAX + 1;
        static BUILT: [OnceLock<Tracks>; SIDE * SIDE] = [const { OnceLock::new() }; SIDE * SIDE];
        BUILT[params.n() * SIDE + params.m()].get_or_init(|| Self::build(params))
    }

    fn build(params: Params) -> Self {
        let rows: Vec<Row> = Direction::ALL
            .into_iter()
            .flat_map(|direction| {
                params.cells().filter_map(move |cell| track_from(params, cell, direction))
            })
            .collect();
        let mut crossings_by_cell = vec![Vec::new(); params.cell_count()];
        for (track, row) in (0..).zip(&rows) {
            for (position, cell) in row.cells().enumerate() {
                crossings_by_cell[params.cell_index(cell)]
                    .push(Crossing { track, mark: 1 << position });
            }
        }
        let holds_row = std::array::from_fn(|marks| {
            (1..params.m()).fold(marks, |starts, shift| starts & (marks >> shift)) != 0
        });
        Self { params, rows, crossings_by_cell, holds_row }
    }

    pub(super) fn count(&self) -> usize {
        self.rows.len()
    }

    #[inline]
    pub(super) fn through(&self, cell: Cell) -> &[Crossing] {
        &self.crossings_by_cell[self.params.cell_index(cell)]
    }

    /// Whether m consecutive cells are marked, anywhere on the track.
    #[inline]
    pub(super) fn holds_row(&self, marks: Marks) -> bool {
        self.holds_row[usize::from(marks)]
    }

    /// The whole run through the crossing, counting its own cell as marked, if that is a win.
    pub(super) fn row_at(&self, crossing: Crossing, marks: Marks) -> Option<Row> {
        let marks = marks | crossing.mark;
        let position = crossing.mark.trailing_zeros();
        let before = (marks << (Marks::BITS - 1 - position)).leading_ones() - 1;
        let length = before + (marks >> position).trailing_ones();
        (length as usize >= self.params.m())
            .then(|| self.rows[crossing.track()].part(position - before, length))
    }
}

fn track_from(params: Params, start: Cell, direction: Direction) -> Option<Row> {
    let enters_here = direction.step(params, start, -1).is_none();
    let length = (0..).map_while(|steps| direction.step(params, start, steps)).count();
    (enters_here && length >= params.m()).then(|| Row::new(start, direction, length))
}
