use pegline_rules::pegs::Game;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::board::{Board, Turn};
use crate::leanings::{Leanings, Temperature, about};
use crate::{Decision, Limits, general, solve};

/// Enough for nearly all games to differ. A move that is 20 short of the best costs under a point.
const TEMPERATURE: Temperature = Temperature { always: 20.0, at_first: 80.0 };

/// Plays the solver's move.
///
/// ```
/// use pegline_engine::{Expert, Limits};
/// use pegline_rules::pegs::{Colour, Game, Params};
///
/// let (mut game, mut expert) = (Game::new(Params::new(3, 3)?), Expert::with_chance(1));
/// while let Some(decision) = expert.choose(&game, Limits::nodes(20_000)) {
///     game.play(decision.peg)?;
/// }
/// assert_eq!((game.winner(), game.length()), (Some(Colour::Black), 9));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Expert {
    random: Option<ChaCha8Rng>,
}

impl Expert {
    /// It leaves nothing to chance.
    pub const STEADY: Self = Self { random: None };

    /// It chooses at random among moves that look about as good, and never gives up a proven result.
    pub fn with_chance(seed: u64) -> Self {
        Self { random: Some(ChaCha8Rng::seed_from_u64(seed)) }
    }

    /// The move for the last position of `game`, unless the game is over.
    pub fn choose(&mut self, game: &Game, mut limits: Limits) -> Option<Decision> {
        if let Some(block) = forced_block(game) {
            return Some(block);
        }
        if let Some(random) = &mut self.random {
            limits.leanings = Leanings::tempered(TEMPERATURE, game.move_count(), random);
            limits.nodes = about(limits.nodes, random);
        }
        let solution = solve(game, &limits.for_a_move());
        let advantage = Some(solution.advantage);
        Some(Decision { peg: solution.best?, depth: solution.depth, advantage })
    }
}

/// It takes no thought, unless the choice of colours hangs on the position's worth.
fn forced_block(game: &Game) -> Option<Decision> {
    let is_plain = !game.is_over() && !game.may_swap() && general::can_be_spared(game);
    let board = is_plain.then(|| Board::of(game))?;
    let Turn::Blocks(peg) = board.turn() else { return None };
    Some(board.peg(peg).into())
}
