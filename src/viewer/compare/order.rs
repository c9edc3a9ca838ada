//! The order of the table of boards.

use pegline_lab::Standing;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Column {
    Board,
    Minutes,
    Balls,
    Base,
    Fairness,
    Score,
}

impl Column {
    pub(crate) const ALL: [Self; 6] =
        [Self::Board, Self::Minutes, Self::Balls, Self::Base, Self::Fairness, Self::Score];
}

/// At first each column has its least, its fairest or its best on top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Order {
    pub(super) column: Column,
    pub(super) is_reversed: bool,
}

impl Order {
    pub(super) const BY_RANK: Self = Self { column: Column::Score, is_reversed: false };

    pub(super) fn after_a_click_on(self, column: Column) -> Self {
        Self { column, is_reversed: self.column == column && !self.is_reversed }
    }

    /// Equal boards stay in the order of their ranks.
    pub(super) fn sorted(self, standings: &[Standing]) -> Vec<&Standing> {
        let figure = |it: &Standing| match self.column {
            Column::Minutes => it.size.minutes,
            Column::Balls => it.size.balls.into(),
            Column::Base => it.size.base_mm,
            Column::Fairness => (it.wins[0] - it.wins[1]).abs(),
            Column::Board | Column::Score => it.rank as f64,
        };
        let mut rows = Vec::from_iter(standings);
        rows.sort_by(|a, b| {
            let order = match self.column {
                Column::Board => a.board.cmp(&b.board),
                _ => figure(a).total_cmp(&figure(b)),
            };
            if self.is_reversed { order.reverse() } else { order }
        });
        rows
    }
}
