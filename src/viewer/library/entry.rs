//! One game of the library, and where it came from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use pegline_records::pegs::Verdict;

use crate::look::Ending;
use crate::viewer::games::Content;
use crate::viewer::stage::{EntryId, Stage};

/// Where a log came from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Provenance {
    File(PathBuf),
    Text(&'static str),
    BuiltIn(&'static str),
}

/// Where to start in what is being opened. Both count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Goto {
    pub(crate) game: Option<usize>,
    pub(crate) turn: Option<usize>,
}

#[derive(Clone, Debug)]
pub(super) enum Origin {
    Log(Arc<Provenance>),
    Own { saved: bool },
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) id: EntryId,
    /// Its place in its log, or among the games played here, from 1.
    pub(crate) number: usize,
    pub(super) origin: Origin,
    pub(crate) content: Content,
}

impl Provenance {
    pub(crate) fn name(&self) -> String {
        match self {
            Self::File(path) => file_name(path),
            Self::Text(name) | Self::BuiltIn(name) => (*name).to_owned(),
        }
    }
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl Entry {
    pub(crate) fn name(&self) -> String {
        match (self.content.title(), &self.origin) {
            (Some(title), _) => pegline_records::printable(title),
            (None, Origin::Own { .. }) => format!("Your game {}", self.number),
            (None, Origin::Log(log)) if self.content.record().is_none() => log.name(),
            (None, Origin::Log(_)) => format!("Game {}", self.number),
        }
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        matches!(self.origin, Origin::Own { saved: false })
    }

    pub(crate) fn provenance(&self) -> Option<&Provenance> {
        match &self.origin {
            Origin::Log(provenance) => Some(provenance),
            Origin::Own { .. } => None,
        }
    }

    pub(crate) fn stage(&self) -> Stage {
        let sound = if self.id.is_own { Ending::Open } else { Ending::Logged };
        let fault = self.content.record().and_then(|record| record.error());
        let ending = fault.map_or(sound, |error| Ending::Broken(error.to_string()));
        Stage::new("", self.content.script(), ending).filed_as(self.name(), self.id)
    }

    pub(super) fn is_broken(&self) -> bool {
        self.content.record().is_some_and(|record| !record.is_sound())
    }

    pub(super) fn result(&self) -> String {
        self.content.result(self.id.is_own)
    }

    pub(super) fn verdict(&self) -> String {
        match self.content.record().map(|record| (record.summary().verdict, record.error())) {
            Some((Verdict::Won(victory), _)) => {
                format!("{} on move {}", self.result(), victory.move_number)
            }
            Some((_, Some(error))) => format!("Invalid: {}", error.cause()),
            _ => self.result(),
        }
    }

    /// Where the game comes from, and what is wrong with it.
    pub(super) fn details(&self) -> String {
        let Some(log) = self.provenance() else { return "Played in this window".to_owned() };
        let Some(record) = self.content.record() else { return log.name() };
        let place = format!(
            "{}\nGame {} of {}, from line {}",
            self.name(),
            self.number,
            log.name(),
            record.line()
        );
        record
            .error()
            .or(record.warning())
            .map_or(place.clone(), |fault| format!("{place}\n{fault}"))
    }
}
