use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use pegline_rules::counted;
use serde::Serialize;

use super::input::Input;
use super::printing::{TextOrJson, coordinates, write_json_line, written};

/// Check a winning strategy by the rules alone
#[derive(clap::Args)]
pub(super) struct Args {
    /// What `solve --proof` wrote; - is standard input
    file: Input,

    /// How to print what it proves
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
}

#[derive(Serialize)]
struct Object {
    board: String,
    moves: Vec<[usize; 2]>,
    value: &'static str,
    plies: usize,
    positions: usize,
}

pub(super) fn run(Args { file, format }: Args) -> anyhow::Result<ExitCode> {
    let proof =
        pegline_proof::verify(file.open()?).with_context(|| format!("{file} proves nothing"))?;
    let (board, moves) = (proof.start().params().name(), Vec::from_iter(proof.start().moves()));
    let (winner, positions) = (proof.winner(), proof.answers().len());
    let plies = proof.plies().context("a verified strategy is complete")?;
    let out = &mut io::stdout().lock();
    match format {
        TextOrJson::Text => {
            let start = match written(&moves) {
                none if none.is_empty() => "from the empty board".to_owned(),
                moves => format!("after \"{moves}\""),
            };
            let (length, end) = (counted(plies, "move"), moves.len() + plies);
            writeln!(
                out,
                "Verified: {winner} wins {board} {start} in at most {length}, by move {end}."
            )?;
            writeln!(out, "The strategy has {}.", counted(positions, "position"))?;
        }
        TextOrJson::Json => {
            let (moves, value) = (coordinates(&moves), winner.name());
            write_json_line(out, &Object { board, moves, value, plies, positions })?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
