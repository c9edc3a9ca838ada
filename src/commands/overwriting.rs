//! Finds out now, and not after minutes of work, whether a file can and may be written.

use std::path::Path;

use crate::atomic;

/// Ends a write that was only meant to show that it can begin.
#[derive(Debug, thiserror::Error)]
#[error("only a rehearsal")]
struct Rehearsal;

pub(super) fn rehearse_writing(path: &Path) -> anyhow::Result<()> {
    match atomic::write(path, |_| Err(Rehearsal.into())) {
        Err(error) if !error.is::<Rehearsal>() => Err(error),
        _ => Ok(()),
    }
}
