//! A spell told step by step, for those who draw it.

use std::ops::Range;

use super::marble::regrouped;
use super::{Board, Marble, Run, Spell};

/// One step of a spell. Each phase's `before` is the `after` of the one that it follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phase {
    /// What happens.
    pub change: Change,
    /// Every cell of the spiral as the phase begins.
    pub before: Vec<Option<Marble>>,
    /// Every cell as it ends.
    pub after: Vec<Option<Marble>>,
}

/// What happens in a phase. Cells are those of [`Phase::before`], unless said otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// The marbles on a ray vanish.
    Strike {
        /// The ray.
        spell: Spell,
        /// Those of its cells that hold a marble, from the shark outward.
        struck: Vec<usize>,
    },
    /// The marbles close up.
    Slide {
        /// All the marbles, in stretches that move as one.
        shifts: Vec<Shift>,
    },
    /// Every run of four or more explodes.
    Explode {
        /// Which explosion of the chain this is, from 1.
        wave: usize,
        /// The runs that explode.
        runs: Vec<Run>,
    },
    /// Each run becomes two marbles.
    Regroup {
        /// Every run and its fate, from the shark outward.
        pairs: Vec<Pair>,
    },
}

/// Marbles that roll toward the shark together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shift {
    /// Where they start.
    pub cells: Range<usize>,
    /// How many cells they roll; 0 for those before the first gap.
    pub by: usize,
}

/// The two marbles that a run turns into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    /// The run.
    pub run: Run,
    /// Its length, then its kind.
    pub marbles: [Marble; 2],
    /// Their cells in [`Phase::after`], or those that they would have on a longer spiral.
    pub cells: [usize; 2],
    /// Whether they fall off the end. The spiral's length is even, so both do or neither.
    pub lost: bool,
}

impl Phase {
    /// What the phase scores.
    pub fn points(&self) -> usize {
        match &self.change {
            Change::Explode { runs, .. } => runs.iter().map(Run::points).sum(),
            Change::Strike { .. } | Change::Slide { .. } | Change::Regroup { .. } => 0,
        }
    }
}

impl Board {
    /// The phases of a spell: a strike, any waves of explosions, and a regrouping. A slide follows
    /// each strike or wave that leaves a gap.
    pub fn trace(&self, spell: Spell) -> Vec<Phase> {
        let mut tracer = Tracer { cells: vec![None; self.size().cell_count()], phases: Vec::new() };
        tracer.cells = tracer.laid(self.marbles().iter().copied());

        let struck: Vec<_> = spell.cells().filter(|&cell| cell < self.marbles().len()).collect();
        tracer.remove(struck.clone(), Change::Strike { spell, struck });
        for wave in 1.. {
            let runs: Vec<_> = Run::all(&tracer.marbles()).filter(Run::is_explosive).collect();
            if runs.is_empty() {
                break;
            }
            let cells = runs.iter().flat_map(|run| run.cells.clone()).collect();
            tracer.remove(cells, Change::Explode { wave, runs });
        }
        tracer.regroup();
        tracer.phases
    }
}

struct Tracer {
    cells: Vec<Option<Marble>>,
    phases: Vec<Phase>,
}

impl Tracer {
    fn remove(&mut self, cells: Vec<usize>, change: Change) {
        let mut after = self.cells.clone();
        cells.into_iter().for_each(|cell| after[cell] = None);
        self.record(change, after);
        self.slide();
    }

    fn slide(&mut self) {
        let mut shifts = Vec::new();
        let (mut start, mut by) = (0, 0);
        for stretch in self.cells.split(Option::is_none) {
            let end = start + stretch.len();
            if !stretch.is_empty() {
                shifts.push(Shift { cells: start..end, by });
            }
            (start, by) = (end + 1, by + 1);
        }
        if shifts.iter().any(|shift| shift.by > 0) {
            self.record(Change::Slide { shifts }, self.laid(self.marbles()));
        }
    }

    fn regroup(&mut self) {
        let pairs: Vec<_> = (Run::all(&self.marbles()).zip((0..).step_by(2)))
            .map(|(run, cell)| Pair {
                marbles: regrouped(run.marble, run.cells.len()),
                cells: [cell, cell + 1],
                lost: cell >= self.cells.len(),
                run,
            })
            .collect();
        let after = self.laid(pairs.iter().flat_map(|pair| pair.marbles));
        self.record(Change::Regroup { pairs }, after);
    }

    fn marbles(&self) -> Vec<Marble> {
        self.cells.iter().flatten().copied().collect()
    }

    /// The spiral with as many of `marbles` as fit on it.
    fn laid(&self, marbles: impl IntoIterator<Item = Marble>) -> Vec<Option<Marble>> {
        let mut cells: Vec<_> = marbles.into_iter().map(Some).collect();
        cells.resize(self.cells.len(), None);
        cells
    }

    fn record(&mut self, change: Change, after: Vec<Option<Marble>>) {
        let before = std::mem::replace(&mut self.cells, after.clone());
        self.phases.push(Phase { change, before, after });
    }
}
