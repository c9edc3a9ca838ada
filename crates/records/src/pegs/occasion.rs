//! What a log says of the occasion: the fun, the time, the ages, and how the game was left.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;

use pegline_rules::pegs::Colour;

use super::claim::{Claim, Sides, colour};
use super::details::Details;
use super::entry::role_of;
use super::role::key;
use super::{Options, Record, Role};
use crate::diagnostic::quoted;

const MOST_FUN: f64 = 100.0;
const OLDEST: f64 = 120.0;
/// The seconds a move that can be believed. Outside them a time is in minutes or is one move's, or a
/// spreadsheet has taken `1:35` for hours.
pub const PACE: RangeInclusive<f64> = 0.5..=120.0;
/// The tag whose value is the colour that a program played.
pub const COMPUTER_TAG: &str = "Computer";
const GIVING_UP: [&str; 4] = ["resign", "concede", "gave", "surrender"];
/// What is put before the name of a tag that is not to be read by its role.
const LOGGED: &str = "logged ";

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
    /// Whether the players were told of the row, and so could not overlook it.
    pub is_announced: bool,
    /// Whether a program had one of the colours.
    pub has_computer: bool,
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
        let mut occasion = Occasion::default();
        for (name, text) in self.tags() {
            match role(name) {
                Some(Role::Fun) => occasion.fun.extend(fun(text).unwrap_or_default()),
                Some(Role::Seconds) => occasion.seconds = occasion.seconds.or(self.seconds(text)),
                Some(Role::Age) => occasion.ages.extend(ages(text).unwrap_or_default()),
                Some(Role::Ended) if self.is_cut_short() => {
                    occasion.settlement = self.settlement(text)
                }
                Some(Role::Ended) => occasion.is_announced = key(text) == "announced",
                _ if name.eq_ignore_ascii_case(COMPUTER_TAG) => {
                    occasion.has_computer = colour(&key(text)).is_some()
                }
                _ => {}
            }
        }
        occasion
    }

    /// Equal for a game that is given twice: the same moves, with the same said of them.
    pub fn identity(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        let players = Colour::ALL.map(|colour| self.player(colour));
        // A game's number is kept only where it is not its place in the file.
        let mut said = Vec::from_iter(self.tags().filter(|tag| tag.0 != "game").map(|tag| tag.1));
        said.sort_unstable();
        (self.params, &self.moves, &self.title, players, self.date(), said).hash(&mut hasher);
        hasher.finish()
    }

    /// What to say of the tags that cannot be used in their roles.
    pub(super) fn doubts(&self) -> impl Iterator<Item = String> {
        self.tags().filter(|_| self.is_sound()).filter_map(|(name, text)| {
            let wanted = match role(name)? {
                Role::Fun if fun(text).is_none() => "a number from 0 to 100",
                Role::Seconds if self.seconds(text).is_none() => {
                    "a whole game's time such as 95 or 1:35, at 0.5 to 120 seconds a move"
                }
                Role::Age if ages(text).is_none() => "an age, or a band such as 8-10",
                Role::Ended
                    if self.is_cut_short()
                        && !is_abandonment(text)
                        && self.settlement(text).is_none() =>
                {
                    "`agreed`, `abandoned`, or a resignation with one winner"
                }
                _ => return None,
            };
            Some(format!("{} is not counted where it is not {wanted}", quoted(name)))
        })
    }

    fn is_cut_short(&self) -> bool {
        self.sound_game().is_some_and(|game| !game.is_over())
    }

    fn seconds(&self, text: &str) -> Option<f64> {
        let mut parts = text.trim_end_matches('s').split(':').map(number);
        let seconds = parts.try_fold(0.0, |larger, part| Some(60.0 * larger + part?));
        seconds.filter(|seconds| PACE.contains(&(seconds / self.moves.len() as f64)))
    }

    /// Who won comes from the result, and from words such as `White resigned`. They must agree.
    fn settlement(&self, ended: &str) -> Option<Settlement> {
        if !is_resignation(ended) {
            let is_agreed =
                words(ended).any(|it| it.starts_with("agree") || it.starts_with("draw"));
            return is_agreed.then_some(Settlement::Agreed);
        }
        let sides = Sides::of(self.details());
        // A saved file has the moves' own verdict as its result, and the log's beside it.
        let is_result = |name: &str| role(name.trim_start_matches(LOGGED)) == Some(Role::Result);
        let logged = self.tags().filter(|tag| is_result(tag.0)).filter_map(|(_, result)| {
            if let Claim::Won(winner, _) = sides.claim(result, None)? { Some(winner) } else { None }
        });
        let mut winners = logged.chain(named_winner(ended, &sides));
        let winner = winners.next()?;
        winners.all(|other| other == winner).then_some(Settlement::Resigned { winner })
    }
}

impl Details {
    pub(super) fn says_resigned(&self) -> bool {
        self.tags.iter().any(|(name, text)| role(name) == Some(Role::Ended) && is_resignation(text))
    }
}

/// Whether a tag of this name is read by [`Record::occasion`].
pub(super) fn is_counted(name: &str) -> bool {
    role(name).is_some_and(Role::is_of_occasion)
}

/// A name under which a tag is only a tag.
pub(super) fn logged(name: &str) -> String {
    format!("{LOGGED}{name}")
}

fn role(name: &str) -> Option<Role> {
    role_of(name, &Options::default())
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric()).map(key)
}

fn is_giving_up(word: &str) -> bool {
    GIVING_UP.iter().any(|stem| word.starts_with(stem))
}

fn is_resignation(ended: &str) -> bool {
    words(ended).any(|word| is_giving_up(&word))
}

fn is_abandonment(ended: &str) -> bool {
    words(ended).any(|word| ["abandoned", "unfinished", "unterminated"].contains(&&*word))
}

/// From `White gave up`, `resigned by Ada` or `Black won by resignation`.
fn named_winner(ended: &str, sides: &Sides) -> Option<Colour> {
    let is_winning = |word: &str| ["won", "win", "wins"].contains(&word);
    let is_deed =
        |word: &str| is_giving_up(word) || is_winning(word) || ["by", "up"].contains(&word);
    let side = sides.side(&String::from_iter(words(ended).filter(|word| !is_deed(word))))?;
    Some(if words(ended).any(|word| is_winning(&word)) { side } else { side.opponent() })
}

/// With a point or a comma before its fraction. `1,200` could be either, and is neither.
fn number(text: &str) -> Option<f64> {
    let is_in_doubt = text.split_once(',').is_some_and(|(_, after)| after.len() == 3);
    let number = text.trim().replace(',', ".").parse().ok();
    number.filter(|number: &f64| *number >= 0.0 && !is_in_doubt)
}

/// One number or several, unless any is none or is above `most`.
fn numbers<'a>(words: impl Iterator<Item = &'a str>, most: f64) -> Option<Vec<f64>> {
    let words = words.map(|word| word.trim_end_matches([',', ';'])).filter(|it| !it.is_empty());
    let numbers: Vec<_> = words.map(number).collect::<Option<_>>()?;
    (!numbers.is_empty() && numbers.iter().all(|&it| it <= most)).then_some(numbers)
}

/// A JSON list as words.
fn spaced(text: &str) -> String {
    text.strip_prefix('[')
        .map_or(text.to_owned(), |list| list.replace([',', ']', '"'], " ").trim().to_owned())
}

fn fun(text: &str) -> Option<Vec<f64>> {
    numbers(spaced(text).split([' ', '%']), MOST_FUN)
}

fn ages(text: &str) -> Option<Vec<f64>> {
    let is_filler = |word: &&str| ["y", "yrs", "years", "old", "to", "and"].contains(word);
    let text = spaced(text).to_lowercase();
    let words = text.split([' ', '-', '–', '+', '&']).filter(|word| !is_filler(word));
    // Two dashes make a date.
    let is_an_age = text.starts_with(char::is_numeric) && text.matches('-').count() < 2;
    numbers(words.map(|word| word.trim_end_matches('y')), OLDEST).filter(|_| is_an_age)
}
