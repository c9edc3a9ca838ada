//! What can be opened, and how.

use std::path::PathBuf;
use std::sync::Arc;

use crate::viewer::library::Provenance;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    File(PathBuf),
    Text { name: &'static str, bytes: Arc<[u8]> },
    Figures,
    BlizzardExample,
}

impl Source {
    pub(crate) fn pasted(text: &str) -> Self {
        Self::Text { name: "Pasted text", bytes: text.as_bytes().into() }
    }

    pub(crate) fn provenance(&self) -> Provenance {
        match self {
            Self::File(path) => Provenance::File(path.clone()),
            Self::Text { name, .. } => Provenance::Text(name),
            Self::Figures => Provenance::BuiltIn("Figures"),
            Self::BlizzardExample => Provenance::BuiltIn("Blizzard example"),
        }
    }
}
