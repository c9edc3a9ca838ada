//! A game with what the search keeps up beside it.

use std::sync::LazyLock;

use pegline_rules::pegs::{Cell, Colour, Game, Params, Peg, Symmetry};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::guess::Guess;

/// A random number for each cell and colour.
static KEYS: LazyLock<Vec<u128>> = LazyLock::new(|| {
    ChaCha8Rng::seed_from_u64(0).random_iter().take(2 * Params::MAX_CELLS).collect()
});

#[derive(Clone)]
pub(super) struct Position {
    pub(super) game: Game,
    pub(super) guess: Guess,
    /// The hash of the balls under each symmetry. They tell whose turn it is too.
    images: Vec<(Symmetry, u128)>,
}

impl Position {
    pub(super) fn of(game: &Game) -> Self {
        let board = game.params();
        let images = board.symmetries().into_iter().map(|symmetry| (symmetry, 1)).collect();
        let mut position = Self { game: Game::new(board), guess: Guess::new(board), images };
        game.moves().for_each(|peg| _ = position.play(peg));
        position
    }

    /// `peg` must be free.
    pub(super) fn play(&mut self, peg: Peg) -> Cell {
        let colour = self.game.to_move();
        let cell = self.game.play(peg).expect("the peg is free");
        self.update(cell, colour, 1);
        cell
    }

    pub(super) fn undo(&mut self) {
        let cell = self.game.undo().expect("only what was played is taken back");
        self.update(cell, self.game.to_move(), -1);
    }

    pub(super) fn empty_cells(&self) -> usize {
        self.game.params().cell_count() - self.game.move_count()
    }

    /// A key that it shares with its mirror images, and the symmetry that leads to the one of them
    /// that stands for all.
    pub(super) fn key(&self) -> (Symmetry, u128) {
        *self.images.iter().min_by_key(|(_, key)| key).expect("one symmetry moves nothing")
    }

    fn update(&mut self, cell: Cell, colour: Colour, change: i8) {
        self.guess.update(cell, colour, change);
        let (board, keys) = (self.game.params(), &*KEYS);
        for (symmetry, key) in &mut self.images {
            let place = board.peg_index(symmetry.image(cell.peg())) * Params::MAX_SIDE + cell.z();
            *key ^= keys[2 * place + colour.index()];
        }
    }
}
