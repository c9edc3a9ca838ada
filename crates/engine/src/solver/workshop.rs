//! Runs one search at a time on all the threads, and keeps count of what is spent.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use crate::Limits;
use crate::board::Board;
use crate::eval::Evaluation;
use crate::search::{Searcher, SharedByThreads, Stopped, Table};

/// Giving a large table back to the system takes tens of milliseconds, which count as well.
const BYTES_FREED_A_NANOSECOND: u64 = 6;
/// A position that has taken this many nodes is a hard one.
const HARD_NODES: u64 = 1_000_000;

pub(super) struct Workshop<'a> {
    pub(super) limits: &'a Limits,
    pub(super) nodes: u64,
    /// The balls in the position being solved.
    outset: usize,
    stop_at: Option<Instant>,
}

impl<'a> Workshop<'a> {
    /// Fewer nodes than this are not worth starting a thread for.
    pub(super) const NODES_A_THREAD: u64 = 20_000;

    pub(super) fn new(limits: &'a Limits, outset: usize) -> Self {
        let clearing_up =
            Duration::from_nanos(limits.table_bytes as u64 / BYTES_FREED_A_NANOSECOND);
        let searching = limits.time.map(|time| time - clearing_up.min(time / 10));
        // A time too long for the clock is no limit.
        let stop_at = searching.and_then(|time| Instant::now().checked_add(time));
        Self { limits, nodes: 0, outset, stop_at }
    }

    /// Whether time is up or the work is cancelled.
    pub(super) fn must_stop(&self) -> bool {
        self.shared(1).must_stop()
    }

    /// What is left of the limits for work done elsewhere, up to a count of `until` nodes.
    pub(super) fn limits_until(&self, until: u64) -> Limits {
        Limits {
            nodes: until.min(self.limits.nodes).saturating_sub(self.nodes),
            time: self.stop_at.map(|at| at.saturating_duration_since(Instant::now())),
            ..self.limits.clone()
        }
    }

    /// The answer of the first thread to finish `search`, if one does before the count of nodes
    /// reaches `until`.
    pub(super) fn run<T: Send + Sync>(
        &mut self,
        board: &Board,
        table: &Table,
        until: u64,
        search: impl Fn(&mut Searcher) -> Result<T, Stopped> + Sync,
    ) -> Option<T> {
        let allowance = until.saturating_sub(self.nodes);
        let threads = (allowance / Self::NODES_A_THREAD).clamp(1, self.limits.threads as u64);
        let shared = self.shared(threads as usize);
        let (answer, spent) = (OnceLock::new(), AtomicU64::new(0));
        let work = || {
            let evaluation = Evaluation::learned(board.params());
            let mut searcher =
                Searcher::new(board.clone(), &evaluation, table, allowance / threads)
                    .beside_other_threads(&shared);
            searcher.try_fewer_lines((self.nodes >= HARD_NODES).then_some(self.outset));
            if let Ok(found) = search(&mut searcher) {
                answer.get_or_init(|| found);
                shared.dismiss();
            }
            spent.fetch_add(searcher.nodes(), Ordering::Relaxed);
        };
        thread::scope(|scope| {
            for _ in 1..threads {
                // If the system has no more threads to give, those that started do the work.
                if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                    break;
                }
            }
            work();
        });
        // Even an answer straight from the table costs a node, so that every loop ends.
        self.nodes += spent.into_inner().max(1);
        answer.into_inner()
    }

    fn shared(&self, threads: usize) -> SharedByThreads<'a> {
        SharedByThreads::new(threads, &self.limits.cancel, self.stop_at)
    }
}
