//! The entries, in the order of their ids.

use std::sync::Arc;

use super::entry::{Entry, Origin, Provenance};
use crate::viewer::games::Content;
use crate::viewer::stage::EntryId;

#[derive(Default)]
pub(super) struct Shelf {
    entries: Vec<Entry>,
    made: usize,
    own_made: usize,
    revision: usize,
}

impl Shelf {
    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(super) fn get(&self, id: EntryId) -> Option<&Entry> {
        self.index(id).map(|index| &self.entries[index])
    }

    /// Changes whenever the entries do.
    pub(super) fn revision(&self) -> usize {
        self.revision
    }

    /// Adds a log's games, in place of any earlier reading of the same file.
    pub(super) fn add_log(&mut self, provenance: Provenance, games: Vec<Content>) -> Vec<EntryId> {
        if !matches!(provenance, Provenance::Text(_)) {
            self.retain(|entry| entry.provenance() != Some(&provenance));
        }
        let origin = Origin::Log(Arc::new(provenance));
        (1..)
            .zip(games)
            .map(|(number, content)| self.push(number, origin.clone(), content))
            .collect()
    }

    /// Adds a game played here, in place of its earlier state if it has one. The new id keeps a
    /// save that is still under way from counting for the newer moves.
    pub(super) fn put_own(&mut self, earlier: Option<EntryId>, content: Content) -> EntryId {
        let earlier = earlier.and_then(|id| self.index(id)).map(|index| self.entries.remove(index));
        self.own_made += usize::from(earlier.is_none());
        let number = earlier.map_or(self.own_made, |entry| entry.number);
        self.push(number, Origin::Own { saved: false }, content)
    }

    pub(super) fn mark_saved(&mut self, id: EntryId) {
        if let Some(index) = self.index(id).filter(|_| id.is_own) {
            self.entries[index].origin = Origin::Own { saved: true };
            self.revision += 1;
        }
    }

    pub(super) fn retain(&mut self, keep: impl Fn(&Entry) -> bool) {
        self.entries.retain(keep);
        self.revision += 1;
    }

    fn push(&mut self, number: usize, origin: Origin, content: Content) -> EntryId {
        self.made += 1;
        self.revision += 1;
        let id = EntryId { serial: self.made, is_own: matches!(origin, Origin::Own { .. }) };
        self.entries.push(Entry { id, number, origin, content });
        id
    }

    fn index(&self, id: EntryId) -> Option<usize> {
        self.entries.binary_search_by_key(&id, |entry| entry.id).ok()
    }
}
