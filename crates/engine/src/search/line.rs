//! Turns a proven win into moves that can be replayed.

use std::cmp::Reverse;

use super::{Searcher, Stopped};
use crate::board::{PegSet, Turn};
use crate::leanings::Leanings;
use crate::score;

/// From this depth on, a proof that has left the table is sought with the exact search.
const EXACT_FROM_DEPTH: usize = 2;
/// A strategy takes the quickest win if there is one within this many moves.
const QUICKEST_WITHIN: usize = 7;
/// Within this many, it pays for an exact search to keep to the move that was promised.
const PROMISED_WITHIN: usize = 13;

impl Searcher<'_> {
    /// Best play by both sides, given that a row can be forced by move `end` and no sooner.
    pub(crate) fn shortest_line(&mut self, end: usize) -> Result<Vec<usize>, Stopped> {
        let peg = match self.board.turn() {
            Turn::Wins(peg) => return Ok(vec![peg]),
            Turn::Loses(peg) | Turn::Blocks(peg) => peg,
            _ => {
                // The loser plays what holds out against any quicker win.
                let deadline = if self.is_movers(end) { end } else { end - 2 };
                self.verdict(deadline)?.peg.ok_or(Stopped)?
            }
        };
        self.line_after(peg, |this| this.shortest_line(end))
    }

    /// A win that is proven to come by move `end`, against the defence that lasts longest. So the
    /// length of the line is itself a proven bound.
    pub(crate) fn winning_line(&mut self, end: usize) -> Result<Vec<usize>, Stopped> {
        let (key, nodes) = (self.board.key(), self.nodes);
        let (peg, end) = match self.board.turn() {
            Turn::Wins(peg) => return Ok(vec![peg]),
            Turn::Loses(peg) | Turn::Blocks(peg) => (peg, end),
            Turn::Chooses(pegs) if !self.is_movers(end) => return self.longest_defence(pegs, end),
            _ => self.find_win_again(end)?,
        };
        let line = self.line_after(peg, |this| this.winning_line(end))?;
        let end = Some(self.board.count() + line.len());
        self.table.update(key, self.nodes - nodes, |entry| self.note(key, entry, Some(peg), end));
        Ok(line)
    }

    fn longest_defence(&mut self, pegs: PegSet, end: usize) -> Result<Vec<usize>, Stopped> {
        let mut defences = Vec::new();
        for peg in pegs {
            let (_, bound) = self.after(peg, |this| this.find_win_again(end))?;
            defences.push((bound, peg));
        }
        defences.sort_by_key(|&(bound, _)| Reverse(bound));
        let mut longest = Vec::new();
        for (bound, peg) in defences {
            if bound <= self.board.count() + longest.len() {
                break;
            }
            let line = self.line_after(peg, |this| this.winning_line(bound))?;
            longest = std::cmp::max_by_key(line, longest, Vec::len);
        }
        Ok(longest)
    }

    /// A move for a mover who is proven to win, if possible by move `end`. It is chosen to leave the
    /// defender few choices, which keeps a written strategy small.
    pub(crate) fn plainest_win(&mut self, end: usize) -> Result<usize, Stopped> {
        let pegs = match self.board.turn() {
            Turn::Chooses(pegs) => pegs,
            _ => return self.board.candidates().first().ok_or(Stopped),
        };
        let count = self.board.count();
        for deadline in [count + 3, count + 5, end] {
            if let Some((peg, _)) = self.chain(pegs, &self.board.forcing(), deadline.min(end))? {
                return Ok(peg);
            }
        }
        let quickest = (count + 3..end.min(count + QUICKEST_WITHIN + 1)).step_by(2);
        let promised = Some(end).filter(|end| (count + 3..=count + PROMISED_WITHIN).contains(end));
        for deadline in quickest.chain(promised) {
            if let Some(peg) = self.verdict(deadline)?.peg {
                return Ok(peg);
            }
        }
        // An earlier answer may have been a slower win than was possible.
        Ok(self.find_win_again(self.board.last_move_of(self.board.mover()))?.0)
    }

    /// A winning move and the move that it wins by, for a mover who is proven to win by `end`.
    /// Mostly the table still holds them.
    fn find_win_again(&mut self, end: usize) -> Result<(usize, usize), Stopped> {
        let key = self.board.key();
        let entry = self.table.get(key);
        if let Some(known) = self.hint(key, entry).zip(entry.proven_end(self.board.count())) {
            return Ok(known);
        }
        // The endgame keeps its proofs under keys of its own.
        let exact_from = if self.suits_endgame(end) { 0 } else { EXACT_FROM_DEPTH };
        let mut best = self.first_guess();
        while best.score < score::PROVEN {
            if best.depth >= exact_from && self.board.left_to_search() <= Self::SOLVABLE_CELLS {
                let verdict = self.verdict(end)?;
                return verdict.peg.zip(verdict.end).ok_or(Stopped);
            }
            self.deepen(&mut best, &Leanings::NONE)?;
        }
        Ok((best.peg, score::end(best.score).unwrap_or(end)))
    }

    fn line_after(
        &mut self,
        peg: usize,
        rest: impl FnOnce(&mut Self) -> Result<Vec<usize>, Stopped>,
    ) -> Result<Vec<usize>, Stopped> {
        let mut line = self.after(peg, rest)?;
        line.insert(0, peg);
        Ok(line)
    }
}
