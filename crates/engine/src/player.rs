use pegline_rules::pegs::{Game, Params, Peg};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::board::{Board, Turn};
use crate::eval::Evaluation;
use crate::score::Score;
use crate::search::{Searcher, Style, Table};
use crate::{Level, Overlook};

const TABLE_BYTES: usize = 32 << 10;

/// Plays at one [`Level`], on any board and for either colour.
///
/// It keeps nothing from move to move but its random numbers, so the same seed and the same
/// positions give the same moves.
///
/// ```
/// use pegline_engine::{Level, Player};
/// use pegline_rules::pegs::{Colour, Game, Params};
///
/// let mut game = Game::new(Params::new(4, 3)?);
/// let mut player = Player::new(Level::Strong, 1);
/// while let Some(choice) = player.choose(&game) {
///     game.play(choice.peg)?;
/// }
/// assert_eq!(game.winner(), Some(Colour::Black));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Player {
    level: Level,
    overlook: Option<Overlook>,
    random: ChaCha8Rng,
    table: Table,
}

/// A [`Player`]'s move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// Where the ball goes.
    pub peg: Peg,
    /// How many moves ahead the player searched, not counting forced replies and chains of
    /// threats; 0 for a move that took no search.
    pub depth: usize,
}

/// What a level can do.
struct Skill {
    nodes_a_peg: u64,
    depth: usize,
    chain_length: usize,
    /// Moves within this of the best count as near-equal.
    tolerance: Score,
}

impl Skill {
    fn of(level: Level) -> Option<Self> {
        let (nodes_a_peg, depth, chain_length, tolerance) = match level {
            Level::Random => return None,
            Level::Novice => (8, 1, 0, 300),
            Level::Casual => (24, 2, 1, 150),
            Level::Strong => (64, Style::BEST.depth, Style::BEST.chain_length, 40),
        };
        Some(Self { nodes_a_peg, depth, chain_length, tolerance })
    }

    fn nodes(&self, params: Params) -> u64 {
        self.nodes_a_peg * params.peg_count() as u64
    }
}

impl Player {
    /// A player with the level's assumed rates of overlooking rows.
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
            overlook: level.assumed_overlook(),
            random: ChaCha8Rng::seed_from_u64(seed),
            table: Table::new(TABLE_BYTES),
        }
    }

    /// Overlooks rows at these rates instead, if the level is one that models a person.
    pub fn with_overlook(self, overlook: Overlook) -> Self {
        Self { overlook: self.overlook.and(Some(overlook)), ..self }
    }

    /// The move for the last position of `game`, unless the game is over.
    pub fn choose(&mut self, game: &Game) -> Option<Choice> {
        if game.is_over() {
            return None;
        }
        let (params, random) = (game.params(), &mut self.random);
        let unsearched = |peg| Choice { peg, depth: 0 };
        let Some(skill) = Skill::of(self.level) else {
            return game.free_pegs().choose(random).map(unsearched);
        };
        let board = match self.overlook {
            Some(rates) => Board::overlooking(game, |kind| random.random_bool(rates.rate(kind))),
            None => Board::of(game),
        };
        if let Turn::Blocks(peg) = board.turn() {
            return Some(unsearched(board.peg(peg)));
        }
        let style = Style { depth: skill.depth, chain_length: skill.chain_length, ..Style::BEST }
            .varied(skill.tolerance, random);
        self.table.clear();
        let best =
            Searcher::new(board, &Evaluation::tuned(params), &self.table, skill.nodes(params))
                .choose(&style);
        let peg = params.peg_at_index(best.peg)?;
        Some(Choice { peg, depth: best.depth })
    }
}
