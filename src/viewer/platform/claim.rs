//! A window holds a lock beside each of its files for as long as it runs. A file whose lock is free
//! was left by a window that has closed or was killed.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::versioned;

/// A file that no other window will touch.
pub(crate) struct Claim {
    pub(crate) path: PathBuf,
    _lock: File,
}

impl Claim {
    /// A name of this window's own.
    pub(crate) fn fresh(folder: &Path) -> anyhow::Result<Self> {
        let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
        let path = folder.join(format!("{}-{}.json", now.as_nanos(), std::process::id()));
        versioned::create_folder_of(&path)?;
        Self::take(path).context("cannot lock its file")
    }

    /// The files that other windows have left, oldest first.
    pub(crate) fn orphans(folder: &Path) -> impl Iterator<Item = Self> {
        let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut paths: Vec<_> =
            files.filter(|path| path.extension().is_some_and(|ending| ending == "json")).collect();
        paths.sort();
        paths.into_iter().filter_map(|path| Self::take(path).ok())
    }

    fn take(path: PathBuf) -> anyhow::Result<Self> {
        let lock = File::create(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, _lock: lock })
    }

    pub(crate) fn delete(self) {
        // A file that stays is merely offered again.
        let _ = fs::remove_file(&self.path);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}
