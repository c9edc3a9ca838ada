//! Each window keeps its unsaved games in a file of its own, and holds a lock beside it for as
//! long as it runs. A file whose lock is free was left by a window that has closed or was killed.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use pegline_records::pegs::Format;
use serde::{Deserialize, Serialize};

use super::versioned;
use crate::viewer::files::{read_games, write_games};
use crate::viewer::model::{Content, Model};

#[derive(Serialize, Deserialize)]
struct Contents {
    /// Each is a whole record file.
    games: Vec<String>,
}

/// A file of unsaved games that no other window will touch.
struct Claim {
    path: PathBuf,
    _lock: File,
}

pub(super) struct UnsavedGames {
    folder: PathBuf,
    own: Option<Claim>,
    /// Other windows' files, whose games are on offer.
    orphans: Vec<Claim>,
    kept: Vec<String>,
    revision: usize,
}

impl Claim {
    fn take(path: PathBuf) -> anyhow::Result<Self> {
        let lock = File::create(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, _lock: lock })
    }

    fn delete(self) {
        // A file that stays is merely offered again.
        let _ = fs::remove_file(&self.path);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

impl UnsavedGames {
    pub(super) fn open(folder: PathBuf, troubles: &mut Vec<String>) -> (Self, Vec<Content>) {
        let files = fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut paths: Vec<_> =
            files.filter(|path| path.extension().is_some_and(|ending| ending == "json")).collect();
        paths.sort();
        let (mut orphans, mut games) = (Vec::new(), Vec::new());
        for claim in paths.into_iter().filter_map(|path| Claim::take(path).ok()) {
            match read(&claim.path) {
                Ok(found) => {
                    games.extend(found);
                    orphans.push(claim);
                }
                Err(cause) => troubles.push(versioned::set_aside(&claim.path, &cause)),
            }
        }
        (Self { folder, own: None, orphans, kept: Vec::new(), revision: 0 }, games)
    }

    pub(super) fn keep(&mut self, model: &Model) -> anyhow::Result<()> {
        let revision = model.library().revision();
        if std::mem::replace(&mut self.revision, revision) != revision {
            // Should this fail, the orphans must outlive this window, restored or not.
            self.write(model)
                .inspect_err(|_| self.orphans.retain(|_| !model.recovered().is_empty()))?;
        }
        if model.recovered().is_empty() {
            self.orphans.drain(..).for_each(Claim::delete);
        }
        Ok(())
    }

    fn write(&mut self, model: &Model) -> anyhow::Result<()> {
        let mut games = Vec::new();
        for entry in model.library().entries().iter().filter(|entry| entry.is_unsaved()) {
            let mut record = Vec::new();
            write_games(&mut record, std::slice::from_ref(&entry.content))?;
            games.push(String::from_utf8(record)?);
        }
        if games.is_empty() {
            self.own.take().into_iter().for_each(Claim::delete);
        } else if games != self.kept {
            versioned::write(self.own_path()?, Contents { games: games.clone() })?;
        }
        self.kept = games;
        Ok(())
    }

    fn own_path(&mut self) -> anyhow::Result<&Path> {
        let claim = match self.own.take() {
            Some(claim) => claim,
            None => {
                let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
                let path =
                    self.folder.join(format!("{}-{}.json", now.as_nanos(), std::process::id()));
                versioned::create_folder_of(&path)?;
                Claim::take(path).map_err(|error| error.context("cannot lock its file"))?
            }
        };
        Ok(&self.own.insert(claim).path)
    }
}

fn read(path: &Path) -> anyhow::Result<Vec<Content>> {
    let mut games = Vec::new();
    for record in versioned::read(path)?.map_or_else(Vec::new, |contents: Contents| contents.games)
    {
        games.extend(read_games(record.as_bytes(), Format::default())?.games);
    }
    Ok(games)
}
