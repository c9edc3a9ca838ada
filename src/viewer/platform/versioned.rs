//! JSON files that carry the version of their format.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::atomic;

/// What is kept in such a file.
pub(crate) trait Stored: Serialize + DeserializeOwned {
    /// Whoever raises it must still read the earlier ones.
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// `None` if there is no such file.
pub(crate) fn read<T: Stored>(path: &Path) -> anyhow::Result<Option<T>> {
    let bytes = match fs::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        bytes => bytes?,
    };
    // Editors on Windows add a byte-order mark.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let Versioned { version, content } =
        serde_json::from_slice::<Versioned<serde_json::Value>>(json)?;
    ensure!(
        version == T::VERSION,
        "it has format version {version}, and this Pegline reads {}",
        T::VERSION
    );
    Ok(Some(T::deserialize(content)?))
}

pub(crate) fn write<T: Stored>(path: &Path, content: T) -> anyhow::Result<()> {
    create_folder_of(path)?;
    atomic::write(path, |file| {
        Ok(serde_json::to_writer_pretty(file, &Versioned { version: T::VERSION, content })?)
    })
}

pub(crate) fn create_folder_of(path: &Path) -> anyhow::Result<()> {
    path.parent().map_or(Ok(()), |folder| {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))
    })
}

/// Renames a file that cannot be read, so that nothing overwrites it, and words the notice.
pub(crate) fn set_aside(path: &Path, cause: &anyhow::Error) -> String {
    let free = (1..)
        .map(|number| path.with_extension(format!("damaged-{number}")))
        .find(|name| !name.exists());
    let fate = match free.filter(|name| fs::rename(path, name).is_ok()) {
        Some(name) => format!("It was set aside as {}", name.display()),
        None => "It could not be set aside".to_owned(),
    };
    format!("{} cannot be read: {cause:#}. {fate}.", path.display())
}
