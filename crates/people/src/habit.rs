//! The parameters of the model, and the forms that use some of them.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One parameter. [`Habit::meaning`] says what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Habit {
    SeesWin,
    SeesBlock,
    AvoidsRow,
    Centre,
    Attack,
    Defence,
    Patience,
    Attention,
    SecondLook,
    Diagonal,
    Lapse,
    ClimbingDiagonal,
    SpaceDiagonal,
    Hidden,
    LooksAbove,
}

/// A value for each [`Habit`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habits(pub(crate) [f64; Habit::COUNT]);

/// A model with some of the habits. Each has all that the one before it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    /// Makes and blocks rows, and likes the centre.
    Reflexes,
    /// Also builds and spoils rows.
    Rows,
    /// Also stays near the last balls, and seldom comes back to a row that was overlooked.
    Attention,
    /// Also overlooks diagonals, and lapses.
    Slips,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scale {
    /// From 0 to 1.
    Chance,
    /// A pull: each 1 makes a place 2.7 times as likely.
    Weight,
}

pub(crate) struct Entry {
    pub(crate) scale: Scale,
    /// The first form that has it, and its value in those before.
    pub(crate) form: Form,
    pub(crate) absent: f64,
    /// Where a fit starts, and is weakly drawn to.
    pub(crate) guess: f64,
    /// A fit whose interval is wider than this has not measured it.
    pub(crate) vague: f64,
}

impl Habit {
    pub(crate) const COUNT: usize = 15;

    /// Every habit, those of depth last.
    pub const ALL: [Self; Self::COUNT] = [
        Self::SeesWin,
        Self::SeesBlock,
        Self::AvoidsRow,
        Self::Centre,
        Self::Attack,
        Self::Defence,
        Self::Patience,
        Self::Attention,
        Self::SecondLook,
        Self::Diagonal,
        Self::Lapse,
        Self::ClimbingDiagonal,
        Self::SpaceDiagonal,
        Self::Hidden,
        Self::LooksAbove,
    ];

    /// A few words for a table.
    pub const fn label(self) -> &'static str {
        self.words()[0]
    }

    /// One sentence, for a tooltip.
    pub const fn meaning(self) -> &'static str {
        self.words()[1]
    }

    /// Whether it shows only where balls are stacked.
    pub const fn is_of_depth(self) -> bool {
        self.assumed().is_some()
    }

    /// `82%` or `1.40`.
    pub fn format(self, value: f64) -> String {
        match self.entry().scale {
            Scale::Chance => format!("{:.0}%", 100.0 * value),
            Scale::Weight => format!("{value:.2}"),
        }
    }

    /// The low end, the middle and the high end of what is tried until logs say better.
    pub(crate) const fn assumed(self) -> Option<[f64; 3]> {
        match self {
            Self::ClimbingDiagonal => Some([0.5, 0.85, 1.0]),
            Self::SpaceDiagonal => Some([0.25, 0.65, 1.0]),
            Self::Hidden => Some([0.2, 0.6, 1.0]),
            Self::LooksAbove => Some([0.1, 0.6, 0.95]),
            _ => None,
        }
    }

    pub(crate) const fn entry(self) -> Entry {
        use Form::{Attention, Reflexes, Rows, Slips};
        use Scale::{Chance, Weight};
        let (scale, form, absent, guess, vague) = match self {
            Self::Centre => (Weight, Reflexes, 0.0, 0.0, 2.0),
            Self::Attack | Self::Defence => (Weight, Rows, 0.0, 0.0, 2.0),
            Self::Patience => (Chance, Rows, 0.5, 0.5, 0.5),
            Self::Attention => (Weight, Attention, 0.0, 0.0, 1.0),
            Self::SecondLook => (Chance, Attention, 1.0, 0.5, 0.5),
            // Few games are misère, so any news of it is kept.
            Self::AvoidsRow => (Chance, Reflexes, 0.5, 0.5, 0.9),
            Self::Diagonal => (Chance, Slips, 1.0, 0.8, 0.5),
            Self::Lapse => (Chance, Slips, 0.0, 0.1, 0.5),
            _ => (Chance, Reflexes, 0.5, 0.5, 0.5),
        };
        Entry { scale, form, absent, guess, vague }
    }

    const fn words(self) -> [&'static str; 2] {
        match self {
            Self::SeesWin => {
                ["Sees a win", "The chance of seeing a straight row that one ball completes."]
            }
            Self::SeesBlock => {
                ["Sees a block", "The chance of seeing such a row of the opponent's."]
            }
            Self::AvoidsRow => [
                "Avoids a losing row",
                "Where rows are bad, the chance of noticing that a ball would make one.",
            ],
            Self::Centre => [
                "Centre",
                "The pull of the centre over a corner on the first move. It fades as the board fills.",
            ],
            Self::Attack => ["Attack", "The pull of each row that the ball would leave one short."],
            Self::Defence => {
                ["Defence", "The pull of each row that the opponent could leave one short there."]
            }
            Self::Patience => [
                "Patience",
                "What is left of those two pulls for each further ball that a row lacks.",
            ],
            Self::Attention => {
                ["Attention", "The pull of each side's last ball on the places near it."]
            }
            Self::SecondLook => {
                ["Second look", "How well a win or a block is seen once it has been overlooked."]
            }
            Self::Diagonal => {
                ["Flat diagonal", "How well a diagonal in a layer is seen, beside a straight row."]
            }
            Self::Lapse => ["Lapse", "With no row seen, the chance of playing anywhere."],
            Self::ClimbingDiagonal => [
                "Climbing diagonal",
                "How well a diagonal that climbs along a line of pegs is seen, beside a flat one.",
            ],
            Self::SpaceDiagonal => [
                "Space diagonal",
                "How well a diagonal that slants all three ways is seen, beside a flat one.",
            ],
            Self::Hidden => [
                "Hidden row",
                "How well a row is seen if one of its balls lies under another on an inner peg.",
            ],
            Self::LooksAbove => [
                "Looks above",
                "The chance of noticing that a ball lets the opponent make a row on top of it.",
            ],
        }
    }
}

impl Form {
    /// Every form, the simplest first.
    pub const ALL: [Self; 4] = [Self::Reflexes, Self::Rows, Self::Attention, Self::Slips];

    /// What it has beyond the form before it.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Reflexes => "Wins, blocks and the centre",
            Self::Rows => "and attack and defence",
            Self::Attention => "and attention",
            Self::Slips => "and diagonals and lapses",
        }
    }
}

impl Index<Habit> for Habits {
    type Output = f64;

    fn index(&self, habit: Habit) -> &f64 {
        &self.0[habit as usize]
    }
}

impl IndexMut<Habit> for Habits {
    fn index_mut(&mut self, habit: Habit) -> &mut f64 {
        &mut self.0[habit as usize]
    }
}
