use std::collections::BTreeMap;
use std::sync::Arc;

use pegline_rules::pegs::Params;

use super::Variation;
use super::role::key;
use crate::printable;

/// The tag that says that the players exchanged colours.
const SWAPPED: &str = "Swapped";

/// A name and a value.
pub(super) type Tag = (Arc<str>, Arc<str>);

/// What a log may say of a game beside its board, title and legal moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Details {
    /// Black, then White.
    pub(super) players: [Option<Box<str>>; 2],
    pub(super) date: Option<Box<str>>,
    pub(super) tags: Vec<Tag>,
    /// Those that the log gives many games at once.
    pub(super) shared_tags: Option<Arc<[Tag]>>,
    /// Each with the number of the move that it follows, in that order.
    pub(super) notes: Vec<(usize, Box<str>)>,
    /// By how many moves of the game come before them.
    pub(super) variations: BTreeMap<usize, Vec<Variation>>,
    /// The moves from the first faulty one on, counted from one. `None` could not be read.
    pub(super) unplayed: Vec<Option<[u8; 2]>>,
    /// Whether the log itself says that the game is broken.
    pub(super) is_marked_invalid: bool,
    /// Whether a U+FFFD in its text may stand for bytes that did not decode.
    pub(super) is_undecoded: bool,
}

impl Details {
    pub(super) const NONE: Self = Self {
        players: [None, None],
        date: None,
        tags: Vec::new(),
        shared_tags: None,
        notes: Vec::new(),
        variations: BTreeMap::new(),
        unplayed: Vec::new(),
        is_marked_invalid: false,
        is_undecoded: false,
    };

    pub(super) fn note(&mut self, after_move: usize, text: &str) {
        let text = note_text(text);
        if !text.is_empty() {
            let place = self.notes.partition_point(|&(number, _)| number <= after_move);
            self.notes.insert(place, (after_move, text.into()));
        }
    }

    /// What the log itself says, if it says yes or no.
    pub(super) fn stated_swap(&self) -> Option<bool> {
        let (_, value) = self.tags.iter().find(|tag| is_of_swap(tag))?;
        match &*key(value) {
            "yes" | "y" | "true" | "1" | "x" => Some(true),
            "no" | "n" | "false" | "0" => Some(false),
            _ => None,
        }
    }

    pub(super) fn is_swapped(&self) -> bool {
        self.stated_swap() == Some(true)
    }

    pub(super) fn set_swapped(&mut self, is_swapped: bool) {
        if is_swapped != self.is_swapped() {
            self.tags.retain(|tag| !is_of_swap(tag));
            self.tags.extend(is_swapped.then(|| (SWAPPED.into(), "yes".into())));
        }
    }

    #[cold]
    pub(super) fn set_aside(&mut self, place: Option<[usize; 2]>) {
        if self.unplayed.len() < Params::MAX_CELLS {
            self.unplayed.push(place.map(|place| place.map(|at| at.try_into().unwrap_or(0))));
        }
    }

    /// Most records have none, and pay one word for it.
    pub(super) fn boxed(self) -> Option<Box<Self>> {
        (self != Self::NONE).then(|| Box::new(self))
    }
}

fn is_of_swap((name, _): &Tag) -> bool {
    matches!(&*key(name), "swapped" | "swap")
}

/// A note keeps its line breaks.
pub(super) fn note_text(text: &str) -> String {
    Vec::from_iter(text.lines().map(printable)).join("\n").trim().to_owned()
}
