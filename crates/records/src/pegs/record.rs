use pegline_rules::pegs::{Colour, Game, Params, Peg, Row};

use super::details::Details;
use super::{Summary, Variation, Verdict};
use crate::diagnostic::Place;
use crate::{Diagnostic, Losses};

/// One game of a log, sound or broken, with all that the log says of it. Every layout is read into
/// this, and written from it. It is small enough to keep by the hundred thousand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) title: Option<Box<str>>,
    pub(super) details: Option<Box<Details>>,
    pub(super) line: usize,
    pub(super) params: Option<Params>,
    pub(super) moves: Box<[Peg]>,
    pub(super) rows: Box<[Row]>,
    pub(super) summary: Summary,
    /// The error of an invalid game, or the warning of any other.
    pub(super) diagnostic: Option<Box<Diagnostic>>,
}

impl Record {
    /// The same game as a broken one, whose moves do not tell its result.
    pub fn invalidated(mut self, cause: &str) -> Self {
        (self.summary.verdict, self.rows) = (Verdict::Invalid, [].into());
        self.diagnostic = Some(Place::new(self.line, "", 0..0).fault(cause).into());
        self
    }

    /// The name written above the game. It holds no control characters if it was read from a log.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Who played this colour, after any swap.
    pub fn player(&self, colour: Colour) -> Option<&str> {
        self.details().players[colour.index()].as_deref()
    }

    /// When it was played: as `2026-03-06` and any time, or as typed if that is in doubt.
    pub fn date(&self) -> Option<&str> {
        self.details().date.as_deref()
    }

    /// The log's other columns, keys or tags, as names and values in the log's order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        let Details { tags, shared_tags, .. } = self.details();
        let shared = shared_tags.iter().flat_map(|shared| shared.iter());
        let unsaid = shared.filter(|(name, _)| tags.iter().all(|(own, _)| own != name));
        tags.iter().chain(unsaid).map(|(name, value)| (&**name, &**value))
    }

    /// Each note after the number of its move, which is 0 for a note on the whole game.
    pub fn notes(&self) -> impl Iterator<Item = (usize, &str)> {
        self.details().notes.iter().map(|(number, text)| (*number, &**text))
    }

    /// Every text on it: the title, the players, the date, the values of its tags, and its notes.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let names =
            [self.title(), self.player(Colour::Black), self.player(Colour::White), self.date()];
        names.into_iter().flatten().chain(self.tags().map(|tag| tag.1)).chain(self.note_texts())
    }

    /// The notes on the game and in its variations.
    pub fn note_texts(&self) -> impl Iterator<Item = &str> {
        let mut unseen = Vec::from_iter(self.details().variations.values().flatten());
        let in_variations = std::iter::from_fn(move || {
            let variation = unseen.pop()?;
            unseen.extend(variation.next());
            Some(variation.note())
        });
        self.notes().map(|note| note.1).chain(in_variations.filter(|note| !note.is_empty()))
    }

    /// Whether some of its text was lost to a wrong encoding. No writer of text takes it then.
    pub fn is_undecoded(&self) -> bool {
        self.details().is_undecoded && self.has_replacements()
    }

    /// Says that it came of bytes which did not all decode.
    pub fn mark_undecoded(&mut self) {
        if self.has_replacements() {
            self.edit(|details, _| details.is_undecoded = true);
        }
    }

    fn has_replacements(&self) -> bool {
        self.texts()
            .chain(self.tags().map(|tag| tag.0))
            .any(|text| text.contains(char::REPLACEMENT_CHARACTER))
    }

    /// What the plain format cannot hold of it.
    pub fn losses(&self) -> Losses {
        let Details { players, date, notes, variations, .. } = self.details();
        let is_tagged = *players != [None, None] || date.is_some() || self.tags().next().is_some();
        Losses {
            titles: self.title.is_some().into(),
            comments: 0,
            tagged_games: is_tagged.into(),
            notes: notes.len(),
            variations: variations.values().flatten().map(Variation::ends).sum(),
            broken_games: (!self.is_sound()).into(),
            shortened_games: (self.is_sound() && self.moves.len() < self.summary.moves).into(),
        }
    }

    /// How many of its moves name a place, on the board or off it.
    pub(super) fn readable_moves(&self) -> usize {
        self.moves.len() + self.details().unplayed.iter().flatten().count()
    }

    /// Every move that was recorded, counted from one. `None` could not be read.
    pub(super) fn places(&self) -> impl Iterator<Item = Option<[u8; 2]>> {
        let legal = self.moves.iter().map(|peg| Some(peg.counted_from_one().map(|at| at as u8)));
        legal.chain(self.details().unplayed.iter().copied())
    }

    /// `change` is given the legal moves too.
    pub(super) fn edit<T>(&mut self, change: impl FnOnce(&mut Details, &[Peg]) -> T) -> T {
        let mut details = *self.details.take().unwrap_or_default();
        let outcome = change(&mut details, &self.moves);
        self.details = details.boxed();
        outcome
    }

    pub(super) fn details(&self) -> &Details {
        static NONE: Details = Details::NONE;
        self.details.as_deref().unwrap_or(&NONE)
    }

    /// The line or row on which the game starts, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The board, unless the header is bad or missing.
    pub fn params(&self) -> Option<Params> {
        self.params
    }

    /// The legal moves, up to any fault.
    pub fn moves(&self) -> &[Peg] {
        &self.moves
    }

    /// Plays [`Record::moves`] on a new board, if the board is known.
    pub fn game(&self) -> Option<Game> {
        Game::from_moves(self.params?, self.moves.iter().copied())
            .ok()
            .map(|game| game.swapped_if(self.details().is_swapped()))
    }

    /// Black's and White's rows, in a sound game whose rules count them.
    pub fn score(&self) -> Option<[usize; 2]> {
        self.params.filter(|board| !board.rules().row_effect().ends_game())?;
        self.sound_game()?.score()
    }

    /// Whether it has no [error](Record::error).
    pub fn is_sound(&self) -> bool {
        self.summary.verdict != Verdict::Invalid
    }

    /// The [game](Record::game), unless the record is broken.
    pub fn sound_game(&self) -> Option<Game> {
        self.game().filter(|_| self.is_sound())
    }

    /// The verdict and the facts that go with it.
    pub fn summary(&self) -> Summary {
        self.summary
    }

    /// Every row through the ball that ended the game, easiest kind first.
    pub fn winning_rows(&self) -> &[Row] {
        &self.rows
    }

    /// Why the game is invalid.
    pub fn error(&self) -> Option<&Diagnostic> {
        self.diagnostic.as_deref().filter(|_| !self.is_sound())
    }

    /// What leaves the verdict standing: an illegal move after the win, or a result in the log that
    /// the moves do not bear out.
    pub fn warning(&self) -> Option<&Diagnostic> {
        self.diagnostic.as_deref().filter(|_| self.is_sound())
    }
}
