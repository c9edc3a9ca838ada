//! The hot loops are compiled for each width of counters. This picks the board's, once.

use std::sync::Arc;

use pegline_rules::pegs::{Game, Params, PerBoard, RowKind};
use rand::rngs::Xoshiro256PlusPlus;

use crate::counters::{Counters, MOST_CHANGES, Referee};
use crate::random;
use crate::tree::{Descent, Tree};

pub(crate) trait Runner: Send + Sync {
    fn random_games(
        &self,
        board: Params,
        games: usize,
        rng: Xoshiro256PlusPlus,
        record: &mut dyn FnMut(usize, Option<RowKind>),
    );

    fn grow(&self, tree: &mut Tree, game: &Game, playouts: u32);
}

impl<const WIDTH: usize> Runner for Referee<WIDTH> {
    fn random_games(
        &self,
        board: Params,
        games: usize,
        rng: Xoshiro256PlusPlus,
        record: &mut dyn FnMut(usize, Option<RowKind>),
    ) {
        random::play(self, board, games, rng, record);
    }

    fn grow(&self, tree: &mut Tree, game: &Game, playouts: u32) {
        let mut descent = Descent::new(self, game);
        (0..playouts).for_each(|_| descent.play_once(tree));
    }
}

pub(crate) fn for_board(board: Params) -> Arc<Box<dyn Runner>> {
    static BUILT: PerBoard<Box<dyn Runner>> = PerBoard::new();
    BUILT.get(board, |board| {
        let counters = Counters::new(board);
        match counters.width() {
            ..=2 => Box::new(Referee::<2>::new(counters)),
            3 => Box::new(Referee::<3>::new(counters)),
            4 => Box::new(Referee::<4>::new(counters)),
            5 => Box::new(Referee::<5>::new(counters)),
            6 => Box::new(Referee::<6>::new(counters)),
            7..=8 => Box::new(Referee::<8>::new(counters)),
            _ => Box::new(Referee::<MOST_CHANGES>::new(counters)),
        }
    })
}
