//! A record, with the figures by which it is listed.

use pegline_engine::Misses;
use pegline_records::pegs::{Record, Settlement, Verdict, Victory};
use pegline_rules::counted;
use pegline_rules::pegs::{Colour, Game, Params};

use crate::look::Ending;

#[derive(Clone, Debug)]
pub(crate) struct Logged {
    pub(crate) record: Record,
    pub(crate) missed_wins: usize,
    pub(crate) missed_blocks: usize,
}

/// A verdict without its figures. A resignation counts as a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    Black,
    White,
    FullBoard,
    Agreed,
    Abandoned,
    Invalid,
}

impl Logged {
    pub(crate) fn new(record: Record) -> Self {
        let misses = record.sound_game().map(|game| Misses::of(&game)).unwrap_or_default();
        let [missed_wins, missed_blocks] =
            [misses.all_wins(), misses.all_blocks()].map(|tally| tally.missed as usize);
        Self { record, missed_wins, missed_blocks }
    }

    /// A record whose header is broken has no board, and shows the usual one empty.
    pub(crate) fn game(&self) -> Game {
        self.record.game().unwrap_or_else(|| Game::new(Params::default()))
    }

    pub(crate) fn facts(&self) -> String {
        let moves = || counted(self.record.summary().moves, "move");
        self.record.params().map_or_else(moves, |board| board.to_string())
    }

    /// The result with its move, or the cause of there being none.
    pub(crate) fn verdict(&self, is_own: bool) -> String {
        match (self.record.summary().victory(), self.record.error()) {
            (Some(_), _) if let Some([black, white]) = self.record.score() => {
                format!("{}, rows {black}–{white}", self.result(is_own))
            }
            (Some(victory), _) => {
                format!("{} on move {}", self.result(is_own), victory.move_number)
            }
            (_, Some(error)) => format!("Invalid: {}", error.cause()),
            _ if let Some(it) = self.record.occasion().settlement => {
                Ending::words_for(it).to_owned()
            }
            _ => self.result(is_own).to_owned(),
        }
    }

    pub(crate) fn result(&self, is_own: bool) -> &'static str {
        match Ruling::of(&self.record) {
            Ruling::Abandoned if is_own => "In play",
            ruling => ruling.label(),
        }
    }
}

impl Ruling {
    pub(crate) const ALL: [Self; 6] =
        [Self::Black, Self::White, Self::FullBoard, Self::Agreed, Self::Abandoned, Self::Invalid];

    pub(crate) fn of(record: &Record) -> Self {
        match record.summary().verdict {
            Verdict::Won(Victory { winner, .. }) => Self::won_by(winner),
            Verdict::FullBoard => Self::FullBoard,
            Verdict::Abandoned => match record.occasion().settlement {
                Some(Settlement::Resigned { winner }) => Self::won_by(winner),
                Some(Settlement::Agreed) => Self::Agreed,
                None => Self::Abandoned,
            },
            Verdict::Invalid => Self::Invalid,
        }
    }

    fn won_by(winner: Colour) -> Self {
        [Self::Black, Self::White][winner.index()]
    }

    pub(crate) fn winner(self) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| Self::won_by(colour) == self)
    }

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Black => "Black wins",
            Self::White => "White wins",
            Self::FullBoard => "Draw, full board",
            Self::Agreed => "Draw, agreed",
            Self::Abandoned => "Draw, abandoned",
            Self::Invalid => "Invalid",
        }
    }
}
