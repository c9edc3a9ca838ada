//! The boards that one may list, or derive from another.

use super::Params;
use crate::pegs::Peg;

impl Params {
    /// Every plain board with all its pegs and no side over `longest`, each [facing front](Self::facing_front).
    ///
    /// ```
    /// # use pegline_rules::pegs::Params;
    /// assert_eq!(Params::whole_shapes(3).count(), 12);
    /// ```
    pub fn whole_shapes(longest: usize) -> impl Iterator<Item = Self> {
        let bases = (1..=longest).flat_map(|width| (1..=width).map(move |depth| (width, depth)));
        bases.flat_map(move |(width, depth)| {
            let rows = move |height| (Self::MIN..=longest).map(move |m| (height, m));
            let sizes = (1..=longest).flat_map(rows);
            sizes.filter_map(move |(height, m)| Self::shaped(width, depth, height, m).ok())
        })
    }

    /// The same game, turned over if need be so that its base is no deeper than wide.
    pub fn facing_front(self) -> Self {
        if self.width >= self.depth {
            return self;
        }
        let mut turned = Self::block([self.depth(), self.width(), self.height()], self.m());
        self.removed_pegs().for_each(|peg| turned.remove(Peg::new(peg.y(), peg.x())));
        Self { rules: self.rules, ..turned }
    }

    /// The one, two or four places in the middle of a base that is at least 3 × 3.
    pub fn centre(self) -> Vec<Peg> {
        self.places_where(|at, side| (2 * at + 1).abs_diff(side) <= 1)
    }

    /// The four corners of such a base.
    pub fn corners(self) -> Vec<Peg> {
        self.places_where(|at, side| at == 0 || at + 1 == side)
    }

    fn places_where(self, holds: impl Fn(usize, usize) -> bool) -> Vec<Peg> {
        let (width, depth) = (self.width(), self.depth());
        let is_wanted =
            |peg: &Peg| width.min(depth) >= 3 && holds(peg.x(), width) && holds(peg.y(), depth);
        self.whole().pegs().filter(is_wanted).collect()
    }
}
