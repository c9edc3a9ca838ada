use std::fmt;
use std::time::{Duration, Instant};

use pegline_rules::pegs::{Colour, Params};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use crate::board::{Board, Turn};
use crate::eval::network::Correction;
use crate::eval::{Evaluation, Weights};
use crate::leanings::Leanings;
use crate::score::{self, Score};
use crate::search::{Estimate, Searcher, Style, Table};

/// Moves within this of the best count as equal, so that games with one opening still differ.
const TOLERANCE: Score = 20;

/// Plays games at a fixed number of nodes a move.
pub(super) struct Arena {
    params: Params,
    nodes: u64,
    table: Table,
    pub(super) random: ChaCha8Rng,
}

impl Arena {
    pub(super) fn new(params: Params, nodes: u64, seed: u64) -> Self {
        let table = Table::new(nodes as usize * 8);
        Self { params, nodes, table, random: ChaCha8Rng::seed_from_u64(seed) }
    }

    /// A position after at most `moves` random moves, none of which loses at once. A turn of two balls
    /// must be over by then.
    pub(super) fn opening(&mut self, moves: usize) -> Board {
        let mut board = Board::empty(self.params);
        while board.count() < moves
            && let Turn::Chooses(pegs) = board.turn()
            && let Some(peg) = pegs.choose(&mut self.random)
        {
            board.play(peg);
        }
        board
    }

    pub(super) fn choose(&mut self, board: &Board, evaluation: &Evaluation) -> Estimate {
        self.table.clear();
        let style =
            Style { leanings: Leanings::within(TOLERANCE, &mut self.random), ..Style::BEST };
        Searcher::new(board.clone(), evaluation, &self.table, self.nodes).choose(&style)
    }

    /// Plays until a win is proven or the board is full, and gives Black's result: 1, 0 or -1.
    /// `choose` is asked in each position that offers a choice.
    pub(super) fn play_out(
        &mut self,
        mut board: Board,
        mut choose: impl FnMut(&mut Self, &Board) -> Estimate,
    ) -> Score {
        loop {
            let peg = match board.turn() {
                Turn::Full => return 0,
                Turn::Blocks(peg) => peg,
                _ => match choose(self, &board) {
                    Estimate { score, .. } if score::end(score).is_some() => {
                        return score.signum() * score::sign(board.mover());
                    }
                    Estimate { peg, .. } => peg,
                },
            };
            board.play(peg);
        }
    }
}

/// The games of a match, from the first player's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tournament {
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
    /// How long each side has thought.
    pub time: [Duration; 2],
}

impl Tournament {
    /// The share of the points, a draw being half a win.
    pub fn score(self) -> f64 {
        f64::from(2 * self.wins + self.draws)
            / f64::from(2 * (self.wins + self.draws + self.losses))
    }
}

impl fmt::Display for Tournament {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, draws, losses, time: [own, other] } = self;
        write!(f, "{:.1}% ({wins} won, {draws} drawn, {losses} lost)", 100.0 * self.score())?;
        write!(f, " in {own:.1?} against {other:.1?}")
    }
}

/// An evaluation, and how long it may search.
#[derive(Debug)]
pub struct Side {
    /// The linear part.
    pub weights: Weights,
    /// What the network adds to it.
    pub correction: Option<Correction>,
    /// For each move.
    pub nodes: u64,
}

/// Plays `pairs` random openings of four moves twice, colours swapped.
pub fn duel(sides: [Side; 2], pairs: u32, seed: u64) -> Tournament {
    let mut arena = Arena::new(sides[0].weights.params, sides[0].nodes.max(sides[1].nodes), seed);
    let sides =
        sides.map(|side| (Evaluation::corrected(&side.weights, side.correction), side.nodes));
    let mut games = Tournament::default();
    for _ in 0..pairs {
        let opening = arena.opening(4);
        for colour in Colour::ALL {
            let choose = |arena: &mut Arena, board: &Board| {
                let side = usize::from(board.mover() != colour);
                let (start, (evaluation, nodes)) = (Instant::now(), &sides[side]);
                arena.nodes = *nodes;
                let best = arena.choose(board, evaluation);
                games.time[side] += start.elapsed();
                best
            };
            match arena.play_out(opening.clone(), choose) * score::sign(colour) {
                1 => games.wins += 1,
                0 => games.draws += 1,
                _ => games.losses += 1,
            }
        }
    }
    games
}
