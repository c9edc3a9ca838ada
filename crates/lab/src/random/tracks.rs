//! For boards with many lines: a byte for each track across the board, with a bit for each of its
//! cells. A ball is marked on one track in each of the 13 directions, however many lines overlap.

use std::collections::HashMap;

use pegline_rules::pegs::{Params, Row, RowKind};

use super::{CELL_SLOTS, Referee, by_cell};

const DIRECTIONS: usize = 13;
/// The 7, 3 board has the most tracks, 769.
const TRACK_SLOTS: usize = 1024;

#[derive(Clone, Copy)]
struct Crossings {
    tracks: [u16; DIRECTIONS],
    marks: [u8; DIRECTIONS],
}

pub(super) struct Tracks {
    crossings: Box<[Crossings; CELL_SLOTS]>,
    kinds: [RowKind; DIRECTIONS],
    holds_row: [bool; 256],
}

impl Tracks {
    pub(super) fn new(board: Params) -> Self {
        // Where a direction has no room for a row, nothing is marked on a spare track of its own.
        let spare =
            Crossings { tracks: std::array::from_fn(|at| at as u16), marks: [0; DIRECTIONS] };
        let mut crossings = by_cell(spare);
        let mut kinds = [RowKind::Axis; DIRECTIONS];
        let mut tracks = HashMap::new();
        for line in board.lines() {
            let Placement { direction, origin, steps } = Placement::of(line);
            let next = (DIRECTIONS + tracks.len()) as u16;
            let track = *tracks.entry((direction, origin)).or_insert(next);
            kinds[direction] = line.kind();
            for (cell, steps) in line.cells().zip(steps..) {
                let crossings = &mut crossings[board.cell_index(cell)];
                crossings.tracks[direction] = track;
                crossings.marks[direction] = 1 << steps;
            }
        }
        let row = (1 << board.m()) - 1;
        let holds_row =
            std::array::from_fn(|marks| (0..8).any(|skip| (marks >> skip) & row == row));
        Self { crossings, kinds, holds_row }
    }
}

/// Where a line lies on its track.
struct Placement {
    direction: usize,
    /// The track's point at which its first changing coordinate is 0, on the board or off it.
    origin: [i8; 3],
    /// From there to the line's first cell.
    steps: i8,
}

impl Placement {
    fn of(line: Row) -> Self {
        let [first, last] = line.ends().map(|cell| cell.coordinates().map(|at| at as i8));
        let step: [i8; 3] = std::array::from_fn(|axis| (last[axis] - first[axis]).signum());
        let steps = (0..3).find(|&axis| step[axis] != 0).map_or(0, |axis| first[axis]);
        Self {
            // Read as a number in balanced ternary, a row's step is from 1 to 13.
            direction: (9 * step[0] + 3 * step[1] + step[2] - 1) as usize,
            origin: std::array::from_fn(|axis| first[axis] - steps * step[axis]),
            steps,
        }
    }
}

impl Referee for Tracks {
    type Side = [u8; TRACK_SLOTS];

    #[inline]
    fn empty_side(&self) -> Self::Side {
        [0; TRACK_SLOTS]
    }

    #[inline]
    fn place(&self, side: &mut Self::Side, cell: usize) -> bool {
        let Crossings { tracks, marks } = &self.crossings[cell];
        let mut completed = false;
        for (&track, mark) in tracks.iter().zip(marks) {
            let marks = &mut side[usize::from(track) % TRACK_SLOTS];
            *marks |= mark;
            completed |= self.holds_row[usize::from(*marks)];
        }
        completed
    }

    fn row_kind(&self, side: &Self::Side, cell: usize) -> RowKind {
        let crossed = self.crossings[cell].tracks.into_iter().zip(self.kinds);
        crossed.fold(RowKind::SpaceDiagonal, |easiest, (track, kind)| {
            let completed = self.holds_row[usize::from(side[usize::from(track) % TRACK_SLOTS])];
            if completed { easiest.min(kind) } else { easiest }
        })
    }
}
