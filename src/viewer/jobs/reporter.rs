use std::sync::Arc;
use std::sync::mpsc::Sender;

use pegline_engine::Cancel;

use crate::viewer::action::Effects;

pub(super) type Wake = Arc<dyn Fn() + Send + Sync>;

/// A job's line to the main thread.
pub(crate) struct Reporter {
    pub(super) news: Sender<Effects>,
    pub(super) wake: Wake,
    pub(crate) cancel: Cancel,
}

impl Reporter {
    pub(crate) fn send(&self, news: impl Into<Effects>) {
        if self.news.send(news.into()).is_ok() {
            (self.wake)();
        }
    }
}
