use super::table::Bound;
use crate::score::{INFINITE, Score};

/// The scores that matter to a search: one at or beyond either end is only a bound.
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

    /// The window as the opponent sees it.
    pub(super) fn reversed(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// Whether there is room for an exact score.
    pub(super) fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// What `score` means, coming from a search with this window.
    pub(super) fn bound(self, score: Score) -> Bound {
        match score {
            _ if score >= self.beta => Bound::AtLeast,
            _ if score <= self.alpha => Bound::AtMost,
            _ => Bound::Exact,
        }
    }

    /// The last move on which a win would still be above `alpha`.
    pub(super) fn latest_useful_win(self) -> usize {
        (INFINITE - self.alpha - 1) as usize
    }
}
