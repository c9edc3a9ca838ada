//! First moves. Pegs that a turn or a mirror of the board exchanges are one opening.

use pegline_rules::pegs::{Params, Peg};
use serde::{Deserialize, Serialize};

use crate::Outcomes;

/// One peg for each opening, from the corner to the centre.
pub(crate) fn distinct_openings(board: Params) -> impl Iterator<Item = Peg> + Clone {
    board.pegs().filter(move |peg| peg.x() <= peg.y() && 2 * peg.y() < board.n())
}

/// The opening's place in [`distinct_openings`].
fn opening_index(board: Params, peg: Peg) -> usize {
    let [x, y] = [peg.x(), peg.y()].map(|at| at.min((board.n() - 1).abs_diff(at)));
    let (near, far) = (x.min(y), x.max(y));
    far * (far + 1) / 2 + near
}

/// The results after each of a board's [`distinct_openings`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Openings(pub(crate) Vec<Outcomes>);

impl Openings {
    pub(crate) fn new(board: Params) -> Self {
        Self(vec![Outcomes::default(); distinct_openings(board).count()])
    }

    pub(crate) fn after(&self, board: Params, peg: Peg) -> Outcomes {
        self.0.get(opening_index(board, peg)).copied().unwrap_or_default()
    }

    pub(crate) fn after_mut(&mut self, board: Params, peg: Peg) -> &mut Outcomes {
        &mut self.0[opening_index(board, peg)]
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, &more)| *own += more);
    }

    /// What Black plays when White may take the first ball over.
    pub(crate) fn most_even(&self, board: Params) -> Option<Peg> {
        let lead = |score: f64| (score - 0.5).abs();
        self.scores(board).min_by(|a, b| lead(a.1).total_cmp(&lead(b.1))).map(|(peg, _)| peg)
    }

    /// The strongest third of the openings, and the best that Black has left without them.
    pub(crate) fn ban(&self, board: Params) -> Option<(Vec<Peg>, Peg)> {
        let mut scores: Vec<_> = self.scores(board).collect();
        scores.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut pegs = scores.into_iter().map(|(peg, _)| peg);
        let banned = pegs.by_ref().take(self.0.len().div_ceil(3)).collect();
        Some((banned, pegs.next()?))
    }

    fn scores(&self, board: Params) -> impl Iterator<Item = (Peg, f64)> {
        let results = distinct_openings(board).zip(&self.0);
        results.filter_map(|(peg, outcomes)| Some((peg, outcomes.black_score()?.value)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mirror_images_are_one_opening() {
        for board in Params::all() {
            let indices = distinct_openings(board).map(|peg| opening_index(board, peg));
            assert!(indices.eq(0..[3, 3, 6, 6, 10][board.n() - 3]));
            for peg in board.pegs() {
                let turned = board.peg(peg.y(), board.n() - 1 - peg.x()).unwrap();
                assert_eq!(opening_index(board, peg), opening_index(board, turned));
            }
        }
    }

    #[test]
    fn the_swap_takes_the_most_even_and_the_ban_the_strongest() {
        let board = Params::default();
        let [corner, edge, centre] =
            [(0, 0), (0, 1), (1, 1)].map(|(x, y)| board.peg(x, y).unwrap());
        let wins = |black| Outcomes { black, white: 10 - black, draws: 0 };
        let openings = Openings(vec![wins(9), wins(4), wins(7)]);
        assert_eq!(openings.most_even(board), Some(edge));
        assert_eq!(openings.ban(board), Some((vec![corner], centre)));
        assert_eq!(Openings::new(board).ban(board), None);
    }
}
