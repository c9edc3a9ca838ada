//! A game of either kind as it is listed and saved.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use pegline_records::pegs::{Record, write_plain};
use pegline_rules::counted;
use pegline_rules::pegs::Colour;

use super::blizzard::{self, Storm};
use super::pegs::{self, Logged};
use crate::viewer::stage::Script;

#[derive(Clone, Debug)]
pub(crate) enum Content {
    Pegs(Logged),
    Blizzard { game: Box<pegline_rules::blizzard::Game>, title: Option<String>, seed: Option<u32> },
}

impl From<Record> for Content {
    fn from(record: Record) -> Self {
        Self::Pegs(Logged::new(record))
    }
}

impl Content {
    pub(crate) fn of(script: &dyn Script) -> Self {
        match (pegs::game(script), blizzard::storm(script)) {
            (Some(game), _) => Record::from_game(game, None).into(),
            (_, Some(storm)) => Self::Blizzard {
                game: Box::new(storm.game().clone()),
                title: None,
                seed: storm.seed(),
            },
            _ => unreachable!("every script is one of these games"),
        }
    }

    /// The same game with the turns of `script`. What is written on it stays, and so do turns that
    /// were taken back, if anything could be about them.
    pub(crate) fn played_on(&self, script: &dyn Script) -> Self {
        let Some((record, game)) = self.record().zip(pegs::game(script)) else {
            return Self::of(script);
        };
        let mut played = record.with_main_line(game);
        played.set_swapped(game.is_swapped());
        if !self.is_annotated() {
            let dropped = record.moves().get(..played.shared_moves(record.moves()) + 1);
            played.remove_line(dropped.unwrap_or_default());
        }
        played.into()
    }

    /// Whether it has notes or variations.
    pub(crate) fn is_annotated(&self) -> bool {
        self.record().is_some_and(|record| {
            let has_variations = |after| !record.variations_after(after).is_empty();
            record.notes().next().is_some() || (0..=record.moves().len()).any(has_variations)
        })
    }

    /// Whether a list would show the same of both.
    pub(crate) fn lists_as(&self, other: &Self) -> bool {
        let is_annotated = other.is_annotated();
        self.record().zip(other.record()).is_some_and(|(own, other)| {
            (own.summary(), own.params(), own.moves())
                == (other.summary(), other.params(), other.moves())
                && (own.title(), own.date()) == (other.title(), other.date())
                && Colour::ALL.into_iter().all(|it| own.player(it) == other.player(it))
                && own.note_texts().eq(other.note_texts())
                && self.is_annotated() == is_annotated
        })
    }

    /// All of it, as a file that reads back.
    pub(crate) fn text(&self) -> String {
        if let Self::Pegs(logged) = self {
            return logged.record.to_pegs();
        }
        let mut bytes = Vec::new();
        self.write(&mut bytes).expect("writing to memory cannot fail");
        String::from_utf8_lossy(&bytes).into_owned()
    }

    pub(crate) fn script(&self) -> Arc<dyn Script> {
        match self {
            Self::Pegs(logged) => pegs::script(logged.game()),
            Self::Blizzard { game, seed, .. } => Arc::new(Storm::new((**game).clone(), *seed)),
        }
    }

    /// What the table's columns are about, in a game that comes in logs.
    pub(crate) fn logged(&self) -> Option<&Logged> {
        match self {
            Self::Pegs(logged) => Some(logged),
            Self::Blizzard { .. } => None,
        }
    }

    pub(crate) fn record(&self) -> Option<&Record> {
        self.logged().map(|logged| &logged.record)
    }

    pub(crate) fn title(&self) -> Option<&str> {
        match self {
            Self::Pegs(logged) => logged.record.title(),
            Self::Blizzard { title, .. } => title.as_deref(),
        }
    }

    /// The board and the length.
    pub(crate) fn facts(&self) -> String {
        match self {
            Self::Pegs(logged) => logged.facts(),
            Self::Blizzard { game, .. } => counted(game.spells().len(), "spell"),
        }
    }

    pub(crate) fn result(&self, is_own: bool) -> String {
        match self {
            Self::Pegs(logged) => logged.result(is_own).to_owned(),
            Self::Blizzard { game, .. } => format!("Blizzard, score {}", game.score()),
        }
    }

    /// In its game's plain format.
    pub(crate) fn write(&self, out: impl Write) -> io::Result<()> {
        match self {
            Self::Pegs(logged) => write_plain(out, [&logged.record]).map(drop),
            Self::Blizzard { game, .. } => pegline_records::blizzard::write(out, game),
        }
    }

    /// How `pegline render` is told of the game. It may be written to `file` for that.
    pub(crate) fn render_arguments(mut self, file: &Path) -> io::Result<Vec<OsString>> {
        // A record needs at least one turn.
        match &mut self {
            Self::Pegs(Logged { record, .. }) if record.moves().is_empty() => {
                let params = record.params().unwrap_or_default();
                return Ok(vec![format!("--board={}", params.name()).into()]);
            }
            Self::Blizzard { game, .. } if game.spells().is_empty() => {
                game.cast(game.board().best_spell()).map_err(io::Error::other)?;
            }
            _ => {}
        }
        self.write(File::create(file)?)?;
        Ok(vec![file.into()])
    }
}
