//! The viewer's own files, which pass through the chain of migrations.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::Context;
use pegline_stored::{Stored, stamped};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::disk;

/// `None` if there is no such file.
pub(crate) fn read<T: Stored + DeserializeOwned>(path: &Path) -> anyhow::Result<Option<T>> {
    let bytes = match fs::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        bytes => bytes?,
    };
    Ok(Some(pegline_stored::from_json(&bytes)?))
}

pub(crate) fn write(path: &Path, content: &(impl Stored + Serialize)) -> anyhow::Result<()> {
    create_folder_of(path)?;
    disk::write(path, |file| Ok(serde_json::to_writer_pretty(file, &stamped(content))?))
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
