//! Writes games, pictures, studies and reports.

use std::fs::File;
use std::path::Path;

use pegline_records::pegs::Format;

use super::{Progress, export};
use crate::atomic;
use crate::viewer::files::{read_games, write_games};
use crate::viewer::model::{EntryId, Payload, counted, file_name};

/// Returns the entries that are now saved.
pub(super) fn payload(
    payload: Payload,
    path: &Path,
    progress: &Progress,
) -> anyhow::Result<Vec<EntryId>> {
    atomic::write(path, |file| match &payload {
        Payload::Games(games, _) => Ok(write_games(file, games)?),
        Payload::Text(text) => Ok(file.write_all(text.as_bytes())?),
        Payload::Picture(snapshot) => export::render(snapshot, file, progress),
    })?;
    Ok(if let Payload::Games(_, saved) = payload { saved } else { Vec::new() })
}

/// Says what replacing the file would lose.
pub(super) fn overwrite_warning(path: &Path) -> String {
    let name = file_name(path);
    let Some(log) = File::open(path).ok().and_then(|file| read_games(file, Format::default()).ok())
    else {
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
