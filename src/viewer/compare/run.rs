//! The job that plays the study.

use std::time::{Duration, Instant};

use pegline_lab::{Config, Progress, Study};

use super::actions::StudyNews;
use crate::cores::cores;
use crate::viewer::desk::Notice;
use crate::viewer::jobs::{Answerable, Reporter};

/// Each report costs a frame, which a software renderer takes from the study's own cores.
const REPORT_INTERVAL: Duration = Duration::from_millis(500);

pub(super) struct Running {
    pub(super) config: Config,
    /// Whether the boards are to join the open study, and not to replace it.
    pub(super) is_addition: bool,
    /// The share done.
    pub(super) progress: f32,
}

#[derive(Debug, PartialEq)]
pub(super) struct Run(pub(super) Config);

impl Answerable for Run {
    fn answer(&self, reporter: &Reporter) {
        let send =
            |study, progress| reporter.send(StudyNews::Played { study: Box::new(study), progress });
        let mut last_report: Option<Instant> = None;
        let report = |progress: Progress, study| {
            if last_report.is_none_or(|time| time.elapsed() >= REPORT_INTERVAL) {
                last_report = Some(Instant::now());
                send(study, Some(progress.fraction()));
            }
        };
        let study = pegline_lab::run(self.0.clone(), cores(), &reporter.cancel, report);
        let study = study.unwrap_or_else(|error| {
            reporter.send(Notice::error(format!("The study could not start: {error}.")));
            Study::new(self.0.clone())
        });
        send(study, None);
    }
}
