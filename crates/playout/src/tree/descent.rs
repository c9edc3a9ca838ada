//! One playout: down the tree, on at random to the end of the game, and the result back up.

use pegline_rules::pegs::Game;

use super::nodes::{ROOT, Tree};
use crate::counters::{Referee, Side};
use crate::dropper::Dropper;
use crate::random::play_out;

/// Of each pair of sides, the first is to move at the root.
pub(crate) struct Descent<'a, const WIDTH: usize> {
    referee: &'a Referee<WIDTH>,
    root: ([Side; 2], Dropper),
    sides: [Side; 2],
    path: Vec<usize>,
}

impl<'a, const WIDTH: usize> Descent<'a, WIDTH> {
    pub(crate) fn new(referee: &'a Referee<WIDTH>, game: &Game) -> Self {
        let sides = [game.to_move(), game.to_move().opponent()].map(|colour| {
            let balls = game.balls().iter().skip(colour.index()).step_by(2);
            referee.side(balls.map(|&cell| game.params().cell_index(cell)))
        });
        Self { referee, root: (sides.clone(), Dropper::new(game)), sides, path: Vec::new() }
    }

    #[inline]
    pub(crate) fn play_once(&mut self, tree: &mut Tree) {
        let points = self.winning_move(tree).map_or(1, |number| 2 * (number % 2) as u32);
        tree.record(&self.path, std::iter::successors(Some(points), |points| Some(2 - points)));
    }

    /// Plays a game, and gives the number of its winning move, counted from the root.
    #[inline]
    fn winning_move(&mut self, tree: &mut Tree) -> Option<usize> {
        let (referee, mut dropper, mut node) = (self.referee, self.root.1.clone(), ROOT);
        self.root.0.iter().zip(&mut self.sides).for_each(|(from, to)| referee.copy(from, to));
        let [mut mover, mut waiter] = self.sides.each_mut();
        self.path.clear();
        while !dropper.landings().is_empty() {
            if tree.is_leaf(node) {
                if !tree.should_expand(node) {
                    let (moves, won) = play_out(referee, [mover, waiter], dropper, &mut tree.rng);
                    return won.map(|_| self.path.len() + moves);
                }
                expand(tree, node, referee, [mover, waiter], dropper.landings());
            }
            let (child, slot) = tree.select(node);
            self.path.push(child);
            if referee.place(mover, dropper.drop_on(slot)) {
                return Some(self.path.len());
            }
            (node, mover, waiter) = (child, waiter, mover);
        }
        None
    }
}

/// Gives a leaf its moves: a win if there is one, or else the blocks, or else all.
fn expand<const WIDTH: usize>(
    tree: &mut Tree,
    leaf: usize,
    referee: &Referee<WIDTH>,
    [mover, waiter]: [&Side; 2],
    landings: &[u16],
) {
    let completing = |side| {
        let completes = |cell: u16| u64::from(referee.completes(side, cell.into()));
        landings.iter().rfold(0, |slots, &cell| slots << 1 | completes(cell))
    };
    let slots = match (completing(mover), completing(waiter)) {
        (0, 0) => u64::MAX >> (u64::BITS as usize - landings.len()),
        (0, blocks) => blocks,
        (wins, _) => 1 << wins.trailing_zeros(),
    };
    tree.expand(leaf, slots);
}
