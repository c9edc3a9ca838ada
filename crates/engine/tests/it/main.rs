//! The engine through its public interface.

mod candidates;
mod house_rules;
mod levels;
mod proofs;
mod review;
mod solver;
mod tuning;

use pegline_rules::pegs::{Game, Params, Peg};

fn board(n: usize, m: usize) -> Params {
    Params::new(n, m).unwrap()
}

/// Moves are written as two digits each, x and y.
fn game(n: usize, m: usize, moves: &[usize]) -> Game {
    Game::from_moves(board(n, m), moves.iter().map(|&digits| peg(digits))).unwrap()
}

fn peg(digits: usize) -> Peg {
    board(7, 7).peg_from_one(digits / 10, digits % 10).unwrap()
}

fn continued(game: &Game, line: &[Peg]) -> Game {
    Game::from_moves(game.params(), game.moves().chain(line.iter().copied())).unwrap()
}
