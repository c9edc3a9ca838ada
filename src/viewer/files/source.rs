//! What can be opened, and how.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use pegline_records::pegs::{Format, Notation};
use pegline_rules::pegs::Params;
use serde::{Deserialize, Serialize};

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

/// A file that was opened or saved, and the way to read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "WrittenRecent", try_from = "WrittenRecent")]
pub(crate) struct Recent {
    pub(crate) path: PathBuf,
    pub(crate) format: Format,
}

#[derive(Serialize, Deserialize)]
struct WrittenRecent {
    path: PathBuf,
    notation: String,
    n: usize,
    m: usize,
}

impl From<Recent> for WrittenRecent {
    fn from(Recent { path, format: Format { notation, params } }: Recent) -> Self {
        Self { path, notation: notation.to_string(), n: params.n(), m: params.m() }
    }
}

impl TryFrom<WrittenRecent> for Recent {
    type Error = anyhow::Error;

    fn try_from(WrittenRecent { path, notation, n, m }: WrittenRecent) -> anyhow::Result<Self> {
        let notation =
            Notation::named(&notation).with_context(|| format!("{notation:?} is no notation"))?;
        Ok(Self { path, format: Format { notation, params: Params::new(n, m)? } })
    }
}
