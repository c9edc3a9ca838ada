//! The hot loops are compiled for each width of counters. This picks the board's, once.

use std::sync::Arc;

use pegline_rules::pegs::{Game, Params, PerBoard, Rule};
use rand::rngs::Xoshiro256PlusPlus;

use crate::counters::{Counters, MOST_CHANGES, Referee};
use crate::general;
use crate::random::{self, Finish};
use crate::tree::{Descent, Tree};

/// The counters take any set of lines, but the players must take turns and a row must win.
pub(crate) const COUNTERS_HOLD_UNDER: [Rule; 5] =
    [Rule::NoAxis, Rule::NoUpright, Rule::NoPlane, Rule::NoSpace, Rule::Swap];

/// Plays from the empty board, and tells `record` how each game ends.
pub fn random_games(
    board: Params,
    games: usize,
    rng: Xoshiro256PlusPlus,
    mut record: impl FnMut(Finish),
) {
    for_board(board).random_games(board, games, rng, &mut record);
}

pub(crate) trait Runner: Send + Sync {
    fn random_games(
        &self,
        board: Params,
        games: usize,
        rng: Xoshiro256PlusPlus,
        record: &mut dyn FnMut(Finish),
    );

    fn grow(&self, tree: &mut Tree, game: &Game, playouts: u32);
}

impl<const WIDTH: usize> Runner for Referee<WIDTH> {
    fn random_games(
        &self,
        board: Params,
        games: usize,
        rng: Xoshiro256PlusPlus,
        record: &mut dyn FnMut(Finish),
    ) {
        random::play(self, board, games, rng, record);
    }

    fn grow(&self, tree: &mut Tree, game: &Game, playouts: u32) {
        let mut descent = Descent::new(self, game);
        (0..playouts).for_each(|_| descent.play_once(tree));
    }
}

struct General;

impl Runner for General {
    fn random_games(
        &self,
        board: Params,
        games: usize,
        mut rng: Xoshiro256PlusPlus,
        record: &mut dyn FnMut(Finish),
    ) {
        let empty = Game::new(board);
        (0..games).for_each(|_| record(general::play_out(empty.clone(), &mut rng)));
    }

    fn grow(&self, tree: &mut Tree, game: &Game, playouts: u32) {
        (0..playouts).for_each(|_| general::descend(tree, game));
    }
}

pub(crate) fn for_board(board: Params) -> Arc<Box<dyn Runner>> {
    static BUILT: PerBoard<Box<dyn Runner>> = PerBoard::new();
    BUILT.get(board, |board| {
        if !board.rules().are_among(&COUNTERS_HOLD_UNDER) {
            return Box::new(General);
        }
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
