//! What can be opened, and what it turns out to hold.

use std::path::PathBuf;
use std::sync::Arc;

use pegline_lab::Study;
use pegline_records::pegs::Format;
use pegline_records::{Losses, ReadError};

use super::{Content, Provenance};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    File(PathBuf),
    Text { name: &'static str, bytes: Arc<[u8]> },
    Figures,
    BlizzardExample,
}

/// Where to start in what is being opened. Both count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Goto {
    pub(crate) game: Option<usize>,
    pub(crate) turn: Option<usize>,
}

pub(in crate::viewer) struct Loaded {
    pub(in crate::viewer) source: Source,
    pub(in crate::viewer) document: anyhow::Result<Document>,
}

pub(in crate::viewer) enum Document {
    Games(Games),
    Study(Box<Study>),
}

pub(in crate::viewer) struct Games {
    pub(in crate::viewer) games: Vec<Content>,
    pub(in crate::viewer) warnings: Vec<String>,
    /// What writing the games again would leave out.
    pub(in crate::viewer) losses: Losses,
}

impl Source {
    pub(in crate::viewer) fn pasted(text: &str) -> Self {
        Self::Text { name: "Pasted text", bytes: text.as_bytes().into() }
    }

    pub(in crate::viewer) fn provenance(&self) -> Provenance {
        match self {
            Self::File(path) => Provenance::File(path.clone()),
            Self::Text { name, .. } => Provenance::Text(name),
            Self::Figures => Provenance::BuiltIn("Figures"),
            Self::BlizzardExample => Provenance::BuiltIn("Blizzard example"),
        }
    }
}

impl Loaded {
    /// The way of reading that would fit, if this one did not.
    pub(super) fn better_format(&self, tried: Format) -> Option<Format> {
        match self.document.as_ref().err()?.downcast_ref()? {
            ReadError::WrongNotation { fits } => Some(Format { notation: *fits, ..tried }),
            _ => None,
        }
    }
}
