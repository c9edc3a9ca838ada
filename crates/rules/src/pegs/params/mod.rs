//! The one description of a board: its sizes, pegs, lines, symmetries and house rules.

mod error;
mod family;
mod flaws;
mod name;
mod places;
mod presets;
mod symmetry;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::written::WrittenBoard;
use super::{Peg, Rule, Rules};
pub use error::ParamsError;
pub use flaws::Flaws;
pub use presets::Preset;
pub use symmetry::Symmetry;

/// A board: width × depth pegs of one height, less any that are removed, on which m in a row wins
/// or does what its [`Rules`] say.
///
/// The 15 *contest boards* are the whole cubes with 3 ≤ m ≤ n ≤ 7. A board displays as
/// `5 × 5 × 4 (4 in a row)`, and is typed by its [name](Params::name).
///
/// ```
/// # use pegline_rules::pegs::Params;
/// let board: Params = "5x5x5-c3,4".parse()?;
/// assert_eq!((board.peg_count(), board.lines().count()), (24, 228));
/// assert_eq!(board.whole(), Params::new(5, 4)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "WrittenBoard", try_from = "WrittenBoard")]
pub struct Params {
    width: u8,
    depth: u8,
    height: u8,
    m: u8,
    /// A bit for each [slot](Peg::slot) with no peg, off the base or removed from it.
    absent: u64,
    /// Follows from `absent`, but counting bits takes a dozen instructions on a baseline processor.
    peg_count: u8,
    rules: Rules,
}

const _: () = assert!(Params::MAX_PEGS <= u64::BITS as usize);

impl Params {
    /// The least m, and the least n of a contest board.
    pub const MIN: usize = 3;
    /// The greatest n and m of a contest board.
    pub const MAX: usize = 7;
    /// The greatest width, depth, height and m of any board.
    pub const MAX_SIDE: usize = 8;
    /// The pegs of the largest board. Every [peg index](Params::peg_index) is less.
    pub const MAX_PEGS: usize = Self::MAX_SIDE * Self::MAX_SIDE;
    /// The cells of the largest board.
    pub const MAX_CELLS: usize = Self::MAX_PEGS * Self::MAX_SIDE;
    pub(super) const LARGEST: Self = Self::block([Self::MAX_SIDE; 3], Self::MAX_SIDE);

    /// A contest board. Checks that 3 ≤ m ≤ n ≤ 7.
    pub const fn new(n: usize, m: usize) -> Result<Self, ParamsError> {
        if n < Self::MIN || n > Self::MAX {
            Err(ParamsError::Size(n))
        } else if m < Self::MIN || m > n {
            Err(ParamsError::RowLength { n, m })
        } else {
            Ok(Self::block([n; 3], m))
        }
    }

    /// A board with all its pegs. Checks that each side is from 1 to 8, and m from 3 to the longest.
    pub fn shaped(
        width: usize,
        depth: usize,
        height: usize,
        m: usize,
    ) -> Result<Self, ParamsError> {
        for (side, length) in [("width", width), ("depth", depth), ("height", height)] {
            if !(1..=Self::MAX_SIDE).contains(&length) {
                return Err(ParamsError::Side { side, length });
            }
        }
        match width.max(depth).max(height) {
            ..Self::MIN => Err(ParamsError::NoRow { m: m.max(Self::MIN) }),
            longest if (Self::MIN..=longest).contains(&m) => {
                Ok(Self::block([width, depth, height], m))
            }
            longest => Err(ParamsError::RowPastSides { longest, m }),
        }
    }

    /// The board with these pegs removed as well. Checks that they lie on its base, and that a row
    /// can still be made.
    pub fn without(self, pegs: impl IntoIterator<Item = Peg>) -> Result<Self, ParamsError> {
        self.without_places(pegs.into_iter().map(Peg::counted_from_one))
    }

    /// The board with every removed peg put back.
    pub const fn whole(self) -> Self {
        Self {
            rules: self.rules,
            ..Self::block([self.width(), self.depth(), self.height()], self.m())
        }
    }

    /// The same shape under these rules alone. Checks that they leave a row that counts.
    pub fn with_rules(self, rules: Rules) -> Result<Self, ParamsError> {
        Self { rules, ..self }.without([])
    }

    /// The same shape under its own rules and these.
    pub fn with_more_rules(self, more: Rules) -> Result<Self, ParamsError> {
        self.with_rules(self.rules.iter().chain(more.iter()).collect())
    }

    /// The same shape with no house rule.
    pub const fn plain(self) -> Self {
        Self { rules: Rules::NONE, ..self }
    }

    /// Its house rules.
    #[inline]
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// The nearest contest board: n is brought into range first, and then m.
    pub fn clamped(n: usize, m: usize) -> Self {
        let n = n.clamp(Self::MIN, Self::MAX);
        Self::block([n; 3], m.clamp(Self::MIN, n))
    }

    /// All 15 contest boards, by n and then by m.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::MIN..=Self::MAX).flat_map(|n| (Self::MIN..=n).map(move |m| Self::clamped(n, m)))
    }

    /// A board chosen by `seed`, with no side over `longest` (or 3). About half lack some pegs.
    pub fn deal(longest: usize, seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let longest = longest.clamp(Self::MIN, Self::MAX_SIDE);
        loop {
            let [width, depth, height] = [(); 3].map(|()| random.random_range(1..=longest));
            let m = random.random_range(Self::MIN..=longest);
            let share = if random.random() { 0.2 } else { 0.0 };
            let dealt = Self::shaped(width, depth, height, m).and_then(|whole| {
                whole.without(whole.pegs().filter(|_| random.random_bool(share)))
            });
            if let Ok(dealt) = dealt {
                return dealt;
            }
        }
    }

    /// The same with house rules chosen by `seed` too, about two of them.
    pub fn deal_with_rules(longest: usize, seed: u64) -> Self {
        let (shape, mut random) = (Self::deal(longest, seed), ChaCha8Rng::seed_from_u64(!seed));
        loop {
            let rules = Rule::ALL.into_iter().filter(|_| random.random_bool(0.25)).collect();
            if let Ok(dealt) = shape.with_rules(rules) {
                return dealt;
            }
        }
    }

    /// The longest side: on a cube, the pegs along an edge and the balls on a full peg.
    #[inline]
    pub const fn n(self) -> usize {
        let base = if self.width > self.depth { self.width } else { self.depth };
        (if base > self.height { base } else { self.height }) as usize
    }

    /// The places for pegs along x.
    #[inline]
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The places for pegs along y.
    #[inline]
    pub const fn depth(self) -> usize {
        self.depth as usize
    }

    /// The balls on a full peg.
    #[inline]
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The length of row that wins.
    #[inline]
    pub const fn m(self) -> usize {
        self.m as usize
    }

    /// The side, if the board is a cube with all its pegs.
    pub fn cube_side(self) -> Option<usize> {
        (self.plain() == Self::block([self.width(); 3], self.m())).then_some(self.width())
    }

    /// The n of a contest board: one of [`Params::all`], which a bare n can name.
    pub fn contest_side(self) -> Option<usize> {
        self.cube_side().filter(|&side| side <= Self::MAX && self.rules == Rules::NONE)
    }

    const fn block([width, depth, height]: [usize; 3], m: usize) -> Self {
        let first_rank = (1 << width) - 1;
        let first_of_each_rank = (u64::MAX / 0xff) >> (Self::MAX_SIDE * (Self::MAX_SIDE - depth));
        Self {
            width: width as u8,
            depth: depth as u8,
            height: height as u8,
            m: m as u8,
            absent: !(first_rank * first_of_each_rank),
            peg_count: (width * depth) as u8,
            rules: Rules::NONE,
        }
    }

    const fn remove(&mut self, peg: Peg) {
        self.absent |= 1 << peg.slot();
        self.peg_count = self.absent.count_zeros() as u8;
    }

    /// `places` count from one.
    fn without_places(
        mut self,
        places: impl IntoIterator<Item = [usize; 2]>,
    ) -> Result<Self, ParamsError> {
        let (whole, width, depth) = (self.whole(), self.width(), self.depth());
        for [x, y] in places {
            let off_base = ParamsError::RemovedOffBase { x, y, width, depth };
            self.remove(whole.peg_from_one(x, y).or(Err(off_base))?);
        }
        match self.lines().next() {
            Some(_) => Ok(self),
            None if self.peg_count() == 0 => Err(ParamsError::NoPeg),
            None if self.plain().lines().next().is_some() => {
                Err(ParamsError::NoRowCounts(self.rules))
            }
            None => Err(ParamsError::NoRow { m: self.m() }),
        }
    }
}

/// 4, 4: the game sold as Score Four.
impl Default for Params {
    fn default() -> Self {
        Self::block([4; 3], 4)
    }
}
