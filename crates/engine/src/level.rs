use std::fmt;
use std::str::FromStr;

use pegline_rules::pegs::{Params, RowKind};
use serde::{Deserialize, Serialize};

/// How well a [`Skill`](crate::Skill) plays. Displays and parses as its lower-case name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Any free peg, each as likely as the others.
    Random,
    /// The model that is fitted to real people's games. It does not search.
    People,
    /// A beginner, who weighs only their own move and overlooks many rows.
    Novice,
    /// A practised player, who plans a little and overlooks few rows.
    Casual,
    /// The engine on a small budget. It overlooks nothing.
    Strong,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 5] =
        [Self::Random, Self::People, Self::Novice, Self::Casual, Self::Strong];

    /// `random`, `people`, `novice`, `casual` or `strong`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::People => "people",
            Self::Novice => "novice",
            Self::Casual => "casual",
            Self::Strong => "strong",
        }
    }

    /// `casual play`, or `simulated people`.
    pub fn in_play(self) -> String {
        if self == Self::People { "simulated people".to_owned() } else { format!("{self} play") }
    }

    /// The positions that the level may look at for a move, on average.
    pub const fn nodes(self, board: Params) -> u64 {
        let for_each_peg = match self {
            Self::Random | Self::People => 0,
            Self::Novice => 8,
            Self::Casual => 24,
            Self::Strong => 64,
        };
        for_each_peg * board.peg_count() as u64
    }

    /// The rates at which the level is assumed to overlook rows, if it searches and yet does so.
    pub const fn assumed_overlook(self) -> Option<Overlook> {
        match self {
            Self::Random | Self::People | Self::Strong => None,
            Self::Novice => Some(Overlook([0.05, 0.20, 0.40])),
            Self::Casual => Some(Overlook([0.01, 0.05, 0.15])),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is not a [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a level: choose random, people, novice, casual or strong")]
pub struct UnknownLevel(String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        let level = Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name));
        level.ok_or_else(|| UnknownLevel(name.to_owned()))
    }
}

/// For each kind of row, the chance that a player fails to see one such row on one move.
///
/// A ball may land in an unseen row by luck, so somewhat fewer wins and blocks are missed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overlook([f64; 3]);

impl Overlook {
    /// Takes rates in the order of [`RowKind::ALL`], if each is from 0 to 1.
    pub fn new(rates: [f64; 3]) -> Option<Self> {
        rates.iter().all(|rate| (0.0..=1.0).contains(rate)).then_some(Self(rates))
    }

    /// The rate for one kind of row.
    pub const fn rate(self, kind: RowKind) -> f64 {
        self.0[kind.index()]
    }
}
