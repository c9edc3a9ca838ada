use pegline_rules::blizzard::{Board, Change, Game, Phase, Position, Size, Spell};

use crate::viewer::stage::{Playhead, Sight, Spot, Timeline};

/// A Blizzard game unrolled into phases, which are the steps of its timeline.
#[derive(Clone, Debug)]
pub(crate) struct Storm {
    game: Game,
    /// What its board was dealt from, if it was dealt here.
    seed: Option<u32>,
    phases: Vec<Phase>,
    /// For 0, 1, 2… spells, how many phases they make.
    spell_ends: Vec<usize>,
}

impl Storm {
    pub(crate) fn new(game: Game, seed: Option<u32>) -> Self {
        let (mut phases, mut spell_ends) = (Vec::new(), vec![0]);
        for trace in game.traces() {
            phases.extend(trace);
            spell_ends.push(phases.len());
        }
        Self { game, seed, phases, spell_ends }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// The phase that is step number `step`; step 0 has none.
    pub(super) fn phase(&self, step: usize) -> Option<&Phase> {
        self.phases.get(step.checked_sub(1)?)
    }

    /// The spell that step number `step` is part of.
    pub(super) fn spell(&self, step: usize) -> Option<Spell> {
        self.game.spells().get(self.turns_begun(step).checked_sub(1)?).copied()
    }

    pub(super) fn score_after(&self, steps: usize) -> usize {
        self.phases[..steps].iter().map(Phase::points).sum()
    }

    pub(crate) fn seed(&self) -> Option<u32> {
        self.seed
    }

    pub(super) fn size(&self) -> Size {
        self.game.start().size()
    }

    /// The marbles, if the playhead rests between two spells.
    pub(super) fn resting_marbles(&self, playhead: Playhead) -> Option<Board> {
        let spells = self.turns_begun(playhead.step());
        (playhead.finished() == self.step_after(spells))
            .then(|| self.game.truncated(spells).board().clone())
    }

    /// The spell that a click would cast.
    pub(super) fn aimed_spell(&self, sight: Sight) -> Option<Spell> {
        let square = square(sight.pointer?);
        self.resting_marbles(sight.playhead)?.size().spell_at(square)
    }

    pub(super) fn advised_spell(&self, sight: Sight) -> Option<Spell> {
        self.size().spell_at(square(sight.marks.advice.as_ref()?.better))
    }

    /// The last square that `spell` strikes.
    pub(super) fn aim_of(&self, spell: Spell) -> Option<Spot> {
        self.size().position(spell.cells().next_back()?).map(Spot::from)
    }
}

impl Timeline for Storm {
    fn steps(&self) -> usize {
        self.phases.len()
    }

    fn seconds(&self, step: usize, _: pegline_toy::Sizes) -> f32 {
        self.phase(step).map_or(0.0, |phase| match phase.change {
            Change::Strike { .. } => 0.7,
            Change::Slide { .. } => 0.55,
            Change::Explode { .. } => 0.8,
            Change::Regroup { .. } => 1.5,
        })
    }

    fn turns_begun(&self, step: usize) -> usize {
        self.spell_ends.partition_point(|&end| end < step)
    }

    fn step_after(&self, spells: usize) -> usize {
        self.spell_ends[spells.min(self.game.spells().len())]
    }
}

pub(super) fn square(spot: Spot) -> Position {
    Position { row: spot.y, column: spot.x }
}

impl From<Position> for Spot {
    fn from(Position { row, column }: Position) -> Self {
        Self { x: column, y: row, z: None }
    }
}
