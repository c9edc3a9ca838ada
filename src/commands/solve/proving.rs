//! `--proof`: runs a search that is saved as it goes.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::Context;
use pegline_engine::{Cancel, Limits, Prover, Solution};
use pegline_rules::pegs::Game;
use serde::Serialize;

use crate::disk::Target;

/// The waits between checkpoints double from the first to the longest.
const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// How far the strategy has come.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Progress {
    pub(super) complete: bool,
    pub(super) positions: usize,
}

/// `cancel` must be that of `limits`.
pub(super) fn run(
    game: &Game,
    limits: Limits,
    cancel: &Cancel,
    path: &Path,
) -> anyhow::Result<(Solution, Progress)> {
    let target = Mutex::new(Target::new(path));
    let prover = open(game.clone(), limits, path)
        .with_context(|| format!("cannot go on from {}", path.display()))?;
    let is_saved_whole = prover.is_complete();
    let save = || match is_saved_whole {
        true => Ok(()),
        false => {
            target.lock().expect("saving does not panic").write(|file| Ok(prover.write(file)?))
        }
    };
    // A file that cannot be written shows now, and not after hours of search.
    save()?;
    let (finished, finish) = mpsc::channel::<()>();
    let (solution, checkpoints) = thread::scope(|scope| {
        let saver = scope.spawn(move || {
            let mut wait = FIRST_WAIT;
            while finish.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                save().inspect_err(|_| cancel.cancel())?;
                wait = LONGEST_WAIT.min(2 * wait);
            }
            anyhow::Ok(())
        });
        let solution = prover.run();
        drop(finished);
        (solution, saver.join().expect("saving does not panic"))
    });
    checkpoints.and_then(|()| save())?;
    let progress = Progress { complete: prover.is_complete(), positions: prover.positions() };
    Ok((solution.context("cannot complete the strategy")?, progress))
}

fn open(game: Game, limits: Limits, path: &Path) -> anyhow::Result<Prover> {
    match path.metadata() {
        Ok(found) if found.is_file() && found.len() > 0 => {
            Ok(Prover::resume(game, limits, File::open(path)?)?)
        }
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
        _ => Ok(Prover::new(game, limits)),
    }
}
