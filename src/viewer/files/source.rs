//! What can be opened, and how.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, bail};

use crate::examples;
use crate::viewer::library::{PASTED, Provenance};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    File(PathBuf),
    Text { name: &'static str, bytes: Arc<[u8]> },
    Figures,
    BlizzardExample,
}

impl Source {
    pub(crate) fn pasted(text: &str) -> Self {
        Self::Text { name: PASTED, bytes: text.as_bytes().into() }
    }

    pub(super) fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// Its bytes, and how many they are.
    pub(super) fn open(&self) -> anyhow::Result<(Box<dyn Read + '_>, u64)> {
        let bytes = match self {
            Self::File(path) if path.is_dir() => bail!("it is a folder"),
            Self::File(path) => {
                let file = File::open(path).with_context(|| path.display().to_string())?;
                let length = file.metadata()?.len();
                return Ok((Box::new(file), length));
            }
            Self::Text { bytes, .. } => bytes,
            Self::Figures => examples::FIGURES.as_bytes(),
            Self::BlizzardExample => examples::BLIZZARD.as_bytes(),
        };
        Ok((Box::new(bytes), bytes.len() as u64))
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
