//! First moves. Pegs that a turn or a mirror of the board exchanges are one opening.

use std::collections::BTreeSet;
use std::sync::Arc;

use pegline_rules::pegs::{Game, Params, Peg, PerBoard};
use serde::{Deserialize, Serialize};

use crate::{Outcomes, Trial};

/// The pegs of each opening, from the corner to the centre.
fn mirror_images(board: Params) -> Arc<Vec<BTreeSet<Peg>>> {
    static FOUND: PerBoard<Vec<BTreeSet<Peg>>> = PerBoard::new();
    FOUND.get(board, |board| {
        let symmetries = board.symmetries();
        let opening_led_by = |peg| {
            let images: BTreeSet<Peg> = symmetries.iter().map(|it| it.image(peg)).collect();
            (images.first() == Some(&peg)).then_some(images)
        };
        board.pegs().filter_map(opening_led_by).collect()
    })
}

/// One peg for each opening.
pub(crate) fn distinct_openings(board: Params) -> impl Iterator<Item = Peg> + Clone {
    let pegs: Vec<Peg> = mirror_images(board).iter().filter_map(BTreeSet::first).copied().collect();
    pegs.into_iter()
}

/// The opening's place in [`distinct_openings`], if the board has the peg.
fn opening_index(board: Params, peg: Peg) -> Option<usize> {
    mirror_images(board).iter().position(|images| images.contains(&peg))
}

/// The results after each of a board's [`distinct_openings`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Openings(pub(crate) Vec<Outcomes>);

impl Openings {
    pub(crate) fn new(board: Params) -> Self {
        Self(vec![Outcomes::default(); distinct_openings(board).count()])
    }

    pub(crate) fn after(&self, board: Params, peg: Peg) -> Outcomes {
        opening_index(board, peg).map(|index| self.0[index]).unwrap_or_default()
    }

    pub(crate) fn games(&self) -> u64 {
        self.0.iter().map(|outcomes| outcomes.games()).sum()
    }

    pub(crate) fn record(&mut self, game: &Game) {
        if let Some(index) = game.moves().next().and_then(|peg| opening_index(game.params(), peg)) {
            self.0[index].record(game.winner_began_as());
        }
    }

    /// The strongest third of the openings, and the best that Black has left without them.
    pub(crate) fn ban(&self, board: Params) -> Option<Trial> {
        let mut scores: Vec<_> = self.scores(board).collect();
        scores.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut pegs = scores.into_iter().map(|(peg, _)| peg);
        let banned = pegs.by_ref().take(self.0.len().div_ceil(3)).collect();
        Some(Trial::ban(banned, pegs.next()?))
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
        for (name, count) in
            [("4,4", 3), ("7,4", 10), ("5x4x4,4", 6), ("7x1x6,4", 4), ("3x3x3-b1,3", 5)]
        {
            let board: Params = name.parse().unwrap();
            let indices = distinct_openings(board).filter_map(|peg| opening_index(board, peg));
            assert!(indices.eq(0..count), "{name}");
            for peg in board.pegs() {
                let mirrored = board.peg(board.width() - 1 - peg.x(), peg.y()).unwrap();
                assert_eq!(opening_index(board, peg), opening_index(board, mirrored));
            }
        }
    }

    #[test]
    fn the_ban_takes_the_strongest() {
        let board = Params::default();
        let [corner, centre] = [(0, 0), (1, 1)].map(|(x, y)| board.peg(x, y).unwrap());
        let wins = |black| Outcomes { black, white: 10 - black, draws: 0 };
        let openings = Openings(vec![wins(9), wins(4), wins(7)]);
        assert_eq!(openings.ban(board), Some(Trial::ban(vec![corner], centre)));
        assert_eq!(Openings::new(board).ban(board), None);
    }
}
