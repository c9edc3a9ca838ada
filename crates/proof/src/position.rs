//! A game, and a key that it shares with its transpositions and mirror images and with no other.

use pegline_rules::pegs::{Cell, Colour, Game, MoveError, Peg, Symmetry};

#[derive(Clone, Debug)]
pub(crate) struct Position {
    game: Game,
    images: Vec<Image>,
    /// For each colour, the peg on which it last could win. Most replies leave that as it was.
    likely_wins: [Option<Peg>; 2],
}

/// The board under one symmetry. Each peg has a bit for each ball, set for Black's, and a set bit
/// on top. That is the whole position and no hash of it, so a proof rests on no luck.
#[derive(Clone, Debug)]
struct Image {
    symmetry: Symmetry,
    bits: Vec<u8>,
}

impl Position {
    pub(crate) fn of(game: &Game) -> Self {
        let board = game.params();
        let bytes = (board.width() * board.depth() * (board.height() + 1)).div_ceil(8);
        let image = |symmetry| Image { symmetry, bits: vec![0; bytes] };
        let images = board.symmetries().into_iter().map(image).collect();
        let mut position = Self { game: game.clone(), images, likely_wins: [None; 2] };
        for (earlier, &cell) in game.balls().iter().enumerate() {
            position.toggle(cell, board.rules().to_move_after(earlier));
        }
        position
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn key(&self) -> &[u8] {
        self.images.iter().map(|image| &image.bits[..]).min().expect("one symmetry moves nothing")
    }

    pub(crate) fn play(&mut self, peg: Peg) -> Result<(), MoveError> {
        let colour = self.game.to_move();
        self.game.play(peg).map(|cell| self.toggle(cell, colour))
    }

    pub(crate) fn undo(&mut self) {
        let cell = self.game.undo().expect("only what was played is taken back");
        self.toggle(cell, self.game.to_move());
    }

    /// A peg on which the next ball wins the game for `colour`.
    pub(crate) fn winning_peg(&mut self, colour: Colour) -> Option<Peg> {
        let (game, likely) = (&self.game, &mut self.likely_wins[colour.index()]);
        let mut pegs = likely.iter().copied().chain(game.params().pegs());
        let peg = pegs.find(|&peg| game.winner_after(peg) == Some(colour))?;
        *likely = Some(peg);
        Some(peg)
    }

    /// Adds or removes a ball. Each peg's lowest bit is kept inverted, so an empty board is zeros.
    fn toggle(&mut self, cell: Cell, colour: Colour) {
        let board = self.game.params();
        for Image { symmetry, bits } in &mut self.images {
            let ball =
                board.peg_index(symmetry.image(cell.peg())) * (board.height() + 1) + cell.z();
            let mut flip = |bit: usize| bits[bit / 8] ^= 1 << (bit % 8);
            flip(ball + 1);
            if colour == Colour::White {
                flip(ball);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    type Balls = BTreeSet<(Peg, usize, Colour)>;

    /// The obvious key: the least of the position's images, as a set of balls.
    fn least_image(game: &Game) -> Balls {
        let image = |symmetry: Symmetry| {
            let balls = game.balls().iter().zip(Colour::ALL.into_iter().cycle());
            balls.map(|(cell, colour)| (symmetry.image(cell.peg()), cell.z(), colour)).collect()
        };
        game.params().symmetries().into_iter().map(image).min().unwrap()
    }

    fn visit(position: &mut Position, depth: usize, seen: &mut BTreeMap<Vec<u8>, Balls>) {
        let balls = least_image(position.game());
        assert_eq!(*seen.entry(position.key().to_vec()).or_insert(balls.clone()), balls);
        for peg in position.game().params().pegs().filter(|_| depth > 0) {
            if position.play(peg).is_ok() {
                visit(position, depth - 1, seen);
                position.undo();
            }
        }
    }

    #[test]
    fn keys_are_equal_exactly_for_images_of_one_position() {
        for (board, depth) in [("3,3", 4), ("3x2x2-a1,3", 6), ("2x1x8,3", 12)] {
            let mut seen = BTreeMap::new();
            visit(&mut Position::of(&Game::new(board.parse().unwrap())), depth, &mut seen);
            assert_eq!(seen.values().collect::<BTreeSet<_>>().len(), seen.len(), "{board}");
        }
    }
}
