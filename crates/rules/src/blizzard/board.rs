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
        let mut groups = groups(&self.marbles);
        while let Some(first) = groups.iter().position(Group::is_explosive) {
            explode(&mut groups, first, &mut tally.exploded);
            tally.waves += 1;
        }
        let fitting = groups.len().min(self.size.cell_count() / 2);
        tally.lost = 2 * (groups.len() - fitting);
        let pairs = groups[..fitting].iter().map(|g| regrouped(g.marble, g.length.into()));
        self.marbles = pairs.collect::<Vec<_>>().into_flattened();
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
}

/// A run without its place, which scoring does not need.
#[derive(Clone, Copy)]
struct Group {
    marble: Marble,
    length: u16,
}

impl Group {
    fn is_explosive(&self) -> bool {
        usize::from(self.length) >= Run::EXPLOSIVE
    }
}

/// Has no branch on the marbles, whose runs are too short to predict.
fn groups(marbles: &[Marble]) -> Vec<Group> {
    let Some(&first) = marbles.first() else { return Vec::new() };
    let mut current = Group { marble: first, length: 0 };
    let mut groups = vec![current; marbles.len()];
    let mut last = 0;
    for &marble in marbles {
        let same = marble == current.marble;
        last += usize::from(!same);
        current = Group { marble, length: current.length * u16::from(same) + 1 };
        groups[last] = current;
    }
    groups.truncate(last + 1);
    groups
}

/// One wave. Groups that meet are joined, but wait for the next wave, however long they get.
fn explode(groups: &mut Vec<Group>, first: usize, exploded: &mut [usize; 3]) {
    let mut kept = first;
    let mut next = first;
    while let Some(&group) = groups.get(next) {
        if group.is_explosive() {
            exploded[group.marble.index()] += usize::from(group.length);
            next += 1;
        } else if kept > 0 && groups[kept - 1].marble == group.marble {
            groups[kept - 1].length += group.length;
            next += 1;
        } else {
            let quiet = groups[next..].iter().take_while(|group| !group.is_explosive()).count();
            groups.copy_within(next..next + quiet, kept);
            kept += quiet;
            next += quiet;
        }
    }
    groups.truncate(kept);
}
