//! Turns a proven win into moves that can be replayed.

use std::cmp::Reverse;

use super::{Searcher, Stopped};
use crate::board::{PegSet, Turn};
use crate::score;

/// From this depth on, a proof that has left the table is sought with the exact search.
const EXACT_FROM_DEPTH: usize = 2;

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

    /// A winning move and the move that it wins by, for a mover who is proven to win by `end`.
    /// Mostly the table still holds them.
    fn find_win_again(&mut self, end: usize) -> Result<(usize, usize), Stopped> {
        let key = self.board.key();
        let entry = self.table.get(key);
        if let Some(known) = self.hint(key, entry).zip(self.proven_end(entry)) {
            return Ok(known);
        }
        let mut best = self.first_guess();
        while best.score < score::PROVEN {
            if best.depth >= EXACT_FROM_DEPTH && self.board.empty_cells() <= Self::SOLVABLE_CELLS {
                let verdict = self.verdict(end)?;
                return verdict.peg.zip(verdict.end).ok_or(Stopped);
            }
            self.deepen(&mut best)?;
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
