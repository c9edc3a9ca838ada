//! The figures and the report, as their readers meet them.

mod figure;
mod report;

use pegline_rules::pegs::{Game, Params};

/// Moves are written as two digits, x and y.
fn game(n: usize, m: usize, moves: &[usize]) -> Game {
    let params = Params::new(n, m).unwrap();
    let pegs = moves.iter().map(|xy| params.peg_from_one(xy / 10, xy % 10).unwrap());
    Game::from_moves(params, pegs).unwrap()
}

fn played_on() -> Game {
    game(3, 3, &[22, 13, 11, 23, 21, 33, 31])
}

fn ids(svg: &str) -> Vec<&str> {
    svg.split(" id=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}
