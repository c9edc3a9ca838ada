//! The tasks that are wanted.

use super::inquiry::Inquiry;
use super::task::{Task, TaskId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tracking {
    Progress(TaskId, f32),
    /// Cancels the task, unless it is over.
    End(TaskId),
}

/// Whether nobody can see the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hidden(pub(crate) bool);

/// A task under way.
pub(crate) struct Activity {
    pub(crate) id: TaskId,
    pub(crate) label: String,
    pub(crate) progress: f32,
    is_awaited: bool,
}

#[derive(Default)]
pub(crate) struct Agenda {
    activities: Vec<Activity>,
    unstarted: Vec<Task>,
    is_hidden: bool,
}

impl Agenda {
    pub(crate) fn add(&mut self, task: Task) {
        let (id, label, is_awaited) = (task.id, task.label.clone(), task.is_awaited);
        self.activities.push(Activity { id, label, progress: 0.0, is_awaited });
        self.unstarted.push(task);
    }

    pub(crate) fn track(&mut self, action: Tracking) {
        match action {
            Tracking::Progress(id, progress) => {
                if let Some(activity) = self.activities.iter_mut().find(|known| known.id == id) {
                    activity.progress = progress;
                }
            }
            Tracking::End(id) => self.activities.retain(|activity| activity.id != id),
        }
    }

    pub(crate) fn hide(&mut self, Hidden(is_hidden): Hidden) {
        self.is_hidden = is_hidden;
    }

    /// An inquiry that is only worth its processor time while someone looks.
    pub(crate) fn if_watched(&self, inquiry: Option<Inquiry>) -> Option<Inquiry> {
        inquiry.filter(|_| !self.is_hidden)
    }

    pub(crate) fn activities(&self) -> &[Activity] {
        &self.activities
    }

    /// Those that write a file.
    pub(crate) fn awaited(&self) -> impl Iterator<Item = &Activity> {
        self.activities.iter().filter(|activity| activity.is_awaited)
    }

    pub(crate) fn wants(&self, id: TaskId) -> bool {
        self.activities.iter().any(|activity| activity.id == id)
    }

    pub(super) fn take_unstarted(&mut self) -> Vec<Task> {
        std::mem::take(&mut self.unstarted)
    }
}
