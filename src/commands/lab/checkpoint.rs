//! The file in which a study is kept while it is played, so that a kill loses little.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::ensure;
use pegline_lab::Study;

use crate::atomic;
use crate::commands::overwriting::rehearse_writing;

const INTERVAL: Duration = Duration::from_secs(10);

pub(super) struct Checkpoint {
    path: PathBuf,
    /// Whether it spares an older file until the new study is finished.
    is_stand_in: bool,
    written: Option<Instant>,
}

impl Checkpoint {
    /// The file that the study came from.
    pub(super) fn in_place(path: &Path) -> anyhow::Result<Self> {
        rehearse_writing(path)?;
        Ok(Self { path: path.to_owned(), is_stand_in: false, written: None })
    }

    /// The file that the study is for, or one beside it if that has something to lose.
    pub(super) fn for_output(path: &Path) -> anyhow::Result<Self> {
        if !path.metadata().is_ok_and(|file| file.len() > 0) {
            return Self::in_place(path);
        }
        let beside = path.with_extension("unfinished.json");
        ensure!(
            !beside.exists(),
            "{} holds an unfinished study: carry on with --resume, or remove it",
            beside.display()
        );
        Ok(Self { is_stand_in: true, ..Self::in_place(&beside)? })
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn is_stand_in(&self) -> bool {
        self.is_stand_in
    }

    /// A failure here must not end the study. If it lasts, the final write reports it.
    pub(super) fn keep_if_due(&mut self, study: &Study) {
        if self.written.is_none_or(|time| time.elapsed() >= INTERVAL) {
            _ = self.keep(study);
            self.written = Some(Instant::now());
        }
    }

    pub(super) fn keep(&self, study: &Study) -> anyhow::Result<()> {
        atomic::write(&self.path, |file| Ok(file.write_all(study.to_json().as_bytes())?))
    }

    /// For when the output holds the finished study.
    pub(super) fn retire(self) {
        if self.is_stand_in {
            _ = fs::remove_file(self.path);
        }
    }
}
