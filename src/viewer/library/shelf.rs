//! The entries, in the order of their logs.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::copies::supersede;
use super::entry::{Entry, Kept, Origin, PASTED, Provenance};
use super::reload::carry_over;
use crate::viewer::games::Content;
use crate::viewer::stage::EntryId;

#[derive(Default)]
pub(super) struct Shelf {
    /// Removed ones too, so that they can come back and a reload does not bring them.
    entries: Vec<Entry>,
    indices: HashMap<EntryId, usize>,
    /// Numbers ids and versions.
    made: usize,
    own_made: usize,
    revision: usize,
    listing: usize,
    /// The listing for which copies were last looked for.
    compared: usize,
}

impl Shelf {
    pub(super) fn all(&self) -> &[Entry] {
        &self.entries
    }

    pub(super) fn get(&self, id: EntryId) -> Option<&Entry> {
        self.indices.get(&id).map(|&index| &self.entries[index]).filter(|it| !it.is_removed)
    }

    /// Changes whenever the entries do.
    pub(super) fn revision(&self) -> usize {
        self.revision
    }

    /// Like the revision, but not for variations, which come often and are not listed.
    pub(super) fn listing(&self) -> usize {
        self.listing
    }

    /// Adds a log's games in place of any earlier reading of it, and returns their ids. Edits take
    /// the place of the games that they were made from, and so does the entry `watched`. Unsaved
    /// edits whose game has gone follow the log.
    pub(super) fn add_log(
        &mut self,
        provenance: Provenance,
        games: Vec<Content>,
        watched: Option<EntryId>,
    ) -> Vec<EntryId> {
        let is_new = matches!(provenance, Provenance::Text(_));
        let is_earlier = |entry: &Entry| !is_new && entry.provenance() == Some(&provenance);
        let place = self.entries.iter().position(is_earlier).unwrap_or(self.entries.len());
        let earlier: Vec<_> = self.entries.extract_if(.., |entry| is_earlier(entry)).collect();
        let origin = Origin::Log(Arc::new(provenance));
        let mut log: Vec<_> =
            (1..).zip(games).map(|(number, game)| self.entry(number, &origin, game)).collect();
        let carried =
            earlier.into_iter().filter(|it| it.original.is_some() || Some(it.id) == watched);
        carry_over(carried, &mut log);
        let ids = log.iter().filter(|entry| !entry.is_removed).map(|entry| entry.id).collect();
        self.entries.splice(place..place, log);
        self.reindex();
        ids
    }

    /// Puts the games that are being played first, each under the id that its title had.
    pub(super) fn set_live(&mut self, games: Vec<Content>) {
        let earlier = Vec::from_iter(self.entries.extract_if(.., |entry| entry.is_live()));
        let origin = Origin::Log(Arc::new(Provenance::Live));
        let live = Vec::from_iter((1..).zip(games).map(|(number, game)| {
            let new = self.entry(number, &origin, game);
            let old = earlier.iter().find(|old| old.content.title() == new.content.title());
            Entry {
                id: old.map_or(new.id, |it| it.id),
                is_removed: old.is_some_and(|it| it.is_removed),
                ..new
            }
        }));
        self.entries.splice(0..0, live);
        self.reindex();
    }

    /// Puts back what an earlier window left, each edit in the place of its game if that is open.
    pub(super) fn restore(&mut self, games: Vec<Kept>) -> Option<EntryId> {
        let (mut logs, mut last) = (Vec::<(Origin, Vec<Entry>)>::new(), None);
        for Kept { content, whence, is_removed } in games {
            let Some(whence) = whence else {
                last = Some(self.put_own(None, content));
                continue;
            };
            let provenance = whence.log.map_or(Provenance::Text(PASTED), Provenance::File);
            let origin = Origin::Log(Arc::new(provenance));
            let entry = self.entry(whence.number, &origin, content);
            let original = whence.original.map(Arc::from);
            let entry = Entry { saved: None, original, is_removed, ..entry };
            last = if is_removed { last } else { Some(entry.id) };
            match logs.last_mut().filter(|(known, _)| *known == origin) {
                Some((_, entries)) => entries.push(entry),
                None => logs.push((origin, vec![entry])),
            }
        }
        for (origin, edits) in logs {
            let is_of_it = |entry: &Entry| entry.origin == origin;
            let place = self.entries.iter().position(is_of_it).unwrap_or(self.entries.len());
            let mut log: Vec<_> = self.entries.extract_if(.., |entry| is_of_it(entry)).collect();
            if log.iter().any(|entry| entry.saved.is_some()) {
                carry_over(edits, &mut log);
            } else {
                log.extend(edits);
            }
            self.entries.splice(place..place, log);
        }
        self.reindex();
        last
    }

    /// Adds a game played here, in place of its earlier state if it has one.
    pub(super) fn put_own(&mut self, earlier: Option<EntryId>, content: Content) -> EntryId {
        if let Some(earlier) = earlier.and_then(|id| self.get(id)).cloned() {
            let (id, edited) = (earlier.id, self.edited(earlier, content));
            self.swap(edited);
            return id;
        }
        self.own_made += 1;
        let entry = self.entry(self.own_made, &Origin::Own, content);
        let id = entry.id;
        self.indices.insert(id, self.entries.len());
        self.entries.push(entry);
        self.touch(true);
        id
    }

    /// A new version of `entry`, for [`Shelf::swap`].
    pub(super) fn edited(&mut self, entry: Entry, content: Content) -> Entry {
        self.made += 1;
        Entry { content, version: self.made, ..entry }
    }

    /// Puts `entry` in place of the one with its id, and returns that.
    pub(super) fn swap(&mut self, entry: Entry) -> Option<Entry> {
        let old = &mut self.entries[*self.indices.get(&entry.id)?];
        let is_logged = !entry.id.is_own;
        let original =
            old.original.clone().or_else(|| is_logged.then(|| old.content.text().into()));
        let relists = entry.is_removed != old.is_removed || !entry.content.lists_as(&old.content);
        let entry = Entry {
            original,
            saved: old.saved,
            is_superseded: old.is_superseded,
            number: old.number,
            ..entry
        };
        let old = std::mem::replace(old, entry);
        self.touch(relists);
        Some(old)
    }

    pub(super) fn mark_saved(&mut self, versions: &[(EntryId, usize)], path: &Path) {
        for &(id, version) in versions {
            if let Some(&index) = self.indices.get(&id) {
                self.entries[index].saved = Some(version);
            }
        }
        // If the log itself was replaced, it no longer has the removed games.
        let replaced = Provenance::File(path.into());
        self.retain(|entry| !(entry.is_removed && entry.provenance() == Some(&replaced)));
    }

    pub(super) fn find_copies(&mut self) {
        if std::mem::replace(&mut self.compared, self.listing) != self.listing {
            supersede(&mut self.entries);
        }
    }

    /// They make way for real games; the File menu brings them back.
    pub(super) fn drop_built_in(&mut self) {
        self.retain(|it| {
            it.is_unsaved() || !matches!(it.provenance(), Some(Provenance::BuiltIn(_)))
        });
    }

    pub(super) fn retain(&mut self, keep: impl Fn(&Entry) -> bool) {
        self.entries.retain(keep);
        self.reindex();
    }

    fn entry(&mut self, number: usize, origin: &Origin, content: Content) -> Entry {
        self.made += 1;
        let id = EntryId { serial: self.made, is_own: *origin == Origin::Own };
        let is_on_disk = matches!(origin, Origin::Log(log) if **log != Provenance::Text(PASTED));
        Entry {
            id,
            number,
            origin: origin.clone(),
            content,
            version: self.made,
            saved: is_on_disk.then_some(self.made),
            original: None,
            is_removed: false,
            is_superseded: false,
        }
    }

    fn reindex(&mut self) {
        self.indices = self.entries.iter().enumerate().map(|(index, it)| (it.id, index)).collect();
        self.touch(true);
    }

    fn touch(&mut self, relists: bool) {
        self.revision += 1;
        self.listing += usize::from(relists);
    }
}
