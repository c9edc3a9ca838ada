//! Plays one evaluation against another, with the same search.

use std::error::Error;
use std::{env, fs};

use pegline_engine::tuning::{Network, Side, Weights, duel};
use pegline_rules::pegs::Params;

const USAGE: &str = "usage: duel BOARD PAIRS SEED EVALUATION NODES EVALUATION NODES
An evaluation is `untuned`, `linear`, `learned`, or a file of weights or of a network.";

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
    let (weights, network) = match name {
        "untuned" => (Weights::untuned(board), None),
        "linear" => (Weights::tuned(board), None),
        "learned" => (Weights::tuned(board), Network::trained(board)),
        file => {
            let bytes = fs::read(file)?;
            let weights = Weights::parse(board, &String::from_utf8_lossy(&bytes));
            match (weights, Network::from_bytes(board, &bytes)) {
                (None, None) => return Err(format!("{file} holds nothing for {board}").into()),
                (weights, network) => (weights.unwrap_or_else(|| Weights::tuned(board)), network),
            }
        }
    };
    Ok(Side { weights, network, nodes: nodes.parse()? })
}
