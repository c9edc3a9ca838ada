//! Names positions so that those which must have the same value share one entry in a table.
//!
//! Early in a game those are mirror images, so the balls are hashed under each of the board's eight
//! turns and reflections. Later, mirror images hardly ever meet, but many balls lie only in lines
//! that are spoilt for both sides, and their colour no longer matters. A position is then hashed by
//! its *outline*: the filled cells, and the lines that are closed to each side.

use pegline_rules::pegs::Params;

/// A position's hash as seen under each symmetry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Hashes([u64; 8]);

impl Hashes {
    /// The hashes of a lone ball, given its hash on each peg.
    pub(super) fn of_ball(views: &Views, peg: usize, hash_on: impl Fn(usize) -> u64) -> Self {
        Self(std::array::from_fn(|view| hash_on(views.onto[view][peg].into()) & !VIEW_BITS))
    }

    pub(super) fn with(self, ball: &Self) -> Self {
        Self(std::array::from_fn(|view| self.0[view] ^ ball.0[view]))
    }

    pub(super) fn key(&self) -> Key {
        let numbered = (0..).zip(self.0).map(|(view, hash)| hash | view);
        let least = numbered.fold(u64::MAX, u64::min);
        Key {
            place: self.0.into_iter().fold(0, u64::wrapping_add),
            check: least & !VIEW_BITS,
            view: (least & VIEW_BITS) as usize,
        }
    }
}

/// The low bits of a hash are kept clear to number its view.
const VIEW_BITS: u64 = 7;

/// Names a position and its equals.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Key {
    /// Chooses the place in a table.
    pub(crate) place: u64,
    /// Tells apart the positions that share a place.
    pub(crate) check: u64,
    /// The symmetry that turns the position into the image which stands for them all.
    view: usize,
}

impl Key {
    pub(super) fn of_outline([place, check]: Outline) -> Self {
        Self { place, check, view: 0 }
    }
}

/// The hash of an outline.
pub(super) type Outline = [u64; 2];

/// Where each symmetry takes each peg, and back.
#[derive(Debug)]
pub(crate) struct Views {
    onto: [[u8; 64]; 8],
    back: [[u8; 64]; 8],
}

impl Views {
    pub(super) fn new(params: Params) -> Self {
        let n = params.n();
        let mut views = Self { onto: [[0; 64]; 8], back: [[0; 64]; 8] };
        for view in 0..8 {
            let mirror = |bit: usize, at: usize| if view & bit == 0 { at } else { n - 1 - at };
            for peg in 0..params.peg_count() {
                let (x, y) = (mirror(1, peg % n), mirror(2, peg / n));
                let image = if view & 4 == 0 { x + n * y } else { y + n * x };
                views.onto[view][peg] = image as u8;
                views.back[view][image] = peg as u8;
            }
        }
        views
    }

    /// The peg as it is written in the entry of `key`.
    pub(crate) fn to_entry(&self, key: Key, peg: usize) -> u8 {
        self.onto[key.view][peg]
    }

    /// The peg that the entry of `key` means.
    pub(crate) fn to_board(&self, key: Key, peg: u8) -> usize {
        self.back[key.view][usize::from(peg)].into()
    }
}
