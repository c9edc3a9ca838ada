use pegline_rules::blizzard::{self, Spell};
use pegline_rules::pegs::{Game, Peg};

use super::Storm;
use crate::look::{Orbit, Vantage};
use crate::viewer::fall::Fall;

/// A game of either kind, as a timeline.
#[derive(Clone, Debug)]
pub(in crate::viewer) enum Script {
    Pegs(Game),
    Blizzard(Storm),
}

/// What a player does. A move is one step of the timeline, and a spell is several.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Turn {
    Drop(Peg),
    Cast(Spell),
}

impl Script {
    pub(in crate::viewer) fn pegs(&self) -> Option<&Game> {
        match self {
            Self::Pegs(game) => Some(game),
            Self::Blizzard(_) => None,
        }
    }

    pub(in crate::viewer) fn storm(&self) -> Option<&Storm> {
        match self {
            Self::Pegs(_) => None,
            Self::Blizzard(storm) => Some(storm),
        }
    }

    pub(in crate::viewer) fn steps(&self) -> usize {
        match self {
            Self::Pegs(game) => game.move_count(),
            Self::Blizzard(storm) => storm.steps(),
        }
    }

    pub(in crate::viewer) fn turns(&self) -> usize {
        self.turns_begun(self.steps())
    }

    pub(in crate::viewer) fn turns_begun(&self, step: usize) -> usize {
        self.storm().map_or(step, |storm| storm.spells_begun(step))
    }

    /// The step that ends the first `turns` turns, or the last step if there are fewer.
    pub(in crate::viewer) fn step_after(&self, turns: usize) -> usize {
        self.storm().map_or(turns.min(self.steps()), |storm| storm.step_after(turns))
    }

    /// The step that decides the game: the winning move, or else the last.
    pub(in crate::viewer) fn climax(&self) -> usize {
        self.pegs().map_or(self.steps(), Game::length)
    }

    /// Where the camera starts.
    pub(in crate::viewer) fn home(&self) -> Orbit {
        match self {
            Self::Pegs(_) => Vantage::Corner.into(),
            Self::Blizzard(_) => Orbit::facing(0.0, 56.0),
        }
    }

    /// How long the animation of step number `step` takes.
    pub(super) fn seconds(&self, step: usize) -> f32 {
        match self {
            Self::Pegs(game) => Fall::to(game.balls()[step - 1], game.params()).seconds(),
            Self::Blizzard(storm) => storm.seconds(step),
        }
    }

    /// The first `turns` turns followed by `turn`, if the rules allow that and nobody has won.
    pub(super) fn continued(&self, turns: usize, turn: Turn) -> Option<Self> {
        match (self, turn) {
            (Self::Pegs(game), Turn::Drop(peg)) => {
                let mut game = game.truncated(turns);
                (!game.is_over() && game.play(peg).is_ok()).then(|| game.into())
            }
            (Self::Blizzard(storm), Turn::Cast(spell)) => {
                let mut game = storm.game().truncated(turns);
                game.cast(spell).is_ok().then(|| game.into())
            }
            _ => None,
        }
    }

    pub(super) fn undo(&mut self) -> Option<Turn> {
        match self {
            Self::Pegs(game) => game.undo().map(|cell| Turn::Drop(cell.peg())),
            Self::Blizzard(storm) => {
                let mut game = storm.game().clone();
                let spell = game.undo()?;
                *storm = Storm::new(game);
                Some(Turn::Cast(spell))
            }
        }
    }
}

impl From<Game> for Script {
    fn from(game: Game) -> Self {
        Self::Pegs(game)
    }
}

impl From<blizzard::Game> for Script {
    fn from(game: blizzard::Game) -> Self {
        Self::Blizzard(Storm::new(game))
    }
}
