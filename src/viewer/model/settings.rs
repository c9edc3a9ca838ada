//! What is kept from one start to the next.

use std::path::PathBuf;

use anyhow::Context;
use pegline_records::pegs::{Format, Notation};
use pegline_rules::pegs::Params;
use serde::{Deserialize, Serialize};

use crate::look::{Overlays, Quality};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::viewer) struct Settings {
    pub(in crate::viewer) recent: Vec<Recent>,
    pub(in crate::viewer) overlays: Overlays,
    pub(in crate::viewer) speed: f32,
    pub(in crate::viewer) quality: Quality,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            recent: Vec::new(),
            overlays: Overlays::default(),
            speed: 1.0,
            quality: Quality::Auto,
        }
    }
}

/// A file that was opened or saved, and the way to read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "WrittenRecent", try_from = "WrittenRecent")]
pub(in crate::viewer) struct Recent {
    pub(in crate::viewer) path: PathBuf,
    pub(in crate::viewer) format: Format,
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
