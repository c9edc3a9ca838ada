use std::fmt;
use std::time::Duration;

use pegline_engine::{Cancel, Decision};
use pegline_rules::pegs::Game;

/// Whoever chooses moves, on any board and for either colour.
pub trait Player: Send {
    /// The move for the last position of `game`, which must not be over. Once `cancel` is raised
    /// it soon returns, with a poorer move or with none.
    fn choose(&mut self, game: &Game, effort: Effort, cancel: &Cancel)
    -> Result<Decision, Forfeit>;

    /// Whether it takes Black over, in a game that [allows that now](Game::may_swap).
    fn swaps(&mut self, game: &Game, effort: Effort, cancel: &Cancel) -> Result<bool, Forfeit> {
        Ok(self.choose(game, effort, cancel)?.advantage.is_some_and(|black| black > 0.0))
    }

    /// Gets it ready for its first move, which otherwise does that.
    fn start(&mut self, _cancel: &Cancel) -> Result<(), Forfeit> {
        Ok(())
    }

    /// Lets it use its time on this many threads, if it can.
    fn allow_threads(&mut self, _threads: usize) {}

    /// Ends whatever it runs outside the calling thread, and gives the processor time used there
    /// since this was last asked.
    fn rest(&mut self) -> Duration {
        Duration::ZERO
    }
}

/// What a player may spend on one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Positions for a search, playouts for a tree search. Seeded games then repeat exactly.
    Nodes(u64),
    /// Time on the clock, on one thread unless [more are allowed](Player::allow_threads).
    Time(Duration),
}

/// Why a player has no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Forfeit(String);

impl Forfeit {
    /// `cause` reads on from the player's name and a colon.
    pub fn new(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }
}
