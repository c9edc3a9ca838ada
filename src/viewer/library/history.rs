//! Undo and redo of edits.

use pegline_rules::pegs::Game;

use super::entry::Entry;
use super::shelf::Shelf;
use crate::viewer::stage::EntryId;

const MOST_STEPS: usize = 200;

#[derive(Default)]
pub(super) struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
}

/// What to put back.
struct Step {
    entries: Vec<Entry>,
    /// The position that was on show.
    position: Option<Game>,
}

impl History {
    pub(super) fn edit(&mut self, shelf: &mut Shelf, entries: Vec<Entry>, position: Option<Game>) {
        self.undone.clear();
        self.done.push(Step { entries, position }.taken(shelf));
        self.done.drain(..self.done.len().saturating_sub(MOST_STEPS));
    }

    /// Returns the entry that changed, and where it was looked at.
    pub(super) fn undo(&mut self, shelf: &mut Shelf) -> Option<(EntryId, Option<Game>)> {
        pass(&mut self.done, &mut self.undone, shelf)
    }

    pub(super) fn redo(&mut self, shelf: &mut Shelf) -> Option<(EntryId, Option<Game>)> {
        pass(&mut self.undone, &mut self.done, shelf)
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// For an entry that has changed by other means, which an undo must not reverse unseen.
    pub(super) fn forget(&mut self, id: EntryId) {
        for steps in [&mut self.done, &mut self.undone] {
            steps.retain(|step| step.entries.iter().all(|entry| entry.id != id));
        }
    }
}

impl Step {
    /// Changes the shelf, and returns the step back.
    fn taken(self, shelf: &mut Shelf) -> Self {
        Self { entries: self.entries.into_iter().filter_map(|it| shelf.swap(it)).collect(), ..self }
    }
}

/// Steps whose games have been closed are passed over.
fn pass(
    from: &mut Vec<Step>,
    to: &mut Vec<Step>,
    shelf: &mut Shelf,
) -> Option<(EntryId, Option<Game>)> {
    let mut steps = std::iter::from_fn(|| from.pop()).map(|step| step.taken(shelf));
    let back = steps.find(|back| !back.entries.is_empty())?;
    let changed = (back.entries[0].id, back.position.clone());
    to.push(back);
    Some(changed)
}
