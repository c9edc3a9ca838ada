//! The possible rows of a board, counted by kind and by cell.

use std::ops::RangeInclusive;
use std::sync::Arc;

use pegline_rules::pegs::{Cell, Params, PerBoard, Row, RowKind};

pub(crate) struct Census {
    params: Params,
    rows: Vec<Row>,
    by_cell: Vec<usize>,
    /// From the fewest rows through any cell to the most.
    pub(super) range: RangeInclusive<usize>,
}

impl Census {
    pub(crate) fn of(params: Params) -> Arc<Self> {
        static TAKEN: PerBoard<Census> = PerBoard::new();
        TAKEN.get(params, Self::take)
    }

    fn take(params: Params) -> Self {
        let rows: Vec<Row> = params.lines().collect();
        let mut by_cell = vec![0; params.cell_count()];
        for cell in rows.iter().flat_map(|row| row.cells()) {
            by_cell[params.cell_index(cell)] += 1;
        }
        let (least, most) =
            by_cell.iter().fold((usize::MAX, 0), |(a, b), &count| (a.min(count), b.max(count)));
        Self { params, rows, by_cell, range: least..=most }
    }

    pub(crate) fn total(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn of_kind(&self, kind: RowKind) -> usize {
        self.rows.iter().filter(|row| row.kind() == kind).count()
    }

    pub(super) fn through(&self, cell: Cell) -> usize {
        self.by_cell[self.params.cell_index(cell)]
    }

    /// 0 for the cells with the fewest rows, and 1 for those with the most.
    pub(super) fn level(&self, cell: Cell) -> f32 {
        let (least, most) = (self.range.start(), self.range.end());
        (self.through(cell) - least) as f32 / (most - least).max(1) as f32
    }

    pub(super) fn rows_through(&self, cell: Cell) -> impl Iterator<Item = Row> {
        self.rows.iter().copied().filter(move |row| row.contains(cell))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_centre_of_the_smallest_board_lies_on_all_13_directions() {
        let params = Params::clamped(3, 3);
        let (census, centre) = (Census::of(params), params.cell(1, 1, 1).unwrap());
        assert_eq!((census.through(centre), census.rows_through(centre).count()), (13, 13));
        assert_eq!((census.range.clone(), census.level(centre)), (4..=13, 1.0));
        assert_eq!(RowKind::ALL.map(|kind| census.of_kind(kind)), [27, 18, 4]);
    }
}
