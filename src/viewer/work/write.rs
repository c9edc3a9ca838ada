//! Writes games, pictures, studies and reports.

use std::fs::File;
use std::path::Path;

use super::{TaskProgress, export};
use crate::atomic;
use crate::viewer::files::{read_games, write_games};
use crate::viewer::model::{Payload, counted, file_name};

pub(super) fn payload(
    payload: &Payload,
    path: &Path,
    progress: &TaskProgress,
) -> anyhow::Result<()> {
    atomic::write(path, |file| match payload {
        Payload::Games(games, _) => Ok(write_games(file, games)?),
        Payload::Picture(snapshot) => export::render(snapshot, file, progress),
        Payload::Study(study) => Ok(file.write_all(study.to_json().as_bytes())?),
        Payload::Report(study) => Ok(file.write_all(pegline_report::report(study).as_bytes())?),
    })
}

/// Says what replacing the file would lose.
pub(super) fn overwrite_warning(path: &Path) -> String {
    let name = file_name(path);
    let Some(log) = File::open(path).ok().and_then(|file| read_games(file).ok()) else {
        return format!("{name} already exists. Replacing it loses what it holds now.");
    };
    let loss = format!(
        "{name} holds {}, and only what you save now would be left.",
        counted(log.games.len(), "game")
    );
    if log.losses.is_empty() {
        return loss;
    }
    format!("{loss} A saved record has no place for its {}.", log.losses)
}
