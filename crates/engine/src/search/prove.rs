//! The exact search: can the *attacker*, who makes move number `deadline`, force a row by then?

use super::order::{Favour, NO_FAVOUR};
use super::shortcuts::Answer;
use super::{Searcher, Stopped};
use crate::board::{PegSet, Turn};
use crate::score::Score;

/// With fewer moves left, searching again is cheaper than a look in the table.
const TABLE_FROM: usize = 6;
/// With fewer moves left, a subtree is too small to share between threads.
const SHARE_FROM: usize = 9;
/// With fewer moves left, it does not pay to check every move for a known answer first.
const PEEK_FROM: usize = 18;
/// With fewer moves left in the whole game, it does not pay to look for chains first.
const LATE_CHAINS_FROM: usize = 22;
/// Enough to put a defender's threats before all other moves.
const STALLING_BONUS: Score = 10_000;

/// The answer of the exact search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Verdict {
    /// The move by which the attacker wins, if that is no later than the deadline.
    pub(crate) end: Option<usize>,
    /// A move that gets the mover the answer it wants, if there is one.
    pub(crate) peg: Option<usize>,
}

impl Searcher<'_> {
    /// The answer for the current position, which must have a move. `deadline` must lie ahead and
    /// within the game.
    pub(crate) fn verdict(&mut self, deadline: usize) -> Result<Verdict, Stopped> {
        let pegs = match self.board.turn() {
            Turn::Wins(peg) => return Ok(Verdict { end: self.prove(deadline)?, peg: Some(peg) }),
            _ if self.suits_endgame(deadline) => return self.endgame_verdict(deadline),
            _ => self.board.candidates(),
        };
        let key = self.board.key();
        self.try_moves(pegs, self.hint(key, self.table.get(key)), NO_FAVOUR, deadline)
    }

    /// The move by which the attacker wins, if that is no later than `deadline`.
    pub(super) fn prove(&mut self, deadline: usize) -> Result<Answer, Stopped> {
        let count = self.board.count();
        let in_time = |end: usize| (end <= deadline && (deadline ^ end) & 1 == 0).then_some(end);
        match self.board.turn() {
            Turn::Wins(_) => Ok(in_time(count + 1)),
            Turn::Loses(_) => Ok(in_time(count + 2)),
            Turn::Full => Ok(None),
            _ if deadline < count + 3 => Ok(None),
            Turn::Blocks(peg) => self.after(peg, |this| this.prove(deadline)),
            Turn::Chooses(pegs) if deadline == count + 3 => self.wins_in_three(pegs),
            Turn::Chooses(pegs) => self.prove_choice(pegs, deadline),
        }
    }

    fn wins_in_three(&mut self, pegs: PegSet) -> Result<Answer, Stopped> {
        let forcing = self.board.forcing();
        // A quiet move wins only by leaving the defender no safe peg.
        let no_zugzwang = (self.board.free() - forcing.spoilable).has_several();
        for peg in if no_zugzwang { pegs & forcing.sharp } else { pegs } {
            if self.after(peg, |this| Ok(matches!(this.board.turn(), Turn::Loses(_))))? {
                return Ok(Some(self.board.count() + 3));
            }
        }
        Ok(None)
    }

    fn prove_choice(&mut self, pegs: PegSet, deadline: usize) -> Result<Answer, Stopped> {
        let left = deadline - self.board.count();
        let attacking = self.is_movers(deadline);
        if let Some(answer) = self.answer_by_rule(deadline) {
            return Ok(answer);
        }
        if left < TABLE_FROM {
            return self.prove_without_table(pegs, deadline);
        }
        let key = self.board.key();
        let entry = self.table.get(key);
        if let Some(answer) = entry.answer(self.board.count(), deadline) {
            return Ok(answer);
        }

        let (nodes, forcing) = (self.nodes, self.board.forcing());
        let to_the_end = self.is_last_move(deadline);
        if !to_the_end || left >= LATE_CHAINS_FROM {
            // A win of the defender's, however late, also answers the question.
            let chain =
                self.chain(pegs, &forcing, if attacking { deadline } else { usize::MAX })?;
            if let Some((peg, end)) = chain {
                self.table.update(key, self.nodes - nodes, |entry| {
                    self.note(key, entry, Some(peg), Some(end));
                });
                return Ok(attacking.then_some(end));
            }
        }
        let settled = if left >= PEEK_FROM { self.settled_move(pegs, deadline)? } else { None };
        // Each threat of the defender's uses up two of the moves that are left.
        let stalling = (forcing.all.when(!attacking && !to_the_end), STALLING_BONUS);
        let verdict =
            self.try_moves(pegs, settled.or(self.hint(key, entry)), stalling, deadline)?;
        self.table.update(key, self.nodes - nodes, |entry| {
            let peg = self.as_hint(key, verdict.peg);
            entry.note_answer(self.board.count(), deadline, peg, verdict.end);
        });
        Ok(verdict.end)
    }

    fn prove_without_table(&mut self, pegs: PegSet, deadline: usize) -> Result<Answer, Stopped> {
        if !self.is_movers(deadline) {
            return Ok(self.try_moves(pegs, self.killer(), NO_FAVOUR, deadline)?.end);
        }
        // So near the deadline nearly all attacks fail, and ranking them is a waste.
        for peg in pegs {
            if let Some(end) = self.after(peg, |this| this.prove(deadline))? {
                return Ok(Some(end));
            }
        }
        Ok(None)
    }

    fn try_moves(
        &mut self,
        pegs: PegSet,
        first: Option<usize>,
        favour: Favour,
        deadline: usize,
    ) -> Result<Verdict, Stopped> {
        let left = deadline - self.board.count();
        let attacking = self.is_movers(deadline);
        let mut moves = self.moves(pegs, first, favour);
        if left >= SHARE_FROM {
            self.share(&mut moves);
        }
        let mut latest = None;
        while let Some(peg) = self.next_move(&mut moves) {
            let end = self.after(peg, |this| this.prove(deadline))?;
            if end.is_some() == attacking {
                self.reward(&mut moves, peg, left / 2);
                return Ok(Verdict { end, peg: Some(peg) });
            }
            latest = latest.max(end);
        }
        Ok(Verdict { end: latest, peg: None })
    }
}
