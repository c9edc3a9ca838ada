use pegline_lab::Study;

use crate::viewer::library::Kept;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Recovering {
    Ask,
    Restore,
    Discard,
}

/// As an action, it is offered.
#[derive(Debug, Default)]
pub(crate) struct Unsaved {
    pub(crate) games: Vec<Kept>,
    pub(crate) study: Option<Study>,
}

impl Unsaved {
    pub(crate) fn is_empty(&self) -> bool {
        self.games.is_empty() && self.study.is_none()
    }
}
