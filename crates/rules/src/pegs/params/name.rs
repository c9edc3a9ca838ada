//! Boards as text.

use std::fmt;
use std::str::FromStr;

use super::{Params, ParamsError};
use crate::pegs::{Peg, Rule, Rules};

impl Params {
    /// The full name, which parses back: `4x4x4,4`, `5x5x5-c3,4`, `4x4x4,4+misere`.
    pub fn name(self) -> String {
        format!("{}{},{}{}", self.sides(), self.removals(), self.m, self.rules)
    }

    /// The same, with a cube's size as one number: `4,4`, `4,4+misere`.
    pub fn short_name(self) -> String {
        format!("{},{}{}", self.plain().size_name(), self.m, self.rules)
    }

    /// The shape and the rest, as it displays them: `5 × 5 × 5 without centre` and `4 in a row, swap rule`.
    pub fn words(self) -> [String; 2] {
        let (width, depth, height) = (self.width(), self.depth(), self.height());
        let lacks_just = |places: Vec<Peg>| self.whole().without(places) == Ok(self);
        let without = match self.removals() {
            none if none.is_empty() => none,
            _ if lacks_just(self.centre()) => " without centre".to_owned(),
            _ if lacks_just(self.corners()) => " without corners".to_owned(),
            listed => format!(" without{}", listed.replace('-', " ")),
        };
        let rules = String::from_iter(self.rules.iter().flat_map(|rule| [", ", rule.label()]));
        [format!("{width} × {depth} × {height}{without}"), format!("{} in a row{rules}", self.m)]
    }

    /// What stands for n in a record's header: `4` on a contest board, and else as `5x5x5-c3+swap`.
    pub fn size_name(self) -> String {
        match self.contest_side() {
            Some(n) => n.to_string(),
            None => format!("{}{}{}", self.sides(), self.removals(), self.rules),
        }
    }

    /// The board with this [size](Params::size_name) and m. A bare n is from 3 to 7.
    pub fn from_size_name(size: &str, m: usize) -> Result<Self, ParamsError> {
        let (size, rules) = Rules::split_off(size)?;
        let mut parts = size.split(['-', '−', '–']).map(str::trim);
        let sides = parts.next().unwrap_or_default().split(['x', 'X', '×']);
        let sides: Option<Vec<usize>> = sides.map(number).collect();
        let removed: Option<Vec<[usize; 2]>> = parts.map(place).collect();
        match (sides.as_deref(), removed.as_deref()) {
            (Some(&[n]), Some([])) => Self::new(n, m),
            (Some(&[width, depth, height]), Some(removed)) => {
                Self::shaped(width, depth, height, m)?.without_places(removed.iter().copied())
            }
            _ => Err(ParamsError::SizeName),
        }
        .and_then(|shape| if rules == Rules::NONE { Ok(shape) } else { shape.with_rules(rules) })
    }

    fn sides(self) -> String {
        format!("{}x{}x{}", self.width, self.depth, self.height)
    }

    fn removals(self) -> String {
        self.removed_pegs().map(|peg| format!("-{}", place_name(peg.counted_from_one()))).collect()
    }
}

impl Rules {
    /// What stands before the first `+`, and the rules from there on.
    pub fn split_off(name: &str) -> Result<(&str, Self), ParamsError> {
        let mut parts = name.split('+');
        let lead = parts.next().unwrap_or_default();
        Ok((lead, parts.map(Rule::named).collect::<Option<_>>().ok_or(ParamsError::Rule)?))
    }
}

/// `c3`, for a place counted from one.
pub(super) fn place_name([x, y]: [usize; 2]) -> String {
    format!("{}{y}", ('a'..='z').nth(x.wrapping_sub(1)).unwrap_or('?'))
}

fn place(name: &str) -> Option<[usize; 2]> {
    let (letter, rank) = name.split_at_checked(1)?;
    let x = ('a'..='z').position(|it| letter.starts_with([it, it.to_ascii_uppercase()]))?;
    Some([x + 1, number(rank)?])
}

fn number(digits: &str) -> Option<usize> {
    digits.trim().parse().ok()
}

/// Reads a [name](Params::name), or `4,4`.
impl FromStr for Params {
    type Err = ParamsError;

    fn from_str(name: &str) -> Result<Self, ParamsError> {
        let (size, m) = name.split_once(',').ok_or(ParamsError::Name)?;
        let (m, rules) = Rules::split_off(m)?;
        Self::from_size_name(&format!("{size}{rules}"), number(m).ok_or(ParamsError::Name)?)
            .map_err(|error| if error == ParamsError::SizeName { ParamsError::Name } else { error })
    }
}

/// What people call it, which no other board shares: `5 × 5 × 3 without a1 c3 (4 in a row, swap rule)`.
impl fmt::Display for Params {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [shape, game] = self.words();
        f.pad(&format!("{shape} ({game})"))
    }
}

impl fmt::Debug for Params {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Params({})", self.name())
    }
}
