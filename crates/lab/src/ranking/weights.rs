use serde::{Deserialize, Serialize};

/// One thing that makes a good game. A board scores from 0 to 1 on each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Criterion {
    /// Neither colour is favoured.
    Fair,
    /// Games have a winner.
    Decisive,
    /// The better player wins.
    Skill,
    /// The result stays in doubt.
    Tense,
    /// Games last about as long as wanted.
    Length,
}

impl Criterion {
    /// Every criterion.
    pub const ALL: [Self; 5] = [Self::Fair, Self::Decisive, Self::Skill, Self::Tense, Self::Length];

    /// A few words for a slider.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Fair => "Fair",
            Self::Decisive => "Decisive",
            Self::Skill => "Rewards skill",
            Self::Tense => "Tense",
            Self::Length => "Near the wanted length",
        }
    }

    /// How it is scored, for a tooltip.
    pub const fn definition(self) -> &'static str {
        match self {
            Self::Fair => {
                "Full marks when Black scores 50% and none when one colour always wins, halved on \
                 a board with a proven forced win."
            }
            Self::Decisive => "The share of games that somebody wins.",
            Self::Skill => {
                "Full marks when casual always beats novice and strong always beats casual, and \
                 none when they score 50% or less."
            }
            Self::Tense => {
                "The mean of how late the result stays open, the share of comebacks, and the lead \
                 changes in ten moves up to one."
            }
            Self::Length => "The shorter of the mean length and the wanted one, over the longer.",
        }
    }
}

/// How much each [`Criterion`] counts. Only the proportions matter, and 0 leaves one out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weights {
    fair: u8,
    decisive: u8,
    skill: u8,
    tense: u8,
    length: u8,
    /// The length of game that is wanted, in moves.
    pub wanted_length: u16,
}

impl Weights {
    /// The weight of one criterion.
    pub fn of(mut self, criterion: Criterion) -> u8 {
        *self.of_mut(criterion)
    }

    /// The weight of one criterion, for a slider to move.
    pub fn of_mut(&mut self, criterion: Criterion) -> &mut u8 {
        match criterion {
            Criterion::Fair => &mut self.fair,
            Criterion::Decisive => &mut self.decisive,
            Criterion::Skill => &mut self.skill,
            Criterion::Tense => &mut self.tense,
            Criterion::Length => &mut self.length,
        }
    }
}

/// On a scale of 0 to 10.
impl Default for Weights {
    fn default() -> Self {
        Self { fair: 6, decisive: 4, skill: 4, tense: 3, length: 3, wanted_length: 40 }
    }
}
