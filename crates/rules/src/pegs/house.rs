//! House rules: whose turn it is, which rows count, and what a row does.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::row::Direction;
use super::{Colour, RowKind};

/// One change to the plain game. Displays as its [name](Rule::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// Rows along an axis do not count.
    NoAxis,
    /// Rows up one peg do not count.
    NoUpright,
    /// Diagonals in a plane do not count.
    NoPlane,
    /// Diagonals through space do not count.
    NoSpace,
    /// Black's first turn is two balls.
    Black2,
    /// White's first turn is two balls.
    White2,
    /// After Black's first turn, the players may exchange colours.
    Swap,
    /// Rows are bad for whoever makes them.
    Misere,
    /// The board is filled, and the rows are counted.
    Count,
}

/// A set of rules. Displays as `+no-space+swap`, and the plain game as nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules(u16);

/// What a row does for whoever makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowEffect {
    /// It ends the game, in their favour.
    Wins,
    /// It ends the game, against them.
    Loses,
    /// It is a point, and the most points win.
    Scores,
    /// It is a point, and the fewest points win.
    Costs,
}

impl Rule {
    /// Every rule, in the order of a board's name.
    pub const ALL: [Self; 9] = [
        Self::NoAxis,
        Self::NoUpright,
        Self::NoPlane,
        Self::NoSpace,
        Self::Black2,
        Self::White2,
        Self::Swap,
        Self::Misere,
        Self::Count,
    ];

    /// What follows `+` in a board's name.
    pub const fn name(self) -> &'static str {
        self.words()[0]
    }

    /// A few words for a switch or a heading.
    pub const fn label(self) -> &'static str {
        self.words()[1]
    }

    /// The rule with this name, in either case.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase().replace('è', "e");
        Self::ALL.into_iter().find(|rule| rule.name() == name)
    }

    const fn words(self) -> [&'static str; 2] {
        match self {
            Self::NoAxis => ["no-axis", "no straight rows"],
            Self::NoUpright => ["no-upright", "no upright rows"],
            Self::NoPlane => ["no-plane", "no plane diagonals"],
            Self::NoSpace => ["no-space", "no space diagonals"],
            Self::Black2 => ["black2", "first player starts with two"],
            Self::White2 => ["white2", "second player starts with two"],
            Self::Swap => ["swap", "swap rule"],
            Self::Misere => ["misere", "rows lose"],
            Self::Count => ["count", "rows are counted"],
        }
    }
}

impl Rules {
    /// The plain game.
    pub const NONE: Self = Self(0);

    /// Whether `rule` is in force.
    #[inline]
    pub const fn has(self, rule: Rule) -> bool {
        self.0 >> rule as u16 & 1 == 1
    }

    /// With `rule` on or off.
    pub const fn with(self, rule: Rule, is_on: bool) -> Self {
        Self(self.0 & !(1 << rule as u16) | (is_on as u16) << rule as u16)
    }

    /// Those in force.
    pub fn iter(self) -> impl Iterator<Item = Rule> + Clone {
        Rule::ALL.into_iter().filter(move |&rule| self.has(rule))
    }

    /// Whether no rule is in force but some of these. A shortcut names those that it holds under,
    /// so that a new rule turns it off.
    pub fn are_among(self, rules: &[Rule]) -> bool {
        self.iter().all(|rule| rules.contains(&rule))
    }

    /// The balls in a colour's first turn.
    #[inline]
    pub const fn first_turn(self, colour: Colour) -> usize {
        1 + self.has([Rule::Black2, Rule::White2][colour.index()]) as usize
    }

    /// Whose turn it is once `moves` balls are on the board.
    #[inline]
    pub const fn to_move_after(self, moves: usize) -> Colour {
        // With no branch, this is the mere parity where the rules are known to be plain.
        let blacks_second = self.has(Rule::Black2) & (moves >= 1);
        let whites_second = self.has(Rule::White2) & (moves > self.first_turn(Colour::Black));
        Colour::ALL[(moves - blacks_second as usize - whites_second as usize) % 2]
    }

    /// Who makes the move with this number; the first is 1.
    #[inline]
    pub const fn mover_of(self, number: usize) -> Colour {
        self.to_move_after(number.saturating_sub(1))
    }

    /// Whether every turn is one ball, once `moves` balls are on the board.
    pub fn alternate_after(self, moves: usize) -> bool {
        let first_round = self.first_turn(Colour::Black) + self.first_turn(Colour::White);
        (moves..first_round).all(|it| self.to_move_after(it) != self.to_move_after(it + 1))
    }

    /// How many rounds are over once `moves` balls are on the board. A round is a turn of each colour.
    #[inline]
    pub const fn rounds_after(self, moves: usize) -> usize {
        match moves.checked_sub(self.first_turn(Colour::Black) + self.first_turn(Colour::White)) {
            Some(later) => 1 + later / 2,
            None => 0,
        }
    }

    /// Whether the ball after `moves` is the first of a round.
    #[inline]
    pub const fn starts_round(self, moves: usize) -> bool {
        moves == 0 || self.rounds_after(moves) > self.rounds_after(moves - 1)
    }

    /// What a row does.
    #[inline]
    pub const fn row_effect(self) -> RowEffect {
        match (self.has(Rule::Count), self.has(Rule::Misere)) {
            (false, false) => RowEffect::Wins,
            (false, true) => RowEffect::Loses,
            (true, false) => RowEffect::Scores,
            (true, true) => RowEffect::Costs,
        }
    }

    pub(super) fn counts(self, direction: Direction) -> bool {
        let of_kind = match direction.kind() {
            RowKind::Axis => Rule::NoAxis,
            RowKind::PlaneDiagonal => Rule::NoPlane,
            RowKind::SpaceDiagonal => Rule::NoSpace,
        };
        !(self.has(of_kind) || direction == Direction::UP && self.has(Rule::NoUpright))
    }

    /// How to play for a row of `m`, in whole sentences.
    pub fn in_sentences(self, m: usize) -> String {
        let aim = match self.row_effect() {
            RowEffect::Wins => format!("The first to line up {m} wins."),
            RowEffect::Loses => format!("The first to line up {m} loses."),
            RowEffect::Scores => format!("The board is filled, and the most rows of {m} win."),
            RowEffect::Costs => format!("The board is filled, and the fewest rows of {m} win."),
        };
        let more = self.iter().filter_map(|rule| match rule {
            Rule::NoAxis => Some("Straight rows, flat or upright, do not count."),
            Rule::NoUpright if !self.has(Rule::NoAxis) => Some("Rows up one peg do not count."),
            Rule::NoPlane => Some("Diagonals in a layer or a wall do not count."),
            Rule::NoSpace => Some("Diagonals that slant all three ways do not count."),
            Rule::Black2 => Some("Black's first turn is two balls."),
            Rule::White2 => Some("White's first turn is two balls."),
            Rule::Swap => Some("After Black's first turn, the other player may take Black over."),
            Rule::NoUpright | Rule::Misere | Rule::Count => None,
        });
        more.fold(aim, |all, sentence| all + " " + sentence)
    }
}

impl RowEffect {
    /// Whether a player wants rows.
    pub const fn is_good(self) -> bool {
        matches!(self, Self::Wins | Self::Scores)
    }

    /// Whether the first row ends the game.
    #[inline]
    pub const fn ends_game(self) -> bool {
        matches!(self, Self::Wins | Self::Loses)
    }

    /// Who gains by a row of `maker`'s.
    pub const fn favours(self, maker: Colour) -> Colour {
        if self.is_good() { maker } else { maker.opponent() }
    }
}

impl FromIterator<Rule> for Rules {
    fn from_iter<T: IntoIterator<Item = Rule>>(rules: T) -> Self {
        rules.into_iter().fold(Self::NONE, |all, rule| all.with(rule, true))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|rule| write!(f, "+{rule}"))
    }
}
