use std::fmt;

use pegline_engine::{Level, UnknownLevel};
use serde::{Deserialize, Serialize};

use crate::Source;

/// Whose games a figure comes from. Displays as the level's name, `average` or `testers`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Players {
    /// A simulated level.
    Level(Level),
    /// The mean of `people` and of the curves, as the study's audience weighs them.
    /// The ranking goes by it. It has no games of its own.
    Average,
    /// Real people.
    Testers,
}

impl Players {
    /// How their figures are known.
    pub fn source(self) -> Source {
        if self == Self::Testers { Source::Testers } else { Source::Simulated }
    }
}

impl From<Level> for Players {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl From<Players> for String {
    fn from(players: Players) -> Self {
        players.to_string()
    }
}

impl TryFrom<String> for Players {
    type Error = UnknownLevel;

    fn try_from(name: String) -> Result<Self, UnknownLevel> {
        let other = [Self::Average, Self::Testers].into_iter().find(|it| it.to_string() == name);
        other.map_or_else(|| name.parse().map(Self::Level), Ok)
    }
}

impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Level(level) => level.name(),
            Self::Average => "average",
            Self::Testers => "testers",
        })
    }
}
