//! What can happen at an evening. Phones send these and the journal keeps them, so a change here
//! needs a new version of the journal.

use pegline_players::Kind;
use pegline_rules::pegs::{Params, Peg};
use serde::{Deserialize, Serialize};

use super::tester::{Rating, Tester};

/// Milliseconds since 1970, by the host's clock.
pub(crate) type Moment = u64;

/// A phone's own random name for itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Phone(String);

impl Phone {
    pub(crate) fn named(name: &str) -> Option<Self> {
        let is_sound = name.len() == 32 && name.bytes().all(|it| it.is_ascii_hexdigit());
        is_sound.then(|| Self(name.to_owned()))
    }
}

/// One of a table's two chairs. Colours change from game to game, and chairs do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Seat {
    Near,
    Far,
}

impl Seat {
    pub(crate) const BOTH: [Self; 2] = [Self::Near, Self::Far];

    pub(crate) fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// How a table plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Way {
    OnePhone,
    TwoPhones,
    /// It has the far seat.
    Computer(Kind),
    /// The game is on a prototype, and the phone only takes it down.
    Recording,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub(crate) enum Event {
    /// The host has started, or started again.
    Opened {
        boards: Vec<Params>,
        announces: bool,
        port: u16,
    },
    Sat {
        phone: Phone,
        way: Way,
        testers: Vec<Tester>,
        code: u16,
    },
    Joined {
        phone: Phone,
        tester: Tester,
        code: u16,
    },
    Acted {
        table: usize,
        act: Act,
    },
    /// These games are about to be added to the log.
    Filing(Filing),
    Filed,
    /// The last filing was only for a pause, and its text is about to be taken off the log's end.
    Unfiling,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Filing {
    /// The log's length before.
    pub(crate) offset: u64,
    pub(crate) text: String,
    /// Each as its table and its round.
    pub(crate) games: Vec<(usize, usize)>,
    /// Whether they were still being played or rated when the host stopped.
    pub(crate) is_for_pause: bool,
}

/// A deed, and the position that it was meant for. One that is sent twice so counts once.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Act {
    pub(crate) seat: Seat,
    pub(crate) round: usize,
    pub(crate) step: u32,
    #[serde(flatten)]
    pub(crate) deed: Deed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "deed", rename_all = "kebab-case")]
pub(crate) enum Deed {
    /// A recorder says which prototype it is, and who begins.
    Arrange {
        board: String,
        first: Seat,
    },
    /// They have read the rules. The clock starts once all have.
    Begin,
    Drop {
        peg: Peg,
    },
    Undo,
    Swap,
    /// They point at the pegs on which a row ends.
    Claim {
        ends: [Peg; 2],
    },
    Resign,
    /// An offer, or the answer to one.
    Draw,
    PlayOn,
    Abandon,
    Rate {
        rating: Rating,
    },
    Leave,
}

/// Why an event cannot happen, in words for a tester.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    /// It was done already, or the game has moved on.
    #[error("The game has moved on.")]
    Stale,
    #[error("That is not your seat.")]
    NotYours,
    #[error("No table is waiting under that code.")]
    NoSuchCode,
    #[error("{0}")]
    Wrong(String),
    #[error("{0}")]
    TooMuch(&'static str),
    #[error("The host cannot save, so nothing more counts. Please tell them.")]
    Unsaved,
}

impl Refusal {
    pub(crate) fn unless(is_allowed: bool, cause: &str) -> Result<(), Self> {
        if is_allowed { Ok(()) } else { Err(Self::Wrong(cause.to_owned())) }
    }
}
