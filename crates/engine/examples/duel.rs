//! Plays the engine's weights against the untuned ones, or against those in a file.

use std::error::Error;
use std::{env, fs};

use pegline_engine::tuning::{Weights, duel};
use pegline_rules::pegs::Params;

const USAGE: &str = "usage: duel SIZE M PAIRS NODES SEED [WEIGHTS_FILE]";

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    let ([size, m, pairs, nodes, seed], file) = args.split_first_chunk().ok_or(USAGE)?;
    let params = Params::from_size_name(size, m.parse()?)?;
    let rival = match file {
        [] => Weights::untuned(params),
        [file] => Weights::parse(params, &fs::read_to_string(file)?)
            .ok_or_else(|| format!("{file} has no weights for {params}"))?,
        _ => return Err(USAGE.into()),
    };
    let games =
        duel(&Weights::tuned(params), &rival, pairs.parse()?, nodes.parse()?, seed.parse()?);
    println!("{params}: {games}");
    Ok(())
}
