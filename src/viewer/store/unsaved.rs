//! Each window keeps its unsaved games and study in a file of its own.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use pegline_lab::Study;
use pegline_records::pegs::Record;
use pegline_stored::{Migration, Stored};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::viewer::compare::Comparison;
use crate::viewer::games::{self, Content, Games};
use crate::viewer::library::{Entry, Kept, Library, Whence};
use crate::viewer::platform::claim::Claim;
use crate::viewer::platform::versioned;
use crate::viewer::recovery::Unsaved;
use crate::viewer::session::States;

/// The figures of a running study change too often to write each time.
const RUNNING_INTERVAL: Duration = Duration::from_secs(20);

/// Each text is a whole file, as saving would write it.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Contents {
    games: Vec<Game>,
    study: Option<String>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Game {
    text: String,
    from: Option<Whence>,
    #[serde(default)]
    is_removed: bool,
    #[serde(default)]
    is_undecoded: bool,
}

impl Stored for Contents {
    const KIND: &str = "unsaved work";
    const MIGRATIONS: &[Migration] = &[wrap_the_games, respell_the_originals];
}

/// Version 1 had only games played in the window, each a bare text.
fn wrap_the_games(mut contents: Value) -> Result<Value, String> {
    for game in contents.get_mut("games").and_then(Value::as_array_mut).into_iter().flatten() {
        *game = json!({"text": game.take()});
    }
    Ok(contents)
}

/// An edit finds its game by its text, which version 2 spelled otherwise on walls.
fn respell_the_originals(mut contents: Value) -> Result<Value, String> {
    for game in contents.get_mut("games").and_then(Value::as_array_mut).into_iter().flatten() {
        if let Some(Value::String(text)) = game.pointer_mut("/from/original")
            && let Ok(Games { games, .. }) = games::read_whole(text.as_bytes())
            && let [game] = &games[..]
            && game.record().and_then(Record::params).is_some_and(|board| board.depth() == 1)
        {
            *text = game.text();
        }
    }
    Ok(contents)
}

pub(super) struct UnsavedWork {
    folder: PathBuf,
    own: Option<Claim>,
    /// Other windows' files, whose work is on offer.
    orphans: Vec<Claim>,
    /// The one whose study this window has opened.
    resumed: Option<PathBuf>,
    written: Contents,
    /// The library's revision and the unsaved study, when they were last looked at.
    revision: usize,
    study: Option<Study>,
    looked: Instant,
    is_waiting: bool,
}

impl UnsavedWork {
    /// Also gives the latest study, to go on with, and the other work, to offer.
    pub(super) fn open(
        folder: PathBuf,
        troubles: &mut Vec<String>,
    ) -> (Self, Option<Study>, Unsaved) {
        let (mut orphans, mut last, mut offer) = (Vec::new(), None, Unsaved::default());
        for claim in Vec::from_iter(Claim::orphans(&folder)).into_iter().rev() {
            match read(&claim.path) {
                // A window holds one study and offers one, so a third waits for the next start.
                Ok(Unsaved { study: Some(_), .. }) if offer.study.is_some() => {}
                Ok(Unsaved { games, study }) => {
                    offer.games.splice(..0, games);
                    match last {
                        None => last = study.map(|study| (claim.path.clone(), study)),
                        Some(_) => offer.study = offer.study.or(study),
                    }
                    orphans.push(claim);
                }
                Err(cause) => troubles.push(versioned::set_aside(&claim.path, &cause)),
            }
        }
        let (resumed, last) = last.unzip();
        let (own, written, revision, study, is_waiting) = Default::default();
        let looked = Instant::now();
        (
            Self { folder, own, orphans, resumed, written, revision, study, looked, is_waiting },
            last,
            offer,
        )
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// A changed study is written once it has been `quiet` for so long.
    pub(super) fn keep(&mut self, states: &States, quiet: Duration) -> anyhow::Result<()> {
        let States { library, comparison, recovery, .. } = states;
        let (revision, is_answered) = (library.revision(), recovery.on_offer().is_empty());
        if self.has_changed(comparison) {
            (self.study, self.looked) = (comparison.unsaved().cloned(), Instant::now());
            self.is_waiting = true;
        }
        if revision != self.revision || self.is_waiting && self.looked.elapsed() >= quiet {
            (self.revision, self.is_waiting) = (revision, false);
            // Should this fail, the orphans must outlive this window, restored or not.
            self.write(library).inspect_err(|_| {
                self.orphans.retain(|it| !is_answered && Some(&it.path) != self.resumed.as_ref());
                self.resumed = None;
            })?;
        }
        match (self.is_waiting, is_answered) {
            (true, _) => {}
            (false, true) => self.orphans.drain(..).for_each(Claim::delete),
            (false, false) => self.resumed.take().as_deref().map_or(Ok(()), take_study_from)?,
        }
        self.resumed.take_if(|_| self.orphans.is_empty());
        Ok(())
    }

    fn has_changed(&self, comparison: &Comparison) -> bool {
        match (self.study.as_ref(), comparison.unsaved()) {
            (Some(old), Some(new))
                if comparison.is_running() && self.looked.elapsed() < RUNNING_INTERVAL =>
            {
                !old.has_choices_of(new)
            }
            (old, new) => old != new,
        }
    }

    fn write(&mut self, library: &Library) -> anyhow::Result<()> {
        let study = self.study.as_ref().map(Study::to_json);
        let game = |(entry, is_removed): (&Entry, bool)| {
            let is_undecoded = entry.content.record().is_some_and(Record::is_undecoded);
            Game { text: entry.content.text(), from: entry.whence(), is_removed, is_undecoded }
        };
        let contents = Contents { games: library.unsaved().map(game).collect(), study };
        if contents == Contents::default() {
            self.own.take().into_iter().for_each(Claim::delete);
        } else if contents != self.written {
            let claim = self.own.take().map_or_else(|| Claim::fresh(&self.folder), Ok)?;
            versioned::write(&self.own.insert(claim).path, &contents)?;
        }
        self.written = contents;
        Ok(())
    }
}

fn read(path: &Path) -> anyhow::Result<Unsaved> {
    let Contents { games: records, study } = versioned::read(path)?.unwrap_or_default();
    let mut games = Vec::new();
    for Game { text, from, is_removed, is_undecoded } in records {
        for mut content in games::read_whole(text.as_bytes())?.games {
            if let (Content::Pegs(logged), true) = (&mut content, is_undecoded) {
                logged.record.mark_undecoded();
            }
            games.push(Kept { content, whence: from.clone(), is_removed });
        }
    }
    Ok(Unsaved { games, study: study.map(Study::from_json).transpose()? })
}

/// Its games are still on offer, but its study would be an older copy of this window's.
fn take_study_from(path: &Path) -> anyhow::Result<()> {
    let contents: Contents = versioned::read(path)?.unwrap_or_default();
    versioned::write(path, &Contents { study: None, ..contents })
}
