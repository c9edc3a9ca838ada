//! Plays what a study lacks: threads take jobs in order, and the calling thread enters the results.

mod ledger;
mod plan;
mod play;
mod schedule;
mod series;
mod surveying;

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use pegline_engine::Cancel;
use rayon::iter::{ParallelBridge, ParallelIterator};
use rayon::{ThreadPool, ThreadPoolBuilder};

use self::ledger::Ledger;
use self::plan::Plan;
pub(crate) use self::surveying::survey_board;
use crate::{Study, survey};

const REPORT_EVERY: Duration = Duration::from_millis(250);
/// The first parts are the cheapest, and would make the rest look quicker than it is.
const GUESS_AFTER: Duration = Duration::from_secs(3);
/// The work that one thread of a desktop computer does in a second, within a factor of two.
const USUAL_PACE: f64 = 4e6;
/// Finished parts that may wait for the calling thread.
const BACKLOG: usize = 256;

/// How far a study has come, in units of work that take about equally long.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The work that is finished.
    pub done: u64,
    /// All the work. It changes as the solver's wins and the finalists become known.
    pub total: u64,
    /// A guess, which goes by the pace so far after the first few seconds.
    pub time_left: Duration,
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

impl Study {
    /// A guess at how long it would take to [play](Self::play) what it lacks.
    pub fn time_left(&self, threads: NonZeroUsize) -> Duration {
        let left = if self.partial && !self.is_outdated() { plan::work_left(self) } else { 0 };
        time_for(left, USUAL_PACE * threads.get() as f64)
    }

    /// Plays what it lacks on `threads` threads of its own, and returns when it is finished or
    /// cancelled. A cancelled study keeps the parts that were finished, and [is partial](Self::is_partial).
    /// One that was begun by [an earlier method](Self::is_outdated) comes back as it is.
    ///
    /// `report` is called on the calling thread with the study so far: after the first part, and then
    /// a few times a second. Every board gets its first games before any gets more.
    pub fn play(
        self,
        threads: NonZeroUsize,
        cancel: &Cancel,
        report: impl FnMut(Progress, Self),
    ) -> Result<Self, ThreadError> {
        let pool =
            ThreadPoolBuilder::new().num_threads(threads.get()).build().map_err(ThreadError)?;
        let mut runner =
            Runner { study: self, report, threads, start: Instant::now(), done: 0, reported: None };
        while runner.study.partial && !runner.study.is_outdated() && !cancel.is_cancelled() {
            let plan = Plan::of(&runner.study);
            if plan.is_empty() {
                runner.study.promote();
            } else {
                runner.play(&plan, &pool, cancel);
            }
        }
        Ok(runner.study)
    }

    /// Stronger play may cost a board its lead, and then the board that takes it gets such play too.
    fn promote(&mut self) {
        let (newcomers, round) = (plan::newcomers(self), survey::next_round(self));
        self.partial = !(newcomers.is_empty() && round.is_empty());
        self.finalists.extend(newcomers);
        self.survey.is_settled = self.config.survey.is_some() && round.is_empty();
        self.survey.waiting = round.into();
    }
}

pub(crate) fn is_complete(study: &Study) -> bool {
    let is_surveyed = study.config.survey.is_none() || study.survey.is_settled;
    !study.is_outdated()
        && is_surveyed
        && Plan::of(study).is_empty()
        && plan::newcomers(study).is_empty()
}

/// `pace` is the work of a second.
fn time_for(work: u64, pace: f64) -> Duration {
    Duration::try_from_secs_f64(work as f64 / pace).unwrap_or(Duration::MAX)
}

struct Runner<Report> {
    study: Study,
    report: Report,
    threads: NonZeroUsize,
    start: Instant,
    done: u64,
    /// When, and with how much done.
    reported: Option<(Instant, u64)>,
}

impl<Report: FnMut(Progress, Study)> Runner<Report> {
    fn play(&mut self, plan: &Plan, pool: &ThreadPool, cancel: &Cancel) {
        let config = &self.study.config.clone();
        let jobs = schedule::jobs(plan).take_while(|_| !cancel.is_cancelled());
        let (mut ledger, (sender, parts)) = (Ledger::new(plan), mpsc::sync_channel(BACKLOG));
        pool.in_place_scope(|scope| {
            scope.spawn(move |_| {
                let parts = jobs.par_bridge().filter_map(|job| play::work(job, config, cancel));
                // Sending fails only if `report` panicked, and then there is nobody to tell.
                _ = parts.try_for_each(|part| sender.send(part));
            });
            loop {
                match parts.recv_timeout(REPORT_EVERY) {
                    Ok(part) => self.done += ledger.enter(part, &mut self.study),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
                self.report_if_due();
            }
        });
    }

    fn report_if_due(&mut self) {
        let (done, spent) = (self.done, self.start.elapsed());
        let is_due = |(last, shown): (Instant, u64)| done > shown && last.elapsed() >= REPORT_EVERY;
        if done > 0 && self.reported.is_none_or(is_due) {
            let left = plan::work_left(&self.study);
            let pace = match spent >= GUESS_AFTER {
                true => done as f64 / spent.as_secs_f64(),
                false => USUAL_PACE * self.threads.get() as f64,
            };
            let time_left = time_for(left, pace);
            (self.report)(
                Progress { done, total: done.saturating_add(left), time_left },
                self.study.clone(),
            );
            self.reported = Some((Instant::now(), done));
        }
    }
}
