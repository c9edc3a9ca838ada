use std::fmt;

/// One of the two players. Displays as `Black` or `White`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// Moves first.
    Black,
    /// Moves second.
    White,
}

impl Colour {
    /// Both colours, in the order in which they move.
    pub const ALL: [Self; 2] = [Self::Black, Self::White];

    /// Whose turn it is once `moves` balls are on the board.
    #[inline]
    pub const fn to_move_after(moves: usize) -> Self {
        Self::ALL[moves % 2]
    }

    /// Who makes the move with this number; the first is 1.
    #[inline]
    pub const fn of_move(number: usize) -> Self {
        Self::to_move_after(number).opponent()
    }

    /// `black` or `white`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
        }
    }

    /// The other player.
    #[inline]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// The colour's place in [`Colour::ALL`], for tables with an entry a player.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Black => "Black",
            Self::White => "White",
        })
    }
}
