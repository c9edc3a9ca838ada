use pegline_rules::pegs::{Game, MoveError, Outcome, Params, Peg};

use super::{Record, Summary, Verdict, Victory};
use crate::Diagnostic;
use crate::diagnostic::Place;

/// A game that is being read. It is played as its moves arrive, and only once.
pub(super) struct Draft {
    line: usize,
    title: Option<Box<str>>,
    game: Option<Game>,
    recorded: usize,
    loser_row_move: Option<usize>,
    health: Health,
}

enum Health {
    Sound,
    Warned(Diagnostic),
    Broken(Diagnostic),
}

impl Draft {
    pub(super) fn new(line: usize, title: Option<Box<str>>, params: Params) -> Self {
        let game = Some(Game::new(params));
        Self { line, title, game, recorded: 0, loser_row_move: None, health: Health::Sound }
    }

    pub(super) fn without_board(title: Option<Box<str>>, error: Diagnostic) -> Self {
        let (line, health) = (error.line(), Health::Broken(error));
        Self { line, title, game: None, recorded: 0, loser_row_move: None, health }
    }

    pub(super) fn recorded(&self) -> usize {
        self.recorded
    }

    pub(super) fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub(super) fn is_broken(&self) -> bool {
        matches!(self.health, Health::Broken(_))
    }

    /// Records the move at (x, y), counted from one. After a fault, moves are only counted.
    /// An illegal one changes nothing, and is for [`Draft::reject`].
    #[inline]
    pub(super) fn try_play(&mut self, x: usize, y: usize) -> Result<(), MoveError> {
        if let (Health::Sound, Some(game)) = (&self.health, &mut self.game) {
            let mover = game.to_move();
            let cell = game.play(game.params().peg_from_one(x, y)?)?;
            if self.loser_row_move.is_none()
                && game.win().is_some_and(|win| win.colour() != mover)
                && game.rows_through(cell, mover).next().is_some()
            {
                self.loser_row_move = Some(game.move_count());
            }
        }
        self.recorded += 1;
        Ok(())
    }

    /// Records a move of a game that is known to be legal.
    pub(super) fn replay(&mut self, peg: Peg) {
        let [x, y] = peg.counted_from_one();
        self.try_play(x, y).expect("a `Game` holds only legal moves");
    }

    /// Records a move as a log writes it, legal or not.
    #[inline]
    pub(super) fn play(&mut self, x: i64, y: i64, place: impl FnOnce() -> Place) {
        let coordinate = |written| usize::try_from(written).unwrap_or(usize::MAX);
        // Worded here, since the rules cannot name a negative coordinate.
        let ranges = match self.try_play(coordinate(x), coordinate(y)) {
            Ok(()) => return,
            Err(MoveError::OffBoard { n, .. }) => format!("x and y go from 1 to {n}"),
            Err(MoveError::OffOblong { width, depth, .. }) => {
                format!("x goes from 1 to {width} and y from 1 to {depth}")
            }
            Err(error) => return self.reject(place().fault(error)),
        };
        let hint = "coordinates count from 1, and this game may count them from 0";
        let fault = place()
            .fault(format!("peg ({x}, {y}) is off the board: {ranges}"))
            .with_hint((x.min(y) == 0).then(|| hint.to_owned()));
        self.reject(fault);
    }

    /// Records an illegal move, which breaks the game unless it was already won.
    pub(super) fn reject(&mut self, fault: Diagnostic) {
        self.recorded += 1;
        if matches!(self.health, Health::Sound) {
            self.health = match self.game.as_ref().and_then(Game::win) {
                Some(win) => Health::Warned(fault.with_hint(format!(
                    "the game was won on move {}, so its verdict stands",
                    win.move_number()
                ))),
                None => Health::Broken(fault),
            };
        }
    }

    /// Records a move that cannot be read, which breaks the game, won or not.
    pub(super) fn garble(&mut self, error: Diagnostic) {
        self.recorded += 1;
        self.fail(error);
    }

    /// Makes the game invalid, won or not. The first error is the one kept.
    pub(super) fn fail(&mut self, error: Diagnostic) {
        if !self.is_broken() {
            self.health = Health::Broken(error);
        }
    }

    /// Adds to the hint of a broken game.
    pub(super) fn explain(&mut self, hint: &str) {
        if let Health::Broken(error) = &mut self.health {
            *error = error.clone().with_hint(hint.to_owned());
        }
    }

    pub(super) fn finish(self) -> Record {
        let sound_game = self.game.as_ref().filter(|_| !self.is_broken());
        let verdict = match sound_game.map(Game::outcome) {
            None => Verdict::Invalid,
            Some(Outcome::Full) => Verdict::FullBoard,
            Some(Outcome::Open) => Verdict::Abandoned,
            Some(Outcome::Won(win)) => Verdict::Won(Victory {
                winner: win.colour(),
                move_number: win.move_number(),
                moves_after: self.recorded - win.move_number(),
                row_kind: win.row_kind(),
                loser_row_move: self.loser_row_move,
            }),
        };
        Record {
            rows: sound_game.and_then(Game::win).map(|win| win.rows().into()).unwrap_or_default(),
            title: self.title,
            line: self.line,
            params: self.game.as_ref().map(Game::params),
            moves: self.game.map(|game| game.moves().collect()).unwrap_or_default(),
            summary: Summary { verdict, moves: self.recorded },
            diagnostic: match self.health {
                Health::Sound => None,
                Health::Warned(fault) | Health::Broken(fault) => Some(Box::new(fault)),
            },
        }
    }
}
