//! The exact search: can the *attacker*, who makes move number `deadline`, force a row by then?

use pegline_rules::pegs::Colour;

use super::{Searcher, Stopped};
use crate::board::{PegSet, Turn};

/// With fewer moves left, searching again is cheaper than a look in the table.
const TABLE_FROM: usize = 6;
/// With fewer moves left, a subtree is too small to share between threads.
const SHARE_FROM: usize = 9;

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
            _ => self.board.candidates(),
        };
        let key = self.board.key();
        self.try_moves(pegs, self.hint(key, self.table.get(key)), PegSet::EMPTY, deadline)
    }

    /// The move by which the attacker wins, if that is no later than `deadline`.
    pub(super) fn prove(&mut self, deadline: usize) -> Result<Option<usize>, Stopped> {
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

    fn wins_in_three(&mut self, pegs: PegSet) -> Result<Option<usize>, Stopped> {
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

    fn prove_choice(&mut self, pegs: PegSet, deadline: usize) -> Result<Option<usize>, Stopped> {
        let left = deadline - self.board.count();
        let attacking = self.is_movers(deadline);
        let key = self.board.key();
        if attacking && !self.has_prospect(left.div_ceil(2)) {
            return Ok(None);
        }
        if left < TABLE_FROM {
            let first = self.killer().filter(|_| !attacking);
            return Ok(self.try_moves(pegs, first, PegSet::EMPTY, deadline)?.end);
        }

        let attacker = Colour::to_move_after(deadline - 1).index();
        let entry = self.table.get(key);
        match self.proven_end(entry) {
            Some(end) if self.is_movers(end) != attacking => return Ok(None),
            Some(end) if end <= deadline => return Ok(Some(end)),
            _ if usize::from(entry.no_win_within[attacker]) >= left => return Ok(None),
            _ => {}
        }

        let nodes = self.nodes;
        let forcing = self.board.forcing();
        // A win of the defender's, however late, also answers the question.
        let chain_deadline = if attacking { deadline } else { usize::MAX };
        let chain = if left >= 8 { self.chain(pegs, &forcing, chain_deadline)? } else { None };
        if let Some((peg, end)) = chain {
            self.table.update(key, self.nodes - nodes, |entry| {
                self.note(key, entry, Some(peg), Some(end));
            });
            return Ok(attacking.then_some(end));
        }
        // Each threat of the defender's uses up two of the moves that are left.
        let stalling = forcing.all.when(!attacking && left + 2 < self.board.empty_cells());
        let verdict = self.try_moves(pegs, self.hint(key, entry), stalling, deadline)?;
        self.table.update(key, self.nodes - nodes, |entry| {
            self.note(key, entry, verdict.peg, verdict.end);
            if verdict.end.is_none() {
                let safe = &mut entry.no_win_within[attacker];
                *safe = u8::try_from(left).unwrap_or(u8::MAX).max(*safe);
            }
        });
        Ok(verdict.end)
    }

    fn try_moves(
        &mut self,
        pegs: PegSet,
        first: Option<usize>,
        favoured: PegSet,
        deadline: usize,
    ) -> Result<Verdict, Stopped> {
        let left = deadline - self.board.count();
        let attacking = self.is_movers(deadline);
        let mut moves = self.moves(pegs, first, favoured);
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
            self.penalise(peg, left / 2);
            latest = latest.max(end);
        }
        Ok(Verdict { end: latest, peg: None })
    }

    fn has_prospect(&mut self, balls: usize) -> bool {
        let last = &mut self.prospects[self.board.mover().index()];
        self.board.prospect(balls, *last).inspect(|&line| *last = line).is_some()
    }
}
