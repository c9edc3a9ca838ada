//! Principal-variation search on the evaluation.
//!
//! Unpromising moves are searched less deeply or only estimated, but none is ever taken for lost
//! unseen, so a proven score is a real proof.

use super::table::{Bound, Entry};
use super::window::Window;
use super::{Searcher, Stopped};
use crate::board::{Forcing, PegSet, Turn};
use crate::score::{self, PROVEN, Score};

/// With less depth left, a subtree is too small to share between threads.
const SHARE_FROM: usize = 4;
/// With no more depth left, a position or move that is far outside the window is only estimated.
const SHALLOW: usize = 2;
/// For each move of depth: how much a lead may shrink, and how much a move may beat its promise.
const SAFE_MARGIN: Score = 300;
const HOPE_MARGIN: Score = 200;
/// A threat that is blocked at once is worth less than it promises.
const FORCING_PENALTY: Score = 300;

impl Searcher<'_> {
    /// The mover's score for `peg`, after which the search goes `depth` moves on. `lines` is what
    /// the lines are worth to the mover once the ball is there.
    #[inline(always)]
    pub(super) fn score_move(
        &mut self,
        peg: usize,
        depth: usize,
        window: Window,
        lines: Score,
    ) -> Result<Score, Stopped> {
        self.after(peg, |this| Ok(-this.estimate(depth, window.reversed(), -lines)?))
    }

    fn estimate(&mut self, depth: usize, window: Window, lines: Score) -> Result<Score, Stopped> {
        let count = self.board.count();
        match self.board.turn() {
            Turn::Wins(_) => Ok(score::win_by(count + 1)),
            Turn::Loses(_) => Ok(-score::win_by(count + 2)),
            Turn::Full => Ok(0),
            // Nothing here can be as quick as a win that is known already.
            _ if window.alpha >= score::win_by(count + 3) => Ok(window.alpha),
            // A forced reply costs no depth.
            Turn::Blocks(peg) => {
                self.score_move(peg, depth, window, lines + self.evaluation.gain(&self.board, peg))
            }
            Turn::Chooses(pegs) if depth == 0 => self.horizon(pegs, window, lines),
            Turn::Chooses(pegs) => self.estimate_choice(pegs, depth, window, lines),
        }
    }

    /// The mover's score with no search, in a position with no row at hand.
    #[inline]
    pub(super) fn standing(&mut self, lines: Score, forcing: &Forcing) -> Score {
        let correction = self.accumulator.as_mut().map_or(0, |it| it.correction(&self.board));
        self.evaluation.score(&self.board, lines + correction, forcing)
    }

    fn horizon(&mut self, pegs: PegSet, window: Window, lines: Score) -> Result<Score, Stopped> {
        let forcing = self.board.forcing();
        let standing = self.standing(lines, &forcing);
        if standing >= window.beta {
            return Ok(standing);
        }
        let chain = self.chain(pegs, &forcing, window.latest_useful_win())?;
        Ok(chain.map_or(standing, |(_, end)| score::win_by(end)))
    }

    fn estimate_choice(
        &mut self,
        pegs: PegSet,
        depth: usize,
        mut window: Window,
        lines: Score,
    ) -> Result<Score, Stopped> {
        let forcing = self.board.forcing();
        let standing = self.standing(lines, &forcing);
        let is_shallow = depth <= SHALLOW;
        if is_shallow && !window.is_open() && standing - SAFE_MARGIN * depth as Score >= window.beta
        {
            return Ok(standing);
        }
        let key = self.board.key();
        let entry = self.table.get(key);
        if let Some(score) = self.recall(entry, depth, window) {
            return Ok(score);
        }

        let (nodes, asked) = (self.nodes, window);
        let (mut best, mut best_peg) = (-score::INFINITE, None);
        let first_visit = entry.bound == Bound::None;
        if first_visit
            && let Some((peg, end)) = self.chain(pegs, &forcing, window.latest_useful_win())?
        {
            (best, best_peg) = (score::win_by(end), Some(peg));
            window.alpha = window.alpha.max(best);
        }
        let mut moves = self.moves(pegs, self.hint(key, entry), (forcing.all, -FORCING_PENALTY));
        if depth >= SHARE_FROM {
            self.share(&mut moves);
        }
        while window.alpha < window.beta
            && let Some(peg) = self.next_move(&mut moves)
        {
            let is_quiet = !forcing.all.contains(peg);
            if is_quiet && moves.tried > 1 && is_shallow {
                let hope = standing
                    + self.evaluation.promise(&self.board, peg)
                    + HOPE_MARGIN * depth as Score;
                if hope <= window.alpha && window.alpha < PROVEN {
                    // The quiet moves after this one are ranked lower still.
                    best = best.max(hope.max(-score::BEST_ESTIMATE));
                    moves.keep_only(forcing.all);
                    continue;
                }
            }
            let lines = lines + self.evaluation.gain(&self.board, peg);
            let score = if moves.tried == 1 {
                self.score_move(peg, depth - 1, window, lines)?
            } else {
                let reduction = if is_quiet { reduction(depth, moves.tried) } else { 0 };
                self.score_later_move(peg, depth - 1, reduction, window, lines)?
            };
            best = best.max(score);
            if score > window.alpha {
                (window.alpha, best_peg) = (score, Some(peg));
            }
            if score >= window.beta {
                self.reward(&mut moves, peg, depth);
            }
        }

        let bound = asked.bound(best);
        // A win that is only an upper bound proves nothing, nor does a loss that is a lower one.
        let unproven = if best > 0 { Bound::AtMost } else { Bound::AtLeast };
        let end = score::end(best).filter(|_| bound != unproven);
        self.table.update(key, self.nodes - nodes, |entry| {
            self.note(key, entry, best_peg, end);
            (entry.score, entry.bound, entry.depth) = (best as i16, bound, depth as u8);
        });
        Ok(best)
    }

    /// Scores a move that is expected to be no better than an earlier one: first as cheaply as
    /// will show that, and in full only if it turns out otherwise.
    pub(super) fn score_later_move(
        &mut self,
        peg: usize,
        depth: usize,
        reduction: usize,
        window: Window,
        lines: Score,
    ) -> Result<Score, Stopped> {
        let test = Window::above(window.alpha);
        let mut score = self.score_move(peg, depth.saturating_sub(reduction), test, lines)?;
        if score > window.alpha && reduction > 0 && depth > 0 {
            score = self.score_move(peg, depth, test, lines)?;
        }
        if score > window.alpha && score < window.beta {
            score = self.score_move(peg, depth, window, lines)?;
        }
        Ok(score)
    }

    /// The score in `entry`, if it answers the question.
    fn recall(&self, entry: Entry, depth: usize, window: Window) -> Option<Score> {
        match entry
            .proven_end(self.board.count())
            .map(|end| (self.is_movers(end), score::win_by(end)))
        {
            Some((true, win)) if win >= window.beta => return Some(win),
            Some((false, win)) if -win <= window.alpha => return Some(-win),
            Some((is_movers, win)) if window.is_open() => {
                return Some(if is_movers { win } else { -win });
            }
            _ => {}
        }
        let score = Score::from(entry.score);
        let answers = match entry.bound {
            Bound::None => false,
            Bound::AtLeast => score >= window.beta,
            Bound::AtMost => score <= window.alpha,
            Bound::Exact => true,
        };
        (answers && usize::from(entry.depth) >= depth).then_some(score)
    }
}

/// How much less deeply the `tried`th move is searched at first.
pub(super) fn reduction(depth: usize, tried: usize) -> usize {
    (depth.ilog2() * tried.ilog2()) as usize / 2
}
