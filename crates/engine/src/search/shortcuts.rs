//! Answers to the question of the exact search that take no search.

use super::{Searcher, Stopped};
use crate::board::{PegSet, Turn};

/// The move by which the attacker wins, if that is no later than the deadline.
pub(super) type Answer = Option<usize>;

impl Searcher<'_> {
    /// The answer, if the open lines and the strategy of following up give it.
    #[inline]
    pub(super) fn answer_by_rule(&mut self, deadline: usize) -> Option<Answer> {
        if self.is_movers(deadline) {
            let balls = (deadline - self.board.count()).div_ceil(2);
            (!self.has_prospect(balls)).then_some(None)
        } else if self.is_last_move(deadline)
            && self.board.can_be_followed()
            && !self.has_prospect(usize::MAX)
        {
            self.board.follow_up_win().map(Some)
        } else {
            None
        }
    }

    /// A move that is known without search to get the mover the answer it wants.
    pub(super) fn settled_move(
        &mut self,
        pegs: PegSet,
        deadline: usize,
    ) -> Result<Option<usize>, Stopped> {
        let attacking = self.is_movers(deadline);
        for peg in pegs {
            let answer = self.after(peg, |this| {
                let entry = this.table.get(this.board.key());
                let is_quiet = matches!(this.board.turn(), Turn::Chooses(_));
                let by_rule = is_quiet.then(|| this.answer_by_rule(deadline)).flatten();
                Ok(by_rule.or(entry.answer(this.board.count(), deadline)))
            })?;
            if answer.is_some_and(|end| end.is_some() == attacking) {
                return Ok(Some(peg));
            }
        }
        Ok(None)
    }

    /// Whether the attacker has no move after `deadline`.
    pub(super) fn is_last_move(&self, deadline: usize) -> bool {
        deadline + 2 > self.board.params().cell_count()
    }

    fn has_prospect(&mut self, balls: usize) -> bool {
        let last = &mut self.prospects[self.board.mover().index()];
        self.board.prospect(balls, *last).inspect(|&line| *last = line).is_some()
    }
}
