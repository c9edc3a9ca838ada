use std::fmt;

/// A way to write moves. Displays as its [`Notation::name`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Notation {
    /// A header `n m p` or `5x5x4 m p`, then p moves `x y`.
    #[default]
    Plain,
    /// One game a line, each move the number x − 1 + width · (y − 1): `0 5 15`.
    Index,
    /// One game a line, each move that number as one hexadecimal digit: `05F`.
    Hex,
    /// One game a line, each move a letter for x and a digit for y: `a1 b2 d4`.
    A1,
    /// One game a line, each move a pair in any brackets or none: `(1, 1) (2, 2)`.
    Xy,
    /// The same with triples, whose z must be where the ball lands.
    Xyz,
}

impl Notation {
    /// Every notation.
    pub const ALL: &[Self] = &[Self::Plain, Self::Index, Self::Hex, Self::A1, Self::Xy, Self::Xyz];

    /// The notation with this [name](Notation::name), in either case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|notation| notation.name().eq_ignore_ascii_case(name))
    }

    /// `plain`, `index`, `hex`, `a1`, `xy` or `xyz`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Index => "index",
            Self::Hex => "hex",
            Self::A1 => "a1",
            Self::Xy => "xy",
            Self::Xyz => "xyz",
        }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
