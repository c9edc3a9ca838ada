use std::fmt;

use pegline_rules::pegs::{Colour, Peg};

use crate::misses::Chance;
use crate::{Solution, Value, score};

/// A move that loses this much advantage, on the scale from -1 to 1, is a blunder.
const BLUNDER_DROP: f32 = 0.5;

/// A kind of mistake. Displays in words, as `missed win`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mistake {
    /// The player could have completed a row.
    MissedWin,
    /// The player left a row for the opponent to complete.
    MissedBlock,
    /// Any other move that turns a win into less or a draw into a loss, or seems to.
    Blunder,
}

impl Mistake {
    /// `missed-win`, `missed-block` or `blunder`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::MissedWin => "missed-win",
            Self::MissedBlock => "missed-block",
            Self::Blunder => "blunder",
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name().replace('-', " "))
    }
}

/// A mistake in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Annotation {
    /// The number of the move; the first is 1.
    pub move_number: usize,
    /// What went wrong.
    pub kind: Mistake,
    /// What to play instead.
    pub better: Peg,
    /// Whether the mistake is a fact, and not an estimate. A blunder is proven when the results of
    /// best play before and after it both are.
    pub proven: bool,
    /// The player's forced win from before the move, starting with `better`; empty if none is known.
    pub line: Vec<Peg>,
    /// The opponent's forced win from after the move; empty if none is known.
    pub refutation: Vec<Peg>,
}

impl Annotation {
    pub(super) fn of_miss(chance: &Chance) -> Self {
        let kind = chance.mistake();
        Self {
            move_number: chance.move_number,
            kind,
            better: chance.peg,
            proven: true,
            line: if kind == Mistake::MissedWin { vec![chance.peg] } else { Vec::new() },
            refutation: Vec::new(),
        }
    }

    /// The blunder that `played` is, if it is one.
    pub(super) fn of_blunder(
        (move_number, player): (usize, Colour),
        played: Peg,
        before: &Solution,
        after: &Solution,
    ) -> Option<Self> {
        let better = before.best.filter(|&best| best != played)?;
        let drop = (before.advantage - after.advantage) * score::sign(player) as f32;
        let mut blunder = Self {
            move_number,
            kind: Mistake::Blunder,
            better,
            proven: before.value != Value::Unknown && after.value != Value::Unknown,
            line: Vec::new(),
            refutation: Vec::new(),
        };
        blunder.add_lines(player, before, after);
        (drop >= BLUNDER_DROP).then_some(blunder)
    }

    pub(super) fn add_lines(&mut self, player: Colour, before: &Solution, after: &Solution) {
        let line_of = |solution: &Solution, winner| {
            solution.win().filter(|win| win.winner == winner).map(|win| win.line.clone())
        };
        if let Some(line) = line_of(before, player).filter(|line| line[0] == self.better) {
            self.line = line;
        }
        self.refutation = line_of(after, player.opponent()).unwrap_or_default();
    }
}
