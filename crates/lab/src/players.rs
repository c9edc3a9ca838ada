use std::fmt;

use pegline_engine::Level;

use crate::Source;

/// Whose games a figure comes from. Displays as the level's name, `average` or `testers`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Players {
    /// A simulated level.
    Level(Level),
    /// The mean of the levels above random and of the curves, as the study's audience weighs them.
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

    /// Words to stand after the [source](Self::source): `casual players`.
    pub fn description(self) -> String {
        match self {
            Self::Level(level) => format!("{level} players"),
            Self::Average => "average above random".to_owned(),
            Self::Testers => "real games".to_owned(),
        }
    }
}

impl From<Level> for Players {
    fn from(level: Level) -> Self {
        Self::Level(level)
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
