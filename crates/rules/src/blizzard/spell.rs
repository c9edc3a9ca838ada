use std::fmt;

use super::Game;
use super::size::ring_start;

/// Where a spell points, with row 0 at the top. Displays as a lower-case word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Written 1.
    Up,
    /// Written 2.
    Down,
    /// Written 3.
    Left,
    /// Written 4.
    Right,
}

impl Direction {
    /// Every direction, in the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The direction written as 1, 2, 3 or 4.
    pub fn from_number(number: usize) -> Option<Self> {
        Self::ALL.get(number.wrapping_sub(1)).copied()
    }

    /// How it is written in a file.
    pub const fn number(self) -> usize {
        self as usize + 1
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        })
    }
}

/// A strike along a ray from the shark, made by a [`Size`](super::Size). Displays as `up 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spell {
    direction: Direction,
    reach: u8,
}

/// Why a spell cannot be cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpellError {
    /// It hits nothing, or passes the edge of the grid.
    #[error("the reach is {reach}, but must be from 1 to {max}")]
    Reach {
        /// The reach asked for.
        reach: usize,
        /// The squares from the shark to an edge.
        max: usize,
    },
    /// The game has all the spells that it may have.
    #[error("a game has at most {} spells", Game::MAX_SPELLS)]
    TooMany,
}

impl Spell {
    pub(super) const fn new(direction: Direction, reach: usize) -> Self {
        Self { direction, reach: reach as u8 }
    }

    /// Where it points.
    pub const fn direction(self) -> Direction {
        self.direction
    }

    /// How many squares it hits.
    pub const fn reach(self) -> usize {
        self.reach as usize
    }

    /// The cells of the spiral that it hits, from the shark outward.
    pub fn cells(self) -> impl ExactSizeIterator<Item = usize> + DoubleEndedIterator + Clone {
        let side = match self.direction {
            Direction::Left => 0,
            Direction::Down => 1,
            Direction::Right => 2,
            Direction::Up => 3,
        };
        (1..self.reach() + 1).map(move |ring| ring_start(ring) + side * 2 * ring + ring - 1)
    }
}

impl fmt::Display for Spell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.direction, self.reach)
    }
}
