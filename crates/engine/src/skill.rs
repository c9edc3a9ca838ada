use std::ops::RangeInclusive;

use pegline_people::{Habits, Model, Person};
use pegline_rules::pegs::{Cell, Colour, Game, Peg, Row};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::board::{Board, Turn};
use crate::eval::Evaluation;
use crate::leanings::{Leanings, Temperature, about};
use crate::search::{Searcher, Style, Table};
use crate::{Level, Limits, Overlook, general, score};

const SMALLEST_TABLE_BYTES: usize = 4 << 10;
const OPENING_TEMPERATURE: f32 = 200.0;

/// Plays at one [`Level`], on any board and for either colour.
///
/// It keeps nothing from move to move but its random numbers, so the same seed and the same
/// positions give the same moves.
///
/// ```
/// use pegline_engine::{Level, Skill};
/// use pegline_rules::pegs::{Colour, Game, Params};
///
/// let mut game = Game::new(Params::new(4, 3)?);
/// let mut skill = Skill::new(Level::Strong, 1);
/// while let Some(decision) = skill.choose(&game) {
///     game.play(decision.peg)?;
/// }
/// assert_eq!(game.winner(), Some(Colour::Black));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Skill {
    level: Level,
    overlook: Option<Overlook>,
    person: Option<Person>,
    random: ChaCha8Rng,
}

/// What logs have shown of how people err, in place of the levels' own figures.
#[derive(Clone, Copy, Debug, Default)]
pub struct Faults {
    /// For the novice and casual levels.
    pub overlook: Option<Overlook>,
    /// For the level `people`.
    pub habits: Option<Habits>,
}

/// Any player's move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    /// Where the ball goes.
    pub peg: Peg,
    /// How many moves ahead the player searched, not counting forced replies and chains of
    /// threats; 0 for a move that took no search.
    pub depth: usize,
    /// Black's advantage from -1 to 1 as the player sees it, if they have a view.
    pub advantage: Option<f32>,
}

impl From<Peg> for Decision {
    fn from(peg: Peg) -> Self {
        Self { peg, depth: 0, advantage: None }
    }
}

/// What a level can do. Its depth is drawn anew for each move, as its nodes [are](about).
struct Reach {
    depth: RangeInclusive<usize>,
    chain_length: usize,
    temperature: f32,
}

impl Reach {
    fn of(level: Level) -> Option<Self> {
        let Style { depth: deepest, chain_length: longest, .. } = Style::BEST;
        let (depth, chain_length, temperature) = match level {
            Level::Random | Level::People => return None,
            Level::Novice => (1..=2, 0, 200.0),
            Level::Casual => (1..=3, 1, 100.0),
            Level::Strong => (deepest..=deepest, longest, 20.0),
        };
        Some(Self { depth, chain_length, temperature })
    }

    fn style(self, moves_made: usize, random: &mut ChaCha8Rng) -> Style {
        let heat = Temperature { always: self.temperature, at_first: OPENING_TEMPERATURE };
        Style {
            depth: random.random_range(self.depth),
            chain_length: self.chain_length,
            leanings: Leanings::tempered(heat, moves_made, random),
        }
    }
}

impl Skill {
    /// A player with the level's assumed rates of overlooking rows, or the shipped habits of people.
    pub fn new(level: Level, seed: u64) -> Self {
        Self::with_faults(level, seed, Faults::default())
    }

    /// Takes from `faults` what bears on the level.
    pub fn with_faults(level: Level, seed: u64, faults: Faults) -> Self {
        let habits = || faults.habits.unwrap_or_else(|| Model::shipped().habits());
        Self {
            level,
            overlook: level.assumed_overlook().map(|assumed| faults.overlook.unwrap_or(assumed)),
            person: (level == Level::People).then(|| Person::new(habits())),
            random: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    /// The move for the last position of `game`, unless the game is over.
    pub fn choose(&mut self, game: &Game) -> Option<Decision> {
        if game.is_over() {
            return None;
        }
        let (params, random) = (game.params(), &mut self.random);
        if let Some(person) = &mut self.person {
            return person.choose(game, random).map(Decision::from);
        }
        let Some(reach) = Reach::of(self.level) else {
            return Some(any_free_peg(game, random).into());
        };
        let nodes = self.level.nodes(params);
        let budget = |random: &mut ChaCha8Rng| {
            let limits = Limits::nodes(about(nodes, random));
            let table_bytes = limits.table_bytes.max(SMALLEST_TABLE_BYTES);
            limits.with_table_bytes(table_bytes)
        };
        let (peg, depth, score) = if !general::can_be_spared(game) {
            let unseen = self.overlook.map(|rates| unseen(game, rates, random)).unwrap_or_default();
            let style = reach.style(game.move_count(), random);
            let mut search = general::Search::new(&budget(random)).overlooking(unseen);
            // The fast search sees a row that is at hand beyond its depth.
            let best = search.choose(game, style.depth + 1, &style.leanings);
            (best.peg, best.depth, best.score)
        } else {
            let board = match self.overlook {
                Some(rates) => {
                    Board::overlooking(game, |kind| random.random_bool(rates.rate(kind)))
                }
                None => Board::of(game),
            };
            if let Turn::Blocks(peg) = board.turn() {
                return Some(board.peg(peg).into());
            }
            let style = reach.style(game.move_count(), random);
            let Limits { nodes, table_bytes, .. } = budget(random);
            let (evaluation, table) = (Evaluation::linear(params), Table::new(table_bytes));
            let best = Searcher::new(board, &evaluation, &table, nodes).choose(&style);
            (params.peg_at_index(best.peg)?, best.depth, best.score)
        };
        Some(Decision { peg, depth, advantage: Some(score::advantage(score, game.to_move())) })
    }

    /// Whether it takes Black over, unless the game is over.
    pub fn swaps(&mut self, game: &Game) -> Option<bool> {
        if let Some(person) = &mut self.person {
            return Some(person.swaps(game, &mut self.random));
        }
        let view = self.choose(game)?.advantage;
        Some(view.map_or_else(|| self.random.random(), |black| black > 0.0))
    }
}

/// Drawing until a peg is free is several times as quick as going through them all.
fn any_free_peg(open_game: &Game, random: &mut ChaCha8Rng) -> Peg {
    let board = open_game.params();
    let places = (board.width() * board.depth()) as u32;
    loop {
        let peg = board.peg_at_index(random.random_range(0..places) as usize);
        if let Some(peg) = peg.filter(|&peg| open_game.landing(peg).is_ok()) {
            return peg;
        }
    }
}

/// The balls that would complete only rows that the player overlooks.
fn unseen(game: &Game, rates: Overlook, random: &mut ChaCha8Rng) -> Vec<(Cell, Colour)> {
    let balls = game.threats().map(|threat| (threat.cell, threat.colour));
    let mut overlooks = |row: Row| random.random_bool(rates.rate(row.kind()));
    balls.filter(|&(cell, colour)| game.rows_through(cell, colour).all(&mut overlooks)).collect()
}
