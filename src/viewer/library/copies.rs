//! A game that was annotated, saved and opened again beside its log is still one game.

use std::collections::{HashMap, HashSet};

use pegline_records::pegs::Record;
use pegline_rules::pegs::Colour;

use super::entry::Entry;

/// Marks each entry for which an annotated one in another file says all that it does.
pub(super) fn supersede(entries: &mut [Entry]) {
    let mut copies = HashMap::<_, Vec<usize>>::new();
    let has_several_logs = entries.array_windows().any(|[one, next]| one.origin != next.origin);
    for (index, entry) in entries.iter().enumerate().filter(|_| has_several_logs) {
        let is_copy =
            !entry.is_removed && entry.provenance().is_some() && entry.content.is_annotated();
        if let Some(record) = entry.content.record().filter(|_| is_copy) {
            copies.entry(record.moves()).or_default().push(index);
        }
    }
    let is_superseded = |(index, entry): (usize, &Entry)| {
        let twins = entry.content.record().and_then(|record| copies.get(record.moves()));
        // Of two that say the same, the one that was opened last stays.
        twins.into_iter().flatten().rev().take(MOST_TWINS).any(|&twin| {
            covers(&entries[twin], entry) && (twin > index || !covers(entry, &entries[twin]))
        })
    };
    let flags = Vec::from_iter(entries.iter().enumerate().map(is_superseded));
    entries.iter_mut().zip(flags).for_each(|(entry, flag)| entry.is_superseded = flag);
}

/// So many games with the same moves are compared.
const MOST_TWINS: usize = 16;

fn covers(copy: &Entry, other: &Entry) -> bool {
    let Some((new, old)) = copy.content.record().zip(other.content.record()) else { return false };
    let people = |it: &Record| {
        (
            Colour::ALL.map(|colour| it.player(colour).map(str::to_owned)),
            it.date().map(str::to_owned),
        )
    };
    let has_names = !other.people().is_empty();
    copy.origin != other.origin
        && !other.is_unsaved()
        && (new.params(), people(new)) == (old.params(), people(old))
        && (has_names || new.title().is_some() && copy.name() == other.name())
        && new.losses().variations >= old.losses().variations
        && notes(old).is_subset(&notes(new))
}

fn notes(record: &Record) -> HashSet<&str> {
    record.note_texts().flat_map(str::lines).collect()
}
