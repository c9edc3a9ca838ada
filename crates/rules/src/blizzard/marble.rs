use std::fmt;
use std::ops::Range;

/// A marble of one of the three kinds. Displays as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Marble {
    /// Worth one point.
    One,
    /// Worth two.
    Two,
    /// Worth three.
    Three,
}

impl Marble {
    /// Every kind, cheapest first.
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    /// The marble written as 1, 2 or 3.
    #[inline]
    pub fn from_number(number: usize) -> Option<Self> {
        Self::ALL.get(number.wrapping_sub(1)).copied()
    }

    /// 1, 2 or 3: how it is written, and what it scores when it explodes.
    #[inline]
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// The kind's place in [`Marble::ALL`], for tables with an entry a kind.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Marble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// Equal marbles in consecutive cells, with no more of their kind at either end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// Their kind.
    pub marble: Marble,
    /// Where they lie.
    pub cells: Range<usize>,
}

impl Run {
    /// The least length that explodes.
    pub(super) const EXPLOSIVE: usize = 4;

    /// Whether the run is long enough to explode.
    pub fn is_explosive(&self) -> bool {
        self.cells.len() >= Self::EXPLOSIVE
    }

    /// What the run scores if it explodes.
    pub fn points(&self) -> usize {
        self.cells.len() * self.marble.number()
    }

    pub(super) fn all(marbles: &[Marble]) -> impl Iterator<Item = Self> {
        marbles.chunk_by(Marble::eq).scan(0, |end, equal| {
            let start = std::mem::replace(end, *end + equal.len());
            Some(Self { marble: equal[0], cells: start..*end })
        })
    }
}

/// What a run of one to three marbles turns into: its length, then its kind.
#[inline]
pub(super) fn regrouped(marble: Marble, length: usize) -> [Marble; 2] {
    [Marble::ALL[length - 1], marble]
}
