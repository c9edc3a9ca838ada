//! Iterative deepening: the choice of a move in the position that a search starts from.

use super::estimate;
use super::order::NO_FAVOUR;
use super::table::Entry;
use super::window::Window;
use super::{Searcher, Stopped};
use crate::board::Turn;
use crate::leanings::Leanings;
use crate::score::{self, INFINITE, PROVEN, Score};

/// The best move found so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimate {
    pub(crate) peg: usize,
    pub(crate) score: Score,
    /// The depth of the last search that looked at every move.
    pub(crate) depth: usize,
}

/// How a player chooses.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub(crate) depth: usize,
    /// The most threats in a row that the player sees beyond that depth.
    pub(crate) chain_length: usize,
    pub(crate) leanings: Leanings,
}

impl Style {
    /// No limit on depth, and no leanings.
    pub(crate) const BEST: Self = Self {
        depth: Entry::MAX_DEPTH,
        chain_length: Searcher::FULL_CHAIN,
        leanings: Leanings::NONE,
    };
}

impl Searcher<'_> {
    /// What can be said with no search. The position must have a move.
    pub(crate) fn first_guess(&mut self) -> Estimate {
        let mut moves = self.moves(self.board.candidates(), None, NO_FAVOUR);
        let peg = self.next_move(&mut moves).expect("the board is not full");
        let score = match self.board.turn() {
            Turn::Wins(_) => score::win_by(self.board.count() + 1),
            Turn::Loses(_) => -score::win_by(self.board.count() + 2),
            _ => {
                let lines = self.evaluation.lines(&self.board);
                self.standing(lines, &self.board.forcing())
            }
        };
        Estimate { peg, score, depth: 0 }
    }

    /// Searches ever deeper until `style` or the node limit says stop, preferring quick wins.
    pub(crate) fn choose(&mut self, style: &Style) -> Estimate {
        self.chain_length = style.chain_length;
        let mut best = self.first_guess();
        let (count, depth_limit) = (self.board.count(), style.depth.min(self.board.empty_cells()));
        let any_score = Window { alpha: -INFINITE, beta: INFINITE };
        while best.depth < depth_limit {
            // The last two moves of a win are seen beyond the depth.
            let is_final = score::end(best.score).is_some_and(|end| end <= count + best.depth + 2);
            if is_final || self.deepen_within(&mut best, any_score, &style.leanings).is_err() {
                break;
            }
        }
        best
    }

    /// Searches one move deeper than `best` did, content with any proof. If it is stopped, `best`
    /// may have improved all the same.
    pub(crate) fn deepen(
        &mut self,
        best: &mut Estimate,
        leanings: &Leanings,
    ) -> Result<(), Stopped> {
        self.deepen_within(best, Window { alpha: -PROVEN, beta: PROVEN }, leanings)
    }

    fn deepen_within(
        &mut self,
        best: &mut Estimate,
        window: Window,
        leanings: &Leanings,
    ) -> Result<(), Stopped> {
        let depth = (best.depth + 1).min(Entry::MAX_DEPTH);
        if matches!(self.board.turn(), Turn::Wins(_) | Turn::Loses(_)) {
            best.depth = depth;
            return Ok(());
        }
        let lines = self.evaluation.lines(&self.board);
        let forcing = self.board.forcing().all;
        let mut moves = self.moves(self.board.candidates(), Some(best.peg), NO_FAVOUR);
        self.share(&mut moves);
        let mut leader = Estimate { score: -INFINITE, ..*best };
        while leader.score < window.beta
            && let Some(peg) = self.next_move(&mut moves)
        {
            let handicap = match (score::end(leader.score), leanings[leader.peg] - leanings[peg]) {
                // Among proofs, a leaning only decides between those of equal length.
                (Some(_), leaning) => leaning.clamp(-1, 0),
                (None, leaning) => leaning,
            };
            let to_beat = leader.score + handicap;
            let window = Window { alpha: to_beat.max(window.alpha), ..window };
            let lines = lines + self.evaluation.gain(&self.board, peg);
            let score = if moves.tried == 1 {
                self.score_move(peg, depth - 1, window, lines)?
            } else {
                let is_quiet = !forcing.contains(peg);
                let reduction = if is_quiet { estimate::reduction(depth, moves.tried) } else { 0 };
                self.score_later_move(peg, depth - 1, reduction / 2, window, lines)?
            };
            if score > to_beat {
                leader = Estimate { peg, score, ..leader };
                // That the moves so far lose says nothing yet about the position.
                if score > -PROVEN {
                    *best = leader;
                }
            }
        }
        *best = Estimate { depth, ..leader };
        Ok(())
    }
}
