use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};

use pegline_engine::Cancel;

use crate::viewer::action::Effects;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TaskId(usize);

/// A job with a progress bar and a Cancel button. As an action, it starts.
pub(crate) struct Task {
    pub(super) id: TaskId,
    pub(super) label: String,
    pub(super) is_awaited: bool,
    pub(super) run: Box<dyn FnOnce(&Progress) -> Effects + Send>,
}

/// What a long task needs to know and to tell.
pub(crate) struct Progress<'a> {
    pub(crate) cancel: &'a Cancel,
    pub(crate) report: &'a dyn Fn(f32),
}

impl Task {
    pub(crate) fn new<E: Into<Effects>>(
        label: impl Into<String>,
        run: impl FnOnce(&Progress) -> E + Send + 'static,
    ) -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        Self {
            id: TaskId(MADE.fetch_add(1, Ordering::Relaxed)),
            label: label.into(),
            is_awaited: false,
            run: Box::new(|progress| run(progress).into()),
        }
    }

    /// Makes the program wait for the task before it ends.
    pub(crate) fn awaited(self) -> Self {
        Self { is_awaited: true, ..self }
    }

    pub(crate) fn id(&self) -> TaskId {
        self.id
    }
}

impl fmt::Debug for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Task").field(&self.label).finish()
    }
}
