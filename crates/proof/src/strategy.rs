//! The walk through every defence. Its order is part of the file format.

use std::collections::HashMap;

use pegline_rules::pegs::{Colour, Game, Peg};

use crate::Flaw;
use crate::error::Cause;
use crate::position::Position;

/// The winner's moves against every defence, as far as they have been given.
#[derive(Clone, Debug)]
pub struct Strategy {
    start: Game,
    winner: Colour,
    answers: Vec<Peg>,
    position: Position,
    /// The loser's turns on the way to `position`.
    turns: Vec<Turn>,
    /// The move by which each finished position is won. The winner is to move in them.
    won: HashMap<Box<[u8]>, usize>,
    /// The move by which the start is won, once that is proven.
    end: Option<usize>,
}

#[derive(Clone, Debug)]
struct Turn {
    /// The next is last.
    untried: Vec<Peg>,
    /// The latest win after the replies tried so far.
    end: usize,
}

impl Strategy {
    /// The most answers that a strategy holds.
    pub const MOST_POSITIONS: usize = 100_000_000;

    /// Begins to prove that `winner` wins the last position of `start`, whoever is to move.
    pub fn new(start: Game, winner: Colour) -> Result<Self, Flaw> {
        let mut strategy = Self {
            position: Position::of(&start),
            start,
            winner,
            answers: Vec::new(),
            turns: Vec::new(),
            won: HashMap::new(),
            end: None,
        };
        match strategy.start.winner() {
            Some(colour) if colour == winner => strategy.end = Some(strategy.start.move_count()),
            Some(colour) => return Err(Cause::Lost(colour).at(&strategy.start)),
            None if strategy.start.is_over() => return Err(Cause::Drawn.at(&strategy.start)),
            None if strategy.start.to_move() == winner => strategy.end = strategy.known_end(),
            None => strategy.face_replies()?,
        }
        Ok(strategy)
    }

    /// The position in which the winner's move is needed next. `None` once the win is proven.
    pub fn question(&self) -> Option<&Game> {
        self.end.is_none().then(|| self.position.game())
    }

    /// Gives the winner's move for the [question](Self::question). One that is illegal, or loses
    /// or draws at once, is refused and changes nothing.
    pub fn answer(&mut self, peg: Peg) -> Result<(), Flaw> {
        let asked = self.question().ok_or_else(|| Cause::Complete.at(&self.start))?;
        if self.answers.len() == Self::MOST_POSITIONS {
            return Err(Cause::TooLarge.at(asked));
        }
        self.position.play(peg).map_err(|error| Cause::Illegal(error).at(self.position.game()))?;
        self.face_replies().inspect_err(|_| self.position.undo())?;
        self.answers.push(peg);
        Ok(())
    }

    /// The position that is to be won.
    pub fn start(&self) -> &Game {
        &self.start
    }

    /// Who is to win it.
    pub fn winner(&self) -> Colour {
        self.winner
    }

    /// The moves given so far, one for each position that was asked about.
    pub fn answers(&self) -> &[Peg] {
        &self.answers
    }

    /// Once the win is proven: the moves from the start that the longest defence lasts.
    pub fn plies(&self) -> Option<usize> {
        self.end.map(|end| end - self.start.move_count())
    }

    /// With the loser to move: checks that no reply ends the game, and goes to the next question.
    fn face_replies(&mut self) -> Result<(), Flaw> {
        let refutation = self.position.winning_peg();
        let game = self.position.game();
        if let Some(peg) = refutation {
            return Err(Cause::Refuted(game.to_move(), peg).at(game));
        }
        if game.move_count() + 1 >= game.params().cell_count() {
            return Err(Cause::Drawn.at(game));
        }
        let mut untried: Vec<Peg> = game.free_pegs().collect();
        untried.reverse();
        self.turns.push(Turn { untried, end: 0 });
        while let Some(end) = self.next_won_position() {
            match self.turns.last_mut() {
                Some(turn) => turn.end = turn.end.max(end),
                None => {
                    self.end = Some(end);
                    break;
                }
            }
            self.position.undo();
        }
        Ok(())
    }

    /// Plays the next reply, or with none left steps back to the position that they followed.
    /// Gives the move by which the position reached is won, or `None` if it is a new question.
    fn next_won_position(&mut self) -> Option<usize> {
        if let Some(reply) = self.turns.last_mut()?.untried.pop() {
            self.position.play(reply).expect("a reply is a free peg");
            return self.known_end();
        }
        let Turn { end, .. } = self.turns.pop()?;
        if self.position.game().move_count() > self.start.move_count() {
            self.position.undo();
            self.won.insert(self.position.key().into(), end);
        }
        Some(end)
    }

    /// With the winner to move: the move by which they win, if that needs no answer.
    fn known_end(&mut self) -> Option<usize> {
        match self.position.winning_peg() {
            Some(_) => Some(self.position.game().move_count() + 1),
            None => self.won.get(self.position.key()).copied(),
        }
    }
}
