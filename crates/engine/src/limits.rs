use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::leanings::Leanings;
use crate::search::has_room_for;

/// A flag that stops work from another thread. Its clones share the one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A flag that is not raised.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks all work that holds the flag to return what it has.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Cancel::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// What a search may spend. It ends at a proof, or at the first limit that it meets.
#[derive(Clone, Debug)]
pub struct Limits {
    pub(crate) nodes: u64,
    pub(crate) time: Option<Duration>,
    pub(crate) threads: usize,
    pub(crate) table_bytes: usize,
    pub(crate) wants_shortest: bool,
    pub(crate) wants_move: bool,
    pub(crate) leanings: Leanings,
    pub(crate) cancel: Cancel,
}

impl Limits {
    /// The most memory that the table takes unless [`Limits::with_table_bytes`] says otherwise.
    pub(crate) const DEFAULT_TABLE_BYTES: usize = 250_000_000;

    /// About this many positions on one thread, with a table to match. Repeats exactly.
    pub fn nodes(nodes: u64) -> Self {
        let table_bytes = nodes.saturating_mul(4).min(Self::DEFAULT_TABLE_BYTES as u64) as usize;
        Self {
            nodes,
            time: None,
            threads: 1,
            table_bytes,
            wants_shortest: true,
            wants_move: false,
            leanings: Leanings::NONE,
            cancel: Cancel::new(),
        }
    }

    /// This much time on one thread, with a table to match.
    pub fn time(time: Duration) -> Self {
        const NODES_A_SECOND: f64 = 8e6;
        let likely = Self::nodes((time.as_secs_f64() * NODES_A_SECOND) as u64);
        Self { nodes: u64::MAX, time: Some(time), ..likely }
    }

    /// Searches on this many threads, and at least one. With more, results do not repeat exactly.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Gives the table of searched positions at most this much memory.
    pub fn with_table_bytes(self, table_bytes: usize) -> Self {
        Self { table_bytes, ..self }
    }

    /// Whether the system would give that much memory now. If not, a search makes do with less.
    pub fn table_fits(&self) -> bool {
        has_room_for(self.table_bytes)
    }

    /// Ends at the first win that is proven, and does not go on to look for the shortest.
    pub fn with_any_win(self) -> Self {
        Self { wants_shortest: false, ..self }
    }

    /// Spends nearly everything on finding the best move, and little on ruling wins out.
    pub fn for_a_move(self) -> Self {
        Self { wants_move: true, ..self }
    }

    /// Also stops when `cancel` is raised.
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }
}
