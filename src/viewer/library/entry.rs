//! One game of the library, and where it came from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use pegline_rules::pegs::{Colour, Game};
use serde::{Deserialize, Serialize};

use crate::look::Ending;
use crate::viewer::games::{Content, pegs};
use crate::viewer::stage::{EntryId, Stage};

/// The name of games that are nowhere else.
pub(crate) const PASTED: &str = "Pasted text";

/// Where a log came from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Provenance {
    File(PathBuf),
    Text(&'static str),
    BuiltIn(&'static str),
    /// Games that testers are playing now.
    Live,
}

/// Where to start in what is being opened. Both count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Goto {
    pub(crate) game: Option<usize>,
    pub(crate) turn: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Origin {
    Log(Arc<Provenance>),
    Own,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) id: EntryId,
    /// Its place in its log, or among the games played here, from 1.
    pub(crate) number: usize,
    pub(super) origin: Origin,
    pub(crate) content: Content,
    /// New with each change of the content, so that a save under way does not count for that.
    pub(crate) version: usize,
    /// The version that is in some file.
    pub(super) saved: Option<usize>,
    /// Once it is edited, its [text](Content::text) as the log has it.
    pub(super) original: Option<Arc<str>>,
    pub(super) is_removed: bool,
    /// Whether an annotated copy of it is listed in its place.
    pub(super) is_superseded: bool,
}

/// An unsaved game, as it passes from one window to the next.
#[derive(Clone, Debug)]
pub(crate) struct Kept {
    pub(crate) content: Content,
    /// `None` for a game played in the window.
    pub(crate) whence: Option<Whence>,
    /// Whether what is unsaved is that it has been taken out of its log.
    pub(crate) is_removed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Whence {
    pub(super) log: Option<PathBuf>,
    pub(super) number: usize,
    pub(crate) original: Option<String>,
}

impl Provenance {
    pub(crate) fn name(&self) -> String {
        match self {
            Self::File(path) => file_name(path),
            Self::Text(name) | Self::BuiltIn(name) => (*name).to_owned(),
            Self::Live => "Being played".to_owned(),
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
            (None, Origin::Own) => format!("Your game {}", self.number),
            (None, Origin::Log(log)) if self.content.record().is_none() => log.name(),
            (None, Origin::Log(_)) => format!("Game {}", self.number),
        }
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.saved != Some(self.version) && !self.is_removed
    }

    /// Whether it follows a table. One that the user has edited no longer does.
    pub(crate) fn is_live(&self) -> bool {
        self.provenance() == Some(&Provenance::Live) && self.saved == Some(self.version)
    }

    fn may_go_on(&self) -> bool {
        self.id.is_own || self.provenance() == Some(&Provenance::Live)
    }

    pub(super) fn is_listed(&self) -> bool {
        !self.is_removed && !self.is_superseded
    }

    pub(crate) fn whence(&self) -> Option<Whence> {
        let log = match self.provenance()? {
            // JSON cannot hold a name that is not Unicode.
            Provenance::File(path) => path.to_str().map(PathBuf::from),
            Provenance::Text(_) | Provenance::BuiltIn(_) | Provenance::Live => None,
        };
        Some(Whence {
            log,
            number: self.number,
            original: self.original.as_deref().map(Into::into),
        })
    }

    pub(crate) fn provenance(&self) -> Option<&Provenance> {
        match &self.origin {
            Origin::Log(provenance) => Some(provenance),
            Origin::Own => None,
        }
    }

    pub(crate) fn stage(&self) -> Stage {
        let record = self.content.record();
        let settled = record.and_then(|record| record.occasion().settlement).map(Ending::Settled);
        let sound = settled.unwrap_or(if self.may_go_on() { Ending::Open } else { Ending::Logged });
        let fault = record.and_then(|record| record.error());
        let ending = fault.map_or(sound, |error| Ending::Broken(error.to_string()));
        Stage::new("", self.content.script(), ending).filed_as(self.name(), self.id)
    }

    /// Paused at the end of `position`, on the line that goes on from there. The tree need not
    /// have it yet.
    pub(crate) fn along(&self, position: &Game) -> Stage {
        let (step, mut line) = (position.move_count(), Vec::from_iter(position.moves()));
        let record = self.content.record().filter(|it| it.shared_moves(&line) < step);
        let Some(record) = record else { return self.stage().at(step) };
        let (played, mut game) = (record.shared_moves(&line), position.clone());
        while let Some(&peg) = record.replies(&line).first().filter(|&&it| game.play(it).is_ok()) {
            line.push(peg);
        }
        let stage = Stage::new("", pegs::script(game), Ending::Imagined(played));
        stage.filed_as(self.name(), self.id).at(step)
    }

    /// At as much of `position` as the tree has.
    pub(super) fn near(&self, position: Option<&Game>) -> Stage {
        let both = self.content.record().zip(position);
        let Some((record, position)) = both.filter(|(it, at)| it.params() == Some(at.params()))
        else {
            return self.stage().at(usize::MAX);
        };
        let line = Vec::from_iter(position.moves());
        let known = (0..=line.len()).rfind(|&length| record.has_line(&line[..length]));
        self.along(&position.truncated(known.unwrap_or(0)))
    }

    /// `Ann – Bo  ·  2026-03-06`
    pub(super) fn people(&self) -> String {
        let Some(record) = self.content.record() else { return String::new() };
        let players = match Colour::ALL.map(|colour| record.player(colour)) {
            [None, None] => None,
            names => Some(names.map(|name| name.unwrap_or("?")).join(" – ")),
        };
        Vec::from_iter(players.as_deref().into_iter().chain(record.date())).join("  ·  ")
    }

    pub(super) fn is_broken(&self) -> bool {
        self.content.record().is_some_and(|record| !record.is_sound())
    }

    pub(super) fn result(&self) -> String {
        self.content.result(self.may_go_on())
    }

    pub(super) fn verdict(&self) -> String {
        self.content.logged().map_or_else(|| self.result(), |it| it.verdict(self.may_go_on()))
    }

    /// Where the game comes from, and what is wrong with it.
    pub(super) fn details(&self) -> String {
        let Some(log) = self.provenance() else { return "Played in this window".to_owned() };
        let Some(record) = self.content.record() else { return log.name() };
        let place = format!("Game {} of {}, from line {}", self.number, log.name(), record.line());
        let tags = record.tags().map(|(name, value)| format!("{name}: {value}"));
        let fault = record.error().or(record.warning()).map(ToString::to_string);
        let played_on = record.summary().victory().filter(|victory| victory.moves_after > 0);
        let lines = [record.title().unwrap_or_default().to_owned(), place, self.people()]
            .into_iter()
            .chain(tags.take(12))
            .chain(played_on.map(|_| "The players overlooked the end.".to_owned()))
            .chain(fault);
        Vec::from_iter(lines.filter(|line| !line.is_empty())).join("\n")
    }
}
