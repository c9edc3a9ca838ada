//! One game at a table, from reading its rules to rating it.

use pegline_records::pegs::PACE;
use pegline_rules::pegs::{Colour, Game, Params, Peg, Row};

use super::event::{Moment, Refusal, Seat};
use super::tester::Rating;
use crate::limits;

#[derive(Clone, Debug)]
pub(super) struct Round {
    /// From 0.
    pub(super) number: usize,
    pub(super) game: Game,
    /// Who began as Black.
    pub(super) first: Seat,
    pub(super) announces: bool,
    /// Counts the changes to the board.
    pub(super) step: u32,
    pub(super) is_ready: [bool; 2],
    /// When it began, and then when each ball was dropped.
    pub(super) times: Vec<Moment>,
    /// Whether the host was away for so long that the game's time means nothing.
    pub(super) is_interrupted: bool,
    pub(super) false_claims: Vec<FalseClaim>,
    /// Who has offered a draw.
    pub(super) offer: Option<Seat>,
    pub(super) ending: Option<(Ending, Moment)>,
    pub(super) ratings: [Option<Rating>; 2],
    pub(super) is_filed: bool,
}

/// On a shared phone, nobody knows who pointed.
pub(super) type Claimant = Option<Colour>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FalseClaim {
    pub(super) by: Claimant,
    pub(super) after_moves: usize,
    pub(super) ends: [Peg; 2],
    /// That which the phone knew.
    step: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Claimed {
        by: Claimant,
        maker: Colour,
        row: Row,
    },
    /// The page said that it was over.
    Announced,
    Resigned(Colour),
    Agreed,
    Abandoned,
}

impl Round {
    pub(super) fn new(number: usize, (board, first): (Params, Seat), announces: bool) -> Self {
        Self {
            number,
            game: Game::new(board),
            first,
            announces,
            step: 0,
            is_ready: [false; 2],
            times: Vec::new(),
            is_interrupted: false,
            false_claims: Vec::new(),
            offer: None,
            ending: None,
            ratings: [None, None],
            is_filed: false,
        }
    }

    pub(super) fn seat_of(&self, colour: Colour) -> Seat {
        if self.game.began_as(colour) == Colour::Black { self.first } else { self.first.other() }
    }

    pub(super) fn colour_of(&self, seat: Seat) -> Colour {
        if self.seat_of(Colour::Black) == seat { Colour::Black } else { Colour::White }
    }

    pub(super) fn is_begun(&self) -> bool {
        !self.times.is_empty()
    }

    pub(super) fn is_being_played(&self) -> bool {
        self.is_begun() && self.ending.is_none()
    }

    pub(super) fn note_restart(&mut self, now: Moment) {
        let is_long = |&last: &Moment| now.saturating_sub(last) as f64 > 1000.0 * PACE.end();
        self.is_interrupted |= self.ending.is_none() && self.times.last().is_some_and(is_long);
    }

    pub(super) fn is_full(&self) -> bool {
        self.game.free_pegs().next().is_none()
    }

    /// Where rows are counted, the host does the counting.
    pub(super) fn takes_claims(&self) -> bool {
        !self.announces && self.game.params().rules().row_effect().ends_game()
    }

    pub(super) fn drop_ball(&mut self, seat: Seat, peg: Peg, now: Moment) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        Refusal::unless(self.game.play(peg).is_ok(), "That peg has no room.")?;
        self.times.push(now);
        self.note_step();
        if !self.takes_claims() && self.game.is_over() {
            self.ending = Some((Ending::Announced, now));
        }
        Ok(())
    }

    /// Takes back how the game ended, or else its last ball, until someone has rated it.
    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        Refusal::unless(self.ratings.iter().all(Option::is_none), "This game has been rated.")?;
        if matches!(self.ending.take(), None | Some((Ending::Announced, _))) {
            self.game.undo().ok_or(Refusal::Stale)?;
            self.times.pop();
        }
        self.false_claims.retain(|claim| claim.after_moves <= self.game.move_count());
        self.note_step();
        Ok(())
    }

    pub(super) fn swap(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        Refusal::unless(self.game.may_swap(), "Colours cannot be swapped now.")?;
        self.game.swap();
        self.note_step();
        Ok(())
    }

    /// Anyone may point out a row of either colour.
    pub(super) fn claim(
        &mut self,
        by: Claimant,
        ends: [Peg; 2],
        step: u32,
        now: Moment,
    ) -> Result<(), Refusal> {
        Refusal::unless(self.takes_claims(), "This game needs no claims.")?;
        let is_on_board = ends.iter().all(|&peg| self.game.params().has_peg(peg));
        Refusal::unless(is_on_board, "There is no such peg.")?;
        let claim = FalseClaim { by, after_moves: self.game.move_count(), ends, step };
        if self.false_claims.iter().any(|it| (it.by, it.ends, it.step) == (by, ends, step)) {
            return Err(Refusal::Stale);
        }
        let rows = self.rows().filter(|&(_, row)| self.stands_on(row, ends));
        // Rows at different heights can end on the same pegs, and a player means their own.
        let is_others = |maker| by != Some(self.game.params().rules().row_effect().favours(maker));
        match rows.min_by_key(|&(maker, row)| (is_others(maker), self.made_on(row))) {
            Some((maker, row)) => self.ending = Some((Ending::Claimed { by, maker, row }, now)),
            None if self.false_claims.len() < limits::FALSE_CLAIMS => self.false_claims.push(claim),
            None => return Err(Refusal::TooMuch("This game has had too many false claims.")),
        }
        Ok(())
    }

    /// Every row on the board with its colour, once for each of its balls.
    pub(super) fn rows(&self) -> impl Iterator<Item = (Colour, Row)> {
        (1..).zip(self.game.balls()).flat_map(|(number, &ball)| {
            let colour = self.game.params().rules().mover_of(number);
            self.game.rows_through(ball, colour).map(move |row| (colour, row))
        })
    }

    /// The number of the move after which it first had enough balls running.
    pub(super) fn made_on(&self, row: Row) -> usize {
        let numbers = Vec::from_iter(self.places(row).map(|place| place + 1));
        let stretches = numbers.windows(self.game.params().m());
        stretches.filter_map(|it| it.iter().copied().max()).min().unwrap_or_default()
    }

    /// Where its balls come in the order of play.
    pub(super) fn places(&self, row: Row) -> impl Iterator<Item = usize> {
        row.cells().filter_map(|cell| self.game.balls().iter().position(|&ball| ball == cell))
    }

    /// Whether the row that ended the game by the rules is the one that the players went by.
    pub(super) fn is_first_row_seen(&self) -> bool {
        match self.ending {
            Some((Ending::Claimed { row, .. }, _)) => self.made_on(row) == self.game.length(),
            Some((Ending::Announced, _)) => true,
            _ => false,
        }
    }

    /// Any long enough part of a longer row will do.
    fn stands_on(&self, row: Row, [one, other]: [Peg; 2]) -> bool {
        let from = row.cells().position(|cell| cell.peg() == one);
        let to = row.cells().rposition(|cell| cell.peg() == other);
        from.zip(to).is_some_and(|(from, to)| from.abs_diff(to) + 1 >= self.game.params().m())
    }

    fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        Refusal::unless(self.seat_of(self.game.to_move()) == seat, "It is not your turn.")
    }

    fn note_step(&mut self) {
        (self.step, self.offer) = (self.step + 1, None);
    }
}
