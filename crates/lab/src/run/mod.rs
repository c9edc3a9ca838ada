//! Plays a study: threads take jobs in order, and the calling thread adds up what they send back.

mod ledger;
mod plan;
mod play;

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use pegline_engine::Cancel;
use pegline_rules::pegs::Params;
use rayon::iter::{ParallelBridge, ParallelIterator};
use rayon::{ThreadPool, ThreadPoolBuilder};

use self::ledger::Ledger;
use self::plan::{Purpose, Series};
use crate::{Config, Study};

const REPORT_EVERY: Duration = Duration::from_millis(100);
/// Finished parts that may wait for the calling thread.
const BACKLOG: usize = 256;

/// How far a study has come, in batches of games and proofs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The parts that are finished.
    pub done: u64,
    /// All the parts. It grows a little when the solver's wins are known.
    pub total: u64,
}

impl Progress {
    /// From 0 to 1.
    pub fn fraction(self) -> f32 {
        self.done as f32 / self.total.max(1) as f32
    }
}

/// The system would not start a study's threads.
#[derive(Debug, thiserror::Error)]
#[error("cannot start the study's threads: {0}")]
pub struct ThreadError(rayon::ThreadPoolBuildError);

/// Plays the study on `threads` threads of its own, and returns when it is finished or cancelled.
/// A cancelled study keeps the parts that were finished, and [is partial](Study::is_partial).
///
/// `report` is called on the calling thread with the study so far: after the first part, and then
/// at most ten times a second. Every board gets its first games before any gets more.
pub fn run(
    config: Config,
    threads: NonZeroUsize,
    cancel: &Cancel,
    report: impl FnMut(Progress, Study),
) -> Result<Study, ThreadError> {
    let pool = ThreadPoolBuilder::new().num_threads(threads.get()).build().map_err(ThreadError)?;
    let first = Series::first_stage(&config);
    let solves: Vec<Params> =
        config.boards.iter().copied().filter(|_| !config.outcomes_only).collect();
    // Each survey is followed by two trials of half its size.
    let surveys = first.iter().filter(|series| series.purpose == Purpose::Survey);
    let total = batches(&first, &config) + solves.len() as u64 + batches(surveys, &config);

    let (ledger, progress) = (Ledger::default(), Progress { done: 0, total });
    let mut runner =
        Runner { config: &config, cancel, pool, ledger, progress, report, reported: None };
    let finished = runner.stage(&first, &solves) && {
        let second = runner.ledger.open_second_stage();
        runner.progress.total = runner.progress.done + batches(&second, &config);
        runner.stage(&second, &[])
    };
    Ok(runner.ledger.study(&config, !finished))
}

fn batches<'a>(series: impl IntoIterator<Item = &'a Series>, config: &Config) -> u64 {
    series.into_iter().map(|series| u64::from(series.batch_count(config))).sum()
}

struct Runner<'a, Report> {
    config: &'a Config,
    cancel: &'a Cancel,
    pool: ThreadPool,
    ledger: Ledger,
    progress: Progress,
    report: Report,
    reported: Option<Instant>,
}

impl<Report: FnMut(Progress, Study)> Runner<'_, Report> {
    /// Says whether every job was finished.
    fn stage(&mut self, series: &[Series], solves: &[Params]) -> bool {
        let (config, cancel) = (self.config, self.cancel);
        let goal = self.progress.done + batches(series, config) + solves.len() as u64;
        let jobs = plan::jobs(config, series, solves).take_while(|_| !cancel.is_cancelled());
        let (sender, parts) = mpsc::sync_channel(BACKLOG);
        self.pool.in_place_scope(|scope| {
            scope.spawn(move |_| {
                let parts = jobs.par_bridge().filter_map(|job| play::work(job, config, cancel));
                // Sending fails only if `report` panicked, and then there is nobody to tell.
                _ = parts.try_for_each(|part| sender.send(part));
            });
            let mut shown = self.progress;
            loop {
                match parts.recv_timeout(REPORT_EVERY) {
                    Ok(part) => {
                        self.ledger.add(part);
                        self.progress.done += 1;
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
                let is_due = self.reported.is_none_or(|last| last.elapsed() >= REPORT_EVERY);
                if is_due && shown != self.progress {
                    (self.report)(self.progress, self.ledger.study(config, true));
                    (shown, self.reported) = (self.progress, Some(Instant::now()));
                }
            }
        });
        self.progress.done == goal
    }
}
