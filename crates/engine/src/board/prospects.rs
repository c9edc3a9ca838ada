//! Shows without search that the mover cannot win.
//!
//! If an even number of cells is left, the opponent can *follow up*: answer each ball with one on
//! top of it, and the lowest cell of a peg with odd room with that of another such peg. The mover
//! then gets only every second cell, and nothing above a threat that falls to the opponent. If no
//! row can be made of those cells, there is no win.

use pegline_rules::pegs::Params;

use super::{Board, Spot};

impl Board {
    /// A line that the mover might still fill with `balls` more, looking from line `start` on.
    /// Holds when the opponent cannot complete a row at once.
    pub(crate) fn prospect(&self, balls: usize, start: usize) -> Option<usize> {
        let (mover, balls) = (self.mover(), balls.min(Params::MAX));
        let tops = self.follow_up_tops();
        let obtainable = |spot: Spot| {
            tops.as_ref().is_none_or(|tops| {
                let top = usize::from(tops[spot.peg()]);
                spot.layer() < top
                    && ((top - spot.layer()).is_multiple_of(2) || spot == self.landing(spot.peg()))
            })
        };
        (start..self.states.len()).chain(0..start).find(|&line| {
            let (pattern, spots) = (self.pattern(line), &self.geometry.lines[line].spots);
            pattern.missing(mover) <= balls && pattern.gaps().all(|gap| obtainable(spots[gap]))
        })
    }

    /// The height at which play on each peg ends if the opponent follows up, where they can.
    fn follow_up_tops(&self) -> Option<[u8; 64]> {
        let (n, opponent) = (self.params().n(), self.mover().opponent());
        let mut tops = [n as u8; 64];
        // A threat with an odd number of cells above it takes those out of play, which turns an
        // odd count of empty cells into an even one.
        let mut evening_threat = None;
        for wait in (1..n).rev() {
            for peg in self.threats(opponent, wait) {
                let top = self.landing(peg).layer() + wait + 1;
                if (n - top).is_multiple_of(2) {
                    tops[peg] = top as u8;
                } else {
                    evening_threat = Some((peg, top));
                }
            }
        }
        if !self.empty_cells().is_multiple_of(2) {
            let (peg, top) = evening_threat?;
            tops[peg] = top as u8;
        }
        Some(tops)
    }
}
