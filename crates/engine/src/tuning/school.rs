//! Trains the network in rounds: it plays itself on many boards, and then learns what its positions
//! were worth. A board gains as much from more positions as from deeper searches, and nothing from
//! rows for its empty lines.

use pegline_rules::pegs::Params;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::optimiser::Optimiser;
use super::play::Arena;
use super::student::{Lesson, Student};
use crate::board::Turn;
use crate::eval::Evaluation;
use crate::eval::network::Network;
use crate::score;

/// A round learns from the positions of this many rounds, its own included.
const ROUNDS_KEPT: usize = 20;
/// How often a position is learned from, on average.
const REPEATS: usize = 4;
/// The positions that each share of a course puts into one step.
const BATCH: usize = 12;
const FIRST_RATE: f32 = 0.001;

/// How much self-play goes into a network.
#[derive(Clone, Debug)]
pub struct Course<'a> {
    /// A network to go on from. What the boards do not use of it is dropped.
    pub start: Option<&'a Network>,
    /// Each with its number of shares.
    pub boards: Vec<(Params, usize)>,
    /// Of playing and then learning.
    pub rounds: usize,
    /// For each share, in each round.
    pub positions: usize,
    /// For each move, with rows of four.
    pub nodes: u64,
    /// Decides all that is left to chance. The number of threads decides nothing.
    pub seed: u64,
}

/// How a board's games are played and judged.
struct Manner {
    /// Times the course's nodes.
    effort: u64,
    /// The share of random moves. A search meets far worse moves than a game does, and the network
    /// has to judge those too.
    strays: f64,
    /// A position's target is this much the next one's, and for the rest its own search score.
    carry: f32,
}

impl Manner {
    /// With long rows good games fill the board, and careless ones never show what parity is worth.
    fn on(params: Params) -> Self {
        match params.m() {
            ..=4 => Self { effort: 1, strays: 0.08, carry: 0.75 },
            _ => Self { effort: 3, strays: 0.03, carry: 0.9 },
        }
    }
}

/// One board's part in a course.
struct Class {
    student: Student,
    arena: Arena,
    shares: usize,
    lessons: Vec<Lesson>,
    /// The sum of the squared errors in this round.
    error: f32,
}

/// `report` is told each round's number, mean squared error and network.
pub fn train(course: &Course, mut report: impl FnMut(usize, f32, &Network)) -> Network {
    let (mut optimiser, mut random) =
        (Optimiser::new(course.start), ChaCha8Rng::seed_from_u64(course.seed));
    let mut classes = Vec::from_iter(course.boards.iter().map(|&(params, shares)| Class {
        student: Student::new(params, &mut optimiser, &mut random),
        arena: Arena::new(params, course.nodes * Manner::on(params).effort, random.next_u64()),
        shares,
        lessons: Vec::new(),
        error: 0.0,
    }));
    let steps = (REPEATS * course.positions).div_ceil(BATCH);
    let drawn = steps * BATCH * classes.iter().map(|class| class.shares).sum::<usize>();
    let mut network = optimiser.network();
    for round in 0..course.rounds {
        classes
            .par_iter_mut()
            .with_max_len(1)
            .for_each(|it| it.practise(&network, course.positions));
        for step in 0..steps {
            classes.par_iter_mut().with_max_len(1).for_each(|class| class.study(&optimiser));
            classes.iter().for_each(|class| class.student.hand_in(&mut optimiser));
            let done = (round * steps + step) as f32 / (course.rounds * steps) as f32;
            optimiser.step(FIRST_RATE * (1.0 - done));
        }
        network = optimiser.network();
        let error: f32 = classes.iter_mut().map(|class| std::mem::take(&mut class.error)).sum();
        report(round + 1, error / drawn as f32, &network);
    }
    network
}

impl Class {
    fn practise(&mut self, network: &Network, positions_a_share: usize) {
        let (weights, correction) = network.on(self.student.layout.params);
        let evaluation = Evaluation::corrected(&weights, Some(correction));
        let positions = self.shares * positions_a_share;
        self.lessons.drain(..self.lessons.len().saturating_sub((ROUNDS_KEPT - 1) * positions));
        let enough = self.lessons.len() + positions;
        // Where nearly every opening is a proven win, games run out before positions do.
        for _ in 0..positions {
            if self.lessons.len() < enough {
                let game = self.play(&evaluation);
                self.lessons.extend(game);
            }
        }
    }

    fn study(&mut self, optimiser: &Optimiser) {
        let Self { student, arena, lessons, shares, error } = self;
        let count = if lessons.is_empty() { 0 } else { *shares * BATCH };
        let any = |_| &lessons[arena.random.random_range(0..lessons.len() as u32) as usize];
        *error += student.study(optimiser, (0..count).map(any));
    }

    /// One game, up to the first proof.
    fn play(&mut self, evaluation: &Evaluation) -> Vec<Lesson> {
        let (arena, params) = (&mut self.arena, self.student.layout.params);
        let manner = Manner::on(params);
        let moves = arena.random.random_range(0..=params.peg_count() as u32 / 2);
        let mut board = arena.opening(moves as usize);
        // Each with the sign of its mover, and whether the move that followed was the search's.
        let mut played = Vec::new();
        loop {
            let peg = match board.turn() {
                Turn::Blocks(peg) => peg,
                Turn::Chooses(pegs) => {
                    let best = arena.choose(&board, evaluation);
                    let sign = score::sign(board.mover()) as f32;
                    let target = sign * score::advantage(best.score, board.mover());
                    let is_proven = score::end(best.score).is_some();
                    let strays = arena.random.random_bool(manner.strays);
                    played.push((self.student.lesson(&board, target), sign, !strays && !is_proven));
                    match pegs.choose(&mut arena.random) {
                        _ if is_proven => break,
                        Some(peg) if strays => peg,
                        _ => best.peg,
                    }
                }
                Turn::Wins(_) | Turn::Loses(_) | Turn::Full => break,
            };
            board.play(peg);
        }
        let mut ahead = None;
        for (lesson, sign, is_followed) in played.iter_mut().rev() {
            if let Some(ahead) = ahead.filter(|_| *is_followed) {
                lesson.target += manner.carry * (*sign * ahead - lesson.target);
            }
            ahead = Some::<f32>(*sign * lesson.target);
        }
        played.into_iter().map(|(lesson, ..)| lesson).collect()
    }
}
