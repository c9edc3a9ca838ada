//! Tunes the evaluation of one board by self-play, and rewrites its lines of `weights.txt`.

use std::error::Error;
use std::{env, fs};

use pegline_engine::tuning::{Weights, tune};
use pegline_rules::pegs::Params;

const USAGE: &str = "usage: tune N M ROUNDS POSITIONS NODES SEED";
const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/eval/weights.txt");

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Result<Vec<usize>, _> = env::args().skip(1).map(|word| word.parse()).collect();
    let Ok(&[n, m, rounds, positions, nodes, seed]) = numbers.as_deref() else {
        return Err(USAGE.into());
    };
    let params = Params::new(n, m)?;
    let known = Weights::parse(params, &fs::read_to_string(FILE)?);
    let mut weights = known.unwrap_or_else(|| Weights::untuned(params));
    for round in 0..rounds {
        weights = tune(&weights, positions, nodes as u64, (seed + round) as u64);
        eprintln!("{params}: round {} of {rounds}", round + 1);
    }
    // Read again, since other boards may have been tuned meanwhile.
    let old = fs::read_to_string(FILE)?;
    let all = Params::all().filter_map(|board| {
        if board == params { Some(weights.clone()) } else { Weights::parse(board, &old) }
    });
    fs::write(FILE, all.map(|weights| weights.to_string()).collect::<Vec<_>>().join("\n"))?;
    Ok(())
}
