//! Which games are listed.

use std::ops::RangeInclusive;

use pegline_records::pegs::Record;
use pegline_rules::pegs::{Colour, Params, RowKind};

use super::column::Column;
use super::entry::{Entry, Provenance};
use crate::viewer::games::pegs::Ruling;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Filter {
    /// Each must stand somewhere in what is written of the game.
    pub(crate) words: String,
    pub(crate) tester: Option<String>,
    /// Whether that tester won or lost.
    pub(crate) tester_won: Option<bool>,
    /// What the log must say in some of its columns.
    pub(crate) cells: Vec<(Column, String)>,
    pub(crate) only_logs: bool,
    pub(crate) log: Option<Provenance>,
    pub(crate) board: Option<Params>,
    pub(crate) ruling: Option<Ruling>,
    pub(crate) row: Option<RowKind>,
    pub(crate) winning_move: RangeInclusive<usize>,
    pub(crate) least_moves_after: usize,
    pub(crate) loser_made_row: bool,
}

impl Filter {
    pub(crate) const ANY_MOVE: RangeInclusive<usize> = 1..=Params::MAX_CELLS;

    pub(super) fn admits(&self, entry: &Entry) -> bool {
        let Some(record) = entry.content.record() else { return *self == Self::default() };
        !(self.only_logs && entry.id.is_own)
            && self.admits_log(entry)
            && self.board.is_none_or(|board| record.params() == Some(board))
            && self.ruling.is_none_or(|ruling| Ruling::of(record) == ruling)
            && self.admits_ending(record)
            && self.admits_players(record)
            && self.cells.iter().all(|(column, text)| column.text(entry) == Some(text))
            && self.finds_words(entry, record)
    }

    pub(super) fn admits_log(&self, entry: &Entry) -> bool {
        self.log.is_none() || entry.provenance() == self.log.as_ref()
    }

    fn admits_ending(&self, record: &Record) -> bool {
        let asks = self.row.is_some()
            || self.winning_move != Self::ANY_MOVE
            || self.least_moves_after > 0
            || self.loser_made_row;
        record.summary().victory().map_or(!asks, |victory| {
            self.row.is_none_or(|kind| victory.row_kind == Some(kind))
                && self.winning_move.contains(&victory.move_number)
                && victory.moves_after >= self.least_moves_after
                && (victory.loser_row_move.is_some() || !self.loser_made_row)
        })
    }

    fn admits_players(&self, record: &Record) -> bool {
        let Some(tester) = &self.tester else { return true };
        let winner = Ruling::of(record).winner();
        Colour::ALL.into_iter().any(|colour| {
            record.player(colour).is_some_and(|name| person(name) == person(tester))
                && self.tester_won.is_none_or(|won| winner.is_some_and(|it| (it == colour) == won))
        })
    }

    fn finds_words(&self, entry: &Entry, record: &Record) -> bool {
        if self.words.trim().is_empty() {
            return true;
        }
        let text = record.texts().fold(entry.name(), |all, more| all + "\n" + more).to_lowercase();
        self.words.to_lowercase().split_whitespace().all(|word| text.contains(word))
    }
}

impl Default for Filter {
    fn default() -> Self {
        Self {
            words: String::new(),
            tester: None,
            tester_won: None,
            cells: Vec::new(),
            only_logs: false,
            log: None,
            board: None,
            ruling: None,
            row: None,
            winning_move: Self::ANY_MOVE,
            least_moves_after: 0,
            loser_made_row: false,
        }
    }
}

/// `ann` and `Ann` are one tester.
pub(super) fn person(name: &str) -> String {
    name.to_lowercase()
}
