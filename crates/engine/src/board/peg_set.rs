use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use pegline_rules::pegs::Params;

/// A bitboard with one bit a peg, numbered x + width·y. Iterates over those numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PegSet(u64);

const _: () = assert!(Params::MAX_PEGS <= u64::BITS as usize);

impl PegSet {
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) fn only(peg: usize) -> Self {
        Self(1 << peg)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub(crate) fn contains(self, peg: usize) -> bool {
        self.0 >> peg & 1 != 0
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn first(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)
    }

    /// The set if `condition` holds and otherwise nothing, with no branch to mispredict.
    pub(crate) fn when(self, condition: bool) -> Self {
        Self(self.0 & u64::from(condition).wrapping_neg())
    }
}

impl Iterator for PegSet {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let peg = self.first()?;
        self.0 &= self.0 - 1;
        Some(peg)
    }
}

impl FromIterator<usize> for PegSet {
    fn from_iter<Pegs: IntoIterator<Item = usize>>(pegs: Pegs) -> Self {
        pegs.into_iter().map(Self::only).fold(Self::EMPTY, Self::bitor)
    }
}

impl BitAnd for PegSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for PegSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for PegSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for PegSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
