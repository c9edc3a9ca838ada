//! Names positions so that those which must have the same value share one entry in a table.
//!
//! Early in a game those are mirror images, so the balls are hashed under each of the board's
//! symmetries. Later, mirror images hardly ever meet, but many balls lie only in lines
//! that are spoilt for both sides, and their colour no longer matters. A position is then hashed by
//! its *outline*: the filled cells, and the lines that are closed to each side.

use pegline_rules::pegs::Params;

use super::ByPeg;

/// The most symmetries that a board has. One with fewer repeats them, each time with another set of
/// hashes, so that a key's place never follows from its check.
const VIEWS: usize = 8;

/// A position's hash in each view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Hashes([u64; VIEWS]);

impl Hashes {
    /// The hashes of a lone ball, given its hash in each set and on each peg.
    pub(super) fn of_ball(views: &Views, peg: usize, hash: impl Fn(usize, usize) -> u64) -> Self {
        Self(std::array::from_fn(|view| {
            hash(view / views.symmetries, views.onto[view][peg].into()) & !VIEW_BITS
        }))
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
const VIEW_BITS: u64 = VIEWS as u64 - 1;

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
    /// For a hash that takes no account of mirror images.
    pub(crate) fn unmirrored([place, check]: [u64; 2]) -> Self {
        Self { place, check, view: 0 }
    }

    /// Names a further entry about the same position, another for each `salt`.
    pub(crate) fn salted(self, salt: u64) -> Self {
        let salt = salt.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self { place: self.place ^ salt, check: self.check ^ salt, ..self }
    }
}

/// The hash of an outline.
pub(super) type Outline = [u64; 2];

/// Where each view takes each peg, and back.
#[derive(Debug)]
pub(crate) struct Views {
    onto: [ByPeg<u8>; VIEWS],
    back: [ByPeg<u8>; VIEWS],
    symmetries: usize,
}

impl Views {
    pub(super) fn new(params: Params) -> Self {
        let symmetries = params.symmetries();
        let (mut onto, mut back) = ([[0; _]; _], [[0; _]; _]);
        for (view, symmetry) in (0..VIEWS).zip(symmetries.iter().cycle()) {
            for peg in params.pegs() {
                let [peg, image] = [peg, symmetry.image(peg)].map(|it| params.peg_index(it));
                onto[view][peg] = image as u8;
                back[view][image] = peg as u8;
            }
        }
        Self { onto, back, symmetries: symmetries.len() }
    }

    pub(super) fn hash_sets(&self) -> usize {
        VIEWS / self.symmetries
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
