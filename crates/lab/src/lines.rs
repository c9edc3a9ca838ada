//! Tells games apart, so that a line that is played again is not taken for more evidence.

use std::collections::BTreeSet;

use pegline_rules::pegs::{Game, Params, PerBoard, Symmetry};
use serde::{Deserialize, Serialize};

/// How many games of a series are compared.
pub(crate) const COMPARED_GAMES: u64 = 1000;

/// The low bits of a fingerprint say which of its line's eight mirror images a game is.
const IMAGE_BITS: u32 = 3;

/// The fingerprints of games. Mirror images are different games of one line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lines(BTreeSet<u32>);

impl Lines {
    pub(crate) fn add(&mut self, game: &Game) {
        static MIRRORS: PerBoard<Vec<Mirror>> = PerBoard::new();
        let (board, moves) = (game.params(), game.moves().take(game.length()));
        let mirrors = MIRRORS.get(board, mirrors);
        let images = (mirrors.iter())
            .map(|mirror| fingerprint(moves.clone().map(|peg| mirror[board.peg_index(peg)])));
        self.0.extend(images.zip(0..).map(|(line, image)| line << IMAGE_BITS | image).min());
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn games(&self) -> u64 {
        self.0.len() as u64
    }

    /// `None` if the games were counted with no fingerprints.
    pub(crate) fn count(&self) -> Option<u64> {
        let mut lines: Vec<u32> = self.0.iter().map(|game| game >> IMAGE_BITS).collect();
        lines.dedup();
        (!self.is_empty()).then_some(lines.len() as u64)
    }
}

/// How many independent games a series is worth, if the compared ones follow so many `lines`.
pub(crate) fn worth(games: u64, lines: u64) -> f64 {
    let variety = (lines as f64 / games.clamp(1, COMPARED_GAMES) as f64).min(1.0);
    // Where most games are repeats, further ones bring few new lines.
    if variety < 0.5 { lines.max(1) as f64 } else { variety * games as f64 }
}

/// Fingerprints are saved, and the standard library's hash may change from release to release.
fn fingerprint(pegs: impl Iterator<Item = u8>) -> u32 {
    crc32fast::hash(&Vec::from_iter(pegs))
}

/// For each peg's index, that of its image.
type Mirror = [u8; Params::MAX_PEGS];

fn mirrors(board: Params) -> Vec<Mirror> {
    let mirror = |symmetry: Symmetry| {
        let image = |peg| board.peg_index(symmetry.image(peg)) as u8;
        std::array::from_fn(|index| board.peg_at_index(index).map_or(0, image))
    };
    board.symmetries().into_iter().map(mirror).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mirror_images_are_different_games_of_one_line() {
        let (board, mut lines) = (Params::default(), Lines::default());
        for moves in [[0, 1], [0, 1], [3, 2], [0, 4], [0, 2]] {
            let pegs = moves.map(|index| board.peg_at_index(index).unwrap());
            lines.add(&Game::from_moves(board, pegs).unwrap());
        }
        assert_eq!((lines.games(), lines.count()), (4, Some(2)));
    }

    #[test]
    fn repeats_are_worth_nothing() {
        assert_eq!([worth(200, 200), worth(200, 150), worth(200, 30)], [200.0, 150.0, 30.0]);
        assert_eq!([worth(50_000, 1000), worth(50_000, 30)], [50_000.0, 30.0]);
    }
}
