use std::ops::RangeInclusive;

use pegline_rules::pegs::{Game, Peg};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::board::{Board, Turn};
use crate::eval::Evaluation;
use crate::search::{Searcher, Style, Table};
use crate::{Level, Limits, Overlook};

const SMALLEST_TABLE_BYTES: usize = 4 << 10;
/// Games must part early if they are to differ, so they start hotter and cool over a few moves.
const OPENING_TEMPERATURE: f32 = 200.0;
const OPENING_MOVES: usize = 6;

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
///
/// A player who always stops at the same depth always sees the same side's move last, and on some
/// boards that alone decides the game. So the depth and the nodes are drawn anew for each move.
struct Skill {
    depth: RangeInclusive<usize>,
    chain_length: usize,
    temperature: f32,
}

impl Skill {
    fn of(level: Level) -> Option<Self> {
        let Style { depth: deepest, chain_length: longest, .. } = Style::BEST;
        let (depth, chain_length, temperature) = match level {
            Level::Random => return None,
            Level::Novice => (1..=2, 0, 200.0),
            Level::Casual => (1..=3, 1, 100.0),
            Level::Strong => (deepest..=deepest, longest, 20.0),
        };
        Some(Self { depth, chain_length, temperature })
    }

    fn style(self, moves_made: usize, random: &mut ChaCha8Rng) -> Style {
        let opening_left = OPENING_MOVES.saturating_sub(moves_made) as f32 / OPENING_MOVES as f32;
        let depth = random.random_range(self.depth);
        Style { depth, chain_length: self.chain_length, ..Style::BEST }
            .tempered(self.temperature + OPENING_TEMPERATURE * opening_left, random)
    }
}

impl Player {
    /// A player with the level's assumed rates of overlooking rows.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, overlook: level.assumed_overlook(), random: ChaCha8Rng::seed_from_u64(seed) }
    }

    /// Overlooks rows at these rates instead, if the level is one that models a person.
    pub fn with_overlook(self, overlook: Overlook) -> Self {
        Self { overlook: self.overlook.and(Some(overlook)), ..self }
    }

    /// The move for the last position of `game`, unless the game is over.
    pub fn choose(&mut self, game: &Game) -> Option<Choice> {
        self.choose_with(game, self.level.nodes(game.params()))
    }

    /// The same, with `nodes` a move on average in place of [the level's own](Level::nodes).
    pub fn choose_with(&mut self, game: &Game, nodes: u64) -> Option<Choice> {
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
        let style = skill.style(game.move_count(), random);
        let nodes = random.random_range(nodes / 2..=nodes.saturating_add(nodes / 2));
        let table = Table::new(Limits::nodes(nodes).table_bytes.max(SMALLEST_TABLE_BYTES));
        let best = Searcher::new(board, &Evaluation::tuned(params), &table, nodes).choose(&style);
        let peg = params.peg_at_index(best.peg)?;
        Some(Choice { peg, depth: best.depth })
    }
}
