//! Principal-variation search on the evaluation.
//!
//! Unpromising moves are searched less deeply or only estimated, but none is ever taken for lost
//! unseen, so a proven score is a real proof.

use super::table::{Bound, Entry};
use super::{Searcher, Stopped};
use crate::board::{PegSet, Turn};
use crate::score::{self, PROVEN, Score};

/// With less depth left, a subtree is too small to share between threads.
const SHARE_FROM: usize = 4;

/// The scores that matter: one at or beyond either end is only a bound.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub(super) alpha: Score,
    pub(super) beta: Score,
}

impl Window {
    /// Asks only whether a score is above `alpha`.
    pub(super) fn above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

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
        let reversed = Window { alpha: -window.beta, beta: -window.alpha };
        self.after(peg, |this| Ok(-this.estimate(depth, reversed, -lines)?))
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

    fn horizon(&mut self, pegs: PegSet, window: Window, lines: Score) -> Result<Score, Stopped> {
        let forcing = self.board.forcing();
        let standing = self.evaluation.score(&self.board, lines, &forcing);
        if standing >= window.beta {
            return Ok(standing);
        }
        let chain = self.chain(pegs, &forcing, latest_useful_win(window))?;
        Ok(chain.map_or(standing, |(_, end)| score::win_by(end)))
    }

    fn estimate_choice(
        &mut self,
        pegs: PegSet,
        depth: usize,
        mut window: Window,
        lines: Score,
    ) -> Result<Score, Stopped> {
        let key = self.board.key();
        let entry = self.table.get(key);
        if let Some(score) = self.recall(entry, depth, window) {
            return Ok(score);
        }
        let (nodes, asked) = (self.nodes, window);
        let forcing = self.board.forcing();
        let standing = self.evaluation.score(&self.board, lines, &forcing);
        if !window.is_open()
            && depth <= 2
            && standing - 300 * depth as Score >= window.beta
            && window.beta > -PROVEN + 1
        {
            return Ok(standing);
        }

        let (mut best, mut best_peg) = (-score::INFINITE, None);
        let first_visit = entry.bound == Bound::None;
        if first_visit
            && let Some((peg, end)) = self.chain(pegs, &forcing, latest_useful_win(window))?
        {
            (best, best_peg) = (score::win_by(end), Some(peg));
            window.alpha = window.alpha.max(best);
        }
        let mut moves = self.moves(pegs, self.hint(key, entry), PegSet::EMPTY);
        if depth >= SHARE_FROM {
            self.share(&mut moves);
        }
        while window.alpha < window.beta
            && let Some(peg) = self.next_move(&mut moves)
        {
            let gain = self.evaluation.gain(&self.board, peg);
            let is_quiet = !forcing.all.contains(peg);
            let hope = standing + gain + 200 * depth as Score;
            let score = if is_quiet
                && moves.tried > 1
                && depth <= 2
                && hope <= window.alpha
                && window.alpha < PROVEN - 1
            {
                hope.max(-score::BEST_ESTIMATE)
            } else if moves.tried == 1 {
                self.score_move(peg, depth - 1, window, lines + gain)?
            } else {
                let reduction = if is_quiet { reduction(depth, moves.tried) } else { 0 };
                self.score_later_move(peg, depth - 1, reduction, window, lines + gain)?
            };
            best = best.max(score);
            if score > window.alpha {
                (window.alpha, best_peg) = (score, Some(peg));
            }
            if score >= window.beta {
                self.reward(&mut moves, peg, depth);
            } else {
                self.penalise(peg, depth);
            }
        }

        let bound = match best {
            _ if best >= asked.beta => Bound::AtLeast,
            _ if best <= asked.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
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
        match self.proven_end(entry).map(|end| (self.is_movers(end), score::win_by(end))) {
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

/// The last move on which a win would still raise the mover's score.
fn latest_useful_win(window: Window) -> usize {
    (score::INFINITE - window.alpha - 1) as usize
}

/// How much less deeply the `tried`th move is searched at first.
pub(super) fn reduction(depth: usize, tried: usize) -> usize {
    (depth.ilog2() * tried.ilog2()) as usize * 4 / 8
}
