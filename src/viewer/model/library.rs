//! Every game that the window holds: those read from logs, and those played here.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use pegline_engine::Misses;
use pegline_records::pegs::Record;
use pegline_rules::{blizzard, pegs};

use super::{Ending, Script, Stage};

/// Grows with each entry made, so entries stay in the order of their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::viewer) struct EntryId(usize);

#[derive(Clone, Debug)]
pub(in crate::viewer) enum Content {
    Pegs { record: Record, missed_wins: usize, missed_blocks: usize },
    Blizzard { game: Box<blizzard::Game>, title: Option<String> },
}

/// Where a log came from.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::viewer) enum Provenance {
    File(PathBuf),
    Text(&'static str),
    BuiltIn(&'static str),
}

#[derive(Clone, Debug)]
pub(in crate::viewer) enum Origin {
    Log(Arc<Provenance>),
    Own { saved: bool },
}

#[derive(Clone, Debug)]
pub(in crate::viewer) struct Entry {
    pub(in crate::viewer) id: EntryId,
    /// Its place in its log, or among the games played here, from 1.
    pub(in crate::viewer) number: usize,
    pub(in crate::viewer) origin: Origin,
    pub(in crate::viewer) content: Content,
}

#[derive(Default)]
pub(in crate::viewer) struct Library {
    entries: Vec<Entry>,
    made: usize,
    own_made: usize,
    revision: usize,
}

impl Content {
    pub(in crate::viewer) fn of_record(record: Record) -> Self {
        let misses = record.sound_game().map(|game| Misses::of(&game));
        let misses = misses.unwrap_or_default();
        let [missed_wins, missed_blocks] =
            [misses.all_wins(), misses.all_blocks()].map(|tally| tally.missed as usize);
        Self::Pegs { record, missed_wins, missed_blocks }
    }

    pub(super) fn of_script(script: &Script) -> Self {
        match script {
            Script::Pegs(game) => Self::of_record(Record::from_game(game, None)),
            Script::Blizzard(storm) => {
                Self::Blizzard { game: Box::new(storm.game().clone()), title: None }
            }
        }
    }

    pub(in crate::viewer) fn record(&self) -> Option<&Record> {
        match self {
            Self::Pegs { record, .. } => Some(record),
            Self::Blizzard { .. } => None,
        }
    }
}

impl Provenance {
    pub(in crate::viewer) fn name(&self) -> String {
        match self {
            Self::File(path) => file_name(path),
            Self::Text(name) | Self::BuiltIn(name) => (*name).to_owned(),
        }
    }
}

pub(in crate::viewer) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl Entry {
    pub(in crate::viewer) fn name(&self) -> String {
        let title = match &self.content {
            Content::Pegs { record, .. } => record.title(),
            Content::Blizzard { title, .. } => title.as_deref(),
        };
        match (title, &self.origin, &self.content) {
            (Some(title), ..) => pegline_records::printable(title),
            (None, Origin::Own { .. }, _) => format!("Your game {}", self.number),
            (None, Origin::Log(log), Content::Blizzard { .. }) => log.name(),
            (None, Origin::Log(_), Content::Pegs { .. }) => format!("Game {}", self.number),
        }
    }

    pub(in crate::viewer) fn is_own(&self) -> bool {
        matches!(self.origin, Origin::Own { .. })
    }

    pub(in crate::viewer) fn is_unsaved(&self) -> bool {
        matches!(self.origin, Origin::Own { saved: false })
    }

    pub(in crate::viewer) fn provenance(&self) -> Option<&Provenance> {
        match &self.origin {
            Origin::Log(provenance) => Some(provenance),
            Origin::Own { .. } => None,
        }
    }

    pub(super) fn stage(&self) -> Stage {
        let sound = if self.is_own() { Ending::Open } else { Ending::Logged };
        match &self.content {
            Content::Blizzard { game, .. } => Stage::new(self.name(), (**game).clone(), sound),
            Content::Pegs { record, .. } => {
                // A record whose header is broken has no board, and shows the usual one empty.
                let game =
                    record.game().unwrap_or_else(|| pegs::Game::new(pegs::Params::default()));
                let ending =
                    record.error().map_or(sound, |error| Ending::Broken(error.to_string()));
                Stage::new(self.name(), game, ending)
            }
        }
    }
}

impl Library {
    pub(in crate::viewer) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(in crate::viewer) fn get(&self, id: EntryId) -> Option<&Entry> {
        self.index(id).map(|index| &self.entries[index])
    }

    /// Changes whenever the entries do.
    pub(in crate::viewer) fn revision(&self) -> usize {
        self.revision
    }

    /// Adds a log's games, in place of any earlier reading of the same file.
    pub(super) fn add_log(&mut self, provenance: Provenance, games: Vec<Content>) -> Vec<EntryId> {
        if !matches!(provenance, Provenance::Text(_)) {
            self.retain(|entry| entry.provenance() != Some(&provenance));
        }
        let origin = Origin::Log(Arc::new(provenance));
        (1..)
            .zip(games)
            .map(|(number, content)| self.push(number, origin.clone(), content))
            .collect()
    }

    /// Adds a game played here, in place of its earlier state if it has one. The new id keeps a
    /// save that is still under way from counting for the newer moves.
    pub(super) fn put_own(&mut self, earlier: Option<EntryId>, content: Content) -> EntryId {
        let earlier = earlier.and_then(|id| self.index(id)).map(|index| self.entries.remove(index));
        self.own_made += usize::from(earlier.is_none());
        let number = earlier.map_or(self.own_made, |entry| entry.number);
        self.push(number, Origin::Own { saved: false }, content)
    }

    pub(super) fn mark_saved(&mut self, id: EntryId) {
        if let Some(index) = self.index(id).filter(|&index| self.entries[index].is_own()) {
            self.entries[index].origin = Origin::Own { saved: true };
            self.revision += 1;
        }
    }

    pub(super) fn retain(&mut self, keep: impl Fn(&Entry) -> bool) {
        self.entries.retain(keep);
        self.revision += 1;
    }

    fn push(&mut self, number: usize, origin: Origin, content: Content) -> EntryId {
        self.made += 1;
        self.revision += 1;
        let id = EntryId(self.made);
        self.entries.push(Entry { id, number, origin, content });
        id
    }

    fn index(&self, id: EntryId) -> Option<usize> {
        self.entries.binary_search_by_key(&id, |entry| entry.id).ok()
    }
}
