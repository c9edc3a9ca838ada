//! A result that is saved while it grows, so that a kill loses little. Until it is whole it never
//! replaces an older file.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use super::terminal;
use crate::disk::Target;

/// Saving takes at most about one part in so many of the time.
const SHARE: u32 = 20;

pub(super) struct Growing {
    target: Target,
    /// Spares the older file until the result is whole.
    stand_in: Option<Target>,
    least_interval: Duration,
    due: Instant,
}

impl Growing {
    pub(super) fn new(target: Target, least_interval: Duration) -> Self {
        let stand_in = target.has_content().then(|| Target::new(&target.beside("unfinished")));
        Self { stand_in, ..Self::in_place(target, least_interval) }
    }

    /// For a result that has all that the older file does.
    pub(super) fn in_place(target: Target, least_interval: Duration) -> Self {
        Self { target, stand_in: None, least_interval, due: Instant::now() }
    }

    /// Where the result is while it is partial.
    pub(super) fn partial_path(&self) -> &Path {
        self.stand_in.as_ref().unwrap_or(&self.target).path()
    }

    /// A failure here must not end the work. If it lasts, the final write reports it.
    pub(super) fn keep_if_due(&mut self, bytes: impl FnOnce() -> anyhow::Result<Vec<u8>>) {
        let start = Instant::now();
        if start >= self.due {
            let file = self.stand_in.as_mut().unwrap_or(&mut self.target);
            _ = bytes().and_then(|bytes| file.write_bytes(&bytes));
            self.due = Instant::now() + self.least_interval.max(SHARE * start.elapsed());
        }
    }

    pub(super) fn finish(mut self, bytes: &[u8], is_whole: bool) -> anyhow::Result<()> {
        let Some(mut stand_in) = self.stand_in else { return self.target.write_bytes(bytes) };
        if is_whole {
            self.target.write_bytes(bytes)?;
            if !stand_in.has_changed() {
                _ = fs::remove_file(stand_in.path());
            }
        } else {
            stand_in.write_bytes(bytes)?;
            let [old, new] = [&self.target, &stand_in].map(|it| it.path().display());
            terminal::print(format_args!(
                "note: {old} is left as it was; the partial result is in {new}"
            ));
        }
        Ok(())
    }
}
