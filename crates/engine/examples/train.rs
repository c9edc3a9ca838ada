//! Trains the network by self-play on many shapes, and writes it after every round.

use std::error::Error;
use std::{env, fs};

use pegline_engine::tuning::{Course, Network, train};

const USAGE: &str = "usage: train ROUNDS POSITIONS NODES SEED FILE [wider|BOARD]
The shipped network for all shapes can go on learning: on a wider choice of boards, or on one alone.";
const SHARES_ALONE: usize = 20;

/// With their shares, and the slowest first, so that the threads end a round together. `5x5x3,4` and
/// `6x3x4,4` are in neither list, to show how the network plays a shape that it never met.
const FIRST: &[(&str, usize)] = &[
    ("6,5", 4),
    ("7,5", 3),
    ("5,5", 6),
    ("4,4", 10),
    ("5,4", 3),
    ("5x5x5-c3,4", 2),
    ("4x4x5,4", 2),
    ("6,6", 1),
    ("6x6x4,5", 1),
    ("6x5x5,5", 1),
    ("5x5x6,5", 1),
    ("7x7x3,5", 1),
    ("8x8x1,5", 1),
    ("8x2x6,5", 1),
    ("5x5x4-a1-a5-e1-e5,4", 1),
    ("6x4x3,4", 1),
    ("5x4x4,4", 1),
    ("5x3x5,4", 1),
    ("5x5x2,4", 1),
    ("4x4x6,4", 1),
    ("7x2x4,4", 1),
    ("4x4x3,4", 1),
    ("4x3x4,4", 1),
    ("7x1x6,4", 1),
    ("8x1x7,4", 1),
];

/// Mostly rows of four, which designers try most and whose games cost least.
const WIDER: &[(&str, usize)] = &[
    ("5x5x5-c3,4", 10),
    ("7,5", 2),
    ("5,5", 2),
    ("5,4", 5),
    ("6,5", 1),
    ("5x5x7,5", 1),
    ("6x6x4,5", 1),
    ("6x5x5,5", 1),
    ("7x7x3,5", 1),
    ("4,4", 3),
    ("4x4x5,4", 3),
    ("5x5x4,4", 3),
    ("6x5x3,4", 3),
    ("6x4x3,4", 3),
    ("5x4x3,4", 3),
    ("8x2x6,5", 1),
    ("5x4x5,4", 2),
    ("5x5x4-c3,4", 2),
    ("5x5x4-a1-a5-e1-e5,4", 2),
    ("5x4x4,4", 2),
    ("5x5x2,4", 2),
    ("4x4x3,4", 2),
    ("6,4", 1),
    ("5,4+no-plane", 1),
    ("5,4+no-axis", 1),
    ("5x4x4,4+no-upright", 1),
    ("4,4+no-plane", 1),
    ("4,4+no-axis", 1),
    ("6x6x2,4", 1),
    ("5x3x5,4", 1),
    ("4x4x6,4", 1),
    ("7x2x4,4", 1),
    ("4x3x4,4", 1),
    ("7x7x1,4", 1),
    ("7x1x6,4", 1),
    ("8x1x7,4", 1),
];

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    let [rounds, positions, nodes, seed, file, course @ ..] = &args[..] else {
        return Err(USAGE.into());
    };
    let (start, boards) = match course {
        [] => (None, FIRST),
        [word] if word == "wider" => (Some(Network::shared()), WIDER),
        [board] => (Some(Network::shared()), &[(board.as_str(), SHARES_ALONE)][..]),
        _ => return Err(USAGE.into()),
    };
    let boards = boards.iter().map(|&(name, shares)| name.parse().map(|board| (board, shares)));
    let course = Course {
        start,
        boards: boards.collect::<Result<_, _>>()?,
        rounds: rounds.parse()?,
        positions: positions.parse()?,
        nodes: nodes.parse()?,
        seed: seed.parse()?,
    };
    let mut written = Ok(());
    train(&course, |round, error, network| {
        eprintln!("round {round} of {rounds}, mean squared error {error:.4}");
        written = fs::write(file, network.to_bytes());
    });
    Ok(written?)
}
