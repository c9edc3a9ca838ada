//! A fitted model, as it is saved.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use pegline_stored::{self as stored, Stored};
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::habit::Scale;
use crate::{Form, Habit, Habits};

/// With fewer boards, games are left out instead.
pub(crate) const FEWEST_BOARDS: usize = 3;
/// Far beyond any fit.
const GREATEST_WEIGHT: f64 = 100.0;
/// In seconds.
const LONGEST_MOVE: f64 = 600.0;

/// Each habit with its interval, and what they rest on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    /// Whose games they were, if that was said.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub credit: String,
    /// The games that were fitted.
    pub games: usize,
    /// Their moves.
    pub moves: usize,
    /// The boards that they were on.
    pub boards: usize,
    /// The mean time of a move, if ten games had a time.
    #[serde(default, deserialize_with = "pace")]
    pub seconds_a_move: Option<f64>,
    /// The form that was kept.
    pub form: Form,
    /// How each form did.
    pub forms: Vec<Trial>,
    /// The loss of choosing any free peg alike.
    pub uniform_loss: f64,
    #[serde(rename = "habits")]
    pub(crate) readings: Readings,
}

/// How well one form foretold moves that it was not fitted to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    /// The form.
    pub form: Form,
    /// The mean over the moves of minus the natural logarithm of their chance. Less is better.
    pub loss: f64,
    /// The standard error of its difference from the best form's.
    pub error: f64,
}

/// One habit's value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// The best guess.
    pub value: f64,
    /// The lower end of its 95% interval, or of the range that is tried.
    pub low: f64,
    /// The upper end.
    pub high: f64,
    /// Where it comes from.
    pub basis: Basis,
}

/// Where a [`Reading`] comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    /// These logs.
    Fitted,
    /// The logs say too little, so it is the shipped model's.
    Shipped,
    /// No log has measured it.
    Assumed,
    /// The form does without it.
    Unused,
}

/// How well people see in depth: at the low ends of those habits, as guessed, or at the high ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Sight {
    Poor,
    Middling,
    Keen,
}

/// Why a file cannot be opened as a model.
#[derive(Debug, thiserror::Error)]
#[error("it is no model that `pegline fit` wrote: {0}")]
pub struct OpenError(stored::Error);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "BTreeMap<Habit, Reading>", try_from = "BTreeMap<Habit, Reading>")]
pub(crate) struct Readings(pub(crate) [Reading; Habit::COUNT]);

impl Model {
    /// The fit to adults' games on flat boards that comes with Pegline.
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Model> = LazyLock::new(|| {
            Model::from_json(include_bytes!("shipped.json")).expect("a test opens it")
        });
        &SHIPPED
    }

    /// One habit.
    pub fn reading(&self, habit: Habit) -> Reading {
        self.readings.0[habit as usize]
    }

    /// The best guess at each habit.
    pub fn habits(&self) -> Habits {
        self.habits_with(Sight::Middling)
    }

    /// The same, but for the habits of depth.
    pub fn habits_with(&self, sight: Sight) -> Habits {
        Habits(Habit::ALL.map(|habit| match (sight, self.reading(habit)) {
            (Sight::Poor, reading) if habit.is_of_depth() => reading.low,
            (Sight::Keen, reading) if habit.is_of_depth() => reading.high,
            (_, reading) => reading.value,
        }))
    }

    /// How many habits its own games were enough to measure.
    pub fn measured_habits(&self) -> usize {
        self.readings
            .0
            .iter()
            .filter(|it| matches!(it.basis, Basis::Fitted | Basis::Unused))
            .count()
    }

    /// Whether some habit of depth has been measured by no log.
    pub fn assumes_depth(&self) -> bool {
        self.readings.0.iter().any(|reading| reading.basis == Basis::Assumed)
    }

    /// The loss of the form that was kept.
    pub fn loss(&self) -> Option<f64> {
        self.forms.iter().find(|trial| trial.form == self.form).map(|trial| trial.loss)
    }

    /// What was left out in turn to test the forms: `boards`, or `games` where there were too few.
    pub fn left_out(&self) -> &'static str {
        if self.boards >= FEWEST_BOARDS { "boards" } else { "games" }
    }

    /// The file, laid out to be read.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&stored::stamped(self)).expect("its keys are text") + "\n"
    }

    /// Reads and checks what [`Model::to_json`] wrote.
    pub fn from_json(json: &[u8]) -> Result<Self, OpenError> {
        stored::from_json(json).map_err(OpenError)
    }
}

fn pace<'de, D: Deserializer<'de>>(field: D) -> Result<Option<f64>, D::Error> {
    match Option::deserialize(field)? {
        Some(seconds) if !(0.0..=LONGEST_MOVE).contains(&seconds) => {
            Err(de::Error::custom(format!("\"seconds_a_move\" is not from 0 to {LONGEST_MOVE}")))
        }
        seconds => Ok(seconds),
    }
}

impl Default for Model {
    fn default() -> Self {
        Self::shipped().clone()
    }
}

impl Stored for Model {
    const KIND: &str = "people";
}

impl Reading {
    /// `78–85%` or `1.21–1.60`, unless the habit is unused.
    pub fn format_range(self, habit: Habit) -> String {
        let [low, high] = [self.low, self.high].map(|end| habit.format(end));
        match self.basis {
            Basis::Unused => String::new(),
            _ if self.low < 0.0 => format!("{low} to {high}"),
            _ => format!("{}–{high}", low.trim_end_matches('%')),
        }
    }
}

impl Basis {
    /// A few words for a table.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Fitted => "fitted",
            Self::Shipped => "as shipped",
            Self::Assumed => "assumed",
            Self::Unused => "not needed",
        }
    }
}

impl Sight {
    /// From the worst up.
    pub const ALL: [Self; 3] = [Self::Poor, Self::Middling, Self::Keen];
}

impl From<Readings> for BTreeMap<Habit, Reading> {
    fn from(readings: Readings) -> Self {
        Habit::ALL.into_iter().zip(readings.0).collect()
    }
}

impl TryFrom<BTreeMap<Habit, Reading>> for Readings {
    type Error = String;

    fn try_from(map: BTreeMap<Habit, Reading>) -> Result<Self, String> {
        for habit in Habit::ALL {
            let name = serde_json::json!(habit);
            let Reading { value, low, high, .. } =
                *map.get(&habit).ok_or(format!("{name} is missing"))?;
            let (least, most) = match habit.entry().scale {
                Scale::Chance => (0.0, 1.0),
                Scale::Weight => (-GREATEST_WEIGHT, GREATEST_WEIGHT),
            };
            if ![least, low, value, high, most].is_sorted() {
                return Err(format!("{name} needs {least} ≤ low ≤ value ≤ high ≤ {most}"));
            }
        }
        Ok(Self(Habit::ALL.map(|habit| map[&habit])))
    }
}
