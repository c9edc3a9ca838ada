use std::cmp::Reverse;
use std::iter;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::marble::regrouped;
use super::{Marble, Position, Run, Size, Spell};

/// The marbles on the spiral between two spells: from cell 0, with no gap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    marbles: Vec<Marble>,
}

/// More marbles than the spiral has cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{count} marbles do not fit on a spiral of {} cells", size.cell_count())]
pub struct TooManyMarbles {
    count: usize,
    size: Size,
}

/// What a spell did, in numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The marbles that the strike took.
    pub struck: usize,
    /// The length of the chain of explosions.
    pub waves: usize,
    /// The marbles that exploded, by [`Marble::index`].
    pub exploded: [usize; 3],
    /// The marbles that did not fit after regrouping.
    pub lost: usize,
}

impl Tally {
    /// What the spell scored.
    pub fn points(&self) -> usize {
        Marble::ALL.iter().map(|marble| marble.number() * self.exploded[marble.index()]).sum()
    }
}

impl Board {
    /// Lays `marbles` from cell 0. A run of four may be among them; the first spell sets it off.
    pub fn new(size: Size, marbles: Vec<Marble>) -> Result<Self, TooManyMarbles> {
        match marbles.len() {
            count if count > size.cell_count() => Err(TooManyMarbles { count, size }),
            _ => Ok(Self { size, marbles }),
        }
    }

    /// A full spiral with no run of four. Equal seeds give equal boards, on every machine.
    pub fn deal(size: Size, seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut below = |limit: u8| usize::from(rng.random_range(0..limit));
        let mut kind = below(3);
        let runs = iter::repeat_with(|| {
            kind = (kind + 1 + below(2)) % 3;
            iter::repeat_n(Marble::ALL[kind], 1 + below(3))
        });
        Self { size, marbles: runs.flatten().take(size.cell_count()).collect() }
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The marbles, by cell.
    pub fn marbles(&self) -> &[Marble] {
        &self.marbles
    }

    /// The marble on a square of the grid.
    pub fn marble_at(&self, position: Position) -> Option<Marble> {
        self.marbles.get(self.size.cell_at(position)?).copied()
    }

    /// The runs, from the shark outward.
    pub fn runs(&self) -> impl Iterator<Item = Run> {
        Run::all(&self.marbles)
    }

    /// Plays a spell to its end. Whatever of it passes the last marble hits nothing.
    pub fn cast(&mut self, spell: Spell) -> Tally {
        let mut tally = Tally { struck: self.strike(spell), ..Tally::default() };
        while self.explode(&mut tally.exploded) {
            tally.waves += 1;
        }
        tally.lost = self.regroup();
        tally
    }

    /// What a spell would do.
    pub fn preview(&self, spell: Spell) -> Tally {
        self.clone().cast(spell)
    }

    /// The spell that scores most now; of equals, the shortest.
    pub fn best_spell(&self) -> Spell {
        let best = self.size.spells().min_by_key(|&spell| Reverse(self.preview(spell).points()));
        best.expect("every size has spells")
    }

    fn strike(&mut self, spell: Spell) -> usize {
        let before = self.marbles.len();
        for cell in spell.cells().rev().filter(|&cell| cell < before) {
            self.marbles.remove(cell);
        }
        before - self.marbles.len()
    }

    /// One wave, if there is anything to explode. It looks only at marbles that it has not moved
    /// yet, so runs that meet wait for the next wave.
    fn explode(&mut self, exploded: &mut [usize; 3]) -> bool {
        let (mut kept, mut next) = (0, 0);
        while let Some(quiet) = find_explosive_run(&self.marbles[next..]) {
            self.marbles.copy_within(next..next + quiet, kept);
            (kept, next) = (kept + quiet, next + quiet);
            let kind = self.marbles[next];
            let length = self.marbles[next..].iter().take_while(|&&marble| marble == kind).count();
            exploded[kind.index()] += length;
            next += length;
        }
        self.marbles.drain(kept..next);
        kept < next
    }

    /// Says how many marbles did not fit.
    fn regroup(&mut self) -> usize {
        let starts = run_starts(&self.marbles);
        let runs = starts.iter().zip(&starts[1..]);
        let wanted = 2 * runs.len();
        let pairs = runs.take(self.size.cell_count() / 2).map(|(&start, &end)| {
            regrouped(self.marbles[usize::from(start)], usize::from(end - start))
        });
        self.marbles = pairs.collect::<Vec<_>>().into_flattened();
        wanted - self.marbles.len()
    }
}

/// Where the first run of four or more starts. Few blocks hold one, and a test of a whole block
/// with no early exit compiles to vector instructions.
fn find_explosive_run(marbles: &[Marble]) -> Option<usize> {
    const BLOCK: usize = 32;
    const SPAN: usize = BLOCK + Run::EXPLOSIVE - 1;
    let is_run =
        |four: &[Marble]| (four[0] == four[1]) & (four[0] == four[2]) & (four[0] == four[3]);
    let mut start = 0;
    while let Some(block) = marbles[start..].first_chunk::<SPAN>()
        && !(0..BLOCK).fold(false, |found, at| found | is_run(&block[at..]))
    {
        start += BLOCK;
    }
    marbles[start..].windows(Run::EXPLOSIVE).position(is_run).map(|at| start + at)
}

/// The first cell of each run, then the cell after the last. It does not branch on the marbles,
/// whose runs are too short to predict.
fn run_starts(marbles: &[Marble]) -> Vec<u16> {
    let mut starts = vec![0; marbles.len() + 1];
    let mut runs = marbles.len().min(1);
    for (cell, neighbours) in (1..).zip(marbles.windows(2)) {
        starts[runs] = cell;
        runs += usize::from(neighbours[0] != neighbours[1]);
    }
    starts[runs] = marbles.len() as u16;
    starts.truncate(runs + 1);
    starts
}
