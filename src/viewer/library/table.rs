//! Which games of the library are listed, and in what order.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use pegline_rules::pegs::{Params, RowKind};

use super::entry::Entry;
use super::shelf::Shelf;
use crate::viewer::games::pegs::{Logged, Ruling};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Column {
    #[default]
    Game,
    Board,
    Result,
    Moves,
    WinningMove,
    MovesAfter,
    Row,
    LoserRow,
    MissedWins,
    MissedBlocks,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Filter {
    pub(crate) board: Option<Params>,
    pub(crate) ruling: Option<Ruling>,
    pub(crate) row: Option<RowKind>,
    pub(crate) winning_move: RangeInclusive<usize>,
    pub(crate) least_moves_after: usize,
    pub(crate) loser_made_row: bool,
}

#[derive(Default)]
pub(super) struct Table {
    pub(super) filter: Filter,
    pub(super) sorted_by: Column,
    pub(super) descending: bool,
    /// Indices into the shelf.
    rows: Vec<usize>,
    /// Those of the library's games, listed or not.
    pub(super) boards: BTreeSet<Params>,
    /// The revision of the library that `rows` was made from.
    listed: Option<usize>,
}

impl Column {
    pub(crate) const ALL: [Self; 10] = [
        Self::Game,
        Self::Board,
        Self::Result,
        Self::Moves,
        Self::WinningMove,
        Self::MovesAfter,
        Self::Row,
        Self::LoserRow,
        Self::MissedWins,
        Self::MissedBlocks,
    ];

    /// The number in the cell, or what stands for its words in sorting, if it has either.
    pub(super) fn value(self, entry: &Entry) -> Option<usize> {
        let Logged { record, missed_wins, missed_blocks } = entry.content.logged()?;
        let victory = record.summary().victory();
        match self {
            Self::Game | Self::Board => None,
            Self::Result => Some(Ruling::of(record) as usize),
            Self::Moves => Some(record.summary().moves),
            Self::WinningMove => victory.map(|victory| victory.move_number),
            Self::MovesAfter => victory.map(|victory| victory.moves_after),
            Self::Row => victory.map(|victory| victory.row_kind.index()),
            Self::LoserRow => victory?.loser_row_move,
            Self::MissedWins => record.is_sound().then_some(*missed_wins),
            Self::MissedBlocks => record.is_sound().then_some(*missed_blocks),
        }
    }

    /// The move that the cell is about; `None` to watch the game from its start.
    pub(super) fn moment(self, entry: &Entry) -> Option<usize> {
        let last = entry.content.record()?.moves().len();
        match self {
            Self::Game | Self::Board => None,
            Self::Moves | Self::MovesAfter => Some(last),
            _ => (self.value(entry).filter(|_| self == Self::LoserRow))
                .or(Self::WinningMove.value(entry))
                .or(Some(last)),
        }
    }
}

impl Filter {
    pub(crate) const ANY_MOVE: RangeInclusive<usize> = 1..=Params::MAX_CELLS;

    fn admits(&self, entry: &Entry) -> bool {
        let Some(record) = entry.content.record() else { return *self == Self::default() };
        let asks_about_the_win =
            *self != Self { board: self.board, ruling: self.ruling, ..Self::default() };
        self.board.is_none_or(|board| record.params() == Some(board))
            && self.ruling.is_none_or(|ruling| Ruling::of(record) == ruling)
            && record.summary().victory().map_or(!asks_about_the_win, |victory| {
                self.row.is_none_or(|kind| victory.row_kind == kind)
                    && self.winning_move.contains(&victory.move_number)
                    && victory.moves_after >= self.least_moves_after
                    && (victory.loser_row_move.is_some() || !self.loser_made_row)
            })
    }
}

impl Default for Filter {
    fn default() -> Self {
        Self {
            board: None,
            ruling: None,
            row: None,
            winning_move: Self::ANY_MOVE,
            least_moves_after: 0,
            loser_made_row: false,
        }
    }
}

impl Table {
    pub(super) fn rows(&self) -> &[usize] {
        &self.rows
    }

    pub(super) fn set_filter(&mut self, filter: Filter) {
        (self.filter, self.listed) = (filter, None);
    }

    /// Sorting by the same column again turns the order round.
    pub(super) fn sort_by(&mut self, column: Column) {
        self.descending = self.sorted_by == column && !self.descending;
        (self.sorted_by, self.listed) = (column, None);
    }

    pub(super) fn refresh(&mut self, shelf: &Shelf) {
        if self.listed.replace(shelf.revision()) == Some(shelf.revision()) {
            return;
        }
        let entries = shelf.entries();
        self.boards.clear();
        self.boards.extend(entries.iter().filter_map(|entry| entry.content.record()?.params()));
        self.rows =
            (0..entries.len()).filter(|&index| self.filter.admits(&entries[index])).collect();
        let boards = Vec::from_iter(self.boards.iter().copied());
        let value = |index: usize| match self.sorted_by {
            Column::Game => Some(index),
            Column::Board => boards.binary_search(&entries[index].content.record()?.params()?).ok(),
            column => column.value(&entries[index]),
        };
        // Empty cells come last either way.
        if self.descending {
            self.rows.sort_by_cached_key(|&index| Reverse(value(index)));
        } else {
            self.rows.sort_by_cached_key(|&index| value(index).unwrap_or(usize::MAX));
        }
    }
}
