use pegline_rules::pegs::{Game, Peg};

use crate::runner;
use crate::tree::Tree;

/// The playouts from one look at the clock to the next.
const BATCH: u32 = 256;

/// Chooses moves by Monte Carlo tree search.
///
/// It keeps nothing from move to move but its random numbers, so the same seed, positions and
/// playouts give the same moves, on every system.
#[derive(Debug)]
pub struct TreeSearch(Tree);

impl TreeSearch {
    /// The most playouts that one move gets.
    pub const MOST_PLAYOUTS: u32 = u32::MAX / 2;

    /// A search whose chances follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Tree::new(seed))
    }

    /// The most visited move after `playouts`, or sooner once `goes_on` says no or the move is
    /// forced. There is always one playout. `None` if the game is over.
    pub fn choose(
        &mut self,
        game: &Game,
        playouts: u64,
        mut goes_on: impl FnMut() -> bool,
    ) -> Option<Peg> {
        if game.is_over() {
            return None;
        }
        let (tree, runner) = (&mut self.0, runner::for_board(game.params()));
        tree.clear();
        runner.grow(tree, game, 1);
        let mut left = playouts.clamp(1, Self::MOST_PLAYOUTS.into()) as u32 - 1;
        while left > 0 && tree.has_choice() && goes_on() {
            let batch = left.min(BATCH);
            runner.grow(tree, game, batch);
            left -= batch;
        }
        game.free_pegs().nth(tree.best_slot())
    }

    /// What the latest move that it chose scored in its playouts, from 0 to 1.
    pub fn score(&self) -> f32 {
        self.0.best_score()
    }
}
