use pegline_rules::blizzard::{Change, Game, Phase, Spell};

/// A Blizzard game unrolled into phases, which are the steps of its timeline.
#[derive(Clone, Debug)]
pub(in crate::viewer) struct Storm {
    game: Game,
    phases: Vec<Phase>,
    /// For 0, 1, 2… spells, how many phases they make.
    spell_ends: Vec<usize>,
}

impl Storm {
    pub(in crate::viewer) fn new(game: Game) -> Self {
        let (mut phases, mut spell_ends) = (Vec::new(), vec![0]);
        for trace in game.traces() {
            phases.extend(trace);
            spell_ends.push(phases.len());
        }
        Self { game, phases, spell_ends }
    }

    pub(in crate::viewer) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn steps(&self) -> usize {
        self.phases.len()
    }

    /// The phase that is step number `step`; step 0 has none.
    pub(in crate::viewer) fn phase(&self, step: usize) -> Option<&Phase> {
        self.phases.get(step.checked_sub(1)?)
    }

    pub(super) fn step_after(&self, spells: usize) -> usize {
        self.spell_ends[spells.min(self.game.spells().len())]
    }

    pub(super) fn spells_begun(&self, step: usize) -> usize {
        self.spell_ends.partition_point(|&end| end < step)
    }

    /// The spell that step number `step` is part of.
    pub(in crate::viewer) fn spell(&self, step: usize) -> Option<Spell> {
        self.game.spells().get(self.spells_begun(step).checked_sub(1)?).copied()
    }

    pub(in crate::viewer) fn score_after(&self, steps: usize) -> usize {
        self.phases[..steps].iter().map(Phase::points).sum()
    }

    pub(super) fn seconds(&self, step: usize) -> f32 {
        self.phase(step).map_or(0.0, |phase| match phase.change {
            Change::Strike { .. } => 0.7,
            Change::Slide { .. } => 0.55,
            Change::Explode { .. } => 0.8,
            Change::Regroup { .. } => 1.5,
        })
    }
}
