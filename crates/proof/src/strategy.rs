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
    /// The moves on the way to `position`.
    turns: Vec<Turn>,
    /// Found past a move that cannot be taken back, where the loser has two balls in a turn.
    flaw: Option<Flaw>,
    /// The move by which each finished position is won. The winner is to move in them.
    won: HashMap<Box<[u8]>, usize>,
    /// The move by which the start is won, once that is proven.
    end: Option<usize>,
}

#[derive(Clone, Debug)]
enum Turn {
    Winner,
    Loser {
        /// The next is last.
        untried: Vec<Peg>,
        /// The latest win after the replies tried so far.
        end: usize,
    },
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
            flaw: None,
            won: HashMap::new(),
            end: None,
        };
        let end = strategy.enter()?;
        strategy.walk_on(end).map(|()| strategy)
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
        self.flaw.clone().map_or(Ok(()), Err)?;
        self.position.play(peg).map_err(|error| Cause::Illegal(error).at(self.position.game()))?;
        self.turns.push(Turn::Winner);
        let end = self.enter().inspect_err(|_| {
            self.turns.pop();
            self.position.undo();
        })?;
        self.walk_on(end).inspect_err(|flaw| self.flaw = Some(flaw.clone()))?;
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

    /// Looks at the position just reached, and gives the move by which it is won if that is known.
    /// With the loser to move it checks that no reply saves them at once, and lists the replies.
    fn enter(&mut self) -> Result<Option<usize>, Flaw> {
        let (winner, loser, game) = (self.winner, self.winner.opponent(), self.position.game());
        let (moves, mover) = (game.move_count(), game.to_move());
        match game.winner() {
            Some(colour) if colour == winner => return Ok(Some(moves)),
            Some(colour) => return Err(Cause::Lost(colour).at(game)),
            None if game.is_over() => return Err(Cause::Drawn.at(game)),
            None => {}
        }
        let winning_peg = self.position.winning_peg(mover);
        if mover == winner {
            let known = || self.won.get(self.position.key()).copied();
            return Ok(winning_peg.map(|_| moves + 1).or_else(known));
        }
        let game = self.position.game();
        if let Some(peg) = winning_peg {
            return Err(Cause::Refuted(loser, peg).at(game));
        }
        let mut untried: Vec<Peg> = game.free_pegs().collect();
        if moves + 1 == game.params().cell_count() && game.winner_after(untried[0]).is_none() {
            return Err(Cause::Drawn.at(game));
        }
        untried.reverse();
        self.turns.push(Turn::Loser { untried, end: 0 });
        Ok(None)
    }

    /// Goes to the next question. `won_by` is what [`Strategy::enter`] said of the position.
    fn walk_on(&mut self, mut won_by: Option<usize>) -> Result<(), Flaw> {
        loop {
            let depth = self.position.game().move_count() - self.start.move_count();
            let is_question = depth == self.turns.len();
            match (won_by, self.turns.last_mut()) {
                (Some(_), None) => {
                    self.end = won_by;
                    return Ok(());
                }
                (Some(won_by), Some(Turn::Winner)) => {
                    self.turns.pop();
                    self.position.undo();
                    self.won.insert(self.position.key().into(), won_by);
                }
                (Some(last), Some(Turn::Loser { end, .. })) => {
                    (*end, won_by) = (last.max(*end), None);
                    self.position.undo();
                }
                (None, _) if is_question => return Ok(()),
                (None, _) => won_by = self.try_next_reply()?,
            }
        }
    }

    /// With no reply left, the position before them is won.
    fn try_next_reply(&mut self) -> Result<Option<usize>, Flaw> {
        let Some(Turn::Loser { untried, end }) = self.turns.last_mut() else {
            unreachable!("only the loser's turn is listed before its move is made")
        };
        let Some(reply) = untried.pop() else {
            let end = *end;
            self.turns.pop();
            return Ok(Some(end));
        };
        self.position.play(reply).expect("a reply is a free peg");
        self.enter()
    }
}
