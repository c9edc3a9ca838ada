use pegline_engine::Cancel;
use pegline_rules::pegs::Game;

use crate::{Decision, Effort, Forfeit, Player};

/// A player in a game.
pub struct Seat {
    /// Who chooses the moves.
    pub player: Box<dyn Player>,
    /// What each move may cost.
    pub effort: Effort,
}

/// What a player does when it is their turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    /// They drop a ball.
    Ball(Decision),
    /// They take Black over, and the other player moves.
    Swap,
}

impl Seat {
    /// Its turn in a game that is not over. The swap is offered first, where the rules allow it.
    pub fn turn(&mut self, game: &Game, cancel: &Cancel) -> Result<Turn, Forfeit> {
        if game.may_swap() && self.player.swaps(game, self.effort, cancel)? {
            return Ok(Turn::Swap);
        }
        self.player.choose(game, self.effort, cancel).map(Turn::Ball)
    }
}

impl Turn {
    /// Makes it in `game`.
    pub fn make(self, game: &mut Game) -> Result<(), Forfeit> {
        match self {
            Self::Ball(decision) => _ = game.play(decision.peg).map_err(Forfeit::new)?,
            Self::Swap => game.swap(),
        }
        Ok(())
    }
}
