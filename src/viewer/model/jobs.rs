//! The work that the model wants done off the main thread, and what comes back from it.
//!
//! A [`Task`] is started once and runs to its end. An [`Inquiry`] runs only for as long as the
//! model still lists it, so thinking stops by itself when the position changes.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use pegline_engine::{Review, Solution};
use pegline_lab::{Config, Study, Testers};
use pegline_records::pegs::{Format, Record};
use pegline_rules::pegs::{Game, Params, Peg};

use super::{Content, Dialog, EntryId, Goto, Loaded, Model, Output, Seat, Source};
use crate::look::{Ending, Orbit, Overlays, PictureFormat, PictureSize, Quality};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::viewer) struct TaskId(usize);

#[derive(Debug)]
pub(in crate::viewer) enum Task {
    Open { sources: Vec<Source>, format: Format, goto: Goto },
    Write { output: Output, path: PathBuf, overwrite: bool, payload: Payload },
    Measure { records: Vec<Record>, files: Vec<String> },
}

#[derive(Debug)]
pub(in crate::viewer) enum Payload {
    /// Games, and the entries that count as saved once they are written.
    Games(Vec<Content>, Vec<EntryId>),
    Picture(Box<Snapshot>),
    Study(Box<Study>),
    Report(Box<Study>),
}

/// What the window shows, to be drawn again as a picture.
#[derive(Debug)]
pub(in crate::viewer) struct Snapshot {
    pub(in crate::viewer) format: PictureFormat,
    pub(in crate::viewer) size: PictureSize,
    pub(in crate::viewer) game: Content,
    pub(in crate::viewer) ending: Ending,
    pub(in crate::viewer) step: usize,
    pub(in crate::viewer) from: NonZeroUsize,
    pub(in crate::viewer) orbit: Orbit,
    pub(in crate::viewer) overlays: Overlays,
    pub(in crate::viewer) quality: Quality,
    pub(in crate::viewer) speed: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::viewer) enum Inquiry {
    Move { game: Game, seat: Seat, seed: u64 },
    Solve { game: Game, seconds: f32 },
    Sample { params: Params, seed: u64 },
    Review(Game),
    Study(Config),
}

pub(in crate::viewer) enum News {
    Progress(TaskId, f32),
    Ended(TaskId),
    Opened(Vec<Loaded>, Format, Goto),
    Exists {
        output: Output,
        path: PathBuf,
        warning: String,
    },
    Written(PathBuf, Payload),
    Failed(String),
    Moved(Peg),
    Solved(Solution),
    Sampled(Game),
    Reviewed(Review),
    /// `progress` is `None` once the study is finished.
    Studied {
        study: Box<Study>,
        progress: Option<f32>,
    },
    Measured(Box<Testers>),
}

/// A task under way.
#[derive(Clone, Debug)]
pub(in crate::viewer) struct Activity {
    pub(in crate::viewer) id: TaskId,
    pub(in crate::viewer) label: String,
    pub(in crate::viewer) progress: f32,
}

impl Model {
    pub(in crate::viewer) fn take_tasks(&mut self) -> Vec<(TaskId, Task)> {
        std::mem::take(&mut self.outbox)
    }

    /// The tasks that are still wanted.
    pub(in crate::viewer) fn activities(&self) -> &[Activity] {
        &self.activities
    }

    /// The inquiries that should be running now.
    pub(in crate::viewer) fn inquiries(&self) -> Vec<Inquiry> {
        let watched =
            [self.thought(), self.unfinished_review()].into_iter().filter(|_| self.visible);
        watched.chain([self.comparison.running().cloned().map(Inquiry::Study)]).flatten().collect()
    }

    pub(in crate::viewer) fn receive(&mut self, news: News) {
        match news {
            News::Progress(id, progress) => {
                if let Some(activity) =
                    self.activities.iter_mut().find(|activity| activity.id == id)
                {
                    activity.progress = progress;
                }
            }
            News::Ended(id) => self.end_task(id),
            News::Opened(loaded, format, goto) => self.opened(loaded, format, goto),
            News::Exists { output, path, warning } => {
                self.dialog = Some(Dialog::Overwrite { output, path, warning })
            }
            News::Written(path, payload) => self.written(path, payload),
            News::Failed(cause) => self.complain(cause),
            News::Moved(peg) => self.engine_moved(peg),
            News::Solved(solution) => self.solved(&solution),
            News::Sampled(game) => self.sampled(game),
            News::Reviewed(review) => self.reviewed(review),
            News::Studied { study, progress } => self.studied(*study, progress),
            News::Measured(testers) => self.measured(*testers),
        }
        self.advance(0.0);
    }

    pub(super) fn start_task(&mut self, label: String, task: Task) -> TaskId {
        self.tasks_made += 1;
        let id = TaskId(self.tasks_made);
        self.activities.push(Activity { id, label, progress: 0.0 });
        self.outbox.push((id, task));
        id
    }

    pub(in crate::viewer) fn wants(&self, id: TaskId) -> bool {
        self.activities.iter().any(|activity| activity.id == id)
    }

    pub(super) fn end_task(&mut self, id: TaskId) {
        self.activities.retain(|activity| activity.id != id);
    }
}
