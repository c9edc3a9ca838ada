//! What the benchmarks share.

use std::fs;
use std::process::Child;

use pegline_records::pegs::{Record, write_plain};
use pegline_rules::pegs::{Game, Params};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

/// A log of random games, each played until the board is full.
pub(crate) fn random_log(params: Params, games: usize) -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut moves: Vec<_> = params.cells().map(|cell| cell.peg()).collect();
    let mut record = || {
        moves.shuffle(&mut rng);
        Record::from_game(&Game::from_moves(params, moves.iter().copied()).unwrap(), None)
    };
    let records: Vec<_> = (0..games).map(|_| record()).collect();
    let mut log = Vec::new();
    write_plain(&mut log, &records).unwrap();
    String::from_utf8(log).unwrap()
}

/// A figure such as `VmRSS`, if Linux reports it for the process.
pub(crate) fn megabytes(process: &Child, field: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", process.id())).ok()?;
    let line = status.lines().find(|line| line.starts_with(field))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1024.0)
}

/// Waits for the process to succeed, and gives the last high-water mark of its memory.
pub(crate) fn peak_megabytes(process: &mut Child) -> Option<f64> {
    let mut peak = None;
    while process.try_wait().unwrap().is_none() {
        peak = megabytes(process, "VmHWM").or(peak);
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    assert!(process.wait().unwrap().success());
    peak
}
