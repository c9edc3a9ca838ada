//! Writes games, pictures, studies and reports.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use pegline_records::pegs::{Format, write_plain};

use super::{Progress, read_games};
use crate::atomic;
use crate::look::PictureFormat;
use crate::viewer::model::{Content, EntryId, Output, Payload, counted, file_name};

/// Returns the entries that are now saved.
pub(super) fn payload(
    payload: Payload,
    output: Output,
    path: &Path,
    progress: &Progress,
) -> anyhow::Result<Vec<EntryId>> {
    match payload {
        Payload::Games(games, saved) => {
            atomic::write(path, |file| Ok(write_games(file, &games)?))?;
            return Ok(saved);
        }
        Payload::Text(text) => atomic::write(path, |file| Ok(file.write_all(text.as_bytes())?))?,
        Payload::Picture(game, flags) => {
            let format =
                if let Output::Picture(format, _) = output { format } else { PictureFormat::Png };
            atomic::write(path, |file| render(game, &flags, format, file, progress))?;
        }
    }
    Ok(Vec::new())
}

/// Peg games in the plain format, or one Blizzard game.
pub(in crate::viewer) fn write_games(out: impl Write, games: &[Content]) -> io::Result<()> {
    match games {
        [Content::Blizzard { game, .. }] => pegline_records::blizzard::write(out, game),
        _ => write_plain(out, games.iter().filter_map(Content::record)).map(drop),
    }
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

/// Runs `pegline render` in a scratch folder. A process of its own has its own graphics device, so
/// the window stays live, and can be ended at any moment without leaving a file behind.
fn render(
    game: Content,
    flags: &[String],
    format: PictureFormat,
    out: &mut dyn Write,
    progress: &Progress,
) -> anyhow::Result<()> {
    let scratch = tempfile::tempdir()?;
    let [record, log] = ["game.txt", "errors.txt"].map(|name| scratch.path().join(name));
    let picture = scratch.path().join("picture").with_extension(format.extension());
    let mut command = Command::new(std::env::current_exe()?);
    command.arg("render").args(flags).arg("--print-progress").arg("-o").arg(&picture);
    match game
        .record()
        .filter(|record| record.moves().is_empty())
        .and_then(|record| record.params())
    {
        Some(empty) => command.args([format!("-n{}", empty.n()), format!("-m{}", empty.m())]),
        None => {
            write_games(File::create(&record)?, &[game])?;
            command.arg(&record)
        }
    };

    let mut child = command
        .stdout(Stdio::piped())
        .stderr(File::create(&log)?)
        .spawn()
        .context("cannot start the renderer")?;
    for line in child
        .stdout
        .take()
        .into_iter()
        .flat_map(|out| BufReader::new(out).lines())
        .map_while(Result::ok)
    {
        if progress.cancel.is_cancelled() {
            child.kill()?;
        }
        (progress.report)(line.parse().unwrap_or_default());
    }
    ensure!(
        child.wait()?.success(),
        "{}",
        std::fs::read_to_string(log)?.trim().lines().last().unwrap_or("the renderer was stopped")
    );
    io::copy(&mut File::open(picture)?, out)?;
    Ok(())
}
