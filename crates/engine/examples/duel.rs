//! Plays one evaluation against another, with the same search.

use std::error::Error;
use std::{env, fs};

use pegline_engine::tuning::{Network, Side, Weights, duel};
use pegline_rules::pegs::Params;

const USAGE: &str = "usage: duel BOARD PAIRS SEED EVALUATION NODES EVALUATION NODES
An evaluation is `untuned`, `tuned`, `learned`, `uncorrected`, `shared`, or a file of weights or of a network.";

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    let [board, pairs, seed, first, first_nodes, second, second_nodes] = &args[..] else {
        return Err(USAGE.into());
    };
    let board = board.parse()?;
    let sides = [side(board, first, first_nodes)?, side(board, second, second_nodes)?];
    println!("{board}: {}", duel(sides, pairs.parse()?, seed.parse()?));
    Ok(())
}

fn side(board: Params, name: &str, nodes: &str) -> Result<Side, Box<dyn Error>> {
    let by = |network: &Network| {
        let (weights, correction) = network.on(board);
        (weights, Some(correction))
    };
    let (weights, correction) = match name {
        "untuned" => (Weights::untuned(board), None),
        "tuned" => (Weights::tuned(board), None),
        "learned" => by(Network::best(board)),
        "uncorrected" => (Network::best(board).weights(board), None),
        "shared" => by(Network::shared()),
        file => {
            let bytes = fs::read(file)?;
            match Weights::parse(board, &String::from_utf8_lossy(&bytes)) {
                Some(weights) => (weights, None),
                None => by(&Network::from_bytes(&bytes)
                    .ok_or(format!("{file} holds nothing for {board}"))?),
            }
        }
    };
    Ok(Side { weights, correction, nodes: nodes.parse()? })
}
