//! What is known so far about the position being solved.

use pegline_rules::pegs::Colour;

use crate::board::Board;
use crate::eval::Source;
use crate::score;
use crate::search::{Estimate, Verdict};
use crate::{ForcedWin, Solution, Value};

/// Wins are dated by the number of the game's move that makes the row.
#[derive(Debug)]
pub(super) struct Findings {
    pub(super) board: Board,
    pub(super) estimate: Estimate,
    /// For each colour, the first move on which it is not yet proven unable to win.
    earliest: [usize; 2],
    /// The earliest move by which a win is proven.
    pub(super) end: Option<usize>,
    /// The shortest winning line found. A win is reported only with one.
    line: Option<Vec<usize>>,
    /// A move that is proven not to lose.
    safe_peg: Option<usize>,
    deepest_proof: usize,
}

impl Findings {
    pub(super) fn new(board: Board, estimate: Estimate) -> Self {
        let earliest =
            Colour::ALL.map(|colour| board.count() + 1 + usize::from(colour != board.mover()));
        Self { board, estimate, earliest, end: None, line: None, safe_peg: None, deepest_proof: 0 }
    }

    /// The first move on which someone might still win, unless that is nobody.
    pub(super) fn earliest(&self) -> Option<usize> {
        Colour::ALL.into_iter().filter_map(|colour| self.earliest_for(colour)).min()
    }

    /// The last move of a side that might still win, the one that seems ahead if both might.
    pub(super) fn last_open_move(&self) -> Option<usize> {
        let mover = self.board.mover();
        let ahead = if self.estimate.score > 0 { mover } else { mover.opponent() };
        let open =
            [ahead, ahead.opponent()].into_iter().find(|&it| self.earliest_for(it).is_some());
        open.map(|colour| self.board.last_move_of(colour))
    }

    fn earliest_for(&self, colour: Colour) -> Option<usize> {
        Some(self.earliest[colour.index()]).filter(|&end| end <= self.board.last_move_of(colour))
    }

    pub(super) fn has_line(&self) -> bool {
        self.line.is_some()
    }

    /// Whether the value is proven, and a win known to be the shortest.
    pub(super) fn is_final(&self) -> bool {
        self.earliest() == self.end
    }

    pub(super) fn learn_verdict(&mut self, deadline: usize, verdict: Verdict) {
        let attacker = self.board.mover_of(deadline);
        match verdict.end {
            Some(end) => self.learn_win(end),
            None => self.earliest[attacker.index()] = deadline + 2,
        }
        if attacker != self.board.mover() && self.earliest_for(attacker).is_none() {
            self.safe_peg = verdict.peg;
        }
        let looked_to = verdict.end.unwrap_or(deadline);
        self.deepest_proof = self.deepest_proof.max(looked_to - self.board.count());
    }

    pub(super) fn learn_estimate(&mut self, estimate: Estimate) {
        self.estimate = estimate;
        if let Some(end) = score::end(estimate.score) {
            self.learn_win(end);
        }
    }

    pub(super) fn learn_line(&mut self, line: Vec<usize>) {
        self.learn_win(self.board.count() + line.len());
        if self.line.as_ref().is_none_or(|known| line.len() <= known.len()) {
            self.line = Some(line);
        }
    }

    pub(super) fn learn_win(&mut self, end: usize) {
        self.end = Some(self.end.map_or(end, |known| known.min(end)));
        self.earliest[self.board.mover_of(end).opponent().index()] = usize::MAX;
    }

    pub(super) fn solution(&self, nodes: u64) -> Solution {
        let (board, count) = (&self.board, self.board.count());
        let (value, peg, score) = match (&self.line, self.earliest()) {
            (Some(line), earliest) => {
                let end = count + line.len();
                let win = ForcedWin {
                    winner: self.board.mover_of(end),
                    line: line.iter().map(|&peg| board.peg(peg)).collect(),
                    shortest: earliest == Some(end),
                };
                let sign = if win.winner == board.mover() { 1 } else { -1 };
                (Value::Win(win), line[0], sign * score::win_by(end))
            }
            (None, None) => (Value::Draw, self.safe_peg.unwrap_or(self.estimate.peg), 0),
            (None, Some(_)) => {
                let score = self.estimate.score.clamp(-score::BEST_ESTIMATE, score::BEST_ESTIMATE);
                let is_winning = self.estimate.score >= score::PROVEN;
                let peg = self.safe_peg.filter(|_| !is_winning).unwrap_or(self.estimate.peg);
                (Value::Unknown, peg, score)
            }
        };
        let unit = Source::best(board.params()).unit();
        Solution {
            value,
            best: Some(board.peg(peg)),
            no_win_within: self.earliest().map_or(board.empty_cells(), |end| end - count - 1),
            advantage: score::advantage_at(unit, score, board.mover()),
            depth: self.estimate.depth.max(self.deepest_proof),
            nodes,
        }
    }
}
