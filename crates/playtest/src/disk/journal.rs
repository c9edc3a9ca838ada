//! `LOG.pegs.evening`: a header, and then an event a line.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};

use pegline_stored::{Stored, from_json, stamped};
use serde::{Deserialize, Serialize};

use super::{Error, sync_folder_of};
use crate::evening::{Evening, Event, Moment};
use crate::link::new_secret;

pub(crate) struct Journal {
    path: PathBuf,
    file: File,
    /// Both in bytes.
    written: AtomicU64,
    synced: AtomicU64,
    syncing: Mutex<()>,
    /// After a failed sync the system may have dropped what was written, so nothing more is taken.
    failure: OnceLock<String>,
}

#[derive(Serialize, Deserialize)]
struct Header {
    secret: String,
}

impl Stored for Header {
    const KIND: &str = "evening";
}

#[derive(Serialize, Deserialize)]
struct Line<E> {
    at: Moment,
    #[serde(flatten)]
    event: E,
}

/// Where the journal of a log's evening is.
pub fn journal_of(log: &Path) -> PathBuf {
    log.with_added_extension("evening")
}

impl Journal {
    /// The one beside `log`, which no other host can open until this is dropped.
    pub(crate) fn beside(log: &Path) -> Result<Self, Error> {
        let path = journal_of(log);
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let file = options.read(true).write(true).create(true).open(&path);
        let file = file.map_err(|cause| Error::of(&path, cause))?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(Error::of(log, "another evening is adding to it"));
        }
        sync_folder_of(&path);
        let (written, synced, syncing, failure) = Default::default();
        Ok(Self { path, file, written, synced, syncing, failure })
    }

    /// The evening so far, and its secret if there was one. A last line that was cut short is dropped,
    /// since nobody was told of it.
    pub(crate) fn replay(&self) -> Result<(Evening, Option<String>), Error> {
        let (mut evening, mut secret, mut length) = (Evening::default(), None, 0);
        let (mut lines, mut line) = (BufReader::new(&self.file), Vec::new());
        for number in 1.. {
            line.clear();
            lines.read_until(b'\n', &mut line).map_err(|cause| Error::of(&self.path, cause))?;
            if !line.ends_with(b"\n") && (secret.is_some() || line.is_empty()) {
                break;
            }
            let fault = |cause: &dyn std::fmt::Display| {
                Error::of(
                    &self.path,
                    format!("line {number}: {cause}; move the file away to start a new evening"),
                )
            };
            if secret.is_none() {
                let header = from_json::<Header>(&line).map_err(|it| fault(&it))?;
                if header.secret.is_empty()
                    || !header.secret.bytes().all(|it| it.is_ascii_alphanumeric())
                {
                    return Err(fault(&"the secret is damaged"));
                }
                secret = Some(header.secret);
            } else {
                let Line { at, event } = serde_json::from_slice(&line).map_err(|it| fault(&it))?;
                evening.apply(&event, at, || Ok(())).map_err(|it| fault(&it))?;
            }
            length += line.len() as u64;
        }
        self.cut_to(length).map_err(|cause| Error::of(&self.path, cause))?;
        Ok((evening, secret))
    }

    /// Forgets all, and gives the secret of a new evening.
    pub(crate) fn start_over(&self) -> Result<String, Error> {
        let header = Header { secret: new_secret() };
        self.cut_to(0).map_err(|cause| Error::of(&self.path, cause))?;
        self.write(&stamped(&header))?;
        Ok(header.secret)
    }

    /// An evening that could not start leaves nothing behind.
    pub(crate) fn remove_if_empty(&self) {
        if self.written.load(Ordering::SeqCst) == 0 {
            _ = std::fs::remove_file(&self.path);
        }
    }

    /// One caller at a time. It is safe only after a [sync](Self::sync).
    pub(crate) fn add(&self, event: &Event, at: Moment) -> Result<(), Error> {
        self.write(&Line { at, event })
    }

    pub(crate) fn is_synced(&self) -> bool {
        self.synced.load(Ordering::SeqCst) >= self.written.load(Ordering::SeqCst)
    }

    /// Returns once all that was added before the call is on disk. Callers that wait at once share
    /// one trip to it.
    pub(crate) fn sync(&self) -> Result<(), Error> {
        let needed = self.written.load(Ordering::SeqCst);
        let _turn = self.syncing.lock().unwrap_or_else(PoisonError::into_inner);
        if self.failure.get().is_none() && self.synced.load(Ordering::SeqCst) < needed {
            let written = self.written.load(Ordering::SeqCst);
            match self.file.sync_data() {
                Ok(()) => self.synced.store(written, Ordering::SeqCst),
                Err(cause) => _ = self.failure.set(cause.to_string()),
            }
        }
        self.check()
    }

    fn check(&self) -> Result<(), Error> {
        self.failure.get().map_or(Ok(()), |cause| Err(Error::of(&self.path, cause)))
    }

    fn write(&self, value: &impl Serialize) -> Result<(), Error> {
        self.check()?;
        let line = serde_json::to_string(value).expect("an event is plain data") + "\n";
        if let Err(cause) = (&self.file).write_all(line.as_bytes()) {
            // Half a line would spoil the next.
            if self.cut_to(self.written.load(Ordering::SeqCst)).is_err() {
                _ = self.failure.set(cause.to_string());
            }
            return Err(Error::of(&self.path, cause));
        }
        self.written.fetch_add(line.len() as u64, Ordering::SeqCst);
        Ok(())
    }

    fn cut_to(&self, length: u64) -> io::Result<()> {
        self.file.set_len(length)?;
        (&self.file).seek(SeekFrom::Start(length))?;
        self.written.store(length, Ordering::SeqCst);
        self.synced.fetch_min(length, Ordering::SeqCst);
        Ok(())
    }
}
