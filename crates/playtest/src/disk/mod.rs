//! The two files of an evening. The journal has every event, and the log the games that are over.

mod journal;
mod log;

use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

pub(crate) use self::journal::Journal;
pub use self::journal::journal_of;
pub(crate) use self::log::Log;
use crate::limits;

/// Why an evening cannot start, or cannot be saved.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file cannot be read or written.
    #[error("{}: {cause}", path.display())]
    File {
        /// The log or the journal.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// The address is taken, or not this machine's.
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    /// There are none, or too many.
    #[error("an evening needs 1 to {} boards", limits::BOARDS)]
    Boards,
}

impl Error {
    fn of(path: &Path, cause: impl ToString) -> Self {
        Self::File { path: path.to_owned(), cause: cause.to_string() }
    }
}

/// A new file outlasts a power cut only once its folder is on disk too. Not every system can ask that.
fn sync_folder_of(path: &Path) {
    let folder =
        std::path::absolute(path).ok().and_then(|it| std::fs::File::open(it.parent()?).ok());
    _ = folder.map(|it| it.sync_all());
}
