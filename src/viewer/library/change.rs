//! An edit of the library, as its history keeps it.

use pegline_rules::pegs::Game;

use super::entry::Entry;
use super::shelf::Shelf;

pub(super) struct Change {
    /// Each in place of the one with its id.
    pub(super) entries: Vec<Entry>,
    /// The position that was on show.
    pub(super) position: Option<Game>,
}

impl Change {
    /// Changes the shelf, and gives the change back. There is none if its games have been closed.
    pub(super) fn make(self, shelf: &mut Shelf) -> Option<Self> {
        let entries = Vec::from_iter(self.entries.into_iter().filter_map(|it| shelf.swap(it)));
        (!entries.is_empty()).then_some(Self { entries, ..self })
    }
}
