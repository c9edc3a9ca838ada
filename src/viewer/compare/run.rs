//! The job that plays what the study lacks.

use std::sync::Arc;
use std::time::{Duration, Instant};

use pegline_lab::Study;

use super::actions::StudyNews;
use crate::cores::cores;
use crate::viewer::desk::Notice;
use crate::viewer::jobs::{Answerable, Reporter};

/// Each report costs a frame, which a software renderer takes from the study's own cores.
const REPORT_INTERVAL: Duration = Duration::from_millis(500);

/// The study as it was when play began.
#[derive(Clone, Debug)]
pub(super) struct Run(pub(super) Arc<Study>);

/// Each start is a job of its own, and studies are too large to compare on every frame.
impl PartialEq for Run {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Answerable for Run {
    fn answer(&self, reporter: &Reporter) {
        let send =
            |study, progress| reporter.send(StudyNews::Played { study: Box::new(study), progress });
        let mut last_report: Option<Instant> = None;
        let report = |progress, study| {
            if last_report.is_none_or(|time| time.elapsed() >= REPORT_INTERVAL) {
                last_report = Some(Instant::now());
                send(study, Some(progress));
            }
        };
        let begun = || Study::clone(&self.0);
        let study = begun().play(cores(), &reporter.cancel, report);
        let study = study.unwrap_or_else(|error| {
            reporter.send(Notice::error(format!("The study could not start: {error}.")));
            begun()
        });
        send(study, None);
    }
}
