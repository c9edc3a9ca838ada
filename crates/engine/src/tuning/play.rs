use std::fmt;

use pegline_rules::pegs::{Colour, Params};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use crate::board::{Board, Turn};
use crate::eval::{Evaluation, Weights};
use crate::score::{self, Score};
use crate::search::{Searcher, Style, Table};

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

    /// A position after at most `moves` random moves, none of which loses at once.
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

    /// Plays until a win is proven or the board is full, and gives Black's result: 1, 0 or -1.
    /// `observe` sees each position that offers a choice, with Black's advantage there.
    pub(super) fn play_out(
        &mut self,
        mut board: Board,
        players: [&Evaluation; 2],
        mut observe: impl FnMut(&Board, f32),
    ) -> Score {
        loop {
            let mover = board.mover();
            let peg = match board.turn() {
                Turn::Full => return 0,
                Turn::Blocks(peg) => peg,
                _ => {
                    self.table.clear();
                    let style = Style::BEST.varied(TOLERANCE, &mut self.random);
                    let evaluation = players[mover.index()];
                    let best = Searcher::new(board.clone(), evaluation, &self.table, self.nodes)
                        .choose(&style);
                    if score::end(best.score).is_some() {
                        return best.score.signum() * score::sign(mover);
                    }
                    observe(&board, score::advantage(best.score, mover));
                    best.peg
                }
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
        let Self { wins, draws, losses } = self;
        write!(f, "{:.1}% ({wins} won, {draws} drawn, {losses} lost)", 100.0 * self.score())
    }
}

/// Plays `pairs` random openings of four moves twice, colours swapped, at `nodes` a move.
pub fn duel(first: &Weights, second: &Weights, pairs: u32, nodes: u64, seed: u64) -> Tournament {
    let mut arena = Arena::new(first.params, nodes, seed);
    let (first, second) = (Evaluation::new(first), Evaluation::new(second));
    let mut games = Tournament::default();
    for _ in 0..pairs {
        let opening = arena.opening(4);
        for (colour, players) in Colour::ALL.into_iter().zip([[&first, &second], [&second, &first]])
        {
            match arena.play_out(opening.clone(), players, |_, _| {}) * score::sign(colour) {
                1 => games.wins += 1,
                0 => games.draws += 1,
                _ => games.losses += 1,
            }
        }
    }
    games
}
