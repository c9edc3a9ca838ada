//! What the table says of each game.

use std::cmp::Ordering;

use pegline_rules::pegs::{Colour, Params};

use super::entry::Entry;
use crate::viewer::games::pegs::{Logged, Ruling};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Column {
    #[default]
    Game,
    Player(Colour),
    Date,
    Board,
    Result,
    Moves,
    WinningMove,
    MovesAfter,
    Row,
    LoserRow,
    MissedWins,
    MissedBlocks,
    /// One of the log's own, by its name.
    Tag(String),
    Note,
}

/// What a cell is sorted by. Numbers come before words.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    Board(Params),
    Number(Number),
    Words(String),
}

pub(super) struct Number(f64);

impl Column {
    /// Those that every game has, after its name and people.
    pub(crate) const JUDGED: [Self; 9] = [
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

    /// What the log says in this column.
    pub(super) fn text<'a>(&self, entry: &'a Entry) -> Option<&'a str> {
        let record = entry.content.record()?;
        match self {
            Self::Player(colour) => record.player(*colour),
            Self::Date => record.date(),
            Self::Tag(name) => record.tags().find(|tag| tag.0 == name).map(|tag| tag.1),
            Self::Note => record.notes().next().map(|note| note.1),
            _ => None,
        }
    }

    /// The number in the cell, or what stands for its words in sorting, if it has either.
    pub(super) fn value(&self, entry: &Entry) -> Option<usize> {
        let Logged { record, missed_wins, missed_blocks } = entry.content.logged()?;
        let victory = record.summary().victory();
        match self {
            Self::Result => Some(Ruling::of(record) as usize),
            Self::Moves => Some(record.summary().moves),
            Self::WinningMove => victory.map(|victory| victory.move_number),
            Self::MovesAfter => victory.map(|victory| victory.moves_after),
            Self::Row => victory.and_then(|victory| Some(victory.row_kind?.index())),
            Self::LoserRow => victory?.loser_row_move,
            Self::MissedWins => record.is_sound().then_some(*missed_wins),
            Self::MissedBlocks => record.is_sound().then_some(*missed_blocks),
            _ => None,
        }
    }

    pub(super) fn key(&self, entry: &Entry) -> Option<Key> {
        if *self == Self::Board {
            return entry.content.record()?.params().map(Key::Board);
        }
        let number = self.value(entry).map(|value| Key::Number(Number(value as f64)));
        number.or_else(|| self.text(entry).map(Key::of))
    }

    /// The move that the cell is about; `None` to watch the game from its start.
    pub(super) fn moment(&self, entry: &Entry) -> Option<usize> {
        let record = entry.content.record()?;
        let last = record.moves().len();
        match self {
            Self::Game | Self::Player(_) | Self::Date | Self::Board | Self::Tag(_) => None,
            Self::Note => record.notes().next().map(|note| note.0),
            Self::Moves | Self::MovesAfter => Some(last),
            _ => (self.value(entry).filter(|_| *self == Self::LoserRow))
                .or(Self::WinningMove.value(entry))
                .or(Some(last)),
        }
    }
}

impl Key {
    pub(super) fn of(text: &str) -> Self {
        let number = text.parse().ok().filter(|number: &f64| number.is_finite());
        number.map_or_else(|| Self::Words(text.to_lowercase()), |it| Self::Number(Number(it)))
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.total_cmp(&other.0)
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Number {}
