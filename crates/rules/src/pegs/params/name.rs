//! Boards as text.

use std::fmt;
use std::str::FromStr;

use super::{Params, ParamsError};
use crate::pegs::{Peg, Rule, Rules};

/// A label counts the removed pegs if there are more than this.
const MOST_LISTED: usize = 4;

impl Params {
    /// The full name, which parses back: `4x4x4,4`, `5x5x5-c3,4`, `4x4x4,4+misere`.
    pub fn name(self) -> String {
        format!("{}{},{}{}", self.sides('x'), self.removals(), self.m, self.rules)
    }

    /// The same, with a cube's size as one number: `4,4`, `4,4+misere`.
    pub fn short_name(self) -> String {
        format!("{},{}{}", self.plain().size_name(), self.m, self.rules)
    }

    /// `4 × 4 × 4, 3 in a row`, or `5 × 5 × 4 without (1, 3), 4 in a row`.
    pub fn in_words(self) -> String {
        let removed: Vec<String> = self.removed_pegs().map(|peg| peg.to_string()).collect();
        let is_centre =
            |peg: Peg| (2 * peg.x() + 1, 2 * peg.y() + 1) == (self.width(), self.depth());
        let without = match &removed[..] {
            [] => String::new(),
            [_] if self.removed_pegs().all(is_centre) => " without its centre".to_owned(),
            few @ ([_] | [_, _]) => format!(" without {}", few.join(" and ")),
            [_, _, _] | [_, _, _, _] => format!(
                " without {}",
                self.removals().split('-').skip(1).collect::<Vec<_>>().join(" ")
            ),
            many => format!(" without {} pegs", many.len()),
        };
        let (width, depth, height) = (self.width(), self.depth(), self.height());
        let rules = String::from_iter(self.rules.iter().flat_map(|rule| [", ", rule.label()]));
        format!("{width} × {depth} × {height}{without}, {} in a row{rules}", self.m())
    }

    /// What stands for n in a record's header: `4` on a contest board, and else as `5x5x5-c3+swap`.
    pub fn size_name(self) -> String {
        match self.contest_side() {
            Some(n) => n.to_string(),
            None => format!("{}{}{}", self.sides('x'), self.removals(), self.rules),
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

    fn sides(self, times: char) -> String {
        format!("{}{times}{}{times}{}", self.width, self.depth, self.height)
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

/// A short label: `4, 4`, `5×5×4, 4`, `5×5×5-c3, 4`, `8×8×8 less 12 pegs, 5`, `4, 4 +swap`.
impl fmt::Display for Params {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.plain().contest_side(), self.removed_pegs().count()) {
            (Some(n), _) => write!(f, "{n}"),
            (None, ..=MOST_LISTED) => write!(f, "{}{}", self.sides('×'), self.removals()),
            (None, removed) => write!(f, "{} less {removed} pegs", self.sides('×')),
        }?;
        write!(f, ", {}", self.m)?;
        self.rules.iter().try_for_each(|rule| write!(f, " +{rule}"))
    }
}

impl fmt::Debug for Params {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Params({})", self.name())
    }
}
