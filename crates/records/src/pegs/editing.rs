//! Changes to a record's names and to its moves. A change of moves has the game judged again.

use pegline_rules::pegs::{Colour, Game, Params, Peg};

use super::Record;
use super::details::Details;
use super::draft::Draft;
use super::entry::normal_date;
use crate::diagnostic::Place;
use crate::printable;
use crate::titles::title;

/// What to do about one move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mending {
    /// Nothing: the moves are right, whatever else the log says.
    Keep,
    /// It was meant to be this one.
    Replace(Peg),
    /// This one is missing before it.
    Insert(Peg),
    /// It was not played.
    Remove,
    /// Neither it nor any later one was played.
    Cut,
}

impl Record {
    /// The record of a game that came from no log. Its line is 0.
    pub fn from_game(game: &Game, title: Option<&str>) -> Self {
        let mut draft = Draft::new(0, title.map(Box::from), game.params());
        game.moves().for_each(|peg| draft.replay(peg));
        draft.details.set_swapped(game.is_swapped());
        draft.finish()
    }

    /// Notes whether the players exchanged colours. Their names change places with them.
    pub fn set_swapped(&mut self, is_swapped: bool) {
        self.edit(|details, _| {
            if details.is_swapped() != is_swapped {
                details.players.reverse();
                details.set_swapped(is_swapped);
            }
        });
    }

    /// An empty text removes it.
    pub fn set_title(&mut self, text: &str) {
        self.title = filled(&title(text.trim()));
    }

    /// An empty name removes it.
    pub fn set_player(&mut self, colour: Colour, name: &str) {
        self.edit(|details, _| details.players[colour.index()] = filled(name));
    }

    /// It is read as a log's would be. An empty text removes it.
    pub fn set_date(&mut self, text: &str) {
        self.edit(|details, _| details.date = filled(&normal_date(text.trim())));
    }

    /// It goes last, in place of any of that name. An empty text removes it.
    pub fn set_tag(&mut self, name: &str, text: &str) {
        self.edit(|details, _| {
            details.tags.retain(|tag| *tag.0 != *name);
            details.tags.extend(filled(text).map(|text| (name.into(), text.into())));
        });
    }

    /// The record with move `number` mended, on `board`. Notes stay with their moves.
    pub fn mended(&self, board: Params, number: usize, mending: Mending) -> Self {
        let (mut places, mut details) = (Vec::from_iter(self.places()), self.details().clone());
        let (at, end) = (number.saturating_sub(1).min(places.len()), places.len());
        let (taken, put) = match mending {
            Mending::Keep => (at..at, None),
            Mending::Replace(peg) => (at..end.min(at + 1), Some(peg)),
            Mending::Insert(peg) => (at..at, Some(peg)),
            Mending::Remove => (at..end.min(at + 1), None),
            Mending::Cut => (at..end, None),
        };
        for (noted, _) in details.notes.iter_mut().filter(|(noted, _)| *noted > at) {
            *noted = noted.saturating_sub(taken.len()).max(at) + usize::from(put.is_some());
        }
        places.splice(taken, put.map(place));
        let mut mended = self.judged_again(board, places, details);
        self.pass_variations_to(&mut mended);
        mended
    }

    /// The record with `game` as the game that was played. The moves that this leaves out become a
    /// variation, with their notes.
    pub fn with_main_line(&self, game: &Game) -> Self {
        let details = Details { notes: Vec::new(), ..self.details().clone() };
        let mut changed = self.judged_again(game.params(), game.moves().map(place), details);
        if self.params == changed.params {
            changed.edit(|details, played| {
                details.add_line(played, &self.moves, "");
                for (number, note) in self.notes() {
                    details.add_line(played, &self.moves[..number.min(self.moves.len())], note);
                }
            });
        }
        self.pass_variations_to(&mut changed);
        changed
    }

    fn judged_again(
        &self,
        board: Params,
        places: impl IntoIterator<Item = Option<[u8; 2]>>,
        details: Details,
    ) -> Self {
        let mut draft = Draft::new(self.line, self.title.clone(), board);
        draft.details = Details {
            variations: [].into(),
            unplayed: Vec::new(),
            is_marked_invalid: false,
            ..details
        };
        for (number, place) in (1..).zip(places) {
            let at = || Place::new(self.line, "", 0..0).in_cell(Some(format!("move {number}")));
            match place {
                Some([x, y]) => draft.play_peg(x.into(), y.into(), at),
                None => draft.garble(|| at().fault("this move cannot be read")),
            }
        }
        if draft.recorded() == 0 {
            draft.fail(Place::new(self.line, "", 0..0).fault("this game has no moves"));
        }
        draft.finish()
    }

    /// As many of their moves as are legal on the heir's board.
    fn pass_variations_to(&self, heir: &mut Self) {
        let Some(board) = heir.params else { return };
        let is_legal = |line: &[Peg]| {
            self.params == Some(board) || Game::from_moves(board, line.iter().copied()).is_ok()
        };
        heir.edit(|details, played| {
            for (&after, choices) in &self.details().variations {
                for variation in choices {
                    variation.walk(&mut self.moves[..after].to_vec(), &mut |line, note| {
                        if is_legal(line) {
                            details.add_line(played, line, note);
                        }
                    });
                }
            }
        });
    }
}

fn place(peg: Peg) -> Option<[u8; 2]> {
    Some(peg.counted_from_one().map(|at| at as u8))
}

fn filled(text: &str) -> Option<Box<str>> {
    Some(printable(text).trim()).filter(|text| !text.is_empty()).map(Box::from)
}
