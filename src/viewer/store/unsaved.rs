//! Each window keeps its unsaved games and study in a file of its own.

use std::path::{Path, PathBuf};

use pegline_lab::Study;
use serde::{Deserialize, Serialize};

use crate::viewer::files::{read_games, write_games};
use crate::viewer::model::{Comparison, Model, Unsaved};
use crate::viewer::platform::claim::Claim;
use crate::viewer::platform::versioned::{self, Stored};

/// Each text is a whole file, as saving would write it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Contents {
    games: Vec<String>,
    study: Option<String>,
}

impl Stored for Contents {
    const VERSION: u32 = 1;
}

pub(super) struct UnsavedWork {
    folder: PathBuf,
    own: Option<Claim>,
    /// Other windows' files, whose work is on offer.
    orphans: Vec<Claim>,
    written: Contents,
    /// The library's revision and the unsaved study, when they were last looked at.
    revision: usize,
    study: Option<Study>,
}

impl UnsavedWork {
    pub(super) fn open(folder: PathBuf, troubles: &mut Vec<String>) -> (Self, Unsaved) {
        let (mut orphans, mut offer) = (Vec::new(), Unsaved::default());
        for claim in Claim::orphans(&folder) {
            match read(&claim.path) {
                // A window holds one study, so a second waits for the next start.
                Ok(Unsaved { study: Some(_), .. }) if offer.study.is_some() => {}
                Ok(Unsaved { games, study }) => {
                    offer.games.extend(games);
                    offer.study = offer.study.or(study);
                    orphans.push(claim);
                }
                Err(cause) => troubles.push(versioned::set_aside(&claim.path, &cause)),
            }
        }
        let written = Contents::default();
        (Self { folder, own: None, orphans, written, revision: 0, study: None }, offer)
    }

    pub(super) fn keep(&mut self, model: &Model) -> anyhow::Result<()> {
        let (revision, comparison) = (model.library().revision(), model.comparison());
        if revision != self.revision || self.has_changed(comparison) {
            (self.revision, self.study) = (revision, comparison.unsaved().cloned());
            // Should this fail, the orphans must outlive this window, restored or not.
            self.write(model)
                .inspect_err(|_| self.orphans.retain(|_| !model.recovered().is_empty()))?;
        }
        if model.recovered().is_empty() {
            self.orphans.drain(..).for_each(Claim::delete);
        }
        Ok(())
    }

    /// The figures of a running study change too often to write each time; they wait for its end.
    fn has_changed(&self, comparison: &Comparison) -> bool {
        match (self.study.as_ref(), comparison.unsaved()) {
            (Some(old), Some(new)) if comparison.progress.is_some() => old.slides != new.slides,
            (old, new) => old != new,
        }
    }

    fn write(&mut self, model: &Model) -> anyhow::Result<()> {
        let study = self.study.as_ref().map(Study::to_json);
        let mut contents = Contents { games: Vec::new(), study };
        for entry in model.library().entries().iter().filter(|entry| entry.is_unsaved()) {
            let mut record = Vec::new();
            write_games(&mut record, std::slice::from_ref(&entry.content))?;
            contents.games.push(String::from_utf8(record)?);
        }
        if contents == Contents::default() {
            self.own.take().into_iter().for_each(Claim::delete);
        } else if contents != self.written {
            let claim = self.own.take().map_or_else(|| Claim::fresh(&self.folder), Ok)?;
            versioned::write(&self.own.insert(claim).path, contents.clone())?;
        }
        self.written = contents;
        Ok(())
    }
}

fn read(path: &Path) -> anyhow::Result<Unsaved> {
    let Contents { games: records, study } = versioned::read(path)?.unwrap_or_default();
    let mut games = Vec::new();
    for record in records {
        games.extend(read_games(record.as_bytes())?.games);
    }
    Ok(Unsaved { games, study: study.map(Study::from_json).transpose()? })
}
