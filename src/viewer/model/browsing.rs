//! Choosing among the games of the library.

use super::{Browsing, Drawer, Entry, EntryId, Mode, Model, Transport};

impl Model {
    pub(super) fn browse(&mut self, action: Browsing) {
        match action {
            Browsing::Select(id, turn) => self.select(id, turn),
            Browsing::Next => self.select_neighbour(1),
            Browsing::Previous => self.select_neighbour(-1),
            Browsing::Filter(filter) => self.table.set_filter(filter),
            Browsing::SortBy(column) => self.table.sort_by(column),
            Browsing::Discard(id) => self.keep_only(|entry| entry.id != id),
            Browsing::CloseLogs => self.keep_only(Entry::is_own),
        }
    }

    /// Where the game on the stage stands in the list.
    pub(in crate::viewer) fn selected_row(&self) -> Option<usize> {
        let id = self.entry?;
        self.table.rows().iter().position(|&index| self.library.entries()[index].id == id)
    }

    pub(super) fn select(&mut self, id: EntryId, turn: Option<usize>) {
        let Some(mut stage) = self.library.get(id).map(Entry::stage) else { return };
        match turn {
            Some(turn) => stage.control(Transport::Seek(stage.script().step_after(turn))),
            None => stage.play(),
        }
        self.show(stage, Some(id));
        self.set_mode(Mode::Replay);
    }

    /// Shows the neighbour's result at once: whoever pages through a log is looking for something.
    fn select_neighbour(&mut self, offset: isize) {
        if self.mode != Mode::Replay && self.drawer != Some(Drawer::Table) {
            return;
        }
        let row = self.selected_row().map_or(Some(0), |row| row.checked_add_signed(offset));
        if let Some(&index) = row.and_then(|row| self.table.rows().get(row)) {
            self.select(self.library.entries()[index].id, None);
            self.stage.control(Transport::Seek(self.stage.script().climax()));
        }
    }

    fn keep_only(&mut self, keep: impl Fn(&Entry) -> bool) {
        self.dialog = None;
        self.library.retain(keep);
        if self.mode == Mode::Compare {
            self.measure_logs();
        }
        if self.entry.is_some() && self.entry().is_none() {
            self.show(Self::empty_stage(self.params()), None);
        }
    }
}
