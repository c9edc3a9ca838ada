//! `pegline judge` on large logs of 7, 7 games, against `wc -w` on the same files.

mod support;

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use pegline_rules::pegs::Params;
use support::{peak_megabytes, random_log};

const RUNS: usize = 5;

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("log.txt");
    let lines = random_log(Params::new(7, 7)?, 1450);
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
        let peak = peak_megabytes(&mut judge.spawn()?).unwrap_or(f64::NAN);
        println!("{megabytes} MB {form:6} {ours:5.3} s {theirs:8.3} s {ratio:7.2}  {peak:.1} MB");
    }
    Ok(())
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
