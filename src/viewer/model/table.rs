//! Which games of the library are listed, and in what order.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use pegline_records::pegs::{Record, Verdict, Victory};
use pegline_rules::pegs::{Colour, Params, RowKind};

use super::{Content, Entry, Library};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::viewer) enum Column {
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

/// A verdict without its figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::viewer) enum Ruling {
    Black,
    White,
    FullBoard,
    Abandoned,
    Invalid,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::viewer) struct Filter {
    pub(in crate::viewer) board: Option<Params>,
    pub(in crate::viewer) ruling: Option<Ruling>,
    pub(in crate::viewer) row: Option<RowKind>,
    pub(in crate::viewer) winning_move: RangeInclusive<usize>,
    pub(in crate::viewer) least_moves_after: usize,
    pub(in crate::viewer) loser_made_row: bool,
}

#[derive(Default)]
pub(in crate::viewer) struct Table {
    pub(in crate::viewer) filter: Filter,
    pub(in crate::viewer) sorted_by: Column,
    pub(in crate::viewer) descending: bool,
    /// Indices into the library.
    rows: Vec<usize>,
    /// The revision of the library that `rows` was made from.
    listed: Option<usize>,
}

impl Column {
    pub(in crate::viewer) const ALL: [Self; 10] = [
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

    /// What the column sorts by; `None` for an empty cell.
    pub(in crate::viewer) fn value(self, entry: &Entry) -> Option<usize> {
        let Content::Pegs { record, missed_wins, missed_blocks } = &entry.content else {
            return None;
        };
        let victory = record.summary().victory();
        match self {
            Self::Game => None,
            Self::Board => record.params().map(|params| params.n() * Params::MAX + params.m()),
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
    pub(in crate::viewer) fn moment(self, entry: &Entry) -> Option<usize> {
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

impl Ruling {
    pub(in crate::viewer) const ALL: [Self; 5] =
        [Self::Black, Self::White, Self::FullBoard, Self::Abandoned, Self::Invalid];

    pub(in crate::viewer) fn of(record: &Record) -> Self {
        match record.summary().verdict {
            Verdict::Won(Victory { winner: Colour::Black, .. }) => Self::Black,
            Verdict::Won(Victory { winner: Colour::White, .. }) => Self::White,
            Verdict::FullBoard => Self::FullBoard,
            Verdict::Abandoned => Self::Abandoned,
            Verdict::Invalid => Self::Invalid,
        }
    }

    pub(in crate::viewer) fn label(self) -> &'static str {
        match self {
            Self::Black => "Black wins",
            Self::White => "White wins",
            Self::FullBoard => "Draw, full board",
            Self::Abandoned => "Draw, abandoned",
            Self::Invalid => "Invalid",
        }
    }
}

impl Filter {
    pub(in crate::viewer) const ANY_MOVE: RangeInclusive<usize> = 1..=Params::MAX.pow(3);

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
    pub(in crate::viewer) fn rows(&self) -> &[usize] {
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

    pub(super) fn refresh(&mut self, library: &Library) {
        if self.listed.replace(library.revision()) == Some(library.revision()) {
            return;
        }
        let entries = library.entries();
        self.rows =
            (0..entries.len()).filter(|&index| self.filter.admits(&entries[index])).collect();
        let value = |index: usize| match self.sorted_by {
            Column::Game => Some(index),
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
