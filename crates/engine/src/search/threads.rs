//! What the threads of one search share besides the table.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Instant;

use crate::Cancel;
use crate::board::Key;

const CLAIMS: usize = 1 << 12;

#[derive(Debug)]
pub(crate) struct SharedByThreads<'a> {
    cancel: &'a Cancel,
    stop_at: Option<Instant>,
    dismissed: AtomicBool,
    /// The positions that some thread is inside. Empty if there is only one thread.
    claims: Vec<AtomicU64>,
}

impl<'a> SharedByThreads<'a> {
    pub(crate) fn new(threads: usize, cancel: &'a Cancel, stop_at: Option<Instant>) -> Self {
        let claims = (0..if threads > 1 { CLAIMS } else { 0 }).map(|_| AtomicU64::new(0));
        Self { cancel, stop_at, dismissed: AtomicBool::new(false), claims: claims.collect() }
    }

    /// Stops every thread.
    pub(crate) fn dismiss(&self) {
        self.dismissed.store(true, Relaxed);
    }

    pub(crate) fn must_stop(&self) -> bool {
        self.dismissed.load(Relaxed)
            || self.cancel.is_cancelled()
            || self.stop_at.is_some_and(|stop_at| Instant::now() >= stop_at)
    }

    pub(super) fn is_alone(&self) -> bool {
        self.claims.is_empty()
    }

    /// Claims a position, unless another thread has. Claims only steer threads apart, so one that
    /// is lost or doubled costs time and nothing else.
    pub(super) fn claim(&self, key: Key) -> bool {
        self.claim_for(key).swap(key.check, Relaxed) != key.check
    }

    pub(super) fn release(&self, key: Key) {
        if !self.is_alone() {
            self.claim_for(key).store(0, Relaxed);
        }
    }

    fn claim_for(&self, key: Key) -> &AtomicU64 {
        &self.claims[(key.place >> 32) as usize % CLAIMS]
    }
}
