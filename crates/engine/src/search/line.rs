//! Turns a proven win into moves that can be replayed.

use std::cmp::Reverse;

use super::{Estimate, Searcher, Stopped};
use crate::board::Turn;
use crate::score;

/// From this depth on, a proof that has left the table is sought with the exact search.
const EXACT_FROM_DEPTH: usize = 8;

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

    /// A win for the side that makes move `end`, which is proven to have one, against the defence
    /// that lasts longest. So the length of the line is itself a proven bound.
    pub(crate) fn winning_line(&mut self, end: usize) -> Result<Vec<usize>, Stopped> {
        let pegs = match self.board.turn() {
            Turn::Wins(peg) => return Ok(vec![peg]),
            Turn::Chooses(pegs) if !self.is_movers(end) => pegs,
            Turn::Loses(peg) | Turn::Blocks(peg) => {
                return self.line_after(peg, |this| this.winning_line(end));
            }
            _ => {
                let peg = self.find_win_again()?.peg;
                return self.line_after(peg, |this| this.winning_line(end));
            }
        };
        let mut defences = Vec::new();
        for peg in pegs {
            let win = self.after(peg, Self::find_win_again)?;
            defences.push((score::end(win.score).ok_or(Stopped)?, peg));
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

    /// The winning move in a position that is known to have one. Mostly the table still holds it.
    fn find_win_again(&mut self) -> Result<Estimate, Stopped> {
        let mut best = self.first_guess();
        let key = self.board.key();
        let entry = self.table.get(key);
        if let Some(peg) =
            self.hint(key, entry).filter(|&peg| self.board.candidates().contains(peg))
        {
            best.peg = peg;
            if let Some(end) = self.proven_end(entry) {
                best.score = score::win_by(end);
            }
        }
        while best.score < score::PROVEN {
            if best.depth >= EXACT_FROM_DEPTH && self.board.empty_cells() <= Self::SOLVABLE_CELLS {
                let verdict = self.verdict(self.board.last_move_of(self.board.mover()))?;
                let (peg, end) = verdict.peg.zip(verdict.end).ok_or(Stopped)?;
                return Ok(Estimate { peg, score: score::win_by(end), ..best });
            }
            self.deepen(&mut best)?;
        }
        Ok(best)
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
