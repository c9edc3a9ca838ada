use pegline_rules::pegs::{Game, Params, Peg, Row};

use super::draft::Draft;
use super::{Summary, Verdict};
use crate::Diagnostic;

/// One game of a log, sound or broken, in a form small enough to keep by the hundred thousand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) title: Option<Box<str>>,
    pub(super) line: usize,
    pub(super) params: Option<Params>,
    pub(super) moves: Box<[Peg]>,
    pub(super) rows: Box<[Row]>,
    pub(super) summary: Summary,
    /// The error of an invalid game, or the warning of any other.
    pub(super) diagnostic: Option<Box<Diagnostic>>,
}

impl Record {
    /// The record of a game that came from no log. Its line is 0.
    pub fn from_game(game: &Game, title: Option<&str>) -> Self {
        let mut draft = Draft::new(0, title.map(Box::from), game.params());
        game.moves().for_each(|peg| draft.replay(peg));
        draft.finish()
    }

    /// The name written above the game. It holds no control characters if it was read from a log.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The line on which the game starts, from 1.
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
        Game::from_moves(self.params?, self.moves.iter().copied()).ok()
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

    /// Every row through the winning ball, easiest kind first. Empty unless the verdict is a win.
    pub fn winning_rows(&self) -> &[Row] {
        &self.rows
    }

    /// Why the game is invalid.
    pub fn error(&self) -> Option<&Diagnostic> {
        self.diagnostic.as_deref().filter(|_| !self.is_sound())
    }

    /// An illegal move after the win, which leaves the verdict standing.
    pub fn warning(&self) -> Option<&Diagnostic> {
        self.diagnostic.as_deref().filter(|_| self.is_sound())
    }
}
