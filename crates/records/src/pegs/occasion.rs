//! What a log says of the occasion: the fun, the time, the ages, and how the game was left.

use std::hash::{DefaultHasher, Hash, Hasher};

use pegline_rules::pegs::Colour;

use super::claim::{Claim, Sides};
use super::entry::role_of;
use super::role::key;
use super::{Options, Record, Role};
use crate::diagnostic::quoted;

const MOST_FUN: f64 = 100.0;
const OLDEST: f64 = 120.0;
/// A day.
const MOST_SECONDS: f64 = 86_400.0;

/// What can be read of a record's tags with the roles `fun`, `seconds`, `age` and `ended`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Occasion {
    /// Each player's rating, from 0 to 100.
    pub fun: Vec<f64>,
    /// How long the whole game took.
    pub seconds: Option<f64>,
    /// Each age that is named, the ends of a band among them.
    pub ages: Vec<f64>,
    /// How the players ended it, if the board had not.
    pub settlement: Option<Settlement>,
}

/// An end that the players made themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Settlement {
    /// One side gave up.
    Resigned {
        /// The other side.
        winner: Colour,
    },
    /// They called it a draw.
    Agreed,
}

impl Settlement {
    /// Nobody, if a draw was agreed.
    pub fn winner(self) -> Option<Colour> {
        if let Self::Resigned { winner } = self { Some(winner) } else { None }
    }
}

impl Record {
    /// Whatever of it the log has.
    pub fn occasion(&self) -> Occasion {
        let (mut occasion, mut ended, mut result) = (Occasion::default(), None, None);
        for (name, text) in self.tags() {
            match role_of(name, &Options::default()) {
                Some(Role::Fun) => occasion.fun.extend(fun(text)),
                Some(Role::Seconds) => occasion.seconds = occasion.seconds.or(seconds(text)),
                Some(Role::Age) => occasion.ages.extend(ages(text).unwrap_or_default()),
                Some(Role::Ended) => ended = Some(text),
                Some(Role::Result) => result = Some(text),
                _ => {}
            }
        }
        let ended = ended.filter(|_| self.sound_game().is_some_and(|game| !game.is_over()));
        occasion.settlement = ended.and_then(|ended| self.settlement(ended, result));
        occasion
    }

    /// Equal for a game that is given twice: the same moves, with the same said of them.
    pub fn identity(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        let players = Colour::ALL.map(|colour| self.player(colour));
        (self.params, &self.moves, &self.title, players, self.date()).hash(&mut hasher);
        // A game's number is kept only where it is not its place in the file.
        self.tags().filter(|tag| tag.0 != "game").for_each(|(_, value)| value.hash(&mut hasher));
        hasher.finish()
    }

    /// Who won comes from the result, or else from words such as `White resigned`.
    fn settlement(&self, ended: &str, result: Option<&str>) -> Option<Settlement> {
        if !is_resignation(ended) {
            return key(ended).contains("agree").then_some(Settlement::Agreed);
        }
        let sides = Sides::of(self.details());
        let winner = match result.and_then(|result| sides.claim(result, None)) {
            Some(Claim::Won(winner, _)) => winner,
            _ => sides.side(ended.to_lowercase().split_once(" resign")?.0)?.opponent(),
        };
        Some(Settlement::Resigned { winner })
    }
}

impl Occasion {
    /// What to say if the text cannot be used in that role.
    pub(super) fn doubt(role: Role, name: &str, text: &str) -> Option<String> {
        let wanted = match role {
            Role::Fun if fun(text).is_none() => "a number from 0 to 100",
            Role::Seconds if seconds(text).is_none() => "a time such as 95 or 1:35",
            Role::Age if ages(text).is_none() => "an age, or a band such as 8-10",
            _ => return None,
        };
        Some(format!("{} is not counted where it is not {wanted}", quoted(name)))
    }
}

pub(super) fn is_resignation(ended: &str) -> bool {
    ["resign", "concede", "gaveup", "surrender"].iter().any(|word| key(ended).contains(word))
}

/// With a point or a comma before its fraction. `1,200` could be either, and is neither.
fn number(text: &str) -> Option<f64> {
    let is_in_doubt = text.split_once(',').is_some_and(|(_, after)| after.len() == 3);
    let number = text.trim().replace(',', ".").parse().ok();
    number.filter(|number: &f64| *number >= 0.0 && !is_in_doubt)
}

fn fun(text: &str) -> Option<f64> {
    number(text.trim_end_matches('%')).filter(|&fun| fun <= MOST_FUN)
}

fn seconds(text: &str) -> Option<f64> {
    let mut parts = text.trim_end_matches('s').split(':').map(number);
    let seconds = parts.try_fold(0.0, |larger, part| Some(60.0 * larger + part?));
    seconds.filter(|&seconds| seconds > 0.0 && seconds <= MOST_SECONDS)
}

fn ages(text: &str) -> Option<Vec<f64>> {
    let numbers = text.split(|c: char| !c.is_ascii_digit() && c != '.').filter_map(number);
    Some(Vec::from_iter(numbers)).filter(|it| !it.is_empty() && it.iter().all(|&age| age <= OLDEST))
}
