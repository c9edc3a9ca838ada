//! The work that the model wants done off the main thread, and what comes back from it.
//!
//! A [`Task`] is started once and runs to its end. An [`Inquiry`] runs only for as long as the
//! model still lists it, so thinking stops by itself when the position changes.

use std::path::PathBuf;
use std::sync::Arc;

use pegline_engine::{Review, Solution};
use pegline_lab::{Config, Study, Testers};
use pegline_records::ReadError;
use pegline_records::pegs::{Format, Record};
use pegline_rules::pegs::{Game, Params, Peg};

use super::{Content, EntryId, Model, Output, Provenance, Seat};
use crate::look::{Ending, Orbit, Overlays, PictureFormat, PictureSize, Quality};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::viewer) struct TaskId(usize);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    File(PathBuf),
    Text { name: &'static str, bytes: Arc<[u8]> },
    Figures,
    BlizzardExample,
}

/// Where to start in what is being opened. Both count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Goto {
    pub(crate) game: Option<usize>,
    pub(crate) turn: Option<usize>,
}

#[derive(Debug)]
pub(in crate::viewer) enum Task {
    Open { sources: Vec<Source>, format: Format, goto: Goto },
    Write { output: Output, path: PathBuf, overwrite: bool, payload: Payload },
    Measure { records: Vec<Record>, files: Vec<String>, logs: Vec<EntryId> },
}

#[derive(Debug)]
pub(in crate::viewer) enum Payload {
    /// Games, and the entries that count as saved once they are written.
    Games(Vec<Content>, Vec<EntryId>),
    Picture(Box<Snapshot>),
    Text(String),
}

/// What the window shows, to be drawn again as a picture.
#[derive(Debug)]
pub(in crate::viewer) struct Snapshot {
    pub(in crate::viewer) format: PictureFormat,
    pub(in crate::viewer) size: PictureSize,
    pub(in crate::viewer) game: Content,
    pub(in crate::viewer) ending: Ending,
    pub(in crate::viewer) step: usize,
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
    Written {
        output: Output,
        path: PathBuf,
        saved: Vec<EntryId>,
    },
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
    Measured(Box<Testers>, Vec<EntryId>),
}

pub(in crate::viewer) struct Loaded {
    pub(in crate::viewer) source: Source,
    pub(in crate::viewer) document: anyhow::Result<Document>,
}

pub(in crate::viewer) enum Document {
    Games { games: Vec<Content>, warnings: Vec<String> },
    Study(Box<Study>),
}

/// A task under way.
#[derive(Clone, Debug)]
pub(in crate::viewer) struct Activity {
    pub(in crate::viewer) id: TaskId,
    pub(in crate::viewer) label: String,
    pub(in crate::viewer) progress: f32,
}

impl Source {
    pub(in crate::viewer) fn pasted(text: &str) -> Self {
        Self::Text { name: "Pasted text", bytes: text.as_bytes().into() }
    }

    pub(in crate::viewer) fn provenance(&self) -> Provenance {
        match self {
            Self::File(path) => Provenance::File(path.clone()),
            Self::Text { name, .. } => Provenance::Text(name),
            Self::Figures => Provenance::BuiltIn("Figures"),
            Self::BlizzardExample => Provenance::BuiltIn("Blizzard example"),
        }
    }
}

impl Loaded {
    /// The way of reading that would fit, if this one did not.
    pub(super) fn better_format(&self, tried: Format) -> Option<Format> {
        match self.document.as_ref().err()?.downcast_ref()? {
            ReadError::WrongNotation { fits } => Some(Format { notation: *fits, ..tried }),
            _ => None,
        }
    }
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
                self.dialog = Some(super::Dialog::Overwrite { output, path, warning })
            }
            News::Written { output, path, saved } => self.written(output, path, &saved),
            News::Failed(cause) => self.complain(cause),
            News::Moved(peg) => self.engine_moved(peg),
            News::Solved(solution) => self.solved(&solution),
            News::Sampled(game) => self.sampled(game),
            News::Reviewed(review) => self.reviewed(review),
            News::Studied { study, progress } => self.studied(*study, progress),
            News::Measured(testers, logs) => self.measured(*testers, &logs),
        }
        self.advance(0.0);
    }

    pub(super) fn start_task(&mut self, label: String, task: Task) {
        self.tasks_made += 1;
        let id = TaskId(self.tasks_made);
        self.activities.push(Activity { id, label, progress: 0.0 });
        self.outbox.push((id, task));
    }

    pub(super) fn end_task(&mut self, id: TaskId) {
        self.activities.retain(|activity| activity.id != id);
    }
}
