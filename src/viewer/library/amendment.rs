//! An edit that was asked about in a dialog. The log may be read again before it is answered.

use pegline_records::pegs::Record;
use pegline_rules::pegs::{Colour, Peg};

use super::entry::{Entry, Kept, Whence};
use super::shelf::Shelf;
use crate::viewer::games::Content;
use crate::viewer::stage::EntryId;

/// A game as it was when its dialog opened.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Subject {
    id: EntryId,
    whence: Option<Whence>,
    pub(crate) record: Record,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Amendment {
    Note(Vec<Peg>, String),
    /// The title, Black, White and the date, and the note on the whole game.
    Details([String; 4], String),
    /// Made from the subject's moves, and so good for no others.
    Moves(Record),
}

impl Subject {
    pub(crate) fn of(entry: &Entry) -> Option<Self> {
        let (id, record) = (entry.id, entry.content.record()?.clone());
        let original = |whence: Whence| whence.original.clone().or_else(|| Some(record.to_pegs()));
        let whence =
            entry.whence().map(|whence| Whence { original: original(whence.clone()), ..whence });
        Some(Self { id, whence, record })
    }

    /// The entry that the game has now, and its record with the amendment. A game that has left its
    /// log comes back beside it.
    pub(super) fn apply(
        self,
        amendment: Amendment,
        shelf: &mut Shelf,
    ) -> Option<(EntryId, Record)> {
        let may_grow = !matches!(amendment, Amendment::Moves(_));
        let log = self.whence.as_ref().map(|whence| &whence.log);
        let is_it = |entry: &&Entry| {
            entry.content.record().is_some_and(|now| {
                may_grow && self.goes_on_as(now) || now.to_pegs() == self.record.to_pegs()
            })
        };
        let is_in_its_place = |entry: &&Entry| {
            let number = self.whence.as_ref().map(|whence| whence.number);
            Some(entry.number) == number
                && entry.whence().as_ref().map(|it| &it.log) == log
                && !entry.is_removed
        };
        let found =
            shelf.get(self.id).or_else(|| shelf.all().iter().filter(is_in_its_place).find(is_it));
        let id = match found {
            Some(entry) => entry.id,
            None => {
                let content = Content::from(self.record.clone());
                shelf.restore(vec![Kept { content, whence: self.whence, is_removed: false }])?
            }
        };
        let mut record = shelf.get(id)?.content.record()?.clone();
        match amendment {
            Amendment::Note(line, text) => record.set_note(&line, &text),
            Amendment::Details([title, black, white, date], note) => {
                record.set_title(&title);
                record.set_player(Colour::Black, &black);
                record.set_player(Colour::White, &white);
                record.set_date(&date);
                if self.record.note(&[]) != note {
                    record.set_note(&[], &note);
                }
            }
            Amendment::Moves(whole) => record = whole,
        }
        Some((id, record))
    }

    /// Whether `now` is this game with more moves, as in a log that is still being written.
    fn goes_on_as(&self, now: &Record) -> bool {
        let heading = |it: &Record| {
            (
                it.params(),
                it.title().map(str::to_owned),
                Colour::ALL.map(|c| it.player(c).map(str::to_owned)),
            )
        };
        heading(now) == heading(&self.record)
            && now.moves().starts_with(self.record.moves())
            && now.losses().variations == self.record.losses().variations
    }
}
