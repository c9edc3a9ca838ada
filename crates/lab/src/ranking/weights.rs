use pegline_people::Model;
use serde::{Deserialize, Serialize};

use crate::Audience;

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
                "Full marks when Black scores 50% and none when one colour always wins. A proven \
                 forced win halves it for all players, and leaves none for experts."
            }
            Self::Decisive => {
                "The share of games that somebody wins. A proven draw halves it for all players, \
                 and leaves none for experts."
            }
            Self::Skill => {
                "Full marks when the better player always wins, and none at a score of 50% or less."
            }
            Self::Tense => {
                "The mean of how late the result stays open, the share of comebacks, and the lead \
                 changes in ten moves up to one."
            }
            Self::Length => {
                "The shorter of the mean length and the wanted one, over the longer; or full marks \
                 up to the wanted length, if shorter is fine."
            }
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
    /// Whether only a game that is longer than that loses marks.
    #[serde(default)]
    pub shorter_is_fine: bool,
    /// For whom the board is chosen.
    #[serde(default)]
    pub audience: Audience,
    /// The time that a move is taken to last, for lengths in minutes.
    #[serde(default = "first_releases_seconds")]
    pub seconds_a_move: u16,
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

    /// `up to 40 moves`, or `near 40 moves`.
    pub fn length_wish(self) -> String {
        let way = if self.shorter_is_fine { "up to" } else { "near" };
        format!("{way} {} moves", self.wanted_length)
    }

    /// The options of `pegline lab` that turn the default weights into these.
    pub(crate) fn options(self) -> impl Iterator<Item = String> {
        let spelled = |it: Self| {
            let weights = Criterion::ALL.map(|criterion| it.of(criterion).to_string());
            let or_shorter = if it.shorter_is_fine { " --shorter-is-fine" } else { "" };
            [
                format!("--weights {}", weights.join(",")),
                format!("--wanted-length {}{or_shorter}", it.wanted_length),
                format!("--audience {}", it.audience.name()),
                format!("--seconds-a-move {}", it.seconds_a_move),
            ]
        };
        let usual = spelled(Self::default());
        spelled(self).into_iter().filter(move |option| !usual.contains(option))
    }
}

/// On a scale of 0 to 10. People's ratings of fun rose neither with the mark for skill nor with
/// length, so the first does not count and a short game is not marked down.
impl Default for Weights {
    fn default() -> Self {
        Self {
            fair: 6,
            decisive: 4,
            skill: 0,
            tense: 3,
            length: 3,
            wanted_length: 40,
            shorter_is_fine: true,
            audience: Audience::All,
            seconds_a_move: whole_seconds(None),
        }
    }
}

/// A measured time a move, or failing that the one that the shipped people took.
pub(crate) fn whole_seconds(measured: Option<f64>) -> u16 {
    measured.or(Model::shipped().seconds_a_move).map_or(1, |it| it.round() as u16).max(1)
}

fn first_releases_seconds() -> u16 {
    10
}
