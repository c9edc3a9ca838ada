use std::io::{self, Write};

use pegline_engine::{Candidate, Value};
use pegline_rules::pegs::{Game, Peg};
use serde::Serialize;

use super::Findings;
use super::proving::Progress;
use crate::commands::printing::{BoardFields, coordinates, write_json_line};

#[derive(Serialize)]
struct Object {
    #[serde(flatten)]
    board: BoardFields,
    #[serde(flatten)]
    claim: Claim,
    best: Option<[usize; 2]>,
    line: Vec<[usize; 2]>,
    depth: usize,
    nodes: u64,
    no_win_within: usize,
    advantage: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<Move>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<Progress>,
}

#[derive(Serialize)]
struct Move {
    peg: [usize; 2],
    #[serde(flatten)]
    claim: Claim,
    line: Vec<[usize; 2]>,
    advantage: f32,
}

/// What is said alike of the position and of each move.
#[derive(Serialize)]
struct Claim {
    value: &'static str,
    plies: Option<usize>,
    shortest: bool,
}

impl Claim {
    fn of(value: &Value) -> Self {
        let win = value.win();
        Self {
            value: match value {
                Value::Win(win) => win.winner.name(),
                Value::Draw => "draw",
                Value::Unknown => "unknown",
            },
            plies: win.map(|win| win.plies()),
            shortest: win.is_some_and(|win| win.shortest),
        }
    }
}

fn line(value: &Value) -> Vec<[usize; 2]> {
    value.win().map(|win| coordinates(&win.line)).unwrap_or_default()
}

pub(super) fn write(out: &mut impl Write, game: &Game, findings: &Findings) -> io::Result<()> {
    let Findings { solution, candidates, proof } = findings;
    let as_move = |candidate: &Candidate| Move {
        peg: candidate.peg.counted_from_one(),
        claim: Claim::of(&candidate.value),
        line: line(&candidate.value),
        advantage: candidate.advantage,
    };
    let object = Object {
        board: game.params().into(),
        claim: Claim::of(&solution.value),
        best: solution.best.map(Peg::counted_from_one),
        line: line(&solution.value),
        depth: solution.depth,
        nodes: solution.nodes,
        no_win_within: solution.no_win_within,
        advantage: solution.advantage,
        candidates: candidates.as_ref().map(|candidates| candidates.iter().map(as_move).collect()),
        proof: *proof,
    };
    write_json_line(out, &object)
}
