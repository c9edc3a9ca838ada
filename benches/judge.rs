//! `pegline judge` on large logs of 7, 7 games, against `wc -w` on the same files.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use pegline_records::pegs::{Record, write_plain};
use pegline_rules::pegs::{Game, Params};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

const RUNS: usize = 5;

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("log.txt");
    let lines = random_games()?;
    let crlf = lines.replace('\n', "\r\n");
    let one_line = lines.replace('\n', " ");

    println!("log            judge      wc -w   ratio  peak memory");
    let logs = [
        ("LF", &lines, 18),
        ("LF", &lines, 35),
        ("LF", &lines, 70),
        ("CRLF", &crlf, 70),
        ("1 line", &one_line, 70),
    ];
    for (form, games, megabytes) in logs {
        write_repeated(&path, games, megabytes * 1_000_000)?;
        let mut judge = Command::new(env!("CARGO_BIN_EXE_pegline"));
        judge.arg("judge").arg(&path).stdout(Stdio::null());
        let mut wc = Command::new("wc");
        wc.arg("-w").arg(&path).env("LC_ALL", "C").stdout(Stdio::null());

        // In turns, so that a busy moment of the machine slows both.
        let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
        for _ in 0..RUNS {
            ours = ours.min(seconds(&mut judge)?);
            theirs = theirs.min(seconds(&mut wc)?);
        }
        let ratio = ours / theirs;
        let peak = peak_memory(&mut judge)?.unwrap_or_else(|| "unknown".to_owned());
        println!("{megabytes} MB {form:6} {ours:5.3} s {theirs:8.3} s {ratio:7.2}  {peak}");
    }
    Ok(())
}

/// About 2 MB of games that fill the board, most of them playing on after a win.
fn random_games() -> Result<String> {
    let params = Params::new(7, 7)?;
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut moves: Vec<_> = params.cells().map(|cell| cell.peg()).collect();
    let mut records = Vec::new();
    for _ in 0..1450 {
        moves.shuffle(&mut rng);
        records.push(Record::from_game(&Game::from_moves(params, moves.iter().copied())?, None));
    }
    let mut log = Vec::new();
    write_plain(&mut log, &records)?;
    Ok(String::from_utf8(log)?)
}

fn write_repeated(path: &Path, text: &str, bytes: usize) -> Result<()> {
    let mut file = File::create(path)?;
    for _ in 0..(bytes + text.len() / 2) / text.len() {
        file.write_all(text.as_bytes())?;
    }
    Ok(())
}

fn seconds(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    ensure!(command.status()?.success(), "{command:?} failed");
    Ok(start.elapsed().as_secs_f64())
}

/// The last high-water mark that Linux reports before the process ends.
fn peak_memory(command: &mut Command) -> Result<Option<String>> {
    let mut child = command.spawn()?;
    let mut peak = None;
    while child.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let mark = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak = mark.map(|mark| mark.trim().to_owned()).or(peak);
        thread::sleep(Duration::from_millis(2));
    }
    Ok(peak)
}
