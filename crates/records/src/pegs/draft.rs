use pegline_rules::pegs::{Cell, Game, MoveError, Outcome, Params, Peg, RowEffect, Rules};

use super::details::Details;
use super::wall::Second;
use super::{Origin, Record, Summary, Verdict, Victory};
use crate::Diagnostic;
use crate::diagnostic::Place;

/// A game that is being read. It is played as its moves arrive, and only once.
pub(super) struct Draft {
    line: usize,
    pub(super) title: Option<Box<str>>,
    pub(super) details: Details,
    origin: Option<Origin>,
    second: Second,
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

/// Why a move was not played.
pub(super) enum Illegal {
    Peg(MoveError),
    /// The ball lands at this height, counted from one, and the log has another.
    Height(usize),
}

impl Draft {
    pub(super) fn new(line: usize, title: Option<Box<str>>, params: Params) -> Self {
        Self::start(line, title, Some(Game::new(params)), Health::Sound)
    }

    pub(super) fn without_board(title: Option<Box<str>>, error: Diagnostic) -> Self {
        Self::start(error.line(), title, None, Health::Broken(error))
    }

    fn start(line: usize, title: Option<Box<str>>, game: Option<Game>, health: Health) -> Self {
        let (details, origin, recorded, loser_row_move) = Default::default();
        let second = game.as_ref().map_or(Second::Depth, |game| Second::on(game.params()));
        Self { line, title, details, origin, second, game, recorded, loser_row_move, health }
    }

    pub(super) fn counting_from(self, origin: Option<Origin>) -> Self {
        Self { origin, ..self }
    }

    pub(super) fn origin(&self) -> Option<Origin> {
        self.origin
    }

    /// The least coordinate, as the log writes it.
    #[inline]
    pub(super) fn first(&self) -> usize {
        usize::from(self.origin != Some(Origin::Zero))
    }

    pub(super) fn recorded(&self) -> usize {
        self.recorded
    }

    pub(super) fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub(super) fn board(&self) -> Option<Params> {
        self.game.as_ref().map(Game::params)
    }

    pub(super) fn rules(&self) -> Rules {
        self.board().map_or(Rules::NONE, Params::rules)
    }

    pub(super) fn is_broken(&self) -> bool {
        matches!(self.health, Health::Broken(_))
    }

    /// The ball of the latest move, if that and all before it were legal.
    pub(super) fn last_ball(&self) -> Option<Cell> {
        self.game.as_ref().filter(|_| self.is_faultless())?.balls().last().copied()
    }

    pub(super) fn is_faultless(&self) -> bool {
        matches!(self.health, Health::Sound)
    }

    /// Records the move at (x, y) as the log counts. After a fault, moves are no longer played.
    /// An illegal one changes nothing, and is for [`Draft::play`] to name.
    #[inline]
    pub(super) fn try_play(&mut self, x: usize, y: usize) -> Result<(), Illegal> {
        let [x, y] = self.counted_from_one(x, y);
        if let (Health::Sound, Some(game)) = (&self.health, &mut self.game) {
            let mover = game.to_move();
            let y = match self.second {
                Second::Depth => y,
                _ => self.second.depth(game, x, y).map_err(Illegal::Height)?,
            };
            let peg = game.params().peg_from_one(x, y).map_err(Illegal::Peg)?;
            // Reading the cell from this `Result` at every move would stall the processor.
            game.play(peg).map_err(Illegal::Peg)?;
            if self.loser_row_move.is_none()
                && game.win().is_some_and(|win| win.colour() != mover)
                && game.params().rules().row_effect() == RowEffect::Wins
                && let Some(&cell) = game.balls().last()
                && game.rows_through(cell, mover).next().is_some()
            {
                self.loser_row_move = Some(game.move_count());
            }
        } else {
            self.details.set_aside(Some([x, y]));
        }
        self.recorded += 1;
        Ok(())
    }

    #[inline]
    fn counted_from_one(&self, x: usize, y: usize) -> [usize; 2] {
        [x, y].map(|written| written.saturating_add(1 - self.first()))
    }

    /// Records a move of a game that is known to be legal.
    pub(super) fn replay(&mut self, peg: Peg) {
        let [x, y] = peg.counted_from_one();
        assert!(self.try_play(x, y).is_ok(), "a `Game` holds only legal moves");
    }

    /// Like [`Draft::play`], for a move in which y can be no height.
    pub(super) fn play_peg(&mut self, x: i64, y: i64, place: impl FnOnce() -> Place) {
        let second = self.second;
        if second != Second::Depth {
            self.second = Second::Absent;
        }
        self.play(x, y, place);
        self.second = second;
    }

    /// Records a move as a log writes it, legal or not.
    #[inline]
    pub(super) fn play(&mut self, x: i64, y: i64, place: impl FnOnce() -> Place) {
        let coordinate = |written| usize::try_from(written).unwrap_or(usize::MAX);
        if let Err(error) = self.try_play(coordinate(x), coordinate(y)) {
            let meant = self.counted_from_one(coordinate(x), coordinate(y));
            self.reject(Some(meant), self.illegal(error, [x, y], &place()));
        }
    }

    /// Worded here, since the rules know neither a negative coordinate nor how the log counts.
    #[cold]
    fn illegal(&self, error: Illegal, [x, y]: [i64; 2], place: &Place) -> Diagnostic {
        let first = self.first();
        let error = match error {
            Illegal::Peg(error) => error,
            Illegal::Height(height) => {
                let cause =
                    format!("the height is {y}, but the ball lands at {}", height - 1 + first);
                let hint = "on a wall the second coordinate is the height, from the bottom";
                return place.fault(cause).with_hint(hint.to_owned());
            }
        };
        let range = |side: usize| format!("from {first} to {}", first + side - 1);
        let ranges = match error {
            MoveError::OffBoard { n, .. } => format!("x and y go {}", range(n)),
            MoveError::OffOblong { width, depth, .. } => {
                format!("x goes {} and y {}", range(width), range(depth))
            }
            _ => return place.fault(error),
        };
        let hint = "coordinates count from 1, and this game may count them from 0";
        place
            .fault(format!("peg ({x}, {y}) is off the board: {ranges}"))
            .with_hint((first == 1 && x.min(y) == 0).then(|| hint.to_owned()))
    }

    /// Takes back the [last ball](Draft::last_ball), of which the log says something impossible.
    pub(super) fn retract(&mut self, fault: Diagnostic) {
        let ball = self.game.as_mut().and_then(Game::undo);
        self.loser_row_move.take_if(|number| *number == self.recorded);
        self.recorded -= 1;
        self.reject(ball.map(|ball| ball.peg().counted_from_one()), fault);
    }

    /// Records an illegal move, which breaks the game unless it was already won.
    pub(super) fn reject(&mut self, meant: Option<[usize; 2]>, fault: Diagnostic) {
        self.recorded += 1;
        self.details.set_aside(meant);
        if self.is_faultless() {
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
    pub(super) fn garble(&mut self, error: impl FnOnce() -> Diagnostic) {
        self.recorded += 1;
        self.details.set_aside(None);
        if !self.is_broken() {
            self.fail(error());
        }
    }

    /// After the last move: the log says something else of the game than its moves do.
    pub(super) fn dispute(&mut self, warning: Diagnostic) {
        match &mut self.health {
            Health::Sound => self.health = Health::Warned(warning),
            Health::Warned(first) => *first = first.clone().with_hint(warning.cause().to_owned()),
            Health::Broken(_) => {}
        }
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
            details: self.details.boxed(),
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
