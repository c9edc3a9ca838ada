//! How the commands write their results.

use std::io::{self, Write};

use pegline_rules::pegs::{Params, Peg};
use serde::Serialize;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub(super) enum TextOrJson {
    /// For people
    #[default]
    Text,
    /// An object on one line
    Json,
}

/// How JSON names a board.
#[derive(Serialize)]
pub(super) struct BoardFields {
    board: String,
    /// Only a whole cube has one.
    n: Option<usize>,
    m: usize,
}

impl From<Params> for BoardFields {
    fn from(params: Params) -> Self {
        Self { board: params.name(), n: params.cube_side(), m: params.m() }
    }
}

pub(super) fn write_json_line(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}

/// Moves as `solve --moves` takes them.
pub(super) fn written(moves: &[Peg]) -> String {
    let words = coordinates(moves).into_iter().map(|[x, y]| format!("{x},{y}"));
    words.collect::<Vec<_>>().join(" ")
}

pub(super) fn coordinates(moves: &[Peg]) -> Vec<[usize; 2]> {
    moves.iter().map(|peg| peg.counted_from_one()).collect()
}
