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
    /// Whether a board with [flaws](pegline_rules::pegs::Flaws) keeps only a [part](crate::FLAWED_SHARE) of its score.
    #[serde(default)]
    pub minds_flaws: bool,
    /// For whom the board is chosen.
    #[serde(default)]
    pub audience: Audience,
    /// The time that a move is taken to last, for lengths in minutes.
    #[serde(default = "first_releases_seconds")]
    pub seconds_a_move: u16,
}

impl Weights {
    /// The greatest weight that is offered or tried. A saved study may have greater ones.
    pub const HEAVIEST: u8 = 10;
    /// The same for the least wanted length.
    pub const SHORTEST_WANTED: u16 = 5;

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
            minds_flaws: true,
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
