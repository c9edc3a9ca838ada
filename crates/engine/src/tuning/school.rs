//! Trains a network in rounds: it plays itself, and then learns what its positions were worth.

use pegline_rules::pegs::Params;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::play::Arena;
use super::student::{Lesson, Student};
use crate::board::Turn;
use crate::eval::network::Network;
use crate::eval::{Evaluation, Weights};
use crate::score::{self, UNIT};

/// A search meets far worse moves than a game does, and the network has to judge those too.
const RANDOM_MOVES: f64 = 0.08;
/// A round learns from the positions of this many rounds, its own included.
const ROUNDS_KEPT: usize = 8;
/// How often a position is learned from, on average.
const REPEATS: usize = 6;
const BATCH: usize = 256;
const FIRST_RATE: f32 = 0.004;

/// How much self-play goes into a network.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    /// Of playing and then learning.
    pub rounds: usize,
    /// In each round.
    pub positions: usize,
    /// For each move.
    pub nodes: u64,
    /// A position's target is this much the next one's, and for the rest its own search score.
    /// Long games need more.
    pub carry: f32,
    /// Decides all that is left to chance.
    pub seed: u64,
}

/// `report` is told each round's number, mean squared error and network.
pub fn train(
    params: Params,
    course: Course,
    mut report: impl FnMut(usize, f32, &Network),
) -> Network {
    let (weights, mut arena) =
        (Weights::tuned(params), Arena::new(params, course.nodes, course.seed));
    let mut student = Student::new(params, &mut arena.random);
    let mut lessons = Vec::new();
    let batches = (REPEATS * course.positions).div_ceil(BATCH);
    for round in 0..course.rounds {
        let evaluation = Evaluation::corrected(&weights, (round > 0).then(|| student.rounded()));
        lessons.drain(..lessons.len().saturating_sub((ROUNDS_KEPT - 1) * course.positions));
        let enough = lessons.len() + course.positions;
        // Where nearly every opening is a proven win, games run out before positions do.
        for _ in 0..course.positions {
            if lessons.len() < enough {
                lessons.extend(play(&mut arena, &evaluation, &student, course.carry));
            }
        }
        let mut error = 0.0;
        for batch in (0..batches).filter(|_| !lessons.is_empty()) {
            let done = (round * batches + batch) as f32 / (course.rounds * batches) as f32;
            let drawn = (0..BATCH)
                .map(|_| &lessons[arena.random.random_range(0..lessons.len() as u32) as usize]);
            error += student.learn(drawn, FIRST_RATE * (1.0 - done));
        }
        report(round + 1, error / (batches * BATCH) as f32, &student.rounded());
    }
    student.rounded()
}

/// One game, up to the first proof.
fn play(arena: &mut Arena, evaluation: &Evaluation, student: &Student, carry: f32) -> Vec<Lesson> {
    let moves = arena.random.random_range(0..=student.layout.params.peg_count() as u32 / 2);
    let mut board = arena.opening(moves as usize);
    // Each with the sign of its mover, and whether the move that followed was the search's.
    let mut played = Vec::new();
    loop {
        let peg = match board.turn() {
            Turn::Blocks(peg) => peg,
            Turn::Chooses(pegs) => {
                let best = arena.choose(&board, evaluation);
                let sign = score::sign(board.mover()) as f32;
                let linear = evaluation.score(&board, evaluation.lines(&board), &board.forcing());
                let mut lesson = Lesson::new(&student.layout, &board, linear as f32 / UNIT);
                lesson.target = sign * score::advantage(best.score, board.mover());
                let is_proven = score::end(best.score).is_some();
                let strays = arena.random.random_bool(RANDOM_MOVES);
                played.push((lesson, sign, !strays && !is_proven));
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
            lesson.target += carry * (*sign * ahead - lesson.target);
        }
        ahead = Some::<f32>(*sign * lesson.target);
    }
    played.into_iter().map(|(lesson, ..)| lesson).collect()
}
