//! Trains the network of one board by self-play, and writes it after every round.

use std::error::Error;
use std::{env, fs};

use pegline_engine::tuning::{Course, train};

const USAGE: &str = "usage: train BOARD ROUNDS POSITIONS NODES CARRY SEED FILE";

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    let [board, rounds, positions, nodes, carry, seed, file] = &args[..] else {
        return Err(USAGE.into());
    };
    let course = Course {
        rounds: rounds.parse()?,
        positions: positions.parse()?,
        nodes: nodes.parse()?,
        carry: carry.parse()?,
        seed: seed.parse()?,
    };
    let mut written = Ok(());
    train(board.parse()?, course, |round, error, network| {
        eprintln!("{board}: round {round} of {rounds}, mean squared error {error:.4}");
        written = fs::write(file, network.to_bytes());
    });
    Ok(written?)
}
