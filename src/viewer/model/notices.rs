use pegline_records::pegs::Format;

use super::{Model, Source};

const MOST_NOTICES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::viewer) struct Notice {
    pub(in crate::viewer) text: String,
    /// An error stays until it is dismissed; other notices go with the next thing done.
    pub(in crate::viewer) is_error: bool,
    /// A log, and the way of reading that would fit it.
    pub(in crate::viewer) reopen: Option<(Source, Format)>,
}

impl Model {
    pub(super) fn inform(&mut self, text: impl Into<String>) {
        self.notify(Notice { text: text.into(), is_error: false, reopen: None });
    }

    pub(in crate::viewer) fn complain(&mut self, text: impl Into<String>) {
        self.notify(Notice { text: text.into(), is_error: true, reopen: None });
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.notices.retain(|old| *old != notice);
        self.notices.push(notice);
        self.notices.drain(..self.notices.len().saturating_sub(MOST_NOTICES));
    }
}
